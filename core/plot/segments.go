package plot

import (
	"drawbook/core/base/fmath"
	"drawbook/core/base/memory"
	"drawbook/core/plot/geometry"
	"drawbook/core/plot/scale"
	"drawbook/core/plot/scene"
)

// Segments are upright lines, or level ones if Sideways: rules, stems and error bars.
type Segments struct {
	Style
	Pen
	X, Y1, Y2 []float64
	Cap       float64 // half the width of the end caps, in pixels
	// Attached is set if another mark shows the same points, and speaks for them.
	Attached bool
	Grounded bool // they stand on Y1, like bars
}

func (m *Segments) measure(b *bounds) {
	for i, x := range m.X {
		switch {
		case fmath.IsFinite(x) && fmath.IsFinite(m.Y1[i]) && fmath.IsFinite(m.Y2[i]) && x > b.x.floor():
			b.x.include(x)
			b.y.include(m.Y1[i], m.Y2[i])
			if m.Grounded && i == 0 {
				b.y.anchor(m.Y1[i])
			}
		case m.Attached:
		case fmath.IsFinite(x + m.Y1[i] + m.Y2[i]):
			b.notPositive++
		default:
			b.notFinite++
		}
	}
}

func (m *Segments) draw(c *canvas) {
	const bytesInSegment = 150 // with its copies for clipping and placing
	memory.Reserve(len(m.X), bytesInSegment)
	var paths [][]geometry.Point
	var caps []scene.Point
	for i, x := range m.X {
		if !fmath.IsFinite(x) || !fmath.IsFinite(m.Y1[i]) || !fmath.IsFinite(m.Y2[i]) {
			continue
		}
		ends := []geometry.Point{c.unit(x, m.Y1[i]), c.unit(x, m.Y2[i])}
		paths = append(paths, ends)
		for _, end := range ends {
			if m.Cap > 0 && end.Near() {
				caps = append(caps, c.place(end))
			}
		}
	}
	m.stroke(c, paths)
	if caps != nil {
		shape := scene.Level
		if c.sideways {
			shape = scene.Upright
		}
		c.add(scene.Layer{Kind: scene.Dots, Shape: shape, Color: m.ink(1),
			Size: float32(min(m.Cap, largestRadius)), Paths: [][]scene.Point{caps}})
	}
}

// stroke draws a broad segment as a box, since round ends would lengthen it by its width.
func (m *Segments) stroke(c *canvas, paths [][]geometry.Point) {
	const broadest = 6
	if m.Width <= broadest || m.Dash != nil {
		c.add(m.layer(m.ink(1), 1.4, c.lines(paths...)))
		return
	}
	half := m.Width / 2 / c.size.X
	if c.sideways {
		half = m.Width / 2 / c.size.Y
	}
	for i, ends := range paths {
		left, right, from, to := ends[0].X-half, ends[0].X+half, min(ends[0].Y, ends[1].Y), max(ends[0].Y, ends[1].Y)
		paths[i] = []geometry.Point{{X: left, Y: from}, {X: right, Y: from}, {X: right, Y: to}, {X: left, Y: to}}
	}
	c.fill(m.ink(1), paths...)
}

func (m *Segments) summary() string {
	kind, axis := "vertical line", "x"
	if m.Sideways {
		kind, axis = "horizontal line", "y"
	}
	switch {
	case m.Attached:
		return ""
	case len(m.X) == 1:
		return named("a "+kind, m.Label) + " at " + axis + " = " + number(m.X[0])
	default:
		return named(scale.Count(len(m.X), kind), m.Label)
	}
}

func (m *Segments) data() []column {
	if m.UnitY {
		return []column{{"x", m.X}}
	}
	return []column{{"x", m.X}, {"y", m.Y1}, {"y2", m.Y2}}
}
