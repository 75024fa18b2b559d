package lower

import (
	"slices"

	"drawbook/core/fault"
	"drawbook/core/interp"
	"drawbook/core/syntax"
)

// dict is a dict that the lowered code makes. Its keys must be known, and like
// a list it changes only in the region that made it.
type dict struct {
	keys   []interp.Value
	values *Tuple
}

func (l *Lowerer) newDict(x *syntax.Dict) *dict {
	d := &dict{values: l.newList()}
	for i, key := range x.Keys {
		if key == nil {
			l.Decline("`**` in a dict")
		}
		d.set(l, l.expr(key), l.expr(x.Values[i]))
	}
	return d
}

// find returns the place of a key, or -1.
func (d *dict) find(l *Lowerer, key Value) (place int, known interp.Value) {
	known, ok := Constant(key)
	if !ok || canChange(known) {
		l.Decline("a dict key that varies")
	}
	return slices.IndexFunc(d.keys, func(other interp.Value) bool { return l.Thread.Equal(other, known) }), known
}

func (d *dict) get(l *Lowerer, key Value) Value {
	place, known := d.find(l, key)
	if place < 0 {
		panic(fault.New(fault.Key, "this dict has no key %s", l.Thread.Brief(known)))
	}
	return d.values.Items[place]
}

func (d *dict) set(l *Lowerer, key, v Value) {
	place, known := d.find(l, key)
	if l.changing(d.values); place >= 0 {
		d.values.Items[place] = v
		return
	}
	d.keys, d.values.Items = append(d.keys, known), append(d.values.Items, v)
}

// list returns the keys, the values or the pairs. They would show any later change, so there can be none.
func (d *dict) list(pick func(key, v Value) Value) *Tuple {
	d.values.region = nil
	items := &Tuple{Items: make([]Value, len(d.keys))}
	for i, key := range d.keys {
		items.Items[i] = pick(Of(key), d.values.Items[i])
	}
	return items
}

func pickKey(key, _ Value) Value { return key }

func init() {
	for name, pick := range map[string]func(key, v Value) Value{
		".keys":   pickKey,
		".values": func(_, v Value) Value { return v },
		".items":  func(key, v Value) Value { return &Tuple{Items: []Value{key, v}} },
	} {
		intrinsics[name] = intrinsic{"dict", func(l *Lowerer, args []Value) Value {
			if d, ok := args[0].(*dict); ok {
				return l.newIterator(l.sequence(d.list(pick)))
			}
			return nil
		}}
	}
}
