//go:build js && wasm

package bridge

import (
	"iter"
	"syscall/js"
	"unsafe"
)

// Object becomes a JavaScript object.
type Object = map[string]any

var (
	jsObject = js.Global().Get("Object")
	jsBytes  = js.Global().Get("Uint8Array")
	jsFloats = js.Global().Get("Float64Array")
)

// Bytes copies a Uint8Array.
func Bytes(array js.Value) []byte {
	content := make([]byte, array.Length())
	js.CopyBytesToGo(content, array)
	return content
}

// Uint8Array copies bytes.
func Uint8Array(content []byte) js.Value {
	array := jsBytes.New(len(content))
	js.CopyBytesToJS(array, content)
	return array
}

// bytesOf lets floats cross in one copy; a call for each would cost hundreds of times more.
func bytesOf(floats []float64) []byte {
	return unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(floats))), 8*len(floats))
}

// Entries yields the fields of a JavaScript object.
func Entries(value js.Value) iter.Seq2[string, js.Value] {
	return func(yield func(string, js.Value) bool) {
		pairs := jsObject.Call("entries", value)
		for i := range pairs.Length() {
			if pair := pairs.Index(i); !yield(pair.Index(0).String(), pair.Index(1)) {
				return
			}
		}
	}
}

// Floats copies a Float64Array.
func Floats(array js.Value) []float64 {
	floats := make([]float64, array.Length())
	js.CopyBytesToGo(bytesOf(floats), jsBytes.New(array.Get("buffer"), array.Get("byteOffset"), array.Get("byteLength")))
	return floats
}

// Float64Array copies floats.
func Float64Array(floats []float64) js.Value {
	return jsFloats.New(Uint8Array(bytesOf(floats)).Get("buffer"))
}

// Strings copies an array of strings.
func Strings(array js.Value) []string {
	texts := make([]string, array.Length())
	for i := range texts {
		texts[i] = array.Index(i).String()
	}
	return texts
}
