package main

import "syscall/js"

// throughHost has JavaScript call work.
func throughHost(work func() int) int {
	callback := js.FuncOf(func(js.Value, []js.Value) any { return work() })
	defer callback.Release()
	return callback.Invoke().Int()
}
