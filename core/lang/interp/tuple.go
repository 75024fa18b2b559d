package interp

import (
	"strings"

	"drawbook/core/base/memory"
	"drawbook/core/lang/syntax"
)

// Tuple is a tuple. Its Items never change.
type Tuple struct {
	Items []Value
	// Class is the type of a named tuple, or nil. It may have a member __repr__.
	Class *Type
}

var emptyTuple = Of(&Tuple{})

// NewTuple makes a tuple that owns items.
func NewTuple(items ...Value) Value {
	if len(items) == 0 {
		return emptyTuple
	}
	return Of(&Tuple{Items: items})
}

// TupleOf makes a tuple of copies of items.
func TupleOf(items ...Value) Value {
	if len(items) == 0 {
		return emptyTuple
	}
	u := TupleFor(len(items))
	for i := range items { //nolint:staticcheck // in WebAssembly this beats a call of copy
		u.Items[i] = items[i]
	}
	return Of(u)
}

// tupleRooms are those that TupleFor gives.
var tupleRooms = [...]int{2, 4, 8}

// TupleFor makes a tuple whose items the caller must set. A short one takes one allocation.
func TupleFor(count int) *Tuple {
	switch {
	case count <= 2:
		short := &withRoom[Tuple, [2]Value]{}
		short.head.Items = short.room[:count]
		return &short.head
	case count <= 4:
		short := &withRoom[Tuple, [4]Value]{}
		short.head.Items = short.room[:count]
		return &short.head
	case count <= 8:
		short := &withRoom[Tuple, [8]Value]{}
		short.head.Items = short.room[:count]
		return &short.head
	}
	return &Tuple{Items: memory.Make[Value](count)}
}

// NewTupleType makes the Class of tuples whose items also have names.
func NewTupleType(name string, fields []string) *Type {
	typ := &Type{Name: name, Base: TupleType}
	for i, field := range fields {
		typ.Properties(&Builtin{Effect: Pure, Signature: field, item: i + 1, Run: func(_ *Thread, args []Value) Value {
			return args[0].Object().(*Tuple).Items[i]
		}})
	}
	return typ.Methods(&Builtin{Effect: Pure, Signature: "__repr__()", Run: func(t *Thread, args []Value) Value {
		t.Nest()
		parts := make([]string, len(fields))
		for i, item := range ItemsOf(args[0]) {
			parts[i] = fields[i] + "=" + t.Repr(item)
		}
		t.Unnest()
		return String(name + "(" + strings.Join(parts, ", ") + ")")
	}})
}

// Type implements Object.
func (u *Tuple) Type() *Type {
	if u.Class != nil {
		return u.Class
	}
	return TupleType
}

// Repr implements Representer.
func (u *Tuple) Repr(t *Thread) string {
	if repr, ok := u.Class.Member("__repr__"); ok {
		return t.Str(t.Call(repr, Of(u)))
	}
	if len(u.Items) == 1 {
		return t.ReprItems(u, "(", u.Items, ",)")
	}
	return t.ReprItems(u, "(", u.Items, ")")
}

// Len implements Sized.
func (u *Tuple) Len(*Thread) int { return len(u.Items) }

// Hash implements Hasher.
func (u *Tuple) Hash(t *Thread) uint64 {
	t.Nest()
	hash := uint64(len(u.Items))
	for _, item := range u.Items {
		part := item.bits
		if text, ok := item.Object().(*Str); ok && text.hash != 0 {
			part = text.hash
		} else if !item.has(IntKind) {
			part = t.hashOther(item)
		}
		hash = scramble(hash + part)
	}
	t.Unnest()
	return hash
}

// Iterate implements Iterable.
func (u *Tuple) Iterate(t *Thread) Iterator {
	return t.newCursor(Of(u))
}

// GetItem implements Indexable.
func (u *Tuple) GetItem(t *Thread, key Value) Value {
	if slice, ok := key.Object().(*Slice); ok {
		return u.slice(t, slice)
	}
	return u.Items[t.position(key, len(u.Items), "tuple")]
}

func (u *Tuple) slice(t *Thread, slice *Slice) Value {
	start, step, count := slice.Span(t, len(u.Items))
	if count == 0 {
		return emptyTuple
	}
	part := TupleFor(count)
	for i := range part.Items {
		part.Items[i] = u.Items[start+i*step]
	}
	return Of(part)
}

func (u *Tuple) join(right *Tuple) Value {
	if len(u.Items)+len(right.Items) == 0 {
		return emptyTuple
	}
	both := TupleFor(len(u.Items) + len(right.Items))
	for i := range both.Items {
		if i < len(u.Items) {
			both.Items[i] = u.Items[i]
		} else {
			both.Items[i] = right.Items[i-len(u.Items)]
		}
	}
	return Of(both)
}

// Binary implements Operand.
func (u *Tuple) Binary(t *Thread, op syntax.Op, other Value, _ bool) (Value, bool) {
	right, sameType := other.Object().(*Tuple)
	if sameType && op.IsComparison() {
		if found := quickRelation(new(Of(u)), &other, deepestKey); found != 0 {
			return Bool(holds(op, found)), true
		}
		return t.compareItems(op, u.Items, right.Items), true
	}
	if sameType && op == syntax.Add {
		return u.join(right), true
	}
	if op != syntax.Mul {
		return None, false
	}
	items, ok := repeated(t, u.Items, other)
	return NewTuple(items...), ok
}
