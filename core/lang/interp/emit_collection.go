package interp

import (
	"unsafe"

	"drawbook/core/jit/asm"
)

func (e *emitter) collectionCase(s sighting) func() {
	in := e.in
	switch in.op {
	case opGetItem:
		return e.getItemCase(s)
	case opSetItem:
		return e.setItemCase(s)
	case opGetSlice:
		if s.x == listShape || s.x == strShape {
			return func() { e.getSlice(s.x) }
		}
	case opCollection:
		return e.displayCase()
	case opAppend:
		return func() { e.append(e.let(pointerAt(e.register(in.a))), in.b) }
	case opPut:
		if s.x == setShape {
			return func() { e.putInTable(e.object(in.a, s.x), in.b, address(&None)) }
		}
		return func() { e.putInTable(e.object(in.a, s.x), in.b, e.register(in.c).Address()) }
	case opUnpack:
		if in.n == 0 && in.c <= longestMade && (s.x == tupleShape || s.x == listShape) {
			return func() { e.unpack(s.x) }
		}
	}
	return nil
}

// length returns the writer of len(register), or nil.
func (e *emitter) length(i int32, s sighting) func() expr {
	if table := e.table(i, s); table != nil {
		return func() expr { return table().At(tableSize).I32() }
	}
	if s.x == countedShape {
		return func() expr {
			e.require(hasMethods(e.register(i), address((*byte)(s.methods))))
			return pointerAt(e.register(i)).At(0).I32()
		}
	}
	if !s.x.isSequence() {
		return nil
	}
	return func() expr { return lengthOf(e.object(i, s.x), s.x) }
}

// table returns the writer of the address of a register's hash table, or nil.
func (e *emitter) table(i int32, s sighting) func() expr {
	switch s.x {
	case dictShape, setShape:
		return func() expr { return e.object(i, s.x) }
	case defaultingShape:
		return func() expr {
			e.require(hasMethods(e.register(i), address((*byte)(s.methods))))
			return e.let(pointerAt(e.register(i)).At(0).I32())
		}
	}
	return nil
}

// find gives the address of a key's entry, or 0.
func (e *emitter) find(table expr, key int32) expr {
	entry := e.let(e.Call(routines.find, table, e.register(key).Address()))
	e.failIf(entry.Eq(undecided))
	return entry
}

func (e *emitter) putInTable(table expr, key int32, value expr) {
	e.need(e.Call(routines.put, e.run, table, e.register(key).Address(), value).Eq(yes))
}

func (e *emitter) contains(container, item int32, s sighting) func() expr {
	if table := e.table(container, s); table != nil {
		return func() expr {
			entry := e.find(table(), item)
			e.spareKey(item, e.in.n&leftIsDisplay != 0)
			return entry.Ne(0)
		}
	}
	if s.x != listShape && s.x != tupleShape {
		return nil
	}
	return func() expr {
		sequence, found := e.object(container, s.x), e.variable(asm.I32)
		search := func(items uintptr) {
			e.failIf(e.Set(found, e.Call(routines.search, sequence.At(items).Address(), e.register(item).Address())).Eq(undecided))
		}
		if s.x == tupleShape {
			search(tupleItems)
		} else {
			e.If(sequence.At(listKind).U8(), func() { e.searchInts(sequence, item, found) }, func() { search(listItems) })
		}
		return found.Expr
	}
}

// searchInts looks for an int in a packed list of them.
func (e *emitter) searchInts(list expr, item int32, found asm.Var) {
	e.require(isKind(packedTag(list), IntKind).AndAlso(isKind(tagAt(e.register(item)), IntKind)))
	index := e.variable(asm.I32)
	e.Set(index, 0)
	e.Set(found, no)
	e.While(found.Not().And(index.Below(lengthAt(list.At(listWords)))), func() {
		e.Set(found, wordOf(list, index.Expr).I64().Eq(e.bits(item)))
		e.Set(index, index.Add(1))
	})
}

// items is the place of the slice of a tuple's or an unpacked list's items.
func (e *emitter) items(i int32, s shape) place {
	sequence := e.object(i, s)
	if s == tupleShape {
		return sequence.At(tupleItems)
	}
	e.failIf(sequence.At(listKind).U8())
	return sequence.At(listItems)
}

// position checks an index, which counts from the end if it is negative.
func (e *emitter) position(key int32, s shape, length expr) expr {
	index, count := e.let(e.whole(key, s)), e.let(length.Wide())
	if v, isConstant := e.constantIn(key); !isConstant || v.Int() < 0 {
		index = e.let(index.Add(index.Shr(63).And(count)))
	}
	e.require(index.Below(count))
	return e.let(index.Narrow())
}

// fetchItem is copyItem into a register.
func (e *emitter) fetchItem(to int32, sequence expr, s shape, index expr) {
	copyItem(&e.Func, e.register(to), sequence, s, index)
	if e.known[to] = anyShape; s == strShape {
		e.known[to] = s
	}
}

// copyItem copies an item of a list, a tuple or an ASCII string. The index must be in range.
func copyItem(w *asm.Func, to place, sequence expr, s shape, index expr) {
	switch s {
	case tupleShape:
		copyValue(w, to, valueAt(sequence.At(tupleItems), index).At(0))
	case strShape:
		character := sequence.At(strText).I32().Add(index).At(0).U8()
		storeObject(w, to, methodsOf(s), address(&characters).Add(character.Mul(int(unsafe.Sizeof(Str{})))))
	default:
		w.If(sequence.At(listKind).U8(), func() { storeScalar(w, to, packedTag(sequence), wordOf(sequence, index).I64()) },
			func() { copyValue(w, to, valueAt(sequence.At(listItems), index).At(0)) })
	}
}

// lengthOf is that of a list, a tuple or a string.
func lengthOf(sequence expr, s shape) expr {
	switch s {
	case listShape:
		return lengthAt(sequence.At(listItems)).Add(lengthAt(sequence.At(listWords)))
	case tupleShape:
		return lengthAt(sequence.At(tupleItems))
	}
	return sequence.At(strLength).I32()
}

func wordOf(list, index expr) place { return list.At(listWords).I32().Add(index.Shl(3)).At(0) }

// sequence returns the address and the length of a list, a tuple or a string, which must be ASCII.
func (e *emitter) sequence(i int32, s shape) (object, length expr) {
	object = e.object(i, s)
	if length = e.let(lengthOf(object, s)); s == strShape {
		e.require(length.Eq(lengthAt(object.At(strText))))
	}
	return object, length
}

func (s shape) isSequence() bool { return s == listShape || s == tupleShape || s == strShape }

func (e *emitter) getItemCase(s sighting) func() {
	in := e.in
	if table := e.table(in.b, s); table != nil && s.x != setShape {
		return func() {
			entry := e.find(table(), in.c)
			e.need(entry)
			e.spareKey(in.c, in.n != 0)
			e.fetch(in.a, entry.At(entryValue))
		}
	}
	if !s.x.isSequence() || !s.y.isInt() {
		return nil
	}
	return func() {
		sequence, length := e.sequence(in.b, s.x)
		e.fetchItem(in.a, sequence, s.x, e.position(in.c, s.y, length))
	}
}

func (e *emitter) setItemCase(s sighting) func() {
	in := e.in
	if table := e.table(in.b, s); table != nil && s.x != setShape {
		return func() { e.putInTable(table(), in.c, e.register(in.a).Address()) }
	}
	if s.x != listShape || !s.y.isInt() {
		return nil
	}
	return func() {
		list, length := e.sequence(in.b, s.x)
		index := e.position(in.c, s.y, length)
		e.require(isOwned(list.At(listGuard), e.run))
		e.If(list.At(listKind).U8(), func() {
			e.require(packedTag(list).Eq(tagAt(e.register(in.a))))
			e.Store(wordOf(list, index), e.bits(in.a))
		}, func() {
			e.put(e.let(valueAt(list.At(listItems), index)).At(0), in.a)
		})
	}
}

// grow lengthens a slice that must have the room, and returns its former length.
func (e *emitter) grow(slice place) expr {
	length := e.let(lengthAt(slice))
	e.need(length.Below(slice.At(roomWord).I32()))
	e.Store(slice.At(lengthWord), length.Add(1))
	return length
}

func (e *emitter) append(list expr, item int32) {
	e.require(isOwned(list.At(listGuard), e.run))
	e.If(list.At(listKind).U8(), func() {
		e.require(packedTag(list).Eq(tagAt(e.register(item))))
		e.Store(wordOf(list, e.grow(list.At(listWords))), e.bits(item))
	}, func() {
		e.put(e.let(valueAt(list.At(listItems), e.grow(list.At(listItems)))).At(0), item)
	})
}

// pop is List.Pop.
func (e *emitter) pop(to, from int32) {
	list, length := e.sequence(from, listShape)
	e.require(length.Ne(0).And(isOwned(list.At(listGuard), e.run)))
	last := e.let(length.Sub(1))
	e.fetchItem(to, list, listShape, last)
	e.If(list.At(listKind).U8(), func() { e.Store(list.At(listWords+lengthWord), last) }, func() {
		storeScalar(&e.Func, e.let(valueAt(list.At(listItems), last)).At(0), tagOf(NoneKind), 0)
		e.Store(list.At(listItems+lengthWord), last)
	})
}

func (e *emitter) unpack(s shape) {
	items := e.items(e.in.b, s)
	e.require(lengthAt(items).Eq(int(e.in.c)))
	first := e.let(items.I32())
	for i := range e.in.c {
		e.fetch(e.in.a+i, first.At(uintptr(i)*valueSize))
	}
}
