package mcmc

import (
	"math"

	"drawbook/core/jit/ir"
	"drawbook/core/num/rng"
)

// This file is the twin of NUTS.Step and of leapfrog. One run of the function is one leapfrog step, and
// it restarts itself until the path ends. So the gradient is written once, and is in no loop.
// The optimiser would take longer over this than a small fit does, so it is written as it is to run.

// The words of pathCode.counts.
const (
	phase = iota
	directions
	mostDepth
	coins // their bits say which way each doubling goes
	side
	depth
	leaf // the points that this doubling has added
	evaluations
	moved
	ending
	countWords
)

// The words of pathCode.reals.
const (
	stepSize = iota
	startEnergy
	stateLogDensity
	stateEnergy
	candidateLogDensity
	candidateEnergy
	lastLogDensity
	wholeWeight
	addedWeight
	acceptances
	energyError
	realWords
)

// The phases, and the endings other than a U-turn.
const (
	resting, launching, running = 0, 1, 2
	strayed, truncated          = 1, 2
)

type pathCode struct {
	*ir.Builder
	Slopes
	dim, mostDirections int

	counts, reals, stream, newMetric                  *ir.Buffer
	statePosition, stateGradient, candidate, momentum *ir.Buffer

	// metric has the scales, and then each direction followed by its stretch less 1.
	metric, force, work, extra, otherPosition, otherForce, candidateGradient *ir.Buffer
	// The run that ends at the newest point, and one waiting at each level. The whole path so far waits at level depth.
	total, first                            *ir.Buffer
	waitingTotal, waitingFirst, waitingLast *ir.Buffer
}

func newPathCode(s Slopes) *pathCode {
	dim := s.Position.Len
	c := &pathCode{Builder: ir.NewBuilder(), Slopes: s, dim: dim, mostDirections: min(dim, fullRankLimit)}
	c.counts, c.reals = ir.NewArgument("counts", ir.Int, countWords), ir.NewArgument("reals", ir.Float, realWords)
	c.stream, c.newMetric = ir.NewArgument("stream", ir.Int, 4), ir.NewArgument("metric", ir.Float, ir.AnyLen)
	c.metric = ir.NewScratch("metric", ir.Float, dim+c.mostDirections*(dim+1))
	for _, vector := range []**ir.Buffer{&c.statePosition, &c.stateGradient, &c.candidate, &c.momentum} {
		*vector = ir.NewArgument("state", ir.Float, dim)
	}
	for _, vector := range []**ir.Buffer{
		&c.force, &c.work, &c.extra, &c.otherPosition, &c.otherForce, &c.candidateGradient, &c.total, &c.first,
	} {
		*vector = ir.NewScratch("path", ir.Float, dim)
	}
	for _, vectors := range []**ir.Buffer{&c.waitingTotal, &c.waitingFirst, &c.waitingLast} {
		*vectors = ir.NewScratch("waiting", ir.Float, (DeepestTree+1)*dim)
	}
	c.If(c.is(phase, launching), c.launch, nil)
	c.If(c.is(phase, running), c.drift, nil)
	c.Block().Nodes = append(c.Block().Nodes, s.Body.Nodes...)
	c.If(c.is(phase, running), func() { c.Scope(c.arrive) }, nil)
	return c
}

func (c *pathCode) count(word int) *ir.Node       { return c.Load(c.counts, ir.I(word)) }
func (c *pathCode) real(word int) *ir.Node        { return c.Load(c.reals, ir.I(word)) }
func (c *pathCode) setCount(word int, x *ir.Node) { c.Store(c.counts, ir.I(word), x) }
func (c *pathCode) setReal(word int, x *ir.Node)  { c.Store(c.reals, ir.I(word), x) }
func (c *pathCode) is(word, value int) *ir.Node   { return c.Equal(c.count(word), ir.I(value)) }
func (c *pathCode) each(body func(i *ir.Node))    { c.For(ir.I(c.dim), body) }
func (c *pathCode) leaveIf(test, scope *ir.Node)  { c.If(test, func() { c.Break(scope) }, nil) }
func (c *pathCode) bit(word, at *ir.Node) *ir.Node {
	return c.And(c.Op(ir.ShiftRight, word, at), ir.I(1))
}
func (c *pathCode) addTo(x *ir.Buffer, i, y *ir.Node) { c.Store(x, i, c.Add(c.Load(x, i), y)) }

// row is where a level's vectors start. The clamp spares the checks of the index.
func (c *pathCode) row(level *ir.Node) *ir.Node {
	return c.Mul(c.Op(ir.Max, c.Op(ir.Min, level, ir.I(DeepestTree)), ir.I(0)), ir.I(c.dim))
}

func (c *pathCode) word() *ir.Node {
	state := make([]*ir.Node, c.stream.Len)
	for i := range state {
		state[i] = c.Load(c.stream, ir.I(i))
	}
	word, next := rng.EmitSFC(c.Builder, state)
	for i, x := range next {
		c.Store(c.stream, ir.I(i), x)
	}
	return word
}

// wins is true if sure is, and otherwise with chance part/whole.
func (c *pathCode) wins(sure, part, whole *ir.Node) *ir.Node {
	return c.Choose(ir.Bool, sure, func() *ir.Node { return ir.B(true) },
		func() *ir.Node { return c.Less(c.Mul(rng.EmitUnit(c.Builder, c.word()), whole), part) })
}

// stretch fills c.extra with what the metric's directions add to z, and then goes on to use. Without directions it does neither.
func (c *pathCode) stretch(z func(i *ir.Node) *ir.Node, use func()) {
	c.If(c.is(directions, 0), nil, func() {
		c.each(func(i *ir.Node) {
			c.Store(c.work, i, z(i))
			c.Store(c.extra, i, ir.F(0))
		})
		c.For(c.Op(ir.Min, c.count(directions), ir.I(c.mostDirections)), func(k *ir.Node) {
			start, dot := c.Add(c.Mul(k, ir.I(c.dim+1)), ir.I(c.dim)), c.Var(ir.F(0))
			along := func(i *ir.Node) *ir.Node { return c.Load(c.metric, c.Add(start, i)) }
			c.each(func(i *ir.Node) { c.Accumulate(dot, c.Mul(c.Load(c.work, i), along(i))) })
			factor := c.Mul(c.Get(dot), along(ir.I(c.dim)))
			c.each(func(i *ir.Node) { c.addTo(c.extra, i, c.Mul(factor, along(i))) })
		})
		if use != nil {
			use()
		}
	})
}

// whiten works out the force, and hands each item on in the same loop.
func (c *pathCode) whiten(gradient *ir.Buffer, use func(i, force *ir.Node)) {
	scaled := func(i *ir.Node) *ir.Node { return c.Mul(c.Load(c.metric, i), c.Load(gradient, i)) }
	c.stretch(scaled, nil)
	c.each(func(i *ir.Node) {
		force := c.Add(scaled(i), c.Load(c.extra, i))
		c.Store(c.force, i, force)
		use(i, force)
	})
}

func (c *pathCode) energy(squares, logDensity *ir.Node) *ir.Node {
	return c.Sub(c.Mul(c.Get(squares), ir.F(0.5)), logDensity)
}

func (c *pathCode) launch() {
	c.For(c.Op(ir.Min, c.Length(c.newMetric), c.Length(c.metric)), func(i *ir.Node) { c.Store(c.metric, i, c.Load(c.newMetric, i)) })
	c.each(func(i *ir.Node) { c.Store(c.extra, i, ir.F(0)) })
	squares := c.Var(ir.F(0))
	c.whiten(c.stateGradient, func(i, force *ir.Node) {
		m := c.Load(c.momentum, i)
		c.Accumulate(squares, c.Mul(m, m))
		c.Store(c.Position, i, c.Load(c.statePosition, i))
		c.Store(c.otherPosition, i, c.Load(c.statePosition, i))
		c.Store(c.otherForce, i, force)
		c.wait(i, m, m, m)
	})
	energy := c.energy(squares, c.real(stateLogDensity))
	c.setReal(startEnergy, energy)
	c.setReal(stateEnergy, energy)
	c.setReal(wholeWeight, ir.F(1))
	c.setCount(coins, c.word())
	c.setCount(side, ir.I(1))
	c.setCount(phase, ir.I(running))
}

func (c *pathCode) wait(place, total, first, last *ir.Node) {
	c.Store(c.waitingTotal, place, total)
	c.Store(c.waitingFirst, place, first)
	c.Store(c.waitingLast, place, last)
}

// drift is the part of a leapfrog step before the gradient. It first goes to the path's other end if a new doubling starts there.
func (c *pathCode) drift() {
	next := c.bit(c.count(coins), c.count(depth))
	c.If(c.Not(c.Equal(next, c.count(side))), func() {
		swap := func(a, b *ir.Buffer, place *ir.Node) {
			x, y := c.Load(a, place), c.Load(b, place)
			c.Store(a, place, y)
			c.Store(b, place, x)
		}
		row := c.row(c.count(depth))
		c.each(func(i *ir.Node) {
			place := c.Add(row, i)
			c.Store(c.momentum, i, c.Load(c.waitingFirst, place))
			swap(c.waitingFirst, c.waitingLast, place)
			swap(c.Position, c.otherPosition, i)
			swap(c.force, c.otherForce, i)
		})
		c.setCount(side, next)
		c.setReal(stepSize, c.Op(ir.Neg, c.real(stepSize)))
	}, nil)
	step := c.real(stepSize)
	half := c.Mul(step, ir.F(0.5))
	move := func(i, speed *ir.Node) { c.addTo(c.Position, i, c.Mul(c.Mul(step, c.Load(c.metric, i)), speed)) }
	c.each(func(i *ir.Node) { move(i, c.kick(i, half, c.Load(c.force, i))) })
	c.stretch(func(i *ir.Node) *ir.Node { return c.Load(c.momentum, i) },
		func() { c.each(func(i *ir.Node) { move(i, c.Load(c.extra, i)) }) })
	c.addTo(c.counts, ir.I(evaluations), ir.I(1))
}

// kick moves one momentum on by half a step, and returns it.
func (c *pathCode) kick(i, half, force *ir.Node) *ir.Node {
	m := c.Add(c.Load(c.momentum, i), c.Mul(half, force))
	c.Store(c.momentum, i, m)
	return m
}

// arrive finishes the leapfrog step and weighs its point. It leaves the scope to end the path.
func (c *pathCode) arrive(path *ir.Node) {
	half, squares := c.Mul(c.real(stepSize), ir.F(0.5)), c.Var(ir.F(0))
	c.whiten(c.Gradient, func(i, force *ir.Node) {
		m := c.kick(i, half, force)
		c.Accumulate(squares, c.Mul(m, m))
		c.Store(c.total, i, m)
		c.Store(c.first, i, m)
	})
	logDensity := c.Load(c.Value, ir.I(0))
	energy, inside := c.energy(squares, logDensity), c.Less(c.Op(ir.Abs, logDensity), ir.F(math.Inf(1)))
	gain := c.Sub(energy, c.real(startEnergy))
	c.setReal(energyError, c.Select(c.And(inside, c.Less(c.real(energyError), gain)), gain, c.real(energyError)))
	c.If(c.And(inside, c.Less(gain, ir.F(divergentEnergy))), nil, func() {
		c.setReal(lastLogDensity, logDensity)
		c.setCount(ending, ir.I(strayed))
		c.Break(path)
	})
	share := c.Op(ir.Min, c.Op(ir.Exp, c.Op(ir.Neg, gain)), ir.F(heaviestPoint))
	c.addTo(c.reals, ir.I(addedWeight), share)
	c.addTo(c.reals, ir.I(acceptances), c.Op(ir.Min, share, ir.F(1)))
	c.If(c.wins(c.is(leaf, 0), share, c.real(addedWeight)), func() {
		c.copyPoint(c.candidate, c.candidateGradient, c.Position, c.Gradient)
		c.setReal(candidateLogDensity, logDensity)
		c.setReal(candidateEnergy, energy)
	}, nil)
	c.join(path)
	c.Restart()
}

func (c *pathCode) copyPoint(position, gradient, fromPosition, fromGradient *ir.Buffer) {
	c.each(func(i *ir.Node) {
		c.Store(position, i, c.Load(fromPosition, i))
		c.Store(gradient, i, c.Load(fromGradient, i))
	})
}

// join carries as a binary counter does: the newest point joins each run that waits for it, the whole path last of all.
func (c *pathCode) join(path *ir.Node) {
	level, top := c.Var(ir.I(0)), c.count(depth)
	earlier := c.Add(c.Op(ir.ShiftLeft, ir.I(1), top), c.count(leaf))
	c.Scope(func(carried *ir.Node) {
		c.Loop(func() {
			c.leaveIf(c.Equal(c.bit(earlier, c.Get(level)), ir.I(0)), carried)
			c.If(c.Equal(c.Get(level), top), func() { c.offer(path) }, nil)
			c.leaveIf(c.follow(c.row(c.Get(level))), path)
			c.Set(level, c.Add(c.Get(level), ir.I(1)))
		})
	})
	row := c.row(c.Get(level))
	c.each(func(i *ir.Node) { c.wait(c.Add(row, i), c.Load(c.total, i), c.Load(c.first, i), c.Load(c.momentum, i)) })
	doubled := c.Less(top, c.Get(level))
	c.setCount(leaf, c.Select(doubled, ir.I(0), c.Add(c.count(leaf), ir.I(1))))
	c.setCount(depth, c.Op(ir.Max, top, c.Get(level)))
	c.If(c.Equal(c.count(depth), c.count(mostDepth)), func() {
		c.setCount(ending, ir.I(truncated))
		c.Break(path)
	}, nil)
}

// offer may move the state to the candidate of a finished doubling.
func (c *pathCode) offer(path *ir.Node) {
	added, whole := c.real(addedWeight), c.real(wholeWeight)
	c.leaveIf(c.Equal(added, ir.F(0)), path)
	c.If(c.wins(c.LessEqual(whole, added), added, whole), func() {
		c.copyPoint(c.statePosition, c.stateGradient, c.candidate, c.candidateGradient)
		c.setReal(stateLogDensity, c.real(candidateLogDensity))
		c.setReal(stateEnergy, c.real(candidateEnergy))
		c.setCount(moved, ir.I(1))
	}, nil)
	c.setReal(wholeWeight, c.Add(whole, added))
	c.setReal(addedWeight, ir.F(0))
}

// follow is span.follow, with the run that waits in a row.
func (c *pathCode) follow(row *ir.Node) (turned *ir.Node) {
	var dots [6]*ir.Node
	for k := range dots {
		dots[k] = c.Var(ir.F(0))
	}
	c.each(func(i *ir.Node) {
		place := c.Add(row, i)
		aTotal, aFirst, aLast := c.Load(c.waitingTotal, place), c.Load(c.waitingFirst, place), c.Load(c.waitingLast, place)
		bTotal, bFirst, bLast := c.Load(c.total, i), c.Load(c.first, i), c.Load(c.momentum, i)
		all, early, late := c.Add(aTotal, bTotal), c.Add(aTotal, bFirst), c.Add(aLast, bTotal)
		for k, pair := range [][2]*ir.Node{{all, aFirst}, {all, bLast}, {early, aFirst}, {early, bFirst}, {late, aLast}, {late, bLast}} {
			c.Accumulate(dots[k], c.Mul(pair[0], pair[1]))
		}
		c.Store(c.total, i, all)
		c.Store(c.first, i, aFirst)
	})
	turned = ir.B(false)
	for _, dot := range dots {
		turned = c.Or(turned, c.LessEqual(c.Get(dot), ir.F(0)))
	}
	return turned
}
