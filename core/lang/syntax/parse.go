package syntax

import (
	"strings"

	"drawbook/core/base/fault"
)

// Limits that keep the recursive passes within a browser's small stack.
const (
	MaxSource  = 1 << 20 // bytes in a cell
	MaxNesting = 100     // brackets and blocks inside one another
	MaxChain   = 1000    // depth of the tree, as in a + b + c + ... or a row of elifs
)

// CellName is the name of the function that a whole cell becomes.
const CellName = "<cell>"

// Parse returns a cell as a resolved function without parameters.
func Parse(source string) (cell *Function, err *fault.Error) { return parse(source, "") }

// ParseModule is Parse for the file of a module, whose globals are its own.
func ParseModule(source, module string) (*Function, *fault.Error) { return parse(source, module+".") }

// SplitGlobal takes the name of a global apart. The module is "" for a cell's.
func SplitGlobal(ident string) (module, name string) {
	if dot := strings.LastIndexByte(ident, '.'); dot > 0 && ident[0] != '.' {
		return ident[:dot], ident[dot+1:]
	}
	return "", ident
}

func parse(source, prefix string) (cell *Function, err *fault.Error) {
	err = fault.Catch(func() {
		if len(source) > MaxSource {
			panic(errorAt(Pos{1, 1}, fault.Limit, "this cell holds more than %d MiB of code", MaxSource>>20).
				WithHint("Split it, or put its data in a file."))
		}
		p := &parser{tokens: scan(source)}
		parsed := &Function{Pos: Pos{1, 1}, Name: CellName, Body: p.restOfCell()}
		resolve(parsed, prefix)
		cell = parsed
	})
	return cell, err
}

// ParseSignature reads the parameters of "name(a, b=1, *rest)". It raises on a mistake.
func ParseSignature(signature string) []Param {
	_, parameters, _ := strings.Cut(signature, "(")
	p := &parser{tokens: scan("(" + parameters)}
	p.expect("(")
	params := p.parameters(")")
	p.expect(")")
	return params
}

type parser struct {
	tokens []token
	index  int
	depth  int
	class  string // the innermost class, for private names
	// annotated collects the names that a class declares with a type; it is nil elsewhere.
	annotated *Display
}

func (p *parser) peek() token { return p.tokens[p.index] }

func (p *parser) peekSecond() token { return p.tokens[min(p.index+1, len(p.tokens)-1)] }

func (p *parser) next() token {
	found := p.peek()
	if found.kind != endOfCell {
		p.index++
	}
	return found
}

func (t token) is(text string) bool { return t.kind == symbol && t.text == text }

func (p *parser) at(text string) bool {
	next := &p.tokens[p.index]
	return next.kind == symbol && next.text[0] == text[0] && next.text == text
}

func (p *parser) accept(text string) bool {
	found := p.at(text)
	if found {
		p.index++
	}
	return found
}

func (p *parser) acceptKind(kind tokenKind) bool {
	found := p.peek().kind == kind
	if found {
		p.index++
	}
	return found
}

func (p *parser) expect(text string) {
	if !p.accept(text) {
		panic(p.unexpected("`" + text + "`"))
	}
}

func (p *parser) identifier() string {
	if p.peek().kind != identifier {
		panic(p.unexpected("a name"))
	}
	return p.next().text
}

// private gives __x in class C the name _C__x, as Python does.
func (p *parser) private(ident string) string {
	if p.class != "" && strings.HasPrefix(ident, "__") && !strings.HasSuffix(ident, "__") {
		return "_" + strings.TrimLeft(p.class, "_") + ident
	}
	return ident
}

func (p *parser) name() *Name {
	pos := p.peek().Pos
	return &Name{Pos: pos, Ident: p.private(p.identifier())}
}

// nest counts one level of recursion; the caller defers the result.
func (p *parser) nest() (leave func()) {
	p.depth++
	if p.depth > 2*MaxNesting {
		panic(tooDeep(p.peek().Pos))
	}
	return func() { p.depth-- }
}

func tooDeep(pos Pos) *fault.Error {
	return errorAt(pos, fault.Limit, "this code is nested more than %d levels deep", MaxNesting).
		WithHint("Give some of its parts names of their own.")
}
