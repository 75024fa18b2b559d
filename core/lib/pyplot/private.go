package pyplot

import (
	"slices"

	"drawbook/core/base/fault"
	"drawbook/core/lang/bind"
	"drawbook/core/lang/interp"
	"drawbook/core/plot"
	"drawbook/core/plot/scene"
)

// installPrivate gives seaborn and the rest of Matplotlib what pyplot's own functions do not reach.
func installPrivate(l *interp.Library) {
	define := func(signature string, run func(c *call) interp.Value) {
		l.DefinePrivate("_pyplot", bind.Shows(signature, "", "", styled(func(c *call) interp.Value {
			if c.get("ax").Given() {
				c.use(c.axesArgument("ax"))
			}
			return run(c)
		})))
	}
	do := func(signature string, run func(c *call)) {
		define(signature, func(c *call) interp.Value {
			run(c)
			return interp.None
		})
	}
	do("ignore(name)", func(c *call) { c.ignore(c.text("name")) })
	do("restyle(name, settings, colors=None)", restyle)
	define("cycle()", func(c *call) interp.Value { return c.t.NewList(settingsOf(c.t).cycle()...) })
	define("next_color(ax)", func(c *call) interp.Value { return swatchOf(c.NextColor()) })
	define("sealed(color)", func(c *call) interp.Value { return swatchOf(c.style(0, always(plot.Ink)).Color) })
	define("blend(colors)", blend)
	define("is_listed(cmap)", func(c *call) interp.Value { return interp.Bool(c.colormapIn("cmap").listed) })
	do("set_keys(ax, title, handles)", setKeys)
	do("hide_legend(ax)", func(c *call) { c.Legend = plot.Off })
	do("keep_rows(ax)", func(c *call) { c.figure.Matrix = true })
	do("forget_limits(ax, cause)", func(c *call) {
		c.name = c.text("cause")
		c.loseLimits()
	})
	define("marginals(ax)", func(c *call) interp.Value {
		c.AddMarginals()
		return interp.NewTuple(interp.Of(&axes{Axes: c.Top, figure: c.figure}), interp.Of(&axes{Axes: c.Side, figure: c.figure}))
	})
	define("places(ax, axis, names)", func(c *call) interp.Value {
		if c.t.Len(c.get("names")) == 0 {
			return c.result(nil)
		}
		return c.result(c.series("names", c.axisCalled()))
	})
	do("anchor(ax, axis, values)", func(c *call) {
		axis, values := c.axisCalled(), c.series("values", nil)
		axis.Anchors = slices.Concat(axis.Anchors, values)
		c.view(axis).stick(values...)
	})
	do("write_cells(mesh, texts)", func(c *call) {
		cells := c.get("mesh").Object().(*artist).marks[0].(*plot.Heatmap)
		cells.Notes, cells.LeftOut = c.texts(c.get("texts")), 0
	})
	define("bins(ax, edges, heights, base, *, share, offset, outline, solid, sideways, count, whole, **options)", drawBins)
	define("box(ax, x, positions, *, vert, logarithmic, showfliers=True, **options)", boxplot)
	do("film(fig, draw, frames, rate)", film)
	do("save_film(fig, name, rate)", saveFilm)
}

func (c *call) axisCalled() *plot.Axis {
	along, _ := c.oriented(c.text("axis") == "y")
	return along
}

func restyle(c *call) {
	entries, _ := interp.AsDict(c.get("settings"))
	s := settingsOf(c.t).withAll(c.t, "", entries).with(c.t, "axes.grid", interp.None)
	if c.get("colors").Given() {
		s.values["axes.prop_cycle"] = interp.Of(&cycler{c.rest("colors")})
	}
	s.keep(c.t, c.text("name"))
}

// blend makes a map through some colours. "none" at an end fades its neighbour into the page.
func blend(c *call) interp.Value {
	colors := c.colors("colors")
	if len(colors) < 2 {
		panic(fault.New(fault.Value, "a colour map that blends needs at least two colours"))
	}
	for end, neighbour := range map[int]int{0: 1, len(colors) - 1: len(colors) - 2} {
		if colors[end] == (scene.Color{}) {
			colors[end] = colors[neighbour].Faded(0.08)
		}
	}
	return interp.Of(&colormap{name: "blend", colors: colors})
}

func setKeys(c *call) {
	c.LegendTitle, c.hasLegend, c.Keys = c.text("title"), true, slices.Clone(c.Keys)
	for _, handle := range c.rest("handles") {
		c.Keys = append(c.Keys, handle.Object().(*patch).key())
	}
}

func drawBins(c *call) interp.Value {
	h := &plot.Histogram{Edges: c.series("edges", nil), Heights: c.series("heights", nil), Outline: c.flag("outline"),
		Solid: c.flag("solid"), Count: int(c.number(0, "count")), Whole: c.flag("whole")}
	checkBins(len(h.Heights))
	c.styleHistogram(h, 0, 1, false)
	h.Sideways, h.Share, h.Offset = c.flag("sideways"), c.number(0, "share"), c.number(0, "offset")
	if c.get("base").Given() {
		h.Base = c.beside("base", len(h.Heights), nil)
	}
	c.name = "hist"
	return c.add(h)
}
