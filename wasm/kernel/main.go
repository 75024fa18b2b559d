//go:build js && wasm

// Command kernel runs cells in a worker. web/app/kernel/protocol.ts describes its methods and reports.
package main

import (
	"runtime/debug"

	"drawbook/core/memory"
	"drawbook/wasm/bridge"
)

func main() {
	// WebAssembly memory never shrinks, so collect harder rather than grow far past what cells may hold.
	debug.SetMemoryLimit(memory.Budget + memory.Budget/4)

	p := newPage()
	bridge.Serve(bridge.Methods{"run": p.run, "answer": p.answer, "svg": staticFigure, "script": runScript, "call": call, "chain": runChain})
}
