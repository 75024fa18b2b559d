// Package memory is the one budget that guards large allocations.
//
// In WebAssembly an oversized make is fatal despite recover, so anything whose
// size a cell controls asks here first. The budget belongs to the process, as
// the heap does.
package memory

import (
	"fmt"
	"runtime"
	"runtime/metrics"
	"strings"
	"sync/atomic"
	"unsafe"

	"drawbook/core/base/fault"
)

// Budget is the most live data, in bytes, that cells may hold.
const Budget = 1 << 30

// Reading the heap's size costs about a microsecond, so small requests are
// added up and checked together.
const checkEvery = 8 << 20

// So few items are no more than any other small object, which only Check counts.
const fewItems = 64

var unchecked atomic.Int64

// Reserve raises a LimitError unless count items of size bytes fit the budget.
func Reserve(count, size int) {
	bytes := float64(count) * float64(size) // cannot overflow
	if bytes > Budget {
		panic(fault.New(fault.Limit, "this needs %s of memory, and the limit is %s", format(bytes), format(Budget)).
			WithHint("Use fewer values, or work through them in batches."))
	}
	if unchecked.Add(int64(bytes)) >= checkEvery {
		ensureRoom(int64(bytes))
	}
}

// Make is make([]T, count) within the budget.
func Make[T any](count int) []T {
	if uint(count) > fewItems {
		var item T
		Reserve(count, int(unsafe.Sizeof(item)))
	}
	return make([]T, count)
}

// Uncleared is Make for a caller that sets every item before it reads any. Clearing a long
// array can take as long as filling it, and a strings.Builder is Go's one way round that.
func Uncleared[T bool | int64 | float64](count int) []T {
	const worthIt = 1 << 10
	if count < worthIt {
		return Make[T](count)
	}
	var item T
	var room strings.Builder
	Reserve(count, int(unsafe.Sizeof(item)))
	room.Grow(count * int(unsafe.Sizeof(item)))
	room.WriteByte(0)
	return unsafe.Slice((*T)(unsafe.Pointer(unsafe.StringData(room.String()))), count) //nolint:gosec // the string is never used as one
}

// Clone copies items within the budget.
func Clone[T any](items []T) []T {
	clone := Make[T](len(items))
	copy(clone, items)
	return clone
}

// Grow returns items with room for extra more, within the budget.
func Grow[T any](items []T, extra int) []T {
	if extra <= cap(items)-len(items) {
		return items
	}
	if extra > fewItems {
		Reserve(extra, 1) // so that the sum below cannot overflow
	}
	roomy := 2 * len(items)
	if len(items) > 1<<20 {
		roomy = len(items) + len(items)/4
	}
	grown := Make[T](max(len(items)+extra, roomy, 4))
	return grown[:copy(grown, items)]
}

// Append is append within the budget.
func Append[T any](items []T, item T) []T {
	if len(items) == cap(items) {
		items = Grow(items, 1)
	}
	return append(items, item)
}

// Check raises a LimitError if many small allocations have used up the budget.
// Long loops call it now and then.
func Check() { ensureRoom(0) }

// IsBelow reports whether the live data take no more than so many bytes.
func IsBelow(bytes int64) bool {
	if heapBytes() > bytes {
		runtime.GC()
	}
	return heapBytes() <= bytes
}

func ensureRoom(bytes int64) {
	unchecked.Store(0)
	// In WebAssembly nothing else gives the runtime's own goroutines a turn, such as that which lets go of JavaScript's values.
	runtime.Gosched()
	if heapBytes()+bytes <= Budget {
		return
	}
	runtime.GC()
	// Without headroom a nearly full heap would be collected at every check.
	if heapBytes()+bytes > Budget-Budget/16 {
		panic(fault.New(fault.Limit, "the notebook's values would take more than %s of memory", format(Budget)).
			WithHint("Look for a list that keeps growing, or use fewer values."))
	}
}

func heapBytes() int64 {
	sample := [1]metrics.Sample{{Name: "/memory/classes/heap/objects:bytes"}}
	metrics.Read(sample[:])
	return int64(sample[0].Value.Uint64())
}

func format(bytes float64) string { return fmt.Sprintf("%.4g GiB", bytes/(1<<30)) }
