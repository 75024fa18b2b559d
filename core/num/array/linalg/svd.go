package linalg

import (
	"gonum.org/v1/gonum/lapack"

	"drawbook/core/base/fault"
	"drawbook/core/num/array"
)

// SVD returns u, s and vh with a = u @ diag(s) @ vh. If full is set, u and vh are square.
func SVD(a *array.Array, full bool) (u, s, vh *array.Array) {
	results := eachMatrix(a, func(_ int, m matrix) []*array.Array {
		m.checkFinite()
		rank := min(m.rows, m.columns)
		job, leftColumns, rightRows := lapack.SVDStore, rank, rank
		if full {
			job, leftColumns, rightRows = lapack.SVDAll, m.rows, m.columns
		}
		left, values, right := newMatrix(m.rows, leftColumns), make([]float64, rank), newMatrix(rightRows, m.columns)
		withWorkspace(func(work []float64, size int) bool {
			return routines.Dgesvd(job, job, m.rows, m.columns, m.items, m.columns, values,
				left.items, left.columns, right.items, right.columns, work, size)
		})
		return []*array.Array{left.array(), array.Of(values), right.array()}
	})
	return results[0], results[1], results[2]
}

// SingularValues returns them in falling order.
func SingularValues(a *array.Array) *array.Array {
	return eachMatrix(a, func(_ int, m matrix) []*array.Array {
		m.checkFinite()
		values := make([]float64, min(m.rows, m.columns))
		withWorkspace(func(work []float64, size int) bool {
			return routines.Dgesvd(lapack.SVDNone, lapack.SVDNone, m.rows, m.columns, m.items, m.columns, values,
				nil, 1, nil, 1, work, size)
		})
		return []*array.Array{array.Of(values)}
	})[0]
}

// QR returns orthonormal columns q and an upper triangle r with q @ r = a.
func QR(a *array.Array) (q, r *array.Array) {
	results := eachMatrix(a, func(_ int, m matrix) []*array.Array {
		rank := min(m.rows, m.columns)
		scales := make([]float64, rank)
		withWorkspace(func(work []float64, size int) bool {
			routines.Dgeqrf(m.rows, m.columns, m.items, m.columns, scales, work, size)
			return true
		})
		upper := newMatrix(rank, m.columns)
		for i := range rank {
			copy(upper.items[i*m.columns+i:(i+1)*m.columns], m.items[i*m.columns+i:])
		}
		withWorkspace(func(work []float64, size int) bool {
			routines.Dorgqr(m.rows, rank, rank, m.items, m.columns, scales, work, size)
			return true
		})
		return []*array.Array{m.array().Slice(1, 0, rank, 1), upper.array()}
	})
	return results[0], results[1]
}

// DefaultCutoff is the share of the largest singular value below which others count as zero.
func DefaultCutoff(a *array.Array) float64 {
	checkMatrix(a)
	longest := float64(max(a.Shape()[a.NDim()-2], a.Shape()[a.NDim()-1]))
	if a.DType() == array.Float32 {
		return longest * 0x1p-23
	}
	return longest * epsilon
}

// Significant marks the singular values above a share of the largest.
func Significant(s *array.Array, cutoff float64) *array.Array {
	return array.Greater.Apply(s, array.Multiply.Apply(s.Slice(s.NDim()-1, 0, 1, 1), array.Weak(cutoff)))
}

func transposed(a *array.Array) *array.Array { return a.MoveAxis(-1, -2) }

// divideRows divides each row of a by its singular value, or zeroes it if that is not significant.
func divideRows(a, s *array.Array, cutoff float64) *array.Array {
	return array.Where(Significant(s, cutoff).ExpandDims(-1), array.Divide.Apply(a, s.ExpandDims(-1)), array.Weak(0.0))
}

// PseudoInverse returns the Moore-Penrose inverse.
func PseudoInverse(a *array.Array, cutoff float64) *array.Array {
	u, s, vh := SVD(a, false)
	return array.MatMul(transposed(vh), divideRows(transposed(u), s, cutoff))
}

// Fit is a least-squares solution.
type Fit struct {
	Solution, Singular *array.Array
	// Residuals holds the sum of squares for each right-hand side, or nothing
	// unless the matrix is tall and of full rank.
	Residuals *array.Array
	Rank      int
}

// LeastSquares returns the shortest x that minimises the length of a @ x - b.
func LeastSquares(a, b *array.Array, cutoff float64) Fit {
	if a.NDim() != 2 || b.NDim() == 0 || b.NDim() > 2 || a.Shape()[0] != b.Shape()[0] {
		panic(fault.New(fault.LinAlg, "least squares needs a matrix and as many values as it has rows, but the shapes are %s and %s",
			array.FormatShape(a.Shape()), array.FormatShape(b.Shape())))
	}
	sides := b.Reshape(b.Shape()[0], array.SizeOf(b.Shape()[1:]))
	u, s, vh := SVD(a, false)
	x := array.MatMul(vh.T(), divideRows(array.MatMul(u.T(), sides), s, cutoff))
	fit := Fit{
		Solution: x.Reshape(append([]int{-1}, b.Shape()[1:]...)...), Singular: s, Residuals: array.New(x.DType(), 0),
		Rank: array.FlatNonzero(Significant(s, cutoff)).Size(),
	}
	if fit.Rank == a.Shape()[1] && fit.Rank < a.Shape()[0] {
		fit.Residuals = array.Add.Reduce(array.Square.Apply(array.Subtract.Apply(array.MatMul(a, x), sides)), array.Along(0))
	}
	return fit
}
