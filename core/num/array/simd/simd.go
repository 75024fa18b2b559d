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

// Install accelerates packages array and fmath. It pays only where codegen.Shared holds.
var Install = sync.OnceFunc(func() {
	for op, emitted := range arithmetic {
		array.AccelerateBinary(op, binary[float64](step{op: emitted}))
	}
	array.AccelerateBinary(array.Less, binary[bool](step{op: ir.Less}))
	array.AccelerateBinary(array.LessEqual, binary[bool](step{op: ir.LessEqual}))
	array.AccelerateUnary(array.Log1p, unary(step{op: ir.Log1p}))
	array.AccelerateUnary(array.Sqrt, unary(step{op: ir.Sqrt}))
	for op, name := range map[*array.Unary]string{
		array.Exp2: "exp2", array.Expm1: "expm1", array.Log2: "log2", array.Log10: "log10", array.Cbrt: "cbrt",
		array.Sin: "sin", array.Cos: "cos", array.Tan: "tan", array.Arcsin: "asin", array.Arccos: "acos", array.Arctan: "atan",
		array.Sinh: "sinh", array.Cosh: "cosh", array.Tanh: "tanh", array.Arcsinh: "asinh", array.Arccosh: "acosh", array.Arctanh: "atanh",
	} {
		array.AccelerateUnary(op, unary(step{twin: ir.MathRoutine(name)}))
	}
	array.AcceleratePower(binary[float64](step{twin: ir.MathRoutine("pow")}))
	array.AccelerateBinary(array.Arctan2, binary[float64](step{twin: ir.MathRoutine("atan2")}))
	array.AccelerateBinary(array.Hypot, binary[float64](step{twin: ir.MathRoutine("hypot")}))
	array.AccelerateBinary(array.LogAddExp, binary[float64](step{twin: ir.Binary("logaddexp", fmath.LogAddExp)}))
	array.AccelerateChain((&chains{byFormula: map[formula]*loop{}}).run)
	fmath.Accelerate(unary(step{op: ir.Exp}), unary(step{op: ir.Log}))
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

func unary(s step) fmath.Slicewise {
	s.from = none
	var bySource [sources]loop
	return func(out, x []float64) bool {
		if len(out) < shortest {
			return false
		}
		from := sourceOf(out, x)
		return run(&bySource[from], &formula{{from: from}, s}, out, x)
	}
}

func binary[R float64 | bool](s step) func(out []R, x, y []float64) bool {
	var bySource [sources][sources]loop
	return func(out []R, x, y []float64) bool {
		if len(out) < shortest {
			return false
		}
		first, second := sourceOf(out, x), sourceOf(out, y)
		return run(&bySource[first][second], &formula{{from: first}, {op: s.op, twin: s.twin, from: second}}, out, x, y)
	}
}

// chains holds a loop for each of the first formulas that come by.
type chains struct {
	lock      sync.Mutex
	byFormula map[formula]*loop
}

const maxChains = 256

func (c *chains) run(out, start []float64, links []array.Link) bool {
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
	c.lock.Lock()
	if c.byFormula[f] == nil && len(c.byFormula) < maxChains {
		c.byFormula[f] = &loop{}
	}
	l := c.byFormula[f]
	c.lock.Unlock()
	return l != nil && run(l, &f, out, operands...)
}
