package interp

import "drawbook/core/lang/syntax"

// step executes one instruction, past which f.pc has moved. It is the definition of them all.
func (t *Thread) step(f *frame, in *instruction) {
	r := f.registers
	jumpIf := func(condition bool) {
		if condition {
			f.pc = int(in.c)
		}
	}
	switch in.op {
	case opMove:
		r[in.a] = r[in.b]
	case opLoadGlobal:
		r[in.a] = t.load(f.code.globals[in.b])
	case opStoreGlobal:
		t.Assign(f.code.globals[in.b], r[in.a])
	case opDeleteGlobal:
		t.deleteGlobal(f.code.globals[in.b])
	case opLoadBox:
		value := r[in.b].Object().(*Box).value
		if value.IsAbsent() {
			panic(unassigned(f.code.source.Locals[in.b]))
		}
		r[in.a] = value
	case opCheck:
		if r[in.a].IsAbsent() {
			panic(unassigned(f.code.source.Locals[in.a]))
		}
	case opStoreBox:
		r[in.b].Object().(*Box).Set(t, r[in.a])
	case opNewBox:
		box := &Box{value: r[in.b]}
		t.Own(&box.guard)
		r[in.a] = Of(box)
	case opLocalOr:
		value := r[in.b]
		if value.IsAbsent() {
			value = t.load(f.code.globals[in.c])
		}
		r[in.a] = value

	case opAdd, opSub, opMul, opDiv, opMod, opCompare, opBinary:
		t.binary(f, in)
	case opUnary:
		r[in.a] = t.Unary(in.operator, r[in.b])

	case opJump:
		f.pc = int(in.c)
	case opJumpIf:
		jumpIf(t.Truth(r[in.a]) == (in.n != 0))
	case opJumpCompare:
		jumpIf(t.Holds(in.operator, r[in.a], r[in.b]) == (in.n&negated == 0))
	case opIterate:
		t.startLoop(r[in.a:], r[in.b])
	case opLoop, opNext:
		t.turn(f, in)
	case opCall:
		t.call(f, in)
	case opReturn:
		t.leave(f, r[in.a])
	case opYield:
		t.yield(f, r[in.a])
	case opGenerator:
		r[in.a] = t.generate(f.code.functions[in.c], r, r[in.b])

	case opGetItem:
		r[in.a] = t.GetItem(r[in.b], r[in.c])
	case opGetSlice:
		r[in.a] = t.getSlice(r[in.b], r[in.c:in.c+3])
	case opSetItem:
		t.SetItem(r[in.b], r[in.c], r[in.a])
	case opDeleteItem:
		t.DeleteItem(r[in.b], r[in.c])
	case opGetAttribute:
		t.getAttribute(f, in)
	case opSetAttribute:
		f.code.attributes[in.c].set(t, r[in.b], r[in.a])
	case opGetMethod:
		t.getMethod(f, in)
	case opCallSpread:
		r[in.a] = t.callSpread(r[in.b], r[in.b+1].Object().(*List), r[in.b+2])

	case opCollection:
		r[in.a] = t.display(syntax.Collection(in.n), r[in.b:in.b+in.c])
	case opAppend:
		r[in.a].Object().(*List).Append(t, r[in.b])
	case opFreeze:
		r[in.a] = t.collect(syntax.Collection(in.n), r[in.b].Object().(*List).Items())
	case opExtend:
		t.extend(r[in.a], r[in.b])
	case opPut:
		if set, ok := r[in.a].Object().(*Set); ok {
			set.Add(t, r[in.b])
		} else {
			r[in.a].Object().(*Dict).put(t, r[in.b], r[in.c])
		}
	case opPutNamed:
		t.addNamed(r[in.a].Object().(*Dict), r[in.b])
	case opSlice:
		r[in.a] = Of(&Slice{r[in.b], r[in.b+1], r[in.b+2]})
	case opUnpack:
		t.unpackInto(r[in.a:in.a+in.c], r[in.b], int(in.n)-1)
	case opTakeApart:
		r[in.a] = Bool(t.takeApart(f.code.patterns[in.c], r[in.b], r[in.b+1:], r[in.a+1:]))
	case opFormat:
		if value := r[in.b]; r[in.c].IsNone() && in.n == 0 && (value.has(IntKind) || is[*Str](value)) {
			r[in.a] = t.ToStr(value)
			return
		}
		spec, _ := r[in.c].Text()
		r[in.a] = String(t.Format(t.Convert(r[in.b], byte(in.n)), spec))
	case opJoin:
		r[in.a] = JoinStrings(r[in.b:in.b+in.c], "")

	case opFunction:
		r[in.a] = Of(t.closure(f.code.functions[in.c], r, in.b))
	case opClass:
		r[in.a] = t.classFrom(f)
	case opImport:
		r[in.a] = t.importFrom(f.code, f.code.imports[in.c])
	case opDisplay:
		t.Display(r[in.a])

	case opRaise:
		panic(t.Raised(r[in.a]))
	case opAssert:
		panic(t.assertionFailed(r[in.a]))
	case opReraise:
		panic(r[in.a].Object().(*inFlight).err)
	case opException:
		r[in.a] = Of(r[in.b].Object().(*inFlight).exception)
	case opJumpNoMatch:
		jumpIf(!t.Matches(r[in.a].Object().(*inFlight).exception.typ, r[in.b]))
	case opExit:
		kind, exception := None, None
		if flight, ok := r[in.c].Object().(*inFlight); ok {
			kind, exception = Of(flight.exception.typ), Of(flight.exception)
		}
		r[in.a] = t.CallMethod(r[in.b], "__exit__", kind, exception, None)
	}
}

func (t *Thread) binary(f *frame, in *instruction) {
	r := f.registers
	x, y := &r[in.b], &r[in.c]
	if f.code.source.IsNumbas && t.numbaBinary(in.operator, &r[in.a], *x, *y) {
		return
	}
	if isPythonInt(x) && isPythonInt(y) && t.wideBinary(in, &r[in.a], x, y) { // most that come here do not fit 64 bits
		return
	}
	if isPlainOperand(x) && isPlainOperand(y) {
		if x.isObject() && in.n&inPlace != 0 && !is[*Str](*x) {
			r[in.a] = t.Update(in.operator, *x, *y)
		} else {
			r[in.a] = t.Binary(in.operator, *x, *y)
		}
		t.newest = nil
		return
	}
	f.dropSpent()
	if !t.chain(f, in) {
		r[in.a] = t.operate(in, *x, *y)
	}
}

func isPythonInt(v *Value) bool {
	_, isBig := v.Object().(*Big)
	return isBig || v.has(IntKind)
}

// isPlainOperand is true of the commonest values that are surely no Reuser.
func isPlainOperand(v *Value) bool {
	switch v.Object().(type) {
	case nil, *Str, *List, *Big, *Tuple, *Set:
		return true
	}
	return false
}
