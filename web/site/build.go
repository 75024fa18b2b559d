// Package site turns a folder of lessons into a static site.
package site

import (
	"bytes"
	"errors"
	"fmt"
	"html/template"
	"io/fs"
	"maps"

	"drawbook/core/book/notebook"
	"drawbook/core/book/replay"
	"drawbook/web/site/assets"
	"drawbook/web/site/course"
	"drawbook/web/site/outdir"
)

const (
	assetFolder  = "assets"
	notebookPage = "notebook.html"
)

type builder struct {
	*course.Course
	options    Options
	site       outdir.Files
	published  outdir.Files // the author's files among those
	assets     *assets.Assets
	templates  *template.Template
	typesetter *typesetter
	pages      map[string]bool // the paths of all the pages that there will be, and of the files at their side
	hashed     map[string]bool // the paths that already change with their content
	helpFile   string
	findings   []finding
	data       map[string]string                          // the address of each file in data/, by the names that cells may use
	afterRun   func(*course.Document, *notebook.Notebook) // nil, unless the course is being checked
}

// Options say how to build.
type Options struct {
	Progress        func(file string) // called with each file as work on it starts
	Warn            func(error)       // if set, hears of the mistakes in a notebook's text, which then do not stop the build
	WithholdAnswers bool              // leave out solutions, and what marks the right options of a question

	cache cache // nil, unless the course is being served
}

// Build runs and renders every lesson in dir. The error lists every problem found, one a line.
func Build(dir string, options Options) (outdir.Files, error) {
	c, err := course.Read(dir)
	if err != nil {
		return nil, err
	}
	b, err := newBuilder(c, options)
	if err != nil {
		return nil, err
	}
	if err := b.addDocuments(); err != nil {
		return nil, err
	}
	options.Progress("the function reference")
	sections, err := referenceWithExamples()
	if err != nil {
		return nil, err
	}
	blank := page{Title: "Notebook", IsNotebook: true}
	if err := errors.Join(b.addReference(sections), b.addPage(notebookPage, "lesson.html", blank)); err != nil {
		return nil, err
	}
	b.addSearch(sections)
	b.addOffline()
	return b.site, nil
}

func newBuilder(c *course.Course, options Options) (*builder, error) {
	b := &builder{Course: c, options: options, site: outdir.Files{".nojekyll": {}}, published: outdir.Files{}}
	for _, step := range []func() error{b.loadAssets, b.listPages, b.publishData} {
		if err := step(); err != nil {
			return nil, err
		}
	}
	return b, nil
}

// addDocuments goes on after a lesson fails, so that one run finds every problem.
func (b *builder) addDocuments() error {
	var problems []error
	var pages []page
	var documents []*course.Document
	for _, d := range b.Documents() {
		p, err := b.renderOnce(d)
		if err == nil {
			pages, documents = append(pages, p), append(documents, d)
		}
		problems = append(problems, err)
	}
	b.withholdKeys(pages)
	for i, d := range documents {
		problems = append(problems, b.addDocument(d, pages[i]))
	}
	if b.Home == nil {
		problems = append(problems, b.addPage(course.HomeName+".html", assets.HomeFile, b.homePage(page{})))
	}
	return errors.Join(problems...)
}

func (b *builder) loadAssets() (err error) {
	if b.assets, err = assets.Load(); err != nil {
		return err
	}
	b.templates = newTemplates()
	if _, err := b.templates.New(assets.HomeFile).Parse(b.assets.Home); err != nil {
		return err
	}
	b.typesetter = &typesetter{script: b.assets.Typeset}
	b.site[assets.EmbedFile] = b.assets.Embed
	help := helpFile()
	b.helpFile = "help-" + outdir.Digest(help) + ".json"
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
	b.pages = map[string]bool{referencePage: true, notebookPage: true,
		assets.ServiceWorkerFile: true, assets.EmbedFile: true, offlineListing: true, offlineVersion: true, searchFile: true}
	for _, s := range referenceSections() {
		b.pages[s.Address] = true
	}
	for _, d := range b.Documents() {
		if b.pages[d.Name+".html"] {
			return fmt.Errorf("%s: the site already has a page %s.html; rename this file", d.File, d.Name)
		}
		b.pages[d.Name+".html"] = true
	}
	b.pages[course.HomeName+".html"] = true
	return nil
}

// publishData publishes all of data/, since a learner may read any of it but the keys. A file beside
// the lessons is published only if one reads it or links to it.
func (b *builder) publishData() error {
	b.data = map[string]string{}
	return b.EachDataFile(func(name, short string, content []byte) (err error) {
		b.data[name], err = b.publish(name, content)
		b.data[short] = b.data[name]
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

func (b *builder) addDocument(d *course.Document, p page) error {
	b.notePassages(d, p)
	if d == b.Home {
		return b.addPage(course.HomeName+".html", assets.HomeFile, b.homePage(p))
	}
	return b.addPage(d.Name+".html", "lesson.html", b.placeInCourse(p, d))
}

func (b *builder) render(d *course.Document) (page, error) {
	b.options.Progress(d.File)
	p := page{Title: d.Title, Description: d.Description, Author: d.Author, Date: d.Dated(),
		files: maps.Clone(b.data), filesRead: map[string]bool{}}
	reads := d.WatchReads()
	results, err := d.Run(reads.Book)
	if b.afterRun != nil { // the course is being checked
		if lacks := replay.Lacks(d.Lesson, reads.Book, d.Folder().FindWithin); len(lacks) > 0 && (err == nil || len(lacks) > 1) {
			return p, d.Placed(lacks)
		}
	}
	if err != nil {
		return p, err
	}
	reads.TryExercises()
	if err := b.publishReads(&p, reads.Files); err != nil {
		return p, d.Placed(err)
	}
	if b.afterRun != nil {
		b.afterRun(d, reads.Book)
	}
	if b.options.WithholdAnswers {
		d.WithholdAnswers()
	}
	b.typesetter.forgetMacros()
	rendered, err := d.Render(&lessonParts{typesetter: b.typesetter, builder: b, results: results})
	if err != nil && d.IsNotebook() && b.options.Warn != nil {
		b.options.Warn(d.Placed(err)) // Jupyter, too, shows a notebook whose text has a broken link or formula
	} else if err != nil {
		return p, d.Placed(err)
	}
	p.Body, p.Outline, p.Tasks = template.HTML(rendered.Body), rendered.Outline, d.Tasks()
	p.Minutes, p.passages = d.Minutes, d.Passages()
	return p, nil
}

func (b *builder) addPage(name, layout string, p page) error {
	p.Course, p.Assets, p.Address = b.Course, b.assets.Manifest, course.Address(name)
	p.Script = forScript{
		Identity: b.Identity, Page: course.WithoutExtension(name),
		Lessons: []string{}, Files: p.files, Help: b.helpFile, Assets: p.Script.Assets,
		Author: p.Author, Date: p.Date, ReportStyles: []string{b.assets.ReportStyle, b.assets.ReportMathsStyle},
	}
	if p.files == nil {
		p.Script.Files = b.data
	}
	p.Script.Files = b.withLibrary(p.Script.Files, p.Alone != nil)
	for _, d := range b.Documents() {
		p.Script.Lessons = append(p.Script.Lessons, d.Name)
	}
	var out bytes.Buffer
	err := b.templates.ExecuteTemplate(&out, layout, p)
	b.site[name] = out.Bytes()
	return err
}
