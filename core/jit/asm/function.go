package asm

import (
	"encoding/binary"
	"strconv"
)

// Func is a function that is being written. Its parameters and its result are I32.
type Func struct {
	module *Module
	params int
	locals []Type
	code   []byte
	depth  int // of the open blocks
}

// Label is a block to leave, or a loop to repeat.
type Label int

// Var is a local variable.
type Var struct {
	Expr
	index uintptr
}

func variable(t Type, index int) Var {
	return Var{Expr{Type: t, code: op(0x20, uintptr(index))}, uintptr(index)}
}

// Param returns a parameter.
func (f *Func) Param(i int) Var { return variable(I32, i) }

// Local makes a variable.
func (f *Func) Local(t Type) Var {
	f.locals = append(f.locals, t)
	return variable(t, f.params+len(f.locals)-1)
}

func (f *Func) write(parts ...string) {
	for _, part := range parts {
		f.code = append(f.code, part...)
	}
}

// Set assigns a variable, and returns it.
func (f *Func) Set(v Var, x Operand) Expr {
	f.write(v.Type.of(x).code, op(0x21, v.index))
	return v.Expr
}

// Let computes x now, into a new variable.
func (f *Func) Let(x Expr) Expr { return f.Set(f.Local(x.Type), x) }

func (f *Func) store(p Place, x Expr, opcode byte) {
	f.write(p.Base.code, x.code, op(opcode, 0, p.Offset))
}

// Store8 stores a byte.
func (f *Func) Store8(p Place, x Operand) { f.store(p, I32.of(x), 0x3a) }

// Store16 stores two bytes.
func (f *Func) Store16(p Place, x Operand) { f.store(p, I32.of(x), 0x3b) }

// Store32 stores four bytes.
func (f *Func) Store32(p Place, x Operand) { f.store(p, I32.of(x), 0x36) }

// Store stores a word of 64 bits. It widens an I32.
func (f *Func) Store(p Place, x Operand) {
	switch value := I64.of(x); value.Type {
	case I32:
		f.store(p, value.Wide(), 0x37)
	case I64:
		f.store(p, value, 0x37)
	default:
		f.store(p, value, 0x39)
	}
}

// Open starts a block, which Close ends.
func (f *Func) Open() Label { return f.open(0x02) }

func (f *Func) open(opcode byte) Label {
	f.code = append(f.code, opcode, 0x40)
	f.depth++
	return Label(f.depth)
}

// Close ends the innermost block.
func (f *Func) Close() {
	f.code = append(f.code, 0x0b)
	f.depth--
}

// Block writes code that may jump to its own end.
func (f *Func) Block(body func(end Label)) {
	body(f.Open())
	f.Close()
}

// Loop writes code that may jump to its own start. Its end leaves it.
func (f *Func) Loop(body func(again Label)) {
	body(f.open(0x03))
	f.Close()
}

// While repeats body while the condition holds.
func (f *Func) While(condition Expr, body func()) {
	f.Loop(func(again Label) {
		f.If(condition, func() {
			body()
			f.Jump(again)
		})
	})
}

// If writes a branch, with at most one otherwise.
func (f *Func) If(condition Expr, then func(), otherwise ...func()) {
	if condition.choice != nil && len(otherwise) == 0 {
		f.Block(func(past Label) {
			f.JumpUnless(condition, past)
			then()
		})
		return
	}
	f.write(condition.code)
	f.open(0x04)
	then()
	for _, body := range otherwise {
		f.write("\x05")
		body()
	}
	f.Close()
}

func (f *Func) distance(to Label) uintptr { return uintptr(f.depth - int(to)) }

// Jump goes to a label.
func (f *Func) Jump(to Label) { f.write(op(0x0c, f.distance(to))) }

// JumpIf goes to a label if the condition holds.
func (f *Func) JumpIf(condition Expr, to Label) { f.branch(condition, true, to) }

// JumpUnless goes to a label unless the condition holds.
func (f *Func) JumpUnless(condition Expr, to Label) { f.branch(condition, false, to) }

func (f *Func) branch(condition Expr, wanted bool, to Label) {
	switch choice := condition.choice; {
	case choice == nil && wanted:
		f.write(condition.code, op(0x0d, f.distance(to)))
	case choice == nil:
		f.write(condition.Not().code, op(0x0d, f.distance(to)))
	case choice.settledBy == wanted:
		f.branch(choice.first, wanted, to)
		f.branch(choice.second, wanted, to)
	default:
		f.Block(func(past Label) {
			f.branch(choice.first, !wanted, past)
			f.branch(choice.second, wanted, to)
		})
	}
}

// Switch goes to one of the labels by its index, or to the last if there is none.
func (f *Func) Switch(index Expr, labels []Label) {
	immediates := []uintptr{uintptr(len(labels) - 1)}
	for _, label := range labels {
		immediates = append(immediates, f.distance(label))
	}
	f.write(index.code, op(0x0e, immediates...))
}

// Return leaves the function.
func (f *Func) Return(x Operand) { f.write(I32.of(x).code, "\x0f") }

// ReturnIf leaves the function if the condition holds.
func (f *Func) ReturnIf(condition Expr, x Operand) { f.If(condition, func() { f.Return(x) }) }

// StackPointer is Go's.
var StackPointer = Expr{Type: I32, code: "\x23\x00"}

// SetStackPointer moves Go's stack pointer.
func (f *Func) SetStackPointer(x Expr) { f.write(x.code, "\x24\x00") }

func arguments(args []Operand) (code string) {
	for _, arg := range args {
		code += I32.of(arg).code
	}
	return code
}

// Call calls the function that is in a slot of Go's table when the module is loaded.
func (f *Func) Call(slot uint32, args ...Operand) Expr {
	m, index := f.module, 0
	for index < len(m.imports) && m.imports[index].slot != slot {
		index++
	}
	if index == len(m.imports) {
		m.imports = append(m.imports, imported{slot, len(args)})
	}
	return Expr{Type: I32, code: arguments(args) + op(0x10, uintptr(index))}
}

// CallSlot calls the function that is in a slot of Go's table at that time.
func (f *Func) CallSlot(slot Expr, args ...Operand) Expr {
	f.module.usesGo = true
	return Expr{Type: I32, code: arguments(args) + slot.code + op(0x11, uintptr(len(args)), 0)}
}

// Module has one function, which it exports as "run". From "go" it imports the memory and, if it calls through it, the
// table and the stack pointer. From "slots" it imports functions, by their places in that table.
type Module struct {
	Func
	usesGo  bool
	imports []imported
}

type imported struct {
	slot   uint32
	params int
}

const mostParams = 6

// NewModule starts a module whose function has so many parameters.
func NewModule(params int) *Module {
	m := &Module{}
	m.module, m.params = m, params
	return m
}

// Sized prefixes contents with their length, as names, sections and bodies need.
func Sized(contents ...[]byte) []byte {
	var joined []byte
	for _, part := range contents {
		joined = append(joined, part...)
	}
	return append(binary.AppendUvarint(nil, uint64(len(joined))), joined...)
}

// Header starts every module.
const Header = "\x00asm\x01\x00\x00\x00"

// Bytes encodes the module.
func (m *Module) Bytes() []byte {
	count := func(n int) []byte { return binary.AppendUvarint(nil, uint64(n)) }
	types := count(mostParams + 1) // type n has n parameters
	for params := range byte(mostParams + 1) {
		types = append(types, 0x60, params)
		for range params {
			types = append(types, byte(I32))
		}
		types = append(types, 1, byte(I32))
	}
	imports, importCount := "\x02go\x03mem\x02\x00\x00", 1+len(m.imports)
	if m.usesGo {
		imports, importCount = imports+"\x02go\x05table\x01\x70\x00\x00"+"\x02go\x02sp\x03\x7f\x01", importCount+2
	}
	for _, function := range m.imports {
		imports += "\x05slots" + string(Sized([]byte(strconv.Itoa(int(function.slot))))) + op(0, uintptr(function.params))
	}
	locals := count(len(m.locals))
	for _, t := range m.locals {
		locals = append(locals, 1, byte(t))
	}
	module := []byte(Header)
	section := func(id byte, contents ...[]byte) { module = append(append(module, id), Sized(contents...)...) }
	section(1, types)
	section(2, count(importCount), []byte(imports))
	section(3, []byte{1, byte(m.params)})
	section(7, []byte("\x01\x03run\x00"), count(len(m.imports)))
	section(10, []byte{1}, Sized(locals, m.code, []byte{0x00, 0x0b}))
	return module
}
