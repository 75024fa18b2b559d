package array

import (
	"drawbook/core/base/fault"
	"drawbook/core/base/memory"
)

// Groups describes the distinct items, or rows, of an array in rising order.
type Groups struct {
	First  *Array // the place where each first occurs
	Counts *Array
	order  *Array // every place, sorted
	starts *Array // marks the places in order where a group begins
}

// Inverse returns the number of the group that each item belongs to.
func (g Groups) Inverse() *Array {
	inverse := New(Int64, g.order.size)
	inverse.Set(Subtract.Apply(Add.Accumulate(g.starts, 0, Int64), Weak[int64](1)), Pick(g.order))
	return inverse
}

// Group finds the distinct items of a 1-D array, or the distinct rows of any other.
func Group(a *Array) Groups {
	var order *Array
	if len(a.shape) == 1 {
		order = ArgSort(a, 0)
	} else {
		a = a.Reshape(a.shape[0], SizeOf(a.shape[1:]))
		order = LexSort(append([]*Array{Range(a.shape[0])}, a.T().Flip(0).Rows()...))
	}
	starts := runStarts(Take(a, order, 0))
	return Groups{First: order.compress(starts), Counts: runLengths(starts), order: order, starts: starts}
}

// Unique returns the distinct items in rising order, and how often each occurs. NaNs count as equal.
func Unique(a *Array) (values, counts *Array) {
	sorted := Sort(a.Ravel(), 0)
	starts := runStarts(sorted)
	return sorted.compress(starts), runLengths(starts)
}

// runStarts marks the items or rows that differ from the one before.
func runStarts(sorted *Array) *Array {
	starts := Full(Scalar(true), sorted.shape[0])
	earlier, later := Neighbours(sorted, 0)
	differs := NotEqual.Apply(earlier, later)
	if len(sorted.shape) > 1 {
		differs = LogicalOr.Reduce(differs, Along(1))
	} else if sorted.Kind() == FloatKind {
		LogicalAnd.Into(differs, differs, Equal.Apply(earlier, earlier)) // after a NaN come only NaNs
	}
	_, tail := Neighbours(starts, 0)
	tail.Assign(differs)
	return starts
}

func runLengths(starts *Array) *Array {
	return Diff(Concatenate([]*Array{FlatNonzero(starts), Of([]int64{int64(starts.size)})}, 0), 0)
}

// LexSort returns the order that sorts by the last 1-D key, then by the one before, and so on.
func LexSort(keys []*Array) *Array {
	if len(keys) == 0 {
		panic(fault.New(fault.Type, "need at least one key to sort by"))
	}
	order := Range(keys[0].size)
	for _, key := range keys {
		if key.size != order.size {
			panic(fault.New(fault.Value, "the keys have %d and %d values, but they must pair up", order.size, key.size))
		}
		order = Take(order, ArgSort(Take(key, order, 0), 0), 0)
	}
	return order
}

// IsIn marks the items of a that occur in set.
func IsIn(a, set *Array) *Array {
	if set.size == 0 || (a.Kind() == StrKind) != (set.Kind() == StrKind) {
		return New(Bool, a.shape...)
	}
	if a.Kind() == IntKind && set.Kind() == IntKind {
		if marks := markMembers(a.Ints(), set.Ints()); marks != nil {
			return Of(marks).Reshape(a.shape...)
		}
	}
	table, _ := Unique(set)
	places := Minimum.Apply(SearchSorted(table, a, false), Weak(int64(table.size-1)))
	return Equal.Apply(Take(table, places, 0), a)
}

// markMembers is IsIn by a flag for each number in the set's range. It returns nil if that range is wide.
func markMembers(values, set []int64) []bool {
	least := smallest(set)
	span := uint64(largest(set) - least)
	if span > 8*uint64(len(values)+len(set)) {
		return nil
	}
	flags, marks := memory.Make[bool](int(span)+2), memory.Make[bool](len(values))
	for _, n := range set {
		flags[n-least] = true
	}
	for i, n := range values {
		marks[i] = flags[min(uint64(n-least), span+1)]
	}
	return marks
}
