package data

import (
	"fmt"

	"drawbook/core/array"
	"drawbook/core/fault"
	"drawbook/core/interp"
	"drawbook/core/lib/np"
	"drawbook/core/memory"
	"drawbook/core/stats"
)

const fewPairs = "([1, 2, 3, 4, 5], [2, 1, 4, 8, 30])"

var summaries = []*interp.Builtin{
	declare("running_mean(x, axis=None)", "The mean of the first value, of the first two, and so on. A table of draws needs an `axis`.",
		"running_mean([2, 4, 9])", func(t *thread, args []value) value { return running(t, args[0], args[1], stats.RunningMean) }),
	declare("running_var(x, axis=None, ddof=0)", "The variance of the first value, of the first two, and so on. "+
		"With `ddof=1` it divides by n - 1, so the first is NaN.", "running_var([2, 4, 9])",
		func(t *thread, args []value) value {
			ddof := t.Int(args[2], "`ddof`")
			return running(t, args[0], args[1], func(dst, x []float64) error { return stats.RunningVariance(dst, x, ddof) })
		}),
	declare("ranks(x)", "Numbers the values from 1 for the smallest. Ties share their average rank.", "ranks([30, 10, 30, 20])",
		func(t *thread, args []value) value {
			x := np.Floats(t, args[0], "`x`")
			fault.Check(stats.CheckSample("x", x, 0))
			return fresh(t, stats.Ranks(x))
		}),
	declare("pearson(x, y)", "The correlation of paired values: how close they lie to a line, from -1 to 1.", "pearson"+fewPairs,
		func(t *thread, args []value) value { return interp.Float(fault.Must(stats.Pearson(both(t, args)))) }),
	declare("spearman(x, y)", "The correlation of the ranks: how steadily `y` rises or falls with `x`.", "spearman"+fewPairs,
		func(t *thread, args []value) value { return interp.Float(fault.Must(stats.Spearman(both(t, args)))) }),
	declare("autocorrelation(x, lags=None)", "The correlation of a series with itself 0, 1, ... `lags` steps later, as an array. "+
		"Without `lags` it goes up to 40.", "autocorrelation(np.sin(np.arange(100)), 3)",
		func(t *thread, args []value) value {
			x := np.Floats(t, args[0], "`x`")
			lags := min(40, len(x)-1)
			if args[1].Given() {
				lags = t.Int(args[1], "`lags`")
			}
			return fresh(t, fault.Must(stats.Autocorrelation(x, lags)))
		}),
	declare("ecdf(x)", "The empirical cdf: a function that gives the share of `x` at or below any value.",
		"F = ecdf([3, 1, 4, 1, 5])\nF(3)", newECDF),
	declare("kde(x, bandwidth=None)", "A smooth estimate of the density behind `x`, as a function. `bandwidth` is the standard "+
		"deviation of the bell on each value; by default it follows Scott's rule.", "f = kde(rng.normal(size=1000))\nf([0, 1, 2])", newKDE),
}

func both(t *thread, args []value) (x, y []float64) {
	return np.Floats(t, args[0], "`x`"), np.Floats(t, args[1], "`y`")
}

func running(t *thread, values, axis value, fill func(dst, x []float64) error) value {
	x, along := np.Numbers(t, values, "`x`"), 0
	switch {
	case x.NDim() == 0:
		panic(fault.New(fault.Value, "`x` must be a list or an array, not a single value"))
	case axis.Given():
		along = array.Axis(t.Int(axis, "`axis`"), x.NDim())
	case x.NDim() > 1:
		panic(fault.New(fault.Value, "`x` has the shape %s, so it needs an `axis`", array.FormatShape(x.Shape())).
			WithHint("`axis=0` runs down each column, and `axis=1` along each row."))
	}
	last := x.NDim() - 1
	lanes := x.MoveAxis(along, last)
	result, length := array.New(array.Float64, lanes.Shape()...), lanes.Shape()[last]
	for src, dst := lanes.Floats(), result.Floats(); len(src) > 0; src, dst = src[length:], dst[length:] {
		fault.Check(fill(dst[:length], src[:length]))
	}
	return np.Wrap(t, result.MoveAxis(last, along))
}

// curve is a function estimated from a sample.
type curve struct {
	description string
	at          func(float64) float64
	x           func() []float64
	bandwidth   value
}

var curveType = (&interp.Type{Name: "Curve", Base: interp.ObjectType, Noun: "a curve"}).Properties(
	interp.DeclareMember("x", "Places at which to draw an `ecdf` (its steps) or a `kde` (an even grid).", "F = ecdf([3, 1, 3])\nF.x",
		func(t *thread, c *curve, _ []value) value { return fresh(t, c.x()) }),
	interp.DeclareMember("y", "The curve's height at each of its `x`.", "F = ecdf([3, 1, 3])\nF.y",
		func(t *thread, c *curve, _ []value) value { return fresh(t, c.heights(c.x())) }),
	interp.DeclareMember("bandwidth", "The bandwidth of a `kde`; None for an `ecdf`.", "kde([1, 2, 4]).bandwidth",
		func(_ *thread, c *curve, _ []value) value { return c.bandwidth }),
)

func (c *curve) Type() *interp.Type { return curveType }

func (c *curve) Repr(*thread) string {
	return "<" + c.description + ": call it, or plot its .x and .y>"
}

func (c *curve) Call(t *thread, args []value, names []string) value {
	if len(args) != 1 || len(names) > 0 {
		panic(fault.New(fault.Type, "a curve takes one number, or one array"))
	}
	x := np.Numbers(t, args[0], "the argument")
	return shaped(t, c.heights(x.Floats()), x.Shape())
}

func (c *curve) heights(x []float64) []float64 {
	heights := memory.Make[float64](len(x))
	for i, at := range x {
		heights[i] = c.at(at)
	}
	return heights
}

func newECDF(t *thread, args []value) value {
	e := fault.Must(stats.NewECDF(np.Floats(t, args[0], "`x`")))
	return interp.Of(&curve{description: "ecdf of " + fault.Count(len(e), "value"), at: e.At, x: e.Steps})
}

func newKDE(t *thread, args []value) value {
	x := np.Floats(t, args[0], "`x`")
	var bandwidth float64
	if args[1].Given() {
		bandwidth = t.Float(args[1], "`bandwidth`")
	} else {
		bandwidth = fault.Must(stats.ScottBandwidth(x))
	}
	k := fault.Must(stats.NewKDE(x, bandwidth))
	span := [2]float64{k.Low - float64(3*bandwidth), k.High + float64(3*bandwidth)}
	// At least two points in each bandwidth, so that no bump is stepped over.
	points := int(min(max(2*(span[1]-span[0])/bandwidth, 256), 20_000))
	return interp.Of(&curve{
		description: fmt.Sprintf("kde of %s, bandwidth %s", fault.Count(k.N, "value"), brief(bandwidth)),
		at:          k.At,
		x:           func() []float64 { return array.BinEdges(array.Of(span[:]), points, &span).Floats() },
		bandwidth:   interp.Float(bandwidth),
	})
}
