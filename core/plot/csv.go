package plot

import (
	"cmp"
	"strconv"

	"drawbook/core/plot/label"
)

// namedSeries is one mark's data, kept for export.
type namedSeries struct {
	name     string
	columns  []column
	sideways bool
}

func (f *Figure) series() (all []namedSeries) {
	for _, panel := range f.Panels {
		for _, axes := range panel.family() {
			for _, mark := range axes.Marks {
				if columns := mark.data(); columns != nil {
					name := cmp.Or(label.Parse(mark.Styling().Label).Plain, strconv.Itoa(len(all)+1))
					all = append(all, namedSeries{name, columns, mark.Styling().Sideways})
				}
			}
		}
	}
	return all
}
