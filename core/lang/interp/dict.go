package interp

import (
	"drawbook/core/base/fault"
	"drawbook/core/lang/syntax"
)

// Dict is a dict. A library's own kind of dict embeds one.
type Dict struct{ hashTable }

// Mapping is a dict, or an object that embeds one.
type Mapping interface{ Entries() *Dict }

// Defaulting is a kind of dict that differs from a plain one, in `[]` and `in`, only where a key is missing.
// Its *Dict must be its first field, since emitted code reads that.
type Defaulting interface {
	Mapping
	Uniform
	DiffersOnlyForMissingKeys()
}

// NewDict makes an empty dict.
func (t *Thread) NewDict() *Dict {
	d := &Dict{}
	t.Own(&d.guard)
	return d
}

// AsDict returns the dict in v.
func AsDict(v Value) (*Dict, bool) {
	switch mapping := v.Object().(type) {
	case *Dict:
		return mapping, true
	case *Instance:
		if mapping.builtin != nil {
			return AsDict(*mapping.builtin)
		}
	case Mapping:
		return mapping.Entries(), true
	}
	return nil, false
}

// Entries implements Mapping.
func (d *Dict) Entries() *Dict { return d }

// Get returns the value for key.
func (d *Dict) Get(t *Thread, key Value) (Value, bool) {
	if i, _ := d.find(t, key, unhashed); i >= 0 {
		return d.entries[i].value, true
	}
	return None, false
}

// Merge adds the entries of a dict or of an object that has `keys`, or the pairs in any iterable.
func (d *Dict) Merge(t *Thread, from Value) {
	if other, ok := AsDict(from); ok {
		d.merge(t, &other.hashTable)
		return
	}
	if hasKeys(from) {
		for key := range t.Each(t.CallMethod(from, "keys")) {
			d.put(t, key, t.GetItem(from, key))
		}
		return
	}
	for item := range t.Each(from) {
		pair := t.Unpack(item, 2)
		d.put(t, pair[0], pair[1])
	}
}

func hasKeys(v Value) bool {
	instance, ok := v.Object().(*Instance)
	return ok && instance.has("keys")
}

// Type implements Object.
func (d *Dict) Type() *Type { return DictType }

// Repr implements Representer.
func (d *Dict) Repr(t *Thread) string {
	return t.reprParts(d, "{", "}", func(add func(string)) {
		for key, value := range d.All() {
			add(t.Repr(key) + ": " + t.Repr(value))
		}
	})
}

// Iterate implements Iterable.
func (d *Dict) Iterate(t *Thread) Iterator {
	return d.walk(t, Keys)
}

// GetItem implements Indexable.
func (d *Dict) GetItem(t *Thread, key Value) Value {
	value, ok := d.Get(t, key)
	if !ok {
		panic(d.Missing(t, key))
	}
	return value
}

// Missing words the KeyError for key.
func (d *Dict) Missing(t *Thread, key Value) *fault.Error {
	err := t.KeyError(key, "dict")
	if name, ok := key.Text(); ok && d.size <= 100 {
		var names []string
		for other := range d.All() {
			if text, ok := other.Text(); ok {
				names = append(names, text)
			}
		}
		return err.Suggest(name, names)
	}
	return err
}

// SetItem implements ItemSetter.
func (d *Dict) SetItem(t *Thread, key, value Value) { d.put(t, key, value) }

// DeleteItem implements ItemDeleter.
func (d *Dict) DeleteItem(t *Thread, key Value) {
	if _, ok := d.Remove(t, key); !ok {
		panic(d.Missing(t, key))
	}
}

// Binary implements Operand.
func (d *Dict) Binary(t *Thread, op syntax.Op, other Value, reflected bool) (Value, bool) {
	right, ok := AsDict(other)
	switch {
	case !ok || reflected:
	case op == syntax.BitOr:
		merged := t.NewDict()
		merged.Merge(t, Of(d))
		merged.Merge(t, other)
		return Of(merged), true
	case op == syntax.Equal || op == syntax.NotEqual:
		t.Nest()
		equal := d.equals(t, right)
		t.Unnest()
		return Bool(equal == (op == syntax.Equal)), true
	}
	return None, false
}

func (d *Dict) equals(t *Thread, other *Dict) bool {
	if d.size != other.size {
		return false
	}
	for key, value := range d.All() {
		if match, ok := other.Get(t, key); !ok || !t.Equal(value, match) {
			return false
		}
	}
	return true
}

// Update implements Updater.
func (d *Dict) Update(t *Thread, op syntax.Op, other Value) (Value, bool) {
	if op == syntax.BitOr {
		d.Merge(t, other)
	}
	return Of(d), op == syntax.BitOr
}
