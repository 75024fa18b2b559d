package relink

import "slices"

// Elsewhere Go's compiler makes one instruction of these functions, but for WebAssembly it calls them.
// The code here stands for the call: it reads the arguments from Go's stack and leaves the result after them.
var intrinsics = map[string][]byte{
	"runtime.fmin64":             ofTwoFloats(f64Min),
	"runtime.fmax64":             ofTwoFloats(f64Max),
	"runtime.publicationBarrier": {nop},
	// Sweeping ahead only spreads the work, and gives back spans that are wanted again at once. Each is still swept when it is needed.
	"runtime.deductSweepCredit": {nop},

	// With one thread these are plain. The collector uses dozens for each page of objects.
	atomic + "Load8":       loading(i32Load8, i32Store8),
	atomic + "Load":        loading(i32Load, i32Store),
	atomic + "LoadAcq":     loading(i32Load, i32Store),
	atomic + "Loadint32":   loading(i32Load, i32Store),
	atomic + "Load64":      loading(i64Load, i64Store),
	atomic + "Loadint64":   loading(i64Load, i64Store),
	atomic + "Loadp":       loading(i64Load, i64Store),
	atomic + "Loaduintptr": loading(i64Load, i64Store),
	atomic + "Store8":      storing(i32Load8, i32Store8),
	atomic + "Store":       storing(i32Load, i32Store),
	atomic + "Store64":     storing(i64Load, i64Store),
	atomic + "Xadd":        adding(i32Load, i32Add, i32Store),
	atomic + "Xadd64":      adding(i64Load, i64Add, i64Store),
	atomic + "Xaddint64":   adding(i64Load, i64Add, i64Store),
	atomic + "Xadduintptr": adding(i64Load, i64Add, i64Store),
}

const atomic = "internal_runtime_atomic."

var firstPointer = []byte{localGet, stackLocal, i32Load, 0, 0}

func loading(load, store byte) []byte {
	return slices.Concat([]byte{localGet, stackLocal}, firstPointer, []byte{load, 0, 0, store, 0, 8})
}

func storing(load, store byte) []byte {
	return slices.Concat(firstPointer, []byte{localGet, stackLocal, load, 0, 8, store, 0, 0})
}

// adding returns the sum, as the runtime's functions do.
func adding(load, add, store byte) []byte {
	return slices.Concat(firstPointer, firstPointer, []byte{load, 0, 0, localGet, stackLocal, load, 0, 8, add, store, 0, 0},
		[]byte{localGet, stackLocal}, firstPointer, []byte{load, 0, 0, store, 0, 16})
}

func ofTwoFloats(op byte) []byte {
	return []byte{localGet, stackLocal, localGet, stackLocal, f64Load, 3, 0, localGet, stackLocal, f64Load, 3, 8, op, f64Store, 3, 16}
}
