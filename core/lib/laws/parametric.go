package laws

import (
	"drawbook/core/array"
	"drawbook/core/dist"
	"drawbook/core/fault"
	"drawbook/core/interp"
)

func familyTypes() []*interp.Type {
	types := make([]*interp.Type, len(families))
	for i, declared := range families {
		var c *Class
		c = newClass(declared.signature, declared.help, declared.example, func(t *interp.Thread, args []interp.Value) *Law {
			return c.build(t, args)
		})
		for _, family := range dist.Families {
			if family.Name == c.Type.Name {
				c.Families = append(c.Families, family)
			}
		}
		c.Type.New.Quick, types[i] = c.quick, c.Type
	}
	return types
}

// Choose returns the family that the constructor's bound arguments ask for, and
// the index among them of each of its parameters. given says whether an argument
// is there. An index of -1 stands for a rate that was left at 1.
func (c *Class) Choose(given func(index int) bool) (family *dist.Family, indices []int) {
	family = c.Families[0]
	last := len(family.Params) - 1
	indices = []int{0, 1, 2}[:last+1]
	if len(c.Families) == 1 {
		return family, indices
	}
	// The other family replaces the last parameter by the keyword that follows it.
	usual, other := family.Params[last].Name, c.Families[1].Params[last].Name
	switch {
	case given(last) && given(last+1):
		panic(fault.New(fault.Type, "`%s` takes `%s` or `%s`, not both", family.Name, usual, other))
	case given(last + 1):
		family, indices[last] = c.Families[1], last+1
	case given(last):
	case usual == "rate":
		indices[last] = -1
	default:
		panic(fault.New(fault.Type, "`%s` needs a value for `%s` or `%s`", family.Name, usual, other))
	}
	return family, indices
}

func isPlain(v interp.Value) bool { return v.Kind()&(interp.BoolKind|interp.IntKind) != 0 }

func (c *Class) member(family *dist.Family, p dist.Params) *Law {
	return &Law{Class: c, Family: family, params: p, single: fault.Must(family.New(p))}
}

func (c *Class) quick(_ *interp.Thread, args []interp.Value) (interp.Value, bool) {
	var p dist.Params
	if len(args) != len(c.Families[0].Params) {
		return interp.None, false
	}
	for i, v := range args {
		if !isPlain(v) {
			return interp.None, false
		}
		p[i] = v.Float()
	}
	return interp.Of(c.member(c.Families[0], p)), true
}

func (c *Class) build(t *interp.Thread, args []interp.Value) *Law {
	family, indices := c.Choose(func(i int) bool { return args[i].Given() })
	p, plain := dist.Params{1, 1, 1}, true
	for k, i := range indices {
		if i >= 0 {
			p[k], plain = args[i].Float(), plain && isPlain(args[i])
		}
	}
	if plain {
		return c.member(family, p)
	}
	arguments := make([]Argument, len(indices))
	for k, i := range indices {
		value := interp.Int(1)
		if i >= 0 {
			value = args[i]
		}
		arguments[k] = numbersArgument(t, family.Params[k].Name, value)
	}
	return c.broadcast(family, arguments)
}

func (c *Class) broadcast(family *dist.Family, arguments []Argument) *Law {
	shapes := make([][]int, len(arguments))
	for k, argument := range arguments {
		shapes[k] = argument.Numbers.Shape()
	}
	shape, batch := commonShape(arguments, shapes...), &dist.Batch{Family: family}
	for k, argument := range arguments {
		batch.Columns[k] = column(argument.Numbers, shape)
	}
	if len(shape) == 0 {
		return c.member(family, batch.Params(0))
	}
	for i := range array.SizeOf(shape) {
		checkAt(family.Check(batch.Params(i)), shape, i)
	}
	return &Law{Family: family, parts: &parts{shape: shape, arguments: arguments, batch: batch}}
}
