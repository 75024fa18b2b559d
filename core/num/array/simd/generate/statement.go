package main

import (
	"go/ast"
	"go/token"
	"go/types"
	"maps"
	"reflect"
	"slices"

	"drawbook/core/jit/ir"
)

// A value is an *ir.Node, a group, a place or boxed.
type value any

// group holds a struct's fields, a slice's items or a function's results.
type group []value

// boxed is the content of an interface.
type boxed struct {
	content value
	t       types.Type
}

// runner runs Go on nodes.
type runner struct {
	*source
	*ir.Builder
	locals map[types.Object]value
	inside map[*ast.FuncDecl]bool
	usual  *ir.Node // whether the path so far has kept clear of what is left to Go
}

// leftToGo is raised by Go that has no IR form.
type leftToGo struct{}

// inline runs a function, unless it is from another package or is already running.
func (r *runner) inline(function *ast.FuncDecl, receiver value, args group) value {
	if function == nil || r.inside[function] {
		panic(leftToGo{})
	}
	outer := r.locals
	defer func() { r.locals, r.inside[function] = outer, false }()
	r.locals, r.inside[function] = map[types.Object]value{}, true
	signature := r.Defs[function.Name].(*types.Func).Signature()
	if last := signature.Params().Len() - 1; signature.Variadic() {
		args = append(args[:last:last], args[last:])
	}
	for i, arg := range args {
		r.locals[signature.Params().At(i)] = arg
	}
	if receiver != nil {
		r.locals[signature.Recv()] = receiver
	}
	return r.run(function.Body.List)
}

// run returns what the statements return, or nil if they reach their end.
func (r *runner) run(statements []ast.Stmt) value {
	for i, statement := range statements {
		switch s := statement.(type) {
		case *ast.ReturnStmt:
			return r.evalAll(s.Results)
		case *ast.AssignStmt:
			r.assign(s)
		case *ast.IncDecStmt:
			op := map[token.Token]ir.Op{token.INC: ir.Add, token.DEC: ir.Sub}[s.Tok]
			r.set(s.X, r.Op(op, r.node(s.X), ir.I(1)))
		case *ast.ForStmt:
			r.unroll(s)
		case *ast.RangeStmt:
			r.unrollRange(s)
		case *ast.DeclStmt:
			r.declare(s.Decl.(*ast.GenDecl))
		case *ast.BlockStmt:
			return r.run(slices.Concat(s.List, statements[i+1:]))
		case *ast.SwitchStmt:
			return r.run(slices.Concat(asIfs(s), statements[i+1:]))
		case *ast.TypeSwitchStmt:
			return r.run(slices.Concat(r.caseOfType(s), statements[i+1:]))
		case *ast.IfStmt:
			if s.Init != nil {
				r.run([]ast.Stmt{s.Init})
			}
			if returns(s) {
				side := func(first ast.Stmt) func() value {
					return func() value { return r.run(slices.Concat([]ast.Stmt{first}, statements[i+1:])) }
				}
				return r.choose(r.node(s.Cond), side(s.Body), side(s.Else))
			}
			r.assignIf(s)
		case nil: // the else of an if that has none
		default:
			panic(leftToGo{})
		}
	}
	return nil
}

func returns(s ast.Stmt) bool {
	for n := range ast.Preorder(s) {
		if _, ok := n.(*ast.ReturnStmt); ok {
			return true
		}
	}
	return false
}

// asIfs rewrites a switch that has no tag, and no default but at its end.
func asIfs(s *ast.SwitchStmt) []ast.Stmt {
	var rest ast.Stmt
	for _, clause := range slices.Backward(s.Body.List) {
		switch c := clause.(*ast.CaseClause); {
		case s.Tag != nil || len(c.List) > 1 || c.List == nil && rest != nil:
			panic(leftToGo{})
		case c.List == nil:
			rest = &ast.BlockStmt{List: c.Body}
		default:
			rest = &ast.IfStmt{Cond: c.List[0], Body: &ast.BlockStmt{List: c.Body}, Else: rest}
		}
	}
	return []ast.Stmt{s.Init, rest}
}

// caseOfType returns what a switch runs that names no variable and has no default.
func (r *runner) caseOfType(s *ast.TypeSwitchStmt) []ast.Stmt {
	tested := r.eval(s.Assign.(*ast.ExprStmt).X.(*ast.TypeAssertExpr).X).(boxed)
	for _, clause := range s.Body.List {
		c := clause.(*ast.CaseClause)
		if slices.ContainsFunc(c.List, func(e ast.Expr) bool { return types.AssignableTo(tested.t, r.TypeOf(e)) }) {
			return c.Body
		}
	}
	return nil
}

func (r *runner) declare(d *ast.GenDecl) {
	for _, spec := range d.Specs {
		variables, ok := spec.(*ast.ValueSpec)
		if !ok || d.Tok == token.VAR && variables.Values != nil {
			panic(leftToGo{})
		}
		for _, name := range variables.Names {
			r.set(name, fill(r.TypeOf(name), zero))
		}
	}
}

func (r *runner) unrollRange(s *ast.RangeStmt) {
	items, ok := r.eval(s.X).(group)
	if !ok || s.Value != nil || returns(s) {
		panic(leftToGo{})
	}
	for i := range items {
		r.set(s.Key, ir.I(i))
		r.run(s.Body.List)
	}
}

func (r *runner) unroll(s *ast.ForStmt) {
	if s.Init == nil || returns(s) {
		panic(leftToGo{})
	}
	for r.run([]ast.Stmt{s.Init}); known(r.node(s.Cond)) != 0; {
		r.run([]ast.Stmt{s.Body, s.Post})
	}
}

func known(n *ir.Node) int {
	if n.Op != ir.Const {
		panic(leftToGo{})
	}
	return int(n.Int())
}

func (r *runner) assign(s *ast.AssignStmt) {
	switch {
	case s.Tok != token.ASSIGN && s.Tok != token.DEFINE:
		r.set(s.Lhs[0], r.binary(s.Tok-token.ADD_ASSIGN+token.ADD, s.Lhs[0], s.Rhs[0]))
	case len(s.Lhs) == 1:
		r.set(s.Lhs[0], r.eval(s.Rhs[0]))
	default:
		for i, item := range r.evalAll(s.Rhs).(group) {
			r.set(s.Lhs[i], item)
		}
	}
}

func (r *runner) set(target ast.Expr, to value) {
	switch t := target.(type) {
	case *ast.Ident:
		r.locals[r.ObjectOf(t)] = to
	case *ast.SelectorExpr:
		fields := slices.Clone(r.eval(t.X).(group))
		fields[r.Selections[t].Index()[0]] = to
		r.set(t.X, fields)
	default:
		panic(leftToGo{})
	}
}

// assignIf runs an if that only assigns, as a choice between the old and the new values of the locals.
func (r *runner) assignIf(s *ast.IfStmt) {
	var names []types.Object
	ast.Inspect(s, func(n ast.Node) bool {
		if name, ok := n.(*ast.Ident); ok && r.locals[r.ObjectOf(name)] != nil && !slices.Contains(names, r.ObjectOf(name)) {
			names = append(names, r.ObjectOf(name))
		}
		return true
	})
	after := func(side ast.Stmt) func() value {
		return func() value {
			r.run([]ast.Stmt{side})
			var values group
			for _, name := range names {
				values = append(values, r.locals[name])
			}
			return values
		}
	}
	for i, chosen := range r.choose(r.node(s.Cond), after(s.Body), after(s.Else)).(group) {
		r.locals[names[i]] = chosen
	}
}

// side runs one side of a choice into a block of its own. It gives the side's value and whether it is usual, or nil.
func (r *runner) side(block *ir.Block, run func() value) (outcome group) {
	locals, usual := r.locals, r.usual
	defer func() {
		r.locals, r.usual = locals, usual
		if raised := recover(); raised != nil && raised != (leftToGo{}) {
			panic(raised)
		}
	}()
	r.locals = maps.Clone(locals)
	r.In(block, func() {
		result := run()
		outcome = group{result, r.usual}
	})
	return outcome
}

// isShort reports whether a block costs less than a branch around it.
func isShort(block *ir.Block) bool {
	const mostNodes = 16
	isLong := func(n *ir.Node) bool { return n.Op >= ir.Exp && n.Op <= ir.Log1p || n.Op == ir.Call }
	return block.Size() <= mostNodes && !slices.ContainsFunc(block.Nodes, isLong)
}

func (r *runner) choose(test *ir.Node, then, otherwise func() value) value {
	switch {
	case test.Is(1):
		return then()
	case test.Is(0):
		return otherwise()
	}
	yesBlock, noBlock := &ir.Block{}, &ir.Block{}
	yes, no := r.side(yesBlock, then), r.side(noBlock, otherwise)
	hoist := func(block *ir.Block) { r.Block().Nodes, block.Nodes = append(r.Block().Nodes, block.Nodes...), nil }
	switch {
	case yes == nil && no == nil:
		panic(leftToGo{})
	case yes == nil:
		test, yesBlock, yes = r.Not(test), noBlock, no
		fallthrough
	case no == nil:
		hoist(yesBlock)
		r.usual = r.And(test, yes[1].(*ir.Node))
		return yes[0]
	}
	var chosen group
	if isShort(yesBlock) && isShort(noBlock) {
		hoist(yesBlock)
		hoist(noBlock)
		chosen = merge(yes, no, func(x, y *ir.Node) *ir.Node { return r.Select(test, x, y) }).(group)
	} else {
		variables := merge(yes, no, func(x, y *ir.Node) *ir.Node {
			variable := r.Var(ir.ConstOf(x.Type, 0))
			r.In(yesBlock, func() { r.Set(variable, x) })
			r.In(noBlock, func() { r.Set(variable, y) })
			return variable
		})
		r.Branch(test, yesBlock, noBlock)
		chosen = merge(yes, variables, func(_, variable *ir.Node) *ir.Node { return r.Get(variable) }).(group)
	}
	r.usual = chosen[1].(*ir.Node)
	return chosen[0]
}

// merge joins the nodes that differ between two values of one type.
func merge(x, y value, join func(x, y *ir.Node) *ir.Node) value {
	items, isGroup := x.(group)
	node, isNode := x.(*ir.Node)
	switch {
	case isGroup:
		merged := make(group, len(items))
		for i, item := range items {
			merged[i] = merge(item, y.(group)[i], join)
		}
		return merged
	case !isNode && reflect.DeepEqual(x, y):
		return x
	}
	if other := y.(*ir.Node); node != other && (node.Op != ir.Const || !other.Is(node.Int())) {
		return join(node, other)
	}
	return x
}
