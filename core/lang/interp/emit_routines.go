package interp

import (
	"unsafe"

	"drawbook/core/base/heap"
	"drawbook/core/jit/asm"
	"drawbook/core/num/rng/twister"
)

// sharedRoutines are the functions that all translations share, by their slots in Go's table.
type sharedRoutines struct {
	tried, loaded bool
	enter         goWork

	allocate, same, find, put, search, below, newList, copyItems, peek uint32
}

var routines sharedRoutines

// The answers of a routine that may not know.
const (
	no = iota
	yes
	undecided
)

func (r *sharedRoutines) load() bool {
	if r.tried {
		return r.loaded
	}
	r.tried = true
	var enter uint32
	for _, routine := range []struct {
		slot   *uint32
		params int
		write  func(w *asm.Module)
	}{
		{&enter, 1, writeEnter}, {&r.allocate, 1, writeAllocate}, {&r.same, 2, writeSame},
		{&r.find, 2, writeFind}, {&r.put, 4, writePut}, {&r.search, 2, writeSearch},
		{&r.below, 2, writeBelow}, {&r.newList, 2, writeNewList}, {&r.copyItems, 4, writeCopyItems}, {&r.peek, 3, writePeek},
	} {
		module := asm.NewModule(routine.params)
		routine.write(module)
		if *routine.slot = install(module.Bytes(), 0); *routine.slot == 0 {
			return false
		}
	}
	closure := new(uintptr(enter) << 16)
	r.enter, r.loaded = *(*goWork)(unsafe.Pointer(&closure)), true
	return true
}

// writeEnter writes the function that Go calls, as one of its own. It runs translations until a frame has none, or Go's wait is over.
func writeEnter(w *asm.Module) {
	top := w.Param(0).Expr // see web/build/relink/stack.go
	thread := w.Let(top.At(wordSize).I32())
	w.Store(thread.At(threadStackTop), top)
	frame, slot, status := w.Local(asm.I32), w.Local(asm.I32), w.Local(asm.I32)
	w.Block(func(done asm.Label) {
		w.Loop(func(again asm.Label) {
			w.JumpIf(thread.At(threadFinished).U8(), done)
			w.Set(frame, thread.At(threadFrame).I32())
			w.JumpIf(w.Set(slot, frame.At(frameCode).I32().At(codeSlot).I32()).Not(), done)
			w.Set(status, w.CallSlot(slot.Expr, thread, frame.Expr))
			w.If(status.Ge(missed), func() {
				work := status.Eq(missed).Select(asm.Word(slotOf((*Thread).takeOver)), asm.Word(slotOf((*Thread).catchUp)))
				callGo(&w.Func, work, top, thread, thread.At(threadFrame).I32(), asm.Word(0))
			})
			w.JumpIf(status.Ne(unwinding), again)
			w.Return(unwinding)
		})
	})
	w.SetStackPointer(top.Add(wordSize))
	w.Return(goOn)
}

// callGo calls a goWork, and returns from the function in hand if Go unwinds.
//
// It puts the arguments where those of enter were, and leaves the same return address above them. So Go's stack looks as if the
// caller of enter had made the call, and the runtime may scan it, move it or unwind it. After unwinding, the call returns to there.
func callGo(w *asm.Func, slot, top, thread, second, third expr) {
	for i, arg := range []expr{thread, second, third} {
		w.Store(top.At(uintptr(i+1)*wordSize), arg)
	}
	w.ReturnIf(w.CallSlot(slot, top), unwinding)
	w.Store(thread.At(threadStackTop), top) // the call may have entered other translations
}

// writeAllocate writes allocate(class), the twin of heap.take.
func writeAllocate(w *asm.Module) {
	var s heap.Span
	var c heap.Class
	class := w.Param(0)
	span, size := w.Let(class.At(unsafe.Offsetof(c.Span)).I32().At(0).I32()), w.Let(class.At(unsafe.Offsetof(c.Size)).I32())
	free := w.Let(span.At(unsafe.Offsetof(s.Free)).I64())
	passed := w.Let(free.TrailingZeros().Add(1))
	next := w.Let(span.At(unsafe.Offsetof(s.Next)).U16().Add(passed.Narrow()))
	w.ReturnIf(free.Not().Or(next.Gt(span.At(unsafe.Offsetof(s.Count)).U16())).Or(next.And(63).Not()), 0)
	w.Store(span.At(unsafe.Offsetof(s.Free)), free.ShrU(passed))
	w.Store16(span.At(unsafe.Offsetof(s.Next)), next)
	w.Store16(span.At(unsafe.Offsetof(s.Scannable)), next)
	w.Store16(span.At(unsafe.Offsetof(s.Taken)), span.At(unsafe.Offsetof(s.Taken)).U16().Add(1))

	start, offset := w.Let(span.At(unsafe.Offsetof(s.Start)).I32()), w.Let(next.Sub(1).Mul(size))
	w.ReturnIf(class.At(unsafe.Offsetof(c.Pointers)).I64().Not(), start.Add(offset))
	w.Store(fixed(&heap.Current.Scanned), fixed(&heap.Current.Scanned).I64().Add(size.Wide()))
	marks, shift := w.Let(start.Add(offset.ShrU(6))).At(heap.PointerBits), w.Let(offset.ShrU(3).And(7).Wide())
	mask := asm.I64.Const(1).Shl(size.ShrU(3).Wide()).Sub(1).Shl(shift)
	w.Store(marks, marks.I64().And(mask.Xor(-1)).Or(class.At(unsafe.Offsetof(c.Pointers)).I64().Shl(shift)))
	w.Return(start.Add(offset))
}

// writeBelow writes below(thread, n), the twin of Twister.Below for n < 2**31. It gives -1 if the draw needs Go.
func writeBelow(w *asm.Module) {
	thread, n := w.Param(0), w.Param(1)
	stream, used := w.Let(thread.At(threadStream).I32()), w.Local(asm.I32)
	w.ReturnIf(stream.Not(), -1)
	w.ReturnIf(isOwned(stream.At(streamGuard), thread.At(threadRun).I32()).Not(), -1)
	w.Set(used, stream.At(streamUsed).I32())
	w.While(used.Lt(twister.Size), func() {
		draw := w.Let(tempered(&w.Func, w.Local(asm.I32), stream, used.Expr).ShrU(n.LeadingZeros()))
		w.Set(used, used.Add(1))
		w.If(draw.Below(n.Expr), func() {
			w.Store32(stream.At(streamUsed), used.Expr)
			w.Return(draw)
		})
	})
	w.Return(-1)
}

// tempered gives word a stream's output at an index.
func tempered(w *asm.Func, word asm.Var, stream, index expr) expr {
	w.Set(word, stream.Add(index.Shl(2)).At(streamState).I32())
	w.Set(word, word.Xor(word.ShrU(11)))
	w.Set(word, word.Xor(word.Shl(7).And(0x9d2c5680)))
	w.Set(word, word.Xor(word.Shl(15).And(0xefc60000)))
	return w.Set(word, word.Xor(word.ShrU(18)))
}

// writeNewList writes newList(run, count), the twin of ListFor. It gives 0 if that needs Go.
func writeNewList(w *asm.Module) {
	run, count := w.Param(0), w.Param(1)
	for _, room := range []int{4, 8, longestMade} {
		w.If(count.Below(room+1), func() {
			list := w.Let(allocation[List](&w.Func, room))
			w.ReturnIf(list.Not(), 0)
			clearWords(&w.Func, list.At(0), unsafe.Sizeof(List{})+uintptr(room)*valueSize)
			w.Store(list.At(listItems), list.At(unsafe.Sizeof(List{})).Address())
			w.Store(list.At(listItems+roomWord), room)
			own(&w.Func, list.At(listGuard), run.Expr)
			w.Return(list)
		})
	}
	w.Return(0)
}

// writeCopyItems writes copyItems(to, from, first, count), the twin of List.addFrom for a step of 1. It returns to.
func writeCopyItems(w *asm.Module) {
	to, from, first, count := w.Param(0), w.Param(1), w.Param(2), w.Param(3)
	target, kind := w.Local(asm.I32), w.Let(from.At(listKind).U8())
	w.Set(target, valueAt(to.At(listItems), lengthAt(to.At(listItems))))
	w.Store(to.At(listItems+lengthWord), lengthAt(to.At(listItems)).Add(count.Expr))
	w.While(count.Expr, func() {
		w.If(kind, func() {
			storeScalar(&w.Func, target.At(0), kind.Add(firstTag), from.At(listWords).I32().Add(first.Shl(3)).At(0).I64())
		}, func() {
			copyValue(&w.Func, target.At(0), w.Let(valueAt(from.At(listItems), first.Expr)).At(0))
		})
		w.Set(target, target.Add(int(valueSize)))
		w.Set(first, first.Add(1))
		w.Set(count, count.Sub(1))
	})
	w.Return(to.Expr)
}
