package stdlib

import (
	"drawbook/core/lang/bind"
	"drawbook/core/lang/interp"
)

// defaultDict makes a value for a missing key by calling its factory.
type defaultDict struct {
	*interp.Dict
	factory value
}

var defaultDictType = &interp.Type{Name: "defaultdict", Module: "collections", Base: interp.DictType}

func init() {
	defaultDictType.New = bind.Pure("defaultdict(factory=None, pairs=(), /, **entries)",
		"A dict that fills in a missing key with `factory()`.",
		"from collections import defaultdict\nwins = defaultdict(int)\nwins[\"H\"] += 1\nwins", func(c call) value {
			factory, what := c.Named("factory")
			if factory.Given() && !interp.CanCall(factory) {
				panic(interp.WrongType(what, "a function or a type, such as `int` or `list`", factory))
			}
			d := &defaultDict{c.NewDict(), factory}
			d.Merge(c.Thread, c.Arg("pairs"))
			d.Merge(c.Thread, c.Arg("entries"))
			return interp.Of(d)
		})
	defaultDictType.Properties(bind.Pure("default_factory", "", "", func(c call) value { return self[*defaultDict](&c).factory }))
	defaultDictType.Methods(bind.Pure("copy()", "", "", func(c call) value {
		return c.Thread.Call(interp.Of(defaultDictType), self[*defaultDict](&c).factory, c.Self())
	})).Functions(bind.Pure("fromkeys(keys, value=None, /)", "", "", func(c call) value {
		entries := c.CallMethod(interp.Of(interp.DictType), "fromkeys", c.Arg("keys"), c.Arg("value"))
		return c.Thread.Call(interp.Of(defaultDictType), interp.None, entries)
	}))
}

func (d *defaultDict) Type() *interp.Type { return defaultDictType }

func (d *defaultDict) HasOneType() {}

func (d *defaultDict) DiffersOnlyForMissingKeys() {}

func (d *defaultDict) Repr(t *thread) string {
	return t.ReprItems(d, "defaultdict(", []value{d.factory, interp.Of(d.Dict)}, ")")
}

func (d *defaultDict) GetItem(t *thread, key value) value {
	found, ok := d.Get(t, key)
	if ok {
		return found
	}
	switch typ, _ := interp.As[*interp.Type](d.factory); {
	case d.factory.IsNone():
		panic(d.Missing(t, key))
	case typ == interp.IntType: // the commonest need no call
		found = interp.Int(0)
	case typ == interp.FloatType:
		found = interp.Float(0)
	case typ == interp.ListType:
		found = interp.Of(t.ListFor(0))
	default:
		found = t.Call(d.factory)
	}
	*d.Place(t, key, found) = found
	return found
}
