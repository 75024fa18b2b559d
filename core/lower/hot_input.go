package lower

import (
	"slices"

	"drawbook/core/interp"
	"drawbook/core/ir"
	"drawbook/core/lib/np"
	"drawbook/core/lib/random"
	"drawbook/core/rng"
)

// input is an outside value that a hot loop uses. Each run fetches it again, and
// goes ahead only if it is of the kind that the loop was compiled for.
type input struct {
	fetch  func(*entry) interp.Value
	parent *input // whose value fetch needs
	admit  func(*entry, interp.Value) bool
	stage  func(*Lowerer) Value

	value  interp.Value // in the run in progress
	twin   *input       // the first input that shares its object or its storage
	number *form        // where it is in the given record, if it is a number
	fixed  bool         // the code depends on that number's value
	isCopy bool
	object interp.Object // if a run may have another in its place

	used   bool // in this attempt
	staged Value
}

// input returns the staged form of an outside value, or nil if there is no value.
func (p *Plan) input(l *Lowerer, key any, parent *input, fetch func(*entry) interp.Value) Value {
	return p.inputAs(l, key, parent, fetch, p.classify)
}

func (p *Plan) inputAs(l *Lowerer, key any, parent *input, fetch func(*entry) interp.Value, classify func(*Lowerer, *input)) Value {
	in := p.byKey[key]
	if in == nil {
		in = &input{fetch: fetch, parent: parent, value: fetch(p.entry)}
		classify(l, in)
		p.byKey[key], p.inputs = in, append(p.inputs, in)
	}
	return in.staging(l, p)
}

func (in *input) staging(l *Lowerer, p *Plan) Value {
	if in.use(); in.staged == nil {
		l.In(p.prologue, func() { in.staged = in.stage(l) })
	}
	return in.staged
}

func (in *input) use() {
	for ; in != nil; in = in.parent {
		in.used = true
	}
}

// part is the key of an input that lies inside another.
type part struct {
	of  *input
	key any
}

func (p *Plan) classify(l *Lowerer, in *input) {
	sample := in.value
	sameType := func(_ *entry, v interp.Value) bool { return interp.TypeOf(v) == interp.TypeOf(sample) }
	in.admit = func(_ *entry, v interp.Value) bool { return v.Is(sample) }
	in.stage = func(*Lowerer) Value { return Known{sample} }
	if a, isArray := np.AsArray(sample); isArray {
		p.classifyArray(l, in, a)
		return
	}
	switch object := sample.Object().(type) {
	case nil:
		if sample.IsAbsent() {
			in.stage = func(*Lowerer) Value { return nil }
		} else if isScalar(sample) {
			p.classifyNumber(l, in)
		}
	case *interp.Tuple:
		if object.Class == nil && len(object.Items) <= maxOptions {
			p.classifyTuple(in, len(object.Items))
		}
	case *interp.List:
		p.classifyList(in)
	case *interp.Function:
		source := object.Source()
		in.object, in.admit = object, func(_ *entry, v interp.Value) bool {
			f, ok := interp.As[*interp.Function](v)
			return ok && f.Source() == source
		}
	case *interp.Box:
		in.object, in.admit = object, func(_ *entry, v interp.Value) bool {
			_, ok := interp.As[*interp.Box](v)
			return ok
		}
	case *interp.Instance, *interp.Dict:
		in.object, in.admit = object, sameType
	default:
		if g := p.entry.generator(sample); g != nil {
			pcg := g.IsPCG64()
			in.object, in.admit = object, func(e *entry, v interp.Value) bool { return sameType(e, v) && e.generator(v).IsPCG64() == pcg }
		}
	}
}

func (p *Plan) classifyNumber(l *Lowerer, in *input) {
	sample := in.value
	in.number = l.place(l.formOf(Of(sample)).loosened(), p.given)
	in.admit = func(e *entry, v interp.Value) bool {
		return (!in.fixed || v == sample) && e.pack(in.number, v, e.givens)
	}
	in.stage = func(l *Lowerer) Value {
		if in.fixed {
			return Of(sample)
		}
		return l.fetch(in.number)
	}
}

func (p *Plan) classifyTuple(in *input, length int) {
	in.admit = func(_ *entry, v interp.Value) bool {
		tuple, ok := interp.As[*interp.Tuple](v)
		return ok && tuple.Class == nil && len(tuple.Items) == length
	}
	in.stage = func(l *Lowerer) Value {
		tuple := &Tuple{Items: make([]Value, length)}
		for i := range length {
			tuple.Items[i] = p.input(l, part{in, i}, in, func(*entry) interp.Value { return in.value.Object().(*interp.Tuple).Items[i] })
		}
		return tuple
	}
}

// classifyCopy is for a value that the loop gets a copy of, such as a list in a dict.
func (p *Plan) classifyCopy(l *Lowerer, in *input) {
	cell := l.place(l.formOfLive(in.value, true), p.given)
	if cell.isBroken() {
		l.Decline("%s in a dict", interp.Describe(in.value))
	}
	in.isCopy = true
	in.admit = func(e *entry, v interp.Value) bool { return e.pack(cell, v, e.givens) }
	in.stage = func(l *Lowerer) Value { return l.fetch(cell) }
}

// holder returns the input that brought in an object, or nil.
func (p *Plan) holder(object any) *input {
	for _, in := range p.inputs {
		if in.object == object {
			return in
		}
	}
	return nil
}

// useOwner makes sure that a run fetches the box or the instance that a variable is in.
func (p *Plan) useOwner(s slot) { p.holder(s.owner).use() }

// core is what two values share if a change to one shows in the other; nil if they cannot change.
func (e *entry) core(in *input) any {
	if a, ok := np.AsArray(in.value); ok {
		return a.Buffer()
	}
	if g := e.generator(in.value); g != nil {
		return g
	}
	if _, isList := interp.As[*interp.List](in.value); isList || in.object != nil {
		return in.value.Object()
	}
	return nil
}

func (e *entry) twinOf(in *input, earlier []*input) *input {
	if core := e.core(in); core != nil {
		for _, other := range earlier {
			if e.core(other) == core {
				return other
			}
		}
	}
	return nil
}

// finishInputs keeps the inputs that the last attempt used, and notes which are one object.
func (p *Plan) finishInputs() {
	p.inputs, p.byKey = slices.DeleteFunc(p.inputs, func(in *input) bool { return !in.used }), nil
	for i, in := range p.inputs {
		in.twin, in.staged = p.entry.twinOf(in, p.inputs[:i]), nil
	}
}

// bareStream stands for a generator that no variable names.
type bareStream struct{ *rng.Generator }

var bareStreamType = interp.NewType("stream")

func (*bareStream) Type() *interp.Type { return bareStreamType }

func isGenerator(v Value) bool {
	known, ok := v.(Known)
	return ok && interp.TypeOf(known.Value).Module == "numpy.random"
}

func (e *entry) generator(v interp.Value) *rng.Generator {
	if bare, ok := interp.As[*bareStream](v); ok {
		return bare.Generator
	}
	g, _ := random.AsStream(e.Thread, v)
	return g
}

func (p *Plan) attribute(l *Lowerer, object interp.Value, name string) Value {
	switch instance := object.Object().(type) {
	case *interp.Instance:
		if s := (slot{owner: instance, name: name}); !p.entry.get(s).IsAbsent() {
			return l.read(s)
		}
		return p.member(l, instance, name)
	case *interp.Module:
		return l.boundOrValue(object, name)
	}
	if member, _ := interp.TypeOf(object).Member(name); member.Given() {
		if method, ok := l.boundOrValue(object, name).(Method); ok {
			return method
		}
	}
	panic(declined("the attribute `%s`", name))
}

// member is an attribute that an instance gets from its class.
func (p *Plan) member(l *Lowerer, instance *interp.Instance, name string) Value {
	holder := p.holder(instance)
	v := p.input(l, part{holder, name}, holder, func(e *entry) interp.Value {
		member, ok := interp.TypeOf(holder.value).Member(name)
		if _, shadowed := holder.value.Object().(*interp.Instance).Attribute(e.Thread, name); !ok || shadowed {
			return interp.Absent
		}
		return member
	})
	if f, ok := objectOf[*interp.Function](v); ok {
		method := p.function(l, f)
		method.receiver = []Value{Known{interp.Of(instance)}}
		return method
	}
	if _, isKnown := v.(Known); isKnown || v == nil {
		l.Decline("the attribute `%s`", name)
	}
	return v
}

func (p *Plan) function(l *Lowerer, f *interp.Function) *closure {
	holder := p.holder(f)
	if holder == nil {
		l.Decline("a function that is kept in a list")
	}
	current := func() *interp.Function { return holder.value.Object().(*interp.Function) }
	type box int
	return closureOf(f, func(i int) Value {
		return p.input(l, part{holder, i}, holder, func(*entry) interp.Value { return current().Defaults[i] })
	}, func(i int) *interp.Box {
		p.input(l, part{holder, box(i)}, holder, func(*entry) interp.Value { return interp.Of(current().Captured[i]) })
		return f.Captured[i]
	})
}

func (p *Plan) item(l *Lowerer, object interp.Value, key Value) Value {
	dict, isDict := interp.As[*interp.Dict](object)
	if !isDict {
		return l.fold([]Value{Known{object}, key}, func(v []interp.Value) interp.Value { return l.Thread.GetItem(v[0], v[1]) })
	}
	holder := p.holder(dict)
	known, isKnown := Constant(key)
	if holder == nil || !isKnown || canChange(known) {
		return nil
	}
	fetch := func(e *entry) interp.Value {
		if v, found := holder.value.Object().(*interp.Dict).Get(e.Thread, known); found {
			return v
		}
		return interp.Absent
	}
	classify := p.classify
	if _, isList := interp.As[*interp.List](fetch(p.entry)); isList {
		classify = p.classifyCopy // so that a varying key can pick among lists
	}
	return p.inputAs(l, part{holder, l.Thread.Repr(known)}, holder, fetch, classify)
}

func (p *Plan) specialise(l *Lowerer, n *ir.Node) {
	var needed []*bool
	var depends func(n *ir.Node) bool
	depends = func(n *ir.Node) bool {
		for _, in := range p.inputs {
			if x, ok := in.staged.(Scalar); ok && x.Node == n && n.Op != ir.Const {
				needed = append(needed, &in.fixed)
				return true
			}
		}
		for _, list := range p.lists {
			if slices.Contains(list.lengths, n) && !list.appended {
				needed = append(needed, &list.fixed)
				return true
			}
		}
		return n.IsPure() && len(needed) < maxOptions && !slices.ContainsFunc(n.Args, func(arg *ir.Node) bool { return !depends(arg) })
	}
	if depends(n) && len(needed) > 0 {
		for _, fixed := range needed {
			*fixed = true
		}
		l.restart()
	}
}
