package stdlib

import (
	"slices"

	"drawbook/core/base/fault"
	"drawbook/core/lang/bind"
	"drawbook/core/lang/interp"
)

var copiers = []*interp.Builtin{
	bind.Pure("copy(x)", "A new container of the same items.", "import copy\ncopy.copy([[1], [2]])", func(c call) value {
		if own, ok := c.Special(c.Arg("x"), "__copy__"); ok {
			return own
		}
		return duplicate(c.Thread, c.Arg("x"), map[value]value{}, func(part value) value { return part })
	}),
	bind.Pure("deepcopy(x, memo=None)", "A copy that shares nothing with the original.", "import copy\ncopy.deepcopy([[1], [2]])",
		func(c call) value {
			memo, ok := interp.As[*copyMemo](c.Arg("memo"))
			if !c.Given("memo") {
				memo = &copyMemo{map[value]value{}}
			} else if !ok {
				panic(fault.New(fault.Unsupported, "in Drawbook, `memo` must be the one that `__deepcopy__` was given"))
			}
			return memo.deepCopy(c.Thread, c.Arg("x"))
		}),
}

// copyMemo holds what one call of deepcopy has copied so far. A `__deepcopy__` can only hand it on.
type copyMemo struct{ copies map[value]value }

var memoType = interp.NewType("memo")

func (m *copyMemo) Type() *interp.Type { return memoType }

func (m *copyMemo) deepCopy(t *thread, v value) value {
	if known, ok := m.copies[v]; ok {
		return known
	}
	if _, ok := interp.TypeOf(v).Member("__deepcopy__"); ok {
		m.copies[v] = t.Call(t.GetAttribute(v, "__deepcopy__"), interp.Of(m))
		return m.copies[v]
	}
	t.Nest()
	twin := duplicate(t, v, m.copies, func(part value) value { return m.deepCopy(t, part) })
	t.Unnest()
	return twin
}

// duplicate copies v, with part applied to what it holds. It notes the copy
// before filling it, since a container may hold itself.
func duplicate(t *thread, v value, copies map[value]value, part func(value) value) value {
	switch original := v.Object().(type) {
	case nil, *interp.Str, *interp.Big, *interp.Complex, *interp.Range, *interp.Function, *interp.Builtin, *interp.Type, *fraction:
		return v
	case *interp.Tuple:
		parts := t.Items(v)
		for i := range parts {
			parts[i] = part(parts[i])
		}
		copies[v] = interp.Of(&interp.Tuple{Items: parts, Class: original.Class})
	case *interp.List:
		parts := t.Items(v)
		copies[v] = t.NewList(parts...)
		for i := range parts {
			parts[i] = part(parts[i])
		}
	case *interp.Instance:
		refill := func() {}
		whole := func(builtin value) value {
			if _, isList := builtin.Object().(*interp.List); isList && overrides(v, "append", "__iter__") {
				refill = func() {
					for item := range t.Each(v) {
						t.CallMethod(copies[v], "append", part(item))
					}
				}
				return t.NewList()
			} else if _, isDict := interp.AsDict(builtin); isDict && overrides(v, "__setitem__", "items") {
				refill = func() {
					for pair := range t.Each(t.CallMethod(v, "items")) {
						t.SetItem(copies[v], part(t.GetItem(pair, interp.Int(0))), part(t.GetItem(pair, interp.Int(1))))
					}
				}
				emptied := t.CallMethod(builtin, "copy")
				t.CallMethod(emptied, "clear")
				return emptied
			}
			return duplicate(t, builtin, copies, part)
		}
		original.Copy(t, func(twin value) { copies[v] = twin }, whole, part)
		refill() // as in Python: after the attributes, and by the class's own methods
	default:
		method, ok := t.FindAttribute(v, "copy")
		if !ok {
			panic(fault.New(fault.Unsupported, "Drawbook cannot copy %s", interp.Describe(v)))
		}
		copies[v] = t.Call(method)
		if dict, ok := interp.AsDict(copies[v]); ok {
			for key, item := range dict.All() {
				dict.SetItem(t, key, part(item))
			}
		}
	}
	return copies[v]
}

func overrides(v value, methods ...string) bool {
	return slices.ContainsFunc(methods, func(name string) bool {
		method, _ := interp.TypeOf(v).Member(name)
		_, isWritten := method.Object().(*interp.Function)
		return isWritten
	})
}
