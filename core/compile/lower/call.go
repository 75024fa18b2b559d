package lower

import (
	"slices"

	"drawbook/core/base/fault"
	"drawbook/core/lang/interp"
	"drawbook/core/lang/intrinsic"
	"drawbook/core/lang/syntax"
)

// Closure is a cell's function, ready to be inlined.
type Closure struct {
	source   *syntax.Function
	cell     string
	defaults []interp.Value // stand-ins
	captured map[*syntax.Binding]Variable
	receiver []Value // of a method
}

// closure makes a function that the lowered code defines.
func (l *Lowerer) closure(source *syntax.Function) *Closure {
	c := &Closure{source: source, cell: l.frame.cell, captured: map[*syntax.Binding]Variable{}}
	for _, param := range source.Params {
		c.defaults = append(c.defaults, standInFor(l.optional(param.Default)))
	}
	for _, binding := range source.Captures {
		c.captured[binding] = l.frame.variableOf(binding.Outer)
	}
	return c
}

// ClosureOf brings in a function that exists, given how to get at its defaults and at the owners of its captured variables.
func ClosureOf(f *interp.Function, defaultAt func(int) Value, ownerAt func(int) any) *Closure {
	c := &Closure{source: f.Source(), cell: f.Cell(), captured: map[*syntax.Binding]Variable{}}
	for i, v := range f.Defaults {
		if !v.IsAbsent() {
			v = standInFor(defaultAt(i))
		}
		c.defaults = append(c.defaults, v)
	}
	for i, binding := range c.source.Captures {
		c.captured[binding] = Variable{Owner: ownerAt(i), Name: binding.Name}
	}
	return c
}

func (l *Lowerer) callExpr(x *syntax.Call) Value {
	var callee Value
	if method, ok := x.Func.(*syntax.Attribute); ok {
		leave := l.enter(method)
		callee = l.attribute(l.expr(method.X), method.Name, true)
		leave()
	} else {
		callee = l.expr(x.Func)
	}
	if known, _ := callee.(Known); l.frame.branched && !l.exact {
		if b := interp.DeclarationOf(known.Value); b != nil && b.Lowering == intrinsic.Fail {
			l.fail(Impossible) // a module objects to the values of the parameters, as to a matrix that has overflowed
		}
	}
	args, names := l.spread(x.Args), []string(nil)
	for _, keyword := range x.Keywords {
		if keyword.Name != "" {
			args, names = append(args, l.expr(keyword.X)), append(names, keyword.Name)
			continue
		}
		values, keys := l.Keywords(l.expr(keyword.X))
		args, names = append(args, values...), append(names, keys...)
	}
	for i, name := range names {
		if slices.Contains(names[:i], name) {
			panic(fault.New(fault.Type, "the argument `%s` is given twice", name))
		}
	}
	return l.Call(callee, args, names)
}

// Keywords returns the arguments that **options gives.
func (l *Lowerer) Keywords(options Value) (args []Value, names []string) {
	d := l.dictOf(options)
	return d.values.Items, each(d.keys, func(key interp.Value) string { return l.Thread.Text(key, "the name of an argument") })
}

// Call lowers a call. The last len(names) arguments are given by name.
func (l *Lowerer) Call(callee Value, args []Value, names []string) Value {
	l.guard(callee, args)
	if l.hook != nil {
		if result, ok := l.hook(l, callee, args, names); ok {
			return result
		}
	}
	switch f := callee.(type) {
	case *Closure:
		if f.source.IsGenerator {
			l.Decline("`%s`, which has `yield`", f.source.Name)
		}
		return l.inline(f, l.bind(f.source.Name, f.source.Params, f.defaults, slices.Concat(f.receiver, args), names), nil)
	case choice:
		return l.split(f, func(callee Value) Value { return l.Call(callee, args, names) })
	case Method:
		return l.callMethod(f, args, names)
	case Known:
		return l.callKnown(f, args, names)
	}
	return l.callInstance(callee, args, names)
}

func (l *Lowerer) callKnown(f Known, args []Value, names []string) Value {
	if b := interp.DeclarationOf(f.Value); b != nil {
		return l.callBuiltin(b, args, names)
	}
	switch object := f.Object().(type) {
	case *interp.Function:
		var result Value
		if interp.IsLibraryCode(object.Cell()) { // on data it may do what cannot be compiled, and if it fails, inlining says why
			_ = failure(func() { result = l.foldCall(f, args, names) })
		}
		if result != nil {
			return result
		}
		return l.Call(l.world.Function(l, object), args, names)
	case *interp.BoundMethod:
		if !l.exact {
			return l.Call(Of(object.Function), slices.Concat([]Value{Of(object.Receiver)}, args), names)
		}
	case *interp.Type:
		return l.instantiate(object, args, names)
	case interp.PureCallable, *interp.Instance:
		if result := l.foldCall(f, args, names); result != nil {
			return result
		}
	}
	return l.callInstance(f, args, names)
}

// foldCall is for what has no declaration since it only leads to the cell's own code, which the seal keeps pure.
func (l *Lowerer) foldCall(f Known, args []Value, names []string) Value {
	return l.fold(append([]Value{f}, args...), func(v []interp.Value) interp.Value { return l.Thread.CallNamed(v[0], v[1:], names) })
}

func (l *Lowerer) callInstance(f Value, args []Value, names []string) Value {
	result := l.special(f, "__call__", args, names)
	if result == nil {
		l.Decline("a call of %s with arguments like these", Describe(f))
	}
	return result
}

// Bind matches arguments to the parameters of a built-in, as a call would.
func (l *Lowerer) Bind(b *interp.Builtin, args []Value, names []string) []Value {
	params, defaults := b.Params()
	return l.bind(b.Name(), params, defaults, args, names)
}

func (l *Lowerer) bind(name string, params []syntax.Param, defaults []interp.Value, args []Value, names []string) []Value {
	bound := each(l.Thread.Bind(name, params, defaults, each(args, standInFor), names), Of)
	for i, param := range params {
		if param.Kind == syntax.RestKeywords {
			options, _ := ObjectOf[*interp.Dict](bound[i])
			bound[i] = l.dictFrom(entriesOf(options))
		}
	}
	return bound
}

// inline lowers the body of f, with one argument for each parameter.
func (l *Lowerer) inline(f *Closure, args []Value, yield func(Value)) Value {
	defer l.Thread.Inlining(f.cell)()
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
	return l.hidden(nil, func(result Variable) {
		l.scope(func(exit func()) {
			l.frame = callee
			callee.returned = func(v Value) {
				l.Define(result, v)
				for _, local := range f.source.Locals {
					if !local.Boxed {
						l.Define(callee.variableOf(local), nil)
					}
				}
				exit()
			}
			for i, param := range f.source.Params {
				l.Define(callee.variableOf(param.Name.Binding), args[i])
			}
			l.statements(f.source.Body)
			callee.returned(none)
		})
	})
}
