package syntax

import "strings"

// IPython's commands become calls of the methods of `get_ipython()`, as they do there. See core/lib/jupyter.

// Shell is the function whose result runs the commands.
const Shell = "get_ipython"

func shellCall(pos Pos, method string, args ...Expr) *Call {
	shell := &Call{Pos: pos, Func: &Name{Pos: pos, Ident: Shell}}
	return &Call{Pos: pos, Func: &Attribute{Pos: pos, X: shell, Name: method}, Args: args}
}

// magicValue parses a command where a value may stand.
func (p *parser) magicValue() Expr {
	command := p.next()
	pos := command.Pos
	text := func(value string) Expr { return &Literal{Pos: pos, Value: value} }
	name := text(strings.TrimLeft(command.text, "%"))
	rest, _ := command.value.(string)
	switch {
	case command.text == "%time":
		return shellCall(pos, "_stop_clock", shellCall(pos, "_start_clock", clockOf(pos)), p.exprList())
	case command.text == "%timeit":
		return timeit(command, nil, p.restOfLine())
	case command.text == "!":
		return shellCall(pos, "system", text(rest))
	case strings.HasPrefix(command.text, "%%"):
		line, cell, _ := strings.Cut(rest, "\n")
		return shellCall(pos, "run_cell_magic", name, text(strings.TrimSpace(line)), text(cell))
	}
	return shellCall(pos, "run_line_magic", name, text(rest))
}

// clockOf names a clock by the line of its command.
func clockOf(pos Pos) Expr { return &Literal{Pos: pos, Value: int64(pos.Line)} }

// restOfLine parses the statement on a line, and leaves the line's end.
func (p *parser) restOfLine() []Stmt {
	defer p.nest()()
	body := p.statement()
	p.index--
	return body
}

func (p *parser) restOfCell() (body []Stmt) {
	for p.peek().kind != endOfCell {
		body = append(body, p.statement()...)
	}
	return body
}

// magicStatement parses a line that starts with a command.
func (p *parser) magicStatement() []Stmt {
	command := p.peek()
	switch command.text {
	case "%time":
		p.next()
		body := p.restOfLine()
		p.endLine()
		return timed(command.Pos, body)
	case "%%time":
		p.next()
		p.endLine()
		return timed(command.Pos, p.restOfCell())
	case "%%capture":
		p.next()
		p.endLine()
		return captured(command, p.restOfCell())
	case "%%timeit":
		p.next()
		var setup []Stmt
		if !p.acceptKind(newline) {
			setup = p.statement()
		}
		return []Stmt{&ExprStmt{Pos: command.Pos, X: timeit(command, setup, p.restOfCell())}}
	}
	return p.simpleLine()
}

// captured puts statements in a `with` that keeps what they show, under the name that the command gives.
func captured(command token, body []Stmt) []Stmt {
	pos := command.Pos
	line, _, _ := strings.Cut(command.value.(string), "#")
	with := &With{Pos: pos, Manager: shellCall(pos, "_capture", &Literal{Pos: pos, Value: line}), Body: body}
	for word := range strings.FieldsSeq(line) {
		if word[0] != '-' && (with.Target != nil || strings.TrimFunc(word, continuesName) != "") {
			panic(syntaxError(pos, "`%%%%capture` takes one name, for what it keeps, and not `%s`", word))
		} else if word[0] != '-' {
			with.Target = &Name{Pos: pos, Ident: word}
		}
	}
	if len(body) > 0 {
		if last, ok := body[len(body)-1].(*ExprStmt); ok && !last.Quiet {
			last.X = shellCall(last.Pos, "_display", last.X)
		}
	}
	return []Stmt{with}
}

// timed puts statements between the start and the stop of a clock. The last one's value passes through the stop.
func timed(pos Pos, body []Stmt) []Stmt {
	start := &ExprStmt{Pos: pos, X: shellCall(pos, "_start_clock", clockOf(pos))}
	stop := shellCall(pos, "_stop_clock", clockOf(pos))
	body = append([]Stmt{start}, body...)
	if last, ok := body[len(body)-1].(*ExprStmt); ok && last != start {
		stop.Args, last.X = append(stop.Args, last.X), stop
		return body
	}
	return append(body, &ExprStmt{Pos: pos, X: stop})
}

// timeit makes a function that runs the setup, and then the body once for each item of its argument.
func timeit(command token, setup, body []Stmt) Expr {
	pos := command.Pos
	name := func(ident string) *Name { return &Name{Pos: pos, Ident: ident} }
	loop := &For{Pos: pos, Target: name("%turn"), Over: name("%turns"), Body: body}
	function := &Function{Pos: pos, Name: command.text, Params: []Param{{Name: name("%turns"), Kind: Ordinary}}, Body: append(setup, loop)}
	call := shellCall(pos, "_timeit", function)
	call.Keywords = command.value.([]Keyword)
	return call
}
