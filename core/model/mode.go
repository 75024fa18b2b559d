package model

import (
	"math"
	"slices"

	"drawbook/core/array"
	"drawbook/core/mcmc"
	"drawbook/core/rng"
)

// Mode returns the variables at the highest posterior density that it finds from
// several starts, and whether that search came to rest. The density is that of
// the parameters as the model declares them, so it has no Jacobian.
func (m *Model) Mode(g *rng.Generator, given Values) (values Values, converged bool) {
	const starts = 8
	target := stageModel(m.t, m.call, forMode).Target(m.t.Tick)
	best, highest := make([]float64, m.Width()), math.Inf(-1)
	for range starts {
		position := m.Start(g, target, given)
		if logDensity, rested := m.climb(target, position); logDensity > highest {
			highest, converged = logDensity, rested
			m.Values(best, position)
		}
	}
	values = m.named(best)
	for i, v := range m.Variables {
		if v.Whole {
			values[i].Array = values[i].Cast(array.Int64)
		}
	}
	return values, converged && !slices.ContainsFunc(best, func(x float64) bool { return math.Abs(x) > 1e100 })
}

// climb takes turns between the continuous coordinates and each whole number.
func (m *Model) climb(target mcmc.Target, position []float64) (logDensity float64, converged bool) {
	const mostRounds, nearby = 200, 200
	for range mostRounds {
		// The gradient by a whole number is zero, so Climb leaves those alone.
		logDensity, converged = mcmc.Climb(target, position)
		before := logDensity
		for k, r := range m.Ranges {
			x := &position[m.Dim()-len(m.Ranges)+k]
			chosen, low, high := *x, max(r.Low, *x-nearby), min(r.High, *x+nearby)
			for *x = low; *x <= high; *x++ {
				if value := target.LogDensity(position); value > logDensity {
					chosen, logDensity = *x, value
				}
			}
			*x = chosen
		}
		if m.t.Tick(); logDensity-before <= 1e-12*(1+math.Abs(before)) {
			return logDensity, converged
		}
	}
	return logDensity, false
}
