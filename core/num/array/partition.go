package array

// A lane this short is sorted whole, which is a partition too.
const shortLane = 256

// Partition returns a copy in which each lane along an axis has the items of some ranks in their sorted places.
func Partition(a *Array, axis int, ranks []int) *Array {
	if !isWorthSplitting(a, axis, ranks) {
		return Sort(a, axis)
	}
	return a.Get(AlongAxis(a, ArgPartition(a, axis, ranks), axis)...)
}

func isWorthSplitting(a *Array, axis int, ranks []int) bool {
	return len(ranks) == 1 && a.shape[Axis(axis, len(a.shape))] > shortLane
}

// ArgPartition returns the places that would make a Partition.
func ArgPartition(a *Array, axis int, ranks []int) *Array {
	if !isWorthSplitting(a, axis, ranks) {
		return ArgSort(a, axis)
	}
	axis = Axis(axis, len(a.shape))
	rows, length := a.MoveAxis(axis, -1), a.shape[axis]
	out, keys, s := Uncleared(Int64, rows.shape...), sortKeys(rows), new(sorter)
	for start := 0; start < len(keys); start += length {
		lane, order, pivot := keys[start:start+length], out.buffer.Ints[start:start+length], []uint64{0}
		copy(asKeys(order), lane) // which the search disorders
		s.pick(asKeys(order), 0, []int64{int64((ranks[0] + length) % length)}, pivot, 0)
		splitAt(order, lane, pivot[0])
	}
	return contiguous(out.MoveAxis(-1, axis))
}

// splitAt lists the places of the keys below the pivot, then of those equal to it, and then of the rest.
// It writes each place at both ends of the room that is left, and keeps one by a sum and not by a branch.
func splitAt(order []int64, keys []uint64, pivot uint64) {
	low, high := 0, len(keys)-1
	for i, key := range keys {
		order[low], order[high] = int64(i), int64(i)
		low, high = low+int(number(key < pivot)), high-int(number(key > pivot))
	}
	for i := 0; low <= high; i++ {
		order[low] = int64(i)
		low += int(number(keys[i] == pivot))
	}
}
