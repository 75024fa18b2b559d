package interp

import (
	"cmp"

	"drawbook/core/jit/asm"
)

// attributeCase goes by the site's own meanings, as the interpreter does.
func (e *emitter) attributeCase(s sighting) func() {
	in := e.in
	switch builtin := cmp.Or(s.typ, builtinTypes[s.x]); {
	case builtin != nil && in.op == opGetMethod:
		return e.builtinMethodCase(s, builtin)
	case s.sense == constantSense && in.op != opSetAttribute && (s.x == moduleShape || s.x == typeShape || s.x == instanceShape):
		return func() {
			m := e.meaning(s)
			if s.x != moduleShape {
				e.need(m.At(meaningVersion).I64().Eq(e.thread.At(threadSession).I32().At(sessionEdits).I64()))
			}
			e.fetch(in.a, m.At(meaningMember))
			if in.op == opGetMethod {
				e.setConstant(in.a+1, Absent)
			}
		}
	case s.sense == fieldSense && in.op == opGetAttribute && (s.x == instanceShape || s.x == tupleShape):
		return func() {
			index, fields := e.let(e.meaning(s).At(meaningField).I32()), e.object(in.b, s.x).At(instanceFields)
			if s.x == tupleShape {
				fields = fields.Base.At(tupleItems)
			}
			e.need(index.Below(lengthAt(fields)))
			e.fetchPresent(in.a, e.let(valueAt(fields, index)).At(0))
		}
	case s.x != instanceShape:
	case s.sense == fieldSense && in.op == opSetAttribute:
		return func() { e.setField(e.currentMeaning(s)) }
	case s.sense == methodSense && in.op == opGetMethod:
		return func() {
			m := e.currentMeaning(s)
			e.move(in.a+1, in.b)
			e.fetch(in.a, m.At(meaningMember))
		}
	case s.sense == getterSense && in.op == opGetAttribute:
		return e.getterCase(s)
	}
	return nil
}

var builtinTypes = map[shape]*Type{strShape: StrType, listShape: ListType, dictShape: DictType, setShape: SetType}

func (e *emitter) builtinMethodCase(s sighting, typ *Type) func() {
	in := e.in
	member, _ := typ.Member(e.attributes[in.c].name)
	if !takesReceiver(member) {
		return nil
	}
	return func() {
		if s.typ != nil {
			e.require(hasMethods(e.register(in.b), address((*byte)(s.methods))))
		} else if object := e.object(in.b, s.x); s.x == setShape {
			e.failIf(object.At(setFrozen).U8())
		}
		e.move(in.a+1, in.b)
		e.setConstant(in.a, member)
	}
}

// meaning is attributeSite.remembered, and fails unless that has the sense of the sighting.
func (e *emitter) meaning(s sighting) (m place) {
	site := &e.attributes[e.in.c]
	wanted, field := e.object(e.in.b, s.x), meaningOwner+valuePointer
	switch s.x {
	case instanceShape:
		wanted, field = e.let(wanted.At(instanceType).I32()), meaningType
	case tupleShape:
		wanted, field = e.let(wanted.At(tupleClass).I32()), meaningType
		e.require(wanted)
	}
	if m = fixed(&site.meaning); site.others == nil {
		e.require(m.At(field).I32().Eq(wanted))
	} else {
		found := e.variable(asm.I32)
		e.Block(func(done asm.Label) {
			e.JumpIf(e.Set(found, m.Address()).At(field).I32().Eq(wanted), done)
			for i := range site.others {
				e.JumpIf(e.Set(found, address(&site.others[i])).At(field).I32().Eq(wanted), done)
			}
			e.Jump(e.fail)
		})
		m = found.At(0)
	}
	e.require(m.At(meaningSense).U8().Eq(int(s.sense)))
	return m
}

func (e *emitter) currentMeaning(s sighting) place {
	m := e.meaning(s)
	e.need(e.isCurrent(m.At(meaningVersion)))
	return m
}

// isCurrent reports whether no class has changed since a version was noted.
func (e *emitter) isCurrent(version place) expr {
	return version.I64().Eq(e.thread.At(threadSession).I32().At(sessionVersion).I64())
}

// setField is Instance.setField, where that needs no more room.
func (e *emitter) setField(m place) {
	instance, index := e.object(e.in.b, instanceShape), e.let(m.At(meaningField).I32())
	fields := instance.At(instanceFields)
	e.require(m.At(meaningDirect).U8().AndAlso(isOwned(instance.At(instanceGuard), e.run)))
	e.failIf(isShape(e.register(e.in.a), absentShape))
	e.If(index.Below(lengthAt(fields)).Not(), func() {
		e.require(index.Eq(lengthAt(fields)).AndAlso(index.Below(fields.At(roomWord).I32())))
		e.Store(fields.At(lengthWord), index.Add(1))
	})
	e.put(e.let(valueAt(fields, index)).At(0), e.in.a)
}

func (e *emitter) getterCase(s sighting) func() {
	getter := (*code)(s.detail)
	sources := placement(getter, 1, nil)
	if sources == nil {
		return nil
	}
	return func() {
		e.callFunction(e.let(pointerAt(e.currentMeaning(s).At(meaningMember))), getter, e.in.b, sources)
	}
}
