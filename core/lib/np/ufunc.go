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
