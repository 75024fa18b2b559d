package np

import (
	"slices"

	"drawbook/core/array"
	"drawbook/core/fault"
	"drawbook/core/interp"
)

func statistics() []*interp.Builtin {
	const pair = "([1, 2, 3, 4], [1, 3, 2, 5])"
	return []*interp.Builtin{
		computes("mean(a, axis=None, dtype=None, *, keepdims=False, where=None)", "The average of the items, or the averages along an axis. Of a mask, the share that is True.",
			"np.mean("+sampleTable+", axis=0)", func(c call) *array.Array {
				a, over := c.array(0), c.over(1, 3)
				switch {
				case c.given(4):
					return meanWhere(a.Cast(c.dtype(2, array.MeanType(a.DType()))), c.mask(4).BroadcastTo(a.Shape()...), over)
				case c.given(2):
					return array.MeanAs(a, over, c.dtype(2, inferred))
				}
				return array.Mean(a, over)
			}),
		declare("average(a, axis=None, weights=None, returned=False, *, keepdims=False)", "The weighted average, such as an expected value.",
			"np.average([1, 2, 3], weights=[0.5, 0.25, 0.25])", average),
		spread("var", "The variance. It divides by n unless ddof=1, which divides by n - 1.", array.Variance),
		spread("std", "The standard deviation. It divides by n unless ddof=1, which divides by n - 1.", rooted(array.Variance)),
		reduction("median", "The middle item, or the mean of the middle two.", array.Median),
		quantiles("quantile", "The value below which a share q, from 0 to 1, of the data lies.", 1, array.Quantile),
		quantiles("percentile", "The value below which q per cent of the data lies.", 100, array.Quantile),
		makes("cov(m, y=None, rowvar=True, bias=False, ddof=None, fweights=None, aweights=None)",
			"The covariance matrix, dividing by n - 1. Each row is a variable, unless rowvar=False.", "np.cov"+pair, weightedCovariance),
		computes("corrcoef(x, y=None, rowvar=True)", "The matrix of Pearson correlations. Each row is a variable, unless rowvar=False.", "np.corrcoef"+pair+"[0, 1]",
			func(c call) *array.Array {
				rows := variables(c)
				matrix := covariance(rows, nil, float64(rows.Shape()[1]-1))
				if matrix.Size() == 1 {
					return squeezed(array.Divide.Apply(matrix, matrix))
				}
				scales := array.Sqrt.Apply(matrix.Diagonal(0, 0, 1))
				matrix = array.Divide.Apply(array.Divide.Apply(matrix, scales.ExpandDims(1)), scales)
				return array.Minimum.Apply(array.Weak(1.0), array.Maximum.Apply(array.Weak(-1.0), matrix))
			}),
	}
}

type varianceFunc = func(a *array.Array, over array.Over, ddof float64) *array.Array

func rooted(variance varianceFunc) varianceFunc {
	return func(a *array.Array, over array.Over, ddof float64) *array.Array {
		return array.Sqrt.Apply(variance(a, over, ddof))
	}
}

func spread(name, help string, measure varianceFunc) *interp.Builtin {
	return computes(name+"(a, axis=None, dtype=None, *, ddof=0, keepdims=False)", help, "np."+name+"([1, 2, 3, 4], ddof=1)", func(c call) *array.Array {
		a := c.array(0)
		if dtype := c.dtype(2, a.DType()); c.given(2) && (dtype < a.DType() || dtype.Kind() != array.FloatKind) {
			panic(fault.New(fault.Unsupported, "`%s` of %s in the dtype %s is not supported", name, a.DType(), dtype).WithHint("Convert the data with `.astype(...)` first."))
		}
		return measure(a.Cast(c.dtype(2, a.DType())), c.over(1, 4), c.float(3))
	})
}

// meanWhere averages the items whose mask is true.
func meanWhere(a, mask *array.Array, over array.Over) *array.Array {
	return array.Share(array.Add.Reduce(array.Where(mask, a, array.Weak[int64](0)), over), array.Add.Reduce(mask, over))
}

type quantileFunc = func(a, q *array.Array, over array.Over, method *array.QuantileMethod) *array.Array

func quantiles(name, help string, whole float64, find quantileFunc) *interp.Builtin {
	example := "np." + name + "([1, 2, 3, 4], " + map[float64]string{1: "[0.25, 0.5]", 100: "[25, 50]"}[whole] + ")"
	return computes(name+`(a, q, axis=None, *, method="linear", keepdims=False)`, help, example, func(c call) *array.Array {
		q := c.numbers(1)
		for _, level := range q.Floats() {
			if !(level >= 0 && level <= whole) {
				panic(fault.New(fault.Value, "`q` must be from 0 to %v for `%s`, and it holds %v", whole, name, level).
					WithHint("`np.quantile` takes shares such as 0.95; `np.percentile` takes 95."))
			}
		}
		if whole != 1 {
			q = array.Divide.Apply(q, array.Weak(whole))
		}
		if c.args[1].IsNumber() && c.args[1].Flavour() == interp.Python && q.Kind() == array.FloatKind {
			q = array.Weak(q.Floats()[0])
		}
		return find(c.array(0), q, c.over(2, 4), array.QuantileMethodNamed(c.Text(c.args[3], c.names[3])))
	})
}

func average(c call) interp.Value {
	a, over := c.array(0), c.over(1, 4)
	var mean, weight *array.Array
	if c.given(2) {
		weights := alignWeights(a, c.array(2), over)
		dtype := array.Promote(array.MeanType(a.DType()), weights.DType())
		if weight = array.Add.ReduceAs(weights, over, dtype); !allTrue(weight) {
			panic(fault.New(fault.ZeroDivision, "the weights sum to zero, so there is no average"))
		}
		mean = array.Divide.Apply(array.Add.Reduce(array.Multiply.Apply(a.Cast(dtype), weights), over), weight)
	} else {
		mean = array.Mean(a, over)
		weight = array.Scalar(int64(over.Count(a))).Cast(mean.DType())
	}
	if c.flag(3) {
		return tupleOf(c.Thread, mean, array.Full(weight, mean.Shape()...))
	}
	return Result(c.Thread, mean)
}

// alignWeights lays weights along the axes that are averaged over.
func alignWeights(a, weights *array.Array, over array.Over) *array.Array {
	if array.SameShape(a, weights) {
		return weights
	}
	axes := array.Axes(over.Axes, a.NDim())
	if len(axes) == 1 && slices.Equal(weights.Shape(), a.Shape()[axes[0]:][:1]) {
		return weights.OnAxis(axes[0], a.NDim())
	}
	kind := [...]fault.Kind{fault.Type, fault.Value, fault.Unsupported}[min(len(axes), 2)]
	panic(fault.New(kind, "`weights` has shape %s and the data have shape %s", array.FormatShape(weights.Shape()), array.FormatShape(a.Shape())).
		WithHint("Give a weight for each value, or one for each place along `axis`."))
}

// variables reads arguments m, y and rowvar as a table with a row for each variable.
func variables(c call) *array.Array {
	var tables []*array.Array
	for i := range 2 {
		if i == 1 && !c.given(1) {
			break
		}
		a := c.numbers(i)
		if a.NDim() > 2 {
			panic(fault.New(fault.Value, "%s has more than 2 dimensions", c.names[i]))
		}
		if !c.flag(2) && a.NDim() == 2 && (i == 0 || a.Shape()[0] != 1) {
			a = a.T()
		}
		tables = append(tables, withAxes(a, 2).AsType(array.Float64))
	}
	if len(tables) == 1 {
		return tables[0]
	}
	if first, second := tables[0].Shape()[1], tables[1].Shape()[1]; first != second {
		panic(fault.New(fault.Value, "%s has %s and %s has %d, but they must pair up", c.names[0], interp.Count(first, "observation"), c.names[1], second))
	}
	return array.Concatenate(tables, 0)
}

// covariance returns the summed products of deviations over divisor. weights may be nil.
func covariance(rows, weights *array.Array, divisor float64) *array.Array {
	alongRows := array.Over{Axes: []int{1}, KeepDims: true}
	means := array.Mean(rows, alongRows)
	if weights != nil {
		means = array.Divide.Apply(array.Add.Reduce(array.Multiply.Apply(rows, weights), alongRows), array.Add.Reduce(weights, array.Over{}))
	}
	deviations := array.Subtract.Apply(rows, means)
	weighted := deviations
	if weights != nil {
		weighted = array.Multiply.Apply(deviations, weights)
	}
	return array.Multiply.Apply(array.MatMul(deviations, weighted.T()), array.Weak(1/max(divisor, 0)))
}

func weightedCovariance(c call) *array.Array {
	rows := variables(c)
	count, ddof := rows.Shape()[1], 1
	if c.flag(3) {
		ddof = 0
	}
	ddof = c.intOr(4, ddof)
	if !c.given(5) && !c.given(6) {
		return squeezed(covariance(rows, nil, float64(count-ddof)))
	}
	frequencies, reliabilities := c.observationWeights(5, count), c.observationWeights(6, count)
	if !allEqual(frequencies, array.Rint.Apply(frequencies), false) {
		panic(fault.New(fault.Type, "`fweights` must hold whole numbers").WithHint("For other weights, use `aweights`."))
	}
	weights := array.Multiply.Apply(frequencies, reliabilities)
	sum := func(a *array.Array) float64 { return array.Add.Reduce(a, array.Over{}).Floats()[0] }
	return squeezed(covariance(rows, weights, sum(weights)-float64(ddof)*sum(array.Multiply.Apply(weights, reliabilities))/sum(weights)))
}

func (c call) observationWeights(i, count int) *array.Array {
	if !c.given(i) {
		return array.Full(array.Scalar(1.0), count)
	}
	weights := Floats(c.Thread, c.args[i], c.names[i])
	if len(weights) != count || slices.ContainsFunc(weights, func(w float64) bool { return w < 0 }) {
		panic(fault.New(fault.Value, "%s needs a weight of at least 0 for each of the %d observations", c.names[i], count))
	}
	return array.Of(weights)
}
