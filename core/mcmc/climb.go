package mcmc

import (
	"math"
	"slices"

	"drawbook/core/fmath"
)

// Climb moves x uphill to a local maximum of the target by L-BFGS (Nocedal and
// Wright, algorithm 7.4). It returns the log density there and whether the
// ascent came to rest. Without a gradient it uses central differences.
func Climb(target Target, x []float64) (logDensity float64, converged bool) {
	const memory, mostSteps = 10, 2000
	evaluate := target.Gradient
	if evaluate == nil {
		evaluate = Differences(target.LogDensity)
	}
	scratch := newMatrix(4, len(x))
	gradient, direction, trial, trialGradient := scratch[0], scratch[1], scratch[2], scratch[3]
	var history []curvature
	logDensity = evaluate(x, gradient)
	for range mostSteps {
		ascent(direction, gradient, history)
		slope, step, reached := fmath.Dot(direction, gradient), 1.0, math.NaN()
		if !(slope > 0) {
			return logDensity, slope == 0
		}
		for ; step > 1e-20; step /= 2 {
			offset(trial, x, step, direction)
			if reached = evaluate(trial, trialGradient); fmath.IsFinite(reached) && allFinite(trialGradient) && reached > logDensity+float64(1e-4*step*slope) {
				break
			}
		}
		if step <= 1e-20 {
			if len(history) == 0 {
				return logDensity, true // not even the steepest way leads up
			}
			history = nil
			continue
		}
		c := curvature{move: slices.Clone(trial), change: slices.Clone(gradient)}
		offset(c.move, trial, -1, x)
		offset(c.change, gradient, -1, trialGradient)
		if c.product = fmath.Dot(c.move, c.change); c.product > 0 {
			history = append(history[max(0, len(history)-memory+1):], c)
		}
		copy(x, trial)
		copy(gradient, trialGradient)
		logDensity = reached
	}
	return logDensity, false
}

// curvature is one move and the fall in the gradient along it.
type curvature struct {
	move, change    []float64
	product, weight float64
}

// ascent estimates Newton's step from the history, by the two-loop recursion.
func ascent(direction, gradient []float64, history []curvature) {
	copy(direction, gradient)
	if len(history) == 0 {
		scale(direction, 1/max(1, math.Sqrt(fmath.Dot(gradient, gradient))))
		return
	}
	for k := range slices.Backward(history) {
		c := &history[k]
		c.weight = fmath.Dot(c.move, direction) / c.product
		fmath.AddScaled(direction, -c.weight, c.change)
	}
	last := history[len(history)-1]
	scale(direction, last.product/fmath.Dot(last.change, last.change))
	for _, c := range history {
		fmath.AddScaled(direction, c.weight-fmath.Dot(c.change, direction)/c.product, c.move)
	}
}

// Differences gives a function a gradient, by central differences.
func Differences(f func([]float64) float64) func(x, gradient []float64) float64 {
	return func(x, gradient []float64) float64 {
		for i, centre := range x {
			h := float64(1e-6 * max(1, math.Abs(centre)))
			x[i] = centre + h
			above := f(x)
			x[i] = centre - h
			gradient[i] = (above - f(x)) / (2 * h)
			x[i] = centre
		}
		return f(x)
	}
}
