package data

import (
	"drawbook/core/array"
	"drawbook/core/fault"
	"drawbook/core/interp"
	"drawbook/core/lib/np"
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
