package heap

import (
	"math/bits"
	"runtime"
	"unsafe"
)

// These mirror the starts of the runtime's g, m and p. WebAssembly has one thread and one processor.
type (
	goroutine struct {
		_      [6]uintptr
		thread *thread
	}
	thread struct {
		_         [17]uintptr
		running   *goroutine
		_         [2]uintptr
		processor *processor
	}
	processor struct {
		_      [6]uintptr
		thread *thread
		cache  *Cache
	}
)

func running() *goroutine

type probe struct {
	_       uintptr
	pointer *probe
	_       [4]uintptr
}

var lastProbe *probe

func init() {
	runtime.KeepAlive(shortCuts) // only the relinker refers to them
	thread := running().thread
	if thread.running != running() || thread.processor.thread != thread {
		return
	}
	cache := thread.processor.cache
	lastProbe = new(probe)
	span, at := cache.Spans[2*classByWords[unsafe.Sizeof(probe{})/8]], uintptr(unsafe.Pointer(lastProbe))
	if span.Size != unsafe.Sizeof(probe{}) || at != span.Start+uintptr(span.Next-1)*span.Size ||
		span.Scannable != span.Next || span.Taken == 0 || span.Taken > span.Count {
		return
	}
	word := (at - span.Start) / 8
	if *(*uint64)(pointerTo(span.Start + PointerBits + word/8))>>(word%8)&63 == *descriptorOf[probe]().pointers {
		Current = cache
	}
}

func pointerTo(address uintptr) unsafe.Pointer { return *(*unsafe.Pointer)(unsafe.Pointer(&address)) }

// take returns count cleared items, or nil if that needs the runtime. interp/emit_routines.go has its twin.
//
//go:nosplit
func take(item *descriptor, count uintptr) unsafe.Pointer {
	size := item.size * count
	if size-Smallest > Largest-Smallest || Current == nil {
		return nil
	}
	span := spanFor(item, size)
	skipped := uint16(bits.TrailingZeros64(span.Free))
	next := span.Next + skipped + 1
	if span.Free == 0 || next > span.Count || next%64 == 0 {
		return nil
	}
	span.Free >>= (skipped + 1) & 63
	span.Next, span.Scannable = next, next
	span.Taken++
	offset := uintptr(next-1) * span.Size
	object := pointerTo(span.Start + offset)
	if span.Dirty != 0 {
		for at := uintptr(0); at < size; at += 8 {
			*(*uint64)(unsafe.Add(object, at)) = 0
		}
	}
	if item.pointerBytes != 0 {
		var pointers uint64
		for at := uintptr(0); at < size; at += item.size {
			pointers |= *item.pointers << (at / 8 & 63)
		}
		marks, shift := (*uint64)(pointerTo(span.Start+PointerBits+offset/64)), offset/8%8
		*marks = *marks&^((1<<(span.Size/8&63)-1)<<shift) | pointers<<shift
		Current.Scanned += size
	}
	return object
}

// The relinker sends calls of runtime.newobject to newobject here, and so on. It sends calls of
// the functions whose names start with "runtime" back to the runtime's, which Go lets no package name.
var shortCuts = []any{newobject, makeslice, growslice, typedslicecopy, typeAssert, interfaceSwitch}

func newobject(typ *descriptor) unsafe.Pointer {
	if object := take(typ, 1); object != nil {
		return object
	}
	object := runtime_newobject(typ)
	clearFresh(typ, typ.size)
	return object
}

func makeslice(item *descriptor, length, room uintptr) unsafe.Pointer {
	if length <= room && room <= Largest {
		if items := take(item, room); items != nil {
			return items
		}
	}
	items := runtime_makeslice(item, length, room)
	clearFresh(item, item.size*room)
	return items
}

// growslice is what append calls. It must keep the items that were there, and make room for length.
func growslice(former unsafe.Pointer, length, room, added uintptr, item *descriptor) (items unsafe.Pointer, newLength, newRoom uintptr) {
	if newRoom = max(2*room, length); length <= Largest && item.size%8 == 0 {
		if items = take(item, newRoom); items != nil {
			copyWords(items, former, (length-added)*item.size)
			return items, length, newRoom
		}
	}
	return runtime_growslice(former, length, room, added, item)
}

// typedslicecopy is what copy calls for items with pointers. Without barriers, those are words like any others.
func typedslicecopy(item *descriptor, to unsafe.Pointer, toCount uintptr, from unsafe.Pointer, fromCount uintptr) uintptr {
	count := min(toCount, fromCount)
	if size := count * item.size; size <= Largest/2 && uintptr(to)-uintptr(from) >= size {
		copyWords(to, from, size)
		return count
	}
	return runtime_typedslicecopy(item, to, toCount, from, fromCount)
}

func copyWords(to, from unsafe.Pointer, size uintptr) {
	for at := uintptr(0); at < size; at += 8 {
		*(*uint64)(unsafe.Add(to, at)) = *(*uint64)(unsafe.Add(from, at))
	}
}

// clearFresh clears the rest of a span from which the runtime has just taken the only object. That is quicker than
// an object at a time, and the processor need not first read the memory that it fills.
func clearFresh(item *descriptor, size uintptr) {
	if size-Smallest > Largest-Smallest || Current == nil {
		return
	}
	if span := spanFor(item, size); span.Dirty != 0 && span.Taken == 1 && span.Next == 1 {
		clear(unsafe.Slice((*byte)(pointerTo(span.Start+span.Size)), uintptr(span.Count-1)*span.Size))
		span.Dirty = 0
	}
}

func spanFor(item *descriptor, size uintptr) *Span {
	class := 2 * classByWords[(size+7)/8]
	if item.pointerBytes == 0 {
		class++
	}
	return Current.Spans[class]
}

// verdict is what one test of one type for an interface has found. It never changes.
type verdict struct {
	site, typ, methods unsafe.Pointer
	arm                int
}

var verdicts [512]verdict

func verdictOn(site, typ unsafe.Pointer) *verdict {
	return &verdicts[(uintptr(site)*31+uintptr(typ))/8%uintptr(len(verdicts))]
}

func typeAssert(site, typ unsafe.Pointer) unsafe.Pointer {
	v := verdictOn(site, typ)
	if v.site != site || v.typ != typ {
		*v = verdict{site: site, typ: typ, methods: runtime_typeAssert(site, typ)}
	}
	return v.methods
}

func interfaceSwitch(site, typ unsafe.Pointer) (arm int, methods unsafe.Pointer) {
	v := verdictOn(site, typ)
	if v.site != site || v.typ != typ {
		arm, methods = runtime_interfaceSwitch(site, typ)
		*v = verdict{site, typ, methods, arm}
	}
	return v.arm, v.methods
}

const notRelinked = "heap: a short cut was called in a program that is not relinked"

//go:noinline
func runtime_newobject(*descriptor) unsafe.Pointer { panic(notRelinked) }

//go:noinline
func runtime_makeslice(*descriptor, uintptr, uintptr) unsafe.Pointer { panic(notRelinked) }

//go:noinline
func runtime_growslice(_ unsafe.Pointer, _, _, _ uintptr, _ *descriptor) (_ unsafe.Pointer, _, _ uintptr) {
	panic(notRelinked)
}

//go:noinline
func runtime_typedslicecopy(*descriptor, unsafe.Pointer, uintptr, unsafe.Pointer, uintptr) uintptr {
	panic(notRelinked)
}

//go:noinline
func runtime_typeAssert(_, _ unsafe.Pointer) unsafe.Pointer { panic(notRelinked) }

//go:noinline
func runtime_interfaceSwitch(_, _ unsafe.Pointer) (int, unsafe.Pointer) { panic(notRelinked) }
