package grade

import (
	"fmt"
	"html/template"
	"slices"
	"strings"
	"time"

	"drawbook/core/notebook"
	"drawbook/core/replay"
	"drawbook/core/work"
)

// slack is how many times longer than at first the lesson's cells may take, with a student's settings on a busy machine.
const slack = 10

func (h *handIn) replay(l *assignment, w *work.Work, options Options) {
	process := &worker{command: options.Worker, setup: setup{w.Student, w.Files, l.open, l.hidden}}
	defer process.stop()

	// The teacher's cells draw what they drew in the student's page, so that the data are the same.
	cells := replay.Cells(l.Lesson)
	for i := range cells {
		if theirs := w.Cell(cells[i].ID); theirs != nil {
			cells[i].Sample, cells[i].Controls = theirs.Sample, theirs.Controls
		}
	}
	for _, p := range h.Parts {
		switch answer := w.Cell(p.ID); {
		case answer == nil:
		case p.question != nil:
			p.markQuestion(answer.Source)
		default:
			p.Code = answer.Source
			last := slices.IndexFunc(cells, func(cell notebook.Cell) bool { return cell.ID == p.ID })
			run := slices.Clone(cells[:last+1])
			run[last].Source, run[last].Sample, run[last].Skip = answer.Source, options.Seed, false
			// The cells above are the teacher's, so they do not count against the student's time.
			if _, err := process.run(request{Cells: run[:last]}, options.Patience+slack*l.took); err != nil {
				h.Problems = append(h.Problems, fmt.Sprintf("%s: the lesson's cells above it, with the student's settings: %s", p.ID, err))
				continue
			}
			h.markExercise(p, process, run, w, options.Patience)
		}
	}
	h.addExtras(l, w, process, options.Patience+slack*l.took)
}

// markExercise brings in the student's own cells only if the answer needs them, so that one that never ends costs nothing.
func (h *handIn) markExercise(p *part, process *worker, run []notebook.Cell, w *work.Work, patience time.Duration) {
	outcomes, err := process.run(request{run, []string{p.ID}, true}, patience)
	if helped := withOwnCells(run, w); err == nil && !outcomes[p.ID].Passed && len(helped) > len(run) {
		if second, failed := process.run(request{helped, []string{p.ID}, true}, patience); failed == nil {
			outcomes = second
		}
	}
	outcome := outcomes[p.ID]
	if p.Output = template.HTML(outcome.HTML); outcome.Passed {
		p.Points = p.Most
	}
	if err != nil {
		outcome.Limit = err.Error()
	}
	if outcome.Limit != "" {
		h.Problems = append(h.Problems, p.ID+": "+outcome.Limit)
	}
}

// withOwnCells puts the student's own code where it stood, as guests.
func withOwnCells(run []notebook.Cell, w *work.Work) []notebook.Cell {
	cells, next := slices.Clone(run), 0
	for _, theirs := range w.Cells {
		if i := slices.IndexFunc(cells, func(cell notebook.Cell) bool { return cell.ID == theirs.ID }); i >= 0 {
			next = max(next, i+1)
		} else if theirs.Own && theirs.Kind == work.Code && next < len(cells) {
			cells = slices.Insert(cells, next, replay.Saved(theirs))
			cells[next].Guest = true
			next++
		}
	}
	return cells
}

// addExtras shows the cells that the student added or edited, as their own page ran them.
func (h *handIn) addExtras(l *assignment, w *work.Work, process *worker, patience time.Duration) {
	var all request
	var extras []*part
	for _, theirs := range w.Cells {
		if slices.ContainsFunc(h.Parts, func(p *part) bool { return p.ID == theirs.ID }) {
			continue
		}
		if theirs.Kind != work.Code {
			if theirs.Own || theirs.Kind == work.Answer {
				extras = append(extras, &part{Title: "Added text", Text: theirs.Source, IsExtra: true})
			}
			continue
		}
		all.Cells = append(all.Cells, replay.Saved(theirs))
		if authored := l.Cell(theirs.ID); authored == nil || strings.TrimSpace(authored.Source) != strings.TrimSpace(theirs.Source) {
			title := map[bool]string{true: "Added cell", false: "Edited cell"}[authored == nil]
			extras, all.Show = append(extras, &part{ID: theirs.ID, Title: title, Code: theirs.Source, IsExtra: true}), append(all.Show, theirs.ID)
		}
	}
	h.Parts = append(h.Parts, extras...)
	if len(all.Show) == 0 {
		return
	}
	outcomes, err := process.run(all, patience)
	if err != nil {
		h.Problems = append(h.Problems, "their other cells: "+err.Error())
	}
	for _, p := range extras {
		p.Output = template.HTML(outcomes[p.ID].HTML)
	}
}
