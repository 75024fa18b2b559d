package numpy

import (
	"slices"

	"drawbook/core/base/fault"
	"drawbook/core/lang/bind"
	"drawbook/core/lang/interp"
	"drawbook/core/num/array"
)

// editing lists the functions that return a copy with items added, removed or moved.
func editing() []*interp.Builtin {
	return []*interp.Builtin{
		bind.Pure("insert(arr, obj, values, axis=None)", "A copy with values put in before the given places.", "np.insert([5, 6], 0, 0)",
			makes(insert)),
		bind.Pure("delete(arr, obj, axis=None)", "A copy without the items at the given places.", "np.delete([5, 6, 7], 1)",
			makes(func(c call) *array.Array {
				a, axis := c.alongAxis("arr", "axis")
				if place := c.Arg("obj"); place.Kind() == interp.IntKind {
					at := a.Place(axis, int(place.Int()))
					return array.Concatenate([]*array.Array{a.Slice(axis, 0, at, 1), a.Slice(axis, at+1, a.Shape()[axis]-at-1, 1)}, axis)
				}
				kept := array.Full(array.Scalar(true), a.Shape()[axis])
				kept.Set(array.Scalar(false), toKey(c.Thread, c.Arg("obj")))
				return array.Take(a, kept, axis)
			})),
		bind.Pure("roll(a, shift, axis=None)", "A copy with the items shifted; those that fall off the end come in at the start.",
			"np.roll([1, 2, 3], 1)", makes(roll)),
		bind.Pure("resize(a, new_shape)", "A copy in a new shape, repeating the items if there are too few.", "np.resize([1, 2], 5)",
			makes(func(c call) *array.Array { return cycled(c.array("a"), c.shape("new_shape")) })),
		bind.Pure(`pad(array, pad_width, mode="constant", *, constant_values=0)`,
			"A copy with a border: constant, edge, wrap, reflect or symmetric.",
			"np.pad([1, 2], (1, 2))", makes(pad)),
		bind.Pure(`trim_zeros(filt, trim="fb")`, "A 1-D array without the zeros at its front and back.",
			"np.trim_zeros(np.array([0, 1, 2, 0]))", makes(func(c call) *array.Array {
				a, ends := flat(c.onlyArray(), c.What("filt")), c.Word("trim", "fb", "bf", "f", "b")
				kept := array.FlatNonzero(a).Ints()
				start, stop := 0, a.Size()*min(len(kept), 1)
				if len(kept) > 0 && ends != "b" {
					start = int(kept[0])
				}
				if len(kept) > 0 && ends != "f" {
					stop = int(kept[len(kept)-1]) + 1
				}
				return a.Slice(0, start, stop-start, 1)
			})),
	}
}

// onlyArray reads argument 0 of a function that would give a list back for a list.
func (c call) onlyArray() *array.Array {
	a, ok := AsArray(c.Arg("filt"))
	if !ok {
		panic(fault.New(fault.Unsupported, "%s must be an array here, not %s", c.What("filt"), interp.Describe(c.Arg("filt"))).
			WithHint("Wrap it in `np.array(...)`."))
	}
	return a
}

func insert(c call) *array.Array {
	a, axis := c.alongAxis("arr", "axis")
	length := a.Shape()[axis]
	before := c.insertionPlaces(length)
	values := toArrayOf(c.Thread, c.Arg("values"), a.DType(), c.What("values"))
	if before.Size() == 1 { // all the values go in at one place
		values = withAxes(values, a.NDim())
		if before.NDim() == 0 {
			values = values.MoveAxis(0, axis)
		}
		at, shape := int(before.Ints()[0]), slices.Clone(a.Shape())
		shape[axis] = values.Shape()[axis]
		added := array.Full(values.Cast(a.DType()), shape...)
		return array.Concatenate([]*array.Array{a.Slice(axis, 0, at, 1), added, a.Slice(axis, at, length-at, 1)}, axis)
	}
	// Each new item is pushed along by those that go in before it.
	landing := array.Add.Apply(before, array.ArgSort(array.ArgSort(before, 0), 0))
	shape := append([]int(nil), a.Shape()...)
	shape[axis] += before.Size()
	out, old := array.New(a.DType(), shape...), array.Full(array.Scalar(true), shape[axis])
	old.Set(array.Scalar(false), array.Pick(landing))
	out.Set(values, array.OnAxis(axis, array.Pick(landing))...)
	out.Set(a, array.OnAxis(axis, array.Pick(old))...)
	return out
}

// insertionPlaces reads places from -length to length, and counts them all from the start.
func (c call) insertionPlaces(length int) *array.Array {
	key := toKey(c.Thread, c.Arg("obj"))
	if key.Kind == array.SliceKey || key.Kind == array.ArrayKey && key.Array.DType() == array.Bool {
		return array.Range(length).Get(key)
	}
	before := c.integers("obj").Copy()
	if before.NDim() > 1 {
		flat(before, c.What("obj"))
	}
	for i, place := range before.Ints() {
		if place < int64(-length) || place > int64(length) {
			panic(fault.New(fault.Index, "cannot insert at index %d of an axis with size %d", place, length))
		}
		if place < 0 {
			before.Ints()[i] += int64(length)
		}
	}
	return before
}

func roll(c call) *array.Array {
	a, axes := c.array("a"), array.Scalar(int64(0))
	rolled := a.Ravel()
	if c.Given("axis") {
		rolled, axes = a, c.integers("axis")
	}
	pairs := array.Broadcast(c.integers("shift"), axes)
	for i, axis := range pairs[1].Ints() {
		rolled = array.Roll(rolled, int(pairs[0].Ints()[i]), int(axis))
	}
	return rolled.Reshape(a.Shape()...)
}

func pad(c call) *array.Array {
	a := c.array("array").Copy()
	widths := c.integers("pad_width").BroadcastTo(a.NDim(), 2).Ints()
	constants := c.array("constant_values").BroadcastTo(a.NDim(), 2).Ravel()
	mode := c.Word("mode", "constant", "edge", "wrap", "reflect", "symmetric")
	for axis := range a.NDim() {
		length, before, after := a.Shape()[axis], int(widths[2*axis]), int(widths[2*axis+1])
		if before < 0 || after < 0 || length == 0 && mode != "constant" {
			panic(fault.New(fault.Value, "cannot pad an axis of length %d by %d and %d", length, before, after))
		}
		if mode != "constant" {
			a = array.Take(a, borrowedPlaces(mode, length, before, after), axis)
			continue
		}
		border := func(side, width int) *array.Array {
			shape := append([]int(nil), a.Shape()...)
			shape[axis] = width
			return array.Full(constants.Row(2*axis+side).Cast(a.DType()), shape...)
		}
		a = array.Concatenate([]*array.Array{border(0, before), a, border(1, after)}, axis)
	}
	return a
}

// borrowedPlaces returns the item that each place of a padded axis shows.
func borrowedPlaces(mode string, length, before, after int) *array.Array {
	sources := array.Range(array.SizeOf([]int{before}) + length + array.SizeOf([]int{after}))
	period := map[string]int{"edge": 1, "wrap": length, "reflect": max(2*length-2, 1), "symmetric": 2 * length}[mode]
	places := sources.Ints()
	for i := range places {
		place := ((i-before)%period + period) % period
		switch {
		case mode == "edge":
			place = min(max(i-before, 0), length-1)
		case place >= length && mode == "reflect":
			place = period - place
		case place >= length:
			place = period - 1 - place
		}
		places[i] = int64(place)
	}
	return sources
}
