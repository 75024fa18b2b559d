package ir

import "drawbook/core/fmath"

// The functions of fmath that are not operations, under their names in lower
// case. One routine for each lets equal calls be merged, and lets package
// autodiff know them.
var mathRoutines = func() map[string]*Routine {
	routines := map[string]*Routine{}
	for name, f := range map[string]func(float64) float64{
		"exp2": fmath.Exp2, "expm1": fmath.Expm1, "log2": fmath.Log2, "log10": fmath.Log10, "cbrt": fmath.Cbrt,
		"sin": fmath.Sin, "cos": fmath.Cos, "tan": fmath.Tan, "asin": fmath.Asin, "acos": fmath.Acos, "atan": fmath.Atan,
		"sinh": fmath.Sinh, "cosh": fmath.Cosh, "tanh": fmath.Tanh, "asinh": fmath.Asinh, "acosh": fmath.Acosh, "atanh": fmath.Atanh,
		"gamma": fmath.Gamma, "lgamma": fmath.Lgamma, "digamma": fmath.Digamma, "erf": fmath.Erf, "erfc": fmath.Erfc,
	} {
		routines[name] = Unary(name, f)
	}
	for name, f := range map[string]func(x, y float64) float64{"pow": fmath.Pow, "hypot": fmath.Hypot, "atan2": fmath.Atan2} {
		routines[name] = Binary(name, f)
	}
	return routines
}()

// MathRoutine returns the routine for a function of fmath, or nil.
func MathRoutine(name string) *Routine { return mathRoutines[name] }

// Math calls a function of fmath.
func (b *Builder) Math(name string, args ...*Node) *Node { return b.Call(mathRoutines[name], args...) }

// Expit is 1 / (1 + exp(-z)), in a form whose gradient cannot overflow.
func (b *Builder) Expit(z *Node) *Node {
	negative := b.Less(z, F(0))
	e := b.Op(Exp, b.Select(negative, z, b.Op(Neg, z)))
	return b.Div(b.Select(negative, e, F(1)), b.Add(e, F(1)))
}
