package lesson

import (
	"fmt"
	"regexp"
	"strings"
	"unicode"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
)

// As in Quarto, `@fig-waits` stands for "Figure 2" if a cell has the label fig-waits.
var (
	crossReference = regexp.MustCompile(`^@(?:fig|tbl)(?:[-_]+[\pL\pN]+)+`)
	numberedAs     = map[string]string{"fig": "Figure", "tbl": "Table"}
)

var kindCrossReference = ast.NewNodeKind("CrossReference")

// crossReferenceNode becomes a link if a cell turns out to have its label, and otherwise text.
type crossReferenceNode struct {
	ast.BaseInline
	typed text.Segment
}

func (*crossReferenceNode) Kind() ast.NodeKind { return kindCrossReference }
func (n *crossReferenceNode) Dump(source []byte, level int) {
	ast.DumpHelper(n, source, level, nil, nil)
}

type crossReferenceParser struct{}

func (crossReferenceParser) Trigger() []byte { return []byte{'@'} }

func (crossReferenceParser) Parse(_ ast.Node, reader text.Reader, _ parser.Context) ast.Node {
	line, rest := reader.PeekLine()
	found := crossReference.Find(line)
	if before := reader.PrecendingCharacter(); found == nil || unicode.IsLetter(before) || unicode.IsDigit(before) {
		return nil
	}
	reader.Advance(len(found))
	return &crossReferenceNode{typed: rest.WithStop(rest.Start + len(found))}
}

// linkCrossReferences numbers the figures and tables only in a lesson that cites one.
func (l *Lesson) linkCrossReferences() {
	counts, names, cited := map[string]int{}, map[string]string{}, false
	cells := nodesOf[*cellNode](l.document)
	for _, node := range cells {
		if kind, _, found := strings.Cut(node.cell.Label, "-"); found && numberedAs[kind] != "" && node.cell.Eval {
			counts[kind]++
			names[node.cell.Label] = fmt.Sprint(numberedAs[kind], "\u00a0", counts[kind])
		}
	}
	for _, node := range nodesOf[*crossReferenceNode](l.document) {
		var shown ast.Node = ast.NewTextSegment(node.typed)
		if label := string(node.typed.Value(l.source)[1:]); names[label] != "" && enclosing[*ast.Link](node) == nil {
			link := ast.NewLink()
			link.Destination = []byte("#cell:" + label)
			link.AppendChild(link, ast.NewString([]byte(names[label])))
			shown, cited = link, true
		}
		node.Parent().ReplaceChild(node.Parent(), node, shown)
	}
	if cited {
		l.numbers = names
	}
}
