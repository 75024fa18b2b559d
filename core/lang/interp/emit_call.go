package interp

import (
	"slices"
	"unsafe"

	"drawbook/core/jit/asm"
	"drawbook/core/lang/syntax"
)

// A call pushes a frame and calls its translation. As all state is in the frames, the browser's stack can be given up at any time:
// every translation returns, and the routine enter starts that of the frame on top. Deep recursion does so at each call.

// deepestCall is the depth up to which calls take the browser's small stack.
const deepestCall = 256

func (e *emitter) callCase(s sighting) func() {
	var write func()
	switch first, count := e.arguments(e.in, s.receiver); s.x {
	case functionShape:
		write = e.functionCase((*code)(s.detail), first, int(count))
	case classShape:
		write = e.constructCase((*Type)(s.detail), first, int(count))
	case builtinShape, typeShape:
		write = e.builtinCase(s, first, count)
	}
	if write == nil {
		return nil
	}
	return func() {
		if receiver := e.in.b + 1; e.in.n != 0 && !s.receiver {
			e.expect(receiver, absentShape)
		} else if e.in.n != 0 && e.shapeIn(receiver) == anyShape {
			e.failIf(isShape(e.register(receiver), absentShape))
		} else if e.in.n != 0 && e.shapeIn(receiver) == absentShape {
			e.Jump(e.fail)
		}
		write()
	}
}

// placement returns the argument that each parameter takes, or -1 for its default. It is nil if bind has more to do.
func (s *signature) placement(count int, names []string) []int {
	unnamed, sources := count-len(names), make([]int, len(s.params))
	if s.rest >= 0 || s.options >= 0 || unnamed > s.positional {
		return nil
	}
	placed := unnamed
	for i, param := range s.params {
		switch named := slices.Index(names, param.Name.Ident); {
		case i < unnamed:
			sources[i] = i
		case named >= 0 && param.Kind != syntax.PositionalOnly:
			sources[i], placed = unnamed+named, placed+1
		case param.Default != nil:
			sources[i] = -1
		default:
			return nil
		}
	}
	if placed < count {
		return nil
	}
	return sources
}

// placement is nil unless a translation can make a call.
func placement(callee *code, count int, names []string) []int {
	if callee.hasHandlers || callee.source.IsGenerator {
		return nil
	}
	return callee.signature.placement(count, names)
}

func (e *emitter) functionCase(callee *code, first int32, count int) func() {
	names := e.calls[e.in.c].names
	if sources := placement(callee, count, names); sources != nil {
		return func() { e.callFunction(e.object(e.in.b, functionShape), callee, first, sources) }
	}
	sources := callee.signature.placement(count, names)
	if sources == nil || !callee.source.IsGenerator {
		return nil
	}
	return func() {
		function := e.object(e.in.b, functionShape)
		e.require(function.At(functionCode).I32().Eq(address(callee)))
		e.newGenerator(callee, func(f expr) { e.fillFrame(f, function, callee, first, sources) })
	}
}

func (e *emitter) callFunction(function expr, callee *code, first int32, sources []int) {
	e.require(function.At(functionCode).I32().Eq(address(callee)))
	e.requireRoomToPush()
	f := e.spareFrame(callee)
	e.fillFrame(f, function, callee, first, sources)
	e.push(f, fixed(&callee.slot))
}

// constructCase is Thread.construct.
func (e *emitter) constructCase(typ *Type, first int32, count int) func() {
	hooks, fields := &typ.class.hooks, roomFor(len(typ.class.layout))
	initialise, ok := hooks.initialise.Object().(*Function)
	if !ok || fields == 0 || !initialise.code.isInitialiser() || first != e.in.b+2 ||
		typ.class.builtin != nil || typ.Extends(baseException) {
		return nil
	}
	callee := initialise.code
	sources := placement(callee, 1+count, e.calls[e.in.c].names)
	if sources == nil {
		return nil
	}
	e.kept = append(e.kept, initialise)
	return func() {
		e.require(e.object(e.in.b, typeShape).Eq(address(typ)))
		e.need(e.isCurrent(fixed(&hooks.version)))
		e.require(pointerAt(fixed(&hooks.initialise)).Eq(address(initialise)).AndAlso(isShape(fixed(&hooks.create), noneShape)))
		e.failIf(fixed(&typ.class.abstract).I32())
		e.requireRoomToPush()
		f, instance := e.spareFrame(callee), e.allocated(allocation[Instance](&e.Func, fields))
		clearWords(&e.Func, instance.At(0), unsafe.Sizeof(Instance{})+uintptr(fields)*valueSize)
		e.Store(instance.At(instanceType), address(typ))
		e.Store(instance.At(instanceFields), instance.At(unsafe.Sizeof(Instance{})).Address())
		e.Store(instance.At(instanceFields+roomWord), fields)
		own(&e.Func, instance.At(instanceGuard), e.run)
		e.setObject(first-1, instanceShape, instance)
		e.fillFrame(f, address(initialise), callee, first-1, sources)
		e.Store(f.At(frameMade), instance)
		e.push(f, fixed(&callee.slot))
	}
}

// fillFrame is Function.newFrame.
func (e *emitter) fillFrame(spare, function expr, callee *code, first int32, sources []int) {
	registers := e.takeFrame(callee, spare)
	for i, source := range sources {
		if to := registers.At(uintptr(i) * valueSize); source >= 0 {
			e.put(to, first+int32(source))
		} else {
			copyValue(&e.Func, to, e.let(function.At(functionDefaults).I32()).At(uintptr(i)*valueSize))
		}
	}
	for i, captured := range callee.source.Captures {
		box := function.At(functionCaptured).I32().At(uintptr(i) * wordSize).I32()
		storeObject(&e.Func, registers.At(uintptr(captured.Index)*valueSize), methodsOf(boxShape), box)
	}
}

func (e *emitter) requireRoomToPush() {
	e.need(e.thread.At(threadDepth).I32().Lt(MaxDepth).AndAlso(e.thread.At(threadSteps).I32().Lt(stepsPerTick - 1)))
}

func (e *emitter) spareFrame(c *code) expr {
	f := e.let(fixed(&c.spare).I32())
	e.need(f)
	return f
}

func (e *emitter) takeFrame(c *code, spare expr) (registers expr) {
	e.Store(fixed(&c.spare), spare.At(frameCaller).I64())
	e.Store(spare.At(framePC), 0)
	registers = e.let(spare.At(frameRegisters).I32())
	for _, i := range c.unassigned {
		storeScalar(&e.Func, registers.At(uintptr(i)*valueSize), tagOf(absentKind), 0)
	}
	return registers
}

func (e *emitter) add(counter place, amount int) { e.Store(counter, counter.I64().Add(amount)) }

// push is Thread.push, and goes on once the frame has returned or yielded.
func (e *emitter) push(f expr, translation place) {
	e.add(e.thread.At(threadDepth), 1)
	e.add(e.thread.At(threadSteps), 1)
	e.Store(e.frame.At(framePC), e.at+1)
	e.Store(f.At(frameCaller), e.frame)
	e.Store8(f.At(frameRunning), 1)
	e.Store(f.At(frameInto), e.register(e.in.a).Address())
	e.Store(e.thread.At(threadFrame), f)
	slot := e.let(translation.I32())
	e.ReturnIf(slot.Not().OrElse(e.thread.At(threadDepth).I32().Gt(deepestCall)), switched)
	e.JumpIf(e.Set(e.status, e.CallSlot(slot, e.thread, f)), e.exit)
	e.known[e.in.a] = anyShape
}

// popFrame returns the frame's into.
func (e *emitter) popFrame() expr {
	e.add(e.thread.At(threadDepth), -1)
	e.Store(e.thread.At(threadFrame), e.frame.At(frameCaller).I64())
	e.Store8(e.frame.At(frameRunning), 0)
	return e.let(e.frame.At(frameInto).I32())
}

// finish hands a result to Go, which waits for it.
func (e *emitter) finish() {
	e.put(e.thread.At(threadResult), e.in.a)
	e.Store8(e.thread.At(threadFinished), 1)
}

// leave is Thread.leave.
func (e *emitter) leave() {
	if e.isInitialiser() {
		e.expect(e.in.a, noneShape)
	}
	into := e.popFrame()
	e.If(into.Not(), e.finish, func() {
		if !e.source.IsGenerator {
			e.put(into.At(0), e.in.a)
		}
	})
	if made := e.frame.At(frameMade); e.isInitialiser() {
		e.If(made.I32(), func() { storeObject(&e.Func, into.At(0), methodsOf(instanceShape), made.I32()) })
		e.Store(made, 0)
	}
	if owner := e.frame.At(frameOwner); e.source.IsGenerator {
		e.Store(owner.I32().At(generatorFrame), 0)
		e.Store(owner, 0)
	}
	e.Store(e.frame.At(frameCaller), fixed(&e.spare).I64())
	e.Store(fixed(&e.spare), e.frame)
	e.dropObjects()
	e.Return(goOn)
}

// dropObjects is the start of frame.release.
func (e *emitter) dropObjects() {
	const mostUnrolled = 32
	if e.variables <= mostUnrolled {
		for i := range int32(e.variables) {
			if e.known[i] < kindBase {
				e.Store(e.register(i).At(valuePointer), 0)
			}
		}
	} else {
		v := e.variable(asm.I32)
		e.Set(v, e.register(int32(e.variables)).Address())
		e.While(v.Ne(e.registers), func() { e.Store(e.Set(v, v.Sub(int(valueSize))).At(valuePointer), 0) })
	}
}
