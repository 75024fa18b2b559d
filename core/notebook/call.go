package notebook

import (
	"maps"
	"slices"
	"strings"

	"drawbook/core/fault"
	"drawbook/core/interp"
	"drawbook/core/memory"
)

// Call calls a library function, such as "np.mean", on plain values: nil, bool,
// float64, string, []float64, []any and map[string]any. So is its result.
func Call(name string, args []any, host Host) (result any, err *fault.Error) {
	t := New(host).thread(Cell{})
	outcome := t.Do(func() {
		values := make([]interp.Value, len(args))
		for i, arg := range args {
			values[i] = fromPlain(t, arg)
		}
		result = toPlain(t, t.Call(find(t, name), values...))
	})
	return result, outcome.Error
}

func find(t *interp.Thread, name string) interp.Value {
	path := strings.Split(name, ".")
	found := t.Lookup(t.Session.Global(path[0]))
	if found.IsAbsent() {
		panic(fault.New(fault.Name, "there is no function called `%s`", name).Suggest(name, t.Library().AttributeNames()))
	}
	for _, attribute := range path[1:] {
		found = t.GetAttribute(found, attribute)
	}
	return found
}

func fromPlain(t *interp.Thread, plain any) interp.Value {
	t.Nest()
	defer t.Unnest()
	switch plain := plain.(type) {
	case bool:
		return interp.Bool(plain)
	case float64:
		// JavaScript has one kind of number, and sizes and counts must be ints.
		if whole := int64(plain); float64(whole) == plain && max(whole, -whole) <= 1<<53 {
			return interp.Int(whole)
		}
		return interp.Float(plain)
	case string:
		return interp.String(plain)
	case []float64:
		items := memory.Make[interp.Value](len(plain))
		for i, x := range plain {
			items[i] = interp.Float(x)
		}
		return t.NewList(items...)
	case []any:
		items := memory.Make[interp.Value](len(plain))
		for i, item := range plain {
			items[i] = fromPlain(t, item)
		}
		return t.NewList(items...)
	case map[string]any:
		dict := t.NewDict()
		for _, key := range slices.Sorted(maps.Keys(plain)) {
			dict.SetItem(t, interp.String(key), fromPlain(t, plain[key]))
		}
		return interp.Of(dict)
	}
	return interp.None
}

func toPlain(t *interp.Thread, v interp.Value) any {
	t.Nest()
	defer t.Unnest()
	if text, ok := v.Text(); ok {
		return text
	}
	if dict, ok := interp.AsDict(v); ok {
		plain := map[string]any{}
		for key, item := range dict.All() {
			plain[t.Str(key)] = toPlain(t, item)
		}
		return plain
	}
	switch {
	case v.IsNone():
		return nil
	case v.Kind() == interp.BoolKind:
		return t.Truth(v)
	case v.IsNumber():
		return t.Float(v, "the result")
	case interp.CanIterate(v):
		plain := []any{}
		for item := range t.Each(v) {
			plain = memory.Append(plain, toPlain(t, item))
		}
		return plain
	}
	return t.Repr(v)
}
