package mcmc

import (
	"math"
	"sort"

	"drawbook/core/array"
)

// ranking holds values in rising order, and where each came from. Every fit is
// diagnosed, so all of a quantity's quantiles and ranks come from one sort.
type ranking struct {
	values []float64
	places []int64
}

func rank(x []float64) ranking {
	r := ranking{make([]float64, len(x)), array.ArgSortFloats(x)}
	for i, place := range r.places {
		r.values[i] = x[place]
	}
	return r
}

// quantile is R's type 7.
func quantile(sorted []float64, level float64) float64 {
	whole, share := math.Modf(float64(level * float64(len(sorted)-1)))
	low, high := sorted[int(whole)], sorted[min(int(whole)+1, len(sorted)-1)]
	if low == high {
		return low
	}
	return float64((1-share)*low) + float64(share*high)
}

// below sets out to 1 in the places of the values up to limit, and to 0 elsewhere.
func (r ranking) below(limit float64, out []float64) []float64 {
	clear(out)
	for _, place := range r.places[:r.countUpTo(limit)] {
		out[place] = 1
	}
	return out
}

func (r ranking) countUpTo(limit float64) int {
	return sort.Search(len(r.values), func(i int) bool { return r.values[i] > limit })
}

// folded ranks the distances from centre, by merging those on its two sides.
func (r ranking) folded(centre float64) ranking {
	count := len(r.values)
	f := ranking{make([]float64, count), make([]int64, count)}
	up := r.countUpTo(centre)
	down := up - 1
	for i := range count {
		if up == count || down >= 0 && centre-r.values[down] < r.values[up]-centre {
			f.values[i], f.places[i] = centre-r.values[down], r.places[down]
			down--
		} else {
			f.values[i], f.places[i] = r.values[up]-centre, r.places[up]
			up++
		}
	}
	return f
}
