package solvers

import (
	"math"

	"drawbook/core/base/fault"
	"drawbook/core/base/memory"
	"drawbook/core/lang/interp"
	"drawbook/core/lang/syntax"
	"drawbook/core/num/optimize"
)

// problemParams are the parameters that problem reads.
const problemParams = "fun, x0, jac, differences, lower, upper, visit, maxiter, maxfev"

// most reads a limit, which may be infinite.
func (c *call) most(name string) int { return int(min(c.Float(name), math.MaxInt32)) }

func (c *call) box() optimize.Box {
	return optimize.Box{Lower: c.numbers("lower"), Upper: c.numbers("upper")}
}

// differences reads the tuple (central, step, share).
func (c *call) differences() optimize.Differences {
	parts := c.numbers("differences")
	return optimize.Differences{Central: parts[0] != 0, Step: parts[1], Share: parts[2]}
}

func (c *call) system(function, jacobian string) optimize.System {
	return optimize.System{F: c.field(function), Jacobian: c.field(jacobian), Differences: c.differences(), Size: c.Int("size")}
}

func (c *call) problem() *optimize.Problem {
	function := c.Function("fun")
	p := &optimize.Problem{
		Gradient: c.field("jac"), Differences: c.differences(), Box: c.box(), MostSteps: c.most("maxiter"), MostCalls: c.most("maxfev"),
		F: func(x []float64) float64 {
			c.Step()
			return single(c.Thread, c.Thread.Call(function, c.copied(x)))
		},
	}
	if c.Given("visit") {
		p.Visit = func(x []float64, f float64) bool {
			return c.Truth(c.Thread.Call(c.Arg("visit"), c.copied(x), float64Value(f)))
		}
	}
	return p
}

// minimum returns (x, fun, jac, nit, nfev, njev, status, what else the method found).
func (c *call) minimum(m optimize.Minimum, extra value) value {
	return interp.NewTuple(c.copied(m.X), float64Value(m.F), c.copied(m.Gradient), interp.Int(m.Steps), interp.Int(m.Calls),
		interp.Int(m.Gradients), interp.String(string(m.Status)), extra)
}

// positionalNames lists the parameters that a function of the user's takes by position.
func positionalNames(v value) (names []string) {
	if method, ok := interp.As[*interp.BoundMethod](v); ok {
		names = positionalNames(method.Function)
		return names[min(1, len(names)):]
	}
	if function, ok := interp.As[*interp.Function](v); ok {
		for _, param := range function.Source().Params {
			if param.Kind <= syntax.Ordinary {
				names = append(names, param.Name.Ident)
			}
		}
	}
	return names
}

func vectorSearches() []*interp.Builtin {
	return []*interp.Builtin{
		declare("jacobian(fun, x, y, differences, lower, upper)", func(c call) value {
			x, y := c.numbers("x"), c.numbers("y")
			slopes := memory.Make[float64](len(y) * len(x))
			c.differences().Jacobian(c.field("fun"), x, y, c.box(), slopes)
			return c.copied(slopes, len(y), len(x))
		}),
		declare("simplex(cost, rows, lower, upper, maxiter)", func(c call) value {
			v := optimize.SolveProgram(optimize.Program{
				Cost: c.lent("cost"), Rows: c.rows("rows"), Lower: c.lent("lower"), Upper: c.lent("upper"),
				MostSteps: c.most("maxiter"), Step: c.Tick,
			})
			return interp.NewTuple(interp.String(string(v.Status)), interp.Int(v.Steps), c.fresh(v.X), c.fresh(v.Marginals))
		}),
		declare("parameters(function)", func(c call) value { return c.NewStringList(positionalNames(c.Arg("function"))) }),
		declare("powell("+problemParams+", xtol, ftol)", func(c call) value {
			m, directions := optimize.Powell(c.problem(), c.numbers("x0"), c.Float("xtol"), c.Float("ftol"))
			return c.minimum(m, c.matrix(directions, len(m.X)))
		}),
		declare("bfgs("+problemParams+", gtol)", func(c call) value {
			m, inverse := optimize.BFGS(c.problem(), c.numbers("x0"), c.Float("gtol"))
			return c.minimum(m, c.matrix(inverse, len(m.X)))
		}),
		declare("conjugate_gradients("+problemParams+", gtol)", func(c call) value {
			return c.minimum(optimize.ConjugateGradients(c.problem(), c.numbers("x0"), c.Float("gtol")), interp.None)
		}),
		declare("lbfgsb("+problemParams+", gtol, ftol, maxcor, maxls)", func(c call) value {
			m, history := optimize.LBFGSB(c.problem(), c.numbers("x0"), c.Float("gtol"),
				c.Float("ftol"), c.IntAtLeast("maxcor", 1), c.Int("maxls"))
			return c.minimum(m, interp.Of(declare("divide(v)", func(c call) value {
				v := c.numbers("v")
				if len(v) != len(m.X) {
					panic(fault.New(fault.Value, "the vector must have %s", fault.Count(len(m.X), "item")))
				}
				history.Divide(v, 1)
				return c.copied(v)
			})))
		}),
		declare("sqp("+problemParams+", ftol, constraints, slopes, size, equalities)", func(c call) value {
			m, multipliers := optimize.SQP(c.problem(), c.numbers("x0"),
				c.system("constraints", "slopes"), c.Int("equalities"), c.Float("ftol"))
			return c.minimum(m, c.copied(multipliers))
		}),
		declare("nelder_mead("+problemParams+", xatol, fatol, adaptive, initial_simplex)", func(c call) value {
			m, vertices := optimize.NelderMead(c.problem(), c.numbers("x0"), optimize.Simplex{
				XTolerance: c.Float("xatol"), FTolerance: c.Float("fatol"), Adaptive: c.Flag("adaptive"), Start: c.rows("initial_simplex"),
			})
			var corners [][]float64
			var heights []float64
			for _, v := range vertices {
				corners, heights = append(corners, v.X), append(heights, v.F)
			}
			return c.minimum(m, interp.NewTuple(c.matrix(corners, len(m.X)), c.copied(heights)))
		}),
	}
}
