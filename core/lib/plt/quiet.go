package plt

import (
	"slices"

	"drawbook/core/interp"
	"drawbook/core/syntax"
)

// quiet is several results that unpack and index, but do not show at the end of a cell.
type quiet struct{ items interp.Value }

var quietType = &interp.Type{Name: "tuple", Base: interp.ObjectType}

func quietly(items ...interp.Value) interp.Value { return interp.Of(&quiet{interp.NewTuple(items...)}) }

func (q *quiet) Type() *interp.Type                       { return quietType }
func (q *quiet) Display(*interp.Thread)                   {}
func (q *quiet) Repr(t *interp.Thread) string             { return t.Repr(q.items) }
func (q *quiet) Len(t *interp.Thread) int                 { return t.Len(q.items) }
func (q *quiet) Iterate(t *interp.Thread) interp.Iterator { return t.Iterate(q.items) }

func (q *quiet) GetItem(t *interp.Thread, key interp.Value) interp.Value {
	return t.GetItem(q.items, key)
}

// Binary joins handles, as for one legend over twin axes.
func (q *quiet) Binary(t *interp.Thread, op syntax.Op, other interp.Value, reflected bool) (interp.Value, bool) {
	if op != syntax.Add || !isCollection(other) {
		return interp.None, false
	}
	parts := [][]interp.Value{t.Items(q.items), t.Items(other)}
	if reflected {
		slices.Reverse(parts)
	}
	return quietly(slices.Concat(parts...)...), true
}

// quietParts is a dict of results. Those that it lacks serve only for restyling.
type quietParts struct {
	quiet
	key string
}

func (q *quietParts) GetItem(t *interp.Thread, key interp.Value) interp.Value {
	if name := t.Text(key, "the name of a part"); name != q.key {
		return (&ignored{name}).use(t)
	}
	return q.items
}

// byMark splits a handle into one for each of its marks, under a key.
func byMark(key string, handle interp.Value) interp.Value {
	whole := handle.Object().(*artist)
	var parts []interp.Value
	for i := range whole.marks {
		parts = append(parts, interp.Of(&artist{axes: whole.axes, marks: whole.marks[i : i+1]}))
	}
	return interp.Of(&quietParts{quiet{interp.NewTuple(parts...)}, key})
}
