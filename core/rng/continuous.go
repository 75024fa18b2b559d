package rng

import (
	"math"

	"drawbook/core/fmath"
)

// Laws with a location and a scale are drawn at location 0 and scale 1.

// Cauchy draws from the standard Cauchy law, as the slope of a point in a disc.
func (g *Generator) Cauchy() float64 {
	for {
		x, y := g.Open()-0.5, g.Open()-0.5
		if float64(x*x)+float64(y*y) < 0.25 {
			return y / x
		}
	}
}

// Laplace draws from the density e^-|x|/2.
func (g *Generator) Laplace() float64 { return g.Exponential() - g.Exponential() }

// Logistic draws from the standard logistic law.
func (g *Generator) Logistic() float64 {
	u := g.Open()
	return fmath.Log(u / (1 - u))
}

// Gumbel draws from the law with cdf exp(-e^-x).
func (g *Generator) Gumbel() float64 { return -fmath.Log(-fmath.Log(g.Open())) }

// Rayleigh draws the length of a standard normal pair.
func (g *Generator) Rayleigh() float64 { return math.Sqrt(2 * g.Exponential()) }

// Weibull draws from the law with survival exp(-x^shape). Shape 0 gives 0, as in NumPy.
func (g *Generator) Weibull(shape float64) float64 {
	if shape == 0 {
		return 0
	}
	return fmath.Pow(g.Exponential(), 1/shape)
}

// Lomax draws from the law with survival (1 + x)^-shape, which NumPy calls pareto.
func (g *Generator) Lomax(shape float64) float64 { return fmath.Expm1(g.Exponential() / shape) }

// Power draws from the law on [0, 1] with cdf x^shape.
func (g *Generator) Power(shape float64) float64 { return fmath.Exp(-g.Exponential() / shape) }

// Triangular needs left <= mode <= right and left < right.
func (g *Generator) Triangular(left, mode, right float64) float64 {
	width, u := right-left, g.Float64()
	if rising := (mode - left) / width; u <= rising {
		return left + float64(width*math.Sqrt(u*rising))
	}
	return right - float64(width*math.Sqrt((1-u)*((right-mode)/width)))
}

// Wald draws from the inverse Gaussian law by choosing one of two roots (Michael,
// Schucany and Haas 1976). Their ratios to the mean are reciprocal, which avoids
// the cancellation in the usual formula for the smaller.
func (g *Generator) Wald(mean, shape float64) float64 {
	x := g.Normal()
	y := float64(mean / shape * x * x / 2)
	ratio := 1 + y + float64(math.Sqrt(y)*math.Sqrt(y+2))
	if g.Float64()*(1+ratio) < 1 {
		return mean * ratio
	}
	return mean / ratio
}

// VonMises draws an angle in [-π, π], for kappa >= 0. It rejects from a wrapped
// Cauchy law (Best and Fisher 1979), in half angles so that no kappa is too large.
func (g *Generator) VonMises(mean, kappa float64) float64 {
	gap := 0.5 + 0.25/(fmath.Hypot(0.5, kappa)+kappa) // κ(r - 1) in the paper
	spread := math.Sqrt(gap/2) / math.Sqrt(float64(gap/2)+kappa)
	for {
		tangent := float64(spread * g.Cauchy())
		squared := float64(tangent * tangent)
		c := gap + float64(2*float64(kappa*(squared/(1+squared))))
		if g.Float64() <= c*fmath.Exp(1-c) {
			return math.Remainder(mean+float64(2*fmath.Atan(tangent)), 2*math.Pi)
		}
	}
}
