package ir

import "slices"

// Data repeat themselves: ratings have a few values, and many rows belong to each group.

const (
	fewestRows  = 48      // of a loop that is worth examining
	mostClasses = 1 << 14 // which bounds the work on data that do not repeat
	dearWork    = 2       // logs and exps; for less, a gather and its adjoint cost as much as they save
)

// SimplifyRows is Simplify, but also does once what several turns of a loop over data would do alike.
// Unlike the rest of the optimiser, it changes the last bits of sums.
func SimplifyRows(f *Func) *Func {
	f = Simplify(f)
	b, changed := NewBuilder(), false
	for _, n := range f.Body.Nodes {
		b.Place = n.Place
		if n.Op == For && n.Args[0].Op == Const && n.Args[0].Int() >= fewestRows && n.Args[0].Int() <= tabulatedValues {
			r := &rows{Builder: b, loop: n, of: map[*Node]*classes{}, joins: map[[2]*classes]*classes{}}
			changed = r.survey() && (r.collapse() || r.share()) || changed
		}
		b.Block().Nodes = append(b.Block().Nodes, n)
	}
	if !changed {
		return f
	}
	return Simplify(b.Func())
}

// classes sorts the turns of a loop by what some value depends on. Nil is one class.
type classes struct {
	ofTurn []uint64
	first  []uint64 // the first turn of each class
	counts []float64
}

// distinct stands for classes that are too many to be of use.
var distinct = &classes{}

type rows struct {
	*Builder
	loop  *Node
	of    map[*Node]*classes // has every node of the loop
	all   *classes           // of all that the turns do
	joins map[[2]*classes]*classes
}

func (r *rows) classify(key func(turn int64) uint64) *classes {
	turns := r.loop.Args[0].Int()
	c, seen := &classes{}, map[uint64]uint64{}
	for turn := range turns {
		k := key(turn)
		class, known := seen[k]
		if !known {
			class = uint64(len(c.first))
			if class >= min(uint64(turns)/2, mostClasses) {
				return distinct
			}
			seen[k], c.first, c.counts = class, append(c.first, uint64(turn)), append(c.counts, 0)
		}
		c.ofTurn = append(c.ofTurn, class)
		c.counts[class]++
	}
	return c
}

func (r *rows) join(a, b *classes) *classes {
	switch {
	case a == nil || a == b || b == distinct:
		return b
	case b == nil || a == distinct:
		return a
	}
	pair := [2]*classes{a, b}
	if r.joins[pair] == nil {
		both := r.classify(func(turn int64) uint64 { return a.ofTurn[turn]*mostClasses + b.ofTurn[turn] })
		for _, part := range pair {
			if both != distinct && len(both.first) == len(part.first) {
				both = part
			}
		}
		r.joins[pair] = both
	}
	return r.joins[pair]
}

// survey finds the classes of each node. It fails unless the loop's only effects are checks, and sums of floats that it does not read.
func (r *rows) survey() bool {
	sums, reads, ok := map[*Node]bool{}, []*Node{}, true
	r.of[r.loop] = distinct
	r.loop.Body.Walk(func(n *Node) {
		_, isOwn := r.of[n.Target]
		switch {
		case n.Op == Get:
			reads = append(reads, n.Target)
		case n.Op == Accumulate && !isOwn && n.Target.Type == Float:
			sums[n.Target] = true
		case n.Buffer != nil && n.Writes(), n.Target != nil && !isOwn, isApply(n), n.Op == Restart, n.Op == Call && !n.IsPure():
			ok = false
		}
		r.of[n] = nil
	})
	if !ok || slices.ContainsFunc(reads, func(variable *Node) bool { return sums[variable] }) {
		return false
	}
	r.loop.Body.Walk(func(n *Node) {
		for _, arg := range n.Args {
			r.of[n] = r.join(r.of[n], r.of[arg])
		}
		if n.Op == Load && n.Buffer.Storage == Constant && n.InBounds() {
			if at := n.ByTurn(r.loop); at != nil {
				r.of[n] = r.classify(at)
			}
		}
		// A number that is made from the turn alone, such as a place in a table, matters only by what uses it.
		if !n.IsPure() {
			r.all = r.join(r.all, r.of[n])
		}
	})
	return true
}

// collapse takes one turn of each class, and weighs its terms by the count.
func (r *rows) collapse() bool {
	if r.all == distinct || r.all == nil {
		return false
	}
	old, copies := *r.loop, map[*Node]*Node{}
	r.loop.Args, r.loop.Body = []*Node{I(len(r.all.first))}, &Block{}
	r.loop.deriveSpan()
	r.In(r.loop.Body, func() {
		count := r.Load(NewFloats("counts", r.all.counts), r.loop)
		copies[r.loop] = r.Load(NewConstant("rows", Int, r.all.first), r.loop)
		r.copyAll(old.Body.Nodes, copies, count)
	})
	return true
}

// copyAll weighs what is added to variables from outside.
func (r *rows) copyAll(nodes []*Node, copies map[*Node]*Node, weight *Node) {
	copyOf := func(n *Node) *Node {
		if copies[n] != nil {
			return copies[n]
		}
		return n
	}
	for _, n := range nodes {
		fresh := new(*n)
		copies[n], fresh.Target, fresh.Args = fresh, copyOf(n.Target), slices.Clone(n.Args)
		for i, arg := range n.Args {
			fresh.Args[i] = copyOf(arg)
		}
		if n.Op == Accumulate && fresh.Target == n.Target {
			fresh.Args[0] = r.Mul(fresh.Args[0], weight)
		}
		for _, block := range []**Block{&fresh.Body, &fresh.Else} {
			if old := *block; old != nil {
				*block = r.In(&Block{}, func() { r.copyAll(old.Nodes, copies, weight) })
			}
		}
		r.Place = n.Place
		r.Append(fresh)
	}
}

// share works out the dear values that have few classes ahead of the loop, which then looks them up.
func (r *rows) share() (changed bool) {
	work, used := map[*Node]int{}, map[*Node]bool{} // work has the nodes that could leave the loop
	for _, n := range r.loop.Body.Nodes {
		own, canLeave := 0, n.IsPure() || n.Op == Load && n.InBounds()
		if n.Op == Call {
			own = dearWork
		} else if n.Op >= Exp && n.Op <= Log1p {
			own = 1
		}
		for _, arg := range n.Args {
			_, isInside := r.of[arg]
			before, argCanLeave := work[arg]
			own, canLeave = min(own+before, dearWork), canLeave && (argCanLeave || !isInside || arg == r.loop)
		}
		if canLeave {
			work[n] = own
		}
	}
	isShared := func(n *Node) bool {
		return work[n] >= dearWork && n.Type == Float && r.of[n] != distinct && r.of[n] != nil
	}
	r.loop.Body.Walk(func(n *Node) {
		for _, arg := range n.Args {
			used[arg] = used[arg] || !isShared(n) || r.of[n] != r.of[arg]
		}
	})
	var shared []*Node
	for _, n := range r.loop.Body.Nodes {
		if isShared(n) && used[n] {
			shared = append(shared, n)
		}
	}
	for len(shared) > 0 {
		c := r.of[shared[0]]
		isAlike := func(n *Node) bool { return r.of[n] == c }
		movable := slices.DeleteFunc(slices.Clone(r.loop.Body.Nodes), func(n *Node) bool { _, ok := work[n]; return !ok })
		work[r.lookUp(slices.DeleteFunc(slices.Clone(shared), func(n *Node) bool { return !isAlike(n) }), movable, c)] = 0
		shared, changed = slices.DeleteFunc(shared, isAlike), true
	}
	return changed
}

// lookUp fills a table for each value, and turns the value into a load from that. It returns the index of those loads.
func (r *rows) lookUp(values, movable []*Node, c *classes) (class *Node) {
	body := r.loop.Body.Nodes
	r.loop.Body = r.In(&Block{}, func() { class = r.Load(NewConstant("classes", Int, c.ofTurn), r.loop) })
	r.loop.Body.Nodes = append(r.loop.Body.Nodes, body...)
	r.For(I(len(c.first)), func(turn *Node) {
		copies := map[*Node]*Node{r.loop: r.Load(NewConstant("rows", Int, c.first), turn)}
		r.copyAll(movable, copies, nil) // what is not needed is dead
		for _, n := range values {
			*n = Node{Op: Load, Type: Float, Buffer: NewScratch("shared", Float, len(c.first)), Args: []*Node{class}, Place: n.Place}
			r.Store(n.Buffer, turn, copies[n])
		}
	})
	return class
}
