package model

import (
	"slices"

	"drawbook/core/base/fault"
	"drawbook/core/lang/interp"
	"drawbook/core/num/array"
	"drawbook/core/num/rng"
)

// PriorDraw is one run of a model forwards.
type PriorDraw struct {
	Params    Values
	All       Values  // the parameters, the derived values and the simulated data
	LogWeight float64 // the sum of the factor terms
}

// SimulatePrior draws the parameters from their priors, and then data.
//
// An order restricts the joint prior, as it does in the density: it also favours the earlier parameters
// that make it likely. So a vector that is out of order has the whole model drawn again.
func SimulatePrior(t *interp.Thread, call *Call, g *rng.Generator) (d PriorDraw) {
	for tries := 1; ; tries++ {
		var r *run
		first, disordered := true, false
		d.LogWeight = 0
		err := t.Try(func() {
			r = interpret(t, call, handler{
				param: func(s site) *array.Array {
					if first { // there is nothing else to draw again
						first = false
						return s.draw(g)
					}
					value := s.propose(g)
					disordered = !s.allows(value)
					if disordered {
						panic(s.neverInOrder())
					}
					return value
				},
				observe:       simulateData(t, g),
				observeNumber: simulateNumber(g),
				factor: func(terms *array.Array) {
					if call.asPrior != nil && !call.asPrior.isPrior(t.Place()) {
						return
					}
					for _, term := range terms.Floats() {
						d.LogWeight += term
					}
				},
			})
		})
		if err == nil {
			d.Params, d.All = r.params, slices.Concat(r.params, r.derived, r.observations())
			return d
		}
		if !disordered || tries == mostTriesAtOrder {
			panic(err)
		}
	}
}

// SimulateAt is SimulatePrior's All, for given parameters.
func SimulateAt(t *interp.Thread, call *Call, g *rng.Generator, params Values) Values {
	r := interpret(t, call, handler{param: params.supply, observe: simulateData(t, g), observeNumber: simulateNumber(g)})
	return slices.Concat(r.params, r.derived, r.observations())
}

const mostTriesAtOrder = 100_000

func (s site) allows(value *array.Array) bool { return !s.ordered || slices.IsSorted(value.Floats()) }

func (s site) neverInOrder() *fault.Error {
	return fault.New(fault.Value, "the priors of `%s` almost never give values in rising order", s.name)
}
