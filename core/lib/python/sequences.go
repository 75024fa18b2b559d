package python

import (
	"slices"

	"drawbook/core/fault"
	"drawbook/core/interp"
)

func init() {
	interp.ListType.New = declare("list(iterable=(), /)", "A new list of the items.", "list(range(3))",
		func(t *thread, args []value) value {
			if v, isView := interp.As[*view](args[0]); isView {
				return t.NewList(v.dict.Picked(v.pick)...)
			}
			return t.List(args[0])
		})
	interp.TupleType.New = declare("tuple(iterable=(), /)", "A tuple of the items: like a list, but it cannot change.", "tuple([1, 2])",
		func(t *thread, args []value) value { return interp.NewTuple(t.Items(args[0])...) })
	interp.RangeType.New = declare("range(start, stop=..., step=1, /)",
		"The whole numbers from `start` up to but not including `stop`. `range(n)` counts from 0.", "list(range(2, 10, 3))", newRange)
	interp.RangeType.New.Quick = func(_ *thread, args []value) (value, bool) {
		if len(args) != 1 || args[0].Kind() != interp.IntKind {
			return interp.None, false
		}
		return interp.Of(&interp.Range{Stop: args[0].Int(), Step: 1}), true
	}
	interp.SliceType.New = declare("slice(start, stop=..., step=None, /)", "What `start:stop:step` means inside square brackets.",
		`"abcdef"[slice(1, 4)]`, func(_ *thread, args []value) value {
			if args[1].IsAbsent() {
				return interp.Of(&interp.Slice{Stop: args[0]})
			}
			return interp.Of(&interp.Slice{Start: args[0], Stop: args[1], Step: args[2]})
		})

	interp.ListType.Methods(SearchMethods...).Methods(listMethods...)
	interp.TupleType.Methods(SearchMethods...)
	interp.RangeType.Methods(SearchMethods...)
	interp.SliceType.Lacks = interp.Lacking("indices")
	for i, name := range []string{"start", "stop", "step"} {
		interp.RangeType.Properties(declare(name, "", "", func(_ *thread, args []value) value {
			r := receiver[*interp.Range](args)
			return interp.Int([]int64{r.Start, r.Stop, r.Step}[i])
		}))
		interp.SliceType.Properties(declare(name, "", "", func(_ *thread, args []value) value {
			s := receiver[*interp.Slice](args)
			return []value{s.Start, s.Stop, s.Step}[i]
		}))
	}
}

func newRange(t *thread, args []value) value {
	const what = "each argument of `range`"
	r := &interp.Range{Stop: int64(t.Int(args[0], what)), Step: int64(t.Int(args[2], what))}
	if !args[1].IsAbsent() {
		r.Start, r.Stop = r.Stop, int64(t.Int(args[1], what))
	}
	if r.Step == 0 {
		panic(valueError("the step of a range cannot be 0"))
	}
	return interp.Of(r)
}

// SearchMethods are count and index, for any sequence.
var SearchMethods = []*interp.Builtin{
	declare("count(item, /)", "How many items are equal to this one.", `["H", "T", "H"].count("H")`, func(t *thread, args []value) value {
		count := 0
		if list, ok := interp.As[*interp.List](args[0]); ok {
			for at := list.Find(t, args[1], 0); at >= 0; at = list.Find(t, args[1], at+1) {
				count++
			}
			return interp.Int(count)
		}
		for item := range t.Each(args[0]) {
			if t.Equal(item, args[1]) {
				count++
			}
		}
		return interp.Int(count)
	}),
	declare("index(item, start=None, stop=None, /)", "Where the first equal item stands.", "[3, 1, 4].index(4)",
		func(t *thread, args []value) value {
			return interp.Int(indexOf(t, args[0], args[1], &interp.Slice{Start: args[2], Stop: args[3]}))
		}),
}

func indexOf(t *thread, sequence, wanted value, within *interp.Slice) int {
	start, stop, _ := within.Bounds(t, t.Len(sequence))
	if list, ok := interp.As[*interp.List](sequence); ok && stop == list.Len(t) {
		if start = list.Find(t, wanted, start); start >= 0 {
			return start
		}
		stop = start
	}
	for i := start; i < stop; i++ {
		if t.Equal(t.GetItem(sequence, interp.Int(i)), wanted) {
			return i
		}
	}
	panic(valueError("%s is not in this %s", t.Brief(wanted), interp.TypeOf(sequence).Name))
}

// listChange declares a method that changes a list and returns None.
func listChange(signature, help, call string, change func(t *thread, list *interp.List, args []value)) *interp.Builtin {
	return declare(signature, help, "x = [3, 1, 4]\nx."+call+"\nx", func(t *thread, args []value) value {
		change(t, receiver[*interp.List](args), args[1:])
		return interp.None
	})
}

var listMethods = []*interp.Builtin{
	declare("append(item, /)", "Adds one item to the end.", "x = [3, 1, 4]\nx.append(1)\nx", func(t *thread, args []value) value {
		args[0].Object().(*interp.List).Append(t, args[1])
		return interp.None
	}),
	listChange("extend(items, /)", "Adds several items to the end.", "extend([1, 5])",
		func(t *thread, list *interp.List, args []value) { list.Extend(t, args[0]) }),
	listChange("insert(index, item, /)", "Adds an item before an index.", "insert(0, 9)", func(t *thread, list *interp.List, args []value) {
		i, _, _ := (&interp.Slice{Start: t.Integer(args[0], "`index`")}).Bounds(t, list.Len(t))
		list.Replace(t, i, i, args[1])
	}),
	listChange("remove(item, /)", "Takes out the first equal item.", "remove(1)", func(t *thread, list *interp.List, args []value) {
		list.DeleteItem(t, interp.Int(indexOf(t, interp.Of(list), args[0], &interp.Slice{})))
	}),
	listChange("clear()", "Takes out every item.", "clear()",
		func(t *thread, list *interp.List, _ []value) { list.Replace(t, 0, list.Len(t)) }),
	listChange("reverse()", "Turns the list round, in place.", "reverse()", func(t *thread, list *interp.List, _ []value) {
		list.Change(t)
		slices.Reverse(list.Items())
	}),
	listChange("sort(*, key=None, reverse=False)", "Sorts the list in place.", "sort()", func(t *thread, list *interp.List, args []value) {
		list.SetItems(t, Sorted(t, t.Items(interp.Of(list)), args[0], t.Truth(args[1])))
	}),
	declare("pop(index=-1, /)", "Takes out one item, the last by default, and returns it.", "[3, 1, 4].pop()", func(t *thread, args []value) value {
		list := receiver[*interp.List](args)
		if list.Len(t) == 0 {
			panic(fault.New(fault.Index, "this list is empty, so there is nothing to pop").InPython("pop from empty list"))
		}
		i := list.Position(t, args[1])
		item, _ := list.At(i)
		list.Replace(t, i, i+1)
		return item
	}),
	declare("copy()", "A new list of the same items.", "[3, 1, 4].copy()",
		func(t *thread, args []value) value { return t.List(args[0]) }),
}
