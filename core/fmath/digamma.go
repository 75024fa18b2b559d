package fmath

import "math"

// Digamma is the derivative of Lgamma. It is NaN at the poles 0, -1, -2, ...
// Its error is about 1e-15 times the larger of 1 and the result.
func Digamma(x float64) float64 {
	if x <= 0 {
		fraction := x - math.Round(x)
		if fraction == 0 {
			return math.NaN()
		}
		return Digamma(1-x) - math.Pi/Tan(math.Pi*fraction)
	}
	// ψ(x) = ψ(x+1) - 1/x leads to the asymptotic series (DLMF 5.11.2).
	shift := 0.0
	for ; x < 10; x++ {
		shift += 1 / x
	}
	r, series := 1/(x*x), 0.0
	for _, c := range [...]float64{1.0 / 12, -691.0 / 32760, 1.0 / 132, -1.0 / 240, 1.0 / 252, -1.0 / 120, 1.0 / 12} {
		series = float64((series + c) * r)
	}
	return Log(x) - 0.5/x - series - shift
}
