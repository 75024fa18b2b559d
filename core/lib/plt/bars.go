package plt

import (
	"math"
	"slices"

	"drawbook/core/fault"
	"drawbook/core/fmath"
	"drawbook/core/interp"
	"drawbook/core/plot"
)

func barCommands() []command {
	return []command{
		{signature: `bar(x, height, width=0.8, bottom=0, *, align="center", color=None, label=None, yerr=None, **options)`,
			help: "Draws a bar at each `x`, which may be numbers or names.", example: "plt.bar([\"sun\", \"cloud\", \"rain\"], [0.5, 0.3, 0.2])",
			run: func(c *call) interp.Value { return c.bars(false, "x", "height", "width", "bottom") }},
		{signature: `barh(y, width, height=0.8, left=0, *, align="center", color=None, label=None, xerr=None, **options)`,
			help: "Draws horizontal bars, which suit long names.", example: "plt.barh([\"sun\", \"cloud\", \"rain\"], [0.5, 0.3, 0.2])",
			run: func(c *call) interp.Value { return c.bars(true, "y", "width", "height", "left") }},
		{signature: `bar_label(container, labels=None, *, fmt="%g", label_type="edge", padding=0, **options)`, run: labelBars,
			help: "Writes each bar's value, or a label, at its end.", example: "plt.bar_label(plt.bar([\"H\", \"T\"], [0.52, 0.48]), fmt=\"%.2f\")"},
	}
}

// bars takes the names of position, length, thickness and base.
func (c *call) bars(sideways bool, names ...string) interp.Value {
	along, across := c.X, c.Y
	if sideways {
		along, across = across, along
	}
	across.Log = across.Log || c.flag("log")
	data := c.together(names, along, nil, nil, nil)
	bars := &plot.Bars{Style: c.style(0, c.NextColor, "facecolor", "fc"), X: data[0], Height: data[1], Width: data[2], Base: data[3]}
	bars.Sideways, bars.Colors = sideways, c.colors("color", "facecolor", "fc")
	if labels := c.get("tick_label"); labels.Given() {
		along.Ticks, along.TickLabels = slices.Clone(bars.X), c.texts(labels)
	}
	onEdge := c.choice("align", "center", "edge") == "edge"
	tips := slices.Clone(bars.Height)
	for i := range tips {
		if tips[i] += bars.Base[i]; onEdge {
			bars.X[i] += bars.Width[i] / 2
		}
		bars.Width[i] = math.Abs(bars.Width[i])
	}
	x, y := bars.X, tips
	if sideways {
		x, y = y, x
	}
	handle := c.add(append([]plot.Mark{bars}, c.errorBars(x, y, plot.Ink)...)...)
	if labels := c.get("label"); isCollection(labels) {
		bars.Label = ""
		c.relabel(c.handles(handle), labels)
	}
	return handle
}

func labelBars(c *call) interp.Value {
	handle, isHandle := interp.As[*artist](c.get("container"))
	if !isHandle {
		panic(interp.WrongType("`container`", "what `bar` returned", c.get("container")))
	}
	bars, inside := handle.bars(), c.choice("label_type", "edge", "center") == "center"
	var labels []string
	if c.get("labels").Given() {
		labels = c.texts(c.get("labels"))
		if len(labels) != bars.BarCount() {
			panic(fault.New(fault.Value, "there are %s for %s", fault.Count(len(labels), "label"), fault.Count(bars.BarCount(), "bar")))
		}
	}
	c.reserveMarks(bars.BarCount())
	if !inside {
		c.leaveRoom(bars)
	}
	for i := range bars.BarCount() {
		bar, text := bars.Bar(i), c.annotation("", false)
		value, away := bar[1]+bar[3], math.Copysign(1, bar[3])
		text.X, text.Y, text.Backdrop = bar[0]+bar[2]/2, value, true
		if inside {
			value, text.Y, away = bar[3], bar[1]+bar[3]/2, 0
		}
		if text.Text = c.formatted(c.get("fmt"), value); labels != nil {
			text.Text = labels[i]
		}
		text.AnchorX, text.AnchorY, text.ShiftY = 0.5, (1-away)/2, away*(2+c.number(0, "padding"))
		if bars.Styling().Sideways {
			text.X, text.Y, text.AnchorX, text.AnchorY, text.ShiftX, text.ShiftY = text.Y, text.X, text.AnchorY, 0.5, text.ShiftY, 0
		}
		if !math.IsNaN(value) {
			c.add(text)
		}
	}
	return interp.Of(&ignored{"bar_label().texts"})
}

// leaveRoom stretches the axis past the ends of the bars, with empty texts, so that their labels fit.
func (c *call) leaveRoom(bars plot.Barred) {
	style, share, low, high := plot.Style{Sideways: bars.Styling().Sideways}, 0.04, 0.0, 0.0
	if style.Sideways {
		share = 0.15
	}
	for i := range bars.BarCount() {
		if bar := bars.Bar(i); fmath.IsFinite(bar[1] + bar[3]) {
			low, high = min(low, bar[1]+bar[3]), max(high, bar[1]+bar[3])
		}
	}
	for _, end := range []float64{low, high} {
		if end != 0 {
			c.Add(&plot.Text{Style: style, X: bars.Bar(0)[0], Y: end + math.Copysign(float64(share*(high-low)), end)})
		}
	}
}
