package functions

import (
	"slices"
	"strings"

	"drawbook/core/base/fmath"
	"drawbook/core/lang/bind"
	"drawbook/core/lang/interp"
	"drawbook/core/lang/intrinsic"
	"drawbook/core/lib/numpy"
	"drawbook/core/num/array"
	"drawbook/core/num/special"
)

// specialHelp has a line for each of special.Functions: its signature, arguments for an example, and its help.
const specialHelp = `gamma(z)|[0.5, 5]|The gamma function: gamma(n + 1) is n factorial.
gammaln(x)|1001|The logarithm of the gamma function's absolute value.
gammasgn(x)|-0.5|The sign of the gamma function.
loggamma(z)|1001|The logarithm of the gamma function, for z > 0.
rgamma(z)|[0, 4]|1 over the gamma function.
psi(z)|1|The derivative of gammaln. Also digamma.
poch(z, m)|3, 4|The rising factorial gamma(z + m) / gamma(z).
beta(a, b)|2, 3|The beta function.
betaln(a, b)|200, 300|The logarithm of the beta function's absolute value.
binom(x, y)|0.5, 2|The binomial coefficient, for any real numbers.
gammainc(a, x)|2, 1.5|The cdf of the gamma law with shape a.
gammaincc(a, x)|2, 1.5|The upper tail of the gamma law with shape a.
gammaincinv(a, y)|2, 0.5|The inverse of gammainc in x.
gammainccinv(a, y)|2, 0.05|The inverse of gammaincc in x.
betainc(a, b, x)|2, 3, 0.5|The cdf of the beta law.
betaincc(a, b, x)|2, 3, 0.5|The upper tail of the beta law.
betaincinv(a, b, y)|2, 3, 0.5|The inverse of betainc in x.
betainccinv(a, b, y)|2, 3, 0.05|The inverse of betaincc in x.
stdtr(df, t)|5, 2|The cdf of Student's law.
stdtrit(df, p)|5, 0.975|The quantile of Student's law.
erf(z)|1|The error function.
erfc(x)|10|1 - erf(x), accurate in the tail.
erfcx(x)|100|exp(x**2) * erfc(x), without overflow.
erfi(z)|1|The imaginary error function.
erfinv(y)|0.5|The inverse of erf.
erfcinv(y)|1e-20|The inverse of erfc.
dawsn(x)|1|Dawson's integral.
ndtr(x)|1.96|The cdf of the standard normal law.
log_ndtr(x)|-50|The logarithm of ndtr, without underflow.
ndtri(p)|0.975|The quantile of the standard normal law.
expit(x)|[-2, 0, 2]|The logistic function 1 / (1 + exp(-x)).
log_expit(x)|-800|The logarithm of expit, without underflow.
logit(x)|0.75|The log odds log(x / (1 - x)).
xlogy(x, y)|[0, 2], [0, 3]|x * log(y), and 0 where x is.
xlog1py(x, y)|[0, 2], [-1, 3]|x * log(1 + y), and 0 where x is.
entr(x)|[0, 0.5]|A term of an entropy: -x * log(x).
rel_entr(x, y)|0.5, 0.25|A term of a relative entropy: x * log(x / y).
kl_div(x, y)|0.5, 0.25|x * log(x / y) - x + y.
exprel(x)|1e-20|(exp(x) - 1) / x, accurate near 0.
boxcox(x, lmbda)|4, 0.5|(x**lmbda - 1) / lmbda, and log(x) for lmbda=0.
boxcox1p(x, lmbda)|3, 0.5|boxcox of 1 + x.
inv_boxcox(y, lmbda)|2, 0.5|The inverse of boxcox.
inv_boxcox1p(y, lmbda)|2, 0.5|The inverse of boxcox1p.
expi(x)|1|The exponential integral Ei.
expn(n, x)|2, 1|The exponential integral of order n.
ellipk(m)|0.5|The complete elliptic integral of the first kind.
ellipe(m)|0.5|The complete elliptic integral of the second kind.
jv(v, z)|0, 2|The Bessel function J of order v. Also jn.
yv(v, z)|0, 2|The Bessel function Y of order v.
iv(v, z)|0, 2|The modified Bessel function I of order v.
ive(v, z)|0, 1000|iv(v, z) * exp(-abs(z)), without overflow.
kv(v, z)|0.5, 2|The modified Bessel function K of order v.
kve(v, z)|0.5, 1000|kv(v, z) * exp(z), without underflow.
riemann_zeta(x)||
hurwitz_zeta(x, q)||`

func specialFunctions() (declared []*interp.Builtin) {
	functions := special.Functions()
	for line := range strings.SplitSeq(specialHelp, "\n") {
		fields := strings.Split(line, "|")
		name, _, _ := strings.Cut(line, "(")
		example := "from scipy import special\nspecial." + name + "(" + fields[1] + ")"
		signature := strings.TrimSuffix(fields[0], ")") + ", /, out=None)"
		declared = append(declared, ufunc(signature, fields[2], example, functions[name]).Lowers(intrinsic.Special(name)))
	}
	return declared
}

func ufunc(signature, help, example string, f special.Function) *interp.Builtin {
	arity := f.Arity()
	var declared *interp.Builtin
	declared = bind.Pure(signature, help, example, func(c call) interp.Value {
		if result, isLabelled := c.withLabels(declared, arity); isLabelled {
			return result
		}
		operands, dtype := c.operands(arity)
		shapes := make([][]int, arity)
		for i, operand := range operands {
			shapes[i] = operand.Shape()
		}
		out := array.Uncleared(array.Float64, array.BroadcastShapes(shapes...)...)
		x, y, z := spread(operands[0], out), spread(operands[min(1, arity-1)], out), spread(operands[arity-1], out)
		results := out.Floats()
		args := fmath.Arguments{x, y, z}
		clear(args[arity:])
		if !fmath.ByTwin(c.Name(), results, args) {
			for i := range results {
				results[i] = f.At(x.at(i), y.at(i), z.at(i))
				c.Step()
			}
		}
		return numpy.Into(c.Call, out.Cast(dtype))
	}).WithQuick(func(_ *interp.Thread, args []interp.Value) (interp.Value, bool) {
		var x [3]float64
		if len(args) != arity || slices.ContainsFunc(args, func(v interp.Value) bool { return !numpy.IsWide(v) }) {
			return interp.None, false
		}
		for i, arg := range args {
			x[i] = arg.Float()
		}
		return interp.Float(f.At(x[0], x[1], x[2])).With(interp.NumPy), true
	})
	return declared
}

// withLabels answers a call on a series, a frame or a labelled array, which are what NumPy's ufuncs defer to.
func (c call) withLabels(function *interp.Builtin, arity int) (interp.Value, bool) {
	args, isLabelled := []interp.Value{interp.Of(function)}, false
	for _, param := range c.Params()[:arity] {
		_, defers := interp.TypeOf(c.Arg(param)).Member("_numpy_call")
		args, isLabelled = append(args, c.Arg(param)), isLabelled || defers
	}
	if !isLabelled || !c.Arg("out").IsNone() {
		return interp.None, false
	}
	return c.Thread.Call(c.GetAttribute(interp.Of(c.ImportSource("scipy.special._labels")), "with_labels"), args...), true
}

// operands reads the first arguments, and gives the dtype of the result: float32 if they meet in that, as in SciPy.
func (c call) operands(count int) (operands []*array.Array, dtype array.DType) {
	for _, param := range c.Params()[:count] {
		if v := c.Arg(param); v.Flavour() == interp.Python && numpy.IsWide(v) {
			operands = append(operands, array.Weak(v.Float()))
		} else {
			operands = append(operands, c.numbers(param))
		}
	}
	if array.CommonType(operands) == array.Float32 {
		return operands, array.Float32
	}
	return operands, array.Float64
}

// column holds an operand's value for each result, or one for all.
type column []float64

func spread(operand, out *array.Array) column {
	if operand.Size() == 1 {
		return operand.Floats()
	}
	return operand.BroadcastTo(out.Shape()...).Floats()
}

func (c column) at(i int) float64 { return c[min(i, len(c)-1)] }
