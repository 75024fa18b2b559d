package relink

import (
	"slices"

	"drawbook/web/build/relink/columns"
)

// The columns of the code. Other numbers, such as those of called functions, pack better where they stand.
const (
	codeBytesColumn = iota + 1
	elementColumn
	bodySizeColumn
	returnColumn
	frameColumn
	spillColumn
	localColumn
	branchColumn
)

// Go's linker gives the first function this number in addresses.
const firstFunction = 0x1000

// The first slots of a frame hold the arguments of calls, so they repeat with the code around them. Later ones seldom do.
const firstSpill = 48

func packCode(part *columns.Part, r reader) {
	count, bytes := r.numberAndBytes()
	part.Bytes(bytes)
	for number := range count {
		size, bytes := r.numberAndBytes()
		part.Number(bytes, columns.Field{Form: columns.Unsigned, Column: bodySizeColumn}, size)
		body := reader(r.take(size))
		for _, b := range body.locals() {
			part.Number([]byte{b}, columns.Field{Form: columns.Unsigned}, int(b))
		}
		packer := bodyPacker{address: (firstFunction + number) * placesPerCode}
		for len(body) > 0 {
			packer.code = append(packer.code, body.instruction())
		}
		packer.addTo(part)
	}
}

// bodyPacker sorts one function's instructions. A wrong guess at what a number means costs only bytes.
type bodyPacker struct {
	code          []instruction
	address       int
	hasCalled     bool
	storesToStack bool // said of the next store
}

func (p *bodyPacker) addTo(part *columns.Part) {
	for i, in := range p.code {
		switch {
		case in.op == brTable || in.op == f32Const || in.op == f64Const:
			part.Bytes(in.bytes)
		case isFixed(in):
			part.Text(in.bytes)
		default:
			part.Number(in.bytes, p.field(i), in.operand)
		}
		if next := p.at(i + 1); p.getsStack(i) && !next.loads() && next.op != i64ExtendUnsigned {
			p.storesToStack = true
		} else if in.stores() || in.op == globalSet || in.opens() {
			p.storesToStack = false
		}
	}
}

func (p *bodyPacker) at(i int) instruction { return p.code[max(0, min(i, len(p.code)-1))] }

func (p *bodyPacker) getsStack(i int) bool { return p.at(i).is(localGet, stackLocal) }

// namesSlot reports whether an instruction loads or stores a slot of Go's stack, or takes its address.
func (p *bodyPacker) namesSlot(i int) bool {
	in := p.at(i)
	return in.loads() && p.getsStack(i-1) || in.stores() && p.storesToStack ||
		in.op == i64Const && p.getsStack(i-2) && p.at(i-1).op == i64ExtendUnsigned
}

func (p *bodyPacker) field(i int) columns.Field {
	in, field := p.at(i), columns.Field{Form: columns.Unsigned}
	if (in.op == i32Const || in.op == i64Const) && !in.isNegative() {
		field.Form = columns.Signed
	}
	switch {
	case in.op == i64Const && in.operand&-placesPerCode == p.address: // where a call returns to
		field.Column, field.Base = returnColumn, columns.LastHighHalf
		if p.hasCalled {
			field.Base = columns.Last
		}
		p.hasCalled = true
	case in.op == i32Const && p.getsStack(i-1) && (p.at(i+1).op == i32Add || p.at(i+1).op == i32Sub):
		field.Column, field.Base = frameColumn, columns.Last
	case p.namesSlot(i) && in.operand >= firstSpill && in.operand%8 == 0:
		field.Column, field.Shift = spillColumn, 3
	case localGet <= in.op && in.op <= localTee:
		field.Column = localColumn
	case in.op == br || in.op == brIf:
		field.Column = branchColumn
	}
	return field
}

// isFixed picks the instructions that have no number, or one so common that it is part of the symbol.
func isFixed(in instruction) bool {
	switch {
	case localGet <= in.op && in.op <= globalSet:
		return in.operand <= stackLocal
	case in.op == i32Const:
		return slices.Contains([]int{0, 1, 8}, in.operand)
	case in.op == i64Load || in.op == i64Store:
		return in.operand == 0
	}
	return len(in.bytes) == 1 || in.opens() || in.op == callIndirect || in.op == extended || in.op == vectorPrefix
}
