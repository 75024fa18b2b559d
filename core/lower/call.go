package lower

import (
	"slices"
	"strings"

	"drawbook/core/interp"
	"drawbook/core/syntax"
)

// closure is a cell's function, ready to be inlined.
type closure struct {
	source   *syntax.Function
	cell     string
	defaults []interp.Value // stand-ins
	captured map[*syntax.Binding]slot
	receiver []Value // of a method
}

// closure makes a function that the lowered code defines.
func (l *Lowerer) closure(source *syntax.Function) *closure {
	c := &closure{source: source, cell: l.frame.cell, captured: map[*syntax.Binding]slot{}}
	for _, param := range source.Params {
		c.defaults = append(c.defaults, standInFor(l.optional(param.Default)))
	}
	for _, binding := range source.Captures {
		c.captured[binding] = l.frame.slotOf(binding.Outer)
	}
	return c
}

// closureOf brings in a function that exists, given how to get at its defaults and at the owners of its captured variables.
func closureOf(f *interp.Function, defaultAt func(int) Value, ownerAt func(int) any) *closure {
	c := &closure{source: f.Source(), cell: f.Cell(), captured: map[*syntax.Binding]slot{}}
	for i, v := range f.Defaults {
		if !v.IsAbsent() {
			v = standInFor(defaultAt(i))
		}
		c.defaults = append(c.defaults, v)
	}
	for i, binding := range c.source.Captures {
		c.captured[binding] = slot{owner: ownerAt(i), name: binding.Name}
	}
	return c
}

func (l *Lowerer) callExpr(x *syntax.Call) Value {
	var callee Value
	if method, ok := x.Func.(*syntax.Attribute); ok {
		leave := l.enter(method)
		callee = l.attribute(method, true)
		leave()
	} else {
		callee = l.expr(x.Func)
	}
	args, names := l.spread(x.Args), []string(nil)
	for _, keyword := range x.Keywords {
		if keyword.Name == "" {
			l.Decline("`**` in a call")
		}
		args, names = append(args, l.expr(keyword.X)), append(names, keyword.Name)
	}
	return l.Call(callee, args, names)
}

// Call lowers a call. The last len(names) arguments are given by name.
func (l *Lowerer) Call(callee Value, args []Value, names []string) Value {
	if l.hook != nil {
		if result, ok := l.hook(l, callee, args, names); ok {
			return result
		}
	}
	switch f := callee.(type) {
	case *closure:
		if f.source.IsGenerator {
			l.Decline("`%s`, which has `yield`", f.source.Name)
		}
		return l.inline(f, l.bind(f.source.Name, f.source.Params, f.defaults, slices.Concat(f.receiver, args), names), nil)
	case choice:
		return l.split(f, func(callee Value) Value { return l.Call(callee, args, names) })
	case Method:
		return l.callBuiltin(builtin{name: "." + f.Name}, slices.Concat([]Value{f.Receiver}, args), names)
	case Known:
		switch object := f.Object().(type) {
		case *interp.Function:
			return l.Call(l.world.function(l, object), args, names)
		case *interp.BoundMethod:
			if !l.exact {
				return l.Call(Of(object.Function), slices.Concat([]Value{Of(object.Receiver)}, args), names)
			}
		}
		return l.callBuiltin(l.identify(f.Value), args, names)
	}
	panic(declined("a call of %s", describe(callee)))
}

// Bind matches arguments to the parameters of a built-in, as a call would.
func (l *Lowerer) Bind(b *interp.Builtin, args []Value, names []string) []Value {
	params, defaults := b.Params()
	return l.bind(b.Name(), params, defaults, args, names)
}

func (l *Lowerer) bind(name string, params []syntax.Param, defaults []interp.Value, args []Value, names []string) []Value {
	if slices.ContainsFunc(params, func(p syntax.Param) bool { return p.Kind == syntax.RestKeywords }) {
		l.Decline("`%s`, which has a `**` parameter", name)
	}
	return each(l.Thread.Bind(name, params, defaults, each(args, standInFor), names), Of)
}

// inline lowers the body of f, with one argument for each parameter.
func (l *Lowerer) inline(f *closure, args []Value, yield func(Value)) Value {
	caller := l.frame
	callee := &frame{source: f.source, cell: f.cell, owner: l.site(), captured: f.captured, caller: caller, yield: yield}
	calls := 0
	for outer := caller; outer != nil; outer = outer.caller {
		if outer.source == f.source {
			calls++
		}
	}
	if calls > maxRecursion || l.exact && calls > 1 {
		panic(declined("`%s`, which calls itself", f.source.Name).WithHint("Write it with a loop."))
	}
	return l.hidden(nil, func(result slot) {
		l.scope(func(exit func()) {
			l.frame = callee
			callee.returned = func(v Value) {
				l.set(result, v)
				for _, local := range f.source.Locals {
					if !local.Boxed {
						l.set(callee.slotOf(local), nil)
					}
				}
				exit()
			}
			for i, param := range f.source.Params {
				l.set(callee.slotOf(param.Name.Binding), args[i])
			}
			l.statements(f.source.Body)
			callee.returned(none)
		})
	})
}

// intrinsic lowers one of the library's functions.
type intrinsic struct {
	// params names the parameters that it handles; a leading "?" marks an optional one,
	// which arrives as nil, and "*" takes any unnamed arguments as they are.
	params string
	// lower returns nil if it cannot handle these arguments.
	lower func(l *Lowerer, args []Value) Value
}

func (in intrinsic) try(l *Lowerer, args []Value, names []string) Value {
	if in.lower == nil || in.params == "*" && (len(names) > 0 || len(args) == 0) {
		return nil
	}
	if in.params == "*" {
		return in.lower(l, args)
	}
	params, unnamed := strings.Fields(in.params), len(args)-len(names)
	if unnamed > len(params) {
		return nil
	}
	bound := make([]Value, len(params))
	copy(bound, args[:unnamed])
	for i, name := range names {
		at := slices.Index(params, "?"+name)
		if at < 0 || bound[at] != nil {
			return nil
		}
		bound[at] = args[unnamed+i]
	}
	for i, param := range params {
		if bound[i] == nil && param[0] != '?' {
			return nil
		}
	}
	return in.lower(l, bound)
}

// intrinsics is filled by the files that define them, and read-only afterwards.
var intrinsics = map[string]intrinsic{}

func (l *Lowerer) callBuiltin(f builtin, args []Value, names []string) Value {
	if bare := f.name[strings.LastIndexByte(f.name, '.')+1:]; l.exact && l.Thread.MayForbid(bare, l.frame.cell) {
		l.Decline("`%s`, which the exercise forbids", bare)
	}
	// An iterator that the interpreter made could not be gone through as a sequence.
	lazy := f.name == "zip" || f.name == "enumerate" || f.name == "reversed"
	if !lazy && !f.hasEffects(args, names) && (!l.exact || f.isPure()) {
		if result := l.fold(args, func(known []interp.Value) interp.Value { return f.call(l.Thread, known, names) }); result != nil {
			return result
		}
	}
	if result := intrinsics[f.name].try(l, args, names); result != nil {
		return result
	}
	if result := l.world.call(l, f, args, names); result != nil {
		return result
	}
	name := strings.TrimPrefix(f.name, "?.")
	if f.draws(args) {
		panic(declined("a random draw here").WithHint("Draw outside the function. In a model, declare what is random with `param`."))
	}
	if f.hasEffects(args, names) {
		l.Decline("`%s`, which does more than compute a value", name)
	}
	panic(declined("`%s` with arguments that vary like these", name))
}

var pureBuiltins = strings.Fields("abs all any bool divmod float int len list max min pow range round sorted sum tuple expit logit logsumexp gammaln")

// isPure reports whether f is surely a function of its arguments, for a hot loop.
func (f builtin) isPure() bool {
	return slices.Contains(pureBuiltins, f.name) || strings.HasPrefix(f.name, "math.") ||
		strings.HasPrefix(f.name, "np.") && !f.hasEffects(nil, nil)
}
