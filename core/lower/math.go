package lower

import (
	"math"
	"strings"

	"drawbook/core/ir"
	"drawbook/core/syntax"
)

// realFunction is a function of floats, under its names in math and in np.
type realFunction struct {
	math, numpy string
	arity       int
	apply       func(l *Lowerer, x []*ir.Node) *ir.Node
}

func realFunctions() []realFunction {
	var functions []realFunction
	for name, op := range map[string]ir.Op{"exp": ir.Exp, "log": ir.Log, "log1p": ir.Log1p, "sqrt": ir.Sqrt, "fabs": ir.Abs} {
		functions = append(functions, realFunction{name, name, 1, func(l *Lowerer, x []*ir.Node) *ir.Node { return l.Op(op, x[0]) }})
	}
	for name := range strings.FieldsSeq("exp2 expm1 log2 log10 cbrt sin cos tan asin acos atan sinh cosh tanh asinh acosh atanh gamma lgamma erf erfc pow atan2") {
		f := realFunction{name, name, 1, func(l *Lowerer, x []*ir.Node) *ir.Node { return l.Math(name, x...) }}
		if inverse, ok := strings.CutPrefix(name, "a"); ok {
			f.numpy = "arc" + inverse
		}
		if name == "pow" || name == "atan2" {
			f.arity = 2
		}
		functions = append(functions, f)
	}
	return append(functions, realFunction{"", "logaddexp", 2, (*Lowerer).logAddExp})
}

func (l *Lowerer) logAddExp(x []*ir.Node) *ir.Node {
	apart := l.Add(l.Op(ir.Max, x[0], x[1]), l.Op(ir.Log1p, l.Op(ir.Exp, l.Op(ir.Neg, l.Op(ir.Abs, l.Sub(x[0], x[1]))))))
	if l.exact {
		return l.Select(l.Equal(x[0], x[1]), l.Add(x[0], ir.F(math.Ln2)), apart)
	}
	// At a tie each side gets half of the slope.
	return l.Select(l.Equal(x[0], x[1]), l.Add(l.Add(l.Mul(x[0], ir.F(0.5)), l.Mul(x[1], ir.F(0.5))), ir.F(math.Ln2)), apart)
}

// onNumbers makes the intrinsic for a function of single numbers.
func onNumbers(arity int, f func(l *Lowerer, x []Scalar) Value) intrinsic {
	return intrinsic{strings.Repeat("x ", arity), func(l *Lowerer, args []Value) Value {
		numbers := make([]Scalar, arity)
		for i, arg := range args {
			var ok bool
			if numbers[i], ok = arg.(Scalar); !ok {
				return nil
			}
		}
		return f(l, numbers)
	}}
}

func (l *Lowerer) floats(numbers []Scalar) []*ir.Node {
	return each(numbers, func(x Scalar) *ir.Node { return l.Float(x) })
}

// withoutBools declines bools, for which NumPy picks narrow types.
func (l *Lowerer) withoutBools(numbers []Scalar) []Scalar {
	for _, x := range numbers {
		if l.exact && x.Node.Type == ir.Bool {
			l.Decline("this function of True or False")
		}
	}
	return numbers
}

func init() {
	for _, f := range realFunctions() {
		intrinsics["math."+f.math] = onNumbers(f.arity, func(l *Lowerer, x []Scalar) Value {
			result := f.apply(l, l.floats(x))
			l.assume(l.isFinite(result)) // or Python may raise
			return Number(result)
		})
		intrinsics["np."+f.numpy] = ufunc(f.arity, func(l *Lowerer, x []Scalar) Scalar { return Number(f.apply(l, l.floats(l.withoutBools(x)))) })
	}
	for name, op := range map[string]ir.Op{"floor": ir.Floor, "ceil": ir.Ceil, "trunc": ir.Trunc} {
		intrinsics["math."+name] = onNumbers(1, func(l *Lowerer, x []Scalar) Value { return l.rounded(op, x[0]) })
		intrinsics["np."+name] = ufunc(1, func(l *Lowerer, x []Scalar) Scalar {
			if x[0].Node.Type != ir.Float {
				return x[0]
			}
			return Scalar{l.Op(op, x[0].Node), x[0].whole, x[0].numpy}
		})
	}
	for name, test := range map[string]func(*Lowerer, *ir.Node) *ir.Node{
		"isnan": (*Lowerer).isNaN, "isfinite": (*Lowerer).isFinite,
		"isinf": func(l *Lowerer, x *ir.Node) *ir.Node { return l.Equal(l.Op(ir.Abs, x), ir.F(math.Inf(1))) },
	} {
		intrinsics["math."+name] = onNumbers(1, func(l *Lowerer, x []Scalar) Value { return Number(test(l, l.Float(x[0]))) })
		intrinsics["np."+name] = ufunc(1, func(l *Lowerer, x []Scalar) Scalar { return Number(test(l, l.Float(x[0]))) })
	}
	for name, op := range map[string]syntax.Op{"abs": syntax.Abs, "absolute": syntax.Abs, "negative": syntax.Negate} {
		intrinsics["np."+name] = ufunc(1, func(l *Lowerer, x []Scalar) Scalar { return l.signed(op, x[0]) })
	}
	intrinsics["np.square"] = ufunc(1, func(l *Lowerer, x []Scalar) Scalar {
		return l.arithmetic(syntax.Mul, l.withoutBools(x)[0], x[0]).(Scalar)
	})

	for name, f := range map[string]func(l *Lowerer, x *ir.Node) *ir.Node{
		"expit":   (*Lowerer).Expit,
		"logit":   func(l *Lowerer, p *ir.Node) *ir.Node { return l.Sub(l.Op(ir.Log, p), l.Op(ir.Log1p, l.Op(ir.Neg, p))) },
		"gammaln": func(l *Lowerer, x *ir.Node) *ir.Node { return l.Math("lgamma", x) },
		"np.sign": func(l *Lowerer, x *ir.Node) *ir.Node {
			return l.Sub(l.convert(l.Less(ir.F(0), x), ir.Float), l.convert(l.Less(x, ir.F(0)), ir.Float))
		},
	} {
		intrinsics[name] = forModels(ufunc(1, func(l *Lowerer, x []Scalar) Scalar { return Number(f(l, l.Float(x[0]))) }))
	}
	hypot := forModels(ufunc(2, func(l *Lowerer, x []Scalar) Scalar { return Number(l.Math("hypot", l.floats(x)...)) }))
	intrinsics["np.hypot"], intrinsics["math.hypot"] = hypot, hypot
}
