package interp

import (
	"drawbook/core/jit/asm"
)

func (s shape) isIterator() bool {
	return s == generatorShape || s == cursorShape || s == rowsShape
}

func (e *emitter) iterateCase(s sighting) func() {
	in := e.in
	switch s.x {
	case strShape:
		return func() {
			e.sequence(in.b, s.x)
			e.move(in.a, in.b)
			e.setScalar(in.a+1, intShape, 0)
		}
	case listShape, tupleShape, generatorShape, cursorShape, rowsShape:
		return func() {
			e.expect(in.b, s.x)
			e.move(in.a, in.b)
			e.setScalar(in.a+1, intShape, 0)
		}
	case dictShape, defaultingShape:
		return func() { e.startEntries(in.a, e.table(in.b, s)(), asm.Word(Keys)) }
	case viewShape:
		return func() {
			view := e.object(in.b, s.x)
			e.startEntries(in.a, view.At(viewDict).I32(), view.At(viewPart).U8())
		}
	case rangeShape:
		return func() {
			r := e.object(in.b, s.x)
			e.startCounting(in.a, e.let(r.At(rangeStart).I64()), e.let(r.At(rangeStop).I64()), e.let(r.At(rangeStep).I64()))
		}
	}
	return nil
}

// startEntries is Dict.startLoop.
func (e *emitter) startEntries(state int32, dict, part expr) {
	dict = e.let(dict)
	e.setScalar(state+2, intShape, dict.At(tableSize).I32().Shl(2).Or(part))
	e.setScalar(state+1, intShape, dict.At(tableOldest).I32())
	e.setObject(state, dictShape, dict)
}

// startCounting starts a loop over a range. The step must not be 0.
func (e *emitter) startCounting(state int32, start, stop, step expr) {
	e.setScalar(state+1, intShape, countOfSteps(&e.Func, e.variable(asm.I64), start, stop, step))
	e.setScalar(state, intShape, start)
	e.setScalar(state+2, intShape, step)
}

// countOfSteps is countSteps.
func countOfSteps(w *asm.Func, count asm.Var, start, stop, step expr) expr {
	w.Set(count, 0)
	w.If(step.Gt(0).Select(start.Lt(stop), start.Gt(stop)), func() {
		w.If(step.Eq(1), func() { w.Set(count, stop.Sub(start)) }, func() {
			distance, stride := step.Gt(0).Select(stop.Sub(start), start.Sub(stop)), step.Gt(0).Select(step, asm.I64.Const(0).Sub(step))
			w.Set(count, distance.Sub(1).DivU(stride).Add(1))
		})
	})
	return count.Expr
}

func (e *emitter) nextCase(s sighting) func() {
	switch unpack := e.unpacking(e.in); {
	case s.x == intShape:
		return e.nextNumber
	case s.x.isSequence():
		return func() { e.nextItem(s.x) }
	case s.x == generatorShape:
		return e.resume
	case s.x == dictShape && (unpack == nil || unpack.c == 2):
		return func() { e.nextEntry(unpack) }
	case s.x == cursorShape:
		return e.nextOfCursor
	case s.x == rowsShape && unpack != nil && unpack.c <= longestMade:
		return func() { e.nextRow(unpack.a, unpack.c) }
	}
	return nil
}

func (e *emitter) nextNumber() {
	in := e.in
	next, left := e.let(e.whole(in.b, intShape)), e.let(e.bits(in.b+1))
	e.If(left.Ne(0), func() {
		e.Store(e.register(in.b).At(valueBits), next.Add(e.bits(in.b+2)))
		e.Store(e.register(in.b+1).At(valueBits), left.Sub(1))
		e.setScalar(in.a, intShape, next)
		e.goTo(int(in.c))
	})
}

func (e *emitter) nextItem(s shape) {
	in := e.in
	sequence, length := e.sequence(in.b, s)
	index := e.let(e.bits(in.b + 1).Narrow())
	e.If(index.Below(length), func() {
		e.Store(e.register(in.b+1).At(valueBits), index.Add(1))
		e.fetchItem(in.a, sequence, s, index)
		e.goTo(int(in.c))
	})
	e.setConstant(in.b, None)
}

// nextEntry is Dict.advance.
func (e *emitter) nextEntry(unpack *instruction) {
	dict, index, entry := e.object(e.in.b, dictShape), e.variable(asm.I32), e.variable(asm.I32)
	state := e.let(e.bits(e.in.b + 2).Narrow())
	part := state.And(3)
	e.require(dict.At(tableSize).I32().Eq(state.ShrU(2)))
	if unpack == nil {
		e.need(part.Ne(int(Pairs)))
	}
	e.Set(index, e.bits(e.in.b+1).Narrow())
	e.While(index.Below(lengthAt(dict.At(tableEntries))), func() {
		e.Set(entry, dict.At(tableEntries).I32().Add(index.Mul(int(entrySize))))
		e.Store(e.register(e.in.b+1).At(valueBits), e.Set(index, index.Add(1)))
		e.If(isShape(entry.At(entryKey), absentShape).Not(), func() {
			if unpack != nil {
				e.If(part.Eq(int(Pairs)), func() {
					e.fetch(unpack.a, entry.At(entryKey))
					e.fetch(unpack.a+1, entry.At(entryValue))
					e.goTo(int(e.in.c) + 1)
				})
			}
			e.fetch(e.in.a, e.let(entry.Add(part.Eq(int(Keys)).Select(asm.Word(entryKey), asm.Word(entryValue)))).At(0))
			e.goTo(int(e.in.c))
		})
	})
	e.setConstant(e.in.b, None)
}

// writePeek writes peek(cursor, run, to): cursor.Next, but without moving on. It answers yes, no at the end, or undecided.
func writePeek(w *asm.Module) {
	c, run, to := w.Param(0), w.Param(1), w.Param(2).At(0)
	w.ReturnIf(isOwned(c.At(cursorGuard), run.Expr).Not().OrElse(c.At(cursorDone).U8()), undecided)
	over, index := c.At(cursorOver), w.Let(c.At(cursorIndex).I64())
	sequence, at := w.Let(pointerAt(over)), w.Let(index.Narrow())
	for _, s := range []shape{listShape, tupleShape, strShape} {
		w.If(over.At(valueBits).I32().Eq(methodsOf(s)), func() {
			if set := c.At(cursorSet).I32(); s == tupleShape {
				w.If(set, func() {
					size := c.At(cursorSize).I32()
					w.ReturnIf(set.At(tableSize).I32().Ne(size).OrElse(lengthAt(sequence.At(tupleItems)).Ne(size)), undecided)
				})
			}
			w.ReturnIf(index.Below(lengthOf(sequence, s).Wide()).Not(), no)
			copyItem(&w.Func, to, sequence, s, at)
			w.Return(yes)
		})
	}
	start, step := w.Let(sequence.At(rangeStart).I64()), w.Let(sequence.At(rangeStep).I64())
	count := countOfSteps(&w.Func, w.Local(asm.I64), start, sequence.At(rangeStop).I64(), step)
	w.ReturnIf(index.Lt(0).OrElse(index.Below(count).Not()), no)
	storeScalar(&w.Func, to, tagOf(IntKind), start.Add(index.Mul(step)))
	w.Return(yes)
}

// peek puts a cursor's next item in a register, and gives yes, or no at the end.
func (e *emitter) peek(c expr, to int32) expr {
	answer := e.let(e.Call(routines.peek, c, e.run, e.register(to).Address()))
	e.known[to] = anyShape
	e.need(answer.Ne(undecided))
	return answer
}

func (e *emitter) moveOn(c expr) {
	e.Store(c.At(cursorIndex), c.At(cursorIndex).I64().Add(c.At(cursorStep).I64()))
}

func (e *emitter) nextOfCursor() {
	c := e.object(e.in.b, cursorShape)
	more := e.peek(c, e.in.a)
	e.moveOn(c)
	e.goToIf(more, e.in.c)
	e.Store8(c.At(cursorDone), 1)
	e.setConstant(e.in.b, None)
}

// nextRow is rows.fill, where the parts are cursors. It leaves the end to Go, unless the first part comes to it.
func (e *emitter) nextRow(first, width int32) {
	r := e.object(e.in.b, rowsShape)
	e.need(isOwned(r.At(rowsGuard), e.run).AndAlso(r.At(rowsDone).U8().Not()).AndAlso(r.At(rowsPlain).U8()))
	parts, count := e.let(r.At(rowsParts).I32()), r.At(rowsCount)
	part := func(i int32) expr { return parts.At(uintptr(2*i+1) * wordSize).I32() }
	fill := func(first, width int32, then func()) {
		e.If(e.peek(part(0), first), func() {
			for i := int32(1); i < width; i++ {
				e.need(e.peek(part(i), first+i))
			}
			for i := range width {
				e.moveOn(part(i))
			}
			then()
			e.goTo(int(e.in.c) + 1)
		})
	}
	e.If(isShape(count, noneShape), func() {
		e.need(lengthAt(r.At(rowsParts)).Eq(int(width)))
		fill(first, width, func() {})
	}, func() {
		e.need(asm.Word(width).Eq(2).AndAlso(isShape(count, intShape)).AndAlso(bitsAt(count).Lt(1 << 62)))
		fill(first+width-1, 1, func() {
			storeScalar(&e.Func, e.register(first), tagOf(IntKind), bitsAt(count))
			e.Store(count.At(valueBits), bitsAt(count).Add(1))
		})
	})
	e.moveOn(part(0))
	e.Store8(part(0).At(cursorDone), 1)
	e.Store8(r.At(rowsDone), 1)
	e.setConstant(e.in.b, None)
}
