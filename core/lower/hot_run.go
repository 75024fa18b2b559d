package lower

import (
	"slices"

	"drawbook/core/codegen"
	"drawbook/core/interp"
	"drawbook/core/lib/np"
	"drawbook/core/memory"
	"drawbook/core/rng"
	"drawbook/core/syntax"
)

// entry is one run of a plan.
type entry struct {
	*interp.Thread
	*Plan
	givens, states []uint64
	arrays         map[uint64]interp.Value // by identity
	identified     map[interp.Object]uint64
}

// Outcome is how a run went.
type Outcome struct {
	Fits  bool // the values were of the kinds that the plan is for
	Turns int
	Moved int // words that were copied in and out
}

// The room, in words, for new items of a list and for the journal. It starts
// small, since wazero copies it, and grows when a run fills it.
const (
	leastRoom = 1 << 7
	amplePart = 1 << 13 // enough, unless one turn needs more
	mostRoom  = 1 << 20
)

// Run takes as many turns of the loop as it can.
func (p *Plan) Run(t *interp.Thread) (total Outcome) {
	defer p.forget()
	for {
		outcome, full := p.runOnce(t)
		total = Outcome{total.Fits || outcome.Fits, total.Turns + outcome.Turns, total.Moved + outcome.Moved}
		if !full || outcome.Turns == 0 && p.room >= mostRoom || outcome.Turns > 0 && p.yields && p.room >= amplePart {
			return total
		}
		if outcome.Turns == 0 || p.room < amplePart {
			p.room *= 8
		}
		t.Tick()
	}
}

// forget lets go of the run's values, which may be large.
func (p *Plan) forget() {
	for _, in := range p.inputs {
		in.value = interp.None
	}
	for _, list := range p.lists {
		if cap(list.records) > amplePart {
			list.records = nil
		}
	}
	p.machine.Unbind()
	p.entry, p.machine.Tick = nil, nil
}

func (p *Plan) runOnce(t *interp.Thread) (outcome Outcome, full bool) {
	words := make([]uint64, p.given.size+p.state.size)
	e := &entry{Thread: t, Plan: p, givens: words[:p.given.size], states: words[p.given.size:]}
	if p.entry = e; !e.admit() {
		return outcome, false
	}
	outcome.Fits, outcome.Moved = true, e.bind()
	defer func() {
		thrown := recover()
		e.rollBack()
		if outcome.Turns = int(e.states[p.turns.offset]); outcome.Turns > 0 {
			e.handOver(outcome.Turns)
		}
		if thrown != nil && thrown != any(handBack) {
			panic(thrown)
		}
	}()
	p.machine.Tick = t.Tick
	failure := p.machine.Run()
	return outcome, failure.Reason == noRoom
}

// admit fetches the inputs and fills the records, if everything fits.
func (e *entry) admit() bool {
	for i, in := range e.inputs {
		if in.value = in.fetch(e); !in.admit(e, in.value) || e.twinOf(in, e.inputs[:i]) != in.twin {
			return false
		}
	}
	// Only now is it known what the loop changes, which no copy may stand for.
	for _, in := range e.inputs {
		if in.isCopy && !in.admit(e, in.value) {
			return false
		}
	}
	for _, c := range e.cells {
		if e.live[c.slot] && !e.pack(c.form, e.get(c.slot), e.states) {
			return false
		}
	}
	for _, list := range e.lists {
		if !list.fill(e, e.room) {
			return false
		}
	}
	for _, s := range e.streams {
		s.generator = e.generator(s.input.value)
		s.generator.Save(s.saved(e))
	}
	return true
}

// changes reports whether the loop may change a list, or the buffer of an array.
func (e *entry) changes(object any) bool {
	for _, list := range e.lists {
		if (list.stored || list.appended) && list.input.value.Object() == object {
			return true
		}
	}
	for _, s := range e.stored {
		if a := s.outside.array(); s.lastStore > 0 && a != nil && a.Buffer() == object {
			return true
		}
	}
	return false
}

// bind hands the buffers to the code, and returns how many words that copies.
func (e *entry) bind() (moved int) {
	m := e.machine
	copied := len(e.givens) + len(e.states)
	codegen.Bind(m, e.given.buffer, e.givens)
	codegen.Bind(m, e.state.buffer, e.states)
	for _, list := range e.lists {
		codegen.Bind(m, list.cell.home.buffer, list.records)
		moved, copied = moved+list.start*max(list.cell.home.size, 1), copied+len(list.records)
	}
	for _, s := range e.stored {
		if copied += s.bind(m); s.lastStore > 0 {
			np.Change(e.Thread, s.outside.array())
		}
	}
	if len(*e.journal.buffers) > 0 && len(e.log) < e.room {
		e.log = memory.Make[uint64](e.room)
	}
	codegen.Bind(m, e.journal.buffer, e.log)
	if !codegen.Shared {
		const wordsForOne = 8 // a plain copy is that much cheaper than packing
		moved += (copied + len(e.log)) / wordsForOne
	}
	return moved
}

// rollBack undoes the stores of the turn that did not finish.
func (e *entry) rollBack() {
	for end := int(e.states[e.journal.offset]); end > 0; end -= journalEntry {
		buffer, position, bits := (*e.journal.buffers)[e.log[end-3]], int(e.log[end-2]), e.log[end-1]
		for _, list := range e.lists {
			if list.cell.home.buffer == buffer {
				list.records[position] = bits
			}
		}
		for _, s := range e.stored {
			if s.buffer == buffer {
				setElement(s.outside.array().Buffer(), buffer.Type, position, bits)
			}
		}
	}
	for _, s := range e.streams {
		s.generator.Restore(s.saved(e))
	}
}

// handOver gives the interpreter the state after the last whole turn.
func (e *entry) handOver(turns int) {
	if _, isWhile := e.loop.Node.(*syntax.While); !isWhile {
		e.loop.Skip(e.Thread, turns)
	}
	for _, c := range e.cells {
		if v := e.unpack(c.form, e.states); !v.IsAbsent() && (!e.live[c.slot] || v != e.get(c.slot)) {
			e.set(c.slot, v)
		}
	}
	for _, list := range e.lists {
		list.flush(e)
	}
}

// owner returns what owns an outside variable in this run.
func (e *entry) owner(s slot) any {
	if i := slices.IndexFunc(e.inputs, func(in *input) bool { return in.object == s.owner }); i >= 0 {
		return e.inputs[i].value.Object()
	}
	return s.owner
}

func (e *entry) get(s slot) interp.Value {
	switch owner := e.owner(s).(type) {
	case *interp.Global:
		return e.Lookup(owner)
	case *interp.Box:
		return owner.Get()
	case *interp.Instance:
		v, _ := owner.Attribute(e.Thread, s.name)
		return v
	}
	return *e.loop.Local(s.binding)
}

func (e *entry) set(s slot, v interp.Value) {
	switch owner := e.owner(s).(type) {
	case *interp.Global:
		e.Assign(owner, v)
	case *interp.Box:
		owner.Set(e.Thread, v)
	case *interp.Instance:
		owner.SetAttribute(e.Thread, s.name, v)
	default:
		*e.loop.Local(s.binding) = v
	}
}

func (s *stream) saved(e *entry) *rng.Words { return (*rng.Words)(e.states[s.words[0].offset:]) }
