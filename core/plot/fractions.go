package plot

import (
	"cmp"
	"math"
	"strings"

	"drawbook/core/plot/label"
)

// stacked sets an annotation with a long fraction as five: what comes before, the two parts with a rule between, and what follows.
// Each is anchored towards the rule, since widths are only estimates. Any other annotation is left whole.
func (t placedText) stacked() []placedText {
	parts, isLong := label.AroundFraction(t.Text.Text)
	if !isLong || t.Turn != 0 || t.parsed != nil {
		return []placedText{t}
	}
	size := cmp.Or(t.Size, 1)
	const partSize, tight, gap = 0.7, 0.85, 3
	rule := math.Ceil(tight * partSize * max(parts.Above.Width, parts.Below.Width) / label.Em) // in dashes, which are an em wide
	before, after := float64(tight*parts.Before.Width*size), float64(tight*parts.After.Width*size)
	across := float64(rule * label.Em * size)
	middle := t.ShiftX + before + across/2 - float64(t.AnchorX*(before+across+after))
	level := t.ShiftY + float64((0.5-t.AnchorY)*textLine*size)
	piece := func(text label.Text, x, anchorX, anchorY, scale float64) placedText {
		moved := *t.Text
		moved.ShiftX, moved.ShiftY, moved.AnchorX, moved.AnchorY, moved.Size = middle+x, level, anchorX, anchorY, size*scale
		return placedText{&moved, text, t.at}
	}
	line := piece(label.Literal(strings.Repeat("—", int(rule))), 0, 0.5, 0.5, 1)
	line.Plain = true
	return []placedText{
		piece(parts.Before, -across/2-gap, 1, 0.5, 1), piece(parts.Above, 0, 0.5, 0, partSize),
		piece(parts.Below, 0, 0.5, 1.2, partSize), line, piece(parts.After, across/2+gap, 0, 0.5, 1),
	}
}
