package lower

import (
	"slices"
	"strings"

	"drawbook/core/base/fault"
	"drawbook/core/lang/interp"
	"drawbook/core/lang/intrinsic"
	"drawbook/core/lang/syntax"
	"drawbook/core/lib/numpy"
)

// callBuiltin lowers a call by what the function's declaration says. A method's receiver is args[0].
func (l *Lowerer) callBuiltin(b *interp.Builtin, args []Value, names []string) Value {
	if at := ArgumentIndex(b, "out", args, names); at >= 0 && !IsNone(args[at]) {
		return l.callInto(b, at, args, names)
	}
	how := loweringOf(b)
	work := func(known []interp.Value) interp.Value { return b.Call(l.Thread, known, names) }
	if b.Effect == interp.Pure && !how.isLazy {
		if result := l.fold(args, work); result != nil {
			return result
		}
	}
	if b.Effect != interp.Pure || how.isLazy {
		return l.stagedCall(how, b, args, names)
	}
	return l.stagedOrTabled(args, work, func() Value { return l.stagedCall(how, b, args, names) })
}

func (l *Lowerer) stagedCall(how lowering, b *interp.Builtin, args []Value, names []string) Value {
	if _, isRewritten := b.Lowering.(intrinsic.Rewritten); isRewritten && !l.exact {
		how = rewritten(l.Thread, b)
	}
	if result := how.apply(l, b, args, names); result != nil {
		return result
	}
	if how.rearranges != nil && !l.exact {
		if result := l.rearrange(b, string(*how.rearranges), args, names); result != nil {
			return result
		}
	}
	if result := l.world.Call(l, b, args, names); result != nil {
		return result
	}
	if b.Effect != interp.Pure {
		panic(b.Effect.Refusal(l.nameOf(b)))
	}
	panic(l.refusal(how, b, args, names))
}

// refusal says why a pure call has no lowering, and for a model what to do.
func (l *Lowerer) refusal(how lowering, b *interp.Builtin, args []Value, names []string) *fault.Error {
	err := declined("`%s` with arguments that vary like these", l.nameOf(b))
	switch {
	case l.exact:
		return err
	case how.rearranges != nil:
		return err.WithHint("Only the items may depend on a parameter. To pick by an index that does, write `a[i]`.")
	case how.lower == nil:
		return err.WithHint("It has no gradient. Call it on the data alone, or write the step with arithmetic, `np.where` and loops.")
	}
	if _, _, other := l.sortedArguments(b, args, names, how.operands, how.options); other != "" {
		return declined("`%s` with `%s=`, where its arguments vary", l.nameOf(b), other).
			WithHint("Leave `%s` out, and do that step apart.", other)
	}
	return err.WithHint("Check their shapes and types. Sizes, axes and options must not depend on a parameter.")
}

// ArgumentIndex returns where among args a parameter's argument stands, or -1.
func ArgumentIndex(b *interp.Builtin, name string, args []Value, names []string) int {
	unnamed := len(args) - len(names)
	params, _ := b.Params()
	at := slices.IndexFunc(params, func(p syntax.Param) bool { return p.Name.Ident == name })
	switch {
	case at >= 0 && slices.Contains(names, name):
		return unnamed + slices.Index(names, name)
	case at < 0 || at >= unnamed || params[at].Kind == syntax.KeywordOnly:
		return -1
	}
	return at
}

// callInto lowers a call that stores its result in args[at], its argument `out`.
func (l *Lowerer) callInto(b *interp.Builtin, at int, args []Value, names []string) Value {
	if b.Effect != interp.Pure { // what it draws may depend on the shape and the layout of `out`
		panic(b.Effect.Refusal(l.nameOf(b)))
	}
	if !isArray(args[at]) || ArgumentIndex(b, "where", args, names) >= 0 {
		l.Decline("`%s` with this `out`", l.nameOf(b))
	}
	out, plain := l.writable(args[at]), slices.Clone(args)
	plain[at] = none
	result := l.Array(l.callBuiltin(b, plain, names))
	if promote(result.Type, out.Type) != out.Type || !slices.Equal(result.Shape, out.Shape) {
		l.Decline("`%s` with an `out` of another shape or dtype than its result", l.nameOf(b))
	}
	l.overwrite(out, result)
	return out
}

func (l *Lowerer) callMethod(m Method, args []Value, names []string) Value {
	if c, ok := m.Receiver.(choice); ok {
		work := func(v []interp.Value) interp.Value {
			return l.Thread.CallNamed(l.Thread.GetAttribute(v[0], m.Name), v[1:], names)
		}
		return l.stagedOrTabled(slices.Concat([]Value{c}, args), work, func() Value {
			return l.split(c, func(receiver Value) Value { return l.callMethod(Method{receiver, m.Name}, args, names) })
		})
	}
	class := TypeOf(m.Receiver)
	if !l.exact && !isNoNumber(m.Receiver) {
		class = numpy.ArrayType // NumPy's scalars have its methods
	}
	member, _ := class.Member(m.Name)
	b, ok := interp.As[*interp.Builtin](member)
	if !ok {
		l.Decline("the method `%s` of %s", m.Name, Describe(m.Receiver))
	}
	return l.callBuiltin(b, slices.Concat([]Value{m.Receiver}, args), names)
}

// TypeOf returns nil for a value whose type is not known, or not one, as for a number.
func TypeOf(v Value) *interp.Type {
	switch v := v.(type) {
	case Known:
		return interp.TypeOf(v.Value)
	case *Array:
		if !v.isList {
			return numpy.ArrayType
		}
		return interp.ListType
	case *Tuple:
		if !v.IsList {
			return interp.TupleType
		}
		return interp.ListType
	case OutsideList:
		return interp.ListType
	case *dict:
		return interp.DictType
	case *instance:
		return v.class
	case span:
		return interp.RangeType
	}
	return nil
}

// nameOf is how a message calls a function, as in "np.sort" or ".append".
func (l *Lowerer) nameOf(b *interp.Builtin) string {
	if b.IsMethod() {
		return "." + b.Name()
	}
	for _, entry := range l.Thread.Library().Entries {
		if entry.Builtin == b {
			return entry.Prefix + b.Name()
		}
	}
	// No cell knows this one, so the name is that of the module's function that the cell called.
	name := b.Name()
	for f := l.frame; f != nil && interp.IsLibraryCode(f.cell); f = f.caller {
		if !strings.HasPrefix(f.source.Name, "_") {
			name = f.source.Name
		}
	}
	return name
}
