package laws

import (
	"math"

	"drawbook/core/base/fmath"
	"drawbook/core/lang/bind"
	"drawbook/core/lang/interp"
	"drawbook/core/lang/intrinsic"
	"drawbook/core/num/array"
	"drawbook/core/num/dist"
)

var specialFunctions = []*interp.Builtin{
	itemwise("expit(z)", "The logistic function `1 / (1 + exp(-z))`: the probability whose log odds are `z`.",
		"expit([-2, 0, 2])", "expit", fmath.Expit).Lowers(intrinsic.Expit),
	itemwise("logit(p)", "The log odds `log(p / (1 - p))`: the inverse of `expit`.", "logit(0.75)", "", logit).Lowers(intrinsic.Logit),
	itemwise("gammaln(x)", "The logarithm of the gamma function's absolute value. `gammaln(n + 1)` is that of n factorial.",
		"gammaln(1001)", "lgamma", fmath.Lgamma).Lowers(intrinsic.Gammaln),
	bind.Pure("logsumexp(v, axis=None, *, keepdims=False)", "`log(sum(exp(v)))`, without overflow or underflow.",
		"logsumexp([-1000, -1001])", logSumExp).Lowers(intrinsic.LogSumExp),
}

func logit(p float64) float64 {
	if !math.IsNaN(p) { // a missing value stays missing
		checkProbability("`p`", p)
	}
	return dist.Logit(p)
}

func logSumExp(c call) interp.Value {
	v, over := c.numbers("v"), array.Over{KeepDims: c.Flag("keepdims")}
	if c.Given("axis") {
		over.Axes = []int{c.Int("axis")}
	}
	lanes := array.Lanes(v, over)
	items, out := rows{width: lanes.Shape()[1], values: lanes.Floats()}, room(lanes.Shape()[:1])
	for i := range out {
		out[i] = dist.LogSumExp(items.at(i))
	}
	return shaped(c.Thread, out, over.Shape(v)...)
}

func itemwise(signature, help, example, twin string, f func(float64) float64) *interp.Builtin {
	return bind.Pure(signature, help, example, func(c call) interp.Value {
		x := c.numbers(c.Params()[0])
		out := room(x.Shape())
		if xs := x.Floats(); twin == "" || !fmath.ByTwin(twin, out, fmath.Arguments{xs}) {
			for i, v := range xs {
				out[i] = f(v)
			}
		}
		return shaped(c.Thread, out, x.Shape()...)
	}).WithQuick(func(_ *interp.Thread, args []interp.Value) (interp.Value, bool) {
		if len(args) != 1 || !isPlain(args[0]) {
			return interp.None, false
		}
		return number(f(args[0].Float())), true
	})
}
