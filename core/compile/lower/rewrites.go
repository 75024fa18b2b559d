package lower

import (
	_ "embed"
	"slices"
	"strings"

	"drawbook/core/lang/interp"
	"drawbook/core/lang/syntax"
)

//go:embed rewrites.py
var rewrites string

// rewritten inlines the definition in rewrites.py that has the function's name.
func rewritten(t *interp.Thread, b *interp.Builtin) lowering {
	head := "def " + b.Name() + "("
	_, rest, _ := strings.Cut(rewrites, head)
	rest, _, _ = strings.Cut(rest, "\ndef ")
	f := t.LibraryFunction(b.Name(), head+rest)
	handled := each(f.Source().Params, func(p syntax.Param) string { return p.Name.Ident })
	params, defaults := b.Params()
	return lowering{options: handled, lower: func(l *Lowerer, _ []Value, given options) Value {
		return l.Call(l.world.Function(l, f), each(handled, func(name string) Value {
			if given[name] != nil {
				return given[name]
			}
			return Of(defaults[slices.IndexFunc(params, func(p syntax.Param) bool { return p.Name.Ident == name })])
		}), nil)
	}}
}
