// Package site turns a folder of lessons into a static site, and runs single lessons and scripts.
package site

import (
	"bytes"
	"embed"
	"errors"
	"fmt"
	"html/template"
	"io/fs"
	"maps"
	"net/url"
	"path"
	"strings"

	"drawbook/core/notebook"
	"drawbook/core/replay"
	"drawbook/web/assets"
)

// Site maps slash-separated paths to the files there.
type Site map[string][]byte

const (
	assetFolder  = "assets"
	notebookPage = "notebook.html"
)

//go:embed templates
var templateFiles embed.FS

type builder struct {
	*course
	options    Options
	site       Site
	published  Site // the author's files among those
	assets     *assets.Assets
	templates  *template.Template
	typesetter *typesetter
	pages      map[string]bool // the paths of all the pages that there will be, and of the files at their side
	hashed     map[string]bool // the paths that already change with their content
	helpFile   string
	data       map[string]string // the address of each file in data/, by the names that cells may use
}

// Options say how to build.
type Options struct {
	Progress        func(file string) // called with each file as work on it starts
	WithholdAnswers bool              // leave out solutions, and what marks the right options of a question

	memory memory // nil, unless the course is being served
}

// Build runs and renders every lesson in dir. The error lists every problem found, one a line.
func Build(dir string, options Options) (Site, error) {
	c, err := readCourse(dir)
	if err != nil {
		return nil, err
	}
	b, err := newBuilder(c, options)
	if err == nil {
		err = b.addAll()
	}
	if err != nil {
		return nil, err
	}
	b.addOffline()
	return b.site, nil
}

func newBuilder(c *course, options Options) (*builder, error) {
	b := &builder{course: c, options: options, site: Site{".nojekyll": {}}, published: Site{}}
	for _, step := range []func() error{b.loadAssets, b.listPages, b.publishData} {
		if err := step(); err != nil {
			return nil, err
		}
	}
	return b, nil
}

// addAll goes on after a lesson fails, so that one run finds every problem.
func (b *builder) addAll() error {
	var problems []error
	for _, d := range b.documents() {
		problems = append(problems, b.addDocument(d))
	}
	if b.home == nil {
		problems = append(problems, b.addPage(homeName+".html", assets.HomeFile, b.homePage(page{})))
	}
	b.options.Progress("the function reference")
	problems = append(problems, b.addPage(notebookPage, "lesson.html", page{Title: "Notebook", IsNotebook: true}), b.addReference())
	return errors.Join(problems...)
}

func (b *builder) loadAssets() (err error) {
	if b.assets, err = assets.Load(); err != nil {
		return err
	}
	if b.typesetter, err = newTypesetter(b.assets.Typeset); err != nil {
		return err
	}
	b.templates = template.Must(template.New("").Funcs(template.FuncMap{
		"asset":       func(name string) string { return assetFolder + "/" + name },
		"themeScript": func() template.JS { return themeScript },
		"blankCell":   blankCell,
		"policy":      contentSecurityPolicy,
		"message":     func(text string) template.HTML { return template.HTML(notebook.MessageHTML(text)) },
		"markup":      func(html string) template.HTML { return template.HTML(html) },
	}).ParseFS(templateFiles, "templates/*.html"))
	if _, err := b.templates.New(assets.HomeFile).Parse(b.assets.Home); err != nil {
		return err
	}
	b.site[assets.EmbedFile] = b.assets.Embed
	help := helpFile()
	b.helpFile = "help-" + digest(help) + ".json"
	b.site[assetFolder+"/"+b.helpFile] = help
	b.hashed = map[string]bool{assetFolder + "/" + b.helpFile: true}
	entries, err := fs.ReadDir(b.assets.Public, ".")
	for _, entry := range entries {
		b.hashed[assetFolder+"/"+entry.Name()] = entry.Name() != assets.NoticesFile
		if b.site[assetFolder+"/"+entry.Name()], err = fs.ReadFile(b.assets.Public, entry.Name()); err != nil {
			break
		}
	}
	return err
}

func (b *builder) listPages() error {
	b.pages = map[string]bool{referencePage: true, notebookPage: true, assets.ServiceWorkerFile: true, assets.EmbedFile: true, offlineListing: true}
	for _, s := range referenceSections() {
		b.pages[s.Address] = true
	}
	for _, d := range b.documents() {
		if b.pages[d.name+".html"] {
			return fmt.Errorf("%s: the site already has a page %s.html; rename this file", d.file, d.name)
		}
		b.pages[d.name+".html"] = true
	}
	b.pages[homeName+".html"] = true
	return nil
}

// publishData publishes all of data/, since a learner may read any of it. A file beside
// the lessons is published only if one reads it or links to it.
func (b *builder) publishData() error {
	b.data = map[string]string{}
	return b.walk(dataFolder, func(name string, _ fs.DirEntry) error {
		content, err := b.read(name)
		if err != nil {
			return fileError(path.Join(string(b.folder), name), err)
		}
		b.data[name], err = b.publish(name, content)
		b.data[strings.TrimPrefix(name, dataFolder+"/")] = b.data[name]
		return err
	})
}

// publish adds one of the author's files, and returns an address that changes with its content.
func (b *builder) publish(name string, content []byte) (string, error) {
	if old, taken := b.site[name]; b.pages[name] || taken && !bytes.Equal(old, content) {
		return "", fmt.Errorf("the site has a `%s` of its own; rename the file", name)
	}
	b.site[name], b.published[name] = content, content
	return versioned(name, content), nil
}

func address(name string) string { return (&url.URL{Path: name}).String() }

func (b *builder) addDocument(d *document) error {
	p, err := b.renderOnce(d)
	if err != nil {
		return err
	}
	if d == b.home {
		return b.addPage(homeName+".html", assets.HomeFile, b.homePage(p))
	}
	return b.addPage(d.name+".html", "lesson.html", b.placeInCourse(p, d))
}

func (b *builder) render(d *document) (page, error) {
	b.options.Progress(d.file)
	p := page{Title: d.Title, Description: d.Description, files: maps.Clone(b.data), filesRead: map[string]bool{}}
	host := notebook.Host{ReadFile: func(name string) ([]byte, error) {
		found, content, err := b.find(name)
		if name = path.Clean(name); err == nil {
			p.files[name], err = b.publish(found, content)
			p.filesRead[name] = true
		}
		return content, err
	}}
	results, err := d.run(host)
	if err != nil {
		return p, err
	}
	d.ran = true
	replay.TouchFiles(d.Lesson, host)
	if b.options.WithholdAnswers {
		d.WithholdAnswers()
	}
	b.typesetter.forgetMacros()
	rendered, err := d.Render(&lessonParts{typesetter: b.typesetter, builder: b, results: results})
	if err != nil {
		return p, inFile(d.file, err)
	}
	p.Body, p.Outline, p.Tasks = template.HTML(rendered.Body), rendered.Outline, d.Tasks()
	return p, nil
}

func (b *builder) addPage(name, layout string, p page) error {
	p.Course, p.Assets, p.Address = b.course, b.assets.Manifest, address(name)
	p.Script = forScript{Page: withoutExtension(name), Lessons: []string{}, Files: p.files, Help: b.helpFile, Assets: p.Script.Assets}
	if p.files == nil {
		p.Script.Files = b.data
	}
	for _, d := range b.documents() {
		p.Script.Lessons = append(p.Script.Lessons, d.name)
	}
	var out bytes.Buffer
	err := b.templates.ExecuteTemplate(&out, layout, p)
	b.site[name] = out.Bytes()
	return err
}
