package np

import (
	"slices"

	"drawbook/core/array"
	"drawbook/core/fault"
	"drawbook/core/interp"
)

func shapes() []*interp.Builtin {
	const table = "np.array([[1, 2, 3], [4, 5, 6]])"
	atLeast := func(name string, ndim int) *interp.Builtin {
		return makes(name+"(array)", "The value as an array, with axes of length 1 added in front if it has too few.", "np."+name+"(5)",
			func(c call) *array.Array { return withAxes(c.array(0), ndim) })
	}
	flipAxis := func(name, help string, axis int) *interp.Builtin {
		return makes(name+"(m)", help, "np."+name+"("+table+")", func(c call) *array.Array { return c.array(0).Flip(array.Axis(axis, c.array(0).NDim())) })
	}
	return []*interp.Builtin{
		declare("shape(a)", "The length of each axis.", "np.shape([[1, 2, 3]])", func(c call) interp.Value { return ShapeValue(c.array(0).Shape()) }),
		declare("ndim(a)", "The number of axes.", "np.ndim([[1, 2, 3]])", func(c call) interp.Value { return interp.Int(c.array(0).NDim()) }),
		declare("size(a, axis=None)", "The number of items, in all or along an axis.", "np.size([[1, 2, 3]])", func(c call) interp.Value {
			if a := c.array(0); c.given(1) {
				return interp.Int(a.Shape()[c.axis(1, a)])
			}
			return interp.Int(c.array(0).Size())
		}),
		makes(`reshape(a, shape, order="C")`, "The same items in another shape, as a view where possible. One length may be -1.",
			"np.reshape(np.arange(6), (2, -1))", func(c call) *array.Array { return c.reshape(c.ints(1), 2) }),
		makes(`ravel(a, order="C")`, "The items in one dimension, row by row, as a view where possible.", "np.ravel("+table+")",
			func(c call) *array.Array { return c.inOrder(1, c.array(0)).Ravel() }),
		makes("transpose(a, axes=None)", "A view with the axes reversed, or in the given order.", "np.transpose("+table+")", func(c call) *array.Array {
			if c.given(1) {
				return c.array(0).Transpose(c.ints(1))
			}
			return c.array(0).T()
		}),
		makes("swapaxes(a, axis1, axis2)", "A view with two axes exchanged.", "np.swapaxes("+table+", 0, 1)", func(c call) *array.Array {
			a := c.array(0)
			return a.SwapAxes(c.axis(1, a), c.axis(2, a))
		}),
		makes("moveaxis(a, source, destination)", "A view with one axis moved to another place.", "np.moveaxis(np.ones((2, 3, 4)), 0, -1).shape",
			func(c call) *array.Array {
				if isSequence(c.args[1]) {
					panic(fault.New(fault.Unsupported, "`moveaxis` moves one axis at a time").WithHint("Use `np.transpose`."))
				}
				return c.array(0).MoveAxis(c.int(1), c.int(2)).View()
			}),
		makes("squeeze(a, axis=None)", "A view without the axes of length 1.", "np.squeeze([[1], [2]])", func(c call) *array.Array {
			if !c.given(1) {
				return squeezed(c.array(0))
			}
			a, over := c.array(0), array.Over{Axes: c.ints(1)}
			if over.Count(a) != 1 {
				panic(fault.New(fault.Value, "only an axis of length 1 can be squeezed out, and the shape is %s", array.FormatShape(a.Shape())))
			}
			return a.Reshape(over.Shape(a)...)
		}),
		makes("expand_dims(a, axis)", "A view with a new axis of length 1.", "np.expand_dims([1, 2], 1)", func(c call) *array.Array {
			a, axes := c.array(0), c.ints(1)
			for _, axis := range slices.Sorted(slices.Values(array.Axes(axes, a.NDim()+len(axes)))) {
				a = a.ExpandDims(axis)
			}
			return a
		}),
		atLeast("atleast_1d", 1),
		atLeast("atleast_2d", 2),
		makes("broadcast_to(array, shape)", "A read-only view, stretched to a shape.", "np.broadcast_to([1, 2, 3], (2, 3))",
			func(c call) *array.Array { return c.array(0).BroadcastTo(c.shape(1)...) }),
		declare("broadcast_arrays(*args)", "Views of the arrays, stretched to their common shape.", "np.broadcast_arrays([1, 2], [[3], [4]])", func(c call) interp.Value {
			var views []interp.Value
			for _, a := range array.Broadcast(c.arrays(0)...) {
				views = append(views, Wrap(c.Thread, a))
			}
			return interp.NewTuple(views...)
		}),
		declare("broadcast_shapes(*args)", "The shape that arrays of these shapes would stretch to.", "np.broadcast_shapes((3, 1), (4,))", func(c call) interp.Value {
			var all [][]int
			for shape := range c.Each(c.args[0]) {
				all = append(all, Shape(c.Thread, shape, "each shape"))
			}
			return ShapeValue(array.BroadcastShapes(all...))
		}),
		computes("flip(m, axis=None)", "A view with the order reversed along an axis, or along all of them.", "np.flip([1, 2, 3])", func(c call) *array.Array {
			a := c.array(0)
			for _, axis := range c.axesOrAll(1, a) {
				a = a.Flip(axis)
			}
			return a
		}),
		flipAxis("flipud", "A view with the rows in reverse order.", 0),
		flipAxis("fliplr", "A view with the columns in reverse order.", 1),
		makes("rot90(m, k=1)", "A view turned anticlockwise by k quarter turns.", "np.rot90("+table+")", func(c call) *array.Array {
			a := c.array(0).View()
			array.Axis(1, a.NDim())
			for range (c.int(1)%4 + 4) % 4 {
				a = a.Flip(1).SwapAxes(0, 1)
			}
			return a
		}),
		declare("shares_memory(a, b)", "Whether two arrays have an item in common, so that changing one changes the other.",
			"a = np.arange(5)\nnp.shares_memory(a, a[2:])", func(c call) interp.Value { return interp.Bool(array.Overlap(c.array(0), c.array(1))) }),
	}
}

// inOrder returns a, transposed if the `order` argument asks for columns first.
func (c call) inOrder(order int, a *array.Array) *array.Array {
	if c.choice(order, "C", "F") == "F" {
		return a.T()
	}
	return a
}

func (c call) reshape(shape []int, order int) *array.Array {
	if c.choice(order, "C", "F") == "F" {
		slices.Reverse(shape)
	}
	return c.inOrder(order, c.inOrder(order, c.array(0)).Reshape(shape...))
}

// axesOrAll reads one or more axes of a; None is all of them.
func (c call) axesOrAll(i int, a *array.Array) []int {
	if c.given(i) {
		return array.Axes(c.ints(i), a.NDim())
	}
	return array.AxisNumbers(a.NDim())
}

func squeezed(a *array.Array) *array.Array {
	return a.Reshape(slices.DeleteFunc(slices.Clone(a.Shape()), func(length int) bool { return length == 1 })...)
}
