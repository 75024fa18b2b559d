package plt

import (
	"drawbook/core/array"
	"drawbook/core/fault"
	"drawbook/core/interp"
	"drawbook/core/plot"
)

// axes is one panel as cells see it.
type axes struct {
	*plot.Axes
	figure  *figure
	artists []*artist     // in the order in which a legend's bare labels are given out
	shaded  *plot.Shading // the latest, for plt.colorbar
}

var (
	axesType = &interp.Type{Name: "Axes", Base: interp.ObjectType, Noun: "a panel's axes"}
	// transAxes, given as a transform, makes coordinates fractions of the axes.
	transAxes = interp.Of(&ignored{"ax.transAxes"})
)

func (a *axes) Type() *interp.Type         { return axesType }
func (a *axes) Display(*interp.Thread)     {}
func (a *axes) Repr(*interp.Thread) string { return "<Axes>" }
func (a *axes) AttributeNames() []string   { return nil }

func (a *axes) Attribute(t *interp.Thread, name string) (interp.Value, bool) {
	switch name {
	case "transAxes":
		return transAxes, true
	case "figure":
		return interp.Of(a.figure), true
	case "containers", "patches":
		var found []interp.Value
		for _, handle := range a.artists {
			if _, isBars := handle.barred(); isBars && name == "patches" {
				found = append(found, t.Items(interp.Of(handle))...)
			} else if isBars {
				found = append(found, interp.Of(handle))
			}
		}
		return interp.NewTuple(found...), true
	}
	if _, lacks := lacking[name]; lacks {
		return interp.None, false
	}
	if _, exists := axesType.Member("set_" + name); exists {
		panic(fault.New(fault.Attribute, "axes have no method `%s`", name).WithHint("On axes it is called `set_%s`.", name))
	}
	return stylingOrRefusal(a, "ax.", name, stylingOfAxes), true
}

// Numbers implements np.Holder.
func (a *axes) Numbers() *array.Array { return array.Scalar(int64(0)) }

// Rearranged implements np.Holder.
func (a *axes) Rearranged(numbers *array.Array) interp.Value {
	return (&panels{[]*axes{a}, numbers}).value()
}

func (c *call) axesArgument(name string) *axes {
	v := c.get(name)
	for depth := 0; depth < 2 && isCollection(v) && c.t.Len(v) > 0; depth++ { // of a row or a grid, the last serves for all
		items := c.t.Items(v)
		v = items[len(items)-1]
	}
	a, isAxes := interp.As[*axes](v)
	if !isAxes {
		panic(interp.WrongType(quoted(name), "a panel's axes", v))
	}
	a.figure.reopen(c.t)
	return a
}

// axesMethods are those that pyplot has no function for.
func axesMethods() (methods []*interp.Builtin) {
	add := func(signature string, run func(c *call)) {
		methods = append(methods, command{signature: signature, run: func(c *call) interp.Value {
			run(c)
			return interp.None
		}}.asMethod())
	}
	add("set(**settings)", func(c *call) { c.setEach(c.axes) })
	add("set_aspect(aspect, adjustable=None, **options)", func(c *call) { c.setAspect() })
	add("set_axis_off()", func(c *call) { c.Bare = true })
	add("set_visible(b)", func(c *call) {
		if !c.flag("b") {
			c.hide()
		}
	})
	add("remove()", func(c *call) { c.hide() })
	add("add_patch(p)", addPatch)
	add("add_artist(p)", addPatch)
	methods = append(methods, command{signature: "get_legend_handles_labels()", run: labelled}.asMethod())
	for _, d := range directions {
		add("invert_"+d.name+"axis()", func(c *call) {
			axis := d.axis(c)
			axis.Inverted, axis.From, axis.To = !axis.Inverted, axis.To, axis.From
		})
		add("set_"+d.name+"ticklabels(labels, **options)", func(c *call) { c.setTickLabels(d.axis(c)) })
		methods = append(methods, command{signature: "get_" + d.name + "lim()", run: func(c *call) interp.Value {
			return interp.NewTuple(c.limits(d.axis(c))...)
		}}.asMethod())
	}
	return methods
}

// oriented returns the axis along which bars stand, and the one up which they rise.
func (a *axes) oriented(sideways bool) (along, across *plot.Axis) {
	if sideways {
		return a.Y, a.X
	}
	return a.X, a.Y
}

func (a *axes) hide() { a.Bare, a.Marks, a.Title = true, nil, "" }

func (c *call) setAspect() {
	if _, isText := c.get("aspect").Text(); !isText {
		c.UnitRatio = c.within(1e-100, 1e100, 1, "aspect")
	} else if c.UnitRatio = 0; c.choice("aspect", "equal", "auto") == "equal" {
		c.UnitRatio = 1
	}
}
