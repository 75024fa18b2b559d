// Package mcmc holds the Markov chain samplers, their warm-up, the mode
// finders and the convergence diagnostics.
//
// A sampler is a kernel with fixed settings. The caller owns the loop, so a fit
// and an animation run the same steps. Adaptation lives outside the kernels, in
// Warmup. A step allocates nothing unless its path is being recorded.
package mcmc

import (
	"math"

	"drawbook/core/base/fault"
	"drawbook/core/base/fmath"
	"drawbook/core/num/dist"
	"drawbook/core/num/rng"
)

// Target is an unnormalised density. A point whose log density is not finite
// lies outside it, and is never moved to.
type Target struct {
	Dim        int
	LogDensity func(x []float64) float64
	// Gradient fills gradient and returns the log density. It may be nil.
	Gradient func(x, gradient []float64) float64
	// Tracer may hold the code of Gradient. Whoever changes the density must drop it.
	Tracer *Tracer
}

// State is where a chain stands.
type State struct {
	Position   []float64
	LogDensity float64
	Gradient   []float64 // nil for samplers that use none
}

// Info is the record of the last step. The next step overwrites its slices.
type Info struct {
	Accepted    bool
	Acceptance  float64   // the chance of accepting; for NUTS its mean over the path
	Proposal    []float64 // the last point proposed
	Evaluations int       // of the density or its gradient
	StepSize    float64
	Outside     bool // the step met a point whose log density is not finite

	Divergent   bool    // a leapfrog path lost track of its energy
	Truncated   bool    // NUTS reached its depth limit before turning
	Energy      float64 // of a Hamiltonian step, after it
	EnergyError float64 // the most by which its path gained energy

	// Set Record to have Path filled with the points that a step visits, one
	// after another: a leapfrog path from end to end, a slice's trials, the
	// corners of a Gibbs sweep, MALA's drift, or a whole population.
	Record bool
	Path   []float64
	// A record also has the velocity with which a leapfrog path set out, or the Frame of a normal proposal.
	Velocity, Frame []float64
}

// Sampler is a Markov kernel and its current state.
type Sampler interface {
	// Init moves to start. It keeps the settings, so it also serves to evaluate
	// the density again after the target has changed.
	Init(start []float64) error
	Step(g *rng.Generator)
	State() *State
	Info() *Info
}

// Tuning is what a warm-up may change.
type Tuning struct {
	StepSize float64
	Metric   *Metric
}

// walker is the part that all samplers share.
type walker struct {
	Tuning
	target Target
	state  State
	info   Info

	proposalGradient []float64
}

func newWalker(target Target, stepSize float64) walker {
	return walker{
		Tuning: Tuning{StepSize: stepSize, Metric: UnitMetric(target.Dim)},
		target: target,
		state:  State{Position: make([]float64, target.Dim)},
		info:   Info{Proposal: make([]float64, target.Dim)},
	}
}

func newGradientWalker(target Target, stepSize float64) walker {
	w := newWalker(target, stepSize)
	w.state.Gradient, w.proposalGradient = w.vector(), w.vector()
	return w
}

func (w *walker) vector() []float64 { return make([]float64, w.target.Dim) }

func (w *walker) State() *State { return &w.state }

func (w *walker) Info() *Info { return &w.info }

func (w *walker) tuning() *Tuning { return &w.Tuning }

func (w *walker) Init(start []float64) error {
	s := &w.state
	copy(s.Position, start)
	if s.Gradient == nil {
		s.LogDensity = w.target.LogDensity(s.Position)
	} else {
		s.LogDensity = w.target.Gradient(s.Position, s.Gradient)
	}
	if !fmath.IsFinite(s.LogDensity) {
		return fault.New(fault.Value, "the log density is %s at the start, %s",
			dist.ShowPoint([]float64{s.LogDensity}), dist.ShowPoint(start)).
			WithHint("Start where the density is positive and finite.")
	}
	if !allFinite(s.Gradient) {
		return fault.New(fault.Value, "the gradient is %s at the start, %s", dist.ShowPoint(s.Gradient), dist.ShowPoint(start)).
			WithHint("Start where the density is smooth, or use a method that needs no gradient, such as \"slice\".")
	}
	return nil
}

// begin clears the record for a new step.
func (w *walker) begin() {
	i := &w.info
	i.Accepted, i.Outside, i.Divergent, i.Truncated = false, false, false, false
	i.Acceptance, i.EnergyError, i.Evaluations, i.StepSize, i.Path = 0, 0, 0, w.StepSize, i.Path[:0]
}

func (w *walker) record(x []float64) {
	if w.info.Record {
		w.info.Path = append(w.info.Path, x...)
	}
}

// recordProposal notes the normal law from which a step is about to draw.
func (w *walker) recordProposal(centre []float64) {
	if w.info.Record {
		w.info.Frame = (&Mode{Centre: centre, Shape: w.Metric}).Widened(w.StepSize).Frame()
	}
}

// logDensity evaluates the target, as minus infinity anywhere outside it.
func (w *walker) logDensity(x []float64) float64 {
	w.info.Evaluations++
	value := w.target.LogDensity(x)
	if !fmath.IsFinite(value) {
		w.info.Outside = true
		return math.Inf(-1)
	}
	return value
}

// decide moves to the proposal with probability min(1, exp(logRatio)).
func (w *walker) decide(g *rng.Generator, logDensity, logRatio float64) {
	w.info.Acceptance = acceptance(logRatio)
	w.info.Accepted = g.Float64() < w.info.Acceptance
	if w.info.Accepted {
		w.moveTo(w.info.Proposal, w.proposalGradient, logDensity)
	}
}

func (w *walker) moveTo(position, gradient []float64, logDensity float64) {
	fmath.Copy(w.state.Position, position)
	fmath.Copy(w.state.Gradient, gradient)
	w.state.LogDensity = logDensity
}

func acceptance(logRatio float64) float64 {
	switch {
	case logRatio >= 0:
		return 1
	case logRatio < 0:
		return fmath.Exp(logRatio)
	}
	return 0 // NaN
}
