package interp

import (
	"slices"

	"drawbook/core/fault"
	"drawbook/core/journal"
	"drawbook/core/memory"
	"drawbook/core/syntax"
)

// List is a list. Call Change before changing Items.
type List struct {
	Items []Value
	guard journal.Guard
}

// NewList makes a list that owns items.
func (t *Thread) NewList(items ...Value) Value {
	list := &List{Items: items}
	t.Own(&list.guard)
	return Of(list)
}

// NewStringList makes a list of strings.
func (t *Thread) NewStringList(texts []string) Value {
	items := memory.Make[Value](len(texts))
	for i, text := range texts {
		items[i] = String(text)
	}
	return t.NewList(items...)
}

// Change prepares the list to be changed.
func (l *List) Change(t *Thread) { t.effects.Touch(&l.guard, l) }

// Snapshot implements journal.Mutable.
func (l *List) Snapshot() func() {
	saved := memory.Clone(l.Items)
	return func() { l.Items = saved }
}

// Append adds one item.
func (l *List) Append(t *Thread, item Value) {
	l.Change(t)
	if len(l.Items) == cap(l.Items) {
		l.Items = memory.Grow(l.Items, 1)
	}
	l.Items = append(l.Items, item)
}

// Extend adds the items of v.
func (l *List) Extend(t *Thread, v Value) {
	if items, ok := Sequence(v); ok {
		l.Replace(t, len(l.Items), len(l.Items), items...)
		return
	}
	for item := range t.Each(v) {
		l.Append(t, item)
	}
}

// Replace puts items in place of those from start up to stop.
func (l *List) Replace(t *Thread, start, stop int, items ...Value) {
	l.Change(t)
	if start == 0 && len(items) == 0 { // so that a list used as a queue takes constant time
		clear(l.Items[:stop])
		l.Items = l.Items[stop:]
		return
	}
	l.Items = slices.Replace(memory.Grow(l.Items, max(len(items)-(stop-start), 0)), start, stop, items...)
}

// Position checks an index into the list.
func (l *List) Position(t *Thread, key Value) int { return t.position(key, len(l.Items), "list") }

// Type implements Object.
func (l *List) Type() *Type { return ListType }

// Repr implements Representer.
func (l *List) Repr(t *Thread) string { return t.ReprItems(l, "[", l.Items, "]") }

// Len implements Sized.
func (l *List) Len(*Thread) int { return len(l.Items) }

// Iterate implements Iterable.
func (l *List) Iterate(t *Thread) Iterator {
	return Foreseeable(t.Indexed(func(_ *Thread, i int) (Value, bool) { return itemAt(l.Items, i) }), Of(l))
}

func itemAt(items []Value, i int) (Value, bool) {
	if i < len(items) {
		return items[i], true
	}
	return None, false
}

// GetItem implements Indexable.
func (l *List) GetItem(t *Thread, key Value) Value {
	if slice, ok := key.object.(*Slice); ok {
		return t.NewList(t.sliceItems(l.Items, slice)...)
	}
	return l.Items[l.Position(t, key)]
}

// SetItem implements ItemSetter.
func (l *List) SetItem(t *Thread, key, item Value) {
	l.Change(t)
	slice, ok := key.object.(*Slice)
	if !ok {
		l.Items[l.Position(t, key)] = item
		return
	}
	items := t.Items(item)
	start, step, count := slice.Span(t, len(l.Items))
	if step == 1 {
		l.Replace(t, start, start+count, items...)
		return
	}
	if len(items) != count {
		panic(fault.New(fault.Value, "this slice has %s, but got %s", fault.Count(count, "place"), fault.Count(len(items), "value")))
	}
	for i, item := range items {
		l.Items[start+i*step] = item
	}
}

// DeleteItem implements ItemDeleter.
func (l *List) DeleteItem(t *Thread, key Value) {
	slice, ok := key.object.(*Slice)
	if !ok {
		i := l.Position(t, key)
		l.Replace(t, i, i+1)
		return
	}
	start, step, count := slice.Span(t, len(l.Items))
	l.Change(t)
	for i := range count {
		l.Items[start+i*step] = Absent
	}
	l.Items = slices.DeleteFunc(l.Items, Value.IsAbsent)
}

// Binary implements Operand.
func (l *List) Binary(t *Thread, op syntax.Op, other Value, _ bool) (Value, bool) {
	right, sameType := other.object.(*List)
	if sameType && op.IsComparison() {
		return t.compareItems(op, l.Items, right.Items), true
	}
	if items, ok := t.combine(op, l.Items, other, sameType); ok {
		return t.NewList(items...), true
	}
	return None, false
}

// Update implements Updater.
func (l *List) Update(t *Thread, op syntax.Op, other Value) (Value, bool) {
	if op == syntax.Add && TypeOf(other).Module != "numpy" { // list += array makes an array
		l.Extend(t, other)
		return Of(l), true
	}
	items, ok := t.combine(op, l.Items, other, false)
	if ok {
		l.Change(t)
		l.Items = items
	}
	return Of(l), ok
}
