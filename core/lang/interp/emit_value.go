package interp

import (
	"drawbook/core/base/heap"
	"drawbook/core/base/journal"
	"drawbook/core/jit/asm"
)

// Reading and writing Values. A pointer needs no barrier, since no cell runs while the collector marks.

const (
	noneShape   = kindBase + shape(NoneKind)
	boolShape   = kindBase + shape(BoolKind)
	intShape    = kindBase + shape(IntKind)
	floatShape  = kindBase + shape(FloatKind)
	absentShape = kindBase + shape(absentKind)
)

func bitsAt(v place) expr    { return v.At(valueBits).I64() }
func pointerAt(v place) expr { return v.At(valuePointer).I32() }
func lengthAt(s place) expr  { return s.At(lengthWord).I32() }

// tagAt is a value's tag, or an object's address, which is above all tags.
func tagAt(v place) expr { return pointerAt(v) }

func tagOf(kind Kind) int { return int(uintptr(zeroOf(kind).ref)) }

func isObjectAt(v place) expr { return asm.Word(objectTag).Below(tagAt(v)) }

// isKind tests a tag for a kind of number, Python's or NumPy's.
func isKind(tag expr, kind Kind) expr { return tag.And(^int(numpyBit)).Eq(tagOf(kind)) }

// packedTag is the tag of the numbers in a packed list.
func packedTag(list expr) expr { return list.At(listKind).U8().Add(firstTag) }

func isShape(v place, s shape) expr {
	if s >= kindBase {
		return tagAt(v).Eq(tagOf(s.kind()))
	}
	return hasMethods(v, methodsOf(s))
}

func hasMethods(v place, methods expr) expr {
	return v.At(valueBits).I32().Eq(methods).AndAlso(isObjectAt(v))
}

// valueAt is the place of an item of a slice of Values.
func valueAt(slice place, index expr) expr { return slice.I32().Add(index.Shl(valueShift)) }

// copyValue moves a word at a time, since a wider load would wait for the two stores that it follows.
func copyValue(w *asm.Func, to, from place) {
	w.Store(to.At(valueBits), bitsAt(from))
	w.Store(to.At(valuePointer), from.At(valuePointer).I64())
}

func storeScalar(w *asm.Func, to place, tag, bits asm.Operand) {
	w.Store(to.At(valueBits), bits) // first, since it may be computed from what is there
	w.Store(to.At(valuePointer), tag)
}

func storeObject(w *asm.Func, to place, methods, pointer expr) {
	w.Store(to.At(valuePointer), pointer)
	w.Store(to.At(valueBits), methods)
}

func clearWords(w *asm.Func, from place, size uintptr) {
	for at := uintptr(0); at < size; at += wordSize {
		w.Store(from.At(at), 0)
	}
}

// isOwned reports whether an object can change without being saved first.
func isOwned(guard place, run expr) expr { return guard.At(journal.SavedOffset).I32().Eq(run) }

// own marks a new object as the run's.
func own(w *asm.Func, guard place, run expr) {
	w.Store32(guard, run)
	w.Store32(guard.At(journal.SavedOffset), run)
}

func (e *emitter) register(i int32) place { return e.registers.At(uintptr(i) * valueSize) }

func (e *emitter) constantIn(i int32) (v *Value, ok bool) {
	if int(i) < e.variables {
		return nil, false
	}
	return &e.constants[int(i)-e.variables], true
}

func (e *emitter) shapeIn(i int32) shape {
	if v, ok := e.constantIn(i); ok {
		return shapeOf(v)
	}
	return e.known[i]
}

// expect fails unless a register has a shape.
func (e *emitter) expect(i int32, s shape) {
	if e.shapeIn(i) != s {
		e.require(isShape(e.register(i), s))
	}
	if int(i) < e.variables {
		e.known[i] = s
	}
}

func (e *emitter) bits(i int32) expr {
	if v, ok := e.constantIn(i); ok {
		return asm.I64.Const(v.Int())
	}
	return bitsAt(e.register(i))
}

// whole returns the bits of a register that must have a shape.
func (e *emitter) whole(i int32, s shape) expr {
	e.expect(i, s)
	return e.bits(i)
}

// real returns a number of a shape as a float.
func (e *emitter) real(i int32, s shape) expr {
	e.expect(i, s)
	if v, ok := e.constantIn(i); ok {
		return asm.Float(v.Float())
	} else if s.kind()&fractional != 0 {
		return e.register(i).At(valueBits).F64()
	}
	return e.bits(i).Float()
}

// object returns the address of an object that must have a shape.
func (e *emitter) object(i int32, s shape) expr {
	e.expect(i, s)
	return e.let(pointerAt(e.register(i)))
}

// setScalar gives a register a value that is no object.
func (e *emitter) setScalar(i int32, s shape, bits asm.Operand) {
	to := e.register(i)
	if e.Store(to.At(valueBits), bits); e.known[i] != s {
		e.Store(to.At(valuePointer), tagOf(s.kind()))
	}
	e.known[i] = s
}

func (e *emitter) setObject(i int32, s shape, pointer expr) {
	storeObject(&e.Func, e.register(i), methodsOf(s), pointer)
	e.known[i] = s
}

// setConstant takes a value that the code keeps alive.
func (e *emitter) setConstant(i int32, v Value) {
	if !v.isObject() {
		e.setScalar(i, shapeOf(&v), asm.I64.Const(v.Int()))
		return
	}
	parts := words(v.Object())
	storeObject(&e.Func, e.register(i), address((*byte)(parts[0])), address((*byte)(parts[1])))
	e.known[i] = shapeOf(&v)
}

// fetch copies a value into a register.
func (e *emitter) fetch(i int32, from place) {
	copyValue(&e.Func, e.register(i), from)
	e.known[i] = anyShape
}

// put copies a register to a place.
func (e *emitter) put(to place, i int32) {
	if s := e.shapeIn(i); s >= kindBase {
		storeScalar(&e.Func, to, tagOf(s.kind()), e.bits(i))
	} else {
		copyValue(&e.Func, to, e.register(i))
	}
}

func (e *emitter) move(to, from int32) {
	if s := e.shapeIn(from); s >= kindBase {
		e.setScalar(to, s, e.bits(from))
	} else {
		e.fetch(to, e.register(from))
		e.known[to] = s
	}
}

// classes holds those that translations refer to.
var classes = map[heap.Class]*heap.Class{}

// allocation returns code that gives room for a T with count Values after it, or else 0. The room is not cleared.
func allocation[T any](w *asm.Func, count int) expr {
	class, _ := heap.ClassOf[T, Value](count)
	if classes[class] == nil {
		classes[class] = &class
	}
	return w.Call(routines.allocate, address(classes[class]))
}

// allocated fails unless an allocation succeeds. Nothing may fail after it, since the collector would find rubbish in the room.
func (e *emitter) allocated(allocation expr) expr {
	object := e.let(allocation)
	e.need(object)
	return object
}
