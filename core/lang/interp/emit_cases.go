package interp

import (
	"drawbook/core/lang/syntax"
)

// caseFor returns what writes the instruction in hand for one sighting, or nil if that is left to Go.
func (e *emitter) caseFor(s sighting) func() {
	in := e.in
	switch in.op {
	case opMove:
		return func() { e.move(in.a, in.b) }
	case opLoadGlobal:
		return e.loadGlobal
	case opStoreGlobal:
		return func() {
			g := e.globals[in.b]
			e.require(fixed(&g.written).I32().Eq(e.run))
			e.put(fixed(&g.value), in.a)
		}
	case opLoadBox:
		return func() { e.fetchPresent(in.a, e.let(pointerAt(e.register(in.b))).At(boxValue)) }
	case opStoreBox:
		return func() {
			box := e.let(pointerAt(e.register(in.b)))
			e.require(isOwned(box.At(boxGuard), e.run))
			e.put(box.At(boxValue), in.a)
		}
	case opNewBox:
		return func() {
			box := e.allocated(allocation[Box](&e.Func, 0))
			e.put(box.At(boxValue), in.b)
			own(&e.Func, box.At(boxGuard), e.run)
			e.setObject(in.a, boxShape, box)
		}
	case opCheck:
		return func() { e.failIf(isShape(e.register(in.a), absentShape)) }

	case opAdd, opSub, opMul, opDiv, opMod, opCompare, opBinary:
		return e.binaryCase(s)
	case opUnary:
		return e.unaryCase(s)

	case opJump, opLoop:
		return func() { e.goTo(int(in.c)) }
	case opJumpIf:
		return e.branch(e.truth(in.a, s), in.n != 0)
	case opJumpCompare:
		return e.branch(e.comparison(in.operator, in.a, in.b, s.x, s.y), in.n&negated == 0)
	case opIterate:
		return e.iterateCase(s)
	case opNext:
		return e.nextCase(s)

	case opGetAttribute, opGetMethod, opSetAttribute:
		return e.attributeCase(s)
	case opCall:
		return e.callCase(s)
	case opReturn:
		return e.leave
	case opYield:
		return e.yield
	case opGenerator:
		return e.generateCase(s)
	}
	return e.collectionCase(s)
}

func (e *emitter) branch(condition func() expr, wanted bool) func() {
	if condition == nil {
		return nil
	}
	return func() {
		if holds := condition(); wanted {
			e.goToIf(holds, e.in.c)
		} else {
			e.goToIf(holds.Not(), e.in.c)
		}
	}
}

func (e *emitter) binaryCase(s sighting) func() {
	in := e.in
	var holds func() expr
	result := boolShape
	switch op := in.operator; {
	case op == syntax.In || op == syntax.NotIn:
		holds = e.contains(in.c, in.b, s)
	case op == syntax.Is || op == syntax.IsNot:
		if v, ok := e.constantIn(in.c); ok && v.IsNone() {
			holds = func() expr { return isShape(e.register(in.b), noneShape) }
		} else {
			holds = e.identity
		}
	case op.IsComparison():
		holds, result = e.comparison(op, in.b, in.c, s.x, s.y), shapeOfKind(BoolKind|(s.x.kind()|s.y.kind())&numpyBit)
	case op == syntax.Add && s.x == s.y && s.x == strShape:
		return e.joinStrings
	case op == syntax.Add && s.x == s.y && s.x == listShape && in.n&inPlace == 0:
		return e.joinLists
	default:
		return e.arithmeticCase(s)
	}
	if holds == nil {
		return nil
	}
	return func() {
		if in.operator == syntax.NotIn || in.operator == syntax.IsNot {
			e.setScalar(in.a, result, holds().Not())
		} else {
			e.setScalar(in.a, result, holds())
		}
	}
}

// identity is Value.Is, unless the two are different strings.
func (e *emitter) identity() expr {
	x, y := e.register(e.in.b), e.register(e.in.c)
	same := e.let(areIdentical(x, y))
	e.require(same.OrElse(isShape(x, strShape).Not()))
	return same
}

// fetchPresent is fetch, and fails if the value is Absent.
func (e *emitter) fetchPresent(i int32, from place) {
	e.failIf(isShape(from, absentShape))
	e.fetch(i, from)
}

func (e *emitter) loadGlobal() {
	g := e.globals[e.in.b]
	e.require(fixed(&g.seen).I32().Eq(e.run))
	if !g.value.IsAbsent() {
		e.fetchPresent(e.in.a, fixed(&g.value))
		return
	}
	e.require(isShape(fixed(&g.value), absentShape))
	e.fetchPresent(e.in.a, fixed(&g.builtin))
}
