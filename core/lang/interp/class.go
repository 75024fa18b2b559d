package interp

import (
	"maps"
	"slices"

	"drawbook/core/base/fault"
)

// class is what a Type has if a cell or a module defined it.
type class struct {
	guest   bool // a guest's code made it
	session *Session
	layout  map[string]int // where instances keep each field; it only grows
	bases   []*Type
	order   []*Type // the class and its ancestors, as members are looked up

	// builtin is the built-in type that the class extends, such as list, and inherited what it gets from that.
	builtin   *Type
	inherited map[string]Value

	declared []string // the members that its body gave it, in their order
	abstract []string // the methods that it lacks before it can have objects

	hooks  hooks
	recent [16]lookup
}

// hooks holds the special methods that common operations ask for. Each is None if the class lacks it.
type hooks struct {
	version                                          uint64 // the session's classVersion when they were looked up
	create, initialise, getAttr, setAttr, deleteAttr Value
}

var noHooks hooks

func (typ *Type) hooks() *hooks {
	c := typ.class
	if c == nil {
		return &noHooks
	}
	if c.hooks.version != c.session.classVersion {
		find := func(name string) Value {
			member, _ := typ.Member(name)
			return member
		}
		c.hooks = hooks{
			version: c.session.classVersion, create: find("__new__"), initialise: find("__init__"),
			getAttr: find("__getattr__"), setAttr: find("__setattr__"), deleteAttr: find("__delattr__"),
		}
	}
	return &c.hooks
}

func (t *Thread) classFrom(body *frame) Value {
	source := body.code.source
	typ := &Type{Name: source.Name, Module: body.code.moduleName(), members: map[string]Value{"__doc__": docstring(source)}}
	typ.inLibrary = IsLibraryCode(body.code.cell)
	var declared []string
	for _, local := range source.Locals {
		if value := body.registers[local.Index]; local.Attribute && !value.IsAbsent() {
			typ.members[local.Name], declared = value, append(declared, local.Name)
		}
	}
	return t.finishClass(typ, ItemsOf(body.registers[0]), declared)
}

// finishClass takes a type that has its name and its own members.
func (t *Thread) finishClass(typ *Type, bases []Value, declared []string) Value {
	members := typ.members
	for _, member := range slices.Sorted(maps.Keys(members)) {
		checkSpecial(member)
	}
	if _, hashes := members["__hash__"]; !hashes && members["__eq__"].Given() {
		members["__hash__"] = None
	}
	for name, kind := range implicitlyDecorated {
		if _, isPlain := members[name].Object().(*Function); isPlain {
			members[name] = Of(&Decorated{Kind: kind, Function: members[name]})
		}
	}
	typ.Lacks = t.lacksFrom(members["__lacks__"])
	typ.class = &class{guest: t.worksForGuest(), session: t.Session, layout: map[string]int{}, declared: declared}
	typ.inherit(bases)
	t.findAbstract(typ)
	t.Session.classesChanged()
	t.Own(&typ.guard)
	if announce, ok := typ.memberFrom(1, "__init_subclass__"); ok {
		t.Call(t.bindMember(announce, Of(typ), typ))
	}
	if _, own := members["__class_result__"]; !own {
		if result, ok := t.ClassSpecial(Of(typ), "__class_result__"); ok {
			return result
		}
	}
	return Of(typ)
}

var implicitlyDecorated = map[string]Decoration{"__new__": StaticMethod, "__init_subclass__": ClassMethod, "__class_getitem__": ClassMethod}

func (typ *Type) inherit(bases []Value) {
	c := typ.class
	for _, base := range bases {
		parent, ok := base.Object().(*Type)
		if hint, isHint := base.Object().(*Hint); isHint {
			if hint.Origin == nil {
				panic(fault.New(fault.Unsupported, "in Drawbook, a class cannot extend `%s`", hint.Text).
					WithHint("Extend `list`, `dict` or `UserDict`, or write the methods yourself."))
			}
			parent, ok = hint.Origin, true
		}
		if !ok {
			panic(WrongType("the base of a class", "a class", base))
		}
		c.bases = append(c.bases, parent)
	}
	if len(bases) == 0 {
		c.bases = []*Type{ObjectType}
	}
	typ.Base, c.order = c.bases[0], linearise(typ)
	for _, ancestor := range c.order {
		switch {
		case ancestor.class != nil || ancestor == ObjectType:
		case c.builtin == nil:
			c.builtin = ancestor
		case !c.builtin.Extends(ancestor) && (!ancestor.Extends(baseException) || !c.builtin.Extends(baseException)):
			panic(fault.New(fault.Type, "a class cannot extend both `%s` and `%s`", c.builtin.Name, ancestor.Name))
		}
	}
	if c.builtin != nil && c.builtin.Extends(baseException) {
		c.builtin = nil // an exception is an Instance already
	}
	if c.builtin != nil {
		c.inherited = inheritedFrom(c.builtin)
	}
}

// linearise gives the C3 order (Barrett and others, 1996): each class comes before its bases, and those keep their order.
func linearise(typ *Type) []*Type {
	order, queues := []*Type{typ}, [][]*Type{}
	for _, base := range typ.class.bases {
		queues = append(queues, base.Ancestry())
	}
	queues = append(queues, typ.class.bases)
	mustWait := func(candidate *Type) bool {
		return slices.ContainsFunc(queues, func(queue []*Type) bool { return slices.Contains(queue[1:], candidate) })
	}
	for len(queues) > 0 {
		free := slices.IndexFunc(queues, func(queue []*Type) bool { return !mustWait(queue[0]) })
		if free < 0 {
			panic(fault.New(fault.Type, "the bases of `%s` cannot be put in one order", typ.Name).
				WithHint("Name each base once, and before any that it extends."))
		}
		next := queues[free][0]
		order = append(order, next)
		if len(order) > maxAncestors {
			panic(fault.New(fault.Limit, "a class can have at most %d ancestors", maxAncestors))
		}
		for i, queue := range queues {
			if queue[0] == next {
				queues[i] = queue[1:]
			}
		}
		queues = slices.DeleteFunc(queues, func(queue []*Type) bool { return len(queue) == 0 })
	}
	return order
}

// maxAncestors bounds linearise, whose time grows with the square of their number.
const maxAncestors = 1000

// Ancestry lists a type and those that it extends, nearest first.
func (typ *Type) Ancestry() (all []*Type) {
	if typ.class != nil {
		return typ.class.order
	}
	for ; typ != nil; typ = typ.Base {
		all = append(all, typ)
	}
	return all
}

// memberFrom finds a member of a class, passing over the first few types of its ancestry.
func (typ *Type) memberFrom(start int, name string) (Value, bool) {
	for _, ancestor := range typ.class.order[start:] {
		members := ancestor.members
		if ancestor == typ.class.builtin {
			members = typ.class.inherited
		}
		if member, ok := members[name]; ok {
			return member, true
		}
	}
	return None, false
}

// checkSpecial refuses a special method that would be ignored.
func checkSpecial(name string) {
	if !isSpecial(name) || isHonoured(name) {
		return
	}
	if nearest := fault.Nearest(name, specialMethods); nearest == "__init__" {
		panic(fault.New(fault.Unsupported, "Drawbook's classes have no `%s`", name).WithHint("Did you mean `__init__`?"))
	}
	panic(fault.New(fault.Unsupported, "Drawbook's classes have no `%s`", name))
}

// SetAttribute implements AttributeSetter.
func (typ *Type) SetAttribute(t *Thread, name string, value Value) {
	if typ.class == nil {
		panic(fault.New(fault.Type, "the built-in type `%s` cannot be changed", typ.Name))
	}
	if t.Session.isLibraryModule(typ.Module) && t.worksForGuest() && !IsLibraryCode(t.frame.code.cell) {
		panic(fault.New(fault.Unsupported, "an answer cannot change the class `%s`", typ.Name).WithHint("Extend it instead."))
	}
	checkSpecial(name)
	if _, isField := typ.class.layout[name]; isField && isProperty(value) {
		panic(fault.New(fault.Unsupported, "in Drawbook, `%s` cannot become a property once an object has had it as an attribute", name))
	}
	old, exists := typ.members[name]
	t.Touch(&typ.guard, typ)
	switch {
	case !value.IsAbsent():
		typ.members[name] = value
	case exists:
		delete(typ.members, name)
	default:
		panic(noAttribute(Of(typ), name))
	}
	t.Session.classEdited()
	if !exists || old.isObject() || value.isObject() || value.IsAbsent() { // a counter on the class keeps most caches
		t.Session.classesChanged()
	}
}

// OwnMember returns a member that the type does not merely inherit.
func (typ *Type) OwnMember(name string) (Value, bool) {
	member, ok := typ.members[name]
	return member, ok
}

// Snapshot implements journal.Mutable.
func (typ *Type) Snapshot() func() {
	saved := maps.Clone(typ.members)
	return func() {
		typ.members = saved
		typ.class.session.classesChanged()
	}
}

func (t *Thread) instantiate(typ *Type, args []Value, names []string) Value {
	if t.host.Forbidden != nil && t.Session.isLibraryModule(typ.Module) {
		t.CheckAllowed(typ.Name)
	}
	create := typ.hooks().create
	if !create.Given() {
		return t.initialise(t.allocate(typ, args, names), args, names, false)
	}
	t.Nest()
	made := t.callOn(t.bindMember(create, Of(typ), typ), Of(typ), args, names)
	t.Unnest()
	if instance, ok := made.Object().(*Instance); ok && instance.typ.Extends(typ) {
		return t.initialise(instance, args, names, true)
	}
	return made
}

// allocate is the `__new__` of a class that has none.
func (t *Thread) allocate(typ *Type, args []Value, names []string) *Instance {
	if typ.class != nil && typ.class.abstract != nil {
		panic(typ.stillAbstract())
	}
	instance := t.newInstance(typ)
	if typ.class != nil && typ.class.builtin != nil {
		instance.builtin = t.newBuiltinPart(typ.class.builtin, args, names)
	} else if typ.Extends(baseException) {
		instance.args = slices.Clone(args[:len(args)-len(names)])
	}
	return instance
}

// initialise calls `__init__`. Without one, the arguments are an error unless they have been used.
func (t *Thread) initialise(instance *Instance, args []Value, names []string, used bool) Value {
	typ := instance.typ
	method := typ.hooks().initialise
	if typ.class == nil {
		method, _ = typ.Member("__init__")
	}
	switch {
	case method.Given():
		checkInitialised(t.callOn(method, Of(instance), args, names))
	case len(args) > 0 && !used && instance.builtin == nil:
		panic(fault.New(fault.Type, "`%s` takes no arguments", typ.Name).
			WithHint("Give the class a method `__init__`, with two underscores on each side."))
	}
	return Of(instance)
}

func checkInitialised(result Value) {
	if !result.IsNone() {
		panic(fault.New(fault.Type, "`__init__` must not return a value"))
	}
}

// Decoration says how a Decorated member of a class is bound.
type Decoration uint8

// The decorations.
const (
	Property Decoration = iota
	StaticMethod
	ClassMethod
)

// Decorated is the result of @property, @staticmethod or @classmethod.
type Decorated struct {
	Kind            Decoration
	Function        Value
	Setter, Deleter Value // of a property; None if it has none
}

// DecoratedType is the type of every Decorated.
var DecoratedType = NewType("property")

// Type implements Object.
func (d *Decorated) Type() *Type { return DecoratedType }
