package lesson

import (
	"fmt"
	"html"
	"slices"
	"strings"
)

// Task is what an exercise has besides its starter. Its other cells follow the starter, under the same name.
type Task struct {
	Solution *Cell // nil if there is none
	Mistakes []*Cell
	Checks   []*Cell
	Forbid   []string // by the last part of each name: `np.mean` is mean

	hints []*Lesson
}

// CheckCode joins the checks by form feeds, with or without the hidden ones.
func (t *Task) CheckCode(withHidden bool) string {
	var code []string
	for _, check := range t.Checks {
		if withHidden || !check.Hidden {
			code = append(code, check.Source)
		}
	}
	return strings.Join(code, "\f")
}

// joinExercise reports whether cell is a later part of an exercise, which then takes it over.
func (l *Lesson) joinExercise(cell *Cell, line int, problems *Problems) bool {
	isHint := slices.Contains(cell.Hints, "true")
	roles := 0
	for _, role := range []bool{isHint, cell.Solution, cell.Mistake, cell.Check} {
		if role {
			roles++
		}
	}
	if cell.Solution || cell.Mistake || cell.Hidden {
		l.withheld = append(l.withheld, [2]int{cell.Line, cell.Line + strings.Count(cell.Source, "\n")})
	}
	starter := slices.IndexFunc(l.Cells, func(other *Cell) bool { return other.Task != nil && other.ID == cell.Exercise })
	switch describesTask := len(cell.Hints) > 0 && !isHint || cell.Forbid != "" || cell.Points != 1; {
	case cell.Hidden && !cell.Check:
		problems.add(line, "only a cell with `check: true` can be `hidden`; `echo: false` folds a cell's code away")
	case cell.Exercise == "" && (roles > 0 || describesTask):
		problems.add(line, "this cell has options of an exercise, so it needs `#| exercise: NAME`")
	case cell.Exercise == "":
	case roles == 0 && !cell.Eval:
		problems.add(line, "an exercise must be a cell that runs")
	case roles == 0:
		cell.Task = newTask(cell, line, problems)
	case roles > 1:
		problems.add(line, "a cell can be only one of `hint`, `solution`, `mistake` and `check`")
	case starter < 0:
		problems.add(line, "no cell above starts the exercise `%s`", cell.Exercise)
	case describesTask:
		problems.add(line, "`hint`, `forbid` and `points` go on the cell that starts the exercise")
	default:
		l.Cells[starter].Task.add(cell, line, problems)
	}
	return roles > 0
}

// takeSetup reports whether cell is Quarto Live's setup of some exercises, which placeSetups then puts above each.
func (l *Lesson) takeSetup(cell *Cell) bool {
	cell.Unseen = cell.Unseen || cell.Setup
	if !cell.Setup || cell.Exercise == "" {
		return false
	}
	if cell.Eval {
		l.setups = append(l.setups, cell)
	}
	return true
}

func (l *Lesson) placeSetups(problems *Problems) {
	nodes, copies := nodesOf[*cellNode](l.document), map[string]int{}
	for _, setup := range l.setups {
		for _, name := range strings.FieldsFunc(setup.Exercise, func(r rune) bool { return strings.ContainsRune(` ,[]"'`, r) }) {
			i := slices.IndexFunc(nodes, func(node *cellNode) bool { return node.cell.Task != nil && node.cell.ID == name })
			if i < 0 {
				problems.add(setup.Line, "no cell starts the exercise `%s`", name)
				continue
			}
			placed := *setup
			placed.ID, placed.Exercise = contentID("setup of "+name, copies), ""
			nodes[i].Parent().InsertBefore(nodes[i].Parent(), nodes[i], &cellNode{cell: &placed})
		}
	}
}

func newTask(starter *Cell, line int, problems *Problems) *Task {
	task := &Task{}
	for _, hint := range starter.Hints {
		task.hints = append(task.hints, fragment(hint, line, problems))
	}
	for _, name := range strings.FieldsFunc(starter.Forbid, func(r rune) bool { return strings.ContainsRune(" ,[]()", r) }) {
		task.Forbid = append(task.Forbid, name[strings.LastIndex(name, ".")+1:])
	}
	return task
}

func (t *Task) add(cell *Cell, line int, problems *Problems) {
	cell.Eval = false
	switch {
	case cell.Check:
		t.Checks = append(t.Checks, cell)
	case cell.Mistake:
		t.Mistakes = append(t.Mistakes, cell)
	case !cell.Solution:
		t.hints = append(t.hints, fragment("~~~~~~python\n"+cell.Source+"\n~~~~~~", cell.Line-1, problems))
	case t.Solution != nil:
		problems.add(line, "the exercise `%s` already has a solution, on line %d", cell.Exercise, t.Solution.Line)
	default:
		t.Solution = cell
	}
}

// exercise nests each hint in the one before, so that they open a step at a time without a script.
func (w *pageWriter) exercise(starter *Cell) string {
	task := starter.Task
	var out strings.Builder
	fmt.Fprintf(&out, `<div class="exercise" data-exercise="%s" data-check="%s" data-forbid="%s"><p class="exercise-title">Exercise</p>`,
		html.EscapeString(starter.ID), html.EscapeString(task.CheckCode(false)), html.EscapeString(strings.Join(task.Forbid, " ")))
	out.WriteString(w.cellHTML(starter))
	if slices.ContainsFunc(task.Checks, func(check *Cell) bool { return check.Hidden }) {
		out.WriteString(`<p class="remark">When your work is marked, this answer must pass a check that is not on this page.</p>`)
	}
	for i, hint := range task.hints {
		title := "Hint"
		if i > 0 {
			title = "Another hint"
		}
		out.WriteString(`<details class="hint"><summary>` + title + `</summary>` + w.fragment(hint))
	}
	out.WriteString(strings.Repeat("</details>", len(task.hints)))
	if task.Solution != nil {
		out.WriteString(`<details class="solution"><summary>Solution</summary>` + w.cellHTML(task.Solution) + `</details>`)
	}
	return out.String() + "</div>"
}
