package linalg

import (
	"gonum.org/v1/gonum/blas"
	"gonum.org/v1/gonum/lapack"

	"drawbook/core/num/array"
)

// SymmetricEigen returns the eigenvalues in rising order, and the eigenvectors
// as columns. It reads only a's lower triangle.
func SymmetricEigen(a *array.Array) (values, vectors *array.Array) {
	results := symmetricEigen(a, lapack.EVCompute)
	return results[0], results[1]
}

// SymmetricEigenvalues spares the work of the vectors.
func SymmetricEigenvalues(a *array.Array) *array.Array { return symmetricEigen(a, lapack.EVNone)[0] }

func symmetricEigen(a *array.Array, job lapack.EVJob) []*array.Array {
	return eachMatrix(square(a), func(_ int, m matrix) []*array.Array {
		m.checkFinite()
		values := make([]float64, m.rows)
		withWorkspace(func(work []float64, size int) bool {
			return routines.Dsyev(job, blas.Lower, m.rows, m.items, m.rows, values, work, size)
		})
		return []*array.Array{array.Of(values), m.array()}
	})
}

// Eigen returns the eigenvalues, and the eigenvectors as columns. Both are complex, as in NumPy.
func Eigen(a *array.Array) (values, vectors *array.Array) {
	results := eachMatrix(square(a), func(_ int, m matrix) []*array.Array {
		m.checkFinite()
		n := m.rows
		re, im, packed := make([]float64, n), make([]float64, n), newMatrix(n, n)
		// For equal diagonal items, as in a correlation matrix, gonum's Dlanv2 takes
		// the other root first than LAPACK does. Negating the matrix gives LAPACK's order.
		mirrored := n == 2 && m.items[0] == m.items[3] && m.items[1]*m.items[2] > 0
		if mirrored {
			negate(m.items)
		}
		withWorkspace(func(work []float64, size int) bool {
			return routines.Dgeev(lapack.LeftEVNone, lapack.RightEVCompute, n, m.items, n, re, im, nil, 1, packed.items, n, work, size) == 0
		})
		if mirrored {
			negate(re)
			negate(packed.items)
		}
		return []*array.Array{array.Complex(array.Of(re), array.Of(im)), unpackPairs(packed, im)}
	})
	return results[0], results[1]
}

// unpackPairs makes complex vectors of LAPACK's columns, where a conjugate pair
// shares a column of real parts and one of imaginary parts.
func unpackPairs(packed matrix, imaginary []float64) *array.Array {
	vectors := array.New(array.Complex128, packed.rows, packed.columns)
	out := vectors.Complexes()
	for at, x := range packed.items {
		switch part := imaginary[at%packed.columns]; {
		case part > 0:
			out[at] = complex(x, packed.items[at+1])
		case part < 0:
			out[at] = complex(packed.items[at-1], -x)
		default:
			out[at] = complex(x, 0)
		}
	}
	return vectors
}

func negate(values []float64) {
	for i, x := range values {
		values[i] = 0 - x // never -0
	}
}
