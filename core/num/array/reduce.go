package array

import (
	"slices"

	"drawbook/core/base/fault"
	"drawbook/core/base/fmath"
)

// slabSize is the most items of a scattered view, such as sliding windows, to copy at a time.
const slabSize = 1 << 18

// stepper is a loop whose result can be fed back in, so that it can reduce and accumulate.
type stepper interface {
	reduce(out *Array, l lanes)
	accumulate(l lanes)
	at(target *Array, offsets []int64, values *Array)
}

// stepping wraps a kernel so that it rounds each step to the dtype.
type stepping[T Item] func(out, x, y []T)

func (op *Binary) stepper(dtype DType) stepper {
	switch k := op.loops[dtype.Kind()].(type) {
	case boolKernel:
		return stepping[bool](k)
	case complexKernel:
		return stepping[complex128](k)
	case intKernel:
		return narrowing(k, dtype, wrapInts)
	case floatKernel:
		return narrowing(k, dtype, roundFloats)
	}
	panic(fault.New(fault.Unsupported, "`%s` cannot be applied cumulatively to %s", op.Name, dtype))
}

func narrowing[T Item](k kernel[T, T], dtype DType, narrow func([]T, DType)) stepping[T] {
	if !dtype.Narrow() {
		return stepping[T](k)
	}
	return func(out, x, y []T) {
		k(out, x, y)
		narrow(out, dtype)
	}
}

func (step stepping[T]) reduce(out *Array, l lanes) {
	data, results := items[T](l.data), items[T](out)
	for ; len(results) > 0; results = results[l.inner:] {
		total := results[:l.inner]
		data = data[copy(total, data):]
		for range l.length - 1 {
			step(total, total, data[:l.inner])
			data = data[l.inner:]
		}
	}
}

// accumulate works in place.
func (step stepping[T]) accumulate(l lanes) {
	for data := items[T](l.data); len(data) > 0; data = data[l.inner:] {
		for range l.length - 1 {
			next := data[l.inner : 2*l.inner]
			step(next, data[:l.inner], next)
			data = data[l.inner:]
		}
	}
}

func (step stepping[T]) at(target *Array, offsets []int64, values *Array) {
	data, operands := *storage[T](target.buffer), items[T](values)
	each := spread(operands)
	for i, at := range offsets {
		step(data[at:at+1], data[at:at+1], operands[i&each:][:1])
	}
}

// ReductionType returns the dtype in which op reduces and accumulates items of dtype d.
func (op *Binary) ReductionType(d DType, operands ...*Array) DType {
	switch {
	case op.widens && d.Unsigned():
		return Uint64
	case op.widens && d < Int64:
		return Int64
	}
	return op.workingType(d, operands...)
}

// Reduce combines the items along some axes, in NumPy's order.
func (op *Binary) Reduce(a *Array, over Over) *Array {
	return op.ReduceAs(a, over, op.ReductionType(a.dtype, a))
}

// ReduceAs is Reduce carried out in the given dtype.
func (op *Binary) ReduceAs(a *Array, over Over, dtype DType) *Array {
	if over.whole(a) {
		if result := op.reduceRun(a, dtype); result != nil {
			return result
		}
	}
	return op.reduceLanes(a, over, op.workingType(dtype, a))
}

// reduceRun is the short way for the commonest reductions of a whole array; otherwise it returns nil.
func (op *Binary) reduceRun(a *Array, dtype DType) *Array {
	switch counts := a.dtype == Bool && op == Add; {
	case counts && dtype == Int64:
		return Scalar(countTrue(items[bool](a)))
	case counts && dtype == Float64:
		return Scalar(float64(countTrue(items[bool](a))))
	case a.dtype == Float64 && dtype == Float64:
		if fold := realFold[float64](op); fold != nil {
			return Scalar(fold(items[float64](a)))
		}
	}
	return nil
}

func (op *Binary) reduceLanes(a *Array, over Over, dtype DType) *Array {
	if op.ordered && len(a.shape) > 1 && (over.Axes == nil || len(over.Axes) > 1) {
		panic(fault.New(fault.Value, "`%s` depends on the order of the items, so it can reduce only one axis", op.Name))
	}
	if a.size > slabSize && !a.contiguous && !a.columnMajor() && a.shape[0] > 1 && !over.reduced(a)[0] {
		half := a.shape[0] / 2
		return Concatenate([]*Array{
			op.ReduceAs(a.Slice(0, 0, half, 1), over, dtype), op.ReduceAs(a.Slice(0, half, a.shape[0]-half, 1), over, dtype),
		}, 0)
	}
	l := lanesInMemoryOrder(a, over)
	out := New(dtype, l.outer*l.inner)
	switch {
	case l.length == 0 && op.identity == nil:
		panic(fault.New(fault.Value, "an empty array has no %s", op.Name).
			WithHint("Check that a mask or slice has not removed every value."))
	case l.length == 0:
		out.Assign(op.identity)
	case out.size == 0:
	case op == Add && a.dtype == Bool && l.inner == 1 && (dtype == Int64 || dtype == Float64):
		out = Of(foldLanes(items[bool](l.data), l.length, countTrue)).Cast(dtype)
	case op == Add && a.Kind() == IntKind && dtype == Float64 && sumsExactly(items[int64](l.data), l.length):
		out = op.fold(l).Cast(dtype) // which spares a converted copy
	default:
		l.data = l.data.Cast(dtype)
		if folded := op.fold(l); folded != nil {
			out.Assign(folded)
		} else {
			op.stepper(dtype).reduce(out, l)
		}
	}
	return l.shaped(out, a, over)
}

// fold reduces with a loop of its own, where there is one; otherwise it returns nil.
func (op *Binary) fold(l lanes) *Array {
	switch dtype := l.data.dtype; {
	case l.inner > 1 && op == Add && dtype == Float64:
		return Of(sumColumns(items[float64](l.data), l))
	case l.inner > 1 && op == Add && dtype.Kind() == IntKind:
		return Of(sumColumns(items[int64](l.data), l))
	case l.inner > 1:
		return nil
	case op == Add && dtype.Kind() == FloatKind && dtype != Float64:
		return Of(foldLanes(items[float64](l.data), l.length, sumAsFloat32))
	case op == Multiply && dtype == Float16: // NumPy keeps the running product as a float32
		return op.ReduceAs(l.data.Reshape(l.outer, l.length), Along(1), Float32)
	case dtype == Bool && (op == LogicalOr || op == LogicalAnd || op == Maximum || op == Minimum):
		counts := Of(foldLanes(items[bool](l.data), l.length, countTrue))
		if op == LogicalAnd || op == Minimum {
			return Equal.Apply(counts, Scalar(int64(l.length)))
		}
		return counts
	case dtype == Float64 && op == Add && l.length < 8:
		return Of(sumShortLanes(items[float64](l.data), l.length))
	case dtype == Float64:
		return foldReals[float64](op, l)
	case dtype.Kind() == IntKind: // wrapping once at the end gives what wrapping each step would
		return foldReals[int64](op, l)
	}
	return nil
}

func foldReals[T realNumber](op *Binary, l lanes) *Array {
	if fold := realFold[T](op); fold != nil {
		return Of(foldLanes(items[T](l.data), l.length, fold))
	}
	return nil
}

// realFold returns op's own loop over a run of items that is not empty, or nil.
func realFold[T realNumber](op *Binary) func([]T) T {
	switch op {
	case Add:
		if pairwise, ok := any(fmath.Sum[float64]).(func([]T) T); ok {
			return pairwise
		}
		return sumInOrder[T]
	case Multiply:
		return product[T]
	case Maximum:
		return largest[T]
	case Minimum:
		return smallest[T]
	case Fmax, Fmin:
		return func(lane []T) T { return knownExtreme(lane, op == Fmax) }
	}
	return nil
}

// Accumulate returns the running results along an axis, in the given dtype.
func (op *Binary) Accumulate(a *Array, axis int, dtype DType) *Array {
	dtype = op.workingType(dtype, a)
	over := Along(Axis(axis, len(a.shape)))
	out := a.Cast(dtype)
	if out == a {
		out = a.Copy()
	}
	l := lanesInMemoryOrder(out, over)
	switch {
	case out.size == 0:
	case op == Add && dtype == Float64:
		cumulativeSums(items[float64](out), l)
	case op == Add && dtype == Int64:
		cumulativeSums(items[int64](out), l)
	case l.inner == 1 && dtype == Float64 && runningLanes(op, items[float64](out), l.length):
	case l.inner == 1 && dtype == Int64 && runningLanes(op, items[int64](out), l.length):
	default:
		op.stepper(dtype).accumulate(l)
	}
	return out
}

// At applies op in place to the items that keys select, once for each time an
// item is selected: np.add.at.
func (op *Binary) At(a *Array, keys []Key, values *Array) {
	a.CheckWritable()
	if _, result := op.types(a, values); result.Kind() > a.Kind() {
		panic(fault.New(fault.Unsupported, "`%s.at` with %s values on an array of %s is not supported", op.Name, result, a.dtype).
			WithHint("Make the array with `dtype=float`."))
	}
	chosen := a.locate(keys)
	op.stepper(a.dtype).at(a, chosen.offsets(), chosen.align(a, values))
}

// ArgMax returns the place of the first largest item, or of the first NaN. If
// all axes are reduced, the place counts in row order.
func ArgMax(a *Array, over Over) *Array {
	return argExtreme(a, over, "argmax", argMax[float64], argMax[int64])
}

// ArgMin is ArgMax for the smallest item.
func ArgMin(a *Array, over Over) *Array {
	return argExtreme(a, over, "argmin", argMin[float64], argMin[int64])
}

func argExtreme(a *Array, over Over, name string, ofFloats func([]float64) int64, ofInts func([]int64) int64) *Array {
	l := lanesLast(a, over)
	if l.length == 0 {
		panic(fault.New(fault.Value, "an empty array has no %s", name))
	}
	switch a.Kind() {
	case FloatKind:
		return l.shaped(Of(foldLanes(l.data.Floats(), l.length, ofFloats)), a, over)
	case BoolKind:
		wanted := ofInts([]int64{0, 1}) == 1
		first := func(lane []bool) int64 { return int64(max(slices.Index(lane, wanted), 0)) }
		return l.shaped(Of(foldLanes(l.data.Bools(), l.length, first)), a, over)
	}
	return l.shaped(Of(foldLanes(orderedInts(l.data), l.length, ofInts)), a, over)
}
