package interp

import (
	"slices"

	"drawbook/core/base/fault"
	"drawbook/core/base/journal"
)

// Instance is an object of a cell's own class, or an exception.
type Instance struct {
	typ    *Type
	fields []Value // by the class's layout; Absent or missing if not set
	guard  journal.Guard
	// builtin is set if the class extends a built-in type; see extend.go.
	builtin *Value

	// An exception also has these.
	args  []Value
	cause *fault.Error // the error that Drawbook raised, if a cell did not make this one
}

// newInstance takes one allocation, unless the class has many fields.
func (t *Thread) newInstance(typ *Type) (instance *Instance) {
	fields := 0
	if typ.class != nil {
		fields = len(typ.class.layout)
	}
	switch roomFor(fields) {
	case 4:
		short := &withRoom[Instance, [4]Value]{}
		instance, short.head.fields = &short.head, short.room[:0]
	case 8:
		short := &withRoom[Instance, [8]Value]{}
		instance, short.head.fields = &short.head, short.room[:0]
	default:
		instance = &Instance{fields: make([]Value, 0, fields)}
	}
	instance.typ = typ
	t.Own(&instance.guard)
	return instance
}

// Copy makes another instance of the same class, without calling any of its methods. It tells
// made of the copy, and then fills that with what part gives for each field and whole for the built-in part.
func (o *Instance) Copy(t *Thread, made func(Value), whole, part func(Value) Value) {
	twin := t.newInstance(o.typ)
	twin.args, twin.builtin, twin.fields = o.args, o.builtin, slices.Clone(o.fields)
	made(Of(twin))
	if o.builtin != nil {
		twin.builtin = new(whole(*o.builtin))
	}
	for i, field := range twin.fields {
		if !field.IsAbsent() {
			twin.fields[i] = part(field)
		}
	}
}

// Type implements Object.
func (o *Instance) Type() *Type { return o.typ }

// Snapshot implements journal.Mutable.
func (o *Instance) Snapshot() func() {
	fields, args, builtin := slices.Clone(o.fields), o.args, o.builtin
	return func() {
		clear(o.fields) // they may be in a room that is part of the instance
		o.fields, o.args, o.builtin = fields, args, builtin
	}
}

func (o *Instance) field(name string) Value {
	if o.typ.class != nil {
		if _, _, i := o.typ.lookUp(name); uint(i) < uint(len(o.fields)) {
			return o.fields[i]
		}
	}
	return Absent
}

// Attribute implements Attributed.
func (o *Instance) Attribute(_ *Thread, name string) (Value, bool) {
	value := o.field(name)
	return value, !value.IsAbsent()
}

// AttributeNames implements Attributed.
func (o *Instance) AttributeNames() []string {
	var names []string
	if o.typ.class != nil {
		for name := range o.typ.class.layout {
			if !o.field(name).IsAbsent() {
				names = append(names, name)
			}
		}
	}
	return names
}

// SetAttribute implements AttributeSetter.
func (o *Instance) SetAttribute(t *Thread, name string, value Value) {
	switch hooks := o.typ.hooks(); {
	case value.IsAbsent() && hooks.deleteAttr.Given():
		t.Call(hooks.deleteAttr, Of(o), String(name))
	case !value.IsAbsent() && hooks.setAttr.Given():
		t.Call(hooks.setAttr, Of(o), String(name), value)
	default:
		o.store(t, name, value)
	}
}

// store is `object.__setattr__`, or `object.__delattr__` if value is Absent.
func (o *Instance) store(t *Thread, name string, value Value) {
	member, _ := o.typ.Member(name)
	if p, ok := member.Object().(*Decorated); ok && p.Kind == Property {
		switch {
		case value.IsAbsent() && p.Deleter.Given():
			t.Call(p.Deleter, Of(o))
		case !value.IsAbsent() && p.Setter.Given():
			t.Call(p.Setter, Of(o), value)
		default:
			panic(fault.New(fault.Attribute, "`%s` is a property that can only be read", name))
		}
		return
	}
	if o.typ.class == nil || isSpecial(name) {
		panic(fault.New(fault.Unsupported, "in Drawbook, `%s` cannot be set on %s", name, o.typ.noun()))
	}
	if value.IsAbsent() && o.field(name).IsAbsent() {
		panic(noAttribute(Of(o), name))
	}
	_, _, i := o.typ.lookUp(name)
	if layout := o.typ.class.layout; i < 0 {
		i = len(layout)
		layout[name] = i
		t.Session.classesChanged()
	}
	o.setField(t, i, value)
}

func (o *Instance) setField(t *Thread, i int, value Value) {
	t.Touch(&o.guard, o)
	if first := o.fields; i >= cap(first) {
		o.fields = append(make([]Value, 0, max(2*i, 4)), first...)
		clear(first) // a room that is part of the instance must not keep alive what that may later drop
	}
	for len(o.fields) <= i {
		o.fields = append(o.fields, Absent)
	}
	o.fields[i] = value
}
