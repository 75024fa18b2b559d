package lesson

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"regexp"
	"strings"

	"github.com/yuin/goldmark/ast"
)

// Cell is a fence of Python.
type Cell struct {
	Options
	// ID is the label, or else a digest of the code. It seeds the cell's draws and keys the learner's edits,
	// so it must not change when cells are added above.
	ID     string
	Source string // without the option lines
	Line   int    // of the file, where Source starts
	Margin int    // the columns before Source on each line, in a list or a call-out
	// Task is set if the cell is the starter of an exercise.
	Task *Task
	// Expression is set if the cell is a value in prose. Other cells see nothing of what it does.
	Expression string
	// CaptionHTML is set by the time that a Renderer gets the cell.
	CaptionHTML string
}

var kindCell = ast.NewNodeKind("Cell")

type cellNode struct {
	ast.BaseBlock
	cell *Cell
}

func (*cellNode) Kind() ast.NodeKind              { return kindCell }
func (n *cellNode) Dump(source []byte, level int) { ast.DumpHelper(n, source, level, nil, nil) }

// pythonFence matches `python`, `py`, Quarto's `{python}` and quarto-live's `{pyodide}`, and what follows them.
var pythonFence = regexp.MustCompile(`(?i)^\{?\s*\.?(?:python3?|py|pyodide)(?:$|[\s,}]+(.*?)[\s}]*$)`)

func (l *Lesson) findCells(problems *Problems) {
	labelled := map[string]int{}
	copies := map[string]int{}
	for _, fence := range nodesOf[*ast.FencedCodeBlock](l.document) {
		if fence.Info == nil {
			continue
		}
		line := l.lineAt(fence.Info.Segment.Start)
		claim := func(label string) {
			if first, taken := labelled[label]; taken {
				problems.add(line, "the label `%s` is already used by the cell on line %d", label, first)
			}
			labelled[label] = line
		}
		if questionFence.Match(fence.Info.Value(l.source)) && !l.isFragment {
			question := l.readQuestion(l.readCell(fence, line+1, problems), problems)
			claim(question.ID)
			fence.Parent().ReplaceChild(fence.Parent(), fence, &questionNode{question: question})
			continue
		}
		info := pythonFence.FindSubmatch(fence.Info.Value(l.source))
		if info == nil {
			continue
		}
		if len(info[1]) > 0 {
			problems.add(line, "`%s` cannot follow the language; write options inside the cell, as `#| key: value`", info[1])
		}
		cell := l.readCell(fence, line+1, problems)
		cell.Eval = cell.Eval && !l.isFragment && !isWithin(fence, "solution", "hint", "notes")
		if l.isNotebook {
			part := l.partAt(line)
			cell.Eval, cell.Echo, cell.Error = cell.Eval && part.Type == "code", cell.Echo && !part.Folded, cell.Error || part.Fails
		}
		if cell.Caption != "" {
			l.captions[cell] = caption(cell.Caption, cell.Line, false)
		}
		if l.takeSetup(cell) || l.joinExercise(cell, line, problems) && !l.isFragment {
			fence.Parent().RemoveChild(fence.Parent(), fence)
			continue
		}
		cell.ID = cmp.Or(cell.Exercise, cell.Label)
		if cell.ID != "" {
			claim(cell.ID)
		}
		if cell.Eval {
			if cell.ID == "" {
				cell.ID = contentID(cell.Source, copies)
			}
			l.Cells = append(l.Cells, cell)
		}
		fence.Parent().ReplaceChild(fence.Parent(), fence, &cellNode{cell: cell})
	}
}

func (l *Lesson) readCell(fence *ast.FencedCodeBlock, line int, problems *Problems) *Cell {
	cell := &Cell{Options: Options{Eval: true, Echo: !l.foldsCode, NoNotes: l.hidesNotes, Points: 1}, Line: line}
	var code []string
	var options []optionText
	for i, segment := range fence.Lines().Sliced(0, fence.Lines().Len()) {
		text := strings.TrimSuffix(string(segment.Value(l.source)), "\n")
		option, isOption := cutOption(text)
		switch {
		case len(code) > 0 && isOption && namesOption(option):
			problems.add(line+i, "options go at the top of the cell, before its code")
		case len(code) > 0:
			code = append(code, text)
		case isOption:
			options = addOption(options, option, line+i)
		case strings.TrimSpace(text) != "":
			cell.Line = line + i
			cell.Margin = segment.Start - segment.Padding - l.lineStarts[cell.Line-1-l.linesBefore]
			code = append(code, text)
		}
	}
	cell.setAll(options, problems)
	cell.Echo = cell.Echo || l.foldsCode && cell.Exercise != ""
	cell.Source = strings.TrimRight(strings.Join(code, "\n"), " \t\n")
	return cell
}

// contentID ignores spaces at the ends of lines, which editors add and remove unasked.
// The leading underscore keeps it apart from every label.
func contentID(source string, copies map[string]int) string {
	digest := sha256.New()
	for line := range strings.Lines(source) {
		digest.Write([]byte(strings.TrimRight(line, " \t\n") + "\n"))
	}
	id := fmt.Sprintf("_%x", digest.Sum(nil)[:5])
	copies[id]++
	if copies[id] > 1 {
		return fmt.Sprintf("%s-%d", id, copies[id])
	}
	return id
}
