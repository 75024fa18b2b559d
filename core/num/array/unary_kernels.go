package array

import (
	"math"

	"drawbook/core/base/fmath"
)

func sqrt(out, x []float64) {
	for i, a := range x {
		out[i] = math.Sqrt(a)
	}
}

func rint(out, x []float64) {
	for i, a := range x {
		out[i] = math.RoundToEven(a)
	}
}

func floor(out, x []float64) {
	for i, a := range x {
		out[i] = math.Floor(a)
	}
}

func ceil(out, x []float64) {
	for i, a := range x {
		out[i] = math.Ceil(a)
	}
}

func trunc(out, x []float64) {
	for i, a := range x {
		out[i] = math.Trunc(a)
	}
}

func invert(out, x []int64) {
	for i, a := range x {
		out[i] = ^a
	}
}

func absolute(out, x []float64) {
	for i, a := range x {
		out[i] = math.Abs(a)
	}
}

func intAbsolute(out, x []int64) {
	for i, n := range x {
		out[i] = n ^ n>>63 - n>>63
	}
}

func negate[T anyNumber](out, x []T) {
	for i, a := range x {
		out[i] = -a
	}
}

func square[T realNumber](out, x []T) {
	for i, a := range x {
		out[i] = a * a
	}
}

func sign[T realNumber](out, x []T) {
	for i, a := range x {
		out[i] = T(number(a > 0)) - T(number(a < 0))
		if isNaN(a) {
			out[i] = a
		}
	}
}

func markNaN(out []bool, x []float64) {
	for i, a := range x {
		out[i] = isNaN(a)
	}
}

func markInfinite(out []bool, x []float64) {
	for i, a := range x {
		out[i] = math.Abs(a) > math.MaxFloat64
	}
}

func markSign(out []bool, x []float64) {
	for i, a := range x {
		out[i] = math.Signbit(a)
	}
}

func markFinite(out []bool, x []float64) {
	for i, a := range x {
		out[i] = fmath.IsFinite(a)
	}
}

// intReciprocal is 1/n truncated; for 0 it is what NumPy gets by converting infinity.
func intReciprocal(n int64) int64 {
	if n == 0 {
		return math.MinInt64
	}
	return 1 / n
}
