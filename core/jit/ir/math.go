package ir

import (
	"math"

	"drawbook/core/base/fmath"
)

// Slope builds the derivative of a routine by its argument i, given the arguments and the routine's value. It gives nil if there is none.
type Slope func(b *Builder, i int, args []*Node, value *Node) *Node

// The functions of floats that are operations, under their names in C.
var mathOps = map[string]Op{"exp": Exp, "log": Log, "log1p": Log1p, "sqrt": Sqrt, "fabs": Abs}

// The others. One routine for each lets equal calls be merged.
var mathRoutines = map[string]mathRoutine{}

type mathRoutine struct {
	*Routine
	arity int
}

// MathRoutine returns the routine for a function of fmath, or nil.
func MathRoutine(name string) *Routine { return mathRoutines[name].Routine }

// DefineMath adds a function of floats that a later layer supplies. It is for start-up.
func DefineMath(routine *Routine, arity int) {
	mathRoutines[routine.Name] = mathRoutine{routine, arity}
}

// MathArity is how many arguments Math takes with this name.
func MathArity(name string) int { return max(mathRoutines[name].arity, 1) }

// Math applies a function of floats.
func (b *Builder) Math(name string, args ...*Node) *Node {
	if op, ok := mathOps[name]; ok {
		return b.Op(op, args[0])
	}
	return b.Call(MathRoutine(name), args...)
}

// Expit is 1 / (1 + exp(-z)), in a form whose gradient cannot overflow.
func (b *Builder) Expit(z *Node) *Node {
	negative := b.Less(z, F(0))
	e := b.Op(Exp, b.Select(negative, z, b.Op(Neg, z)))
	return b.Div(b.Select(negative, e, F(1)), b.Add(e, F(1)))
}

// defineUnary adds a function y of x, with dy/dx if it has one.
func defineUnary(name string, f func(float64) float64, slope func(b *Builder, x, y *Node) *Node) {
	routine := Unary(name, f)
	if slope != nil {
		routine.Slope = func(b *Builder, _ int, args []*Node, value *Node) *Node { return slope(b, args[0], value) }
	}
	mathRoutines[name] = mathRoutine{routine, 1}
}

// defineBinary adds a function z of x and y, with its derivatives by each.
func defineBinary(name string, f func(x, y float64) float64, slopes func(b *Builder, x, y, z *Node) [2]*Node) {
	routine := Binary(name, f)
	routine.Slope = func(b *Builder, i int, args []*Node, value *Node) *Node { return slopes(b, args[0], args[1], value)[i] }
	mathRoutines[name] = mathRoutine{routine, 2}
}

// Inverse is 1 / x.
func (b *Builder) Inverse(x *Node) *Node { return b.Div(F(1), x) }

// oneLessSquare is 1 - x², without cancellation near 1.
func (b *Builder) oneLessSquare(x *Node) *Node { return b.Mul(b.Sub(F(1), x), b.Add(F(1), x)) }

func (b *Builder) oneMoreSquare(x *Node) *Node { return b.Add(F(1), b.Mul(x, x)) }

// bell is scale * exp(-x²).
func (b *Builder) bell(scale float64, x *Node) *Node {
	return b.Mul(F(scale), b.Op(Exp, b.Op(Neg, b.Mul(x, x))))
}

func init() {
	defineUnary("exp2", fmath.Exp2, func(b *Builder, _, y *Node) *Node { return b.Mul(y, F(math.Ln2)) })
	defineUnary("expm1", fmath.Expm1, func(b *Builder, x, _ *Node) *Node { return b.Op(Exp, x) })
	defineUnary("log2", fmath.Log2, func(b *Builder, x, _ *Node) *Node { return b.Div(F(math.Log2E), x) })
	defineUnary("log10", fmath.Log10, func(b *Builder, x, _ *Node) *Node { return b.Div(F(math.Log10E), x) })
	defineUnary("cbrt", fmath.Cbrt, func(b *Builder, _, y *Node) *Node { return b.Div(F(1.0/3), b.Mul(y, y)) })
	defineUnary("sin", fmath.Sin, func(b *Builder, x, _ *Node) *Node { return b.Math("cos", x) })
	defineUnary("cos", fmath.Cos, func(b *Builder, x, _ *Node) *Node { return b.Op(Neg, b.Math("sin", x)) })
	defineUnary("tan", fmath.Tan, func(b *Builder, _, y *Node) *Node { return b.oneMoreSquare(y) })
	defineUnary("asin", fmath.Asin, func(b *Builder, x, _ *Node) *Node { return b.Inverse(b.Op(Sqrt, b.oneLessSquare(x))) })
	defineUnary("acos", fmath.Acos, func(b *Builder, x, _ *Node) *Node { return b.Div(F(-1), b.Op(Sqrt, b.oneLessSquare(x))) })
	defineUnary("atan", fmath.Atan, func(b *Builder, x, _ *Node) *Node { return b.Inverse(b.oneMoreSquare(x)) })
	defineUnary("sinh", fmath.Sinh, func(b *Builder, x, _ *Node) *Node { return b.Math("cosh", x) })
	defineUnary("cosh", fmath.Cosh, func(b *Builder, x, _ *Node) *Node { return b.Math("sinh", x) })
	defineUnary("tanh", fmath.Tanh, func(b *Builder, x, _ *Node) *Node {
		e := b.Op(Exp, b.Mul(b.Op(Abs, x), F(-2))) // 1 - tanh² would cancel in the tails
		return b.Div(b.Mul(e, F(4)), b.Mul(b.Add(F(1), e), b.Add(F(1), e)))
	})
	defineUnary("asinh", fmath.Asinh, func(b *Builder, x, _ *Node) *Node { return b.Inverse(b.Op(Sqrt, b.oneMoreSquare(x))) })
	defineUnary("acosh", fmath.Acosh, func(b *Builder, x, _ *Node) *Node { return b.Inverse(b.Op(Sqrt, b.Op(Neg, b.oneLessSquare(x)))) })
	defineUnary("atanh", fmath.Atanh, func(b *Builder, x, _ *Node) *Node { return b.Inverse(b.oneLessSquare(x)) })
	defineUnary("gamma", fmath.Gamma, func(b *Builder, x, y *Node) *Node { return b.Mul(y, b.Math("digamma", x)) })
	defineUnary("lgamma", fmath.Lgamma, func(b *Builder, x, _ *Node) *Node { return b.Math("digamma", x) })
	defineUnary("digamma", fmath.Digamma, nil)
	defineUnary("erf", fmath.Erf, func(b *Builder, x, _ *Node) *Node { return b.bell(2/math.SqrtPi, x) })
	defineUnary("erfc", fmath.Erfc, func(b *Builder, x, _ *Node) *Node { return b.bell(-2/math.SqrtPi, x) })

	mathRoutines["pow"] = mathRoutine{Binary("pow", fmath.Pow), 2} // package autodiff has its slopes
	defineBinary("hypot", fmath.Hypot, func(b *Builder, x, y, z *Node) [2]*Node {
		return [2]*Node{b.Select(b.Equal(z, F(0)), F(0), b.Div(x, z)), b.Select(b.Equal(z, F(0)), F(0), b.Div(y, z))}
	})
	defineBinary("fmod", fmath.Mod, func(b *Builder, x, y, z *Node) [2]*Node { return [2]*Node{F(1), b.Op(Round, b.Div(b.Sub(z, x), y))} })
	defineBinary("atan2", fmath.Atan2, func(b *Builder, x, y, _ *Node) [2]*Node {
		square := b.Add(b.Mul(x, x), b.Mul(y, y))
		return [2]*Node{b.Div(y, square), b.Div(b.Op(Neg, x), square)}
	})
}
