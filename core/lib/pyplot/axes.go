package pyplot

import (
	"slices"

	"drawbook/core/base/fault"
	"drawbook/core/lang/bind"
	"drawbook/core/lang/interp"
	"drawbook/core/num/array"
	"drawbook/core/plot"
)

// axes is one panel as cells see it.
type axes struct {
	*plot.Axes
	figure        *figure
	artists       []*artist     // in the order in which a legend's bare labels are given out
	shaded        *plot.Shading // the latest, for plt.colorbar
	lines, cycled int           // how many lines `plot` drew, and how many of those took their colour from the cycle
	shared        *plot.Axis    // of a twin
	hasLegend     bool
	perBarLabels  bool
}

var (
	axesType = &interp.Type{Name: "Axes", Base: interp.ObjectType, Noun: "a panel's axes"}
	// transAxes, given as a transform, makes coordinates fractions of the axes.
	transAxes = interp.Of(&ignored{"ax.transAxes"})
)

func (a *axes) Type() *interp.Type {
	switch {
	case a.Space != nil:
		return spaceType
	case a.Polar != nil:
		return polarType
	}
	return axesType
}

func (a *axes) Display(*interp.Thread)     {}
func (a *axes) Repr(*interp.Thread) string { return "<Axes>" }
func (a *axes) AttributeNames() []string   { return nil }

func (a *axes) Attribute(t *interp.Thread, name string) (interp.Value, bool) {
	switch name {
	case "transAxes":
		return transAxes, true
	case "figure":
		return interp.Of(a.figure), true
	case "get_subplotspec":
		return interp.Of(bind.Pure("get_subplotspec()", "", "", func(arguments) interp.Value {
			return interp.Of(&gridSpec{Place: a.Place})
		})), true
	case "containers":
		return t.NewList(a.containers()...), true
	case "patches":
		return t.NewList(a.patches(t)...), true
	case "lines":
		return t.NewList(a.madeBy(lineMakers...)...), true
	case "collections":
		return t.NewList(a.madeBy("scatter", "fill_between", "fill_betweenx", "vlines", "hlines", "contour", "contourf", "hexbin",
			"pcolormesh", "pcolor", "hist2d", "quiver", "plot_surface", "plot_wireframe")...), true
	case "title":
		return a.caption("ax.title", &a.Title), true
	case "xaxis":
		return directions[0].handle(a), true
	case "yaxis":
		return directions[1].handle(a), true
	case "zaxis":
		if a.Space != nil {
			return upward.handle(a), true
		}
	}
	if _, lacks := lacking[name]; lacks {
		return interp.None, false
	}
	if _, exists := axesType.Member("set_" + name); exists {
		panic(needsSet(name))
	}
	return stylingOrRefusal(a, "ax.", name, stylingOfAxes), true
}

func needsSet(name string) *fault.Error {
	return fault.New(fault.Attribute, "axes have no method `%s`", name).WithHint("On axes it is called `set_%s`.", name)
}

var lineMakers = []string{"plot", "axhline", "axvline", "ecdf", "add_line"}

func (a *axes) madeBy(makers ...string) (found []interp.Value) {
	for _, handle := range a.artists {
		if slices.Contains(makers, handle.maker) {
			found = append(found, interp.Of(handle))
		}
	}
	return found
}

func (a *axes) containers() (found []interp.Value) {
	for _, handle := range a.artists {
		if handle.hasBars() && len(handle.marks) > 1 {
			found = append(found, interp.Of(&ignored{"errorbar"}))
		}
		if handle.hasBars() || handle.isContainer() {
			found = append(found, interp.Of(handle))
		}
	}
	return found
}

func (a *axes) patches(t *interp.Thread) (found []interp.Value) {
	makers := []string{
		"step-hist", "stairs", "fill", "pie", "arrow", "axhspan", "axvspan", "add_patch", "add_artist",
	}
	for _, handle := range a.artists {
		switch {
		case handle.hasBars():
			found = append(found, t.Items(interp.Of(handle))...)
		case slices.Contains(makers, handle.maker):
			found = append(found, interp.Of(handle))
		case handle.filled:
			found = append(found, handle.split()...)
		}
	}
	return found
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
	answer := func(signature string, run func(c *call) interp.Value) {
		methods = append(methods, command{signature: signature, run: run}.asMethod())
	}
	add := func(signature string, run func(c *call)) {
		answer(signature, func(c *call) interp.Value {
			run(c)
			return interp.None
		})
	}
	answer("set(**settings)", func(c *call) interp.Value { return c.setEach(c.axes) })
	add("set_aspect(aspect, adjustable=None, **options)", func(c *call) { c.setAspect() })
	add("set_axis_off()", func(c *call) { c.Bare = true })
	add("set_visible(b)", func(c *call) {
		if !c.flag("b") {
			c.hide()
		}
	})
	add("remove()", func(c *call) {
		c.hide()
		c.figure.made = slices.DeleteFunc(c.figure.made, interp.Of(c.axes).Is)
	})
	answer("add_patch(p)", addPatch)
	answer("add_artist(p)", addPatch)
	answer("add_line(p)", addPatch)
	answer("add_collection(p)", addPatch)
	add("clear()", func(c *call) { c.clear() })
	add("relim()", func(c *call) { c.loseLimits() })
	add("autoscale_view()", func(c *call) { c.figure.refitted = true })
	answer("get_lines()", func(c *call) interp.Value { return c.t.NewList(c.madeBy(lineMakers...)...) })
	answer("get_figure()", func(c *call) interp.Value { return interp.Of(c.figure) })
	answer("get_title()", func(c *call) interp.Value { return interp.String(c.Title) })
	answer("get_xlabel()", func(c *call) interp.Value { return interp.String(c.XLabel) })
	answer("get_ylabel()", func(c *call) interp.Value { return interp.String(c.YLabel) })
	answer("get_legend_handles_labels()", labelled)
	answer("get_legend()", func(c *call) interp.Value {
		if !c.hasLegend {
			return interp.None
		}
		return interp.Of(theLegend)
	})
	for _, d := range directions {
		add(d.name+"axis_date()", func(c *call) { d.axis(c).Dates = true })
		add("invert_"+d.name+"axis()", func(c *call) {
			axis := d.axis(c)
			axis.Inverted, axis.From, axis.To = !axis.Inverted, axis.To, axis.From
			v := c.view(axis)
			c.ends(axis)
			v.from, v.to = v.to, v.from
		})
		answer("set_"+d.name+"ticklabels(labels, **options)", func(c *call) interp.Value {
			c.setTickLabels(d.axis(c))
			return c.unread()
		})
		answer("get_"+d.name+"lim()", func(c *call) interp.Value { return c.readLimits(d.axis(c)) })
		answer("get_"+d.name+"ticks()", func(c *call) interp.Value { return c.readTicks(d.axis(c)) })
		answer("get_"+d.name+"ticklabels()", func(c *call) interp.Value { return c.tickLabels(d.axis(c), "ax."+c.name) })
		answer("get_"+d.name+"axis()", func(c *call) interp.Value { return d.handle(c.axes) })
		answer("get_"+d.name+"scale()", func(c *call) interp.Value {
			if axis := d.axis(c); axis.Bend > 0 && !axis.Log {
				return interp.String("symlog")
			}
			return interp.String(map[bool]string{false: "linear", true: "log"}[d.axis(c).Log])
		})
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
