package mcmc

import (
	"math"

	"drawbook/core/fmath"
)

// matrix is a list of rows. The few routines here stand in for gonum's, whose
// rounding differs between machines and would send a chain down another path.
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
	weighted := vectors.transposed()
	for _, row := range weighted {
		for k := range row {
			row[k] *= f(values[k])
		}
	}
	return weighted.times(vectors)
}

// eigen returns the eigenvalues of a symmetric positive semidefinite matrix, and
// its eigenvectors as rows. It rotates pairs of rows until all are orthogonal
// (one-sided Jacobi), which finds small eigenvalues to high relative accuracy
// and reads memory only along rows. It overwrites a.
func eigen(a matrix) (values []float64, vectors matrix) {
	vectors = newMatrix(len(a), len(a))
	squares := make([]float64, len(a))
	for i := range vectors {
		vectors[i][i] = 1
	}
	for sweep, rotated := 0, true; rotated && sweep < 40; sweep++ {
		rotated = false
		for i, row := range a {
			squares[i] = fmath.Dot(row, row)
		}
		for i := range a {
			for j := range i {
				overlap := fmath.Dot(a[i], a[j])
				if !(overlap*overlap > 1e-18*squares[i]*squares[j]) {
					continue
				}
				rotated = true
				cotangent := (squares[j] - squares[i]) / (2 * overlap)
				tangent := math.Copysign(1, cotangent) / (math.Abs(cotangent) + math.Sqrt(1+float64(cotangent*cotangent)))
				cosine := 1 / math.Sqrt(1+float64(tangent*tangent))
				rotate(a[i], a[j], cosine, cosine*tangent)
				rotate(vectors[i], vectors[j], cosine, cosine*tangent)
				squares[i] -= float64(tangent * overlap)
				squares[j] += float64(tangent * overlap)
			}
		}
	}
	values = make([]float64, len(a))
	for i := range a {
		values[i] = fmath.Dot(a[i], vectors[i])
	}
	return values, vectors
}

func rotate(a, b []float64, cosine, sine float64) {
	b = b[:len(a)]
	for i, x := range a {
		y := b[i]
		a[i], b[i] = float64(cosine*x)-float64(sine*y), float64(sine*x)+float64(cosine*y)
	}
}
