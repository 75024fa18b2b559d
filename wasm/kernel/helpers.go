//go:build js && wasm

package main

import (
	"syscall/js"

	"drawbook/core/base/fault"
	"drawbook/core/compile/model"
	"drawbook/wasm/bridge"
)

// helpers are copies of this program in other workers; see web/app/kernel/helpers.ts.
type helpers struct{}

func (helpers) Cores() int { return bridge.Host.Get("cores").Int() }

// Run blocks its goroutine, which lets the worker receive the helpers' messages.
func (helpers) Run(tasks [][]byte, cores int, progress func(task, steps int)) [][]byte {
	reports, finished := make(chan [2]int, len(tasks)), make(chan js.Value, 1)
	report := js.FuncOf(func(_ js.Value, args []js.Value) any {
		select {
		case reports <- [2]int{args[0].Int(), args[1].Int()}:
		default:
		}
		return nil
	})
	defer report.Release()
	finish := js.FuncOf(func(_ js.Value, args []js.Value) any {
		finished <- args[0]
		return nil
	})
	defer finish.Release()

	packed := make([]any, len(tasks))
	for i, task := range tasks {
		packed[i] = bridge.Uint8Array(task)
	}
	bridge.Host.Call("runOnHelpers", packed, cores, report).Call("then", finish)
	for {
		select {
		case r := <-reports:
			progress(r[0], r[1])
		case given := <-finished:
			results := make([][]byte, len(tasks))
			for i := range results {
				results[i] = bridge.Bytes(given.Index(i))
			}
			return results
		}
	}
}

// runChain is a helper's whole job.
func runChain(args []js.Value) any {
	chain, err := model.RunTask(bridge.Bytes(args[0]), func(steps int) { bridge.Host.Call("report", steps) })
	switch {
	case err == nil:
		return bridge.Uint8Array(chain)
	case err.Kind == fault.Internal || err.Kind == fault.Limit:
		return err.Error()
	}
	return "the model raised an error" // a task does not carry the wording
}
