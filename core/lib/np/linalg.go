package np

import (
	"math"
	"slices"

	"drawbook/core/array"
	"drawbook/core/array/linalg"
	"drawbook/core/fault"
	"drawbook/core/interp"
)

const sampleMatrix = "[[2, 1], [1, 3]]"

func submodule(l *interp.Library, parent *interp.Module, name string) *interp.Module {
	path := parent.Name + "." + name
	m := l.Import(path, "np"+path[len("numpy"):])
	parent.Set(name, interp.Of(m))
	return m
}

func installLinalg(l *interp.Library, numpy *interp.Module) {
	m := submodule(l, numpy, "linalg")
	m.Set("LinAlgError", interp.Of(interp.Exceptions[fault.LinAlg]))
	ofMatrix := func(name, help string, f func(*array.Array) *array.Array) *interp.Builtin {
		return computes(name+"(a)", help, "np.linalg."+name+"("+sampleMatrix+")", func(c call) *array.Array { return f(c.array(0)) })
	}
	pair := func(name, help string, f func(*array.Array) (*array.Array, *array.Array), result string, fields ...string) *interp.Builtin {
		tuple := namedTuple(result, fields...)
		return declare(name+"(a)", help, "np.linalg."+name+"("+sampleMatrix+")", func(c call) interp.Value {
			first, second := f(c.array(0))
			return tuple(c.Thread, first, second)
		})
	}
	first := func(f func(*array.Array) (*array.Array, *array.Array)) func(*array.Array) *array.Array {
		return func(a *array.Array) *array.Array {
			values, _ := f(a)
			return values
		}
	}
	m.Define(
		ofMatrix("inv", "The inverse of a matrix.", linalg.Inverse),
		ofMatrix("det", "The determinant.", linalg.Determinant),
		ofMatrix("cholesky", "The lower triangle L with L @ L.T equal to a covariance matrix.", linalg.Cholesky),
		ofMatrix("eigvals", "The eigenvalues, as complex numbers.", first(linalg.Eigen)),
		ofMatrix("eigvalsh", "The eigenvalues of a symmetric matrix, in rising order.", first(linalg.SymmetricEigen)),
		ofMatrix("svdvals", "The singular values, in falling order.", linalg.SingularValues),
		ofMatrix("cond", "The condition number: the largest singular value over the smallest.", func(a *array.Array) *array.Array {
			s := linalg.SingularValues(a)
			return array.Divide.Apply(array.Maximum.Reduce(s, array.Along(-1)), array.Minimum.Reduce(s, array.Along(-1)))
		}),
		pair("slogdet", "The sign of the determinant and the logarithm of its size.", linalg.LogDeterminant, "SlogdetResult", "sign", "logabsdet"),
		pair("eig", "The eigenvalues, and the eigenvectors as columns. Both are complex: take .real where they are real.", linalg.Eigen, "EigResult", "eigenvalues", "eigenvectors"),
		pair("eigh", "The eigenvalues of a symmetric matrix in rising order, and its eigenvectors as columns.", linalg.SymmetricEigen, "EighResult", "eigenvalues", "eigenvectors"),
		pair("qr", "Orthonormal columns Q and an upper triangle R whose product is the matrix.", linalg.QR, "QRResult", "Q", "R"),
	)
	m.Define(solvers()...)
}

func solvers() []*interp.Builtin {
	svdResult := namedTuple("SVDResult", "U", "S", "Vh")
	return []*interp.Builtin{
		makes("solve(a, b)", "The x for which a @ x equals b.", "np.linalg.solve("+sampleMatrix+", [3, 4])",
			func(c call) *array.Array { return linalg.Solve(c.array(0), c.array(1)) }),
		declare("lstsq(a, b, rcond=None)", "The x that brings a @ x closest to b, with the sum of squares, the rank and the singular values.",
			"np.linalg.lstsq([[1, 0], [1, 1], [1, 2]], [1, 2, 4])[0]", func(c call) interp.Value {
				fit := linalg.LeastSquares(c.array(0), c.numbers(1), c.cutoff(2, linalg.DefaultCutoff(c.array(0))))
				return tupleOf(c.Thread, fit.Solution, fit.Residuals, array.Scalar(int64(fit.Rank)).Cast(array.Int32), fit.Singular)
			}),
		makes("pinv(a, rcond=None)", "The pseudo-inverse, which any matrix has.", "np.linalg.pinv([[1, 1]])",
			func(c call) *array.Array { return linalg.PseudoInverse(c.array(0), c.cutoff(1, 1e-15)) }),
		makes("matrix_power(a, n)", "A matrix multiplied by itself n times, such as a chain's n-step transitions.", "np.linalg.matrix_power([[0.9, 0.1], [0.5, 0.5]], 50)",
			func(c call) *array.Array { return linalg.Power(c.array(0), c.int(1)) }),
		computes("matrix_rank(A, tol=None)", "The number of independent rows.", "np.linalg.matrix_rank([[1, 2], [2, 4]])", func(c call) *array.Array {
			a := c.array(0)
			if a.NDim() < 2 {
				return array.Scalar(anyTrue(a)).Cast(array.Int64)
			}
			s := linalg.SingularValues(a)
			if c.given(1) {
				return array.Add.Reduce(array.Greater.Apply(s, array.Scalar(c.float(1))), array.Along(-1))
			}
			return array.Add.Reduce(linalg.Significant(s, linalg.DefaultCutoff(a)), array.Along(-1))
		}),
		declare("svd(a, full_matrices=True, compute_uv=True)", "The singular value decomposition U, S and Vh.", "np.linalg.svd("+sampleMatrix+").S", func(c call) interp.Value {
			if !c.flag(2) {
				return Wrap(c.Thread, linalg.SingularValues(c.array(0)))
			}
			u, s, vh := linalg.SVD(c.array(0), c.flag(1))
			return svdResult(c.Thread, u, s, vh)
		}),
		computes("multi_dot(arrays)", "The product of several matrices.", "np.linalg.multi_dot([[1, 0], "+sampleMatrix+", [0, 1]])", func(c call) *array.Array {
			factors := c.arrays(0)
			if len(factors) < 2 || slices.ContainsFunc(factors, func(a *array.Array) bool { return a.NDim() > 2 }) {
				panic(fault.New(fault.Value, "`multi_dot` needs at least two matrices or vectors"))
			}
			for _, factor := range factors[1:] {
				factors[0] = array.Dot(factors[0], factor)
			}
			return factors[0]
		}),
		computes("norm(x, ord=None, axis=None, keepdims=False)", "The length of a vector, or of each row with axis=1. ord picks another norm.", "np.linalg.norm([3, 4])", norm),
	}
}

// cutoff reads an optional share of the largest singular value; a negative one is the rounding error.
func (c call) cutoff(i int, fallback float64) float64 {
	switch {
	case !c.given(i):
		return fallback
	case c.float(i) < 0:
		return 0x1p-53
	}
	return c.float(i)
}

func norm(c call) *array.Array {
	x, over := c.array(0), c.over(2, 3)
	sizes, axes := array.Absolute.Apply(x.Cast(array.MeanType(x.DType()))), c.axesOrAll(2, x)
	name, named := c.args[1].Text()
	switch {
	case !c.given(1) && (len(axes) <= 2 || !c.given(2)), len(axes) == 2 && name == "fro":
		return vectorNorm(sizes, 2, over)
	case len(axes) == 1 && !named:
		return vectorNorm(sizes, c.float(1), over)
	case len(axes) != 2 || named && name != "nuc":
		panic(fault.New(fault.Value, "`ord=%s` is not a norm over %d axes", c.Brief(c.args[1]), len(axes)))
	}
	var terms *array.Array // whose sum or extreme is the norm
	switch {
	case !named && math.Abs(c.float(1)) == 1:
		terms = array.Add.Reduce(matricesLast(sizes, axes), array.Along(-2))
	case !named && math.IsInf(c.float(1), 0):
		terms = array.Add.Reduce(matricesLast(sizes, axes), array.Along(-1))
	case named || math.Abs(c.float(1)) == 2:
		terms = linalg.SingularValues(matricesLast(x, axes))
	default:
		panic(fault.New(fault.Value, "`ord=%s` is not a norm of a matrix", c.Brief(c.args[1])))
	}
	order := 1.0
	if !named {
		order = c.float(1) * math.Inf(1)
	}
	return vectorNorm(terms, order, array.Along(-1)).Reshape(over.Shape(x)...)
}

func matricesLast(a *array.Array, axes []int) *array.Array {
	columns := axes[1]
	if columns > axes[0] {
		columns--
	}
	return a.MoveAxis(axes[0], -1).MoveAxis(columns, -1)
}

func vectorNorm(sizes *array.Array, order float64, over array.Over) *array.Array {
	switch {
	case math.IsInf(order, 1):
		return array.Maximum.Reduce(sizes, over)
	case math.IsInf(order, -1):
		return array.Minimum.Reduce(sizes, over)
	case order == 0:
		return array.Add.ReduceAs(sizes.Cast(array.Bool), over, sizes.DType())
	case order == 1:
		return array.Add.Reduce(sizes, over)
	}
	return array.Power.Apply(array.Add.Reduce(array.Power.Apply(sizes, array.Weak(order)), over), array.Weak(1/order))
}
