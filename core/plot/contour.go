package plot

import (
	"math"
	"slices"

	"drawbook/core/base/fmath"
	"drawbook/core/base/memory"
	"drawbook/core/plot/geometry"
	"drawbook/core/plot/scale"
	"drawbook/core/plot/scene"
)

// Contours are the level sets of values on a grid of at least 2 by 2.
type Contours struct {
	Style
	Pen
	X, Y, Z []float64 // each row by row
	Columns int
	Levels  []float64 // rising
	Filled  bool
	Signed  bool // levels below 0 are dashed
	Shading *Shading
	Colors  []scene.Color // taken in turn, in place of Shading
}

// MeshGrid returns the x and y of every point of a grid, row by row.
func MeshGrid(xs, ys []float64) (x, y []float64) {
	x, y = memory.Make[float64](len(xs)*len(ys)), memory.Make[float64](len(xs)*len(ys))
	for i := range x {
		x[i], y[i] = xs[i%len(xs)], ys[i/len(xs)]
	}
	return x, y
}

// RoundLevels returns Matplotlib's round levels, which enclose the values in about count steps.
func RoundLevels(values []float64, count int) []float64 {
	s := NewShading(nil, values, math.NaN(), math.NaN()).Scale
	step := scale.FineStepAbove((s.To/2 - s.From/2) / float64(count+1) * 2)
	var levels []float64
	for i := int(math.Floor(s.From / step.Times(1))); len(levels) < 2 || levels[len(levels)-1] < s.To; i++ {
		levels = append(levels, max(min(step.Times(i), math.MaxFloat64), -math.MaxFloat64))
	}
	return levels
}

func (m *Contours) measure(b *bounds) {
	b.points(m.X, m.Y)
	x, y := extentOf(m.X), extentOf(m.Y)
	b.x.anchor(x.low, x.high)
	b.y.anchor(y.low, y.high)
	for _, z := range m.Z {
		if !fmath.IsFinite(z) {
			b.notFinite++
		}
	}
}

func (m *Contours) draw(c *canvas) {
	field := geometry.Field{Values: m.Z, Columns: m.Columns}
	style := m.Style
	colorOf := func(i int, shaded func() scene.Color) scene.Color {
		if len(m.Colors) > 0 {
			style.Color = m.Colors[i%len(m.Colors)]
		} else {
			style.Color = shaded()
		}
		return style.ink(1)
	}
	if !m.Filled {
		for i, level := range m.Levels {
			color := colorOf(i, func() scene.Color { return m.Shading.Map.At(m.Shading.Scale.Unit(level)) })
			pen := m.Pen
			if m.Signed && level < 0 {
				pen.Dash = Dashed
			}
			c.add(pen.layer(color, 1.5, c.lines(m.trace(c, field.Rings(level), true)...)))
		}
		return
	}
	last := len(m.Levels) - 1
	beyond := field.Rings(math.Nextafter(m.Levels[last], math.Inf(1)))
	lower := field.Rings(m.Levels[0])
	for i := range last {
		upper := beyond
		if i+1 < last {
			upper = field.Rings(m.Levels[i+1])
		}
		// An opaque band runs on under the next ones, which leaves no seam.
		color, hole := colorOf(i, func() scene.Color { return m.Shading.band(i) }), beyond
		if color.Alpha < 1 {
			hole = upper
		}
		rings := m.trace(c, hole, false)
		for _, ring := range rings {
			slices.Reverse(ring)
		}
		c.fill(color, append(rings, m.trace(c, lower, false)...)...)
		lower = upper
	}
}

// trace puts rings in the unit square: whole, or as lines without their rims.
func (m *Contours) trace(c *canvas, rings [][]geometry.Crossing, asLines bool) (paths [][]geometry.Point) {
	for _, ring := range rings {
		var path []geometry.Point
		for _, crossing := range append(ring, ring[0]) {
			if p := m.locate(c, crossing.Point); fmath.IsFinite(p.X) && fmath.IsFinite(p.Y) {
				path = append(path, p)
			}
			if asLines && crossing.Rim {
				paths, path = append(paths, path), nil
			}
		}
		paths = append(paths, path)
	}
	return paths
}

// locate interpolates along the grid line that a crossing lies on.
func (m *Contours) locate(c *canvas, at geometry.Point) geometry.Point {
	from := int(at.Y)*m.Columns + int(at.X)
	to := int(math.Ceil(at.Y))*m.Columns + int(math.Ceil(at.X))
	share := at.X - math.Floor(at.X) + at.Y - math.Floor(at.Y)
	return c.unit(between(m.X[from], m.X[to], share), between(m.Y[from], m.Y[to], share))
}

func (m *Contours) summary() string {
	return named("contours", m.Label) + " at " + scale.Count(len(m.Levels), "level") + spanning("values", m.Z)
}

func (m *Contours) data() []column { return []column{{"x", m.X}, {"y", m.Y}, {"value", m.Z}} }
