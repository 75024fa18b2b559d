package array

import (
	"slices"

	"drawbook/core/base/fault"
)

// MatMul returns a @ b. Each item is summed from left to right without fused
// operations, so every machine gives the same bits.
func MatMul(a, b *Array) *Array {
	if len(a.shape) == 0 || len(b.shape) == 0 {
		panic(fault.New(fault.Value, "`@` needs arrays on both sides, not a single number").WithHint("Use `*` to multiply by a number."))
	}
	rows, inner, columns := 1, a.shape[len(a.shape)-1], 1
	stackA, stackB := a.shape[:max(len(a.shape)-2, 0)], b.shape[:max(len(b.shape)-2, 0)]
	if inner != b.shape[len(stackB)] {
		panic(fault.New(fault.Value, "cannot multiply shapes %s and %s as matrices: %d columns against %d rows",
			FormatShape(a.shape), FormatShape(b.shape), inner, b.shape[len(stackB)]).
			WithHint("Transpose one of them with `.T`, or use `*` to multiply item by item."))
	}
	stack := BroadcastShapes(stackA, stackB)
	shape := slices.Clone(stack)
	if len(a.shape) > 1 {
		rows = a.shape[len(stackA)]
		shape = append(shape, rows)
	}
	if len(b.shape) > 1 {
		columns = b.shape[len(b.shape)-1]
		shape = append(shape, columns)
	}
	dtype := Promote(a.dtype, b.dtype)
	if dtype.Kind() == StrKind {
		panic(undefined("matmul", dtype))
	}
	if dtype == Complex128 {
		ar, ai, br, bi := a.Real().Cast(Float64), a.Imag(), b.Real().Cast(Float64), b.Imag()
		return Complex(Subtract.Apply(MatMul(ar, br), MatMul(ai, bi)), Add.Apply(MatMul(ar, bi), MatMul(ai, br)))
	}
	p := matrixProduct{rows, inner, columns, matrixStarts(stackA, stack, rows*inner), matrixStarts(stackB, stack, inner*columns)}
	if dtype.Kind() == FloatKind {
		out := New(Float64, shape...)
		if len(b.shape) == 2 && b.columnMajor() && len(stack) == 0 && inner > rows*columns { // as in a @ a.T, where a is wide
			rowsTimesRows(out.buffer.Floats, a.Floats(), b.T().Floats(), inner)
		} else {
			multiplyStacks(p, out.buffer.Floats, a.Floats(), b.Floats())
		}
		return out.Cast(dtype)
	}
	out := New(Int64, shape...)
	multiplyStacks(p, out.buffer.Ints, a.Ints(), b.Ints())
	return out.Cast(dtype)
}

type matrixProduct struct {
	rows, inner, columns int
	startsA, startsB     []int64 // where each matrix of the stack begins
}

func matrixStarts(own, stack []int, size int) []int64 {
	if len(stack) == 0 {
		return []int64{0}
	}
	return Multiply.Apply(Range(SizeOf(own)).Reshape(own...).stretch(stack), Weak(int64(size))).Ints()
}

func multiplyStacks[T realNumber](p matrixProduct, out, a, b []T) {
	if len(out) == 0 || p.inner == 0 {
		return
	}
	for i, startA := range p.startsA {
		results := out[i*p.rows*p.columns:][:p.rows*p.columns]
		if p.columns == 1 {
			matrixTimesVector(results, a[startA:], b[p.startsB[i]:][:p.inner])
		} else {
			matrixTimesMatrix(results, a[startA:], b[p.startsB[i]:], p.inner, p.columns)
		}
	}
}

// rounded keeps a product from being fused with the addition after it.
func rounded[T realNumber](product T) T { return T(product) } //nolint:unconvert // the conversion is what rounds

// fourDots multiplies a vector by four rows that start so far apart. Each sum waits for its last addition, so they go side by side.
func fourDots[T realNumber](out, rows []T, apart int, vector []T) {
	var t0, t1, t2, t3 T
	n := len(vector)
	r0, r1, r2, r3 := rows[:n], rows[apart:][:n], rows[2*apart:][:n], rows[3*apart:][:n]
	for k, x := range vector {
		t0, t1, t2, t3 = t0+rounded(r0[k]*x), t1+rounded(r1[k]*x), t2+rounded(r2[k]*x), t3+rounded(r3[k]*x)
	}
	out[0], out[1], out[2], out[3] = t0, t1, t2, t3
}

func matrixTimesVector[T realNumber](out, matrix, vector []T) {
	for ; len(out) >= 4; out, matrix = out[4:], matrix[4*len(vector):] {
		fourDots(out, matrix, len(vector), vector)
	}
	for i := range out {
		var total T
		for k, x := range matrix[i*len(vector):][:len(vector)] {
			total += rounded(x * vector[k])
		}
		out[i] = total
	}
}

// rowsTimesRows is a @ b.T, for rows of so many items.
func rowsTimesRows(out, a, b []float64, length int) {
	for columns := len(b) / length; len(out) > 0; out, a = out[columns:], a[length:] {
		matrixTimesVector(out[:columns], b, a[:length])
	}
}

// matrixTimesMatrix adds multiples of b's rows to each row of out, four at a time.
func matrixTimesMatrix[T realNumber](out, a, b []T, inner, columns int) {
	for ; len(out) > 0; out, a = out[columns:], a[inner:] {
		row, k := out[:columns], 0
		for ; k+4 <= inner; k += 4 {
			a0, a1, a2, a3 := a[k], a[k+1], a[k+2], a[k+3]
			b0, b1 := b[k*columns:][:len(row)], b[(k+1)*columns:][:len(row)]
			b2, b3 := b[(k+2)*columns:][:len(row)], b[(k+3)*columns:][:len(row)]
			for j, total := range row {
				row[j] = total + rounded(a0*b0[j]) + rounded(a1*b1[j]) + rounded(a2*b2[j]) + rounded(a3*b3[j])
			}
		}
		for ; k < inner; k++ {
			factor := a[k]
			for j, x := range b[k*columns:][:len(row)] {
				row[j] += rounded(factor * x)
			}
		}
	}
}

// TensorDot sums products over the paired axes of a and b. The result has the
// other axes of a, then the other axes of b.
func TensorDot(a, b *Array, axesA, axesB []int) *Array {
	left, shapeA, summedA := splitAxes(a, axesA)
	right, shapeB, summedB := splitAxes(b, axesB)
	if !slices.Equal(summedA, summedB) {
		panic(fault.New(fault.Value, "cannot multiply shapes %s and %s: the axes to sum over have lengths %s and %s",
			FormatShape(a.shape), FormatShape(b.shape), FormatShape(summedA), FormatShape(summedB)))
	}
	return MatMul(left, right.T()).Reshape(append(shapeA, shapeB...)...)
}

// splitAxes returns a as a matrix whose columns run over the given axes.
func splitAxes(a *Array, axes []int) (matrix *Array, keptShape, summedShape []int) {
	axes = Axes(axes, len(a.shape))
	kept := slices.DeleteFunc(AxisNumbers(len(a.shape)), func(axis int) bool { return slices.Contains(axes, axis) })
	moved := a.Transpose(append(kept, axes...))
	keptShape, summedShape = slices.Clone(moved.shape[:len(kept)]), moved.shape[len(kept):]
	return moved.Reshape(SizeOf(keptShape), SizeOf(summedShape)), keptShape, summedShape
}

// Dot is NumPy's dot: `*` for a single number, `@` up to two dimensions.
func Dot(a, b *Array) *Array {
	switch {
	case len(a.shape) == 0 || len(b.shape) == 0:
		return Multiply.Apply(a, b)
	case len(b.shape) <= 2:
		return MatMul(a, b)
	}
	return TensorDot(a, b, []int{-1}, []int{-2})
}

// MultiDot is the product of matrices, with a vector at either end if need be. It always takes the cheapest pair next.
func MultiDot(factors []*Array) *Array {
	factors = slices.Clone(factors)
	cost := func(i int) float64 {
		if b := factors[i+1]; len(b.shape) == 2 {
			return float64(factors[i].size) * float64(b.shape[1])
		}
		return float64(factors[i].size)
	}
	for len(factors) > 1 {
		cheapest := 0
		for i := range len(factors) - 1 {
			if cost(i) < cost(cheapest) {
				cheapest = i
			}
		}
		factors = slices.Replace(factors, cheapest, cheapest+2, Dot(factors[cheapest], factors[cheapest+1]))
	}
	return factors[0]
}
