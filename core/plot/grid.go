package plot

import (
	"cmp"
	"slices"
)

// Wider grids wrap, or their panels would be too narrow to read.
const mostColumns = 4

// grid is where the panels lie on a desktop.
type grid struct {
	widths, heights []float64 // each track's share; they add up to 1
	spans           map[*Axes]span
	order           []*Axes // as they are read
	aspect          float64 // of the whole figure, or 0
	inches          float64 // as in Figure
	isPairs         bool    // only its place says what a panel shows
}

// span is a panel's tracks, counted from 0.
type span struct{ row, column, rows, columns int }

func (f *Figure) grid() *grid {
	places := map[*Axes]Place{}
	rows, columns, wrapped := 1, 1, false
	hasBlocks := slices.ContainsFunc(f.Panels, func(a *Axes) bool { return a.Place.moreRows+a.Place.moreColumns > 0 })
	for _, axes := range f.Panels {
		place := axes.Place
		if !hasBlocks && !f.Matrix {
			place = place.wrapped()
		}
		places[axes], wrapped = place, wrapped || place != axes.Place
		rows, columns = leastCommonMultiple(rows, place.Rows), leastCommonMultiple(columns, place.Columns)
	}
	g := &grid{widths: shares(f.ColumnWidths, columns), heights: shares(f.RowHeights, rows), spans: map[*Axes]span{}}
	g.isPairs = f.Matrix && !slices.ContainsFunc(f.Panels, func(a *Axes) bool { return a.Title != "" })
	if !wrapped {
		g.aspect, g.inches = f.Aspect, f.Inches
	}
	for axes, place := range places {
		tall, wide := rows/place.Rows, columns/place.Columns
		g.spans[axes] = span{place.Row * tall, place.Column * wide, (1 + place.moreRows) * tall, (1 + place.moreColumns) * wide}
	}
	g.order = slices.SortedStableFunc(slices.Values(f.Panels), func(a, b *Axes) int {
		return cmp.Or(g.spans[a].row-g.spans[b].row, g.spans[a].column-g.spans[b].column)
	})
	return g
}

func (p Place) wrapped() Place {
	lines := (p.Columns + mostColumns - 1) / mostColumns
	columns := (p.Columns + lines - 1) / lines
	return Place{Rows: p.Rows * lines, Columns: columns, Row: p.Row*lines + p.Column/columns, Column: p.Column % columns}
}

func leastCommonMultiple(a, b int) int {
	multiple := a
	for multiple%b != 0 {
		multiple += a
	}
	return multiple
}

func shares(weights []float64, count int) []float64 {
	if len(weights) != count {
		weights = slices.Repeat([]float64{1}, count)
	}
	parts := make([]float64, count)
	for i, weight := range weights {
		parts[i] = weight / total(weights)
	}
	return parts
}

func total(values []float64) (sum float64) {
	for _, value := range values {
		sum += value
	}
	return sum
}

// share returns the fractions of the figure's width and height that a panel takes.
func (g *grid) share(s span) (width, height float64) {
	return total(g.widths[s.column:][:s.columns]), total(g.heights[s.row:][:s.rows])
}
