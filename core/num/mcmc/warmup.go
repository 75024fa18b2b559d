package mcmc

import (
	"math"

	"drawbook/core/num/rng"
)

// Tunable is a sampler with a step size and a metric.
type Tunable interface {
	Sampler
	tuning() *Tuning
}

// Learning says what a warm-up adapts.
type Learning struct {
	Steps      int     // how long it lasts
	Acceptance float64 // the rate to aim for; zero leaves the step size alone
	Metric     bool
	Informed   bool // the first metric is already fair, so the shortest windows are left out
	// Wary raises Acceptance when paths diverge, or nearly do, late in the warm-up.
	Wary bool
}

// Warmup is a sampler that adapts during its first steps and is then frozen.
//
// The metric is learnt afresh in windows that grow by half, so that early draws
// are forgotten. The last part of the warm-up fits the step size to the final
// metric.
type Warmup struct {
	Tunable
	Learning

	taken                  int
	windowStart, windowEnd int
	window                 window
	step                   stepLearner
}

const (
	firstWindow           = 10
	searching, finishing  = 0.05, 0.2 // stiffnesses of the step size's search
	highestWaryAcceptance = 0.95
	ominousEnergy         = 15 // far beyond the energy error of a tuned step on a normal target
)

// NewWarmup wraps a sampler that has taken no steps yet.
func NewWarmup(sampler Tunable, learning Learning) *Warmup {
	w := &Warmup{Tunable: sampler, Learning: learning, step: stepLearner{wanted: learning.Acceptance}}
	w.step.restart(sampler.tuning().StepSize, searching)
	if learning.Informed {
		w.openWindow(max(firstWindow, learning.Steps/12))
	} else {
		w.openWindow(firstWindow)
	}
	return w
}

// Step takes a step, and learns from it while the warm-up lasts.
func (w *Warmup) Step(g *rng.Generator) {
	if w.taken >= w.Steps {
		w.Tunable.Step(g)
		return
	}
	tuning := w.tuning()
	if nuts, ok := w.Tunable.(*NUTS); ok && w.Metric {
		nuts.hurried = w.taken < w.Steps/10
	}
	if w.taken == 0 && w.Metric && !w.Informed {
		guessScales(tuning.Metric, w.State().Gradient)
	}
	w.Tunable.Step(g)
	w.taken++
	if w.Acceptance > 0 {
		w.learnStepSize(tuning)
	}
	if w.taken <= w.windowEnd {
		w.learnMetric(tuning)
	}
	if w.taken == w.Steps {
		w.window = window{}
		if w.Acceptance > 0 {
			tuning.StepSize = w.step.settled()
		}
	}
}

// guessScales shrinks the coordinates along which the start is steep.
func guessScales(m *Metric, gradient []float64) {
	for i, slope := range gradient {
		m.scales[i] = 1 / math.Sqrt(max(1, math.Abs(slope)))
	}
}

func (w *Warmup) learnStepSize(tuning *Tuning) {
	info := w.Info()
	// Trouble at a step well above the average comes from the search, not from the target.
	if w.Wary && w.taken > w.Steps/4 && w.step.count > 10 &&
		(info.Divergent || info.EnergyError > ominousEnergy) && tuning.StepSize < 1.25*w.step.settled() {
		if info.Divergent || w.step.wanted < 0.9 {
			w.step.wanted = min(highestWaryAcceptance, 1-(1-w.step.wanted)/2)
		}
	}
	tuning.StepSize = w.step.next(info.Acceptance)
}

func (w *Warmup) learnMetric(tuning *Tuning) {
	length := w.windowEnd - w.windowStart
	if kept := min(windowDraws, max(firstWindow, windowCells/len(tuning.Metric.scales))); w.Metric && w.taken%(1+length/kept) == 0 {
		w.window.reserve(w.State(), min(kept+1, w.Steps))
		w.window.add(w.State(), w.Info())
	}
	if w.taken < w.windowEnd {
		return
	}
	if w.Metric {
		tuning.Metric = w.window.metric(tuning.Metric)
		w.window.clear()
	}
	w.openWindow(length + length/2)
	if w.Acceptance == 0 {
		return
	}
	if w.taken > w.Steps/4 {
		tuning.StepSize = w.step.settled()
		w.step.restart(tuning.StepSize, finishing)
	} else {
		w.step.restart(tuning.StepSize, searching)
	}
}

// openWindow starts the next window, stretching it if no other would fit after it.
func (w *Warmup) openWindow(length int) {
	last := w.Steps - max(w.Steps/6, firstWindow)
	w.windowStart, w.windowEnd = w.taken, w.taken+length
	if w.windowEnd+length > last {
		w.windowEnd = last
	}
	if w.windowEnd-w.windowStart < firstWindow {
		w.windowEnd = 0
	}
}
