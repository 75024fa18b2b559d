package site

import (
	"fmt"
	"path"
	"slices"

	"drawbook/core/fault"
	"drawbook/core/notebook"
	"drawbook/core/work"
)

// runSaved replays a learner's saved work with its own samples, settings and data, as its page showed it.
// Exercises run without their checks, which only the lesson has; one that fails does not stop the rest.
func runSaved(file string, content []byte, host notebook.Host, screen *terminal) error {
	w, err := work.Read(file, content)
	if err != nil {
		return fmt.Errorf("%s: %w", file, err)
	}
	beside := host.ReadFile
	host.Student = w.Student
	host.ReadFile = func(name string) ([]byte, error) {
		if data, attached := w.Files[path.Clean(name)]; attached {
			return data, nil
		}
		return beside(name)
	}
	book := notebook.New(host)
	var cells []notebook.Cell
	for _, saved := range w.Cells {
		if saved.Kind != work.Code {
			continue
		}
		cell := notebook.Cell{ID: saved.ID, Source: saved.Source, Sample: saved.Sample, Controls: saved.Controls}
		if saved.Exercise {
			cell.Exercise = &notebook.Exercise{}
		}
		cells = append(cells, cell)
		result := book.Run(cells, "")[len(cells)-1]
		screen.finish(result.Outputs)
		if result.Error == nil {
			continue
		}
		err := locate(file, result.Error, func(place fault.Place) fault.Place {
			within := saved
			if i := slices.IndexFunc(w.Cells, func(other work.Cell) bool { return other.ID == place.Cell }); i >= 0 {
				within = w.Cells[i]
			}
			place.Line += within.Line - 1
			return place
		})
		if !saved.Exercise {
			return err
		}
		fmt.Fprintln(screen.remarks, err)
	}
	return nil
}
