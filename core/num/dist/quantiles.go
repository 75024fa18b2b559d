package dist

import (
	"math"

	"drawbook/core/base/memory"
	"drawbook/core/num/dist/piecewise"
)

// Quantiles is Quantile at each of ps. out may be ps.
//
// Where a law has to search for its quantiles and there are many, they come from
// tables instead. A continuous law's then agree with single ones to 1e-13.
func Quantiles(law Law, out, ps []float64) {
	if byTwin("Quantile", law, out, ps) {
		return
	}
	s := law.Support()
	if len(ps) >= 256 {
		if s.Discrete {
			law = tabulateCounts(law, len(ps))
		} else if searches(law) {
			law = interpolateQuantiles(law, ps)
		}
	}
	for i, p := range ps {
		out[i] = quantileAt(law, s, lowerTail(p))
	}
}

func searches(law Law) bool {
	switch law.(type) {
	case splitDensity, InverseGamma, SkewNormal, *Mixture, *Truncated:
		return true
	}
	return false
}

// countTable is a discrete law that remembers its tails over its bulk.
type countTable struct {
	Law
	support    Support
	first      float64
	cumulative []tails
}

func tabulateCounts(law Law, uses int) Law {
	first, last := Quantile(law, 1/float64(uses))-1, UpperQuantile(law, 1/float64(uses))
	if !(last-first < float64(uses)) {
		return law
	}
	table := &countTable{law, law.Support(), first, memory.Make[tails](int(last-first) + 1)}
	for i := range table.cumulative {
		table.cumulative[i] = tailsAt(law, table.support, first+float64(i))
	}
	return table
}

func (d *countTable) invert(t tails) float64 {
	// A target clear of both ends of a jump needs none of the care of solveDiscrete.
	const clear = 1e-13
	if i := countUpTo(d.cumulative, t.lower); i > 0 && i < len(d.cumulative) &&
		t.lower-d.cumulative[i-1].lower > clear && d.cumulative[i].lower-t.lower > clear {
		return d.first + float64(i)
	}
	return d.Law.invert(t)
}

// quantileCurves is a continuous law with polynomials for its quantile function.
// Each covers half a binary order of magnitude of one tail's probability, on
// which scale the function is smooth however heavy the tail.
type quantileCurves struct {
	Law
	cells [2 * cellsPerTail]*piecewise.Curve
}

const (
	cellsPerTail = 48
	cellShift    = 51 // keeps a float's exponent and its first fraction bit
)

var halfCell = math.Float64bits(0.5) >> cellShift

// cellOf returns the index of the cell that holds t, or -1.
func cellOf(t tails) int {
	depth := halfCell - 1 - math.Float64bits(t.smaller())>>cellShift
	switch {
	case depth >= cellsPerTail:
		return -1
	case t.lower < t.upper:
		return int(depth)
	}
	return int(depth) + cellsPerTail
}

func interpolateQuantiles(law Law, ps []float64) Law {
	var uses [2 * cellsPerTail]int
	for _, p := range ps {
		if cell := cellOf(lowerTail(p)); cell >= 0 {
			uses[cell]++
		}
	}
	d := &quantileCurves{Law: law}
	for cell, count := range uses {
		if count < 24 { // a curve costs 17 quantiles
			continue
		}
		quantile := Quantile
		if cell >= cellsPerTail {
			quantile = UpperQuantile
		}
		top := halfCell - uint64(cell%cellsPerTail)
		d.cells[cell] = piecewise.NewCurve(func(p float64) float64 { return quantile(law, p) },
			math.Float64frombits((top-1)<<cellShift), math.Float64frombits(top<<cellShift))
	}
	return d
}

func (d *quantileCurves) invert(t tails) float64 {
	if cell := cellOf(t); cell >= 0 && d.cells[cell] != nil {
		if x, doubt := d.cells[cell].At(t.smaller()); doubt < 3e-14*math.Abs(x) {
			return x
		}
	}
	return d.Law.invert(t)
}
