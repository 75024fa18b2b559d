package array

import (
	"slices"

	"drawbook/core/base/fault"
	"drawbook/core/base/memory"
)

// Concatenate joins arrays along an axis that they have.
func Concatenate(parts []*Array, axis int) *Array {
	if len(parts) == 0 {
		panic(fault.New(fault.Value, "need at least one array to join"))
	}
	if slices.ContainsFunc(parts, func(part *Array) bool { return len(part.shape) == 0 }) {
		panic(fault.New(fault.Value, "zero-dimensional arrays cannot be concatenated").
			WithHint("Put a single number in a list, as in `np.concatenate([[0], x])`."))
	}
	shape := slices.Clone(parts[0].shape)
	axis = Axis(axis, len(shape))
	total := 0
	for _, part := range parts {
		if len(part.shape) == len(shape) {
			shape[axis] = part.shape[axis]
		}
		if !slices.Equal(part.shape, shape) {
			panic(fault.New(fault.Value, "cannot join arrays of shapes %s and %s along axis %d",
				FormatShape(parts[0].shape), FormatShape(part.shape), axis).
				WithHint("They need the same number of axes, and equal lengths along all the others."))
		}
		total += part.shape[axis]
	}
	shape[axis] = total
	if axis == 0 && arePlain(parts) {
		return endToEnd(parts, shape)
	}
	out, start := Uncleared(CommonType(parts), shape...), 0
	for _, part := range parts {
		out.Slice(axis, start, part.shape[axis], 1).Assign(part)
		start += part.shape[axis]
	}
	return out
}

// arePlain reports whether parts can be copied as they lie, without a view or a cast for each.
func arePlain(parts []*Array) bool {
	return !slices.ContainsFunc(parts, func(part *Array) bool { return !part.contiguous || part.dtype != parts[0].dtype })
}

func endToEnd(parts []*Array, shape []int) *Array {
	out := Uncleared(parts[0].dtype, shape...)
	movers[out.Kind()].join(out, parts)
	return out
}

// Stack joins arrays of one shape along a new axis.
func Stack(parts []*Array, axis int) *Array {
	for _, part := range parts {
		if !SameShape(part, parts[0]) {
			panic(fault.New(fault.Value, "all the arrays must have the same shape, but there are %s and %s",
				FormatShape(parts[0].shape), FormatShape(part.shape)))
		}
	}
	const short = 64 // for longer parts a second pass costs more than a view of each
	if len(parts) > 0 && (axis == 0 || parts[0].size < short) && arePlain(parts) {
		stacked := endToEnd(parts, append([]int{len(parts)}, parts[0].shape...))
		if axis == 0 {
			return stacked
		}
		return stacked.MoveAxis(0, axis).Copy()
	}
	expanded := memory.Make[*Array](len(parts))
	for i, part := range parts {
		expanded[i] = part.ExpandDims(axis)
	}
	return Concatenate(expanded, axis)
}

// Repeat repeats each item along an axis: by one count, or by a count for each.
func Repeat(a, counts *Array, axis int) *Array {
	axis = Axis(axis, len(a.shape))
	times, total := counts.stretch(a.shape[axis:axis+1]), 0.0
	if counts.size == 1 {
		times = counts
	}
	for _, n := range times.Ints() {
		if n < 0 && a.shape[axis] > 0 {
			panic(fault.New(fault.Value, "cannot repeat an item %d times", n))
		}
		total += float64(n)
	}
	if counts.size == 1 {
		total *= float64(a.shape[axis])
	} else {
		times = times.stretch(a.shape[:axis+1])
	}
	return repeatRuns(a, axis, Length(total), SizeOf(a.shape[axis+1:]), times)
}

// repeatRuns returns an array in which the axis has a new length, since each run of so many items is repeated.
func repeatRuns(a *Array, axis, length, run int, times *Array) *Array {
	shape := slices.Clone(a.shape)
	shape[axis] = length
	out := Uncleared(a.dtype, shape...)
	if out.size > 0 {
		movers[a.Kind()].repeat(out, a, run, times.Ints())
	}
	return out
}

// Tile lays copies of a side by side, so many along each axis.
func Tile(a *Array, copies []int) *Array {
	for len(a.shape) < len(copies) {
		a = a.ExpandDims(0)
	}
	copies = append(slices.Repeat([]int{1}, len(a.shape)-len(copies)), copies...)
	SizeOf(slices.Concat(copies, a.shape)) // refuses a result that is too large
	tiled := a
	for axis, count := range slices.Backward(copies) {
		if count != 1 {
			tiled = repeatRuns(tiled, axis, count*a.shape[axis], SizeOf(tiled.shape[axis:]), Scalar(int64(count)))
		}
	}
	if tiled == a {
		return a.Copy()
	}
	return tiled
}

// Roll shifts the items along an axis; those that fall off the end come in at the start.
func Roll(a *Array, shift, axis int) *Array {
	axis = Axis(axis, len(a.shape))
	length := a.shape[axis]
	if length == 0 {
		return a.Copy()
	}
	shift = (shift%length + length) % length
	return Concatenate([]*Array{a.Slice(axis, length-shift, shift, 1), a.Slice(axis, 0, length-shift, 1)}, axis)
}

// Neighbours returns the views without the last and without the first item along an axis.
func Neighbours(a *Array, axis int) (earlier, later *Array) {
	count := max(a.shape[axis]-1, 0)
	return a.Slice(axis, 0, count, 1), a.Slice(axis, 1, count, 1)
}

// Diff returns the differences between neighbours along an axis.
func Diff(a *Array, axis int) *Array {
	earlier, later := Neighbours(a, Axis(axis, len(a.shape)))
	if a.dtype == Bool {
		return NotEqual.Apply(later, earlier)
	}
	return Subtract.Apply(later, earlier)
}
