package np

import (
	"strings"

	"drawbook/core/array"
	"drawbook/core/fault"
	"drawbook/core/interp"
)

// sharedMethods are the functions of np that are also methods of their first argument.
const sharedMethods = `all any argmax argmin argpartition argsort cumprod cumsum diagonal dot max mean min nonzero prod
	ravel repeat round searchsorted squeeze std sum swapaxes take trace var`

const lackingMembers = `base byteswap choose compress ctypes data device dump dumps flags getfield mT put resize setfield setflags strides
	tobytes tofile view`

func installMembers(l *interp.Library, m *interp.Module) {
	methods := ownMethods()
	ArrayType.Methods(methods...).Methods(inPlaceMethods()...).Properties(properties()...)
	l.Document("array", ArrayType) // the shared methods are listed once, as functions
	for name := range strings.FieldsSeq(sharedMethods) {
		value, _ := m.Get(name)
		function, _ := interp.As[*interp.Builtin](value)
		methods = append(methods, asMethod(function))
	}
	ArrayType.Lacks = interp.Lacking(lackingMembers)
	ArrayType.Methods(methods...)
	for _, typ := range scalarTypes {
		typ.Lacks = interp.Lacking(lackingMembers + " as_integer_ratio bit_count denominator is_integer numerator")
		typ.Methods(keepingScalars(methods)...).Properties(keepingScalars(properties())...)
	}
}

// keepingScalars makes members that give a scalar where an array's would give an array without axes.
func keepingScalars(members []*interp.Builtin) []*interp.Builtin {
	var wrapped []*interp.Builtin
	for _, member := range members {
		wrapped = append(wrapped, interp.Declare(member.Signature, member.Help, member.Example, func(t *interp.Thread, args []interp.Value) interp.Value {
			result := member.Run(t, args)
			if a, ok := AsArray(result); ok {
				return Result(t, a)
			}
			return result
		}))
	}
	return wrapped
}

func properties() []*interp.Builtin {
	const table = "np.array([[1, 2, 3], [4, 5, 6]])"
	property := func(name, help string, get func(t *interp.Thread, a *array.Array) interp.Value) *interp.Builtin {
		return interp.Declare(name, help, table+"."+name, func(t *interp.Thread, args []interp.Value) interp.Value {
			return get(t, ToArray(t, args[0], "the array"))
		})
	}
	count := func(name, help string, get func(a *array.Array) int) *interp.Builtin {
		return property(name, help, func(_ *interp.Thread, a *array.Array) interp.Value { return interp.Int(get(a)) })
	}
	view := func(name, help string, get func(a *array.Array) *array.Array) *interp.Builtin {
		return property(name, help, func(t *interp.Thread, a *array.Array) interp.Value { return Wrap(t, get(a)) })
	}
	flat := property("flat", "The items in row order, to loop over, index or assign to.",
		func(_ *interp.Thread, a *array.Array) interp.Value { return interp.Of(&flatView{a}) })
	flat.Example += "[4]"
	return []*interp.Builtin{
		property("shape", "The length of each axis.", func(_ *interp.Thread, a *array.Array) interp.Value { return ShapeValue(a.Shape()) }),
		property("dtype", "The type of the items.", func(_ *interp.Thread, a *array.Array) interp.Value { return dtypeValue(a.DType()) }),
		count("ndim", "The number of axes.", (*array.Array).NDim),
		count("size", "The number of items.", (*array.Array).Size),
		count("itemsize", "The bytes that NumPy uses for one item.", func(a *array.Array) int { return a.DType().ItemSize() }),
		count("nbytes", "The bytes that NumPy uses for all the items.", func(a *array.Array) int { return a.Size() * a.DType().ItemSize() }),
		view("T", "A view with the axes reversed: the transpose.", (*array.Array).T),
		view("real", "The real parts.", (*array.Array).Real),
		view("imag", "The imaginary parts.", (*array.Array).Imag),
		flat,
	}
}

func ownMethods() []*interp.Builtin {
	conjugate := func(c call) *array.Array {
		if a := c.array(0); a.Kind() != array.ComplexKind {
			return a
		}
		return array.Conjugate.Apply(c.array(0))
	}
	return []*interp.Builtin{
		asMethod(makes("astype(a, dtype, *, copy=True)", "A copy with another dtype. Floats become integers by dropping the fraction.",
			"np.array([1.7, -1.7]).astype(int)", func(c call) *array.Array {
				if a, dtype := c.array(0), c.dtype(1, array.Float64); c.flag(2) || a.DType() != dtype {
					return a.AsType(dtype)
				}
				return c.array(0)
			})),
		asMethod(makes("copy(a)", "A copy that shares nothing with the array.", "np.arange(3).copy()",
			func(c call) *array.Array { return c.array(0).Copy() })),
		asMethod(makes(`flatten(a, order="C")`, "A 1-D copy of the items, row by row.", "np.eye(2).flatten()",
			func(c call) *array.Array { return c.inOrder(1, c.array(0)).Copy().Ravel() })),
		asMethod(makes(`reshape(a, *shape, order="C")`, "The same items in another shape, as a view where possible. One length may be -1.",
			"np.arange(6).reshape(2, 3)", func(c call) *array.Array { return c.reshape(c.spreadInts(1), 2) })),
		asMethod(makes("transpose(a, *axes)", "A view with the axes reversed, or in the given order.", "np.ones((2, 3)).transpose().shape",
			func(c call) *array.Array {
				if c.Len(c.args[1]) == 0 {
					return c.array(0).T()
				}
				return c.array(0).Transpose(c.spreadInts(1))
			})),
		asMethod(computes("clip(a, min=None, max=None)", "The items, limited to an interval.", "np.arange(5).clip(1, 3)",
			func(c call) *array.Array { return clip(c, 1, 2) })),
		asMethod(makes("conj(a)", "The complex conjugates.", "np.linalg.eigvals([[0, -1], [1, 0]]).conj()", conjugate)),
		asMethod(makes("conjugate(a)", "The complex conjugates.", "np.linalg.eigvals([[0, -1], [1, 0]]).conjugate()", conjugate)),
		asMethod(declare("tolist(a)", "The items as nested lists of Python's own numbers.", "np.eye(2).tolist()",
			func(c call) interp.Value { return ToList(c.Thread, c.array(0)) })),
		asMethod(declare("item(a, *index)", "The only item, or the one at an index, as Python's own number.", "np.array([2.5]).item()", item)),
	}
}

// spreadInts reads *args that are whole numbers, or one sequence of them.
func (c call) spreadInts(i int) []int {
	if items := c.Items(c.args[i]); len(items) == 1 {
		return wholeNumbers(c.Thread, items[0], c.names[i])
	}
	return c.ints(i)
}

func item(c call) interp.Value {
	a, index := c.array(0), c.spreadInts(1)
	switch {
	case len(index) == 0 && a.Size() == 1:
		return plain(itemAt(a, a.Offset()))
	case len(index) == 1:
		return plain(c.GetItem(interp.Of(&flatView{a}), interp.Int(index[0])))
	case len(index) == a.NDim():
		return plain(c.GetItem(c.args[0], ShapeValue(index)))
	}
	panic(fault.New(fault.Value, "`item` needs an array of one value, or an index, and the shape is %s", array.FormatShape(a.Shape())))
}

func inPlaceMethods() []*interp.Builtin {
	return []*interp.Builtin{
		asMethod(declare("sort"+sortParameters, "Sorts the array in place.", "a = np.array([3, 1, 2])\na.sort()\na", func(c call) interp.Value {
			c.int(1) // unlike the function, the method needs an axis
			c.target(0).Assign(sorted(c))
			return interp.None
		})),
		asMethod(declare("partition(a, kth, axis=-1)", "Puts item kth in its sorted place, with nothing larger before it.",
			"a = np.array([3, 1, 2])\na.partition(1)\na[1]", func(c call) interp.Value {
				checkRanks(c)
				c.target(0).Assign(array.Sort(c.array(0), c.int(2)))
				return interp.None
			})),
		asMethod(declare("fill(a, value)", "Sets every item to one value.", "a = np.zeros(3)\na.fill(7)\na", func(c call) interp.Value {
			if isSequence(c.args[1]) {
				panic(fault.New(fault.Value, "`fill` takes one value, not %s", interp.Describe(c.args[1])).WithHint("Write `a[:] = values`."))
			}
			c.SetItem(c.args[0], interp.Ellipsis, c.args[1])
			return interp.None
		})),
	}
}
