package stats

import "sort"

// ECDF is the empirical distribution function: the sample, in order.
type ECDF []float64

// NewECDF sorts a copy of the sample.
func NewECDF(x []float64) (ECDF, error) {
	if err := CheckSample("x", x, 1); err != nil {
		return nil, err
	}
	return sorted(x), nil
}

// At returns the share of the sample that is at most x.
func (e ECDF) At(x float64) float64 {
	if x != x {
		return x
	}
	return float64(sort.Search(len(e), func(i int) bool { return e[i] > x })) / float64(len(e))
}

// Steps returns the distinct values and the function's height at each.
func (e ECDF) Steps() (x, height []float64) {
	x, height = clone(e)[:0], clone(e)[:0]
	for i, value := range e {
		if i+1 == len(e) || e[i+1] != value {
			x, height = append(x, value), append(height, float64(i+1)/float64(len(e)))
		}
	}
	return x, height
}
