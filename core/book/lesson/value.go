package lesson

import (
	"fmt"
	"html"
	"regexp"
	"strings"

	"github.com/yuin/goldmark/ast"
	footnoteast "github.com/yuin/goldmark/extension/ast"

	"drawbook/core/lang/syntax"
)

// A value in prose, `{python} x`, is a cell of one line that shows in its sentence.
var (
	valueSpan    = regexp.MustCompile(`(?s)^\{(?:python|pyodide)\}\s+(\S.*)`)
	valueInMaths = regexp.MustCompile("`\\{(?:python|pyodide)\\}\\s+([^`]+)`")
	kindValue    = ast.NewNodeKind("Value")
)

type valueNode struct {
	ast.BaseInline
	cell *Cell
}

func (*valueNode) Kind() ast.NodeKind              { return kindValue }
func (n *valueNode) Dump(source []byte, level int) { ast.DumpHelper(n, source, level, nil, nil) }

// valueLength returns the length of the value that some maths starts with, or 0.
func valueLength(tex []byte) int {
	if len(tex) < 2 || tex[0] != '`' || tex[1] != '{' {
		return 0
	}
	if at := valueInMaths.FindIndex(tex); at != nil && at[0] == 0 {
		return at[1]
	}
	return 0
}

// newValue reads what is no expression as a field of an f-string, which may end in a format.
func newValue(expression string, line int, inMaths bool) *Cell {
	expression = strings.TrimSpace(strings.ReplaceAll(expression, "\n", " "))
	argument := "(" + expression + ")"
	if _, err := syntax.Parse(argument); err != nil && strings.ContainsAny(expression, ":!") {
		argument = `f"{ ` + expression + `}"`
	}
	if inMaths {
		argument += ", True"
	}
	source := syntax.Shell + "()._show_in_prose(" + argument + ")" // see core/lib/jupyter
	return &Cell{Options: Options{Eval: true}, Expression: expression, Source: source, Line: line}
}

// findValues makes a cell of each value in the text and in its maths.
func (l *Lesson) findValues() {
	takeFrom := func(tex string, node ast.Node) (values []*Cell) {
		for _, match := range valueInMaths.FindAllStringSubmatch(tex, -1) {
			values = append(values, newValue(match[1], l.lineAt(node.Pos()), true))
		}
		return values
	}
	for _, node := range nodesOf[ast.Node](l.document) {
		switch node := node.(type) {
		case *mathsNode:
			node.values = takeFrom(node.tex, node)
		case *mathsBlock:
			node.values = takeFrom(string(node.tex), node)
		case *ast.CodeSpan:
			var code []byte
			for _, line := range nodesOf[*ast.Text](node) {
				code = append(code, line.Value(l.source)...)
			}
			if match := valueSpan.FindSubmatch(code); match != nil && enclosing[*ast.Image](node) == nil {
				value := newValue(string(match[1]), l.lineAt(node.Pos()), false)
				node.Parent().ReplaceChild(node.Parent(), node, &valueNode{cell: value})
			}
		}
	}
}

// listCells puts the cells and the values in the order in which they run. A footnote's values run where it is cited.
func (l *Lesson) listCells() {
	l.Cells = nil
	copies := map[string]int{}
	var visit func(within *Lesson, root ast.Node, isAnswer bool)
	visit = func(within *Lesson, root ast.Node, isAnswer bool) {
		for _, node := range nodesOf[ast.Node](root) {
			if node, ok := node.(*cellNode); ok && node.cell.Eval {
				l.Cells = append(l.Cells, node.cell)
			}
			for _, value := range valuesOf(node, within) {
				if value.ID == "" {
					value.ID, value.Solution = "_value"+contentID(value.Expression, copies), isAnswer || isWithheld(node)
					l.Cells = append(l.Cells, value)
				}
			}
			for _, part := range within.fragmentsOf(node) {
				visit(part, part.document, isAnswer || part.isAnswer || isWithheld(node))
			}
		}
	}
	visit(l, l.document, false)
}

func valuesOf(node ast.Node, within *Lesson) (values []*Cell) {
	switch node := node.(type) {
	case *valueNode:
		return []*Cell{node.cell}
	case *mathsNode:
		return node.values
	case *mathsBlock:
		return node.values
	case *footnoteast.FootnoteLink:
		if enclosing[*footnoteast.Footnote](node) != nil {
			return nil
		}
		for _, inner := range within.footnote(node.Index) {
			values = append(values, valuesOf(inner, within)...)
		}
	}
	return values
}

// footnote returns all the nodes of a footnote.
func (l *Lesson) footnote(index int) []ast.Node {
	if list, ok := l.document.LastChild().(*footnoteast.FootnoteList); ok {
		for note := list.FirstChild(); note != nil; note = note.NextSibling() {
			if note, ok := note.(*footnoteast.Footnote); ok && note.Index == index {
				return nodesOf[ast.Node](note)
			}
		}
	}
	return nil
}

// fragmentsOf returns the Markdown that belongs to a cell, a question or a title, in the page's order.
func (l *Lesson) fragmentsOf(node ast.Node) (parts []*Lesson) {
	add := func(more ...*Lesson) {
		for _, part := range more {
			if part != nil {
				parts = append(parts, part)
			}
		}
	}
	switch node := node.(type) {
	case *cellNode:
		add(l.captions[node.cell])
		if task := node.cell.Task; task != nil {
			add(task.hints...)
		}
	case *calloutTitle:
		add(node.given)
	case *questionNode:
		add(node.question.prompt)
		for _, option := range node.question.Options {
			add(option.label, option.feedback)
		}
		add(node.question.model)
	}
	return parts
}

// valueHTML is the element that web/app/cell/value.ts looks for.
func (w *pageWriter) valueHTML(value *Cell) string {
	return `<span data-value="` + value.ID + `" data-source="` + html.EscapeString(value.Source) + `">` +
		w.cellHTML(value) + `</span>`
}

// typesetAround has the typesetter set a word in the place of each value, and then swaps that for the value.
func (w *pageWriter) typesetAround(values []*Cell, tex string, display bool) (string, error) {
	standIn, count := func(i int) string { return fmt.Sprintf("valueinprose%dhere", i) }, 0
	tex = valueInMaths.ReplaceAllStringFunc(tex, func(string) string {
		count++
		return `{\text{` + standIn(count-1) + `}}`
	})
	mathML, err := w.parts.Maths(tex, display)
	for i, value := range values {
		at := strings.Index(mathML, standIn(i))
		if at >= 0 && strings.LastIndexByte(mathML[:at], '<') <= strings.LastIndexByte(mathML[:at], '>') { // not within a tag
			mathML = strings.Replace(mathML, standIn(i), w.valueHTML(value), 1)
		}
	}
	return mathML, err
}
