package interp

import "drawbook/core/base/memory"

// Packed is numbers of one type, a word each. It takes half the room of
// Values, the collector need not read it, and compiled loops use it in place.
type Packed struct {
	kind  Kind
	Words []uint64 // each number's Bits
}

// worthPacking is the length from which a list that grows is packed.
const worthPacking = 4

// leastWords is the room that a list gets as it is packed, since growing is dear.
const leastWords = 32

// PackedLike holds words that are numbers of the same type as like.
func PackedLike(like Value, words []uint64) Packed { return Packed{like.tag(), words} }

// Like returns a zero of the numbers' type.
func (p *Packed) Like() Value { return zeroOf(p.kind) }

// Takes reports whether v is of the numbers' type.
func (p *Packed) Takes(v Value) bool { return v.tag() == p.kind && v.tag() != NoneKind }

// unpackInto sets values, which must hold no objects, to the numbers from first on.
func (p *Packed) unpackInto(values []Value, first int) []Value {
	for i, bits := range p.Words[first:][:len(values)] {
		values[i].setScalar(p.kind, bits)
	}
	return values
}

// pack returns the items with room for more, if they are numbers of the same type as like.
func pack(items []Value, like Value, room int) (Packed, bool) {
	if like.tag()&(BoolKind|IntKind) == 0 {
		return Packed{}, false
	}
	for i := range items {
		if items[i].tag() != like.tag() {
			return Packed{}, false
		}
	}
	words := memory.Make[uint64](len(items) + room)[:len(items)]
	for i := range words {
		words[i] = items[i].bits
	}
	return Packed{like.tag(), words}, true
}

// PackedOf returns the numbers of a list that is packed. They are its own, as with Items.
func PackedOf(v Value) (*Packed, bool) {
	if list, ok := v.Object().(*List); ok && list.isPacked() {
		return &list.packed, true
	}
	return nil, false
}

// NewPackedList makes a list that owns numbers.
func (t *Thread) NewPackedList(numbers Packed) Value {
	list := &List{packed: numbers}
	t.Own(&list.guard)
	return Of(list)
}

// packedFor makes a list of count numbers, which the caller must set. A short one takes one allocation.
func (t *Thread) packedFor(kind Kind, count int) (list *List) {
	switch {
	case count <= 8:
		short := &withRoom[List, [8]uint64]{}
		list, short.head.packed.Words = &short.head, short.room[:count]
	case count <= 24:
		short := &withRoom[List, [24]uint64]{}
		list, short.head.packed.Words = &short.head, short.room[:count]
	default:
		list = &List{packed: Packed{Words: memory.Make[uint64](count)}}
	}
	list.packed.kind = kind
	t.Own(&list.guard)
	return list
}

func (l *List) isPacked() bool { return l.packed.kind != NoneKind }

// Pack returns the list's own words, with room for more, if its items are numbers of the same type as like.
func (l *List) Pack(like Value, room int) ([]uint64, bool) {
	if l.packed.Takes(like) {
		l.packed.Words = memory.Grow(l.packed.Words, room)
	} else if len(l.packed.Words) > 0 {
		return nil, false
	} else if packed, ok := pack(l.items, like, room); ok {
		l.items, l.packed = nil, packed
	}
	return l.packed.Words, l.packed.Takes(like)
}

// holdsOnly reports whether all items are numbers of the same type as like.
func (l *List) holdsOnly(like Value) bool {
	for i := range l.items {
		if l.items[i].ref != like.ref {
			return false
		}
	}
	return !l.isPacked() || l.packed.Takes(like)
}

// copyWords takes a list of numbers, and returns its length.
func (l *List) copyWords(to []uint64) int {
	for i := range l.items {
		to[i] = l.items[i].bits
	}
	if len(l.items) > 0 {
		return len(l.items)
	}
	return copy(to, l.packed.Words)
}

// SetPacked replaces all the items.
func (l *List) SetPacked(t *Thread, numbers Packed) {
	l.Change(t)
	l.items, l.packed = nil, numbers
}

// Items returns the list's own items, which unpacks it. They are its own only
// until a cell's code runs, since that may pack it again. To read, prefer Thread.Each.
func (l *List) Items() []Value {
	if l.isPacked() {
		words := l.packed.Words
		room := min(cap(words), len(words)+len(words)/4)
		l.items, l.packed = l.packed.unpackInto(memory.Make[Value](room)[:len(words)], 0), Packed{}
	}
	return l.items
}
