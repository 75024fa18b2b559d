package mcmc

import (
	"cmp"
	"math"
	"slices"

	"drawbook/core/num/rng"
)

// Survey is a search for a target's modes, at a few percent of the cost of
// sampling it. It climbs from many guesses, and looks around each peak for what
// no climb leads to. Height is not mass, so a short chain then weighs each peak.
type Survey struct {
	Modes []*Mode // those of some weight, the heaviest first
	// Crowded is set if there were more modes than could be examined.
	Crowded     bool
	Evaluations int

	terrain Terrain
	guesses Guesses
	g       *rng.Generator
	tick    func()
	peaks   []*Peak // all that have been found
	waiting []*Peak // those yet to be weighed
	highest float64 // of the peaks' rough log masses
	slid    bool    // a climb ended at no peak
	misses  int     // guesses at a place for another whole number that were outside the target
}

// Guesses are a source of places to look.
type Guesses struct {
	Next   func() []float64 // the result may lie outside the target
	Scales []float64        // of the continuous coordinates
	Prior  [][]float64      // draws from a law that is wider than the target
	Usual  []float64        // a point inside the target, as a chain might start from
}

const (
	surveySteps  = 60 // of one climb
	surveyRounds = 4
	mostPilots   = 32
	// A mode whose mass is below e^-negligible of another's would hardly be drawn once.
	negligible = 9
)

// NewSurvey searches a target that has a gradient. It spends in proportion to
// the steps that all the chains will take, and calls tick now and then.
func NewSurvey(g *rng.Generator, target Target, ranges []Range, guesses Guesses, steps int, tick func()) *Survey {
	s := &Survey{g: g, tick: tick, guesses: guesses, highest: math.Inf(-1)}
	count := func() {
		s.Evaluations++
		if s.Evaluations%64 == 0 {
			tick()
		}
	}
	s.terrain = Terrain{Ranges: ranges, Tolerance: 0.005, Target: Target{
		Dim:        target.Dim,
		Tracer:     target.Tracer,
		LogDensity: func(x []float64) float64 { count(); return target.LogDensity(x) },
		Gradient:   func(x, gradient []float64) float64 { count(); return target.Gradient(x, gradient) },
	}}
	s.climbFromGuesses(steps)
	s.Crowded = s.isRugged()
	s.weighPeaks()
	if s.slid {
		s.tryBulk()
	}
	s.tryTypical()
	s.apportion()
	return s
}

// Peakless is true of a funnel. Its modes may then be no more than stretches of
// one slope: good places for chains to start, but not to be told apart.
func (s *Survey) Peakless() bool { return len(s.peaks) == 0 }

// Peaks returns those that were found, the highest first.
func (s *Survey) Peaks() []*Peak {
	return slices.SortedStableFunc(slices.Values(s.peaks), func(a, b *Peak) int { return cmp.Compare(b.LogDensity, a.LogDensity) })
}

// mayMatter allows for the error of a rough mass. Where one coordinate scales d
// others, that grows as d².
func (s *Survey) mayMatter(p *Peak) bool {
	d := float64(len(p.Widths))
	return p.roughLogMass() > s.highest-negligible-2-float64(d*d/2)
}

// weighPeaks takes the most promising first.
func (s *Survey) weighPeaks() {
	for pilots := 0; len(s.waiting) > 0; {
		slices.SortStableFunc(s.waiting, byRoughMass)
		p := s.waiting[0]
		s.waiting = s.waiting[1:]
		isWeighed := slices.ContainsFunc(s.peaks, func(other *Peak) bool { return other.piloted && other.crest == p.crest })
		if isWeighed || !s.mayMatter(p) || slices.ContainsFunc(s.Modes, func(m *Mode) bool { return m.reached(p) }) {
			continue
		}
		pilots++
		if pilots > mostPilots {
			s.Crowded = s.Crowded || len(s.Modes) > mostPilots/2 && p.roughLogMass() > s.highest-negligible
			return
		}
		p.piloted = true
		if p.Rested {
			s.lookAround(p)
		}
		if mode := s.pilot(p, surveyRounds); s.keep(mode) && p.Rested {
			s.tryOtherWholes(p, mode)
		}
	}
}

// tryTypical looks for mass that lies under no peak, as the bulk of a funnel does,
// at the draws from the prior that no mode accounts for.
func (s *Survey) tryTypical() {
	const mostTried, sds = 4, 5
	dim := s.terrain.continuous()
	points := make([]*Peak, 0, len(s.guesses.Prior))
	for _, x := range s.guesses.Prior {
		if p := s.terrain.typical(x); p != nil && dim > 0 {
			points = append(points, p)
		}
	}
	slices.SortStableFunc(points, byRoughMass)
	scratch, tried := make([]float64, dim), 0
	for _, p := range points {
		accounts := func(m *Mode) bool {
			return p.roughLogMass() < m.logMass-5-float64(2*math.Sqrt(float64(dim))) || m.holds(p.Position, sds, scratch)
		}
		if tried >= mostTried || slices.ContainsFunc(s.Modes, accounts) {
			continue
		}
		s.terrain.Measure(p)
		if !s.keepIfApart(s.pilot(p, 2)) {
			tried++ // a failure counts twice
		}
		tried++
	}
	if len(s.Modes) == 0 {
		usual := &Peak{Position: s.guesses.Usual, LogDensity: s.terrain.height(s.guesses.Usual), Widths: slices.Clone(s.guesses.Scales)}
		s.terrain.Measure(usual)
		s.keep(s.pilot(usual, surveyRounds))
	}
}

func byRoughMass(a, b *Peak) int { return cmp.Compare(b.roughLogMass(), a.roughLogMass()) }

// keep reports whether a mode is new and has some weight.
func (s *Survey) keep(mode *Mode) bool {
	if mode == nil || slices.ContainsFunc(s.Modes, func(m *Mode) bool { return m.outweighs(mode) || m.repeats(mode) }) {
		return false
	}
	s.Modes = append(slices.DeleteFunc(s.Modes, mode.outweighs), mode)
	return true
}

// keepIfApart is keep for a mode that has no peak. In many dimensions, two pilots on one hill seldom agree on its centre.
func (s *Survey) keepIfApart(mode *Mode) bool {
	centre := func(m *Mode) *Peak {
		return &Peak{Position: m.Centre, LogDensity: s.terrain.height(m.Centre), Widths: m.Shape.scales}
	}
	adjoins := func(m *Mode) bool {
		return !mode.outweighs(m) && areAlike(m.Shape.scales, mode.Shape.scales) && s.terrain.shareHill(centre(m), centre(mode))
	}
	return mode != nil && !slices.ContainsFunc(s.Modes, adjoins) && s.keep(mode)
}

func (m *Mode) outweighs(other *Mode) bool { return other.logMassBound < m.logMass-negligible }

func (s *Survey) apportion() {
	if len(s.Modes) == 0 {
		return
	}
	slices.SortStableFunc(s.Modes, func(a, b *Mode) int { return cmp.Compare(b.logMass, a.logMass) })
	shares := make([]float64, len(s.Modes))
	for i, m := range s.Modes {
		shares[i] = max(m.logMass, s.Modes[0].logMass-negligible)
	}
	normalise(shares)
	for i, m := range s.Modes {
		m.Share = shares[i]
	}
}
