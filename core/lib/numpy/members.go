package numpy

import (
	"slices"

	"drawbook/core/base/fault"
	"drawbook/core/lang/bind"
	"drawbook/core/lang/interp"
	"drawbook/core/lang/intrinsic"
	"drawbook/core/num/array"
)

// sharedMethods are the functions of np that are also methods of their first argument.
var sharedMethods = []string{
	"all", "any", "argmax", "argmin", "argpartition", "argsort", "cumprod", "cumsum", "diagonal", "dot", "max", "mean", "min",
	"nonzero", "prod", "ravel", "repeat", "round", "searchsorted", "squeeze", "std", "sum", "swapaxes", "take", "trace", "var",
}

var lackingMembers = []string{
	"base", "byteswap", "choose", "compress", "ctypes", "data", "device", "dump", "dumps", "flags", "getfield", "mT", "put",
	"resize", "setfield", "setflags", "strides", "tobytes", "tofile", "view",
}

var lackingOfNumbers = []string{"as_integer_ratio", "bit_count", "denominator", "is_integer", "numerator"}

func installMembers(l *interp.Library, m *interp.Module) {
	methods := ownMethods()
	ArrayType.Methods(methods...).Methods(inPlaceMethods()...).Properties(properties()...)
	l.Document("array", ArrayType) // the shared methods are listed once, as functions
	for _, name := range sharedMethods {
		value, _ := m.Get(name)
		function, _ := interp.As[*interp.Builtin](value)
		methods = append(methods, asMethod(function))
	}
	ArrayType.Lacks = interp.Lacking(lackingMembers...)
	ArrayType.Methods(methods...)
	for _, typ := range scalarTypes {
		typ.Lacks = interp.Lacking(slices.Concat(lackingMembers, lackingOfNumbers)...)
		typ.Methods(keepingScalars(methods)...).Properties(keepingScalars(properties())...)
	}
}

// keepingScalars makes members that give a scalar where an array's would give an array without axes.
func keepingScalars(members []*interp.Builtin) []*interp.Builtin {
	var wrapped []*interp.Builtin
	for _, member := range members {
		keeping := member.As(member.Signature)
		keeping.Run = func(t *interp.Thread, args []interp.Value) interp.Value {
			result := member.Run(t, args)
			if a, ok := AsArray(result); ok {
				return Result(t, a)
			}
			return result
		}
		wrapped = append(wrapped, keeping)
	}
	return wrapped
}

func properties() []*interp.Builtin {
	const table = "np.array([[1, 2, 3], [4, 5, 6]])"
	property := func(name, help string, get func(t *interp.Thread, a *array.Array) interp.Value) *interp.Builtin {
		return bind.Pure(name, help, table+"."+name,
			func(c call) interp.Value { return get(c.Thread, ToArray(c.Thread, c.Self(), "the array")) })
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
		count("nbytes", "The bytes that NumPy uses for all the items.",
			func(a *array.Array) int { return a.Size() * a.DType().ItemSize() }),
		view("T", "A view with the axes reversed: the transpose.", (*array.Array).T),
		view("real", "The real parts.", (*array.Array).Real),
		view("imag", "The imaginary parts.", (*array.Array).Imag),
		flat,
	}
}

func ownMethods() []*interp.Builtin {
	conjugate := func(c call) *array.Array {
		if a := c.array("a"); a.Kind() != array.ComplexKind {
			return a
		}
		return array.Conjugate.Apply(c.array("a"))
	}
	return []*interp.Builtin{
		asMethod(bind.Pure("astype(a, dtype, *, copy=True)", "A copy with another dtype. Floats become integers by dropping the fraction.",
			"np.array([1.7, -1.7]).astype(int)", makes(func(c call) *array.Array {
				if a, dtype := c.array("a"), c.dtype("dtype", array.Float64); c.Flag("copy") || a.DType() != dtype {
					return a.AsType(dtype)
				}
				return c.array("a")
			})).Lowers(intrinsic.AsType)),
		asMethod(bind.Pure("copy(a)", "A copy that shares nothing with the array.", "np.arange(3).copy()",
			makes(func(c call) *array.Array { return c.array("a").Copy() })).Lowers(intrinsic.Copy)),
		asMethod(bind.Pure(`flatten(a, order="C")`, "A 1-D copy of the items, row by row.", "np.eye(2).flatten()",
			makes(func(c call) *array.Array { return c.inOrder("order", c.array("a")).Copy().Ravel() })).Lowers(intrinsic.Flatten)),
		asMethod(bind.Pure(`reshape(a, *shape, order="C")`,
			"The same items in another shape, as a view where possible. One length may be -1.",
			"np.arange(6).reshape(2, 3)", makes(func(c call) *array.Array { return c.reshape(c.spreadInts("shape"), "order") })).
			Lowers(intrinsic.Reshape)),
		asMethod(bind.Pure("transpose(a, *axes)",
			"A view with the axes reversed, or in the given order.", "np.ones((2, 3)).transpose().shape",
			makes(func(c call) *array.Array {
				if c.Len(c.Arg("axes")) == 0 {
					return c.array("a").T()
				}
				return c.array("a").Transpose(c.spreadInts("axes"))
			})).Lowers(intrinsic.Transpose)),
		asMethod(bind.Pure("clip(a, min=None, max=None)", "The items, limited to an interval.", "np.arange(5).clip(1, 3)",
			computes(func(c call) *array.Array { return clip(c, "min", "max") })).Lowers(intrinsic.Clip)),
		asMethod(bind.Pure("conj(a)", "The complex conjugates.", "np.linalg.eigvals([[0, -1], [1, 0]]).conj()", makes(conjugate)).
			Lowers(intrinsic.AsArray)),
		asMethod(bind.Pure("conjugate(a)", "The complex conjugates.", "np.linalg.eigvals([[0, -1], [1, 0]]).conjugate()",
			makes(conjugate)).Lowers(intrinsic.AsArray)),
		asMethod(bind.Pure("tolist(a)", "The items as nested lists of Python's own numbers.", "np.eye(2).tolist()",
			func(c call) interp.Value { return ToList(c.Thread, c.array("a")) })),
		asMethod(bind.Pure("item(a, *index)", "The only item, or the one at an index, as Python's own number.",
			"np.array([2.5]).item()", item)),
	}
}

// spreadInts reads *args that are whole numbers, or one sequence of them.
func (c call) spreadInts(param string) []int {
	if items := c.List(param); len(items) == 1 {
		return wholeNumbers(c.Thread, items[0], c.What(param))
	}
	return c.ints(param)
}

func item(c call) interp.Value {
	a, index := c.array("a"), c.spreadInts("index")
	switch {
	case len(index) == 0 && a.Size() == 1:
		return plain(itemAt(a, a.Offset()))
	case len(index) == 1:
		return plain(c.GetItem(interp.Of(&flatView{a}), interp.Int(index[0])))
	case len(index) == a.NDim():
		return plain(c.GetItem(c.Arg("a"), ShapeValue(index)))
	}
	panic(fault.New(fault.Value, "`item` needs an array of one value, or an index, and the shape is %s", array.FormatShape(a.Shape())))
}

func inPlaceMethods() []*interp.Builtin {
	return []*interp.Builtin{
		asMethod(bind.Changes("sort"+sortParameters, "Sorts the array in place.", "a = np.array([3, 1, 2])\na.sort()\na",
			func(c call) interp.Value {
				c.Int("axis") // unlike the function, the method needs an axis
				c.target("a").Assign(sorted(c))
				return interp.None
			})),
		asMethod(bind.Changes("partition(a, kth, axis=-1)", "Puts item kth in its sorted place, with nothing larger before it.",
			"a = np.array([3, 1, 2])\na.partition(1)\na[1]", func(c call) interp.Value {
				checkRanks(c)
				c.target("a").Assign(array.Sort(c.array("a"), c.Int("axis")))
				return interp.None
			})),
		asMethod(bind.Changes("fill(a, value)", "Sets every item to one value.", "a = np.zeros(3)\na.fill(7)\na",
			func(c call) interp.Value {
				if isSequence(c.Arg("value")) {
					panic(fault.New(fault.Value, "`fill` takes one value, not %s", interp.Describe(c.Arg("value"))).
						WithHint("Write `a[:] = values`."))
				}
				c.SetItem(c.Arg("a"), interp.Ellipsis, c.Arg("value"))
				return interp.None
			})),
	}
}
