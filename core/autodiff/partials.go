package autodiff

import (
	"math"

	"drawbook/core/fault"
	"drawbook/core/ir"
)

// Rule builds the derivative of a routine by its argument i.
type Rule func(b *ir.Builder, i int, args []*ir.Node) *ir.Node

// partial builds the derivative of n by its argument i, given the copies of its
// arguments and its value. At a kink it is the mean of the two slopes.
func (d *differentiator) partial(n *ir.Node, i int, args []*ir.Node, value *ir.Node) *ir.Node {
	x, other := args[i], args[len(args)-1-i]
	switch n.Op {
	case ir.Mul:
		return other
	case ir.Div:
		if i == 0 {
			return d.inverse(other)
		}
		return d.Mul(value, d.Op(ir.Neg, d.inverse(x)))
	case ir.Max:
		return d.byOrder(x, other, 0, 1)
	case ir.Min:
		return d.byOrder(x, other, 1, 0)
	case ir.Abs:
		return d.byOrder(x, ir.F(0), -1, 1)
	case ir.CopySign:
		return d.Mul(d.byOrder(x, ir.F(0), float64(i-1), float64(1-i)), d.Op(ir.CopySign, ir.F(1), args[1]))
	case ir.Sqrt:
		return d.Div(ir.F(0.5), value)
	case ir.Exp:
		return value
	case ir.Log:
		return d.inverse(x)
	case ir.Log1p:
		return d.inverse(d.Add(x, ir.F(1)))
	}
	if rule := d.rules[n.Routine]; rule != nil {
		return rule(d.Builder, i, args)
	}
	if len(args) == 2 {
		return d.binaryPartial(n, i, args[0], args[1], value)
	}
	return d.unaryPartial(n, x, value)
}

func (d *differentiator) inverse(x *ir.Node) *ir.Node { return d.Div(ir.F(1), x) }

// byOrder is below or above as x compares with y, and their mean at a tie.
func (d *differentiator) byOrder(x, y *ir.Node, below, above float64) *ir.Node {
	return d.Select(d.Less(x, y), ir.F(below), d.Select(d.Less(y, x), ir.F(above), ir.F((below+above)/2)))
}

func (d *differentiator) unaryPartial(n, x, value *ir.Node) *ir.Node {
	one, square := ir.F(1), d.Mul(x, x)
	complement := d.Mul(d.Sub(one, x), d.Add(one, x)) // 1 - x²
	switch n.Routine.Name {
	case "exp2":
		return d.Mul(value, ir.F(math.Ln2))
	case "expm1":
		return d.Op(ir.Exp, x)
	case "log2":
		return d.Div(ir.F(math.Log2E), x)
	case "log10":
		return d.Div(ir.F(math.Log10E), x)
	case "cbrt":
		return d.Div(ir.F(1.0/3), d.Mul(value, value))
	case "sin":
		return d.Math("cos", x)
	case "cos":
		return d.Op(ir.Neg, d.Math("sin", x))
	case "tan":
		return d.Add(one, d.Mul(value, value))
	case "asin":
		return d.inverse(d.Op(ir.Sqrt, complement))
	case "acos":
		return d.Div(ir.F(-1), d.Op(ir.Sqrt, complement))
	case "atan":
		return d.inverse(d.Add(one, square))
	case "sinh":
		return d.Math("cosh", x)
	case "cosh":
		return d.Math("sinh", x)
	case "tanh":
		e := d.Op(ir.Exp, d.Mul(d.Op(ir.Abs, x), ir.F(-2))) // 1 - tanh² would cancel in the tails
		return d.Div(d.Mul(e, ir.F(4)), d.Mul(d.Add(one, e), d.Add(one, e)))
	case "asinh":
		return d.inverse(d.Op(ir.Sqrt, d.Add(one, square)))
	case "acosh":
		return d.inverse(d.Op(ir.Sqrt, d.Op(ir.Neg, complement)))
	case "atanh":
		return d.inverse(complement)
	case "gamma":
		return d.Mul(value, d.Math("digamma", x))
	case "lgamma":
		return d.Math("digamma", x)
	case "erf":
		return d.Mul(ir.F(2/math.SqrtPi), d.Op(ir.Exp, d.Op(ir.Neg, square)))
	case "erfc":
		return d.Mul(ir.F(-2/math.SqrtPi), d.Op(ir.Exp, d.Op(ir.Neg, square)))
	}
	panic(noGradient(n))
}

func (d *differentiator) binaryPartial(n *ir.Node, i int, x, y, value *ir.Node) *ir.Node {
	zero := ir.F(0)
	pick := func(byX, byY *ir.Node) *ir.Node { return d.Select(ir.B(i == 0), byX, byY) }
	switch n.Routine.Name {
	case "pow":
		return pick(
			d.Select(d.Equal(y, zero), zero, d.Mul(y, d.Math("pow", x, d.Sub(y, ir.F(1))))),
			d.Select(d.Equal(value, zero), zero, d.Mul(value, d.Op(ir.Log, x))))
	case "hypot":
		return d.Select(d.Equal(value, zero), zero, d.Div(pick(x, y), value))
	case "atan2":
		return d.Div(pick(y, d.Op(ir.Neg, x)), d.Add(d.Mul(x, x), d.Mul(y, y)))
	case "mod":
		return pick(ir.F(1), d.Op(ir.Round, d.Div(d.Sub(value, x), y)))
	}
	panic(noGradient(n))
}

func noGradient(n *ir.Node) *fault.Error {
	err := fault.New(fault.Unsupported, "`%s` has no gradient here", n.Routine.Name).
		WithHint("Use a method that needs none, such as `method=\"slice\"`.")
	err.Place = n.Place
	return err
}
