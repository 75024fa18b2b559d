package plot

import (
	"math"

	"drawbook/core/plot/geometry"
)

// Arrow is a path with a head at its end.
type Arrow struct {
	Style
	Pen
	X, Y []float64
}

func (a *Arrow) measure(b *bounds) { b.points(a.X, a.Y) }

func (a *Arrow) draw(c *canvas) {
	series := c.project(a.X, a.Y)
	runs := series.Thin()
	if len(runs) != 1 || len(runs[0]) < 2 {
		return
	}
	path := runs[0]
	tip := path[len(path)-1]
	length := 8 + float64(1.5*a.Width)
	distance := func(p geometry.Point) float64 { return c.distance(p, tip) }
	// The shaft stops inside the head, or it would blunt the tip.
	for len(path) > 1 && distance(path[len(path)-1]) < length {
		path = path[:len(path)-1]
	}
	from := path[len(path)-1]
	if distance(from) == 0 {
		return
	}
	foot := tip.Towards(from, length/distance(from))
	c.add(a.layer(a.ink(1), 1.3, c.lines(append(path, foot.Towards(tip, 0.1)))))
	c.fill(a.ink(1), c.head(from, tip, length))
}

// head returns the corners of an arrow's head, which is length pixels long.
func (c *canvas) head(from, tip geometry.Point, length float64) []geometry.Point {
	foot := tip.Towards(from, length/c.distance(from, tip))
	wing := geometry.Point{X: float64((tip.Y - foot.Y) * c.size.Y / c.size.X * 0.42),
		Y: float64((foot.X - tip.X) * c.size.X / c.size.Y * 0.42)}
	return []geometry.Point{tip, {X: foot.X + wing.X, Y: foot.Y + wing.Y}, {X: foot.X - wing.X, Y: foot.Y - wing.Y}}
}

// distance is in pixels.
func (c *canvas) distance(from, to geometry.Point) float64 {
	x, y := (from.X-to.X)*c.size.X, (from.Y-to.Y)*c.size.Y
	return math.Sqrt(float64(x*x) + float64(y*y))
}

func (a *Arrow) summary() string { return "" }

func (a *Arrow) data() []column { return nil }
