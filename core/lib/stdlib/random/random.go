// Package random is Python's own module `random`. With a seed, it gives CPython's numbers.
package random

import (
	"math/big"
	"slices"

	"drawbook/core/base/fault"
	"drawbook/core/lang/bind"
	"drawbook/core/lang/interp"
	"drawbook/core/lib/builtins"
	"drawbook/core/lib/numpy/random"
	"drawbook/core/num/rng"
	"drawbook/core/num/rng/twister"
)

type (
	thread = interp.Thread
	value  = interp.Value
)

// stream is a random.Random.
type stream struct {
	interp.Stream
	generator *rng.Generator // the compiler's handle on the twister
}

const (
	seedAgain = "To repeat a stream, seed it again."
	isNumPys  = "That one is NumPy's: write `np.random.` before it."
)

var lacks = map[string]string{
	"getstate": seedAgain, "setstate": seedAgain, "randbytes": "", "SystemRandom": "",
	"binomialvariate": "Use `rng.binomial(n, p)`.", "vonmisesvariate": "Use `rng.vonmises(mu, kappa)`.",
	"rand": isNumPys, "randn": isNumPys, "normal": isNumPys, "binomial": isNumPys, "poisson": isNumPys,
}

var streamType = &interp.Type{Name: "Random", Module: "random", Base: interp.ObjectType, Noun: "a random generator", Lacks: lacks}

// Install adds the module to a library.
func Install(l *interp.Library) {
	l.Section("Python's random")
	module := l.Import("random", "random")
	module.Lacks = lacks
	module.DefineType(streamType)
	for _, m := range methods() {
		module.Define(m.onSharedStream())
	}
	module.Define(seedShared)
}

var seedShared = bind.Changes("seed(a=None)",
	"Restarts the stream, here and in the cells below. From a number, it gives the draws that Python gives.",
	"import random\nrandom.seed(42)\nrandom.random()", func(c call) value {
		s := newStream(c.Thread, seedWords(c.Thread, c.Arg("a")))
		c.SetHidden(hiddenName, interp.Of(s))
		c.Stream = &s.Stream
		return interp.None
	})

func methods() []method { return slices.Concat(realMethods, wholeMethods, pickMethods) }

func init() {
	streamType.New = bind.Draws("Random(x=None)", "A stream of your own, with the functions of `random` as methods.",
		"import random\nrandom.Random(1).randint(1, 6)", func(c call) value {
			return interp.Of(newStream(c.Thread, seedWords(c.Thread, c.Arg("x"))))
		})
	for _, m := range methods() {
		streamType.Methods(m.onReceiver())
	}
	streamType.Methods(bind.Changes("seed(a=None)", "", "", func(c call) value {
		twisterOf(c.Thread, c.Self()).Seed(seedWords(c.Thread, c.Arg("a")))
		return interp.None
	}))
}

// twisterOf returns that of a random.Random, ready for draws.
func twisterOf(t *thread, receiver value) *twister.Twister { return receiver.Object().(*stream).Use(t) }

func newStream(t *thread, key []uint32) *stream {
	s := &stream{}
	s.Seed(key)
	s.generator = rng.OnTwister(&s.Twister)
	s.Owner = s
	t.Own(&s.Guard)
	return s
}

func (s *stream) Type() *interp.Type { return streamType }

func (s *stream) HasOneType() {}

func (s *stream) Snapshot() func() { return s.generator.Snapshot() }

// hiddenName holds the stream that random.seed made, for the cells below.
const hiddenName = "random"

// Stream returns the stream of a random.Random, or for None that of the module, ready for draws in this run.
func Stream(t *thread, receiver value) *rng.Generator {
	s, ok := interp.As[*stream](receiver)
	if !ok {
		s = shared(t).Owner.(*stream)
	}
	s.Use(t)
	return s.generator
}

// shared returns the stream of the module's functions: the
// one that random.seed started, or else one that is seeded, as `rng` is, by the running cell.
func shared(t *thread) *interp.Stream {
	if t.Stream == nil {
		startShared(t)
	}
	return t.Stream
}

func startShared(t *thread) {
	s, seeded := interp.As[*stream](t.Hidden(hiddenName))
	if !seeded {
		seed, cell, sample := t.Seed()
		s = newStream(t, rng.ForCell(seed, cell+"\x00"+hiddenName, sample).Entropy())
	}
	t.Stream = &s.Stream
}

// seedWords returns the words of a number's size, lowest first. Without a seed it
// draws one from the cell's stream, so that the page stays reproducible.
func seedWords(t *thread, seed value) (words []uint32) {
	var n *big.Int
	switch typ := interp.TypeOf(seed); {
	case !seed.Given():
		return random.Stream(t, seed).Entropy()
	case typ.Extends(interp.IntType):
		n = new(big.Int).Abs(seed.Big())
	case typ == interp.StrType:
		panic(fault.New(fault.Unsupported, "Drawbook cannot seed from %s", t.Brief(seed)).WithHint("Use a whole number."))
	case typ.Extends(interp.FloatType):
		n = new(big.Int).SetUint64(uint64(builtins.Hash(t, seed)))
	default:
		panic(interp.WrongType("a seed", "one of Python's own numbers", seed).WithHint("Wrap a NumPy integer in `int(...)`."))
	}
	bytes := n.Bytes()
	words = make([]uint32, max(1, (len(bytes)+3)/4))
	for i := range bytes {
		words[i/4] |= uint32(bytes[len(bytes)-1-i]) << (i % 4 * 8)
	}
	return words
}
