package mcmc

import (
	"cmp"
	"math"
	"slices"
)

// A survey's climbs, and its list of distinct peaks.

// climbFromGuesses goes on for longer if it keeps finding peaks, since more may then be hidden.
func (s *Survey) climbFromGuesses(steps int) {
	const fewest, most = 3, 100
	perStep := 5 + float64(min(s.terrain.continuous(), 50))/2 // about the evaluations that a chain makes
	for _, r := range s.terrain.Ranges {
		perStep += min(r.High-r.Low, 13)
	}
	budget, scales := 0.025*perStep*float64(min(steps, 8000)), s.guesses.Scales
	for n, climbs := 0, 0; ; n++ {
		effort := min(max(len(s.peaks), 1), 6)
		if s.isRugged() {
			effort = 30
		}
		if climbs >= most*effort || n >= 10*most*effort || climbs >= fewest && float64(s.Evaluations) > budget*float64(effort) {
			return
		}
		x := s.guesses.Usual
		if n > 0 {
			x = s.guesses.Next()
		}
		if !allFinite(x) || math.IsInf(s.terrain.height(x), -1) {
			continue
		}
		climbs++
		if p := s.note(s.terrain.Ascend(x, scales, surveySteps)); p != nil && p.roughLogMass() == s.highest {
			scales = p.Widths
		}
	}
}

// isRugged is true if there are many peaks, and the best was hit so seldom that a better may have been missed.
func (s *Survey) isRugged() bool {
	const fewestRevisits = 2
	isSure := func(p *Peak) bool { return p.revisits >= fewestRevisits && p.roughLogMass() > s.highest-1 }
	crests := slices.DeleteFunc(slices.Clone(s.peaks), func(p *Peak) bool { return p.crest != p })
	return len(s.terrain.Ranges) == 0 && len(crests) > mostPilots && !slices.ContainsFunc(s.peaks, isSure)
}

// note settles the end of a climb, and returns it if it is a new peak.
func (s *Survey) note(p *Peak) *Peak {
	if s.isKnown(p) {
		return nil
	}
	p = s.terrain.Settle(p, surveyRounds, surveySteps)
	s.slid = s.slid || !p.Rested
	if !p.Rested || s.isKnown(p) {
		return nil
	}
	// An earlier climb may have come to rest too soon, on a narrow ridge that leads here.
	isShort := func(known *Peak) bool {
		return !known.piloted && known.ceiling == nil && known.LogDensity < p.LogDensity &&
			areAlike(known.Widths, p.Widths) && s.terrain.shareHill(known, p)
	}
	for _, known := range s.nearest(p) {
		if isShort(known) {
			isIt := func(other *Peak) bool { return other == known }
			s.peaks, s.waiting = slices.DeleteFunc(s.peaks, isIt), slices.DeleteFunc(s.waiting, isIt)
		}
	}
	s.queue(p)
	return p
}

// isKnown also joins the crests of known peaks that p lies between, at their own height.
func (s *Survey) isKnown(p *Peak) bool {
	var first *Peak
	for _, known := range s.nearest(p) {
		isLevel := first != nil && known.crest != first.crest &&
			max(math.Abs(known.LogDensity-p.LogDensity), math.Abs(first.LogDensity-p.LogDensity)) < 0.1
		if first != nil && !isLevel || p.LogDensity > known.LogDensity+1 || !s.terrain.shareHill(p, known) {
			continue
		}
		first = cmp.Or(first, known)
		known.revisits++
		joined := known.crest
		for _, other := range s.peaks {
			if other.crest == joined {
				other.crest = first.crest
			}
		}
	}
	return first != nil
}

// nearest returns the few known peaks that lie closest, each by its own widths.
func (s *Survey) nearest(p *Peak) []*Peak {
	const few = 4
	dim := len(p.Widths)
	peaks := slices.DeleteFunc(slices.Clone(s.peaks),
		func(known *Peak) bool { return !slices.Equal(known.Position[dim:], p.Position[dim:]) })
	slices.SortStableFunc(peaks, func(a, b *Peak) int { return cmp.Compare(a.distance(p.Position), b.distance(p.Position)) })
	return peaks[:min(len(peaks), few)]
}

func (s *Survey) queue(p *Peak) {
	p.crest = p
	s.peaks, s.waiting, s.highest = append(s.peaks, p), append(s.waiting, p), max(s.highest, p.roughLogMass())
}
