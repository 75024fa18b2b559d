package plot

import (
	"cmp"
	"fmt"
	"strings"

	"drawbook/core/plot/label"
	"drawbook/core/plot/scene"
)

// look is how a text is set in a file. The zero value is small ink, starting at its point.
type look struct {
	size, anchor float64
	room         float64 // a longer text is set smaller; 0 has no limit
	color        scene.Color
	bold, tilted bool
	halo         float64
}

// Not every program knows baseline-shift, so a script moves by dy, and an empty space moves back.
var labelToSVG = strings.NewReplacer(
	"<i>", `<tspan font-style="italic">`, "</i>", "</tspan>", "<b>", `<tspan font-weight="600">`, "</b>", "</tspan>",
	"<sup>", `<tspan dy="-0.5em" font-size="78%">`, "</sup>", `</tspan><tspan dy="0.39em">&#8203;</tspan>`,
	"<sub>", `<tspan dy="0.3em" font-size="78%">`, "</sub>", `</tspan><tspan dy="-0.234em">&#8203;</tspan>`)

// text writes a label whose first line is centred on y.
func (s *sheet) text(t label.Text, x, y float64, l look) {
	if t.HTML == "" {
		return
	}
	size := cmp.Or(l.size, label.Em)
	if l.room > 0 {
		size = min(size, l.room/t.Width*label.Em)
	}
	style := fmt.Sprintf("font-size:%.1fpx;text-anchor:%s;%s", size,
		[...]string{"start", "middle", "end"}[int(2*l.anchor)], s.theme.Fill(cmp.Or(l.color, Ink)))
	if l.bold {
		style += ";font-weight:600"
	}
	if l.halo > 0 {
		style += ";paint-order:stroke;stroke-linejoin:round;" + s.theme.Stroke(Paper, float32(l.halo), nil, 1)
	}
	turn := ""
	if l.tilted {
		turn = fmt.Sprintf(` transform="rotate(-45 %.1f %.1f)"`, x, y)
	}
	for i, line := range strings.Split(t.HTML, "\n") {
		fmt.Fprintf(s, `<text x="%.1f" y="%.1f"%s style="%s">%s</text>`, x,
			y+size*(0.35+1.25*float64(i)), turn, style, labelToSVG.Replace(line))
	}
}

func (s *sheet) annotation(t placedText, area box) {
	style := look{size: label.Em * cmp.Or(t.Size, 1), anchor: t.AnchorX, color: t.ink(1), bold: t.Bold, halo: 3}
	if t.Plain {
		style.halo = 0
	} else if t.Boxed {
		style.halo = 7
	}
	line := 1.25 * style.size
	height := line * float64(strings.Count(t.label.Plain, "\n")+1)
	x, y := area.left+float64(t.at.X)*area.width+t.ShiftX, area.top+float64(t.at.Y)*area.height-t.ShiftY
	if t.Turn != 0 {
		fmt.Fprintf(s, `<g transform="rotate(%g %.1f %.1f)">`, -t.Turn, x, y)
		defer s.WriteString("</g>")
	}
	s.text(t.label, x, y-(1-t.AnchorY)*height+line/2, style)
}
