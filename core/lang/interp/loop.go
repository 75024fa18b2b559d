package interp

// turnsPerTick is how often a loop stops for progress and the memory budget.
const turnsPerTick = 256

// The state of a for loop takes three registers. The first tells the cases apart:
//
//	a range         the next number   how many are left   the step
//	a list or tuple the sequence      the next index
//	ASCII text      likewise
//	a dict          the dict          the next index      its size times 4, plus the Part
//	anything else   an Iterator       its table of methods, which it would take a call to find
func (t *Thread) startLoop(state []Value, over Value) {
	switch o := over.Object().(type) {
	case *Range:
		state[0], state[1], state[2] = Int(o.Start), scalar(IntKind, o.count()), Int(o.Step)
	case *List, *Tuple:
		state[0], state[1] = over, Int(0)
	case *Str:
		if state[0], state[1] = over, Int(0); !o.isASCII() {
			t.startLoop(state, Of(o.Iterate(t)))
		}
	case *Dict:
		o.startLoop(state, Keys)
	case *View:
		o.Dict.startLoop(state, o.Part)
	case Defaulting:
		o.Entries().startLoop(state, Keys)
	default:
		iterator := t.Iterate(over)
		if w, ok := iterator.(*walk); ok && w.private {
			state[0], state[1], state[2] = Of(w.dict), Int(w.index), Int(w.size<<2|int(w.part))
			return
		}
		state[0], state[1] = Of(iterator), iteratorMethods(iterator)
	}
}

func (d *Dict) startLoop(state []Value, part Part) {
	state[0], state[1], state[2] = Of(d), Int(d.oldest), Int(d.size<<2|int(part))
}

// turn runs the head of a loop: an opLoop or an opNext.
func (t *Thread) turn(f *frame, in *instruction) {
	in.n--
	if in.n <= 0 {
		in.n = turnsPerTick
		f.code.heat += turnsPerTick
		t.Tick()
		t.offer(f, in)
	}
	if in.op == opLoop {
		f.pc = int(in.c)
		return
	}
	state, next := f.registers[in.b:in.b+3], int(in.c)
	var item Value
	var more bool
	switch over := state[0].Object().(type) {
	case nil:
		item, more = state[0], state[1].bits != 0
		state[0].bits += state[2].bits
		state[1].bits--
	case *List:
		more = over.load(&item, state[1].bits)
		state[1].bits++
	case *Tuple:
		item, more = itemAt(over.Items, int(state[1].bits))
		state[1].bits++
	case *Str:
		if more = state[1].bits < uint64(len(over.text)); more {
			item = Of(&characters[over.text[state[1].bits]])
		}
		state[1].bits++
	case *rows:
		if row := f.unpacked(in, over.width()); row != nil {
			more, next = over.fill(t, row), next+1
		} else {
			item, more = over.Next(t)
		}
	case *Dict:
		index, part := int(state[1].bits), Part(state[2].bits&3)
		e := over.advance(&index, int(state[2].bits>>2))
		if state[1].bits, more = uint64(index), e != nil; !more {
			break
		}
		if row := f.unpacked(in, 2); row != nil && part == Pairs {
			row[0], row[1], next = e.key, e.value, next+1
		} else {
			item = part.of(e)
		}
	case *generator:
		if over.resume(t, &f.registers[in.a], next) {
			return
		}
		item, more = over.Next(t)
	case *cursor:
		item, more = over.Next(t)
	default:
		item, more = iteratorFrom(state[0], state[1]).Next(t)
	}
	if more {
		f.registers[in.a], f.pc = item, next
	} else {
		state[0] = None
	}
}

// unpacking returns the instruction that unpacks each item of a loop into plain targets, or nil.
func (c *code) unpacking(head *instruction) *instruction {
	if first := &c.instructions[head.c]; first.op == opUnpack && first.b == head.a && first.n == 0 && int(head.a) >= len(c.source.Locals) {
		return first
	}
	return nil
}

// unpacked returns the registers into which each item of a loop is unpacked, if there are so many. Then the item needs no tuple.
func (f *frame) unpacked(head *instruction, count int) []Value {
	if first := f.code.unpacking(head); first != nil && int(first.c) == count {
		return f.registers[first.a : first.a+first.c]
	}
	return nil
}
