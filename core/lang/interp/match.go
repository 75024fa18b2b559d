package interp

import (
	"slices"

	"drawbook/core/base/fault"
	"drawbook/core/lang/syntax"
)

// match keeps what a pattern captures in temporaries, so that one which fails half way assigns nothing.
func (c *compiler) match(s *syntax.Match) {
	var end label
	subject := c.copyOf(s.Subject)
	for _, branch := range s.Cases {
		var next label
		c.top = subject + 1
		names, captured := branch.Pattern.Captures(), map[string]int32{}
		for _, name := range names {
			captured[name.Ident] = c.temporary()
		}
		c.maybe(func() {
			c.pattern(branch.Pattern, subject, captured, &next)
			for _, name := range names {
				c.store(name, captured[name.Ident])
			}
			if branch.Guard != nil {
				c.branch(branch.Guard, false, &next)
			}
			c.statements(branch.Body)
		})
		c.jump(opJump, 0, 0, &end)
		c.place(next)
	}
	c.place(end)
}

func (c *compiler) pattern(p *syntax.Pattern, subject int32, captured map[string]int32, failed *label) {
	defer func(top int32) { c.top = top }(c.top)
	switch p.Kind {
	case syntax.EqualTo, syntax.SameAs:
		fits, op := c.temporary(), syntax.Equal
		if p.Kind == syntax.SameAs {
			op = syntax.Is
		}
		c.binary(op, fits, subject, c.operandAt(p.Values[0], p))
		c.jumpIf(fits, false, failed)
	case syntax.OneOf:
		var fitted label
		for _, alternative := range p.Parts {
			var next label
			c.pattern(alternative, subject, captured, &next)
			c.jump(opJump, 0, 0, &fitted)
			c.place(next)
		}
		c.jump(opJump, 0, 0, failed)
		c.place(fitted)
	case syntax.SequenceOf, syntax.MappingOf, syntax.InstanceOf:
		fits, inputs := c.temporaries(1+len(p.Parts)), c.temporary()
		c.emit(opMove, inputs, subject, 0)
		c.row(p.Values...)
		c.at(p).emit(opTakeApart, fits, inputs, push(&c.patterns, p))
		c.jumpIf(fits, false, failed)
		for i, part := range p.Parts {
			c.pattern(part, fits+1+int32(i), captured, failed)
		}
	}
	if p.Target != nil {
		c.emit(opMove, captured[p.Target.Ident], subject, 0)
	}
}

// takeApart fills parts with a value for each of the pattern's, if subject has the pattern's form.
func (t *Thread) takeApart(p *syntax.Pattern, subject Value, values, parts []Value) bool {
	switch p.Kind {
	case syntax.SequenceOf:
		if !IsSequenceType(TypeOf(subject)) {
			return false
		}
		extra := t.Len(subject) - len(p.Parts)
		fits := extra == 0 || p.Rest() >= 0 && extra >= -1
		if fits {
			t.unpackInto(parts[:len(p.Parts)], subject, p.Rest())
		}
		return fits
	case syntax.MappingOf:
		return IsMappingType(TypeOf(subject)) && t.takeEntries(subject, values[:len(p.Values)], parts[:len(p.Parts)])
	}
	class, isClass := values[0].Object().(*Type)
	if !isClass && !is[*Hint](values[0]) {
		panic(WrongType("what stands before the brackets of a pattern", "a class", values[0]))
	}
	if !t.Matches(TypeOf(subject), values[0]) {
		return false
	}
	unnamed := len(p.Parts) - len(p.Names)
	names := slices.Concat(t.matchNames(class, unnamed), p.Names)
	for i, name := range names {
		found := name == ""
		parts[i] = subject
		if !found {
			t.Catch(fault.Attribute, func() { parts[i], found = t.FindAttribute(subject, name) })
		}
		if !found {
			return false
		}
	}
	return true
}

func (t *Thread) takeEntries(mapping Value, keys, parts []Value) bool {
	for i, key := range keys {
		if !t.Contains(mapping, key) {
			return false
		}
		parts[i] = t.GetItem(mapping, key)
	}
	if len(parts) > len(keys) {
		rest := t.NewDict()
		rest.Merge(t, mapping)
		for _, key := range keys {
			rest.Remove(t, key)
		}
		parts[len(keys)] = Of(rest)
	}
	return true
}

// matchNames gives the attributes for the first count parts of a pattern. "" stands for the whole value, as in `int(n)`.
func (t *Thread) matchNames(class *Type, count int) (names []string) {
	if listed, ok := class.Member("__match_args__"); ok {
		for name := range t.Each(listed) {
			names = append(names, t.Text(name, "each item of `__match_args__`"))
		}
	} else if slices.ContainsFunc([]*Type{IntType, FloatType, StrType, ListType, TupleType, DictType, SetType, FrozenType}, class.Extends) {
		names = []string{""}
	}
	if count > len(names) {
		panic(fault.New(fault.Type, "this class takes %s by position, but got %d", fault.Count(len(names), "pattern"), count).
			WithHint("Name the attributes, as in `Point(x=0, y=y)`."))
	}
	return names[:count]
}

// IsSequenceType reports whether Python counts a type's values as sequences, strings apart. It does not count arrays.
func IsSequenceType(typ *Type) bool {
	return typ.Extends(ListType) || typ.Extends(TupleType) || typ == RangeType || extendsCollection(typ, "deque")
}

// IsMappingType reports whether Python counts a type's values as mappings.
func IsMappingType(typ *Type) bool {
	return typ.Extends(DictType) || extendsCollection(typ, "ChainMap", "UserDict")
}

func extendsCollection(typ *Type, names ...string) bool {
	return slices.ContainsFunc(typ.Ancestry(), func(ancestor *Type) bool {
		return ancestor.Module == "collections" && slices.Contains(names, ancestor.Name)
	})
}
