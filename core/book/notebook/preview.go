package notebook

import (
	"slices"
	"strings"

	"drawbook/core/lang/interp"
)

// previewComment ends the cell that the page adds for a dropped file; see web/app/work/panel.ts.
const previewComment = "# a preview, which reports leave out"

// preview is a table of raw data, which a report must not carry to its reader.
type preview struct{ interp.Rich }

// markPreview marks the value of a last line that has the comment.
func markPreview(source string, outcome interp.Outcome) []interp.Output {
	last := len(outcome.Outputs) - 1
	if last < 0 || !strings.HasSuffix(strings.TrimSpace(source), previewComment) {
		return outcome.Outputs
	}
	outputs := slices.Clone(outcome.Outputs)
	if _, isFigure := outputs[last].Rich.(Figure); !isFigure && outputs[last].Kind == interp.Shown && outputs[last].Rich != nil {
		outputs[last].Rich = preview{outputs[last].Rich}
	}
	return outputs
}
