package numpy

import (
	"drawbook/core/base/fault"
	"drawbook/core/lang/bind"
	"drawbook/core/lang/interp"
	"drawbook/core/num/array"
)

const sortParameters = "(a, axis=-1, kind=None, *, stable=None, descending=False)"

func sorting() []*interp.Builtin {
	// A full sort is a partition too, and a radix sort takes linear time.
	partitioned := func(sort func(*array.Array, int) *array.Array) func(call) *array.Array {
		return func(c call) *array.Array {
			checkRanks(c)
			return sort(c.alongAxis("a", "axis"))
		}
	}
	return []*interp.Builtin{
		bind.Pure("sort"+sortParameters, "A sorted copy, with NaN last.", "np.sort([3, 1, 2])", makes(sorted)),
		bind.Pure("argsort"+sortParameters,
			"The places that would sort the array. Equal items keep their order.", "np.argsort([30, 10, 20])",
			makes(sortingOrder)),
		bind.Pure("partition(a, kth, axis=-1)", "A copy with item kth in its sorted place, and nothing larger before it.",
			"np.partition([7, 1, 5, 3], 1)[1]",
			makes(partitioned(array.Sort))),
		bind.Pure("argpartition(a, kth, axis=-1)", "The places that would partition the array.", "np.argpartition([7, 1, 5, 3], 1)[1]",
			makes(partitioned(array.ArgSort))),
		bind.Pure("lexsort(keys)", "The places that sort by the last key, with ties settled by the keys before it.",
			"np.lexsort(([2, 1, 0], [5, 5, 4]))",
			makes(func(c call) *array.Array {
				return array.LexSort(each(c.arrays("keys"), func(key *array.Array) *array.Array { return flat(key, "each key") }))
			})),
		bind.Pure(`searchsorted(a, v, side="left")`, "Where each value would go in the sorted array a.",
			"np.searchsorted(np.cumsum([0.2, 0.5, 0.3]), 0.6)",
			computes(func(c call) *array.Array {
				return array.SearchSorted(c.vector("a"), c.array("v"), c.Word("side", "left", "right") == "right")
			})),
	}
}

// toSort reads the array and the axis. Every kind of sort is the same stable one here.
func toSort(c call) (*array.Array, int) {
	if c.Given("kind") {
		c.Word("kind", "stable", "quicksort", "mergesort", "heapsort")
	}
	return c.alongAxis("a", "axis")
}

func sortingOrder(c call) *array.Array {
	a, axis := toSort(c)
	switch {
	case !c.Flag("descending"):
	case a.Kind() == array.StrKind:
		panic(fault.New(fault.Unsupported, "`descending=True` is not supported for text").WithHint("Add `[::-1]` to the result."))
	case a.Kind() <= array.IntKind:
		a = array.Invert.Apply(a)
	default:
		a = array.Negative.Apply(a)
	}
	return array.ArgSort(a, axis)
}

func sorted(c call) *array.Array {
	a, axis := toSort(c)
	if c.Flag("descending") {
		return a.Get(array.AlongAxis(a, sortingOrder(c), axis)...)
	}
	return array.Sort(a, axis)
}

// checkRanks checks the kth of a partition, whose arguments are a, kth and axis.
func checkRanks(c call) {
	a, axis := c.alongAxis("a", "axis")
	for _, rank := range c.ints("kth") {
		if length := a.Shape()[axis]; rank < -length || rank >= length {
			panic(fault.New(fault.Value, "`kth` is %d, but there are only %s", rank, fault.Count(length, "item")))
		}
	}
}
