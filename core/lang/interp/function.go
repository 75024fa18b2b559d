package interp

import (
	"slices"

	"drawbook/core/base/fault"
	"drawbook/core/base/journal"
	"drawbook/core/lang/syntax"
)

// Function is a function that a cell or a module defined.
type Function struct {
	code *code
	// Defaults has one place for each parameter, or is empty if none has a default.
	Defaults []Value
	// Captured holds the boxes of the source's Captures, in order.
	Captured []*Box

	attributes *Dict // nil until one is set
	guard      journal.Guard
}

// Source returns the function's resolved tree.
func (f *Function) Source() *syntax.Function { return f.code.source }

// Cell returns the id of the cell that defined the function.
func (f *Function) Cell() string { return f.code.cell }

// Bind matches arguments to the function's parameters, as a call would.
func (f *Function) Bind(t *Thread, args []Value, names []string) []Value {
	bound := make([]Value, len(f.code.source.Params))
	f.code.signature.bind(t, bound, args, names, f.Defaults)
	return bound
}

// Type implements Object.
func (f *Function) Type() *Type { return FunctionType }

// Repr implements Representer.
func (f *Function) Repr(t *Thread) string {
	return "<function " + t.Str(t.GetAttribute(Of(f), "__name__")) + ">"
}

// Attribute implements Attributed.
func (f *Function) Attribute(t *Thread, name string) (Value, bool) {
	if f.attributes != nil {
		if value, ok := f.attributes.Get(t, String(name)); ok {
			return value, true
		}
	}
	if name == "__module__" {
		return String(f.code.moduleName()), true
	}
	return functionAttribute(name, f.code.source.Name, docstring(f.code.source))
}

// AttributeNames implements Attributed.
func (f *Function) AttributeNames() (names []string) {
	if f.attributes != nil {
		for key := range f.attributes.All() {
			names = append(names, key.Object().(*Str).text)
		}
	}
	return names
}

// SetAttribute implements AttributeSetter.
func (f *Function) SetAttribute(t *Thread, name string, value Value) {
	if isSpecial(name) && !slices.Contains([]string{"__name__", "__doc__", "__module__", "__wrapped__", "__isabstractmethod__"}, name) {
		panic(fault.New(fault.Unsupported, "in Drawbook, `%s` cannot be set on a function", name))
	}
	if f.attributes == nil {
		t.Touch(&f.guard, f)
		f.attributes = t.NewDict()
	}
	if !value.IsAbsent() {
		f.attributes.put(t, String(name), value)
	} else if _, had := f.attributes.Remove(t, String(name)); !had {
		panic(noAttribute(Of(f), name))
	}
}

// Snapshot implements journal.Mutable.
func (f *Function) Snapshot() func() {
	saved := f.attributes
	return func() { f.attributes = saved }
}

func functionAttribute(attribute, name string, doc Value) (Value, bool) {
	if attribute == "__name__" {
		return String(name), true
	}
	return doc, attribute == "__doc__"
}

func docstring(source *syntax.Function) Value {
	if len(source.Body) > 0 {
		if first, ok := source.Body[0].(*syntax.ExprStmt); ok {
			if value, _ := constant(first.X); TypeOf(value) == StrType {
				return value
			}
		}
	}
	return None
}

// Call implements Callable.
func (f *Function) Call(t *Thread, args []Value, names []string) Value {
	if t.watcher != nil && IsLibraryCode(f.code.cell) && !t.takePass() {
		return t.callWatched(Of(f), f.code.source.Name, args, names)
	}
	frame := f.newFrame(t, args, names)
	if f.code.source.IsGenerator {
		return t.newGenerator(frame)
	}
	return t.run(frame)
}

// Box holds a variable that an inner function shares.
type Box struct {
	value Value
	guard journal.Guard
}

// Type implements Object.
func (b *Box) Type() *Type { return ObjectType }

// Get returns the variable's value, or Absent.
func (b *Box) Get() Value { return b.value }

// Set assigns the variable.
func (b *Box) Set(t *Thread, value Value) {
	t.Touch(&b.guard, b)
	b.value = value
}

// Snapshot implements journal.Mutable.
func (b *Box) Snapshot() func() {
	saved := b.value
	return func() { b.value = saved }
}

// BoundMethod is a method with its receiver.
type BoundMethod struct{ Receiver, Function Value }

var methodType = NewType("method")

// Type implements Object.
func (m *BoundMethod) Type() *Type { return methodType }

// Binary implements Operand. Each look-up makes a new method, so two are equal if they bind one function to one object.
func (m *BoundMethod) Binary(_ *Thread, op syntax.Op, other Value, _ bool) (Value, bool) {
	right, ok := other.Object().(*BoundMethod)
	if !ok || op != syntax.Equal && op != syntax.NotEqual {
		return None, false
	}
	return Bool((m.Receiver.Is(right.Receiver) && m.Function.Is(right.Function)) == (op == syntax.Equal)), true
}

// Hash leaves out the receiver, which may have none.
func (m *BoundMethod) Hash(t *Thread) uint64 { return t.Hash(m.Function) }

// Repr implements Representer.
func (m *BoundMethod) Repr(t *Thread) string {
	return "<method " + t.Str(t.GetAttribute(m.Function, "__name__")) + " of " + Describe(m.Receiver) + ">"
}

// Attribute implements Attributed.
func (m *BoundMethod) Attribute(t *Thread, name string) (Value, bool) {
	return t.FindAttribute(m.Function, name)
}

// AttributeNames implements Attributed.
func (m *BoundMethod) AttributeNames() []string { return nil }

// Call implements Callable.
func (m *BoundMethod) Call(t *Thread, args []Value, names []string) Value {
	return t.callOn(m.Function, m.Receiver, args, names)
}

// Call calls function with arguments by position.
func (t *Thread) Call(function Value, args ...Value) Value {
	if f, ok := function.Object().(*Function); ok && t.watcher == nil && !f.code.source.IsGenerator {
		return t.run(f.newFrame(t, args, nil))
	}
	if method, ok := function.Object().(*BoundMethod); ok {
		return t.callOn(method.Function, method.Receiver, args, nil)
	}
	return t.callOn(function, Absent, args, nil)
}

// CallNamed calls function; the last len(names) arguments are given by name.
func (t *Thread) CallNamed(function Value, args []Value, names []string) Value {
	switch callee := function.Object().(type) {
	case *Function:
		return callee.Call(t, args, names)
	case *Builtin: // the commonest, spared the search for their methods
		return callee.Call(t, args, names)
	case *BoundMethod:
		return t.callOn(callee.Function, callee.Receiver, args, names)
	case Callable:
		return callee.Call(t, args, names)
	}
	panic(notCallable(function))
}

// callOn calls function with receiver, unless that is Absent, before the other arguments. Copying lets those stay on the caller's stack.
func (t *Thread) callOn(function, receiver Value, args []Value, names []string) (result Value) {
	mark := len(t.scratch)
	all := t.borrow(1 + len(args))
	all[0] = receiver
	for i := range args {
		all[1+i] = args[i]
	}
	if receiver.IsAbsent() {
		all = all[1:]
	}
	if builtin, ok := function.Object().(*Builtin); ok {
		result = builtin.Call(t, all, names)
	} else if f, ok := function.Object().(*Function); ok {
		result = f.Call(t, all, names)
	} else {
		result = t.CallNamed(function, all, names)
	}
	t.giveBack(mark)
	return result
}

// callSpread makes a call that has * or ** arguments.
func (t *Thread) callSpread(function Value, unnamed *List, named Value) Value {
	args, names := t.spreadArguments(unnamed.Items(), named)
	return t.CallNamed(function, args, names)
}

func (t *Thread) spreadArguments(unnamed []Value, named Value) (args []Value, names []string) {
	args = slices.Clip(unnamed)
	if dict, ok := AsDict(named); ok {
		for key, value := range dict.All() {
			args, names = append(args, value), append(names, t.Text(key, "the name of an argument"))
		}
	}
	return args, names
}

// CanCall is callable(v).
func CanCall(v Value) bool {
	if instance, ok := v.Object().(*Instance); ok {
		return instance.has("__call__")
	}
	_, ok := v.Object().(Callable)
	return ok
}

func notCallable(v Value) *fault.Error {
	err := fault.New(fault.Type, "this is %s, not a function, so it cannot be called", Describe(v))
	if v.IsNumber() {
		return err.WithHint("To multiply, write `*`. If you meant a function, a variable may have taken its name.")
	}
	if _, ok := v.Object().(Indexable); ok {
		return err.WithHint("To pick an item, use square brackets. If you meant a function, a variable may have taken its name.")
	}
	return err
}

// closure makes a function in the frame with registers r.
func (t *Thread) closure(c *code, r []Value, defaults int32) *Function {
	made := &withRoom[Function, [2]*Box]{}
	function := &made.head
	function.code, function.Captured = c, made.room[:0]
	t.Own(&function.guard)
	for i, param := range c.source.Params {
		if param.Default != nil {
			if function.Defaults == nil {
				function.Defaults = make([]Value, len(c.source.Params))
			}
			function.Defaults[i] = r[defaults]
			defaults++
		}
	}
	for _, captured := range c.source.Captures {
		function.Captured = append(function.Captured, r[captured.Outer.Index].Object().(*Box))
	}
	return function
}
