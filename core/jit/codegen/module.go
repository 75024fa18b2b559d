package codegen

import (
	"drawbook/core/base/fault"
	"drawbook/core/jit/asm"
	"drawbook/core/jit/ir"
)

// The header of a block, as indices of 64-bit words.
const (
	exitWord   = 0 // how the run ended
	resultWord = 1 // a routine's result
	firstArg   = 2 // a routine's arguments, or a check's details
	headerSize = firstArg + ir.MaxArgs
)

// The ways in which a run ends.
const (
	exitDone       = iota
	exitRestart    // never leaves the module
	exitRaised     // a routine panicked
	exitFirstCheck // and onwards, an index into program.checks
)

// The functions of a module, and the parameters that its own two share.
const (
	hostFunction, bodyFunction, runFunction = 0, 1, 2
	blockParam, machineParam                = 0, 1
)

// Fuel counts nodes run. A tankful lasts a few milliseconds; then the tick is called.
const (
	fuelGlobal = 0
	fullTank   = 1 << 24
	tickCall   = 0 // the number of the tick among a program's routines
)

// Browsers refuse a function with more than 50,000 locals.
const maxLocals = 48_000

// program is a module together with the plan of its block.
type program struct {
	wasm      []byte
	blockSize int                // in words
	places    map[*ir.Buffer]int // where the elements start; for an argument, where its address and length are
	buffers   []*ir.Buffer       // the keys of places, in order
	written   map[*ir.Buffer]bool
	routines  []*ir.Routine
	checks    []*ir.Node
}

// place finds a buffer's first word in the block, making room for it if need be.
func (p *program) place(buffer *ir.Buffer) int {
	word, known := p.places[buffer]
	if !known {
		word = p.blockSize
		p.places[buffer], p.buffers = word, append(p.buffers, buffer)
		bytes := 16
		if buffer.Storage != ir.Argument {
			bytes = buffer.Len * buffer.Type.Size()
		}
		p.blockSize += (bytes + 15) / 16 * 2
	}
	return word
}

func compile(f *ir.Func) *program {
	p := &program{blockSize: headerSize, places: map[*ir.Buffer]int{}, written: map[*ir.Buffer]bool{},
		routines: []*ir.Routine{tickCall: nil}}
	e := newEmitter(p)
	e.function(f)
	if len(e.types) > maxLocals {
		panic(fault.New(fault.Limit, "this code is too long to compile").WithHint("Use arrays or loops in place of many separate terms."))
	}
	p.wasm = assemble(e.body())
	return p
}

func assemble(body []byte) []byte {
	const function, memory, mutable, funcType = 0, 2, 1, 0x60
	const word = byte(i32)
	var fuel code
	fuel.int64(fullTank)
	fuel.op(opEnd)

	module := code(asm.Header)
	module.section(typeSection, []byte{2, funcType, 2, word, word, 1, word, funcType, 2, word, word, 0})
	module.section(importSection, []byte{2},
		name("host"), name("call"), []byte{function, 0},
		name("go"), name("mem"), []byte{memory, 0, 0})
	module.section(functionSection, []byte{2, 0, 1})
	module.section(globalSection, []byte{1, byte(i64), mutable}, fuel)
	module.section(exportSection, []byte{1}, name("run"), []byte{function, runFunction})
	module.section(codeSection, []byte{2}, asm.Sized(body), asm.Sized(runBody()))
	return module
}

// runBody calls the body until it ends without a restart, and notes how it ended.
func runBody() code {
	const exit = 2
	c := code{1, 1, byte(i32)}
	c.op(opLoop, noResult)
	c.op(localGet, blockParam)
	c.op(localGet, machineParam)
	c.op(opCall, bodyFunction)
	c.op(localTee, exit)
	c.int32(exitRestart)
	c.op(i32Eq)
	c.op(opBrIf, 0)
	c.op(opEnd)
	c.op(localGet, blockParam)
	c.op(localGet, exit)
	c.access(i32Store, 8*exitWord)
	c.op(opEnd)
	return c
}
