package plot

import (
	"slices"
	"strings"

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

// legendEntry is a label and its swatch, which is centred on the origin and swatchWidth wide.
type legendEntry struct {
	swatch string
	label  label.Text
}

const swatchWidth = 20

// legend lists the entries of the row above the area, where they cover no data at any width.
func (p *panel) legend(theme svg.Theme) (entries []legendEntry) {
	if p.Legend == Off || len(p.main.keys) == 0 {
		return nil
	}
	if p.LegendTitle != "" {
		entries = append(entries, legendEntry{label: label.Parse(p.LegendTitle + ":")})
	}
	more := 0
	for _, key := range p.main.keys {
		switch entry := (legendEntry{swatch(key.layers, theme), label.Parse(key.text)}); {
		case slices.Contains(entries, entry):
		case len(entries) == mostKeys:
			more++
		default:
			entries = append(entries, entry)
		}
	}
	if more > 0 {
		entries = append(entries, legendEntry{label: label.Literal("and " + scale.Count(more, "other"))})
	}
	return entries
}

// swatch draws one sample of each kind of layer.
func swatch(layers []scene.Layer, theme svg.Theme) string {
	var drawn []scene.Kind
	var shapes strings.Builder
	for _, l := range layers {
		if slices.Contains(drawn, l.Kind) {
			continue
		}
		drawn = append(drawn, l.Kind)
		legible := l.Color
		legible.Alpha = max(legible.Alpha, 0.7)
		switch {
		case l.Kind == scene.Stroke && len(drawn) > 1 && drawn[0] != scene.Dots && Weak(layers[0].Color): // an area's edge
			shapes.WriteString(`<path d="M-8-5.5H8V5.5H-8Z" style="fill:none;` + theme.Stroke(legible, l.Size, nil, 1) + `"/>`)
		case l.Kind == scene.Stroke:
			shapes.WriteString(`<path d="M-10 0H10" style="` + theme.Stroke(legible, max(min(l.Size, 5), 1.6), l.Dash, 1) + `"/>`)
		case l.Kind == scene.Dots:
			radius := float32(3.6)
			if l.Points() == 0 && len(l.Sizes) == 1 { // a key to sizes
				radius = min(l.Sizes[0], 6)
			}
			shapes.WriteString(`<path d="` + svg.Outline(l.Shape, radius) + `" style="` + theme.Fill(legible) + `"/>`)
		default:
			shapes.WriteString(`<rect x="-8" y="-5.5" width="16" height="11" rx="2" style="` + theme.Fill(l.Color) + `"/>`)
		}
	}
	return shapes.String()
}
