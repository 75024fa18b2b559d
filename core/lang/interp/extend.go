package interp

import (
	"slices"
	"strings"

	"drawbook/core/base/fault"
	"drawbook/core/lang/syntax"
)

// An instance of a class that extends a built-in type holds a value of that type, its built-in part, and inherits
// methods that work on that. So the interpreter's shortcuts for lists and numbers never pass over a class's own methods.

// Unwrap returns the built-in part of an instance that has one, and otherwise v.
func Unwrap(v Value) Value {
	if instance, ok := v.Object().(*Instance); ok && instance.builtin != nil {
		return *instance.builtin
	}
	return v
}

// sampleOf returns a value like those of a built-in type, if classes may extend that.
func sampleOf(builtin *Type) (Value, bool) {
	for _, sample := range []Value{Of(&List{}), Of(&Dict{}), Of(&Set{}), Of(&Set{Frozen: true}), emptyTuple, String(""), Int(0), Float(0)} {
		if root := TypeOf(sample); builtin == root || builtin.Base == root && builtin.New != nil && !sample.IsNumber() {
			return sample, true
		}
	}
	return None, false
}

func isMutable(builtin *Type) bool {
	return builtin.Extends(ListType) || builtin.Extends(DictType) || builtin.Extends(SetType)
}

// newBuiltinPart leaves the arguments of a mutable type to `__init__`, as Python does.
func (t *Thread) newBuiltinPart(builtin *Type, args []Value, names []string) *Value {
	if isMutable(builtin) {
		args, names = nil, nil
	}
	return new(builtin.Call(t, args, names))
}

// inheritedFrom returns the members that a class gets from a built-in type.
func inheritedFrom(builtin *Type) map[string]Value {
	sample, ok := sampleOf(builtin)
	if !ok {
		panic(fault.New(fault.Unsupported, "in Drawbook, a class cannot extend `%s`", builtin.Name).
			WithHint("Keep %s in an attribute instead.", builtin.noun()))
	}
	members := map[string]Value{}
	for _, name := range builtin.AttributeNames() {
		members[name], _ = builtin.Member(name)
		if b, ok := members[name].Object().(*Builtin); ok && b.role == method {
			members[name] = Of(&inheritedMethod{builtin, b})
		} else if ok && b.role == property {
			members[name] = Of(&Decorated{Kind: Property, Function: Of(&inheritedMethod{builtin, b})})
		}
	}
	for _, special := range builtinSpecials {
		if special.suits(sample) {
			members[special.Name()] = Of(&inheritedMethod{builtin, special.Builtin})
		}
	}
	if isMutable(builtin) {
		members["__hash__"] = None
	}
	if builtin.Extends(DictType) {
		members["fromkeys"] = Of(&Decorated{Kind: ClassMethod, Function: Of(&Builtin{
			Effect: Pure, Signature: "fromkeys(cls, keys, value=None, /)", Run: fromKeys,
		})})
	}
	return members
}

// fromKeys is `dict.fromkeys` for a class that extends dict, whose own `__setitem__` it uses.
func fromKeys(t *Thread, args []Value) Value {
	made := t.Call(args[0])
	for key := range t.Each(args[1]) {
		t.SetItem(made, key, args[2])
	}
	return made
}

// inheritedMethod is a method of a built-in type, reached through the type or through a class that extends it.
type inheritedMethod struct {
	owner  *Type
	method *Builtin
}

func (m *inheritedMethod) Type() *Type { return builtinType }

func (m *inheritedMethod) Attribute(t *Thread, name string) (Value, bool) {
	return m.method.Attribute(t, name)
}

func (m *inheritedMethod) AttributeNames() []string { return nil }

func (*inheritedMethod) IsPure() {} // the method's own effect counts when it is called

func (m *inheritedMethod) Call(t *Thread, args []Value, names []string) Value {
	if len(args) == len(names) || m.method.needsInstance || Unwrap(args[0]) == args[0] || !TypeOf(args[0]).Extends(m.owner) {
		return (&unboundMethod{m.owner, m.method}).Call(t, args, names)
	}
	self := args[0].Object().(*Instance)
	result := t.callOn(Of(m.method), *self.builtin, args[1:], names)
	// A list's copy is a plain list, but a Counter's, or a named tuple's, is of the receiver's class.
	if TypeOf(result) == m.owner && m.owner.Base != ObjectType && !isSpecial(m.method.Name()) {
		return Of(self.withBuiltinPart(t, result))
	}
	return result
}

func (o *Instance) withBuiltinPart(t *Thread, part Value) *Instance {
	twin := t.newInstance(o.typ)
	twin.builtin = &part
	return twin
}

// builtinSpecial is a special method of built-in values, which have no members of such names.
type builtinSpecial struct {
	*Builtin
	suits func(Value) bool
}

var builtinSpecials []builtinSpecial

func findBuiltinSpecial(sample Value, name string) (*Builtin, bool) {
	i := slices.IndexFunc(builtinSpecials, func(s builtinSpecial) bool { return s.Name() == name })
	if i < 0 || !builtinSpecials[i].suits(sample) {
		return nil, false
	}
	return builtinSpecials[i].Builtin, true
}

func is[T any](v Value) bool {
	_, ok := v.Object().(T)
	return ok
}

func init() {
	add := func(signature string, suits func(Value) bool, run func(t *Thread, args []Value) Value) *Builtin {
		b := &Builtin{Effect: Changes, Signature: signature, Run: run, role: method}
		builtinSpecials = append(builtinSpecials, builtinSpecial{b, suits})
		return b
	}
	always := func(Value) bool { return true }
	mutable := func(v Value) bool { return isMutable(TypeOf(v)) }
	signed := func(v Value) bool { return v.IsNumber() || is[*Dict](v) } // as a Counter is
	add("__init__(*args, **named)", mutable, refill).needsInstance = true
	add("__repr__()", always, reprUnderOwnName).needsInstance = true
	add("__getitem__(key, /)", is[Indexable], itemOrMissing).needsInstance = true
	add("__str__()", is[*Str], func(_ *Thread, args []Value) Value { return args[0] })
	add("__len__()", is[Sized], func(t *Thread, args []Value) Value { return Int(t.Len(args[0])) })
	add("__bool__()", Value.IsNumber, func(t *Thread, args []Value) Value { return Bool(t.Truth(args[0])) })
	add("__iter__()", CanIterate, func(t *Thread, args []Value) Value { return Of(t.Iterate(args[0])) })
	add("__contains__(item, /)", is[Sized], func(t *Thread, args []Value) Value { return Bool(t.Contains(args[0], args[1])) })
	add("__setitem__(key, item, /)", is[ItemSetter], func(t *Thread, args []Value) Value {
		t.SetItem(args[0], args[1], args[2])
		return None
	})
	add("__delitem__(key, /)", is[ItemDeleter], func(t *Thread, args []Value) Value {
		t.DeleteItem(args[0], args[1])
		return None
	})
	for i, word := range operatorNames {
		switch op := syntax.Op(i); {
		case word == "":
		case op.IsComparison():
			add("__"+word+"__(other, /)", always, builtinOperator(op, false))
		case op < syntax.Less:
			add("__"+word+"__(other, /)", always, builtinOperator(op, false))
			add("__r"+word+"__(other, /)", always, builtinOperator(op, true))
			add("__i"+word+"__(other, /)", mutable, builtinUpdate(op)).needsInstance = true
		default:
			add("__"+word+"__()", signed, func(t *Thread, args []Value) Value { return t.Unary(op, args[0]) })
		}
	}
}

func builtinOperator(op syntax.Op, reflected bool) func(*Thread, []Value) Value {
	return func(t *Thread, args []Value) Value {
		x, y := args[0], Unwrap(args[1])
		if reflected {
			x, y = y, x
		}
		formats := op == syntax.Mod && is[*Str](x)
		if is[*Instance](x) || is[*Instance](y) && !formats {
			return NotImplemented
		}
		return t.Binary(op, x, y)
	}
}

func builtinUpdate(op syntax.Op) func(*Thread, []Value) Value {
	return func(t *Thread, args []Value) Value {
		if _, done := Unwrap(args[0]).Object().(Updater).Update(t, op, Unwrap(args[1])); done {
			return args[0]
		}
		return NotImplemented
	}
}

// refill is the `__init__` of a mutable type. A dict keeps its entries, and the others start afresh.
func refill(t *Thread, args []Value) Value {
	self, ok := args[0].Object().(*Instance)
	if !ok {
		panic(fault.New(fault.Unsupported, "in Drawbook, `__init__` cannot be called on %s", Describe(args[0])))
	}
	values, names := t.spreadArguments(ItemsOf(args[1]), args[2])
	fresh := self.typ.class.builtin.Call(t, values, names)
	if old, isDict := AsDict(*self.builtin); isDict && old.size > 0 {
		entries, _ := AsDict(fresh)
		old.Merge(t, fresh)
		entries.Clear(t)
		entries.Merge(t, Of(old))
	}
	t.Touch(&self.guard, self)
	self.builtin = &fresh
	return None
}

func reprUnderOwnName(t *Thread, args []Value) Value {
	part, name := Unwrap(args[0]), TypeOf(args[0]).Name
	text := t.Repr(part)
	if rest, isNamed := strings.CutPrefix(text, TypeOf(part).Name+"("); isNamed {
		return String(name + "(" + rest)
	}
	if is[*Set](part) && part != args[0] {
		return String(name + "(" + text + ")")
	}
	return String(text)
}

func itemOrMissing(t *Thread, args []Value) Value {
	part := Unwrap(args[0])
	if missing, has := TypeOf(args[0]).Member("__missing__"); has {
		if dict, isDict := AsDict(part); isDict && !dict.Contains(t, args[1]) {
			return t.Call(missing, args[0], args[1])
		}
	}
	return t.GetItem(part, args[1])
}
