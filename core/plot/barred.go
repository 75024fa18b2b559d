package plot

import (
	"drawbook/core/base/fmath"
	"drawbook/core/plot/geometry"
	"drawbook/core/plot/scene"
)

// Barred is a mark made of bars.
type Barred interface {
	Mark
	BarCount() int
	// Bar returns where a bar starts, its base, its width and its height.
	Bar(i int) [4]float64
	// BarColor gives access to one bar's colour.
	BarColor(i int) *scene.Color
}

// ownColors gives each bar a colour of its own, which starts as the one that it has.
func ownColors(m Barred, colors *[]scene.Color) []scene.Color {
	if len(*colors) == 0 {
		*colors = []scene.Color{m.Styling().Color}
	}
	for period := len(*colors); len(*colors) < m.BarCount(); {
		*colors = append(*colors, (*colors)[len(*colors)-period])
	}
	return *colors
}

// bars adds a layer like l for each colour. colors, if any, are taken in turn.
func (c *canvas) bars(l scene.Layer, m Barred, colors []scene.Color, alpha float64, sides func(i int) (left, right float64)) {
	style := *m.Styling()
	corners := map[scene.Color][]scene.Point{}
	var order []scene.Color
	var outlines [][]geometry.Point
	for i := range m.BarCount() {
		if len(colors) > 0 {
			style.Color = colors[i%len(colors)]
		}
		color, bar := style.ink(alpha), m.Bar(i)
		if _, seen := corners[color]; !seen {
			order, corners[color] = append(order, color), nil
		}
		left, right := sides(i)
		if fmath.IsFinite(bar[3]) {
			corners[color] = c.box(corners[color], left, bar[1], right, bar[1]+bar[3])
			if style.Edge.Alpha > 0 && Weak(style.Color) && bar[3] != 0 {
				from, to := c.unit(left, bar[1]), c.unit(right, bar[1]+bar[3])
				outlines = append(outlines, []geometry.Point{from, {X: from.X, Y: to.Y}, to, {X: to.X, Y: from.Y}, from})
			}
		}
	}
	for _, color := range order {
		l.Color, l.Paths = color, [][]scene.Point{corners[color]}
		c.add(l)
	}
	c.outline(&style, outlines...)
}

// outline draws the edges of a pale area.
func (c *canvas) outline(s *Style, paths ...[]geometry.Point) {
	if s.Edge.Alpha > 0 && paths != nil {
		c.add(Pen{}.layer(s.Edge, 1.2, c.lines(paths...)))
	}
}
