package interp

import (
	"slices"
	"unsafe"

	"drawbook/core/base/heap"
	"drawbook/core/jit/asm"
)

// A translation is a function of a thread and a frame, which starts at the frame's pc. All state stays in the frame,
// so it can stop after any instruction. Each case first checks all that it assumes, and only then changes anything.
// Whatever it lacks, and so every error, is left to step.

// Why a translation, or a call of Go from it, has ended.
const (
	goOn      = iota // nothing is amiss
	unwinding        // Go is switching stacks, and will resume in execute; this is Go's own code for that
	switched         // another frame or another instruction has its turn
	missed           // the instruction at pc has a case that the translation lacks
	astray           // the translation cannot start at pc, or a loop is due a tick
)

type (
	expr  = asm.Expr
	place = asm.Place
)

// emitter translates one function's code.
type emitter struct {
	*asm.Module
	*code

	thread, frame, registers, run expr
	pc, status                    asm.Var
	dispatch, exit, miss, stray   asm.Label
	labels                        []asm.Label // of the entries that lie ahead

	at    int // the instruction in hand
	in    *instruction
	fail  asm.Label // where it goes if its case does not apply
	slow  asm.Label // or if it does, but needs Go this time, as for room
	known []shape   // of each register, since the last entry

	scratch map[asm.Type][]asm.Var
	lent    map[asm.Type]int
}

// translate reports false if the browser refuses.
func (c *code) translate() bool {
	if heap.Current == nil || !routines.load() {
		return false
	}
	e := &emitter{Module: asm.NewModule(2), code: c, scratch: map[asm.Type][]asm.Var{}}
	e.function()
	slot := install(e.Bytes(), c.slot)
	if slot != 0 && c.slot == 0 {
		c.slot = slot
		c.freeSlotLater()
	}
	return slot != 0
}

func (e *emitter) function() {
	e.thread, e.frame = e.Param(0).Expr, e.Param(1).Expr
	e.registers, e.run = e.Let(e.frame.At(frameRegisters).I32()), e.Let(e.thread.At(threadRun).I32())
	e.pc, e.status = e.Local(asm.I32), e.Local(asm.I32)
	e.Set(e.pc, e.frame.At(framePC).I32())
	e.findEntries()
	e.exit, e.miss, e.stray = e.Open(), e.Open(), e.Open()
	e.Loop(func(dispatch asm.Label) {
		e.dispatch, e.labels = dispatch, slices.Repeat([]asm.Label{e.stray}, len(e.sites)+1)
		for at := len(e.sites) - 1; at >= 0; at-- {
			if e.sites[at].entry {
				e.labels[at] = e.Open()
			}
		}
		e.JumpUnless(e.pc.Expr, e.labels[0]) // a call, which is foreseen better than the table
		e.Switch(e.pc.Expr, e.labels)
		reachable := false
		for e.at = range e.sites {
			if e.sites[e.at].entry {
				e.Close()
				e.known, reachable = make([]shape, e.variables), true
			}
			reachable = reachable && e.instruction()
		}
	})
	for _, why := range []int{astray, missed} {
		e.Close()
		e.Store(e.frame.At(framePC), e.pc.Expr)
		e.Return(why)
	}
	e.Close()
	e.Return(e.status.Expr)
}

// findEntries marks where control can arrive other than from the instruction before.
func (e *emitter) findEntries() {
	e.sites[0].entry = true
	for at := range e.sites {
		in, s := &e.instructions[at], &e.sites[at]
		if s.translated = len(s.seen); s.translated == 0 {
			continue
		}
		switch in.op {
		case opJump, opJumpIf, opJumpCompare, opJumpNoMatch, opLoop:
			e.sites[in.c].entry = true
		case opNext:
			e.sites[in.c].entry, e.sites[at+1].entry = true, true
			if e.unpacking(in) != nil {
				e.sites[in.c+1].entry = true
			}
		case opYield:
			e.sites[at+1].entry = true
		case opGetAttribute:
			if slices.ContainsFunc(s.seen, func(seen sighting) bool { return seen.sense == getterSense }) {
				e.sites[at+1].entry = true
			}
		case opCollection:
			if e.picksFrom(at) != nil {
				e.sites[at+2].entry = true
			}
		case opCall:
			if e.loopsOver(in, at+1) != nil {
				e.sites[at+2].entry = true
			}
			if s.callsOthers {
				e.sites[at+1].entry = true
			}
		}
	}
}

// instruction translates the one in hand, and reports whether the next may follow it.
func (e *emitter) instruction() bool {
	s := &e.sites[e.at]
	e.in, e.lent = &e.instructions[e.at], map[asm.Type]int{}
	if len(s.seen) == 0 {
		e.stop(e.miss)
		return false
	}
	if e.in.op == opLoop || e.in.op == opNext {
		e.countTurn()
	}
	var cases []func()
	for _, seen := range s.seen {
		if write := e.caseFor(seen); write != nil {
			cases = append(cases, write)
		}
	}
	complete := len(cases) == len(s.seen) && !s.varied && s.failures <= mostFailures
	if s.asksGo = !complete; complete && len(cases) == 1 && !e.oftenFails(s.seen[0]) {
		e.Set(e.pc, e.at)
		e.fail, e.slow = e.miss, e.miss
		cases[0]()
	} else {
		e.alternatives(cases, complete)
	}
	return e.in.op != opJump && e.in.op != opLoop && e.in.op != opReturn
}

// oftenFails is true of what needs Go now and then, as for room.
func (e *emitter) oftenFails(s sighting) bool {
	switch e.in.op {
	case opCall, opAppend, opCollection, opNewBox, opPut, opYield, opGetSlice, opGenerator:
		return true
	case opGetItem, opSetItem, opIterate, opNext:
		return s.x < kindBase && !s.x.isSequence()
	case opGetAttribute:
		return s.sense != fieldSense && s.x != moduleShape
	case opAdd:
		return s.x < kindBase
	}
	return false
}

// alternatives tries each case in turn, and then Go.
func (e *emitter) alternatives(cases []func(), mayLearn bool) {
	before := e.known
	e.Block(func(done asm.Label) {
		e.Block(func(slow asm.Label) {
			for _, write := range cases {
				e.known = slices.Clone(before)
				e.Block(func(next asm.Label) {
					e.fail, e.slow = next, slow
					write()
					e.Jump(done)
				})
			}
			if mayLearn && (e.in.op != opCall || e.sites[e.at].callsOthers) {
				e.askGo(true)
				e.Jump(done)
			}
		})
		e.askGo(false)
	})
	e.known = before
	written := 3
	if e.in.op == opUnpack {
		written = int(e.in.c)
	}
	if e.in.op == opTakeApart || e.in.op == opNext {
		clear(e.known)
	} else {
		clear(e.known[min(int(e.in.a), e.variables):min(int(e.in.a)+written, e.variables)])
	}
}

// askGo has Go run the instruction in hand.
func (e *emitter) askGo(watched bool) {
	work := (*Thread).step
	switch op := e.in.op; {
	case watched:
		work = (*Thread).watch
	case op == opCall:
		work = (*Thread).call
	case op == opGetAttribute:
		work = (*Thread).getAttribute
	case op == opGetMethod:
		work = (*Thread).getMethod
	case op == opNext:
		work = (*Thread).turn
	case opAdd <= op && op <= opBinary:
		work = (*Thread).binary
	}
	e.callGo(slotOf(work), e.frame, address(e.in))
	e.ReturnIf(e.thread.At(threadFrame).I32().Ne(e.frame), switched)
	onJump := func(to int) { e.goToIf(e.frame.At(framePC).I32().Eq(to), int32(to)) }
	switch e.in.op {
	case opNext:
		if e.unpacking(e.in) != nil {
			onJump(int(e.in.c) + 1)
		}
		onJump(int(e.in.c))
	case opJumpIf, opJumpCompare:
		onJump(int(e.in.c))
	case opJump, opLoop:
		e.Return(switched)
	}
	e.ReturnIf(e.frame.At(framePC).I32().Ne(e.at+1), switched)
}

func (e *emitter) callGo(slot int, second, third expr) {
	e.Store(e.frame.At(framePC), e.at+1)
	callGo(&e.Func, asm.Word(slot), e.let(e.thread.At(threadStackTop).I32()), e.thread, second, third)
}

func (e *emitter) stop(why asm.Label) {
	e.Set(e.pc, e.at)
	e.Jump(why)
}

func (e *emitter) goTo(target int) {
	if target > e.at {
		e.Jump(e.labels[target])
		return
	}
	e.Set(e.pc, target)
	e.Jump(e.dispatch)
}

func (e *emitter) goToIf(condition expr, target int32) {
	e.If(condition, func() { e.goTo(int(target)) })
}

func (e *emitter) countTurn() {
	countdown := fixed(&e.in.n)
	left := e.let(countdown.U16())
	e.If(left.Le(1), func() { e.stop(e.stray) })
	e.Store16(countdown, left.Sub(1))
}

// let computes x into a variable that lasts for the instruction in hand.
func (e *emitter) let(x expr) expr { return e.Set(e.variable(x.Type), x) }

func (e *emitter) variable(t asm.Type) asm.Var {
	if e.lent[t] == len(e.scratch[t]) {
		e.scratch[t] = append(e.scratch[t], e.Local(t))
	}
	e.lent[t]++
	return e.scratch[t][e.lent[t]-1]
}

func (e *emitter) require(condition expr) { e.JumpUnless(condition, e.fail) }

// need is require for what fails now and then in any program, and so teaches nothing.
func (e *emitter) need(condition expr) { e.JumpUnless(condition, e.slow) }

func (e *emitter) failIf(condition expr) { e.JumpIf(condition, e.fail) }

// address is that of something on the heap, which Go never moves. The code must keep it alive.
func address[T any](pointer *T) expr { return asm.Word(uintptr(unsafe.Pointer(pointer))) }

func fixed[T any](pointer *T) place { return asm.Word(0).At(uintptr(unsafe.Pointer(pointer))) }

// goWork is the form of Go function that a translation calls: it takes three words, and returns nothing.
type goWork = func(t *Thread, f *frame, in *instruction)

// slotOf returns a function's place in Go's table, which is above the low 16 bits of its entry point.
func slotOf[Work goWork | knownWork](work Work) int {
	return int(**(**uintptr)(unsafe.Pointer(&work)) >> 16)
}
