package loop

import (
	"drawbook/core/base/fault"
	"drawbook/core/base/memory"
	"drawbook/core/compile/lower"
	"drawbook/core/jit/codegen"
	"drawbook/core/lang/interp"
	"drawbook/core/lang/syntax"
	"drawbook/core/lib/numpy"
	"drawbook/core/num/rng"
)

// entry is one run of a plan.
type entry struct {
	*interp.Thread
	*plan
	givens, states []uint64
	packed         int // words of lists
	packer         lower.Packer
}

// enter starts a run, or the compiling.
func (p *plan) enter(t *interp.Thread) *entry {
	e := &entry{Thread: t, plan: p}
	e.packer = lower.Packer{Thread: t, Changes: e.changes}
	p.entry = e
	return e
}

// outcome is how a run went.
type outcome struct {
	fits  bool // the values were of the kinds that the plan is for
	turns int
	moved int // words that were copied in and out
	// obstacle is what ended the run, if that is a branch which could not be lowered.
	obstacle *fault.Error
}

// Room, in words. Buffers start small, since wazero copies them, and grow as a run fills them.
const (
	leastRoom   = 1 << 7
	longJournal = 1 << 20 // a turn that needs more is left to the interpreter
	longRecords = 1 << 22 // a run ends here, to give a list its new items
	longAhead   = 1 << 13 // or here, if they are a generator's
)

// run takes as many turns of the loop as it can.
func (p *plan) run(t *interp.Thread) (result outcome) {
	defer p.forget()
	words := make([]uint64, p.given.Size+p.state.Size)
	e := p.enter(t)
	e.givens, e.states = words[:p.given.Size], words[p.given.Size:]
	if !e.admit() {
		return outcome{moved: e.packed}
	}
	result.fits, result.moved = true, e.packed+e.bind()
	defer func() {
		thrown := recover()
		e.rollBack()
		result.turns = int(e.states[p.turns.offset])
		if result.turns > 0 {
			result.moved += e.handOver(result.turns)
		}
		if thrown != nil && thrown != any(lower.HandBack) {
			panic(thrown)
		}
	}()
	p.machine.Tick = func() {
		p.loop.Ahead(int(e.states[p.turns.offset])) // up to date only in a browser, since wazero works on a copy
		t.Tick()
	}
	defer p.loop.Ahead(0)
	for {
		failure := p.machine.Run()
		e.rollBack()
		if failure.Reason.Hint == lower.Obstacle {
			result.obstacle = &fault.Error{Message: failure.Reason.Message, Place: failure.Place}
		}
		if failure.Reason != noRoom || !e.grow(int(failure.Details[0].(int64)), result.moved) {
			return result
		}
	}
}

// grow makes more room in a list or the journal, if the run should go on. It
// does at least until it has made up for the words that were moved to start it.
func (e *entry) grow(which, moved int) bool {
	if which == theJournal {
		if len(e.log) >= longJournal {
			return false
		}
		e.log = memory.Make[uint64](8 * len(e.log))
		codegen.Bind(e.machine, e.journal.buffer, e.log)
		return true
	}
	list := e.lists[which]
	if list.room() >= max(e.enough(), 2*moved) && e.states[e.turns.offset] > 0 {
		return false
	}
	list.extend(e)
	codegen.Bind(e.machine, list.record.Buffer, list.records)
	return true
}

// enough is how many new words of a list end a run.
func (p *plan) enough() int {
	if p.yields {
		return longAhead
	}
	return longRecords
}

// forget lets go of the run's values, which may be large.
func (p *plan) forget() {
	for _, in := range p.inputs {
		in.value = interp.None
	}
	for _, list := range p.lists {
		if cap(list.records) > 4*longAhead || list.own != nil {
			list.records, list.own = nil, nil
		}
	}
	if len(p.log) > 4*longAhead {
		p.log = nil
	}
	p.machine.Unbind()
	p.entry, p.machine.Tick = nil, nil
}

// admit fetches the inputs and fills the records, if everything fits.
func (e *entry) admit() bool {
	for i, in := range e.inputs {
		in.value = in.fetch(e)
		if !in.admit(e, in.value) || e.twinOf(in, e.inputs[:i]) != in.twin {
			return false
		}
	}
	// Only now is it known what the loop changes, which no copy may stand for.
	for _, in := range e.inputs {
		if in.isCopy && !in.admit(e, in.value) {
			return false
		}
	}
	for _, c := range e.slots {
		if e.live[c.variable] && !e.packer.Pack(c.layout, e.get(c.variable), e.states) {
			return false
		}
	}
	for _, list := range e.lists {
		if !list.fill(e) {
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
	for _, s := range e.buffers {
		if a := s.first.Current(); s.IsChanged() && a != nil && a.Buffer() == object {
			return true
		}
	}
	return false
}

// bind hands the buffers to the code, and returns how many words that copies.
func (e *entry) bind() (moved int) {
	m := e.machine
	copied := len(e.givens) + len(e.states)
	codegen.Bind(m, e.given.Buffer, e.givens)
	codegen.Bind(m, e.state.Buffer, e.states)
	for _, list := range e.lists {
		codegen.Bind(m, list.record.Buffer, list.records)
		copied += len(list.records)
		if list.stored && list.own != nil {
			list.object().Change(e.Thread)
		}
	}
	for _, s := range e.buffers {
		copied += s.bind(m)
		if s.IsChanged() {
			numpy.Change(e.Thread, s.first.Current())
		}
	}
	if len(*e.journal.buffers) > 0 && e.log == nil {
		e.log = make([]uint64, leastRoom)
	}
	codegen.Bind(m, e.journal.buffer, e.log)
	if codegen.Shared {
		return 0
	}
	const wordsForOne = 8 // a plain copy is that much cheaper than packing
	return (copied + len(e.log)) / wordsForOne
}

// rollBack undoes the stores of the turn that did not finish.
func (e *entry) rollBack() {
	for end := int(e.states[e.journal.offset]); end > 0; end -= journalEntry {
		buffer, position, bits := (*e.journal.buffers)[e.log[end-3]], int(e.log[end-2]), e.log[end-1]
		for _, list := range e.lists {
			if list.record.Buffer == buffer {
				list.records[position] = bits
			}
		}
		for _, s := range e.buffers {
			if s.buffer == buffer {
				lower.SetElement(s.first.Current().Buffer(), buffer.Type, position, bits)
			}
		}
	}
	e.states[e.journal.offset] = 0
	for _, s := range e.streams {
		s.generator.Restore(s.saved(e))
	}
}

// handOver gives the interpreter the state after the last whole turn, and returns how many words of lists that unpacks.
func (e *entry) handOver(turns int) (moved int) {
	if _, isWhile := e.loop.Node.(*syntax.While); !isWhile {
		e.loop.Skip(e.Thread, turns)
	}
	for _, c := range e.slots {
		if v := e.packer.Unpack(c.layout, e.states); !v.IsAbsent() && (!e.live[c.variable] || v != e.get(c.variable)) {
			e.set(c.variable, v)
		}
	}
	for _, list := range e.lists {
		moved += list.flush(e)
	}
	return moved
}

// owner returns what owns an outside variable in this run.
func (e *entry) owner(s lower.Variable) any {
	if in := holderOf(s); in != nil {
		return in.value.Object()
	}
	return s.Owner
}

func (e *entry) get(s lower.Variable) interp.Value {
	switch owner := e.owner(s).(type) {
	case *interp.Global:
		return e.Lookup(owner)
	case *interp.Box:
		return owner.Get()
	case *interp.Instance:
		v, _ := owner.Attribute(e.Thread, s.Name)
		return v
	}
	return *e.loop.Local(s.Binding)
}

func (e *entry) set(s lower.Variable, v interp.Value) {
	switch owner := e.owner(s).(type) {
	case *interp.Global:
		e.Assign(owner, v)
	case *interp.Box:
		owner.Set(e.Thread, v)
	case *interp.Instance:
		owner.SetAttribute(e.Thread, s.Name, v)
	default:
		*e.loop.Local(s.Binding) = v
	}
}

func (s *stream) saved(e *entry) *rng.Words { return (*rng.Words)(e.states[s.words[0].offset:]) }
