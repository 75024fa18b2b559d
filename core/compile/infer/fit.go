package infer

import (
	"slices"
	"strings"

	"drawbook/core/base/fault"
	"drawbook/core/base/fmath"
	"drawbook/core/base/memory"
	"drawbook/core/compile/model"
	"drawbook/core/lang/interp"
	"drawbook/core/lib/numpy"
	"drawbook/core/num/array"
	"drawbook/core/num/mcmc"
)

// fit is the result of a run. It never changes, and hands out copies.
type fit struct {
	method    mcmc.Method
	length    mcmc.Length
	chains    []*mcmc.Chain // without their positions
	variables []*variable
	alias     string      // another name for the only variable
	call      *model.Call // nil unless it came from a model
	seed      uint64      // of predictions, if the fit was given a seed
	seeded    bool

	summariser *mcmc.Summariser
	findings   mcmc.Findings
	estimate   *estimate // nil if the draws are those of Markov chains
}

// variable is one named array of a fit.
type variable struct {
	model.Variable
	draws     *array.Array // of floats, with an axis of draws first
	summaries []mcmc.Summary
}

// newFit turns each position into the values of the variables, one after another.
func newFit(p *plan, chains []*mcmc.Chain, variables []model.Variable, values func(out, position []float64)) *fit {
	f := &fit{method: p.method, length: p.Length, chains: chains, summariser: mcmc.NewSummariser(len(chains))}
	total, width := len(chains)*p.Draws, 0
	columns := make([][]float64, len(variables))
	for i, v := range variables {
		columns[i], width = memory.Uncleared[float64](total*v.Size()), width+v.Size()
		f.variables = append(f.variables, &variable{Variable: v, draws: array.Of(columns[i], append([]int{total}, v.Shape...)...)})
	}
	row, sizes, n := make([]float64, width), make([]int, len(columns)), 0
	for i, column := range columns {
		sizes[i] = len(column) / total
	}
	for _, chain := range chains {
		for position := range slices.Chunk(chain.Positions, len(chain.Positions)/p.Draws) {
			values(row, position)
			rest := row
			for i, size := range sizes {
				fmath.Copy(columns[i][n*size:], rest[:size])
				rest = rest[size:]
			}
			n++
		}
		chain.Positions = nil
	}
	return f
}

func (f *fit) names() (names []string) {
	for _, v := range f.variables {
		names = append(names, v.Name)
	}
	return names
}

// find returns the variable or the element with a name or, without one, all the parameters as one.
func (f *fit) find(t *thread, name value) *variable {
	if !name.Given() {
		return f.joined()
	}
	text := t.Text(name, "the name")
	if i := slices.Index(f.names(), text); i >= 0 {
		return f.variables[i]
	}
	for _, v := range f.variables {
		for place := 0; strings.HasPrefix(text, v.Name+"[") && place < v.Size(); place++ {
			if v.NameAt(place) == text {
				return &variable{Variable: model.Variable{Name: text, Whole: v.Whole}, draws: array.Of(element{v, place}.column())}
			}
		}
	}
	if text == f.alias || text == "x" && f.call == nil {
		return f.joined()
	}
	panic(fault.New(fault.Key, "the fit has nothing called %s", t.Repr(name)).
		WithHint("It has %s.", strings.Join(f.names()[:min(len(f.variables), 20)], ", ")).Suggest(text, f.names()))
}

func (f *fit) joined() *variable {
	if len(f.variables) == 1 {
		return f.variables[0]
	}
	var columns []*array.Array
	for _, v := range f.variables {
		if !v.Derived {
			columns = append(columns, v.draws.Reshape(v.draws.Shape()[0], v.Size()))
		}
	}
	all := array.Concatenate(columns, 1)
	return &variable{Variable: model.Variable{Name: "x", Shape: all.Shape()[1:]}, draws: all}
}

func (f *fit) byChain(v *variable) *array.Array {
	return v.draws.Reshape(append([]int{len(f.chains), f.length.Draws}, v.Shape...)...)
}

// give returns a copy of some of a variable's draws, as ints if they are whole.
func (v *variable) give(t *thread, draws *array.Array) value {
	if v.Whole {
		return numpy.Result(t, draws.Cast(array.Int64))
	}
	return numpy.Result(t, draws.Copy())
}

func (f *fit) Type() *interp.Type { return fitType }

func (f *fit) GetItem(t *thread, key value) value {
	if _, isText := key.Text(); !isText {
		panic(interp.WrongType("the key of a fit", "a name such as `\""+f.variables[0].Name+"\"`", key).
			WithHint("`fit.draws` is an array of all the draws."))
	}
	v := f.find(t, key)
	return v.give(t, v.draws)
}

func (f *fit) Iterate(t *thread) interp.Iterator { return t.Iterate(t.NewStringList(f.names())) }

// Array implements np.Convertible.
func (f *fit) Array(*thread) *array.Array { return f.joined().draws.Copy() }
