package pyplot

import (
	"math"
	"slices"
	"strings"

	"drawbook/core/base/fault"
	"drawbook/core/lang/interp"
	"drawbook/core/plot"
	"drawbook/core/plot/scene"
)

// Matplotlib's sizes are in points, on a smaller figure than ours.
const (
	pixelsInWidth  = 1.2
	pixelsInMarker = 0.56 // of radius, for a point of diameter
)

// oneColor reads a colour's name or its red, green, blue and perhaps alpha.
func (c *call) oneColor(v interp.Value) (scene.Color, bool) {
	if name, isText := v.Text(); isText {
		color, known := c.parsed[name]
		if !known {
			color, known = plot.ParseColor(name)
			c.parsed[name] = color
		}
		if !known {
			panic(fault.New(fault.Value, "%s is not a colour", c.t.Repr(v)).
				WithHint("Use a name such as \"red\", one of \"C0\" to \"C9\", or \"#rrggbb\"."))
		}
		return color, true
	}
	if s, isSwatch := interp.As[*swatch](v); isSwatch {
		if s.places.Size() != 1 {
			return scene.Color{}, false
		}
		return s.each()[0], true
	}
	if !isCollection(v) || c.t.Len(v) < 3 || c.t.Len(v) > 4 {
		return scene.Color{}, false
	}
	parts := [4]float64{3: 1}
	for i, item := range c.t.Items(v) {
		if !item.IsNumber() {
			return scene.Color{}, false
		}
		parts[i] = c.t.Float(item, "a colour")
		if !(parts[i] >= 0 && parts[i] <= 1) {
			return scene.Color{}, false
		}
	}
	return plot.RGB(parts[0], parts[1], parts[2]).Faded(parts[3]), true
}

// colors reads one colour or a sequence of them, or returns nil.
func (c *call) colors(names ...string) (colors []scene.Color) {
	v := c.get(names...)
	if !v.Given() {
		return nil
	}
	if color, single := c.oneColor(v); single {
		return []scene.Color{color}
	}
	if !isCollection(v) {
		panic(interp.WrongType(quoted(names[0]), "a colour", v))
	}
	for _, item := range c.t.Items(v) {
		color, valid := c.oneColor(item)
		if !valid {
			panic(fault.New(fault.Value, "`%s` must be a colour or a list of colours, but holds %s", names[0], c.t.Brief(item)).
				WithHint("Red, green and blue go from 0 to 1. To colour dots by value, use `plt.scatter(x, y, c=values)`."))
		}
		colors = append(colors, color)
	}
	return colors
}

// style reads what all marks share. The i-th of several colours or labels is
// used, and otherwise is asked if there is no colour.
func (c *call) style(i int, otherwise func() scene.Color, colorNames ...string) plot.Style {
	style := plot.Style{Label: c.text("label"), Z: c.number(0, "zorder")}
	if c.get("zorder").Given() && style.Z == 0 {
		style.Z = math.SmallestNonzeroFloat64
	}
	if c.get("alpha").Given() {
		style.Alpha = max(c.within(0, 1, 1, "alpha"), 1e-9)
	}
	if labels := c.get("label"); isCollection(labels) {
		style.Label = ""
		if texts := c.texts(labels); i < len(texts) {
			style.Label = texts[i]
		}
	}
	if colors := c.colors(append([]string{"color"}, colorNames...)...); len(colors) > 0 {
		style.Color = colors[i%len(colors)]
	} else {
		style.Color = otherwise()
	}
	if slices.Contains(colorNames, "facecolor") {
		c.readEdge(&style)
	}
	return style
}

// readEdge keeps an area in sight whose inside is light or empty. Other edges are only styling.
func (c *call) readEdge(style *plot.Style) {
	if c.values["fill"].Given() && !c.flag("fill") {
		style.Edge, style.Color = plot.Ink, scene.Color{}
		if own := c.colors("color"); own != nil {
			style.Edge = own[0]
		}
	}
	if c.values["_rimmed"].Given() && c.flag("_rimmed") { // seaborn draws an edge unasked
		style.Edge = plot.Muted
	}
	if plot.Weak(style.Color) || slices.ContainsFunc(c.colors("color"), plot.Weak) {
		if edges := c.colors("edgecolor", "ec"); edges != nil {
			style.Edge = edges[0]
		}
	}
}

func always(color scene.Color) func() scene.Color { return func() scene.Color { return color } }

type lineStyle struct {
	short, long string
	dash        []float64
}

// lineStyles are in the order in which a format string is searched.
var lineStyles = []lineStyle{{"--", "dashed", plot.Dashed},
	{"-.", "dashdot", plot.DashDot}, {":", "dotted", plot.Dotted}, {"-", "solid", nil}}

// pen reads a line's width and dashes, and reports false if there is to be no line.
func (c *call) pen(style string) (plot.Pen, bool) {
	width := c.within(0, 100, -1, "linewidth", "lw", "linewidths")
	pen := plot.Pen{Width: max(width, 0) * pixelsInWidth}
	if given := c.get("linestyle", "ls", "linestyles"); isCollection(given) {
		c.ignore("linestyle")
		style = "--"
	} else if given.Given() {
		style = c.t.Str(given)
	}
	for _, known := range lineStyles {
		if style == known.short || style == known.long {
			pen.Dash = known.dash
			return pen, width != 0
		}
	}
	if !isNone(style) {
		panic(fault.New(fault.Value, "%q is not a line style", style).WithHint(`Use "-", "--", "-.", ":" or "none".`))
	}
	return pen, false
}

func isNone(word string) bool {
	return strings.TrimSpace(word) == "" || strings.EqualFold(word, "none")
}

var shapes = map[string]scene.Shape{
	"o": scene.Circle, ".": scene.Circle, ",": scene.Circle, "h": scene.Circle, "H": scene.Circle, "p": scene.Circle, "8": scene.Circle,
	"s": scene.Square, "D": scene.Diamond, "d": scene.Diamond, "*": scene.Star, "|": scene.Upright, "_": scene.Level,
	"^": scene.TriangleUp, "v": scene.TriangleDown, ">": scene.TriangleRight, "<": scene.TriangleLeft,
	"+": scene.Plus, "P": scene.Plus, "x": scene.Cross, "X": scene.Cross,
}

// marker reads the dots of count points, or returns nil if there are to be none.
func (c *call) marker(symbol string, count int) *plot.Marker {
	if c.get("marker").Given() {
		symbol = c.text("marker")
	}
	size := c.within(0, 1000, -1, "markersize", "ms")
	if isNone(symbol) || size == 0 {
		return nil
	}
	shape, known := shapes[symbol]
	if !known {
		c.ignore("marker")
	}
	marker := &plot.Marker{Shape: shape}
	switch {
	case symbol == ",":
		marker.Radius = 0.7
	case size > 0 && symbol == ".":
		marker.Radius = radiusOf(size / 2)
	case size > 0:
		marker.Radius = radiusOf(size)
	case symbol == "." && count < 1000:
		marker.Radius = 2.2
	}
	for _, name := range []string{"markerfacecolor", "mfc", "facecolors", "facecolor", "fillstyle"} {
		if face, _ := c.values[name].Text(); shape == scene.Circle && (strings.EqualFold(face, "none") || face == "w" || face == "white") {
			marker.Shape, c.values[name] = scene.Ring, interp.None
		}
	}
	return marker
}

func radiusOf(diameter float64) float64 { return float64(diameter*pixelsInMarker) + 0.3 }

// format is a parsed format string, such as "ro--".
type format struct {
	line, marker string
	color        *scene.Color
	letter       string // the colour, if one letter gives it
}

func parseFormat(text string) format {
	if color, whole := plot.ParseColor(text); whole && len(text) > 1 {
		return format{line: "-", color: &color}
	}
	var f format
	for rest := text; rest != ""; {
		length := 1
		if rest[0] == 'C' {
			length = min(2, len(rest))
		}
		color, isColor := plot.ParseColor(rest[:length])
		_, isMarker := shapes[rest[:1]]
		line := slices.IndexFunc(lineStyles, func(s lineStyle) bool { return strings.HasPrefix(rest, s.short) })
		switch {
		case line >= 0 && f.line == "":
			f.line = lineStyles[line].short
			length = len(f.line)
		case isMarker && f.marker == "":
			f.marker = rest[:1]
		case isColor && f.color == nil:
			f.color = &color
			if length == 1 {
				f.letter = rest[:1]
			}
		default:
			panic(fault.New(fault.Value, "%q is not a format", text).
				WithHint("A format joins a colour, a marker and a line style, as in \"ro--\". For the legend, write `label=...`."))
		}
		rest = rest[length:]
	}
	if f.line == "" && f.marker == "" {
		f.line = "-"
	}
	return f
}
