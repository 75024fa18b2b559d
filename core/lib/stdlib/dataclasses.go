package stdlib

import (
	"slices"
	"strings"

	"drawbook/core/fault"
	"drawbook/core/interp"
	"drawbook/core/syntax"
)

const dataclassExample = "from dataclasses import dataclass, field\n@dataclass\nclass Urn:\n    red: int = 1\n    drawn: list = field(default_factory=list)\nUrn(3)"

var dataclassFunctions = []*interp.Builtin{
	declare("dataclass(cls=None, /, *, frozen=False, order=False, slots=False)",
		"Gives a class `__init__`, `__repr__` and `==` from the names that it declares with a type.", dataclassExample,
		func(t *thread, args []value) value {
			frozen, ordered := t.Truth(args[1]), t.Truth(args[2])
			decorate := interp.Of(declare("dataclass(cls, /)", "", "", func(t *thread, args []value) value {
				makeDataclass(t, args[0], frozen, ordered)
				return args[0]
			}))
			if args[0].Given() {
				return t.Call(decorate, args[0])
			}
			return decorate
		}),
	declare("field(*, default=..., default_factory=...)", "A field's default, or a function that makes one for each object.", dataclassExample,
		func(_ *thread, args []value) value { return interp.Of(&field{fallback: args[0], factory: args[1]}) }),
}

// field is one attribute of a dataclass. fallback and factory may be Absent.
type field struct {
	name              string
	fallback, factory value
}

var fieldType = interp.NewType("Field")

func (f *field) Type() *interp.Type { return fieldType }

func (f *field) optional() bool { return !f.fallback.IsAbsent() || !f.factory.IsAbsent() }

// fieldsName is the member in which a dataclass leaves its fields for the classes that extend it.
const fieldsName = "__fields"

type dataclass struct {
	typ    *interp.Type
	fields []*field
	// prefix is set if the class is frozen. Its values are then kept under
	// names that cells cannot write, and read through properties.
	prefix string
}

func makeDataclass(t *thread, class value, frozen, ordered bool) {
	typ, _ := interp.As[*interp.Type](class)
	declared, isClass := typ.Member(syntax.Annotated)
	if !isClass {
		panic(interp.WrongType("the argument of `dataclass`", "a class of your own", class))
	}
	d := &dataclass{typ: typ}
	d.readFields(t, interp.ItemsOf(declared))
	d.supply(t, "__repr__()", d.repr)
	d.compare(t, "eq", syntax.Equal)
	for _, f := range operatorFunctions {
		if ordered && f.op.IsComparison() && f.op != syntax.Equal && f.op != syntax.NotEqual {
			d.compare(t, f.name, f.op)
		}
	}
	if frozen {
		d.freeze(t)
	} else if !d.defines("__hash__") {
		typ.SetAttribute(t, "__hash__", interp.None)
	}
	d.supply(t, d.initSignature(), d.initialise)
}

func (d *dataclass) readFields(t *thread, declared []value) {
	inherited, _ := d.typ.Member(fieldsName)
	all := slices.Clone(interp.ItemsOf(inherited))
	for _, item := range declared {
		f := field{t.Str(item), interp.Absent, interp.Absent}
		at := slices.IndexFunc(all, func(other value) bool { return other.Object().(*field).name == f.name })
		if at < 0 {
			at, all = len(all), append(all, interp.Of(&f))
		}
		f.fallback = all[at].Object().(*field).fallback
		d.readDefault(t, &f)
		all[at] = interp.Of(&f)
	}
	d.typ.SetAttribute(t, fieldsName, interp.NewTuple(all...))
	for _, item := range all {
		d.fields = append(d.fields, item.Object().(*field))
	}
}

// readDefault takes the class's attribute, even an inherited one, unless that is the property of a frozen field.
func (d *dataclass) readDefault(t *thread, f *field) {
	member, hasDefault := d.typ.Member(f.name)
	_, isProperty := interp.As[*interp.Decorated](member)
	if given, isField := interp.As[*field](member); isField {
		f.fallback, f.factory = given.fallback, given.factory
		d.typ.SetAttribute(t, f.name, f.fallback)
	} else if hasDefault && !isProperty {
		f.fallback = member
	}
	if f.fallback.Object() != nil && t.Catch(fault.Type, func() { t.Hash(f.fallback) }) {
		panic(fault.New(fault.Value, "the default of `%s` can change, and every object would share it", f.name).
			WithHint("Write, say, `field(default_factory=list)`."))
	}
}

// defines reports whether the class has a member that it does not inherit.
func (d *dataclass) defines(name string) bool {
	own, has := d.typ.Member(name)
	inherited, inherits := d.typ.Base.Member(name)
	if name == "__hash__" && own.IsNone() { // which a class gets for having `__eq__`
		return false
	}
	return has && (!inherits || own != inherited)
}

// supply adds a method, unless the class has its own.
func (d *dataclass) supply(t *thread, signature string, run func(t *thread, args []value) value) {
	if b := declare(signature, "", "", run); !d.defines(b.Name()) {
		method, _ := interp.NewType(d.typ.Name).Methods(b).Member(b.Name())
		d.typ.SetAttribute(t, b.Name(), method)
	}
}

func (d *dataclass) initSignature() string {
	var params []string
	for i, f := range d.fields {
		if params = append(params, f.name); f.optional() {
			params[i] += "=..."
		} else if i > 0 && d.fields[i-1].optional() {
			panic(fault.New(fault.Type, "`%s` has no default, but the field before it has one", f.name).WithHint("Put the fields with defaults last."))
		}
	}
	return "__init__(" + strings.Join(params, ", ") + ")"
}

func (d *dataclass) initialise(t *thread, args []value) value {
	for i, f := range d.fields {
		given := args[i+1]
		if given.IsAbsent() {
			if given = f.fallback; given.IsAbsent() {
				given = t.Call(f.factory)
			}
		}
		t.SetAttribute(args[0], d.prefix+f.name, given)
	}
	if after, ok := interp.TypeOf(args[0]).Member("__post_init__"); ok {
		t.Call(after, args[0])
	}
	return interp.None
}

func (d *dataclass) values(t *thread, object value) value {
	values := make([]value, len(d.fields))
	for i, f := range d.fields {
		values[i] = t.GetAttribute(object, f.name)
	}
	return interp.NewTuple(values...)
}

func (d *dataclass) repr(t *thread, args []value) value {
	var text interp.TextBuilder
	t.Nest()
	for i, item := range interp.ItemsOf(d.values(t, args[0])) {
		text.Add(", " + d.fields[i].name + "=" + t.Repr(item))
	}
	t.Unnest()
	return interp.String(interp.TypeOf(args[0]).Name + "(" + strings.TrimPrefix(text.String(), ", ") + ")")
}

func (d *dataclass) compare(t *thread, name string, op syntax.Op) {
	d.supply(t, "__"+name+"__(other, /)", func(t *thread, args []value) value {
		if interp.TypeOf(args[0]) != interp.TypeOf(args[1]) {
			return interp.NotImplemented
		}
		return t.Binary(op, d.values(t, args[0]), d.values(t, args[1]))
	})
}

func (d *dataclass) freeze(t *thread) {
	d.prefix = "__frozen "
	for _, f := range d.fields {
		kept := d.prefix + f.name
		read := declare(f.name+"(self)", "", "", func(t *thread, args []value) value { return t.GetAttribute(args[0], kept) })
		d.typ.SetAttribute(t, f.name, interp.Of(&interp.Decorated{Kind: interp.Property, Function: interp.Of(read), OnClass: &f.fallback}))
	}
	d.supply(t, "__hash__()", func(t *thread, args []value) value { return interp.Int(int64(t.Hash(d.values(t, args[0])))) })
}
