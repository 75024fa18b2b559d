package fmath

// Sum adds values in the order that NumPy uses for a contiguous array: halves
// are summed apart down to blocks of 128, and a block in eight interleaved
// lanes. The error grows as the logarithm of the length.
func Sum[T float32 | float64](values []T) T {
	if len(values) > 128 {
		half := len(values) / 2 &^ 7
		return Sum(values[:half]) + Sum(values[half:])
	}
	var a, b, c, d, e, f, g, h T
	for ; len(values) >= 8; values = values[8:] {
		a, b, c, d = a+values[0], b+values[1], c+values[2], d+values[3]
		e, f, g, h = e+values[4], f+values[5], g+values[6], h+values[7]
	}
	sum := ((a + b) + (c + d)) + ((e + f) + (g + h))
	for _, value := range values {
		sum += value
	}
	return sum
}
