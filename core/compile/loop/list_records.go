package loop

import (
	"drawbook/core/base/memory"
	"drawbook/core/lang/interp"
)

// This file moves a list's items to the records of a run, and back.

// A longer list that is not packed is not looked through just to append to it.
const longestToPack = 1 << 12

// fill makes the records for a run, if the items fit them.
func (list *liveList) fill(e *entry) bool {
	target := list.object()
	length := target.Len(e.Thread)
	e.givens[list.skipped], list.start, list.own = uint64(length), 0, nil
	if list.read {
		list.start = length
	}
	e.states[list.count.offset] = uint64(list.start)
	room := 0
	if list.appended {
		room = leastRoom
	}
	_, isPacked := interp.PackedOf(list.input.value)
	if like, ok := list.slot.PlainNumber(); ok && (isPacked || list.read || length <= longestToPack) {
		if !isPacked {
			e.packed += length
		}
		if words, ok := target.Pack(like, room); ok {
			list.own = words[:length+room]
			list.records = list.own[length-list.start:]
			return true
		} else if list.read {
			return false
		}
	}
	size := list.record.Size
	words := list.start * max(size, 1)
	e.packed += words
	if list.appended {
		words += max(words, room)
	}
	if words > cap(list.records) {
		list.records = memory.Make[uint64](words)
	}
	list.records = list.records[:words]
	for i := range list.start {
		if item, _ := target.At(i); !e.packer.Pack(list.slot, item, list.records[i*size:]) {
			return false
		}
	}
	return true
}

// room counts the words that the run has for new records.
func (list *liveList) room() int { return len(list.records) - list.start*list.record.Size }

// extend makes room for as many more records as the loop seems set to append.
func (list *liveList) extend(e *entry) {
	const boldest = 32 // since the loop may break off
	turns, added := max(int(e.states[e.turns.offset]), 1), list.room()
	ahead := float64(e.loop.Remaining(e.Thread)-turns) / float64(turns)
	extra := max(added, min(int(float64(added)*min(ahead, boldest))+leastRoom, e.enough()))
	if list.own == nil {
		list.records = memory.Grow(list.records, extra)[:len(list.records)+extra]
		return
	}
	before := len(list.own) - len(list.records)
	list.own = memory.Grow(list.own, extra)[:len(list.own)+extra]
	list.records = list.own[before:]
}

// flush gives the list what the run stored and appended, and returns how many words that unpacks.
func (list *liveList) flush(e *entry) (moved int) {
	count, first := int(e.states[list.count.offset]), list.start
	if list.stored {
		first = 0
	}
	if count == first {
		return 0
	}
	target, size := list.object(), list.record.Size
	like, _ := list.slot.PlainNumber()
	if list.own != nil {
		words := list.own[:len(list.own)-len(list.records)+count]
		if cap(words) > 4*max(len(words), leastRoom) { // the loop broke off
			words = memory.Clone(words)
		}
		target.SetPacked(e.Thread, interp.PackedLike(like, words))
		return 0
	}
	target.Change(e.Thread)
	all := target.Items()
	all = memory.Grow(all, count-list.start)[:len(all)+count-list.start]
	items := all[len(all)-(count-first):]
	for i := range items {
		items[i] = e.packer.Unpack(list.slot, list.records[(first+i)*size:])
	}
	target.SetItems(e.Thread, all)
	return len(items) * size
}
