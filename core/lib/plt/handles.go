package plt

import (
	"slices"

	"drawbook/core/fault"
	"drawbook/core/interp"
	"drawbook/core/plot"
)

// quiet is several results that unpack and index, but do not show at the end of a cell.
type quiet struct{ items interp.Value }

var quietType = &interp.Type{Name: "tuple", Base: interp.ObjectType}

func quietly(items ...interp.Value) interp.Value { return interp.Of(&quiet{interp.NewTuple(items...)}) }

func (q *quiet) Type() *interp.Type                       { return quietType }
func (q *quiet) Display(*interp.Thread)                   {}
func (q *quiet) Repr(t *interp.Thread) string             { return t.Repr(q.items) }
func (q *quiet) Len(t *interp.Thread) int                 { return t.Len(q.items) }
func (q *quiet) Iterate(t *interp.Thread) interp.Iterator { return t.Iterate(q.items) }
func (q *quiet) GetItem(t *interp.Thread, key interp.Value) interp.Value {
	return t.GetItem(q.items, key)
}

// artist is the handle of what one call drew.
type artist struct {
	axes     *axes
	marks    []plot.Mark
	shading  *plot.Shading
	colorbar *plot.Colorbar
}

var artistType = &interp.Type{Name: "Artist", Base: interp.ObjectType, Noun: "a part of a figure"}

func (a *artist) Type() *interp.Type         { return artistType }
func (a *artist) Display(*interp.Thread)     {}
func (a *artist) Repr(*interp.Thread) string { return "<Artist>" }

func (a *artist) setLabel(text string) {
	if a.colorbar != nil {
		a.colorbar.Label = text
	} else if len(a.marks) > 0 {
		a.marks[0].Styling().Label = text
	}
}

func artistMethods() []*interp.Builtin {
	return []*interp.Builtin{
		declare("set_label(label, **options)", "", "", func(c *call) interp.Value {
			a := c.get("self").Object().(*artist)
			c.use(a.axes)
			a.setLabel(c.text("label"))
			return interp.None
		}),
		declare("get_color()", "", "", func(c *call) interp.Value {
			a := c.get("self").Object().(*artist)
			if len(a.marks) == 0 {
				panic(fault.New(fault.Attribute, "this part of the figure has no colour of its own"))
			}
			return interp.String(plot.ColorName(a.marks[0].Styling().Color))
		}),
	}
}

// ignored stands for a part of Matplotlib that only restyles. It accepts any use, with a note.
type ignored struct{ name string }

var (
	ignoredType     = interp.NewType("Styling")
	ignoredInModule = []string{"style", "rc", "rcParams", "tick_params", "ticklabel_format", "subplots_adjust", "margins",
		"minorticks_on", "minorticks_off", "locator_params", "box", "clabel", "setp", "ion", "ioff", "draw", "savefig"}
	ignoredInAxes = []string{"spines", "xaxis", "yaxis", "tick_params", "ticklabel_format", "margins", "minorticks_on", "minorticks_off",
		"locator_params", "set_facecolor", "set_axisbelow", "set_frame_on", "set_box_aspect", "label_outer", "clabel", "patch"}
	ignoredInFigure = []string{"subplots_adjust", "set_size_inches", "set_facecolor", "set_dpi", "autofmt_xdate", "align_labels", "patch", "savefig"}
)

func ignoredAttribute(owner, name string, among []string) (interp.Value, bool) {
	return interp.Of(&ignored{owner + "." + name}), slices.Contains(among, name)
}

func (i *ignored) use(t *interp.Thread) interp.Value {
	if i.name == "plt.savefig" || i.name == "fig.savefig" {
		t.Note("`savefig` writes no file here: use the buttons on the figure.")
	} else {
		t.Note("Drawbook ignores `" + i.name + "`: it changes only the look.")
	}
	return interp.Of(i)
}

func (i *ignored) Type() *interp.Type       { return ignoredType }
func (i *ignored) Display(*interp.Thread)   {}
func (i *ignored) AttributeNames() []string { return nil }

func (i *ignored) Attribute(t *interp.Thread, _ string) (interp.Value, bool) { return i.use(t), true }
func (i *ignored) GetItem(t *interp.Thread, _ interp.Value) interp.Value     { return i.use(t) }
func (i *ignored) SetItem(t *interp.Thread, _, _ interp.Value)               { i.use(t) }
func (i *ignored) Call(t *interp.Thread, _ []interp.Value, _ []string) interp.Value {
	return i.use(t)
}

func (f *figure) Attribute(_ *interp.Thread, name string) (interp.Value, bool) {
	if name != "axes" {
		return ignoredAttribute("fig", name, ignoredInFigure)
	}
	var all []interp.Value
	for _, a := range f.panels {
		all = append(all, interp.Of(a))
	}
	return interp.NewTuple(all...), true
}

func (f *figure) AttributeNames() []string { return nil }
