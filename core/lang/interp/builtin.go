package interp

import (
	"strings"

	"drawbook/core/base/fault"
	"drawbook/core/base/once"
	"drawbook/core/lang/syntax"
)

// Builtin is a function written in Go. Argument checking and the reference page
// both come from this one declaration, which package bind makes.
type Builtin struct {
	// Signature is in Python's notation: "hist(x, bins=10, *, density=False)".
	// A default that is no literal, such as "..." or "float", arrives as Absent.
	Signature string
	Help      string
	Example   string
	// Run gets one value for each parameter, in order; *rest is a *Tuple and
	// **options a *Dict. It must neither keep nor change args.
	Run func(t *Thread, args []Value) Value
	// Quick, if set, is offered the arguments as they were written whenever none
	// is named. It spares hot calls the binding, and reports false to leave them to Run.
	Quick  func(t *Thread, args []Value) (Value, bool)
	Effect Effect
	// Lowering, if set, tells the compiler what the function computes. See package intrinsic.
	Lowering any

	isHelper bool // of a private module, and not meant to be passed on to cells

	// needsInstance marks a special method that gets its receiver whole, and not the built-in part.
	needsInstance bool

	role      role
	item      int       // of a named tuple, from 1, if this is the property that gives it
	parse     once.Once // on the first call, so that start-up parses nothing
	signature *signature
	defaults  []Value
}

// Lowers sets the Lowering.
func (b *Builtin) Lowers(lowering any) *Builtin {
	b.Lowering = lowering
	return b
}

// WithQuick sets Quick.
func (b *Builtin) WithQuick(quick func(t *Thread, args []Value) (Value, bool)) *Builtin {
	b.Quick = quick
	return b
}

// As returns a copy of the declaration under another signature.
func (b *Builtin) As(signature string) *Builtin {
	return &Builtin{
		Signature: signature, Help: b.Help, Example: b.Example, Run: b.Run, Quick: b.Quick, Effect: b.Effect, Lowering: b.Lowering,
	}
}

type role uint8

const (
	plainFunction role = iota
	method
	property
)

var builtinType = &Type{Name: "builtin_function_or_method", Base: ObjectType, Noun: "a function"}

// IsMethod reports whether the first argument is a receiver, which the Signature leaves out.
func (b *Builtin) IsMethod() bool { return b.role != plainFunction }

// Name is the start of the Signature.
func (b *Builtin) Name() string {
	name, _, _ := strings.Cut(b.Signature, "(")
	return name
}

// Type implements Object.
func (b *Builtin) Type() *Type { return builtinType }

// Repr implements Representer.
func (b *Builtin) Repr(*Thread) string { return "<built-in function " + b.Name() + ">" }

// Attribute implements Attributed.
func (b *Builtin) Attribute(_ *Thread, name string) (Value, bool) {
	return functionAttribute(name, b.Name(), String(b.Help))
}

// AttributeNames implements Attributed.
func (b *Builtin) AttributeNames() []string { return nil }

// Params returns the parsed Signature, with a method's receiver first, and each default.
func (b *Builtin) Params() (params []syntax.Param, defaults []Value) {
	b.parse.Do(b.parseSignature)
	return b.signature.params, b.defaults
}

func (b *Builtin) parseSignature() {
	var params []syntax.Param
	if b.role != plainFunction {
		params = append(params, syntax.Param{Name: &syntax.Name{Ident: "self"}, Kind: syntax.PositionalOnly})
	}
	receivers := len(params)
	if b.role != property {
		params = append(params, syntax.ParseSignature(b.Signature)...)
	}
	b.signature = newSignature(b.Name(), params)
	b.signature.receivers, b.signature.usage = receivers, b.Signature
	for _, param := range params {
		value, _ := constant(param.Default)
		b.defaults = append(b.defaults, value)
	}
}

// Call implements Callable.
func (b *Builtin) Call(t *Thread, args []Value, names []string) Value {
	if t.watcher != nil && !t.takePass() {
		return t.callWatched(Of(b), b.Name(), args, names)
	}
	if t.host.Forbidden != nil {
		t.checkAllowed(b)
	}
	if t.effects.IsSealed() {
		t.checkSealed(b)
	}
	if b.Quick != nil && len(names) == 0 {
		if result, ok := b.Quick(t, args); ok {
			return result
		}
	}
	if !b.parse.IsDone() {
		b.parse.Do(b.parseSignature)
	}
	if len(args) == b.signature.exact && len(names) == 0 {
		return b.Run(t, args)
	}
	return b.bindAndRun(t, args, names)
}

func (b *Builtin) bindAndRun(t *Thread, args []Value, names []string) Value {
	mark := len(t.scratch)
	bound := t.borrow(len(b.defaults))
	if s := b.signature; s.onlyLacksDefaults(len(args)) && len(names) == 0 {
		fillDefaults(bound, args, b.defaults)
	} else {
		s.bind(t, bound, args, names, b.defaults)
	}
	result := b.Run(t, bound)
	t.giveBack(mark)
	return result
}

// unboundMethod is a built-in method reached through its type, as in str.lower.
type unboundMethod struct {
	owner  *Type
	method *Builtin
}

func (m *unboundMethod) Type() *Type { return builtinType }

func (m *unboundMethod) Call(t *Thread, args []Value, names []string) Value {
	if len(args) == len(names) || !TypeOf(args[0]).Extends(m.owner) {
		panic(fault.New(fault.Type, "`%s.%s` needs %s as its first argument", m.owner.Name, m.method.Name(), m.owner.noun()))
	}
	return m.method.Call(t, args, names)
}
