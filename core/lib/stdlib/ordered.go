package stdlib

import (
	"drawbook/core/base/fault"
	"drawbook/core/base/memory"
	"drawbook/core/lang/bind"
	"drawbook/core/lang/interp"
	"drawbook/core/lib/builtins"
)

// installOrdered adds the modules that keep a list in order: bisect and heapq.
func installOrdered(l *interp.Library) {
	bisect := l.Import("bisect", "bisect")
	bisect.Define(bisector("bisect_left", "before", false), bisector("bisect_right", "after", true), bisector("bisect", "after", true),
		bind.Changes("insort(a, x)", "Adds an item to a sorted list, in its place.", "import bisect\na = [1, 3]\nbisect.insort(a, 2)\na",
			func(c call) value {
				a, x := c.Arg("a"), c.Arg("x")
				return c.CallMethod(a, "insert", bisection(c.Thread, a, x, 0, c.Len(a), true), x)
			}))
	const example = "import heapq\nevents = [3, 1, 2]\nheapq.heapify(events)\n"
	l.Import("heapq", "heapq").Define(
		bind.Changes("heappush(heap, item, /)", "Adds an item to a heap: a list whose first item is its smallest.",
			example+"heapq.heappush(events, 0)\nevents",
			func(c call) value { return heapIn(c.Thread, c.Arg("heap")).push(c.Arg("item")) }).WithQuick(quickHeapPush),
		bind.Changes("heappop(heap, /)", "Takes out the smallest item.", example+"heapq.heappop(events)",
			func(c call) value { return heapIn(c.Thread, c.Arg("heap")).pop() }).WithQuick(quickHeapPop),
		bind.Changes("heapify(x, /)", "Makes a list a heap, in place.", example+"events", func(c call) value {
			h := heapIn(c.Thread, c.Arg("x"))
			h.Change(c.Thread)
			for i := h.Len(c.Thread)/2 - 1; i >= 0; i-- {
				item, _ := h.At(i)
				h.sink(item, i)
			}
			return interp.None
		}),
		firstFew("nsmallest", "smallest", false), firstFew("nlargest", "largest", true))
}

func bisector(name, side string, after bool) *interp.Builtin {
	return bind.Pure(name+"(a, x, lo=0, hi=None)", "Where `x` belongs in a sorted list, "+side+" any equal items.",
		"import bisect\nbisect."+name+"([0.1, 0.5, 1.0], 0.5)", func(c call) value {
			sorted := c.Arg("a")
			high := c.Len(sorted)
			if c.Given("hi") {
				high = c.IntAtLeast("hi", 0)
			}
			return bisection(c.Thread, sorted, c.Arg("x"), c.IntAtLeast("lo", 0), high, after)
		})
}

func bisection(t *thread, sorted, x value, low, high int, after bool) value {
	list, isList := interp.As[*interp.List](sorted)
	for low < high {
		middle := int(uint(low+high) / 2)
		item, found := interp.None, false
		if isList {
			item, found = list.At(middle)
		}
		if !found {
			item = t.GetItem(sorted, interp.Int(middle))
		}
		if after && t.Less(x, item) || !after && !t.Less(item, x) {
			high = middle
		} else {
			low = middle + 1
		}
	}
	return interp.Int(low)
}

func firstFew(name, adjective string, reverse bool) *interp.Builtin {
	return bind.Pure(name+"(n, iterable, key=None)", "A list of the `n` "+adjective+" items.", "import heapq\nheapq."+name+"(2, [3, 1, 4])",
		func(c call) value {
			return sortedFew(c.Thread, c.Arg("iterable"), c.Arg("key"), max(c.Int("n"), 0), reverse)
		})
}

// sortedFew is sorted(...)[:count]. It keeps only what beats the last of the best so far, and sorts those now and then.
func sortedFew(t *thread, iterable, keyOf value, count int, reverse bool) value {
	var items, keys []value
	last := interp.Absent
	trim := func() {
		builtins.SortBy(t, items, memory.Clone(keys), reverse)
		builtins.SortBy(t, keys, keys, reverse)
		items, keys = items[:min(count, len(items))], keys[:min(count, len(keys))]
	}
	for item := range t.Each(iterable) {
		key := item
		if keyOf.Given() {
			key = t.Call(keyOf, item)
		}
		if count == 0 || !last.IsAbsent() && (reverse && !t.Less(last, key) || !reverse && !t.Less(key, last)) {
			continue
		}
		if items, keys = memory.Append(items, item), memory.Append(keys, key); len(items)/2-32 > count {
			trim()
			last = keys[count-1]
		}
	}
	trim()
	return t.NewList(items...)
}

// heap moves items as CPython does, since cells can see their order.
type heap struct {
	*interp.List
	t *thread
}

func heapIn(t *thread, v value) heap {
	list, ok := interp.As[*interp.List](interp.Unwrap(v))
	if !ok {
		panic(interp.WrongType("a heap", "a list", v))
	}
	return heap{list, t}
}

func quickHeapPush(t *thread, args []value) (value, bool) {
	if len(args) != 2 {
		return interp.None, false
	}
	return heapIn(t, args[0]).push(args[1]), true
}

func quickHeapPop(t *thread, args []value) (value, bool) {
	if len(args) != 1 {
		return interp.None, false
	}
	return heapIn(t, args[0]).pop(), true
}

func (h heap) push(item value) value {
	h.Append(h.t, item)
	h.raise(item, h.Len(h.t)-1, 0)
	return interp.None
}

func (h heap) pop() value {
	if h.Len(h.t) == 0 {
		panic(fault.New(fault.Index, "this heap is empty, so there is nothing to pop"))
	}
	h.Change(h.t)
	h.Swap(0, h.Len(h.t)-1)
	smallest := h.Pop(h.t)
	if last, ok := h.At(0); ok {
		h.sink(last, 0)
	}
	return smallest
}

// raise swaps the item at i with its parents, as far as top, while it is smaller.
func (h heap) raise(item value, i, top int) {
	for ; i > top; i = (i - 1) / 2 {
		parent, _ := h.At((i - 1) / 2)
		if size := h.Len(h.t); !h.t.Less(item, parent) {
			return
		} else if h.Len(h.t) != size {
			panic(heapChanged())
		}
		h.Swap(i, (i-1)/2)
	}
}

// sink takes an item from top down to a leaf, past the smaller children, and raises it from there (Floyd 1964).
func (h heap) sink(item value, top int) {
	i, size := top, h.Len(h.t)
	for child := 2*i + 1; child < size; i, child = child, 2*child+1 {
		left, _ := h.At(child)
		if right, ok := h.At(child + 1); ok && !h.t.Less(left, right) {
			child++
		}
		if h.Len(h.t) != size {
			panic(heapChanged())
		}
		h.Swap(child, i)
	}
	h.raise(item, i, top)
}

func heapChanged() *fault.Error {
	return fault.New(fault.Runtime, "this heap changed size while its items were being compared")
}
