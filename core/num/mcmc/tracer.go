package mcmc

import (
	"math"
	"slices"

	"drawbook/core/jit/codegen"
	"drawbook/core/jit/ir"
	"drawbook/core/num/rng"
)

// Tracer builds whole paths of NUTS in the compiled code of a gradient. On a small
// model, the calls between Go and that code cost several times the gradient itself.
type Tracer struct {
	code    *pathCode
	machine *codegen.Machine
	run     func() (finished bool)
	counts  [countWords]int64
	reals   [realWords]float64

	// What the machine now holds.
	sampler   *NUTS
	metric    *Metric
	generator *rng.Generator
}

// Slopes is optimised code that reads Position, and fills Value and Gradient.
type Slopes struct {
	Body                      *ir.Block
	Position, Value, Gradient *ir.Buffer
}

// NewTracer also returns its machine, which does just what s does when others run it. The caller binds the buffers of s.
// The tracer runs it by run, which reports false if it stopped at a point of no density.
func NewTracer(s Slopes, run func() (finished bool)) (*Tracer, *codegen.Machine) {
	t := &Tracer{code: newPathCode(s), run: run}
	t.machine = codegen.LoadOptimized(t.code.Func())
	codegen.Bind(t.machine, t.code.counts, t.counts[:])
	codegen.Bind(t.machine, t.code.reals, t.reals[:])
	t.hold(NewNUTS(Target{Dim: s.Position.Len}), rng.New(0))
	return t, t.machine
}

func (t *Tracer) hold(n *NUTS, g *rng.Generator) {
	c := t.code
	t.sampler, t.generator, t.metric = n, g, nil
	codegen.Bind(t.machine, c.stream, g.State[:])
	codegen.Bind(t.machine, c.statePosition, n.state.Position)
	codegen.Bind(t.machine, c.stateGradient, n.state.Gradient)
	codegen.Bind(t.machine, c.candidate, n.info.Proposal)
	codegen.Bind(t.machine, c.momentum, n.ends[1].momentum)
}

// suits is false for a step that only Go can take.
func (t *Tracer) suits(n *NUTS, g *rng.Generator) bool {
	return !n.info.Record && len(n.Metric.directions) <= t.code.mostDirections && g.Kind() <= rng.SFC64
}

// step is NUTS.Step, to rounding.
func (t *Tracer) step(n *NUTS, g *rng.Generator) {
	if n != t.sampler || g != t.generator {
		t.hold(n, g)
	}
	if m := n.Metric; m != t.metric {
		packed := slices.Clone(m.scales)
		for k, direction := range m.directions {
			packed = append(append(packed, direction...), m.stretches[k]-1)
		}
		codegen.Bind(t.machine, t.code.newMetric, packed)
		defer codegen.Bind[float64](t.machine, t.code.newMetric, nil)
		t.metric = m
	}
	g.FillNormal(n.ends[1].momentum, 0, 1)
	t.counts = [countWords]int64{phase: launching, directions: int64(len(n.Metric.directions)), mostDepth: int64(n.deepest())}
	t.reals = [realWords]float64{stepSize: n.StepSize, stateLogDensity: n.state.LogDensity}
	defer t.rest() // the cell's code may fail
	if !t.run() {
		t.counts[ending], t.reals[lastLogDensity] = strayed, math.Inf(-1)
	}
	info := &n.info
	n.state.LogDensity, info.Energy, info.EnergyError = t.reals[stateLogDensity], t.reals[stateEnergy], t.reals[energyError]
	info.Evaluations, info.Accepted, info.Truncated = int(t.counts[evaluations]), t.counts[moved] != 0, t.counts[ending] == truncated
	info.Acceptance = t.reals[acceptances] / float64(info.Evaluations)
	if t.counts[ending] == strayed {
		info.Outside = !allFinite(t.reals[lastLogDensity:][:1])
		info.Divergent = !info.Outside
	}
}

func (t *Tracer) rest() { t.counts[phase] = resting }
