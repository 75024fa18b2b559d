//go:build js && wasm

package main

import (
	"io/fs"
	"path"
	"strings"
	"syscall/js"

	"drawbook/core/fault"
	"drawbook/core/notebook"
)

// runScript is drawbook.run. The caller's files hide the course's.
func runScript(args []js.Value) any {
	files := map[string]js.Value{}
	for name, content := range entries(args[1]) {
		files[path.Clean(name)] = content
	}
	result := notebook.RunScript(args[0].String(), notebook.Host{ReadFile: func(name string) ([]byte, error) {
		switch content, given := files[path.Clean(name)]; {
		case !given:
			return readCourseFile(name)
		case content.Type() == js.TypeString:
			return []byte(content.String()), nil
		default:
			return bytesFromJS(content), nil
		}
	}})
	var stdout strings.Builder
	for _, output := range result.Outputs {
		stdout.WriteString(notebook.OutputText(output))
	}
	return object{"stdout": stdout.String(), "error": failure(result.Error)}
}

// call is drawbook.call.
func call(args []js.Value) any {
	value, err := notebook.Call(args[0].String(), fromJS(args[1]).([]any), notebook.Host{ReadFile: readCourseFile})
	return object{"value": toJS(value), "error": failure(err)}
}

func failure(err *fault.Error) any {
	if err == nil {
		return nil
	}
	return object{"line": err.Line, "column": err.Column, "message": err.Error()}
}

func readCourseFile(name string) ([]byte, error) {
	switch content := host.Call("readFile", path.Clean(name)); content.Type() {
	case js.TypeNull:
		return nil, fs.ErrNotExist
	case js.TypeString:
		return nil, fault.New(fault.Runtime, "`%s` could not be downloaded (%s)", name, content.String()).
			WithHint("Check your connection, then run the cell again.")
	default:
		return bytesFromJS(content), nil
	}
}
