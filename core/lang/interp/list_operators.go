package interp

import (
	"slices"

	"drawbook/core/base/fault"
	"drawbook/core/lang/syntax"
)

// A list's part in the language: indexing, slicing, joining and repeating.

// Position checks an index into the list.
func (l *List) Position(t *Thread, key Value) int { return t.position(key, l.length(), "list") }

// Type implements Object.
func (l *List) Type() *Type { return ListType }

// Repr implements Representer.
func (l *List) Repr(t *Thread) string { return t.ReprItems(l, "[", l.Items(), "]") }

// Len implements Sized.
func (l *List) Len(*Thread) int { return l.length() }

// Iterate implements Iterable.
func (l *List) Iterate(t *Thread) Iterator {
	return t.newCursor(Of(l))
}

// GetItem implements Indexable.
func (l *List) GetItem(t *Thread, key Value) Value {
	if slice, ok := key.Object().(*Slice); ok {
		return l.slice(t, slice)
	}
	item, _ := l.At(l.Position(t, key))
	return item
}

func (l *List) slice(t *Thread, slice *Slice) Value {
	start, step, count := slice.Span(t, l.length())
	return l.part(t, start, step, count)
}

// part makes a list of count items, which are step apart.
func (l *List) part(t *Thread, start, step, count int) Value {
	if l.isPacked() {
		part := t.packedFor(l.packed.kind, count)
		from, to := l.packed.Words, part.packed.Words
		if step == 1 && count > 2*longestMade {
			copy(to, from[start:])
			return Of(part)
		}
		for i := range to {
			to[i] = from[start+i*step]
		}
		return Of(part)
	}
	part := t.ListFor(count)
	part.addFrom(l, start, step, count)
	return Of(part)
}

// join is l + right. A short list of the same numbers does not unpack a long one.
func (l *List) join(t *Thread, right *List) Value {
	if like := zeroOf(l.packed.kind | right.packed.kind); (l.isPacked() || right.isPacked()) && l.holdsOnly(like) && right.holdsOnly(like) {
		both := t.packedFor(like.tag(), l.length()+right.length())
		right.copyWords(both.packed.Words[l.copyWords(both.packed.Words):])
		return Of(both)
	}
	both := t.ListFor(l.length() + right.length())
	both.addFrom(l, 0, 1, l.length())
	both.addFrom(right, 0, 1, right.length())
	return Of(both)
}

// SetItem implements ItemSetter.
func (l *List) SetItem(t *Thread, key, item Value) {
	l.Change(t)
	slice, ok := key.Object().(*Slice)
	if !ok {
		i := l.Position(t, key)
		if l.packed.Takes(item) {
			l.packed.Words[i] = item.bits
		} else {
			l.Items()[i] = item
		}
		return
	}
	items := t.Items(item)
	start, step, count := slice.Span(t, l.length())
	if step == 1 {
		l.Replace(t, start, start+count, items...)
		return
	}
	if len(items) != count {
		panic(fault.New(fault.Value, "this slice has %s, but got %s", fault.Count(count, "place"), fault.Count(len(items), "value")))
	}
	for i, item := range items {
		l.Items()[start+i*step] = item
	}
}

// DeleteItem implements ItemDeleter.
func (l *List) DeleteItem(t *Thread, key Value) {
	slice, ok := key.Object().(*Slice)
	if !ok {
		i := l.Position(t, key)
		l.Replace(t, i, i+1)
		return
	}
	start, step, count := slice.Span(t, l.length())
	l.Change(t)
	for i := range count {
		l.Items()[start+i*step] = Absent
	}
	l.items = slices.DeleteFunc(l.Items(), Value.IsAbsent)
}

// Binary implements Operand.
func (l *List) Binary(t *Thread, op syntax.Op, other Value, _ bool) (Value, bool) {
	right, sameType := other.Object().(*List)
	switch {
	case sameType && (op == syntax.Equal || op == syntax.NotEqual) && l.packed.kind == IntKind && right.packed.kind == IntKind:
		return Bool(slices.Equal(l.packed.Words, right.packed.Words) == (op == syntax.Equal)), true
	case sameType && op.IsComparison():
		return t.compareItems(op, l.Items(), right.Items()), true
	case sameType && op == syntax.Add:
		return l.join(t, right), true
	case op != syntax.Mul:
		return None, false
	}
	if only, _ := l.At(0); l.length() == 1 && other.has(IntKind) && other.Int() > 0 {
		return t.filled(only, int(other.Int())), true
	}
	if first, ok := l.At(0); ok && other.has(IntKind) && other.Int() >= worthPacking {
		l.Pack(first, 0)
	}
	if l.isPacked() {
		words, ok := repeated(t, l.packed.Words, other)
		return t.NewPackedList(Packed{l.packed.kind, words}), ok
	}
	items, ok := repeated(t, l.items, other)
	return t.NewList(items...), ok
}

// filled is [item] * count.
func (t *Thread) filled(item Value, count int) Value {
	if item.IsLike(item) && count >= worthPacking {
		list := t.packedFor(item.tag(), count)
		for i := 0; i < count && item.bits != 0; i++ {
			list.packed.Words[i] = item.bits
		}
		return Of(list)
	}
	list := t.ListFor(count)
	list.items = list.items[:count]
	for i := range list.items {
		list.items[i] = item
	}
	return Of(list)
}

// Update implements Updater.
func (l *List) Update(t *Thread, op syntax.Op, other Value) (Value, bool) {
	if op == syntax.Add && TypeOf(other).Module != "numpy" { // list += array makes an array
		l.Extend(t, other)
		return Of(l), true
	}
	if op != syntax.Mul {
		return None, false
	}
	items, ok := repeated(t, l.Items(), other)
	if ok {
		l.SetItems(t, items)
	}
	return Of(l), ok
}
