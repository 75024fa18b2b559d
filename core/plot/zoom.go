package plot

import (
	"math"
	"slices"
	"strings"

	"drawbook/core/plot/scale"
)

// zoomCache holds the latest zoomed drawing, for its frames and readings.
type zoomCache struct {
	windows string
	drawing *Drawing
}

// zoom draws the figure again from its data. windows is "-", or for each zoomed
// panel "PANEL,LEFT,RIGHT,TOP,BOTTOM;" in fractions of its first view, and for each
// turned one "PANEL,RIGHT,DOWN;", how far it has been dragged.
func (d *Drawing) zoom(windows string) *Drawing {
	if windows == "-" {
		return d
	}
	if d.zoomed.windows != windows {
		f := d.figure.Clone()
		for window := range strings.SplitSeq(windows, ";") {
			n := numbers(strings.Split(window, ","))
			if len(n) == 0 || d.panel(n[0]) == nil {
				continue
			}
			switch p := d.panel(n[0]); {
			case len(n) == 5 && !p.Bare:
				p.narrow(f.Panel(p.Place), n[1], n[2], 1-n[4], 1-n[3])
			case len(n) == 3 && p.Space != nil:
				f.Panel(p.Place).Space.turn(n[1], n[2])
			}
		}
		d.zoomed = zoomCache{windows, f.Draw()}
	}
	return d.zoomed.drawing
}

// zooming says along which axes the reader zooms. Where y is a function of x,
// it follows the data: a walk's height shrinks far more slowly than its length.
func (p *panel) zooming() string {
	if p.Bare {
		return ""
	}
	functions := false
	for _, mark := range p.Marks {
		switch mark := mark.(type) {
		case *Line:
			if !slices.IsSorted(mark.X) {
				return "xy"
			}
			functions = true
		case *Histogram, *Bars, *Curve:
			functions = !mark.Styling().Sideways
		case *Heatmap, *Contours, *Chain, *Hexagons, *Quiver, *Streams:
			return "xy"
		}
	}
	if functions && p.UnitRatio == 0 && p.Top == nil && p.upperTicks == nil {
		return "x"
	}
	return "xy"
}

func (p *panel) narrow(axes *Axes, left, right, bottom, top float64) {
	limit := func(axis *Axis, s scale.Scale, from, to float64) {
		axis.From, axis.To = s.Value(from), s.Value(to)
		if axis.TickLabels == nil && len(axis.Ticks) > 0 {
			axis.Ticks = nil
		}
	}
	limit(axes.X, p.x, left, right)
	if p.upperTicks != nil {
		limit(axes.Twin.X, p.twinX, left, right)
	}
	for _, member := range axes.family() {
		y, isTwin := p.y, member == axes.Twin
		if isTwin {
			y = p.twinY
		}
		switch {
		case member != axes && !isTwin:
		case p.zooming() == "xy":
			limit(member.Y, y, bottom, top)
		default:
			member.fitY()
		}
	}
}

// fitY fits the y axis to the lines and dots in view, unless bars need their base.
func (a *Axes) fitY() {
	span := newExtent(a.Y.Log)
	low, high := min(a.X.From, a.X.To), max(a.X.From, a.X.To)
	for _, mark := range a.Marks {
		switch mark := mark.(type) {
		case *Line:
			from, _ := slices.BinarySearch(mark.X, low)
			to, _ := slices.BinarySearch(mark.X, high)
			span.include(mark.Y[max(from-1, 0):min(to+1, len(mark.Y))]...)
		case *Dots:
			for i, x := range mark.X {
				if x >= low && x <= high {
					span.include(mark.Y[i])
				}
			}
		case *Histogram, *Curve:
			return
		case *Bars:
			if !mark.Backdrop {
				return
			}
		}
	}
	if !span.empty() {
		s := span.scale(&Axis{From: math.NaN(), To: math.NaN(), Bend: a.Y.Bend, Inverted: a.Y.Inverted || a.Y.From > a.Y.To})
		a.Y.From, a.Y.To = s.From, s.To
	}
}

// Clone copies all but the marks, and keeps which panels share an axis.
func (f *Figure) Clone() *Figure {
	copies := map[*Axis]*Axis{}
	cloneAxis := func(axis *Axis) *Axis {
		if copies[axis] == nil {
			copies[axis] = new(*axis)
		}
		return copies[axis]
	}
	var cloneAxes func(a *Axes) *Axes
	cloneAxes = func(a *Axes) *Axes {
		if a == nil {
			return nil
		}
		b := *a
		b.X, b.Y, b.Marks = cloneAxis(a.X), cloneAxis(a.Y), slices.Clone(a.Marks)
		b.Twin, b.Top, b.Side = cloneAxes(a.Twin), cloneAxes(a.Top), cloneAxes(a.Side)
		if a.Space != nil {
			b.Space = new(*a.Space)
			b.Space.Z = cloneAxis(a.Space.Z)
		}
		if a.Polar != nil {
			b.Polar = new(*a.Polar)
		}
		return &b
	}
	g := *f
	g.Panels = nil
	for _, axes := range f.Panels {
		g.Panels = append(g.Panels, cloneAxes(axes))
	}
	return &g
}
