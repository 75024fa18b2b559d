package interp

import (
	"slices"

	"drawbook/core/base/journal"
	"drawbook/core/base/memory"
)

// List is a list. It holds either items or, if they are numbers of one type, those
// packed; no cell can tell which. Call Change before changing what Items or Pack returns.
type List struct {
	items  []Value
	packed Packed
	guard  journal.Guard
}

// NewList makes a list that owns items.
func (t *Thread) NewList(items ...Value) Value {
	list := &List{items: items}
	t.Own(&list.guard)
	return Of(list)
}

// withRoom is an object and its first items, which then take one allocation.
type withRoom[Head, Room any] struct {
	head Head
	room Room
}

// roomFor is the room that a short object gets for so many items, or 0 if they are too many. Translations
// must take the very same, since only Go can fetch more memory for a size.
func roomFor(count int) int {
	switch {
	case count <= 4:
		return 4
	case count <= 8:
		return 8
	}
	return 0
}

// longestMade is the most items that a list has room for in itself.
const longestMade = 16

// ListFor makes an empty list with room for count items.
func (t *Thread) ListFor(count int) (list *List) {
	switch {
	case count <= 4:
		short := &withRoom[List, [4]Value]{}
		list, short.head.items = &short.head, short.room[:0]
	case count <= 8:
		short := &withRoom[List, [8]Value]{}
		list, short.head.items = &short.head, short.room[:0]
	case count <= longestMade:
		short := &withRoom[List, [longestMade]Value]{}
		list, short.head.items = &short.head, short.room[:0]
	default:
		list = &List{items: memory.Make[Value](count)[:0]}
	}
	t.Own(&list.guard)
	return list
}

// add appends to a new list that has the room.
func (l *List) add(items []Value) {
	start := len(l.items)
	l.items = l.items[:start+len(items)]
	added := l.items[start:]
	for i := range added {
		added[i] = items[i]
	}
}

// addFrom is add for count items of another list, which are step apart.
func (l *List) addFrom(other *List, first, step, count int) {
	start := len(l.items)
	l.items = l.items[:start+count]
	for i := range count {
		other.load(&l.items[start+i], uint64(first+i*step))
	}
}

// BorrowedList makes a copy of a list that the compiler holds. Changing it is an error, since the original would not change.
func BorrowedList(items ...Value) Value { return Of(&List{items: items, guard: journal.Borrowed}) }

// NewStringList makes a list of strings.
func (t *Thread) NewStringList(texts []string) Value {
	list := t.ListFor(len(texts))
	for _, text := range texts {
		list.items = append(list.items, String(text))
	}
	return Of(list)
}

// Change prepares the list to be changed.
func (l *List) Change(t *Thread) { t.effects.Touch(&l.guard, l) }

// Snapshot implements journal.Mutable.
func (l *List) Snapshot() func() {
	items, packed := memory.Clone(l.items), Packed{l.packed.kind, memory.Clone(l.packed.Words)}
	return func() { l.items, l.packed = items, packed }
}

// SetItems replaces all the items.
func (l *List) SetItems(t *Thread, items []Value) {
	l.Change(t)
	if len(items) <= cap(l.items) && cap(l.items) <= longestMade { // see moveTo
		items = replace(l.items, 0, len(l.items), items)
	}
	l.moveTo(items)
	l.packed = Packed{}
}

// Append adds one item.
func (l *List) Append(t *Thread, item Value) {
	l.Change(t)
	if len(l.items) == cap(l.items) && len(l.items) >= worthPacking {
		if packed, ok := pack(l.items, item, max(len(l.items), leastWords-len(l.items))); ok {
			l.items, l.packed = nil, packed
		}
	}
	switch {
	case len(l.items) < cap(l.items): // growing by reslicing writes no pointer
		l.items = l.items[:len(l.items)+1]
		l.items[len(l.items)-1] = item
	case l.packed.Takes(item):
		l.packed.Words = memory.Append(l.packed.Words, item.bits)
	default:
		items := l.Items()
		if len(items) == cap(items) && len(items) < 16 { // growing is dear, so a short list does it seldom
			items = memory.Grow(items, len(items)+4)
		}
		l.moveTo(memory.Append(items, item))
	}
}

// moveTo replaces the items. A short list's first room is part of it, and must not keep alive what the list may later drop.
func (l *List) moveTo(items []Value) {
	if cap(items) > cap(l.items) && cap(l.items) <= longestMade {
		for i := range l.items {
			l.items[i] = None
		}
	}
	l.items = items
}

// Pop takes out the last item, which must exist.
func (l *List) Pop(t *Thread) (item Value) {
	l.Change(t)
	if last := len(l.items) - 1; last >= 0 {
		item, l.items[last], l.items = l.items[last], None, l.items[:last]
		return item
	}
	last := len(l.packed.Words) - 1
	item, l.packed.Words = scalar(l.packed.kind, l.packed.Words[last]), l.packed.Words[:last]
	return item
}

// Swap exchanges two items. Call Change first.
func (l *List) Swap(i, j int) {
	if words := l.packed.Words; len(words) > 0 {
		words[i], words[j] = words[j], words[i]
	} else {
		l.items[i], l.items[j] = l.items[j], l.items[i]
	}
}

// Extend adds the items of v.
func (l *List) Extend(t *Thread, v Value) {
	if numbers, ok := PackedOf(v); ok && (l.length() == 0 || l.packed.kind == numbers.kind) {
		l.SetPacked(t, Packed{numbers.kind, append(memory.Grow(l.packed.Words, len(numbers.Words)), numbers.Words...)})
		return
	}
	if items, ok := Sequence(v); ok && len(items) <= worthPacking && v != Of(l) {
		for _, item := range items {
			l.Append(t, item)
		}
		return
	} else if ok {
		l.Replace(t, l.length(), l.length(), items...)
		return
	}
	if r, ok := v.Object().(*Range); ok && r.Len(t) >= worthPacking {
		l.Extend(t, t.List(v))
		return
	}
	for items := t.Iterate(v); ; t.Step() {
		item, ok := items.Next(t)
		if !ok {
			return
		}
		l.Append(t, item)
	}
}

// Replace puts items in place of those from start up to stop.
func (l *List) Replace(t *Thread, start, stop int, items ...Value) {
	l.Change(t)
	if len(items) == 0 && l.isPacked() {
		l.packed.Words = replace(l.packed.Words, start, stop, nil)
	} else if numbers, ok := pack(items, l.packed.Like(), 0); ok {
		l.packed.Words = replace(l.packed.Words, start, stop, numbers.Words)
	} else {
		l.moveTo(replace(l.Items(), start, stop, items))
	}
}

func replace[T any](all []T, start, stop int, with []T) []T {
	if start == 0 && len(with) == 0 { // so that a list used as a queue takes constant time
		clear(all[:stop])
		return all[stop:]
	}
	if stop == len(all) && len(with) == 0 {
		clear(all[start:])
		return all[:start]
	}
	return slices.Replace(memory.Grow(all, max(len(with)-(stop-start), 0)), start, stop, with...)
}

func (l *List) length() int { return len(l.items) + len(l.packed.Words) }

// At returns an item, or false if the list is not that long.
func (l *List) At(i int) (item Value, ok bool) {
	ok = l.load(&item, uint64(i))
	return item, ok
}

// load is At in a form that is inlined.
func (l *List) load(to *Value, i uint64) bool {
	switch {
	case i < uint64(len(l.items)):
		*to = l.items[i]
	case i < uint64(len(l.packed.Words)):
		*to = scalar(l.packed.kind, l.packed.Words[i])
	default:
		return false
	}
	return true
}

func itemAt(items []Value, i int) (Value, bool) {
	if uint(i) < uint(len(items)) {
		return items[i], true
	}
	return None, false
}

// Find returns the place of the first item from start on that equals wanted, or -1.
func (l *List) Find(t *Thread, wanted Value, start int) int {
	if l.packed.Takes(wanted) && wanted.bits<<1 != 0 { // only zeros can be equal in other bits
		for i := start; i < len(l.packed.Words); i++ {
			if l.packed.Words[i] == wanted.bits {
				return i
			}
		}
		return -1
	}
	var item Value
	for i := start; l.load(&item, uint64(i)); i++ {
		if item == wanted || !surelyDiffer(item, wanted) && t.Equal(item, wanted) {
			return i
		}
	}
	return -1
}
