// Package terminal runs a script, a lesson or saved work, and prints its output.
package terminal

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"drawbook/core/base/fault"
	"drawbook/core/book/notebook"
	"drawbook/core/book/prelude"
	"drawbook/core/book/work"
	"drawbook/core/lang/interp"
	"drawbook/web/site/course"
	"drawbook/web/site/outdir"
)

// Options are those of `drawbook run`.
type Options struct {
	Seed           uint64
	Figures, Files string // the folders in which to save those, or ""
}

// Run writes a file's output as it comes; notes go to remarks.
// A failure is returned as FILE:LINE:COLUMN: cause.
func Run(file string, options Options, out, remarks io.Writer) error {
	s := &screen{out: out, remarks: remarks, savesFiles: options.Files != "", files: outdir.Files{}}
	err := s.run(file, options.Seed)
	if options.Figures != "" {
		err = errors.Join(err, s.save(s.figuresAs(course.WithoutExtension(filepath.Base(file))), options.Figures))
	}
	if s.savesFiles {
		err = errors.Join(err, s.save(s.files, options.Files))
	}
	return err
}

func (s *screen) run(file string, seed uint64) error {
	source, err := os.ReadFile(file)
	if err != nil {
		return course.FileError(file, err)
	}
	dir := course.Folder(filepath.Dir(file))
	host := notebook.Host{
		Seed:     seed,
		ReadFile: dir.FindWithin,
		Progress: func(_ string, outputs []interp.Output) { s.catchUp(outputs) },
	}
	switch {
	case work.IsJupyter(file), course.IsLesson(file) && work.IsSaved(file, source):
		return s.runSaved(file, source, host)
	case course.IsLesson(file):
		return s.runLesson(file, host)
	}
	host.ReadFile = func(name string) ([]byte, error) {
		if name == filepath.Base(file) && slices.Contains(prelude.Library().ModuleNames(), course.WithoutExtension(name)) {
			return nil, fs.ErrNotExist // a script called `random.py` means the library's, not itself
		}
		return dir.FindAnywhere(name)
	}
	result := notebook.RunScript(prelude.Library(), string(source), host)
	s.finish(result.Outputs)
	if result.Error == nil {
		return nil
	}
	return course.Locate(result.Error, func(place fault.Place) string { return course.Position(file, place.Line, place.Column) })
}

func (s *screen) runLesson(file string, host notebook.Host) error {
	d, err := course.ReadDocument(file)
	if err != nil {
		return err
	}
	progress := host.Progress
	host.Progress = func(id string, outputs []interp.Output) {
		if d.Cell(id).Expression == "" {
			progress(id, outputs)
		}
	}
	host.Finished = func(id string, result *notebook.Result) {
		if d.Cell(id).Expression != "" { // the prose is not printed
			return
		}
		s.finish(result.Outputs)
		if result.Error != nil && d.Cell(id).Error {
			fmt.Fprintln(s.out, result.Error)
		}
	}
	_, err = d.Run(notebook.New(prelude.Library(), host))
	return err
}

type drawing interface{ StandaloneSVG(dark bool) string }

// figuresAs numbers them in order.
func (s *screen) figuresAs(name string) outdir.Files {
	files := outdir.Files{}
	for i, d := range s.figures {
		files[fmt.Sprintf("%s-%d.svg", name, i+1)] = []byte(d.StandaloneSVG(false))
	}
	return files
}

func (s *screen) save(files outdir.Files, dir string) error {
	for _, name := range slices.Sorted(maps.Keys(files)) {
		fmt.Fprintln(s.remarks, "Saving", filepath.Join(dir, name))
	}
	return files.Add(dir)
}
