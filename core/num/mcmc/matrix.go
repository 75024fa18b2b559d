package mcmc

import (
	"math"
	"slices"

	"drawbook/core/base/fmath"
	"drawbook/core/num/array"
	"drawbook/core/num/array/linalg"
)

// matrix is a list of rows. gonum's mat would add much to the download.
type matrix [][]float64

func newMatrix(rows, columns int) matrix {
	cells, m := make([]float64, rows*columns), make(matrix, rows)
	for i := range m {
		m[i] = cells[i*columns : (i+1)*columns]
	}
	return m
}

// times returns a b.
func (a matrix) times(b matrix) matrix {
	product := newMatrix(len(a), len(b[0]))
	for i, row := range a {
		for k, factor := range row {
			fmath.AddScaled(product[i], factor, b[k])
		}
	}
	return product
}

func (a matrix) transposed() matrix {
	t := newMatrix(len(a[0]), len(a))
	for i, row := range a {
		for j, x := range row {
			t[j][i] = x
		}
	}
	return t
}

// gram returns a aᵀ.
func (a matrix) gram() matrix {
	g := newMatrix(len(a), len(a))
	for i := range a {
		for j := range i + 1 {
			g[i][j] = fmath.Dot(a[i], a[j])
			g[j][i] = g[i][j]
		}
	}
	return g
}

// isBelow reports whether factor b - a is positive definite, by trying Cholesky's factorisation. Both are symmetric.
func (a matrix) isBelow(factor float64, b matrix) bool {
	root := newMatrix(len(a), len(a))
	for i, row := range root {
		for j := range i {
			row[j] = (float64(factor*b[i][j]) - a[i][j] - fmath.Dot(row[:j], root[j])) / root[j][j]
		}
		row[i] = math.Sqrt(float64(factor*b[i][i]) - a[i][i] - fmath.Dot(row[:i], row))
		if !(row[i] > 0) {
			return false
		}
	}
	return true
}

// orthonormal runs Gram-Schmidt on the rows in place, twice over for accuracy,
// and drops those that depend on earlier ones.
func (a matrix) orthonormal() matrix {
	basis := a[:0]
	for _, row := range a {
		before := fmath.Dot(row, row)
		for range 2 {
			for _, earlier := range basis {
				fmath.AddScaled(row, -fmath.Dot(row, earlier), earlier)
			}
		}
		if after := fmath.Dot(row, row); after > 1e-20*before {
			scale(row, 1/math.Sqrt(after))
			basis = append(basis, row)
		}
	}
	return basis
}

// mapEigenvalues returns the function f of a symmetric matrix.
func mapEigenvalues(values []float64, vectors matrix, f func(float64) float64) matrix {
	weighted, mapped := vectors.transposed(), make([]float64, len(values))
	for k, value := range values {
		mapped[k] = f(value)
	}
	for _, row := range weighted {
		for k := range row {
			row[k] *= mapped[k]
		}
	}
	return weighted.times(vectors)
}

// eigen returns the eigenvalues of a symmetric matrix, and its eigenvectors as rows.
// Unless the matrix is finite, the values are NaN.
func eigen(a matrix) (values []float64, vectors matrix) {
	n, cells := len(a), slices.Concat(a...)
	if n == 0 || !allFinite(cells) {
		return slices.Repeat([]float64{math.NaN()}, n), a
	}
	found, columns := linalg.SymmetricEigen(array.Of(cells, n, n))
	return found.Floats(), slices.Collect(slices.Chunk(columns.T().Floats(), n))
}
