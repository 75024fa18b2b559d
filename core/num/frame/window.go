package frame

import (
	"math"
	"slices"

	"drawbook/core/base/memory"
)

// Windows are runs of rows: number i is from Starts[i] up to Ends[i]. Neither bound ever falls.
// NaN and infinite values are left out, and a window with fewer than Least others gives NaN.
type Windows struct {
	Starts, Ends []int64
	Least        int
}

// Offsets gives each of count rows its own place plus an offset, kept between 0 and count.
func Offsets(count int, offset int64) []int64 {
	places := memory.Uncleared[int64](count)
	for row := range places {
		places[row] = min(max(int64(row)+offset, 0), int64(count))
	}
	return places
}

func isFinite(x float64) bool { return math.Abs(x) <= math.MaxFloat64 }

type statistic int

const (
	lowest statistic = iota
	highest
	total
	mean
	variance
	deviation
)

var statistics = map[string]statistic{"min": lowest, "max": highest, "sum": total, "mean": mean, "var": variance, "std": deviation}

func (s statistic) neutral() float64 { return [deviation + 1]float64{math.Inf(1), math.Inf(-1)}[s] }

func (s statistic) merge(a, b float64) float64 {
	if s >= total {
		return a + b
	}
	if a < b == (s == lowest) {
		return a
	}
	return b
}

// run describes some rows: their extreme or their sum, and the sum of their squares.
type run struct{ merged, squares float64 }

// Summarise gives each window's "sum", "mean", "min", "max", "var" or "std".
// A window is split in two: a front, whose every tail is summarised, and a back that grows.
// So nothing is ever subtracted, and a huge value leaves no trace once it is gone.
// A spread is taken about the front's last value. That lies in the window, which bounds the cancellation
// (Chan, Golub and LeVeque, 1983).
func (w Windows) Summarise(values []float64, how string, ddof float64) []float64 {
	s, results := statistics[how], memory.Uncleared[float64](len(w.Starts))
	empty := run{merged: s.neutral()}
	var tails []run // tails[k] covers the rows from split-k to split
	var back run
	var origin, latestValue float64
	var left, reached, count int64
	split, latest, unlike := int64(-1), int64(-1), int64(-1) // unlike is the last row whose value is not the latest one's
	for i, start := range w.Starts {
		for end := w.Ends[i]; reached < end; reached++ {
			if x := values[reached]; isFinite(x) {
				if x != latestValue {
					unlike = latest
				}
				latest, latestValue, count, x = reached, x, count+1, x-origin
				back = run{s.merge(back.merged, x), back.squares + float64(x*x)}
			}
		}
		for ; left < start; left++ {
			if isFinite(values[left]) {
				count--
			}
		}
		if count == 0 || count < int64(w.Least) {
			results[i] = math.NaN()
			if s == total && w.Least == 0 {
				results[i] = 0
			}
			continue
		}
		if start > split {
			if s >= variance {
				origin = latestValue
			}
			split, back = latest, empty
			tails = memory.Grow(tails[:0], int(split-start+1))[:split-start+1]
			tail := empty
			for k := range tails {
				if x := values[split-int64(k)]; isFinite(x) {
					x -= origin
					tail = run{s.merge(tail.merged, x), tail.squares + float64(x*x)}
				}
				tails[k] = tail
			}
		}
		front, n := tails[split-start], float64(count)
		result := s.merge(front.merged, back.merged)
		switch {
		case s < mean:
		case s == mean && unlike < start:
			result = latestValue
		case s == mean:
			result /= n
		case n <= ddof:
			result = math.NaN()
		default:
			result = (front.squares + back.squares - result*result/n) / (n - ddof)
		}
		if s == deviation {
			result = math.Sqrt(result)
		}
		results[i] = result
	}
	return results
}

// Quantiles interpolates linearly among each window's values. It calls step for each window.
func (w Windows) Quantiles(values []float64, q float64, step func()) []float64 {
	results := memory.Make[float64](len(w.Starts))
	var rising []float64
	var from, to int64
	for i, start := range w.Starts {
		for ; to < w.Ends[i]; to++ {
			if x := values[to]; isFinite(x) {
				at, _ := slices.BinarySearch(rising, x)
				rising = slices.Insert(memory.Grow(rising, 1), at, x)
			}
		}
		for ; from < start; from++ {
			if at, found := slices.BinarySearch(rising, values[from]); found {
				rising = slices.Delete(rising, at, at+1)
			}
		}
		results[i] = math.NaN()
		if len(rising) >= w.Least {
			results[i] = quantileOfSorted(rising, q)
		}
		step()
	}
	return results
}
