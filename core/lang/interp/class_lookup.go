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

func (s *Session) classesChanged() { s.classVersion, s.classEdits = s.classVersion+1, s.classEdits+1 }

// lookUp gives a class's member, and the place of its instances' field or -1.
func (typ *Type) lookUp(name string) (member Value, found bool, field int) {
	c, text := typ.class, unsafe.StringData(name)
	l := &c.recent[uint64(uintptr(unsafe.Pointer(text)))*0x9e3779b97f4a7c15>>60]
	if unsafe.StringData(l.name) != text || len(l.name) != len(name) || l.edits != c.session.classEdits {
		var known bool
		if field, known = c.layout[name]; !known {
			field = -1
		}
		l.name, l.edits, l.field = name, c.session.classEdits, field
		l.member, l.found = typ.memberFrom(0, name)
	}
	return l.member, l.found, l.field
}
