package functions

import (
	"drawbook/core/lang/bind"
	"drawbook/core/lang/interp"
	"drawbook/core/lang/intrinsic"
	"drawbook/core/lib/numpy"
	"drawbook/core/num/array"
	"drawbook/core/num/array/linalg"
)

func matrixFunctions() []*interp.Builtin {
	return []*interp.Builtin{
		makes("exponential(A)", func(c call) *array.Array { return linalg.Exp(c.array("A")) }).Lowers(intrinsic.Rewritten{}),
		makes("square_root(A)", func(c call) *array.Array { return linalg.Sqrt(c.array("A")) }),
		makes("logarithm(A)", func(c call) *array.Array { return linalg.Log(c.array("A")) }),
		makes("solve_lower(a, b, unit)",
			func(c call) *array.Array {
				return linalg.SolveLower(c.array("a"), c.array("b"),
					c.Flag("unit"))
			}).Lowers(intrinsic.SolveLower),
		makes("sylvester(a, b, q, discrete)", func(c call) *array.Array {
			return linalg.Sylvester(c.array("a"), c.array("b"), c.array("q"), c.Flag("discrete"))
		}),
		makes("riccati(a, b, q, r, s)", func(c call) *array.Array {
			return linalg.DiscreteRiccati(c.numbers("a"), c.numbers("b"), c.numbers("q"), c.numbers("r"), c.numbers("s"))
		}),
		bind.Pure("pivot_product(a)", "", "", func(c call) interp.Value { return numpy.Result(c.Thread, pivotProduct(c.array("a"))) }).
			Lowers(intrinsic.Determinant),
		bind.Pure("factor_lu(a)", "", "", func(c call) interp.Value {
			factors, swaps := linalg.LU(c.array("a"))
			return interp.NewTuple(numpy.Wrap(c.Thread, factors), numpy.ShapeValue(swaps))
		}),
	}
}

// pivotProduct is the determinant of each matrix as SciPy has it. NumPy's goes through logarithms, and so ends in other digits.
func pivotProduct(a *array.Array) *array.Array {
	if a.NDim() > 2 {
		products := make([]*array.Array, a.Shape()[0])
		for i := range products {
			products[i] = pivotProduct(a.Row(i))
		}
		return array.Stack(products, 0)
	}
	factors, swaps := linalg.LU(a)
	product := array.Multiply.Reduce(factors.Diagonal(0, 0, 1), array.Along(0))
	for row, other := range swaps {
		if other != row {
			product = array.Negative.Apply(product)
		}
	}
	return array.Add.Apply(product, array.Weak(0.0)) // never -0
}
