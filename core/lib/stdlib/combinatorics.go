package stdlib

import (
	"slices"

	"drawbook/core/base/journal"
	"drawbook/core/base/memory"
	"drawbook/core/lang/bind"
	"drawbook/core/lang/interp"
)

func tool(signature, help, use string, run func(c call) value) *interp.Builtin {
	return bind.Pure(signature, help, "import itertools\n"+use, run)
}

// combinatorics are the itertools that list a sample space.
var combinatorics = []*interp.Builtin{
	tool("product(*iterables, repeat=1)", "Every way to take one item from each collection.",
		`list(itertools.product("HT", repeat=2))`, product),
	tool("permutations(iterable, r=None)", "Every ordering of `r` of the items.", `list(itertools.permutations("abc", 2))`, permutations),
	combinations("combinations", "Every choice of `r` of the items.", 1),
	combinations("combinations_with_replacement", "Every choice of `r` of the items, with repeats.", 0),
}

// picker yields pools[i][picks[i]] for each picks that advance makes.
type picker struct {
	pools   [][]value
	picks   []int
	exists  bool
	advance func(picks []int) bool
	guard   journal.Guard
}

// tuples starts empty unless exists.
func tuples(t *thread, pools [][]value, picks []int, exists bool, advance func(picks []int) bool) value {
	p := &picker{pools: pools, picks: picks, exists: exists, advance: advance}
	t.Own(&p.guard)
	return interp.Of(p)
}

func (p *picker) Type() *interp.Type { return interp.IteratorType }

func (p *picker) Next(t *thread) (value, bool) {
	if !p.exists {
		return interp.None, false
	}
	t.Touch(&p.guard, p)
	row := interp.TupleFor(len(p.pools))
	for i, pick := range p.picks {
		row.Items[i] = p.pools[i][pick]
	}
	p.exists = p.advance(p.picks)
	return interp.Of(row), true
}

func (p *picker) Snapshot() func() {
	picks, exists := slices.Clone(p.picks), p.exists
	return func() { p.picks, p.exists = picks, exists }
}

func repeated(pools [][]value, times int64) [][]value {
	memory.Reserve(int(times), 32*len(pools))
	return slices.Repeat(pools, int(times))
}

func product(c call) value {
	var pools [][]value
	for _, iterable := range c.List("iterables") {
		pools = append(pools, c.Items(iterable))
	}
	pools = repeated(pools, c.count("repeat"))
	exists := !slices.ContainsFunc(pools, func(pool []value) bool { return len(pool) == 0 })
	return tuples(c.Thread, pools, make([]int, len(pools)), exists, func(picks []int) bool {
		for i := len(picks) - 1; i >= 0; i-- {
			picks[i]++
			if picks[i] < len(pools[i]) {
				return true
			}
			picks[i] = 0
		}
		return false
	})
}

func permutations(c call) value {
	pool := c.List("iterable")
	r := len(pool)
	if c.Given("r") {
		r = min(int(c.count("r")), len(pool)+1)
	}
	picks := make([]int, r)
	for i := range picks {
		picks[i] = i
	}
	return tuples(c.Thread, repeated([][]value{pool}, int64(r)), picks, r <= len(pool), func(picks []int) bool {
		for i := r - 1; i >= 0; i-- {
			picks[i] = firstUnused(picks[i]+1, picks[:i])
			if picks[i] < len(pool) {
				for from := 0; i+1 < r; i++ {
					picks[i+1] = firstUnused(from, picks[:i+1])
					from = picks[i+1] + 1
				}
				return true
			}
		}
		return false
	})
}

func firstUnused(from int, used []int) int {
	for slices.Contains(used, from) {
		from++
	}
	return from
}

// combinations lists the picks that rise by at least gap from one place to the next.
func combinations(name, help string, gap int) *interp.Builtin {
	return tool(name+"(iterable, r)", help, "list(itertools."+name+`("abc", 2))`, func(c call) value {
		pool := c.List("iterable")
		pools := repeated([][]value{pool}, c.count("r"))
		r := len(pools)
		picks := make([]int, r)
		for i := range picks {
			picks[i] = i * gap
		}
		return tuples(c.Thread, pools, picks, r == 0 || picks[r-1] < len(pool), func(picks []int) bool {
			for i := r - 1; i >= 0; i-- {
				if picks[i]+(r-1-i)*gap < len(pool)-1 {
					picks[i]++
					for ; i+1 < r; i++ {
						picks[i+1] = picks[i] + gap
					}
					return true
				}
			}
			return false
		})
	})
}
