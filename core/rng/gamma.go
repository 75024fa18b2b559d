package rng

import (
	"math"
	"slices"

	"drawbook/core/fmath"
)

// cubedNormal draws a gamma of shape d + 1/3 >= 1 as d (1 + t)³, where t is c
// times a normal (Marsaglia and Tsang 2000).
type cubedNormal struct{ d, c float64 }

func newCubedNormal(shape float64) cubedNormal {
	d := shape - 1.0/3
	return cubedNormal{d, 1 / math.Sqrt(9*d)}
}

func (m cubedNormal) value(t float64) float64 { return float64(m.d * ((1 + t) * (1 + t) * (1 + t))) }

// surelyAccepts needs no logarithm. The chance of acceptance is exp(3d R), where
// R = log(1+t) - t + t²/2 - t³/3 >= -t⁴/(4 min(1, 1+t)).
func (m cubedNormal) surelyAccepts(t, u float64) bool {
	return (1-u)*(2+t-math.Abs(t)) > 1.5*m.d*(t*t)*(t*t)
}

// Gamma draws from the gamma law with scale 1, for shape >= 0.
func (g *Generator) Gamma(shape float64) float64 {
	switch {
	case shape == 0 || shape > math.MaxFloat64:
		return shape
	case shape == 1:
		return g.Exponential()
	case shape < 1:
		return float64(g.Gamma(shape+1) * fmath.Exp(-g.Exponential()/shape))
	}
	m := newCubedNormal(shape)
	for {
		x := g.Normal()
		t := float64(m.c * x)
		if t <= -1 {
			continue
		}
		u, value := g.Float64(), m.value(t)
		if m.surelyAccepts(t, u) || fmath.Log(u) < float64(0.5*x*x)+(m.d-value)+float64(3*m.d*fmath.Log1p(t)) {
			return value
		}
	}
}

// FillGamma fills dst with draws of scale*Gamma.
func (g *Generator) FillGamma(dst []float64, shape, scale float64) {
	single := func() float64 { return scale * g.Gamma(shape) }
	switch {
	case shape == 1:
		g.FillExponential(dst, scale)
	case shape > 1 && shape <= math.MaxFloat64:
		m := newCubedNormal(shape)
		fill(g, dst, func(dst []float64, words []uint64) (made, used int) {
			for m, scale := m, scale; used < len(words)-1; made, used = made+1, used+2 {
				x, doubt := normalPoint(words[used])
				t := float64(m.c * x)
				if doubt >= 0 || !m.surelyAccepts(t, unit(words[used+1])) {
					break
				}
				dst[made] = scale * m.value(t)
			}
			return made, used
		}, single)
	default:
		repeat(dst, single)
	}
}

// LogGamma draws the logarithm of a gamma, for shape > 0. It stays finite at
// shapes for which Gamma underflows.
func (g *Generator) LogGamma(shape float64) float64 { return g.scaledLogGamma(shape, 1) }

// scaledLogGamma is scale*LogGamma, which is finite whenever scale <= shape.
func (g *Generator) scaledLogGamma(shape, scale float64) float64 {
	if shape >= 1 {
		return float64(scale * fmath.Log(g.Gamma(shape)))
	}
	return float64(scale*fmath.Log(g.Gamma(shape+1))) - float64(g.Exponential()*(scale/shape))
}

// logGammaRatio draws log(Gamma(a)/Gamma(b)). It is never NaN.
func (g *Generator) logGammaRatio(a, b float64) float64 {
	scale := min(a, b, 1)
	return (g.scaledLogGamma(a, scale) - g.scaledLogGamma(b, scale)) / scale
}

// Below this shape a gamma draw has a chance of underflow worth guarding against.
const smallShape = 0.1

// Beta draws from the beta law, for a, b > 0.
func (g *Generator) Beta(a, b float64) float64 {
	if a < smallShape || b < smallShape || a+b > math.MaxFloat64 {
		return fmath.Expit(g.logGammaRatio(a, b))
	}
	x := g.Gamma(a)
	return x / (x + g.Gamma(b))
}

// FillBeta fills dst with draws of Beta.
func (g *Generator) FillBeta(dst []float64, a, b float64) {
	single := func() float64 { return g.Beta(a, b) }
	if a <= 1 || b <= 1 || a+b > math.MaxFloat64 {
		repeat(dst, single)
		return
	}
	first, second := newCubedNormal(a), newCubedNormal(b)
	fill(g, dst, func(dst []float64, words []uint64) (made, used int) {
		for ; used < len(words)-3; made, used = made+1, used+4 {
			four := (*[4]uint64)(words[used : used+4])
			x, doubtX := normalPoint(four[0])
			y, doubtY := normalPoint(four[2])
			s, t := float64(first.c*x), float64(second.c*y)
			if doubtX&doubtY >= 0 || !first.surelyAccepts(s, unit(four[1])) || !second.surelyAccepts(t, unit(four[3])) {
				break
			}
			dst[made] = first.value(s) / (first.value(s) + second.value(t))
		}
		return made, used
	}, single)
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
	if numerator < 2*smallShape || denominator < 2*smallShape {
		return fmath.Exp(g.logGammaRatio(numerator/2, denominator/2) + fmath.Log(denominator) - fmath.Log(numerator))
	}
	return g.ChiSquared(numerator) / numerator / (g.ChiSquared(denominator) / denominator)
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
	switch x := g.Normal(); {
	case df > math.MaxFloat64:
		return x
	case df < 2*smallShape:
		return x * fmath.Exp((fmath.Log(df/2)-g.LogGamma(df/2))/2)
	default:
		return math.Sqrt(df/2) * x / math.Sqrt(g.Gamma(df/2))
	}
}
