package grade

import (
	"html/template"
	"maps"
	"slices"
	"strings"

	"drawbook/core/lesson"
	"drawbook/core/notebook"
	"drawbook/core/replay"
	"drawbook/core/work"
	"drawbook/web/site"
)

// part is one section of a report: an exercise, a question, or other work of the student's.
type part struct {
	ID, Title    string
	Prompt       string
	Code, Text   string
	Output       template.HTML
	Points, Most float64
	ByHand       bool // no check can mark it
	IsExtra      bool // it carries no points

	line     int
	question *lesson.Question
}

// blankParts lists what carries points, in the lesson's order.
func blankParts(l *site.Lesson) (parts []*part) {
	for _, cell := range l.Cells {
		if cell.Task != nil {
			parts = append(parts, &part{ID: cell.ID, Title: "Exercise", Most: cell.Points, ByHand: len(cell.Task.Checks) == 0, line: cell.Line})
		}
	}
	for _, q := range l.Questions {
		parts = append(parts, &part{ID: q.ID, Title: "Question", Prompt: q.Prompt, Most: q.Points, ByHand: len(q.RightAnswer()) == 0, line: q.Line, question: q})
	}
	slices.SortFunc(parts, func(a, b *part) int { return a.line - b.line })
	return parts
}

func cellOf(w *work.Work, id string) *work.Cell {
	if i := slices.IndexFunc(w.Cells, func(cell work.Cell) bool { return cell.ID == id }); i >= 0 {
		return &w.Cells[i]
	}
	return nil
}

func (h *handIn) replay(l *site.Lesson, w *work.Work, options Options) {
	files := maps.Clone(l.Files)
	for name, content := range w.Files {
		if _, taken := files[name]; !taken {
			files[name] = content
		}
	}
	process := &worker{command: options.Worker, patience: options.Patience, setup: setup{w.Student, files}}
	defer process.stop()

	// The teacher's cells draw what they drew in the student's page, so that the data are the same.
	cells := replay.Cells(l.Lesson)
	for i := range cells {
		if theirs := cellOf(w, cells[i].ID); theirs != nil {
			cells[i].Sample, cells[i].Controls = theirs.Sample, theirs.Controls
		}
	}
	for _, p := range h.Parts {
		switch answer := cellOf(w, p.ID); {
		case answer == nil:
		case p.question != nil:
			p.markQuestion(answer.Source)
		default:
			p.Code = answer.Source
			last := slices.IndexFunc(cells, func(cell notebook.Cell) bool { return cell.ID == p.ID })
			run := slices.Clone(cells[:last+1])
			run[last].Source, run[last].Sample, run[last].Skip = answer.Source, options.Seed, false
			h.markExercise(p, process, run, w)
		}
	}
	h.addExtras(l, w, process)
}

func (p *part) markQuestion(answer string) {
	p.Text = answer
	ticked, right := strings.Split(strings.TrimSpace(answer), "\n"), p.question.RightAnswer()
	if slices.Equal(slices.Sorted(slices.Values(ticked)), slices.Sorted(slices.Values(right))) {
		p.Points = p.Most
	}
}

// markExercise brings in the student's own cells only if the answer needs them, so that one that never ends costs nothing.
func (h *handIn) markExercise(p *part, process *worker, run []notebook.Cell, w *work.Work) {
	outcomes, err := process.run(request{run, []string{p.ID}})
	if helped := withOwnCells(run, w); err == nil && !outcomes[p.ID].Passed && len(helped) > len(run) {
		if second, failed := process.run(request{helped, []string{p.ID}}); failed == nil {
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
			cells = slices.Insert(cells, next, notebook.Cell{ID: theirs.ID, Source: theirs.Source, Sample: theirs.Sample, Controls: theirs.Controls, Guest: true})
			next++
		}
	}
	return cells
}

// addExtras shows the cells that the student added or edited, as their own page ran them.
func (h *handIn) addExtras(l *site.Lesson, w *work.Work, process *worker) {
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
		all.Cells = append(all.Cells, notebook.Cell{ID: theirs.ID, Source: theirs.Source, Sample: theirs.Sample, Controls: theirs.Controls})
		i := slices.IndexFunc(l.Cells, func(cell *lesson.Cell) bool { return cell.ID == theirs.ID })
		if i < 0 || strings.TrimSpace(l.Cells[i].Source) != strings.TrimSpace(theirs.Source) {
			title := map[bool]string{true: "Added cell", false: "Edited cell"}[i < 0]
			extras, all.Show = append(extras, &part{ID: theirs.ID, Title: title, Code: theirs.Source, IsExtra: true}), append(all.Show, theirs.ID)
		}
	}
	h.Parts = append(h.Parts, extras...)
	if len(all.Show) == 0 {
		return
	}
	outcomes, err := process.run(all)
	if err != nil {
		h.Problems = append(h.Problems, "their other cells: "+err.Error())
	}
	for _, p := range extras {
		p.Output = template.HTML(outcomes[p.ID].HTML)
	}
}
