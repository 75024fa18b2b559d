package interp

import (
	"slices"

	"drawbook/core/base/fault"
)

// super is super(): the members of the types after some class in the receiver's ancestry, bound to the receiver.
type super struct {
	receiver Value
	typ      *Type // the receiver's class, or the receiver if it is one
	start    int   // in the ancestry of typ
}

var superType = NewType("super")

// Super is super(class, receiver).
func Super(class *Type, receiver Value) Value {
	typ, onClass := receiver.Object().(*Type)
	if !onClass {
		typ = TypeOf(receiver)
	}
	if typ.class == nil || !typ.Extends(class) {
		panic(fault.New(fault.Type, "`super` needs an object of the class `%s`, not %s", class.Name, Describe(receiver)))
	}
	return Of(&super{receiver, typ, slices.Index(typ.class.order, class) + 1})
}

func (s *super) Type() *Type { return superType }

func (s *super) Attribute(t *Thread, name string) (Value, bool) {
	member, ok := s.typ.memberFrom(s.start, name)
	if !ok {
		member, ok = objectMethods.members[name]
	}
	if !ok {
		return None, false
	}
	if _, isDecorated := member.Object().(*Decorated); s.receiver == Of(s.typ) && !isDecorated {
		return member, true
	}
	return t.bindMember(member, s.receiver, s.typ), true
}

func (s *super) AttributeNames() (names []string) {
	for _, ancestor := range s.typ.class.order[s.start:] {
		names = append(names, ancestor.AttributeNames()...)
	}
	return names
}

// objectMethods holds what every class inherits from `object`, for `super().__setattr__` and `object.__setattr__`.
// They are not members of ObjectType, so that a class has a special method only if it asked for one.
var objectMethods = NewType("object")

func init() {
	method := func(signature string, run func(t *Thread, self *Instance, args []Value) Value) *Builtin {
		return &Builtin{Effect: Changes, Signature: signature, Run: func(t *Thread, args []Value) Value {
			self, ok := args[0].Object().(*Instance)
			if !ok {
				panic(WrongType("`self`", "an object of a class", args[0]))
			}
			return run(t, self, args[1:])
		}}
	}
	objectMethods.Methods(
		method("__init__()", func(*Thread, *Instance, []Value) Value { return None }),
		method("__repr__()", func(_ *Thread, self *Instance, _ []Value) Value { return String(anonymous(Of(self))) }),
		method("__str__()", func(t *Thread, self *Instance, _ []Value) Value { return String(self.Repr(t)) }),
		method("__eq__(other, /)", func(_ *Thread, self *Instance, args []Value) Value {
			if args[0] == Of(self) {
				return Bool(true)
			}
			return NotImplemented
		}),
		method("__setattr__(name, value, /)", func(t *Thread, self *Instance, args []Value) Value {
			self.store(t, t.Text(args[0], "`name`"), args[1])
			return None
		}),
		method("__delattr__(name, /)", func(t *Thread, self *Instance, args []Value) Value {
			self.store(t, t.Text(args[0], "`name`"), Absent)
			return None
		}),
		method("__getattribute__(name, /)", func(t *Thread, self *Instance, args []Value) Value {
			name := t.Text(args[0], "`name`")
			value, ok := t.findDeclared(Of(self), name)
			if !ok {
				panic(noAttribute(Of(self), name))
			}
			return value
		}),
	).Functions(
		&Builtin{Effect: Pure, Signature: "__init_subclass__()", Run: func(*Thread, []Value) Value { return None }},
		&Builtin{Effect: Changes, Signature: "__new__(cls, /, *args, **named)", Run: func(t *Thread, args []Value) Value {
			typ, ok := args[0].Object().(*Type)
			if !ok || typ.class == nil {
				panic(WrongType("`cls`", "a class of your own", args[0]))
			}
			values, names := t.spreadArguments(ItemsOf(args[1]), args[2])
			return Of(t.allocate(typ, values, names))
		}},
	)
}
