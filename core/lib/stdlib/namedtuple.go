package stdlib

import (
	"slices"
	"strconv"
	"strings"

	"drawbook/core/base/fault"
	"drawbook/core/lang/bind"
	"drawbook/core/lang/interp"
	"drawbook/core/lang/syntax"
)

var namedTuple = bind.Pure("namedtuple(typename, field_names, *, rename=False, defaults=None)",
	"Makes a type of tuple whose items also have names.",
	"from collections import namedtuple\nCard = namedtuple(\"Card\", \"rank suit\")\nCard(7, \"hearts\")", func(c call) value {
		names, ok := c.Arg("field_names").Text()
		fields := strings.Fields(strings.ReplaceAll(names, ",", " "))
		if !ok {
			for _, field := range c.List("field_names") {
				fields = append(fields, c.Str(field))
			}
		}
		valid := isVariable(c.Text("typename"))
		for i, field := range fields {
			if !isVariable(field) || field[0] == '_' || slices.Contains(fields[:i], field) {
				fields[i], valid = "_"+strconv.Itoa(i), valid && c.Flag("rename")
			}
		}
		if !valid {
			panic(fault.New(fault.Value, "a named tuple and its fields need different names that could be variables"))
		}
		var defaults []value
		if c.Given("defaults") {
			defaults = c.List("defaults")
		}
		if len(defaults) > len(fields) {
			panic(fault.New(fault.Type, "there are more `defaults` than fields"))
		}
		return interp.Of(newNamedTupleType(c.Thread, c.Text("typename"), fields, defaults))
	})

func isVariable(name string) bool {
	tokens := syntax.Tokens(name)
	return len(tokens) == 2 && tokens[0].Name == name
}

func newNamedTupleType(t *thread, name string, fields []string, defaults []value) *interp.Type {
	typ, required := interp.NewTupleType(name, fields), len(fields)-len(defaults)
	typ.Module = "__main__"
	asDict := func(t *thread, items []value) *interp.Dict {
		named := t.NewDict()
		for i, item := range items {
			named.SetItem(t, interp.String(fields[len(fields)-len(items)+i]), item)
		}
		return named
	}
	typ.Methods(
		bind.Pure("_asdict()", "", "", func(c call) value { return interp.Of(asDict(c.Thread, interp.ItemsOf(c.Self()))) }),
		bind.Pure("_replace(**changes)", "", "", func(c call) value {
			named := asDict(c.Thread, interp.ItemsOf(c.Self()))
			named.Merge(c.Thread, c.Arg("changes"))
			if named.Len(c.Thread) > len(fields) {
				panic(fault.New(fault.Type, "`_replace` takes only the fields of %s", name))
			}
			return c.Thread.Call(interp.Of(typ), c.Items(c.CallMethod(interp.Of(named), "values"))...)
		}))
	listed := interp.NewTuple(t.Items(t.NewStringList(fields))...)
	typ.Constant("_fields", listed)
	typ.Constant("__match_args__", listed)
	typ.Constant("_field_defaults", interp.Of(asDict(t, defaults)))
	typ.Constant("_make", interp.Of(&interp.Decorated{Kind: interp.ClassMethod, Function: interp.Of(
		bind.Pure("_make(cls, iterable)", "", "", func(c call) value {
			items := c.List("iterable")
			if len(items) != len(fields) {
				panic(fault.New(fault.Type, "%s needs %s, but got %d", name, fault.Count(len(fields), "item"), len(items)))
			}
			return c.Thread.Call(c.Arg("cls"), items...)
		}))}))
	parameters := slices.Clone(fields)
	for i := range defaults {
		parameters[required+i] += "=..."
	}
	typ.New = bind.Pure(name+"("+strings.Join(parameters, ", ")+")", "", "", func(c call) value {
		items := make([]value, len(fields))
		for i, field := range fields {
			items[i] = c.Arg(field)
			if items[i].IsAbsent() {
				items[i] = defaults[i-required]
			}
		}
		return interp.Of(&interp.Tuple{Items: items, Class: typ})
	}).WithQuick(func(_ *thread, args []value) (value, bool) {
		made := interp.TupleFor(len(args))
		copy(made.Items, args)
		made.Class = typ
		return interp.Of(made), len(args) == len(fields)
	})
	return typ
}
