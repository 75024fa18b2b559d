package stats

import (
	"math/bits"

	"drawbook/core/base/fmath"
	"drawbook/core/base/memory"
)

// Lagged gives a series' autocovariance lag by lag, for callers that do not
// know how many lags they will need. The work is O(n log n) at most.
type Lagged struct {
	deviations []float64
	direct     int       // lags still worth summing one by one
	sums       []float64 // of lagged products, once the transform has run
}

// NewLagged prepares a series of at least one value.
func NewLagged(x []float64) *Lagged {
	return &Lagged{deviations: centre(memory.Clone(x)), direct: directLags(len(x))}
}

// CentreForLags is NewLagged for a series that it may centre in place. It also returns the mean.
func CentreForLags(x []float64) (series Lagged, mean float64) {
	mean = fmath.Sum(x) / float64(len(x))
	for i := range x {
		x[i] -= mean
	}
	return Lagged{deviations: x, direct: directLags(len(x))}, mean
}

// directLags is how many direct sums cost as much as the two transforms.
func directLags(n int) int { return 12 * bits.Len(uint(n)) }

// At returns the sum of (x[i] - mean)(x[i+lag] - mean), divided by n, for lag < n.
func (l *Lagged) At(lag int) float64 {
	x := l.deviations
	if l.direct > 0 {
		l.direct--
		return dot(x[lag:], x) / float64(len(x))
	}
	if l.sums == nil {
		l.sums = laggedProducts(x)
	}
	return l.sums[lag] / float64(len(x))
}

// Autocovariance returns Lagged.At for the lags from 0 to lags.
func Autocovariance(x []float64, lags int) []float64 {
	series, values := NewLagged(x), memory.Make[float64](lags+1)
	if lags >= series.direct {
		series.direct = 0
	}
	for lag := range values {
		values[lag] = series.At(lag)
	}
	return values
}

// Autocorrelation returns the correlations at the lags from 0 to lags, as R's
// acf and NIST define them.
func Autocorrelation(x []float64, lags int) ([]float64, error) {
	if err := CheckSample("x", x, 2); err != nil {
		return nil, err
	}
	if lags < 0 || lags >= len(x) {
		return nil, refuse("`lags` must be from 0 to %d for %d values, not %d", len(x)-1, len(x), lags)
	}
	if constant(x) {
		return nil, refuse("`x` never changes, so it has no autocorrelation").
			WithHint("If it is a chain, every proposal was rejected.")
	}
	x, _ = scaled(x)
	values := Autocovariance(x, lags)
	for lag := lags; lag >= 0; lag-- {
		values[lag] /= values[0]
	}
	return values, nil
}
