package plt

import (
	"drawbook/core/array"
	"drawbook/core/fault"
	"drawbook/core/interp"
	"drawbook/core/lib/np"
)

// panels stands in for NumPy's array of axes. It holds their numbers in a real
// array, so it indexes and slices exactly as one.
type panels struct {
	all     []*axes
	numbers *array.Array
}

var panelsType = &interp.Type{Name: "ndarray", Base: interp.ObjectType, Noun: "an array of axes"}

func (p *panels) Type() *interp.Type { return panelsType }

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
	return p.Rearranged(np.ToArray(t, t.GetItem(np.Wrap(t, p.numbers.Copy()), key), "the axes"))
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
	return &interp.Builtin{Signature: signature, Run: func(_ *interp.Thread, args []interp.Value) interp.Value {
		return run(args[0].Object().(*panels))
	}}
}

func flattened(p *panels) interp.Value { return p.Rearranged(p.numbers.Ravel()) }

func panelsMethods() []*interp.Builtin {
	return []*interp.Builtin{
		ofPanels("ravel()", flattened), ofPanels("flatten()", flattened),
		interp.DeclareMember("reshape(*shape)", "", "", func(t *interp.Thread, p *panels, args []interp.Value) interp.Value {
			return p.Rearranged(np.ToArray(t, t.CallMethod(np.Wrap(t, p.numbers.Copy()), "reshape", interp.ItemsOf(args[0])...), "the axes"))
		}),
		interp.DeclareMember("tolist()", "", "", func(t *interp.Thread, p *panels, _ []interp.Value) interp.Value {
			items := t.Items(interp.Of(p))
			for i := 0; i < len(items) && p.numbers.NDim() > 1; i++ {
				items[i] = t.CallMethod(items[i], "tolist")
			}
			return t.NewList(items...)
		}),
	}
}

func panelsProperties() []*interp.Builtin {
	return []*interp.Builtin{
		ofPanels("flat", flattened),
		ofPanels("T", func(p *panels) interp.Value { return p.Rearranged(p.numbers.T()) }),
		ofPanels("ndim", func(p *panels) interp.Value { return interp.Int(p.numbers.NDim()) }),
		ofPanels("size", func(p *panels) interp.Value { return interp.Int(p.numbers.Size()) }),
		ofPanels("shape", func(p *panels) interp.Value { return np.ShapeValue(p.numbers.Shape()) }),
	}
}
