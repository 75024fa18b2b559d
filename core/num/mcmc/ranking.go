package mcmc

import (
	"math"
	"slices"
	"sort"

	"drawbook/core/num/array"
)

// ranking holds values in rising order, and where each came from. Every fit is
// diagnosed, so all of a quantity's quantiles and ranks come from one sort.
type ranking struct {
	values []float64
	places []int64
}

func resized[T any](items []T, length int) []T { return slices.Grow(items[:0], length)[:length] }

// of makes r the ranking of x.
func (r *ranking) of(x []float64) *ranking {
	r.values, r.places = resized(r.values, len(x)), array.ArgSortFloats(x)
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
func (r *ranking) below(limit float64, out []float64) []float64 {
	clear(out)
	for _, place := range r.places[:r.countUpTo(limit)] {
		out[place] = 1
	}
	return out
}

func (r *ranking) countUpTo(limit float64) int {
	return sort.Search(len(r.values), func(i int) bool { return r.values[i] > limit })
}

// ofDistances makes r the ranking of distances from centre, by merging those on its two sides.
func (r *ranking) ofDistances(from *ranking, centre float64) *ranking {
	count := len(from.values)
	r.values, r.places = resized(r.values, count), resized(r.places, count)
	up := from.countUpTo(centre)
	down := up - 1
	values, places := from.values, from.places
	for i := range count {
		// A branch on the nearer side would be hard to predict.
		goesDown := int(uint64(count-1-up) >> 63)
		if up < count && down >= 0 {
			goesDown = int(math.Float64bits(math.Abs(centre-values[down])-(values[up]-centre)) >> 63)
		}
		next := up + goesDown*(down-up)
		r.values[i], r.places[i] = math.Abs(values[next]-centre), places[next]
		down, up = down-goesDown, up+1-goesDown
	}
	return r
}
