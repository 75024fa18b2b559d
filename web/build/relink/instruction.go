package relink

import "slices"

// The opcodes that matter here, from the WebAssembly core specification, section 5.4.
const (
	unreachable       = 0x00
	nop               = 0x01
	block             = 0x02
	loop              = 0x03
	ifTrue            = 0x04
	end               = 0x0b
	br                = 0x0c
	brIf              = 0x0d
	brTable           = 0x0e
	ret               = 0x0f
	call              = 0x10
	callIndirect      = 0x11
	drop              = 0x1a
	choose            = 0x1b
	localGet          = 0x20
	localSet          = 0x21
	localTee          = 0x22
	globalGet         = 0x23
	globalSet         = 0x24
	i32Load           = 0x28
	i64Load           = 0x29
	f64Load           = 0x2b
	i32Load8          = 0x2d
	i32Store8         = 0x3a
	i64Add            = 0x7c
	i32Store          = 0x36
	i64Store          = 0x37
	f64Store          = 0x39
	lastAccess        = 0x3e
	memorySize        = 0x3f
	memoryGrow        = 0x40
	i32Const          = 0x41
	i64Const          = 0x42
	f32Const          = 0x43
	f64Const          = 0x44
	i32IsZero         = 0x45
	i32NotEqual       = 0x47
	i32Below          = 0x49
	i32Or             = 0x72
	i64IsZero         = 0x50
	i32Add            = 0x6a
	i32Sub            = 0x6b
	f64Min            = 0xa4
	f64Max            = 0xa5
	i32Wrap           = 0xa7
	i64ExtendUnsigned = 0xad
	extended          = 0xfc

	memoryCopy = 10 // after extended
	memoryFill = 11

	noResult = 0x40
	i32Type  = 0x7f

	// These stand for Go's own uses of br and br_if, and for a run of instructions.
	jump     = 0xf0
	unwindIf = 0xf1
	several  = 0xf2
)

// The first two locals of a Go function: where to resume, or 0 to start, and its copy of the stack pointer.
const resumeLocal, stackLocal = 0, 1

type instruction struct {
	op      byte
	operand int // the first, if it is a number; of a load or a store, the offset
	bytes   []byte
}

func plain(op byte) instruction { return instruction{op: op, bytes: []byte{op}} }

// run makes one of several instructions, into which no later step looks.
func run(bytes ...byte) instruction { return instruction{op: several, bytes: bytes} }

func startsWith(code []instruction, ops ...byte) bool {
	return len(code) >= len(ops) && slices.EqualFunc(code[:len(ops)], ops, func(in instruction, op byte) bool { return in.op == op })
}

func endsIn(code []instruction, ops ...byte) bool {
	return startsWith(code[max(len(code)-len(ops), 0):], ops...)
}

func (in instruction) is(op byte, operand int) bool { return in.op == op && in.operand == operand }

func (in instruction) opens() bool { return in.op == block || in.op == loop || in.op == ifTrue }

func (in instruction) loads() bool { return i32Load <= in.op && in.op < i32Store }

func (in instruction) stores() bool { return i32Store <= in.op && in.op <= lastAccess }

func (r *reader) instruction() instruction {
	start := *r
	in := instruction{op: r.take(1)[0]}
	switch op := in.op; {
	case op == f32Const:
		r.take(4)
	case op == f64Const:
		r.take(8)
	case op == brTable:
		for range r.number() + 1 {
			r.number()
		}
	case op == callIndirect, in.loads(), in.stores():
		r.number()
		in.operand = r.number()
	case op == vectorPrefix:
		if r.number() != vectorOfOneByte { // Go writes none, and shortMove only this, loads and stores
			r.number()
			r.number()
		}
	case op == extended:
		in.operand = r.number()
		switch in.operand {
		case memoryCopy:
			r.take(2)
		case memoryFill:
			r.take(1)
		}
	case in.opens(), op == br, op == brIf, op == call, localGet <= op && op <= globalSet, memorySize <= op && op <= i64Const:
		in.operand = r.number()
	}
	in.bytes = start[:len(start)-len(*r)]
	return in
}

// isNegative is true of a constant whose sign bit is set.
func (in instruction) isNegative() bool { return in.bytes[len(in.bytes)-1]&0x40 != 0 }

// operands counts what an instruction takes from the stack. It reports false unless that only computes one value.
func (in instruction) operands() (count int, ok bool) {
	within := func(first, last byte) bool { return first <= in.op && in.op <= last }
	switch {
	case in.op == localGet, in.op == globalGet, within(i32Const, f64Const):
		return 0, true
	case in.loads(), in.op == localTee, in.op == i32IsZero, in.op == i64IsZero,
		within(0x67, 0x69), within(0x79, 0x7b), // counts of bits
		within(0x8b, 0x91), within(0x99, 0x9f), // signs, roundings and roots
		within(i32Wrap, 0xc4): // conversions
		return 1, true
	case in.op == choose:
		return 3, true
	}
	return 2, within(i32IsZero, i32Wrap)
}
