package array

import (
	"drawbook/core/base/fmath"
	"drawbook/core/base/memory"
)

// foldLanes returns fold of each run of length items.
func foldLanes[T, R Item](data []T, length int, fold func([]T) R) []R {
	results := memory.Make[R](len(data) / length)
	for i := range results {
		results[i] = fold(data[i*length : (i+1)*length])
	}
	return results
}

// sumShortLanes makes no call for each lane. Below eight items, fmath.Sum also adds from first to last.
func sumShortLanes(data []float64, length int) []float64 {
	totals := memory.Make[float64](len(data) / length)
	for first := range length {
		for i := range totals {
			totals[i] += data[i*length+first]
		}
	}
	return totals
}

// sumColumns adds row after row, as NumPy does for any axis but the last.
func sumColumns[T realNumber](data []T, l lanes) []T {
	results := memory.Make[T](l.outer * l.inner)
	for outer := range l.outer {
		totals := results[outer*l.inner:][:l.inner]
		for range l.length {
			for i, x := range data[:len(totals)] {
				totals[i] += x
			}
			data = data[l.inner:]
		}
	}
	return results
}

// sumsExactly reports whether so many of these integers add up in floats without rounding, in any order.
func sumsExactly(values []int64, count int) bool {
	var sizes int64
	for _, n := range values {
		sizes |= n ^ n>>63
	}
	return (float64(sizes)+1)*float64(count) < 0x1p53
}

// sumAsFloat32 is how NumPy sums a run of float32s, and of float16s too.
func sumAsFloat32(lane []float64) float64 {
	singles := memory.Make[float32](len(lane))
	for i, x := range lane {
		singles[i] = float32(x)
	}
	return float64(fmath.Sum(singles))
}

func sumInOrder[T realNumber](lane []T) T {
	var total T
	for _, x := range lane {
		total += x
	}
	return total
}

func product[T realNumber](lane []T) T {
	total := T(1)
	for _, x := range lane {
		total *= x
	}
	return total
}

// knownExtreme is the largest or the smallest item that is not NaN.
func knownExtreme[T realNumber](lane []T, largest bool) T {
	best := lane[0]
	for _, x := range lane {
		if isNaN(best) || largest && x >= best || !largest && x <= best {
			best = x
		}
	}
	return best
}

// runningLanes accumulates each run of length items in place, and reports false if op has no such loop.
func runningLanes[T realNumber](op *Binary, data []T, length int) bool {
	multiplies, rises := op == Multiply, op == Maximum
	if !multiplies && !rises && op != Minimum {
		return false
	}
	for ; len(data) > 0; data = data[length:] {
		total, later := data[0], data[1:length]
		for i, x := range later {
			if multiplies {
				total *= x
			} else if stands := isNaN(total) || rises && total > x || !rises && total < x; !stands {
				total = x
			}
			later[i] = total
		}
	}
	return true
}

func largest[T realNumber](lane []T) T { return lane[argMax(lane)] }

func smallest[T realNumber](lane []T) T { return lane[argMin(lane)] }

// argMax and argMin skip four items at a time while none is a new record.
func argMax[T realNumber](lane []T) int64 {
	best, place := lane[0], 0
	for i := 0; i < len(lane); i++ {
		for ; i+4 < len(lane); i += 4 {
			if four := (*[4]T)(lane[i:]); four[0] <= best && four[1] <= best && four[2] <= best && four[3] <= best {
				continue
			}
			break
		}
		if lane[i] <= best {
			continue
		}
		best, place = lane[i], i
		if isNaN(best) {
			break
		}
	}
	return int64(place)
}

func argMin[T realNumber](lane []T) int64 {
	best, place := lane[0], 0
	for i := 0; i < len(lane); i++ {
		for ; i+4 < len(lane); i += 4 {
			if four := (*[4]T)(lane[i:]); four[0] >= best && four[1] >= best && four[2] >= best && four[3] >= best {
				continue
			}
			break
		}
		if lane[i] >= best {
			continue
		}
		best, place = lane[i], i
		if isNaN(best) {
			break
		}
	}
	return int64(place)
}

func cumulativeSums[T realNumber](data []T, l lanes) {
	for size := l.length * l.inner; len(data) > 0; data = data[size:] {
		earlier, later := data[:size-l.inner], data[l.inner:size]
		if l.inner > 1 {
			for i := range later {
				later[i] += earlier[i]
			}
			continue
		}
		total := data[0]
		for i, x := range later {
			total += x
			later[i] = total
		}
	}
}
