package interp

import (
	"math"

	"drawbook/core/lang/syntax"
)

// execute runs the innermost frame, and the plain functions that it calls, until it returns or yields.
func (t *Thread) execute() {
	for !t.finished {
		if f := t.frame; !t.isWarm(f.code) {
			t.interpret(f)
		} else if f.code.slot == 0 {
			t.learn(f)
		} else {
			routines.enter(t, nil, nil)
		}
	}
}

// interpret runs code until a frame that Go waits for ends, or code that is warm has its turn.
//
// Calls are dear in WebAssembly, so the commonest cases of the commonest
// instructions are written out here. Each ends in continue; whatever falls out
// of the switch goes to step, which defines every instruction in full.
func (t *Thread) interpret(f *frame) {
	instructions, r, pc, run := f.code.instructions, f.registers, f.pc, t.effects.ID
	if t.IsGuarded() {
		run = ^run // so that each use of a global takes the slow way, past the guard
	}
	for {
		in := &instructions[pc]
		pc++
		switch in.op {
		case opMove:
			r[in.a] = r[in.b]
			continue
		case opLoadGlobal:
			if g := f.code.globals[in.b]; g.seen == run {
				if !g.value.IsAbsent() {
					r[in.a] = g.value
					continue
				}
				if !g.builtin.IsAbsent() {
					r[in.a] = g.builtin
					continue
				}
			}
		case opStoreGlobal:
			if g := f.code.globals[in.b]; g.written == run {
				g.value = r[in.a]
				continue
			}
		case opLoadBox:
			if box := r[in.b].Object().(*Box); !box.value.IsAbsent() {
				r[in.a] = box.value
				continue
			}
		case opCheck:
			if !r[in.a].IsAbsent() {
				continue
			}

		case opAdd:
			x, y := &r[in.b], &r[in.c]
			if kind := sumKind(x, y); kind&^numpyBit == FloatKind {
				r[in.a] = scalar(kind, math.Float64bits(x.number()+y.number()))
				continue
			} else if sum := x.bits + y.bits; kind&^numpyBit == IntKind && int64((sum^x.bits)&(sum^y.bits)) >= 0 {
				r[in.a] = scalar(kind, sum)
				continue
			}
		case opSub:
			x, y := &r[in.b], &r[in.c]
			if kind := sumKind(x, y); kind&^numpyBit == FloatKind {
				r[in.a] = scalar(kind, math.Float64bits(x.number()-y.number()))
				continue
			} else if rest := x.bits - y.bits; kind&^numpyBit == IntKind && int64((x.bits^y.bits)&(rest^x.bits)) >= 0 {
				r[in.a] = scalar(kind, rest)
				continue
			}
		case opMul:
			x, y := &r[in.b], &r[in.c]
			if kind := sumKind(x, y); kind&^numpyBit == FloatKind {
				r[in.a] = scalar(kind, math.Float64bits(x.number()*y.number()))
				continue
			} else if kind&^numpyBit == IntKind && (x.bits+1<<31)|(y.bits+1<<31) < 1<<32 {
				r[in.a] = scalar(kind, x.bits*y.bits)
				continue
			}
		case opDiv:
			x, y := &r[in.b], &r[in.c]
			kind := sumKind(x, y)
			if (kind&^numpyBit == FloatKind || kind&^numpyBit == IntKind && x.bits|y.bits <= 1<<53) && y.number() != 0 {
				r[in.a] = scalar(kind|FloatKind, math.Float64bits(x.number()/y.number()))
				continue
			}
		case opMod:
			x, y := &r[in.b], &r[in.c]
			if kind := sumKind(x, y); kind&^numpyBit == IntKind && int64(x.bits) >= 0 && int64(y.bits) > 0 {
				r[in.a] = scalar(kind, x.bits%y.bits)
				continue
			}
		case opBinary:
			if x, y := &r[in.b], &r[in.c]; in.operator == syntax.Pow && x.has(FloatKind) && y.has(IntKind) && y.bits == 2 {
				if square := x.number() * x.number(); square <= math.MaxFloat64 {
					r[in.a] = Float(square)
					continue
				}
			} else if in.operator == syntax.FloorDiv && x.has(IntKind) && y.has(IntKind) && int64(x.bits) >= 0 && int64(y.bits) > 0 {
				r[in.a] = scalar(IntKind, x.bits/y.bits)
				continue
			} else if set, ok := y.Object().(*Set); ok && (in.operator == syntax.In || in.operator == syntax.NotIn) {
				f.pc = pc
				r[in.a] = Bool(set.Contains(t, *x) == (in.operator == syntax.In))
				continue
			}
		case opCompare:
			x, y := &r[in.b], &r[in.c]
			if found := quickRelation(x, y, 0); found != 0 {
				r[in.a] = scalar(BoolKind|(x.tag()|y.tag())&numpyBit, uint64(min(found&satisfies[in.operator], 1)))
				continue
			}

		case opJump:
			pc = int(in.c)
			continue
		case opJumpIf:
			if x := &r[in.a]; x.tag()&^numpyBit == BoolKind {
				if x.bits == uint64(in.n) {
					pc = int(in.c)
				}
				continue
			}
		case opJumpCompare:
			x, y := &r[in.a], &r[in.b]
			var found relation
			if kind := x.tag() &^ numpyBit; kind == FloatKind && y.tag()&^numpyBit == FloatKind {
				found = relate(math.Float64frombits(x.bits), math.Float64frombits(y.bits))
			} else if kind == IntKind && y.tag()&^numpyBit == IntKind {
				found = relate(int64(x.bits), int64(y.bits))
			} else {
				found = quickRelation(x, y, 0)
			}
			if found == 0 {
				break
			}
			if found&relation(in.n) != 0 {
				pc = int(in.c)
			}
			continue
		case opLoop:
			if in.n > 1 {
				in.n--
				pc = int(in.c)
				continue
			}
		case opNext:
			if in.n <= 1 {
				break
			}
			state := r[in.b : in.b+3]
			if state[0].has(IntKind) && state[1].bits != 0 {
				r[in.a] = scalar(IntKind, state[0].bits)
				state[0].bits += state[2].bits
				state[1].bits--
				in.n--
				pc = int(in.c)
				continue
			}
			if tuple, ok := state[0].Object().(*Tuple); ok && state[1].bits < uint64(len(tuple.Items)) {
				r[in.a] = tuple.Items[state[1].bits]
				state[1].bits++
				in.n--
				pc = int(in.c)
				continue
			}
			if list, ok := state[0].Object().(*List); ok && list.load(&r[in.a], state[1].bits) {
				state[1].bits++
				in.n--
				pc = int(in.c)
				continue
			} else if ok || state[0].has(IntKind) || is[*Tuple](state[0]) {
				state[0] = None
				in.n--
				continue
			}

		case opGetItem:
			if list, ok := r[in.b].Object().(*List); ok {
				if key := &r[in.c]; key.tag()&^numpyBit == IntKind && list.load(&r[in.a], key.bits) {
					continue
				}
			}
			if tuple, ok := r[in.b].Object().(*Tuple); ok && r[in.c].has(IntKind) && r[in.c].bits < uint64(len(tuple.Items)) {
				r[in.a] = tuple.Items[r[in.c].bits]
				continue
			}
			if dict, ok := r[in.b].Object().(*Dict); ok {
				f.pc = pc
				r[in.a] = dict.GetItem(t, r[in.c])
				continue
			}
		case opSetItem:
			if dict, ok := r[in.b].Object().(*Dict); ok {
				f.pc = pc
				dict.put(t, r[in.c], r[in.a])
				continue
			}
			if list, ok := r[in.b].Object().(*List); ok {
				f.pc = pc
				list.SetItem(t, r[in.c], r[in.a])
				continue
			}
		case opAppend:
			f.pc = pc
			r[in.a].Object().(*List).Append(t, r[in.b])
			continue
		case opGetMethod:
			if site := &f.code.attributes[in.c]; r[in.b] == site.owner && site.sense == constantSense && is[*Module](site.owner) {
				r[in.a], r[in.a+1] = site.member, Absent
				continue
			}
		case opGetAttribute:
			site := &f.code.attributes[in.c]
			if r[in.b] == site.owner && site.sense == constantSense && is[*Module](site.owner) {
				r[in.a] = site.member
				continue
			} else if instance, ok := r[in.b].Object().(*Instance); ok {
				// A layout only grows, so a field's place never goes stale.
				if site.typ == instance.typ && uint(site.field) < uint(len(instance.fields)) {
					if field := &instance.fields[site.field]; !field.IsAbsent() {
						r[in.a] = *field
						continue
					}
				}
			}
		}
		f.pc = pc
		switch in.op {
		case opCall:
			t.call(f, in)
		case opGetMethod:
			t.getMethod(f, in)
		case opReturn:
			t.leave(f, r[in.a])
		default:
			t.step(f, in)
		}
		if t.frame != f {
			f = t.frame
			if t.finished || t.isWarm(f.code) {
				return
			}
			instructions, r = f.code.instructions, f.registers
		} else if canEmit && in.n == turnsPerTick && t.isWarm(f.code) {
			return
		}
		pc = f.pc
	}
}

// sumKind is the kind of x + y if both are ints or floats, and something that is neither otherwise.
func sumKind(x, y *Value) Kind {
	a, b := uintptr(x.ref), uintptr(y.ref)
	return Kind(min((a|b)&^uintptr(IntKind)|a&b&uintptr(IntKind), objectTag))
}

// number is Value.Float without copying the value.
func (v *Value) number() float64 {
	if v.tag()&fractional != 0 {
		return math.Float64frombits(v.bits)
	}
	return float64(int64(v.bits))
}
