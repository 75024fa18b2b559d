package notebook

import (
	"maps"
	"math"
	"slices"
	"strings"

	"drawbook/core/array"
	"drawbook/core/fault"
	"drawbook/core/interp"
	"drawbook/core/lib/np"
	"drawbook/core/memory"
)

// Call calls a library function, such as "np.mean", on plain values: nil, bool,
// float64, string, []float64, []any and map[string]any. So is its result.
func Call(name string, args []any, host Host) (result any, err *fault.Error) {
	n := New(host)
	t := n.session.NewThread(n.hostOf(Cell{}))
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
		if isFloat(plain) {
			return interp.Float(plain)
		}
		return interp.Int(int64(plain))
	case string:
		return interp.String(plain)
	case []float64:
		numbers := array.Of(plain, len(plain))
		if len(plain) > 0 && !slices.ContainsFunc(plain, isFloat) {
			numbers = array.Of(numbers.Ints(), len(plain))
		}
		return np.Wrap(t, numbers)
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

// isFloat tells floats from ints, as JavaScript does not; sizes and counts must be ints.
func isFloat(x float64) bool { return x != math.Trunc(x) || math.Abs(x) > 1<<53 }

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
	if a, ok := np.AsArray(v); ok && a.NDim() == 1 && (a.DType() == array.Float64 || a.DType() == array.Int64) {
		return a.Floats()
	}
	v, _ = t.Number(v)
	if fields := fieldsOf(t, v); len(fields) > 0 {
		return fields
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

// fieldsOf reads a result such as a fit or a table as its attributes or columns.
func fieldsOf(t *interp.Thread, v interp.Value) map[string]any {
	_, isArray := np.AsArray(v)
	if isArray || interp.IsSequence(v) || v.Object() == nil || v.IsNumber() || interp.CanCall(v) {
		return nil
	}
	fields := map[string]any{}
	if columns, isTable := v.Object().(interface{ ColumnNames() []string }); isTable {
		for _, name := range columns.ColumnNames() {
			fields[name] = toPlain(t, t.GetItem(v, interp.String(name)))
		}
		return fields
	}
	names := interp.TypeOf(v).AttributeNames()
	if attributed, ok := interp.As[interp.Attributed](v); ok {
		names = append(names, attributed.AttributeNames()...)
	}
	for _, name := range names {
		if field := t.GetAttribute(v, name); !interp.CanCall(field) {
			fields[name] = toPlain(t, field)
		}
	}
	return fields
}
