package svg

import (
	"fmt"
	"math"
	"strings"

	"drawbook/core/plot/scene"
)

// Dots of one path do not darken where they overlap, so translucent ones are
// dealt out over this many.
const hands = 16

type dotStyle struct {
	radius float32
	color  scene.Color
	hand   int
}

// dots writes a circle as a line of no length with round caps, which stays
// round however the picture is stretched.
func (w *writer) dots(l *scene.Layer) {
	if l.Shape != scene.Circle {
		w.shapes(l)
		return
	}
	var order []dotStyle
	pens := map[dotStyle]*pen{}
	for i, at := range l.Paths[0] {
		var s dotStyle
		s.radius, s.color = l.Dot(i)
		if l.Sizes != nil {
			s.radius = float32(math.Round(float64(s.radius)*4) / 4)
		} else if l.Shades == nil && s.color.Alpha < 1 {
			s.hand = i % hands
		}
		if pens[s] == nil {
			pens[s], order = &pen{grid: w.grid}, append(order, s)
		}
		pens[s].to("m", at)
		pens[s].WriteString("h0")
	}
	for _, s := range order {
		w.stroke(pens[s].String(), s.color, 2*s.radius, nil)
	}
}

func (w *writer) shapes(l *scene.Layer) {
	defined := map[float32]string{}
	fmt.Fprintf(w, `<g style="%s">`, w.theme.Fill(l.Color))
	for i, at := range l.Paths[0] {
		radius, color := l.Dot(i)
		if defined[radius] == "" {
			defined[radius] = fmt.Sprintf("dot%d-%s", l.Shape, Number(radius))
			fmt.Fprintf(w, `<defs><path id="%s" d="%s"/></defs>`, defined[radius], Outline(l.Shape, radius))
		}
		fmt.Fprintf(w, `<use href="#%s" x="%s%%" y="%s%%"`, defined[radius], Number(100*at.X), Number(100*at.Y))
		if l.Shades != nil {
			fmt.Fprintf(w, ` style="%s"`, w.theme.Fill(color))
		}
		w.WriteString("/>")
	}
	w.WriteString("</g>")
}

// Outline returns the path data of a dot at the origin, in pixels.
func Outline(shape scene.Shape, radius float32) string {
	var data strings.Builder
	for _, ring := range shape.Outline() {
		command := "M"
		for _, at := range ring {
			data.WriteString(command + Number(at.X*radius) + " " + Number(at.Y*radius))
			command = " "
		}
		data.WriteString("z")
	}
	return data.String()
}
