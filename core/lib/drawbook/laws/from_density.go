package laws

import (
	"math"

	"drawbook/core/base/fault"
	"drawbook/core/num/array"
	"drawbook/core/num/dist"
	"drawbook/core/num/dist/piecewise"
)

var tabulated = newClass(Opaque, "from_density(density, lo=None, hi=None, *, log=False, points=None)",
	"Makes a full distribution from any unnormalised density between `lo` and `hi`, or from its logarithm if `log` is set. "+
		"`points` lists places to look at closely.",
	"d = from_density(lambda x: 2 - abs(x), -2, 2)\nd.cdf(1), d.sample(3)",
	func(c call) *Law {
		f := newDensity(c.Thread, c.Arg("density"), 0, c.Flag("log"))
		if f.law != nil && f.law.Discrete() {
			panic(fault.New(fault.Value, "`from_density` needs a density, and a discrete law has none").WithHint("Use `Truncated`."))
		}
		spec := piecewise.Spec{Density: f.evaluate, Log: f.isLog, Lo: c.FloatOr("lo", math.Inf(-1)), Hi: c.FloatOr("hi", math.Inf(1))}
		spec.Landmarks = landmarksOf(c.Thread, f.function)
		if c.Given("points") {
			spec.Points = c.numbers("points").Floats()
		}
		law, err := dist.FromDensity(spec)
		f.check(err)
		ends := []Argument{{Name: "lo", Numbers: array.Scalar(spec.Lo)}, {Name: "hi", Numbers: array.Scalar(spec.Hi)}}
		return compound(&parts{arguments: ends, scalars: []dist.Law{law}})
	})
