package lower

import (
	"slices"
	"strings"

	"drawbook/core/interp"
	"drawbook/core/lib/np"
	"drawbook/core/lib/stdrandom"
)

// ask runs work, which uses the interpreter, and blames any error on the current node.
func (l *Lowerer) ask(work func()) {
	if err := l.Thread.Try(work); err != nil {
		err.Place = l.Place
		panic(err)
	}
}

// fold has the interpreter work out a new value now. It returns nil unless every operand is known.
func (l *Lowerer) fold(operands []Value, work func([]interp.Value) interp.Value) Value {
	known, ok := constants(operands)
	if !ok || l.exact && slices.ContainsFunc(operands, mayChange) {
		return nil
	}
	var result interp.Value
	l.ask(func() { result = work(known) })
	if _, isLazy := interp.As[interp.Iterator](result); isLazy || interp.CanCall(result) {
		freeze(operands) // it may keep the copies of lists, and read them later
	}
	if list, ok := interp.As[*interp.List](result); ok && list.Len(l.Thread) <= maxUnrolled {
		if l.exact && slices.ContainsFunc(list.Items(), isNoScalar) {
			return nil // its items may be shared
		}
		return l.newList(each(list.Items(), Of)...)
	}
	made, isArray := np.AsArray(result)
	switch {
	case !isArray && l.exact && canChange(result):
		return nil
	case !isArray || slices.ContainsFunc(known, func(v interp.Value) bool {
		operand, ok := np.AsArray(v)
		return ok && operand.Buffer() == made.Buffer()
	}):
		return Of(result)
	}
	// The code may go on to change the new array. It must then be made afresh on each run.
	origin := l.site()
	if l.exact || l.eager[origin] {
		if l.exact && !made.Contiguous() {
			return nil
		}
		return l.copyOf(l.Array(Known{result}))
	}
	l.origins[made.Buffer()] = origin
	return Known{result}
}

// freeze declines any later change to the lists among some values.
func freeze(values []Value) {
	for _, v := range values {
		if tuple, ok := v.(*Tuple); ok {
			tuple.region = nil
			freeze(tuple.Items)
		}
	}
}

func isNoScalar(v interp.Value) bool { return !isScalar(v) }

// canChange reports whether v might be, or do, something else by the time a hot loop runs.
func canChange(v interp.Value) bool { return canChangeWithin(v, maxTupleDepth) }

func canChangeWithin(v interp.Value, depth int) bool {
	switch object := v.Object().(type) {
	case nil, *interp.Str, *interp.Big, *interp.Range, *interp.Slice:
		return false
	case *interp.Type:
		return object.New == nil
	case *interp.Tuple:
		return depth == 0 || slices.ContainsFunc(object.Items, func(item interp.Value) bool { return canChangeWithin(item, depth-1) })
	}
	return true
}

// mayChange is canChange for a value that is known.
func mayChange(v Value) bool {
	if tuple, ok := v.(*Tuple); ok {
		return slices.ContainsFunc(tuple.Items, mayChange)
	}
	known, ok := v.(Known)
	return ok && canChange(known.Value)
}

// boundOrValue returns an attribute of a known object; a built-in method stays a Method.
func (l *Lowerer) boundOrValue(object interp.Value, name string) Value {
	var v interp.Value
	l.ask(func() { v = l.Thread.GetAttribute(object, name) })
	if bound, ok := interp.As[*interp.BoundMethod](v); ok {
		if _, isBuiltin := interp.As[*interp.Builtin](bound.Function); isBuiltin {
			return Method{Known{object}, name}
		}
	}
	return Of(v)
}

// builtin is a function of the library.
type builtin struct {
	name  string // as in "np.exp", "len" or ".sum"; "?." stands for any other module
	value interp.Value
}

// identify finds where the library keeps a function.
func (l *Lowerer) identify(function interp.Value) builtin {
	var name string
	switch f := function.Object().(type) {
	case *interp.Builtin:
		name = f.Name()
	case *interp.Type:
		if name = f.Name; f.New != nil {
			name = f.New.Name()
		}
	case *np.Ufunc:
		name = f.Op.Name
	}
	library := l.Thread.Library()
	for _, path := range []string{"", "math.", "np.", "np.linalg.", "np.random.", "plt."} {
		v, ok := interp.Of(library.Module), true
		for part := range strings.SplitSeq(path+name, ".") {
			if module, isModule := interp.As[*interp.Module](v); ok && isModule {
				v, ok = module.Get(part)
			}
		}
		if ok && v == function {
			return builtin{path + name, function}
		}
	}
	return builtin{"?." + name, function}
}

var effects = strings.Fields(`print help input next timeit setattr infer mcmc prior_predictive slider choice toggle buttons
	np.put np.copyto np.fill_diagonal np.place np.putmask np.set_printoptions np.seterr ?.seed ?.perf_counter ?.time ?.sleep
	?.heapify ?.heappush ?.heappop ?.insort ?.write
	.append .appendleft .extend .insert .pop .popleft .popitem .remove .clear .sort .reverse .update .add .discard
	.setdefault .fill .put .at`)

// hasEffects reports whether a call does more than compute its result.
func (f builtin) hasEffects(args []Value, names []string) bool {
	return f.draws(args) || slices.Contains(effects, f.name) || slices.Contains(names, "out") || strings.HasPrefix(f.name, "plt.")
}

// declaration returns the function or the method, or nil if it is of another kind.
func (f builtin) declaration(args []Value) *interp.Builtin {
	function := f.value
	if method, ok := strings.CutPrefix(f.name, "."); ok {
		receiver, _ := args[0].(Known)
		function, _ = interp.TypeOf(receiver.Value).Member(method)
	}
	b, _ := interp.As[*interp.Builtin](function)
	return b
}

// isStandardDraw reports whether b is from Python's module `random`.
func isStandardDraw(b *interp.Builtin) bool { return b != nil && b.Tag == any(stdrandom.Tag{}) }

func (f builtin) draws(args []Value) bool {
	b := f.declaration(args)
	return strings.HasPrefix(f.name, ".") && isGenerator(args[0]) || strings.HasPrefix(f.name, "np.random.") ||
		isStandardDraw(b) || b != nil && strings.Contains(b.Signature, "rng=")
}

func (f builtin) call(t *interp.Thread, args []interp.Value, names []string) interp.Value {
	if method, ok := strings.CutPrefix(f.name, "."); ok {
		return t.CallNamed(t.GetAttribute(args[0], method), args[1:], names)
	}
	return t.CallNamed(f.value, args, names)
}
