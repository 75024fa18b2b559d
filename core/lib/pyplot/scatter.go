package pyplot

import (
	"math"
	"slices"

	"drawbook/core/base/fault"
	"drawbook/core/lang/interp"
	"drawbook/core/num/array"
	"drawbook/core/plot"
	"drawbook/core/plot/scene"
)

func scatterCommands() []command {
	return []command{{
		signature: "scatter(x, y, s=None, c=None, marker=None, cmap=None, *, " +
			"vmin=None, vmax=None, alpha=None, label=None, animate=False, **options)",
		help: "Draws a dot at each `x, y`. `s` is their area, and `c` a colour, a colour for each, or values to colour by.",
		example: "x, y = rng.uniform(-1, 1, size=(2, 2000))\n" +
			"plt.scatter(x, y, c=np.where(x**2 + y**2 < 1, \"C0\", \"C1\"))\nplt.axis(\"equal\")",
		run: scatter,
	}}
}

func scatter(c *call) interp.Value {
	dots := &plot.Dots{}
	dots.X, dots.Y = c.pairs(c.X, c.Y)
	count := len(dots.X)
	if marker := c.marker("o", count); marker != nil {
		dots.Marker = *marker
	}
	if c.get("s").Given() {
		radii := c.series("s", nil)
		for i, area := range radii {
			if area < 0 {
				panic(fault.New(fault.Value, "`s` is an area, which cannot be negative like %g", area))
			}
			radii[i] = radiusOf(math.Sqrt(area))
		}
		if len(radii) == 1 {
			dots.Radius = radii[0]
		} else {
			dots.Radii = c.spread(radii, "s", count)
		}
	}
	if c.colorsByValue(count) {
		dots.Values = own(c.array(c.get("c"), "c"), "c", nil)
		dots.Shading = c.shading(c.colormap(true), dots.Values)
		dots.Style = c.style(0, always(plot.Muted))
		dots.Animated = c.flag("animate")
		return c.addShaded(dots)
	}
	c.get("cmap")
	names := []string{"c", "facecolors", "facecolor"}
	if dots.Shape == scene.Ring {
		names = append(names, "edgecolors", "edgecolor")
	} else if edge, _ := c.values["edgecolors"].Text(); isNone(edge) {
		c.get("edgecolors")
	}
	if faces := c.colors(append(names, "color")...); len(faces) == 1 && plot.Pale(faces[0]) && c.get("edgecolors", "edgecolor").Given() {
		names, c.values["color"] = []string{"edgecolors", "edgecolor"}, interp.None // only the edges would show
		if dots.Shape == scene.Circle {
			dots.Shape = scene.Ring
		}
	}
	colors, otherwise := c.colors(names...), c.NextColor
	if len(colors) > 0 {
		otherwise = always(colors[0])
	} else {
		colors = c.colors("color")
	}
	dots.Style = c.style(0, otherwise)
	dots.Animated = c.flag("animate")
	if len(colors) > 1 {
		dots.Colors, dots.Values = indexColors(colors)
		dots.Values = c.spread(dots.Values, "c", count)
	}
	return c.add(dots)
}

// colorsByValue reports whether c holds a number for each point, which wins over red, green and blue.
func (c *call) colorsByValue(count int) bool {
	v := c.get("c")
	if _, isText := v.Text(); isText || !v.Given() || c.holdsSwatch(v) {
		return false
	}
	values := c.array(v, "c")
	if values.Kind() == array.StrKind || values.NDim() == 2 && values.Size() != count {
		return false
	}
	if _, isColor := c.oneColor(v); values.Size() != count && !isColor {
		panic(fault.New(fault.Value, "`c` has %s, but there are %s", fault.Count(values.Size(), "value"), fault.Count(count, "point")))
	}
	return values.Size() == count
}

func (c *call) holdsSwatch(v interp.Value) bool {
	isSwatch := func(v interp.Value) bool {
		_, found := interp.As[*swatch](v)
		return found
	}
	if _, onlyNumbers := interp.PackedOf(v); onlyNumbers {
		return false
	}
	items, _ := interp.Sequence(v)
	return isSwatch(v) || slices.ContainsFunc(items, isSwatch)
}

func indexColors(colors []scene.Color) (distinct []scene.Color, indices []float64) {
	const most = 256
	for _, color := range colors {
		at := slices.Index(distinct, color)
		if at < 0 && len(distinct) == most {
			panic(fault.New(fault.Limit, "a scatter can have at most %d different colours", most).
				WithHint("Pass values as `c`, with a `cmap`."))
		}
		if at < 0 {
			at, distinct = len(distinct), append(distinct, color)
		}
		indices = append(indices, float64(at))
	}
	return distinct, indices
}
