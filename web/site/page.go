package site

import (
	"cmp"
	"embed"
	"html/template"
	"strings"

	"drawbook/core/base/fault"
	"drawbook/core/book/lesson"
	"drawbook/core/book/report"
	"drawbook/web/site/assets"
	"drawbook/web/site/course"
)

//go:embed templates
var templateFiles embed.FS

func newTemplates() *template.Template {
	return template.Must(template.New("").Funcs(template.FuncMap{
		"asset":      func(name string) string { return assetFolder + "/" + name },
		"headScript": func() template.JS { return headScript },
		"byline":     report.Byline,
		"blankCell":  blankCell,
		"policy":     contentSecurityPolicy,
		"message":    func(text string) template.HTML { return template.HTML(fault.MessageHTML(text)) },
		"markup":     func(html string) template.HTML { return template.HTML(html) },
	}).ParseFS(templateFiles, "templates/*.html"))
}

// page is what the templates show.
type page struct {
	Course  *course.Course
	Assets  assets.Manifest
	Address string

	Title, Description              string
	Eyebrow, Part                   string
	Author, Date                    string
	Body                            template.HTML
	Outline                         []lesson.Heading
	Steps                           []step // one for a reader with no track, and then one for each track
	Needs                           []course.Need
	Minutes                         int
	Tasks                           string
	Script                          forScript
	IsHome, IsNotebook, IsReference bool
	IsDeck                          bool   // it opens as slides
	Alone                           *alone // set for an exported lesson

	files     map[string]string // those that the page's cells may read, if not just the course's data
	filesRead map[string]bool   // those that the author's code does read
	// The paths of the files that its lesson reads: those that a learner may, and those that give answers away.
	opened, keys []string
	passages     []lesson.Passage
}

// forScript is what the page's script is told; see web/app/page/course.ts.
type forScript struct {
	Identity     string            `json:"identity"`
	Page         string            `json:"page"`
	Lessons      []string          `json:"lessons"`
	Files        map[string]string `json:"files"`
	Help         string            `json:"help"`
	Assets       map[string]string `json:"assets,omitempty"`
	Author       string            `json:"author,omitempty"`
	Date         string            `json:"date,omitempty"`
	ReportStyles []string          `json:"reportStyles"`
}

func (b *builder) homePage(p page) page {
	p.IsHome, p.Title, p.Description = true, cmp.Or(p.Title, b.Title), cmp.Or(p.Description, b.Description)
	return p
}

// RunsAtOnce reports whether the page starts a kernel as it loads.
func (p page) RunsAtOnce() bool {
	return !p.IsReference && strings.Contains(string(p.Body), " data-cell=")
}

// headScript runs before the first paint, so that neither the theme nor the buttons appear with a jump. It also begins
// the kernel's download, for web/app/assets.ts, half a second before the page's script could. A link that preloads
// would cost the same bytes to a reader without JavaScript.
const headScript = `document.documentElement.className="scripted";` +
	`try{document.documentElement.dataset.theme=localStorage.getItem("drawbook:theme")||""}catch{}` +
	`var begun=new Map;{let{kernel}=document.currentScript.dataset;if(kernel&&location.protocol!="file:"){` +
	`let{href}=new URL(kernel,document.baseURI);begun.set(href,fetch(href,{priority:"low"}).catch(()=>{}))}}`

// contentSecurityPolicy keeps a page from talking to any other host, and any text from running as a script.
// Maths, figures and the editor need inline styles.
func contentSecurityPolicy(exported *alone) string {
	files, script := "'self'", "'self'"
	if exported != nil {
		files, script = "data:", "'"+integrity([]byte(exported.Script))+"'"
	}
	return strings.Join([]string{
		"default-src 'none'",
		"script-src " + script + " 'wasm-unsafe-eval' '" + integrity([]byte(headScript)) + "'",
		"worker-src 'self' blob:",
		"connect-src " + files,
		"style-src 'self' 'unsafe-inline'",
		"img-src 'self' data: blob:",
		"font-src " + files,
		"base-uri 'none'",
		"form-action 'none'",
	}, "; ")
}
