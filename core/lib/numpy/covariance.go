package numpy

import (
	"slices"

	"drawbook/core/base/fault"
	"drawbook/core/lang/bind"
	"drawbook/core/lang/interp"
	"drawbook/core/num/array"
)

func covariances() []*interp.Builtin {
	const pair = "([1, 2, 3, 4], [1, 3, 2, 5])"
	return []*interp.Builtin{
		bind.Pure("cov(m, y=None, rowvar=True, bias=False, ddof=None, fweights=None, aweights=None)",
			"The covariance matrix, dividing by n - 1. Each row is a variable, unless rowvar=False.", "np.cov"+
				pair, makes(weightedCovariance)),
		bind.Pure("corrcoef(x, y=None, rowvar=True)",
			"The matrix of Pearson correlations. Each row is a variable, unless rowvar=False.", "np.corrcoef"+pair+"[0, 1]",
			computes(func(c call) *array.Array {
				rows := variables(c)
				matrix := covariance(rows, nil, float64(rows.Shape()[1]-1))
				if matrix.Size() == 1 {
					return squeezed(array.Divide.Apply(matrix, matrix))
				}
				scales := array.Sqrt.Apply(matrix.Diagonal(0, 0, 1))
				matrix = array.Divide.Apply(array.Divide.Apply(matrix, scales.ExpandDims(1)), scales)
				return array.Minimum.Apply(array.Weak(1.0), array.Maximum.Apply(array.Weak(-1.0), matrix))
			})),
	}
}

// variables reads arguments m, y and rowvar as a table with a row for each variable.
func variables(c call) *array.Array {
	var tables []*array.Array
	for i, param := range []string{c.first(), "y"} {
		if i == 1 && !c.Given("y") {
			break
		}
		a := c.numbers(param)
		if a.NDim() > 2 {
			panic(fault.New(fault.Value, "%s has more than 2 dimensions", c.What(param)))
		}
		if !c.Flag("rowvar") && a.NDim() == 2 && (i == 0 || a.Shape()[0] != 1) {
			a = a.T()
		}
		tables = append(tables, floatsInOrder(withAxes(a, 2)))
	}
	if len(tables) == 1 {
		return tables[0]
	}
	if first, second := tables[0].Shape()[1], tables[1].Shape()[1]; first != second {
		panic(fault.New(fault.Value, "%s has %s and %s has %d, but they must pair up",
			c.What(c.first()), fault.Count(first, "observation"), c.What("y"), second))
	}
	return array.Concatenate(tables, 0)
}

// floatsInOrder keeps the order in memory, which decides how sums round, and copies only what is not float64.
func floatsInOrder(a *array.Array) *array.Array {
	if a.DType() == array.Float64 && (a.Contiguous() || a.T().Contiguous()) {
		return a
	}
	return a.AsType(array.Float64)
}

// covariance returns the summed products of deviations over divisor. weights may be nil.
func covariance(rows, weights *array.Array, divisor float64) *array.Array {
	alongRows := array.Over{Axes: []int{1}, KeepDims: true}
	means := array.Mean(rows, alongRows)
	if weights != nil {
		means = array.Divide.Apply(array.Add.Reduce(array.Multiply.Apply(rows, weights), alongRows),
			array.Add.Reduce(weights, array.Over{}))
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
	if c.Flag("bias") {
		ddof = 0
	}
	ddof = c.IntOr("ddof", ddof)
	if !c.Given("fweights") && !c.Given("aweights") {
		return squeezed(covariance(rows, nil, float64(count-ddof)))
	}
	frequencies, reliabilities := c.observationWeights("fweights", count), c.observationWeights("aweights", count)
	if !allEqual(frequencies, array.Rint.Apply(frequencies), false) {
		panic(fault.New(fault.Type, "`fweights` must hold whole numbers").WithHint("For other weights, use `aweights`."))
	}
	weights := array.Multiply.Apply(frequencies, reliabilities)
	sum := func(a *array.Array) float64 { return array.Add.Reduce(a, array.Over{}).Floats()[0] }
	return squeezed(covariance(rows, weights, sum(weights)-float64(ddof)*sum(array.Multiply.Apply(weights, reliabilities))/sum(weights)))
}

func (c call) observationWeights(param string, count int) *array.Array {
	if !c.Given(param) {
		return array.Full(array.Scalar(1.0), count)
	}
	weights := Floats(c.Thread, c.Arg(param), c.What(param))
	if len(weights) != count || slices.ContainsFunc(weights, func(w float64) bool { return w < 0 }) {
		panic(fault.New(fault.Value, "%s needs a weight of at least 0 for each of the %d observations", c.What(param), count))
	}
	return array.Of(weights)
}
