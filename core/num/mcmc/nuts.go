package mcmc

import (
	"slices"

	"drawbook/core/base/fmath"
	"drawbook/core/num/rng"
)

// DefaultDepth limits a path to 1,023 leapfrog steps, and DeepestTree is the
// most that MaxDepth may be.
const DefaultDepth, DeepestTree = 10, 15

const hurriedDepth = 6

// heaviestPoint keeps a sum of weights finite. Only a chain far from equilibrium meets it.
const heaviestPoint = 1e290

// NUTS is the No-U-Turn sampler (Hoffman and Gelman 2014) in its multinomial
// form (Betancourt 2017). The path doubles, forwards or backwards, until it
// turns back on itself.
type NUTS struct {
	walker
	MaxDepth int
	hurried  bool // early in a warm-up, when long paths are wasted on a poor metric

	ends [2]*particle // backward, forward
	// The tree is built without recursion: waiting[k] is a finished run of 2^k
	// points that waits for its twin, like a digit of a binary counter.
	waiting        [DeepestTree]span
	whole, current span

	startEnergy                          float64
	candidateLogDensity, candidateEnergy float64
}

// span sums up a run of points for the U-turn test, coordinate by coordinate.
type span []struct{ total, first, last float64 } // of the momenta

// NewNUTS returns a No-U-Turn sampler.
func NewNUTS(target Target) *NUTS {
	w := newGradientWalker(target, 0.25)
	return &NUTS{walker: w, MaxDepth: DefaultDepth, ends: [2]*particle{w.newParticle(), w.newParticle()}}
}

func (n *NUTS) deepest() int {
	if n.hurried {
		return min(n.MaxDepth, hurriedDepth)
	}
	return n.MaxDepth
}

// Step builds one path and draws a point from it.
func (n *NUTS) Step(g *rng.Generator) {
	n.begin()
	if tracer := n.target.Tracer; tracer != nil && tracer.suits(n, g) {
		tracer.step(n, g)
		return
	}
	if n.whole == nil {
		n.whole, n.current = make(span, n.target.Dim), make(span, n.target.Dim)
		for k := range n.waiting {
			n.waiting[k] = make(span, n.target.Dim)
		}
	}
	back, front := n.ends[0], n.ends[1]
	n.launch(g, front)
	fmath.Copy(back.position, front.position)
	fmath.Copy(back.momentum, front.momentum)
	fmath.Copy(back.force, front.force)
	n.startEnergy = front.energy
	n.whole.start(front.momentum)

	weight, side, coins := 1.0, 1, g.Uint64()
	for depth := 0; ; depth++ {
		if depth == n.deepest() {
			n.info.Truncated = true
			break
		}
		if next := int(coins >> depth & 1); next != side {
			side = next
			n.turnRound()
		}
		added := n.extend(g, side, depth)
		if added == 0 {
			break
		}
		// Favouring the new half moves further and is still reversible.
		if added >= weight || g.Float64()*weight < added {
			n.moveTo(n.info.Proposal, n.proposalGradient, n.candidateLogDensity)
			n.info.Accepted, n.info.Energy = true, n.candidateEnergy
		}
		weight += added
		if n.current.follow(n.whole) {
			break
		}
		n.whole, n.current = n.current, n.whole
	}
	n.info.Acceptance /= float64(n.info.Evaluations)
}

// extend adds 2^depth points at one end and picks a candidate among them. It
// returns their total weight, or zero if they turn or diverge and so cannot be used.
func (n *NUTS) extend(g *rng.Generator, side, depth int) (weight float64) {
	p, step := n.ends[side], n.StepSize*float64(2*side-1)
	for i := range 1 << depth {
		sound := n.leapfrog(p, step, n.startEnergy)
		n.record(p.position)
		if !sound {
			return 0
		}
		share := fmath.Exp(n.startEnergy - p.energy)
		if share > heaviestPoint {
			share = heaviestPoint
		}
		weight += share
		if share > 1 {
			n.info.Acceptance++
		} else {
			n.info.Acceptance += share
		}
		if i == 0 || g.Float64()*weight < share {
			fmath.Copy(n.info.Proposal, p.position)
			fmath.Copy(n.proposalGradient, p.gradient)
			n.candidateLogDensity, n.candidateEnergy = p.logDensity, p.energy
		}
		n.current.start(p.momentum)
		level := 0
		for ; i>>level&1 == 1; level++ {
			if n.current.follow(n.waiting[level]) {
				return 0
			}
		}
		if level < depth {
			n.waiting[level], n.current = n.current, n.waiting[level]
		}
	}
	return weight
}

// turnRound reverses the path, so that new points always follow its last.
func (n *NUTS) turnRound() {
	for i := range n.whole {
		c := &n.whole[i]
		c.first, c.last = c.last, c.first
	}
	if n.info.Record {
		slices.Reverse(n.info.Path)
		for point := range slices.Chunk(n.info.Path, n.target.Dim) {
			slices.Reverse(point)
		}
	}
}

func (s span) start(momentum []float64) {
	momentum = momentum[:len(s)]
	for i := range s {
		c, m := &s[i], momentum[i]
		c.total, c.first, c.last = m, m, m
	}
}

// follow joins s to the run before it and reports whether the two make a
// U-turn. As in Stan it also tests each run with the nearest point of the other,
// which catches turns that fall in the gap between them.
func (s span) follow(before span) bool {
	var allFirst, allLast, earlyFirst, earlyLast, lateFirst, lateLast float64
	before = before[:len(s)]
	for i := range s {
		a, b := &before[i], &s[i]
		all, early, late := a.total+b.total, a.total+b.first, a.last+b.total
		allFirst += float64(all * a.first)
		allLast += float64(all * b.last)
		earlyFirst += float64(early * a.first)
		earlyLast += float64(early * b.first)
		lateFirst += float64(late * a.last)
		lateLast += float64(late * b.last)
		b.total, b.first = all, a.first
	}
	return allFirst <= 0 || allLast <= 0 || earlyFirst <= 0 || earlyLast <= 0 || lateFirst <= 0 || lateLast <= 0
}
