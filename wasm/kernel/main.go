//go:build js && wasm

// Command kernel runs cells in a worker. web/app/kernel/protocol.ts describes its methods and reports,
// and web/app/kernel/worker.ts supplies the global `host`.
package main

import (
	"runtime/debug"
	"syscall/js"

	"drawbook/core/memory"
)

var host = js.Global().Get("host")

func main() {
	// WebAssembly memory never shrinks, so collect harder rather than grow far past what cells may hold.
	debug.SetMemoryLimit(memory.Budget + memory.Budget/4)

	for name, method := range map[string]func(args []js.Value) any{
		"run":    newPage().run,
		"script": runScript,
		"call":   call,
		"svg":    staticFigure,
	} {
		host.Get("methods").Set(name, js.FuncOf(func(_ js.Value, args []js.Value) any { return method(args) }))
	}
	select {}
}
