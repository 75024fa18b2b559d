//go:build js && wasm

package main

import (
	"path"
	"slices"
	"strings"
	"syscall/js"

	"golang.org/x/text/unicode/norm"

	"drawbook/core/base/fault"
	"drawbook/core/book/invoke"
	"drawbook/core/book/notebook"
	"drawbook/core/book/prelude"
	"drawbook/core/lang/interp"
	"drawbook/wasm/bridge"
)

// runScript is drawbook.run. The caller's files hide the course's.
func runScript(args []js.Value) any {
	files := map[string]js.Value{}
	for name, content := range bridge.Entries(args[1]) {
		files[norm.NFC.String(path.Clean(name))] = content
	}
	result := notebook.RunScript(prelude.Library(), args[0].String(),
		notebook.Host{Helpers: helpers{}, ReadFile: func(name string) ([]byte, error) {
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
	given := invoke.Message{Numbers: bridge.Floats(args[1].Get("numbers")), Text: []byte(args[1].Get("text").String())}
	result, err := invoke.Call(prelude.Library(), args[0].String(), given, interp.Host{ReadFile: readCourseFile})
	value := bridge.Object{"numbers": bridge.Float64Array(result.Numbers), "text": string(result.Text)}
	return bridge.Object{"value": value, "error": failure(err)}
}

func failure(err *fault.Error) any {
	if err == nil {
		return nil
	}
	return bridge.Object{"line": err.Line, "column": err.Column, "message": err.Error()}
}

// fileNames are those that the worker can read.
var fileNames = bridge.Strings(bridge.Host.Get("fileNames"))

func readCourseFile(name string) ([]byte, error) {
	name = path.Clean(name)
	if interp.IsFolderOf(slices.Values(fileNames), name) {
		return nil, interp.FolderError(name)
	}
	if !slices.Contains(fileNames, name) {
		return nil, fault.New(fault.FileNotFound, "there is no file called `%s`", name).
			WithHint("To use a file of your own, drop it on this page.").Suggest(name, fileNames)
	}
	if path.Ext(name) == ".py" {
		source, err := downloadCode(name, name)
		return []byte(source), err
	}
	return download(name, name)
}

// download reads one of the page's files, which an error calls name.
func download(file, name string) ([]byte, error) {
	content := bridge.Host.Call("readFile", file)
	if content.Equal(js.ValueOf("")) {
		return nil, fault.New(fault.Unsupported, "this exported lesson does not hold `%s`", name).
			WithHint("It has only the packages that the lesson imports. Use the course's site, or ask its author to import this one.")
	}
	if content.Type() == js.TypeString {
		return nil, fault.New(fault.Runtime, "`%s` could not be downloaded (%s)", name, content.String()).
			WithHint("Check your connection, then run the cell again.")
	}
	return bridge.Bytes(content), nil
}
