package interp

import "drawbook/core/jit/asm"

// yield is Thread.yield.
func (e *emitter) yield() {
	appetite, item := e.let(e.frame.At(frameAppetite).U8()), e.register(e.in.a)
	e.Block(func(settled asm.Label) {
		e.If(appetite.Eq(int(keepsNumbers)).Or(appetite.Eq(int(keepsAll))), func() {
			ahead := e.let(e.frame.At(frameAhead).I32())
			isPlain := tagAt(item).And(int(BoolKind | IntKind)).Ne(0).And(isObjectAt(item).Not()).And(ahead.At(listKind).U8().Not())
			e.require(appetite.Eq(int(keepsAll)).Or(isPlain))
			e.append(ahead, e.in.a)
			e.Jump(settled)
		})
		isBool := isKind(tagAt(item), BoolKind)
		e.JumpIf(isBool.And(appetite.Eq(e.bits(e.in.a).Narrow().Add(int(dropsFalse)))), settled)
		e.Store(e.frame.At(framePC), e.at+1)
		e.Store8(e.frame.At(framePaused), 1)
		into := e.popFrame()
		e.If(into.Not(), e.finish, func() {
			e.put(into.At(0), e.in.a)
			e.Store(e.frame.At(frameCaller).I32().At(framePC), e.frame.At(frameThen).I64())
		})
		e.Return(goOn)
	})
}

// resume is generator.resume.
func (e *emitter) resume() {
	g := e.object(e.in.b, generatorShape)
	f := e.let(g.At(generatorFrame).I32())
	e.require(f)
	e.require(f.At(framePaused).U8().And(isOwned(g.At(generatorGuard), e.run)).And(f.At(frameCode).I32().At(codeHasHandlers).U8().Not()))
	e.requireRoomToPush()
	e.Store8(f.At(framePaused), 0)
	e.Store(f.At(frameThen), int(e.in.c))
	e.push(f, f.At(frameCode).I32().At(codeSlot))
	e.goToIf(f.At(framePaused).U8(), e.in.c)
}

// generateCase is Thread.generate, over what needs no new iterator.
func (e *emitter) generateCase(s sighting) func() {
	in, c := e.in, e.functions[e.in.c]
	if !s.x.isSequence() && !s.x.isIterator() && s.x != rangeShape {
		return nil
	}
	return func() {
		e.expect(in.b, s.x)
		e.newGenerator(c, func(f expr) {
			registers := e.takeFrame(c, f)
			e.put(registers.At(0), in.b)
			for _, captured := range c.source.Captures {
				e.put(registers.At(uintptr(captured.Index)*valueSize), int32(captured.Outer.Index))
			}
		})
	}
}

// newGenerator is Thread.newGenerator, on a spare frame that fill takes.
func (e *emitter) newGenerator(c *code, fill func(spare expr)) {
	f := e.spareFrame(c)
	g := e.allocated(allocation[generator](&e.Func, 0))
	fill(f)
	e.Store(f.At(frameOwner), g)
	e.Store8(f.At(framePaused), 1)
	e.Store(g.At(generatorCode), address(c))
	e.Store(g.At(generatorFrame), f)
	own(&e.Func, g.At(generatorGuard), e.run)
	e.setObject(e.in.a, generatorShape, g)
}
