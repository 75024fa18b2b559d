package array

import (
	"math"

	"drawbook/core/base/fmath"
)

type (
	boolKernel    = kernel[bool, bool]
	intKernel     = kernel[int64, int64]
	floatKernel   = kernel[float64, float64]
	complexKernel = kernel[complex128, complex128]
	binaryLoops   = [kindCount]binaryLoop
)

// Arithmetic.
var (
	Add = &Binary{Name: "add", identity: Weak[int64](0), widens: true, loops: binaryLoops{
		boolKernel(either), intKernel(add[int64]), floatKernel(add[float64]), complexKernel(add[complex128]),
	}}
	Subtract = &Binary{Name: "subtract", ordered: true, loops: binaryLoops{
		nil, intKernel(subtract[int64]), floatKernel(subtract[float64]), complexKernel(subtract[complex128]),
	}}
	Multiply = &Binary{Name: "multiply", identity: Weak[int64](1), widens: true, loops: binaryLoops{
		boolKernel(both), intKernel(multiply[int64]), floatKernel(multiply[float64]), pairwise(fmath.ComplexProduct),
	}}
	Divide = &Binary{Name: "divide", ordered: true, operands: atLeastFloat, loops: binaryLoops{
		FloatKind: floatKernel(divide), ComplexKind: pairwise(complexQuotient),
	}}
	FloorDivide = &Binary{Name: "floor_divide", ordered: true, operands: atLeastInt, loops: binaryLoops{
		IntKind: intKernel(floorDivide), FloatKind: pairwise(floorQuotient),
	}}
	Remainder = &Binary{Name: "remainder", ordered: true, operands: atLeastInt, loops: binaryLoops{
		IntKind: intKernel(remainder), FloatKind: pairwise(floorRemainder),
	}}
	Fmod = &Binary{Name: "fmod", ordered: true, operands: atLeastInt, loops: binaryLoops{
		IntKind: pairwise(truncatedRemainder), FloatKind: pairwise(fmath.Mod),
	}}
	Power = &Binary{Name: "power", ordered: true, operands: atLeastInt, loops: binaryLoops{
		IntKind: intKernel(intPowers), FloatKind: floatKernel(floatPowers), ComplexKind: pairwise(complexPower),
	}}
	FloatPower = &Binary{Name: "float_power", ordered: true, loops: Power.loops,
		operands: func(d DType) DType { return max(d, Float64) }}
	GCD = &Binary{Name: "gcd", identity: Weak[int64](0), loops: binaryLoops{IntKind: pairwise(gcd)}}
	LCM = &Binary{Name: "lcm", ordered: true, loops: binaryLoops{IntKind: pairwise(lcm)}}
)

// Extremes. Maximum and Minimum pass NaN on; Fmax and Fmin skip it.
var (
	Maximum = &Binary{Name: "maximum", loops: binaryLoops{
		boolKernel(either), intKernel(larger[int64]), floatKernel(larger[float64]), pairwise(complexLarger),
	}}
	Minimum = &Binary{Name: "minimum", loops: binaryLoops{
		boolKernel(both), intKernel(smaller[int64]), floatKernel(smaller[float64]), pairwise(complexSmaller),
	}}
	Fmax = &Binary{Name: "fmax", loops: binaryLoops{boolKernel(either), intKernel(larger[int64]), knownOf(1)}}
	Fmin = &Binary{Name: "fmin", loops: binaryLoops{boolKernel(both), intKernel(smaller[int64]), knownOf(-1)}}
)

// Functions of two floats.
var (
	Arctan2    = floatBinary("arctan2", fmath.Atan2, nil)
	Hypot      = floatBinary("hypot", fmath.Hypot, Weak(0.0))
	Copysign   = floatBinary("copysign", math.Copysign, nil)
	Heaviside  = floatBinary("heaviside", heaviside, nil)
	LogAddExp  = floatBinary("logaddexp", fmath.LogAddExp, Weak(math.Inf(-1)))
	LogAddExp2 = floatBinary("logaddexp2", logAddExp2, Weak(math.Inf(-1)))
)

// Bits and logic.
var (
	BitwiseAnd = &Binary{Name: "bitwise_and", identity: Weak[int64](-1), loops: binaryLoops{
		boolKernel(both), intKernel(bitwiseAnd),
	}}
	BitwiseOr = &Binary{Name: "bitwise_or", identity: Weak[int64](0), loops: binaryLoops{
		boolKernel(either), intKernel(bitwiseOr),
	}}
	BitwiseXor = &Binary{Name: "bitwise_xor", identity: Weak[int64](0), loops: binaryLoops{
		boolKernel(unequal[bool]), intKernel(bitwiseXor),
	}}
	LeftShift = &Binary{Name: "left_shift", ordered: true, operands: atLeastInt, loops: binaryLoops{
		IntKind: intKernel(shiftLeft),
	}}
	RightShift = &Binary{Name: "right_shift", ordered: true, operands: atLeastInt, loops: binaryLoops{
		IntKind: intKernel(shiftRight),
	}}
	LogicalAnd = logical("logical_and", both, 1)
	LogicalOr  = logical("logical_or", either, 0)
	LogicalXor = logical("logical_xor", unequal[bool], 0)
)

// Comparisons.
var (
	Equal = comparison("equal", binaryLoops{
		boolKernel(equal[bool]), kernel[int64, bool](equal[int64]), kernel[float64, bool](equal[float64]),
		kernel[complex128, bool](equal[complex128]), kernel[string, bool](equal[string]),
	})
	NotEqual = comparison("not_equal", binaryLoops{
		boolKernel(unequal[bool]), kernel[int64, bool](unequal[int64]), kernel[float64, bool](unequal[float64]),
		kernel[complex128, bool](unequal[complex128]), kernel[string, bool](unequal[string]),
	})
	Less = comparison("less", binaryLoops{
		pairwise(func(x, y bool) bool { return !x && y }), kernel[int64, bool](less[int64]), kernel[float64, bool](less[float64]),
		pairwise(complexLess), kernel[string, bool](less[string]),
	})
	LessEqual = comparison("less_equal", binaryLoops{
		pairwise(func(x, y bool) bool { return !x || y }), kernel[int64, bool](atMost[int64]), kernel[float64, bool](atMost[float64]),
		pairwise(func(x, y complex128) bool { return x == y || complexLess(x, y) }), kernel[string, bool](atMost[string]),
	})
	Greater      = mirror("greater", Less)
	GreaterEqual = mirror("greater_equal", LessEqual)
)

func atLeastInt(d DType) DType { return max(d, Int8) }

func atLeastFloat(d DType) DType {
	if d.Kind() < FloatKind {
		return Float64
	}
	return d
}

func floatBinary(name string, f func(x, y float64) float64, identity *Array) *Binary {
	twin, plain := nameInC(name), pairwise(f)
	loop := floatKernel(func(out, x, y []float64) {
		if !fmath.ByTwin(twin, out, fmath.Arguments{x, y}) {
			plain(out, x, y)
		}
	})
	return &Binary{Name: name, operands: DType.Inexact, identity: identity, ordered: identity == nil, loops: binaryLoops{FloatKind: loop}}
}

func logical(name string, k boolKernel, identity int64) *Binary {
	return &Binary{Name: name, operands: func(DType) DType { return Bool }, identity: Weak(identity), loops: binaryLoops{k}}
}

func comparison(name string, loops binaryLoops) *Binary {
	return &Binary{Name: name, tests: true, ordered: true, loops: loops}
}

// mirrored is the loop of another function, with its operands swapped.
type mirrored struct{ of *Binary }

func (m mirrored) apply(out, x, y *Array) { m.of.loops[x.Kind()].apply(out, y, x) }

func mirror(name string, op *Binary) *Binary {
	m := mirrored{op}
	return comparison(name, binaryLoops{m, m, m, m, m})
}
