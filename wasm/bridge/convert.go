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
	jsArray  = js.Global().Get("Array")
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

// Plain converts what web/app/kernel/values.ts packed.
func Plain(value js.Value) any {
	switch kind := value.Type(); {
	case kind == js.TypeNumber:
		return value.Float()
	case kind == js.TypeString:
		return value.String()
	case kind == js.TypeBoolean:
		return value.Bool()
	case kind != js.TypeObject:
		return nil
	case value.InstanceOf(jsFloats):
		floats := make([]float64, value.Length())
		js.CopyBytesToGo(bytesOf(floats), jsBytes.New(value.Get("buffer")))
		return floats
	case value.InstanceOf(jsArray):
		items := make([]any, value.Length())
		for i := range items {
			items[i] = Plain(value.Index(i))
		}
		return items
	}
	fields := Object{}
	for name, field := range Entries(value) {
		fields[name] = Plain(field)
	}
	return fields
}

// ForJS prepares a plain value for js.ValueOf, which knows all of them but []float64.
func ForJS(value any) any {
	switch value := value.(type) {
	case []float64:
		return jsFloats.New(Uint8Array(bytesOf(value)).Get("buffer"))
	case []any:
		for i, item := range value {
			value[i] = ForJS(item)
		}
	case Object:
		for name, field := range value {
			value[name] = ForJS(field)
		}
	}
	return value
}
