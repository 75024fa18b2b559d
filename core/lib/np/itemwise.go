package np

import (
	"math"

	"drawbook/core/array"
	"drawbook/core/fault"
	"drawbook/core/interp"
)

// itemwise lists the functions that work item by item but are not ufuncs.
func itemwise() []*interp.Builtin {
	return []*interp.Builtin{
		declare("round(a, decimals=0, out=None)", "Each item rounded to so many decimals; halves go to the even digit.", "np.round([1 / 3, 2.5], 2)",
			func(c call) interp.Value { return c.into(2, "round", array.Round(c.array(0), c.int(1))) }),
		declare("clip(a, a_min=None, a_max=None, out=None, *, min=None, max=None)", "The items, limited to an interval. Either end may be None.",
			"np.clip([-1, 0.5, 2], 0, 1)", func(c call) interp.Value {
				if (c.given(1) || c.given(2)) && (c.given(4) || c.given(5)) {
					panic(fault.New(fault.Value, "give `clip` either `a_min` and `a_max`, or `min` and `max`"))
				}
				if c.given(4) || c.given(5) {
					return c.into(3, "clip", clip(c, 4, 5))
				}
				return c.into(3, "clip", clip(c, 1, 2))
			}),
		computes("nan_to_num(x, *, nan=0.0, posinf=None, neginf=None)", "A copy with NaN replaced by 0 and infinities by the largest floats.",
			"np.nan_to_num([1, np.nan], nan=-1)", replaceNonFinite),
		computes("isposinf(x)", "Which items are plus infinity.", "np.isposinf([np.inf, -np.inf])",
			func(c call) *array.Array { return array.Equal.Apply(c.numbers(0), array.Weak(math.Inf(1))) }),
		computes("isneginf(x)", "Which items are minus infinity.", "np.isneginf([np.inf, -np.inf])",
			func(c call) *array.Array { return array.Equal.Apply(c.numbers(0), array.Weak(math.Inf(-1))) }),
		declare("divmod(x1, x2)", "The pair x1 // x2 and x1 % x2.", "np.divmod([7, -7], 2)", func(c call) interp.Value {
			x, y := operands(c.Thread, array.FloorDivide, c.args[0], c.args[1])
			return tupleOf(c.Thread, array.FloorDivide.Apply(x, y), array.Remainder.Apply(x, y))
		}),
		declare("modf(x)", "The fractional and the whole part of each item.", "np.modf([1.5, -2.25])", func(c call) interp.Value {
			x := c.array(0).Cast(c.array(0).DType().Inexact())
			whole := array.Trunc.Apply(x)
			fraction := array.Where(array.IsInf.Apply(x), array.Weak(0.0), array.Subtract.Apply(x, whole))
			return tupleOf(c.Thread, array.Copysign.Apply(fraction, x), whole)
		}),
		computes("sinc(x)", "The value of sin(pi x) / (pi x), and 1 at zero.", "np.sinc([0, 0.5])", func(c call) *array.Array {
			angle := array.Multiply.Apply(c.numbers(0), array.Weak(math.Pi))
			return array.Where(angle, array.Divide.Apply(array.Sin.Apply(angle), angle), array.Weak(1.0))
		}),
		declare("real(val)", "The real parts.", "np.real(np.linalg.eigvals([[2, 0], [0, 3]]))", func(c call) interp.Value { return c.scalarForScalar(c.array(0).Real()) }),
		declare("imag(val)", "The imaginary parts.", "np.imag(np.linalg.eigvals([[0, -1], [1, 0]]))", func(c call) interp.Value { return c.scalarForScalar(c.array(0).Imag()) }),
		computes("angle(z)", "The angle of each complex number, in radians.", "np.angle(np.linalg.eigvals([[0, -1], [1, 0]]))",
			func(c call) *array.Array {
				return array.Arctan2.Apply(c.array(0).Imag().Cast(array.MeanType(c.array(0).Real().DType())), c.array(0).Real())
			}),
		computes("isreal(x)", "Which items have no imaginary part.", "np.isreal(np.linalg.eigvals([[0, -1], [1, 0]]))",
			func(c call) *array.Array { return array.LogicalNot.Apply(c.array(0).Imag()) }),
		computes("iscomplex(x)", "Which items have an imaginary part.", "np.iscomplex(np.linalg.eigvals([[0, -1], [1, 0]]))",
			func(c call) *array.Array { return c.array(0).Imag().Cast(array.Bool) }),
		makes("real_if_close(a, tol=100)", "The real parts, if every imaginary part is within tol rounding errors of zero.",
			"np.real_if_close(np.linalg.eigvals([[2, 0], [0, 3]]))", func(c call) *array.Array {
				a, tolerance := c.array(0), c.float(1)
				if tolerance > 1 {
					tolerance *= 0x1p-52
				}
				if allTrue(array.Less.Apply(array.Absolute.Apply(a.Imag()), array.Weak(tolerance))) {
					return a.Real()
				}
				return a
			}),
		declare("isscalar(element)", "Whether a value is a single number or a string.", "np.isscalar(2.5), np.isscalar([2.5])", func(c call) interp.Value {
			_, isArray := AsArray(c.args[0])
			return interp.Bool(!isArray && IsArrayLike(c.args[0]) && !isSequence(c.args[0]))
		}),
		declare("iterable(y)", "Whether a value can be looped over.", "np.iterable([1]), np.iterable(1)", func(c call) interp.Value {
			a, isArray := AsArray(c.args[0])
			return interp.Bool(interp.CanIterate(c.args[0]) && (!isArray || a.NDim() > 0))
		}),
	}
}

func clip(c call, low, high int) *array.Array {
	a := c.array(0)
	if !c.given(low) && !c.given(high) {
		return a.Copy()
	}
	if c.given(low) {
		a = array.Maximum.Apply(c.operand(low), a)
	}
	if c.given(high) {
		a = array.Minimum.Apply(c.operand(high), a)
	}
	return a
}

func replaceNonFinite(c call) *array.Array {
	x := c.numbers(0)
	if x.Kind() != array.FloatKind {
		return x.Copy()
	}
	largest := formatOf(x.DType()).largest()
	replaced := array.Where(array.IsNaN.Apply(x), array.Weak(c.float(1)), x)
	for i, sign := range []float64{1, -1} {
		value := sign * largest
		if c.given(2 + i) {
			value = c.float(2 + i)
		}
		replaced = array.Where(array.Equal.Apply(x, array.Weak(sign*math.Inf(1))), array.Weak(value), replaced)
	}
	return replaced
}
