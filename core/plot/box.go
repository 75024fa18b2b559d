package plot

import (
	"cmp"
	"slices"

	"drawbook/core/plot/scale"
	"drawbook/core/plot/scene"
)

// Box is one sample's box and whiskers.
type Box struct {
	Style
	At                              float64
	Width                           float64 // 0 is half a unit
	Low, Lower, Median, Upper, High float64
	Mean                            []float64 // one value, if it is shown
	Notch                           []float64 // the ends of an interval for the median, if it is shown
	Outliers                        []float64
	Count                           int
}

// UnknownCount is the Count of a box that was given as a summary.
const UnknownCount = -1

func (m *Box) parts() []Mark {
	if m.Count == 0 {
		return nil
	}
	half := cmp.Or(m.Width, 0.5) / 2
	left, right := m.At-half, m.At+half
	style, waist := m.Style, half
	x, y := []float64{left, right, right, left}, []float64{m.Lower, m.Lower, m.Upper, m.Upper}
	if m.Notch != nil {
		waist /= 2
		x = []float64{left, right, right, m.At + waist, right, right, left, left, m.At - waist, left}
		y = []float64{m.Lower, m.Lower, m.Notch[0], m.Median, m.Notch[1], m.Upper, m.Upper, m.Notch[1], m.Median, m.Notch[0]}
	}
	if Pale(style.Color) { // a colour that was meant only for the inside
		style.Color, style.Edge = Muted, Muted
	}
	return []Mark{
		&Polygon{Style: Style{Color: m.Color, Edge: style.Edge, Alpha: m.Alpha}, Pen: Pen{Width: 1.4}, FillAlpha: 0.22, Outlined: true,
			X: x, Y: y},
		&Segments{Style: style, X: []float64{m.At, m.At}, Y1: []float64{m.Low, m.Upper}, Y2: []float64{m.Lower, m.High}},
		&Line{Style: style, Pen: Pen{Width: 2.6}, X: []float64{m.At - waist, m.At + waist}, Y: []float64{m.Median, m.Median}},
		&Dots{Style: style, Marker: Marker{Radius: 2.2}, X: slices.Repeat([]float64{m.At}, len(m.Outliers)), Y: m.Outliers},
		&Dots{Style: style, Marker: Marker{Shape: scene.TriangleUp, Radius: 4}, X: []float64{m.At}[:len(m.Mean)], Y: m.Mean},
	}
}

func (m *Box) measure(b *bounds) {
	b.x.anchor(m.At-0.5, m.At+0.5)
	for _, part := range m.parts() {
		part.measure(b)
	}
}

func (m *Box) draw(c *canvas) {
	for _, part := range m.parts() {
		part.draw(c)
	}
}

func (m *Box) summary() string {
	text := named("a box", m.Label)
	if m.Count != UnknownCount {
		text += " of " + scale.Count(m.Count, "value")
	}
	if m.Count == 0 {
		return text
	}
	return text + ", median " + number(m.Median) + ", quartiles " + number(m.Lower) + " and " + number(m.Upper)
}

func (m *Box) data() []column {
	values := append([]float64{m.Low, m.Lower, m.Median, m.Upper, m.High}, m.Outliers...)
	return []column{{"x", slices.Repeat([]float64{m.At}, len(values))}, {"y", values}}
}
