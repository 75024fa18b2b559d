package main

import (
	"fmt"
	"go/ast"
	"go/types"
	"strconv"

	"drawbook/core/jit/ir"
)

// twin returns the steps of a function, or nil if it can have none. If the function's first argument is a law of this
// type, the twin takes the law's fields after the other arguments.
func (s *source) twin(function types.Object, law types.Type) []string {
	r := &runner{source: s, Builder: ir.NewBuilder(), usual: ir.B(true), inside: map[*ast.FuncDecl]bool{}}
	w := writer{numbers: map[*ir.Node]int{}}
	argument := func(types.Type) value {
		arg := &ir.Node{Op: ir.Get, Type: ir.Float}
		w.numbers[arg] = len(w.numbers)
		return arg
	}
	var args group
	for param := range function.Type().(*types.Signature).Params().Variables() {
		if is(param.Type(), types.IsFloat) {
			args = append(args, argument(nil))
		}
	}
	if law != nil {
		args = append(group{boxed{fill(law, argument), law}}, args...)
	}
	outcome := r.side(r.Block(), func() value { return r.inline(s.functions[function], nil, args) })
	if outcome == nil || function.Pkg().Path() != fmathPath && !outcome[1].(*ir.Node).Is(1) {
		return nil
	}
	w.block(r.Block())
	w.step("return", outcome[0].(*ir.Node), outcome[1].(*ir.Node))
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
		case ir.Call:
			w.step(n.Routine.Name, n.Args...)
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
