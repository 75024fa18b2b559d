// Package columns recodes bytes, without loss, into a form that xz packs better. web/app/packed/columns.ts undoes it.
//
// xz finds only exact repeats, and in a program most repeats are spoilt by a number that differs. So the bytes
// become a row of symbols, each of which stands for a fixed text and perhaps a number after it. The numbers
// go into columns, like with like, and those that climb are stored as steps.
//
// A part is written as follows. Its length has four bytes, and all other numbers are unsigned LEB128.
//
//	the length of the rest; the length of what it stands for
//	the count of symbols; for each its text's length, its text, and its field's form, column, base and shift
//	the count of columns; the length of each; the columns, of which the first is the row of symbols
package columns

import (
	"bytes"
	"encoding/binary"
	"math"
)

// Form is what a number stands for.
type Form byte

// The forms, which web/app/packed/columns.ts lists too.
const (
	nothing  Form = iota
	Unsigned      // its LEB128
	Signed        // its signed LEB128, though it is not negative
	Word          // its four bytes, lowest first
	zeros         // that many zeros
	verbatim      // that many of the bytes that follow it in its column
)

// Base is what a number is stored as a step from.
type Base byte

// The bases, which web/app/packed/columns.ts lists too.
const (
	Zero         Base = iota
	Last              // the column's last number
	LastHighHalf      // the same without its low 16 bits
)

var baseMasks = [...]int{Zero: 0, Last: -1, LastHighHalf: -1 << 16}

// Inline is the column of the symbols. It suits a number that repeats whenever its surroundings do.
const Inline = 0

// Field says how a number is stored.
type Field struct {
	Form   Form
	Column byte
	Base   Base
	Shift  byte // low bits that are 0 and are left out, if the base is Zero
}

type symbol struct {
	text string
	Field
}

const mostSymbols = 256

// Part collects bytes. However they are described, it stands for exactly those that it is given, in order.
type Part struct {
	symbols []symbol
	codes   map[symbol]byte
	row     []byte
	numbers []int32 // one for each symbol of the row that has a form
	copied  []byte
	size    int
}

// NewPart returns an empty part. Bytes that are not described as text or numbers go to the given column.
func NewPart(column byte) *Part {
	symbols := []symbol{verbatimCode: {Field: Field{Form: verbatim, Column: column}}, zerosCode: {Field: Field{Form: zeros}}}
	return &Part{symbols: symbols, codes: map[symbol]byte{}}
}

const verbatimCode, zerosCode = 0, 1

// Text adds bytes that occur often.
func (p *Part) Text(text []byte) { p.add(symbol{text: string(text)}, 0, text) }

// Number adds bytes that occur often, but for the number that they end in.
func (p *Part) Number(whole []byte, field Field, number int) {
	var buffer [binary.MaxVarintLen64]byte
	text, ends := bytes.CutSuffix(whole, field.Form.append(buffer[:0], number))
	if !ends || number < 0 || number > math.MaxInt32 || number&(1<<field.Shift-1) != 0 {
		p.Bytes(whole)
		return
	}
	p.add(symbol{string(text), field}, number, whole)
}

func (f Form) append(to []byte, number int) []byte {
	if f == Word {
		return binary.LittleEndian.AppendUint32(to, uint32(number))
	}
	to = binary.AppendUvarint(to, uint64(number))
	if last := len(to) - 1; f == Signed && to[last]&0x40 != 0 {
		to = append(to[:last], to[last]|0x80, 0)
	}
	return to
}

func (p *Part) add(s symbol, number int, whole []byte) {
	code, known := p.codes[s]
	if !known && len(p.symbols) == mostSymbols {
		p.Bytes(whole)
		return
	}
	if !known {
		code = byte(len(p.symbols))
		p.codes[s], p.symbols = code, append(p.symbols, s)
	}
	p.put(code, number, len(whole))
}

func (p *Part) put(code byte, number, size int) {
	p.row, p.size = append(p.row, code), p.size+size
	if p.symbols[code].Form != nothing {
		p.numbers = append(p.numbers, int32(number))
	}
}

var longGap = make([]byte, 256)

// Bytes adds any bytes.
func (p *Part) Bytes(rest []byte) {
	for len(rest) > 0 {
		before, _, _ := bytes.Cut(rest, longGap)
		if len(before) > 0 {
			p.copied = append(p.copied, before...)
			p.put(verbatimCode, len(before), len(before))
		}
		after := bytes.TrimLeft(rest[len(before):], "\x00")
		if gap := len(rest) - len(before) - len(after); gap > 0 {
			p.put(zerosCode, gap, gap)
		}
		rest = after
	}
}

// joinPairs gives the spare codes to the commonest pairs of symbols (Gage, "A new algorithm for data compression", 1994).
func (p *Part) joinPairs() {
	for len(p.symbols) < mostSymbols {
		counts := make([]int32, mostSymbols*mostSymbols)
		for i := 1; i < len(p.row); i++ {
			counts[int(p.row[i-1])<<8|int(p.row[i])]++
		}
		best, most := 0, int32(0)
		for pair, count := range counts[:len(p.symbols)<<8] {
			if count > most && p.symbols[pair>>8].Form == nothing {
				best, most = pair, count
			}
		}
		if int(most) <= len(p.row)/rarestPair {
			return
		}
		first, second := byte(best>>8), byte(best)
		p.row = bytes.ReplaceAll(p.row, []byte{first, second}, []byte{byte(len(p.symbols))})
		p.symbols = append(p.symbols, symbol{p.symbols[first].text + p.symbols[second].text, p.symbols[second].Field})
	}
}

// A pair that occurs less than once in so many symbols is not worth a code.
const rarestPair = 500

// AppendTo writes the part.
func (p *Part) AppendTo(to []byte) []byte {
	p.joinPairs()
	number := Unsigned.append
	part := number(number(nil, p.size), len(p.symbols))
	count := 0
	for _, s := range p.symbols {
		part = append(append(number(part, len(s.text)), s.text...), byte(s.Form))
		part = append(number(part, int(s.Column)), byte(s.Base), s.Shift)
		count = max(count, int(s.Column)+1)
	}
	columns := p.fill(count)
	part = number(part, count)
	for _, column := range columns {
		part = number(part, len(column))
	}
	part = append(part, bytes.Join(columns, nil)...)
	return append(Word.append(to, len(part)), part...)
}

func (p *Part) fill(count int) [][]byte {
	columns, last := make([][]byte, count), make([]int, count)
	numbers, copied := p.numbers, p.copied
	for _, code := range p.row {
		columns[Inline] = append(columns[Inline], code)
		field := p.symbols[code].Field
		if field.Form == nothing {
			continue
		}
		number, column := int(numbers[0]), columns[field.Column]
		if field.Base == Zero {
			column = Unsigned.append(column, number>>field.Shift)
		} else {
			column = binary.AppendVarint(column, int64(number-last[field.Column]&baseMasks[field.Base]))
		}
		if field.Form == verbatim {
			column, copied = append(column, copied[:number]...), copied[number:]
		}
		columns[field.Column], last[field.Column], numbers = column, number, numbers[1:]
	}
	return columns
}
