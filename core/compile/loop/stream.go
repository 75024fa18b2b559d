package loop

import (
	"math"
	"sync"

	"drawbook/core/compile/lower"
	"drawbook/core/jit/ir"
	"drawbook/core/lang/interp"
	"drawbook/core/num/rng"
)

// stream is a random generator inside a hot loop, which keeps its state in variables.
// The common paths below are twins of package rng's; for the rest the code calls that.
type stream struct {
	input     *input
	words     [len(rng.Words{})]kept
	kind      rng.Kind
	window    *window        // if the kind is MT19937
	generator *rng.Generator // of the latest run
}

const halfWord = 4

// streamOf returns the stream of a generator that is an input.
func (p *plan) streamOf(l *lower.Lowerer, generator lower.Value) *stream {
	v := generator.(lower.Known).Value
	g := p.entry.generator(v)
	s := find(p.streams, func(s *stream) bool { return s.generator == g })
	if s == nil {
		s = &stream{input: p.holder(v.Object()), kind: g.Kind(), generator: g}
		if s.input == nil {
			l.Decline("this generator")
		}
		for i := range s.words {
			s.words[i] = p.keep(l)
		}
		if s.kind == rng.MT19937 {
			s.window = p.newWindow(l, s)
		}
		s.input.use()
		p.streams = append(p.streams, s)
	}
	return s
}

// unnamedStream is the stream that a library function uses by itself.
func (p *plan) unnamedStream(l *lower.Lowerer, key any, find func(*interp.Thread) *rng.Generator) *stream {
	return p.streamOf(l, p.input(l, key, nil, func(e *entry) interp.Value { return interp.Of(&bareStream{find(e.Thread)}) }))
}

func (s *stream) get(l *lower.Lowerer) []*ir.Node {
	return each(s.words[:], func(k kept) *ir.Node { return l.Get(k.variable) })
}

func (s *stream) set(l *lower.Lowerer, words ...*ir.Node) {
	for i, n := range words {
		l.Set(s.words[i].variable, n)
	}
}

func shiftDown(l *lower.Lowerer, x *ir.Node, places int) *ir.Node {
	return l.Op(ir.ShiftRightUnsigned, x, ir.I(places))
}

// word is Generator.Uint64, for a stream that has no window.
func (s *stream) word(l *lower.Lowerer) *ir.Node {
	w := s.get(l)
	if s.kind == rng.PCG64 {
		hi, lo := pcgStep(l, w[0], w[1], w[2], w[3])
		s.set(l, hi, lo)
		return l.Op(ir.RotateLeft, l.Op(ir.Xor, hi, lo), l.Op(ir.Neg, shiftDown(l, hi, 58)))
	}
	word, next := rng.EmitSFC(l.Builder, w)
	s.set(l, next...)
	return word
}

func pcgStep(l *lower.Lowerer, hi, lo, addHi, addLo *ir.Node) (nextHi, nextLo *ir.Node) {
	// WebAssembly has no wide product, so its upper word is built from halves.
	half := ir.I(math.MaxUint32)
	x0, x1 := l.And(lo, half), shiftDown(l, lo, 32)
	y0, y1 := ir.I(rng.PCGMultiplierLo&math.MaxUint32), ir.I(rng.PCGMultiplierLo>>32)
	middle := l.Add(l.Mul(x1, y0), shiftDown(l, l.Mul(x0, y0), 32))
	upper := l.Add(l.Add(l.Mul(x1, y1), shiftDown(l, middle, 32)), shiftDown(l, l.Add(l.And(middle, half), l.Mul(x0, y1)), 32))

	nextLo = l.Add(l.Mul(lo, ir.I(rng.PCGMultiplierLo)), addLo)
	carry := l.Op(ir.ToInt, l.Op(ir.Below, nextLo, addLo))
	cross := l.Add(l.Mul(hi, ir.I(rng.PCGMultiplierLo)), l.Mul(lo, ir.I(rng.PCGMultiplierHi)))
	return l.Add(l.Add(upper, cross), l.Add(addHi, carry)), nextLo
}

// unit is Generator.Float64.
func (s *stream) unit(l *lower.Lowerer) *ir.Node {
	if s.window != nil {
		return s.window.unit(l)
	}
	return rng.EmitUnit(l.Builder, s.word(l))
}

// drawer makes one draw in Go, from the bits of its parameters.
type drawer func(g *rng.Generator, params []uint64) uint64

// call hands the stream and some parameters to Go for one draw.
func (s *stream) call(l *lower.Lowerer, result ir.Type, draw drawer, params ...*ir.Node) *ir.Node {
	const words = len(s.words)
	mailbox := &ir.Buffer{Name: "draw", Type: ir.Int, Storage: ir.Mailbox, Len: words + len(params)}
	for i, n := range append(s.get(l), params...) {
		l.StoreBits(mailbox, ir.I(i), n)
	}
	value := l.Builder.Call(&ir.Routine{Name: "draw", Result: result, Mailbox: mailbox, Run: func(record []uint64) uint64 {
		s.generator.Restore((*rng.Words)(record))
		bits := draw(s.generator, record[words:])
		s.generator.Save((*rng.Words)(record))
		return bits
	}})
	s.reload(l, mailbox)
	return value
}

func (s *stream) reload(l *lower.Lowerer, mailbox *ir.Buffer) {
	for i, k := range s.words {
		l.Set(k.variable, l.Load(mailbox, ir.I(i)))
	}
}

// mostly takes the quick draw if that is sure, and otherwise has Go start afresh.
func (s *stream) mostly(l *lower.Lowerer, quick func() (value, sure *ir.Node), draw drawer, params ...*ir.Node) *ir.Node {
	before := s.get(l)
	value, sure := quick()
	result := l.Var(value)
	l.If(sure, nil, func() {
		s.set(l, before...)
		l.Set(result, s.call(l, value.Type, draw, params...))
	})
	return l.Get(result)
}

// ziggurat holds the two columns of a table of layers.
type ziggurat struct{ inside, step *ir.Buffer }

func newZiggurat(layers []rng.Layer) ziggurat {
	return ziggurat{
		ir.NewConstant("inside", ir.Int, each(layers, func(layer rng.Layer) uint64 { return uint64(layer.Inside) })),
		ir.NewFloats("step", each(layers, func(layer rng.Layer) float64 { return layer.Step })),
	}
}

func (z ziggurat) point(l *lower.Lowerer, layer, position *ir.Node) (x, sure *ir.Node) {
	return l.Mul(l.Op(ir.ToFloat, position), l.Load(z.step, layer)), l.Less(position, l.Load(z.inside, layer))
}

func (s *stream) normal(l *lower.Lowerer) *ir.Node {
	if s.window != nil {
		return s.window.polar(l)
	}
	return s.mostly(l, func() (x, sure *ir.Node) {
		word := s.word(l)
		return normalZiggurat().point(l, l.And(word, ir.I(511)), l.And(shiftDown(l, word, 9), ir.I(1<<52-1)))
	}, func(g *rng.Generator, _ []uint64) uint64 { return math.Float64bits(g.Normal()) })
}

func (s *stream) exponential(l *lower.Lowerer) *ir.Node {
	if s.window != nil {
		return s.window.exponential(l)
	}
	return s.mostly(l, func() (x, sure *ir.Node) {
		word := s.word(l)
		return exponentialZiggurat().point(l, l.And(shiftDown(l, word, 3), ir.I(255)), shiftDown(l, word, 11))
	}, func(g *rng.Generator, _ []uint64) uint64 { return math.Float64bits(g.Exponential()) })
}

var (
	normalZiggurat      = sync.OnceValue(func() ziggurat { return newZiggurat(rng.NormalLayers[:]) })
	exponentialZiggurat = sync.OnceValue(func() ziggurat { return newZiggurat(rng.ExponentialLayers[:]) })
)

// between is Laws.Between(low, high-1).
func (s *stream) between(l *lower.Lowerer, low, high *ir.Node) *ir.Node {
	l.Require(l.Less(low, high), "an empty range to draw from")
	if s.window != nil {
		most := l.Sub(l.Sub(high, low), ir.I(1))
		return l.Choose(ir.Int, isWordCount(l, most), func() *ir.Node { return l.Add(low, s.window.masked(l, most)) },
			func() *ir.Node { return s.call(l, ir.Int, drawBetween, low, high) })
	}
	return s.mostly(l, func() (value, sure *ir.Node) {
		count, half := l.Sub(high, low), s.words[halfWord].variable
		bits := l.Var(l.Get(half))
		l.If(l.Equal(l.Get(half), ir.I(uint64(rng.NoHalf))), func() {
			word := s.word(l)
			l.Set(bits, l.And(word, ir.I(math.MaxUint32)))
			l.Set(half, shiftDown(l, word, 32))
		}, func() { l.Set(half, ir.I(uint64(rng.NoHalf))) })
		scaled := l.Mul(l.Get(bits), count)
		usual := l.Op(ir.Below, l.Sub(count, ir.I(2)), ir.I(math.MaxUint32))
		return l.Add(low, shiftDown(l, scaled, 32)), l.And(usual, l.LessEqual(count, l.And(scaled, ir.I(math.MaxUint32))))
	}, drawBetween, low, high)
}

func drawBetween(g *rng.Generator, bounds []uint64) uint64 {
	return uint64(g.Laws().Between(int64(bounds[0]), int64(bounds[1])-1))
}
