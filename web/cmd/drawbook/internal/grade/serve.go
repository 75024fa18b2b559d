package grade

import (
	"encoding/json"
	"io"
	"io/fs"
	"maps"
	"os"
	"path"
	"slices"
	"strings"

	"drawbook/core/base/fault"
	"drawbook/core/base/memory"
	"drawbook/core/book/notebook"
	"drawbook/core/book/prelude"
	"drawbook/core/lang/interp"
)

// A worker process reads orders as JSON. It answers a setup with whether it is fit for it, and a request with outcomes by cell.
type (
	order struct {
		Setup   *setup // it starts the next hand-in, in a fresh scope
		Request request
	}
	setup struct {
		Student string
		Own     map[string][]byte // the files inside the hand-in
		// The paths of the teacher's files. Only the teacher's checks may read a hidden one.
		Open, Hidden map[string]string
	}
	request struct {
		Cells []notebook.Cell
		Show  []string
		Marks bool // every cell is the teacher's, an answer or a guest
	}
	outcome struct {
		HTML   string
		Passed bool
		Limit  string // the limit that the cell ran into, if any
		Denied string // why a file was kept from the student's code, if one was
	}
)

const denied fault.Kind = "PermissionError"

// Serve is the worker's side. It returns when its input ends, even in the middle
// of a cell, so that no worker outlives the command that started it.
func Serve(in io.Reader, out io.Writer) {
	input, output := json.NewDecoder(in), json.NewEncoder(out)
	var current *scope
	for {
		var o order
		if input.Decode(&o) != nil {
			return
		}
		if o.Setup != nil {
			_ = output.Encode(isClear()) // if the command has gone, so has the input
			current = newScope(*o.Setup)
			continue
		}
		current.marking = o.Request.Marks
		// The next order comes only after this answer.
		go func(book *notebook.Notebook) { _ = output.Encode(answer(book, o.Request)) }(current.book)
	}
}

// isClear reports that earlier hand-ins have left the next one nearly all of the memory budget, which belongs to the process.
func isClear() bool { return memory.IsBelow(memory.Budget / 16) }

// scope is one hand-in's notebook.
type scope struct {
	book    *notebook.Notebook
	marking bool
}

func newScope(s setup) *scope {
	made := &scope{}
	readOpen := func(name string) ([]byte, error) {
		if file, ok := s.Open[path.Clean(name)]; ok {
			return os.ReadFile(file)
		}
		if content, ok := s.Own[path.Clean(name)]; ok {
			return content, nil
		}
		if _, ok := s.Hidden[path.Clean(name)]; ok {
			return nil, fault.New(denied, "only the lesson's solutions and hidden checks may read `%s`", name)
		}
		if interp.IsFolderOf(maps.Keys(s.Open), name) {
			return nil, interp.FolderError(name)
		}
		return nil, fs.ErrNotExist
	}
	readAny := func(name string) ([]byte, error) {
		if file, ok := s.Hidden[path.Clean(name)]; ok && made.marking {
			return os.ReadFile(file)
		}
		if _, isLessons := s.Open[path.Clean(name)]; !isLessons && made.marking && path.Ext(name) == ".py" {
			return nil, fs.ErrNotExist // a hand-in's `numpy.py` must not stand in for the library in a check
		}
		return readOpen(name)
	}
	made.book = notebook.New(prelude.Library(), notebook.Host{Student: s.Student, GuestReadFile: readOpen, ReadFile: readAny})
	return made
}

func answer(book *notebook.Notebook, r request) map[string]outcome {
	outcomes, denial := map[string]outcome{}, ""
	for i, result := range book.Run(r.Cells, "") {
		if result.Error != nil && result.Error.Kind == denied {
			denial = result.Error.Message
		}
		if id := r.Cells[i].ID; slices.Contains(r.Show, id) {
			o := outcome{HTML: abridged(*result).HTML(), Passed: result.Passed(), Denied: denial}
			if result.Error != nil && result.Error.Kind == fault.Limit {
				o.Limit = result.Error.Message
			}
			outcomes[id] = o
		}
	}
	return outcomes
}

// abridged keeps a report small enough to open.
func abridged(result notebook.Result) *notebook.Result {
	const mostOutputs, mostText = 20, 20_000
	outputs := slices.DeleteFunc(slices.Clone(result.Outputs), func(o interp.Output) bool { return o.Kind == interp.Widget })
	if len(outputs) > mostOutputs {
		outputs = append(outputs[:mostOutputs], interp.Output{Kind: interp.Note, Text: "The rest is left out."})
	}
	for i, o := range outputs {
		if len(o.Text) > mostText {
			outputs[i].Text = strings.ToValidUTF8(o.Text[:mostText], "") + "…"
		}
	}
	result.Outputs = outputs
	return &result
}
