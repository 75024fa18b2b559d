package np

import (
	"maps"
	"slices"
	"strings"

	"drawbook/core/array"
	"drawbook/core/fault"
	"drawbook/core/interp"
)

// record is a few named values, such as the limits of a dtype.
type record struct {
	name   string
	fields map[string]interp.Value
}

var recordType = numpyType("record")

func (r *record) Type() *interp.Type { return recordType }

func (r *record) Repr(*interp.Thread) string {
	panic(fault.New(fault.Unsupported, "printing a whole `%s` is not supported", r.name).
		WithHint("Print its parts: %s.", strings.Join(r.AttributeNames(), ", ")))
}

func (r *record) Attribute(_ *interp.Thread, name string) (interp.Value, bool) {
	if value, ok := r.fields[name]; ok {
		return value, true
	}
	panic(fault.New(fault.Unsupported, "in Drawbook, `%s` has no `%s`", r.name, name).Suggest(name, r.AttributeNames()))
}

func (r *record) AttributeNames() []string { return slices.Sorted(maps.Keys(r.fields)) }

// namedTuple makes a type of tuple whose items also have names, and returns its constructor.
func namedTuple(name string, fields ...string) func(t *interp.Thread, items ...*array.Array) interp.Value {
	class := &interp.Type{Name: name, Base: interp.TupleType}
	for i, field := range fields {
		class.Properties(&interp.Builtin{Signature: field, Run: func(t *interp.Thread, args []interp.Value) interp.Value {
			return t.GetItem(args[0], interp.Int(i))
		}})
	}
	class.Methods(&interp.Builtin{Signature: "__repr__()", Run: func(t *interp.Thread, args []interp.Value) interp.Value {
		parts := make([]string, len(fields))
		for i, item := range t.Items(args[0]) {
			parts[i] = fields[i] + "=" + t.Repr(item)
		}
		return interp.String(name + "(" + strings.Join(parts, ", ") + ")")
	}})
	return func(t *interp.Thread, items ...*array.Array) interp.Value {
		return interp.Of(&interp.Tuple{Items: results(t, items...), Class: class})
	}
}
