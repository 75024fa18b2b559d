package plt

import (
	"strings"

	"drawbook/core/fault"
	"drawbook/core/interp"
	"drawbook/core/plot"
	"drawbook/core/plot/scene"
)

// artist is the handle of what one call drew, or of one of its bars.
type artist struct {
	axes     *axes
	marks    []plot.Mark
	bar      int // counted from 1; 0 is the whole
	shading  *plot.Shading
	colorbar *plot.Colorbar
}

var artistType = &interp.Type{Name: "Artist", Base: interp.ObjectType, Noun: "a part of a figure"}

func (a *artist) Type() *interp.Type         { return artistType }
func (a *artist) Display(*interp.Thread)     {}
func (a *artist) Repr(*interp.Thread) string { return "<Artist>" }
func (a *artist) Truth(*interp.Thread) bool  { return true }
func (a *artist) AttributeNames() []string   { return nil }

func (a *artist) Attribute(t *interp.Thread, name string) (interp.Value, bool) {
	if name == "patches" {
		return interp.NewTuple(t.Items(interp.Of(a))...), true
	}
	if name == "ax" && a.colorbar != nil {
		return interp.Of(&ignored{"colorbar.ax"}), true
	}
	if setting, isSetter := strings.CutPrefix(name, "set_"); isSetter && isCosmetic(setting) && setting != "x" && setting != "y" {
		return interp.Of(&ignored{name}), true
	}
	return stylingOrRefusal(a, "", name, stylingOfArtist), true
}

// stylingOrRefusal answers for an attribute that we lack. Matplotlib may have it, so a cell cannot catch the error.
func stylingOrRefusal(owner interp.Object, prefix, name, styling string) interp.Value {
	if value, isStyling := ignoredAttribute(prefix, name, styling); isStyling {
		return value
	}
	err := fault.New(fault.Unsupported, "Drawbook has no `%s` for %s", name, interp.Describe(interp.Of(owner)))
	panic(err.Suggest(name, owner.Type().AttributeNames()))
}

func (a *artist) barred() (bars plot.Barred, ok bool) {
	if len(a.marks) > 0 {
		bars, ok = a.marks[0].(plot.Barred)
	}
	return bars, ok
}

func (a *artist) bars() plot.Barred {
	bars, ok := a.barred()
	if !ok {
		panic(fault.New(fault.Unsupported, "in Drawbook, only what `bar` and `hist` return has parts"))
	}
	return bars
}

func (a *artist) Len(*interp.Thread) int {
	if a.bar > 0 {
		panic(fault.New(fault.Type, "a single bar has no parts"))
	}
	return a.bars().BarCount()
}

func (a *artist) Iterate(t *interp.Thread) interp.Iterator {
	return t.Indexed(func(t *interp.Thread, i int) (interp.Value, bool) {
		return interp.Of(&artist{axes: a.axes, marks: a.marks, bar: i + 1}), i < a.Len(t)
	})
}

func (a *artist) GetItem(t *interp.Thread, key interp.Value) interp.Value {
	picked := t.GetItem(interp.Of(&interp.Range{Stop: int64(a.Len(t)), Step: 1}), key)
	if picked.IsNumber() {
		return interp.Of(&artist{axes: a.axes, marks: a.marks, bar: int(picked.Int()) + 1})
	}
	parts := t.Items(picked)
	for i, place := range parts {
		parts[i] = a.GetItem(t, place)
	}
	return interp.NewTuple(parts...)
}

func (a *artist) style() *plot.Style {
	if len(a.marks) == 0 {
		panic(fault.New(fault.Unsupported, "in Drawbook, a colour bar has only `set_label`"))
	}
	return a.marks[0].Styling()
}

func (a *artist) setLabel(text string) {
	switch {
	case a.colorbar != nil:
		a.colorbar.Label = text
	case a.bar > 0: // a key of its own
		a.axes.Add(&plot.Polygon{Style: plot.Style{Color: *a.bars().BarColor(a.bar - 1), Alpha: a.style().Alpha, Label: text}, FillAlpha: 0.8})
	default:
		a.style().Label = text
	}
}

// recolor leaves a figure that has been shown as it is, since its drawing shares the marks.
func (a *artist) recolor(c *call, change func(old scene.Color) scene.Color) interp.Value {
	switch c.use(a.axes); {
	case c.figure.shown:
		c.ignore(c.name)
	case a.bar > 0:
		color := a.bars().BarColor(a.bar - 1)
		*color = change(*color)
	default:
		a.style().Color = change(a.style().Color)
	}
	return interp.None
}

func artistMethods() (methods []*interp.Builtin) {
	add := func(signature string, run func(c *call, a *artist) interp.Value) {
		methods = append(methods, declare(signature, "", "", func(c *call) interp.Value { return run(c, c.get("self").Object().(*artist)) }))
	}
	add("set_label(label, **options)", func(c *call, a *artist) interp.Value {
		c.use(a.axes)
		a.setLabel(c.text("label"))
		return interp.None
	})
	add("set(**settings)", func(c *call, a *artist) interp.Value { return c.setEach(a) })
	add("get_label()", func(_ *call, a *artist) interp.Value { return interp.String(a.style().Label) })
	add("get_color()", func(_ *call, a *artist) interp.Value { return interp.String(plot.ColorName(a.style().Color)) })
	for _, name := range []string{"set_color", "set_facecolor", "set_fc"} {
		add(name+"(color)", func(c *call, a *artist) interp.Value {
			return a.recolor(c, func(old scene.Color) scene.Color { return c.style(0, always(old)).Color })
		})
	}
	add("set_alpha(alpha)", func(c *call, a *artist) interp.Value {
		return a.recolor(c, func(old scene.Color) scene.Color { return old.Opaque().Faded(c.within(0, 1, 1, "alpha")) })
	})
	for i, name := range []string{"get_x", "get_y", "get_width", "get_height"} {
		add(name+"()", func(_ *call, a *artist) interp.Value {
			if a.bar == 0 {
				panic(fault.New(fault.Unsupported, "in Drawbook, only a single bar has `%s`", name))
			}
			box := a.bars().Bar(a.bar - 1)
			if a.style().Sideways {
				box = [4]float64{box[1], box[0], box[3], box[2]}
			}
			return interp.Float(box[i]).With(interp.NumPy)
		})
	}
	return methods
}

// setEach calls set_name for each option.
func (c *call) setEach(owner interp.Object) interp.Value {
	for _, name := range c.extra {
		c.t.CallMethod(interp.Of(owner), "set_"+name, c.get(name))
	}
	return interp.None
}

// setOnAll is setEach for anything that a drawing function returns, or a collection of those.
func (c *call) setOnAll(v interp.Value) {
	switch owner := v.Object().(type) {
	case *axes, *artist, *ignored:
		c.setEach(owner)
	default:
		if !isCollection(v) {
			panic(interp.WrongType("`obj`", "a part of a figure", v))
		}
		c.t.Nest()
		for _, item := range c.t.Items(v) {
			c.setOnAll(item)
		}
		c.t.Unnest()
	}
}
