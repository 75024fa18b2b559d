package site

import (
	"cmp"
	"fmt"
	"html/template"
	"slices"
	"strings"

	"drawbook/core/lesson"
	"drawbook/web/assets"
)

// page is what the templates show.
type page struct {
	Course  *course
	Assets  assets.Manifest
	Address string

	Title, Description, Eyebrow     string
	Body                            template.HTML
	Outline                         []lesson.Heading
	Previous, Next                  *neighbour
	Tasks                           string
	Script                          forScript
	IsHome, IsNotebook, IsReference bool
	Alone                           *alone // set for an exported lesson

	files     map[string]string // those that the page's cells may read, if not just the course's data
	filesRead map[string]bool   // those that the author's code does read
}

// forScript is what the page's script is told; see web/app/page/course.ts.
type forScript struct {
	Page    string            `json:"page"`
	Lessons []string          `json:"lessons"`
	Files   map[string]string `json:"files"`
	Help    string            `json:"help"`
	Assets  map[string]string `json:"assets,omitempty"`
}

type neighbour struct{ Title, Address string }

// neighbours returns the links to the items before and after the i-th.
func neighbours[T any](items []T, i int, link func(T) *neighbour) (previous, next *neighbour) {
	if i > 0 {
		previous = link(items[i-1])
	}
	if i >= 0 && i+1 < len(items) {
		next = link(items[i+1])
	}
	return previous, next
}

func (c *course) placeInCourse(p page, d *document) page {
	p.Previous, p.Next = neighbours(c.Lessons, slices.Index(c.Lessons, d), func(d *document) *neighbour { return &neighbour{d.Title, d.Address()} })
	if d.Numbered {
		p.Eyebrow = fmt.Sprintf("Lesson %d", d.Number)
	}
	for _, part := range c.Parts {
		if d.Numbered && len(c.Parts) > 1 && slices.Contains(part.Lessons, d) {
			p.Eyebrow += " · " + part.Title
		}
	}
	return p
}

func (c *course) homePage(p page) page {
	p.IsHome, p.Title, p.Description = true, cmp.Or(p.Title, c.Title), cmp.Or(p.Description, c.Description)
	return p
}

// themeScript runs before the first paint, so that neither the theme nor the buttons appear with a jump.
const themeScript = `document.documentElement.className="scripted";try{document.documentElement.dataset.theme=localStorage.getItem("drawbook:theme")||""}catch{}`

// contentSecurityPolicy keeps a page from talking to any other host, and any text from running as a script.
// Maths, figures and the editor need inline styles.
func contentSecurityPolicy(exported *alone) string {
	files, script := "'self'", "'self'"
	if exported != nil {
		files, script = "data:", "'"+integrity([]byte(exported.Script))+"'"
	}
	return strings.Join([]string{
		"default-src 'none'",
		"script-src " + script + " 'wasm-unsafe-eval' '" + integrity([]byte(themeScript)) + "'",
		"worker-src 'self' blob:",
		"connect-src " + files,
		"style-src 'self' 'unsafe-inline'",
		"img-src 'self' data: blob:",
		"font-src " + files,
		"base-uri 'none'",
		"form-action 'none'",
	}, "; ")
}
