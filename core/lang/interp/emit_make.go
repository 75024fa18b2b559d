package interp

import (
	"slices"
	"unsafe"

	"drawbook/core/jit/asm"
	"drawbook/core/lang/intrinsic"
	"drawbook/core/lang/syntax"
)

// The cases that make a collection or a string.

// displayCase is Thread.display.
func (e *emitter) displayCase() func() {
	count := int(e.in.c)
	switch kind := syntax.Collection(e.in.n); {
	case kind == syntax.ListKind && count <= longestMade:
		return e.makeList
	case kind == syntax.TupleKind && count > 0 && count <= slices.Max(tupleRooms[:]):
		return e.makeTuple
	case kind == syntax.DictKind:
		return func() { makeTable[Dict](e, dictShape) }
	}
	return nil
}

func makeTable[T Dict | Set](e *emitter, s shape) {
	table := e.allocated(allocation[T](&e.Func, 0))
	clearWords(&e.Func, table.At(0), unsafe.Sizeof(*new(T)))
	own(&e.Func, table.At(tableGuard), e.run)
	e.setObject(e.in.a, s, table)
}

func (e *emitter) newList(count asm.Operand) expr {
	return e.allocated(e.Call(routines.newList, e.run, count))
}

func (e *emitter) makeList() {
	if call := e.picksFrom(e.at); call != nil {
		e.pickFromRow(call)
		return
	}
	list := e.newList(int(e.in.c))
	e.fill(list.At(unsafe.Sizeof(List{})))
	e.Store(list.At(listItems+lengthWord), int(e.in.c))
	e.setObject(e.in.a, listShape, list)
}

// picksFrom returns the call that follows a display, if that has only ever been `random.choice([...])`.
func (c *code) picksFrom(at int) *instruction {
	display, call, seen := &c.instructions[at], &c.instructions[at+1], c.sites[at+1].seen
	if call.op != opCall || len(seen) != 1 || seen[0].x != builtinShape || seen[0].receiver || c.calls[call.c].names != nil ||
		(*Builtin)(seen[0].detail).Lowering != intrinsic.Choice || c.calls[call.c].count != 1 || display.a != call.b+2 || display.c == 0 {
		return nil
	}
	return call
}

// pickFromRow makes that call, and needs no list.
func (e *emitter) pickFromRow(call *instruction) {
	e.require(e.object(call.b, builtinShape).Eq(address((*byte)(e.sites[e.at+1].seen[0].detail))))
	if call.n != 0 {
		e.expect(call.b+1, absentShape)
	}
	place := e.drawBelow(asm.I64.Const(int64(e.in.c)))
	e.fetch(call.a, e.let(e.register(e.in.b).Address().Add(place.Shl(valueShift))).At(0))
	e.goTo(e.at + 2)
}

// spareTuple is where the thread keeps a tuple that has room for so many items, and that room.
func (e *emitter) spareTuple(count int) (spare place, room int) {
	i, _ := slices.BinarySearch(tupleRooms[:], count)
	return e.thread.At(threadTuples + uintptr(i)*wordSize), tupleRooms[i]
}

func (e *emitter) makeTuple() {
	count, tuple := int(e.in.c), e.variable(asm.I32)
	spare, room := e.spareTuple(count)
	first := tuple.At(unsafe.Sizeof(Tuple{}))
	e.If(e.Set(tuple, spare.I32()), func() { e.Store(spare, 0) }, func() {
		e.need(e.Set(tuple, allocation[Tuple](&e.Func, room)))
		e.Store(tuple.At(tupleItems), first.Address())
		e.Store(tuple.At(tupleClass), 0)
	})
	e.Store(tuple.At(tupleItems+lengthWord), count)
	e.Store(tuple.At(tupleItems+roomWord), count)
	e.fill(first)
	clearWords(&e.Func, first.At(uintptr(count)*valueSize), uintptr(room-count)*valueSize)
	e.setObject(e.in.a, tupleShape, tuple.Expr)
}

// spareKey keeps a key that has been looked up for the next tuple, if it was made just for that.
func (e *emitter) spareKey(key int32, isDisplay bool) {
	if !isDisplay {
		return
	}
	tuple := e.let(pointerAt(e.register(key)))
	which := lengthAt(tuple.At(tupleItems)).Gt(tupleRooms[0])
	e.Store(e.thread.Add(which.Shl(3)).At(threadTuples), tuple)
}

func (e *emitter) fill(first place) {
	for i := range e.in.c {
		e.put(first.At(uintptr(i)*valueSize), e.in.b+i)
	}
}

// bound is one end of a slice whose step is 1.
func (e *emitter) bound(i int32, length, fallback expr) expr {
	end, count := e.variable(asm.I64), e.let(length.Wide())
	e.If(isShape(e.register(i), noneShape), func() { e.Set(end, fallback.Wide()) }, func() {
		e.require(isShape(e.register(i), intShape))
		e.Set(end, e.bits(i).Add(e.bits(i).Shr(63).And(count)))
		e.Set(end, end.Lt(0).Select(asm.I64.Const(0), end.Lt(count).Select(end.Expr, count)))
	})
	return e.let(end.Narrow())
}

// getSlice takes a short part of a list or a string.
func (e *emitter) getSlice(s shape) {
	in := e.in
	sequence, length := e.sequence(in.b, s)
	e.expect(in.c+2, noneShape)
	start, stop := e.bound(in.c, length, asm.Word(0)), e.bound(in.c+1, length, length)
	count := e.let(stop.Gt(start).Select(stop.Sub(start), asm.Word(0)))
	if s == listShape {
		e.setObject(in.a, s, e.Call(routines.copyItems, e.newList(count), sequence, start, count))
		return
	}
	e.need(length.Le(longestShort))
	e.shortString(sequence.At(strHead).I64().ShrU(8).ShrU(start.Shl(3).Wide()), count)
}

func (e *emitter) joinLists() {
	left, leftLength := e.sequence(e.in.b, listShape)
	right, rightLength := e.sequence(e.in.c, listShape)
	both := e.Call(routines.copyItems, e.newList(leftLength.Add(rightLength)), left, 0, leftLength)
	e.setObject(e.in.a, listShape, e.Call(routines.copyItems, both, right, 0, rightLength))
}

func (e *emitter) joinStrings() {
	left, leftLength := e.sequence(e.in.b, strShape)
	right, rightLength := e.sequence(e.in.c, strShape)
	size := e.let(leftLength.Add(rightLength))
	e.need(size.Below(longestShort + 1))
	bytes := left.At(strHead).I64().ShrU(8).Or(right.At(strHead).I64().ShrU(8).Shl(leftLength.Shl(3).Wide()))
	e.shortString(bytes, size)
}

// shortString is Thread.shortString, for a string that the session has kept.
func (e *emitter) shortString(bytes, size expr) {
	mask := asm.I64.Const(1).Shl(size.Shl(3).Wide()).Sub(1)
	head := e.let(bytes.And(mask).Shl(8).Or(size.Wide()))
	index := scrambled(&e.Func, e.variable(asm.I64), head).Narrow().And(len(Session{}.shortStrings) - 1)
	kept := e.let(e.thread.At(threadSession).I32().Add(index.Shl(3)).At(sessionStrings).I32())
	e.need(kept)
	e.need(kept.At(strHead).I64().Eq(head))
	e.setObject(e.in.a, strShape, kept)
}
