// Package loop compiles loops while the interpreter runs them. A Policy decides when a loop
// is worth compiling, and when a compiled one is worth entering. Neither changes any result.
package loop

import (
	"slices"
	"time"

	"drawbook/core/base/fault"
	"drawbook/core/jit/codegen"
	"drawbook/core/lang/interp"
)

// Policy says how soon loops are compiled.
type Policy struct {
	// Patience is how many turns a loop must take, or be about to take, before it is compiled.
	Patience int
	// What it costs to enter compiled code, and to move a word in or out, in what compiling one operation saves.
	EntryCost, WordCost int
	// Slow, unless it is 0, is the time after which a loop that could not be compiled says why.
	Slow time.Duration
	// Watch, if set, hears of the turns that compiled code takes, and of the loops that are declined.
	Watch func(turns int, declined *fault.Error)
}

// Install makes the library's loops compile by themselves. By the time a plain
// loop has taken this many turns, it has cost about as much as compiling it.
func Install(l *interp.Library) {
	policy := Policy{Patience: 2048, EntryCost: 1000, WordCost: 8, Slow: 3 * time.Second}
	if codegen.Shared { // in the browser Go is slower, and the loop would otherwise run as a translation
		policy.EntryCost, policy.WordCost = 12_000, 80
	}
	l.Accelerate = policy.Accelerate
}

const maxCredit = 1 << 20

const (
	shortLoop           = 64  // turns
	shortTranslatedLoop = 200 // turns, in which compiled code cannot make up for entering it
	translationGain     = 32  // how many times more turns it takes to cost as much as compiling
	maxPlans            = 4   // for one loop
	maxDoublings        = 6   // of the patience, for a loop that keeps needing new plans
)

// history is what is known about one loop.
type history struct {
	plans    []*plan // the newest first
	feedback feedback
	obstacle *fault.Error // why the loop is left to the interpreter, if that is something in its code
	attempts int
	since    int // the loop's Turns at the last attempt
	credit   int // what entering has saved, less what it has cost
	longest  int // the most turns that it has been seen to have left
	losses   int // runs in a row that have used up the credit
	rest     int // the loop's Turns before which it is left to the interpreter
}

// Accelerate is for interp.Library.
func (p Policy) Accelerate(t *interp.Thread, loop *interp.Loop) (again bool) {
	h, _ := loop.Cache.(*history)
	if h == nil {
		h = &history{feedback: feedback{}}
		loop.Cache = h
	}
	if loop.Turns < h.rest {
		p.explain(t, loop, h)
		return false
	}
	for _, compiled := range h.plans {
		result := compiled.run(t)
		if result.fits {
			return p.settle(loop, h, compiled, result)
		}
		h.pause(loop, compiled, p.WordCost*result.moved)
	}
	if !p.isDue(t, loop, h) {
		return false
	}
	h.attempts, h.since = h.attempts+1, loop.Turns
	compiled, err := compile(t, loop, h.feedback)
	if err != nil {
		if p.Watch != nil {
			p.Watch(0, err)
		}
		if err.Kind == fault.Unsupported {
			h.obstacle = err
		}
		// Other values seldom remove what is in the way, so tries grow rare fast.
		h.rest = loop.Turns + p.Patience<<min(2*h.attempts, 30)
		return false
	}
	h.plans = slices.Insert(h.plans, 0, compiled)
	if len(h.plans) > maxPlans {
		h.drop(h.plans[maxPlans])
	}
	return p.settle(loop, h, compiled, compiled.run(t))
}

func (p Policy) isDue(t *interp.Thread, loop *interp.Loop, h *history) bool {
	remaining, patience := loop.Remaining(t), p.Patience<<min(h.attempts+2*h.losses, maxDoublings)
	h.longest = max(h.longest, remaining)
	if loop.RunsInPlace() {
		if patience *= translationGain; h.longest > 0 && h.longest < shortTranslatedLoop {
			return false
		}
	} else if h.longest > 0 && h.longest < shortLoop {
		patience *= 16 // entering so often may well cost all that it saves
	}
	return loop.Turns-h.since+remaining >= patience
}

func (h *history) drop(compiled *plan) {
	h.plans = slices.DeleteFunc(h.plans, func(other *plan) bool { return other == compiled })
	compiled.machine.Close()
}

// settle weighs a run, and reports whether to enter again at the next turn.
func (p Policy) settle(loop *interp.Loop, h *history, compiled *plan, result outcome) bool {
	if p.Watch != nil {
		p.Watch(result.turns, nil)
	}
	if compiled.stale {
		h.drop(compiled)
		return false
	}
	saved := min(result.turns, maxCredit) * compiled.weight
	h.credit = min(h.credit+saved-p.EntryCost-p.WordCost*result.moved, maxCredit)
	if h.credit >= 0 {
		h.losses, h.obstacle = 0, nil
		return true
	}
	h.pause(loop, compiled, (compiled.weight-h.credit)<<min(h.losses, maxDoublings))
	h.credit, h.losses, h.obstacle = 0, h.losses+1, result.obstacle
	return false
}

// pause rests the loop until the interpreter has done many times the work that was wasted.
func (h *history) pause(loop *interp.Loop, compiled *plan, wasted int) {
	const restFactor = 16
	h.rest = max(h.rest, loop.Turns+restFactor*wasted/compiled.weight)
}
