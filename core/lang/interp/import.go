package interp

import (
	"cmp"
	"errors"
	"io/fs"
	"maps"
	"slices"
	"strings"

	"drawbook/core/base/fault"
	"drawbook/core/lang/syntax"
)

// A module's body runs as part of the first cell that imports it, so undoing that cell unloads it.
// Only its compiled code stays.

// importFrom runs an import statement of the code c.
func (t *Thread) importFrom(c *code, statement *syntax.Import) Value {
	name := absoluteName(c.module, statement.Module)
	if isPrivate(name) && !isSpecial(name) && t.Library().modules[name] != nil && !IsLibraryCode(c.cell) {
		panic(fault.New(fault.Unsupported, "`%s` is only for Drawbook's own modules", name))
	}
	return t.importOrPutOff(c, name, statement)
}

func (t *Thread) importNow(c *code, name string, statement *syntax.Import) Value {
	module := t.importFor(c, name)
	switch statement.Member {
	case "":
		return module
	case "*":
		t.importAll(c, module)
		return None
	}
	return t.importMember(module, statement.Member)
}

func (t *Thread) importMember(module Value, name string) Value {
	m, isSource := module.Object().(*Namespace)
	if !isSource || m.inLibrary {
		return t.GetAttribute(module, name)
	}
	value, found := None, false
	t.Catch(fault.Attribute, func() { value, found = m.find(t, name) })
	if found {
		return value
	}
	if inner := t.findSource(m.shownName()+"."+name, false); inner != nil {
		return Of(inner)
	}
	panic(fault.New("ImportError", "`%s` has no `%s` to import", m.shownName(), name).Suggest(name, m.Names(t)))
}

func (t *Thread) importAll(c *code, module Value) {
	var names []string
	m, isSource := module.Object().(*Namespace)
	if isSource {
		names = m.Exports(t)
	} else {
		names = module.Object().(*Module).exports(t)
	}
	// The guard judges each name when it is used.
	forbidden := t.host.Forbidden
	t.host.Forbidden = nil
	defer func() { t.host.Forbidden = forbidden }()
	for _, name := range names {
		g, value := t.Session.Global(c.qualified(name)), t.importMember(module, name)
		if c.guest && c.module == nil && isSource && !m.inLibrary && t.Lookup(g).Given() && !t.Lookup(g).Is(value) {
			panic(fault.New(fault.Unsupported, "in an answer, `import *` cannot replace `%s`", name).
				WithHint("Import what you need by name."))
		}
		t.Assign(g, value)
	}
}

// absoluteName resolves the dots of a relative import.
func absoluteName(importer *Namespace, name string) string {
	rest := strings.TrimLeft(name, ".")
	dots := len(name) - len(rest)
	if dots == 0 {
		return name
	}
	var path []string
	if importer != nil {
		path = strings.Split(importer.file, "/")
	}
	if dots >= len(path) {
		panic(fault.New("ImportError", "an import that starts with a dot must stay within a package").WithHint("Leave out the dot."))
	}
	return strings.TrimSuffix(strings.Join(append(path[:len(path)-dots], rest), "."), ".")
}

// Import returns a module: the library's, in Go or in the cell language, or else a file of the notebook.
func (t *Thread) Import(name string) Value {
	library := t.Library()
	if m := library.modules[name]; m != nil {
		return Of(m)
	}
	top, _, _ := strings.Cut(name, ".")
	if m := t.importPath(name, library.has(top)); m != nil {
		return Of(m)
	}
	err := fault.New(fault.Unsupported, "Drawbook has no module `%s`", name)
	if instead := cmp.Or(library.MissingModules[name], library.MissingModules[top]); instead != "" {
		panic(err.WithHint("%s", instead))
	}
	if top == name {
		err = err.WithHint("If it is your own, put `%s.py` beside the lesson or drop it on the page.", name)
	} else if !library.has(top) {
		err = err.WithHint("If it is your own, put its folder beside the lesson, with an `__init__.py` in it.")
	}
	panic(err.Suggest(name, library.ModuleNames()))
}

// importFor is Import for a statement of the code c. As in Python, a file of the notebook comes before the library.
func (t *Thread) importFor(c *code, name string) Value {
	if top, _, _ := strings.Cut(name, "."); !t.isShadowed(c, top) {
		return t.Import(name)
	}
	m := t.importPath(name, false)
	if m == nil {
		panic(fault.New("ModuleNotFoundError", "there is no module `%s`", name).
			WithHint("A file of your own has the name of this library, and hides it. Rename the file."))
	}
	return Of(m)
}

// builtIn lists the modules that Python finds before it looks at any folder.
var builtIn = []string{"abc", "builtins", "io", "itertools", "math", "os", "sys", "time"}

type shadowKey struct {
	name  string
	guest bool
}

// isShadowed reports whether, for the code c, a file of the notebook hides a package of the library.
// A guest's file hides nothing from the author, and a file that imports its own name gets the library's.
func (t *Thread) isShadowed(c *code, top string) bool {
	if IsLibraryCode(c.cell) || !t.Library().has(top) || slices.Contains(builtIn, top) || c.cell == fileMark+top+".py" {
		return false
	}
	read := t.host.ReadFile
	if c.guest && t.host.GuestReadFile != nil {
		read = t.host.GuestReadFile
	}
	isHosted := func() any {
		return read != nil && slices.ContainsFunc(filesOf(top), func(file string) bool {
			_, err := read(file)
			failure, isOurs := errors.AsType[*fault.Error](err)
			return err == nil || isOurs && failure.Kind != fault.FileNotFound
		})
	}
	return t.Local(shadowKey{top, c.guest}, isHosted).(bool) || t.Hidden(fileVariable(top+".py", false)).Given()
}

func (l *Library) has(top string) bool {
	return l.modules[top] != nil || slices.Contains(l.Sources.Packages(), top)
}

func filesOf(module string) []string {
	stem := strings.ReplaceAll(module, ".", "/")
	return []string{stem + "/__init__.py", stem + ".py"}
}

// importPath is findSource after the packages on the way. A folder of the notebook needs an `__init__.py`.
func (t *Thread) importPath(name string, inLibrary bool) *Namespace {
	if dot := strings.LastIndexByte(name, '.'); dot >= 0 {
		if parent := name[:dot]; (!inLibrary || t.Library().modules[parent] == nil) && t.importPath(parent, inLibrary) == nil {
			return nil
		}
	}
	return t.findSource(name, inLibrary)
}

// ImportSource returns a module of the library's Sources, or nil.
func (t *Thread) ImportSource(name string) *Namespace { return t.importPath(name, true) }

// ModuleNames lists the library's modules in Go, and the packages of its Sources.
func (l *Library) ModuleNames() []string {
	return slices.DeleteFunc(slices.AppendSeq(slices.Clone(l.Sources.Packages()), maps.Keys(l.modules)), isPrivate)
}

// findSource imports a module that is written in the cell language, or returns nil if there is no such file.
func (t *Thread) findSource(name string, inLibrary bool) *Namespace {
	top, _, _ := strings.Cut(name, ".")
	if inLibrary && !slices.Contains(t.Library().Sources.Packages(), top) {
		return nil
	}
	if !inLibrary && t.Library().has(top) {
		name = ownMark + name
	}
	m := t.Session.namespace(name)
	// A file that a guest is the first to import may be the guest's own, so it counts as their code. The author imports it afresh.
	guest := !inLibrary && t.worksForGuest()
	if t.Lookup(m.state).Given() && (guest || !m.isGuests(t)) {
		return m
	}
	if m.code == nil || !inLibrary { // the library's files never change
		file, source, found := t.readModule(m.shownName(), inLibrary)
		if !found {
			return nil
		}
		m.compile(file, source, inLibrary, guest)
	}
	if inLibrary {
		t.Unsealed(func() { t.runModule(m) })
	} else {
		t.runModule(m)
	}
	return m
}

func (s *Session) namespace(name string) *Namespace {
	m := s.modules[name]
	if m == nil {
		state := &Global{Name: name + ".", value: Absent, builtin: Absent}
		m = &Namespace{Name: name, globals: map[string]*Global{}, session: s, state: state}
		s.modules[name] = m
	}
	return m
}

func (t *Thread) readModule(name string, inLibrary bool) (file, source string, found bool) {
	for _, file := range filesOf(name) {
		var content []byte
		var err error
		if inLibrary {
			content, err = t.Library().Sources.ReadFile(file)
		} else if failure := t.Try(func() { content = t.ReadFile(file) }); failure != nil && failure.Kind == fault.FileNotFound {
			err = fs.ErrNotExist
		} else if failure != nil {
			err = failure
		}
		if !errors.Is(err, fs.ErrNotExist) {
			return file, string(fault.Must(content, err)), true
		}
	}
	return "", "", false
}

func (m *Namespace) compile(file, source string, inLibrary, guest bool) {
	if m.code != nil && file == m.file && source == m.source && guest == m.code.guest {
		return
	}
	cell, parse := fileMark+file, m.parse
	if inLibrary {
		cell, parse = libraryMark+file, m.parseOnce
	}
	m.code = compile(&unit{cell: cell, guest: guest, module: m, global: m.session.Global}, parse(source, cell))
	m.file, m.source, m.inLibrary = file, source, inLibrary
}

func (m *Namespace) parse(source, cell string) *syntax.Function {
	tree, err := syntax.ParseModule(source, m.Name)
	if err != nil {
		err.Cell = cell
		panic(err)
	}
	return tree
}

// parseOnce shares a tree among all notebooks, since `drawbook.run` makes one for each call.
func (m *Namespace) parseOnce(source, cell string) *syntax.Function {
	trees := &m.session.library.trees
	tree, known := trees.Load(cell)
	if !known {
		tree = m.parse(source, cell)
		trees.Store(cell, tree)
	}
	return tree.(*syntax.Function)
}

// runModule counts the module as imported from the start, so that modules can import one another.
func (t *Thread) runModule(m *Namespace) {
	if t.Lookup(m.state).Given() {
		m.unload(t)
	}
	m.markImported(t, m.code.guest)
	t.Assign(m.Global("__name__"), String(m.shownName()))
	t.Assign(m.Global("__doc__"), docstring(m.code.source))
	if err := t.Try(func() { t.Call(Of(&Function{code: m.code})) }); err != nil {
		m.unload(t)
		panic(err)
	}
	if dot := strings.LastIndexByte(m.Name, '.'); dot >= 0 {
		if parent := t.Session.modules[m.Name[:dot]]; parent != nil && t.Lookup(parent.state).Given() {
			parent.set(t, m.Name[dot+1:], Of(m))
		}
	}
}

func (m *Namespace) unload(t *Thread) {
	for _, g := range m.globals {
		t.Assign(g, Absent)
	}
	t.Assign(m.state, Absent)
}

// Define runs source, which is one `def`, as code of the calling module, and returns the function.
func (t *Thread) Define(source string) Value {
	caller := t.frame.code
	if !IsLibraryCode(caller.cell) {
		panic(fault.New(fault.Unsupported, "only Drawbook's own modules can run text as code"))
	}
	definition := caller.module.parse(source, caller.cell).Body[0].(*syntax.Assign).X.(*syntax.Function)
	defined := compile(&unit{cell: caller.cell, module: caller.module, global: t.Session.Global}, definition)
	defined.signature.inLibrary = false // its parameters are a cell's own, such as the fields of a dataclass
	return Of(t.closure(defined, nil, 0))
}

// LibraryFunction is Define for Go's code. The source has no defaults, sees only the built-in names, and is parsed once for each name.
func (t *Thread) LibraryFunction(name, source string) *Function {
	m, cell := t.Session.namespace("_"+name), libraryMark+"_"+name
	definition := m.parseOnce(source, cell).Body[0].(*syntax.Assign).X.(*syntax.Function)
	return &Function{code: compile(&unit{cell: cell, module: m, global: t.Session.Global}, definition)}
}
