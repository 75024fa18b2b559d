package builtins

import (
	"drawbook/core/base/fault"
	"drawbook/core/base/journal"
	"drawbook/core/lang/bind"
	"drawbook/core/lang/interp"
	"drawbook/core/lang/intrinsic"
)

var (
	mapType    = interp.NewType("map")
	filterType = interp.NewType("filter")
)

var iteratorFunctions = []*interp.Builtin{
	bind.Pure("enumerate(iterable, start=0)", "Pairs each item with its number.", `list(enumerate("abc"))`,
		func(c call) value { return c.Enumerate(c.Iterate(c.Arg("iterable")), c.Integer(c.Named("start"))) }).Lowers(intrinsic.Enumerate).
		WithQuick(quickOfOne(func(t *thread, items value) value { return t.Enumerate(t.Iterate(items), interp.Int(0)) })),
	bind.Pure("zip(*iterables, strict=False)", "Goes through several collections side by side, until the shortest ends.",
		`list(zip([1, 2, 3], "abc"))`,
		func(c call) value { return c.Zip(interp.ItemsOf(c.Arg("iterables")), c.Flag("strict")) }).Lowers(intrinsic.Zip).
		WithQuick(func(t *thread, args []value) (value, bool) { return t.Zip(args, false), true }),
	bind.Pure("map(function, /, *iterables)", "Calls a function on each item.", "list(map(abs, [-1, 2]))", mapItems),
	bind.Pure("filter(function, iterable, /)", "Keeps the items for which a function is true.",
		"list(filter(lambda x: x > 0, [-1, 2]))", filter),
	bind.Pure("reversed(sequence, /)", "Goes through a sequence from its end.", "list(reversed([1, 2, 3]))",
		reversed).Lowers(intrinsic.Reversed),
	bind.Pure("iter(iterable, /)", "An iterator, from which `next` takes one item at a time.", "next(iter([3, 1, 4]))",
		func(c call) value { return interp.Of(c.Iterate(c.Arg("iterable"))) }),
	bind.Changes("next(iterator, default=..., /)", "The next item of an iterator, or `default` if there is none.",
		"next(x for x in [3, 1, 4] if x < 3)", func(c call) value { return next(c.Thread, c.Arg("iterator"), c.Arg("default")) }).
		WithQuick(quickOfOne(func(t *thread, iterator value) value { return next(t, iterator, interp.Absent) })),
}

// lazy is an iterator that has no state besides the iterators that it reads, and whether it has ended.
type lazy struct {
	class *interp.Type
	next  func(t *thread) (value, bool)
	done  bool
	guard journal.Guard
}

// Lazy makes one. interp.NewIterator would take two more calls for each item.
func Lazy(t *thread, class *interp.Type, next func(t *thread) (value, bool)) value {
	l := &lazy{class: class, next: next}
	t.Own(&l.guard)
	return interp.Of(l)
}

func (l *lazy) Type() *interp.Type { return l.class }

func (l *lazy) Next(t *thread) (item value, ok bool) {
	if l.done {
		return interp.None, false
	}
	t.Touch(&l.guard, l)
	t.Nest() // iterators wrap one another to any depth
	item, ok = l.next(t)
	t.Unnest()
	l.done = !ok
	return item, ok
}

func (l *lazy) Snapshot() func() {
	done := l.done
	return func() { l.done = done }
}

// iterateEach starts an iterator on each item of a tuple.
func iterateEach(t *thread, iterables value) []interp.Iterator {
	var iterators []interp.Iterator
	for _, iterable := range interp.ItemsOf(iterables) {
		iterators = append(iterators, t.Iterate(iterable))
	}
	return iterators
}

// nextRow takes one item from each iterator. It stops short where one has ended.
func nextRow(t *thread, sources []interp.Iterator) []value {
	row := make([]value, len(sources))
	for i, source := range sources {
		var ok bool
		if row[i], ok = source.Next(t); !ok {
			return row[:i]
		}
	}
	return row
}

func mapItems(c call) value {
	function, sources := c.Arg("function"), iterateEach(c.Thread, c.Arg("iterables"))
	if len(sources) == 0 {
		panic(fault.New(fault.Type, "`map` needs a function and something to go through"))
	}
	return Lazy(c.Thread, mapType, func(t *thread) (value, bool) {
		if len(sources) == 1 { // which needs no row
			item, ok := sources[0].Next(t)
			if ok {
				item = t.Call(function, item)
			}
			return item, ok
		}
		if row := nextRow(t, sources); len(row) == len(sources) {
			return t.CallNamed(function, row, nil), true
		}
		return interp.None, false
	})
}

func filter(c call) value {
	test, source := c.Arg("function"), c.Iterate(c.Arg("iterable"))
	return Lazy(c.Thread, filterType, func(t *thread) (value, bool) {
		for {
			item, ok := source.Next(t)
			if !ok || test.IsNone() && t.Truth(item) || !test.IsNone() && t.Truth(t.Call(test, item)) {
				return item, ok
			}
		}
	})
}

func reversed(c call) value {
	t, sequence := c.Thread, c.Arg("sequence")
	if backward, ok := t.Reversed(sequence); ok {
		return backward
	}
	if backward, ok := t.Special(sequence, "__reversed__"); ok {
		return backward
	}
	_, isDict := interp.AsDict(sequence)
	if _, isView := interp.As[*interp.View](sequence); isDict || isView || interp.TypeOf(sequence) == interp.TypeType {
		sequence = interp.NewTuple(t.Items(sequence)...)
	}
	if _, ok := interp.As[interp.Indexable](sequence); !ok {
		panic(interp.WrongType("the argument of `reversed`", "a sequence", sequence).WithHint("Turn it into a list first."))
	}
	return interp.Of(interp.NewIterator(t, interp.ReversedType, t.Len(sequence), func(t *thread, left *int) (value, bool) {
		*left--
		if *left < 0 || *left >= t.Len(sequence) {
			return interp.None, false
		}
		return t.GetItem(sequence, interp.Int(*left)), true
	}))
}

func next(t *thread, given, fallback value) value {
	iterator, ok := interp.As[interp.Iterator](given)
	if !ok {
		panic(interp.WrongType("the argument of `next`", "an iterator", given).WithHint("Make one with `iter(...)`."))
	}
	if item, ok := iterator.Next(t); ok {
		return item
	}
	if fallback.IsAbsent() {
		panic(fault.New(fault.StopIteration, "this iterator has no more items"))
	}
	return fallback
}
