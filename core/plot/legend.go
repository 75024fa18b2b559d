package plot

import (
	"slices"

	"drawbook/core/plot/label"
	"drawbook/core/plot/scale"
	"drawbook/core/plot/scene"
	"drawbook/core/plot/svg"
)

// legendKey is a label and the layers that it explains.
type legendKey struct {
	text   string
	layers []scene.Layer
}

const mostKeys = 24

// legend writes the keys in a row above the area, where they cover no data at any width.
func (w *page) legend(p *panel) {
	if p.Legend == Off || len(p.main.keys) == 0 {
		return
	}
	w.write(`<div class="fig-legend">`)
	if p.LegendTitle != "" {
		w.write(`<b>%s</b>`, label.Parse(p.LegendTitle).HTML)
	}
	var written []string
	more := 0
	for _, key := range p.main.keys {
		entry := swatch(key.layers) + "<span>" + label.Parse(key.text).HTML + "</span>"
		switch {
		case slices.Contains(written, entry):
		case len(written) == mostKeys:
			more++
		default:
			written = append(written, entry)
			w.write(`<span>%s</span>`, entry)
		}
	}
	if more > 0 {
		w.write(`<span>and %s</span>`, scale.Count(more, "other"))
	}
	w.write(`</div>`)
}

// swatch draws one sample of each kind of layer.
func swatch(layers []scene.Layer) string {
	var drawn []scene.Kind
	shapes := ""
	for _, l := range layers {
		if slices.Contains(drawn, l.Kind) {
			continue
		}
		drawn = append(drawn, l.Kind)
		legible := l.Color
		legible.Alpha = max(legible.Alpha, 0.7)
		switch l.Kind {
		case scene.Stroke:
			shapes += `<path d="M-10 0H10" style="` + svg.StrokeStyle(legible, max(min(l.Size, 5), 1.6), l.Dash) + `"/>`
		case scene.Dots:
			shapes += `<path d="` + svg.Outline(l.Shape, 3.6) + `" style="fill:` + svg.CSS(legible) + `"/>`
		default:
			shapes += `<rect x="-8" y="-5.5" width="16" height="11" rx="2" style="fill:` + svg.CSS(l.Color) + `"/>`
		}
	}
	return `<svg width="20" height="12" viewBox="-10 -6 20 12">` + shapes + `</svg>`
}
