package codegen

import (
	"fmt"
	"runtime"
	"unsafe"

	"drawbook/core/base/fault"
	"drawbook/core/base/memory"
	"drawbook/core/jit/ir"
)

// Machine is a compiled function that is ready to run, again and again. Its
// constants and scratch space stay in place between runs.
type Machine struct {
	// Tick is called every few milliseconds during a long run. It may panic.
	Tick func()

	*program
	engine
	block     []uint64
	arguments []argument
	measured  bool // the block holds the lengths of the arguments as they are now bound
	raised    any  // what a routine panicked with
}

type argument struct {
	buffer  *ir.Buffer
	word    int // of its address in the block; its length follows
	bytes   []byte
	written bool
}

// Element is the Go type of a buffer's elements. Any 64-bit type suits Float and Int.
type Element interface {
	float64 | int64 | uint64 | bool
}

// Failure is a Check that ended a run.
type Failure struct {
	Reason  *ir.Reason
	Place   fault.Place
	Details []any // float64, int64 or bool
}

// Fault words the failure for a learner.
func (f *Failure) Fault() *fault.Error {
	return &fault.Error{Kind: f.Reason.Kind, Message: fmt.Sprintf(f.Reason.Message, f.Details...), Hint: f.Reason.Hint, Place: f.Place}
}

// Load optimises and compiles f. It raises a LimitError if f is too large.
func Load(f *ir.Func) *Machine { return LoadOptimized(ir.Optimize(f)) }

// LoadOptimized compiles f as it stands. It must have no Apply and no Detach.
func LoadOptimized(f *ir.Func) *Machine {
	m := &Machine{program: compile(f), Tick: func() {}}
	memory.Reserve(m.blockSize, 8)
	m.start()
	for _, buffer := range m.buffers {
		word := m.places[buffer]
		switch {
		case buffer.Storage == ir.Argument:
			m.arguments = append(m.arguments, argument{buffer: buffer, word: word, written: m.written[buffer]})
		case buffer.Type == ir.Bool:
			for i, bits := range buffer.Data {
				bytesOf(m.block[word:])[i] = byte(bits)
			}
		default:
			copy(m.block[word:], buffer.Data)
		}
	}
	return m
}

func bytesOf[T Element](values []T) []byte {
	return unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(values))), len(values)*int(unsafe.Sizeof(values[0])))
}

// Bind makes values the elements of an argument, until it is bound again.
func Bind[T Element](m *Machine, buffer *ir.Buffer, values []T) {
	m.measured = false
	for i := range m.arguments {
		if m.arguments[i].buffer == buffer {
			m.arguments[i].bytes = bytesOf(values)
		}
	}
}

// Unbind lets go of every argument.
func (m *Machine) Unbind() {
	m.measured = false
	for i := range m.arguments {
		m.arguments[i].bytes = nil
	}
}

// Run runs the function once. It returns nil unless a Check fails, and passes on
// the panic of a routine. Arguments hold what was written up to that point.
func (m *Machine) Run() *Failure {
	if !m.measured {
		m.measure()
	}
	m.enter()
	if exit := int(m.block[exitWord]); exit != exitDone {
		return m.failure(exit)
	}
	return nil
}

func (m *Machine) measure() {
	for i := range m.arguments {
		a := &m.arguments[i]
		length := len(a.bytes) / a.buffer.Type.Size()
		if length < a.buffer.Len {
			panic("codegen: argument " + a.buffer.Name + " is unbound or too short")
		}
		m.block[a.word+1] = uint64(length)
	}
	m.measured = true
}

func (m *Machine) failure(exit int) *Failure {
	if exit == exitRaised {
		panic(m.raised)
	}
	check := m.checks[exit-exitFirstCheck]
	failure := &Failure{Reason: check.Reason, Place: check.Place}
	for i, detail := range check.Args[1:] {
		failure.Details = append(failure.Details, detail.Type.Value(m.block[firstArg+i]))
	}
	return failure
}

// serve answers a call from the module, and returns 1 if the run must end.
func (m *Machine) serve(number uint32) uint32 {
	if routine := m.routines[number]; routine != nil && routine.Pure {
		m.block[resultWord] = routine.Run(m.block[firstArg:headerSize])
		return 0
	}
	return m.serveWithCare(number)
}

// serveWithCare holds a panic back, since it cannot unwind through the module's frames.
func (m *Machine) serveWithCare(number uint32) (raised uint32) {
	defer func() {
		m.raised = recover()
		if m.raised != nil {
			raised = 1
		}
		if _, isBug := m.raised.(runtime.Error); isBug {
			m.raised = fault.Recovered(m.raised) // while its stack is still there
		}
	}()
	switch routine := m.routines[number]; {
	case number == tickCall:
		m.Tick()
	case routine.Mailbox != nil:
		m.block[resultWord] = routine.Run(m.block[m.places[routine.Mailbox]:][:routine.Mailbox.Len])
	default:
		m.block[resultWord] = routine.Run(m.block[firstArg:headerSize])
	}
	return 0
}
