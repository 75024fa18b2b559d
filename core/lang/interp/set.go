package interp

import (
	"cmp"
	"slices"

	"drawbook/core/base/memory"
	"drawbook/core/lang/syntax"
)

// Set is a set or a frozenset.
type Set struct {
	hashTable
	Frozen bool
}

// NewSet makes a set of the items of each iterable.
func (t *Thread) NewSet(from ...Value) *Set {
	s := &Set{}
	t.Own(&s.guard)
	for _, iterable := range from {
		if other, ok := iterable.Object().(*Set); ok {
			s.merge(t, &other.hashTable)
			continue
		}
		if count, ok := SequenceLen(iterable); ok && s.size == 0 && count > 4 {
			s.rebuild(min(count, 32))
		}
		for item := range t.Each(iterable) {
			s.Place(t, item, None)
		}
	}
	return s
}

// Add puts one item in.
func (s *Set) Add(t *Thread, item Value) { s.Place(t, item, None) }

// members lists the set in the order of insertion, but ints in rising order, as
// people know small ones from Python.
func (s *Set) members() []Value {
	members, ints, rising := memory.Make[Value](s.size)[:0], true, true
	for i := s.oldest; i < len(s.entries); i++ {
		if member := s.entries[i].key; !member.IsAbsent() {
			ints = ints && isWhole(member)
			rising = rising && (len(members) == 0 || members[len(members)-1].Int() < member.Int())
			members = append(members, member)
		}
	}
	if ints && !rising && len(members) > worthRanking {
		slices.SortFunc(members, func(a, b Value) int { return cmp.Compare(a.Int(), b.Int()) })
	} else if ints && !rising { // by inserting, since each comparison of the library's sort is a call
		for i, member := range members {
			for ; i > 0 && member.Int() < members[i-1].Int(); i-- {
				members[i] = members[i-1]
			}
			members[i] = member
		}
	}
	return members
}

// Type implements Object.
func (s *Set) Type() *Type {
	if s.Frozen {
		return FrozenType
	}
	return SetType
}

// Repr implements Representer.
func (s *Set) Repr(t *Thread) string {
	switch {
	case s.size == 0:
		return s.Type().Name + "()"
	case s.Frozen:
		return t.ReprItems(s, "frozenset({", s.members(), "})")
	}
	return t.ReprItems(s, "{", s.members(), "}")
}

// Hash implements Hasher.
func (s *Set) Hash(*Thread) uint64 {
	if !s.Frozen {
		panic(unhashable(Of(s)).WithHint("Use `frozenset(...)` of it."))
	}
	var hash uint64
	for _, e := range s.entries {
		hash += scramble(e.hash)
	}
	return hash
}

// Iterate implements Iterable.
func (s *Set) Iterate(t *Thread) Iterator {
	c := t.newCursor(emptyTuple)
	c.set, c.size = s, s.size
	return c
}

// listed gives the members as far as index, at least. `next(iter(s))` then need not list those of a large set.
func (s *Set) listed(index int) *Tuple {
	if index == 0 && s.size > worthRanking {
		return &Tuple{Items: []Value{s.first()}}
	}
	return &Tuple{Items: s.members()}
}

func (s *Set) within(t *Thread, other *Set) bool {
	for i := s.oldest; i < len(s.entries); i++ {
		if e := &s.entries[i]; !e.key.IsAbsent() && !other.has(t, e) {
			return false
		}
	}
	return true
}

// Binary implements Operand.
func (s *Set) Binary(t *Thread, op syntax.Op, other Value, _ bool) (Value, bool) {
	right, ok := other.Object().(*Set)
	if !ok {
		return None, false
	}
	if op.IsComparison() {
		bySize := relate(s.size, right.size)
		if holds(op, bySize) == holds(op, unordered) {
			return Bool(holds(op, bySize)), true
		}
		if bySize == above && !right.within(t, s) || bySize != above && !s.within(t, right) {
			bySize = unordered
		}
		return Bool(holds(op, bySize)), true
	}
	var result *Set
	switch op {
	case syntax.BitAnd:
		result = s.shared(t, right)
	case syntax.Sub:
		result = s.sifted(t, right, false)
	default:
		result = t.NewSet(Of(s))
		_, ok = result.Update(t, op, other)
	}
	result.Frozen = s.Frozen
	return Of(result), ok
}

// sifted returns the members that other has too, or those that it lacks.
func (s *Set) sifted(t *Thread, other *Set, wanted bool) *Set {
	result := &Set{}
	t.Own(&result.guard)
	for i := s.oldest; i < len(s.entries); i++ {
		if e := &s.entries[i]; !e.key.IsAbsent() && other.has(t, e) == wanted {
			result.add(e.hash, e.key, None)
		}
	}
	return result
}

// shared returns the members that other has too, in their own order. It goes through the other set if that is much smaller.
func (s *Set) shared(t *Thread, other *Set) *Set {
	if s.size <= 4*other.size+16 {
		return s.sifted(t, other, true)
	}
	type match struct {
		place  int
		member Value
	}
	var found []match
	for member := range other.All() {
		if i, _ := s.find(t, member, unhashed); i >= 0 {
			found = memory.Append(found, match{i, s.entries[i].key})
		}
	}
	slices.SortFunc(found, func(a, b match) int { return a.place - b.place })
	result := t.NewSet()
	for _, m := range found {
		result.Add(t, m.member)
	}
	return result
}

// Update implements Updater.
func (s *Set) Update(t *Thread, op syntax.Op, other Value) (Value, bool) {
	right, ok := other.Object().(*Set)
	if !ok || s.Frozen {
		return None, false
	}
	switch op {
	case syntax.BitAnd:
		kept := s.shared(t, right)
		t.Touch(&s.guard, &s.hashTable)
		s.become(kept.hashTable)
	case syntax.BitOr:
		s.merge(t, &right.hashTable)
	case syntax.BitXor, syntax.Sub:
		if op == syntax.Sub && s.size < right.size {
			right = s.shared(t, right)
		}
		for member := range right.All() {
			if _, removed := s.Remove(t, member); !removed && op == syntax.BitXor {
				s.Add(t, member)
			}
		}
	default:
		return None, false
	}
	return Of(s), true
}
