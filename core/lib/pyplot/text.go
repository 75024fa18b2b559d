package pyplot

import (
	"strings"

	"drawbook/core/base/fault"
	"drawbook/core/lang/interp"
	"drawbook/core/plot"
)

func textCommands() []command {
	caption := func(name, param, help string, place func(a *plot.Axes) *string) command {
		return command{signature: name + "(" + param + ", **options)", method: "set_" + name, help: help,
			example: sampleLine + "plt." + name + "(r\"growth of $\\sigma^2$\")",
			run: func(c *call) interp.Value {
				*place(c.Axes) = c.text(param)
				return c.caption(c.name+"()", place(c.Axes))
			}}
	}
	return []command{
		caption("title", "label", "Sets the panel's title. Between dollar signs, any label takes Greek letters, `^` and `_`.",
			func(a *plot.Axes) *string { return &a.Title }),
		caption("xlabel", "xlabel", "Names the x axis.", func(a *plot.Axes) *string { return &a.XLabel }),
		caption("ylabel", "ylabel", "Names the y axis.", func(a *plot.Axes) *string { return &a.YLabel }),
		{signature: "legend(*args, title=None, **options)", run: legend,
			help:    "Gives labels to what was drawn, in order. Anything with a `label` is in the legend even without this call.",
			example: "plt.plot([1, 2, 4])\nplt.plot([4, 2, 1])\nplt.legend([\"up\", \"down\"])"},
		{signature: `text(x, y, s, *, ha="left", va="baseline", fontsize=None, color=None, transform=None, **options)`,
			help:    "Writes text at a point. With `transform=ax.transAxes` the point is in fractions of the axes.",
			example: sampleLine + "plt.text(3, 100, \"a hundred\", ha=\"right\")",
			run:     writeText},
		{signature: "arrow(x, y, dx, dy, **options)", help: "Draws an arrow from a point, by a step.", example: "plt.arrow(0, 0, 2, 1)",
			run: func(c *call) interp.Value {
				x, y := c.number(0, "x"), c.number(0, "y")
				arrow := &plot.Arrow{Style: c.style(0, always(plot.Ink), "fc", "ec"),
					X: []float64{x, x + c.number(0, "dx")}, Y: []float64{y, y + c.number(0, "dy")}}
				arrow.Pen, _ = c.pen("-")
				if c.get("width").Given() {
					c.ignore("width")
				}
				return c.add(arrow)
			}},
		{signature: `annotate(text, xy, xytext=None, xycoords="data", textcoords=None, arrowprops=None, **options)`, run: annotate,
			help:    "Writes text at `xytext`, with an arrow to `xy` if `arrowprops` is given.",
			example: sampleLine + "plt.annotate(\"take-off\", (3, 100), (2, 500), arrowprops={})"},
	}
}

func writeText(c *call) interp.Value {
	transform := c.get("transform")
	if transform.Given() && !transform.Is(transAxes) {
		panic(fault.New(fault.Unsupported, "the only `transform` is `ax.transAxes`"))
	}
	text := c.annotation("s", transform.Given())
	text.X, text.Y = c.beside("x", 1, c.X)[0], c.beside("y", 1, c.Y)[0]
	return c.add(text)
}

var (
	anchors   = map[string]float64{"left": 0, "center": 0.5, "right": 1, "baseline": 0.15, "bottom": 0, "center_baseline": 0.5, "top": 1}
	fontSizes = map[string]float64{"xx-small": 7, "x-small": 8, "small": 9, "medium": 10, "large": 12, "x-large": 14, "xx-large": 17}
)

func (c *call) annotation(name string, inFractions bool) *plot.Text {
	for short, long := range map[string]string{"ha": "horizontalalignment", "va": "verticalalignment"} {
		c.values[short] = c.get(long, short)
	}
	text := &plot.Text{Style: c.style(0, always(plot.Ink), "c"), Text: c.text(name)}
	text.Label, text.UnitX, text.UnitY = "", inFractions, inFractions
	text.AnchorX = anchors[c.choice("ha", "left", "center", "right")]
	text.AnchorY = anchors[c.choice("va", "baseline", "bottom", "center", "center_baseline", "top")]
	if word, _ := c.get("rotation").Text(); word == "vertical" {
		text.Turn = 90
	} else if word != "horizontal" {
		text.Turn = c.within(-1e6, 1e6, 0, "rotation")
	}
	text.Bold = strings.Contains(c.text("fontweight", "weight"), "bold")
	points, named := fontSizes[c.text("fontsize", "size")]
	if !named {
		points = c.within(1, 200, 10, "fontsize", "size")
	}
	text.Size = max(min(points/10, 3), 0.85)
	// White text is meant for a dark cell, which is dark in both themes.
	if word, _ := c.get("color", "c").Text(); c.shaded != nil && (word == "w" || word == "white") {
		text.Color.Dark, text.Plain = text.Color.Light, true
	}
	return text
}

func annotate(c *call) interp.Value {
	system := c.choice("xycoords", "data", "axes fraction")
	textSystem := c.choice("textcoords", system, "data", "axes fraction", "offset points", "offset pixels")
	text := c.annotation("text", system != "data")
	x, y := c.point("xy")
	text.X, text.Y = x, y
	if !c.get("xytext").Given() {
		return c.add(text)
	}
	if strings.HasPrefix(textSystem, "offset") {
		text.ShiftX, text.ShiftY = c.point("xytext")
	} else {
		text.X, text.Y = c.point("xytext")
		text.UnitX, text.UnitY = textSystem != "data", textSystem != "data"
	}
	if !c.get("arrowprops").Given() {
		return c.add(text)
	}
	if textSystem != system {
		c.ignore("arrowprops")
		return c.add(text)
	}
	marks := append([]plot.Mark{text}, c.arrows(text, x, y)...)
	// The text sits on the far side of the arrow's tail, so that the two never cross.
	text.AnchorX, text.AnchorY = 0.5, 0
	if text.Y < y != c.Y.Inverted {
		text.AnchorY = 1
	}
	return c.add(marks...)
}

// arrows joins a text to a point, with heads at the ends that `arrowstyle` shows.
func (c *call) arrows(text *plot.Text, x, y float64) (marks []plot.Mark) {
	heads := "->"
	if properties, isDict := interp.AsDict(c.get("arrowprops")); isDict {
		if style, given := properties.Get(c.t, interp.String("arrowstyle")); given && strings.Contains(c.t.Str(style), "-") {
			heads = c.t.Str(style)
		}
	}
	if strings.Contains(heads, ">") {
		marks = append(marks, &plot.Arrow{Style: text.Style, X: []float64{text.X, x}, Y: []float64{text.Y, y}})
	}
	if strings.Contains(heads, "<") {
		marks = append(marks, &plot.Arrow{Style: text.Style, X: []float64{x, text.X}, Y: []float64{y, text.Y}})
	}
	if marks == nil {
		line := &plot.Line{Style: text.Style, Pen: plot.Pen{Width: 1.3}, X: []float64{text.X, x}, Y: []float64{text.Y, y}}
		line.Backdrop, marks = true, append(marks, line)
	}
	return marks
}
