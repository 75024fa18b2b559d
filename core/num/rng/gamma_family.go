package rng

import (
	"math"
	"slices"

	"drawbook/core/base/fmath"
)

// logGammaRatio draws log(Gamma(a)/Gamma(b)). It is never NaN.
func (g *Generator) logGammaRatio(a, b float64) float64 {
	scale := min(a, b, 1)
	return (g.scaledLogGamma(a, scale) - g.scaledLogGamma(b, scale)) / scale
}

// Below this shape a gamma draw has a chance of underflow worth guarding against.
const smallShape = 0.1

// fillGammaRatios fills dst with draws of Gamma(a)/Gamma(b).
func (g *Generator) fillGammaRatios(dst []float64, a, b float64) {
	top, bottom := newGammaRun(a, 1), newGammaRun(b, 1)
	each := top.words + bottom.words
	var tops, bottoms [longRun]float64
	fill(g, dst, func(dst []float64, words []uint64) (made, used int) {
		if a > 1 && b > 1 {
			made = cubeRatios(dst, words, top.cubedNormal, bottom.cubedNormal)
			return made, made * each
		}
		made = top.run(tops[:min(len(words)/each, longRun)], words, each)
		if made > 0 {
			made = bottom.run(bottoms[:made], words[top.words:], each)
		}
		for i := range dst[:made] {
			dst[i] = tops[i] / bottoms[i]
		}
		return made, made * each
	}, func() float64 { return top.single(g) / bottom.single(g) })
}

// cubeRatios is the common case in one pass, which wastes nothing at a miss.
func cubeRatios(dst []float64, words []uint64, top, bottom cubedNormal) (made int) {
	for ; 4*made+3 < len(words); made++ {
		four := (*[4]uint64)(words[4*made:])
		x, topDoubt := normalPoint(four[0])
		y, bottomDoubt := normalPoint(four[2])
		s, t := float64(top.c*x), float64(bottom.c*y)
		if topDoubt&bottomDoubt >= 0 || !top.surelyAccepts(s, unit(four[1])) || !bottom.surelyAccepts(t, unit(four[3])) {
			break
		}
		dst[made] = top.value(s) / bottom.value(t)
	}
	return made
}

// ordinary reports whether a ratio of gammas of these shapes stays within range.
func ordinary(a, b float64) bool { return a >= smallShape && b >= smallShape && a < 1e50 && b < 1e50 }

// Beta draws from the beta law, for a, b > 0.
func (g *Generator) Beta(a, b float64) float64 {
	if !ordinary(a, b) {
		return fmath.Expit(g.logGammaRatio(a, b))
	}
	odds := g.Gamma(a) / g.Gamma(b)
	return odds / (1 + odds)
}

// FillBeta fills dst with draws of Beta.
func (g *Generator) FillBeta(dst []float64, a, b float64) {
	if !ordinary(a, b) {
		repeat(dst, func() float64 { return g.Beta(a, b) })
		return
	}
	g.fillGammaRatios(dst, a, b)
	for i, odds := range dst {
		dst[i] = odds / (1 + odds)
	}
}

// Dirichlet draws one vector of shares into dst. No alpha is negative, and at
// least one is positive.
func (g *Generator) Dirichlet(dst, alpha []float64) {
	dst = dst[:len(alpha)]
	if largest := slices.Max(alpha); largest >= smallShape && largest < 1e290 {
		for i, shape := range alpha {
			dst[i] = g.Gamma(shape)
		}
	} else {
		scale := min(largest, 1)
		for i, shape := range alpha {
			dst[i] = g.scaledLogGamma(shape, scale)
		}
		top := slices.Max(dst)
		for i, log := range dst {
			dst[i] = fmath.Exp((log - top) / scale)
		}
	}
	total := fmath.Sum(dst)
	for i := range dst {
		dst[i] /= total
	}
}

// ChiSquared draws from the chi-squared law, for df > 0.
func (g *Generator) ChiSquared(df float64) float64 { return float64(2 * g.Gamma(df/2)) }

// NoncentralChiSquared needs df > 0 and shift >= 0.
func (g *Generator) NoncentralChiSquared(df, shift float64) float64 {
	return noncentralChiSquared(g, df, shift)
}

func noncentralChiSquared(g Laws, df, shift float64) float64 {
	switch {
	case shift == 0:
		return g.ChiSquared(df)
	case df <= 1 && shift < MaxPoissonMean:
		return g.ChiSquared(df + float64(2*float64(g.Poisson(shift/2))))
	}
	// Where df < 1 here, the shift is so large that rounding hides df.
	central, x := g.ChiSquared(max(df-1, 0)), g.Normal()+math.Sqrt(shift)
	return central + float64(x*x)
}

// F draws from Snedecor's F law, for positive degrees of freedom.
func (g *Generator) F(numerator, denominator float64) float64 {
	if !ordinary(numerator/2, denominator/2) {
		return fmath.Exp(g.logGammaRatio(numerator/2, denominator/2) + fmath.Log(denominator) - fmath.Log(numerator))
	}
	return g.Gamma(numerator/2) / g.Gamma(denominator/2) * (denominator / numerator)
}

// FillF fills dst with draws of F.
func (g *Generator) FillF(dst []float64, numerator, denominator float64) {
	if !ordinary(numerator/2, denominator/2) {
		repeat(dst, func() float64 { return g.F(numerator, denominator) })
		return
	}
	g.fillGammaRatios(dst, numerator/2, denominator/2)
	for i := range dst {
		dst[i] *= denominator / numerator
	}
}

// NoncentralF needs positive degrees of freedom and shift >= 0.
func (g *Generator) NoncentralF(numerator, denominator, shift float64) float64 {
	if shift >= MaxPoissonMean {
		return g.NoncentralChiSquared(numerator, shift) / numerator / (g.ChiSquared(denominator) / denominator)
	}
	mixed := numerator + float64(2*float64(g.Poisson(shift/2)))
	return g.F(mixed, denominator) * mixed / numerator
}

// StudentT draws from Student's t law, for df > 0.
func (g *Generator) StudentT(df float64) float64 {
	x := g.Normal()
	switch {
	case df > math.MaxFloat64:
		return x
	case df < 2*smallShape:
		return x * fmath.Exp((fmath.Log(df/2)-g.LogGamma(df/2))/2)
	default:
		return x * math.Sqrt(df/2/g.Gamma(df/2))
	}
}

// FillStudentT fills dst with draws of StudentT.
func (g *Generator) FillStudentT(dst []float64, df float64) {
	single := func() float64 { return g.StudentT(df) }
	if !ordinary(1, df/2) {
		repeat(dst, single)
		return
	}
	m := newGammaRun(df/2, 1)
	each := 1 + m.words
	var gammas [longRun]float64
	fill(g, dst, func(dst []float64, words []uint64) (made, used int) {
		for _, gamma := range gammas[:m.run(gammas[:min(len(words)/each, longRun)], words[1:], each)] {
			x, doubt := normalPoint(words[used])
			if doubt >= 0 {
				break
			}
			dst[made] = x * math.Sqrt(df/2/gamma)
			made, used = made+1, used+each
		}
		return made, used
	}, single)
}
