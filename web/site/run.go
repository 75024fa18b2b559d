package site

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"

	"drawbook/core/fault"
	"drawbook/core/interp"
	"drawbook/core/lesson"
	"drawbook/core/notebook"
	"drawbook/core/replay"
	"drawbook/core/work"
)

// Run runs a lesson, a script or saved work, and writes its output as it comes; notes go to remarks.
// A failure is returned as FILE:LINE:COLUMN: cause.
// Figures are saved in the folder figures, unless that is "".
func Run(file string, seed uint64, figures string, out, remarks io.Writer) error {
	screen := &terminal{out: out, remarks: remarks}
	err := runOn(screen, file, seed)
	if figures == "" {
		return err
	}
	return errors.Join(err, saveFigures(screen.figures, withoutExtension(filepath.Base(file)), figures, remarks))
}

// saveFigures numbers them in order. Like a build, it replaces only files that Drawbook wrote.
func saveFigures(drawings []drawing, name, dir string, remarks io.Writer) error {
	files := Site{}
	for i, d := range drawings {
		file := fmt.Sprintf("%s-%d.svg", name, i+1)
		files[file] = []byte(d.StandaloneSVG(false))
		fmt.Fprintln(remarks, "Saving", filepath.Join(dir, file))
	}
	return files.Add(dir)
}

type drawing interface{ StandaloneSVG(dark bool) string }

func runOn(screen *terminal, file string, seed uint64) error {
	dir := folder(filepath.Dir(file))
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
				fmt.Fprintln(screen.out, result.Error)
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
