package random

import (
	"slices"

	"drawbook/core/base/fault"
	"drawbook/core/lang/interp"
	"drawbook/core/lib/numpy"
	"drawbook/core/num/array"
	"drawbook/core/num/array/linalg"
	"drawbook/core/num/dist"
	"drawbook/core/num/rng"
)

func multivariateNormal(c call, s *stream) interp.Value {
	t := c.Thread
	mean, cov := vector(numbersIn(t, c.Arg("mean"), "mean", dist.Real), "mean"), numbersIn(t, c.Arg("cov"), "cov", dist.Real)
	n := mean.Size()
	if !slices.Equal(cov.Shape(), []int{n, n}) {
		panic(fault.New(fault.Value, "`cov` must have shape (%d, %d) to match `mean`, but it has %s", n, n, array.FormatShape(cov.Shape())))
	}
	factor := array.Of(covarianceFactor(cov.Floats(), n, c.Float("tol")), n, n)
	switch method := c.word("method", "svd", "eigh", "cholesky"); {
	case s.Kind() == rng.Native || method == "cholesky":
	case method == "eigh":
		panic(fault.New(fault.Unsupported, `a seeded generator cannot draw by the method "eigh"`).WithHint("Leave out `method`."))
	default:
		axes, variances := linalg.PrincipalAxes(cov)
		array.Multiply.Into(factor, axes, array.Sqrt.Apply(variances))
	}
	normals := array.Uncleared(array.Float64, append(c.size(), n)...)
	s.Laws().FillNormal(normals.Floats(), 0, 1)
	const blockItems = 1 << 16 // the draws replace the normals a block at a time, so they need no second array
	across := factor.T().Copy()
	for block := range slices.Chunk(normals.Floats(), n*max(blockItems/n, 1)) {
		rows := array.Of(block, len(block)/n, n)
		array.Add.Into(rows, array.MatMul(rows, across), mean)
	}
	return numpy.Wrap(t, normals)
}

// covarianceFactor is a Cholesky factor that also allows a singular matrix: a
// correlation of 1, a constant, or a smooth kernel that rounding has made
// indefinite. It raises the variances by the least share that does, up to tolerance.
func covarianceFactor(cov []float64, n int, tolerance float64) []float64 {
	raised := array.Of(cov).Copy().Floats()
	isConstant := func(i int) bool { return !slices.ContainsFunc(cov[i*n:][:n], func(x float64) bool { return x != 0 }) }
	var refusal error
	for _, share := range []float64{0, min(1e-14, tolerance), min(1e-11, tolerance), tolerance} {
		for i := range n {
			raised[i*n+i] = cov[i*n+i] * (1 + share)
			if isConstant(i) {
				raised[i*n+i] = 1
			}
		}
		factor, err := dist.Cholesky("`cov`", raised, n)
		if err != nil {
			refusal = err
			continue
		}
		for i := range n {
			if isConstant(i) {
				factor[i*n+i] = 0
			}
		}
		return factor
	}
	fault.Check(refusal)
	return nil
}
