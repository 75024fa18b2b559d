package plot

import (
	"drawbook/core/plot/geometry"
	"drawbook/core/plot/scale"
)

// Streams are the lines of a flow, each with an arrow at its middle.
type Streams struct {
	Style
	Pen
	From, To geometry.Point     // the corners of the flow's grid
	Lines    [][]geometry.Point // in shares of the way between those
	Values   geometry.Field     // they colour the lines, if Shading is set
	Shading  *Shading
}

func (m *Streams) measure(b *bounds) {
	b.x.anchor(m.From.X, m.To.X)
	b.y.anchor(m.From.Y, m.To.Y)
	b.x.fractional, b.y.fractional = true, true
}

func (m *Streams) locate(path []geometry.Point) (x, y []float64) {
	for _, p := range path {
		x, y = append(x, between(m.From.X, m.To.X, p.X)), append(y, between(m.From.Y, m.To.Y, p.Y))
	}
	return x, y
}

func (m *Streams) draw(c *canvas) {
	const shades = 24
	var pieces, heads [shades + 1][][]geometry.Point
	for _, line := range m.Lines {
		x, y := m.locate(line)
		last := -1
		for i := 1; i < len(line); i++ {
			from, to, shade := c.unit(x[i-1], y[i-1]), c.unit(x[i], y[i]), 0
			if m.Shading != nil {
				shade = int(m.Shading.shade(m.Values.At(line[i]), shades))
			}
			if shade != last {
				pieces[shade], last = append(pieces[shade], []geometry.Point{from}), shade
			}
			piece := &pieces[shade][len(pieces[shade])-1]
			*piece = append(*piece, to)
			if i == len(line)/2 {
				heads[shade] = append(heads[shade], c.head(from, to, 7))
			}
		}
	}
	style := m.Style
	for shade := range shades {
		if m.Shading != nil {
			style.Color = m.Shading.Map.At(float64(shade) / (shades - 1))
		}
		if pieces[shade] != nil {
			c.add(m.layer(style.ink(1), 1.2, c.lines(pieces[shade]...)))
			c.fill(style.ink(1), heads[shade]...)
		}
	}
}

func (m *Streams) summary() string {
	return named(scale.Count(len(m.Lines), "streamline"), m.Label) +
		spanning("x", []float64{m.From.X, m.To.X}) + spanning("y", []float64{m.From.Y, m.To.Y})
}

func (m *Streams) data() []column {
	var xs, ys, numbers []float64
	for k, line := range m.Lines {
		x, y := m.locate(line)
		xs, ys = append(xs, x...), append(ys, y...)
		for range line {
			numbers = append(numbers, float64(k))
		}
	}
	return []column{{"x", xs}, {"y", ys}, {"value", numbers}}
}
