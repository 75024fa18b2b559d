package array

import (
	"slices"

	"drawbook/core/base/fault"
	"drawbook/core/base/memory"
)

// Take returns a contiguous copy of the items at the given places along an axis.
func Take(a, places *Array, axis int) *Array {
	taken := a.Get(OnAxis(Axis(axis, len(a.shape)), Pick(places))...)
	if !taken.contiguous {
		return taken.Copy()
	}
	return taken
}

// AlongAxis returns the index that picks places[..., i, ...] within each lane of a.
func AlongAxis(a, places *Array, axis int) []Key {
	if len(places.shape) != len(a.shape) {
		panic(fault.New(fault.Value, "the indices have %d dimensions and the array has %d, but they must have the same number",
			len(places.shape), len(a.shape)))
	}
	keys := make([]Key, len(a.shape))
	for other, length := range a.shape {
		if other != axis {
			keys[other] = Pick(Range(length).OnAxis(other, len(a.shape)))
		}
	}
	keys[axis] = Pick(places)
	return keys
}

// OnAxis returns a's items along one axis of an array whose other axes have length 1.
func (a *Array) OnAxis(axis, ndim int) *Array {
	shape := slices.Repeat([]int{1}, ndim)
	shape[axis] = a.size
	return a.Reshape(shape...)
}

// FlatNonzero returns the places, in row order, of the items that are true.
func FlatNonzero(a *Array) *Array {
	mask := a.Bools()
	places := memory.Uncleared[int64](int(countTrue(mask)))
	for i, kept := 0, 0; kept < len(places); i++ { // as in compress, without a branch
		places[kept] = int64(i)
		kept += int(number(mask[i]))
	}
	return Of(places)
}

// Unravel turns places in row order into an array of places for each axis.
func Unravel(places *Array, shape []int) []*Array {
	parts := make([]*Array, len(shape))
	for axis := len(shape) - 1; axis > 0; axis-- {
		length := Scalar(int64(shape[axis]))
		parts[axis], places = Remainder.Apply(places, length), FloorDivide.Apply(places, length)
	}
	if len(shape) > 0 {
		parts[0] = places
	}
	return parts
}

// FlatOffset returns the place in the buffer of item i in row order.
func (a *Array) FlatOffset(i int) int {
	at := a.offset
	if a.contiguous {
		return at + i
	}
	for axis, length := range slices.Backward(a.shape) {
		at, i = at+i%length*a.strides[axis], i/length
	}
	return at
}
