package array

import "strings"

// An accelerated kernel gives the same bits as the plain one, or reports false
// to leave a block to it. These functions are for start-up, before any array work.

// AccelerateBinary offers op's blocks of floats to fast. Each operand is out
// itself, or lies apart from it and is as long or holds one value.
func AccelerateBinary[R float64 | bool](op *Binary, fast func(out []R, x, y []float64) bool) {
	plain := op.loops[FloatKind].(kernel[float64, R])
	op.loops[FloatKind] = kernel[float64, R](func(out []R, x, y []float64) {
		if !fast(out, x, y) {
			plain(out, x, y)
		}
	})
}

// AccelerateUnary is AccelerateBinary for one operand.
func AccelerateUnary(op *Unary, fast func(out, x []float64) bool) {
	plain := op.loops[FloatKind].(floatMapping)
	op.loops[FloatKind] = floatMapping(func(out, x []float64) {
		if !fast(out, x) {
			plain(out, x)
		}
	})
}

var fastChain func(out, start []float64, links []Link) bool

// AccelerateChain offers the work of Chain to fast.
func AccelerateChain(fast func(out, start []float64, links []Link) bool) { fastChain = fast }

// nameInC turns NumPy's arcsin into asin, as fmath.ByTwin knows it.
func nameInC(name string) string { return strings.Replace(name, "arc", "a", 1) }
