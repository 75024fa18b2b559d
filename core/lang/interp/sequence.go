package interp

import (
	"unsafe"

	"drawbook/core/base/fault"
	"drawbook/core/base/memory"
	"drawbook/core/lang/syntax"
)

// ItemsOf is Sequence where anything but a list or a tuple may count as empty.
func ItemsOf(v Value) []Value {
	items, _ := Sequence(v)
	return items
}

// SequenceLen returns the length of a list or a tuple.
func SequenceLen(v Value) (int, bool) {
	switch s := v.Object().(type) {
	case *List:
		return s.length(), true
	case *Tuple:
		return len(s.Items), true
	}
	return 0, false
}

// IsSequence reports whether v is a list or a tuple.
func IsSequence(v Value) bool {
	_, ok := SequenceLen(v)
	return ok
}

// Sequence returns the items of a list or tuple without copying them. It unpacks a list.
func Sequence(v Value) ([]Value, bool) {
	switch s := v.Object().(type) {
	case *List:
		return s.Items(), true
	case *Tuple:
		return s.Items, true
	}
	return nil, false
}

// position checks an index, which counts from the end if it is negative.
func (t *Thread) position(key Value, length int, noun string) int {
	if key.isObject() && IsSequence(key) {
		panic(fault.New(fault.Type, "a %s takes one index at a time, not %s", noun, Describe(key)).
			WithHint("Write `x[i][j]`, or make an array with `np.array(x)`."))
	}
	i := int(key.Int())
	if key.Kind() != IntKind {
		i = t.Int(key, "the index of a "+noun)
	}
	if i < -length || i >= length {
		err := fault.New(fault.Index, "index %d is out of range for a %s of length %d", i, noun, length).
			InPython("%s index out of range", noun)
		if i == length && length > 0 {
			err = err.WithHint("Counting starts at 0, so the last index is %d.", length-1)
		}
		panic(err)
	}
	if i < 0 {
		return i + length
	}
	return i
}

// repetitions reads the n of "sequence * n", and checks that the result fits in memory.
func (t *Thread) repetitions(n Value, length, itemSize int) (int, bool) {
	if _, ok := t.Whole(n); !ok {
		return 0, false
	}
	times := max(t.Int(n, "the number of repeats"), 0)
	if length == 0 {
		return 0, true
	}
	memory.Reserve(times, length*itemSize)
	return times, true
}

// repeated is "items * n". It reports false unless n is a whole number.
func repeated[T any](t *Thread, items []T, n Value) ([]T, bool) {
	var item T
	times, ok := t.repetitions(n, len(items), int(unsafe.Sizeof(item)))
	all := make([]T, times*len(items))
	for done := copy(all, items); done < len(all); done *= 2 {
		copy(all[done:], all[:done])
	}
	return all, ok
}

// compareItems orders two sequences by their first difference.
func (t *Thread) compareItems(op syntax.Op, left, right []Value) Value {
	equality := op == syntax.Equal || op == syntax.NotEqual
	if equality && len(left) != len(right) {
		return Bool(op == syntax.NotEqual)
	}
	t.Nest()
	result := Bool(holds(op, relate(len(left), len(right))))
	for i := range min(len(left), len(right)) {
		if left[i] != right[i] && !t.Equal(left[i], right[i]) {
			result = Bool(op == syntax.NotEqual)
			if !equality {
				result = t.Binary(op, left[i], right[i])
			}
			break
		}
	}
	t.Unnest()
	return result
}

// GetItem is v[key].
func (t *Thread) GetItem(v, key Value) Value {
	switch indexable := v.Object().(type) {
	case *List:
		var item Value
		if key.has(IntKind) && indexable.load(&item, key.bits) {
			return item
		}
		return indexable.GetItem(t, key)
	case *Tuple:
		return indexable.GetItem(t, key)
	case *Dict:
		return indexable.GetItem(t, key)
	case Indexable:
		return indexable.GetItem(t, key)
	case *Type:
		return t.indexType(indexable, key)
	}
	panic(notIndexable(v))
}

// getSlice is v[start:stop:step]. A list or a string needs no Slice on the heap.
func (t *Thread) getSlice(v Value, parts []Value) Value {
	slice := Slice{parts[0], parts[1], parts[2]}
	switch sequence := v.Object().(type) {
	case *List:
		return sequence.slice(t, &slice)
	case *Str:
		return sequence.slice(t, &slice)
	case *Tuple:
		return sequence.slice(t, &slice)
	}
	return t.GetItem(v, Of(new(slice)))
}

func notIndexable(v Value) *fault.Error {
	err := fault.New(fault.Type, "%s cannot be indexed with `[...]`", Describe(v))
	if _, ok := v.Object().(Callable); ok {
		return err.WithHint("To call it, use round brackets.")
	}
	if CanIterate(v) {
		return err.WithHint("Turn it into a list first, with `list(...)`.")
	}
	return adviseOn(v, err)
}

// SetItem is v[key] = item.
func (t *Thread) SetItem(v, key, item Value) {
	switch setter := v.Object().(type) {
	case *List:
		setter.SetItem(t, key, item)
	case ItemSetter:
		setter.SetItem(t, key, item)
	default:
		panic(unchangeable(v))
	}
}

// DeleteItem is del v[key].
func (t *Thread) DeleteItem(v, key Value) {
	deleter, ok := v.Object().(ItemDeleter)
	if !ok {
		panic(fault.New(fault.Type, "items cannot be deleted from %s", Describe(v)))
	}
	deleter.DeleteItem(t, key)
}

func unchangeable(v Value) *fault.Error {
	if _, ok := v.Object().(Indexable); !ok {
		return notIndexable(v)
	}
	return fault.New(fault.Type, "the items of %s cannot be changed", Describe(v)).WithHint("Make a new one, or use a list.")
}
