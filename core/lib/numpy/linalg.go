package numpy

import (
	"math"
	"slices"

	"drawbook/core/base/fault"
	"drawbook/core/lang/bind"
	"drawbook/core/lang/interp"
	"drawbook/core/lang/intrinsic"
	"drawbook/core/num/array"
	"drawbook/core/num/array/linalg"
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
		return bind.Pure(name+"(a)", help, "np.linalg."+name+"("+sampleMatrix+")",
			computes(func(c call) *array.Array { return f(c.array("a")) }))
	}
	pair := func(name, help string, f func(*array.Array) (*array.Array, *array.Array), result string, fields ...string) *interp.Builtin {
		tuple := namedTuple(result, fields...)
		return bind.Pure(name+"(a)", help, "np.linalg."+name+"("+sampleMatrix+")", func(c call) interp.Value {
			first, second := f(c.array("a"))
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
		ofMatrix("eigvalsh", "The eigenvalues of a symmetric matrix, in rising order.", linalg.SymmetricEigenvalues),
		ofMatrix("svdvals", "The singular values, in falling order.", linalg.SingularValues),
		ofMatrix("cond", "The condition number: the largest singular value over the smallest.", func(a *array.Array) *array.Array {
			s := linalg.SingularValues(a)
			return array.Divide.Apply(array.Maximum.Reduce(s, array.Along(-1)), array.Minimum.Reduce(s, array.Along(-1)))
		}),
		pair("slogdet", "The sign of the determinant and the logarithm of its size.",
			linalg.LogDeterminant, "SlogdetResult", "sign", "logabsdet"),
		pair("eig", "The eigenvalues, and the eigenvectors as columns. Both are complex: take .real where they are real.",
			linalg.Eigen, "EigResult", "eigenvalues", "eigenvectors"),
		pair("eigh", "The eigenvalues of a symmetric matrix in rising order, and its eigenvectors as columns.",
			linalg.SymmetricEigen, "EighResult", "eigenvalues", "eigenvectors"),
		pair("qr", "Orthonormal columns Q and an upper triangle R whose product is the matrix.", linalg.QR, "QRResult", "Q", "R"),
	)
	m.Define(solvers()...)
}

func solvers() []*interp.Builtin {
	svdResult := namedTuple("SVDResult", "U", "S", "Vh")
	return []*interp.Builtin{
		bind.Pure("solve(a, b)", "The x for which a @ x equals b.", "np.linalg.solve("+sampleMatrix+", [3, 4])",
			makes(func(c call) *array.Array { return linalg.Solve(c.array("a"), c.array("b")) })),
		bind.Pure("lstsq(a, b, rcond=None)",
			"The x that brings a @ x closest to b, with the sum of squares, the rank and the singular values.",
			"np.linalg.lstsq([[1, 0], [1, 1], [1, 2]], [1, 2, 4])[0]", func(c call) interp.Value {
				fit := linalg.LeastSquares(c.array("a"), c.numbers("b"), c.cutoff("rcond", linalg.DefaultCutoff(c.array("a"))))
				return tupleOf(c.Thread, fit.Solution, fit.Residuals, array.Scalar(int64(fit.Rank)).Cast(array.Int32), fit.Singular)
			}),
		bind.Pure("pinv(a, rcond=None)", "The pseudo-inverse, which any matrix has.", "np.linalg.pinv([[1, 1]])",
			makes(func(c call) *array.Array { return linalg.PseudoInverse(c.array("a"), c.cutoff("rcond", 1e-15)) })),
		bind.Pure("matrix_power(a, n)", "A matrix multiplied by itself n times, such as a chain's n-step transitions.",
			"np.linalg.matrix_power([[0.9, 0.1], [0.5, 0.5]], 50)",
			makes(func(c call) *array.Array { return linalg.Power(c.array("a"), c.Int("n")) })),
		bind.Pure("matrix_rank(A, tol=None)", "The number of independent rows.", "np.linalg.matrix_rank([[1, 2], [2, 4]])",
			computes(func(c call) *array.Array {
				a := c.array("A")
				if a.NDim() < 2 {
					return array.Scalar(anyTrue(a)).Cast(array.Int64)
				}
				s := linalg.SingularValues(a)
				if c.Given("tol") {
					return array.Add.Reduce(array.Greater.Apply(s, array.Scalar(c.Float("tol"))), array.Along(-1))
				}
				return array.Add.Reduce(linalg.Significant(s, linalg.DefaultCutoff(a)), array.Along(-1))
			})),
		bind.Pure("svd(a, full_matrices=True, compute_uv=True)", "The singular value decomposition U, S and Vh.",
			"np.linalg.svd("+sampleMatrix+").S", func(c call) interp.Value {
				if !c.Flag("compute_uv") {
					return Wrap(c.Thread, linalg.SingularValues(c.array("a")))
				}
				u, s, vh := linalg.SVD(c.array("a"), c.Flag("full_matrices"))
				return svdResult(c.Thread, u, s, vh)
			}),
		bind.Pure("multi_dot(arrays)", "The product of several matrices.", "np.linalg.multi_dot([[1, 0], "+sampleMatrix+", [0, 1]])",
			computes(func(c call) *array.Array {
				factors := c.arrays("arrays")
				if len(factors) < 2 || slices.ContainsFunc(factors, func(a *array.Array) bool { return a.NDim() > 2 }) {
					panic(fault.New(fault.Value, "`multi_dot` needs at least two matrices or vectors"))
				}
				if slices.ContainsFunc(factors[1:len(factors)-1], func(a *array.Array) bool { return a.NDim() < 2 }) {
					panic(fault.New(fault.LinAlg, "only the first and the last factor of `multi_dot` may be vectors"))
				}
				return array.MultiDot(factors)
			})),
		bind.Pure("norm(x, ord=None, axis=None, keepdims=False)",
			"The length of a vector, or of each row with axis=1. ord picks another norm.", "np.linalg.norm([3, 4])", computes(norm)).
			Lowers(intrinsic.Norm),
	}
}

// cutoff reads an optional share of the largest singular value; a negative one is the rounding error.
func (c call) cutoff(param string, fallback float64) float64 {
	switch {
	case !c.Given(param):
		return fallback
	case c.Float(param) < 0:
		return 0x1p-53
	}
	return c.Float(param)
}

func norm(c call) *array.Array {
	x, over := c.array("x"), c.over()
	sizes, axes := x.Cast(array.MeanType(x.DType())), c.axesOrAll("axis", x)
	if c.Given("ord") || x.Kind() != array.FloatKind { // squares need no signs taken off
		sizes = array.Absolute.Apply(sizes)
	}
	name, named := c.Arg("ord").Text()
	switch {
	case !c.Given("ord") && (len(axes) <= 2 || !c.Given("axis")), len(axes) == 2 && name == "fro":
		return vectorNorm(sizes, 2, over)
	case len(axes) == 1 && !named:
		return vectorNorm(sizes, c.Float("ord"), over)
	case len(axes) != 2 || named && name != "nuc":
		panic(fault.New(fault.Value, "`ord=%s` is not a norm over %d axes", c.Brief(c.Arg("ord")), len(axes)))
	}
	var terms *array.Array // whose sum or extreme is the norm
	switch {
	case !named && math.Abs(c.Float("ord")) == 1:
		terms = array.Add.Reduce(matricesLast(sizes, axes), array.Along(-2))
	case !named && math.IsInf(c.Float("ord"), 0):
		terms = array.Add.Reduce(matricesLast(sizes, axes), array.Along(-1))
	case named || math.Abs(c.Float("ord")) == 2:
		terms = linalg.SingularValues(matricesLast(x, axes))
	default:
		panic(fault.New(fault.Value, "`ord=%s` is not a norm of a matrix", c.Brief(c.Arg("ord"))))
	}
	order := 1.0
	if !named {
		order = c.Float("ord") * math.Inf(1)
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
