// Package lesson reads a Markdown lesson into cells and prose, and writes it as HTML.
//
// It neither runs cells nor typesets maths: a Renderer supplies both.
package lesson

import (
	"bytes"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

// Lesson is a parsed Markdown file.
type Lesson struct {
	Title        string // from the front matter, else the opening `# heading`; may be empty
	Description  string
	Identity     string   // from the front matter; it names the stored work of a one-file export
	Author, Date string   // from the front matter
	Needs        []string // from the front matter: the lessons to read first
	Minutes      int      // from the front matter: how long it takes, or 0
	Cells        []*Cell  // the cells that run and the values in prose, from top to bottom
	Questions    []*Question

	// A fragment is a hint or a part of a question. Its code never runs, and its lines count from linesBefore.
	isFragment  bool
	linesBefore int
	isAnswer    bool // it is a question's feedback or its model answer

	foldsCode, hidesNotes bool // the front matter's defaults for the cells

	captions map[*Cell]*Lesson
	numbers  map[string]string // such as "Figure 2", by a cell's label
	setups   []*Cell           // of exercises, until they are placed

	isNotebook bool // its text is read as Jupyter reads it
	parts      []notebookPart

	withheld [][2]int // the first and last lines of what a learner may never see

	source     []byte
	lineStarts []int
	document   ast.Node
}

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// PlainLines returns a file's text without a byte-order mark, and with one kind of line end.
func PlainLines(file []byte) string {
	return lineEnds.Replace(strings.TrimPrefix(string(file), "\ufeff"))
}

// Parse reads a lesson. The error, if any, is of type Problems.
func Parse(file []byte) (*Lesson, error) {
	source := PlainLines(file)
	l := newLesson(source)
	for i, line := range strings.Split(source, "\n") {
		if !utf8.ValidString(line) || strings.Contains(line, "\x00") {
			return nil, Problems{{i + 1, "this text is not UTF-8; save the file with the UTF-8 encoding"}}
		}
	}

	var problems Problems
	l.takeFrontMatter(&problems)
	l.document = newParser(false).Parse(text.NewReader(l.source))
	if err := l.findParts(&problems); err != nil {
		return nil, err
	}
	return l, nil
}

func (l *Lesson) findParts(problems *Problems) error {
	l.takeTitleHeading()
	l.findBlocks(problems)
	l.placeSetups(problems)
	l.listCells()
	return problems.err()
}

func (l *Lesson) findBlocks(problems *Problems) {
	l.findDivs(problems)
	l.findPauses()
	l.findCallouts(problems)
	l.findValues()
	l.findCells(problems)
	l.linkCrossReferences()
}

func newLesson(source string) *Lesson {
	l := &Lesson{source: []byte(source + "\n"), captions: map[*Cell]*Lesson{}}
	offset := 0
	for line := range bytes.Lines(l.source) {
		l.lineStarts = append(l.lineStarts, offset)
		offset += len(line)
	}
	return l
}

// fragment parses Markdown that starts on the given line of a lesson.
func fragment(markdown string, line int, problems *Problems) *Lesson {
	l := newLesson(markdown)
	l.isFragment, l.linesBefore = true, line-1
	l.document = newParser(false).Parse(text.NewReader(l.source))
	l.findBlocks(problems)
	return l
}

// caption parses plain text with code and maths.
func caption(words string, line int, asJupyter bool) *Lesson {
	l := newLesson(words)
	l.linesBefore, l.isNotebook = line-1, asJupyter
	l.document = parser.NewParser(
		parser.WithBlockParsers(util.Prioritized(parser.NewParagraphParser(), 0)),
		parser.WithInlineParsers(util.Prioritized(parser.NewCodeSpanParser(), 0), util.Prioritized(mathsParser{asJupyter}, 1)),
	).Parse(text.NewReader(l.source))
	if !asJupyter { // there it serves the text within HTML, which is read only as the page is written
		l.findValues()
	}
	return l
}

// newParser is CommonMark without raw HTML, plus tables, footnotes, bare addresses and maths.
// Jupyter's has raw HTML too.
func newParser(asJupyter bool) parser.Parser {
	htmlBlocks, htmlTags := parser.NewHTMLBlockParser(), parser.NewRawHTMLParser()
	if !asJupyter {
		htmlBlocks, htmlTags = commentBlockParser{htmlBlocks}, commentParser{htmlTags}
	}
	return parser.NewParser(
		parser.WithBlockParsers(
			util.Prioritized(parser.NewSetextHeadingParser(), 100),
			util.Prioritized(parser.NewThematicBreakParser(), 200),
			util.Prioritized(parser.NewListParser(), 300),
			util.Prioritized(parser.NewListItemParser(), 400),
			util.Prioritized(parser.NewCodeBlockParser(), 500),
			util.Prioritized(headingParser{parser.NewATXHeadingParser()}, 600),
			util.Prioritized(parser.NewFencedCodeBlockParser(), 700),
			util.Prioritized(mathsBlockParser{asJupyter}, 750),
			util.Prioritized(divParser{}, 760),
			util.Prioritized(parser.NewBlockquoteParser(), 800),
			util.Prioritized(htmlBlocks, 900),
			util.Prioritized(extension.NewFootnoteBlockParser(), 999),
			util.Prioritized(parser.NewParagraphParser(), 1000),
		),
		parser.WithInlineParsers(
			util.Prioritized(parser.NewCodeSpanParser(), 100),
			util.Prioritized(extension.NewFootnoteParser(), 101),
			util.Prioritized(mathsParser{asJupyter}, 150),
			util.Prioritized(parser.NewLinkParser(), 200),
			util.Prioritized(imageAttributeParser{}, 250),
			util.Prioritized(crossReferenceParser{}, 260),
			util.Prioritized(parser.NewAutoLinkParser(), 300),
			util.Prioritized(htmlTags, 400),
			util.Prioritized(parser.NewEmphasisParser(), 500),
			util.Prioritized(extension.NewStrikethroughParser(), 500),
			util.Prioritized(extension.NewLinkifyParser(), 999),
			util.Prioritized(extension.NewTypographerParser(), 9999),
		),
		parser.WithParagraphTransformers(
			util.Prioritized(parser.LinkReferenceParagraphTransformer, 100),
			util.Prioritized(tablesWithMaths{extension.NewTableParagraphTransformer(), asJupyter}, 200),
		),
		parser.WithASTTransformers(
			util.Prioritized(extension.NewTableASTTransformer(), 0),
			util.Prioritized(extension.NewFootnoteASTTransformer(), 999),
		),
	)
}

// takeTitleHeading removes an opening `# heading` that is, or repeats, the title. In a notebook, badges and code may precede it.
func (l *Lesson) takeTitleHeading() {
	first := l.document.FirstChild()
	for first != nil && (first.Kind() == ast.KindHTMLBlock || l.isNotebook && first.Kind() != ast.KindHeading) {
		first = first.NextSibling()
	}
	heading, ok := first.(*ast.Heading)
	if !ok || heading.Level != 1 {
		return
	}
	if words := l.plainText(heading); l.Title == "" || l.Title == words || l.Title == string(heading.Lines().Value(l.source)) {
		l.Title = words
		l.document.RemoveChild(l.document, heading)
	}
}

// lineAt returns the line, counted from 1, that holds a byte of the source.
func (l *Lesson) lineAt(offset int) int {
	line, _ := slices.BinarySearch(l.lineStarts, offset+1)
	return l.linesBefore + max(line, 1)
}

// nodesOf returns the nodes of type T under root, in reading order. The caller may then change the tree.
func nodesOf[T ast.Node](root ast.Node) []T {
	var found []T
	_ = ast.Walk(root, func(node ast.Node, entering bool) (ast.WalkStatus, error) {
		if wanted, ok := node.(T); ok && entering {
			found = append(found, wanted)
		}
		return ast.WalkContinue, nil
	})
	return found
}
