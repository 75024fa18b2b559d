package np

import (
	"slices"

	"drawbook/core/array"
	"drawbook/core/fault"
	"drawbook/core/interp"
	"drawbook/core/syntax"
)

const ufuncOptions = ", /, out=None, *, where=True, dtype=None)"

// Ufunc is a function of two arrays, such as np.add, which also has the methods
// outer, reduce, accumulate and at.
type Ufunc struct {
	*interp.Builtin
	Op *array.Binary
}

var ufuncType = &interp.Type{Name: "ufunc", Module: "numpy", Base: interp.ObjectType, Noun: "a function", Lacks: map[string]string{"reduceat": ""}}

// Type implements interp.Object.
func (u *Ufunc) Type() *interp.Type { return ufuncType }

// Repr implements interp.Representer.
func (u *Ufunc) Repr(*interp.Thread) string { return "<ufunc '" + u.Op.Name + "'>" }

func unaryUfunc(op *array.Unary, help, argument string) *interp.Builtin {
	b := declare(op.Name+"(x"+ufuncOptions, help, "np."+op.Name+"("+argument+")", func(c call) interp.Value {
		return c.finishUfunc(op.Name, op.Apply(c.asRequested(c.array(0))))
	})
	b.Tag = op
	b.Quick = func(t *interp.Thread, args []interp.Value) (interp.Value, bool) {
		if len(args) != 1 {
			return interp.None, false
		}
		if x := args[0]; op.Float != nil && isWide(x) && (x.Kind() == interp.FloatKind || x.Kind() == interp.IntKind && op.GivesFloats()) {
			return interp.Float(op.Float(x.Float())).With(interp.NumPy), true
		}
		return Result(t, op.Apply(ToArray(t, args[0], "`x`"))), true
	}
	return b
}

func binaryUfunc(op *array.Binary, help, arguments string) *Ufunc {
	b := declare(op.Name+"(x1, x2"+ufuncOptions, help, "np."+op.Name+"("+arguments+")", func(c call) interp.Value {
		x, y := operands(c.Thread, op, c.args[0], c.args[1])
		return c.finishUfunc(op.Name, op.Apply(c.asRequested(x), c.asRequested(y)))
	})
	if symbol := slices.Index(binaryOps[:], op); symbol >= 0 && op != array.Power {
		b.Quick = func(t *interp.Thread, args []interp.Value) (interp.Value, bool) {
			if len(args) != 2 {
				return interp.None, false
			}
			result, ok := quickArithmetic(t, syntax.Op(symbol), args[0], args[1])
			return result.With(interp.NumPy), ok
		}
	}
	return &Ufunc{b, op}
}

// asRequested converts an operand to a ufunc's `dtype`, if that is given.
func (c call) asRequested(a *array.Array) *array.Array {
	dtype := c.dtype(len(c.args)-1, a.DType())
	if dtype.Kind() < a.Kind() || dtype.Kind() == array.BoolKind && a.Kind() != array.BoolKind {
		panic(fault.New(fault.Unsupported, "`dtype=%s` is not supported for an operand of %s", dtype, a.DType()).
			WithHint("Convert the result with `.astype(...)`."))
	}
	return a.Cast(dtype)
}

// finishUfunc applies a ufunc's `out` and `where`.
func (c call) finishUfunc(name string, result *array.Array) interp.Value {
	out, where := len(c.args)-3, len(c.args)-2
	if c.given(out+2) && result.DType() != c.dtype(out+2, result.DType()) {
		panic(fault.New(fault.Type, "`%s` cannot give the dtype %s", name, c.dtype(out+2, result.DType())))
	}
	if c.args[where] != interp.Bool(true) {
		if !c.given(out) {
			panic(fault.New(fault.Unsupported, "`where=` without `out=` would leave some items with arbitrary values").
				WithHint("Add `out=np.zeros(shape)`, or use `np.where`."))
		}
		result = array.Where(c.mask(where), result, c.array(out))
	}
	return c.into(out, name, result)
}

// mask reads an array of True and False.
func (c call) mask(i int) *array.Array {
	if _, isArray := AsArray(c.args[i]); isArray && c.array(i).DType() != array.Bool {
		panic(fault.New(fault.Type, "%s must hold True and False, not %s", c.names[i], c.array(i).DType()))
	}
	return c.array(i).Cast(array.Bool)
}

func unaryUfuncs() []*interp.Builtin {
	const small, mixed, special = "[0, 0.5, 1]", "[-1.5, 0, 2.5]", "[1, np.inf, np.nan]"
	return []*interp.Builtin{
		unaryUfunc(array.Sqrt, "The square root of each item.", "[1, 4, 9]"),
		unaryUfunc(array.Cbrt, "The cube root of each item.", "[1, 8, -27]"),
		unaryUfunc(array.Square, "The square of each item.", mixed),
		unaryUfunc(array.Reciprocal, "1 divided by each item; integers stay integers.", "[1.0, 2, 4]"),
		unaryUfunc(array.Exp, "The number e to the power of each item.", small),
		unaryUfunc(array.Exp2, "2 to the power of each item.", small),
		unaryUfunc(array.Expm1, "The value of exp(x) - 1, accurate also for tiny x.", "1e-20"),
		unaryUfunc(array.Log, "The natural logarithm of each item.", "[1, np.e]"),
		unaryUfunc(array.Log2, "The logarithm of each item to base 2.", "[1, 8]"),
		unaryUfunc(array.Log10, "The logarithm of each item to base 10.", "[1, 1000]"),
		unaryUfunc(array.Log1p, "The value of log(1 + x), accurate also for tiny x.", "1e-20"),
		unaryUfunc(array.Sin, "The sine of each angle, in radians.", small),
		unaryUfunc(array.Cos, "The cosine of each angle, in radians.", small),
		unaryUfunc(array.Tan, "The tangent of each angle, in radians.", small),
		unaryUfunc(array.Arcsin, "The inverse sine of each item.", small),
		unaryUfunc(array.Arccos, "The inverse cosine of each item.", small),
		unaryUfunc(array.Arctan, "The inverse tangent of each item.", small),
		unaryUfunc(array.Sinh, "The hyperbolic sine of each item.", small),
		unaryUfunc(array.Cosh, "The hyperbolic cosine of each item.", small),
		unaryUfunc(array.Tanh, "The hyperbolic tangent of each item.", small),
		unaryUfunc(array.Arcsinh, "The inverse hyperbolic sine of each item.", small),
		unaryUfunc(array.Arccosh, "The inverse hyperbolic cosine of each item.", "[1, 2]"),
		unaryUfunc(array.Arctanh, "The inverse hyperbolic tangent of each item.", "[0, 0.5]"),
		unaryUfunc(array.Radians, "Degrees turned into radians.", "[90, 180]"),
		unaryUfunc(array.Degrees, "Radians turned into degrees.", "np.pi"),
		unaryUfunc(array.Absolute, "The size of each item, without its sign. Also np.abs.", mixed),
		unaryUfunc(array.Fabs, "The size of each item, as a float.", "[-1, 2]"),
		unaryUfunc(array.Sign, "The sign of each item: -1, 0 or 1.", mixed),
		unaryUfunc(array.Negative, "Each item with its sign reversed.", mixed),
		unaryUfunc(array.Positive, "A copy of the numbers.", mixed),
		unaryUfunc(array.Conjugate, "The complex conjugate of each item.", mixed),
		unaryUfunc(array.Floor, "Each item rounded down.", mixed),
		unaryUfunc(array.Ceil, "Each item rounded up.", mixed),
		unaryUfunc(array.Trunc, "Each item rounded towards zero.", mixed),
		unaryUfunc(array.Rint, "Each item rounded to the nearest whole number; halves go to the even one.", mixed),
		unaryUfunc(array.IsNaN, "Which items are NaN.", special),
		unaryUfunc(array.IsInf, "Which items are infinite.", special),
		unaryUfunc(array.IsFinite, "Which items are neither NaN nor infinite.", special),
		unaryUfunc(array.Signbit, "Which items have a minus sign.", mixed),
		unaryUfunc(array.LogicalNot, "Which items are false or zero.", mixed),
		unaryUfunc(array.Invert, "The operator ~: not for True and False, flipped bits for integers.", "[True, False]"),
	}
}

func installBinaryUfuncs(l *interp.Library, m *interp.Module) {
	const numbers, truths = "[7, -7], 2", "[True, True], [True, False]"
	section := l.Entries[len(l.Entries)-1].Section
	for _, u := range []*Ufunc{
		binaryUfunc(array.Add, "The operator +, as a function.", numbers),
		binaryUfunc(array.Subtract, "The operator -, as a function.", numbers),
		binaryUfunc(array.Multiply, "The operator *, as a function.", numbers),
		binaryUfunc(array.Divide, "The operator /, as a function.", numbers),
		binaryUfunc(array.FloorDivide, "The operator //, as a function.", numbers),
		binaryUfunc(array.Remainder, "The operator %, as a function: the result has the divisor's sign. Also np.mod.", numbers),
		binaryUfunc(array.Fmod, "The remainder that has the sign of x1.", numbers),
		binaryUfunc(array.Power, "The operator **, as a function.", numbers),
		binaryUfunc(array.FloatPower, "Powers worked out in floats.", "2, [-1, 70]"),
		binaryUfunc(array.Maximum, "The larger of each pair of items.", numbers),
		binaryUfunc(array.Minimum, "The smaller of each pair of items.", numbers),
		binaryUfunc(array.Fmax, "The larger of each pair, skipping NaN.", "[1, np.nan], 0"),
		binaryUfunc(array.Fmin, "The smaller of each pair, skipping NaN.", "[1, np.nan], 2"),
		binaryUfunc(array.GCD, "The greatest common divisor of each pair.", "[12, 9], 18"),
		binaryUfunc(array.LCM, "The least common multiple of each pair.", "[4, 9], 6"),
		binaryUfunc(array.Hypot, "The distance of each point (x1, x2) from the origin.", "3, 4"),
		binaryUfunc(array.Arctan2, "The angle of each point (x2, x1), from -pi to pi.", "1, [1, -1]"),
		binaryUfunc(array.Copysign, "The size of x1 with the sign of x2.", "3, [1, -1]"),
		binaryUfunc(array.Heaviside, "A step: 0 below zero, 1 above, and x2 at zero.", "[-1, 0, 1], 0.5"),
		binaryUfunc(array.LogAddExp, "The value of log(exp(x1) + exp(x2)), without overflow.", "-1000, -1000"),
		binaryUfunc(array.LogAddExp2, "The value of log2(2**x1 + 2**x2), without overflow.", "-2000, -2000"),
		binaryUfunc(array.Equal, "The operator ==, as a function.", numbers),
		binaryUfunc(array.NotEqual, "The operator !=, as a function.", numbers),
		binaryUfunc(array.Less, "The operator <, as a function.", numbers),
		binaryUfunc(array.LessEqual, "The operator <=, as a function.", numbers),
		binaryUfunc(array.Greater, "The operator >, as a function.", numbers),
		binaryUfunc(array.GreaterEqual, "The operator >=, as a function.", numbers),
		binaryUfunc(array.LogicalAnd, "Where both items are true.", truths),
		binaryUfunc(array.LogicalOr, "Where at least one item is true.", truths),
		binaryUfunc(array.LogicalXor, "Where exactly one item is true.", truths),
		binaryUfunc(array.BitwiseAnd, "The operator &, as a function.", numbers),
		binaryUfunc(array.BitwiseOr, "The operator |, as a function.", numbers),
		binaryUfunc(array.BitwiseXor, "The operator ^, as a function.", numbers),
		binaryUfunc(array.LeftShift, "The operator <<, as a function.", numbers),
		binaryUfunc(array.RightShift, "The operator >>, as a function.", numbers),
	} {
		m.Set(u.Op.Name, interp.Of(u))
		l.Entries = append(l.Entries, interp.Entry{Section: section, Prefix: "np.", Builtin: u.Builtin})
	}
	l.Document("np.add", ufuncType.Methods(ufuncMethods()...))
}

func ufuncMethods() []*interp.Builtin {
	op := func(c call) *array.Binary {
		u, _ := interp.As[*Ufunc](c.args[0])
		return u.Op
	}
	return []*interp.Builtin{
		asMethod(computes("outer(self, A, B)", "The function of every item of A with every item of B. Each function of two arrays has these methods.",
			"np.add.outer([1, 2, 3], [1, 2, 3])", func(c call) *array.Array { return op(c).Outer(c.array(1), c.array(2)) })),
		asMethod(computes("reduce(self, array, axis=0, dtype=None, *, keepdims=False)", "Combines the items along an axis.",
			"np.logaddexp.reduce([-1000, -1001, -1002])", func(c call) *array.Array {
				a := c.array(1)
				return op(c).ReduceAs(a, c.over(2, 4), c.dtype(3, op(c).ReductionType(a.DType())))
			})),
		asMethod(makes("accumulate(self, array, axis=0, dtype=None)", "The running results along an axis, such as the record so far.",
			"np.maximum.accumulate([1, 3, 2, 5, 4])", func(c call) *array.Array {
				a := c.array(1)
				return op(c).Accumulate(a, c.int(2), c.dtype(3, op(c).ReductionType(a.DType())))
			})),
		asMethod(declare("at(self, a, indices, b)", "Applies the function in place, once for each time that a place is named.",
			"counts = np.zeros(3)\nnp.add.at(counts, [0, 2, 2], 1)\ncounts", func(c call) interp.Value {
				op(c).At(c.target(1), toKeys(c.Thread, indexParts(c.args[2], new([1]interp.Value))), c.operand(3))
				return interp.None
			})),
	}
}
