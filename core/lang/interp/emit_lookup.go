package interp

import (
	"unsafe"

	"drawbook/core/jit/asm"
)

// The routines that compare and hash. Each is the twin of the Go function that it names, for numbers, strings
// and tuples of those. It answers undecided for the rest.

func areIdentical(x, y place) expr { return bitsAt(x).Eq(bitsAt(y)).AndAlso(tagAt(x).Eq(tagAt(y))) }

// sameValues leaves through equal or unequal, or else returns undecided.
func sameValues(w *asm.Func, x, y place, levels int, equal, unequal asm.Label) {
	decide := func(condition expr) {
		w.JumpIf(condition, equal)
		w.Jump(unequal)
	}
	w.JumpIf(areIdentical(x, y), equal)
	left, right := w.Let(tagAt(x)), w.Let(tagAt(y))
	w.If(isKind(left, IntKind).AndAlso(isKind(right, IntKind)), func() { decide(bitsAt(x).Eq(bitsAt(y))) })
	w.If(isShape(x, strShape).AndAlso(isShape(y, strShape)), func() {
		i := w.Local(asm.I32)
		w.JumpIf(left.At(strHead).I64().Ne(right.At(strHead).I64()), unequal)
		w.JumpIf(lengthAt(left.At(strText)).Ne(lengthAt(right.At(strText))), unequal)
		w.Set(i, longestShort)
		w.While(i.Below(lengthAt(left.At(strText))), func() {
			w.JumpIf(left.At(strText).I32().Add(i.Expr).At(0).U8().Ne(right.At(strText).I32().Add(i.Expr).At(0).U8()), unequal)
			w.Set(i, i.Add(1))
		})
		w.Jump(equal)
	})
	if levels > 0 {
		w.If(isShape(x, tupleShape).AndAlso(isShape(y, tupleShape)), func() {
			at, size := w.Local(asm.I32), w.Let(lengthAt(left.At(tupleItems)).Shl(valueShift))
			w.JumpIf(lengthAt(left.At(tupleItems)).Ne(lengthAt(right.At(tupleItems))), unequal)
			w.Set(at, 0)
			w.While(at.Ne(size), func() {
				a, b := w.Let(left.At(tupleItems).I32().Add(at.Expr)), w.Let(right.At(tupleItems).I32().Add(at.Expr))
				w.Block(func(next asm.Label) { sameValues(w, a.At(0), b.At(0), levels-1, next, unequal) })
				w.Set(at, at.Add(int(valueSize)))
			})
			w.Jump(equal)
		})
	}
	w.If(isKind(left, FloatKind).AndAlso(isKind(right, FloatKind)), func() { decide(x.At(valueBits).F64().Eq(y.At(valueBits).F64())) })
	w.JumpIf(left.Eq(right).AndAlso(isKind(left, BoolKind)), unequal)
	isPlain := func(v place) expr { return tagAt(v).Below(tagOf(FloatKind) + 1).OrElse(isShape(v, strShape)) }
	isNoNumber := func(v place) expr { return tagAt(v).Not().OrElse(isObjectAt(v)) }
	w.JumpIf(isPlain(x).AndAlso(isPlain(y)).AndAlso(isNoNumber(x).OrElse(isNoNumber(y))), unequal)
	w.Return(undecided)
}

// writeSame writes same(x, y): Thread.Equal.
func writeSame(w *asm.Module) {
	equal, unequal := w.Open(), w.Open()
	sameValues(&w.Func, w.Param(0).At(0), w.Param(1).At(0), deepestKey, equal, unequal)
	w.Close()
	w.Return(no)
	w.Close()
	w.Return(yes)
}

func scrambled(w *asm.Func, into asm.Var, hash expr) expr {
	w.Set(into, hash)
	w.Set(into, into.Xor(into.ShrU(32)).Mul(-0x61c8864680b583eb)) // scramble's factor, as a signed number
	return w.Set(into, into.Xor(into.ShrU(32)))
}

// hashOf is Thread.Hash, or else returns undecided.
func hashOf(w *asm.Func, v place, levels int) expr {
	hash, tag := w.Local(asm.I64), w.Let(tagAt(v))
	w.Block(func(done asm.Label) {
		w.Set(hash, bitsAt(v))
		w.JumpIf(tag.And(^int(numpyBit)).Below(tagOf(IntKind)+1), done)
		w.If(isShape(v, strShape), func() { w.JumpIf(w.Set(hash, tag.At(strHash).I64()).Ne(0), done) })
		if levels > 0 {
			w.If(isShape(v, tupleShape), func() {
				items, item := tag.At(tupleItems), w.Local(asm.I32)
				w.Set(hash, lengthAt(items).Wide())
				w.Set(item, items.I32())
				end := w.Let(valueAt(items, lengthAt(items)))
				w.While(item.Ne(end), func() {
					scrambled(w, hash, hash.Add(hashOf(w, item.At(0), levels-1)))
					w.Set(item, item.Add(int(valueSize)))
				})
				w.Jump(done)
			})
		}
		w.ReturnIf(isKind(tag, FloatKind).Not(), undecided)
		x := v.At(valueBits).F64()
		isWhole := x.Ge(asm.Float(-0x1p63)).AndAlso(x.Lt(asm.Float(0x1p63))).AndAlso(x.Floor().Eq(x))
		w.If(isWhole, func() { w.Set(hash, x.Truncate()) })
	})
	return hash.Expr
}

// probe is hashTable.find. It gives the entry's address, or else returns undecided. If the key is
// not there, it does missing, which gets the key's hash and the address of the slot that it would take, or 0.
func probe(w *asm.Func, table, key expr, missing func(hash, slot expr)) expr {
	hash, at, slot, entry := hashOf(w, key.At(0), deepestKey), w.Local(asm.I32), w.Local(asm.I32), w.Local(asm.I32)
	slots, entries := table.At(tableSlots), table.At(tableEntries)
	w.Block(func(found asm.Label) {
		w.If(lengthAt(slots), func() {
			w.Set(at, scrambled(w, w.Local(asm.I64), hash).Narrow())
			w.Loop(func(again asm.Label) {
				number := w.Let(w.Set(slot, slots.I32().Add(at.And(lengthAt(slots).Sub(1)).Shl(2))).At(0).I32())
				w.If(number, func() {
					w.Set(at, at.Add(1))
					w.JumpIf(number.Gt(lengthAt(entries)), again)
					other := w.Set(entry, entries.I32().Add(number.Sub(1).Mul(int(entrySize)))).At(entryKey)
					w.JumpIf(entry.At(entryHash).I64().Ne(hash).OrElse(isShape(other, absentShape)), again)
					sameValues(w, other, key.At(0), deepestKey, found, again)
				})
			})
		})
		missing(hash, slot.Expr)
	})
	return entry.Expr
}

// writeFind writes find(table, key). It gives the entry's address, no or undecided.
func writeFind(w *asm.Module) {
	w.Return(probe(&w.Func, w.Param(0).Expr, w.Param(1).Expr, func(_, _ expr) { w.Return(no) }))
}

// writePut writes put(run, table, key, value): hashTable.put. It answers undecided, and changes no key, if that needs Go.
func writePut(w *asm.Module) {
	run, table, key, value := w.Param(0), w.Param(1), w.Param(2), w.Param(3)
	w.ReturnIf(isOwned(table.At(tableGuard), run.Expr).Not(), undecided)
	w.If(table.At(tableEntries).I32().Not(), func() { // the start of hashTable.rebuild
		room := w.Let(allocation[firstRoom](&w.Func, 0))
		w.ReturnIf(room.Not(), undecided)
		clearWords(&w.Func, room.At(0), unsafe.Sizeof(firstRoom{}))
		entries, slots := table.At(tableEntries), table.At(tableSlots)
		w.Store(entries, room)
		w.Store(entries.At(roomWord), len(firstRoom{}.head))
		w.Store(slots, room.At(unsafe.Offsetof(firstRoom{}.room)).Address())
		w.Store(slots.At(lengthWord), len(firstRoom{}.room))
		w.Store(slots.At(roomWord), len(firstRoom{}.room))
	})
	entry := probe(&w.Func, table.Expr, key.Expr, func(hash, slot expr) {
		entries := table.At(tableEntries)
		count := w.Let(lengthAt(entries))
		crowded := table.At(tableFilled).I32().Shl(1).Ge(lengthAt(table.At(tableSlots)))
		w.ReturnIf(crowded.OrElse(count.Eq(entries.At(roomWord).I32())), undecided)
		added := w.Let(entries.I32().Add(count.Mul(int(entrySize))))
		w.Store(added.At(entryHash), hash)
		copyValue(&w.Func, added.At(entryKey), key.At(0))
		copyValue(&w.Func, added.At(entryValue), value.At(0))
		w.Store32(slot.At(0), count.Add(1))
		for _, counter := range []place{entries.At(lengthWord), table.At(tableFilled), table.At(tableSize)} {
			w.Store(counter, counter.I64().Add(1))
		}
		w.Return(yes)
	})
	copyValue(&w.Func, entry.At(entryValue), value.At(0))
	w.Return(yes)
}

// writeSearch writes search(items, wanted): whether List.Find finds it in a slice of Values.
func writeSearch(w *asm.Module) {
	items, wanted := w.Param(0).At(0), w.Param(1)
	item, end := w.Local(asm.I32), w.Let(valueAt(items, lengthAt(items)))
	w.Set(item, items.I32())
	w.Block(func(found asm.Label) {
		w.While(item.Ne(end), func() {
			w.Block(func(next asm.Label) { sameValues(&w.Func, item.At(0), wanted.At(0), deepestKey, found, next) })
			w.Set(item, item.Add(int(valueSize)))
		})
		w.Return(no)
	})
	w.Return(yes)
}
