package laws

import (
	"math"

	"drawbook/core/array"
	"drawbook/core/dist"
	"drawbook/core/dist/piecewise"
	"drawbook/core/fault"
	"drawbook/core/interp"
	"drawbook/core/lib/np"
)

var tabulated = newClass("from_density(density, lo=None, hi=None, *, log=False, points=None)",
	"Makes a full distribution from any unnormalised density between `lo` and `hi`, or from its logarithm if `log` is set. "+
		"List very narrow peaks in `points`.",
	"d = from_density(lambda x: 2 - abs(x), -2, 2)\nd.cdf(1), d.sample(3)",
	func(t *interp.Thread, args []interp.Value) *Law {
		f := newDensity(t, args[0], 0, t.Truth(args[3]))
		if f.law != nil && f.law.discrete() {
			panic(fault.New(fault.Value, "`from_density` needs a density, and a discrete law has none").WithHint("Use `Truncated`."))
		}
		spec := piecewise.Spec{
			Density: f.evaluate, Log: f.isLog,
			Lo: t.Float(orNumber(args[1], math.Inf(-1)), "`lo`"), Hi: t.Float(orNumber(args[2], math.Inf(1)), "`hi`"),
		}
		if args[4].Given() {
			spec.Points = np.Numbers(t, args[4], "`points`").Floats()
		}
		law, err := dist.FromDensity(spec)
		f.check(err)
		ends := []Argument{{Name: "lo", Numbers: array.Scalar(spec.Lo)}, {Name: "hi", Numbers: array.Scalar(spec.Hi)}}
		return compound(&parts{arguments: ends, scalars: []dist.Law{law}})
	})
