package interp

import (
	"slices"
	"strings"

	"drawbook/core/base/fault"
	"drawbook/core/lang/syntax"
)

// There are no metaclasses. This file has what the library's modules need in their place.

// classSpecials are class methods through which the class itself, as an enum does, takes part in the language.
// Only the first is Python's. The result of the last stands in for the class that a `class` statement made.
var classSpecials = []string{
	"__class_getitem__", "__class_iter__", "__class_len__", "__class_contains__", "__class_repr__", "__class_result__",
}

// ClassSpecial calls one of the classSpecials, if v is a class that has it.
func (t *Thread) ClassSpecial(v Value, name string, args ...Value) (Value, bool) {
	typ, _ := v.Object().(*Type)
	member, ok := typ.Member(name)
	if !ok {
		return None, false
	}
	return t.Call(t.bindMember(member, v, typ), args...), true
}

// Declared returns the members that the class's body gave it, in their order.
func (typ *Type) Declared(t *Thread) *Dict {
	members := t.NewDict()
	if typ.class == nil {
		return members
	}
	for _, name := range typ.class.declared {
		if member, ok := typ.members[name]; ok && name != syntax.Annotated {
			members.put(t, String(name), member)
		}
	}
	return members
}

// NewClass is type(name, bases, members).
func (t *Thread) NewClass(name string, bases []Value, members *Dict) Value {
	if name == "" {
		panic(fault.New(fault.Unsupported, "in Drawbook, a class needs a name"))
	}
	typ, declared := &Type{Name: name, Module: "__main__", members: map[string]Value{"__doc__": None}}, []string{}
	if caller := t.cellFrame(); caller != nil {
		typ.Module = caller.code.moduleName()
	}
	for key, member := range members.All() {
		text := t.Text(key, "the name of a member")
		typ.members[text], declared = member, append(declared, text)
	}
	return t.finishClass(typ, bases, declared)
}

// findAbstract notes the abstract methods that are left in a class that extends `abc.ABC`.
func (t *Thread) findAbstract(typ *Type) {
	const listing = "__abstractmethods__"
	if _, isABC := typ.Member(listing); !isABC {
		return
	}
	left := t.NewSet()
	for _, name := range slices.Compact(slices.Sorted(slices.Values(typ.AttributeNames()))) {
		member, _ := typ.Member(name)
		if decorated, ok := member.Object().(*Decorated); ok {
			member = decorated.Function
		}
		if f, ok := member.Object().(*Function); ok && slices.Contains(f.AttributeNames(), "__isabstractmethod__") {
			left.Add(t, String(name))
			typ.class.abstract = append(typ.class.abstract, name)
		}
	}
	left.Frozen = true
	typ.members[listing] = Of(left)
}

func (typ *Type) stillAbstract() *fault.Error {
	names, plural := typ.class.abstract, ""
	if len(names) > 1 {
		plural = "s"
	}
	return fault.New(fault.Type, "`%s` is abstract, so it has no objects", typ.Name).
		WithHint("Extend it with a class that defines `%s`.", strings.Join(names, "`, `")).
		InPython("Can't instantiate abstract class %s without an implementation for abstract method%s '%s'",
			typ.Name, plural, strings.Join(names, "', '"))
}

// passesFor reports whether a library's class lists another in `__passes_for__`, as one that it extends in the real library.
// The library's own code is not told so, since it would go on to read the other class's private fields.
func (t *Thread) passesFor(typ, other *Type) bool {
	names, lists := typ.Member("__passes_for__")
	return lists && (t.frame == nil || !IsLibraryCode(t.frame.code.cell)) && t.Contains(names, String(other.qualifiedName()))
}
