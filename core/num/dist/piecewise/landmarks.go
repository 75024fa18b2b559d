package piecewise

import (
	"math"
	"slices"

	"drawbook/core/base/fmath"
)

// placesToTry returns the landmarks of both signs, a half-way point between neighbours and, if they are few, their ratios.
func (f *fitter) placesToTry() (points []point) {
	const few = 24
	places := slices.Compact(slices.Sorted(slices.Values(f.Landmarks)))
	if len(places) <= few {
		distinct := slices.Clone(places)
		for _, x := range distinct {
			for _, y := range distinct {
				places = append(places, x/y)
			}
		}
	}
	for i, x := range places {
		for _, x := range []float64{x, -x, (x + places[max(i-1, 0)]) / 2, -(x + places[max(i-1, 0)]) / 2} {
			if at, isCut := slices.BinarySearch(f.cuts, x); !isCut && at > 0 && at < len(f.cuts) {
				points = append(points, point{x: x})
			}
		}
	}
	return inOrder(points)
}

// overlooked returns the places at which the function stands clear of its table, or of 0 if there is none.
func (f *fitter) overlooked(table *Density) (places []float64) {
	points := f.placesToTry()
	f.raw(points)
	for _, p := range points {
		if f.Log {
			p.f = fmath.Exp(p.f - f.shift)
		}
		low, high := 0.0, 0.0
		if table != nil { // on both sides, since a landmark is often at a jump
			step := float64(math.Abs(p.x) * 0x1p-30)
			left, right := table.At(p.x-step)*table.total, table.At(p.x+step)*table.total
			low, high = min(left, right), max(left, right)
		}
		slack := float64(1e-4*high) + float64(1e-12*f.peak)
		if (p.f > high+slack || p.f < low-slack) && (f.Log || usable(p.f)) {
			places = append(places, p.x)
		}
	}
	return places
}
