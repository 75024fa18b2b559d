package mcmc

import (
	"math"

	"drawbook/core/base/fmath"
)

const (
	// Up to this many dimensions every direction is examined; above it, only
	// those along which the draws or the gradients vary most.
	fullRankLimit = 32
	// A window keeps at most this many draws, and this many numbers.
	windowDraws, windowCells = 500, 1 << 21
)

// window is a stretch of the warm-up from which one metric is learnt.
type window struct {
	draws, gradients []float64 // one state after another
	count, outside   int
}

func (w *window) add(state *State, info *Info) {
	w.draws = append(w.draws, state.Position...)
	w.gradients = append(w.gradients, state.Gradient...)
	w.count++
	if info.Outside {
		w.outside++
	}
}

// reserve makes room for so many states, the first time that it is called.
func (w *window) reserve(like *State, count int) {
	if w.draws == nil {
		w.draws, w.gradients = make([]float64, 0, count*len(like.Position)), make([]float64, 0, count*len(like.Gradient))
	}
}

func (w *window) clear() { *w = window{draws: w.draws[:0], gradients: w.gradients[:0]} }

// metric returns the shape that the window suggests.
//
// With gradients it is the Σ that brings the target closest to a standard normal
// in Fisher divergence: Σ Cov(gradient) Σ = Cov(draw), first on the diagonal and
// then in a subspace (the method of nutpie, arXiv 2603.18845). For a normal
// target that is exact after a handful of draws. Gradients cannot feel a hard
// edge, so near one, as without gradients, Σ is the draws' own covariance.
func (w *window) metric(previous *Metric) *Metric {
	dim := len(previous.scales)
	draws, m := centredColumns(w.draws, dim), UnitMetric(dim)
	var gradients matrix
	if len(w.gradients) > 0 && w.outside*5 < w.count {
		gradients = centredColumns(w.gradients, dim)
	}
	for i := range dim {
		variance := fmath.Dot(draws[i], draws[i])
		if gradients != nil {
			if balanced := math.Sqrt(variance / fmath.Dot(gradients[i], gradients[i])); fmath.IsFinite(balanced) {
				variance = balanced
			}
		}
		if !(variance > 0 && fmath.IsFinite(variance)) {
			return previous // the chain has not moved
		}
		m.scales[i] = math.Sqrt(variance)
		scale(draws[i], 1/m.scales[i])
		if gradients != nil {
			scale(gradients[i], m.scales[i])
		}
	}
	if dim > 1 && w.count >= 2*min(dim, fullRankLimit)+4 {
		m.addCorrelations(draws, gradients)
	}
	return m
}

// centredColumns returns a row for each coordinate, centred and scaled so that
// the product of two rows is their covariance.
func centredColumns(states []float64, dim int) matrix {
	count := len(states) / dim
	columns := newMatrix(dim, count)
	for i, column := range columns {
		mean, factor := 0.0, 1/math.Sqrt(float64(count-1))
		for n := range column {
			column[n] = states[n*dim+i] - states[i] // so that a constant gives exact zeros
			mean += column[n]
		}
		mean /= float64(count)
		for n := range column {
			column[n] = (column[n] - mean) * factor
		}
	}
	return columns
}

func (m *Metric) addCorrelations(draws, gradients matrix) {
	// Each direction kept costs time in every step, so it must earn its place.
	threshold := 2.0
	var basis matrix
	if len(draws) > fullRankLimit {
		if gradients == nil {
			return
		}
		threshold = max(2.5, fmath.Log(float64(len(draws)))-3) // among thousands, one that is a little wide changes nothing
		// Among many directions some look wide by chance, so the states that propose them do not also measure them.
		earlyDraws, lateDraws := halves(draws)
		earlyGradients, lateGradients := halves(gradients)
		basis = append(leadingDirections(earlyDraws), leadingDirections(earlyGradients)...).orthonormal()
		if len(basis) == 0 {
			return
		}
		draws, gradients = basis.times(lateDraws), basis.times(lateGradients)
	}
	var shape matrix
	if gradients == nil {
		// Few and dependent draws would make some directions look far too thin.
		shape = covariance(draws, float64(len(draws))/float64(10*len(draws[0])))
	} else {
		d, g := covariance(draws, 1e-7), covariance(gradients, 1e-7)
		if d.isBelow(threshold*threshold, g) && g.isBelow(threshold*threshold, d) {
			return // the balance is monotone in each, so all its eigenvalues lie within the threshold
		}
		shape = balance(d, g)
	}
	values, vectors := eigen(shape)
	if basis != nil {
		vectors = vectors.times(basis)
	}
	for k, value := range values {
		if fmath.IsFinite(value) && value > 0 && max(value, 1/value) > threshold {
			m.add(vectors[k], value)
		}
	}
}

// halves cuts each row in two. Only the ratio of two covariances counts here, so the parts are not scaled again.
func halves(columns matrix) (early, late matrix) {
	for _, column := range columns {
		early, late = append(early, column[:len(column)/2]), append(late, column[len(column)/2:])
	}
	return early, late
}

func covariance(columns matrix, ridge float64) matrix {
	c := columns.gram()
	for i := range c {
		c[i][i] += ridge
	}
	return c
}

// balance solves Σ G Σ = D: Σ = G^-½ (G^½ D G^½)^½ G^-½.
func balance(d, g matrix) matrix {
	root := func(x float64) float64 { return math.Sqrt(max(x, 1e-14)) }
	values, vectors := eigen(g)
	half := mapEigenvalues(values, vectors, root)
	inverseHalf := mapEigenvalues(values, vectors, func(x float64) float64 { return 1 / root(x) })
	values, vectors = eigen(half.times(d).times(half))
	return inverseHalf.times(mapEigenvalues(values, vectors, root)).times(inverseHalf)
}

// leadingDirections approximates the principal components by subspace
// iteration, starting from evenly spaced states.
func leadingDirections(columns matrix) matrix {
	states := columns.transposed()
	directions := newMatrix(fullRankLimit/2, len(columns))
	for k, direction := range directions {
		copy(direction, states[k*len(states)/len(directions)])
	}
	for range 2 {
		directions = directions.times(columns).times(states).orthonormal()
		if len(directions) == 0 {
			break
		}
	}
	return directions
}
