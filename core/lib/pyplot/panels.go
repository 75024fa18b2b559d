package pyplot

import (
	"drawbook/core/base/fault"
	"drawbook/core/lang/bind"
	"drawbook/core/lang/interp"
	"drawbook/core/lib/numpy"
	"drawbook/core/num/array"
)

// panels stands in for NumPy's array of axes. It holds their numbers in a real
// array, so it indexes and slices exactly as one.
type panels struct {
	all     []*axes
	numbers *array.Array
}

var panelsType = &interp.Type{Name: "ndarray", Base: interp.ObjectType, Noun: "an array of axes"}

func (p *panels) Type() *interp.Type { return panelsType }

// Display shows nothing, as for one panel: the figure is the cell's output.
func (p *panels) Display(*interp.Thread) {}

func (p *panels) Repr(*interp.Thread) string {
	return "<array of axes with shape " + array.FormatShape(p.numbers.Shape()) + ">"
}

func (p *panels) value() interp.Value {
	if p.numbers.NDim() == 0 {
		return interp.Of(p.all[p.numbers.Ints()[0]])
	}
	return interp.Of(p)
}

// Numbers implements np.Holder.
func (p *panels) Numbers() *array.Array { return p.numbers }

// Rearranged implements np.Holder.
func (p *panels) Rearranged(numbers *array.Array) interp.Value {
	return (&panels{p.all, numbers}).value()
}

func (p *panels) Len(*interp.Thread) int { return p.numbers.Shape()[0] }

func (p *panels) GetItem(t *interp.Thread, key interp.Value) interp.Value {
	return p.Rearranged(numpy.ToArray(t, t.GetItem(numpy.Wrap(t, p.numbers.Copy()), key), "the axes"))
}

func (p *panels) Iterate(t *interp.Thread) interp.Iterator {
	return t.Indexed(func(t *interp.Thread, i int) (interp.Value, bool) {
		if i >= p.Len(t) {
			return interp.None, false
		}
		return p.Rearranged(p.numbers.Row(i)), true
	})
}

func (p *panels) Attribute(_ *interp.Thread, name string) (interp.Value, bool) {
	if _, isMethod := axesType.Member(name); isMethod {
		panic(fault.New(fault.Attribute, "this is an array of axes, and `%s` belongs to one of them", name).
			WithHint("Pick one, as in `axes[0].%s(...)`, or loop over `axes.flat`.", name))
	}
	return interp.None, false
}

func (p *panels) AttributeNames() []string { return nil }

func ofPanels(signature string, run func(p *panels) interp.Value) *interp.Builtin {
	return bind.Pure(signature, "", "", func(c arguments) interp.Value { return run(c.Self().Object().(*panels)) })
}

func flattened(p *panels) interp.Value { return p.Rearranged(p.numbers.Ravel()) }

func panelsMethods() []*interp.Builtin {
	return []*interp.Builtin{
		ofPanels("ravel()", flattened), ofPanels("flatten()", flattened),
		bind.Pure("reshape(*shape)", "", "", func(c arguments) interp.Value {
			p := c.Self().Object().(*panels)
			reshaped := c.CallMethod(numpy.Wrap(c.Thread, p.numbers.Copy()), "reshape", c.List("shape")...)
			return p.Rearranged(numpy.ToArray(c.Thread, reshaped, "the axes"))
		}),
		bind.Pure("tolist()", "", "", func(c arguments) interp.Value {
			items := c.Items(c.Self())
			for i := 0; i < len(items) && c.Self().Object().(*panels).numbers.NDim() > 1; i++ {
				items[i] = c.CallMethod(items[i], "tolist")
			}
			return c.NewList(items...)
		}),
	}
}

func panelsProperties() []*interp.Builtin {
	return []*interp.Builtin{
		ofPanels("flat", flattened),
		ofPanels("T", func(p *panels) interp.Value { return p.Rearranged(p.numbers.T()) }),
		ofPanels("ndim", func(p *panels) interp.Value { return interp.Int(p.numbers.NDim()) }),
		ofPanels("size", func(p *panels) interp.Value { return interp.Int(p.numbers.Size()) }),
		ofPanels("shape", func(p *panels) interp.Value { return numpy.ShapeValue(p.numbers.Shape()) }),
	}
}
