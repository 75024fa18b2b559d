package interp

import (
	"maps"
	"slices"

	"drawbook/core/fault"
)

// class is what a Type has if a cell defined it.
type class struct {
	session *Session
	layout  map[string]int // where instances keep each field; it only grows
}

func (t *Thread) newClass(name string, base Value, members map[string]Value) *Type {
	parent := ObjectType
	if !base.IsNone() {
		var ok bool
		if parent, ok = base.object.(*Type); !ok {
			panic(WrongType("the base of a class", "a class", base))
		}
	}
	if parent.class == nil && parent != ObjectType && !parent.Extends(baseException) {
		panic(fault.New(fault.Unsupported, "in Drawbook, a class cannot extend `%s`", parent.Name).
			WithHint("Keep %s in an attribute instead.", parent.noun()))
	}
	for _, member := range slices.Sorted(maps.Keys(members)) {
		checkSpecial(member)
	}
	if _, hashes := members["__hash__"]; !hashes && members["__eq__"].Given() {
		members["__hash__"] = None
	}
	typ := &Type{Name: name, Base: parent, Module: "__main__", members: members, class: &class{t.Session, map[string]int{}}}
	t.Own(&typ.guard)
	return typ
}

// checkSpecial refuses a special method that would be ignored.
func checkSpecial(name string) {
	if !isSpecial(name) || slices.Contains(specialMethods, name) || isOperatorMethod(name) {
		return
	}
	if nearest := fault.Nearest(name, specialMethods); nearest == "__init__" {
		panic(fault.New(fault.Unsupported, "Drawbook's classes have no `%s`", name).WithHint("Did you mean `__init__`?"))
	}
	panic(fault.New(fault.Unsupported, "Drawbook's classes have no `%s`", name))
}

// SetAttribute implements AttributeSetter.
func (typ *Type) SetAttribute(t *Thread, name string, value Value) {
	if typ.class == nil {
		panic(fault.New(fault.Type, "the built-in type `%s` cannot be changed", typ.Name))
	}
	checkSpecial(name)
	old, exists := typ.members[name]
	t.Touch(&typ.guard, typ)
	switch {
	case !value.IsAbsent():
		typ.members[name] = value
	case exists:
		delete(typ.members, name)
	default:
		panic(noAttribute(Of(typ), name))
	}
	if !exists || old.object != nil || value.object != nil { // a counter on the class keeps the caches
		t.Session.classVersion++
	}
}

// Snapshot implements journal.Mutable.
func (typ *Type) Snapshot() func() {
	saved := maps.Clone(typ.members)
	return func() {
		typ.members = saved
		typ.class.session.classVersion++
	}
}

func (t *Thread) instantiate(typ *Type, args []Value, names []string) Value {
	instance := t.newInstance(typ)
	if typ.Extends(baseException) {
		instance.args = slices.Clone(args[:len(args)-len(names)])
	}
	initialise, ok := typ.Member("__init__")
	if !ok {
		if len(args) > 0 {
			panic(fault.New(fault.Type, "`%s` takes no arguments", typ.Name).
				WithHint("Give the class a method `__init__`, with two underscores on each side."))
		}
		return Of(instance)
	}
	if !t.callOn(initialise, Of(instance), args, names).IsNone() {
		panic(fault.New(fault.Type, "`__init__` must not return a value"))
	}
	return Of(instance)
}

// Decoration says how a Decorated member of a class is bound.
type Decoration uint8

// The decorations.
const (
	Property Decoration = iota
	StaticMethod
	ClassMethod
)

// Decorated is the result of @property, @staticmethod or @classmethod.
type Decorated struct {
	Kind     Decoration
	Function Value
	Setter   Value // of a property; None if it has none
	// OnClass, if set, is what the class itself gives for a property, or Absent for nothing.
	OnClass *Value
}

// DecoratedType is the type of every Decorated.
var DecoratedType = NewType("property")

// Type implements Object.
func (d *Decorated) Type() *Type { return DecoratedType }

// Super is super(): the members of Class's base, bound to Receiver.
type Super struct {
	Class    *Type
	Receiver Value
}

var superType = NewType("super")

var emptyInit = Of(&Builtin{Signature: "__init__()", Run: func(*Thread, []Value) Value { return None }})

// Type implements Object.
func (s *Super) Type() *Type { return superType }

// Attribute implements Attributed.
func (s *Super) Attribute(t *Thread, name string) (Value, bool) {
	member, ok := s.Class.Base.Member(name)
	if !ok {
		return emptyInit, name == "__init__"
	}
	typ, onClass := s.Receiver.object.(*Type)
	if !onClass {
		typ = TypeOf(s.Receiver)
	}
	return t.bindMember(member, s.Receiver, typ), true
}

// AttributeNames implements Attributed.
func (s *Super) AttributeNames() []string { return s.Class.Base.AttributeNames() }

func (t *Thread) classFrom(body *frame) *Type {
	members := map[string]Value{"__doc__": docstring(body.code.source)}
	for _, local := range body.code.source.Locals {
		if value := body.registers[local.Index]; local.Attribute && !value.IsAbsent() {
			members[local.Name] = value
		}
	}
	return t.newClass(body.code.source.Name, body.registers[0], members)
}
