package model

import (
	"fmt"
	"math"
	"slices"

	"drawbook/core/base/fault"
	"drawbook/core/lang/interp"
	"drawbook/core/lib/drawbook/laws"
	"drawbook/core/lib/numpy"
	"drawbook/core/num/array"
	"drawbook/core/num/rng"
)

// Factors says what a model's factor terms are, as far as running it shows. A simulation cannot draw from one.
type Factors struct {
	Present    bool
	Place      fault.Place   // of the first
	ofData     []fault.Place // the lines of those that change with the data, or follow a tail probability
	plain      []fault.Place // the lines of those that come before any tail probability
	tails      []*laws.Class
	tailPoints []float64 // where the model takes tail probabilities, as censoring and truncation do
}

// FactorsOf runs a model at some draws of its parameters.
func FactorsOf(t *interp.Thread, call *Call, draws ...Values) *Factors {
	f := &Factors{}
	for _, params := range draws {
		terms := f.terms(t, call, params)
		if !f.Present {
			continue
		}
		for i, name := range call.names {
			var other map[fault.Place][]float64
			err := attempt(t, func() { other = new(Factors).terms(t, call.With(name, altered(t, call.data[i])), params) })
			if err != nil && call.data[i].Kind() == interp.IntKind {
				continue // it is a shape
			}
			for line, own := range terms {
				if err != nil || len(other[line]) != len(own) || !isAmong(other[line], own) {
					f.markLikelihood(line)
				}
			}
		}
	}
	return f
}

func (f *Factors) markLikelihood(line fault.Place) {
	if !f.isLikelihood(line) {
		f.ofData = append(f.ofData, line)
	}
}

// isLikelihood reports whether the factor on a line is part of the likelihood.
func (f *Factors) isLikelihood(place fault.Place) bool {
	return slices.Contains(f.ofData, lineOf(place))
}

func lineOf(place fault.Place) fault.Place { return fault.Place{Cell: place.Cell, Line: place.Line} }

// terms returns those of each line.
func (f *Factors) terms(t *interp.Thread, call *Call, params Values) map[fault.Place][]float64 {
	terms, tailsSeen := map[fault.Place][]float64{}, len(f.tails)
	h := handler{param: params.supply, factor: func(added *array.Array) {
		line := lineOf(t.Place())
		terms[line] = append(terms[line], added.Floats()...)
		if len(f.tails) > tailsSeen {
			f.markLikelihood(line)
		}
		if tailsSeen = len(f.tails); tailsSeen == 0 && !slices.Contains(f.plain, line) {
			f.plain = append(f.plain, line)
		}
		if !f.Present {
			f.Present, f.Place = true, t.Place()
		}
	}}
	watch(t, call, h, func(u use, args []interp.Value, result func() interp.Value) interp.Value {
		if len(args) == 2 && slices.Contains([]string{"sf", "logsf", "cdf", "logcdf"}, u.name) {
			if law, ok := interp.As[*laws.Law](args[0]); ok {
				f.tails, f.tailPoints = append(f.tails, law.Class), append(f.tailPoints, numpy.Numbers(t, args[1], "`x`").Floats()...)
			}
		}
		return result()
	})
	return terms
}

// altered gives data of the same form with other numbers.
func altered(t *interp.Thread, v interp.Value) interp.Value {
	t.Nest()
	defer t.Unnest()
	alter := func(item interp.Value) interp.Value { return altered(t, item) }
	if a, ok := numpy.AsArray(v); ok && a.Size() > 0 && a.Kind() <= array.FloatKind {
		return numpy.Wrap(t, alteredArray(a))
	}
	switch object := v.Object().(type) {
	case *interp.List:
		return t.NewList(mapped(t.Items(v), alter)...)
	case *interp.Tuple:
		return interp.Of(&interp.Tuple{Items: mapped(object.Items, alter), Class: object.Class})
	case *interp.Dict:
		return mappedDict(t, object, alter)
	case tabular:
		table := detached(t, v)
		for _, name := range object.ColumnNames() {
			t.SetItem(table, interp.String(name), alter(t.GetItem(v, interp.String(name))))
		}
		return table
	}
	switch v.Kind() {
	case interp.FloatKind:
		return interp.Float(v.Float() * 0.9)
	case interp.IntKind:
		return interp.Int(int(neighbour(float64(v.Int()))))
	}
	return v
}

// alteredArray keeps whole numbers within their range if it can, since they may be indices.
func alteredArray(a *array.Array) *array.Array {
	numbers := slices.Clone(a.Floats())
	whole := slices.Min(numbers)
	if whole == slices.Max(numbers) {
		whole = neighbour(whole)
	}
	for i := range numbers {
		numbers[i] *= 0.9
		if a.Kind() < array.FloatKind {
			numbers[i] = whole
		}
	}
	return array.Of(numbers).Reshape(a.Shape()...).Cast(a.DType())
}

// neighbour is the whole number beside n that is likeliest to be a valid count or index too.
func neighbour(n float64) float64 {
	if n > 0 {
		return n - 1
	}
	return n + 1
}

// ArePrior reports whether the terms only shape the prior, and are no part of the likelihood.
func (f *Factors) ArePrior() bool { return f.ofData == nil && f.tails == nil }

// isPrior reports whether the factor on a line only shapes the prior.
func (f *Factors) isPrior(place fault.Place) bool {
	return f.ArePrior() || slices.Contains(f.plain, lineOf(place)) && !f.isLikelihood(place)
}

// SomeArePrior reports whether any of the terms only shapes the prior.
func (f *Factors) SomeArePrior() bool { return slices.ContainsFunc(f.plain, f.isPrior) }

// Window holds the numbers above Lo, up to and with Hi.
type Window struct{ Lo, Hi float64 }

// Outside words the values that are not in the window.
func (w Window) Outside() string {
	switch {
	case math.IsInf(w.Lo, -1):
		return fmt.Sprintf("above %.6g", w.Hi)
	case math.IsInf(w.Hi, 1):
		return fmt.Sprintf("below %.6g", w.Lo)
	}
	return fmt.Sprintf("outside %.6g to %.6g", w.Lo, w.Hi)
}

// Window finds the range in which values reach observe, where factor accounts for the rest. It reports
// false unless the terms are tail probabilities at one bound on either side of the observed values.
func (f *Factors) Window(observed []float64) (w Window, ok bool) {
	w = Window{math.Inf(-1), math.Inf(1)}
	if len(observed) == 0 || len(f.tailPoints) == 0 {
		return w, false
	}
	least, most := slices.Min(observed), slices.Max(observed)
	for _, bound := range slices.Compact(slices.Sorted(slices.Values(f.tailPoints))) {
		switch {
		case bound >= most && math.IsInf(w.Hi, 1):
			w.Hi = bound
		case bound <= least && math.IsInf(w.Lo, -1):
			w.Lo = min(bound, math.Nextafter(least, w.Lo))
		default:
			return w, false
		}
	}
	return w, true
}

// restrict has the observation with a name drawn within a window, if the model takes the tails of its kind of law.
func (f *Factors) restrict(t *interp.Thread, name string, w Window, draw observer) observer {
	const mostTries = 10_000
	outside := func(x float64) bool { return x <= w.Lo || x > w.Hi }
	return func(s site, data interp.Value) *array.Array {
		value := draw(s, data)
		if law, ok := interp.As[*laws.Law](s.law); s.name != name || !ok || !slices.Contains(f.tails, law.Class) {
			return value
		}
		numbers := slices.Clone(value.Floats())
		for tries := 0; slices.ContainsFunc(numbers, outside); tries++ {
			t.Tick()
			if tries == mostTries {
				panic(fault.New(fault.Value,
					"the model almost always gives values of `%s` %s, unlike its data", name, w.Outside()))
			}
			for i, x := range draw(s, data).Floats() {
				if outside(numbers[i]) {
					numbers[i] = x
				}
			}
		}
		return array.Of(numbers).Reshape(value.Shape()...).Cast(value.DType())
	}
}

// PredictWithin simulates the fitted data, with one observation kept within the Window of its values.
func (f *Factors) PredictWithin(t *interp.Thread, call *Call, g *rng.Generator, params Values, name string, w Window) Values {
	return interpret(t, call, handler{param: params.supply, observe: f.restrict(t, name, w, simulateData(t, g))}).predictions()
}
