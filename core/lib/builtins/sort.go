package builtins

import (
	"math"
	"slices"
	"unsafe"

	"drawbook/core/base/fault"
	"drawbook/core/base/memory"
	"drawbook/core/lang/interp"
	"drawbook/core/num/array"
)

// Sorted is Python's stable sort, and gives a new list. key may be None.
func Sorted(t *thread, iterable, key value, reverse bool) value {
	list := t.List(iterable)
	if numbers, isPacked := interp.PackedOf(list); isPacked && !key.Given() && sortWords(numbers, reverse) {
		return list
	}
	items := interp.ItemsOf(list)
	if !key.Given() && sortFew(items, reverse) {
		return list
	}
	keys := items
	if key.Given() {
		keys = memory.Make[value](len(items))
		for i, item := range items {
			keys[i] = t.Call(key, item)
			t.Step() // a built-in key takes none, and the keys may outgrow the budget
		}
	}
	SortBy(t, items, keys, reverse)
	return list
}

// sortFew is sortWords for a list that is too short to be packed, if its items are numbers of one type.
func sortFew(items []value, reverse bool) bool {
	var words [16]uint64
	if len(items) == 0 || len(items) > len(words) {
		return false
	}
	for i, item := range items {
		if words[i] = item.Bits(); !item.IsLike(items[0]) {
			return false
		}
	}
	if numbers := interp.PackedLike(items[0], words[:len(items)]); !sortWords(&numbers, reverse) {
		return false
	}
	for i := range items {
		items[i].SetBits(words[i])
	}
	return true
}

// sortWords sorts numbers in place. It reports false if the order may depend on more than their values.
func sortWords(numbers *interp.Packed, reverse bool) bool {
	first, count := unsafe.Pointer(unsafe.SliceData(numbers.Words)), len(numbers.Words) //nolint:gosec // the same bits
	if numbers.Like().Kind() != interp.FloatKind {
		sortNumbers(unsafe.Slice((*int64)(first), count), reverse, (*array.Array).Ints) //nolint:gosec // likewise
		return true
	}
	floats := unsafe.Slice((*float64)(first), count) //nolint:gosec // likewise
	for _, x := range floats {
		if math.IsNaN(x) || x == 0 && math.Signbit(x) {
			return false
		}
	}
	sortNumbers(floats, reverse, (*array.Array).Floats)
	return true
}

func sortNumbers[T int64 | float64](numbers []T, reverse bool, itemsOf func(*array.Array) []T) {
	if len(numbers) >= worthDigits {
		copy(numbers, itemsOf(array.Sort(array.Of(memory.Clone(numbers)), 0))) // a short list's numbers can then stay on the stack
	} else {
		for i, x := range numbers {
			for ; i > 0 && x < numbers[i-1]; i-- {
				numbers[i] = numbers[i-1]
			}
			numbers[i] = x
		}
	}
	if reverse {
		slices.Reverse(numbers)
	}
}

// From this length, sorting by digits beats inserting.
const worthDigits = 48

// SortBy puts items in the order of their keys, which may be the very same slice.
func SortBy(t *thread, items, keys []value, reverse bool) {
	if len(items) < 2 {
		return
	}
	exact := true // every key is a float, or as good as one
	for _, key := range keys {
		if key.IsLike(interp.Int(0)) && uint64(key.Int()+1<<53) < 1<<54 {
			continue
		}
		if key.Kind() == interp.FloatKind && math.IsNaN(key.Float()) {
			// Python's order then depends on the steps that its algorithm happens to take.
			panic(fault.New(fault.Unsupported, "nan has no place in an order, so Drawbook does not sort a list that holds it").
				WithHint("Leave it out, or use `np.sort`, which puts it last."))
		}
		exact = exact && isExactFloat(key)
	}
	if exact && len(items) < worthDigits {
		insertByKeys(items, keys, reverse)
		return
	}
	order, spare := memory.Make[int32](len(items)), memory.Make[int32](len(items))
	for i := range order {
		order[i] = int32(i)
	}
	if reverse { // twice, so that equal items keep their order
		slices.Reverse(order)
	}
	if floats := leadingNumbers(keys, order); floats == nil {
		mergeSort(t, order, spare, keys)
	} else {
		copy(spare, order)
		for i, from := range array.ArgSortFloats(floats) {
			order[i] = spare[from]
		}
		if !exact {
			settleTies(t, order, spare, keys)
		}
	}
	if reverse {
		slices.Reverse(order)
	}
	unsorted := memory.Clone(items)
	for i, from := range order {
		items[i] = unsorted[from]
	}
}

func isExactFloat(v value) bool {
	if v.Kind() == interp.IntKind {
		return math.Abs(v.Float()) < 1<<53
	}
	return v.Kind() == interp.FloatKind && v.Flavour() <= interp.NumPy && !math.IsNaN(v.Float())
}

// leadingNumbers gives floats for many keys that are all numbers, or all tuples that start with one. Otherwise it gives nil.
func leadingNumbers(keys []value, order []int32) []float64 {
	if len(keys) < worthDigits {
		return nil
	}
	floats := memory.Make[float64](len(order))
	for i, place := range order {
		key := keys[place]
		tuple, isTuple := interp.As[*interp.Tuple](key)
		if isTuple && len(tuple.Items) > 0 {
			key = tuple.Items[0]
		}
		if !isExactFloat(key) || isTuple != (keys[0].Kind() == interp.ObjectKind) {
			return nil
		}
		floats[i] = key.Float()
	}
	return floats
}

// settleTies sorts each run of tuples that start with the same number.
func settleTies(t *thread, order, spare []int32, keys []value) {
	leading := func(i int) float64 { return interp.ItemsOf(keys[order[i]])[0].Float() }
	for start, end := 0, 1; start < len(order); start, end = end, end+1 {
		for end < len(order) && leading(end) == leading(start) {
			end++
		}
		mergeSort(t, order[start:end], spare, keys)
	}
}

func insertByKeys(items, keys []value, reverse bool) {
	sign := 1.0
	if reverse {
		sign = -1
	}
	for i, key := range keys {
		item, x := items[i], sign*key.Float()
		for ; i > 0 && x < sign*keys[i-1].Float(); i-- {
			items[i], keys[i] = items[i-1], keys[i-1]
		}
		items[i], keys[i] = item, key
	}
}

// mergeSort asks only "less", as Python does, and is O(n log n), which slices.SortStableFunc is not.
func mergeSort(t *thread, order, spare []int32, keys []value) {
	const longestInserted = 6
	if len(order) <= longestInserted {
		for i, place := range order {
			for ; i > 0 && t.Less(keys[place], keys[order[i-1]]); i-- {
				order[i] = order[i-1]
			}
			order[i] = place
		}
		return
	}
	middle := len(order) / 2
	mergeSort(t, order[:middle], spare, keys)
	mergeSort(t, order[middle:], spare, keys)
	left, right := spare[:copy(spare, order[:middle])], middle
	for out := 0; len(left) > 0; out++ {
		if right < len(order) && t.Less(keys[order[right]], keys[left[0]]) {
			order[out] = order[right]
			right++
		} else {
			order[out], left = left[0], left[1:]
		}
	}
}
