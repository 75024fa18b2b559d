package mcmc

import (
	"math"
	"slices"

	"drawbook/core/base/fmath"
)

// A pilot is the short chain with which a survey describes and weighs a mode.

const pilotWarmup, pilotDraws = 40, 60

// pilot runs from a peak until the log density stops drifting. The mode is nil if the chain could not move.
func (s *Survey) pilot(p *Peak, mostRounds int) (mode *Mode) {
	const depth = 5
	terrain := s.terrain
	if s.holdsWholes() {
		terrain = terrain.holdingWholes(p.Position)
	}
	if p.ceiling != nil {
		terrain = terrain.below(*p.ceiling)
	}
	job := Job{
		Method: "nuts", Settings: Settings{Warmup: pilotWarmup, MaxDepth: depth}, Length: Length{pilotWarmup, pilotDraws, 1},
		Ranges: terrain.Ranges, Modes: []*Mode{ModeAround(p.Position, p.Widths)}, Start: p.Position,
	}
	job.Modes[0].Walled = p.walled
	for round, settled := 0, false; round < mostRounds && !settled; round++ {
		job.Seed = s.g.Uint64()
		before := s.Evaluations
		chain, err := job.Run(terrain.Target, func(int) bool { s.tick(); return true })
		if err != nil {
			break
		}
		s.Evaluations = max(s.Evaluations, before+chain.Evaluations) // a tracer's are not counted one by one
		if owns := s.territory(p); round == 0 && owns != nil && strays(chain, terrain.Dim, owns) {
			terrain = terrain.within(owns)
			continue
		}
		next := terrain.describe(chain, job.Modes[0].Walled || 20*chain.Outside > chain.Steps)
		if next == nil {
			break
		}
		early, _ := meanAndVariance(chain.LogDensity[:pilotDraws/2])
		late, _ := meanAndVariance(chain.LogDensity[pilotDraws/2:])
		// Under a normal law the log density has an sd of √(dim/2).
		mode, settled = next, math.Abs(late-early) < 1+math.Sqrt(float64(terrain.Dim))
		settled = settled && (!mode.Walled || job.Modes[0].Walled) // walls call for other steps
		job.Modes, job.Start = []*Mode{mode}, mode.draws[pilotDraws-1]
	}
	return mode
}

// territory tells whether a point belongs to p more than to any other peak with
// the same whole numbers. It is nil if there is none, or p is no true top.
func (s *Survey) territory(p *Peak) func(x []float64) bool {
	dim := len(p.Widths)
	rivals := []*Mode{ModeAround(p.Position, p.Widths)}
	for _, other := range s.peaks {
		if other.crest != p.crest && s.mayMatter(other) && slices.Equal(other.Position[dim:], p.Position[dim:]) {
			rivals = append(rivals, ModeAround(other.Position, other.Widths))
		}
	}
	if len(rivals) == 1 || !p.Rested {
		return nil
	}
	chances, u := make([]float64, len(rivals)), make([]float64, dim)
	return func(x []float64) bool {
		claims(chances, rivals, x, u)
		return chances[0] == slices.Max(chances)
	}
}

// strays reports whether a chain left its territory, but crossed the border so
// seldom that the two sides need jumps between them.
func strays(chain *Chain, dim int, owns func(x []float64) bool) bool {
	const enough = 12
	crossings, inside := 0, true
	for x := range slices.Chunk(chain.Positions, dim) {
		if owns(x) != inside {
			crossings, inside = crossings+1, !inside
		}
	}
	return crossings > 0 && crossings < enough
}

// within cuts the density down to a region.
func (t Terrain) within(owns func(x []float64) bool) Terrain {
	whole := t.Target
	cut := func(x []float64, logDensity float64) float64 {
		if !owns(x) {
			return math.Inf(-1)
		}
		return logDensity
	}
	t.Tracer = nil
	t.LogDensity = func(x []float64) float64 { return cut(x, whole.LogDensity(x)) }
	t.Gradient = func(x, gradient []float64) float64 { return cut(x, whole.Gradient(x, gradient)) }
	return t
}

// below levels off the density at a height.
func (t Terrain) below(ceiling float64) Terrain {
	whole := t.Target
	t.Tracer = nil
	t.LogDensity = func(x []float64) float64 { return min(ceiling, whole.LogDensity(x)) }
	t.Gradient = func(x, gradient []float64) float64 {
		logDensity := whole.Gradient(x, gradient)
		if logDensity > ceiling {
			clear(gradient)
		}
		return min(ceiling, logDensity)
	}
	return t
}

// describe uses log mass = mean log density + entropy. No law has more entropy
// than independent normal ones with its variances, which gives the bound.
func (t Terrain) describe(chain *Chain, walled bool) *Mode {
	const leastSpread = 0.05 // of a whole number, so that a mode can claim its neighbours at all
	dim := t.continuous()
	m := &Mode{Centre: make([]float64, t.Dim), Shape: &Metric{}, draws: slices.Collect(slices.Chunk(chain.Positions, t.Dim))}
	m.logMass, _ = meanAndVariance(chain.LogDensity)
	m.logMassBound = m.logMass
	column := make([]float64, len(m.draws))
	for i := range t.Dim {
		for n, x := range m.draws {
			column[n] = x[i]
		}
		mean, variance := meanAndVariance(column)
		if i < dim {
			m.Centre[i], m.logMassBound = mean, m.logMassBound+float64(fmath.Log(variance)/2)
			continue
		}
		slices.Sort(column)
		m.Centre[i], m.Spread = column[len(column)/2], append(m.Spread, max(math.Sqrt(variance), leastSpread))
		m.logMass, m.logMassBound = m.logMass+entropy(column), m.logMassBound+float64(fmath.Log1p(17*variance)/2) // 2πe is about 17
	}
	if dim > 0 {
		m.Walled = walled
		t.fitShape(m)
	}
	m.logMass += m.Shape.logVolume()
	if !fmath.IsFinite(m.logMass + m.logMassBound) {
		return nil
	}
	m.logMassBound = max(m.logMassBound, m.logMass)
	return m
}

// entropy is that of the values of a sorted sample.
func entropy(sorted []float64) (sum float64) {
	for start, end := 0, 1; start < len(sorted); end++ {
		if end == len(sorted) || sorted[end] != sorted[start] {
			share := float64(end-start) / float64(len(sorted))
			sum, start = sum-float64(share*fmath.Log(share)), end
		}
	}
	return sum
}

// fitShape learns the shape as a warm-up does. It also moves the centre by the
// covariance times the mean gradient, which under a normal law removes its noise.
func (t Terrain) fitShape(m *Mode) {
	dim, w := t.continuous(), window{}
	gradient, mean := make([]float64, t.Dim), make([]float64, dim)
	for _, x := range m.draws {
		t.Gradient(x, gradient)
		w.add(&State{Position: x[:dim], Gradient: gradient[:dim]}, &Info{Outside: m.Walled})
		fmath.AddScaled(mean, 1/float64(len(m.draws)), gradient[:dim])
	}
	m.Shape = w.metric(&Metric{scales: make([]float64, dim)})
	m.Shape.Whiten(mean, mean)
	if !m.Walled && fmath.Dot(mean, mean) < float64(dim) {
		m.Place(m.Centre, mean, gradient[:dim])
	}
}

// drew reports whether the mode's pilot gave a coordinate this value.
func (m *Mode) drew(i int, value float64) bool {
	return slices.ContainsFunc(m.draws, func(x []float64) bool { return x[i] == value })
}

// reached reports whether the mode's pilot has been at a peak, by the measure of both.
func (m *Mode) reached(p *Peak) bool {
	const sds = 3
	dim := len(p.Widths)
	for i := dim; i < len(p.Position); i++ {
		if !m.drew(i, p.Position[i]) {
			return false
		}
	}
	u, around := make([]float64, dim), ModeAround(p.Position, p.Widths)
	return dim == 0 ||
		m.holds(p.Position, sds, u) && slices.ContainsFunc(m.draws, func(x []float64) bool { return around.holds(x, sds, u) })
}

// Start returns a point for a chain to start from, or nil if no mode was found.
// The chains take the weighty modes in turn, and start twice as far from the
// centre as a draw does, so that R-hat can tell if they fail to mix.
func (s *Survey) Start(chain int) []float64 {
	m := s.StartMode(chain)
	if m == nil {
		return nil
	}
	draw := m.draws[len(m.draws)-1-chain*13%len(m.draws)]
	x := slices.Clone(draw)
	between(x[:m.continuous()], m.Centre, draw, 2)
	// Beyond a normal law's fall of 3/2 for each dimension, the point may have left the mode.
	if s.terrain.Admits(x) && s.terrain.height(x) > s.terrain.height(draw)-float64(10+3*len(x)) {
		return x
	}
	return slices.Clone(draw)
}

// StartMode is the mode of a chain's Start, or nil.
func (s *Survey) StartMode(chain int) *Mode {
	weighty := slices.DeleteFunc(slices.Clone(s.Modes), func(m *Mode) bool { return m.Share < Noticeable })
	if len(weighty) == 0 {
		return nil
	}
	return weighty[chain%len(weighty)]
}

// Guides are the modes that a chain from Start should know of. Stretches of one slope are not
// for jumping between, but the shape of its own spares a chain the dearest part of the warm-up.
func (s *Survey) Guides(chain int) []*Mode {
	if !s.Peakless() {
		return s.Modes
	}
	if m := s.StartMode(chain); m != nil && !m.Walled && len(s.terrain.Ranges) == 0 {
		return []*Mode{m}
	}
	return nil
}

// Noticeable is the least share of the mass whose loss would show in an ordinary fit.
const Noticeable = 0.005
