package interp

import (
	"runtime"
	"unsafe"
)

const canEmit = true

// The other side is web/app/compiled.ts.
//
//go:wasmimport compiled install
func installModule(wasm unsafe.Pointer, size, slot uint32) uint32

//go:wasmimport compiled vacate
func vacate(slot uint32)

// install puts a module's function into Go's table, in a new slot if slot is 0. It returns 0 if the browser refuses.
func install(wasm []byte, slot uint32) uint32 {
	return installModule(unsafe.Pointer(&wasm[0]), uint32(len(wasm)), slot)
}

func (c *code) freeSlotLater() { runtime.AddCleanup(c, func(slot uint32) { vacate(slot) }, c.slot) }
