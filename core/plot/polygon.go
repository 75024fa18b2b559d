package plot

import (
	"math"
	"slices"

	"drawbook/core/base/fmath"
	"drawbook/core/plot/geometry"
)

// Polygon is a closed shape with an optional fill and an optional outline.
type Polygon struct {
	Style
	Pen
	X, Y      []float64
	FillAlpha float64 // 0 leaves it empty; Alpha overrides any other value
	Outlined  bool
	Summary   string // what it shows, if it is not decoration
}

// Circle returns the corners of a polygon that passes for a circle.
func Circle(x, y, radius float64) (xs, ys []float64) {
	const corners = 120
	for i := range corners {
		p := polar(radius, float64(i)/corners)
		xs, ys = append(xs, x+p.X), append(ys, y+p.Y)
	}
	return xs, ys
}

// polar returns the point a fraction of a turn clockwise from the top.
func polar(radius, turns float64) geometry.Point {
	return geometry.Point{X: float64(radius * fmath.Sin(2*math.Pi*turns)), Y: float64(radius * fmath.Cos(2*math.Pi*turns))}
}

func (p *Polygon) measure(b *bounds) { b.points(p.X, p.Y) }

func (p *Polygon) draw(c *canvas) {
	series := c.project(p.X, p.Y)
	ring := slices.Concat(series.Thin()...)
	outline := closed(slices.Clone(ring))
	if p.FillAlpha > 0 {
		c.fill(p.ink(p.FillAlpha), ring)
	}
	if p.Edge.Alpha > 0 && Weak(p.Color) {
		c.outline(&p.Style, outline)
	} else if p.Outlined {
		c.add(p.layer(p.ink(1), 2, c.lines(outline)))
	}
}

func (p *Polygon) summary() string { return p.Summary }

func (p *Polygon) data() []column { return []column{{"x", p.X}, {"y", p.Y}} }
