package np

import (
	"math"

	"drawbook/core/array"
	"drawbook/core/fault"
	"drawbook/core/interp"
	"drawbook/core/memory"
)

func creation() []*interp.Builtin {
	one := array.Scalar(int64(1))
	zeros := func(c call) *array.Array { return array.New(c.dtype(1, array.Float64), c.shape(0)...) }
	return []*interp.Builtin{
		makes("array(object, dtype=None, *, copy=True, ndmin=0)", "A new array from a list, a list of lists or another array.",
			"np.array([[1, 2, 3], [4, 5, 6]])", newArray),
		makes("asarray(a, dtype=None)", "The value as an array, without a copy if it is one already.", "np.asarray([1, 2], dtype=float)",
			func(c call) *array.Array { return toArrayOf(c.Thread, c.args[0], c.dtype(1, inferred), c.names[0]) }),
		makes("ascontiguousarray(a, dtype=None)", "The value as an array that is stored row by row.", "np.ascontiguousarray(np.eye(2).T)",
			func(c call) *array.Array {
				a := withAxes(toArrayOf(c.Thread, c.args[0], c.dtype(1, inferred), c.names[0]), 1)
				if a.Contiguous() {
					return a
				}
				return a.Copy()
			}),
		makes("copy(a)", "A copy that shares nothing with the array.", "np.copy([1, 2])",
			func(c call) *array.Array { return c.array(0).AsType(c.array(0).DType()) }),
		makes("zeros(shape, dtype=float)", "An array of zeros.", "np.zeros((2, 3))", zeros),
		makes("empty(shape, dtype=float)", "An array to fill in later. Here it starts as zeros; in NumPy it may hold anything.", "np.empty(3).shape", zeros),
		makes("ones(shape, dtype=float)", "An array of ones.", "np.ones(3, dtype=int)", func(c call) *array.Array { return filled(zeros(c), one) }),
		makes("full(shape, fill_value, dtype=None)", "An array with one value everywhere.", "np.full(6, 1 / 6)", func(c call) *array.Array {
			value := c.array(1)
			return filled(array.New(c.dtype(2, value.DType()), c.shape(0)...), value)
		}),
		makes("zeros_like(a, dtype=None, *, shape=None)", "Zeros with the shape and dtype of a.", "np.zeros_like([1.5, 2.5])",
			func(c call) *array.Array { return c.like(1) }),
		makes("empty_like(prototype, dtype=None, *, shape=None)", "An array to fill in later, with the shape and dtype of another.", "np.empty_like([1.5, 2.5]).shape",
			func(c call) *array.Array { return c.like(1) }),
		makes("ones_like(a, dtype=None, *, shape=None)", "Ones with the shape and dtype of a.", "np.ones_like([1, 2])",
			func(c call) *array.Array { return filled(c.like(1), one) }),
		makes("full_like(a, fill_value, dtype=None, *, shape=None)", "One value everywhere, with the shape and dtype of a.", "np.full_like([1.0, 2.0], 0.5)",
			func(c call) *array.Array { return filled(c.like(2), c.array(1)) }),
		makes("arange(start=None, stop=None, step=None, dtype=None)", "Evenly spaced values from start up to, but without, stop. With one argument, they start at 0.",
			"np.arange(1, 7)", func(c call) *array.Array {
				return arange(c.Thread, c.args[0], c.args[1], c.args[2], c.dtype(3, inferred))
			}),
		declare("linspace(start, stop, num=50, endpoint=True, retstep=False, dtype=None, axis=0)", "So many evenly spaced values from start to stop.",
			"np.linspace(0, 1, 5)", linspace),
		makes("logspace(start, stop, num=50, endpoint=True, base=10.0, dtype=None)", "Values from base**start to base**stop, evenly spaced on a log scale.",
			"np.logspace(0, 3, 4)", func(c call) *array.Array {
				powers := c.powers(c.operand(0), c.operand(1), c.float(4))
				return powers.Cast(c.dtype(5, powers.DType()))
			}),
		makes("geomspace(start, stop, num=50, endpoint=True, dtype=None)", "Values from start to stop, evenly spaced on a log scale.",
			"np.geomspace(1, 1000, 4)", geomspace),
		makes("fromiter(iter, dtype, count=-1)", "A 1-D array from the values of a loop or generator.", "np.fromiter((k * k for k in range(4)), int)", fromIter),
	}
}

func newArray(c call) *array.Array {
	a := toArrayOf(c.Thread, c.args[0], c.dtype(1, inferred), "the list")
	original, isArray := AsArray(c.args[0])
	if c.flag(2) && !interp.IsSequence(c.args[0]) {
		if isArray && !original.Contiguous() {
			a = original.AsType(a.DType())
		} else if !isArray || a == original {
			a = a.Copy()
		}
	}
	if c.given(2) && !c.flag(2) && a != original {
		panic(fault.New(fault.Value, "`copy=False` was given, but making this array needs a copy").WithHint("Use `np.asarray`."))
	}
	return withAxes(a, c.int(3))
}

// withAxes puts axes of length 1 in front until there are at least ndim.
func withAxes(a *array.Array, ndim int) *array.Array {
	for a.NDim() < ndim {
		a = a.ExpandDims(0)
	}
	return a
}

func filled(a, value *array.Array) *array.Array {
	a.Assign(value)
	return a
}

// like returns zeros like argument 0, unless the dtype or the shape after it say otherwise.
func (c call) like(dtype int) *array.Array {
	model := c.array(0)
	shape := model.Shape()
	if c.given(dtype + 1) {
		shape = c.shape(dtype + 1)
	}
	return array.New(c.dtype(dtype, model.DType()), shape...)
}

func arange(t *interp.Thread, start, stop, step interp.Value, dtype array.DType) *array.Array {
	if !stop.Given() {
		start, stop = interp.None, start
	}
	ends := [3]interp.Value{start, stop, step}
	common := array.Int64
	for i, name := range [...]string{"`start`", "`stop`", "`step`"} {
		if !ends[i].Given() && i != 1 {
			ends[i] = interp.Int(i / 2)
		}
		t.Float(ends[i], name)
		ends[i], _ = t.Number(ends[i])
		common = array.Promote(common, ToArray(t, ends[i], name).DType())
	}
	if ends[2].Float() == 0 {
		panic(fault.New(fault.ZeroDivision, "the `step` of `arange` cannot be 0"))
	}
	if dtype == inferred {
		dtype = common
	}
	if dtype.Kind() != array.IntKind && dtype.Kind() != array.FloatKind {
		panic(fault.New(fault.Unsupported, "`arange` does not support the dtype %s", dtype))
	}
	first, last, stride := scalarArray(ends[0]).Cast(common), scalarArray(ends[1]).Cast(common), scalarArray(ends[2]).Cast(common)
	count := math.Ceil(array.Divide.Apply(array.Subtract.Apply(last, first), stride).Floats()[0])
	if math.IsNaN(count) || math.IsInf(count, 0) {
		panic(fault.New(fault.Value, "`arange` needs finite numbers, and got %s, %s and %s", t.Repr(ends[0]), t.Repr(ends[1]), t.Repr(ends[2])))
	}
	// NumPy takes the step from the first two values, as rounded.
	second := array.Add.Apply(first, stride).Cast(dtype)
	first = first.Cast(dtype)
	return steps(first, array.Subtract.Apply(second, first), array.Length(count))
}

func linspace(c call) interp.Value {
	values, step := array.Linspace(c.end(0), c.end(1), c.count(2), c.flag(3))
	dtype := c.dtype(5, values.DType())
	if dtype.Kind() == array.IntKind {
		values = array.Floor.Apply(values)
	}
	values = values.Cast(dtype).MoveAxis(0, c.int(6))
	if c.flag(4) {
		return tupleOf(c.Thread, values, step)
	}
	return Wrap(c.Thread, values)
}

// end reads one end of an interval of floats.
func (c call) end(i int) *array.Array {
	if c.args[i].IsNumber() && c.args[i].Flavour() == interp.Python {
		return array.Weak(c.float(i))
	}
	return c.numbers(i)
}

// powers returns base to evenly spaced powers; arguments 2 and 3 are num and endpoint.
func (c call) powers(start, stop *array.Array, base float64) *array.Array {
	exponents, _ := array.Linspace(start, stop, c.count(2), c.flag(3))
	return array.Power.Apply(array.Weak(base), exponents)
}

func geomspace(c call) *array.Array {
	start, stop := c.numbers(0).Cast(array.Float64), c.numbers(1).Cast(array.Float64)
	if !allTrue(start) || !allTrue(stop) {
		panic(fault.New(fault.Value, "a geometric sequence cannot include zero"))
	}
	sign := array.Sign.Apply(start)
	logarithm := func(end *array.Array) *array.Array { return array.Log10.Apply(array.Multiply.Apply(end, sign)) }
	values := array.Multiply.Apply(c.powers(logarithm(start), logarithm(stop), 10), sign)
	if count := c.count(2); count > 0 {
		if c.flag(3) {
			values.Row(count - 1).Assign(stop)
		}
		values.Row(0).Assign(start)
	}
	return values.Cast(c.dtype(4, array.Float64))
}

func fromIter(c call) *array.Array {
	var items []interp.Value
	count, dtype := c.int(2), c.dtype(1, array.Float64)
	if isSequence(c.args[0]) && count < 0 {
		return flat(toArrayOf(c.Thread, c.args[0], dtype, c.names[0]), c.names[0]).Copy()
	}
	for source := c.Iterate(c.args[0]); len(items) != count; c.Step() {
		item, ok := source.Next(c.Thread)
		if !ok && count > 0 {
			panic(fault.New(fault.Value, "`count` is %d, but there are only %d values", count, len(items)))
		}
		if !ok {
			break
		}
		items = memory.Append(items, item)
	}
	return flat(build(c.Thread, interp.NewTuple(items...), dtype, c.names[0]), c.names[0])
}
