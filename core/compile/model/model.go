// Package model turns a cell's function into a density that samplers can use.
//
// A model is a function that calls param, observe, factor and derived. It is
// used in two ways. Staged, through package lower, it becomes IR: its log
// density over unconstrained coordinates, and the maps between those and its
// variables. Interpreted, it simulates data, or says which line makes the
// density zero.
package model

import (
	"slices"
	"strconv"
	"strings"

	"drawbook/core/base/fmath"
	"drawbook/core/jit/codegen"
	"drawbook/core/lang/interp"
	"drawbook/core/num/array"
	"drawbook/core/num/mcmc"
)

// Call is a model and its data, which it takes by name.
type Call struct {
	Function  interp.Value
	names     []string
	data      []interp.Value
	moment    *interp.Moment // nil unless it is Frozen
	variables []Variable     // nil unless it is Fitted
	rows      selection      // of the fitted ones, in a trial run on some of them
	asPrior   *Factors       // if set, its density leaves out the likelihood
}

// Fitted returns the call with the variables that a fit gave it, whose levels then keep their places whatever the data.
func (c *Call) Fitted(variables []Variable) *Call {
	fitted := *c
	fitted.variables = variables
	return &fitted
}

// AsPrior returns the call with the density of its priors, and of the factors that shape them.
func (c *Call) AsPrior(factors *Factors) *Call {
	prior := *c
	prior.asPrior = factors
	return &prior
}

// variable is empty unless the call was fitted with one of that name.
func (c *Call) variable(name string) Variable {
	if i := slices.IndexFunc(c.variables, func(v Variable) bool { return v.Name == name }); i >= 0 {
		return c.variables[i]
	}
	return Variable{}
}

// With returns the call with one more argument, or with one replaced.
func (c *Call) With(name string, value interp.Value) *Call {
	changed := new(*c)
	changed.names, changed.data = slices.Clone(c.names), slices.Clone(c.data)
	if i := slices.Index(c.names, name); i >= 0 {
		changed.data[i] = value
	} else {
		changed.names, changed.data = append(changed.names, name), append(changed.data, value)
	}
	return changed
}

// Variable is a parameter or a derived value.
type Variable struct {
	Name           string
	Shape          []int
	Whole, Derived bool
	Levels         [][]string // the labels along its first axes
	Fixed          []bool     // nil, or for each element whether the model itself sets it, as it does the diagonal of a correlation matrix
}

// NameAt is the name of an element, such as "eta[2]" or "a[South]".
func (v Variable) NameAt(place int) string {
	if len(v.Shape) == 0 {
		return v.Name
	}
	var parts []string
	for axis, i := range array.Position(v.Shape, place) {
		if axis < len(v.Levels) {
			parts = append(parts, v.Levels[axis][i])
		} else {
			parts = append(parts, strconv.Itoa(i))
		}
	}
	return v.Name + "[" + strings.Join(parts, ", ") + "]"
}

// IsFixed reports whether an element is the same in every draw.
func (v Variable) IsFixed(place int) bool { return v.Fixed != nil && v.Fixed[place] }

// Size counts its elements.
func (v Variable) Size() int { return array.SizeOf(v.Shape) }

// Named is the value of a variable or an observation.
type Named struct {
	Name string
	*array.Array
}

// Values is a list of named arrays, in the model's order.
type Values []Named

// Find returns nil if there is no such name.
func (values Values) Find(name string) *array.Array {
	if i := slices.IndexFunc(values, func(v Named) bool { return v.Name == name }); i >= 0 {
		return values[i].Array
	}
	return nil
}

// Model is a compiled model. It is valid during the run that made it.
//
// A position lists the unconstrained coordinates of the continuous parameters,
// and then the whole-number parameters as they are.
type Model struct {
	Density   *Density
	Variables []Variable
	Ranges    []mcmc.Range // of the whole numbers

	t                  *interp.Thread
	call               *Call
	position, values   []float64
	constrain, release *codegen.Machine // compiled when first needed
}

// Compile stages a model.
func Compile(t *interp.Thread, call *Call) *Model {
	s := stagePlainly(t, call, forSampling)
	m := &Model{Density: s.Density, Variables: s.variables, Ranges: s.ranges, t: t, call: call}
	m.position, m.values = make([]float64, m.Dim()), make([]float64, s.values.Len)
	return m
}

// Dim is the length of a position.
func (m *Model) Dim() int { return m.Density.Dim() }

// Width counts the elements of all the variables.
func (m *Model) Width() int { return len(m.values) }

// Values fills out with every variable at a position, one after another.
func (m *Model) Values(out, position []float64) {
	fmath.Copy(m.position, position)
	m.run(&m.constrain, forValues)
	fmath.Copy(out, m.values)
}

// positionOf undoes Values. The result is not finite if a value is out of bounds.
func (m *Model) positionOf(position, values []float64) {
	copy(m.values, values)
	m.run(&m.release, forPosition)
	copy(position, m.position)
}

func (m *Model) run(machine **codegen.Machine, goal purpose) {
	if *machine == nil {
		s := stageModel(m.t, m.call, goal)
		*machine = s.load(m.t.Tick, s.function, m.position)
		codegen.Bind(*machine, s.values, m.values)
	}
	if failure := (*machine).Run(); failure != nil {
		panic(failure.Fault())
	}
}

// named cuts the result of Values into arrays.
func (m *Model) named(flat []float64) (values Values) {
	for _, v := range m.Variables {
		values = append(values, Named{v.Name, array.Of(flat[:v.Size()]).Reshape(v.Shape...)})
		flat = flat[v.Size():]
	}
	return values
}
