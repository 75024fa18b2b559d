package mcmc

import (
	"drawbook/core/base/fmath"
	"drawbook/core/base/memory"
	"drawbook/core/num/rng"
)

// Length says how long a chain runs. One step in Thin is kept as a draw.
type Length struct{ Warmup, Draws, Thin int }

// Steps counts the steps of one chain.
func (l Length) Steps() int { return l.Warmup + l.Draws*l.Thin }

// Chain is the record of one run, after its warm-up.
type Chain struct {
	Positions  []float64 // one draw after another
	LogDensity []float64
	Energy     []float64 // zeros unless the sampler is Hamiltonian
	Divergent  []bool    // whether a step diverged since the draw before
	Moves      []Move    // the last step to each draw

	Steps                           int
	Acceptance                      float64 // the mean over those steps
	Divergences, Truncated, Outside int     // counts of steps
	Evaluations                     int     // warm-up included
}

// Move is what Info says of a step.
type Move struct{ Acceptance, Evaluations, StepSize float64 }

// Run steps a sampler that has been given its start. It calls tick, if that is
// not nil, with the number of steps taken so far, and gives up if it says no.
func Run(g *rng.Generator, sampler Sampler, length Length, tick func(steps int) bool) *Chain {
	dim, info := len(sampler.State().Position), sampler.Info()
	memory.Reserve(length.Draws, 8*(dim+6))
	c := &Chain{
		Positions:  memory.Uncleared[float64](length.Draws * dim),
		LogDensity: make([]float64, length.Draws),
		Energy:     make([]float64, length.Draws),
		Divergent:  make([]bool, length.Draws),
		Moves:      make([]Move, length.Draws),
		Steps:      length.Draws * length.Thin,
	}
	for step := range length.Steps() {
		sampler.Step(g)
		c.Evaluations += info.Evaluations
		if tick != nil && !tick(step+1) {
			return nil
		}
		if step < length.Warmup {
			continue
		}
		draw := (step - length.Warmup) / length.Thin
		c.count(info, draw)
		if (step-length.Warmup+1)%length.Thin == 0 {
			state := sampler.State()
			fmath.Copy(c.Positions[draw*dim:], state.Position)
			c.LogDensity[draw], c.Energy[draw] = state.LogDensity, info.Energy
			c.Moves[draw] = Move{info.Acceptance, float64(info.Evaluations), info.StepSize}
		}
	}
	c.Acceptance /= float64(c.Steps)
	return c
}

func (c *Chain) count(info *Info, draw int) {
	c.Acceptance += info.Acceptance
	if info.Divergent {
		c.Divergent[draw] = true
		c.Divergences++
	}
	if info.Truncated {
		c.Truncated++
	}
	if info.Outside {
		c.Outside++
	}
}

// Append adds another run to the record.
func (c *Chain) Append(more *Chain) {
	c.Positions, c.LogDensity = append(c.Positions, more.Positions...), append(c.LogDensity, more.LogDensity...)
	c.Energy, c.Divergent = append(c.Energy, more.Energy...), append(c.Divergent, more.Divergent...)
	c.Moves, c.Steps = append(c.Moves, more.Moves...), c.Steps+more.Steps
	c.Acceptance += (more.Acceptance - c.Acceptance) * float64(more.Steps) / float64(c.Steps)
	c.Divergences, c.Truncated, c.Outside = c.Divergences+more.Divergences, c.Truncated+more.Truncated, c.Outside+more.Outside
	c.Evaluations += more.Evaluations
}
