package simd

import (
	_ "embed"
	"math/bits"
	"strconv"
	"strings"
	"sync"

	"drawbook/core/base/fault"
	"drawbook/core/base/fmath"
	"drawbook/core/jit/ir"
)

//go:generate go run ./generate

// twinText has a line for each of several functions: its name, and the steps that give the same bits.
//
// A step is a word and its operands, joined by commas. The word is an operation of the IR, the name of another twin, or
// TABLE.WORD for a load from fmath.Tables. Each side of an `if` closes with `end`. The last step returns the result, and
// whether that holds. An operand is TYPE:BITS, or says how many values ago it was made. The first values are the arguments.
//
//go:embed twins.txt
var twinText string

// twins has the steps by name.
var twins = sync.OnceValue(func() map[string]string {
	byName := map[string]string{}
	for _, line := range strings.Split(strings.TrimSpace(twinText), "\n")[1:] {
		name, steps, _ := strings.Cut(strings.TrimSpace(line), " ")
		byName[name] = steps
	}
	return byName
})

// callTwin returns a function's result. It calls the original only for the rare arguments that the steps do not cover.
func callTwin(b *ir.Builder, name string, args []*ir.Node) *ir.Node {
	r := &stepReader{Builder: b, rest: twins()[name], values: args, columns: map[string]*ir.Buffer{}}
	returned := r.block()
	if returned[1].Is(1) {
		return returned[0]
	}
	result := b.Var(returned[0])
	b.If(b.Not(returned[1]), func() { b.Set(result, b.Math(name, args...)) }, nil)
	return b.Get(result)
}

type stepReader struct {
	*ir.Builder
	rest    string
	values  []*ir.Node
	columns map[string]*ir.Buffer
}

// block builds the steps up to an `end` or the `return`, and gives that one's operands.
func (r *stepReader) block() []*ir.Node {
	for {
		switch word, operands := r.next(); word {
		case "end", "return":
			return operands
		case "if":
			r.If(operands[0], func() { r.block() }, func() { r.block() })
		case "set":
			r.Set(operands[0], operands[1])
		default:
			r.values = append(r.values, r.value(word, operands))
		}
	}
}

func (r *stepReader) next() (word string, operands []*ir.Node) {
	word, r.rest, _ = strings.Cut(r.rest, " ")
	parts := strings.Split(word, ",")
	for _, part := range parts[1:] {
		before, after, isConstant := strings.Cut(part, ":")
		if number := fault.Must(strconv.Atoi(before)); isConstant {
			operands = append(operands, ir.ConstOf(ir.Type(number), fault.Must(strconv.ParseUint(after, 16, 64))))
		} else {
			operands = append(operands, r.values[len(r.values)-number])
		}
	}
	return parts[0], operands
}

func (r *stepReader) value(word string, operands []*ir.Node) *ir.Node {
	switch word {
	case "var":
		return r.Var(operands[0])
	case "get":
		return r.Get(operands[0])
	}
	if twins()[word] != "" {
		return callTwin(r.Builder, word, operands)
	}
	for op := range ir.Call {
		if op.String() == word {
			return r.Op(op, operands...)
		}
	}
	if r.columns[word] == nil {
		r.columns[word] = column(word)
	}
	return r.Load(r.columns[word], operands[0])
}

// column has one word of each row of a table, padded to a power of two.
func column(name string) *ir.Buffer {
	tableName, word, _ := strings.Cut(name, ".")
	table, first := fmath.Tables()[tableName], fault.Must(strconv.Atoi(word))
	words := make([]uint64, 1<<bits.Len(uint(table.Rows()-1)))
	for row := range table.Rows() {
		words[row] = table.Words[row*table.Width+first]
	}
	return ir.NewConstant(name, ir.Float, words)
}
