package plot

import (
	"math"

	"drawbook/core/base/fmath"
	"drawbook/core/plot/scale"
)

// extent is the range that the marks on one axis need.
type extent struct {
	low, high  float64
	log        bool
	fractional bool      // whether any value is not a whole number
	anchors    []float64 // values that the margin does not pass, such as the base of bars
}

func newExtent(log bool) *extent { return &extent{low: math.Inf(1), high: math.Inf(-1), log: log} }

func extentOf(values []float64) *extent {
	e := newExtent(false)
	e.include(values...)
	return e
}

func (e *extent) empty() bool { return e.low > e.high }

// floor is the greatest value that the axis cannot show.
func (e *extent) floor() float64 {
	if e.log {
		return 0
	}
	return math.Inf(-1)
}

func (e *extent) include(values ...float64) {
	low, high, floor, fractional := e.low, e.high, e.floor(), e.fractional
	for _, value := range values {
		if value > floor && value <= math.MaxFloat64 {
			if value < low {
				low = value
			}
			if value > high {
				high = value
			}
			fractional = fractional || value != math.Floor(value)
		}
	}
	e.low, e.high, e.fractional = low, high, fractional
}

func (e *extent) anchor(values ...float64) {
	e.include(values...)
	e.anchors = append(e.anchors, values...)
}

// scale fits the axis to its data, with a margin, unless it has limits.
func (e *extent) scale(axis *Axis) scale.Scale {
	s := scale.Scale{From: e.low, To: e.high, Log: e.log, Bend: axis.Bend}
	if e.empty() {
		s.From, s.To = 0, 1
		if e.log {
			s.From, s.To = 1, 10
		}
	} else if s = s.Widened(); !axis.Tight {
		s = e.withMargin(s)
	}
	if axis.Inverted {
		s.From, s.To = s.To, s.From
	}
	return limited(s, axis, e.floor()).Widened()
}

func (e *extent) withMargin(s scale.Scale) scale.Scale {
	const margin = 0.04
	low, high := s.Value(-margin), s.Value(1+margin)
	for _, anchor := range e.anchors {
		if anchor <= e.low && anchor >= low || anchor == e.low && e.low == e.high {
			low = anchor
		} else if anchor >= e.high && anchor <= high {
			high = anchor
		}
	}
	s.From, s.To = low, high
	return s
}

// limited applies the limits that the axis can show. A single limit beyond all
// the data moves the other end along, so that the axis keeps its direction.
func limited(s scale.Scale, axis *Axis, floor float64) scale.Scale {
	hasFrom, hasTo, result := axis.From > floor, axis.To > floor, s
	if hasFrom {
		result.From = axis.From
		if !hasTo && s.Unit(axis.From) >= 1 {
			result.To = s.Value(s.Unit(axis.From) + 1)
		}
	}
	if hasTo {
		result.To = axis.To
		if !hasFrom && s.Unit(axis.To) <= 0 {
			result.From = s.Value(s.Unit(axis.To) - 1)
		}
	}
	return result
}

// omissions counts the points that a figure cannot show.
type omissions struct{ notFinite, notPositive, beyond int }

// bounds is what a mark measures itself into.
type bounds struct {
	x, y, z *extent
	*omissions
}

// points includes the points that can be shown, and counts the others.
func (b *bounds) points(xs, ys []float64) {
	xFloor, yFloor, start := b.x.floor(), b.y.floor(), 0
	for i, x := range xs {
		y := ys[i]
		if x > xFloor && y > yFloor && x <= math.MaxFloat64 && y <= math.MaxFloat64 {
			continue
		}
		if fmath.IsFinite(x) && fmath.IsFinite(y) {
			b.notPositive++
		} else {
			b.notFinite++
		}
		b.x.include(xs[start:i]...)
		b.y.include(ys[start:i]...)
		start = i + 1
	}
	b.x.include(xs[start:]...)
	b.y.include(ys[start:]...)
}

// survey is every axis of a figure, measured.
type survey struct {
	extents map[*Axis]*extent
	omissions
}

func (f *Figure) survey() *survey {
	s := &survey{extents: map[*Axis]*extent{}}
	for _, panel := range f.Panels {
		for _, axes := range panel.family() {
			x, y := s.extent(axes.X), s.extent(axes.Y)
			for _, mark := range axes.Marks {
				b := &bounds{omissions: &s.omissions}
				b.x, b.y = oriented(mark.Styling(), x, y, newExtent(false))
				if axes.Space != nil {
					b.z = s.extent(axes.Space.Z)
				}
				mark.measure(b)
				s.notFinite += mark.Styling().LeftOut
			}
		}
	}
	return s
}

// oriented returns what serves as a mark's own x and y.
func oriented[T any](style *Style, x, y, unit T) (T, T) {
	if style.Sideways {
		x, y = y, x
	}
	if style.UnitX {
		x = unit
	}
	if style.UnitY {
		y = unit
	}
	return x, y
}

func (s *survey) extent(axis *Axis) *extent {
	if s.extents[axis] == nil {
		s.extents[axis] = newExtent(axis.Log)
		s.extents[axis].include(axis.Ticks...)
		s.extents[axis].include(axis.Holds...)
		s.extents[axis].anchor(axis.Anchors...)
	}
	return s.extents[axis]
}

func (s *survey) scale(axis *Axis) scale.Scale { return s.extent(axis).scale(axis) }

// Limits returns the ends that one of the figure's axes has now.
func (f *Figure) Limits(axis *Axis) (from, to float64) {
	s := f.survey().scale(axis)
	return s.From, s.To
}
