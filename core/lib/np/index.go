package np

import (
	"slices"

	"drawbook/core/array"
	"drawbook/core/fault"
	"drawbook/core/interp"
)

// indexParts returns the parts of a[key].
func indexParts(key interp.Value, room *[1]interp.Value) []interp.Value {
	if tuple, ok := key.Object().(*interp.Tuple); ok {
		return tuple.Items
	}
	room[0] = key
	return room[:]
}

// itemPlace finds one item in the buffer, if the index is an int for every axis.
func itemPlace(a *array.Array, parts []interp.Value) (at int, ok bool) {
	if len(parts) != a.NDim() || slices.ContainsFunc(parts, func(v interp.Value) bool { return v.Kind() != interp.IntKind }) {
		return 0, false
	}
	at = a.Offset()
	for axis, part := range parts {
		at += a.Place(axis, int(part.Int())) * a.Strides()[axis]
	}
	return at, true
}

func toKeys(t *interp.Thread, parts []interp.Value) []array.Key {
	keys := make([]array.Key, len(parts))
	for i, part := range parts {
		keys[i] = toKey(t, part)
	}
	return keys
}

func toKey(t *interp.Thread, v interp.Value) array.Key {
	if slice, ok := v.Object().(*interp.Slice); ok {
		return array.Key{Kind: array.SliceKey, Slice: func(length int) (int, int, int) {
			start, step, count := slice.Span(t, length)
			return start, count, step
		}}
	}
	_, text := v.Text()
	switch _, huge := v.Object().(*interp.Big); {
	case v.Kind() == interp.IntKind:
		return array.At(int(v.Int()))
	case v.IsNone():
		return array.Key{Kind: array.NewAxisKey}
	case v == interp.Ellipsis:
		return array.Key{Kind: array.EllipsisKey}
	case huge:
		panic(fault.New(fault.Index, "index %s is out of bounds", t.Brief(v)))
	case v.Kind() == interp.FloatKind:
		panic(fault.New(fault.Index, "an index must be a whole number, not the float %s", t.Repr(v)).
			WithHint("Wrap it in `int(...)`, or divide with `//`."))
	case text || !IsArrayLike(v):
		panic(fault.New(fault.Index, "an array is indexed by whole numbers, slices, masks and lists of places, not by %s", interp.Describe(v)))
	}
	return array.Pick(places(t, v, "the index"))
}

// places is ToArray, except that an empty list counts as integers.
func places(t *interp.Thread, v interp.Value, what string) *array.Array {
	a := ToArray(t, v, what)
	if _, isArray := AsArray(v); !isArray && a.Size() == 0 {
		return a.Cast(array.Int64)
	}
	return a
}

func (n *ndarray) GetItem(t *interp.Thread, key interp.Value) interp.Value {
	var room [1]interp.Value
	a, parts := n.array(), indexParts(key, &room)
	if at, ok := itemPlace(a, parts); ok {
		return itemAt(a, at)
	}
	if key.Kind() == interp.IntKind && a.NDim() > 1 {
		return Wrap(t, a.Row(a.Place(0, int(key.Int()))))
	}
	if slices.Contains(parts, interp.Ellipsis) {
		return Wrap(t, a.Get(toKeys(t, parts)...))
	}
	return Result(t, a.Get(toKeys(t, parts)...))
}

func (n *ndarray) SetItem(t *interp.Thread, key, item interp.Value) {
	var room [1]interp.Value
	a, parts := n.array(), indexParts(key, &room)
	Change(t, a)
	at, single := itemPlace(a, parts)
	switch kind := item.Kind(); {
	case !single:
	case a.DType() == array.Float64 && kind&(interp.BoolKind|interp.IntKind) != 0:
		a.Buffer().Floats[at] = item.Float()
		return
	case a.DType() == array.Int64 && (kind == interp.IntKind || kind == interp.BoolKind):
		a.Buffer().Ints[at] = item.Int()
		return
	case a.DType() == array.Bool && kind == interp.BoolKind:
		a.Buffer().Bools[at] = item.Int() != 0
		return
	case isSequence(item):
		panic(fault.New(fault.Value, "cannot store %s in one item of an array", interp.Describe(item)).
			WithHint("An item holds one number. A draw with `size=1` is an array: leave `size` out, or take `[0]` of it."))
	}
	a.Set(toArrayOf(t, item, a.DType(), "the value"), toKeys(t, parts)...)
}

// flatView is a.flat: the items in row order, read and written in place.
type flatView struct{ of *array.Array }

var flatType = &interp.Type{Name: "flatiter", Module: "numpy", Base: interp.ObjectType}

func (f *flatView) Type() *interp.Type { return flatType }

func (f *flatView) Len(*interp.Thread) int { return f.of.Size() }

func (f *flatView) Array(*interp.Thread) *array.Array { return f.of.Ravel() }

func (f *flatView) Iterate(t *interp.Thread) interp.Iterator {
	return t.Indexed(func(_ *interp.Thread, i int) (interp.Value, bool) {
		if i >= f.of.Size() {
			return interp.None, false
		}
		return itemAt(f.of, f.of.FlatOffset(i)), true
	})
}

// keys turns an index into the flat items into an index into the array.
func (f *flatView) keys(t *interp.Thread, key interp.Value) (*array.Array, []array.Key) {
	if f.of.Contiguous() {
		return f.of.Ravel(), []array.Key{toKey(t, key)}
	}
	var keys []array.Key
	for _, part := range array.Unravel(array.Range(f.of.Size()).Get(toKey(t, key)), f.of.Shape()) {
		keys = append(keys, array.Pick(part))
	}
	return f.of, keys
}

func (f *flatView) GetItem(t *interp.Thread, key interp.Value) interp.Value {
	a, keys := f.keys(t, key)
	return Result(t, a.Get(keys...).Copy())
}

// SetItem repeats the values if there are too few, as np.put does.
func (f *flatView) SetItem(t *interp.Thread, key, item interp.Value) {
	Change(t, f.of)
	a, keys := f.keys(t, key)
	if values := toArrayOf(t, item, a.DType(), "the value"); values.Size() > 0 {
		a.Set(cycled(values, a.Get(keys...).Shape()), keys...)
	}
}

// cycled fills a shape with the items of a, over and over.
func cycled(a *array.Array, shape []int) *array.Array {
	size := array.SizeOf(shape)
	if a.Size() == 0 {
		return array.New(a.DType(), shape...)
	}
	return array.Tile(a.Ravel(), []int{(size + a.Size() - 1) / a.Size()}).Slice(0, 0, size, 1).Reshape(shape...)
}
