package frame

import "drawbook/core/num/array"

// Take picks values by place. The place -1 gives gap, a single value, which may be nil if there is no such place.
func Take(values *array.Array, places []int64, gap *array.Array) *array.Array {
	taken := array.Uncleared(values.DType(), len(places))
	if gap == nil {
		gap = array.New(values.DType(), 1)
	}
	switch values.Kind() {
	case array.BoolKind:
		take(taken.Bools(), values.Bools(), places, gap.Bools()[0])
	case array.IntKind:
		take(taken.Ints(), values.Ints(), places, gap.Ints()[0])
	case array.FloatKind:
		take(taken.Floats(), values.Floats(), places, gap.Floats()[0])
	default:
		return array.Take(values, array.Of(places), 0)
	}
	return taken
}

// EvenStep gives the step between neighbours if it is always the same, and otherwise 0. For a single place or none, it is 1.
func EvenStep(places []int64) int64 {
	if len(places) < 2 {
		return 1
	}
	step := places[1] - places[0]
	for i, place := range places[1:] {
		if place-places[i] != step {
			return 0
		}
	}
	return step
}

func take[T bool | int64 | float64](taken, values []T, places []int64, gap T) {
	taken = taken[:len(places)]
	for i, place := range places {
		if place < 0 {
			taken[i] = gap
		} else {
			taken[i] = values[place]
		}
	}
}
