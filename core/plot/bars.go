package plot

import (
	"drawbook/core/fmath"
	"drawbook/core/plot/scale"
	"drawbook/core/plot/scene"
)

// Bars are boxes that rise from a base. All slices have one length.
type Bars struct {
	Style
	X, Width     []float64 // X is the middle
	Base, Height []float64
	Colors       []scene.Color // taken in turn, if set
}

func (m *Bars) measure(b *bounds) {
	fractional := b.x.fractional
	for i, x := range m.X {
		if !fmath.IsFinite(x + m.Width[i] + m.Base[i] + m.Height[i]) {
			b.notFinite++
			continue
		}
		b.x.include(x-m.Width[i]/2, x+m.Width[i]/2)
		measureBar(b, m.Base[i], m.Height[i])
	}
	b.x.fractional = fractional || extentOf(m.X).fractional
}

func measureBar(b *bounds, base, height float64) {
	if last := len(b.y.anchors) - 1; last < 0 || b.y.anchors[last] != base {
		b.y.anchor(base)
	}
	if b.y.include(base + height); !b.y.log {
		return
	}
	if top := base + height; top < 0 {
		b.notPositive++
	} else {
		b.y.include(top / 1.5) // or the lowest bar would have no height
	}
}

func (m *Bars) draw(c *canvas) {
	alpha := 0.8
	if m.Backdrop {
		alpha = 0.18
	}
	style := m.Style
	corners := map[scene.Color][]scene.Point{}
	var order []scene.Color
	for i, x := range m.X {
		if len(m.Colors) > 0 {
			style.Color = m.Colors[i%len(m.Colors)]
		}
		color := style.ink(alpha)
		if _, seen := corners[color]; !seen {
			order, corners[color] = append(order, color), nil
		}
		if fmath.IsFinite(m.Height[i]) {
			corners[color] = c.box(corners[color], x-m.Width[i]/2, m.Base[i], x+m.Width[i]/2, m.Base[i]+m.Height[i])
		}
	}
	for _, color := range order {
		c.add(scene.Layer{Kind: scene.Boxes, Color: color, Paths: [][]scene.Point{corners[color]}})
	}
}

func (m *Bars) summary() string {
	if m.Backdrop {
		return named("a shaded span", m.Label)
	}
	return named(scale.Count(len(m.X), "bar"), m.Label) + spanning("length", m.Height)
}

func (m *Bars) data() []column { return []column{{"x", m.X}, {"y", m.Height}} }
