// Package course reads lessons, and the folder around them, from disk.
package course

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"drawbook/core/book/lesson"
	"drawbook/core/book/work"
)

// SettingsFile holds a course's title, identity, parts and tracks.
const SettingsFile = "course.yaml"

// HomeName is the name of the home page.
const HomeName = "index"

// Course is a folder of lessons.
type Course struct {
	Folder
	Identity    string // under which a browser keeps a reader's work; see web/app/page/course.ts
	Title       string
	Description string
	Language    string
	Lessons     []*Document // the course itself, in order
	Extras      []*Document // pages without a number, beside numbered lessons
	Parts       []Part
	Tracks      []Track
	Home        *Document // nil without index.md

	Introduction *Document // the page that the home page offers to newcomers, or nil
	introduction string
}

// Part is a run of lessons under one heading.
type Part struct {
	Title    string
	StartsAt int         `yaml:"starts-at"`
	Lessons  []*Document `yaml:"-"`
}

// Read reads a course. It also returns what it could read if some files have problems.
func Read(dir string) (*Course, error) {
	entries, err := os.ReadDir(dir)
	if err != nil {
		return nil, FileError(dir, err)
	}
	c := &Course{Folder: Folder(dir)}
	problems := []error{c.readSettings("")}
	for _, entry := range entries {
		name := entry.Name()
		if !IsLesson(name) || c.HasMarkdownTwin(name) || strings.IndexAny(name, "._") == 0 ||
			strings.EqualFold(WithoutExtension(name), "readme") {
			continue
		}
		switch d, err := ReadDocument(filepath.Join(dir, name)); {
		case errors.Is(err, work.ErrHandIn):
		case err != nil:
			problems = append(problems, err)
		case d.Name == HomeName:
			c.Home = d
		case d.Numbered:
			c.Lessons = append(c.Lessons, d)
		default:
			c.Extras = append(c.Extras, d)
		}
	}
	err = errors.Join(problems...)
	if len(c.Documents()) == 0 {
		return nil, cmp.Or(err,
			fmt.Errorf("%s: there is no lesson here, and subfolders are not searched; add a file such as 01-first-steps.md", dir))
	}
	if len(c.Lessons) == 0 {
		c.Lessons, c.Extras = c.Extras, nil
		slices.SortStableFunc(c.Lessons, func(a, b *Document) int { return strings.Compare(orderOf(a.Name), orderOf(b.Name)) })
	}
	slices.SortStableFunc(c.Lessons, func(a, b *Document) int { return a.Number - b.Number })
	c.fillParts()
	if err != nil { // a lesson that could not be read would also seem to be missing
		return c, err
	}
	return c, c.linkPages()
}

var digits = regexp.MustCompile(`\d+`)

// orderOf pads the numbers in a name, so that "Week 2" comes before "Week 10".
func orderOf(name string) string {
	return digits.ReplaceAllStringFunc(name, func(number string) string { return fmt.Sprintf("%012s", number) })
}

// ReadAlone reads a lesson as the only one of its course.
func ReadAlone(file string) (*Course, error) {
	d, err := ReadDocument(file)
	if err != nil {
		return nil, err
	}
	c := &Course{Folder: d.Folder(), Lessons: []*Document{d}}
	err = c.readSettings(d.Title)
	if d.Identity != "" {
		c.Identity = identity(d.Identity)
	}
	return c, err
}

type settings struct {
	Identity, Title, Description, Language string
	Introduction                           string
	Parts                                  []Part
	Tracks                                 []Track
}

// readSettings takes the identity from course.yaml, else from the title of a lesson that is read alone, else from the folder.
func (c *Course) readSettings(lessonTitle string) error {
	var settings settings
	file := c.Path(SettingsFile)
	text, err := os.ReadFile(file)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return FileError(file, err)
	}
	decoder := yaml.NewDecoder(bytes.NewReader(lesson.PlainSpaces(text)))
	decoder.KnownFields(true)
	if err := decoder.Decode(&settings); err != nil && !errors.Is(err, io.EOF) {
		return InFile(file, lesson.Problems{lesson.YAMLProblem(err)})
	}
	for i, p := range settings.Parts {
		if p.Title == "" || i > 0 && p.StartsAt <= settings.Parts[i-1].StartsAt {
			return fmt.Errorf("%s: part %d needs a `title`, and a `starts-at` larger than that of the part before", file, i+1)
		}
	}
	absolute, err := filepath.Abs(string(c.Folder))
	c.Identity = identity(cmp.Or(settings.ownName(), lessonTitle, folderName(absolute)))
	c.Title = cmp.Or(settings.Title, titleFromName(filepath.Base(absolute)))
	c.Description, c.Language, c.Parts = settings.Description, cmp.Or(settings.Language, "en"), settings.Parts
	c.Tracks, c.introduction = settings.Tracks, settings.Introduction
	return err
}

// fillParts puts each lesson in the last part that starts at or before it, and drops the parts left empty.
func (c *Course) fillParts() {
	c.Parts = slices.Insert(c.Parts, 0, Part{Title: "Lessons"})
	current := 0
	for _, d := range c.Lessons {
		for current+1 < len(c.Parts) && c.Parts[current+1].StartsAt <= d.Number {
			current++
		}
		c.Parts[current].Lessons = append(c.Parts[current].Lessons, d)
	}
	c.Parts = slices.DeleteFunc(c.Parts, func(p Part) bool { return len(p.Lessons) == 0 })
}

// Documents lists every page that the author wrote.
func (c *Course) Documents() []*Document {
	all := slices.Concat(c.Lessons, c.Extras)
	if c.Home != nil {
		all = append(all, c.Home)
	}
	return all
}

// HasMarkdownTwin reports whether a file is a notebook beside a Markdown lesson of the same name. It is then a plain file.
func (f Folder) HasMarkdownTwin(name string) bool {
	return work.IsJupyter(name) && slices.ContainsFunc(markdownEndings, func(ending string) bool {
		_, err := os.Stat(f.Path(WithoutExtension(name) + ending))
		return err == nil
	})
}
