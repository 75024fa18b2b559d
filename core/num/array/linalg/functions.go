package linalg

import (
	"math"

	"drawbook/core/base/fault"
	"drawbook/core/num/array"
)

func plus(a, b *array.Array) *array.Array  { return array.Add.Apply(a, b) }
func minus(a, b *array.Array) *array.Array { return array.Subtract.Apply(a, b) }

func scaled(factor float64, a *array.Array) *array.Array {
	return array.Multiply.Apply(a, array.Weak(factor))
}

func times(first *array.Array, rest ...*array.Array) *array.Array {
	for _, factor := range rest {
		first = array.MatMul(first, factor)
	}
	return first
}

// oneNorm is the largest sum of a column's sizes.
func oneNorm(a *array.Array) float64 {
	return array.Maximum.Reduce(array.Add.Reduce(array.Absolute.Apply(a), array.Along(-2)), array.Over{}).Floats()[0]
}

// Exp is the exponential of one matrix, by scaling and squaring (Higham 2005). It squares both e^a and e^a - 1, and
// takes a diagonal item near 1 from the second. So neither a stiff chain's slow rates nor its tiny chances are lost beside 1.
func Exp(a *array.Array) *array.Array {
	checkMatrix(square(a).Real())
	norm := oneNorm(a)
	if !(norm <= math.MaxFloat64) {
		return scaled(math.NaN(), a)
	}
	_, squarings := math.Frexp(norm)
	squarings = max(squarings, 0)
	a = scaled(math.Ldexp(1, -squarings), a.Cast(array.Promote(a.DType(), array.Float64)))
	// Below a norm of 1, the Padé approximant of degree 9 is exact to rounding. It is (even + odd)/(even - odd).
	const degree = 9
	one, squared := identityLike(a), times(a, a)
	power, even, odd, coefficient := one, one, scaled(0.5, one), 0.5
	for k := 2.0; k < degree; k += 2 {
		power = times(power, squared)
		coefficient *= (degree - k + 1) / (k * (2*degree - k + 1))
		even = plus(even, scaled(coefficient, power))
		coefficient *= (degree - k) / ((k + 1) * (2*degree - k))
		odd = plus(odd, scaled(coefficient, power))
	}
	odd = times(a, odd)
	excess := Solve(minus(even, odd), scaled(2, odd))
	result := plus(one, excess)
	for range squarings {
		result, excess = times(result, result), plus(scaled(2, excess), times(excess, excess))
		isNearOne := array.Less.Apply(array.Absolute.Apply(excess), scaled(0.5, one).Real())
		result, excess = array.Where(isNearOne, plus(one, excess), result), array.Where(isNearOne, excess, minus(result, one))
	}
	return result
}

// throughSchur applies a function of upper triangles to a real matrix. The result is real unless an eigenvalue is negative.
func throughSchur(a *array.Array, f func(t *array.Array) *array.Array) *array.Array {
	t, u := complexSchur(a)
	n, isReal, rounding := a.Shape()[0], true, epsilon*oneNorm(a)
	for i := range n {
		value := &t.Complexes()[i*n+i]
		if math.Abs(imag(*value)) > rounding {
			continue
		}
		*value = complex(real(*value), 0) // the sign of this zero picks the branch
		if real(*value) < 0 && real(*value) > -rounding {
			*value = 0
		}
		isReal = isReal && real(*value) >= 0
	}
	result := times(u, f(t), adjoint(u))
	if isReal {
		return result.Real().Copy()
	}
	return result
}

// triangularRoot finds the columns of the square root in turn (Björck and Hammarling 1983).
func triangularRoot(t *array.Array) *array.Array {
	n, root := t.Shape()[0], array.New(array.Complex128, t.Shape()...)
	root.Diagonal(0, 0, 1).Assign(array.Sqrt.Apply(t.Diagonal(0, 0, 1)))
	r, rounding := root.Complexes(), float64(n)*epsilon*oneNorm(t)
	for j := 1; j < n; j++ {
		column := t.T().Row(j).Slice(0, 0, j, 1).Copy()
		if !backSubstitute(r, n, 1, r[j*n+j], column.Complexes(), rounding) {
			panic(fault.New(fault.LinAlg, "this singular matrix has no principal square root"))
		}
		root.T().Row(j).Slice(0, 0, j, 1).Assign(column)
	}
	return root
}

// Sqrt is the principal square root of one real matrix.
func Sqrt(a *array.Array) *array.Array { return throughSchur(a, triangularRoot) }

// triangularLog takes square roots until t is near 1, and then sums log t = 2 atanh((t - 1)/(t + 1)).
func triangularLog(t *array.Array) *array.Array {
	if array.FlatNonzero(t.Diagonal(0, 0, 1)).Size() < t.Shape()[0] {
		panic(fault.New(fault.LinAlg, "a singular matrix has no logarithm").
			WithHint("Of its powers, only whole ones and 0.5 are supported."))
	}
	one, factor := identityLike(t), 2.0
	for ; oneNorm(minus(t, one)) > 0.25; factor *= 2 {
		t = triangularRoot(t)
	}
	power := Solve(plus(t, one), minus(t, one))
	sum, squared := power, times(power, power)
	for k := 3.0; k < 20; k += 2 {
		power = times(power, squared)
		sum = plus(sum, scaled(1/k, power))
	}
	return scaled(factor, sum)
}

// Log is the principal logarithm of one real matrix.
func Log(a *array.Array) *array.Array { return throughSchur(a, triangularLog) }
