package site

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
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"

	"drawbook/core/lesson"
)

const (
	courseFile = "course.yaml"
	homeName   = "index"
)

// course is a folder of lessons.
type course struct {
	folder
	Title       string
	Description string
	Language    string
	Lessons     []*document // the course itself, in order
	Extras      []*document // pages without a number, beside numbered lessons
	Parts       []part
	home        *document // nil without index.md
}

// part is a run of lessons under one heading.
type part struct {
	Title    string
	StartsAt int         `yaml:"starts-at"`
	Lessons  []*document `yaml:"-"`
}

// document is one Markdown file.
type document struct {
	*lesson.Lesson
	file     string // as the author would type it
	name     string // of its page, without .html
	digest   string // of its text
	Number   int
	Numbered bool
	ran      bool // its cells ran as the author meant
}

// Address is the page's relative URL.
func (d *document) Address() string { return address(d.name + ".html") }

// Name is the page's name, without .html.
func (d *document) Name() string { return d.name }

// Tasks lists the ids of the exercises and questions, with spaces between.
func (d *document) Tasks() string {
	var ids []string
	for _, cell := range d.Cells {
		if cell.Task != nil {
			ids = append(ids, cell.ID)
		}
	}
	for _, question := range d.Questions {
		ids = append(ids, question.ID)
	}
	return strings.Join(ids, " ")
}

// IsLesson reports whether a file is Markdown, by its name.
func IsLesson(file string) bool {
	return slices.Contains([]string{".md", ".qmd", ".markdown"}, strings.ToLower(filepath.Ext(file)))
}

func withoutExtension(file string) string { return strings.TrimSuffix(file, filepath.Ext(file)) }

var numberedName = regexp.MustCompile(`^(\d{1,6})(?:[-_. ]+(.*))?$`)

func readDocument(file string) (*document, error) {
	text, err := os.ReadFile(file)
	if err != nil {
		return nil, fileError(file, err)
	}
	d := &document{file: file, digest: digest(text), name: withoutExtension(filepath.Base(file))}
	if d.Lesson, err = lesson.Parse(text); err != nil {
		return nil, inFile(file, err)
	}
	words := d.name
	if match := numberedName.FindStringSubmatch(d.name); match != nil {
		d.Number, _ = strconv.Atoi(match[1])
		d.Numbered, words = true, cmp.Or(match[2], d.name)
	}
	if d.Title == "" && d.name != homeName {
		d.Title = titleFromName(words)
	}
	return d, nil
}

func titleFromName(name string) string {
	letters := []rune(cmp.Or(strings.NewReplacer("-", " ", "_", " ").Replace(name), "untitled"))
	return strings.ToUpper(string(letters[0])) + string(letters[1:])
}

// inFile puts the file's name before each of a lesson's problems.
func inFile(file string, err error) error {
	if problems, ok := errors.AsType[lesson.Problems](err); ok {
		return errors.New(problems.In(file))
	}
	return err
}

// fileError drops the name of the system call from err.
func fileError(file string, err error) error {
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		err = failure.Err
	}
	return fmt.Errorf("%s: %w", file, err)
}

// readCourse also returns what it could read if some files have problems.
func readCourse(dir string) (*course, error) {
	entries, err := os.ReadDir(dir)
	if err != nil {
		return nil, fileError(dir, err)
	}
	c := &course{folder: folder(dir)}
	problems := []error{c.readSettings()}
	for _, entry := range entries {
		name := entry.Name()
		if !IsLesson(name) || strings.IndexAny(name, "._") == 0 || strings.EqualFold(withoutExtension(name), "readme") {
			continue
		}
		switch d, err := readDocument(filepath.Join(dir, name)); {
		case err != nil:
			problems = append(problems, err)
		case d.name == homeName:
			c.home = d
		case d.Numbered:
			c.Lessons = append(c.Lessons, d)
		default:
			c.Extras = append(c.Extras, d)
		}
	}
	if err = errors.Join(problems...); len(c.documents()) == 0 {
		return nil, cmp.Or(err, fmt.Errorf("%s: there is no lesson here; add a file such as 01-first-steps.md", dir))
	}
	if len(c.Lessons) == 0 {
		c.Lessons, c.Extras = c.Extras, nil
	}
	slices.SortStableFunc(c.Lessons, func(a, b *document) int { return a.Number - b.Number })
	c.fillParts()
	return c, err
}

func (c *course) readSettings() error {
	var settings struct {
		Title, Description, Language string
		Parts                        []part
	}
	file := filepath.Join(string(c.folder), courseFile)
	text, err := os.ReadFile(file)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return fileError(file, err)
	}
	decoder := yaml.NewDecoder(bytes.NewReader(text))
	decoder.KnownFields(true)
	if err := decoder.Decode(&settings); err != nil && !errors.Is(err, io.EOF) {
		return inFile(file, lesson.Problems{lesson.YAMLProblem(err)})
	}
	for i, p := range settings.Parts {
		if p.Title == "" || i > 0 && p.StartsAt <= settings.Parts[i-1].StartsAt {
			return fmt.Errorf("%s: part %d needs a `title`, and a `starts-at` larger than that of the part before", file, i+1)
		}
	}
	absolute, err := filepath.Abs(string(c.folder))
	c.Title = cmp.Or(settings.Title, titleFromName(filepath.Base(absolute)))
	c.Description, c.Language, c.Parts = settings.Description, cmp.Or(settings.Language, "en"), settings.Parts
	return err
}

// fillParts puts each lesson in the last part that starts at or before it, and drops the parts left empty.
func (c *course) fillParts() {
	c.Parts = slices.Insert(c.Parts, 0, part{Title: "Lessons"})
	current := 0
	for _, d := range c.Lessons {
		for current+1 < len(c.Parts) && c.Parts[current+1].StartsAt <= d.Number {
			current++
		}
		c.Parts[current].Lessons = append(c.Parts[current].Lessons, d)
	}
	c.Parts = slices.DeleteFunc(c.Parts, func(p part) bool { return len(p.Lessons) == 0 })
}

func (c *course) documents() []*document {
	all := slices.Concat(c.Lessons, c.Extras)
	if c.home != nil {
		all = append(all, c.home)
	}
	return all
}
