package plot

import (
	"cmp"
	"math"
	"slices"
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

const textLine = 1.25 * label.Em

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
		c.texts = append(c.texts, placedText{t.centred(text), text, c.place(p)}.stacked()...)
	}
}

// centred moves a turned text's anchor to its middle, about which it turns.
func (t *Text) centred(text label.Text) *Text {
	if t.Turn == 0 {
		return t
	}
	size := cmp.Or(t.Size, 1)
	width, height := text.Width*size, textLine*size*float64(strings.Count(text.Plain, "\n")+1)
	sin, cos := math.Abs(fmath.Sin(t.Turn*math.Pi/180)), math.Abs(fmath.Cos(t.Turn*math.Pi/180))
	moved := *t
	moved.ShiftX += float64((0.5 - t.AnchorX) * (float64(width*cos) + float64(height*sin)))
	moved.ShiftY += float64((0.5 - t.AnchorY) * (float64(width*sin) + float64(height*cos)))
	moved.AnchorX, moved.AnchorY = 0.5, 0.5
	return &moved
}

// box is where the text lies in an area of some size, in pixels. It is drawn tight, since a label's width errs on the wide side.
func (t placedText) box(area geometry.Point) (low, high geometry.Point) {
	size := cmp.Or(t.Size, 1)
	width, height := 0.8*t.label.Width*size, 0.8*textLine*size*float64(strings.Count(t.label.Plain, "\n")+1)
	if math.Abs(fmath.Sin(t.Turn*math.Pi/180)) > 0.7 {
		width, height = height, width
	}
	low.X = float64(float64(t.at.X)*area.X) + t.ShiftX - float64(t.AnchorX*width)
	low.Y = float64(float64(1-t.at.Y)*area.Y) + t.ShiftY - float64(t.AnchorY*height)
	return low, geometry.Point{X: low.X + width, Y: low.Y + height}
}

// textsCollide looks among the first few hundred annotations for two, at different points, that overlap.
func (c *canvas) textsCollide() bool {
	for i, t := range c.texts[:min(len(c.texts), 300)] {
		low, high := t.box(c.size)
		for _, other := range c.texts[:i] {
			if from, to := other.box(c.size); t.at != other.at && low.X < to.X && from.X < high.X && low.Y < to.Y && from.Y < high.Y {
				return true
			}
		}
	}
	return false
}

// fitTexts shrinks annotations that collide, in a figure that was laid out for more inches than the page has, as its picture would be.
func (c *canvas) fitTexts(inches float64) {
	const pixelsInInch, least = label.Em * 7.2, 0.58 // 10 points are an em
	smallest, given := max(desktopWidth/(inches*pixelsInInch), least), slices.Clone(c.texts)
	for scale := 1.0; scale > smallest && c.textsCollide(); {
		scale = max(scale-0.1, smallest)
		for i, t := range given {
			small := *t.Text
			small.Size, small.ShiftX, small.ShiftY = cmp.Or(t.Size, 1)*scale, t.ShiftX*scale, t.ShiftY*scale
			small.Plain = true // a halo would eat into such small letters
			c.texts[i].Text = &small
		}
	}
}

func (t *Text) summary() string {
	if t.Text == "" {
		return ""
	}
	return named("the text", t.Text)
}

func (t *Text) data() []column { return nil }
