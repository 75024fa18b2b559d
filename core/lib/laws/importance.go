package laws

import (
	"fmt"
	"math"

	"drawbook/core/fault"
	"drawbook/core/fmath"
	"drawbook/core/interp"
	"drawbook/core/lib/random"
	"drawbook/core/memory"
	"drawbook/core/sampling"
)

type weighted struct {
	*sampling.Weighted
	proposal proposal
}

const weightedExample = "weighted = importance_sample(lambda x: np.exp(-x**4), Normal(0, 1), 1000)\nweighted."

var importanceSample = interp.Declare("importance_sample(density, proposal, n, *, log=False, rng=None)",
	"Draws `n` points from `proposal`, and weights them so that they stand for the unnormalised `density`, or for its logarithm if `log` is set.",
	"importance_sample(lambda x: np.exp(-x**4), Normal(0, 1), 1000)",
	func(t *interp.Thread, args []interp.Value) interp.Value {
		p, n := proposalOf(t, args[1]), t.IntAtLeast(args[2], "`n`", 1)
		f := p.densityFor(t, args[0], t.Truth(args[3]))
		if f.law != nil {
			f.isLog = true // it cannot underflow
		}
		w, err := sampling.Importance(random.Stream(t, args[4]), f.evaluate, f.isLog, p.Proposal, n)
		f.check(err)
		if ess := w.EffectiveSize(); ess < min(10, float64(n)/10) {
			t.Note(fmt.Sprintf("A few of the %d draws carry nearly all the weight (effective size %.1f), so estimates and their errors cannot be trusted. "+
				"Use a proposal that is closer to the density and has heavier tails.", n, ess))
		}
		return interp.Of(&weighted{w, p})
	})

var weightedType = (&interp.Type{Name: "ImportanceSample", Base: interp.ObjectType, Noun: "the result of `importance_sample`"}).Properties(
	property("draws", "The draws from the proposal.", weightedExample,
		func(t *interp.Thread, w *weighted) interp.Value { return w.proposal.points(t, w.Draws) }),
	property("weights", "The weight of each draw. They sum to 1.", weightedExample,
		func(t *interp.Thread, w *weighted) interp.Value {
			return shaped(t, memory.Clone(w.Weights), len(w.Weights))
		}),
	property("ess", "The effective size, `1 / sum(weights**2)`: about how many direct draws would be as good.", weightedExample,
		func(_ *interp.Thread, w *weighted) interp.Value { return number(w.EffectiveSize()) }),
	property("integral", "The estimate of the density's integral.", weightedExample,
		func(_ *interp.Thread, w *weighted) interp.Value { return number(fmath.Exp(w.LogIntegral)) }),
	property("log_integral", "The logarithm of `integral`.", weightedExample,
		func(_ *interp.Thread, w *weighted) interp.Value { return number(w.LogIntegral) }),
).Methods(
	interp.Declare("mean(f=None)", "The estimate of the mean under the density: of `f(x)`, or of `x` itself.", weightedExample+"mean(lambda x: x**2)",
		func(t *interp.Thread, args []interp.Value) interp.Value {
			mean, _ := estimate(t, args)
			return mean
		}),
	interp.Declare("se(f=None)", "The standard error of `mean(f)`.", weightedExample+"se(lambda x: x**2)",
		func(t *interp.Thread, args []interp.Value) interp.Value {
			_, se := estimate(t, args)
			return se
		}),
	interp.Declare("resample(n, *, rng=None)", "Picks `n` of the draws with replacement, each with its weight as probability.", weightedExample+"resample(5)",
		func(t *interp.Thread, args []interp.Value) interp.Value {
			w, _ := interp.As[*weighted](args[0])
			n := t.IntAtLeast(args[1], "`n`", 1)
			return w.proposal.points(t, w.Resample(random.Stream(t, args[2]), n))
		}),
)

func estimate(t *interp.Thread, args []interp.Value) (mean, se interp.Value) {
	w, _ := interp.As[*weighted](args[0])
	values, shape := w.Draws, []int(nil)
	switch {
	case args[1].Given() && !interp.CanCall(args[1]):
		panic(interp.WrongType("`f`", "a function", args[1]))
	case args[1].Given():
		f := &density{t: t, function: args[1], dim: w.proposal.dim, whole: w.proposal.discrete, result: "the result of `f`"}
		values = memory.Make[float64](len(w.Weights))
		f.evaluate(values, w.Draws)
		for i, value := range values {
			if width := max(f.dim, 1); math.IsNaN(value) && w.Weights[i] > 0 {
				err := fault.New(fault.Value, "`f` gives nan at draw number %d", i)
				err.Payload = w.Draws[i*width : (i+1)*width]
				f.check(err)
			}
		}
	case w.proposal.dim > 0:
		shape = []int{w.proposal.dim}
	}
	means, errs := w.Estimate(values)
	return shaped(t, means, shape...), shaped(t, errs, shape...)
}

// Type implements interp.Object.
func (w *weighted) Type() *interp.Type { return weightedType }

// Repr implements interp.Representer.
func (w *weighted) Repr(*interp.Thread) string {
	return fmt.Sprintf("%s with an effective size of %.1f", fault.Count(len(w.Weights), "weighted draw"), w.EffectiveSize())
}
