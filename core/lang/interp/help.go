package interp

import (
	"slices"
	"strings"

	"drawbook/core/lang/syntax"
)

// Documentation describes a function, a property or a class as a Builtin describes itself: from its parameters and
// its docstring, in which code may follow a line "Example:". The result cannot be called. It is nil for other values.
func (t *Thread) Documentation(v Value, name string, isMember bool) *Builtin {
	b, function := &Builtin{Signature: name}, v
	switch subject := v.Object().(type) {
	case *Function:
		if isMember {
			b.role = method
		}
	case *Decorated:
		v, function, isMember = subject.Function, subject.Function, subject.Kind == ClassMethod
		if subject.Kind == Property {
			b.role = property
		}
	case *Type:
		if subject.class == nil {
			return nil
		}
		function, isMember = subject.hooks().initialise, true
	default:
		return nil
	}
	if b.role != property {
		b.Signature += "(" + t.parameters(function, isMember) + ")"
	}
	doc, _ := t.GetAttribute(v, "__doc__").Text()
	help, example, _ := strings.Cut(doc, "Example:\n")
	b.Help, b.Example = strings.Join(strings.Fields(help), " "), dedent(example)
	return b
}

// parameters writes them without type hints, and with `...` for a default that is no literal.
func (t *Thread) parameters(function Value, skipReceiver bool) string {
	f, ok := function.Object().(*Function)
	if !ok {
		return ""
	}
	params := f.code.source.Params
	if skipReceiver && len(params) > 0 {
		params = params[1:]
	}
	var parts []string
	for i, param := range params {
		if param.Kind == syntax.KeywordOnly && (i == 0 || params[i-1].Kind < syntax.RestPositional) {
			parts = append(parts, "*")
		}
		part := [...]string{syntax.RestPositional: "*", syntax.RestKeywords: "**"}[param.Kind] + param.Name.Ident
		if value, isLiteral := constant(param.Default); isLiteral {
			part += "=" + t.Repr(value)
		} else if param.Default != nil {
			part += "=..."
		}
		parts = append(parts, part)
		isPositionalOnly := func(p syntax.Param) bool { return p.Kind == syntax.PositionalOnly }
		if isPositionalOnly(param) && !slices.ContainsFunc(params[i+1:], isPositionalOnly) {
			parts = append(parts, "/")
		}
	}
	return strings.Join(parts, ", ")
}

func dedent(code string) string {
	margin := code[:len(code)-len(strings.TrimLeft(code, " \t"))]
	return strings.TrimSpace(strings.ReplaceAll(code, "\n"+margin, "\n"))
}
