// Package simd speeds up the commonest array loops in the browser. Go's own
// WebAssembly has no SIMD, so once an operation has done enough work its loop is
// emitted by package codegen.
package simd

import (
	"sync"
	"unsafe"

	"drawbook/core/base/fmath"
	"drawbook/core/jit/ir"
	"drawbook/core/num/array"
)

var arithmetic = map[*array.Binary]ir.Op{array.Add: ir.Add, array.Subtract: ir.Sub, array.Multiply: ir.Mul, array.Divide: ir.Div}

// choice works out an operation that the IR lacks.
type choice func(b *ir.Builder, x, y *ir.Node) *ir.Node

// The IR's own Max and Min differ from NumPy's at zeros of either sign, and SIMD has no copysign.
var choices = map[*array.Binary]choice{
	array.Maximum: func(b *ir.Builder, x, y *ir.Node) *ir.Node { return firstIf(b, b.Less(y, x), x, x, y) },
	array.Minimum: func(b *ir.Builder, x, y *ir.Node) *ir.Node { return firstIf(b, b.Less(x, y), x, x, y) },
	array.Fmax:    func(b *ir.Builder, x, y *ir.Node) *ir.Node { return firstIf(b, b.Less(y, x), y, x, y) },
	array.Fmin:    func(b *ir.Builder, x, y *ir.Node) *ir.Node { return firstIf(b, b.Less(x, y), y, x, y) },
	array.Copysign: func(b *ir.Builder, x, y *ir.Node) *ir.Node {
		size := b.Op(ir.Abs, x)
		return b.Select(b.Less(b.Op(ir.ToBits, y), ir.I(0)), b.Op(ir.Neg, size), size)
	},
}

// firstIf is x if the test holds or the doubted value is NaN, and otherwise y.
func firstIf(b *ir.Builder, test, doubted, x, y *ir.Node) *ir.Node {
	return b.Select(b.Or(test, b.Not(b.Equal(doubted, doubted))), x, y)
}

// Install accelerates packages array and fmath, and the callers of fmath.ByTwin.
// It pays only where codegen.Shared holds.
var Install = sync.OnceFunc(func() {
	for op, emitted := range arithmetic {
		array.AccelerateBinary(op, binary[float64](emitted, nil))
	}
	for op, choose := range choices {
		array.AccelerateBinary(op, binary[float64](0, choose))
	}
	array.AccelerateBinary(array.Less, binary[bool](ir.Less, nil))
	array.AccelerateBinary(array.LessEqual, binary[bool](ir.LessEqual, nil))
	array.AccelerateBinary(array.Equal, binary[bool](ir.Equal, nil))
	for op, emitted := range map[*array.Unary]ir.Op{
		array.Log1p: ir.Log1p, array.Sqrt: ir.Sqrt, array.Floor: ir.Floor, array.Ceil: ir.Ceil, array.Trunc: ir.Trunc,
		array.Rint: ir.Round, array.Absolute: ir.Abs, array.Negative: ir.Neg,
	} {
		array.AccelerateUnary(op, unary(emitted))
	}
	array.AccelerateChain(new(loops).runChain)
	fmath.Accelerate(unary(ir.Exp), unary(ir.Log), new(loops).runTwin)
})

func sourceOf[R any](out []R, x []float64) source {
	switch {
	case len(x) == 1:
		return single
	case unsafe.Pointer(&out[0]) == unsafe.Pointer(&x[0]): //nolint:gosec // only compared
		return output
	}
	return apart
}

func unary(op ir.Op) fmath.Slicewise {
	var bySource [sources]loop
	return func(out, x []float64) bool {
		if len(out) < shortest {
			return false
		}
		from := sourceOf(out, x)
		return run(&bySource[from], &formula{{from: from}, {op: op, from: none}}, out, x)
	}
}

func binary[R float64 | bool](op ir.Op, choose choice) func(out []R, x, y []float64) bool {
	var bySource [sources][sources]loop
	for i := range sources * sources {
		bySource[i/sources][i%sources].choose = choose
	}
	return func(out []R, x, y []float64) bool {
		if len(out) < shortest {
			return false
		}
		first, second := sourceOf(out, x), sourceOf(out, y)
		return run(&bySource[first][second], &formula{{from: first}, {op: op, from: second}}, out, x, y)
	}
}

// loops holds a loop for each of the first formulas that come by.
type loops struct {
	lock  sync.Mutex
	byKey map[loopKey]*loop
}

type loopKey struct {
	twin string
	formula
}

const maxLoops = 256

func (all *loops) run(key loopKey, out []float64, operands [][]float64) bool {
	all.lock.Lock()
	if all.byKey == nil {
		all.byKey = map[loopKey]*loop{}
	}
	if all.byKey[key] == nil && len(all.byKey) < maxLoops {
		all.byKey[key] = &loop{twin: key.twin}
	}
	l := all.byKey[key]
	all.lock.Unlock()
	return l != nil && run(l, &key.formula, out, operands...)
}

func (all *loops) runTwin(name string, out []float64, args fmath.Arguments) bool {
	if twins()[name] == "" {
		return false
	}
	key, count := loopKey{twin: name}, 0
	for ; count < len(args) && args[count] != nil; count++ {
		key.formula[count].from = sourceOf(out, args[count])
	}
	return all.run(key, out, args[:count])
}

func (all *loops) runChain(out, start []float64, links []array.Link) bool {
	f, operands := formula{{from: apart}}, [][]float64{start}
	if len(links) >= len(f) {
		return false
	}
	for i, link := range links {
		f[i+1], operands = step{op: arithmetic[link.Op], from: sofar, reflected: link.Reflected}, append(operands, nil)
		if link.Other != nil {
			operands[i+1] = link.Other.Floats()
			f[i+1].from = sourceOf(out, operands[i+1])
		}
	}
	return all.run(loopKey{formula: f}, out, operands)
}
