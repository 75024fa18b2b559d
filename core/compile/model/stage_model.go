package model

import (
	"math"
	"slices"

	"drawbook/core/base/fault"
	"drawbook/core/compile/lower"
	"drawbook/core/jit/ir"
	"drawbook/core/lang/interp"
	"drawbook/core/num/mcmc"
)

// purpose says what a staged model computes.
type purpose uint8

const (
	forSampling purpose = iota // the log density of a position
	forPrior                   // the same without observe and factor
	forMode                    // the whole log density without the Jacobian
	forGiven                   // the same at given parameters, which stand in place of the position
	forTerms                   // the terms of the likelihood at such parameters
	forValues                  // the variables at a position
	forPosition                // the position of given parameters
)

type stagedModel struct {
	*Density
	purpose   purpose
	observes  bool
	asPrior   *Factors // see Call
	variables []Variable
	ranges    []mcmc.Range
	values    *ir.Buffer // every variable, one after another
	total     *ir.Node
	possible  *ir.Node // whether the priors allow the given parameters
	log       *termLog
}

func stageModel(t *interp.Thread, call *Call, goal purpose) *stagedModel {
	return (&stagedModel{purpose: goal}).stage(t, call)
}

// stagePlainly is for the first staging of a model, which may show a learner's slip.
func stagePlainly(t *interp.Thread, call *Call, goal purpose) (m *stagedModel) {
	if err := t.Try(func() { m = stageModel(t, call, goal) }); err != nil {
		panic(inPlainWords(t, call, err))
	}
	if m.Dim() == 0 {
		panic(fault.New(fault.Value, "the model has no parameters").WithHint("Declare one with `param(\"mu\", Normal(0, 1))`."))
	}
	return m
}

func (m *stagedModel) stage(t *interp.Thread, call *Call) *stagedModel {
	m.Density = stage(t, func(s *stager) *ir.Node {
		*m = stagedModel{purpose: m.purpose, log: m.log, total: s.Var(ir.F(0)), values: ir.NewArgument("values", ir.Float, 0)}
		m.observes = m.purpose != forPrior && call.asPrior == nil
		m.asPrior = call.asPrior
		if m.isGiven() {
			m.values, m.possible = s.continuous, s.Var(ir.B(true))
		}
		if m.log != nil {
			m.log.written = s.Var(ir.I(0))
		}
		s.model = m
		s.Call(lower.Of(call.Function), mapped(call.data, lower.Of), call.names)
		switch {
		case m.log != nil:
			m.log.finish(s)
		case m.isGiven():
			return s.Select(s.Get(m.possible), s.Get(m.total), ir.F(math.Inf(-1)))
		case m.scores():
			return s.Get(m.total)
		}
		return nil
	})
	if m.purpose >= forValues {
		dropImpossible(m.function.Body)
	}
	return m
}

// dropImpossible lets the maps between positions and values go on where the density is zero, as where a matrix holds NaN.
func dropImpossible(block *ir.Block) {
	if block != nil {
		block.Nodes = slices.DeleteFunc(block.Nodes, func(n *ir.Node) bool { return n.Reason == impossible })
		for _, n := range block.Nodes {
			dropImpossible(n.Body)
			dropImpossible(n.Else)
		}
	}
}

func (m *stagedModel) scores() bool  { return m.purpose <= forGiven }
func (m *stagedModel) isGiven() bool { return m.purpose == forGiven || m.purpose == forTerms }

func (s *stager) statement(statement Statement, args arguments) lower.Value {
	switch {
	case s.model == nil:
		panic(outsideModel(statement))
	case statement == Param:
		return s.param(args)
	case statement == Impute:
		return s.impute(args)
	case statement == Derived:
		return s.derived(args)
	case s.model.purpose > forTerms || s.model.purpose == forPrior:
	case statement == Factor && s.model.log != nil && !s.model.log.factors.isLikelihood(s.Place):
	case statement == Factor && s.model.asPrior != nil && !s.model.asPrior.isPrior(s.Place):
	case statement == Factor:
		shape := s.Array(args["log_density"]).Shape
		s.score(shape, s.floats(args["log_density"], shape))
	case s.model.observes:
		d := s.lawOf(args["law"], "`law`")
		batch := d.observing(s.Array(args["data"]).Shape).batch
		if !s.observeCensored(d, args["data"], batch) {
			s.score(batch, s.logDensities(d, args["data"], batch))
		}
	}
	return lower.Of(interp.None)
}

func (s *stager) score(shape []int, term lower.Reader) {
	if s.model.log != nil {
		s.model.log.write(s, shape, term)
		return
	}
	s.each(shape, func(index []*ir.Node) { s.Accumulate(s.model.total, term(index)) })
}

// known returns an argument that must not depend on the parameters.
func (s *stager) known(v lower.Value, what string) interp.Value {
	value, ok := lower.Constant(v)
	if !ok {
		s.Decline("a %s that varies", what)
	}
	return value
}

// name checks the name of a new variable.
func (s *stager) name(statement Statement, v lower.Value) string {
	if s.Conditional() {
		panic(fault.New(fault.Unsupported,
			"Drawbook cannot compile `%s` in a branch that depends on a parameter, or in a long loop", statement).
			WithHint("Every draw must have the same variables. Declare one array before the branch or loop, and index it."))
	}
	name := s.Thread.Text(s.known(v, "name"), "`name`")
	if slices.ContainsFunc(s.model.variables, func(v Variable) bool { return v.Name == name }) {
		panic(nameTaken(name))
	}
	return name
}

// declare adds a variable and, if the values are wanted, writes it out.
func (s *stager) declare(v Variable, value lower.Value) {
	m := s.model
	m.variables = append(m.variables, v)
	if v.Derived && m.isGiven() {
		return
	}
	offset := m.values.Len
	m.values.Len += v.Size()
	if m.purpose == forValues {
		s.store(m.values, offset, v.Shape, value)
	}
}

func (s *stager) derived(args arguments) lower.Value {
	value, axes := args["value"], s.declareLevels(args["levels"])
	s.label(value, axes)
	if axes == nil {
		axes = s.axesOf(value)
	}
	name, a := s.name(Derived, args["name"]), s.Array(value)
	checkLevels(name, a.Shape, axes)
	s.declare(Variable{Name: name, Shape: a.Shape, Whole: a.Type != ir.Float, Derived: true, Levels: labelsByAxis(axes)}, a)
	return value
}
