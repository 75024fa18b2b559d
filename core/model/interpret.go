package model

import (
	"slices"
	"strconv"

	"drawbook/core/array"
	"drawbook/core/fault"
	"drawbook/core/interp"
	"drawbook/core/lib/laws"
	"drawbook/core/lib/np"
)

// site is a param or observe statement that the interpreter has reached.
type site struct {
	name string
	law  interp.Value
	layout
	ordered bool
}

// handler gives the statements their meaning for one interpreted run. Any but
// param may be nil.
type handler struct {
	param func(s site) *array.Array
	// observe returns what to record. The site's layout is the law's own.
	observe func(s site, data interp.Value) *array.Array
	factor  func(terms *array.Array)
}

// run is a model being interpreted.
type run struct {
	handler
	call              *Call
	params, derived   Values
	observed          map[string][]*array.Array
	observationsOrder []string
	unnamed           map[fault.Place]string
}

type runKey struct{}

func currentRun(t *interp.Thread) **run {
	return t.Local(runKey{}, func() any { return new(*run) }).(**run)
}

func interpret(t *interp.Thread, call *Call, h handler) *run {
	r, current := &run{handler: h, call: call, observed: map[string][]*array.Array{}, unnamed: map[fault.Place]string{}}, currentRun(t)
	defer func(outer *run) { *current = outer }(*current)
	*current = r
	t.CallNamed(call.Function, call.data, call.names)
	return r
}

// Run is the statement's built-in function.
func (s Statement) Run(t *interp.Thread, args []interp.Value) interp.Value {
	r := *currentRun(t)
	switch {
	case r == nil:
		panic(outsideModel(s))
	case s == Param:
		return r.runParam(t, args)
	case s == Observe:
		r.runObserve(t, args)
	case s == Derived:
		r.derived = append(r.derived, Named{r.newName(t, args[0]), np.Numbers(t, args[1], "`value`").Copy()})
		return args[1]
	case r.factor != nil:
		r.factor(np.Numbers(t, args[0], "`log_density`"))
	}
	return interp.None
}

func (r *run) newName(t *interp.Thread, v interp.Value) string {
	name := t.Text(v, "`name`")
	if r.params.Find(name) != nil || r.derived.Find(name) != nil {
		panic(nameTaken(name))
	}
	return name
}

func layoutOf(v interp.Value, what string) layout {
	if law, ok := interp.As[*laws.Law](v); ok {
		return layout{law.Shape(), law.Dim()}
	}
	if _, ok := interp.As[*Flat](v); !ok {
		panic(notALaw(what, v))
	}
	return layout{}
}

func (r *run) runParam(t *interp.Thread, args []interp.Value) interp.Value {
	s := site{name: r.newName(t, args[0]), law: args[1], ordered: t.Truth(args[3])}
	s.layout = layoutOf(s.law, "`prior`").sized(t, s.name, args[2], s.ordered)
	value := r.param(s)
	if law, ok := interp.As[*laws.Law](s.law); ok && isDiscrete(law) && isWhole(value) {
		value = value.Cast(array.Int64)
	}
	r.params = append(r.params, Named{s.name, value})
	return np.Result(t, value.Copy())
}

func isDiscrete(law *laws.Law) bool {
	return law.Dim() == 0 && array.SizeOf(law.Shape()) > 0 && law.At(0).Support().Discrete
}

func isWhole(a *array.Array) bool {
	return !slices.ContainsFunc(a.Floats(), func(x float64) bool { return x != float64(int64(x)) })
}

func (r *run) runObserve(t *interp.Thread, args []interp.Value) {
	s := site{name: r.observationName(t, args[0], args[2]), law: args[1], layout: layoutOf(args[1], "`law`")}
	if r.observe == nil {
		return
	}
	if r.observed[s.name] == nil {
		r.observationsOrder = append(r.observationsOrder, s.name)
	}
	r.observed[s.name] = append(r.observed[s.name], r.observe(s, args[0]))
}

// observationName falls back on the name of the data, and then on y, y2, y3...
func (r *run) observationName(t *interp.Thread, data, name interp.Value) string {
	if name.Given() {
		return t.Text(name, "`name`")
	}
	if known, ok := r.unnamed[t.Place()]; ok {
		return known
	}
	chosen := "y"
	if i := slices.IndexFunc(r.call.data, func(v interp.Value) bool { return v.Object() != nil && v.Is(data) }); i >= 0 {
		chosen = r.call.names[i]
	}
	for n, stem := 2, chosen; r.observed[chosen] != nil || r.params.Find(chosen) != nil || r.derived.Find(chosen) != nil; n++ {
		chosen = stem + strconv.Itoa(n)
	}
	r.unnamed[t.Place()] = chosen
	return chosen
}

// observations joins what was observed under each name, as in a loop over the data.
func (r *run) observations() (values Values) {
	for _, name := range r.observationsOrder {
		if r.params.Find(name) != nil || r.derived.Find(name) != nil {
			panic(nameTaken(name))
		}
		parts := r.observed[name]
		joined := parts[0]
		if slices.ContainsFunc(parts, func(a *array.Array) bool { return !slices.Equal(a.Shape(), joined.Shape()) }) {
			for i, part := range parts {
				parts[i] = part.Ravel()
			}
			joined = array.Concatenate(parts, 0)
		} else if len(parts) > 1 {
			joined = array.Stack(parts, 0)
		}
		values = append(values, Named{name, joined})
	}
	return values
}
