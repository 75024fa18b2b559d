package lower

import (
	"slices"

	"drawbook/core/fault"
	"drawbook/core/interp"
	"drawbook/core/ir"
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

// sequence goes through the keys, the values or the pairs.
func (d *dict) sequence(l *Lowerer, pick func(key, v Value) Value) sequence {
	items, keys := l.sequence(d.values), &Tuple{Items: each(d.keys, Of)}
	items.uneven, items.at = true, func(i *ir.Node) Value { return pick(l.itemOf(keys, i), l.itemOf(d.values, i)) }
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
				return l.newIterator(d.sequence(l, pick))
			}
			return nil
		}}
	}
}
