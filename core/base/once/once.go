// Package once has a sync.Once for hot paths. Go's own takes two calls in WebAssembly even when its work is done.
package once

import (
	"runtime"
	"sync"
)

// Once does a piece of work the first time that it is asked.
type Once struct {
	once sync.Once
	done bool // only for WebAssembly, which has one thread
}

// IsDone may report false when the work is done, but takes no call.
func (o *Once) IsDone() bool { return runtime.GOARCH == "wasm" && o.done }

// Do is sync.Once.Do.
func (o *Once) Do(work func()) {
	o.once.Do(func() {
		work()
		o.done = true
	})
}
