// Package plot composes figures from marks and turns them into geometry, once.
//
// A Figure holds Axes, and each of those holds marks in data coordinates. Draw
// chooses scales and ticks, and reduces the marks to a scene. The resulting
// Drawing is HTML for the frame and text, around marks that are either SVG or
// left to the painter.
package plot

import (
	"math"

	"drawbook/core/plot/scale"
	"drawbook/core/plot/scene"
)

// Figure is a grid of panels.
type Figure struct {
	Title  string
	Panels []*Axes
	Pace   Pace
	// Aspect is the whole figure's width over its height, or 0 to choose.
	Aspect                   float64
	Inches                   float64   // the width that its text was placed for, or 0
	ColumnWidths, RowHeights []float64 // relative; optional
	// Matrix keeps each row of panels whole, however narrow they become.
	Matrix bool

	frames []*Figure // of a film
}

// Place is a cell, or a block of cells, in a grid of Rows by Columns. One figure may mix grids.
type Place struct {
	Rows, Columns, Row, Column int
	moreRows, moreColumns      int
}

// AtRight reports whether the place reaches the last column.
func (p Place) AtRight() bool { return p.Column+p.moreColumns == p.Columns-1 }

// To stretches the place down to a row and across to a column.
func (p Place) To(row, column int) Place {
	p.moreRows, p.moreColumns = row-p.Row, column-p.Column
	return p
}

// AtFoot reports whether the place reaches the last row.
func (p Place) AtFoot() bool { return p.Row+p.moreRows == p.Rows-1 }

// Overlaps reports whether two places share any of the figure.
func (p Place) Overlaps(other Place) bool {
	return p.startsBeforeEndOf(other) && other.startsBeforeEndOf(p)
}

func (p Place) startsBeforeEndOf(q Place) bool {
	return p.Row*q.Rows < (q.Row+q.moreRows+1)*p.Rows && p.Column*q.Columns < (q.Column+q.moreColumns+1)*p.Columns
}

// Whole is the place of a figure's only panel.
var Whole = Place{Rows: 1, Columns: 1}

// Panel returns the axes at a place, which it adds if need be.
func (f *Figure) Panel(place Place) *Axes {
	for _, axes := range f.Panels {
		if axes.Place == place {
			return axes
		}
	}
	axes := &Axes{Place: place, X: NewAxis(), Y: NewAxis()}
	f.Panels = append(f.Panels, axes)
	return axes
}

// Switch is a setting that the figure chooses unless it is told.
type Switch uint8

// The states of a Switch.
const (
	Auto Switch = iota
	On
	Off
)

// Axes is one panel.
type Axes struct {
	Place                 Place
	X, Y                  *Axis // panels may share one
	Title, XLabel, YLabel string
	Marks                 []Mark
	Legend                Switch // Auto shows it if any mark has a label
	LegendTitle           string
	Keys                  []Mark // without data; they lead the legend, and stand for the marks that have their labels
	XGrid, YGrid          Switch
	Bare                  bool    // no ticks, grid or axis line
	UnitRatio             float64 // a y unit's length over an x unit's; 0 leaves it free
	Colorbar              *Colorbar
	Twin                  *Axes // shares X and has its Y on the right, or shares Y and has its X above
	Top, Side             *Axes // marginal strips, which share X and Y
	Space                 *Space
	Polar                 *Polar
	// Readout, if set, gives a line of running values at each moment of an animation.
	Readout func(Moment) string

	colorsUsed *int
	inputs     []string // the labels of the controls that lie over it
}

// Axis is what a cell has asked of one direction.
type Axis struct {
	From, To   float64 // NaN follows the data
	Log        bool
	Bend       float64 // if set, the axis is linear this near to 0, and logarithmic beyond
	Dates      bool    // it counts days since 1970
	Inverted   bool
	Tight      bool      // no margin around the data
	Ticks      []float64 // nil chooses round ones
	TickLabels []string
	Categories []string  // the names at 0, 1, 2, ...
	Anchors    []float64 // values to show, which the margin does not pass
	Holds      []float64 // values to show, as if they were data

	positions map[string]int
}

// NewAxis returns an axis that follows the data.
func NewAxis() *Axis { return &Axis{From: math.NaN(), To: math.NaN()} }

// Position returns where a category lies, and gives a new one the next place.
func (a *Axis) Position(category string) float64 {
	at, known := a.positions[category]
	if !known {
		if a.positions == nil {
			a.positions = map[string]int{}
		}
		at = len(a.Categories)
		a.positions[category], a.Categories = at, append(a.Categories, category)
	}
	return float64(at)
}

// category returns the name or the date at a position, or "".
func (a *Axis) category(position float64) string {
	if a.Dates {
		return scale.Date(position)
	}
	if at := int(position); float64(at) == position && at >= 0 && at < len(a.Categories) {
		return a.Categories[at]
	}
	return ""
}

// Add puts marks on the axes. They keep their slices, which must not change afterwards.
func (a *Axes) Add(marks ...Mark) { a.Marks = append(a.Marks, marks...) }

// NextColor takes the next colour of the palette.
func (a *Axes) NextColor() scene.Color {
	color := a.PeekColor()
	*a.colorsUsed++
	return color
}

// PeekColor returns what NextColor will.
func (a *Axes) PeekColor() scene.Color {
	if a.colorsUsed == nil {
		a.colorsUsed = new(int)
	}
	return Series(*a.colorsUsed)
}

// AddTwin returns axes over the same area with a second y axis, or else a second x axis.
func (a *Axes) AddTwin(sharesX bool) *Axes {
	if a.Twin == nil {
		a.PeekColor()
		a.Twin = &Axes{X: a.X, Y: NewAxis(), colorsUsed: a.colorsUsed}
		if !sharesX {
			a.Twin.X, a.Twin.Y = NewAxis(), a.Y
		}
	}
	return a.Twin
}

// upperLabel names a second x axis.
func (a *Axes) upperLabel() string {
	if a.Twin == nil || a.Twin.X == a.X {
		return ""
	}
	return a.Twin.XLabel
}

// AddMarginals adds the strips above and beside the axes.
func (a *Axes) AddMarginals() {
	if a.Top == nil {
		a.Top, a.Side = &Axes{X: a.X, Y: NewAxis()}, &Axes{X: NewAxis(), Y: a.Y}
	}
}

// directions returns the x and y axes, and any z axis.
func (a *Axes) directions() []*Axis {
	if a.Space != nil {
		return []*Axis{a.X, a.Y, a.Space.Z}
	}
	return []*Axis{a.X, a.Y}
}

// visible is false for a spare panel that a cell has switched off.
func (a *Axes) visible() bool { return !a.Bare || len(a.Marks)+len(a.inputs) > 0 || a.Title != "" }

// family returns the axes and those attached to it.
func (a *Axes) family() []*Axes {
	members := []*Axes{a}
	for _, member := range []*Axes{a.Twin, a.Top, a.Side} {
		if member != nil {
			members = append(members, member)
		}
	}
	return members
}
