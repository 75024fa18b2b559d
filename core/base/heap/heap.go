// Package heap takes short cuts through Go's runtime in the browser.
//
// Go's WebAssembly makes seven calls to allocate or grow a small object, and four to test a value for an interface. Those
// calls were a quarter of the time of ordinary Python. web/build/relink sends both kinds of request here. An object is
// taken from the runtime's own span, just as mallocgc would take it, so the collector frees it like any other.
//
// That needs the layout of the runtime's structures, which is that of the toolchain in go.mod. The package checks it
// at start-up, and stands aside if it differs.
package heap

import "unsafe"

// Span mirrors the start of runtime.mspan: a page of objects of one size.
type Span struct {
	_         [3]uintptr
	Start     uintptr
	_         [2]uintptr
	Next      uint16 // no object before it is free
	Count     uint16
	Scannable uint16 // the objects before it are initialised
	Free      uint64 // a bit for each object from Next up to a multiple of 64
	_         [4]uintptr
	Taken     uint16
	_         [2]uint8
	Dirty     uint8
	Size      uintptr
}

// Cache mirrors the start of runtime.mcache, which has the span in use for each size.
type Cache struct {
	_       [2]uintptr
	Scanned uintptr // bytes with pointers that were allocated, for pacing the collector
	_       [3]uintptr
	Spans   [2 * len(classSizes)]*Span // those with pointers, and those without, by turns
}

const (
	// PointerBits is where, in a span's page, there is a bit for each word that holds a pointer.
	PointerBits = 8192 - 128 - 128
	// Largest is the size up to which an object's bits fit one load, wherever in a byte they start.
	Largest = 56 * 8
	// Smallest is the size below which the runtime has other rules.
	Smallest = 16
)

var classSizes = [...]uintptr{
	0, 8, 16, 24, 32, 48, 64, 80, 96, 112, 128, 144, 160, 176, 192, 208, 224, 240, 256, 288, 320, 352, 384, 416, 448,
}

// classByWords has the least class that holds so many words.
var classByWords = func() (classes [Largest/8 + 1]uint8) {
	class := uint8(0)
	for words := range classes {
		for classSizes[class] < 8*uintptr(words) {
			class++
		}
		classes[words] = class
	}
	return classes
}()

// Current is the runtime's cache. It is nil outside the browser, or if the layout is not the expected one.
var Current *Cache

// descriptor mirrors the start of abi.Type.
type descriptor struct {
	size, pointerBytes uintptr
	_                  [2]uintptr
	pointers           *uint64
}

func descriptorOf[T any]() *descriptor {
	var boxed any = *new(T)
	return *(**descriptor)(unsafe.Pointer(&boxed))
}

// Class is what emitted code needs to allocate an object.
type Class struct {
	Span     **Span
	Size     uintptr
	Pointers uint64 // a bit for each word
}

// ClassOf describes a T with count of Item after it. It reports false if that is too large.
func ClassOf[T, Item any](count int) (Class, bool) {
	head, item := descriptorOf[T](), descriptorOf[Item]()
	size, pointers := head.size, uint64(0)
	if head.pointerBytes > 0 {
		pointers = *head.pointers
	}
	for range count {
		pointers |= *item.pointers << (size / 8)
		size += item.size
	}
	if size > Largest {
		return Class{}, false
	}
	class := classByWords[size/8]
	spans := Current.Spans[2*class:]
	if pointers == 0 {
		spans = spans[1:]
	}
	return Class{&spans[0], classSizes[class], pointers}, true
}
