package interp

import (
	"slices"
	"strings"

	"drawbook/core/base/fault"
)

// GetAttribute is v.name.
func (t *Thread) GetAttribute(v Value, name string) Value {
	value, ok := t.FindAttribute(v, name)
	if !ok {
		panic(noAttribute(v, name))
	}
	return t.take(value)
}

// FindAttribute is v.name, if v has it. A property or a `__getattr__` may raise an AttributeError instead.
func (t *Thread) FindAttribute(v Value, name string) (value Value, found bool) {
	instance, isInstance := v.Object().(*Instance)
	if !isInstance || !instance.typ.hooks().getAttr.Given() {
		value, found = t.findDeclared(v, name)
		if !found {
			return findUndeclared(v, name)
		}
		return value, true
	}
	t.Catch(fault.Attribute, func() { value, found = t.findDeclared(v, name) })
	if !found {
		value, found = findUndeclared(v, name)
	}
	if !found {
		value = t.Call(instance.typ.hooks().getAttr, v, String(name))
	}
	return value, true
}

func (t *Thread) findDeclared(v Value, name string) (Value, bool) {
	typ := TypeOf(v)
	if instance, ok := v.Object().(*Instance); ok {
		if value := instance.field(name); !value.IsAbsent() {
			return value, true
		}
	}
	if member, ok := typ.Member(name); ok {
		return t.bindMember(member, v, typ), true
	}
	if name == "__class__" {
		return Of(typ), true
	}
	if attributed, ok := v.Object().(Attributed); ok {
		return attributed.Attribute(t, name)
	}
	return None, false
}

// findUndeclared finds the special methods that have no member. It raises if only Python would have found the attribute.
func findUndeclared(v Value, name string) (Value, bool) {
	instead, lacking := "", isSpecial(name) && !slices.Contains(optionalSpecials, name)
	if slices.Contains(optionalSpecials, name) && !is[*Instance](v) {
		if special, ok := findBuiltinSpecial(v, name); ok {
			return Of(&BoundMethod{v, Of(special)}), true
		}
		lacking = name == "__call__" && CanCall(v) || name == "__array__" && TypeOf(v).Module == "numpy"
	}
	for _, typ := range TypeOf(v).Ancestry() {
		if !lacking {
			instead, lacking = typ.Lacks[name]
		}
	}
	if lacking {
		panic(fault.New(fault.Unsupported, "in Drawbook, %s has no `%s`", Describe(v), name).WithHint("%s", instead))
	}
	return None, false
}

// optionalSpecials are those that code asks about with hasattr, and for which Drawbook knows Python's answer.
var optionalSpecials = []string{
	"__len__", "__iter__", "__getitem__", "__setitem__", "__call__", "__array__", "__post_init__", "__wrapped__", "__fspath__",
}

func isSpecial(name string) bool {
	return len(name) > 4 && strings.HasPrefix(name, "__") && strings.HasSuffix(name, "__")
}

// bindMember gives a member of a type its receiver.
func (t *Thread) bindMember(member, receiver Value, typ *Type) Value {
	switch m := member.Object().(type) {
	case *Builtin:
		if m.role == property {
			return m.Call(t, []Value{receiver}, nil)
		}
	case *Decorated:
		switch m.Kind {
		case Property:
			return t.Call(m.Function, receiver)
		case ClassMethod:
			return Of(&BoundMethod{Of(typ), m.Function})
		default:
			return m.Function
		}
	}
	if takesReceiver(member) {
		return Of(&BoundMethod{receiver, member})
	}
	return member
}

// Wrapper is a library's wrapper around a cell's function. As a member of a
// class it takes a receiver, as the function would.
type Wrapper interface{ Wrapped() Value }

func takesReceiver(member Value) bool {
	switch m := member.Object().(type) {
	case *Builtin:
		return m.role == method
	case *Function, *inheritedMethod, Wrapper:
		return true
	}
	return false
}

// arrayAttributes are those that learners try on a list.
var arrayAttributes = []string{"mean", "std", "var", "sum", "min", "max", "shape", "size", "cumsum", "reshape", "astype", "T"}

func noAttribute(v Value, name string) *fault.Error {
	known := TypeOf(v).AttributeNames()
	if attributed, ok := v.Object().(Attributed); ok {
		known = append(known, attributed.AttributeNames()...)
	}
	owner := Describe(v)
	if typ, ok := v.Object().(*Type); ok {
		owner = "`" + typ.Name + "`"
	} else if module, ok := v.Object().(*Namespace); ok {
		owner = "the module `" + module.Name + "`"
	}
	if typ := TypeOf(v); typ.class == nil && typ.Module != "" || typ.class != nil && typ.class.session.isLibraryModule(typ.Module) {
		known = fault.Slips(name, known) // the real library may have it
	}
	err := adviseOn(v, fault.New(fault.Attribute, "%s has no attribute `%s`", owner, name)).Suggest(name, known)
	if isPlainSequence(v) && slices.Contains(arrayAttributes, name) {
		return err.WithHint("Arrays have it: make one with `np.array(...)`.")
	}
	return err
}

// SetAttribute is v.name = value, or del v.name if value is Absent.
func (t *Thread) SetAttribute(v Value, name string, value Value) {
	setter, ok := v.Object().(AttributeSetter)
	if ok {
		setter.SetAttribute(t, name, value)
		return
	}
	kind := fault.Attribute
	if v.isObject() && !IsSequence(v) {
		kind = fault.Unsupported // Python may allow it
	}
	panic(fault.New(kind, "`%s` cannot be set on %s", name, Describe(v)))
}

// CallMethod is v.name(args...).
func (t *Thread) CallMethod(v Value, name string, args ...Value) Value {
	return t.Call(t.GetAttribute(v, name), args...)
}
