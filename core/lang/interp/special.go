package interp

import (
	"slices"
	"strings"

	"drawbook/core/base/fault"
	"drawbook/core/lang/syntax"
)

// An Instance takes part in the language through its class's special methods.

var specialMethods = []string{
	"__init__", "__repr__", "__str__", "__format__", "__bool__", "__len__", "__hash__", "__call__", "__iter__",
	"__next__", "__contains__", "__getitem__", "__setitem__", "__delitem__", "__enter__", "__exit__", "__float__", "__doc__",
	"__slots__", "__post_init__", "__new__", "__init_subclass__", "__getattr__", "__setattr__", "__delattr__", "__missing__",
	"__reversed__", "__index__", "__int__", "__round__", "__copy__", "__deepcopy__", "__array__", "__array_priority__", "__lacks__",
	"__complex__", "__match_args__", "__members__", "__abstractmethods__", "__fspath__", "__passes_for__",
}

func isHonoured(name string) bool {
	return slices.Contains(specialMethods, name) || isOperatorMethod(name) || slices.Contains(classSpecials, name)
}

var operatorNames = [...]string{
	syntax.Add: "add", syntax.Sub: "sub", syntax.Mul: "mul", syntax.Div: "truediv", syntax.FloorDiv: "floordiv",
	syntax.Mod: "mod", syntax.Pow: "pow", syntax.MatMul: "matmul", syntax.BitAnd: "and", syntax.BitOr: "or",
	syntax.BitXor: "xor", syntax.ShiftLeft: "lshift", syntax.ShiftRight: "rshift",
	syntax.Less: "lt", syntax.LessEqual: "le", syntax.Greater: "gt", syntax.GreaterEqual: "ge",
	syntax.Equal: "eq", syntax.NotEqual: "ne",
	syntax.Negate: "neg", syntax.Plus: "pos", syntax.Invert: "invert", syntax.Abs: "abs",
}

var mirrored = map[syntax.Op]syntax.Op{
	syntax.Less: syntax.Greater, syntax.LessEqual: syntax.GreaterEqual,
	syntax.Greater: syntax.Less, syntax.GreaterEqual: syntax.LessEqual,
	syntax.Equal: syntax.Equal, syntax.NotEqual: syntax.NotEqual,
}

// operatorMethods names the methods behind "x op y", in x and in y, and that behind "x op= y".
var operatorMethods = func() (all [len(operatorNames)]struct{ own, reflected, update string }) {
	for op, name := range operatorNames {
		all[op].own, all[op].reflected, all[op].update = "__"+name+"__", "__r"+name+"__", "__i"+name+"__"
		if mirror, ok := mirrored[syntax.Op(op)]; ok {
			all[op].reflected = "__" + operatorNames[mirror] + "__"
		}
	}
	return all
}()

func isOperatorMethod(name string) bool {
	word := strings.Trim(name, "_")
	return word != "" && (slices.Contains(operatorNames[:], word) ||
		strings.ContainsAny(word[:1], "ri") && slices.Contains(operatorNames[:syntax.Less], word[1:]))
}

func (o *Instance) has(name string) bool {
	_, ok := o.typ.Member(name)
	return ok
}

// special calls a special method, if the class has it and it does not return NotImplemented.
func (o *Instance) special(t *Thread, name string, args ...Value) (Value, bool) {
	result, has := o.callMember(t, name, args)
	return result, has && result != NotImplemented
}

func (o *Instance) callMember(t *Thread, name string, args []Value) (Value, bool) {
	member, ok := o.typ.Member(name)
	if !ok {
		return None, false
	}
	if t.host.Guard.Operator != nil {
		t.checkOperator(o, name, member)
	}
	return t.callOn(member, Of(o), args, nil), true
}

// Special calls a special method of v, if v is an instance whose class has it.
func (t *Thread) Special(v Value, name string, args ...Value) (Value, bool) {
	if instance, ok := v.Object().(*Instance); ok {
		return instance.special(t, name, args...)
	}
	return None, false
}

// goesFirst reports whether o, on the right of an operator, has its turn before x: it outranks an
// array, or its class extends that of x and has a method of its own for the purpose.
func (o *Instance) goesFirst(op syntax.Op, x Value) bool {
	left := TypeOf(x)
	switch {
	case left == o.typ:
		return false
	case left.Module == "numpy":
		return o.has("__array_priority__")
	case !o.typ.Extends(left):
		return false
	}
	name := "__r" + operatorNames[op] + "__"
	own, _ := o.typ.Member(name)
	inherited, _ := left.Member(name)
	return op.IsComparison() || own != inherited && !is[*inheritedMethod](own)
}

func (o *Instance) required(t *Thread, name string, args ...Value) Value {
	result, has := o.callMember(t, name, args)
	if !has {
		panic(o.lacks(name))
	}
	return result
}

func (o *Instance) lacks(name string) *fault.Error {
	return fault.New(fault.Type, "this needs a method `%s`, and %s has none", name, o.typ.noun())
}

// Repr implements Representer.
func (o *Instance) Repr(t *Thread) string {
	if text, ok := o.special(t, "__repr__"); ok {
		return t.Text(text, "the result of `__repr__`")
	}
	return anonymous(Of(o))
}

// Str implements Stringer.
func (o *Instance) Str(t *Thread) string {
	if text, ok := o.special(t, "__str__"); ok {
		return t.Text(text, "the result of `__str__`")
	}
	return o.Repr(t)
}

// Truth implements Truther.
func (o *Instance) Truth(t *Thread) bool {
	if truth, ok := o.special(t, "__bool__"); ok {
		if !truth.has(BoolKind) {
			panic(WrongType("the result of `__bool__`", "Python's True or False", truth))
		}
		return truth.bits != 0
	}
	return !o.has("__len__") || o.Len(t) != 0
}

// Len implements Sized.
func (o *Instance) Len(t *Thread) int {
	length := t.Int(o.required(t, "__len__"), "the result of `__len__`")
	if length < 0 {
		panic(fault.New(fault.Value, "the result of `__len__` cannot be negative"))
	}
	return length
}

// Hash implements Hasher.
func (o *Instance) Hash(t *Thread) uint64 {
	switch member, ok := o.typ.Member("__hash__"); {
	case !ok && o.builtin != nil:
		return t.Hash(*o.builtin)
	case !ok:
		return identity(o)
	case member.IsNone():
		panic(o.lacks("__hash__"))
	}
	return t.Hash(o.required(t, "__hash__"))
}

// Number implements Numeric.
func (o *Instance) Number(t *Thread) (Value, bool) {
	if o.builtin != nil && o.builtin.IsNumber() {
		return *o.builtin, true
	}
	if whole, ok := o.special(t, "__index__"); ok && !o.has("__float__") {
		return whole, whole.Big() != nil
	}
	var number Value
	convert := func() { number, _ = o.special(t, "__float__") }
	if !o.has("__array__") || !o.has("__len__") {
		convert()
	} else if err := t.Try(convert); err != nil && err.Kind != fault.Type { // that kind means an array of several numbers
		panic(err)
	}
	return number, number.Kind() == FloatKind
}

// Call implements Callable.
func (o *Instance) Call(t *Thread, args []Value, names []string) Value {
	member, ok := o.typ.Member("__call__")
	if !ok {
		panic(notCallable(Of(o)))
	}
	t.Nest()
	result := t.callOn(member, Of(o), args, names)
	t.Unnest()
	return result
}

// Iterate implements Iterable.
func (o *Instance) Iterate(t *Thread) Iterator {
	if !o.has("__iter__") && o.has("__getitem__") {
		return t.Indexed(func(t *Thread, i int) (item Value, ok bool) {
			ended := t.Catch(fault.Index, func() { item = o.GetItem(t, Int(i)) })
			return item, !ended
		})
	}
	result := o.required(t, "__iter__")
	iterator, ok := result.Object().(Iterator)
	if !ok {
		panic(WrongType("the result of `__iter__`", "an iterator", result))
	}
	return iterator
}

// Next implements Iterator.
func (o *Instance) Next(t *Thread) (item Value, ok bool) {
	ended := t.Catch(fault.StopIteration, func() { item = o.required(t, "__next__") })
	return item, !ended
}

// Contains implements Container.
func (o *Instance) Contains(t *Thread, item Value) bool {
	if found, ok := o.special(t, "__contains__", item); ok {
		return t.Truth(found)
	}
	return t.search(Of(o), item)
}

// GetItem implements Indexable.
func (o *Instance) GetItem(t *Thread, key Value) Value { return o.required(t, "__getitem__", key) }

// SetItem implements ItemSetter.
func (o *Instance) SetItem(t *Thread, key, item Value) { o.required(t, "__setitem__", key, item) }

// DeleteItem implements ItemDeleter.
func (o *Instance) DeleteItem(t *Thread, key Value) { o.required(t, "__delitem__", key) }

// Binary implements Operand.
func (o *Instance) Binary(t *Thread, op syntax.Op, other Value, reflected bool) (Value, bool) {
	name := operatorMethods[op].own
	if reflected {
		name = operatorMethods[op].reflected
	}
	if op == syntax.NotEqual && !o.has("__ne__") {
		equal, ok := o.special(t, "__eq__", other)
		return Bool(ok && !t.Truth(equal)), ok
	}
	return o.special(t, name, other)
}

// Update implements Updater.
func (o *Instance) Update(t *Thread, op syntax.Op, other Value) (Value, bool) {
	return o.special(t, operatorMethods[op].update, other)
}

// Unary implements UnaryOperand.
func (o *Instance) Unary(t *Thread, op syntax.Op) (Value, bool) {
	return o.special(t, operatorMethods[op].own)
}
