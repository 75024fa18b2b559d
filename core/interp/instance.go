package interp

import (
	"slices"

	"drawbook/core/fault"
	"drawbook/core/journal"
)

// Instance is an object of a cell's own class, or an exception.
type Instance struct {
	typ    *Type
	fields []Value // by the class's layout; Absent or missing if not set
	guard  journal.Guard

	// An exception also has these.
	args  []Value
	cause *fault.Error // the error that Drawbook raised, if a cell did not make this one
}

func (t *Thread) newInstance(typ *Type) *Instance {
	instance := &Instance{typ: typ}
	if typ.class != nil {
		instance.fields = make([]Value, 0, len(typ.class.layout))
	}
	t.Own(&instance.guard)
	return instance
}

// Blank makes another instance of the same class, without calling __init__.
func (o *Instance) Blank(t *Thread) Value {
	blank := t.newInstance(o.typ)
	blank.args = o.args
	return Of(blank)
}

// Type implements Object.
func (o *Instance) Type() *Type { return o.typ }

// Snapshot implements journal.Mutable.
func (o *Instance) Snapshot() func() {
	fields, args := slices.Clone(o.fields), o.args
	return func() { o.fields, o.args = fields, args }
}

func (o *Instance) field(name string) Value {
	if o.typ.class != nil {
		if i, ok := o.typ.class.layout[name]; ok && i < len(o.fields) {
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
	member, _ := o.typ.Member(name)
	if p, ok := member.object.(*Decorated); ok && p.Kind == Property {
		if p.Setter.IsNone() || value.IsAbsent() {
			panic(fault.New(fault.Attribute, "`%s` is a property that can only be read", name))
		}
		t.Call(p.Setter, Of(o), value)
		return
	}
	if o.typ.class == nil || isSpecial(name) {
		panic(fault.New(fault.Unsupported, "in Drawbook, `%s` cannot be set on %s", name, o.typ.noun()))
	}
	if value.IsAbsent() && o.field(name).IsAbsent() {
		panic(noAttribute(Of(o), name))
	}
	layout := o.typ.class.layout
	i, known := layout[name]
	if !known {
		i = len(layout)
		layout[name] = i
		t.Session.classVersion++
	}
	t.Touch(&o.guard, o)
	for len(o.fields) <= i {
		o.fields = append(o.fields, Absent)
	}
	o.fields[i] = value
}
