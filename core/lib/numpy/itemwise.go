package numpy

import (
	"math"

	"drawbook/core/base/fault"
	"drawbook/core/lang/bind"
	"drawbook/core/lang/interp"
	"drawbook/core/lang/intrinsic"
	"drawbook/core/num/array"
)

// itemwise lists the functions that work item by item but are not ufuncs.
func itemwise() []*interp.Builtin {
	return []*interp.Builtin{
		bind.Pure("round(a, decimals=0, out=None)",
			"Each item rounded to so many decimals; halves go to the even digit.", "np.round([1 / 3, 2.5], 2)",
			func(c call) interp.Value { return c.into("round", array.Round(c.array("a"), c.Int("decimals"))) }),
		bind.Pure("clip(a, a_min=None, a_max=None, out=None, *, min=None, max=None)",
			"The items, limited to an interval. Either end may be None.",
			"np.clip([-1, 0.5, 2], 0, 1)", func(c call) interp.Value {
				if (c.Given("a_min") || c.Given("a_max")) && (c.Given("min") || c.Given("max")) {
					panic(fault.New(fault.Value, "give `clip` either `a_min` and `a_max`, or `min` and `max`"))
				}
				if c.Given("min") || c.Given("max") {
					return c.into("clip", clip(c, "min", "max"))
				}
				return c.into("clip", clip(c, "a_min", "a_max"))
			}).Lowers(intrinsic.Clip),
		bind.Pure("nan_to_num(x, *, nan=0.0, posinf=None, neginf=None)",
			"A copy with NaN replaced by 0 and infinities by the largest floats.",
			"np.nan_to_num([1, np.nan], nan=-1)", computes(replaceNonFinite)),
		bind.Pure("isposinf(x)", "Which items are plus infinity.", "np.isposinf([np.inf, -np.inf])",
			computes(func(c call) *array.Array { return array.Equal.Apply(c.numbers("x"), array.Weak(math.Inf(1))) })),
		bind.Pure("isneginf(x)", "Which items are minus infinity.", "np.isneginf([np.inf, -np.inf])",
			computes(func(c call) *array.Array { return array.Equal.Apply(c.numbers("x"), array.Weak(math.Inf(-1))) })),
		bind.Pure("divmod(x1, x2)", "The pair x1 // x2 and x1 % x2.", "np.divmod([7, -7], 2)", func(c call) interp.Value {
			x, y := operands(c.Thread, array.FloorDivide, c.Arg("x1"), c.Arg("x2"))
			return tupleOf(c.Thread, array.FloorDivide.Apply(x, y), array.Remainder.Apply(x, y))
		}),
		bind.Pure("modf(x)", "The fractional and the whole part of each item.", "np.modf([1.5, -2.25])", func(c call) interp.Value {
			x := c.array("x").Cast(c.array("x").DType().Inexact())
			whole := array.Trunc.Apply(x)
			fraction := array.Where(array.IsInf.Apply(x), array.Weak(0.0), array.Subtract.Apply(x, whole))
			return tupleOf(c.Thread, array.Copysign.Apply(fraction, x), whole)
		}),
		bind.Pure("sinc(x)", "The value of sin(pi x) / (pi x), and 1 at zero.", "np.sinc([0, 0.5])", computes(func(c call) *array.Array {
			angle := array.Multiply.Apply(c.numbers("x"), array.Weak(math.Pi))
			return array.Where(angle, array.Divide.Apply(array.Sin.Apply(angle), angle), array.Weak(1.0))
		})),
		bind.Pure("real(val)", "The real parts.", "np.real(np.linalg.eigvals([[2, 0], [0, 3]]))",
			func(c call) interp.Value { return c.scalarForScalar(c.array("val").Real()) }),
		bind.Pure("imag(val)", "The imaginary parts.", "np.imag(np.linalg.eigvals([[0, -1], [1, 0]]))",
			func(c call) interp.Value { return c.scalarForScalar(c.array("val").Imag()) }),
		bind.Pure("angle(z)", "The angle of each complex number, in radians.", "np.angle(np.linalg.eigvals([[0, -1], [1, 0]]))",
			computes(func(c call) *array.Array {
				return array.Arctan2.Apply(c.array("z").Imag().Cast(array.MeanType(c.array("z").Real().DType())), c.array("z").Real())
			})),
		bind.Pure("isreal(x)", "Which items have no imaginary part.", "np.isreal(np.linalg.eigvals([[0, -1], [1, 0]]))",
			computes(func(c call) *array.Array { return array.LogicalNot.Apply(c.array("x").Imag()) })),
		bind.Pure("iscomplex(x)", "Which items have an imaginary part.", "np.iscomplex(np.linalg.eigvals([[0, -1], [1, 0]]))",
			computes(func(c call) *array.Array { return c.array("x").Imag().Cast(array.Bool) })),
		bind.Pure("real_if_close(a, tol=100)", "The real parts, if every imaginary part is within tol rounding errors of zero.",
			"np.real_if_close(np.linalg.eigvals([[2, 0], [0, 3]]))", makes(func(c call) *array.Array {
				a, tolerance := c.array("a"), c.Float("tol")
				if tolerance > 1 {
					tolerance *= 0x1p-52
				}
				if a.Kind() == array.ComplexKind && allTrue(array.Less.Apply(array.Absolute.Apply(a.Imag()), array.Weak(tolerance))) {
					return a.Real()
				}
				return a
			})),
		bind.Pure("isscalar(element)", "Whether a value is a single number or a string.", "np.isscalar(2.5), np.isscalar([2.5])",
			func(c call) interp.Value {
				_, isArray := AsArray(c.Arg("element"))
				return interp.Bool(!isArray && IsArrayLike(c.Arg("element")) && !isSequence(c.Arg("element")))
			}),
		bind.Pure("iterable(y)", "Whether a value can be looped over.", "np.iterable([1]), np.iterable(1)", func(c call) interp.Value {
			a, isArray := AsArray(c.Arg("y"))
			return interp.Bool(interp.CanIterate(c.Arg("y")) && (!isArray || a.NDim() > 0))
		}),
	}
}

func clip(c call, low, high string) *array.Array {
	a := c.array("a")
	hasLow, hasHigh := c.Given(low), c.Given(high)
	if a.Kind() == array.IntKind { // one of Python's ints that lies beyond the dtype limits nothing
		least, most := a.DType().Range()
		isInt := func(v interp.Value) bool { return v.Kind() == interp.IntKind && v.Flavour() == interp.Python }
		hasLow = hasLow && (!isInt(c.Arg(low)) || c.Arg(low).Int() > least)
		hasHigh = hasHigh && (!isInt(c.Arg(high)) || c.Arg(high).Int() < most)
	}
	if !hasLow && !hasHigh {
		return a.Copy()
	}
	if hasLow {
		a = array.Maximum.Apply(c.operand(low), a)
	}
	if hasHigh && (!hasLow || !array.Minimum.Overwrite(a, c.operand(high), a)) {
		a = array.Minimum.Apply(c.operand(high), a)
	}
	return a
}

func replaceNonFinite(c call) *array.Array {
	x := c.numbers("x")
	if x.Kind() != array.FloatKind {
		return x.Copy()
	}
	if allTrue(array.IsFinite.Apply(x)) {
		return x.AsType(x.DType())
	}
	largest := formatOf(x.DType()).largest()
	replaced := array.Where(array.IsNaN.Apply(x), array.Weak(c.Float("nan")), x)
	replaced = array.Where(array.Equal.Apply(x, array.Weak(math.Inf(1))), array.Weak(c.FloatOr("posinf", largest)), replaced)
	return array.Where(array.Equal.Apply(x, array.Weak(math.Inf(-1))), array.Weak(c.FloatOr("neginf", -largest)), replaced)
}
