// Package hot decides when a loop is worth compiling, and when a compiled one is
// worth entering. Neither changes any result.
package hot

import (
	"slices"

	"drawbook/core/fault"
	"drawbook/core/interp"
	"drawbook/core/lower"
)

// Policy says how soon loops are compiled.
type Policy struct {
	// Patience is how many turns a loop must take, or be about to take, before it is compiled.
	Patience int
	// Watch, if set, hears of the turns that compiled code takes, and of the loops that are declined.
	Watch func(turns int, declined *fault.Error)
}

// Install makes the library's loops compile by themselves. By the time a plain
// loop has taken this many turns, it has cost about as much as compiling it.
func Install(l *interp.Library) { l.Accelerate = Policy{Patience: 2048}.Accelerate }

// Costs, in operations of the interpreter.
const (
	entryCost = 300
	maxCredit = 1 << 20
)

const (
	maxPlans     = 4 // for one loop
	maxDoublings = 6 // of the patience, for a loop that keeps needing new plans
)

// history is what is known about one loop.
type history struct {
	plans    []*lower.Plan // the newest first
	lessons  lower.Lessons
	attempts int
	since    int // the loop's Turns at the last attempt
	credit   int // what entering has saved, less what it has cost
	rest     int // the loop's Turns before which it is left to the interpreter
}

// Accelerate is for interp.Library.
func (p Policy) Accelerate(t *interp.Thread, loop *interp.Loop) (again bool) {
	h, _ := loop.Cache.(*history)
	if h == nil {
		h = &history{}
		loop.Cache = h
	}
	if loop.Turns < h.rest {
		return false
	}
	for _, plan := range h.plans {
		outcome := plan.Run(t)
		if outcome.Fits {
			return p.settle(loop, h, plan, outcome)
		}
		h.pause(loop, plan, outcome.Moved)
	}
	if !p.isDue(t, loop, h) {
		return false
	}
	h.attempts, h.since = h.attempts+1, loop.Turns
	plan, err := lower.Loop(t, loop, &h.lessons)
	if err != nil {
		if p.Watch != nil {
			p.Watch(0, err)
		}
		// Other values seldom remove what is in the way, so tries grow rare fast.
		h.rest = loop.Turns + p.Patience<<min(2*h.attempts, 30)
		return false
	}
	if h.plans = slices.Insert(h.plans, 0, plan); len(h.plans) > maxPlans {
		h.drop(h.plans[maxPlans])
	}
	return p.settle(loop, h, plan, plan.Run(t))
}

func (p Policy) isDue(t *interp.Thread, loop *interp.Loop, h *history) bool {
	return loop.Turns-h.since+loop.Remaining(t) >= p.Patience<<min(h.attempts, maxDoublings)
}

func (h *history) drop(plan *lower.Plan) {
	h.plans = slices.DeleteFunc(h.plans, func(other *lower.Plan) bool { return other == plan })
	plan.Close()
}

// settle weighs a run, and reports whether to enter again at the next turn.
func (p Policy) settle(loop *interp.Loop, h *history, plan *lower.Plan, outcome lower.Outcome) bool {
	if p.Watch != nil {
		p.Watch(outcome.Turns, nil)
	}
	if plan.Stale {
		h.drop(plan)
		return false
	}
	saved := min(outcome.Turns, maxCredit) * plan.Weight
	if h.credit = min(h.credit+saved-entryCost-outcome.Moved, maxCredit); h.credit >= 0 {
		return true
	}
	h.pause(loop, plan, plan.Weight-h.credit)
	h.credit = 0
	return false
}

// pause rests the loop until the interpreter has done many times the work that was wasted.
func (h *history) pause(loop *interp.Loop, plan *lower.Plan, wasted int) {
	const restFactor = 16
	h.rest = max(h.rest, loop.Turns+restFactor*wasted/plan.Weight)
}
