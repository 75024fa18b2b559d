package interp

import "drawbook/core/lang/intrinsic"

// call runs an opCall. A plain function only gets its frame pushed, so that calls between cell functions do not recurse in Go.
func (t *Thread) call(f *frame, in *instruction) {
	r, site := f.registers, &f.code.calls[in.c]
	first, end := in.b+2, in.b+2+site.count
	if in.n != 0 && !r[first-1].IsAbsent() {
		first--
	}
	args := r[first:end:end]
	var builtin *Builtin
	switch callee := r[in.b].Object().(type) {
	case *Builtin:
		builtin = callee
	case *Function:
		f.dropSpent()
		if t.runsInPlace(callee) {
			t.push(callee.newFrame(t, args, site.names), &r[in.a])
			return
		}
	case *BoundMethod:
		if function, ok := callee.Function.Object().(*Function); ok && first == in.b+2 && t.runsInPlace(function) {
			r[first-1] = callee.Receiver
			t.push(function.newFrame(t, r[first-1:end], site.names), &r[in.a])
			return
		}
	case *Type:
		if callee == RangeType && t.host.Forbidden == nil && t.startRange(f, in, args) {
			return
		}
		if builtin = callee.New; builtin == nil && first == in.b+2 && t.construct(callee, r[first-1:end], site.names, &r[in.a]) {
			return
		}
	}
	if builtin == nil {
		r[in.a] = t.CallNamed(r[in.b], args, site.names)
		return
	}
	if builtin != site.plain || t.host.Forbidden != nil || t.effects.IsSealed() || t.watcher != nil {
		builtin.parse.Do(builtin.parseSignature)
		site.plain = builtin
		f.dropSpent()
		r[in.a] = builtin.Call(t, args, site.names)
		return
	}
	result, done := None, false
	if builtin.Quick != nil && site.names == nil {
		result, done = builtin.Quick(t, args)
	} else {
		f.dropSpent()
	}
	if !done && len(args) == builtin.signature.exact && site.names == nil {
		result = builtin.Run(t, args)
	} else if !done {
		result = builtin.bindAndRun(t, args, site.names)
	}
	if site.lendsTo(builtin) {
		r[in.b+2].Object().(*generator).end()
	}
	r[in.a] = result
}

// lendsTo reports whether the call gives a generator, to which nothing else can refer, to a function that may stop it early.
func (s *callSite) lendsTo(b *Builtin) bool {
	op, isOp := b.Lowering.(intrinsic.Op)
	return s.lends && isOp && (op == intrinsic.Any || op == intrinsic.All)
}

func (t *Thread) runsInPlace(f *Function) bool {
	return !f.code.hasHandlers && !f.code.source.IsGenerator && t.watcher == nil
}

// construct starts the `__init__` of a new instance of an ordinary class. The first of args is free to take the instance.
func (t *Thread) construct(typ *Type, args []Value, names []string, into *Value) bool {
	if typ.class == nil || t.host.Forbidden != nil {
		return false
	}
	hooks := typ.hooks()
	initialise, ok := hooks.initialise.Object().(*Function)
	if !ok || hooks.create.Given() || !initialise.code.isInitialiser() || !t.runsInPlace(initialise) {
		return false
	}
	instance := t.allocate(typ, args[1:], names)
	args[0] = Of(instance)
	f := initialise.newFrame(t, args, names)
	f.made = instance
	t.push(f, into)
	return true
}

func (c *code) isInitialiser() bool { return c.source.Name == "__init__" }

// loopsOver returns the opIterate that takes the result of the call at pc-1, if nothing else sees that.
func (c *code) loopsOver(call *instruction, pc int) *instruction {
	next := &c.instructions[pc]
	if next.op == opIterate && next.b == call.a && int(call.a) >= len(c.source.Locals) && c.calls[call.c].names == nil {
		return next
	}
	return nil
}

// startRange starts "for i in range(...)", which needs no range.
func (t *Thread) startRange(f *frame, in *instruction, args []Value) bool {
	loop := f.code.loopsOver(in, f.pc)
	if loop == nil || len(args) == 0 || len(args) > 3 {
		return false
	}
	bounds := [3]int64{2: 1}
	for i := range args {
		if args[i].Kind() != IntKind {
			return false
		}
		bounds[i] = args[i].Int()
	}
	if len(args) == 1 {
		bounds[0], bounds[1] = 0, bounds[0]
	}
	if bounds[2] == 0 {
		return false
	}
	count := scalar(IntKind, countSteps(bounds[0], bounds[1], bounds[2]))
	f.registers[loop.a], f.registers[loop.a+1], f.registers[loop.a+2] = Int(bounds[0]), count, Int(bounds[2])
	f.pc++
	return true
}
