package data

import (
	"drawbook/core/array"
	"drawbook/core/fault"
	"drawbook/core/interp"
	"drawbook/core/lib/np"
	"drawbook/core/lib/random"
	"drawbook/core/markov"
	"drawbook/core/stats"
)

const walkShape = " The result has a row for the start and for each step, then an axis for `paths` and one for `dim`, if they are given."

var walks = []*interp.Builtin{
	declare("random_walk(steps, dim=None, *, paths=None, start=0, p=None, step=None, rng=None)",
		"A walk that moves by +1 (with chance `p`, by default a half) or -1 along a random axis, "+
			"or by a draw from the distribution `step` along every axis."+walkShape,
		"random_walk(10)", randomWalk),
	declare("brownian_motion(steps, dim=None, *, paths=None, start=0, duration=1, sigma=1, drift=0, rng=None)",
		"Brownian motion at equal times from 0 to `duration`; at time t its mean is `start + drift * t` and its sd `sigma * sqrt(t)`."+walkShape,
		"brownian_motion(4, dim=2)", func(t *thread, args []value) value {
			w, shape := walkPlan(t, args)
			drift := perAxis(t, args[6], "drift", w.Dim)
			positions, err := w.Brownian(random.Stream(t, args[7]), t.Float(args[4], "`duration`"), t.Float(args[5], "`sigma`"), drift)
			return fresh(t, fault.Must(positions, err), shape...)
		}),
}

// walkPlan reads steps, dim, paths and start.
func walkPlan(t *thread, args []value) (w markov.Walks, shape []int) {
	w = markov.Walks{Steps: t.IntAtLeast(args[0], "`steps`", 0), Paths: 1, Dim: 1}
	shape = []int{w.Steps + 1}
	if args[2].Given() {
		w.Paths = t.IntAtLeast(args[2], "`paths`", 1)
		shape = append(shape, w.Paths)
	}
	if args[1].Given() {
		w.Dim = t.IntAtLeast(args[1], "`dim`", 1)
		shape = append(shape, w.Dim)
	}
	w.Start = perAxis(t, args[3], "start", w.Dim)
	return w, shape
}

func perAxis(t *thread, v value, name string, dim int) []float64 {
	values := np.Numbers(t, v, "`"+name+"`")
	if values.NDim() > 1 || values.NDim() == 1 && values.Size() != dim {
		panic(fault.New(fault.Value, "`%s` must be one number, or one for each dimension (%d), but its shape is %s",
			name, dim, array.FormatShape(values.Shape())))
	}
	fault.Check(stats.CheckSample(name, values.Floats(), 1))
	return values.BroadcastTo(dim).Floats()
}

func randomWalk(t *thread, args []value) value {
	w, shape := walkPlan(t, args)
	up, step, generator := args[4], args[5], args[6]
	if step.Given() {
		if up.Given() {
			panic(fault.New(fault.Type, "`p` is for steps of +1 and -1, so it cannot go with `step`"))
		}
		return fresh(t, w.Sum(func(steps []float64) { copy(steps, drawSteps(t, step, len(steps), generator)) }), shape...)
	}
	p := 0.5
	if up.Given() {
		p = t.Float(up, "`p`")
	}
	positions := array.Of(fault.Must(w.Lattice(random.Stream(t, generator), p)), shape...)
	if np.Numbers(t, args[3], "`start`").Kind() == array.IntKind {
		positions = positions.Cast(array.Int64)
	}
	return np.Wrap(t, positions)
}

func drawSteps(t *thread, law value, n int, generator value) []float64 {
	sample, ok := t.FindAttribute(law, "sample")
	if !ok {
		panic(interp.WrongType("`step`", "a distribution such as `Normal(0, 1)`", law))
	}
	return np.Floats(t, t.CallNamed(sample, []value{interp.Int(n), generator}, []string{"rng"}), "the draws of `step`")
}
