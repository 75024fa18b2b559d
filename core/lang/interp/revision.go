package interp

import "drawbook/core/base/journal"

// listRevision is what one run changed in a list.
type listRevision struct {
	list  *List
	items *journal.Patch[Value]
	words *journal.Patch[uint64]
	// How the list is packed in the other state, and how it was left in this one.
	other, present Kind
}

// Revise implements journal.Large.
func (l *List) Revise() journal.Revision {
	return &listRevision{list: l, items: journal.PatchTo(l.items), words: journal.PatchTo(l.packed.Words), other: l.packed.kind}
}

func (r *listRevision) Settle() {
	r.items.Trim(r.list.items)
	r.words.Trim(r.list.packed.Words)
	r.present = r.list.packed.kind
}

func (r *listRevision) Swap() {
	l := r.list
	if l.packed.kind != r.present { // reading a list can pack or unpack it
		l.Items()
		l.Pack(zeroOf(r.present), 0)
	}
	l.items, l.packed = r.items.Swap(l.items), Packed{r.other, r.words.Swap(l.packed.Words)}
	r.other, r.present = r.present, r.other
}

// tableRevision is what one run changed in a dict or a set.
type tableRevision struct {
	table   *hashTable
	counts  hashTable // the other state, without its slices
	entries *journal.Patch[entry]
	slots   *journal.Patch[int32]
}

// Revise implements journal.Large.
func (h *hashTable) Revise() journal.Revision {
	return &tableRevision{h, h.counts(), journal.PatchTo(h.entries), journal.PatchTo(h.slots)}
}

func (h *hashTable) counts() hashTable {
	counts := *h
	counts.entries, counts.slots, counts.ranking = nil, nil, nil
	return counts
}

func (r *tableRevision) Settle() {
	r.entries.Trim(r.table.entries)
	r.slots.Trim(r.table.slots)
}

func (r *tableRevision) Swap() {
	other := r.counts
	other.entries, other.slots = r.entries.Swap(r.table.entries), r.slots.Swap(r.table.slots)
	r.counts = r.table.counts()
	r.table.become(other)
}
