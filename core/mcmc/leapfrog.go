package mcmc

import "drawbook/core/rng"

// An energy error beyond this marks a divergence, as in Stan.
const divergentEnergy = 1000

// particle is a point of a Hamiltonian path. Momentum and force are in the
// metric's whitened space, where the mass is 1.
type particle struct {
	position, gradient []float64
	momentum, force    []float64
	logDensity, energy float64
}

func (w *walker) newParticle() *particle {
	return &particle{position: w.vector(), gradient: w.vector(), momentum: w.vector(), force: w.vector()}
}

// launch gives p the current state and a fresh momentum.
func (w *walker) launch(g *rng.Generator, p *particle) {
	copy(p.position, w.state.Position)
	w.Metric.whiten(p.force, w.state.Gradient)
	g.FillNormal(p.momentum, 0, 1)
	p.energy = float64(dot(p.momentum, p.momentum)/2) - w.state.LogDensity
	w.info.Energy = p.energy
	w.record(p.position)
}

// leapfrog moves p on by one step and reports whether the path may go on, which
// it may not once it has left the target or strayed from startEnergy.
func (w *walker) leapfrog(p *particle, step, startEnergy float64) bool {
	momentum, force, half := p.momentum, p.force[:len(p.momentum)], step/2
	offset(momentum, momentum, half, force)
	w.Metric.move(p.position, p.position, step, momentum, force)
	p.logDensity = w.target.Gradient(p.position, p.gradient)
	w.info.Evaluations++
	w.Metric.whiten(force, p.gradient)
	squares := 0.0
	for i := range momentum {
		m := momentum[i] + float64(half*force[i])
		momentum[i] = m
		squares += float64(m * m)
	}
	p.energy = float64(squares/2) - p.logDensity
	if !finite(p.logDensity) {
		w.info.Outside = true
		return false
	}
	if !(p.energy-startEnergy < divergentEnergy) {
		w.info.Divergent = true
		return false
	}
	return true
}
