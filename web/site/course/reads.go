package course

import (
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"

	"drawbook/core/book/lesson"
	"drawbook/core/book/notebook"
	"drawbook/core/book/prelude"
	"drawbook/core/book/replay"
	"drawbook/core/lang/syntax"
)

// Audience is the widest that a lesson gives one of its files.
type Audience int

// The audiences, from the narrowest.
const (
	HiddenChecks Audience = iota
	Solutions
	Learners
)

// FileRead is a file that a lesson reads.
type FileRead struct {
	Path string // within the folder
	Audience
}

// Reads runs a lesson, and learns who reads each file.
type Reads struct {
	Book  *notebook.Notebook
	Files map[string]FileRead // by the names that cells use

	document       *Document
	author, answer Audience // of what the running cell's two sides read
	running        Audience // the widest that the running cell can have
}

// WatchReads returns a notebook for the lesson. Run its cells, and then call TryExercises.
func (d *Document) WatchReads() *Reads {
	r := &Reads{Files: map[string]FileRead{}, document: d, author: Learners, answer: Learners}
	r.Book = notebook.New(prelude.Library(), notebook.Host{
		ReadFile:      func(name string) ([]byte, error) { return r.read(name, r.author) },
		GuestReadFile: func(name string) ([]byte, error) { return r.read(name, min(r.answer, r.running)) },
		Started: func(id string) {
			r.running = Learners
			if cell := d.Cell(id); cell != nil && cell.Solution { // a value in the text of a solution
				r.running = Solutions
			}
		},
	})
	return r
}

func (r *Reads) read(name string, audience Audience) ([]byte, error) {
	found, content, err := r.document.Folder().Find(name)
	if err != nil {
		return nil, err
	}
	r.Files[path.Clean(name)] = FileRead{found, r.Files[path.Clean(name)].Audience}
	for other, file := range r.Files {
		if file.Path == found {
			audience = max(audience, file.Audience)
			r.Files[other] = FileRead{found, audience}
		}
	}
	r.Files[path.Clean(name)] = FileRead{found, audience}
	return content, nil
}

// starterTicks ends a starter that loops until its blank is filled.
const starterTicks = 10_000

// TryExercises adds the files that starters, solutions and checks read. Later runs widen no file's audience.
func (r *Reads) TryExercises() {
	cells := replay.Cells(r.document.Lesson)
	for i, starter := range slices.Backward(r.document.Cells) {
		if task := starter.Task; task != nil && r.mayRead(cells[:i+1], task) {
			r.try(cells, i, starter)
		}
	}
	r.author, r.answer = HiddenChecks, HiddenChecks
	r.openNamed()
}

// openNamed gives learners the files that the lesson names, or a module of theirs does, since that asks them to read those.
func (r *Reads) openNamed() {
	shown, opened := r.document.ShownText(), map[string]bool{}
	for count := -1; count < len(opened); {
		count = len(opened)
		for name, file := range maps.Clone(r.Files) {
			mayOpen := file.Audience == Solutions || IsData(file.Path)
			if opened[name] || file.Audience != Learners && (!mayOpen || !names(shown, file.Path)) {
				continue
			}
			opened[name] = true
			if content, err := r.read(name, Learners); err == nil && path.Ext(name) == ".py" {
				shown += "\n" + string(content)
			}
		}
	}
}

// names reports whether a text holds a file's name or, for a module, a statement that imports it.
func names(text, file string) bool {
	pattern := regexp.QuoteMeta(path.Base(file))
	if stem, isModule := strings.CutSuffix(strings.TrimPrefix(file, DataFolder+"/"), ".py"); isModule {
		module := regexp.QuoteMeta(strings.ReplaceAll(strings.TrimSuffix(stem, "/__init__"), "/", "."))
		pattern += `|import (?:[\pL\pN_. ]+, *)*` + module + `|from ` + module + `(?:\.\S+)? import`
	}
	return regexp.MustCompile(`(?:^|[^\pL\pN_-])(?:` + pattern + `)(?:$|[^\pL\pN_])`).MatchString(text)
}

// Names reports whether any page of the course shows learners a file's name.
func (c *Course) Names(file string) bool {
	return slices.ContainsFunc(c.Documents(), func(d *Document) bool { return names(d.ShownText(), file) })
}

func (r *Reads) mayRead(cells []notebook.Cell, task *lesson.Task) bool {
	code := task.CheckCode(true)
	if task.Solution != nil {
		code += task.Solution.Source
	}
	return readsOrImports.MatchString(code) ||
		slices.ContainsFunc(cells, func(cell notebook.Cell) bool { return readsOrImports.MatchString(cell.Source) })
}

// readers take a file's name first. Code that has none of them, and imports nothing, cannot reach a file.
var (
	readers        = []string{"read_csv", "read_table", "open", "loadtxt", "genfromtxt", "load", "Path"}
	readsOrImports = regexp.MustCompile(`\b(?:import|` + strings.Join(readers, "|") + `)\b`)
)

func (r *Reads) try(cells []notebook.Cell, i int, starter *lesson.Cell) {
	task := starter.Task
	run := func(attempt *lesson.Cell, withHidden bool, author, answer Audience) {
		exercise := *cells[i].Exercise
		exercise.Check = task.CheckCode(withHidden)
		tried := slices.Clone(cells)
		tried[i].Exercise = &exercise
		if attempt == starter {
			tried[i].Interpret, tried[i].MaxTicks = true, starterTicks
		}
		r.author, r.answer = author, answer
		replay.Answer(r.Book, tried, i, attempt.Source, 0)
	}
	last := starter
	run(starter, false, Learners, Learners)
	// A starter ends at its first blank.
	r.readNamed(starter, Learners)
	for _, statement := range importsOf(starter.Source) {
		importer := notebook.Cell{ID: starter.ID, Source: statement, Exercise: &notebook.Exercise{}}
		r.Book.Run(append(slices.Clone(cells[:i]), importer), "")
	}
	if task.Solution != nil {
		last = task.Solution
		run(last, false, Learners, Solutions)
		r.readNamed(last, Solutions)
	}
	if task.CheckCode(true) != task.CheckCode(false) {
		run(last, true, HiddenChecks, HiddenChecks)
	}
	for _, check := range task.Checks {
		r.readNamed(check, map[bool]Audience{true: HiddenChecks, false: Learners}[check.Hidden])
	}
}

// readNamed finds the files that a run may not have reached: those that a call of a reader names, or a hidden check anywhere.
func (r *Reads) readNamed(cell *lesson.Cell, audience Audience) {
	tree, err := syntax.Parse(cell.Source)
	if err != nil {
		return
	}
	syntax.Inspect(tree, func(node syntax.Node) {
		if call, ok := node.(*syntax.Call); ok && len(call.Args) > 0 && isReader(call.Func) {
			node = call.Args[0]
		} else if !cell.Hidden {
			return
		}
		if literal, ok := node.(*syntax.Literal); ok {
			if name, ok := literal.Value.(string); ok {
				_, _ = r.read(name, audience) // most text names no file
			}
		}
	})
}

// importsOf returns each import in source, however deep, as a statement of its own.
func importsOf(source string) (statements []string) {
	tree, err := syntax.Parse(source)
	if err != nil {
		return nil
	}
	syntax.Inspect(tree, func(node syntax.Node) {
		if imported, ok := node.(*syntax.Import); ok && imported.Member == "" {
			statements = append(statements, "import "+imported.Module)
		} else if ok {
			statements = append(statements, "from "+imported.Module+" import "+imported.Member)
		}
	})
	return statements
}

func isReader(function syntax.Expr) bool {
	switch f := function.(type) {
	case *syntax.Name:
		return slices.Contains(readers, f.Ident)
	case *syntax.Attribute:
		return slices.Contains(readers, f.Name)
	}
	return false
}
