package builtins

import (
	"drawbook/core/base/fault"
	"drawbook/core/lang/bind"
	"drawbook/core/lang/interp"
	"drawbook/core/lang/intrinsic"
)

func init() {
	interp.DictType.New = bind.Pure("dict(pairs=(), /, **named)", "A new dict from pairs, another dict or named arguments.",
		`dict(zip("HT", [0.6, 0.4]))`, func(c call) value {
			dict := c.NewDict()
			c.mergeInto(dict)
			return interp.Of(dict)
		}).WithQuick(quickOfOne(dictOf))
	interp.DictType.Methods(dictMethods...).Functions(
		bind.Pure("fromkeys(keys, value=None, /)", "A new dict in which every key has the same value.", `dict.fromkeys("HT", 0)`,
			func(c call) value {
				dict, item := c.NewDict(), c.Arg("value")
				for key := range c.Each(c.Arg("keys")) {
					dict.SetItem(c.Thread, key, item)
				}
				return interp.Of(dict)
			}))
}

func dictOf(t *thread, pairs value) value {
	dict := t.NewDict()
	dict.Merge(t, pairs)
	return interp.Of(dict)
}

// dict returns the receiver, which may also be of a type such as Counter.
func (c *call) dict() *interp.Dict {
	dict, _ := interp.AsDict(c.Self())
	return dict
}

func (c *call) mergeInto(dict *interp.Dict) {
	dict.Merge(c.Thread, c.Arg("pairs"))
	dict.Merge(c.Thread, c.Arg("named"))
}

const aDict = "d = {\"H\": 6, \"T\": 4}\n"

var dictMethods = []*interp.Builtin{
	viewMethod("keys", "The keys, in the order in which they were added.", interp.Keys).Lowers(intrinsic.DictKeys),
	viewMethod("values", "The values.", interp.Values).Lowers(intrinsic.DictValues),
	viewMethod("items", "The pairs of key and value.", interp.Pairs).Lowers(intrinsic.DictItems),
	bind.Pure("get(key, default=None, /)", "The value for a key, or `default` if the key is missing.", aDict+`d.get("edge", 0)`,
		func(c call) value {
			if found, ok := c.dict().Get(c.Thread, c.Arg("key")); ok {
				return found
			}
			return c.Arg("default")
		}).Lowers(intrinsic.DictGet).WithQuick(quickGet),
	bind.Changes("setdefault(key, default=None, /)", "Like `get`, but also adds a missing key.", aDict+`d.setdefault("edge", 0), d`,
		func(c call) value {
			if found, ok := c.dict().Get(c.Thread, c.Arg("key")); ok {
				return found
			}
			return *c.dict().Place(c.Thread, c.Arg("key"), c.Arg("default"))
		}),
	bind.Changes("pop(key, default=..., /)", "Takes a key out and returns its value.", aDict+`d.pop("H"), d`, func(c call) value {
		dict, key := c.dict(), c.Arg("key")
		if found, ok := dict.Remove(c.Thread, key); ok {
			return found
		}
		if c.Arg("default").IsAbsent() {
			panic(dict.Missing(c.Thread, key))
		}
		return c.Arg("default")
	}).Lowers(intrinsic.DictPop),
	bind.Changes("popitem()", "Takes out the newest key and returns it with its value.", aDict+"d.popitem()", func(c call) value {
		key, ok := c.dict().Last()
		if !ok {
			panic(fault.New(fault.Key, "this dict is empty, so there is nothing to pop"))
		}
		item, _ := c.dict().Remove(c.Thread, key)
		return interp.NewTuple(key, item)
	}),
	bind.Changes("update(pairs=(), /, **named)", "Adds or replaces several keys.", aDict+"d.update(T=5)\nd", func(c call) value {
		c.mergeInto(c.dict())
		return interp.None
	}),
	bind.Changes("clear()", "Takes out every key.", aDict+"d.clear()\nd", func(c call) value {
		c.dict().Clear(c.Thread)
		return interp.None
	}),
	bind.Pure("copy()", "A new dict with the same keys and values.", aDict+"d.copy()",
		func(c call) value { return dictOf(c.Thread, interp.Of(c.dict())) }),
}

func viewMethod(name, help string, part interp.Part) *interp.Builtin {
	view := func(receiver value) value {
		dict, _ := interp.AsDict(receiver)
		return interp.Of(&interp.View{Dict: dict, Part: part})
	}
	return bind.Pure(name+"()", help, aDict+"list(d."+name+"())", func(c call) value { return view(c.Self()) }).
		WithQuick(quickOfOne(func(_ *thread, receiver value) value { return view(receiver) }))
}
