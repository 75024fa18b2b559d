// Package infer gives cells models, Markov chain samplers, gradients and
// convergence diagnostics. It reads arguments and shows results; core/model
// compiles, and core/mcmc samples.
package infer

import "drawbook/core/interp"

type (
	thread = interp.Thread
	value  = interp.Value
)

// Install adds them to the library.
func Install(l *interp.Library) {
	l.Section("Bayesian models")
	l.Define(statements()...)
	l.Define(modelFunctions()...)

	l.Section("Markov chain Monte Carlo")
	l.Define(mcmcFunction, findMode, gradFunction)
	l.Define(diagnosticFunctions()...)

	l.Section("Fits")
	l.Document("fit", fitType)
}
