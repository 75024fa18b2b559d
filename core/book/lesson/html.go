package lesson

import (
	"errors"
	"fmt"
	"regexp"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	tableast "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/renderer"
	"github.com/yuin/goldmark/renderer/html"
	"github.com/yuin/goldmark/util"
)

// Renderer supplies the parts of a page that Markdown alone cannot.
type Renderer interface {
	// Cell returns the HTML of a cell, of a listing if the cell's Eval is false, or the words for a value in prose.
	Cell(cell *Cell) (string, error)
	Maths(tex string, display bool) (string, error)
	// Link returns the address to publish for a link or an image.
	Link(destination string, image bool) (string, error)
}

// Page is a lesson as HTML.
type Page struct {
	Body    string
	Outline []Heading
}

// Render writes the lesson as HTML, once. The error, if any, is of type Problems; the page then has all that could be rendered.
func (l *Lesson) Render(parts Renderer) (*Page, error) {
	w := &pageWriter{lesson: l, parts: parts, markup: map[ast.Node]string{}}
	w.markdown = renderer.NewRenderer(renderer.WithNodeRenderers(
		util.Prioritized(w, 100),
		util.Prioritized(extension.NewTableHTMLRenderer(), 500),
		util.Prioritized(extension.NewFootnoteHTMLRenderer(extension.WithFootnoteBacklinkTitle("Back to the text")), 500),
		util.Prioritized(extension.NewStrikethroughHTMLRenderer(), 500),
		util.Prioritized(html.NewRenderer(), 1000),
	))
	w.resolveLinks()
	sections := l.nameHeadings()
	page := &Page{Body: w.render(l.document)}
	if l.isNotebook && l.Title != "" { // a table of contents may link to the title
		page.Body = `<a id="` + anchor(l.Title) + `"></a>` + page.Body
	}
	err := w.problems.err()
	for _, section := range sections {
		id, _ := section.AttributeString("id")
		page.Outline = append(page.Outline, Heading{string(id.([]byte)), outerTags.ReplaceAllString(w.render(section), "")})
	}
	return page, err
}

// RenderText writes Markdown that is no lesson, such as a learner's notes. Its fences of Python are listings.
// A mistake spoils only its own place: there is always a page, and the error, if any, is of type Problems.
func RenderText(markdown string, parts Renderer) (*Page, error) {
	var problems Problems
	page, err := fragment(markdown, 1, &problems).Render(parts)
	more, _ := errors.AsType[Problems](err)
	problems = append(problems, more...)
	return page, problems.err()
}

// Listing returns the HTML of Python that is shown and never run.
func Listing(source string) string { return framed(Colour(source)) }

func framed(code string) string {
	return `<pre class="listing" tabindex="0"><code>` + code + `</code></pre>`
}

// MathsError words the cause that a typesetter gave for refusing some TeX; it is nil if there is no cause.
func MathsError(tex, cause string) error {
	if cause == "" {
		return nil
	}
	return fmt.Errorf("cannot typeset `%.60s`: %s", strings.Join(strings.Fields(tex), " "), cause)
}

// outerTags are those that cannot stand inside the outline's own links.
var outerTags = regexp.MustCompile(`(?s)<sup id="fnref.*?</sup>|</?(?:h2|a)\b[^>]*>\n?`)

type pageWriter struct {
	lesson   *Lesson
	parts    Renderer
	markdown renderer.Renderer
	markup   map[ast.Node]string // what stands for raw HTML
	problems Problems
}

func (w *pageWriter) render(node ast.Node) string {
	var out strings.Builder
	_ = w.markdown.Render(&out, w.lesson.source, node) // neither a Builder nor our functions fail
	return out.String()
}

// orProblem returns text, and notes err at the line of node.
func (w *pageWriter) orProblem(node ast.Node, text string, err error) string {
	if err != nil {
		w.problems.add(w.lesson.lineAt(node.Pos()), "%s", err)
	}
	return text
}

func unescaped(destination []byte) string { return string(util.UnescapePunctuations(destination)) }

func (w *pageWriter) resolveLinks() {
	if w.lesson.isNotebook {
		w.resolveNotebook()
		return
	}
	resolve := func(node ast.Node, destination []byte, image bool) []byte {
		address, err := w.parts.Link(unescaped(destination), image)
		return []byte(w.orProblem(node, address, err))
	}
	for _, link := range nodesOf[*ast.Link](w.lesson.document) {
		link.Destination = resolve(link, link.Destination, false)
	}
	for _, image := range nodesOf[*ast.Image](w.lesson.document) {
		image.Destination = resolve(image, image.Destination, true)
	}
}

// RegisterFuncs implements renderer.NodeRenderer.
func (w *pageWriter) RegisterFuncs(registry renderer.NodeRendererFuncRegisterer) {
	register := func(kind ast.NodeKind, tags func(ast.Node) (before, after string)) {
		var pending []string
		registry.Register(kind, func(out util.BufWriter, _ []byte, node ast.Node, entering bool) (ast.WalkStatus, error) {
			var text string
			if entering {
				before, after := tags(node)
				text, pending = before, append(pending, after)
			} else {
				text, pending = pending[len(pending)-1], pending[:len(pending)-1]
			}
			_, err := out.WriteString(text)
			return ast.WalkContinue, err
		})
	}
	markup := func(node ast.Node) (string, string) { return w.markup[node], "" }
	register(ast.KindHTMLBlock, markup)
	register(ast.KindRawHTML, markup)
	register(ast.KindCodeBlock, w.plainCode)
	register(ast.KindFencedCodeBlock, w.plainCode)
	register(tableast.KindTable, table)
	register(kindCell, w.cell)
	register(kindQuestion, w.question)
	register(kindMaths, w.maths)
	register(kindMathsBlock, w.mathsBlock)
	register(kindDiv, divTags)
	register(kindValue, func(node ast.Node) (string, string) { return w.valueHTML(node.(*valueNode).cell), "" })
	register(kindCallout, callout)
	register(kindCalloutTitle, w.calloutHeading)
}

// What can scroll sideways on a phone has a tabindex, so that a keyboard can scroll it.

func table(ast.Node) (before, after string) {
	return `<div class="scrolls" tabindex="0"><table>` + "\n", "</table></div>\n"
}

func (w *pageWriter) plainCode(node ast.Node) (before, after string) {
	return framed(string(util.EscapeHTML(node.Lines().Value(w.lesson.source)))), "\n"
}

func (w *pageWriter) cell(node ast.Node) (before, after string) {
	cell := node.(*cellNode).cell
	if cell.Task != nil {
		return w.exercise(cell), "\n"
	}
	return w.cellHTML(cell), "\n"
}

func (w *pageWriter) cellHTML(cell *Cell) string {
	cell.CaptionHTML = w.lesson.numbers[cell.Label]
	if words := w.lesson.captions[cell]; words != nil {
		cell.CaptionHTML = strings.TrimPrefix(cell.CaptionHTML+": ", ": ") + w.inlineFragment(words)
	}
	text, err := w.parts.Cell(cell)
	if err != nil {
		w.problems.add(cell.Line, "%s", err)
	}
	return text
}

// fragment renders a hint or a part of a question.
func (w *pageWriter) fragment(part *Lesson) string {
	page, err := part.Render(w.parts)
	if problems, ok := errors.AsType[Problems](err); ok {
		w.problems = append(w.problems, problems...)
	}
	return page.Body
}

// inlineFragment renders a fragment of one line, without its paragraph.
func (w *pageWriter) inlineFragment(part *Lesson) string {
	return strings.TrimSuffix(strings.TrimPrefix(w.fragment(part), "<p>"), "</p>\n")
}

func (w *pageWriter) maths(node ast.Node) (before, after string) {
	maths := node.(*mathsNode)
	text := w.typeset(node, maths.values, maths.tex, maths.display)
	if maths.stop != "" {
		text = `<span class="unbroken">` + text + maths.stop + `</span>`
	}
	return text, ""
}

func (w *pageWriter) mathsBlock(node ast.Node) (before, after string) {
	block := node.(*mathsBlock)
	if !block.closed {
		err := fmt.Errorf("this `%s` is never closed; add a `%s` after the formula", block.fence.open, block.fence.close)
		return w.orProblem(node, untypeset(block.fence.open+"\n"+string(block.tex)), err), ""
	}
	return w.typeset(node, block.values, block.fence.around(block.tex), true), "\n"
}

func (w *pageWriter) typeset(node ast.Node, values []*Cell, tex string, display bool) string {
	if w.lesson.isNotebook {
		tex = fromMathJax(tex)
	}
	text, err := w.typesetAround(values, strings.TrimSpace(tex), display)
	if err != nil {
		text = untypeset(tex)
	}
	if display {
		text = `<span class="formula scrolls" tabindex="0">` + text + `</span>`
	}
	return w.orProblem(node, text, err)
}

func untypeset(tex string) string {
	return `<code class="unrendered">` + string(util.EscapeHTML([]byte(tex))) + `</code>`
}

func callout(node ast.Node) (before, after string) {
	c := node.(*calloutNode)
	if c.folded {
		return `<details class="callout ` + c.kind + `">`, "</details>\n"
	}
	return `<div class="callout ` + c.kind + `" role="note">`, "</div>\n"
}

func (w *pageWriter) calloutHeading(node ast.Node) (before, after string) {
	words := ""
	if given := node.(*calloutTitle).given; given != nil {
		words = w.inlineFragment(given)
	}
	if node.Parent().(*calloutNode).folded {
		return `<summary class="callout-title">` + words, "</summary>\n"
	}
	return `<p class="callout-title">` + words, "</p>\n"
}
