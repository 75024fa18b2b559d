package random

import (
	"math"
	"slices"

	"drawbook/core/base/fault"
	"drawbook/core/base/fmath"
	"drawbook/core/lang/interp"
	"drawbook/core/lang/intrinsic"
	"drawbook/core/num/dist"
	"drawbook/core/num/rng"
)

func lawMethods() (methods []method) {
	for _, law := range slices.Concat(realLaws, countLaws) {
		methods = append(methods, law.method())
	}
	return append(methods, standardExponential())
}

func param(name string, domain dist.Domain) Param { return Param{Name: name, Domain: domain} }

func optional(name string, domain dist.Domain, value float64) Param {
	return Param{Name: name, Domain: domain, Optional: true, Default: value}
}

var scale = optional("scale", dist.NonNegative, 1)

// located makes a law with `loc` and `scale` from its standard form.
func located(name, help string, standard func(rng.Laws) float64, fill func(*rng.Generator, []float64)) *Law {
	return &Law{
		Name: name, Params: []Param{optional("loc", dist.Real, 0), scale}, help: help, example: "(10, 2, size=3)",
		Real: func(g rng.Laws, p Params) float64 { return p[0] + float64(p[1]*standard(g)) },
		nativeReal: func(g *rng.Generator, dst []float64, p Params) {
			fill(g, dst)
			stretch(dst, p[0], p[1])
		},
		fillEach: func(g *rng.Generator, dst []float64, loc, scale column[float64]) {
			fillStandard(g, dst, standard, fill)
			stretchEach(dst, loc, scale)
		},
	}
}

func fillStandard(g *rng.Generator, dst []float64, single func(rng.Laws) float64, native func(*rng.Generator, []float64)) {
	if g.Kind() == rng.Native {
		native(g, dst)
		return
	}
	for i, laws := 0, g.Laws(); i < len(dst); i++ {
		dst[i] = single(laws)
	}
}

func stretchEach(draws []float64, loc, scale column[float64]) {
	for i, x := range draws {
		draws[i] = loc.at(i) + float64(scale.at(i)*x)
	}
}

func scaleEach(draws []float64, scale column[float64]) {
	for i := range draws {
		draws[i] *= scale.at(i)
	}
}

func stretch(draws []float64, loc, scale float64) {
	if loc == 0 && scale == 1 {
		return
	}
	for i, x := range draws {
		draws[i] = loc + float64(scale*x)
	}
}

// shaped makes a law with one parameter.
func shaped(name string, shape Param, help string,
	draw func(rng.Laws, float64) float64, fill func(*rng.Generator, []float64, float64),
) *Law {
	return &Law{
		Name: name, Params: []Param{shape}, help: help, example: "(5, size=3)",
		Real:       func(g rng.Laws, p Params) float64 { return draw(g, p[0]) },
		nativeReal: func(g *rng.Generator, dst []float64, p Params) { fill(g, dst, p[0]) },
	}
}

func checkWidth(lowName string, low float64, highName string, high float64) *fault.Error {
	switch {
	case high < low:
		return invalid(highName, "at least "+lowName+" ("+dist.Show(low)+")", high)
	case high-low > math.MaxFloat64:
		return fault.New(fault.Overflow, "the distance from %s to %s is too large for a float", lowName, highName)
	}
	return nil
}

var unitLaw = &Law{
	Name: "random", Formula: intrinsic.UnitLaw, hasOut: true, example: "(3)",
	help:     "Uniform draws from 0 up to, but not including, 1. `size` is how many, or a shape; without it you get one number.",
	Real:     func(g rng.Laws, _ Params) float64 { return g.Float64() },
	fillReal: func(g *rng.Generator, dst []float64, _ Params) { g.FillFloat64(dst) },
}

var standardNormalLaw = &Law{
	Name: "standard_normal", Formula: intrinsic.StandardNormalLaw, hasOut: true,
	example: "((2, 3))", help: "Normal draws with mean 0 and standard deviation 1.",
	Real:     func(g rng.Laws, _ Params) float64 { return g.Normal() },
	fillReal: func(g *rng.Generator, dst []float64, _ Params) { g.Laws().FillNormal(dst, 0, 1) },
}

var uniformLaw = &Law{
	Name: "uniform", Formula: intrinsic.UniformLaw, Params: []Param{optional("low", dist.Real, 0), optional("high", dist.Real, 1)},
	help: "Uniform draws between `low` and `high`.", example: "(-1, 1, size=3)",
	related:  func(p Params) *fault.Error { return checkWidth("`low`", p[0], "`high`", p[1]) },
	Real:     func(g rng.Laws, p Params) float64 { return p[0] + float64((p[1]-p[0])*g.Float64()) },
	fillReal: func(g *rng.Generator, dst []float64, p Params) { g.FillUniform(dst, p[0], p[1]-p[0]) },
	fillEach: func(g *rng.Generator, dst []float64, low, high column[float64]) {
		g.FillFloat64(dst)
		for i, u := range dst {
			dst[i] = low.at(i) + float64((high.at(i)-low.at(i))*u)
		}
	},
}

var standardExponentialLaw = &Law{
	Name: "standard_exponential", Formula: intrinsic.StandardExponentialLaw, help: "Exponential draws with mean 1.", example: "(3)",
	Real:     func(g rng.Laws, _ Params) float64 { return g.Exponential() },
	fillReal: func(g *rng.Generator, dst []float64, _ Params) { g.Laws().FillExponential(dst, 1) },
}

// standardExponential is the one law that has a choice of methods.
func standardExponential() method {
	inverted := &Law{Name: standardExponentialLaw.Name, Real: func(g rng.Laws, _ Params) float64 { return -fmath.Log1p(-g.Float64()) }}
	m := standardExponentialLaw.method()
	m.signature = `standard_exponential(size=None, dtype=float, method="zig", out=None)`
	m.run = func(c call, s *stream) interp.Value {
		law := standardExponentialLaw
		if c.word("method", "zig", "inv") == "inv" {
			law = inverted
		}
		return law.runWithOut(c, s)
	}
	return m
}

var realLaws = []*Law{
	unitLaw, standardNormalLaw,
	{
		Name: "normal", Formula: intrinsic.NormalLaw, Params: []Param{optional("loc", dist.Real, 0), scale}, example: "(170, 10, size=3)",
		help:     "Normal draws with mean `loc` and standard deviation `scale`. Parameters may be arrays, which broadcast.",
		Real:     func(g rng.Laws, p Params) float64 { return p[0] + float64(p[1]*g.Normal()) },
		fillReal: func(g *rng.Generator, dst []float64, p Params) { g.Laws().FillNormal(dst, p[0], p[1]) },
		fillEach: func(g *rng.Generator, dst []float64, mean, sd column[float64]) {
			g.Laws().FillNormal(dst, 0, 1)
			stretchEach(dst, mean, sd)
		},
	},
	{
		Name: "lognormal", Params: []Param{optional("mean", dist.Real, 0), optional("sigma", dist.NonNegative, 1)},
		help: "Draws whose logarithm is normal; `mean` and `sigma` are those of the logarithm.", example: "(0, 0.5, size=3)",
		Real: func(g rng.Laws, p Params) float64 { return fmath.Exp(p[0] + float64(p[1]*g.Normal())) },
		fillReal: func(g *rng.Generator, dst []float64, p Params) {
			g.Laws().FillNormal(dst, p[0], p[1])
			fmath.ExpSlice(dst, dst)
		},
		fillEach: func(g *rng.Generator, dst []float64, mean, sigma column[float64]) {
			g.Laws().FillNormal(dst, 0, 1)
			stretchEach(dst, mean, sigma)
			fmath.ExpSlice(dst, dst)
		},
	},
	{
		Name: "exponential", Formula: intrinsic.ExponentialLaw, Params: []Param{scale}, example: "(1 / 0.5, size=3)",
		help:     "Exponential draws with mean `scale`, which is 1 over the rate.",
		Real:     func(g rng.Laws, p Params) float64 { return p[0] * g.Exponential() },
		fillReal: func(g *rng.Generator, dst []float64, p Params) { g.Laws().FillExponential(dst, p[0]) },
		fillEach: func(g *rng.Generator, dst []float64, scale, _ column[float64]) {
			g.Laws().FillExponential(dst, 1)
			scaleEach(dst, scale)
		},
	},
	{
		Name: "gamma", Params: []Param{param("shape", dist.NonNegative), scale}, example: "(2.5, 2, size=3)",
		help:     "Gamma draws with mean `shape * scale`. `scale` is 1 over the rate.",
		Real:     func(g rng.Laws, p Params) float64 { return p[1] * g.Gamma(p[0]) },
		fillReal: func(g *rng.Generator, dst []float64, p Params) { g.Laws().FillGamma(dst, p[0], p[1]) },
	},
	{
		Name: "standard_gamma", Params: []Param{param("shape", dist.NonNegative)}, hasOut: true,
		help: "Gamma draws with scale 1.", example: "(2.5, size=3)",
		Real:     func(g rng.Laws, p Params) float64 { return g.Gamma(p[0]) },
		fillReal: func(g *rng.Generator, dst []float64, p Params) { g.Laws().FillGamma(dst, p[0], 1) },
	},
	{
		Name: "beta", Params: []Param{param("a", dist.Positive), param("b", dist.Positive)},
		help: "Beta draws: shares from 0 to 1, with mean `a / (a + b)`.", example: "(2, 5, size=3)",
		Real:       func(g rng.Laws, p Params) float64 { return g.Beta(p[0], p[1]) },
		nativeReal: func(g *rng.Generator, dst []float64, p Params) { g.FillBeta(dst, p[0], p[1]) },
	},
	{
		Name: "chisquare", Params: []Param{param("df", dist.Positive)}, example: "(4, size=3)",
		help:     "Chi-squared draws: sums of `df` squared standard normals.",
		Real:     func(g rng.Laws, p Params) float64 { return g.ChiSquared(p[0]) },
		fillReal: func(g *rng.Generator, dst []float64, p Params) { g.Laws().FillGamma(dst, p[0]/2, 2) },
	},
	{
		Name: "noncentral_chisquare", Params: []Param{param("df", dist.Positive), param("nonc", dist.NonNegative)},
		help: "Sums of `df` squared normals with variance 1, whose squared means add up to `nonc`.", example: "(3, 20, size=3)",
		Real: func(g rng.Laws, p Params) float64 { return g.NoncentralChiSquared(p[0], p[1]) },
	},
	{
		Name: "f", Params: []Param{param("dfnum", dist.Positive), param("dfden", dist.Positive)},
		help: "F draws: ratios of two chi-squared draws, each divided by its degrees of freedom.", example: "(3, 20, size=3)",
		Real:       func(g rng.Laws, p Params) float64 { return g.F(p[0], p[1]) },
		nativeReal: func(g *rng.Generator, dst []float64, p Params) { g.FillF(dst, p[0], p[1]) },
	},
	{
		Name: "noncentral_f", Params: []Param{param("dfnum", dist.Positive), param("dfden", dist.Positive),
			param("nonc", dist.NonNegative)},
		help: "F draws whose numerator is a noncentral chi-squared.", example: "(3, 20, 2, size=3)",
		Real: func(g rng.Laws, p Params) float64 { return g.NoncentralF(p[0], p[1], p[2]) },
	},
	{
		Name: "standard_cauchy", help: "Cauchy draws centred on 0. They have no mean.", example: "(3)",
		Real:       func(g rng.Laws, _ Params) float64 { return g.Cauchy() },
		nativeReal: func(g *rng.Generator, dst []float64, _ Params) { g.FillCauchy(dst) },
	},
	{
		Name: "rayleigh", Params: []Param{scale}, example: "(2, size=3)",
		help: "Distances from the origin of points whose two coordinates are normal with standard deviation `scale`.",
		Real: func(g rng.Laws, p Params) float64 { return p[0] * g.Rayleigh() },
		nativeReal: func(g *rng.Generator, dst []float64, p Params) {
			g.FillRayleigh(dst)
			stretch(dst, 0, p[0])
		},
		fillEach: func(g *rng.Generator, dst []float64, scale, _ column[float64]) {
			fillStandard(g, dst, rng.Laws.Rayleigh, (*rng.Generator).FillRayleigh)
			scaleEach(dst, scale)
		},
	},
	{
		Name: "triangular", Params: []Param{param("left", dist.Real), param("mode", dist.Real), param("right", dist.Real)},
		help: "Draws from a triangle with its peak at `mode`, which is the middle argument.", example: "(-2, 0, 2, size=3)",
		related: func(p Params) *fault.Error {
			switch {
			case p[0] >= p[2]:
				return invalid("`right`", "above `left` ("+dist.Show(p[0])+")", p[2])
			case p[1] < p[0] || p[1] > p[2]:
				return invalid("`mode`", "between `left` and `right`", p[1]).WithHint("The order is `left, mode, right`.")
			}
			return checkWidth("`left`", p[0], "`right`", p[2])
		},
		Real:       func(g rng.Laws, p Params) float64 { return g.Triangular(p[0], p[1], p[2]) },
		nativeReal: func(g *rng.Generator, dst []float64, p Params) { g.FillTriangular(dst, p[0], p[1], p[2]) },
	},
	{
		Name: "vonmises", Params: []Param{param("mu", dist.Real), param("kappa", dist.NonNegative)},
		help: "Angles from -π to π around `mu`. The larger `kappa`, the closer they lie.", example: "(0, 4, size=3)",
		Real: func(g rng.Laws, p Params) float64 { return g.VonMises(p[0], p[1]) },
	},
	{
		Name: "wald", Params: []Param{param("mean", dist.Positive), param("scale", dist.Positive)},
		help: "Inverse Gaussian draws: the times that a drifting Brownian motion takes to reach a level.", example: "(3, 2, size=3)",
		Real: func(g rng.Laws, p Params) float64 { return g.Wald(p[0], p[1]) },
	},
	located("laplace", "Laplace draws: an exponential tail on each side of `loc`.",
		rng.Laws.Laplace, (*rng.Generator).FillLaplace),
	located("logistic", "Logistic draws, centred on `loc`.",
		rng.Laws.Logistic, (*rng.Generator).FillLogistic),
	located("gumbel", "Gumbel draws, which describe the largest of many values. The mode is `loc`.",
		rng.Laws.Gumbel, (*rng.Generator).FillGumbel),
	shaped("standard_t", param("df", dist.Positive), "Student's t draws with `df` degrees of freedom.",
		rng.Laws.StudentT, (*rng.Generator).FillStudentT),
	shaped("weibull", param("a", dist.NonNegative), "Weibull draws with shape `a` and scale 1.",
		rng.Laws.Weibull, (*rng.Generator).FillWeibull),
	shaped("pareto", param("a", dist.Positive), "Pareto draws with shape `a`, shifted to start at 0. Add 1 for the usual Pareto law.",
		rng.Laws.Lomax, (*rng.Generator).FillLomax),
	shaped("power", param("a", dist.Positive), "Draws from 0 to 1 whose cdf is `x**a`.",
		rng.Laws.Power, (*rng.Generator).FillPower),
}
