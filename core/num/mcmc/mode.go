package mcmc

import (
	"math"
	"slices"

	"drawbook/core/base/fmath"
)

// Mode is a region of a target's mass, described about as a normal law would be.
// Its own coordinates u stand for the continuous coordinates Centre + T u, where
// T is that of Shape.
type Mode struct {
	Centre []float64 // the whole numbers come last
	Shape  *Metric   // of the continuous coordinates
	Spread []float64 // the sd of each whole number
	Share  float64   // of the target's mass, roughly
	// Walled is set if paths often run into a place of no density, which gradients cannot feel.
	Walled bool

	draws [][]float64 `wire:"-"` // of a short chain
	// Estimates of the log mass: a fair one, and one that errs on the high side.
	logMass, logMassBound float64
}

// ModeAround has no correlations, and says nothing of the whole numbers' spread.
func ModeAround(centre, scales []float64) *Mode {
	return &Mode{Centre: centre, Shape: &Metric{scales: scales}, Share: 1}
}

func (m *Mode) continuous() int { return len(m.Shape.scales) }

// Place sets the continuous coordinates of x to the point that u stands for.
func (m *Mode) Place(x, u, scratch []float64) { m.Shape.move(x, m.Centre, 1, u, scratch) }

// Frame lists the centre, and then the move for one sd along each of the mode's own coordinates.
func (m *Mode) Frame() []float64 {
	dim := m.continuous()
	frame, scratch := append(slices.Clone(m.Centre[:dim]), make([]float64, dim*dim)...), make([]float64, dim)
	for k := range dim {
		unit, move := make([]float64, dim), frame[(k+1)*dim:][:dim]
		unit[k] = 1
		m.Shape.move(move, move, 1, unit, scratch)
	}
	return frame
}

// locate undoes Place.
func (m *Mode) locate(u, x []float64) {
	offset(u, x, -1, m.Centre)
	m.Shape.solve(u)
}

// holds reports whether x is no more unusual than a normal number so many sds from its mean, roughly.
func (m *Mode) holds(x []float64, sds float64, scratch []float64) bool {
	m.locate(scratch, x)
	return fmath.Dot(scratch, scratch) <= float64(sds*sds)+float64(2*(len(scratch)-1))
}

// The tails of a mode's claim are Student's, so that far from every mode no one
// of them wins outright.
const claimDegrees = 7

// logClaim is the log of the mode's share times its density at x, up to a constant.
func (m *Mode) logClaim(x, scratch []float64) float64 {
	tail := func(squares float64, dim int) float64 {
		return float64(float64(claimDegrees+dim) / 2 * fmath.Log1p(squares/claimDegrees))
	}
	m.locate(scratch, x)
	logClaim := fmath.Log(m.Share) - m.Shape.logVolume() - tail(fmath.Dot(scratch, scratch), len(scratch))
	for k, sd := range m.Spread {
		if gap := x[len(scratch)+k] - m.Centre[len(scratch)+k]; gap != 0 {
			logClaim -= tail(gap*gap/(sd*sd), 1)
		}
	}
	return logClaim
}

// claims fills out with the chance that x belongs to each mode.
func claims(out []float64, modes []*Mode, x, scratch []float64) {
	for i, m := range modes {
		out[i] = m.logClaim(x, scratch)
	}
	normalise(out)
}

// normalise turns log weights into shares.
func normalise(weights []float64) {
	highest := slices.Max(weights)
	for i, logWeight := range weights {
		weights[i] = fmath.Exp(logWeight - highest)
	}
	scale(weights, 1/fmath.Sum(weights))
}

// Visits returns the share of the chains' draws that lies in each mode.
func Visits(modes []*Mode, chains []*Chain) []float64 {
	if len(modes) == 1 {
		return []float64{1}
	}
	visits, chances, scratch := make([]float64, len(modes)), make([]float64, len(modes)), make([]float64, modes[0].continuous())
	for _, c := range chains {
		for x := range slices.Chunk(c.Positions, len(modes[0].Centre)) {
			claims(chances, modes, x, scratch)
			fmath.AddScaled(visits, 1/float64(len(chains)*len(c.LogDensity)), chances)
		}
	}
	return visits
}

// repeats reports whether two short chains have described one mode. The centres
// of two such chains differ by about a quarter of an sd.
func (m *Mode) repeats(other *Mode) bool {
	const sds = 1.5
	if !areAlike(m.Shape.scales, other.Shape.scales) {
		return false
	}
	u := make([]float64, m.continuous())
	for k, sd := range m.Spread {
		if math.Abs(m.Centre[len(u)+k]-other.Centre[len(u)+k]) > 2*(sd+other.Spread[k]) {
			return false
		}
	}
	m.locate(u, other.Centre)
	return !slices.ContainsFunc(u, func(z float64) bool { return math.Abs(z) > sds })
}

func areAlike(scales, others []float64) bool {
	const ratio = 3
	return slices.EqualFunc(scales, others, func(a, b float64) bool { return max(a/b, b/a) <= ratio })
}
