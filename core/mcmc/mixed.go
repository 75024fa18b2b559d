package mcmc

import (
	"math"

	"drawbook/core/fmath"
	"drawbook/core/rng"
)

// Range holds the whole numbers from Low to High. Either end may be infinite.
type Range struct{ Low, High float64 }

// Up to this many values a coordinate is drawn exactly, by trying them all.
const mostEnumerated = 200

// Mixed samples a target whose last coordinates are whole numbers. A step moves
// the continuous ones with another sampler, then each whole number in turn: by
// Gibbs where it has few values, and otherwise by Metropolis.
type Mixed struct {
	walker
	continuous Sampler // nil if every coordinate is whole
	ranges     []Range
	weights    []float64
	trial      []float64
}

// NewMixed calls build with the target of the continuous coordinates given the rest.
func NewMixed(target Target, ranges []Range, build func(Target) Sampler) *Mixed {
	m := &Mixed{walker: newWalker(target, 1), ranges: ranges, weights: make([]float64, mostEnumerated)}
	m.trial = m.vector()
	given := Target{Dim: target.Dim - len(ranges)}
	if given.Dim == 0 {
		return m
	}
	given.LogDensity = func(x []float64) float64 {
		copy(m.trial, x)
		return target.LogDensity(m.trial)
	}
	if target.Gradient != nil {
		whole := m.vector()
		given.Gradient = func(x, gradient []float64) float64 {
			copy(m.trial, x)
			logDensity := target.Gradient(m.trial, whole)
			copy(gradient, whole)
			return logDensity
		}
	}
	m.continuous = build(given)
	return m
}

// Init moves to start.
func (m *Mixed) Init(start []float64) error {
	if err := m.walker.Init(start); err != nil || m.continuous == nil {
		return err
	}
	copy(m.trial, start)
	return m.continuous.Init(start[:m.target.Dim-len(m.ranges)])
}

// Step updates every coordinate once.
func (m *Mixed) Step(g *rng.Generator) {
	m.begin()
	x, first := m.state.Position, m.target.Dim-len(m.ranges)
	m.info.Accepted, m.info.Acceptance = true, 1
	if m.continuous != nil {
		m.continuous.Step(g)
		m.moveTo(m.continuous.State().Position, nil, m.continuous.State().LogDensity)
		proposal := m.info.Proposal
		m.info = *m.continuous.Info()
		m.info.Proposal = proposal
	}
	copy(m.trial, x)
	outside, moved := m.info.Outside, false
	for k, r := range m.ranges {
		before := x[first+k]
		if r.High-r.Low < mostEnumerated {
			m.enumerate(g, first+k, r)
		} else {
			m.hop(g, first+k, r)
		}
		m.trial[first+k] = x[first+k]
		moved = moved || x[first+k] != before
	}
	m.info.Outside = outside
	copy(m.info.Proposal, x)
	if moved && m.continuous != nil {
		// The density here is finite. Should the gradient not be, the next path
		// is reported as a divergence.
		_ = m.continuous.Init(x[:first])
	}
}

func (m *Mixed) enumerate(g *rng.Generator, i int, r Range) {
	logs, best := m.weights[:int(r.High-r.Low)+1], m.state.LogDensity
	for k := range logs {
		if m.trial[i] = r.Low + float64(k); m.trial[i] == m.state.Position[i] {
			logs[k] = m.state.LogDensity
		} else {
			logs[k] = m.logDensity(m.trial)
		}
		best = max(best, logs[k])
	}
	total := 0.0
	for k, logDensity := range logs {
		if logDensity-best < -40 {
			continue // too light to change the total
		}
		weight := fmath.Exp(logDensity - best)
		if total += weight; g.Float64()*total < weight {
			m.state.Position[i], m.state.LogDensity = r.Low+float64(k), logDensity
		}
	}
}

// hop tries one symmetric jump at each of several scales, so it needs no tuning.
func (m *Mixed) hop(g *rng.Generator, i int, r Range) {
	for reach := 1.0; reach <= min(r.High-r.Low, 1<<20); reach *= 3 {
		jump := reach * (float64(2*g.Float64()) - 1)
		m.trial[i] = m.state.Position[i] + math.Copysign(math.Ceil(math.Abs(jump)), jump)
		if m.trial[i] < r.Low || m.trial[i] > r.High {
			continue
		}
		if logDensity := m.logDensity(m.trial); g.Float64() < acceptance(logDensity-m.state.LogDensity) {
			m.state.Position[i], m.state.LogDensity = m.trial[i], logDensity
		}
	}
}
