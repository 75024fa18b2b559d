package array

import (
	"math"

	"drawbook/core/base/fmath"
)

// Unary is a function of one number that applies item by item to arrays.
type Unary struct {
	Name string

	// Float is the function on one float64, where the result is one too.
	Float func(float64) float64

	loops   [kindCount]unaryLoop
	operand func(DType) DType // what the dtype is converted to, if anything
}

type unaryLoop interface {
	apply(out, x *Array)
	resultType(operand DType) DType
}

// mapping computes a result for each item of x; out may be x.
type mapping[T, R Item] func(out []R, x []T)

func (m mapping[T, R]) apply(out, x *Array) { m(items[R](out), items[T](x)) }

func (mapping[T, R]) resultType(operand DType) DType {
	switch any((*R)(nil)).(type) {
	case *T:
		return operand
	case *bool:
		return Bool
	}
	return Float64
}

// itemwise makes a mapping that calls f for each item.
func itemwise[T, R Item](f func(T) R) mapping[T, R] {
	return func(out []R, x []T) {
		for i, item := range x {
			out[i] = f(item)
		}
	}
}

// GivesFloats reports whether op turns integers into floats.
func (op *Unary) GivesFloats() bool { return op.Float != nil && op.loops[IntKind] == nil }

// Apply returns op of each item.
func (op *Unary) Apply(x *Array) *Array {
	if x.columnMajor() {
		return op.Apply(x.T()).T()
	}
	working := x.dtype
	if op.operand != nil {
		working = op.operand(working)
	}
	loop := op.loops[working.Kind()]
	if loop == nil {
		panic(NamingWord(undefined(op.Name, working), x))
	}
	operand := x.Cast(working)
	if !operand.contiguous {
		operand = operand.Copy()
	}
	out := operand // a copy is ours to overwrite
	if result := loop.resultType(working); operand == x || result != working {
		out = Uncleared(result, x.shape...)
	}
	loop.apply(out, operand)
	out.narrow()
	return out
}

type (
	unaryLoops   = [kindCount]unaryLoop
	floatMapping = mapping[float64, float64]
)

// Functions that give floats.
var (
	Sqrt    = fastFloatUnary("sqrt", math.Sqrt, sqrt).withComplex(fmath.ComplexSqrt)
	Exp     = fastFloatUnary("exp", fmath.Exp, fmath.ExpSlice).withComplex(fmath.ComplexExp)
	Log     = fastFloatUnary("log", fmath.Log, fmath.LogSlice).withComplex(fmath.ComplexLog)
	Rint    = fastFloatUnary("rint", math.RoundToEven, rint)
	Fabs    = fastFloatUnary("fabs", math.Abs, absolute)
	Exp2    = floatUnary("exp2", fmath.Exp2)
	Expm1   = floatUnary("expm1", fmath.Expm1)
	Log2    = floatUnary("log2", fmath.Log2)
	Log10   = floatUnary("log10", fmath.Log10)
	Log1p   = floatUnary("log1p", fmath.Log1p)
	Cbrt    = floatUnary("cbrt", fmath.Cbrt)
	Sin     = floatUnary("sin", fmath.Sin)
	Cos     = floatUnary("cos", fmath.Cos)
	Tan     = floatUnary("tan", fmath.Tan)
	Arcsin  = floatUnary("arcsin", fmath.Asin)
	Arccos  = floatUnary("arccos", fmath.Acos)
	Arctan  = floatUnary("arctan", fmath.Atan)
	Sinh    = floatUnary("sinh", fmath.Sinh)
	Cosh    = floatUnary("cosh", fmath.Cosh)
	Tanh    = floatUnary("tanh", fmath.Tanh)
	Arcsinh = floatUnary("arcsinh", fmath.Asinh)
	Arccosh = floatUnary("arccosh", fmath.Acosh)
	Arctanh = floatUnary("arctanh", fmath.Atanh)
	Radians = scaling("radians", float64(math.Pi)/180)
	Degrees = scaling("degrees", 180/float64(math.Pi))
)

// Functions that keep the dtype.
var (
	Negative = &Unary{Name: "negative", loops: unaryLoops{
		nil, mapping[int64, int64](negate[int64]), floatMapping(negate[float64]), mapping[complex128, complex128](negate[complex128]),
	}}
	Positive = &Unary{Name: "positive", loops: unaryLoops{nil, same[int64](), same[float64](), same[complex128]()}}
	Absolute = &Unary{Name: "absolute", Float: math.Abs, loops: unaryLoops{
		same[bool](), mapping[int64, int64](intAbsolute), floatMapping(absolute), itemwise(fmath.ComplexAbs),
	}}
	Square = &Unary{Name: "square", operand: atLeastInt, loops: unaryLoops{
		nil, mapping[int64, int64](square[int64]), floatMapping(square[float64]),
		itemwise(func(z complex128) complex128 { return fmath.ComplexProduct(z, z) }),
	}}
	Reciprocal = &Unary{Name: "reciprocal", operand: atLeastInt, loops: unaryLoops{
		IntKind: itemwise(intReciprocal), FloatKind: floatMapping(func(out, x []float64) { divide(out, []float64{1}, x) }),
	}}
	Conjugate = &Unary{Name: "conjugate", operand: atLeastInt, loops: unaryLoops{
		nil, same[int64](), same[float64](), itemwise(func(z complex128) complex128 { return complex(real(z), -imag(z)) }),
	}}
	Sign   = &Unary{Name: "sign", loops: unaryLoops{nil, mapping[int64, int64](sign[int64]), floatMapping(sign[float64])}}
	Floor  = &Unary{Name: "floor", Float: math.Floor, loops: unaryLoops{same[bool](), same[int64](), floatMapping(floor)}}
	Ceil   = &Unary{Name: "ceil", Float: math.Ceil, loops: unaryLoops{same[bool](), same[int64](), floatMapping(ceil)}}
	Trunc  = &Unary{Name: "trunc", Float: math.Trunc, loops: unaryLoops{same[bool](), same[int64](), floatMapping(trunc)}}
	Invert = &Unary{Name: "invert", loops: unaryLoops{mapping[bool, bool](not), mapping[int64, int64](invert)}}
)

// Tests.
var (
	LogicalNot = &Unary{Name: "logical_not", operand: func(DType) DType { return Bool }, loops: unaryLoops{mapping[bool, bool](not)}}
	IsNaN      = floatTest("isnan", markNaN, itemwise(isNaN[complex128]))
	IsFinite   = floatTest("isfinite", markFinite,
		itemwise(func(z complex128) bool { return fmath.IsFinite(real(z)) && fmath.IsFinite(imag(z)) }))
	IsInf   = floatTest("isinf", markInfinite, nil)
	Signbit = floatTest("signbit", markSign, nil)
)

func floatUnary(name string, f func(float64) float64) *Unary {
	twin, plain := nameInC(name), itemwise(f)
	return fastFloatUnary(name, f, func(out, x []float64) {
		if !fmath.ByTwin(twin, out, fmath.Arguments{x}) {
			plain(out, x)
		}
	})
}

func scaling(name string, factor float64) *Unary {
	all := func(out, x []float64) { multiply(out, x, []float64{factor}) }
	return fastFloatUnary(name, func(x float64) float64 { return x * factor }, all)
}

func fastFloatUnary(name string, f func(float64) float64, all floatMapping) *Unary {
	return &Unary{Name: name, Float: f, operand: DType.Inexact, loops: unaryLoops{FloatKind: all}}
}

func (op *Unary) withComplex(f func(complex128) complex128) *Unary {
	op.loops[ComplexKind] = itemwise(f)
	return op
}

func floatTest(name string, floats mapping[float64, bool], complexes unaryLoop) *Unary {
	return &Unary{Name: name, operand: atLeastFloat, loops: unaryLoops{FloatKind: floats, ComplexKind: complexes}}
}

func same[T Item]() mapping[T, T] { return func(out, x []T) { copy(out, x) } }
