package pyplot

import (
	"math"
	"slices"

	"drawbook/core/base/fault"
	"drawbook/core/lang/interp"
	"drawbook/core/plot"
)

const mostTicks = 2000

// direction lets x and y share their commands.
type direction struct {
	name, low, high string
	axis            func(c *call) *plot.Axis
}

var directions = []direction{
	{"x", "left", "right", func(c *call) *plot.Axis { return c.X }},
	{"y", "bottom", "top", func(c *call) *plot.Axis { return c.Y }},
}

const sampleLine = "plt.plot([1, 2, 3, 4], [1, 10, 100, 1000])\n"

func axisCommands() []command {
	commands := []command{
		{signature: "axis(arg=None, **options)", run: axis,
			help:    "Sets the limits from `[xmin, xmax, ymin, ymax]`, or takes \"equal\", \"tight\" or \"off\".",
			example: "angle = np.linspace(0, 2 * np.pi, 200)\nplt.plot(np.cos(angle), np.sin(angle))\nplt.axis(\"equal\")"},
		{signature: `grid(visible=True, which="major", axis="both", **options)`, run: grid,
			help: "Turns the grid lines on or off.", example: sampleLine + "plt.grid(False)"},
		{signature: `autoscale(enable=True, axis="both", tight=None)`, run: autoscale,
			help: "Lets the limits follow the data again, with no margin if `tight`.", example: sampleLine + "plt.autoscale(tight=True)"},
		{signature: "cla()", help: "Empties the axes.", example: sampleLine + "plt.cla()\nplt.plot([4, 2, 1])",
			run: func(c *call) interp.Value {
				c.clear()
				return interp.None
			}},
		{signature: "twinx()", help: "Returns axes over the same area, with a second y axis on the right.",
			example: sampleLine + "plt.twinx().plot([1, 2, 3, 4], [4, 3, 2, 1])",
			run:     func(c *call) interp.Value { return c.twin(c.X) }},
		{signature: "twiny()", help: "Returns axes over the same area, with a second x axis along the top.",
			example: sampleLine + "plt.twiny().plot([0, 50, 100], [800, 200, 0])",
			run:     func(c *call) interp.Value { return c.twin(c.Y) }},
	}
	return slices.Concat(commands, directions[0].commands(), directions[1].commands())
}

func (c *call) twin(shared *plot.Axis) interp.Value {
	if c.Place == (plot.Place{}) || c.Twin != nil && c.Twin.X != shared && c.Twin.Y != shared {
		panic(fault.New(fault.Unsupported, "a panel can have only one twin"))
	}
	if c.Space != nil || c.Polar != nil || c.Top != nil && shared == c.Y {
		panic(fault.New(fault.Unsupported, "only plain, flat axes can have a twin"))
	}
	if c.view(shared).margin != usualMargin { // the twin has its own
		c.view(shared).lose("margins")
	}
	c.figure.current = &axes{Axes: c.AddTwin(shared == c.X), figure: c.figure, shared: shared}
	c.figure.made = append(c.figure.made, interp.Of(c.figure.current))
	return interp.Of(c.figure.current)
}

func (d direction) commands() []command {
	return []command{
		{signature: d.name + "lim(" + d.low + "=None, " + d.high + "=None, **options)",
			method: "set_" + d.name + "lim", run: d.setLimits,
			help: "Sets the ends of the " +
				d.name + " axis. Without arguments it returns them.", example: sampleLine + "plt." + d.name + "lim(0, 20)"},
		{signature: d.name + "scale(value, **options)", method: "set_" + d.name + "scale", run: d.setScale,
			help:    "Makes the " + d.name + " axis \"log\", \"linear\" or \"symlog\", which is linear within `linthresh` of 0.",
			example: sampleLine + "plt." + d.name + "scale(\"log\")"},
		{signature: d.name + "ticks(ticks=None, labels=None, **options)", method: "set_" + d.name + "ticks", run: d.setTicks,
			help: "Sets the ticks of the " + d.name + " axis, and perhaps their labels.", example: "plt.plot([0, 1], [0, 1])\nplt." +
				d.name + "ticks([0, 1], [\"low\", \"high\"])"},
	}
}

func (d direction) setScale(c *call) interp.Value {
	if name := c.text("value"); name == "logit" || name == "asinh" || name == "symlog" && (c.Space != nil || c.Polar != nil) {
		panic(fault.New(fault.Unsupported, "Drawbook has no %q scale for these axes", name).
			WithHint("Transform the values yourself, or use \"log\"."))
	}
	axis, name := d.axis(c), c.choice("value", "linear", "log", "symlog")
	axis.Log, axis.Bend = name == "log", 0
	if name == "symlog" {
		axis.Bend = c.within(1e-300, 1e300, 2, "linthresh")
		c.view(axis).lose(c.name + `("symlog")`)
	}
	c.view(axis).stale = true
	c.readLogBase()
	return interp.None
}

// readLogBase notes another base, which would move only the ticks.
func (c *call) readLogBase() {
	if c.number(10, "base") != 10 {
		c.ignore("base")
	}
}

func (d direction) setTicks(c *call) interp.Value {
	axis := d.axis(c)
	c.get("rotation", "ha") // labels slant by themselves when they must
	if c.flag("minor") {
		c.ignore("minor")
		return c.unread()
	}
	if c.get("ticks").Given() {
		axis.Ticks, axis.TickLabels = c.series("ticks", axis), nil
		if len(axis.Ticks) > mostTicks {
			panic(fault.New(fault.Limit, "an axis takes at most %d ticks, not %d", mostTicks, len(axis.Ticks)))
		}
		c.stretch(axis, axis.Ticks)
		c.view(axis).locator = interp.None
	}
	if c.get("labels").Given() {
		c.setTickLabels(axis)
	}
	switch {
	case c.name != d.name+"ticks":
		return c.unread()
	case c.ticks(axis) == nil || c.get("ticks").Given():
		return quietly(c.unread(), c.unread())
	case axis.TickLabels != nil || axis.Ticks == nil && axis.Categories != nil:
		return quietly(c.readTicks(axis), c.tickLabels(axis, c.name+"()"))
	}
	return quietly(c.readTicks(axis), c.quietList(severalIgnored(c.name+"()", len(c.ticks(axis)))...))
}

func (c *call) setTickLabels(axis *plot.Axis) {
	c.get("rotation", "ha")
	if _, same := interp.As[*ignored](c.get("labels")); same { // those that it has, to be restyled
		return
	}
	labels := c.texts(c.get("labels"))
	c.view(axis).formatter = interp.None
	if len(labels) > 0 && axis.Ticks == nil && axis.Categories == nil && len(c.ticks(axis)) == len(labels) {
		axis.From, axis.To = c.figure.Limits(axis)
		axis.Ticks = c.ticks(axis)
	}
	switch {
	case len(labels) == 0 && axis.Ticks == nil:
		axis.Ticks = []float64{}
	case len(labels) == 0:
		labels = slices.Repeat([]string{""}, len(axis.Ticks))
	case axis.Ticks == nil && axis.Categories == nil:
		panic(fault.New(fault.Value, "these labels have no places yet").
			WithHint("Give both at once, as in `ax.set_xticks([0, 1], [\"no\", \"yes\"])`."))
	case axis.Ticks != nil:
		checkLabels(labels, len(axis.Ticks), "tick")
	}
	axis.TickLabels = labels
}

func axis(c *call) interp.Value {
	if ends := c.get("arg"); isCollection(ends) {
		limits := c.t.Unpack(ends, 4)
		c.t.CallMethod(interp.Of(c.axes), "set_xlim", limits[:2]...)
		c.t.CallMethod(interp.Of(c.axes), "set_ylim", limits[2:]...)
		return c.newLimits(c.X, c.Y)
	}
	for _, d := range directions {
		if low, high := c.get(d.name+"min"), c.get(d.name+"max"); low.Given() || high.Given() {
			c.t.CallMethod(interp.Of(c.axes), "set_"+d.name+"lim", low, high)
		}
	}
	if c.get("xmin", "xmax", "ymin", "ymax").Given() && !c.get("arg").Given() {
		return c.newLimits(c.X, c.Y)
	}
	if !c.get("arg").Given() {
		return c.readLimits(c.X, c.Y)
	}
	word := c.choice("arg", "on", "off", "True", "False", "equal", "scaled", "square", "image", "tight", "auto")
	switch word {
	case "on", "True", "off", "False":
		c.Bare = word == "off" || word == "False"
		return c.newLimits(c.X, c.Y)
	case "tight":
		c.X.Tight, c.Y.Tight = true, true
	case "auto":
		c.UnitRatio = 0
	default:
		c.UnitRatio = 1
	}
	for _, axis := range []*plot.Axis{c.X, c.Y} { // Matplotlib fits both to the data anew
		v := c.view(axis)
		v.refit()
		if word == "square" {
			v.lose(`axis("square")`)
		}
		if word != "equal" && word != "auto" {
			v.from, v.to = v.ends(axis.Log)
			v.fixed = true
		}
	}
	return c.newLimits(c.X, c.Y)
}

func autoscale(c *call) interp.Value {
	for _, d := range directions {
		axis := d.axis(c)
		v := c.view(axis)
		switch which := c.choice("axis", "both", "x", "y"); {
		case which != "both" && which != d.name:
		case c.get("enable").Given() && !c.flag("enable"):
			v.from, v.to = c.ends(axis)
			v.fixed = true
			axis.From, axis.To = c.figure.Limits(axis)
		default:
			axis.From, axis.To, axis.Tight, c.figure.refitted = math.NaN(), math.NaN(), axis.Tight || c.flag("tight"), true
			v.refit()
			if c.flag("tight") {
				v.margin = 0
			}
		}
	}
	return interp.None
}

func grid(c *call) interp.Value {
	state, which := plot.Off, c.choice("axis", "both", "x", "y")
	if c.flag("visible") {
		state = plot.On
	}
	c.get("alpha")
	if which != "y" { // the lines are faint already
		c.XGrid = state
	}
	if which != "x" {
		c.YGrid = state
	}
	return interp.None
}
