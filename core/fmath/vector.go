package fmath

// Dot adds the products of x and y from first to last.
func Dot(x, y []float64) (sum float64) {
	y = y[:len(x)]
	for i, value := range x {
		sum += float64(value * y[i])
	}
	return sum
}

// AddScaled adds factor*x to sum.
func AddScaled(sum []float64, factor float64, x []float64) {
	for i, value := range x[:len(sum)] {
		sum[i] += float64(factor * value)
	}
}
