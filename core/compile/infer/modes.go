package infer

import (
	"slices"

	"drawbook/core/base/fault"
	"drawbook/core/base/memory"
	"drawbook/core/lang/bind"
	"drawbook/core/lang/interp"
	"drawbook/core/lib/numpy"
	"drawbook/core/num/array"
	"drawbook/core/num/mcmc"
)

var findMode = bind.Draws(
	"find_mode(log_density=None, start=None, method=\"climb\", *, density=None, steps=None, step=None, temperature=None, seed=None)",
	"Looks for the highest point of a density: by climbing to the nearest peak, or further afield by \"annealing\" or basin \"hopping\". "+
		"Returns a dict of the point `x`, its `log_density` and the `path` taken.",
	"find_mode(lambda x: math.cos(3 * x) - x**2 / 9, 4.0, \"hopping\")[\"x\"]", runFindMode)

const stillClimbing = "The density was still rising when the search gave up, so it may have no highest point."

func runFindMode(args arguments) value {
	t := args.Thread
	p, x := readStart(t, args.Arg("start"), "`start`")
	d, name := readDensity(t, args.Arg("log_density"), args.Arg("density"), interp.None, p), args.Text("method")
	if name != "climb" && !isModeFinder(name) {
		panic(fault.New(fault.Value, "there is no method called %q", name).WithHint("The methods are climb, annealing and hopping."))
	}
	// Differences serve for the gradient, so that any function will do.
	target, _ := d.target(t, x, mcmc.Method{})
	d.check(t, mcmc.NewRandomWalk(target), x)
	path := slices.Clone(x)
	if name != "climb" {
		finder, steps, title := newModeFinder(t, name, target, args.Arg("steps"), args.Arg("step"), args.Arg("temperature"))
		d.check(t, finder, x)
		memory.Reserve(steps, 16*len(x))
		meter := newProgress(t, title, steps)
		search := mcmc.Run(readSeed(t, args.Arg("seed")), finder, mcmc.Length{Draws: steps, Thin: 1}, func(done int) bool {
			meter.step(done)
			return true
		})
		path = append(path, search.Positions...)
		copy(x, finder.Best().Position)
	}
	logDensity, converged := mcmc.Climb(target, x)
	if !converged {
		t.Note(stillClimbing)
	}
	if name == "climb" {
		path = append(path, x...)
	}
	result := t.NewDict()
	result.SetItem(t, interp.String("x"), (&point{shape: p.shape}).value(t, x))
	result.SetItem(t, interp.String("log_density"), interp.Float(logDensity))
	result.SetItem(t, interp.String("path"), numpy.Wrap(t, array.Of(path, append([]int{len(path) / len(x)}, p.shape...)...)))
	return interp.Of(result)
}

func isModeFinder(name string) bool { return name == "annealing" || name == "hopping" }

func newModeFinder(t *thread, name string, target mcmc.Target, steps, step,
	temperature value) (finder mcmc.ModeFinder, length int, title string) {
	or := func(v value, what string, usual float64) float64 {
		if v.Given() {
			return positive(t, v, what)
		}
		return usual
	}
	length = map[string]int{"annealing": 10_000, "hopping": 200}[name]
	if steps.Given() {
		length = count(t, steps, "`steps`", 1, mostSteps)
	}
	if name == "hopping" {
		h := mcmc.NewHopping(target, or(temperature, "`temperature`", 1))
		h.StepSize = or(step, "`step`", h.StepSize)
		return h, length, "basin hopping"
	}
	a := mcmc.NewAnnealing(target, or(temperature, "`temperature`", 100), length)
	a.StepSize, a.FixedStep = or(step, "`step`", a.StepSize), step.Given()
	return a, length, "simulated annealing"
}
