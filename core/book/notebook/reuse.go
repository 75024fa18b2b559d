package notebook

import (
	"maps"

	"drawbook/core/base/fault"
	"drawbook/core/base/journal"
	"drawbook/core/lang/interp"
)

// run is one finished run of a cell.
type run struct {
	cell    Cell
	result  *Result
	effects *interp.Effects
	// reach holds the makers of every object that the run could have looked into.
	reach runSet
}

func newRun(cell Cell, outcome interp.Outcome) *run {
	return &run{cell: cell, effects: outcome.Effects,
		result: &Result{Outputs: markPreview(cell.Source, outcome), Error: outcome.Error, Random: outcome.Random}}
}

// stillHolds reports whether running the cell again would do just the same.
func (r *run) stillHolds(altered runSet) bool {
	if err := r.result.Error; err != nil && err.Kind == fault.Limit {
		return false // the memory budget is shared with every other cell
	}
	for id := range altered {
		if r.reach[id] {
			return false
		}
	}
	return r.effects.InputsUnchanged()
}

// reachOf bounds what a run could see, since reads of objects are not recorded.
// An object comes from the run that assigned a global, or from one that put it
// into an object already in reach; either may hand on anything in its own reach.
func reachOf(effects *interp.Effects, earlier []*run) runSet {
	reach, sources, merged := runSet{effects.ID: true, journal.Unknown: true}, runSet{}, map[*run]bool{}
	effects.Sources(sources.add)
	for grew := true; grew; {
		grew = false
		for _, r := range earlier {
			hands := sources[r.effects.ID]
			if merged[r] {
				continue
			}
			r.effects.Owners(func(owner journal.ID) { hands = hands || reach[owner] })
			if hands {
				maps.Copy(reach, r.reach)
				merged[r], grew = true, true
			}
		}
	}
	return reach
}
