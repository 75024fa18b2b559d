package laws

import (
	"math"

	"drawbook/core/array"
	"drawbook/core/dist"
	"drawbook/core/fmath"
	"drawbook/core/interp"
	"drawbook/core/lib/np"
)

var specialFunctions = []*interp.Builtin{
	itemwise("expit(z)", "The logistic function `1 / (1 + exp(-z))`: the probability whose log odds are `z`.", "expit([-2, 0, 2])", "`z`", fmath.Expit),
	itemwise("logit(p)", "The log odds `log(p / (1 - p))`: the inverse of `expit`.", "logit(0.75)", "`p`", func(p float64) float64 {
		if !math.IsNaN(p) { // a missing value stays missing
			checkProbability("`p`", p)
		}
		return dist.Logit(p)
	}),
	itemwise("gammaln(x)", "The logarithm of the gamma function's absolute value. `gammaln(n + 1)` is that of n factorial.", "gammaln(1001)", "`x`", fmath.Lgamma),
	interp.Declare("logsumexp(v, axis=None, *, keepdims=False)", "`log(sum(exp(v)))`, without overflow or underflow.", "logsumexp([-1000, -1001])",
		func(t *interp.Thread, args []interp.Value) interp.Value {
			v, over := np.Numbers(t, args[0], "`v`"), array.Over{KeepDims: t.Truth(args[2])}
			if args[1].Given() {
				over.Axes = []int{t.Int(args[1], "`axis`")}
			}
			lanes := array.Lanes(v, over)
			items, out := rows{width: lanes.Shape()[1], values: lanes.Floats()}, room(lanes.Shape()[:1])
			for i := range out {
				out[i] = dist.LogSumExp(items.at(i))
			}
			return shaped(t, out, over.Shape(v)...)
		}),
}

func itemwise(signature, help, example, argument string, f func(float64) float64) *interp.Builtin {
	return interp.Declare(signature, help, example, func(t *interp.Thread, args []interp.Value) interp.Value {
		if isPlain(args[0]) {
			return number(f(args[0].Float()))
		}
		x := np.Numbers(t, args[0], argument)
		out := room(x.Shape())
		for i, v := range x.Floats() {
			out[i] = f(v)
		}
		return shaped(t, out, x.Shape()...)
	})
}
