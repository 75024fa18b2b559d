package interp

import (
	"iter"
	"math"
	"math/big"
	"reflect"
	"unsafe"

	"drawbook/core/base/fault"
	"drawbook/core/base/journal"
	"drawbook/core/base/memory"
)

// hashTable keeps keys in the order of insertion, for dicts and sets.
type hashTable struct {
	entries []entry // a deleted one has an Absent key
	slots   []int32 // open addressing: 0 is free, and n means entries[n-1]
	filled  int     // slots in use, by live or deleted entries
	size    int
	oldest  int      // entries before it are deleted, so that a dict used as a queue is not scanned again and again
	ranking *ranking // of a set; see Set.first
	guard   journal.Guard
}

type entry struct {
	hash       uint64
	key, value Value
}

// Hash is equal for equal values, as 1, 1.0 and True are. Nothing that a cell
// sees depends on it.
func (t *Thread) Hash(v Value) uint64 {
	if v.has(IntKind) {
		return v.bits
	}
	return t.hashOther(v)
}

func (t *Thread) hashOther(v Value) uint64 {
	switch object := v.Object().(type) {
	case nil:
		if v.Kind() == FloatKind {
			return hashFloat(v.Float())
		}
		return v.bits
	case *Big:
		n := (*big.Int)(object)
		x, accuracy := n.Float64()
		if accuracy == big.Exact {
			return hashFloat(x)
		}
		return hashFloat(x) + uint64(n.Bits()[0])
	case *Str: // the commonest, spared the search for its methods
		return object.Hash(t)
	case *Tuple:
		return object.Hash(t)
	case Hasher:
		return object.Hash(t)
	case Operand:
		panic(unhashable(v))
	}
	return identity(v.Object())
}

func identity(object Object) uint64 { return uint64(reflect.ValueOf(object).Pointer()) }

func unhashable(v Value) *fault.Error {
	return fault.New(fault.Type, "%s can change, so it cannot be a key of a dict or a member of a set", Describe(v)).
		WithHint("Use `tuple(...)` of it.")
}

func hashFloat(x float64) uint64 {
	if x == math.Trunc(x) && x >= -0x1p63 && x < 0x1p63 {
		return uint64(int64(x))
	}
	return math.Float64bits(x)
}

// scramble spreads a hash over all bits (Fibonacci hashing, folded).
func scramble(hash uint64) uint64 {
	hash = (hash ^ hash>>32) * 0x9e3779b97f4a7c15
	return hash ^ hash>>32
}

// quickHash is the hash of the commonest keys, or else unhashed.
func quickHash(key Value) uint64 {
	if text, ok := key.Object().(*Str); ok {
		return text.hash
	} else if key.has(IntKind) {
		return key.bits
	}
	return unhashed
}

// unhashed stands for a hash that is not yet known. A key whose hash it is only has that worked out again.
const unhashed = 0

// find returns the index of key's entry, or -1, and the key's hash. It works that out if it is given unhashed.
func (h *hashTable) find(t *Thread, key Value, hash uint64) (int, uint64) {
	if hash == unhashed {
		if hash = quickHash(key); hash == unhashed && key != Int(0) {
			hash = t.hashOther(key)
		}
	}
	for probe := scramble(hash); len(h.slots) > 0; probe++ {
		i := int(h.slots[probe&uint64(len(h.slots)-1)]) - 1
		if i < 0 {
			break
		}
		if i >= len(h.entries) {
			continue
		}
		e := &h.entries[i]
		if e.hash == hash && (e.key == key || !e.key.IsAbsent() && t.Equal(e.key, key)) {
			return i, hash
		}
	}
	return -1, hash
}

// has is Contains for an entry of another table.
func (h *hashTable) has(t *Thread, e *entry) bool {
	i, _ := h.find(t, e.key, e.hash)
	return i >= 0
}

func (h *hashTable) put(t *Thread, key, value Value) { *h.Place(t, key, value) = value }

// Place returns where a key's value is, ready to be changed before any other code runs. A missing key is added, with the value given.
func (h *hashTable) Place(t *Thread, key, value Value) *Value {
	i, hash := h.find(t, key, unhashed)
	t.Touch(&h.guard, h)
	if i >= 0 {
		return &h.entries[i].value
	}
	return h.add(hash, key, value)
}

// add takes a key that is not there, into a table that is ready to be changed.
func (h *hashTable) add(hash uint64, key, value Value) *Value {
	if 2*h.filled >= len(h.slots) || h.size == cap(h.entries) && h.size < 256 {
		h.rebuild(0)
	}
	if len(h.entries) == cap(h.entries) {
		h.entries = memory.Grow(h.entries, 1)
	}
	i := len(h.entries)
	h.entries = h.entries[:i+1]
	e := &h.entries[i]
	e.hash, e.key, e.value = hash, key, value // a whole entry would be built on the stack first
	h.place(i)
	h.size++
	return &e.value
}

func (h *hashTable) place(i int) {
	probe, mask := scramble(h.entries[i].hash), uint64(len(h.slots)-1)
	for h.slots[probe&mask] != 0 {
		probe++
	}
	h.slots[probe&mask] = int32(i + 1)
	h.filled++
}

// firstRoom is that of a table's first entries, and their slots.
type firstRoom = withRoom[[4]entry, [8]int32]

// shortRoom gives no entries yet and so many slots in one allocation, or else nil.
func shortRoom(slots int) ([]entry, []int32) {
	switch slots {
	case 8:
		short := &firstRoom{}
		return short.head[:0], short.room[:]
	case 16:
		short := &withRoom[[8]entry, [16]int32]{}
		return short.head[:0], short.room[:]
	}
	return nil, nil
}

// rebuild makes room for more keys, or for as many as are wanted.
func (h *hashTable) rebuild(wanted int) {
	room := 8
	for room < 2*wanted || room < 3*h.size {
		room *= 2
	}
	if h.size >= 8 && h.size < 256 { // a table that has come this far is likely to go on
		room *= 2
	}
	former := h.entries
	switch {
	case room == 8 && former == nil, room == 16:
		h.entries, h.slots = shortRoom(room)
	case h.size < 256 && cap(former) < room/2:
		h.entries, h.slots = memory.Make[entry](min(room/2, max(3*h.size, wanted)))[:0], memory.Make[int32](room)
	default:
		h.entries, h.slots = former[:0], memory.Make[int32](room)
	}
	h.filled, h.oldest, h.ranking = 0, 0, nil
	for i := range former {
		if e := &former[i]; !e.key.IsAbsent() {
			h.entries = h.entries[:len(h.entries)+1]
			h.entries[len(h.entries)-1] = *e
			h.place(len(h.entries) - 1)
		}
	}
	if len(former) > h.size && unsafe.SliceData(former) == unsafe.SliceData(h.entries) {
		clear(former[h.size:])
	}
}

// Remove takes a key out, and returns its value.
func (h *hashTable) Remove(t *Thread, key Value) (Value, bool) {
	i, _ := h.find(t, key, unhashed)
	if i < 0 {
		return None, false
	}
	t.Touch(&h.guard, h)
	value := h.entries[i].value
	h.entries[i] = entry{key: Absent}
	h.size--
	for last := len(h.entries) - 1; last >= 0 && h.entries[last].key.IsAbsent(); last-- {
		h.entries = h.entries[:last]
	}
	h.oldest = min(h.oldest, len(h.entries))
	if h.ranking != nil {
		h.ranking.known = min(h.ranking.known, len(h.entries))
	}
	for h.oldest < len(h.entries) && h.entries[h.oldest].key.IsAbsent() {
		h.oldest++
	}
	return value, true
}

// Last returns the newest key.
func (h *hashTable) Last() (Value, bool) {
	if h.size == 0 {
		return None, false
	}
	return h.entries[len(h.entries)-1].key, true
}

// Clear removes every key.
func (h *hashTable) Clear(t *Thread) {
	t.Touch(&h.guard, h)
	h.become(hashTable{})
}

// Len implements Sized.
func (h *hashTable) Len(*Thread) int { return h.size }

// Contains implements Container.
func (h *hashTable) Contains(t *Thread, key Value) bool {
	i, _ := h.find(t, key, unhashed)
	return i >= 0
}

// All goes through the keys and values in the order of insertion.
func (h *hashTable) All() iter.Seq2[Value, Value] {
	return func(yield func(Value, Value) bool) {
		for i := h.oldest; i < len(h.entries); i++ { // the loop's body may remove entries
			if e := h.entries[i]; !e.key.IsAbsent() && !yield(e.key, e.value) {
				return
			}
		}
	}
}

// Snapshot implements journal.Mutable.
func (h *hashTable) Snapshot() func() {
	saved := h.clone()
	return func() { h.become(saved) }
}

func (h *hashTable) clone() hashTable {
	twin := hashTable{filled: h.filled, size: h.size, oldest: h.oldest}
	if twin.entries, twin.slots = shortRoom(len(h.slots)); twin.slots == nil { // with room for one more, which often follows
		twin.entries, twin.slots = memory.Make[entry](len(h.entries)+1), memory.Make[int32](len(h.slots))
	}
	twin.entries = twin.entries[:len(h.entries)]
	copy(twin.entries, h.entries)
	copy(twin.slots, h.slots)
	return twin
}

func (h *hashTable) become(other hashTable) {
	other.guard = h.guard
	*h = other
}

// merge puts in the entries of another table. An empty one needs no hashing to do so.
func (h *hashTable) merge(t *Thread, other *hashTable) {
	if other.size == 0 {
		return
	}
	t.Touch(&h.guard, h)
	if h.size == 0 && 2*other.size > len(other.entries) {
		h.become(other.clone())
		return
	}
	if 2*other.size > len(h.slots) { // once, and not at each doubling
		h.rebuild(h.size + other.size)
	}
	for i := other.oldest; i < len(other.entries); i++ {
		if e := other.entries[i]; !e.key.IsAbsent() {
			if at, _ := h.find(t, e.key, e.hash); at < 0 {
				h.add(e.hash, e.key, e.value)
			} else {
				h.entries[at].value = e.value
			}
		}
	}
}

func (h *hashTable) checkSize(size int, noun string) {
	if h.size != size {
		panic(fault.New(fault.Runtime, "this %s changed size while a loop was going through it", noun).
			WithHint("Loop over a copy, made with `list(...)`."))
	}
}
