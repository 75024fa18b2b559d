package lesson

import (
	"regexp"

	"github.com/yuin/goldmark/ast"
)

// strays match what an author meant as markup, but a reader would see as text.
var strays = []struct {
	pattern *regexp.Regexp
	advice  string
}{
	{regexp.MustCompile(`\]\([^()<>"]* [^()<>"]*\.(?i:md|qmd|png|jpe?g|gif|svg|webp|pdf|csv)(?:#\S*)?\)`),
		"put an address that holds spaces between `<` and `>`"},
	{regexp.MustCompile(`^:::+`), "no block is open here for it to close"},
	{regexp.MustCompile(`^\{(?:width|height|fig-\w+)=`), "write attributes straight after an image, on one line"},
	{regexp.MustCompile(`\B@(?:fig|tbl|sec|eq)-[\w-]+`), "only a cell with such a label can be cited, as a figure or a table"},
	{regexp.MustCompile(`\{\{<.*>\}\}`), "there are no shortcodes"},
}

// StrayMarkup finds markup of other tools, and slips in Markdown's own, that the page would show as it was typed.
func (l *Lesson) StrayMarkup() (problems Problems) {
	for _, first := range nodesOf[*ast.Text](l.document) {
		if first.IsRaw() || continues(first.PreviousSibling(), first) {
			continue
		}
		last := first
		for continues(last, last.NextSibling()) {
			last = last.NextSibling().(*ast.Text)
		}
		for _, stray := range strays {
			if found := stray.pattern.Find(l.source[first.Segment.Start:last.Segment.Stop]); found != nil {
				problems.add(l.lineAt(first.Segment.Start), "`%.60s` would show as text; %s", found, stray.advice)
			}
		}
	}
	return problems
}

// continues reports two pieces of text that touch. goldmark cuts text wherever markup might have begun.
func continues(before, after ast.Node) bool {
	a, aIsText := before.(*ast.Text)
	b, bIsText := after.(*ast.Text)
	return aIsText && bIsText && a.Segment.Stop == b.Segment.Start
}
