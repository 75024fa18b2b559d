package interp

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"drawbook/core/base/fault"
	"drawbook/core/base/journal"
)

// Type is a built-in type, or a class that a cell defined.
type Type struct {
	Name string
	Base *Type // of a class, the first
	// Noun is how messages speak of a value of the type; it defaults to "a Name".
	Noun string
	// Module is what repr puts before the name, as in "numpy".
	Module string
	// New is what calling a built-in type runs.
	New *Builtin
	// Lacks maps attributes that users may expect to what they can write instead, or to "".
	Lacks map[string]string

	members   map[string]Value
	class     *class // nil for a built-in type
	inLibrary bool   // a class of one of the library's modules
	guard     journal.Guard
}

// The types of Python's own values. A library gives them their methods.
var (
	ObjectType   = &Type{Name: "object"}
	TypeType     = NewType("type")
	NoneType     = &Type{Name: "NoneType", Base: ObjectType, Noun: "None"}
	IntType      = NewType("int")
	BoolType     = &Type{Name: "bool", Base: IntType}
	FloatType    = NewType("float")
	StrType      = &Type{Name: "str", Base: ObjectType, Noun: "a string"}
	ListType     = NewType("list")
	TupleType    = NewType("tuple")
	DictType     = NewType("dict")
	SetType      = NewType("set")
	FrozenType   = NewType("frozenset")
	RangeType    = NewType("range")
	SliceType    = NewType("slice")
	FunctionType = NewType("function")
	IteratorType = NewType("iterator")
)

// The types of NumPy's scalars.
var (
	NumPyBoolType = &Type{Name: "bool", Module: "numpy", Base: ObjectType}
	Int64Type     = &Type{Name: "int64", Module: "numpy", Base: ObjectType, Noun: "an int"}
	Float64Type   = &Type{Name: "float64", Module: "numpy", Base: FloatType, Noun: "a float"}
	Float32Type   = &Type{Name: "float32", Module: "numpy", Base: ObjectType}
	Float16Type   = &Type{Name: "float16", Module: "numpy", Base: ObjectType}
)

// NewType makes a built-in type. Give it its members before any cell runs.
func NewType(name string) *Type { return &Type{Name: name, Base: ObjectType} }

// TypeOf is type(v).
func TypeOf(v Value) *Type {
	switch v.tag() {
	case ObjectKind:
		return v.Object().Type()
	case BoolKind:
		return BoolType
	case IntKind:
		return IntType
	case FloatKind:
		return FloatType
	case BoolKind | numpyBit:
		return NumPyBoolType
	case IntKind | numpyBit:
		return Int64Type
	case FloatKind | numpyBit:
		return Float64Type
	case FloatKind | Kind(NumPy32):
		return Float32Type
	case FloatKind | Kind(NumPy16):
		return Float16Type
	}
	return NoneType
}

// Describe names the type of v for a message: "a list", "an int", "None".
func Describe(v Value) string { return TypeOf(v).noun() }

// Describe names the type's values for a message.
func (typ *Type) Describe() string { return typ.noun() }

func (typ *Type) noun() string {
	switch {
	case typ.Noun != "":
		return typ.Noun
	case strings.ContainsAny(typ.Name[:1], "aeioAEIO"):
		return "an " + typ.Name
	}
	return "a " + typ.Name
}

// Methods adds methods. Each gets its receiver as args[0], which its Signature leaves out.
func (typ *Type) Methods(methods ...*Builtin) *Type { return typ.add(method, methods) }

// Properties adds computed attributes. Each Signature is a bare name, and args[0] is the receiver.
func (typ *Type) Properties(properties ...*Builtin) *Type { return typ.add(property, properties) }

// Functions adds functions that take no receiver, such as dict.fromkeys.
func (typ *Type) Functions(functions ...*Builtin) *Type { return typ.add(plainFunction, functions) }

// Constant adds a member that is no built-in function, to a built-in type that has others.
func (typ *Type) Constant(name string, value Value) { typ.members[name] = value }

func (typ *Type) add(role role, builtins []*Builtin) *Type {
	if typ.members == nil {
		typ.members = map[string]Value{}
	}
	for _, b := range builtins {
		member := b.As(b.Signature) // so that several types can share one declaration
		member.role = role
		typ.members[b.Name()] = Of(member)
	}
	return typ
}

// Builtins lists the type's own built-in members by name.
func (typ *Type) Builtins() []*Builtin {
	var builtins []*Builtin
	for _, name := range slices.Sorted(maps.Keys(typ.members)) {
		if b, ok := As[*Builtin](typ.members[name]); ok {
			builtins = append(builtins, b)
		}
	}
	return builtins
}

// Member finds a member in the type or its bases, without binding it.
func (typ *Type) Member(name string) (Value, bool) {
	if typ != nil && typ.class != nil {
		member, found, _ := typ.lookUp(name)
		return member, found
	}
	for ; typ != nil; typ = typ.Base {
		if member, ok := typ.members[name]; ok {
			return member, true
		}
	}
	return None, false
}

// Extends is issubclass(typ, other).
func (typ *Type) Extends(other *Type) bool {
	if typ != nil && typ.class != nil {
		return slices.Contains(typ.class.order, other)
	}
	for ; typ != nil; typ = typ.Base {
		if typ == other {
			return true
		}
	}
	return false
}

// Type implements Object.
func (typ *Type) Type() *Type { return TypeType }

// Repr implements Representer.
func (typ *Type) Repr(t *Thread) string {
	if text, ok := t.ClassSpecial(Of(typ), "__class_repr__"); ok {
		return t.Str(text)
	}
	return "<class '" + typ.qualifiedName() + "'>"
}

func (typ *Type) qualifiedName() string {
	if typ.Module == "" {
		return typ.Name
	}
	if public, _, _ := strings.Cut(typ.Module, "._"); typ.inLibrary { // our private modules are not the real library's
		return public + "." + typ.Name
	}
	return typ.Module + "." + typ.Name
}

// Call implements Callable.
func (typ *Type) Call(t *Thread, args []Value, names []string) Value {
	switch {
	case typ.New != nil:
		return typ.New.Call(t, args, names)
	case typ.class != nil || typ == ObjectType || typ.Extends(baseException):
		return t.instantiate(typ, args, names)
	}
	panic(fault.New(fault.Unsupported, "Drawbook cannot make %s by calling its type", typ.noun()))
}

// Attribute implements Attributed.
func (typ *Type) Attribute(t *Thread, name string) (Value, bool) {
	switch name {
	case "__name__":
		return String(typ.Name), true
	case "__module__":
		return String(cmp.Or(typ.Module, "builtins")), true
	case "__mro__":
		return tupleOfTypes(typ.Ancestry()), true
	case "__bases__":
		if typ.class != nil {
			return tupleOfTypes(typ.class.bases), true
		}
	}
	member, ok := typ.Member(name)
	if !ok {
		return typ.inheritedSpecial(name)
	}
	switch m := member.Object().(type) {
	case *Builtin:
		if m.role != plainFunction {
			return Of(&inheritedMethod{typ, m}), true
		}
	case *Decorated:
		if m.Kind != Property {
			return t.bindMember(member, Of(typ), typ), true
		}
	}
	return member, true
}

// inheritedSpecial is a special method that the type has without a member, as in `dict.__setitem__`.
func (typ *Type) inheritedSpecial(name string) (Value, bool) {
	if !isSpecial(name) {
		return None, false
	}
	if sample, ok := sampleOf(typ); ok {
		if special, ok := findBuiltinSpecial(sample, name); ok {
			return Of(&inheritedMethod{typ, special}), true
		}
	}
	member, ok := objectMethods.members[name]
	return member, ok
}

func tupleOfTypes(types []*Type) Value {
	items := make([]Value, len(types))
	for i, typ := range types {
		items[i] = Of(typ)
	}
	return NewTuple(items...)
}

// AttributeNames implements Attributed.
func (typ *Type) AttributeNames() (names []string) {
	for _, ancestor := range typ.Ancestry() {
		names = slices.AppendSeq(names, maps.Keys(ancestor.members))
	}
	return names
}
