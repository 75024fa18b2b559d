//go:build js && wasm

package main

import (
	"path"
	"slices"
	"strings"
	"syscall/js"

	"drawbook/core/fault"
	"drawbook/core/notebook"
	"drawbook/wasm/bridge"
)

// runScript is drawbook.run. The caller's files hide the course's.
func runScript(args []js.Value) any {
	files := map[string]js.Value{}
	for name, content := range bridge.Entries(args[1]) {
		files[path.Clean(name)] = content
	}
	result := notebook.RunScript(args[0].String(), notebook.Host{Helpers: helpers{}, ReadFile: func(name string) ([]byte, error) {
		switch content, given := files[path.Clean(name)]; {
		case !given:
			return readCourseFile(name)
		case content.Type() == js.TypeString:
			return []byte(content.String()), nil
		default:
			return bridge.Bytes(content), nil
		}
	}})
	var stdout strings.Builder
	for _, output := range result.Outputs {
		stdout.WriteString(notebook.OutputText(output))
	}
	return bridge.Object{"stdout": stdout.String(), "error": failure(result.Error)}
}

// call is drawbook.call.
func call(args []js.Value) any {
	value, err := notebook.Call(args[0].String(), bridge.Plain(args[1]).([]any), notebook.Host{ReadFile: readCourseFile})
	return bridge.Object{"value": bridge.ForJS(value), "error": failure(err)}
}

func failure(err *fault.Error) any {
	if err == nil {
		return nil
	}
	return bridge.Object{"line": err.Line, "column": err.Column, "message": err.Error()}
}

// fileNames are those that the worker can read.
var fileNames = bridge.Plain(bridge.Host.Get("fileNames")).([]any)

func readCourseFile(name string) ([]byte, error) {
	if name = path.Clean(name); !slices.Contains(fileNames, any(name)) {
		known := make([]string, len(fileNames))
		for i, other := range fileNames {
			known[i] = other.(string)
		}
		return nil, fault.New(fault.FileNotFound, "there is no file called `%s`", name).
			WithHint("To use a file of your own, drop it on this page.").Suggest(name, known)
	}
	content := bridge.Host.Call("readFile", name)
	if content.Type() == js.TypeString {
		return nil, fault.New(fault.Runtime, "`%s` could not be downloaded (%s)", name, content.String()).
			WithHint("Check your connection, then run the cell again.")
	}
	return bridge.Bytes(content), nil
}
