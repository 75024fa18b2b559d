package python

import (
	"drawbook/core/fault"
	"drawbook/core/interp"
	"drawbook/core/syntax"
)

func init() {
	interp.DictType.New = declare("dict(pairs=(), /, **named)", "A new dict from pairs, another dict or named arguments.",
		`dict(zip("HT", [0.6, 0.4]))`, func(t *thread, args []value) value {
			dict := t.NewDict()
			dict.Merge(t, args[0])
			dict.Merge(t, args[1])
			return interp.Of(dict)
		})
	interp.DictType.Methods(dictMethods...).Functions(
		declare("fromkeys(keys, value=None, /)", "A new dict in which every key has the same value.", `dict.fromkeys("HT", 0)`,
			func(t *thread, args []value) value {
				dict := t.NewDict()
				for key := range t.Each(args[0]) {
					dict.SetItem(t, key, args[1])
				}
				return interp.Of(dict)
			}))
}

func dictMethod(signature, help, use string, run func(t *thread, dict *interp.Dict, args []value) value) *interp.Builtin {
	return declare(signature, help, "d = {\"H\": 6, \"T\": 4}\n"+use, func(t *thread, args []value) value {
		dict, _ := interp.AsDict(args[0])
		return run(t, dict, args[1:])
	})
}

var dictMethods = []*interp.Builtin{
	viewMethod("keys", "The keys, in the order in which they were added.", func(key, _ value) value { return key }),
	viewMethod("values", "The values.", func(_, item value) value { return item }),
	viewMethod("items", "The pairs of key and value.", func(key, item value) value { return interp.NewTuple(key, item) }),
	dictMethod("get(key, default=None, /)", "The value for a key, or `default` if the key is missing.", `d.get("edge", 0)`,
		func(t *thread, dict *interp.Dict, args []value) value {
			if found, ok := dict.Get(t, args[0]); ok {
				return found
			}
			return args[1]
		}),
	dictMethod("setdefault(key, default=None, /)", "Like `get`, but also adds a missing key.", `d.setdefault("edge", 0), d`,
		func(t *thread, dict *interp.Dict, args []value) value {
			if found, ok := dict.Get(t, args[0]); ok {
				return found
			}
			dict.SetItem(t, args[0], args[1])
			return args[1]
		}),
	dictMethod("pop(key, default=..., /)", "Takes a key out and returns its value.", `d.pop("H"), d`,
		func(t *thread, dict *interp.Dict, args []value) value {
			if found, ok := dict.Remove(t, args[0]); ok {
				return found
			}
			if args[1].IsAbsent() {
				panic(dict.Missing(t, args[0]))
			}
			return args[1]
		}),
	dictMethod("popitem()", "Takes out the newest key and returns it with its value.", "d.popitem()",
		func(t *thread, dict *interp.Dict, _ []value) value {
			key, ok := dict.Last()
			if !ok {
				panic(fault.New(fault.Key, "this dict is empty, so there is nothing to pop"))
			}
			item, _ := dict.Remove(t, key)
			return interp.NewTuple(key, item)
		}),
	dictMethod("update(pairs=(), /, **named)", "Adds or replaces several keys.", "d.update(T=5)\nd",
		func(t *thread, dict *interp.Dict, args []value) value {
			dict.Merge(t, args[0])
			dict.Merge(t, args[1])
			return interp.None
		}),
	dictMethod("clear()", "Takes out every key.", "d.clear()\nd", func(t *thread, dict *interp.Dict, _ []value) value {
		dict.Clear(t)
		return interp.None
	}),
	dictMethod("copy()", "A new dict with the same keys and values.", "d.copy()", func(t *thread, dict *interp.Dict, _ []value) value {
		return t.Call(interp.Of(interp.DictType), interp.Of(dict))
	}),
}

// view is a live look at a dict's keys, values or items.
type view struct {
	class *interp.Type
	dict  *interp.Dict
	pick  func(key, item value) value
}

func viewMethod(name, help string, pick func(key, item value) value) *interp.Builtin {
	class := &interp.Type{Name: "dict_" + name, Base: interp.ObjectType, Lacks: interp.Lacking("isdisjoint mapping")}
	return dictMethod(name+"()", help, "list(d."+name+"())", func(_ *thread, dict *interp.Dict, _ []value) value {
		return interp.Of(&view{class, dict, pick})
	})
}

func (v *view) Type() *interp.Type                { return v.class }
func (v *view) Len(t *thread) int                 { return v.dict.Len(t) }
func (v *view) Iterate(t *thread) interp.Iterator { return v.dict.Walk(t, v.pick) }

func (v *view) Repr(t *thread) string {
	return t.ReprItems(v, v.class.Name+"([", t.Items(interp.Of(v)), "])")
}

func (v *view) Contains(t *thread, item value) bool {
	if v.class.Name == "dict_keys" {
		return v.dict.Contains(t, item)
	}
	return t.Contains(interp.Of(v.Iterate(t)), item)
}

// Binary lets keys and items act as sets.
func (v *view) Binary(t *thread, op syntax.Op, other value, reflected bool) (value, bool) {
	_, isView := interp.As[*view](other)
	_, isSet := interp.As[*interp.Set](other)
	combines := op == syntax.Sub || op == syntax.BitAnd || op == syntax.BitOr || op == syntax.BitXor
	if v.class.Name == "dict_values" || !combines && (!op.IsComparison() || !isView && !isSet) {
		return interp.None, false
	}
	x, y := interp.Of(t.NewSet(interp.Of(v))), interp.Of(t.NewSet(other))
	if reflected {
		x, y = y, x
	}
	return t.Binary(op, x, y), true
}
