package bind

import (
	"runtime"
	"slices"
	"strings"

	"drawbook/core/base/once"
	"drawbook/core/lang/interp"
	"drawbook/core/lang/syntax"
)

// Call is one call of a built-in. Its methods read an argument by its parameter's name, and
// name that in their errors. The arguments are only lent, so a Call must not outlast the call.
type Call struct {
	*interp.Thread
	args   []interp.Value // a method's receiver, and then one for each parameter
	params *parameters
}

type parameters struct {
	signature string
	parse     once.Once // on the first call, so that start-up parses nothing
	names     []string
	quoted    []string
	options   string // the name of **options
	alike     bool   // two names have the same length and first letter
}

func (p *parameters) load() {
	if !strings.HasSuffix(p.signature, ")") {
		return // a property
	}
	for _, param := range syntax.ParseSignature(p.signature) {
		p.alike = p.alike || slices.ContainsFunc(p.names, func(name string) bool { return startAlike(name, param.Name.Ident) })
		p.names, p.quoted = append(p.names, param.Name.Ident), append(p.quoted, "`"+param.Name.Ident+"`")
		if param.Kind == syntax.RestKeywords {
			p.options = param.Name.Ident
		}
	}
}

func (p *parameters) index(name string) int {
	if !p.parse.IsDone() {
		p.parse.Do(p.load)
	}
	for i, known := range p.names {
		if startAlike(known, name) && (trustsNames && !p.alike || known == name) {
			return i
		}
	}
	panic(p.signature + " has no parameter " + name)
}

// In WebAssembly, == of strings takes a call. A name that is misspelt fails the native tests, which run every function.
const trustsNames = runtime.GOARCH == "wasm"

func startAlike(a, b string) bool { return len(a) == len(b) && a[0] == b[0] }

// Arg returns an argument as it is. That of *rest is a tuple, and that of **options a dict.
func (c *Call) Arg(name string) interp.Value {
	i := c.params.index(name)
	return c.args[len(c.args)-len(c.params.names)+i]
}

// UpTo returns the arguments before a parameter, and its own. It is for a signature that is made from a list, as a law's is.
func (c *Call) UpTo(name string) (before []interp.Value, arg interp.Value) {
	i := c.params.index(name)
	args := c.args[len(c.args)-len(c.params.names):]
	return args[:i], args[i]
}

// Named returns an argument, and its name in backticks for a message.
func (c *Call) Named(name string) (arg interp.Value, what string) {
	i := c.params.index(name)
	return c.args[len(c.args)-len(c.params.names)+i], c.params.quoted[i]
}

// What returns a parameter's name in backticks, for a message.
func (c *Call) What(name string) string {
	i := c.params.index(name)
	return c.params.quoted[i]
}

// Params lists the names of the parameters, for code that serves several signatures.
func (c *Call) Params() []string {
	c.params.parse.Do(c.params.load)
	return c.params.names
}

// OptionsParam names the parameter **options, or is "" if there is none.
func (c *Call) OptionsParam() string {
	c.params.parse.Do(c.params.load)
	return c.params.options
}

// HasSelf reports whether the function was called as a method.
func (c *Call) HasSelf() bool { return len(c.args) > len(c.Params()) }

// Name is the function's own.
func (c *Call) Name() string {
	name, _, _ := strings.Cut(c.params.signature, "(")
	return name
}

// Self returns the receiver of a method or a property.
func (c *Call) Self() interp.Value { return c.args[0] }

// Given reports whether an optional argument is neither None nor left out.
func (c *Call) Given(name string) bool { return c.Arg(name).Given() }

// Flag reads the truth of an argument. One that is left out, without a literal default, is false.
func (c *Call) Flag(name string) bool { return c.Given(name) && c.Truth(c.Arg(name)) }

// Float reads any number.
func (c *Call) Float(name string) float64 { return c.Thread.Float(c.Named(name)) }

// FloatOr is Float, or fallback if the argument is not given.
func (c *Call) FloatOr(name string, fallback float64) float64 {
	if c.Given(name) {
		return c.Float(name)
	}
	return fallback
}

// Int reads a whole number that fits 64 bits.
func (c *Call) Int(name string) int { return c.Thread.Int(c.Named(name)) }

// IntOr is Int, or fallback if the argument is not given.
func (c *Call) IntOr(name string, fallback int) int {
	if c.Given(name) {
		return c.Int(name)
	}
	return fallback
}

// IntAtLeast is Int with a lower limit.
func (c *Call) IntAtLeast(name string, least int) int {
	arg, what := c.Named(name)
	return c.Thread.IntAtLeast(arg, what, least)
}

// Text reads a string.
func (c *Call) Text(name string) string { return c.Thread.Text(c.Named(name)) }

// Word reads one of a few strings, where the real library may know more.
func (c *Call) Word(name string, words ...string) string {
	arg, what := c.Named(name)
	return c.KnownWord(arg, what, words...)
}

// List reads the items of anything that has some, such as *rest.
func (c *Call) List(name string) []interp.Value { return c.Items(c.Arg(name)) }

// Function reads something that can be called.
func (c *Call) Function(name string) interp.Value {
	arg, what := c.Named(name)
	if !interp.CanCall(arg) {
		panic(interp.WrongType(what, "a function", arg))
	}
	return arg
}
