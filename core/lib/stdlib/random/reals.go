package random

import (
	"math"

	"drawbook/core/base/fault"
	"drawbook/core/base/fmath"
	"drawbook/core/lang/interp"
	"drawbook/core/lang/intrinsic"
	"drawbook/core/lang/syntax"
	"drawbook/core/num/rng/twister"
)

// The draws are scaled by the language's own operators, so that they also take
// fractions and arrays, and raise where Python does.
var realMethods = []method{
	{
		signature: "random()", help: "A uniform draw from 0 up to 1.", example: "random.random()", lowering: intrinsic.Random,
		run: func(_ call, m *twister.Twister) value { return interp.Float(m.Float64()) },
		quick: func(_ *thread, m *twister.Twister, args []value) (value, bool) {
			if len(args) > 0 {
				return interp.None, false
			}
			return interp.Float(m.Float64()), true
		},
	},
	ofTwo("uniform(a, b)", "A uniform draw from `a` to `b`.", "random.uniform(-1, 1)",
		func(t *thread, m *twister.Twister, a, b value) value { return between(t, a, b, m.Float64()) }).lowers(intrinsic.Uniform),
	ofTwo("gauss(mu=0.0, sigma=1.0)", "A normal draw.", "random.gauss(170, 10)",
		func(t *thread, m *twister.Twister, mu, sigma value) value { return located(t, mu, sigma, m.Gauss()) }).lowers(intrinsic.Gauss),
	ofTwo("normalvariate(mu=0.0, sigma=1.0)", "A normal draw, by another method than `gauss`.", "random.normalvariate(170, 10)",
		func(t *thread, m *twister.Twister, mu, sigma value) value { return located(t, mu, sigma, m.Normal()) }),
	ofTwo("lognormvariate(mu, sigma)", "A draw whose logarithm is normal.", "random.lognormvariate(0, 1)",
		func(t *thread, m *twister.Twister, mu, sigma value) value {
			x := fmath.Exp(t.Float(located(t, mu, sigma, m.Normal()), "`mu`"))
			if math.IsInf(x, 0) {
				panic(fault.New(fault.Overflow, "this draw is too large for a float"))
			}
			return interp.Float(x)
		}),
	ofOne("expovariate(lambd=1.0)", "An exponential draw with the rate `lambd`.", "random.expovariate(2)",
		func(t *thread, m *twister.Twister, rate, _ value) value {
			if rate.IsPlainNumber() && rate.Float() != 0 {
				return interp.Float(m.Exponential() / rate.Float())
			}
			return t.Binary(syntax.Div, interp.Float(m.Exponential()), rate)
		}).lowers(intrinsic.Expovariate),
	ofTwo("gammavariate(alpha, beta)", "A gamma draw with the shape `alpha` and the scale `beta`.", "random.gammavariate(2, 1)",
		func(t *thread, m *twister.Twister, alpha, beta value) value {
			shape, scale := positive(t, alpha, "`alpha`"), positive(t, beta, "`beta`")
			return interp.Float(m.Gamma(shape) * scale)
		}),
	ofTwo("betavariate(alpha, beta)", "A beta draw.", "random.betavariate(2, 5)",
		func(t *thread, m *twister.Twister, alpha, beta value) value {
			x := m.Gamma(positive(t, alpha, "`alpha`"))
			if x != 0 {
				x /= x + m.Gamma(positive(t, beta, "`beta`"))
			}
			return interp.Float(x)
		}),
	ofOne("paretovariate(alpha)", "A Pareto draw, from 1 up.", "random.paretovariate(3)",
		func(t *thread, m *twister.Twister, alpha, _ value) value {
			return t.Binary(syntax.Pow, interp.Float(1-m.Float64()), t.Binary(syntax.Div, interp.Float(-1), alpha))
		}),
	ofTwo("weibullvariate(alpha, beta)", "A Weibull draw with the scale `alpha` and the shape `beta`.", "random.weibullvariate(1, 2)",
		func(t *thread, m *twister.Twister, scale, shape value) value {
			standard := t.Binary(syntax.Pow, interp.Float(m.Exponential()), t.Binary(syntax.Div, interp.Float(1), shape))
			return t.Binary(syntax.Mul, scale, standard)
		}),
	{
		signature: "triangular(low=0.0, high=1.0, mode=None)", help: "A draw whose density peaks at `mode`, or half way.",
		example: "random.triangular(0, 10, 3)",
		run: func(c call, m *twister.Twister) value {
			return triangular(c.Thread, m, c.Arg("low"), c.Arg("high"), c.Arg("mode"))
		},
		quick: func(t *thread, m *twister.Twister, args []value) (value, bool) {
			if len(args) != 3 {
				return interp.None, false
			}
			return triangular(t, m, args[0], args[1], args[2]), true
		},
	},
}

func located(t *thread, location, scale value, x float64) value {
	if location.IsPlainNumber() && scale.IsPlainNumber() {
		return interp.Float(location.Float() + float64(scale.Float()*x))
	}
	return t.Binary(syntax.Add, location, t.Binary(syntax.Mul, scale, interp.Float(x)))
}

func between(t *thread, from, to value, share float64) value {
	return located(t, from, t.Binary(syntax.Sub, to, from), share)
}

// positive also keeps out the huge and the NaN, with which a rejection loop would not end.
func positive(t *thread, v value, what string) float64 {
	x := t.Float(v, what)
	if !(x > 0 && x < 1e300) {
		panic(fault.New(fault.Value, "%s must be above 0 and below 1e300, but it is %s", what, t.Brief(v)))
	}
	return x
}

func triangular(t *thread, m *twister.Twister, low, high, mode value) value {
	u, peak := m.Float64(), 0.5
	if mode.Given() {
		if t.Equal(low, high) {
			return low
		}
		peak = t.Float(t.Binary(syntax.Div, t.Binary(syntax.Sub, mode, low), t.Binary(syntax.Sub, high, low)), "`mode`")
	}
	if u > peak {
		return between(t, high, low, math.Sqrt((1-u)*(1-peak)))
	}
	return between(t, low, high, math.Sqrt(u*peak))
}
