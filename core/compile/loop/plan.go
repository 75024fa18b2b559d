package loop

import (
	"drawbook/core/base/fault"
	"drawbook/core/compile/lower"
	"drawbook/core/jit/codegen"
	"drawbook/core/jit/ir"
	"drawbook/core/lang/interp"
	"drawbook/core/lang/syntax"
)

// plan is a loop compiled for the kinds of value that it had then. It is the lower.World of that loop.
type plan struct {
	weight int  // roughly how many operations one turn takes
	stale  bool // a run has learnt something that calls for a new plan

	loop     *interp.Loop
	machine  *codegen.Machine
	feedback feedback
	entry    *entry   // the run in progress, or the values to compile for
	yields   bool     // its items must be taken before it makes many more
	log      []uint64 // the journal's contents

	// These last from one attempt to the next.
	inputs   []*input
	byKey    map[any]*input
	given    *lower.Record           // the inputs' numbers
	live     map[lower.Variable]bool // the outside variables that a turn may read before it assigns them
	assigned []carried               // the outside variables that a turn may assign

	staging
}

// staging is what one attempt builds.
type staging struct {
	prologue, body *ir.Block
	state          *lower.Record
	slots          []carried // in the state record, for those that are assigned
	kept           []kept
	journal        undoLog
	turns          kept
	identities     *kept
	buffers        []*liveBuffer
	streams        []*stream
	lists          []*liveList
}

// kept is an Int variable that is committed with each turn.
type kept struct {
	variable *ir.Node
	offset   int
}

// feedback is the type feedback of a loop's runs, for its later plans: the layout of what each call has returned.
type feedback map[syntax.Node]*lower.Layout

// compile makes a plan for a loop that the interpreter has offered. The error says why it cannot.
func compile(t *interp.Thread, loop *interp.Loop, seen feedback) (*plan, *fault.Error) {
	p := &plan{loop: loop, feedback: seen, byKey: map[any]*input{}, live: map[lower.Variable]bool{}}
	p.given = lower.NewRecord("given", ir.Argument)
	p.enter(t)
	err := fault.Catch(func() { // even a bug here only leaves the loop to the interpreter
		f := lower.Exact(t, p, p.build)
		p.weight, p.machine = weight(f.Body), codegen.Load(f)
	})
	if err != nil {
		return nil, err
	}
	p.finishInputs()
	p.forget()
	return p, nil
}

func weight(block *ir.Block) (total int) {
	const likelyTurns = 8
	for _, n := range block.Nodes {
		total++
		switch {
		case n.Op == ir.For && endsInBreak(n.Body): // such as a draw that is made until it fits
			total += weight(n.Body)
		case n.Op == ir.For && n.Args[0].Op == ir.Const:
			total += int(min(n.Args[0].Int(), 1<<10)) * weight(n.Body)
		case n.Op == ir.For:
			total += likelyTurns * weight(n.Body)
		case n.Op == ir.If:
			total += (weight(n.Body) + weight(n.Else)) / 2
		case n.Body != nil:
			total += weight(n.Body)
		}
		total = min(total, 1<<30)
	}
	return total
}

func endsInBreak(block *ir.Block) bool {
	if block == nil || len(block.Nodes) == 0 {
		return false
	}
	last := block.Nodes[len(block.Nodes)-1]
	return last.Op == ir.Break || last.Op == ir.If && endsInBreak(last.Body)
}

func (p *plan) build(l *lower.Lowerer) {
	p.staging = staging{prologue: l.Block(), state: lower.NewRecord("state", ir.Argument)}
	for _, in := range p.inputs {
		in.used, in.staged = false, nil
	}
	p.turns, p.journal = p.keep(l), p.newJournal(l)
	l.TakeOver(p.loop, p.boxedVariables(l), p)
}

func (p *plan) boxedVariables(l *lower.Lowerer) map[*syntax.Binding]lower.Variable {
	source, _ := p.loop.Function()
	boxed := map[*syntax.Binding]lower.Variable{}
	for _, local := range source.Locals {
		if box, ok := interp.As[*interp.Box](*p.loop.Local(local)); ok && local.Boxed {
			p.input(l, local, nil, func(e *entry) interp.Value { return *e.loop.Local(local) })
			boxed[local] = lower.Variable{Owner: p.holder(box), Name: local.Name}
		}
	}
	return boxed
}

// keep makes a variable that starts from the state record, and returns to it.
func (p *plan) keep(l *lower.Lowerer) kept {
	k := kept{offset: p.state.Reserve(1)}
	l.In(p.prologue, func() { k.variable = l.Var(l.Load(p.state.Buffer, ir.I(k.offset))) })
	p.kept = append(p.kept, k)
	return k
}

// Read implements lower.World.
func (p *plan) Read(l *lower.Lowerer, s lower.Variable) lower.Value {
	if indexOf(p.slots, s) >= 0 {
		if !p.live[s] {
			p.live[s] = true
			l.StartOver()
		}
		return nil // the state has it
	}
	p.live[s] = true
	return p.input(l, s, holderOf(s), func(e *entry) interp.Value { return e.get(s) })
}

// Assigning skips an array that goes back where it came from, as in `x += 1`.
func (p *plan) Assigning(l *lower.Lowerer, s lower.Variable, v lower.Value) bool {
	a, isArray := v.(*lower.Array)
	return !isArray || l.Peek(s) != nil || p.byKey[s] == nil || p.byKey[s].staged != lower.Value(a)
}

// Identity implements lower.World.
func (p *plan) Identity(l *lower.Lowerer) *ir.Node {
	if p.identities == nil {
		counter := p.keep(l)
		p.identities = &counter
	}
	next := l.Add(l.Get(p.identities.variable), ir.I(1))
	l.Set(p.identities.variable, next)
	return next
}
