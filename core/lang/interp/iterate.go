package interp

import (
	"iter"

	"drawbook/core/base/fault"
	"drawbook/core/base/journal"
	"drawbook/core/base/memory"
	"drawbook/core/lang/syntax"
)

// stepper is an iterator whose whole state is one value, so that it can be undone.
type stepper[S any] struct {
	guard journal.Guard
	class *Type
	state S
	done  bool
	next  func(*Thread, *S) (Value, bool)

	isIndexed bool
	ahead     int   // see Loop.Ahead
	over      Value // see Foreseeable
}

// NewIterator makes an iterator. next must keep all that it changes in the
// state, which is saved by a shallow copy.
func NewIterator[S any](t *Thread, class *Type, state S, next func(t *Thread, state *S) (Value, bool)) Iterator {
	s := &stepper[S]{class: class, state: state, next: next}
	t.Own(&s.guard)
	return s
}

// Indexed makes an iterator that calls at with 0, 1, 2... until it reports false.
func (t *Thread) Indexed(at func(t *Thread, i int) (Value, bool)) Iterator {
	iterator := NewIterator(t, IteratorType, 0, func(t *Thread, i *int) (Value, bool) {
		*i++
		return at(t, *i-1)
	})
	iterator.(*stepper[int]).isIndexed = true
	return iterator
}

func (s *stepper[S]) Type() *Type { return s.class }

func (s *stepper[S]) Next(t *Thread) (Value, bool) {
	if s.done {
		return None, false
	}
	t.Touch(&s.guard, s)
	t.Nest() // iterators wrap one another to any depth
	item, ok := s.next(t, &s.state)
	t.Unnest()
	s.done = !ok
	return item, ok
}

func (s *stepper[S]) Snapshot() func() {
	state, done := s.state, s.done
	return func() { s.state, s.done = state, done }
}

// Iterate is iter(v).
func (t *Thread) Iterate(v Value) Iterator {
	switch object := v.Object().(type) {
	case *List, *Tuple, *Range:
		return t.newCursor(v)
	case Iterable:
		return object.Iterate(t)
	case Iterator:
		return object
	}
	if items, ok := t.ClassSpecial(v, "__class_iter__"); ok {
		return t.Iterate(items)
	}
	panic(notIterable(v))
}

// CanIterate reports whether v can be looped over.
func CanIterate(v Value) bool {
	switch object := v.Object().(type) {
	case *Instance:
		return object.has("__iter__") || object.has("__getitem__")
	case Iterable, Iterator:
		return true
	case *Type:
		_, iterates := object.Member("__class_iter__")
		return iterates
	}
	return false
}

func notIterable(v Value) *fault.Error {
	err := fault.New(fault.Type, "%s has no items to go through", Describe(v))
	if v.Kind() == IntKind {
		return err.WithHint("To count up to a number, use `range(n)`.")
	}
	return adviseOn(v, err)
}

// Each goes through the items of v.
func (t *Thread) Each(v Value) iter.Seq[Value] {
	return func(yield func(Value) bool) {
		switch over := v.Object().(type) {
		case *List:
			var item Value
			for i := uint64(0); over.load(&item, i) && yield(item); i++ {
			}
			return
		case *Tuple:
			for i := 0; i < len(over.Items) && yield(over.Items[i]); i++ {
			}
			return
		case *Range:
			for i, count := uint64(0), over.count(); i < count && yield(Int(over.Start+int64(i)*over.Step)); i++ {
				t.Step()
			}
			return
		case *Str:
			if over.isASCII() {
				for i := 0; i < len(over.text) && yield(Of(&characters[over.text[i]])); i++ {
				}
				return
			}
		}
		for items := t.Iterate(v); ; t.Step() {
			if item, ok := items.Next(t); !ok || !yield(item) {
				return
			}
		}
	}
}

// Items returns the items of v in a new slice.
func (t *Thread) Items(v Value) []Value {
	if numbers, ok := PackedOf(v); ok {
		return numbers.unpackInto(memory.Make[Value](len(numbers.Words)), 0)
	}
	if items, ok := Sequence(v); ok {
		return memory.Clone(items)
	}
	var items []Value
	switch over := v.Object().(type) {
	case *generator:
		return ItemsOf(t.List(v))
	case *Dict:
		return over.Picked(Keys)
	case *View:
		return over.Dict.Picked(over.Part)
	case *Set:
		return over.members()
	case Lister:
		return over.ListItems()
	case *Range:
		items = memory.Grow(items, over.Len(t))
	}
	for item := range t.Each(v) {
		items = memory.Append(items, item)
	}
	return items
}

// List is list(v).
func (t *Thread) List(v Value) Value {
	switch over := v.Object().(type) {
	case *Dict, *View, *Set:
		return t.NewList(t.Items(v)...)
	case *List:
		return over.part(t, 0, 1, over.length())
	case *Tuple:
		return t.display(syntax.ListKind, over.Items)
	case *Str:
		if over.isASCII() {
			made := t.ListFor(len(over.text))
			for i := range len(over.text) {
				made.items = append(made.items, Of(&characters[over.text[i]]))
			}
			return Of(made)
		}
	case *Range:
		made := t.packedFor(IntKind, over.Len(t))
		over.fill(made.packed.Words, 0)
		return Of(made)
	}
	made := t.ListFor(8)
	if g, ok := v.Object().(*generator); ok {
		g.feed(t, keepsAll, made)
	} else {
		made.Extend(t, v)
	}
	return Of(made)
}

// Contains is "item in container".
func (t *Thread) Contains(container, item Value) bool {
	switch c := container.Object().(type) {
	case *Set:
		return c.Contains(t, item)
	case *List:
		return c.Find(t, item, 0) >= 0
	case *Tuple:
		return (&List{items: c.Items}).Find(t, item, 0) >= 0
	case *Str:
		return c.Contains(t, item)
	case Container:
		return c.Contains(t, item)
	}
	if found, ok := t.ClassSpecial(container, "__class_contains__", item); ok {
		return t.Truth(found)
	}
	return t.search(container, item)
}

func (t *Thread) search(container, item Value) bool {
	for other := range t.Each(container) {
		if t.Equal(other, item) {
			return true
		}
	}
	return false
}

// Unpack returns exactly count items of v. The caller must not change them.
func (t *Thread) Unpack(v Value, count int) []Value {
	items, ok := Sequence(v)
	if !ok {
		if !CanIterate(v) {
			panic(adviseOn(v, fault.New(fault.Type, "%s cannot be split into %s", Describe(v), fault.Count(count, "value"))))
		}
		for item := range t.Each(v) {
			items = append(items, item)
			if len(items) > count {
				panic(fault.New(fault.Value, "expected %s to unpack, but there are more", fault.Count(count, "value")))
			}
		}
	}
	if len(items) != count {
		panic(fault.New(fault.Value, "expected %s to unpack, but got %d", fault.Count(count, "value"), len(items)))
	}
	return items
}
