package array

import (
	"math"
	"math/bits"
	"sort"
	"unsafe"

	"drawbook/core/memory"
)

// Numbers are sorted as unsigned keys by a stable most-significant-digit radix
// sort. Each level spreads its own range of keys over about as many buckets as
// it has items, so smooth data needs two or three levels, and small whole
// numbers one. No loop makes a call, which matters in WebAssembly.
const (
	signBit      = 1 << 63
	maxDigitBits = 11 // keeps the counts and the write positions in the cache
	smallRun     = 24 // insertion sort is faster below this
)

// sorter holds scratch space that the lanes of one array share.
type sorter struct {
	spareKeys  []uint64
	spareOrder []int64
	counts     [][]int32 // for each level

	// If ranks is not nil, only these places, in rising order, need their final keys.
	ranks []int
}

// sort orders keys and, if order is not nil, moves its items likewise.
func (s *sorter) sort(keys []uint64, order []int64) {
	if len(keys) > smallRun && len(s.spareKeys) < len(keys) {
		s.spareKeys, s.spareOrder = memory.Make[uint64](len(keys)), memory.Make[int64](len(order))
	}
	s.sortRange(keys, order, 0, len(keys), 0)
}

func (s *sorter) needs(from, to int) bool {
	if s.ranks == nil {
		return true
	}
	i := sort.SearchInts(s.ranks, from)
	return i < len(s.ranks) && s.ranks[i] < to
}

func (s *sorter) sortRange(keys []uint64, order []int64, from, to, level int) {
	if to-from <= smallRun {
		insertionSort(keys, order, from, to)
		return
	}
	ends := s.distribute(keys, order, from, to, level)
	// Neighbouring small buckets are finished together: no key leaves its bucket.
	pending, start := from, from
	for _, count := range ends {
		end := from + int(count)
		if end-start > smallRun {
			if pending < start && s.needs(pending, start) {
				insertionSort(keys, order, pending, start)
			}
			if s.needs(start, end) {
				s.sortRange(keys, order, start, end, level+1)
			}
			pending = end
		}
		start = end
	}
	if s.needs(pending, start) {
		insertionSort(keys, order, pending, start)
	}
}

// distribute groups a range by its leading digit, and returns where each
// bucket ends, or nil if the range is now sorted.
func (s *sorter) distribute(keys []uint64, order []int64, from, to, level int) []int32 {
	part := keys[from:to]
	low, high := part[0], part[0]
	for _, key := range part {
		low, high = min(low, key), max(high, key)
	}
	if low == high {
		return nil
	}
	shift := uint(max(0, bits.Len64(high-low)-min(bits.Len(uint(len(part))), maxDigitBits))) & 63
	if level == len(s.counts) {
		s.counts = append(s.counts, nil)
	}
	buckets := int((high-low)>>shift) + 1
	if cap(s.counts[level]) < buckets {
		s.counts[level] = make([]int32, 1<<bits.Len(uint(buckets-1)))
	}
	next := s.counts[level][:buckets]
	clear(next)
	for _, key := range part {
		next[(key-low)>>shift]++
	}
	var total int32
	for bucket, count := range next {
		next[bucket], total = total, total+count
	}
	spare := s.spareKeys[:len(part)]
	if order == nil {
		for _, key := range part {
			place := &next[(key-low)>>shift]
			spare[*place] = key
			*place++
		}
	} else {
		places, spareOrder := order[from:to], s.spareOrder[:len(part)]
		for i, key := range part {
			place := &next[(key-low)>>shift]
			spare[*place], spareOrder[*place] = key, places[i]
			*place++
		}
		copy(places, spareOrder)
	}
	copy(part, spare)
	if shift == 0 {
		return nil
	}
	return next
}

func insertionSort(keys []uint64, order []int64, from, to int) {
	for i := from + 1; i < to; i++ {
		key, j := keys[i], i
		for ; j > from && keys[j-1] > key; j-- {
			keys[j] = keys[j-1]
		}
		keys[j] = key
		if order != nil {
			place := order[i]
			for k := i; k > j; k-- {
				order[k] = order[k-1]
			}
			order[j] = place
		}
	}
}

// asKeys shows the same memory as unsigned integers.
func asKeys[T realNumber](values []T) []uint64 {
	return unsafe.Slice((*uint64)(unsafe.Pointer(unsafe.SliceData(values))), len(values)) //nolint:gosec // both types have 8 bytes
}

// floatsToKeys rewrites floats, in place, as keys in the same order, with NaN last.
func floatsToKeys(values []float64) []uint64 {
	keys := asKeys(values)
	for i, raw := range keys {
		keys[i] = raw ^ (uint64(int64(raw)>>63) | signBit)
		if raw&^signBit > 0x7ff<<52 {
			keys[i] = math.MaxUint64
		}
	}
	return keys
}

func keysToFloats(keys []uint64) {
	for i, key := range keys {
		keys[i] = key ^ (uint64(int64(^key)>>63) | signBit)
	}
}

// flipSigns turns int64s into keys in place, or back.
func flipSigns(keys []uint64) []uint64 {
	for i := range keys {
		keys[i] ^= signBit
	}
	return keys
}
