package stdlib

import (
	"drawbook/core/dist"
	"drawbook/core/fault"
	"drawbook/core/fmath"
	"drawbook/core/interp"
	"drawbook/core/pytext"
	"drawbook/core/syntax"
)

// normalDist is statistics.NormalDist.
type normalDist struct{ dist.Normal }

var normalDistType = &interp.Type{Name: "NormalDist", Module: "statistics", Base: interp.ObjectType,
	Lacks: interp.Instead(map[string]string{"from_samples median mode overlap quantiles samples variance zscore": "Use `Normal(mu, sigma)`."})}

func init() {
	normalDistType.New = declare("NormalDist(mu=0.0, sigma=1.0)", "A normal law with `pdf`, `cdf` and `inv_cdf`. `Normal` does more.",
		"from statistics import NormalDist\nNormalDist().inv_cdf(0.975)", func(t *thread, args []value) value {
			law := dist.Normal{Mu: t.Float(args[0], "`mu`"), Sigma: t.Float(args[1], "`sigma`")}
			if law.Sigma <= 0 || !fmath.IsFinite(law.Mu+law.Sigma) {
				panic(fault.New(fault.Value, "`mu` must be finite and `sigma` above 0, but they are %g and %g", law.Mu, law.Sigma))
			}
			return interp.Of(&normalDist{law})
		})
	member := func(signature string, at func(law dist.Normal, x float64) float64) *interp.Builtin {
		return interp.DeclareMember(signature, "", "", func(t *thread, d *normalDist, args []value) value {
			x := 0.0
			if len(args) > 0 {
				x = t.Float(args[0], "the argument")
			}
			return interp.Float(at(d.Normal, x))
		})
	}
	normalDistType.Methods(
		member("pdf(x)", func(law dist.Normal, x float64) float64 { return dist.PDF(law, x) }),
		member("cdf(x)", func(law dist.Normal, x float64) float64 { return dist.CDF(law, x) }),
		member("inv_cdf(p)", func(law dist.Normal, p float64) float64 {
			if !(p > 0 && p < 1) {
				panic(fault.New(fault.Value, "`p` must be above 0 and below 1, but it is %g", p))
			}
			return dist.Quantile(law, p)
		}),
	).Properties(
		member("mean", func(law dist.Normal, _ float64) float64 { return law.Mu }),
		member("stdev", func(law dist.Normal, _ float64) float64 { return law.Sigma }),
	)
}

func (d *normalDist) Type() *interp.Type { return normalDistType }

func (d *normalDist) Repr(*thread) string {
	return "NormalDist(mu=" + pytext.Float(d.Mu) + ", sigma=" + pytext.Float(d.Sigma) + ")"
}

func (d *normalDist) Binary(_ *thread, op syntax.Op, _ value, _ bool) (value, bool) {
	panic(fault.New(fault.Unsupported, "in Drawbook, `%s` does not work on a NormalDist", op))
}
