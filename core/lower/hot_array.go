package lower

import (
	"slices"

	"drawbook/core/array"
	"drawbook/core/codegen"
	"drawbook/core/interp"
	"drawbook/core/ir"
	"drawbook/core/lib/np"
)

// liveArray is an array from outside a hot loop, which uses it in place.
type liveArray struct {
	*input
	plan *Plan
}

func (a *liveArray) array() *array.Array {
	current, _ := np.AsArray(a.value)
	return current
}

func (a *liveArray) staged(l *Lowerer) *Array { return a.staging(l, a.plan).(*Array) }

func bufferLen(b *array.Buffer) int { return len(b.Floats) + len(b.Ints) + len(b.Bools) }

func (p *Plan) classifyArray(l *Lowerer, in *input, sample *array.Array) {
	t, shape, strides := typeOfArray(sample), slices.Clone(sample.Shape()), slices.Clone(sample.Strides())
	if t == ir.Void || len(shape) == 0 {
		l.Decline("an array of %s with %d axes", sample.DType(), len(shape))
	}
	// For an array that fills its buffer, most bounds checks can be proved away.
	fills := func(a *array.Array) bool { return a.Contiguous() && a.Size() == bufferLen(a.Buffer()) }
	whole, readOnly, words := fills(sample), sample.ReadOnly(), p.given.reserve(2)
	in.admit = func(e *entry, v interp.Value) bool {
		a, ok := np.AsArray(v)
		if !ok || typeOfArray(a) != t || !slices.Equal(a.Shape(), shape) || !slices.Equal(a.Strides(), strides) || fills(a) != whole || a.ReadOnly() != readOnly {
			return false
		}
		e.givens[words], e.givens[words+1] = uint64(a.Offset()), e.identify(v)
		return true
	}
	live := &liveArray{in, p}
	in.stage = func(l *Lowerer) Value {
		s := find(p.stored, func(s *storage) bool { return s.outside.array().Buffer() == live.array().Buffer() })
		if s == nil {
			buffer := ir.NewArgument("outside", t, ir.AnyLen)
			s = &storage{buffer: buffer, key: in, outside: live, before: p.journal.recorder(l, buffer)}
			p.stored = append(p.stored, s)
		}
		start := l.Load(p.given.buffer, ir.I(words))
		if whole {
			s.buffer.Len, start = array.SizeOf(shape), ir.I(0)
		}
		s.readOnly = s.readOnly || readOnly
		a := l.laidOut(s, t, shape, start, strides)
		a.identity, a.outside, a.jumbled = l.Load(p.given.buffer, ir.I(words+1)), live, !live.array().Contiguous()
		return a
	}
}

// bind points the code at an outside array's buffer, and returns its length.
func (s *storage) bind(m *codegen.Machine) int {
	switch b := s.outside.array().Buffer(); s.buffer.Type {
	case ir.Float:
		codegen.Bind(m, s.buffer, b.Floats)
	case ir.Int:
		codegen.Bind(m, s.buffer, b.Ints)
	default:
		codegen.Bind(m, s.buffer, b.Bools)
	}
	return bufferLen(s.outside.array().Buffer())
}
