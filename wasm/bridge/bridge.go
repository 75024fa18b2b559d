//go:build js && wasm

// Package bridge joins a Go program to the worker that hosts it, web/app/worker/host.ts.
package bridge

import "syscall/js"

// Host holds what the worker offers to the program.
var Host = js.Global().Get("host")

// Methods are the functions that the page may call, by name.
type Methods map[string]func(args []js.Value) any

// Serve answers the page's requests, and never returns.
func Serve(methods Methods) {
	for name, method := range methods {
		Host.Get("methods").Set(name, js.FuncOf(func(_ js.Value, args []js.Value) any {
			// Only a goroutine of its own can wait for JavaScript. The first argument takes the answer.
			go func() { args[0].Invoke(method(args[1:])) }()
			return nil
		}))
	}
	select {}
}
