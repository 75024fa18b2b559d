// Package asm writes WebAssembly from typed expressions and structured statements. It is for code that works on
// Go's own structures, which the IR cannot describe. Opcodes are from section 5.4 of the WebAssembly 2.0 specification.
package asm

import (
	"encoding/binary"
	"math"
)

// Type is the type of a value.
type Type byte

// The types. Addresses and conditions are I32.
const (
	I32 Type = 0x7f
	I64 Type = 0x7e
	F64 Type = 0x7c
)

// Expr is code that leaves one value. It runs each time that it is used.
type Expr struct {
	Type Type
	code string
	// choice is set for AndAlso and OrElse, which a jump tests one part at a time.
	choice *choice
}

type choice struct {
	first, second Expr
	settledBy     bool // the truth of the first that makes the second needless
}

// AppendSigned appends LEB128 in two's complement; binary.AppendVarint would zigzag.
func AppendSigned(code []byte, x int64) []byte {
	for ; x < -64 || x > 63; x >>= 7 {
		code = append(code, byte(x)|0x80)
	}
	return append(code, byte(x)&0x7f)
}

// op encodes an instruction with unsigned immediates.
func op(opcode byte, immediates ...uintptr) string {
	code := append(make([]byte, 0, 16), opcode)
	for _, x := range immediates {
		code = binary.AppendUvarint(code, uint64(x))
	}
	return string(code)
}

// Const is a number of this type.
func (t Type) Const(x int64) Expr {
	code := make([]byte, 0, 16)
	switch t {
	case I32:
		code = AppendSigned(append(code, 0x41), int64(int32(x)))
	case I64:
		code = AppendSigned(append(code, 0x42), x)
	default:
		return Float(float64(x))
	}
	return Expr{Type: t, code: string(code)}
}

// Word is a constant I32.
func Word[T ~int | ~int32 | ~uint8 | ~uintptr](x T) Expr { return I32.Const(int64(x)) }

// Float is a constant F64.
func Float(x float64) Expr {
	return Expr{Type: F64, code: string(binary.LittleEndian.AppendUint64([]byte{0x44}, math.Float64bits(x)))}
}

// Operand is an Expr, or an int that stands for a constant of the type beside it.
type Operand any

func (t Type) of(y Operand) Expr {
	if number, ok := y.(int); ok {
		return t.Const(int64(number))
	}
	return y.(Expr)
}

// pick returns the opcode for this type.
func (t Type) pick(i32, i64, f64 byte) string {
	switch t {
	case I32:
		return op(i32)
	case I64:
		return op(i64)
	}
	return op(f64)
}

func (x Expr) binary(y Operand, i32, i64, f64 byte) Expr {
	return Expr{Type: x.Type, code: x.code + x.Type.of(y).code + x.Type.pick(i32, i64, f64)}
}

func (x Expr) compare(y Operand, i32, i64, f64 byte) Expr {
	return Expr{Type: I32, code: x.binary(y, i32, i64, f64).code}
}

func (x Expr) unary(to Type, code string) Expr { return Expr{Type: to, code: x.code + code} }

// Arithmetic. Div, Rem and Shr take integers as signed.
func (x Expr) Add(y Operand) Expr  { return x.binary(y, 0x6a, 0x7c, 0xa0) }
func (x Expr) Sub(y Operand) Expr  { return x.binary(y, 0x6b, 0x7d, 0xa1) }
func (x Expr) Mul(y Operand) Expr  { return x.binary(y, 0x6c, 0x7e, 0xa2) }
func (x Expr) Div(y Operand) Expr  { return x.binary(y, 0x6d, 0x7f, 0xa3) }
func (x Expr) DivU(y Operand) Expr { return x.binary(y, 0x6e, 0x80, 0) }
func (x Expr) Rem(y Operand) Expr  { return x.binary(y, 0x6f, 0x81, 0) }
func (x Expr) And(y Operand) Expr  { return x.binary(y, 0x71, 0x83, 0) }
func (x Expr) Or(y Operand) Expr   { return x.binary(y, 0x72, 0x84, 0) }
func (x Expr) Xor(y Operand) Expr  { return x.binary(y, 0x73, 0x85, 0) }
func (x Expr) Shl(y Operand) Expr  { return x.binary(y, 0x74, 0x86, 0) }
func (x Expr) Shr(y Operand) Expr  { return x.binary(y, 0x75, 0x87, 0) }
func (x Expr) ShrU(y Operand) Expr { return x.binary(y, 0x76, 0x88, 0) }
func (x Expr) Neg() Expr           { return x.unary(F64, "\x9a") }
func (x Expr) Abs() Expr           { return x.unary(F64, "\x99") }
func (x Expr) Ceil() Expr          { return x.unary(F64, "\x9b") }
func (x Expr) Floor() Expr         { return x.unary(F64, "\x9c") }
func (x Expr) Nearest() Expr       { return x.unary(F64, "\x9e") }
func (x Expr) Sqrt() Expr          { return x.unary(F64, "\x9f") }
func (x Expr) LeadingZeros() Expr  { return x.unary(x.Type, x.Type.pick(0x67, 0x79, 0)) }
func (x Expr) TrailingZeros() Expr { return x.unary(x.Type, x.Type.pick(0x68, 0x7a, 0)) }

// Comparisons. Below takes integers as unsigned, and the others as signed.
func (x Expr) Eq(y Operand) Expr    { return x.compare(y, 0x46, 0x51, 0x61) }
func (x Expr) Ne(y Operand) Expr    { return x.compare(y, 0x47, 0x52, 0x62) }
func (x Expr) Lt(y Operand) Expr    { return x.compare(y, 0x48, 0x53, 0x63) }
func (x Expr) Gt(y Operand) Expr    { return x.compare(y, 0x4a, 0x55, 0x64) }
func (x Expr) Le(y Operand) Expr    { return x.compare(y, 0x4c, 0x57, 0x65) }
func (x Expr) Ge(y Operand) Expr    { return x.compare(y, 0x4e, 0x59, 0x66) }
func (x Expr) Below(y Operand) Expr { return x.compare(y, 0x49, 0x54, 0) }

// Not is 1 if x is 0, and otherwise 0.
func (x Expr) Not() Expr {
	if c := x.choice; c != nil {
		return c.first.Not().choose(c.second.Not(), !c.settledBy)
	}
	return x.unary(I32, x.Type.pick(0x45, 0x50, 0))
}

// AndAlso and OrElse compute y only if x does not settle the answer.
func (x Expr) AndAlso(y Expr) Expr { return x.choose(y, false) }
func (x Expr) OrElse(y Expr) Expr  { return x.choose(y, true) }

func (x Expr) choose(y Expr, settledBy bool) Expr {
	yes, no := y.code, Word(0).code
	if settledBy {
		yes, no = Word(1).code, y.code
	}
	return Expr{I32, x.code + "\x04\x7f" + yes + "\x05" + no + "\x0b", &choice{x, y, settledBy}}
}

// Conversions. Wide takes an I32 as unsigned, Float takes an I64 as signed, and Truncate needs a result that fits.
func (x Expr) Wide() Expr     { return x.unary(I64, "\xad") }
func (x Expr) Narrow() Expr   { return x.unary(I32, "\xa7") }
func (x Expr) Float() Expr    { return x.unary(F64, "\xb9") }
func (x Expr) Truncate() Expr { return x.unary(I64, "\xb0") }

// Select is yes if x holds, and otherwise no. It computes both.
func (x Expr) Select(yes, no Expr) Expr {
	return Expr{Type: yes.Type, code: yes.code + no.code + x.code + "\x1b"}
}

// Place is an address, as a value and a constant offset.
type Place struct {
	Base   Expr
	Offset uintptr
}

// At is the place at an offset from x.
func (x Expr) At(offset uintptr) Place { return Place{x, offset} }

// At is the place at a further offset.
func (p Place) At(offset uintptr) Place { return Place{p.Base, p.Offset + offset} }

// Address is the place as a value.
func (p Place) Address() Expr { return p.Base.Add(Word(p.Offset)) }

func (p Place) load(t Type, opcode byte) Expr {
	return Expr{Type: t, code: p.Base.code + op(opcode, 0, p.Offset)}
}

// Loads. U8 and U16 give an I32. Go's pointers and lengths take 64 bits, of which I32 reads the half that matters.
func (p Place) U8() Expr  { return p.load(I32, 0x2d) }
func (p Place) U16() Expr { return p.load(I32, 0x2f) }
func (p Place) I32() Expr { return p.load(I32, 0x28) }
func (p Place) I64() Expr { return p.load(I64, 0x29) }
func (p Place) F64() Expr { return p.load(F64, 0x2b) }
