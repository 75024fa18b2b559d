package plot

import (
	"cmp"
	"math"
	"strings"

	"drawbook/core/base/fmath"
	"drawbook/core/plot/geometry"
	"drawbook/core/plot/label"
	"drawbook/core/plot/scene"
)

// Text is a label at a point.
type Text struct {
	Style
	X, Y float64
	Text string
	// AnchorX and AnchorY say which point of the text lies there, from 0 for its
	// left and bottom to 1 for its right and top.
	AnchorX, AnchorY float64
	ShiftX, ShiftY   float64 // pixels right and up
	Turn             float64 // degrees anticlockwise; the anchors are then those of the upright box around it
	Size             float64 // relative to tick labels; 0 means 1
	Bold             bool
	Plain            bool // no halo, for text on a fill
	Boxed            bool // on a patch of the page, for text that interrupts a line

	parsed *label.Text // in place of Text, if set
}

// outside returns a name that stands off a point of a round chart, along a direction of length 1.
func outside(name string, at, way geometry.Point) *Text {
	anchor := func(outward float64) float64 { return math.Round(1-max(min(1.6*outward, 1), -1)) / 2 }
	return &Text{Style: Style{Color: Ink}, X: at.X, Y: at.Y, Text: name, AnchorX: anchor(way.X),
		AnchorY: anchor(way.Y), ShiftX: 8 * way.X, ShiftY: 8 * way.Y, Size: 1.08}
}

type placedText struct {
	*Text
	label label.Text
	at    scene.Point
}

func (t *Text) measure(b *bounds) {
	x, y := b.x.fractional, b.y.fractional
	b.points([]float64{t.X}, []float64{t.Y})
	b.x.fractional, b.y.fractional = x, y
}

func (t *Text) draw(c *canvas) {
	if p := c.unit(t.X, t.Y); t.Text != "" && p.X >= -0.1 && p.X <= 1.1 && p.Y >= -0.1 && p.Y <= 1.1 {
		text := label.Parse(t.Text)
		if t.parsed != nil {
			text = *t.parsed
		}
		c.texts = append(c.texts, placedText{t.centred(text), text, c.place(p)})
	}
}

// centred moves a turned text's anchor to its middle, about which it turns.
func (t *Text) centred(text label.Text) *Text {
	if t.Turn == 0 {
		return t
	}
	size := cmp.Or(t.Size, 1)
	width, height := text.Width*size, 1.25*label.Em*size*float64(strings.Count(text.Plain, "\n")+1)
	sin, cos := math.Abs(fmath.Sin(t.Turn*math.Pi/180)), math.Abs(fmath.Cos(t.Turn*math.Pi/180))
	moved := *t
	moved.ShiftX += float64((0.5 - t.AnchorX) * (float64(width*cos) + float64(height*sin)))
	moved.ShiftY += float64((0.5 - t.AnchorY) * (float64(width*sin) + float64(height*cos)))
	moved.AnchorX, moved.AnchorY = 0.5, 0.5
	return &moved
}

func (t *Text) summary() string {
	if t.Text == "" {
		return ""
	}
	return named("the text", t.Text)
}

func (t *Text) data() []column { return nil }
