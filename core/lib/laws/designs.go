package laws

import (
	"slices"

	"drawbook/core/array"
	"drawbook/core/dist"
	"drawbook/core/fault"
	"drawbook/core/interp"
	"drawbook/core/lib/np"
	"drawbook/core/lib/random"
	"drawbook/core/memory"
	"drawbook/core/rng"
	"drawbook/core/sampling"
)

var latinHypercube = interp.Declare("latin_hypercube(n, marginals, *, rank_correlation=None, jitter=True, rng=None)",
	"Gives `n` points, as rows, with one in each of `n` equally likely strata of every coordinate. `marginals` is a list of distributions, "+
		"or a number of uniform coordinates. `rank_correlation` is one number for all pairs, or a matrix.",
	"latin_hypercube(5, [Normal(50, 1), Beta(10, 2)], rank_correlation=0.8)",
	func(t *interp.Thread, args []interp.Value) interp.Value {
		d, g := designOf(t, args), random.Stream(t, args[4])
		points := sampling.LatinHypercube(g, d.n, d.dim, t.Truth(args[3]))
		if args[2].Given() {
			fault.Check(sampling.ImposeRankCorrelation(g, points, d.dim, correlationMatrix(t, args[2], d.dim)))
		}
		return d.finish(t, points)
	})

var halton = interp.Declare("halton(n, marginals, *, scramble=True, rng=None)",
	"Gives `n` quasi-random points, as rows, which fill space far more evenly than random ones. `marginals` is a list of distributions, "+
		"or a number of uniform coordinates. Scrambling makes each point a fair draw.",
	"halton(4, 2, scramble=False)",
	func(t *interp.Thread, args []interp.Value) interp.Value {
		d := designOf(t, args)
		var g *rng.Generator
		if t.Truth(args[2]) {
			g = random.Stream(t, args[3])
		}
		return d.finish(t, fault.Must(sampling.Halton(g, d.n, d.dim)))
	})

type design struct {
	n, dim    int
	marginals []dist.Law // nil for the unit cube
}

func designOf(t *interp.Thread, args []interp.Value) design {
	const what = "`marginals`"
	d := design{n: t.IntAtLeast(args[0], "`n`", 1)}
	switch law, isLaw := interp.As[*Law](args[1]); {
	case args[1].IsNumber():
		d.dim = t.IntAtLeast(args[1], what, 1)
		memory.Reserve(d.dim, 8)
		return d
	case isLaw && law.single != nil:
		d.marginals = []dist.Law{law.single}
	default:
		d.marginals = scalarsIn(t, args[1], what)
	}
	d.dim = len(d.marginals)
	return d
}

func (d design) finish(t *interp.Thread, points []float64) interp.Value {
	if d.marginals != nil {
		sampling.ApplyMarginals(points, d.marginals)
	}
	return outcomes(t, d.marginals != nil && allDiscrete(d.marginals), points, d.n, d.dim)
}

func correlationMatrix(t *interp.Thread, v interp.Value, dim int) []float64 {
	given := np.Numbers(t, v, "`rank_correlation`")
	if slices.Equal(given.Shape(), []int{dim, dim}) {
		return given.Floats()
	}
	if given.NDim() > 0 || dim < 2 {
		panic(fault.New(fault.Value, "`rank_correlation` must be a number or a %d by %[1]d matrix, for two or more coordinates, but its shape is %s",
			dim, array.FormatShape(given.Shape())))
	}
	matrix := array.Full(array.Scalar(given.Floats()[0]), dim, dim).Floats()
	for i := range dim {
		matrix[i*dim+i] = 1
	}
	return matrix
}
