package syntax

import (
	"strings"

	"drawbook/core/fault"
)

// statement parses one compound statement, or one line of simple ones.
func (p *parser) statement() []Stmt {
	first := p.peek()
	switch {
	case p.accept("if"):
		return []Stmt{p.ifStatement(first.Pos)}
	case p.accept("while"):
		return []Stmt{&While{Pos: first.Pos, Test: p.namedExpr(), Body: p.block(), Else: p.optionalBlock("else")}}
	case p.accept("for"):
		return []Stmt{&For{Pos: first.Pos, Target: p.loopTarget(), Over: p.exprList(), Body: p.block(), Else: p.optionalBlock("else")}}
	case p.accept("try"):
		return []Stmt{p.tryStatement(first.Pos)}
	case p.accept("with"):
		return []Stmt{p.withStatement(first.Pos)}
	case p.at("def"), p.at("class"), p.at("@"):
		return []Stmt{p.definition()}
	case p.at("async"):
		panic(unsupported(first.Pos, "`async`"))
	case first.kind == identifier && first.text == "match" && p.lineEndsWithColon():
		panic(unsupported(first.Pos, "`match` statement").WithHint("Use `if` and `elif`."))
	}
	return p.simpleLine()
}

func (p *parser) lineEndsWithColon() bool {
	end := p.index
	for p.tokens[end].kind != newline {
		end++
	}
	return p.tokens[end-1].is(":")
}

func (p *parser) block() []Stmt {
	defer p.nest()()
	colon := p.peek()
	p.expect(":")
	if !p.acceptKind(newline) {
		return p.simpleLine()
	}
	if found := p.peek(); !p.acceptKind(indent) {
		if found.kind == endOfCell || found.kind == dedent {
			found = colon
		}
		panic(errorAt(found.Pos, fault.Indentation, "the `:` on line %d needs an indented block after it", colon.Line).
			WithHint("Start the lines that belong to it with four spaces."))
	}
	var body []Stmt
	for !p.acceptKind(dedent) {
		body = append(body, p.statement()...)
	}
	return body
}

func (p *parser) optionalBlock(keyword string) []Stmt {
	if p.accept(keyword) {
		return p.block()
	}
	return nil
}

func (p *parser) ifStatement(pos Pos) Stmt {
	first := &If{Pos: pos, Test: p.namedExpr(), Body: p.block()}
	last := first
	for p.at("elif") {
		branch := &If{Pos: p.next().Pos, Test: p.namedExpr(), Body: p.block()}
		last.Else, last = []Stmt{branch}, branch
	}
	last.Else = p.optionalBlock("else")
	return first
}

func (p *parser) tryStatement(pos Pos) Stmt {
	try := &Try{Pos: pos, Body: p.block()}
	if !p.at("except") && !p.at("finally") {
		panic(p.unexpected("`except` or `finally`"))
	}
	for p.at("except") {
		handler := Handler{Pos: p.next().Pos}
		if !p.at(":") {
			handler.Type = p.exprList()
		}
		if p.accept("as") {
			handler.Target = p.name()
		}
		handler.Body = p.block()
		try.Handlers = append(try.Handlers, handler)
	}
	try.Else, try.Finally = p.optionalBlock("else"), p.optionalBlock("finally")
	return try
}

func (p *parser) withStatement(pos Pos) Stmt {
	defer p.nest()()
	with := &With{Pos: pos, Manager: p.expr()}
	if p.accept("as") {
		with.Target = p.operation(levelBitOr)
		checkTarget(with.Target)
	}
	if p.accept(",") {
		with.Body = []Stmt{p.withStatement(pos)}
	} else {
		with.Body = p.block()
	}
	return with
}

// definition parses a def or class, with its decorators, as an assignment.
func (p *parser) definition() *Assign {
	defer p.nest()()
	pos := p.peek().Pos
	if p.accept("@") {
		decorator := p.namedExpr()
		p.endLine()
		inner := p.definition()
		inner.X = &Call{Pos: pos, Func: decorator, Args: []Expr{inner.X}}
		return inner
	}
	isClass := p.accept("class")
	if !isClass {
		p.expect("def")
	}
	function := &Function{Pos: pos, Name: p.peek().text, IsClass: isClass}
	assign := &Assign{Pos: pos, Targets: []Expr{p.name()}, X: function}
	if isClass {
		assign.X = p.classBody(function)
		return assign
	}
	p.expect("(")
	function.Params = p.parameters(")")
	p.expect(")")
	if p.accept("->") {
		p.expr() // annotations are never evaluated
	}
	function.Body = p.block()
	return assign
}

func (p *parser) classBody(body *Function) *Class {
	class := &Class{Pos: body.Pos, Body: body}
	if p.accept("(") {
		bases := p.call(&Name{Pos: body.Pos})
		if len(bases.Args) > 1 || len(bases.Keywords) > 0 {
			panic(unsupported(body.Pos, "classes with several bases or a metaclass"))
		}
		if len(bases.Args) == 1 {
			class.Base = bases.Args[0]
		}
	}
	outer := p.class
	p.class = body.Name
	body.Params = []Param{{Name: &Name{Pos: body.Pos, Ident: ".base"}}}
	body.Body = p.block()
	p.class = outer
	return class
}

// parameters parses up to, but not including, the closing symbol.
func (p *parser) parameters(closer string) []Param {
	var params []Param
	kind := Ordinary
	for !p.at(closer) {
		switch {
		case kind == RestKeywords:
			panic(p.unexpected("`" + closer + "`"))
		case kind == Ordinary && p.accept("/"):
			for i := range params {
				params[i].Kind = PositionalOnly
			}
		case p.accept("**"):
			kind = RestKeywords
			params = append(params, p.parameter(kind, closer, params))
		case kind == Ordinary && p.accept("*"):
			if kind = KeywordOnly; !p.at(",") {
				params = append(params, p.parameter(RestPositional, closer, params))
			}
		default:
			params = append(params, p.parameter(kind, closer, params))
		}
		if !p.accept(",") {
			break
		}
	}
	return params
}

func (p *parser) parameter(kind ParamKind, closer string, earlier []Param) Param {
	param := Param{Name: p.name(), Kind: kind}
	if closer == ")" && p.accept(":") {
		p.expr()
	}
	if (kind == Ordinary || kind == KeywordOnly) && p.accept("=") {
		param.Default = p.expr()
	}
	if last := len(earlier) - 1; kind == Ordinary && param.Default == nil && last >= 0 && earlier[last].Default != nil {
		panic(syntaxError(param.Name.Pos, "`%s` has no default, but a parameter before it has one", param.Name.Ident).
			WithHint("Put the parameters with defaults last."))
	}
	return param
}

func (p *parser) endLine() {
	if !p.acceptKind(newline) {
		panic(p.unexpected("the end of the line"))
	}
}

func (p *parser) simpleLine() []Stmt {
	var line []Stmt
	for {
		line = append(line, p.simpleStatement()...)
		if !p.accept(";") || p.peek().kind == newline {
			p.endLine()
			return line
		}
	}
}

func (p *parser) atStatementEnd() bool { return p.peek().kind == newline || p.at(";") }

func (p *parser) simpleStatement() []Stmt {
	first := p.peek()
	pos := first.Pos
	switch {
	case p.accept("pass"):
		return []Stmt{&ExprStmt{Pos: pos, X: &Literal{Pos: pos}}}
	case p.accept("break"):
		return []Stmt{&Break{pos}}
	case p.accept("continue"):
		return []Stmt{&Continue{pos}}
	case p.accept("return"):
		if p.atStatementEnd() {
			return []Stmt{&Return{Pos: pos}}
		}
		return []Stmt{&Return{Pos: pos, X: p.exprList()}}
	case p.accept("raise"):
		raise := &Raise{Pos: pos}
		if !p.atStatementEnd() {
			raise.X = p.expr()
		}
		if p.accept("from") {
			p.expr() // only a traceback would show the cause
		}
		return []Stmt{raise}
	case p.accept("assert"):
		assert := &Assert{Pos: pos, Test: p.expr()}
		if p.accept(",") {
			assert.Message = p.expr()
		}
		return []Stmt{assert}
	case p.accept("del"):
		return deletions(p.exprList())
	case p.accept("global"), p.accept("nonlocal"):
		declare := &Declare{Pos: pos, Global: first.text == "global", Names: []string{p.name().Ident}}
		for p.accept(",") {
			declare.Names = append(declare.Names, p.name().Ident)
		}
		return []Stmt{declare}
	case p.accept("import"):
		return p.importModules()
	case p.accept("from"):
		return p.importMembers()
	}
	return []Stmt{p.assignmentOrExpression()}
}

func deletions(target Expr) []Stmt {
	display, several := target.(*Display)
	if !several {
		checkTarget(target)
		return []Stmt{&Delete{Pos: target.Position(), Target: target}}
	}
	var all []Stmt
	for _, item := range display.Items {
		all = append(all, deletions(item)...)
	}
	return all
}

func (p *parser) assignmentOrExpression() Stmt {
	pos := p.peek().Pos
	x := p.exprListOrYield()
	if p.accept(":") {
		checkTarget(x)
		p.expr()
		if !p.at("=") {
			return &ExprStmt{Pos: pos, X: &Literal{Pos: pos}}
		}
	}
	if next := p.peek(); next.kind == symbol && len(next.text) > 1 {
		if op, ok := infixOp(strings.TrimSuffix(next.text, "=")); ok && op < Less {
			if _, several := x.(*Display); several {
				panic(syntaxError(pos, "`%s` changes one thing at a time", next.text))
			}
			checkTarget(x)
			return &Update{Pos: p.next().Pos, Op: op, Target: x, X: p.exprListOrYield()}
		}
	}
	if !p.at("=") {
		return &ExprStmt{Pos: pos, X: x, Quiet: p.at(";")}
	}
	assign := &Assign{Pos: pos, X: x}
	for p.accept("=") {
		checkTarget(assign.X)
		assign.Targets = append(assign.Targets, assign.X)
		assign.X = p.exprListOrYield()
	}
	return assign
}

func (p *parser) dottedName() string {
	parts := []string{p.identifier()}
	for p.accept(".") {
		parts = append(parts, p.identifier())
	}
	return strings.Join(parts, ".")
}

func (p *parser) importModules() []Stmt {
	var imports []Stmt
	for {
		pos, module := p.peek().Pos, p.dottedName()
		if p.accept("as") {
			imports = append(imports, &Import{Pos: pos, Module: module, Target: p.name()})
		} else {
			top, _, _ := strings.Cut(module, ".")
			imports = append(imports, &Import{Pos: pos, Module: module}, &Import{Pos: pos, Module: top, Target: &Name{Pos: pos, Ident: top}})
		}
		if !p.accept(",") {
			return imports
		}
	}
}

func (p *parser) importMembers() []Stmt {
	pos, module := p.peek().Pos, p.dottedName()
	p.expect("import")
	if p.accept("*") {
		return []Stmt{&Import{Pos: pos, Module: module, Member: "*"}}
	}
	var imports []Stmt
	bracketed := p.accept("(")
	for {
		member := p.name()
		target := member
		if p.accept("as") {
			target = p.name()
		}
		imports = append(imports, &Import{Pos: pos, Module: module, Member: member.Ident, Target: target})
		if !p.accept(",") || p.at(")") {
			break
		}
	}
	if bracketed {
		p.expect(")")
	}
	return imports
}
