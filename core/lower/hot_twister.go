package lower

import (
	"math"

	"drawbook/core/interp"
	"drawbook/core/ir"
	"drawbook/core/lib/stdrandom"
	"drawbook/core/rng/twister"
	"drawbook/core/syntax"
)

// tape is a stream of Python's module `random` inside a hot loop. Its state is too
// large for variables, so the code keeps a position and reads words that Go makes
// ahead on a copy. The stream itself moves on only when the run ends.
type tape struct {
	receiver                  interp.Value // a random.Random, or None
	window                    *ir.Buffer   // the position of its first word, then the words
	position, hasSpare, spare kept

	stream  *twister.Twister // of the latest run
	ahead   twister.Twister
	first   uint64 // the position of stream
	reached uint64 // that of ahead; it never goes back between runs, so an old window cannot fit
}

const windowWords = 128

func (p *Plan) tapeOf(l *Lowerer, receiver interp.Value) *tape {
	t := find(p.tapes, func(t *tape) bool { return t.receiver == receiver })
	if t == nil {
		window := &ir.Buffer{Name: "words", Type: ir.Int, Storage: ir.Mailbox, Len: 1 + windowWords}
		t = &tape{receiver: receiver, window: window, position: p.keep(l), hasSpare: p.keep(l), spare: p.keep(l)}
		p.tapes = append(p.tapes, t)
	}
	return t
}

func (t *tape) start(e *entry) {
	t.stream = stdrandom.Stream(e.Thread, t.receiver)
	t.ahead, t.first = *t.stream, t.reached+2*windowWords
	t.reached = t.first
	e.states[t.position.offset] = t.first
	e.states[t.hasSpare.offset], e.states[t.spare.offset] = flag(t.stream.HasSpare), math.Float64bits(t.stream.Spare)
}

func (t *tape) finish(e *entry) {
	t.stream.Skip(int(e.states[t.position.offset] - t.first))
	t.stream.HasSpare, t.stream.Spare = e.states[t.hasSpare.offset] != 0, math.Float64frombits(e.states[t.spare.offset])
}

func (t *tape) refill(window []uint64) uint64 {
	if window[0] != t.reached { // a turn was rolled back
		t.ahead = *t.stream
		t.ahead.Skip(int(window[0] - t.first))
	}
	t.ahead.Fill(window[1:])
	t.reached = window[0] + windowWords
	return 0
}

// word is Twister.Uint32.
func (t *tape) word(l *Lowerer) *ir.Node {
	position := l.Get(t.position.variable)
	place := l.Var(l.Sub(position, l.Load(t.window, ir.I(0))))
	l.If(l.Op(ir.Below, l.Get(place), ir.I(windowWords)), nil, func() {
		l.Store(t.window, ir.I(0), position)
		l.Builder.Call(&ir.Routine{Name: "words", Mailbox: t.window, Run: t.refill})
		l.Set(place, ir.I(0))
	})
	l.Set(t.position.variable, l.Add(position, ir.I(1)))
	return l.Load(t.window, l.Add(l.And(l.Get(place), ir.I(windowWords-1)), ir.I(1)))
}

// unit is Twister.Float64.
func (t *tape) unit(l *Lowerer) *ir.Node {
	high := l.Op(ir.ShiftLeft, l.shiftDown(t.word(l), 5), ir.I(26))
	return l.Mul(l.Op(ir.ToFloat, l.Or(high, l.shiftDown(t.word(l), 6))), ir.F(0x1p-53))
}

func (t *tape) exponential(l *Lowerer) *ir.Node {
	return l.Op(ir.Neg, l.Op(ir.Log, l.Sub(ir.F(1), t.unit(l))))
}

func (t *tape) gauss(l *Lowerer) *ir.Node {
	had := l.Get(t.hasSpare.variable)
	l.Set(t.hasSpare.variable, l.Op(ir.Xor, had, ir.I(1)))
	return l.Choose(ir.Float, l.Equal(had, ir.I(1)), func() *ir.Node { return l.Op(ir.FromBits, l.Get(t.spare.variable)) }, func() *ir.Node {
		angle := l.Mul(t.unit(l), ir.F(2*math.Pi))
		radius := l.Op(ir.Sqrt, l.Mul(ir.F(2), t.exponential(l)))
		l.Set(t.spare.variable, l.Op(ir.ToBits, l.Mul(l.Math("sin", angle), radius)))
		return l.Mul(l.Math("cos", angle), radius)
	})
}

// below is Twister.Below, for a count of up to 32 bits.
func (t *tape) below(l *Lowerer, count *ir.Node) *ir.Node {
	l.require(l.Op(ir.Below, l.Sub(count, ir.I(1)), ir.I(math.MaxUint32)), "an empty or a huge range to draw from")
	const exponentOfHalf = 1022
	unused := l.Sub(ir.I(32+exponentOfHalf), l.shiftDown(l.Op(ir.ToBits, l.Op(ir.ToFloat, count)), 52))
	draw := l.Var(ir.I(0))
	l.Scope(func(done *ir.Node) {
		l.Loop(func() {
			l.Set(draw, l.Op(ir.ShiftRightUnsigned, t.word(l), unused))
			l.If(l.Less(l.Get(draw), count), func() { l.Break(done) }, nil)
		})
	})
	return l.Get(draw)
}

// draw lowers the commonest functions of `random`, and returns nil for the rest.
func (t *tape) draw(l *Lowerer, function *interp.Builtin, args []Value, names []string) Value {
	args = l.Bind(function, args, names)
	if t.receiver.Given() {
		args = args[1:]
	}
	located := func(location, scale Value, x *ir.Node) Value {
		return l.binary(syntax.Add, location, l.binary(syntax.Mul, scale, Number(x)))
	}
	switch function.Name() {
	case "random":
		return Number(t.unit(l))
	case "uniform":
		return located(args[0], l.binary(syntax.Sub, args[1], args[0]), t.unit(l))
	case "gauss":
		return located(args[0], args[1], t.gauss(l))
	case "expovariate":
		return l.binary(syntax.Div, Number(t.exponential(l)), args[0])
	case "randint":
		return t.between(l, args[0], l.binary(syntax.Add, args[1], Number(ir.I(1))), args[1])
	case "randrange":
		if step, ok := args[2].(Scalar); !ok || step.Node.Type != ir.Int || !step.Node.Is(1) {
			return nil
		} else if isNone(args[1]) {
			return t.between(l, Number(ir.I(0)), args[0])
		}
		return t.between(l, args[0], args[1])
	case "choice":
		items := l.population(args[0])
		return items.at(t.below(l, items.count))
	case "choices":
		return t.choices(l, args)
	}
	return nil
}

// between draws from the first bound up to the second, if all that are given are ints.
func (t *tape) between(l *Lowerer, bounds ...Value) Value {
	for _, bound := range bounds {
		if x, ok := bound.(Scalar); !ok || x.Node.Type != ir.Int {
			return nil
		}
	}
	start, stop := bounds[0].(Scalar).Node, bounds[1].(Scalar).Node
	return Number(l.Add(start, t.below(l, l.intArithmetic(syntax.Sub, stop, start))))
}

// population is something that has a length and can be indexed.
func (l *Lowerer) population(v Value) sequence {
	switch v := v.(type) {
	case *liveList:
		return v.items(l)
	case *Tuple, *Array, span:
		return l.sequence(v)
	case Known:
		switch v.Object().(type) {
		case *interp.Str, *interp.Range:
			return l.sequence(v)
		}
	}
	panic(declined("a pick from %s", describe(v)))
}

func (t *tape) choices(l *Lowerer, args []Value) Value {
	items, weights, count := l.population(args[0]), args[1], l.static(args[3])
	if !isNone(args[2]) || count < 0 || count > maxUnrolledExact {
		return nil
	}
	l.require(l.Less(ir.I(0), items.count), "a pick from nothing")
	var totals []Value
	total := l.convert(items.count, ir.Float)
	if !isNone(weights) {
		for i, weight := range l.unpack(weights) {
			if isNoNumber(weight) {
				return nil
			}
			// The interpreter bisects, which is the same as counting only while the totals rise.
			if l.assume(l.LessEqual(ir.F(0), l.Float(weight))); i > 0 {
				weight = l.binary(syntax.Add, totals[i-1], weight)
			}
			totals, total = append(totals, weight), l.Float(weight)
		}
		l.assume(l.And(l.Equal(items.count, ir.I(len(totals))), l.And(l.Less(ir.F(0), total), l.isFinite(total))))
	}
	picks := l.newList()
	for range count {
		point := l.Mul(t.unit(l), total)
		place := ir.I(0)
		if totals == nil {
			place = l.integer(l.rounded(ir.Trunc, Number(point)))
		}
		for _, passed := range totals[:max(len(totals)-1, 0)] {
			place = l.Add(place, l.convert(l.Not(l.truth(l.binary(syntax.Less, Number(point), passed))), ir.Int))
		}
		l.append(picks, items.at(l.position(place, items.count)))
	}
	return picks
}
