package plot

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"drawbook/core/plot/label"
	"drawbook/core/plot/svg"
)

// page writes a figure's frame and text, for web/app/figure/figure.css to lay out.
type page struct {
	drawing *Drawing
	out     strings.Builder
}

func (w *page) write(format string, args ...any) { fmt.Fprintf(&w.out, format, args...) }

// text writes a label in a div, if there is one.
func (w *page) text(class, source string) {
	if source != "" {
		w.write(`<div class="%s">%s</div>`, class, label.Parse(source).HTML)
	}
}

// marks leaves a gap for a canvas's marks.
func (w *page) marks(c *canvas) {
	w.write(`<div class="fig-marks">`)
	w.cut()
	w.drawing.canvases = append(w.drawing.canvases, c)
	w.write(`</div>`)
}

func (w *page) cut() {
	w.drawing.frame = append(w.drawing.frame, w.out.String())
	w.out.Reset()
}

// em writes pixels so that they grow with the reader's font size.
func em(pixels float64) string { return svg.Number(pixels/16) + "rem" }

func percent(unit float64) string { return svg.Number(100*unit) + "%" }

func (w *page) figure() {
	f, g, panels, note := w.drawing.figure, w.drawing.grid, w.drawing.panels, w.drawing.note
	w.write(`<figure class="fig"><div role="img" aria-label="%s">`, label.Escape(w.drawing.Description))
	w.text("fig-heading", f.Title)
	onPhone, columns := "", ""
	switch {
	case g.isPairs && len(g.widths) > 2:
		onPhone = " fig-matrix"
	case g.isPairs:
	case len(g.widths) >= mostColumns && len(panels) >= mostColumns:
		onPhone = " fig-pair"
	case len(g.widths) > 1:
		onPhone = " fig-stack"
	}
	for _, share := range g.widths {
		columns += " minmax(0," + svg.Number(100*share) + "fr)"
	}
	w.write(`<div class="fig-panels%s" style="--columns:%s">`, onPhone, columns[1:])
	for i, p := range panels {
		w.panel(i, p)
	}
	w.write(`</div></div>`)
	w.player()
	if note != "" {
		w.write(`<figcaption class="fig-note">%s</figcaption>`, note)
	}
	w.write(`</figure>`)
	w.cut()
}

func (w *page) panel(index int, p *panel) {
	if !p.visible() {
		return
	}
	const rowsInPanel = 2 // head and frame
	w.write(`<div class="fig-panel" data-panel="%d" style="--place:%d/%d/span %d/span %d;`+
		`--aspect:%.4g;--stacked:%.4g;--lowest:%s;--left:%s;--right:%s`,
		index, p.span.row*rowsInPanel+1, p.span.column+1, p.span.rows*rowsInPanel,
		p.span.columns, p.aspect, p.stacked, em(p.lowest), em(p.left), em(p.right))
	side := p.sideWidth()
	if side > 0 {
		w.write(";--side:%s", em(side))
	}
	if p.UnitRatio == 0 && p.widest == 0 { // so that neighbours with unlike gutters are equally tall
		w.write(";--slack:%s", em(p.left+p.right-usualGutters))
	}
	if p.widest > 0 {
		w.write(";--widest:%s", em(p.widest+p.left+side+p.right))
	}
	w.write(`"><div class="fig-head">`)
	w.head(p)
	w.write(`</div><div class="fig-frame">`)
	if p.top != nil {
		w.write(`<div class="fig-top">`)
		w.marks(p.top)
		w.write(`</div>`)
	}
	if p.upperTicks != nil {
		w.write(`<div class="fig-upper" style="--lines:%d">%s</div>`, p.upperTicks.lines(), label.Parse(p.upperLabel()).HTML)
	}
	w.plot(p)
	w.text("fig-xlabel", p.XLabel)
	w.write(`</div></div>`)
}

func (w *page) head(p *panel) {
	w.text("fig-title", p.Title)
	if p.Readout != nil {
		w.write(`<div class="fig-readout">%s</div>`, label.Escape(p.Readout(w.drawing.end())))
	}
	w.write(`<div class="fig-keys">`)
	w.text("fig-ylabel", p.YLabel)
	if entries := p.legend(svg.PageTheme); entries != nil {
		w.write(`<div class="fig-legend">`)
		for _, entry := range entries {
			w.write("<span>")
			if entry.swatch != "" {
				w.write(`<svg width="%d" height="12" viewBox="%d -6 %[1]d 12">%[3]s</svg>`, swatchWidth, -swatchWidth/2, entry.swatch)
			}
			w.write("<span>%s</span></span>", entry.label.HTML)
		}
		w.write(`</div>`)
	}
	w.text("fig-ylabel fig-right", p.rightLabel())
	w.write(`</div>`)
}

func (p *panel) rightLabel() string {
	if p.twinTicks != nil {
		return p.Twin.YLabel
	}
	if p.Colorbar != nil {
		return p.Colorbar.Label
	}
	return ""
}

func (w *page) plot(p *panel) {
	zooming := p.zooming()
	if w.drawing.figure.takesInput() {
		zooming = ""
	}
	w.write(`<div class="fig-plot%s"><div class="fig-area" data-zoom="%s"%s`, p.xTicks.tiltAttributes(), zooming, p.inputAttributes())
	if p.Space != nil {
		w.write(` data-elevation="%g"`, p.Space.Elevation)
	}
	w.write(">")
	xGrid, yGrid := p.grids()
	w.axis("x", p.xTicks, xGrid)
	w.axis("x fig-x2", p.upperTicks, false)
	w.axis("y", p.yTicks, yGrid)
	w.axis("y2", p.twinTicks, false)
	w.marks(p.main)
	for _, t := range p.main.texts {
		w.annotation(t)
	}
	if p.side != nil {
		w.write(`<div class="fig-side">`)
		w.marks(p.side)
		w.write(`</div>`)
	}
	if p.Colorbar != nil {
		w.write(`<div class="fig-bar" style="background:linear-gradient(to top%s)">`, p.Colorbar.Shading.gradient())
		w.axis("y2", p.barTicks, false)
		w.write(`</div>`)
	}
	w.write(`</div>`)
	if !p.Bare {
		w.write(`<div class="fig-under" style="--lines:%d"></div>`, p.xTicks.lines())
	}
	w.write(`</div>`)
}

// grids leaves out, unless asked, the lines that would run along bars or show through an image.
func (p *panel) grids() (x, y bool) {
	x, y = true, true
	for _, mark := range p.Marks {
		_, isHistogram := mark.(*Histogram)
		bars, isBars := mark.(*Bars)
		if _, isHeatmap := mark.(*Heatmap); isHeatmap {
			x, y = false, false
		} else if sideways := mark.Styling().Sideways; isHistogram || isBars && !bars.Backdrop {
			x, y = x && sideways, y && !sideways
		}
	}
	return p.XGrid == On || x && p.XGrid == Auto, p.YGrid == On || y && p.YGrid == Auto
}

// tiltAttributes ends a class attribute and, if labels ever slant, says when and how far down.
func (set *tickSet) tiltAttributes() string {
	if set == nil || !slices.Contains(set.tilted[:], true) {
		return ""
	}
	var text strings.Builder
	text.WriteString(` fig-tilts" style="--drop:` + em(max(set.widest()*math.Sqrt2/2-labelGap, 0)))
	for class, tilted := range set.tilted {
		if tilted {
			fmt.Fprintf(&text, ";--tilt%d:1", class)
		}
	}
	return text.String()
}

func (w *page) axis(name string, set *tickSet, grid bool) {
	if set == nil {
		return
	}
	w.write(`<div class="fig-axis fig-%s`, name)
	if grid {
		w.write(" fig-grid")
	}
	w.write(`">`)
	for _, tick := range set.ticks {
		var classes []string
		for class, shown := range tick.shown {
			if shown {
				classes = append(classes, fmt.Sprint("w", class))
			}
		}
		at, text := tick.at, "<span>"+tick.label.HTML+"</span>"
		if name[0] != 'x' {
			at = 1 - at
		}
		if tick.label.HTML == "" {
			classes, text = append(classes, "fig-minor"), ""
		}
		w.write(`<div class="%s" style="--at:%s">%s</div>`, strings.Join(classes, " "), percent(at), text)
	}
	w.write(`</div>`)
}

func (w *page) annotation(t placedText) {
	class, x := "fig-text fig-halo", float64(t.at.X)
	if t.Plain {
		class = "fig-text"
	} else if t.Boxed {
		class = "fig-text fig-boxed"
	}
	// The text wraps where it would leave the panel.
	before := fmt.Sprintf("%s + var(--left) + %spx", percent(x), svg.Number(t.ShiftX))
	after := fmt.Sprintf("%s + var(--right) - %spx", percent(1-x), svg.Number(t.ShiftX))
	room, align := "calc("+after+")", "left"
	if t.AnchorX == 1 {
		room, align = "calc("+before+")", "right"
	} else if t.AnchorX > 0 {
		room, align = "calc(2*min("+before+","+after+"))", "center"
	}
	w.write(`<div class="%s" style="left:%s;top:%s;translate:calc(%s + %spx) calc(%s - %spx);max-width:%s;text-align:%s;color:%s`,
		class, percent(x), percent(float64(t.at.Y)), percent(-t.AnchorX), svg.Number(t.ShiftX),
		percent(t.AnchorY-1), svg.Number(t.ShiftY), room, align, svg.CSS(t.ink(1)))
	if t.Size > 0 {
		w.write(";font-size:%sem", svg.Number(t.Size))
	}
	if t.Turn != 0 {
		w.write(";max-width:none;rotate:%sdeg", svg.Number(-t.Turn))
	}
	if t.Bold {
		w.write(";font-weight:600")
	}
	w.write(`">%s</div>`, t.label.HTML)
}

// gradient returns the stops of a CSS gradient, each after a comma.
func (s *Shading) gradient() (stops string) {
	for at, color := range s.stops {
		stops += "," + svg.CSS(color) + " " + percent(at)
	}
	return stops
}
