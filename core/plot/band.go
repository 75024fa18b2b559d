package plot

import (
	"math"
	"slices"

	"drawbook/core/base/fmath"
	"drawbook/core/base/memory"
	"drawbook/core/plot/geometry"
	"drawbook/core/plot/scale"
)

// Band fills between two curves.
type Band struct {
	Style
	X, Y1, Y2 []float64
	Where     []bool // if set, only these points count
	Steps     Steps
}

func (m *Band) shows(i int) bool {
	return (m.Where == nil || m.Where[i]) && fmath.IsFinite(m.X[i]) && fmath.IsFinite(m.Y1[i]) && fmath.IsFinite(m.Y2[i])
}

// Runs yields each stretch of points that show.
func (m *Band) Runs(yield func(from, to int) bool) {
	for from := 0; from < len(m.X); from++ {
		to := from
		for to < len(m.X) && m.shows(to) {
			to++
		}
		if to > from && !yield(from, to) {
			return
		}
		from = to
	}
}

func (m *Band) measure(b *bounds) {
	for i := range m.X {
		if (m.Where == nil || m.Where[i]) && !m.shows(i) {
			b.notFinite++
		}
	}
	for from, to := range m.Runs {
		b.x.include(m.X[from:to]...)
		b.y.include(m.Y1[from:to]...)
		b.y.include(m.Y2[from:to]...)
	}
	for _, side := range [][]float64{m.Y1, m.Y2} {
		if span := extentOf(side); span.low == 0 && span.high == 0 {
			b.y.anchor(0)
		}
	}
}

func (m *Band) draw(c *canvas) {
	side := func(xs, ys []float64) []geometry.Point {
		if c.y.Log { // a band down to zero reaches the foot of the axis
			ys = append(memory.Make[float64](len(ys))[:0], ys...)
			for i, y := range ys {
				ys[i] = max(y, math.SmallestNonzeroFloat64)
			}
		}
		series := c.project(m.Steps.corners(xs, ys))
		return slices.Concat(series.Thin()...)
	}
	var rings [][]geometry.Point
	for from, to := range m.Runs {
		back := side(m.X[from:to], m.Y2[from:to])
		slices.Reverse(back)
		rings = append(rings, append(side(m.X[from:to], m.Y1[from:to]), back...))
	}
	if !Weak(m.Color) {
		c.fill(m.ink(0.25), rings...)
		return
	}
	c.fill(m.ink(0.5), rings...)
	for _, ring := range rings {
		c.outline(&m.Style, closed(ring))
	}
}

func (m *Band) summary() string {
	return named("a shaded band", m.Label) + " over " + scale.Count(len(m.X), "point")
}

func (m *Band) data() []column { return []column{{"x", m.X}, {"y", m.Y1}, {"y2", m.Y2}} }
