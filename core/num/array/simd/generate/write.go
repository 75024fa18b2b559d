package main

import (
	"fmt"
	"go/types"
	"strconv"

	"drawbook/core/jit/ir"
)

// twin returns the steps of one of the package's functions.
func (s *source) twin(name string) []string {
	r := &runner{source: s, Builder: ir.NewBuilder(), usual: ir.B(true)}
	function, w := s.scope.Lookup(name).(*types.Func), writer{numbers: map[*ir.Node]int{}}
	var args group
	for range function.Signature().Params().Len() {
		arg := &ir.Node{Op: ir.Get, Type: ir.Float}
		args, w.numbers[arg] = append(args, arg), len(args)
	}
	result := r.inline(s.functions[function], nil, args).(*ir.Node)
	w.block(r.Block())
	w.step("return", result, r.usual)
	return w.steps
}

type writer struct {
	steps   []string
	numbers map[*ir.Node]int
}

func (w *writer) block(block *ir.Block) {
	for _, n := range block.Nodes {
		switch n.Op {
		case ir.If:
			w.step("if", n.Args...)
			w.block(n.Body)
			w.step("end")
			w.block(n.Else)
			w.step("end")
		case ir.Set:
			w.step("set", n.Target, n.Args[0])
		case ir.Get:
			w.step("get", n.Target)
		case ir.Load:
			w.step(n.Buffer.Name, n.Args...)
		default:
			w.step(n.Op.String(), n.Args...)
		}
		if n.Op != ir.If && n.Op != ir.Set {
			w.numbers[n] = len(w.numbers)
		}
	}
}

func (w *writer) step(text string, operands ...*ir.Node) {
	for _, n := range operands {
		if n.Op == ir.Const {
			text += fmt.Sprintf(",%d:%x", n.Type, n.Bits)
		} else {
			text += "," + strconv.Itoa(len(w.numbers)-w.numbers[n])
		}
	}
	w.steps = append(w.steps, text)
}
