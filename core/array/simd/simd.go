// Package simd speeds up the commonest array loops in the browser. Go's own
// WebAssembly has no SIMD, so once an operation has done enough work its loop is emitted by package codegen.
package simd

import (
	"sync"
	"unsafe"

	"drawbook/core/array"
	"drawbook/core/codegen"
	"drawbook/core/fault"
	"drawbook/core/fmath"
	"drawbook/core/ir"
)

const (
	shortest     = 64      // below this, entering emitted code costs more than it saves
	longest      = 1 << 15 // a browser moves to optimised code only between runs
	warmUp       = 200_000 // items that take about as long as compiling a loop
	worthFreeing = 4096    // a loop lets go of longer arrays, so that they can be collected
)

// Install accelerates package array. It pays only where codegen.Shared holds.
var Install = sync.OnceFunc(func() {
	for op, emitted := range map[*array.Binary]ir.Op{array.Add: ir.Add, array.Subtract: ir.Sub, array.Multiply: ir.Mul, array.Divide: ir.Div} {
		array.AccelerateBinary(op, (&loops[float64]{op: emitted, operands: 2, result: ir.Float}).run)
	}
	for op, emitted := range map[*array.Binary]ir.Op{array.Less: ir.Less, array.LessEqual: ir.LessEqual} {
		array.AccelerateBinary(op, (&loops[bool]{op: emitted, operands: 2, result: ir.Bool}).run)
	}
	for op, emitted := range map[*array.Unary]ir.Op{array.Log1p: ir.Log1p, array.Sqrt: ir.Sqrt} {
		array.AccelerateUnary(op, unary(emitted))
	}
	fmath.Accelerate(unary(ir.Exp), unary(ir.Log))
})

func unary(op ir.Op) fmath.Slicewise {
	all := &loops[float64]{op: op, operands: 1, result: ir.Float}
	return func(out, x []float64) bool { return all.run(out, x, x) }
}

// source says where an operand's items are.
type source uint8

const (
	apart  source = iota // in a slice of their own
	single               // one value stands for all
	output               // where the results go
	sources
)

// loops holds the emitted loops of one operation, for each source of its operands.
type loops[R float64 | bool] struct {
	op       ir.Op
	operands int
	result   ir.Type

	lock     sync.Mutex
	bySource [sources][sources]loop
}

type loop struct {
	work    int // the items that it has left to the plain kernel
	machine *codegen.Machine
	out     *ir.Buffer
	inputs  [2]*ir.Buffer
}

func sourceOf[R any](out []R, x []float64) source {
	switch {
	case len(x) == 1:
		return single
	case unsafe.Pointer(&out[0]) == unsafe.Pointer(&x[0]): //nolint:gosec // only compared
		return output
	}
	return apart
}

func (all *loops[R]) run(out []R, x, y []float64) bool {
	if len(out) < shortest {
		return false
	}
	all.lock.Lock()
	defer all.lock.Unlock()
	from := [2]source{sourceOf(out, x), sourceOf(out, y)}
	l := &all.bySource[from[0]][from[1]]
	if l.work < warmUp {
		if l.work += len(out); l.work >= warmUp {
			// A browser without SIMD refuses the module, and then the plain kernel stays.
			_ = fault.Catch(func() { all.compile(l, from) })
		}
	}
	if l.machine == nil {
		return false
	}
	for first := 0; first < len(out); first += longest {
		part := func(of []float64) []float64 { return of[min(first, len(of)-1):] }
		bind(l, out[first:min(first+longest, len(out))], part(x), part(y))
		if failure := l.machine.Run(); failure != nil {
			panic(failure.Fault())
		}
	}
	if len(out) > worthFreeing {
		bind[R](l, nil, nil, nil)
	}
	return true
}

func bind[R float64 | bool](l *loop, out []R, x, y []float64) {
	codegen.Bind(l.machine, l.out, out)
	codegen.Bind(l.machine, l.inputs[0], x)
	codegen.Bind(l.machine, l.inputs[1], y)
}

func (all *loops[R]) compile(l *loop, from [2]source) {
	b := ir.NewBuilder()
	l.out = ir.NewArgument("out", all.result, ir.AnyLen)
	operands := make([]*ir.Node, all.operands)
	count := b.Length(l.out)
	for k := range operands {
		switch l.inputs[k] = ir.NewArgument("operand", ir.Float, ir.AnyLen); from[k] {
		case single:
			operands[k] = b.Load(l.inputs[k], ir.I(0))
		case apart: // no shorter, but this proves that the loop needs no checks
			count = b.Op(ir.Min, count, b.Length(l.inputs[k]))
		}
	}
	b.For(count, func(i *ir.Node) {
		for k := range operands {
			switch from[k] {
			case apart:
				operands[k] = b.Load(l.inputs[k], i)
			case output:
				operands[k] = b.Load(l.out, i)
			}
		}
		b.Store(l.out, i, b.Op(all.op, operands...))
	})
	l.machine = codegen.Load(b.Func())
}
