package lower

import "drawbook/core/interp"

// This file reaches into the instances, functions and dicts that are inputs of a hot loop.

func (p *Plan) attribute(l *Lowerer, object interp.Value, name string) Value {
	switch instance := object.Object().(type) {
	case *interp.Instance:
		if s := p.field(instance, name); !p.entry.get(s).IsAbsent() {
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
	}, func(i int) any {
		p.input(l, part{holder, box(i)}, holder, func(*entry) interp.Value { return interp.Of(current().Captured[i]) })
		return p.holder(f.Captured[i])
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
