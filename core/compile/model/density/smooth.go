package density

import (
	"math"

	"drawbook/core/jit/ir"
)

// callSmooth calls a Go function that has no formula in the IR. Its derivatives are taken by differences.
func (b Builder) callSmooth(name string, args []*ir.Node, f func([]float64) float64) *ir.Node {
	routine := asRoutine(name, len(args), f)
	routine.Slope = func(b *ir.Builder, i int, args []*ir.Node, _ *ir.Node) *ir.Node {
		return b.Call(asRoutine("slope of "+name, len(args), func(x []float64) float64 { return slope(f, x, i) }), args...)
	}
	return b.Call(routine, args...)
}

func asRoutine(name string, count int, f func([]float64) float64) *ir.Routine {
	x := make([]float64, count)
	return &ir.Routine{Name: name, Result: ir.Float, Pure: true, Run: func(args []uint64) uint64 {
		for i := range x {
			x[i] = math.Float64frombits(args[i])
		}
		return math.Float64bits(f(x))
	}}
}

// slope is a central difference in x[i], over a step that shrinks until f is
// straight across it, whatever the scale of x[i]. About nine digits are right.
func slope(f func([]float64) float64, x []float64, i int) float64 {
	centre, value := x[i], f(x)
	for h := 1e-5 * max(math.Abs(centre), 0.1); h > 1e-14*math.Abs(centre) && h > 1e-100 && !math.IsInf(value, 0); h /= 16 {
		high, low := centre+h, centre-h
		x[i] = high
		above := f(x)
		x[i] = low
		below := f(x)
		x[i] = centre
		change, bend := above-below, (above-value)-(value-below)
		if change-change == 0 && math.Abs(bend) <= max(1e-6*math.Abs(change), 1e-14*math.Abs(value)) {
			return change / (high - low)
		}
	}
	return 0 // at a jump, or where the probability is zero
}
