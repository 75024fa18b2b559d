package stdlib

import (
	"drawbook/core/fault"
	"drawbook/core/interp"
)

var copiers = []*interp.Builtin{
	declare("copy(x)", "A new container of the same items.", "import copy\ncopy.copy([[1], [2]])", func(t *thread, args []value) value {
		return duplicate(t, args[0], map[value]value{}, func(part value) value { return part })
	}),
	declare("deepcopy(x)", "A copy that shares nothing with the original.", "import copy\ncopy.deepcopy([[1], [2]])", func(t *thread, args []value) value {
		copies := map[value]value{}
		var deep func(value) value
		deep = func(v value) value {
			if known, ok := copies[v]; ok {
				return known
			}
			t.Nest()
			v = duplicate(t, v, copies, deep)
			t.Unnest()
			return v
		}
		return deep(args[0])
	}),
}

// duplicate copies v, with part applied to what it holds. It notes the copy
// before filling it, since a container may hold itself.
func duplicate(t *thread, v value, copies map[value]value, part func(value) value) value {
	switch original := v.Object().(type) {
	case nil, *interp.Str, *interp.Big, *interp.Range, *interp.Function, *interp.Builtin, *interp.Type, *fraction:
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
		copies[v] = original.Blank(t)
		for _, name := range original.AttributeNames() {
			t.SetAttribute(copies[v], name, part(t.GetAttribute(v, name)))
		}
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
