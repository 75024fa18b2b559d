package terminal

import (
	"runtime"
	"syscall"
)

// askForLargePages maps room for the heap, marks it and frees it again. Where Linux gives large pages only on request,
// the faults on small ones take half the time of filling a new array. NumPy makes the same request.
func askForLargePages() {
	const room = 256 << 20
	_ = syscall.Madvise(make([]byte, room), syscall.MADV_HUGEPAGE) // it is only advice
	runtime.GC()
}
