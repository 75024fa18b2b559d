package interp

import (
	"strings"

	"drawbook/core/base/fault"
	"drawbook/core/lang/syntax"
)

// Notebooks often import more than they use. So the import of what Drawbook lacks leaves its name without a value,
// and keeps the refusal in a hidden variable until the name is read.

// importOrPutOff runs an import statement of the code c. It returns Absent if it has put the refusal off.
func (t *Thread) importOrPutOff(c *code, name string, statement *syntax.Import) (value Value) {
	err := t.Try(func() { value = t.importNow(c, name, statement) })
	switch target := statement.Target; {
	case err == nil:
		return value
	case err.Kind != fault.Unsupported || IsLibraryCode(c.cell) || t.isNotebookModule(c, name):
	case c.guest && t.IsGuarded(): // the refusal may be the guard's
	case statement.HasFallback && statement.Member != "" && t.Try(func() { t.Import(name) }) == nil:
		err.Kind = "ImportError"
	case statement.HasFallback:
		err.Kind = "ModuleNotFoundError"
	case target == nil && statement.Member == "":
		return Absent
	case target != nil && target.Binding == nil && !t.isBuiltIn(target.Ident): // a built-in would show through
		t.SetHidden(refusalOf(target.Ident), String(err.Message+"\n"+err.Hint))
		return Absent
	}
	panic(err)
}

func refusalOf(global string) string { return "refusal of " + global }

// putOffRefusal returns the error that the import of a global has put off, or nil.
func (t *Thread) putOffRefusal(global string) *fault.Error {
	text, ok := t.Hidden(refusalOf(global)).Text()
	if !ok {
		return nil
	}
	message, hint, _ := strings.Cut(text, "\n")
	return fault.New(fault.Unsupported, "%s", message).WithHint("%s", hint)
}

func (t *Thread) isBuiltIn(global string) bool {
	_, name := syntax.SplitGlobal(global)
	_, declared := t.Library().Get(name)
	return declared || t.Library().Dynamic[name] != nil
}

func (t *Thread) isNotebookModule(c *code, name string) bool {
	top, _, _ := strings.Cut(name, ".")
	if t.Library().has(top) {
		return t.isShadowed(c, top)
	}
	_, _, found := t.readModule(top, false)
	return found
}
