package files

import (
	"encoding/base64"
	"fmt"
	"html"
	"path"
	"slices"
	"strings"
	"unicode/utf8"

	"drawbook/core/lang/interp"
	"drawbook/core/num/table/csvfile"
)

// Link is a file for the reader to save.
type Link struct {
	Name, Content string
	// Converted names the file that a page makes from Content, which is then a figure in SVG.
	Converted string
}

// Links is the output that offers a cell's files.
type Links []Link

// FigureFormats are the endings under which a page can save a figure. See web/app/figure/convert.ts.
var FigureFormats = []string{".jpeg", ".jpg", ".pdf", ".png", ".svg"}

// Any other ending would let a shared notebook pass its text off as a program.
var harmless = []string{".dat", ".json", ".log", ".md", ".npy", ".out", ".stan", ".tex", ".txt"}

func endingOf(name string) string { return strings.ToLower(path.Ext(name)) }

func isSpreadsheet(name string) bool { return endingOf(name) == ".csv" || endingOf(name) == ".tsv" }

func linkTo(name, content string) Link {
	name, ending := path.Base(name), endingOf(name)
	switch svg, isFigure := Figure(content); {
	case isFigure && ending != ".svg" && slices.Contains(FigureFormats, ending):
		return Link{Name: strings.TrimSuffix(name, path.Ext(name)) + ".svg", Content: svg, Converted: name}
	case isFigure && ending == ".svg":
		return Link{Name: name, Content: svg}
	case isFigure:
		return Link{Name: name + ".svg", Content: svg}
	case isSpreadsheet(name):
		return Link{Name: name, Content: forExcel(csvfile.MarkFormulas(content))}
	case slices.Contains(harmless, ending):
		return Link{Name: name, Content: content}
	}
	return Link{Name: name + ".txt", Content: content}
}

// forExcel adds a byte-order mark, without which Excel misreads UTF-8. ASCII needs none, and NumPy would stumble over it.
func forExcel(text string) string {
	if utf8.RuneCountInString(text) == len(text) {
		return text
	}
	return "\ufeff" + strings.TrimPrefix(text, "\ufeff")
}

func (links Links) show(t *interp.Thread) {
	const mostNamed = 10
	var names []string
	for _, link := range links[:min(len(links), mostNamed)] {
		names = append(names, "`"+link.Name+"`")
	}
	if len(links) > mostNamed {
		names = append(names, fmt.Sprintf("and %d more", len(links)-mostNamed))
	}
	if names != nil {
		t.Emit(interp.Output{Kind: interp.Note, Text: "`drawbook run --files DIR` saves " + strings.Join(names, ", ") + ".", Rich: links})
	}
}

// HTML implements interp.Rich.
func (links Links) HTML() string {
	var page strings.Builder
	room := MaxDownload
	for _, link := range links {
		if len(link.Content) > room {
			fmt.Fprintf(&page, "<span>%s has no link, since a cell offers at most %d MiB. The cells below can read it.</span> ",
				html.EscapeString(link.Name), MaxDownload>>20)
			continue
		}
		room -= len(link.Content)
		shown, converted := html.EscapeString(link.Name), ""
		if link.Converted != "" {
			shown = html.EscapeString(link.Converted)
			converted = ` data-converted="` + shown + `"`
		}
		kind := "application/octet-stream"
		if endingOf(link.Name) == ".csv" {
			kind = "text/csv"
		}
		fmt.Fprintf(&page, `<a class="download" download="%s"%s href="data:%s;base64,%s">Save %s</a> `,
			html.EscapeString(link.Name), converted, kind, base64.StdEncoding.EncodeToString([]byte(link.Content)), shown)
	}
	return `<p class="downloads">` + page.String() + `</p>`
}
