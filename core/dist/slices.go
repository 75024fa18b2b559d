package dist

import (
	"math"
	"math/bits"

	"drawbook/core/fmath"
)

// The forms for many arguments and one law. Each sets out[i] from xs[i], and the
// two may be the same slice.

// A splitDensity law has a log density of kernel(x) + constant(), where the constant is dear.
type splitDensity interface {
	kernel(x float64) float64
	constant() float64
}

// LogPDFs is LogPDF at each of xs.
func LogPDFs(law Law, out, xs []float64) {
	if normal, ok := law.(Normal); ok { // the commonest, in a loop without calls
		constant := normalConstant(normal.Sigma)
		for i, x := range xs {
			out[i] = normalKernel(x, normal.Mu, normal.Sigma) + constant
		}
		return
	}
	s := law.Support()
	split, ok := law.(splitDensity)
	if !ok {
		mapValues(s, out, xs, func(x float64) float64 { return LogPDF(law, x) })
		return
	}
	constant := split.constant()
	for i, x := range xs {
		if s.Contains(x) {
			out[i] = split.kernel(x) + constant
		} else {
			out[i] = outside(x, -inf)
		}
	}
}

// PDFs is PDF at each of xs.
func PDFs(law Law, out, xs []float64) {
	if _, ok := law.(plainDensity); ok {
		mapValues(law.Support(), out, xs, func(x float64) float64 { return PDF(law, x) })
		return
	}
	LogPDFs(law, out, xs)
	fmath.ExpSlice(out, out)
}

// CDFs is CDF at each of xs.
func CDFs(law Law, out, xs []float64) {
	s := law.Support()
	mapValues(s, out, xs, func(x float64) float64 { return tailsAt(law, s, x).lower })
}

// SFs is SF at each of xs.
func SFs(law Law, out, xs []float64) {
	s := law.Support()
	mapValues(s, out, xs, func(x float64) float64 { return tailsAt(law, s, x).upper })
}

// mapValues applies f. Counts repeat, so for a discrete law it remembers the
// results in a table indexed by their low bits.
func mapValues(s Support, out, xs []float64, f func(x float64) float64) {
	if !s.Discrete || len(xs) < 64 {
		for i, x := range xs {
			out[i] = f(x)
		}
		return
	}
	type entry struct{ x, value float64 }
	memo := make([]entry, 1<<min(bits.Len(uint(len(xs)))-2, 14))
	for i := range memo {
		memo[i].x = math.NaN()
	}
	for i, x := range xs {
		slot := &memo[math.Float64bits(x+0x1.8p52)&uint64(len(memo)-1)]
		if slot.x != x {
			*slot = entry{x, f(x)}
		}
		out[i] = slot.value
	}
}
