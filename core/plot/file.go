package plot

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"drawbook/core/plot/label"
	"drawbook/core/plot/scene"
	"drawbook/core/plot/svg"
)

// StandaloneSVG returns the figure as a file, laid out as on a desktop.
func (d *Drawing) StandaloneSVG(dark bool) string { return d.file(d.end(), dark) }

// sheet writes a file. It does what figure.css does in a page, at one width.
type sheet struct {
	strings.Builder
	theme  svg.Theme
	moment Moment
}

const (
	fileMargin = 14
	lineHeight = 19
	panelGap   = 12
)

var (
	tickInk = themed(0x5b626d, 0xa6adb8)
	gridInk = Ink.Faded(0.09)
)

func (d *Drawing) file(m Moment, dark bool) string {
	s := &sheet{theme: svg.Light, moment: m}
	if dark {
		s.theme = svg.Dark
	}
	top := 0.0
	if d.figure.Title != "" {
		s.text(label.Parse(d.figure.Title), 0, 10, look{size: 16, bold: true, room: desktopWidth})
		top = 30
	}
	top = s.panels(d, top)
	if d.note != "" {
		s.text(label.Literal(d.note), 0, top+8, look{color: tickInk, room: desktopWidth})
		top += lineHeight
	}
	width, height := desktopWidth+2*fileMargin, int(top)+2*fileMargin
	return fmt.Sprintf(`<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" font-family="Inter, Helvetica, Arial, sans-serif">`+
		`<title>%s</title><rect width="100%%" height="100%%" style="%s"/><g transform="translate(%d %[5]d)">%s</g></svg>`+"\n",
		width, height, label.Literal(d.Description).HTML, s.theme.Fill(Paper), fileMargin, s.String())
}

// panels writes the grid row by row, and returns its bottom.
func (s *sheet) panels(d *Drawing, top float64) float64 {
	tops := slices.Repeat([]float64{top}, len(d.grid.heights)+1)
	heads := make([]float64, len(tops))
	cell := func(p *panel) (left, width float64) {
		share, _ := d.grid.share(p.span)
		left, width = total(d.grid.widths[:p.span.column])*(desktopWidth+panelGap), share*(desktopWidth+panelGap)-panelGap
		spare := 0.0
		if p.widest > 0 {
			spare = max(width-p.widest-p.left-p.right-p.sideWidth(), 0)
		}
		return left + spare/2, width - spare
	}
	shown := slices.DeleteFunc(slices.Clone(d.panels), func(p *panel) bool { return !p.visible() })
	for _, p := range shown {
		left, width := cell(p)
		heads[p.span.row] = max(heads[p.span.row], (&sheet{moment: s.moment}).head(p, left, 0, width))
	}
	for _, p := range shown {
		left, width := cell(p)
		s.head(p, left, tops[p.span.row], width)
		bottom := s.frame(p, left, tops[p.span.row]+heads[p.span.row]+8, width)
		for row := p.span.row + p.span.rows; row < len(tops); row++ {
			tops[row] = max(tops[row], bottom+panelGap)
		}
	}
	return max(tops[len(tops)-1]-panelGap, top)
}

// head writes what lies above the area, and returns its height.
func (s *sheet) head(p *panel, left, top, width float64) float64 {
	y := top + lineHeight/2
	if p.Title != "" {
		s.text(label.Parse(p.Title), left, y, look{size: 14, bold: true, room: width})
		y += lineHeight + 3
	}
	if p.Readout != nil {
		s.text(label.Literal(p.Readout(s.moment)), left, y, look{color: tickInk, room: width})
		y += lineHeight
	}
	x := 0.0
	for _, entry := range p.legend(s.theme) {
		if x > 0 && x+swatchWidth+entry.label.Width > width {
			x, y = 0, y+lineHeight
		}
		if entry.swatch != "" {
			fmt.Fprintf(s, `<g transform="translate(%.1f %.1f)">%s</g>`, left+x+swatchWidth/2, y, entry.swatch)
			x += swatchWidth + 5
		}
		s.text(entry.label, left+x, y, look{room: width - x})
		x += entry.label.Width + 10
	}
	if x > 0 {
		y += lineHeight
	}
	if p.YLabel != "" || p.rightLabel() != "" {
		s.text(label.Parse(p.YLabel), left, y, look{size: 13, room: width})
		s.text(label.Parse(p.rightLabel()), left+width, y, look{size: 13, anchor: 1, room: width})
		y += lineHeight
	}
	return y - top - lineHeight/2
}

// box is a rectangle in the file's pixels.
type box struct{ left, top, width, height float64 }

// frame writes the area and what surrounds it, and returns the bottom.
func (s *sheet) frame(p *panel, left, top, width float64) float64 {
	area := box{left + p.left, top, max(width-p.left-p.right-p.sideWidth(), 20), p.main.size.Y}
	if p.UnitRatio > 0 {
		area.height = area.width / p.aspect
	}
	if p.top != nil {
		area.top += stripSize + stripGap
		s.marks(p.top, box{area.left, top, area.width, stripSize})
		s.marks(p.side, box{area.left + area.width + stripGap, area.top, stripSize, area.height})
	}
	class := max(slices.IndexFunc(append(widthClasses[:], math.Inf(1)), func(least float64) bool { return least > area.width })-1, 0)
	if p.upperTicks != nil {
		area.top += s.upperAxis(p, class, area)
	}
	bottom := area.top + area.height
	xGrid, yGrid := p.grids()
	if !p.Bare {
		bottom += s.xAxis(p.xTicks, class, area, xGrid)
		s.yAxis(p.yTicks, class, area, yGrid, false)
	}
	s.yAxis(p.twinTicks, class, area, false, true)
	s.marks(p.main, area)
	for _, t := range p.main.texts {
		s.annotation(t, area)
	}
	if p.Colorbar != nil {
		bar := box{area.left + area.width + p.sideWidth() + 10, area.top, colorbarWidth - 10, area.height}
		s.colorbar(p.Colorbar.Shading, bar)
		s.yAxis(p.barTicks, class, bar, false, true)
	}
	if p.XLabel != "" {
		s.text(label.Parse(p.XLabel), area.left+area.width/2, bottom+lineHeight/2, look{size: 13, anchor: 0.5, room: width})
		bottom += lineHeight
	}
	return bottom
}

func (s *sheet) marks(c *canvas, b box) {
	area := scene.Area{Size: scene.Point{X: float32(b.width), Y: float32(b.height)}, Layers: c.at(s.moment).visible()}
	s.WriteString(svg.Placed(area, scene.Point{X: float32(b.left), Y: float32(b.top)}, s.theme))
}

func (s *sheet) rule(x, y, dx, dy float64, color scene.Color) {
	fmt.Fprintf(s, `<path d="M%.1f %.1fl%.1f %.1f" style="%s"/>`, x, y, dx, dy, s.theme.Paint("stroke", color))
}

// xAxis returns the height of the labels.
func (s *sheet) xAxis(set *tickSet, class int, area box, grid bool) float64 {
	bottom, style := area.top+area.height, look{color: tickInk, anchor: 0.5}
	height := 8 + 15*float64(set.lines())
	if set.tilted[class] {
		style.anchor, style.tilted, style.room, height = 1, true, longestTickLabel, 18+set.widest()*math.Sqrt2/2
	}
	s.rule(area.left, bottom+0.5, area.width, 0, Muted)
	for tick := range set.in(class) {
		x := area.left + tick.at*area.width
		if grid {
			s.rule(x, area.top, 0, area.height, gridInk)
		}
		if tick.label.HTML != "" {
			s.rule(x, bottom, 0, 5, Muted)
			s.text(tick.label, x, bottom+14, style)
		}
	}
	return height
}

// upperAxis writes a second x axis where the area would start, and returns its height.
func (s *sheet) upperAxis(p *panel, class int, area box) (height float64) {
	if name := p.upperLabel(); name != "" {
		s.text(label.Parse(name), area.left+area.width/2, area.top, look{size: 13, anchor: 0.5, room: area.width})
		height = lineHeight
	}
	labels := area.top + height
	height += 15 * float64(p.upperTicks.lines())
	s.rule(area.left, area.top+height-0.5, area.width, 0, Muted)
	for tick := range p.upperTicks.in(class) {
		if x := area.left + tick.at*area.width; tick.label.HTML != "" {
			s.rule(x, area.top+height, 0, -5, Muted)
			s.text(tick.label, x, labels+1, look{color: tickInk, anchor: 0.5})
		}
	}
	return height
}

func (s *sheet) yAxis(set *tickSet, class int, area box, grid, onRight bool) {
	x, style := area.left-6, look{color: tickInk, anchor: 1, room: longestTickLabel}
	if onRight {
		x, style.anchor = area.left+area.width+6, 0
	}
	for tick := range set.in(class) {
		y := area.top + (1-tick.at)*area.height
		s.text(tick.label, x, y, style)
		if grid {
			s.rule(area.left, y, area.width, 0, gridInk)
		}
	}
}

func (s *sheet) colorbar(shading *Shading, b box) {
	id := s.Len()
	fmt.Fprintf(s, `<linearGradient id="bar%d" x2="0" y1="1">`, id)
	for at, color := range shading.stops {
		fmt.Fprintf(s, `<stop offset="%s" style="%s"/>`, percent(at), s.theme.Paint("stop", color))
	}
	fmt.Fprintf(s, `</linearGradient><rect x="%.1f" y="%.1f" width="%g" height="%.1f" fill="url(#bar%d)"/>`,
		b.left, b.top, b.width, b.height, id)
}
