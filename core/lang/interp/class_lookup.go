package interp

import "unsafe"

// lookup is what a name means to a class. Go's maps take many calls, so a class keeps the latest.
type lookup struct {
	name   string
	edits  uint64 // the session's classEdits then
	member Value
	found  bool
	field  int // in the layout, or -1
}

func (s *Session) classesChanged() {
	s.classVersion++
	s.classEdited()
}

// classEdited outdates what is remembered of members, and lets go of them, since one may be a large array.
func (s *Session) classEdited() {
	s.classEdits++
	for i, member := range s.heldMembers {
		*member, s.heldMembers[i] = None, nil
	}
	s.heldMembers = s.heldMembers[:0]
}

// hold notes a place that remembers a member. It may outdate the others, so take classEdits afterwards.
func (s *Session) hold(place *Value) {
	const mostHeld = 1 << 12
	if len(s.heldMembers) == mostHeld {
		s.classEdited()
	}
	s.heldMembers = append(s.heldMembers, place)
}

// lookUp gives a class's member, and the place of its instances' field or -1.
func (typ *Type) lookUp(name string) (member Value, found bool, field int) {
	c, text := typ.class, unsafe.StringData(name)
	place := uint64(uintptr(unsafe.Pointer(text))) * 0x9e3779b97f4a7c15 >> 60
	l := &c.recent[place]
	if unsafe.StringData(l.name) != text && l.edits == c.session.classEdits { // two names in one loop may well meet here
		l = &c.recent[place^1]
	}
	if unsafe.StringData(l.name) != text || len(l.name) != len(name) || l.edits != c.session.classEdits {
		var known bool
		if field, known = c.layout[name]; !known {
			field = -1
		}
		if member, found = typ.memberFrom(0, name); member.isObject() && !l.member.isObject() {
			c.session.hold(&l.member)
		}
		*l = lookup{name, c.session.classEdits, member, found, field}
	}
	return l.member, l.found, l.field
}

func isProperty(member Value) bool {
	decorated, ok := member.Object().(*Decorated)
	return ok && decorated.Kind == Property
}
