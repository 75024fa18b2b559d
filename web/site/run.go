package site

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"time"

	"drawbook/core/fault"
	"drawbook/core/interp"
	"drawbook/core/lesson"
	"drawbook/core/notebook"
	"drawbook/core/replay"
	"drawbook/core/work"
)

// Run runs a lesson, a script or saved work, and writes its output as it comes; notes go to remarks.
// A failure is returned as FILE:LINE:COLUMN: cause.
func Run(file string, seed uint64, out, remarks io.Writer) error {
	dir := folder(filepath.Dir(file))
	screen := &terminal{out: out, remarks: remarks}
	host := notebook.Host{
		Seed:     seed,
		ReadFile: dir.findAnywhere,
		Progress: func(_ string, outputs []interp.Output) { screen.catchUp(outputs) },
	}
	source, err := os.ReadFile(file)
	if err != nil {
		return fileError(file, err)
	}
	if IsLesson(file) && work.IsSaved(source) {
		host.ReadFile = dir.findWithin
		return runSaved(file, source, host, screen)
	}
	if IsLesson(file) {
		d, err := readDocument(file)
		if err != nil {
			return err
		}
		host.ReadFile = dir.findWithin
		host.Finished = func(id string, result *notebook.Result) {
			screen.finish(result.Outputs)
			if result.Error != nil && d.cell(id).Error {
				fmt.Fprintln(out, result.Error)
			}
		}
		_, err = d.run(host)
		return err
	}

	result := notebook.RunScript(string(source), host)
	screen.finish(result.Outputs)
	if result.Error != nil {
		return locate(file, result.Error, func(place fault.Place) fault.Place { return place })
	}
	return nil
}

// run runs the cells from the top, and stops at the first error that the author did not expect.
func (d *document) run(host notebook.Host) (map[string]*notebook.Result, error) {
	book := notebook.New(host)
	results := map[string]*notebook.Result{}
	cells := replay.Cells(d.Lesson)
	for i, cell := range d.Cells {
		result := book.Run(cells[:i+1], "")[i]
		if result.Error != nil && !cell.Error {
			return nil, locate(d.file, result.Error, func(place fault.Place) fault.Place {
				within := cmp.Or(d.cell(place.Cell), cell)
				return fault.Place{Line: within.Line + max(place.Line, 1) - 1, Column: within.Margin + place.Column}
			})
		}
		results[cell.ID] = result
	}
	return results, nil
}

func (d *document) cell(id string) *lesson.Cell {
	if i := slices.IndexFunc(d.Cells, func(cell *lesson.Cell) bool { return cell.ID == id }); i >= 0 {
		return d.Cells[i]
	}
	return nil
}

// locate words a cell's error as compilers do, so that editors can jump to it.
func locate(file string, err *fault.Error, inFile func(fault.Place) fault.Place) error {
	at := func(place fault.Place) string {
		place = inFile(place)
		return fmt.Sprintf("%s:%d:%d", file, max(place.Line, 1), max(place.Column, 1))
	}
	text := at(err.Place) + ": " + err.Error()
	if err.Origin.Line > 0 && err.Origin != err.Place {
		text += "\n" + at(err.Origin) + ": it began here"
	}
	return errors.New(text)
}

// terminal writes a cell's growing list of outputs, each byte once.
type terminal struct {
	out, remarks  io.Writer
	output, bytes int       // how far it has come
	status        time.Time // when it last showed one
}

func (t *terminal) catchUp(outputs []interp.Output) {
	if last := len(outputs) - 1; last >= 0 && outputs[last].Kind == interp.Status {
		defer t.showStatus(outputs[last].Text)
		outputs = outputs[:last]
	}
	for ; t.output < len(outputs); t.output, t.bytes = t.output+1, 0 {
		output := outputs[t.output]
		if output.Kind == interp.Note {
			fmt.Fprintln(t.remarks, "note:", output.Text)
			continue
		}
		text := notebook.OutputText(output)
		fmt.Fprint(t.out, text[t.bytes:])
		if output.Kind == interp.Printed && t.output == len(outputs)-1 {
			t.bytes = len(text) // it may grow
			return
		}
	}
}

// showStatus is sparing, since a terminal keeps every line.
func (t *terminal) showStatus(text string) {
	if t.status.IsZero() {
		t.status = time.Now()
	} else if time.Since(t.status) > 5*time.Second {
		t.status = time.Now()
		fmt.Fprintln(t.remarks, text)
	}
}

func (t *terminal) finish(outputs []interp.Output) {
	t.catchUp(outputs)
	t.output, t.bytes = 0, 0
}
