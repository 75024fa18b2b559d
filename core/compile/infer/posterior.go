package infer

import (
	"fmt"
	"slices"

	"drawbook/core/base/fault"
	"drawbook/core/compile/model"
	"drawbook/core/num/dist"
	"drawbook/core/num/mcmc"
	"drawbook/core/num/rng"
)

func runInfer(args arguments) value {
	t := args.Thread
	call := readCall(t, args.Arg("model"), args.Arg("data"))
	m, fitBy := model.Compile(t, call), fitByChains
	if how, found := findEstimator(args.Arg("method")); found {
		fitBy = how.fit
	}
	f, run := fitBy(args, m)
	f.call, f.seed, f.seeded = call.Fitted(m.Variables), run.stream.Uint64(), args.Given("seed")
	return f.announce(t, run.quiet)
}

// fitByChains surveys the posterior, starts the chains where its mass is, and checks their draws against the survey.
func fitByChains(args arguments, m *model.Model) (*fit, *plan) {
	t := args.Thread
	continuous := m.Dim() - len(m.Ranges)
	run, start := readPlan(args, continuous, nil), readStartValues(t, args.Arg("start"))
	if run.method.Ensemble && len(m.Ranges) > 0 && continuous > 0 {
		panic(fault.New(fault.Unsupported, "%s cannot sample whole-number parameters beside others", run.method.Title).
			WithHint("Use the default method."))
	}
	run.reserve(m.Dim() + m.Width())
	target := m.Density.TargetFor(run.method, t.Tick)
	survey := m.Survey(run.stream.Split(), target, start, run.chains*run.Steps())
	invalid, unused := survey.Slips(target)
	if !run.method.NeedsGradient || continuous == 0 {
		target.Gradient = nil
	}
	jobs := run.jobs(run.chains, m.Ranges, func(chain int, g *rng.Generator) []float64 {
		if start == nil && len(survey.Modes) > 0 {
			return survey.Start(chain)
		}
		return m.Start(g, target, start)
	})
	if start == nil && run.mayJump() {
		for i := range jobs {
			jobs[i].Modes = survey.Guides(i)
		}
	}
	jumps := len(jobs[0].Modes) > 1
	chains := run.run(t, target, m.Density, jobs)
	chains[0].Evaluations += survey.Evaluations
	found := compareWithSurvey(m, survey.Survey, chains, jumps)
	found.Causes, found.Warnings = invalid, unused
	m.Density.Forgiving(func() {
		if i := mcmc.Runaway(target, chains, continuous); i >= 0 {
			found.Causes = append(found.Causes, improper(m.NameOf(jobs[0].Start, i))+" Give it a proper prior, such as a wide `Normal`.")
		}
	})
	f := newFit(run, chains, m.Variables, m.Values)
	f.method.Title = titleOf(run.method, continuous, len(m.Ranges), jumps)
	f.findings = found
	return f, run
}

// mayJump is false if the cell has asked for particular moves.
func (p *plan) mayJump() bool {
	return p.method.Jumps && p.Warmup > 0 && p.settings.StepSize == 0 && p.settings.Metric == nil
}

func titleOf(method mcmc.Method, continuous, whole int, jumps bool) string {
	title := method.Title
	if continuous == 0 {
		title = "Gibbs and Metropolis steps"
	} else if whole > 0 {
		title += " (whole numbers by Gibbs and Metropolis steps)"
	}
	if jumps {
		title += " with jumps between modes"
	}
	return title
}

func improper(name string) string {
	return fmt.Sprintf("The density does not die away as `%s` goes to infinity, so it is improper: it has no total, and cannot be sampled.",
		name)
}

func compareWithSurvey(m *model.Model, survey *mcmc.Survey, chains []*mcmc.Chain, jumped bool) (found mcmc.Findings) {
	const relabel = "If the modes only swap the labels of a mixture's parts, give one vector `ordered=True`."
	if survey.Crowded {
		found.Faults = append(found.Faults, "The posterior has more separate modes than can be found and weighed. Tighten the priors, "+
			"or sum whole-number parameters out with `Mixture`. "+relabel)
	}
	if len(survey.Modes) == 0 || survey.Peakless() {
		return found
	}
	weighty, stranded := 0, false
	m.Density.Forgiving(func() {
		stranded = !slices.ContainsFunc(chains, func(c *mcmc.Chain) bool { return !survey.IsStranded(c) })
	})
	for i, visits := range mcmc.Visits(survey.Modes, chains) {
		if stranded {
			visits = 0
		}
		if visits >= mcmc.Noticeable {
			weighty++
		}
		// A share is rough, so only a gross shortfall counts.
		if mode := survey.Modes[i]; mode.Share >= mcmc.Noticeable && visits < mode.Share/10 && len(found.Faults) == 0 {
			advice := "Leave out `method`, `start` and `step`, and the chains will jump between modes."
			if jumped {
				advice = "Rewrite the model so that no parameter sets the scale of others, or tighten the priors."
			}
			found.Faults = append(found.Faults,
				fmt.Sprintf("The chains missed a mode that holds roughly %.0f%% of the posterior, near %s. %s",
					100*mode.Share, contrast(m, mode.Centre, chains[0].Positions[:m.Dim()]), advice))
		}
	}
	if weighty > 1 && len(m.Ranges) == 0 {
		found.Notes = append(found.Notes, fmt.Sprintf("The posterior has %d modes, and a mean may fall between them. %s", weighty, relabel))
	}
	return found
}

// contrast shows the value at one position that differs most, for its size, from that at another.
func contrast(m *model.Model, position, other []float64) string {
	values, gaps := make([]float64, m.Width()), make([]float64, m.Width())
	m.Values(values, position)
	m.Values(gaps, other)
	for i, x := range values {
		gaps[i] = (x - gaps[i]) * (x - gaps[i]) / (float64(x*x) + float64(gaps[i]*gaps[i]))
		if !(gaps[i] > 0) {
			gaps[i] = 0
		}
	}
	place := slices.Index(gaps, slices.Max(gaps))
	return fmt.Sprintf("`%s` = %s", model.NameAt(m.Variables, place), dist.ShowPoint(values[place:place+1]))
}
