package interp

import (
	"slices"
	"strings"

	"drawbook/core/base/fault"
	"drawbook/core/base/journal"
	"drawbook/core/lang/syntax"
)

// Scope says how a tree is compiled.
type Scope struct {
	Cell string // stands in the places of its errors
	// Guest code is under the host's Guard, and cannot change the modules of others.
	Guest bool
	// Private holds the variables that it sees in place of the notebook's.
	Private map[string]*Global
}

// RunIn runs a tree in a scope. Both come from prepare, which may raise an error.
func (t *Thread) RunIn(prepare func() (*syntax.Function, Scope)) Outcome {
	return t.Do(func() {
		tree, scope := prepare()
		syntax.Inspect(tree, func(node syntax.Node) {
			if name, ok := node.(*syntax.Name); ok && scope.Private[name.Ident] != nil {
				name.Private = scope.Private[name.Ident]
			}
		})
		t.outermost = scope.Cell
		if scope.Guest {
			t.Session.guests = append(slices.DeleteFunc(t.Session.guests, func(cell string) bool { return cell == scope.Cell }), scope.Cell)
		}
		global := func(name string) *Global {
			if g := scope.Private[name]; g != nil {
				return g
			}
			return t.Session.Global(name)
		}
		t.Call(Of(&Function{code: compile(&unit{cell: scope.Cell, guest: scope.Guest, global: global}, tree)}))
	})
}

// Resolve returns the variable that a global name stands for.
func (s *Session) Resolve(name *syntax.Name) *Global {
	if g, ok := name.Private.(*Global); ok {
		return g
	}
	return s.Global(name.Ident)
}

// Assigned returns what a cell assigned to g, or Absent, and which run did so.
func (t *Thread) Assigned(g *Global) (Value, journal.ID) {
	t.noteRead(g)
	return g.value, g.writer
}

// Shadow makes a private variable that starts as the notebook's of that name stands.
func (t *Thread) Shadow(name string) *Global {
	g := t.Library().newGlobal(name)
	g.value, _ = t.Assigned(t.Session.Global(name))
	return g
}

// Computed makes a private variable whose value is made when a run first needs it.
func Computed(name string, value func(*Thread) Value) *Global {
	return &Global{Name: name, value: Absent, builtin: Absent, dynamic: value}
}

// worksForGuest reports whether a guest's code made the present call, even through the functions of other cells.
func (t *Thread) worksForGuest() bool {
	f := t.frame
	for f != nil && !f.code.guest && f.code.cell != t.outermost {
		f = f.caller
	}
	return f != nil && f.code.guest
}

// asksFor reports whether the running cell asks for a file in its own words: it imports it, or plain calls lead to one
// that is given the name. A `map` or a `partial` that makes the call may be a guest's.
func (t *Thread) asksFor(file string) bool {
	named := false
	for f := t.frame; f != nil; f = f.caller {
		if IsLibraryCode(f.code.cell) {
			continue
		}
		in := f.code.instructions[f.pc-1]
		switch in.op {
		case opImport:
		case opCall, opCallSpread:
			_, isFunction := unbound(f.registers[in.b]).(*Function)
			if !isFunction && (named || !f.passes(in, file)) {
				return false
			}
		default:
			return false
		}
		named = true
		if f.code.cell == t.outermost {
			break
		}
	}
	return named
}

// passes reports whether a call has text among its arguments.
func (f *frame) passes(call instruction, text string) bool {
	var args []Value
	if call.op == opCall {
		args = f.registers[call.b+2:][:f.code.calls[call.c].count]
	} else {
		args = ItemsOf(f.registers[call.b+1])
	}
	return slices.ContainsFunc(args, func(arg Value) bool {
		given, _ := arg.Text()
		return given == text
	})
}

func unbound(v Value) Object {
	if method, ok := v.Object().(*BoundMethod); ok {
		return method.Function.Object()
	}
	return v.Object()
}

// Spelt returns the notebook's variable for a name that a cell computed. Exercises go by the names in their text, so they cannot.
func (t *Thread) Spelt(name string) *Global {
	if t.frame == nil || t.frame.code.module != nil || t.worksForGuest() || t.outermost != t.host.Cell {
		panic(fault.New(fault.Unsupported, "in Drawbook, `globals` works only in ordinary cells, and not in modules or exercises"))
	}
	if strings.Contains(name, hiddenMark) {
		panic(fault.New(fault.Unsupported, "in Drawbook, the name of a variable cannot hold a dot, as `%s` does", name))
	}
	return t.Session.Global(name)
}
