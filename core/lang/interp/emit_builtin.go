package interp

import (
	"drawbook/core/jit/asm"
	"drawbook/core/lang/intrinsic"
	"drawbook/core/lang/syntax"
	"drawbook/core/num/rng/twister"
)

// builtinCase returns the writer of a call of a built-in. One that does less work than a call of Go is done in place.
func (e *emitter) builtinCase(s sighting, first, count int32) func() {
	b := (*Builtin)(s.detail)
	if s.x == typeShape {
		b = (*Type)(s.detail).New
	}
	var write func()
	switch draw, isDraw := b.Lowering.(intrinsic.PythonDraw); {
	case e.calls[e.in.c].names != nil:
	case b.role == method:
		write = e.methodCase(b, s.first(), first, count)
	case b == SetType.New && count == 0:
		write = func() { makeTable[Set](e, setShape) }
	case isDraw:
		write = e.drawCase(draw, s, first, count)
	case b.Lowering == intrinsic.Range:
		write = e.rangeCase(s, first, count)
	case count == 1:
		write = e.caseOfOne(b.Lowering, first, s.first())
	case count == 2 && (b.Lowering == intrinsic.Min || b.Lowering == intrinsic.Max):
		write = e.extremeCase(b.Lowering == intrinsic.Min, first, s)
	}
	return func() {
		e.require(e.object(e.in.b, s.x).Eq(address((*byte)(s.detail))))
		if write == nil {
			e.callKnown(b, first, count)
		} else {
			write()
		}
	}
}

func (e *emitter) callKnown(b *Builtin, first, count int32) {
	b.parse.Do(b.parseSignature)
	site := &e.calls[e.in.c]
	e.sites[e.at].asksGo = true
	if b.Lowering == intrinsic.Range || site.lendsTo(b) && first != e.in.b+2 {
		e.askGo(false)
		return
	}
	call := &knownCall{b, int(count), site.names, b.signature.placement(int(count), site.names), int(e.in.a-first) * int(valueSize)}
	e.kept = append(e.kept, call)
	work := call.work()
	if site.lendsTo(b) {
		work = callLending
	}
	e.callGo(slotOf(work), e.register(first).Address(), address(call))
	clear(e.known[min(int(e.notes[e.at].live), e.variables):])
	e.known[e.in.a] = anyShape
}

func (e *emitter) caseOfOne(lowering any, x int32, seen sighting) func() {
	s := seen.x
	result := func(as shape, value func() expr) func() { return func() { e.setScalar(e.in.a, as, value()) } }
	switch isWhole := s.isNumber() && !s.isFloat(); {
	case lowering == intrinsic.Len && e.length(x, seen) != nil:
		return result(intShape, e.length(x, seen))
	case lowering == intrinsic.Abs && s.isFloat():
		return result(s, func() expr { return e.real(x, s).Abs() })
	case lowering == intrinsic.Abs && s.isInt():
		return result(s, func() expr {
			n := e.let(e.whole(x, s))
			return n.Lt(0).Select(e.intOperation(syntax.Sub, asm.I64.Const(0), n), n)
		})
	case lowering == intrinsic.Int && isWhole:
		return result(intShape, func() expr { return e.whole(x, s) })
	case lowering == intrinsic.Int && s.isFloat():
		return result(intShape, func() expr {
			e.require(e.real(x, s).Abs().Lt(asm.Float(0x1p63)))
			return e.real(x, s).Truncate()
		})
	case (lowering == intrinsic.Round || lowering == intrinsic.MathFloor || lowering == intrinsic.MathCeil) && s == floatShape:
		return result(intShape, func() expr {
			e.require(e.real(x, s).Abs().Lt(asm.Float(0x1p62)))
			return roundings[lowering](e.real(x, s)).Truncate()
		})
	case lowering == intrinsic.Float && s.isNumber():
		return result(floatShape, func() expr { return e.real(x, s) })
	case lowering == intrinsic.Math("sqrt") && s.isNumber():
		return result(floatShape, func() expr {
			e.require(e.real(x, s).Ge(0))
			return e.real(x, s).Sqrt()
		})
	}
	return nil
}

var roundings = map[any]func(expr) expr{
	intrinsic.Round: expr.Nearest, intrinsic.MathFloor: expr.Floor, intrinsic.MathCeil: expr.Ceil,
}

func (e *emitter) extremeCase(least bool, first int32, s sighting) func() {
	op := syntax.Greater
	if least {
		op = syntax.Less
	}
	beats := e.comparison(op, first+1, first, s.z, s.y)
	if beats == nil {
		return nil
	}
	return func() {
		e.fetch(e.in.a, e.let(beats().Select(e.register(first+1).Address(), e.register(first).Address())).At(0))
	}
}

// rangeCase makes a range, or is Thread.startRange.
func (e *emitter) rangeCase(s sighting, first, count int32) func() {
	if !s.y.isInt() || count > 3 || count > 1 && !s.z.isInt() {
		return nil
	}
	return func() {
		start, stop, step := asm.I64.Const(0), e.let(e.whole(first, s.y)), asm.I64.Const(1)
		if count > 1 {
			start, stop = stop, e.let(e.whole(first+1, s.z))
		}
		if count > 2 {
			step = e.let(e.whole(first+2, intShape))
			e.require(step.Ne(0))
		}
		if loop := e.loopsOver(e.in, e.at+1); loop != nil {
			e.startCounting(loop.a, start, stop, step)
			e.goTo(e.at + 2)
			return
		}
		r := e.allocated(allocation[Range](&e.Func, 0))
		e.Store(r.At(rangeStart), start)
		e.Store(r.At(rangeStop), stop)
		e.Store(r.At(rangeStep), step)
		e.setObject(e.in.a, rangeShape, r)
	}
}

func (e *emitter) methodCase(b *Builtin, s sighting, self, count int32) func() {
	is := func(owner *Type, name string, args int32) bool {
		fits := builtinTypes[s.x] == owner || s.x == defaultingShape && owner == DictType
		return fits && owner.members[name] == Of(b) && count == 1+args
	}
	switch result, table := e.in.a, e.table(self, s); {
	case is(ListType, "append", 1):
		return func() {
			e.append(e.object(self, s.x), self+1)
			e.setConstant(result, None)
		}
	case is(ListType, "pop", 0):
		return func() { e.pop(result, self) }
	case is(SetType, "add", 1):
		return func() {
			e.putInTable(table(), self+1, address(&None))
			e.setConstant(result, None)
		}
	case is(DictType, "items", 0):
		return func() { e.view(table(), Pairs) }
	case is(DictType, "keys", 0):
		return func() { e.view(table(), Keys) }
	case is(DictType, "values", 0):
		return func() { e.view(table(), Values) }
	case is(DictType, "setdefault", 2):
		return func() {
			entry := e.find(table(), self+1)
			e.need(entry)
			e.fetch(result, entry.At(entryValue))
		}
	case is(DictType, "get", 1), is(DictType, "get", 2):
		return func() {
			entry, fallback := e.find(table(), self+1), address(&None)
			if count == 3 {
				fallback = e.register(self + 2).Address()
			}
			e.spareKey(self+1, e.calls[e.in.c].newKey && self == e.in.b+1)
			e.fetch(result, e.let(entry.Select(entry.At(entryValue).Address(), fallback)).At(0))
		}
	}
	return nil
}

func (e *emitter) view(dict expr, part Part) {
	if loop := e.loopsOver(e.in, e.at+1); loop != nil { // which needs no view
		e.startEntries(loop.a, dict, asm.Word(part))
		e.goTo(e.at + 2)
		return
	}
	view := e.allocated(allocation[View](&e.Func, 0))
	e.Store(view.At(viewDict), dict)
	e.Store8(view.At(viewPart), int(part))
	e.setObject(e.in.a, viewShape, view)
}

// drawCase takes the commonest functions of `random`.
func (e *emitter) drawCase(draw intrinsic.PythonDraw, s sighting, first, count int32) func() {
	switch {
	case draw == intrinsic.Random && count == 0:
		return func() { e.setScalar(e.in.a, floatShape, e.drawFloat()) }
	case draw == intrinsic.Uniform && count == 2 && s.y.isPlainNumber() && s.z.isPlainNumber():
		return func() {
			from, to := e.let(e.real(first, s.y)), e.real(first+1, s.z)
			e.requireExact(first, s.y)
			e.requireExact(first+1, s.z)
			e.setScalar(e.in.a, floatShape, from.Add(to.Sub(from).Mul(e.drawFloat())))
		}
	case draw == intrinsic.Choice && count == 1 && s.y.isSequence():
		return func() {
			sequence, length := e.sequence(first, s.y)
			e.fetchItem(e.in.a, sequence, s.y, e.drawBelow(length.Wide()))
		}
	case draw == intrinsic.RandRange && count == 1 && s.y.isInt():
		return func() { e.setScalar(e.in.a, intShape, e.drawBelow(e.whole(first, s.y))) }
	case (draw == intrinsic.RandInt || draw == intrinsic.RandRange) && count == 2 && s.y.isInt() && s.z.isInt():
		return func() {
			start, stop := e.let(e.whole(first, s.y)), e.whole(first+1, s.z)
			if draw == intrinsic.RandInt {
				stop = e.intOperation(syntax.Add, stop, asm.I64.Const(1))
			}
			e.setScalar(e.in.a, intShape, start.Add(e.drawBelow(e.intOperation(syntax.Sub, stop, start)).Wide()))
		}
	}
	return nil
}

func (e *emitter) drawBelow(count expr) expr {
	e.require(count.Sub(1).Below(1<<31 - 1))
	draw := e.let(e.Call(routines.below, e.thread, count.Narrow()))
	e.need(draw.Ge(0))
	return draw
}

// drawFloat is Twister.Float64.
func (e *emitter) drawFloat() expr {
	stream := e.let(e.thread.At(threadStream).I32())
	e.require(stream)
	used := e.let(stream.At(streamUsed).I32())
	e.need(isOwned(stream.At(streamGuard), e.run).And(used.Lt(twister.Size - 1)))
	high, low := tempered(&e.Func, e.variable(asm.I32), stream, used), tempered(&e.Func, e.variable(asm.I32), stream, used.Add(1))
	e.Store32(stream.At(streamUsed), used.Add(2))
	return high.ShrU(5).Wide().Shl(26).Or(low.ShrU(6).Wide()).Float().Mul(asm.Float(0x1p-53))
}
