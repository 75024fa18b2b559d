package rng

import (
	"math"

	"drawbook/core/fmath"
)

// MaxPoissonMean keeps draws ten standard deviations inside int64.
const MaxPoissonMean = 9.223372006484771e18

// Poisson and binomial counts are drawn by inversion below this mean, and by
// rejection from it on.
const rejectionFrom = 32

// Poisson needs 0 <= mean <= MaxPoissonMean.
func (g *Generator) Poisson(mean float64) int64 {
	if mean < rejectionFrom {
		return poissonMasses(mean).invert(g.Float64())
	}
	h := poissonHat(mean)
	return h.draw(g)
}

// FillPoisson fills dst with draws of Poisson.
func (g *Generator) FillPoisson(dst []int64, mean float64) {
	if mean < rejectionFrom {
		poissonMasses(mean).fill(g, dst)
		return
	}
	h := poissonHat(mean)
	h.fill(g, dst)
}

// Binomial needs n >= 0 and p in [0, 1].
func (g *Generator) Binomial(n int64, p float64) int64 {
	switch {
	case p > 0.5:
		return n - g.Binomial(n, 1-p)
	case float64(n)*p < rejectionFrom:
		return binomialMasses(n, p).invert(g.Float64())
	}
	h := binomialHat(n, p)
	return h.draw(g)
}

// FillBinomial fills dst with draws of Binomial.
func (g *Generator) FillBinomial(dst []int64, n int64, p float64) {
	switch {
	case p > 0.5:
		g.FillBinomial(dst, n, 1-p)
		for i, failures := range dst {
			dst[i] = n - failures
		}
	case float64(n)*p < rejectionFrom:
		binomialMasses(n, p).fill(g, dst)
	default:
		h := binomialHat(n, p)
		h.fill(g, dst)
	}
}

// masses describes a law on 0, 1, ... by P(k+1) = P(k) (rise - fall k)/(k + 1).
type masses struct{ first, rise, fall float64 }

func poissonMasses(mean float64) masses { return masses{first: fmath.Exp(-mean), rise: mean} }

func binomialMasses(n int64, p float64) masses {
	odds := p / (1 - p)
	return masses{fmath.Exp(float64(n) * fmath.Log1p(-p)), float64(odds * float64(n)), odds}
}

func (m masses) next(mass, k float64) float64 {
	return float64(mass * ((m.rise - float64(m.fall*k)) / (k + 1)))
}

// invert finds the first k whose cdf exceeds u, or at which the cdf stops growing.
func (m masses) invert(u float64) int64 {
	k := 0.0
	for mass, cdf := m.first, m.first; u >= cdf; k++ {
		if mass = m.next(mass, k); cdf+mass == cdf {
			break
		}
		cdf += mass
	}
	return int64(k)
}

func (m masses) fill(g *Generator, dst []int64) {
	if len(dst) < 64 {
		repeat(dst, func() int64 { return m.invert(g.Float64()) })
		return
	}
	cdf := make([]float64, 0, 128)
	for mass, total := m.first, 0.0; total+mass != total; mass = m.next(mass, float64(len(cdf)-1)) {
		total += mass
		cdf = append(cdf, total)
	}
	cdf[len(cdf)-1] = 1
	g.FillCategorical(dst, Categories{cdf})
}

// Geometric counts the trials up to and including the first success, for p in (0, 1].
func (g *Generator) Geometric(p float64) int64 { return trials(g.Exponential(), -fmath.Log1p(-p)) }

// FillGeometric fills dst with draws of Geometric.
func (g *Generator) FillGeometric(dst []int64, p float64) {
	rate := -fmath.Log1p(-p)
	var block [256]float64
	for ; len(dst) > 0; dst = dst[min(len(dst), len(block)):] {
		waits := block[:min(len(dst), len(block))]
		g.FillExponential(waits, 1)
		for i, wait := range waits {
			dst[i] = trials(wait, rate)
		}
	}
}

// trials stops at the largest int64, as NumPy does.
func trials(wait, rate float64) int64 {
	if failures := wait / rate; failures < 0x1p63 {
		return int64(failures) + 1
	}
	return math.MaxInt64
}

// NegativeBinomial counts the failures before success number n > 0, for p in (0, 1].
func (g *Generator) NegativeBinomial(n, p float64) int64 {
	return g.Poisson(min(g.Gamma(n)*(1-p)/p, MaxPoissonMean))
}

// Multinomial shares n trials out into dst. The last outcome takes whatever
// probability the others leave.
func (g *Generator) Multinomial(dst []int64, n int64, p []float64) {
	last, left := len(p)-1, 1.0
	for i, share := range p[:last] {
		dst[i] = 0
		if n > 0 && share > 0 {
			dst[i] = g.Binomial(n, share/max(share, left))
			n, left = n-dst[i], left-share
		}
	}
	dst[last] = n
}

// Zipf draws k >= 1 with mass proportional to k^-a, for a > 1, given that k fits
// int64. It rejects from a rounded Pareto law (Devroye 1986, X.6.1).
func (g *Generator) Zipf(a float64) int64 {
	tail := a - 1
	fits, firstStep := -fmath.Expm1(-tail*63*math.Ln2), fmath.Expm1(-tail*math.Ln2)
	for {
		k := math.Floor(fmath.Exp(-fmath.Log1p(-fits*g.Float64()) / tail))
		if k < 0x1p63 && g.Float64()*k*fmath.Expm1(-tail*fmath.Log1p(1/k)) >= firstStep {
			return int64(k)
		}
	}
}

// LogSeries draws k >= 1 with mass proportional to p^k/k, for p in [0, 1), as a
// mixture of geometric laws (Kemp 1981).
func (g *Generator) LogSeries(p float64) int64 {
	logSuccess := g.Open() * fmath.Log1p(-p)
	return g.Geometric(fmath.Exp(logSuccess))
}
