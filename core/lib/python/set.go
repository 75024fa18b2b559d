package python

import (
	"drawbook/core/fault"
	"drawbook/core/interp"
	"drawbook/core/syntax"
)

func init() {
	interp.SetType.New = declare("set(iterable=(), /)", "The distinct items, in no particular order.", "set([3, 1, 3])",
		func(t *thread, args []value) value { return interp.Of(t.NewSet(args[0])) })
	interp.FrozenType.New = declare("frozenset(iterable=(), /)", "A set that cannot change, and so can be a key of a dict.",
		"frozenset([3, 1, 3])", func(t *thread, args []value) value {
			set := t.NewSet(args[0])
			set.Frozen = true
			return interp.Of(set)
		})
	interp.FrozenType.Methods(setQueries...)
	interp.SetType.Methods(setQueries...).Methods(setChanges...).Lacks =
		interp.Lacking("difference_update intersection_update symmetric_difference_update")
}

func asSet(t *thread, items value) value {
	if _, ok := interp.As[*interp.Set](items); ok {
		return items
	}
	return interp.Of(t.NewSet(items))
}

func setOperation(signature, help, argument string, op syntax.Op) *interp.Builtin {
	b := declare(signature, help, "", func(t *thread, args []value) value {
		result, others := args[0], interp.ItemsOf(args[1])
		if len(others) == 0 {
			return t.Binary(syntax.BitOr, result, interp.Of(t.NewSet()))
		}
		for _, other := range others {
			result = t.Binary(op, result, asSet(t, other))
		}
		return result
	})
	b.Example = "{1, 2, 3}." + b.Name() + "(" + argument + ")"
	return b
}

func setRelation(name, help string, op syntax.Op) *interp.Builtin {
	return declare(name+"(other, /)", help, "{1, 2}."+name+"([1, 2, 3])", func(t *thread, args []value) value {
		result := t.Binary(op, args[0], asSet(t, args[1]))
		return interp.Bool(t.Truth(result) == op.IsComparison())
	})
}

var setQueries = []*interp.Builtin{
	setOperation("copy(*others)", "A new set of the same items.", "", syntax.BitOr),
	setOperation("union(*others)", "The items in any of the sets; also written `a | b`.", "[3, 4]", syntax.BitOr),
	setOperation("intersection(*others)", "The items in all the sets; also written `a & b`.", "[3, 4]", syntax.BitAnd),
	setOperation("difference(*others)", "The items that the others lack; also written `a - b`.", "[3, 4]", syntax.Sub),
	setOperation("symmetric_difference(*others)", "The items in just one of two sets; also written `a ^ b`.", "[3, 4]", syntax.BitXor),
	setRelation("issubset", "Whether the other holds every item; also written `a <= b`.", syntax.LessEqual),
	setRelation("issuperset", "Whether the set holds every item of the other; also written `a >= b`.", syntax.GreaterEqual),
	setRelation("isdisjoint", "Whether the two have no item in common.", syntax.BitAnd),
}

func setChange(signature, help, call string, change func(t *thread, set *interp.Set, args []value)) *interp.Builtin {
	return declare(signature, help, "s = {1, 2, 3}\ns."+call+"\ns", func(t *thread, args []value) value {
		change(t, receiver[*interp.Set](args), args[1:])
		return interp.None
	})
}

var setChanges = []*interp.Builtin{
	setChange("add(item, /)", "Puts an item in.", "add(4)", func(t *thread, set *interp.Set, args []value) { set.Add(t, args[0]) }),
	setChange("update(*others)", "Puts several items in.", "update([3, 4])", func(t *thread, set *interp.Set, args []value) {
		set.Update(t, syntax.BitOr, interp.Of(t.NewSet(interp.ItemsOf(args[0])...)))
	}),
	setChange("discard(item, /)", "Takes an item out, if it is there.", "discard(2)",
		func(t *thread, set *interp.Set, args []value) { set.Remove(t, args[0]) }),
	setChange("remove(item, /)", "Takes out an item that must be there.", "remove(2)", func(t *thread, set *interp.Set, args []value) {
		if _, ok := set.Remove(t, args[0]); !ok {
			panic(t.KeyError(args[0], "set"))
		}
	}),
	setChange("clear()", "Takes out every item.", "clear()", func(t *thread, set *interp.Set, _ []value) { set.Clear(t) }),
	declare("pop()", "Takes out some item and returns it.", "{7}.pop()", func(t *thread, args []value) value {
		set := receiver[*interp.Set](args)
		item, ok := set.Last()
		if !ok {
			panic(fault.New(fault.Key, "this set is empty, so there is nothing to pop"))
		}
		set.Remove(t, item)
		return item
	}),
}
