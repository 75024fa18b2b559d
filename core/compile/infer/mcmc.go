package infer

import (
	"slices"

	"drawbook/core/base/fault"
	"drawbook/core/compile/model"
	"drawbook/core/lang/bind"
	"drawbook/core/lang/interp"
	"drawbook/core/num/mcmc"
	"drawbook/core/num/rng"
)

var mcmcFunction = bind.Draws("mcmc(log_density=None, start=None, method=None, *, density=None, grad=None, names=None, starts=None, "+
	planArguments,
	"Draws from any unnormalised log density, or `density=`, and returns a fit. "+
		"The methods are nuts (the default), hmc, mala, metropolis, adaptive, "+
		"hastings, gibbs, slice, evolution and tempering. Steps are tuned unless you set `step`, "+
		"or MALA's `gradient_step`, `noise_step` and `metric`.",
	"mcmc(lambda x: -x**4 / 4, 0.0, seed=1)", runMCMC)

func runMCMC(args arguments) value {
	t := args.Thread
	eachStart := args.Arg("starts")
	p, starts := readStarts(t, args.Arg("start"), eachStart)
	d := readDensity(t, args.Arg("log_density"), args.Arg("density"), args.Arg("grad"), p)
	run := readPlan(args, p.dim(), p)
	if eachStart.Given() {
		run.chains = len(starts)
	}
	variables := variablesOf(t, d, args.Arg("names"))
	run.reserve(2 * p.dim())
	target, compiled := d.target(t, starts[0], run.method)
	// Chains that set out together can agree without having converged. But a
	// cell's own moves may keep to a lattice, and no warm-up means "begin here".
	scatters := !eachStart.Given() && run.Warmup > 0 && run.settings.Proposer.Propose == nil && run.settings.Conditionals == nil
	for _, x := range starts {
		d.check(t, run.method.New(target, run.settings), x)
	}
	var previous []float64
	jobs := run.jobs(run.chains, nil, func(chain int, g *rng.Generator) []float64 {
		x := slices.Clone(starts[chain%len(starts)])
		if scatters && chain > 0 && (chain%2 == 1 || !mcmc.Mirror(target, x, starts[0], previous)) {
			mcmc.Scatter(g, target, x, starts[0])
		}
		previous = x
		return x
	})
	chains := run.run(t, target, compiled, jobs)
	var causes []string
	if compiled != nil { // a function that cannot be compiled may mind being called
		compiled.Forgiving(func() {
			if i := mcmc.Runaway(target, chains, p.dim()); i >= 0 {
				causes = []string{improper(model.NameAt(variables, i)) + " Check the function's signs, and that it uses every coordinate."}
			}
		})
	}
	f := newFit(run, chains, variables, func(out, position []float64) { copy(out, position) })
	f.findings.Causes = causes
	if required := requiredNames(d.function); len(required) == 1 {
		f.alias = required[0]
	}
	return f.announce(t, run.quiet)
}

// check starts a sampler, and blames the function's line if it cannot start.
func (d ownDensity) check(t *thread, sampler mcmc.Sampler, start []float64) {
	err := t.Try(func() { fault.Check(sampler.Init(start)) })
	if f, ok := interp.As[*interp.Function](d.function); ok && err != nil && err.Kind == fault.Value && err.Place == t.Place() {
		err.Place = model.ResultPlace(f)
	}
	if err != nil {
		panic(err)
	}
}

func readStarts(t *thread, start, each value) (p *point, starts [][]float64) {
	if !each.Given() {
		p, x := readStart(t, start, "`start`")
		return p, [][]float64{x}
	}
	if start.Given() {
		panic(fault.New(fault.Type, "give one `start`, or `starts` for each chain, not both"))
	}
	all, x := readStart(t, each, "`starts`")
	if len(all.shape) == 0 || all.shape[0] > mostChains {
		panic(fault.New(fault.Value, "`starts` must list one point for each of 1 to %d chains", mostChains))
	}
	p = &point{all.shape[1:], all.whole}
	return p, slices.Collect(slices.Chunk(x, p.dim()))
}

// variablesOf calls the point x, unless its coordinates have names.
func variablesOf(t *thread, d ownDensity, given value) (variables []model.Variable) {
	var names []string
	switch _, isText := given.Text(); {
	case isText:
		return []model.Variable{{Name: t.Str(given), Shape: d.shape}}
	case given.Given():
		for name := range t.Each(given) {
			names = append(names, t.Text(name, "each of `names`"))
		}
		if len(slices.Compact(slices.Sorted(slices.Values(names)))) != d.dim() || len(names) != d.dim() {
			panic(fault.New(fault.Value, "`names` must hold a different name for each of the %d coordinates", d.dim()))
		}
	case d.spreads(d.function):
		names = requiredNames(d.function)
	default:
		return []model.Variable{{Name: "x", Shape: d.shape}}
	}
	for _, name := range names {
		variables = append(variables, model.Variable{Name: name})
	}
	return variables
}

// NewSampler returns a sampler or mode finder that stands at start, for a caller
// that takes the steps. Its options are the keywords of mcmc and find_mode.
func NewSampler(t *thread, function, start value, options *interp.Dict) (sampler mcmc.Sampler, target mcmc.Target, title string) {
	settings := t.NewDict()
	settings.Merge(t, interp.Of(options))
	take := func(name string) value {
		v, _ := settings.Remove(t, interp.String(name))
		return v
	}
	p, x := readStart(t, start, "`start`")
	d, method, warmup := readDensity(t, function, take("density"), take("grad"), p), take("method"), take("warmup")
	if name, _ := method.Text(); isModeFinder(name) {
		target, _ = d.target(t, x, mcmc.Method{})
		sampler, _, title = newModeFinder(t, name, target, take("steps"), take("step"), take("temperature"))
		for key := range settings.All() {
			panic(fault.New(fault.Type, "%s has no setting called `%s`", title, t.Str(key)).
				WithHint("Its settings are steps, step, temperature."))
		}
	} else {
		chosen, tuned := readSampler(t, method, settings, p.dim(), p)
		if warmup.Given() {
			tuned.Warmup = count(t, warmup, "`warmup`", 0, mostSteps)
		}
		chosen.Traced = false // a tracer does not record its paths
		target, _ = d.target(t, x, chosen)
		sampler, title = chosen.New(target, tuned), chosen.Title
	}
	d.check(t, sampler, x)
	return sampler, target, title
}

// NewTarget reads a density as mcmc does, for a method that is no chain. It takes `density` and `grad` out of the settings.
func NewTarget(t *thread, function, start value, settings *interp.Dict, needsGradient bool) (mcmc.Target, []float64) {
	density, _ := settings.Remove(t, interp.String("density"))
	gradient, _ := settings.Remove(t, interp.String("grad"))
	p, x := readStart(t, start, "`start`")
	target, _ := readDensity(t, function, density, gradient, p).target(t, x, mcmc.Method{NeedsGradient: needsGradient})
	return target, x
}
