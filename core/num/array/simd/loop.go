package simd

import (
	"sync"

	"drawbook/core/base/fault"
	"drawbook/core/jit/codegen"
	"drawbook/core/jit/ir"
)

const (
	shortest = 64      // below this, entering emitted code costs more than it saves
	longest  = 1 << 16 // a browser moves to optimised code only between runs
	warmUp   = 200_000 // items that take about as long as compiling a loop
	twinCost = 5       // an item of a function with a twin counts as so many
)

// source says where an operand's items are.
type source uint8

const (
	apart  source = iota + 1 // in a slice of their own
	single                   // one value stands for all
	output                   // where the results go
	sofar                    // it is the result so far
	none                     // the step has no second operand
	sources
)

// formula says how to work out one item. Its first step only fetches an operand, and zero steps follow its last.
type formula [8]step

type step struct {
	op        ir.Op
	from      source
	reflected bool // the result so far goes second
}

// loop is the emitted code for one formula.
type loop struct {
	twin    string // if set, the formula only says where this function's arguments are
	choose  choice // if set, it takes the place of the second step's operation
	lock    sync.Mutex
	work    int // the items that it has left to the plain kernel
	machine *codegen.Machine
	out     *ir.Buffer
	inputs  []*ir.Buffer // one for each step
}

// run takes an operand for each step, and reports false to leave the work to the plain kernel.
func run[R float64 | bool](l *loop, f *formula, out []R, operands ...[]float64) bool {
	l.lock.Lock()
	defer l.lock.Unlock()
	if l.work < warmUp {
		l.work += len(out)
		if l.twin != "" {
			l.work += (twinCost - 1) * min(len(out), warmUp)
		}
		if l.work >= warmUp {
			_, tests := any(out).([]bool)
			// If the browser refuses the module, the plain kernel stays.
			_ = fault.Catch(func() { l.compile(*f, tests) })
		}
	}
	if l.machine == nil {
		return false
	}
	for first := 0; first < len(out); first += longest {
		codegen.Bind(l.machine, l.out, out[first:min(first+longest, len(out))])
		for k, operand := range operands {
			if f[k].from == apart {
				operand = operand[first:]
			}
			codegen.Bind(l.machine, l.inputs[k], operand)
		}
		if failure := l.machine.Run(); failure != nil {
			panic(failure.Fault())
		}
	}
	l.machine.Unbind() // even a short block may be the end of a long array
	return true
}

func (l *loop) compile(f formula, tests bool) {
	b := ir.NewBuilder()
	l.out = ir.NewArgument("out", ir.Float, ir.AnyLen)
	if tests {
		l.out.Type = ir.Bool
	}
	count, operands := b.Length(l.out), make([]*ir.Node, len(f))
	for k, s := range f {
		l.inputs = append(l.inputs, ir.NewArgument("operand", ir.Float, ir.AnyLen))
		switch s.from {
		case single:
			operands[k] = b.Load(l.inputs[k], ir.I(0))
		case apart: // it is no shorter, but this proves that the loop needs no checks
			count = b.Op(ir.Min, count, b.Length(l.inputs[k]))
		}
	}
	b.For(count, func(i *ir.Node) {
		var result *ir.Node
		var args []*ir.Node
		for k, s := range f {
			operand := operands[k]
			switch s.from {
			case apart:
				operand = b.Load(l.inputs[k], i)
			case output:
				operand = b.Load(l.out, i)
			case sofar:
				operand = result
			}
			switch {
			case l.twin != "" && operand != nil:
				args = append(args, operand)
			case k == 0:
				result = operand
			case k == 1 && l.choose != nil:
				result = l.choose(b, result, operand)
			case s.from == none:
				result = b.Op(s.op, result)
			case s.reflected:
				result = b.Op(s.op, operand, result)
			case operand != nil:
				result = b.Op(s.op, result, operand)
			}
		}
		if l.twin != "" {
			result = callTwin(b, l.twin, args)
		}
		b.Store(l.out, i, result)
	})
	l.machine = codegen.Load(b.Func())
}
