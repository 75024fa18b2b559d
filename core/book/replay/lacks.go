package replay

import (
	"fmt"
	"slices"
	"strings"

	"drawbook/core/base/fault"
	"drawbook/core/book/lesson"
	"drawbook/core/book/notebook"
	"drawbook/core/lang/interp"
	"drawbook/core/lang/syntax"
)

// Lacks lists, once each, all that a lesson needs and cannot have. It runs on past a cell that fails. And it looks up
// each module, member and command that the code names, since a failure hides the rest of its cell.
func Lacks(l *lesson.Lesson, book *notebook.Notebook, readFile func(name string) ([]byte, error)) lesson.Problems {
	s := &survey{session: interp.NewSession(book.Library()), host: interp.Host{ReadFile: readFile}, own: map[string]bool{}}
	failed := false
	for i, result := range book.Run(Cells(l), "") {
		cell, err := l.Cells[i], result.Error
		if err == nil || cell.Error && !l.IsNotebook() {
			continue
		}
		// Another kind of error below a failure is most likely its echo.
		if err.Kind == fault.Unsupported || !cell.Error && (!failed || err.Kind == fault.FileNotFound || err.Kind == fault.Syntax) {
			s.report(cell.Line+max(err.Line, 1)-1, err)
		}
		failed = failed || !cell.Error
	}
	if failed || l.IsNotebook() {
		s.eachNode(l, s.noteBinding)
		s.eachNode(l, s.lookUp)
	}
	return s.problems.Sorted()
}

// survey tries names in a session where only the lesson's imports have run.
type survey struct {
	session  *interp.Session
	host     interp.Host
	own      map[string]bool // the globals that get a value otherwise than from a plain import
	imported *syntax.Name    // the target of the latest import, which is no use of it
	tried    []string
	problems lesson.Problems
}

func (s *survey) report(line int, err *fault.Error) {
	if !slices.ContainsFunc(s.problems, func(p lesson.Problem) bool { return p.Message == err.Error() }) {
		s.problems = append(s.problems, lesson.Problem{Line: line, Message: err.Error()})
	}
}

func (s *survey) eachNode(l *lesson.Lesson, visit func(node syntax.Node, line int)) {
	for _, cell := range l.Cells {
		tree, err := syntax.Parse(cell.Source)
		if err == nil && (!cell.Error || l.IsNotebook()) {
			syntax.Inspect(tree, func(node syntax.Node) { visit(node, cell.Line+int(node.Position().Line)-1) })
		}
	}
}

func (s *survey) try(source string, line int) {
	if slices.Contains(s.tried, source) {
		return
	}
	s.tried = append(s.tried, source)
	if err := s.session.NewThread(s.host).Run(source + ";").Error; err != nil && err.Kind == fault.Unsupported {
		s.report(line, err)
	}
}

func (s *survey) noteBinding(node syntax.Node, _ int) {
	if imported, ok := node.(*syntax.Import); ok && !imported.HasFallback {
		return
	}
	syntax.BoundNames(node, func(name *syntax.Name) { s.own[name.Ident] = s.own[name.Ident] || name.Binding == nil })
}

func (s *survey) lookUp(node syntax.Node, line int) {
	switch node := node.(type) {
	case *syntax.Import:
		if node.HasFallback {
			return
		}
		s.try(importSource(node), line)
		if node.Target != nil && node.Target.Binding != nil { // in a function, the import itself is refused
			s.try(node.Target.Ident, line)
		}
		s.imported = node.Target
	case *syntax.Call:
		if command := commandSource(node); command != "" {
			s.try(command, line)
		}
	default:
		if path := s.pathOf(node); path != "" && node != syntax.Node(s.imported) {
			s.try(path, line)
		}
	}
}

// pathOf returns an expression such as `stats.norm.pdf`, or "".
func (s *survey) pathOf(node syntax.Node) string {
	switch node := node.(type) {
	case *syntax.Name:
		if node.Binding == nil && !s.own[node.Ident] {
			return node.Ident
		}
	case *syntax.Attribute:
		if owner := s.pathOf(node.X); owner != "" {
			return owner + "." + node.Name
		}
	}
	return ""
}

func importSource(statement *syntax.Import) string {
	source := "import " + statement.Module
	if statement.Member != "" {
		source = "from " + statement.Module + " import " + statement.Member
	}
	if statement.Target != nil {
		source += " as " + statement.Target.Ident
	}
	return source
}

// commandSource returns the call that one of IPython's commands stands for, or "".
func commandSource(call *syntax.Call) string {
	method, ok := call.Func.(*syntax.Attribute)
	if !ok || !slices.Contains([]string{"run_line_magic", "run_cell_magic", "system"}, method.Name) || !isShell(method.X) {
		return ""
	}
	var args []string
	for _, arg := range call.Args {
		if literal, ok := arg.(*syntax.Literal); ok {
			args = append(args, fmt.Sprintf("%q", literal.Value))
		}
	}
	return syntax.Shell + "()." + method.Name + "(" + strings.Join(args, ", ") + ")"
}

func isShell(x syntax.Expr) bool {
	call, isCall := x.(*syntax.Call)
	if !isCall {
		return false
	}
	name, isName := call.Func.(*syntax.Name)
	return isName && name.Ident == syntax.Shell
}
