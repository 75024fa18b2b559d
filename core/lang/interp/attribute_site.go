package interp

// attributeSite is one place in the code that names an attribute. It remembers
// what the name meant for the last few types or modules that came by.
type attributeSite struct {
	name string
	meaning
	others *[mostSightings - 1]meaning // nil until a second one comes by
	turn   int                         // of the other that is next replaced
}

// sense is a kind of meaning.
type sense uint8

const (
	unknownSense sense = iota // it is looked up each time
	fieldSense                // of an instance, or of a named tuple
	methodSense
	getterSense   // a property
	constantSense // a member of a module or a class, as it is
)

type meaning struct {
	typ     *Type  // of the object,
	owner   Value  // or the module or the class itself
	version uint64 // the session's classVersion then, or for a class's constant its classEdits
	sense   sense
	field   int  // or -1
	direct  bool // that field is set without `__setattr__`
	member  Value
}

func (m *meaning) isCurrent(s *Session) bool {
	if m.sense == constantSense {
		return m.version == s.classEdits || is[*Module](m.owner)
	}
	return m.version == s.classVersion
}

// subject returns what a meaning goes by: one of the two is empty.
func subject(v Value) (typ *Type, owner Value) {
	switch object := v.Object().(type) {
	case *Instance:
		return object.typ, None
	case *Module:
		return nil, v
	case *Type:
		if object.class != nil {
			return nil, v
		}
	}
	return TypeOf(v), None
}

// remembered returns the meaning that the site has for v, current or not, or nil.
func (s *attributeSite) remembered(v Value) *meaning {
	typ, owner := subject(v)
	if s.typ == typ && s.owner == owner {
		return &s.meaning
	}
	for i := 0; s.others != nil && i < len(s.others); i++ {
		if m := &s.others[i]; m.typ == typ && m.owner == owner {
			return m
		}
	}
	return nil
}

// meaningFor returns the current meaning for v. It lasts until other code runs.
func (s *attributeSite) meaningFor(t *Thread, v Value) *meaning {
	m := s.remembered(v)
	switch {
	case m != nil && m.isCurrent(t.Session):
		return m
	case m != nil:
	case !s.isCurrent(t.Session):
		m = &s.meaning
	default:
		if s.others == nil {
			s.others = new([mostSightings - 1]meaning)
		}
		m, s.turn = &s.others[s.turn], (s.turn+1)%len(s.others)
	}
	learnt := t.meaningOf(v, s.name)
	if learnt.sense == constantSense && learnt.member.isObject() && !is[*Module](learnt.owner) {
		t.Session.hold(&m.member)
		learnt.version = t.Session.classEdits
	}
	*m = learnt
	return m
}

func (t *Thread) meaningOf(v Value, name string) meaning {
	m := meaning{version: t.Session.classVersion, field: -1}
	m.typ, m.owner = subject(v)
	constant := func(member Value) meaning {
		m.sense, m.member, m.version = constantSense, t.take(member), t.Session.classEdits
		return m
	}
	switch owner := m.owner.Object().(type) {
	case *Module:
		if member, inGo := owner.members[name]; inGo { // the others are variables
			return constant(member)
		}
		return m
	case *Type:
		if member, ok := owner.Member(name); ok && !isSpecial(name) && (isPlainMember(member) || is[*Function](member)) {
			return constant(member)
		}
		return m
	}
	member, found := m.typ.Member(name)
	if m.typ.class != nil {
		if _, _, m.field = m.typ.lookUp(name); m.field >= 0 {
			m.sense, m.direct = fieldSense, !m.typ.hooks().setAttr.Given() && !is[*Decorated](member)
			return m
		}
	}
	builtin, _ := member.Object().(*Builtin)
	property, _ := member.Object().(*Decorated)
	switch {
	case takesReceiver(member) && (m.typ.class != nil || !m.typ.Extends(baseException)):
		m.sense, m.member = methodSense, member
	case builtin != nil && builtin.item > 0 && is[*Tuple](v):
		m.sense, m.field = fieldSense, builtin.item-1
	case m.typ.class == nil || !found:
	case property != nil && property.Kind == Property && is[*Function](property.Function) && !m.typ.hooks().getAttr.Given():
		m.sense, m.member = getterSense, property.Function
	case isPlainMember(member):
		return constant(member)
	}
	return m
}

// isPlainMember is true of the commonest members of a class that are not bound to anything.
func isPlainMember(member Value) bool {
	switch member.Object().(type) {
	case nil, *Str, *List, *Tuple, *Dict, *Set, *Instance, *Big:
		return true
	}
	return false
}

// getAttribute runs an opGetAttribute. A property only gets its frame pushed, as in a call.
func (t *Thread) getAttribute(f *frame, in *instruction) {
	site, v, result := &f.code.attributes[in.c], f.registers[in.b], &f.registers[in.a]
	switch m := site.meaningFor(t, v); m.sense {
	case constantSense:
		*result = m.member
		return
	case fieldSense:
		if fields := fieldsOf(v); m.field < len(fields) && !fields[m.field].IsAbsent() {
			*result = fields[m.field]
			return
		}
	case getterSense:
		if getter := m.member.Object().(*Function); t.runsInPlace(getter) {
			t.push(getter.newFrame(t, f.registers[in.b:in.b+1], nil), result)
			return
		}
	}
	*result = t.GetAttribute(v, site.name)
}

func fieldsOf(v Value) []Value {
	if instance, ok := v.Object().(*Instance); ok {
		return instance.fields
	}
	return v.Object().(*Tuple).Items
}

// getMethod runs an opGetMethod. It gives the receiver apart, or Absent, and so allocates nothing.
func (t *Thread) getMethod(f *frame, in *instruction) {
	r, site := f.registers, &f.code.attributes[in.c]
	v, m := r[in.b], &site.meaning
	if m.sense != methodSense || !v.isObject() || m.version != t.Session.classVersion || m.typ != v.Object().Type() {
		m = site.meaningFor(t, v)
	}
	switch m.sense {
	case methodSense:
		r[in.a], r[in.a+1] = m.member, v
	case constantSense:
		r[in.a], r[in.a+1] = m.member, Absent
	default:
		r[in.a], r[in.a+1] = t.GetAttribute(v, site.name), Absent
	}
}

func (s *attributeSite) set(t *Thread, v, value Value) {
	if instance, ok := v.Object().(*Instance); ok && !value.IsAbsent() {
		if m := s.meaningFor(t, v); m.sense == fieldSense && m.direct {
			instance.setField(t, m.field, value)
			return
		}
	}
	t.SetAttribute(v, s.name, value)
}
