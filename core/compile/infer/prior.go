package infer

import (
	"math"
	"slices"

	"drawbook/core/base/fmath"
	"drawbook/core/base/memory"
	"drawbook/core/compile/model"
	"drawbook/core/lang/bind"
	"drawbook/core/lang/interp"
	"drawbook/core/num/rng"
)

func priorPredictive(args arguments) value {
	t := args.Thread
	call, g, draws := readCall(t, args.Arg("model"), args.Arg("data")), readSeed(t, args.Arg("seed")), args.count("draws", 1, mostSteps)
	var some []model.Values
	plain := simulate(t, draws, func(int) model.Values {
		d := model.SimulatePrior(t, call, g)
		if d.LogWeight != 0 && len(some) < 8 {
			some = append(some, d.Params)
		}
		return d.All
	})
	if some == nil {
		return dictOf(t, plain)
	}
	factors := model.FactorsOf(t, call, some...)
	if !factors.ArePrior() {
		t.Note("The prior simulation leaves out the `factor` terms that are part of the likelihood.")
	}
	if !factors.SomeArePrior() {
		return dictOf(t, plain)
	}
	call = call.AsPrior(factors)
	seeds := resample(t, g, draws, func(seed uint64) float64 { return model.SimulatePrior(t, call, rng.New(seed)).LogWeight })
	t.Note("The draws follow the `factor` terms that read no data, as part of the prior. " +
		"If those are a likelihood, give the model their data as arguments.")
	if seeds == nil {
		f := samplePrior(t, call, g, draws)
		return dictOf(t, simulate(t, draws, func(n int) model.Values {
			return model.SimulateAt(t, call, g, f.draw(n*len(f.chains)*f.length.Draws/draws))
		}))
	}
	return dictOf(t, simulate(t, draws, func(n int) model.Values { return model.SimulatePrior(t, call, rng.New(seeds[n])).All }))
}

// samplePrior runs chains, for factors that are too narrow to weigh draws by. It thins them, so that the draws are nearly independent.
func samplePrior(t *thread, call *model.Call, g *rng.Generator, draws int) (f *fit) {
	const signature = "chains(seed, draws, thin=4, chains=4, warmup=1000, method=None, start=None, cores=None, quiet=False, **settings)"
	run := bind.Draws(signature, "", "", func(args arguments) value {
		f, _ = fitByChains(args, model.Compile(t, call))
		return f.announce(t, false)
	})
	t.Call(interp.Of(run), interp.Int(int(g.Uint64()>>33)), interp.Int(max(draws/4+1, 1000)))
	return f
}

// resample tries seeds until they are worth several times draws, by Kish's effective sample size, and picks
// among them by weight (sampling importance resampling). It returns nil if that takes too many.
func resample(t *thread, g *rng.Generator, draws int, logWeight func(seed uint64) float64) []uint64 {
	const surplus, mostPerDraw, fewest = 4, 256, 250
	var seeds []uint64
	var logs []float64
	wanted := max(draws, fewest)
	for size := surplus * wanted; size <= mostPerDraw*wanted; size *= 2 {
		for len(seeds) < size {
			seeds = memory.Append(seeds, g.Uint64())
			w := logWeight(seeds[len(seeds)-1])
			if math.IsNaN(w) { // a sampler rejects such a point
				w = math.Inf(-1)
			}
			logs = memory.Append(logs, w)
		}
		top, total, squares := slices.Max(logs), 0.0, 0.0
		cumulative := memory.Make[float64](size)
		for i, w := range logs {
			w = fmath.Exp(w - top)
			total, squares = total+w, squares+float64(w*w)
			cumulative[i] = total
		}
		if total*total >= surplus*float64(wanted)*squares {
			picked := make([]uint64, draws)
			for n := range picked {
				i, _ := slices.BinarySearch(cumulative, (1-g.Float64())*total)
				picked[n] = seeds[i]
			}
			return picked
		}
		if total*total/squares*mostPerDraw < surplus*float64(size)/2 { // at this rate, the most would not be half enough
			break
		}
		t.Tick()
	}
	return nil
}
