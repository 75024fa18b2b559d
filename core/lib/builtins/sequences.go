package builtins

import (
	"slices"

	"drawbook/core/base/fault"
	"drawbook/core/lang/bind"
	"drawbook/core/lang/interp"
	"drawbook/core/lang/intrinsic"
)

func init() {
	interp.ListType.New = bind.Pure("list(iterable=(), /)", "A new list of the items.", "list(range(3))",
		func(c call) value { return c.Thread.List(c.Arg("iterable")) }).Lowers(intrinsic.List).WithQuick(quickOfOne((*thread).List))
	interp.TupleType.New = bind.Pure("tuple(iterable=(), /)", "A tuple of the items: like a list, but it cannot change.", "tuple([1, 2])",
		func(c call) value { return tupleOf(c.Thread, c.Arg("iterable")) }).Lowers(intrinsic.Tuple).WithQuick(quickOfOne(tupleOf))
	interp.RangeType.New = bind.Pure("range(start, stop=..., step=1, /)",
		"The whole numbers from `start` up to but not including `stop`. `range(n)` counts from 0.", "list(range(2, 10, 3))",
		newRange).Lowers(intrinsic.Range).WithQuick(quickRange)
	interp.SliceType.New = bind.Pure("slice(start, stop=..., step=None, /)", "What `start:stop:step` means inside square brackets.",
		`"abcdef"[slice(1, 4)]`, func(c call) value {
			if c.Arg("stop").IsAbsent() {
				return interp.Of(&interp.Slice{Stop: c.Arg("start")})
			}
			return interp.Of(&interp.Slice{Start: c.Arg("start"), Stop: c.Arg("stop"), Step: c.Arg("step")})
		})

	interp.ListType.Methods(SearchMethods...).Methods(listMethods...)
	interp.TupleType.Methods(SearchMethods...)
	interp.RangeType.Methods(SearchMethods...)
	interp.SliceType.Lacks = interp.Lacking("indices")
	for i, name := range []string{"start", "stop", "step"} {
		interp.RangeType.Properties(bind.Pure(name, "", "", func(c call) value {
			r := self[*interp.Range](&c)
			return interp.Int([]int64{r.Start, r.Stop, r.Step}[i])
		}))
		interp.SliceType.Properties(bind.Pure(name, "", "", func(c call) value {
			s := self[*interp.Slice](&c)
			return []value{s.Start, s.Stop, s.Step}[i]
		}))
	}
}

func tupleOf(t *thread, iterable value) value {
	if list, ok := interp.As[*interp.List](iterable); ok && list.Len(t) > 0 {
		tuple := interp.TupleFor(list.Len(t))
		for i := range tuple.Items {
			tuple.Items[i], _ = list.At(i)
		}
		return interp.Of(tuple)
	}
	return interp.NewTuple(t.Items(iterable)...)
}

func newRange(c call) value {
	whole := func(name string) int64 { return int64(c.Thread.Int(c.Arg(name), "each argument of `range`")) }
	r := &interp.Range{Stop: whole("start"), Step: whole("step")}
	if !c.Arg("stop").IsAbsent() {
		r.Start, r.Stop = r.Stop, whole("stop")
	}
	if r.Step == 0 {
		panic(valueError("the step of a range cannot be 0"))
	}
	return interp.Of(r)
}

// SearchMethods are count and index, for any sequence.
var SearchMethods = []*interp.Builtin{
	bind.Pure("count(item, /)", "How many items are equal to this one.", `["H", "T", "H"].count("H")`,
		func(c call) value { return countOf(c.Thread, c.Self(), c.Arg("item")) }).WithQuick(quickOfTwo(countOf)),
	bind.Pure("index(item, start=None, stop=None, /)", "Where the first equal item stands.", "[3, 1, 4].index(4)", func(c call) value {
		return interp.Int(indexOf(c.Thread, c.Self(), c.Arg("item"), &interp.Slice{Start: c.Arg("start"), Stop: c.Arg("stop")}))
	}).WithQuick(quickOfTwo(func(t *thread, sequence, item value) value { return interp.Int(indexOf(t, sequence, item, nil)) })),
}

func countOf(t *thread, sequence, wanted value) value {
	count := 0
	if list, ok := interp.As[*interp.List](sequence); ok {
		for at := list.Find(t, wanted, 0); at >= 0; at = list.Find(t, wanted, at+1) {
			count++
		}
		return interp.Int(count)
	}
	for item := range t.Each(sequence) {
		if t.Equal(item, wanted) {
			count++
		}
	}
	return interp.Int(count)
}

// indexOf looks through a slice of a sequence, or through all of it for nil.
func indexOf(t *thread, sequence, wanted value, within *interp.Slice) int {
	start, stop := 0, t.Len(sequence)
	if within != nil {
		start, stop, _ = within.Bounds(t, stop)
	}
	if list, ok := interp.As[*interp.List](sequence); ok && stop == list.Len(t) {
		if at := list.Find(t, wanted, start); at >= 0 {
			return at
		}
		start = stop
	}
	if r, ok := interp.As[*interp.Range](sequence); ok && within == nil && wanted.Kind() == interp.IntKind {
		if r.Contains(t, wanted) {
			return (&interp.Range{Start: r.Start, Stop: wanted.Int(), Step: r.Step}).Len(t)
		}
		start = stop
	}
	for i := start; i < stop; i++ {
		if t.Equal(t.GetItem(sequence, interp.Int(i)), wanted) {
			return i
		}
	}
	panic(valueError("%s is not in this %s", t.Brief(wanted), interp.TypeOf(sequence).Name))
}

// listChange declares a method that changes a list and returns None.
func listChange(signature, help, use string, change func(c call, list *interp.List)) *interp.Builtin {
	return bind.Changes(signature, help, "x = [3, 1, 4]\nx."+use+"\nx", func(c call) value {
		change(c, self[*interp.List](&c))
		return interp.None
	})
}

var listMethods = []*interp.Builtin{
	listChange("append(item, /)", "Adds one item to the end.", "append(1)",
		func(c call, list *interp.List) { list.Append(c.Thread, c.Arg("item")) }).Lowers(intrinsic.ListAppend).WithQuick(quickAppend),
	listChange("extend(items, /)", "Adds several items to the end.", "extend([1, 5])",
		func(c call, list *interp.List) { list.Extend(c.Thread, c.Arg("items")) }),
	listChange("insert(index, item, /)", "Adds an item before an index.", "insert(0, 9)", func(c call, list *interp.List) {
		i, _, _ := (&interp.Slice{Start: c.Integer(c.Named("index"))}).Bounds(c.Thread, list.Len(c.Thread))
		list.Replace(c.Thread, i, i, c.Arg("item"))
	}),
	listChange("remove(item, /)", "Takes out the first equal item.", "remove(1)", func(c call, list *interp.List) {
		list.DeleteItem(c.Thread, interp.Int(indexOf(c.Thread, c.Self(), c.Arg("item"), nil)))
	}),
	listChange("clear()", "Takes out every item.", "clear()",
		func(c call, list *interp.List) { list.Replace(c.Thread, 0, list.Len(c.Thread)) }),
	listChange("reverse()", "Turns the list round, in place.", "reverse()", func(c call, list *interp.List) {
		list.Change(c.Thread)
		slices.Reverse(list.Items())
	}),
	listChange("sort(*, key=None, reverse=False)", "Sorts the list in place.", "sort()", func(c call, list *interp.List) {
		sorted := Sorted(c.Thread, interp.Of(list), c.Arg("key"), c.Flag("reverse"))
		if numbers, isPacked := interp.PackedOf(sorted); isPacked {
			list.SetPacked(c.Thread, *numbers)
		} else {
			list.SetItems(c.Thread, interp.ItemsOf(sorted))
		}
	}),
	bind.Changes("pop(index=-1, /)", "Takes out one item, the last by default, and returns it.", "[3, 1, 4].pop()",
		func(c call) value { return popAt(c.Thread, self[*interp.List](&c), c.Arg("index")) }).WithQuick(quickPop),
	bind.Pure("copy()", "A new list of the same items.", "[3, 1, 4].copy()", func(c call) value { return c.Thread.List(c.Self()) }).
		WithQuick(quickOfOne((*thread).List)),
}

func popAt(t *thread, list *interp.List, index value) value {
	if list.Len(t) == 0 {
		panic(fault.New(fault.Index, "this list is empty, so there is nothing to pop").InPython("pop from empty list"))
	}
	i := list.Position(t, index)
	if i == list.Len(t)-1 {
		return list.Pop(t)
	}
	item, _ := list.At(i)
	list.Replace(t, i, i+1)
	return item
}
