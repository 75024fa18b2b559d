package dist

import (
	"math"
	"math/bits"
	"reflect"

	"drawbook/core/base/fmath"
	"drawbook/core/num/dist/piecewise"
)

// The forms for many arguments and one law. Each sets out[i] from xs[i], and the
// two may be the same slice.

// A splitDensity law has a log density of kernel(x) + constant(), where the constant is dear.
type splitDensity interface {
	kernel(x float64) float64
	constant() float64
}

// byTwin offers a function of a law and a number to its emitted twin, which takes the law's fields after the number.
func byTwin(function string, law Law, out, xs []float64) bool {
	if !fmath.HasTwins(len(xs)) {
		return false
	}
	var args fmath.Arguments
	fields, flat := appendFields([][]float64{xs}, reflect.ValueOf(law))
	return flat && copy(args[:], fields) == len(fields) && fmath.ByTwin(reflect.TypeOf(law).Name()+"."+function, out[:len(xs)], args)
}

func appendFields(to [][]float64, v reflect.Value) (all [][]float64, flat bool) {
	if v.CanFloat() {
		return append(to, []float64{v.Float()}), true
	}
	flat = v.Kind() == reflect.Struct
	for i := 0; flat && i < v.NumField(); i++ {
		to, flat = appendFields(to, v.Field(i))
	}
	return to, flat
}

// LogPDFs is LogPDF at each of xs.
func LogPDFs(law Law, out, xs []float64) {
	if byTwin("LogPDF", law, out, xs) {
		return
	}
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
	if byTwin("PDF", law, out, xs) {
		return
	}
	if _, ok := law.(plainDensity); ok {
		mapValues(law.Support(), out, xs, func(x float64) float64 { return PDF(law, x) })
		return
	}
	LogPDFs(law, out, xs)
	fmath.ExpSlice(out, out)
}

// CDFs is CDF at each of xs.
func CDFs(law Law, out, xs []float64) {
	if !byTwin("CDF", law, out, xs) {
		mapTail(law, out, xs, func(t tails) float64 { return t.lower })
	}
}

// SFs is SF at each of xs.
func SFs(law Law, out, xs []float64) {
	if !byTwin("SF", law, out, xs) {
		mapTail(law, out, xs, func(t tails) float64 { return t.upper })
	}
}

// LogCDFs is LogCDF at each of xs.
func LogCDFs(law Law, out, xs []float64) {
	mapSteps(law.Support(), out, xs, func(x float64) float64 { return LogCDF(law, x) })
}

// LogSFs is LogSF at each of xs.
func LogSFs(law Law, out, xs []float64) {
	mapSteps(law.Support(), out, xs, func(x float64) float64 { return LogSF(law, x) })
}

// mapTail covers the bulk of a law whose tails are dear with polynomials, if
// there are enough values to repay that. They agree with the tails to 1e-13.
func mapTail(law Law, out, xs []float64, pick func(tails) float64) {
	s := law.Support()
	exact := func(x float64) float64 { return pick(tailsAt(law, s, x)) }
	if _, dear := law.(splitDensity); !dear || len(xs) < 4096 {
		mapSteps(s, out, xs, exact)
		return
	}
	var curves [64]*piecewise.Curve
	lo := Quantile(law, 0.01)
	width := float64((UpperQuantile(law, 0.01) - lo) / float64(len(curves)))
	for i, x := range xs {
		if place := (x - lo) / width; place > 0 && place < float64(len(curves)) && width > 1e-3*math.Abs(x) {
			cell := int(place)
			if curves[cell] == nil {
				curves[cell] = piecewise.NewCurve(exact, lo+float64(float64(cell)*width), lo+float64(float64(cell+1)*width))
			}
			if value, doubt := curves[cell].At(x); doubt < 3e-14*value {
				out[i] = value
				continue
			}
		}
		out[i] = exact(x)
	}
}

// mapSteps is mapValues for a tail, which for a discrete law is level between whole numbers.
func mapSteps(s Support, out, xs []float64, f func(x float64) float64) {
	if s.Discrete {
		for i, x := range xs {
			out[i] = math.Floor(x)
		}
		xs = out[:len(xs)]
	}
	mapValues(s, out, xs, f)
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
