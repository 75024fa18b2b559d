package array

import (
	"slices"

	"drawbook/core/base/fault"
	"drawbook/core/base/memory"
)

// Place checks an index along an axis; negative ones count from the end.
func (a *Array) Place(axis, i int) int {
	length := a.shape[axis]
	if i < -length || i >= length {
		err := fault.New(fault.Index, "index %d is out of bounds for axis %d with size %d", i, axis, length)
		if length > 0 {
			err = err.WithHint("Indexes run from 0 to %d.", length-1)
		}
		panic(err)
	}
	if i < 0 {
		return i + length
	}
	return i
}

// selection is the part of an array that an index names: the view rest,
// shifted by each of the offsets in picks.
type selection struct {
	rest  *Array
	picks *Array // nil if the index holds no arrays
	place int    // where the axes of picks go among those of rest
}

func (a *Array) locate(keys []Key) selection {
	spare := len(a.shape) - a.checkKeys(keys)
	advanced := slices.ContainsFunc(keys, func(k Key) bool { return k.Kind == ArrayKey })
	var (
		room           [2][4]int
		shape, strides = room[0][:0], room[1][:0]
		offset, axis   = a.offset, 0
		picks          []*Array
		place, latest  = -1, 0
	)
	for i, key := range keys {
		if advanced && (key.Kind == AtKey || key.Kind == ArrayKey) {
			// Picked axes stay in place if their keys are neighbours, and otherwise go first.
			if place < 0 {
				place = len(shape)
			} else if latest != i-1 {
				place = 0
			}
			latest = i
		}
		switch key.Kind {
		case AtKey:
			offset += a.Place(axis, key.At) * a.strides[axis]
		case SliceKey:
			start, count, step := key.Slice(a.shape[axis])
			offset += start * a.strides[axis]
			shape, strides = append(shape, count), append(strides, step*a.strides[axis])
		case NewAxisKey:
			shape, strides = append(shape, 1), append(strides, 0)
		case EllipsisKey:
			shape, strides = append(shape, a.shape[axis:axis+spare]...), append(strides, a.strides[axis:axis+spare]...)
			axis += spare
		case ArrayKey:
			picks = append(picks, a.pickOffsets(axis, key.Array))
		}
		axis += key.axesUsed()
	}
	rest := a.view(offset, append(shape, a.shape[axis:]...), append(strides, a.strides[axis:]...))
	return selection{rest, sumOffsets(picks), place}
}

// checkKeys returns how many axes the keys index.
func (a *Array) checkKeys(keys []Key) int {
	used, ellipses := 0, 0
	for _, key := range keys {
		used += key.axesUsed()
		ellipses += int(number(key.Kind == EllipsisKey))
	}
	if ellipses > 1 {
		panic(fault.New(fault.Index, "an index can only have a single ellipsis (`...`)"))
	}
	if used > len(a.shape) {
		panic(fault.New(fault.Index, "too many indices for array: array is %d-dimensional, but %d were indexed", len(a.shape), used).
			WithHint("Its shape is %s.", FormatShape(a.shape)))
	}
	return used
}

// pickOffsets turns places along an axis, or a mask that starts there, into distances in the buffer.
func (a *Array) pickOffsets(axis int, key *Array) *Array {
	if key.dtype == Bool {
		a.checkMask(axis, key)
		everywhere := offsetsOf(a.view(0, key.shape, a.strides[axis:]))
		return Of(everywhere).compress(key)
	}
	if key.Kind() != IntKind {
		panic(fault.New(fault.Index, "an array used as an index must hold integers or True and False, not %s", key.dtype).
			WithHint("Convert it with `.astype(int)`."))
	}
	offsets := Uncleared(Int64, key.shape...)
	out, length, stride := offsets.buffer.Ints, int64(a.shape[axis]), int64(a.strides[axis])
	for i, place := range items[int64](key) {
		if uint64(place) >= uint64(length) {
			place = int64(a.Place(axis, int(place)))
		}
		out[i] = place * stride
	}
	return offsets
}

func (a *Array) checkMask(axis int, mask *Array) {
	for i, length := range mask.shape {
		if length != a.shape[axis+i] {
			panic(fault.New(fault.Index, "the mask has %d values along axis %d, but the array has %d", length, axis+i, a.shape[axis+i]).
				WithHint("A mask needs one True or False for each value. Make it from an array of the same length."))
		}
	}
}

func sumOffsets(picks []*Array) *Array {
	if len(picks) == 0 {
		return nil
	}
	total := picks[0]
	for _, pick := range picks[1:] {
		if len(total.shape) > 0 && mergeShapes(total.shape, pick.shape) == nil {
			panic(fault.New(fault.Index, "index arrays of shapes %s and %s cannot be paired up",
				FormatShape(total.shape), FormatShape(pick.shape)).
				WithHint("For whole rows and columns, use `a[np.ix_(rows, columns)]`."))
		}
		total = Add.Apply(total, pick)
	}
	return total
}

// offsetsOf returns the place in the buffer of each item, in row order.
func offsetsOf(a *Array) []int64 {
	offsets := memory.Make[int64](a.size)
	if a.size == 0 {
		return nil
	}
	offsets[0] = int64(a.offset)
	known := 1
	for axis, length := range slices.Backward(a.shape) {
		stride, later := int64(a.strides[axis]), offsets[known:known*length]
		for i := range later {
			later[i] = offsets[i] + stride
		}
		known *= length
	}
	return offsets
}

// offsets returns the place of every selected item, picked axes first.
func (s selection) offsets() []int64 {
	if s.picks == nil {
		return offsetsOf(s.rest)
	}
	return Add.Outer(s.picks, Of(offsetsOf(s.rest))).Ints()
}

// arranged moves the picked axes of a from the front to their place, or back.
func (s selection) arranged(a *Array, back bool) *Array {
	if s.place <= 0 {
		return a
	}
	moved, passed := len(s.picks.shape), s.place
	if back {
		moved, passed = passed, moved
	}
	axes := AxisNumbers(len(a.shape))
	return a.Transpose(slices.Concat(axes[moved:moved+passed], axes[:moved], axes[moved+passed:]))
}

// align returns value ready to be stored in a at the selection's offsets.
func (s selection) align(a, value *Array) *Array {
	shape := s.rest.shape
	if s.picks != nil {
		shape = slices.Insert(slices.Clone(shape), s.place, s.picks.shape...)
	}
	value = a.storable(value, shape)
	if value.size == 1 {
		return value
	}
	return s.arranged(value.stretch(shape), true)
}

// Get returns a[keys]: a view, or a copy if a key is an array.
func (a *Array) Get(keys ...Key) *Array {
	if len(keys) == 1 && keys[0].Kind == ArrayKey && keys[0].Array.dtype == Bool && SameShape(a, keys[0].Array) {
		return a.compress(keys[0].Array)
	}
	s := a.locate(keys)
	if s.picks == nil {
		return s.rest
	}
	out := Uncleared(a.dtype, slices.Concat(s.picks.shape, s.rest.shape)...)
	switch {
	case out.size == 0:
	case s.rest.contiguous:
		if s.rest.offset != 0 {
			Add.Into(s.picks, s.picks, Scalar(int64(s.rest.offset)))
		}
		movers[a.Kind()].gather(out, a, s.picks.Ints(), s.rest.size)
	default:
		movers[a.Kind()].gather(out, a, s.offsets(), 1)
	}
	return s.arranged(out, false)
}

// Set does a[keys] = value. Where a place is named twice, the last value stays.
func (a *Array) Set(value *Array, keys ...Key) {
	a.CheckWritable()
	s := a.locate(keys)
	if s.picks == nil {
		s.rest.Assign(value)
		return
	}
	value = s.align(a, value)
	movers[a.Kind()].scatter(a, value, s.offsets())
}

func (a *Array) compress(mask *Array) *Array {
	marks := items[bool](mask)
	out := Uncleared(a.dtype, int(countTrue(marks)))
	movers[a.Kind()].compress(out, a, marks)
	return out
}
