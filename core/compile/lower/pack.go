package lower

import (
	"math"
	"slices"

	"drawbook/core/jit/ir"
	"drawbook/core/lang/interp"
	"drawbook/core/lib/numpy"
	"drawbook/core/num/array"
)

// Packer moves the interpreter's values in and out of the slots of records, during one run of compiled code.
type Packer struct {
	Thread *interp.Thread
	// Changes reports whether the code may change a list, or the buffer of an array, so that no copy can stand for it.
	Changes func(object any) bool

	objects    map[uint64]interp.Value // by identity
	identified map[interp.Object]uint64
}

// LayoutOfLive returns a layout that holds v, and any other numbers in its place. A
// list is broken unless a copy of it will do.
func LayoutOfLive(v interp.Value, copyLists bool) *Layout {
	if v.IsAbsent() {
		return plainLayout(nil)
	}
	if IsScalar(v) {
		return plainLayout(Of(v)).Loosened()
	}
	f := plainLayout(unmergeable{})
	length, isSequence := interp.SequenceLen(v)
	switch a, isArray := numpy.AsArray(v); {
	case isArray && TypeOfArray(a) != ir.Void && a.NDim() > 0 && a.Contiguous() && a.Size() <= maxExactArray:
		f.kind, f.shape, f.element, f.words[valueWord] = ArrayLayout, slices.Clone(a.Shape()), TypeOfArray(a), word{typ: ir.Int}
	case isSequence && length <= maxOptions:
		f.items = each(interp.ItemsOf(v), func(item interp.Value) *Layout { return layoutOfNested(item, copyLists) })
		if typ := interp.TypeOf(v); slices.ContainsFunc(f.items, (*Layout).IsBroken) {
			break
		} else if typ == interp.TupleType {
			f.kind = TupleLayout
		} else if typ == interp.ListType && copyLists {
			f.kind = ListLayout
		}
	case !isSequence && !CanChange(v):
		return plainLayout(Known{v})
	}
	return f
}

// layoutOfNested stops at a second level of lists and tuples, which may hold themselves.
func layoutOfNested(v interp.Value, copyLists bool) *Layout {
	if length, _ := interp.SequenceLen(v); length > maxOptions || slices.ContainsFunc(interp.ItemsOf(v), interp.IsSequence) {
		return plainLayout(unmergeable{})
	}
	return LayoutOfLive(v, copyLists)
}

// LayoutOfItems widens f to hold each of a list's items.
func LayoutOfItems(list *interp.List, f *Layout) *Layout {
	first, _ := list.At(0)
	items := []interp.Value{first}
	if _, alike := list.Pack(first, 0); !alike { // as None is not, if the list is empty
		items = list.Items()
	}
	for i, item := range items {
		// Making a layout is dear, and most items fit the one that there is.
		if i > 0 && item.IsLike(items[i-1]) || f.takes(item) {
			continue
		}
		f = f.Include(LayoutOfLive(item, true))
		if f.IsBroken() {
			break
		}
	}
	return f
}

// takes reports whether v surely needs no wider layout. It may say no when it does not.
func (f *Layout) takes(v interp.Value) bool {
	switch f.kind {
	case ChoiceLayout:
		return f.optionOf(v) >= 0
	case NumberLayout:
		word := f.words[valueWord]
		whole, numpy := f.words[wholeWord].fixed, f.words[numpyWord].fixed
		return IsScalar(v) && word.fixed == nil && word.typ == typeOfKind(v.Kind()) &&
			(whole == nil || whole.Is(1) == (word.typ != ir.Float)) && (numpy == nil || numpy.Is(1) == (v.Flavour() == interp.NumPy))
	case TupleLayout, ListLayout:
		length, _ := interp.SequenceLen(v)
		return interp.TypeOf(v) == f.sequenceType() && length == len(f.items) &&
			slices.EqualFunc(f.items, interp.ItemsOf(v), (*Layout).takes)
	}
	return false
}

// optionOf returns the place of v among the options, or -1. Most are the very same object, which takes no call to tell.
func (f *Layout) optionOf(v interp.Value) int {
	if i := slices.Index(f.options, v); i >= 0 {
		return i
	}
	return slices.IndexFunc(f.options, v.Is)
}

func (f *Layout) sequenceType() *interp.Type {
	if f.kind == ListLayout {
		return interp.ListType
	}
	return interp.TupleType
}

func (w *word) set(record []uint64, bits uint64) bool {
	if w.fixed != nil {
		return w.fixed.Bits == bits
	}
	record[w.offset] = bits
	return true
}

func (w *word) get(record []uint64) uint64 {
	if w.fixed != nil {
		return w.fixed.Bits
	}
	return record[w.offset]
}

func flag(truth bool) uint64 {
	if truth {
		return 1
	}
	return 0
}

// Pack writes v to a record, if it fits the slot.
func (p *Packer) Pack(slot *Layout, v interp.Value, record []uint64) bool {
	if fits := slot.words[assignedWord].set(record, flag(!v.IsAbsent())); !fits || v.IsAbsent() {
		return fits
	}
	value := &slot.words[valueWord]
	switch slot.kind {
	case NumberLayout:
		bits, whole := v.Bits(), v.Kind() != interp.FloatKind
		if value.typ == ir.Float && v.Kind() == interp.IntKind && max(v.Int(), -v.Int()) < exactInts && v.Int() > -exactInts {
			bits = math.Float64bits(v.Float())
		} else if !IsScalar(v) || typeOfKind(v.Kind()) != value.typ {
			return false
		}
		return value.set(record, bits) && slot.words[wholeWord].set(record, flag(whole)) &&
			slot.words[numpyWord].set(record, flag(v.Flavour() == interp.NumPy))
	case ChoiceLayout:
		i := slot.optionOf(v)
		return i >= 0 && value.set(record, uint64(i))
	case ArrayLayout:
		return p.packArray(slot, v, record)
	case TupleLayout, ListLayout:
		length, _ := interp.SequenceLen(v)
		if interp.TypeOf(v) != slot.sequenceType() || length != len(slot.items) || p.Changes(v.Object()) {
			return false
		}
		for i, item := range interp.ItemsOf(v) {
			if !p.Pack(slot.items[i], item, record) {
				return false
			}
		}
		return true
	}
	return false
}

// PlainNumber returns an example of the slot's values, if they differ only in their bits.
func (f *Layout) PlainNumber() (like interp.Value, ok bool) {
	whole, numpy := f.words[wholeWord].fixed, f.words[numpyWord].fixed
	if f.kind != NumberLayout || whole == nil || numpy == nil {
		return like, false
	}
	return numberOf(f.words[valueWord].typ, 0, whole.Is(1), numpy.Is(1)), true
}

func (p *Packer) packArray(slot *Layout, v interp.Value, record []uint64) bool {
	a, ok := numpy.AsArray(v)
	if !ok || TypeOfArray(a) != slot.element || !slices.Equal(a.Shape(), slot.shape) || !a.Contiguous() || p.Changes(a.Buffer()) {
		return false
	}
	words := record[slot.start:]
	if slot.element == ir.Float {
		for i, x := range a.Floats() {
			words[i] = math.Float64bits(x)
		}
	} else {
		for i, n := range a.Ints() {
			words[i] = uint64(n)
		}
	}
	return slot.record.Buffer.Storage == ir.Mailbox || slot.words[valueWord].set(record, p.Identify(v))
}

// Unpack returns the value in a record, or Absent.
func (p *Packer) Unpack(slot *Layout, record []uint64) interp.Value {
	if slot.words[assignedWord].get(record) == 0 {
		return interp.Absent
	}
	value := &slot.words[valueWord]
	switch slot.kind {
	case NumberLayout:
		return numberOf(value.typ, value.get(record), slot.words[wholeWord].get(record) != 0, slot.words[numpyWord].get(record) != 0)
	case ChoiceLayout:
		return slot.options[value.get(record)]
	case RowLayout:
		return numpy.Item(p.Thread, slot.parent.Current(), int(value.get(record)))
	case ArrayLayout, InstanceLayout:
		if slot.record.Buffer.Storage == ir.Mailbox {
			return p.unpackObject(slot, record)
		}
		identity := value.get(record)
		if _, made := p.objects[identity]; !made {
			p.remember(identity, p.unpackObject(slot, record))
		}
		return p.objects[identity]
	}
	items := each(slot.items, func(item *Layout) interp.Value { return p.Unpack(item, record) })
	if slot.kind == ListLayout {
		return p.Thread.NewList(items...)
	}
	return interp.NewTuple(items...)
}

var dtypes = [...]array.DType{ir.Float: array.Float64, ir.Int: array.Int64, ir.Bool: array.Bool}

func (p *Packer) unpackObject(slot *Layout, record []uint64) interp.Value {
	if slot.kind == InstanceLayout {
		values := each(slot.items, func(item *Layout) interp.Value { return p.Unpack(item, record) })
		if slot.IsMade() {
			return slot.class.Call(p.Thread, values, textsOf(slot.fields))
		}
		return p.Thread.NewInstance(slot.class, slot.fields, values)
	}
	a := array.New(dtypes[slot.element], slot.shape...)
	b := a.Buffer()
	for i, bits := range record[slot.start:][:a.Size()] {
		SetElement(b, slot.element, i, bits)
	}
	return numpy.Wrap(p.Thread, a)
}

// SetElement gives an item of a buffer these bits.
func SetElement(b *array.Buffer, t ir.Type, i int, bits uint64) {
	switch t {
	case ir.Float:
		b.Floats[i] = math.Float64frombits(bits)
	case ir.Int:
		b.Ints[i] = int64(bits)
	default:
		b.Bools[i] = bits != 0
	}
}

// Identify returns the identity of an array that exists. The code counts up from 1 for those that it makes.
func (p *Packer) Identify(v interp.Value) uint64 {
	identity, known := p.identified[v.Object()]
	if !known {
		if p.identified == nil {
			p.identified = map[interp.Object]uint64{}
		}
		identity = ^uint64(len(p.identified))
		p.identified[v.Object()] = identity
		p.remember(identity, v)
	}
	return identity
}

func (p *Packer) remember(identity uint64, v interp.Value) {
	if p.objects == nil {
		p.objects = map[uint64]interp.Value{}
	}
	p.objects[identity] = v
}

// MakeUp fills a slot with 1 for each whole number, and with float for each other.
func MakeUp(slot *Layout, record []uint64, float float64) {
	bitsFor := func(t ir.Type) uint64 {
		if t == ir.Float {
			return math.Float64bits(float)
		}
		return 1
	}
	value := &slot.words[valueWord]
	switch slot.kind {
	case NumberLayout:
		value.set(record, bitsFor(value.typ))
	case ArrayLayout:
		for i := range array.SizeOf(slot.shape) {
			record[slot.start+i] = bitsFor(slot.element)
		}
	}
	for _, item := range slot.items {
		MakeUp(item, record, float)
	}
}
