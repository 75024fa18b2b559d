package stdlib

import (
	"slices"
	"strings"

	"drawbook/core/fault"
	"drawbook/core/interp"
)

// defaultDict makes a value for a missing key by calling its factory.
type defaultDict struct {
	*interp.Dict
	factory value
}

var defaultDictType = &interp.Type{Name: "defaultdict", Module: "collections", Base: interp.DictType, Lacks: map[string]string{"default_factory": ""}}

func init() {
	defaultDictType.New = declare("defaultdict(factory=None, pairs=(), /)", "A dict that fills in a missing key with `factory()`.",
		"from collections import defaultdict\nwins = defaultdict(int)\nwins[\"H\"] += 1\nwins", func(t *thread, args []value) value {
			if args[0].Given() && !interp.CanCall(args[0]) {
				panic(interp.WrongType("`factory`", "a function or a type, such as `int` or `list`", args[0]))
			}
			d := &defaultDict{t.NewDict(), args[0]}
			d.Merge(t, args[1])
			return interp.Of(d)
		})
	defaultDictType.Methods(declare("copy()", "", "", func(t *thread, args []value) value {
		return t.Call(interp.Of(defaultDictType), args[0].Object().(*defaultDict).factory, args[0])
	}))
}

func (d *defaultDict) Type() *interp.Type { return defaultDictType }

func (d *defaultDict) Repr(t *thread) string {
	return t.ReprItems(d, "defaultdict(", []value{d.factory, interp.Of(d.Dict)}, ")")
}

func (d *defaultDict) GetItem(t *thread, key value) value {
	found, ok := d.Get(t, key)
	if ok {
		return found
	}
	if d.factory.IsNone() {
		panic(d.Missing(t, key))
	}
	found = t.Call(d.factory)
	d.SetItem(t, key, found)
	return found
}

var namedTuple = declare("namedtuple(typename, field_names)", "Makes a type of tuple whose items also have names.",
	"from collections import namedtuple\nCard = namedtuple(\"Card\", \"rank suit\")\nCard(7, \"hearts\")", func(t *thread, args []value) value {
		text, ok := args[1].Text()
		if !ok {
			text = t.Str(t.CallMethod(interp.String(" "), "join", args[1]))
		}
		return interp.Of(newRecordType(t.Text(args[0], "`typename`"), strings.Fields(strings.ReplaceAll(text, ",", " "))))
	})

func newRecordType(name string, fields []string) *interp.Type {
	typ := interp.NewTupleType(name, fields)
	typ.Module, typ.Lacks = "__main__", interp.Lacking("_fields _make")
	asDict := func(t *thread, record value) *interp.Dict {
		named := t.NewDict()
		for i, item := range interp.ItemsOf(record) {
			named.SetItem(t, interp.String(fields[i]), item)
		}
		return named
	}
	typ.Methods(
		declare("_asdict()", "", "", func(t *thread, args []value) value { return interp.Of(asDict(t, args[0])) }),
		declare("_replace(**changes)", "", "", func(t *thread, args []value) value {
			named := asDict(t, args[0])
			if named.Merge(t, args[1]); named.Len(t) > len(fields) {
				panic(fault.New(fault.Type, "`_replace` takes only the fields of %s", name))
			}
			return t.Call(interp.Of(typ), t.Items(t.CallMethod(interp.Of(named), "values"))...)
		}))
	typ.New = declare(name+"("+strings.Join(fields, ", ")+")", "", "", func(_ *thread, args []value) value {
		return interp.Of(&interp.Tuple{Items: slices.Clone(args), Class: typ})
	})
	distinct := len(slices.Compact(slices.Sorted(slices.Values(fields)))) == len(fields)
	if name == "" || strings.ContainsAny(name+strings.Join(fields, ""), "()=*/:#") || !distinct || fault.Catch(func() { typ.New.Params() }) != nil {
		panic(fault.New(fault.Value, "a named tuple and its fields need different names that could be variables"))
	}
	return typ
}
