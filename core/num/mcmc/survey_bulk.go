package mcmc

import (
	"math"
	"slices"

	"drawbook/core/base/fmath"
)

// A climb is drawn into the neck of a funnel, where the density is high and the mass is low, and
// a chain takes thousands of steps to get out. So a survey also climbs by mass.

// tryBulk runs a pilot from the end of such a climb, unless a known mode is there.
func (s *Survey) tryBulk() {
	const sds = 3
	dim := s.terrain.continuous()
	x, column := slices.Clone(s.guesses.Usual), make([]float64, len(s.guesses.Prior))
	for i := 0; i < dim && len(column) > 0; i++ {
		for n, draw := range s.guesses.Prior {
			column[n] = draw[i]
		}
		slices.Sort(column)
		x[i] = column[len(column)/2]
	}
	if !s.terrain.Admits(x) {
		copy(x, s.guesses.Usual)
	}
	p, scratch := s.climbByMass(x), make([]float64, dim)
	if p != nil && !slices.ContainsFunc(s.Modes, func(m *Mode) bool { return m.holds(p.Position, sds, scratch) }) {
		s.keepIfApart(s.pilot(p, surveyRounds))
	}
}

// climbByMass moves and resizes a box about x. It raises the mean log density at a few corners plus the log of the
// volume, which is roughly the log of the mass inside. The result is nil if the corners lie outside the target.
func (s *Survey) climbByMass(x []float64) *Peak {
	const pairs, mostRounds, enough = 2, 12, 1
	dim := s.terrain.continuous()
	p, signs := &Peak{Position: x, Widths: make([]float64, dim)}, newMatrix(pairs, dim)
	for i := range dim {
		p.Widths[i] = min(s.guesses.Scales[i], 1)
		for _, corner := range signs {
			corner[i] = math.Copysign(1, s.g.Normal())
		}
	}
	// The first half of u moves the centre, in widths, and the second has the logs of factors for them.
	u, widths, point, slopes := make([]float64, 2*dim), make([]float64, dim), slices.Clone(x), slices.Clone(x)
	logMass := func(u, gradient []float64) (sum float64) {
		for i, width := range p.Widths {
			widths[i], sum = width*fmath.Exp(u[dim+i]), sum+u[dim+i]
			gradient[i], gradient[dim+i] = 0, 1
		}
		for n := range 2 * pairs {
			corner, side := signs[n/2], float64(2*(n%2)-1)
			for i, width := range p.Widths {
				point[i] = x[i] + float64(width*u[i]) + float64(side*corner[i]*widths[i])
			}
			sum += s.terrain.Gradient(point, slopes) / (2 * pairs)
			for i, width := range p.Widths {
				gradient[i] += float64(slopes[i]*width) / (2 * pairs)
				gradient[dim+i] += float64(slopes[i]*side*corner[i]*widths[i]) / (2 * pairs)
			}
		}
		return sum
	}
	for range mostRounds {
		clear(u)
		before := logMass(u, make([]float64, 2*dim))
		after, _ := climb(Target{Gradient: logMass}, u, gait{mostSteps: surveySteps / 2, tolerance: s.terrain.Tolerance, bold: true})
		for i, width := range p.Widths {
			x[i], p.Widths[i] = x[i]+float64(width*u[i]), width*fmath.Exp(u[dim+i])
		}
		if !fmath.IsFinite(after) {
			return nil
		}
		if after-before < enough {
			break
		}
	}
	// A chain starts at a corner, since the centre of the box may itself be in the neck.
	for i, width := range p.Widths {
		x[i] += float64(signs[0][i] * width)
	}
	p.LogDensity = s.terrain.height(x)
	return p
}
