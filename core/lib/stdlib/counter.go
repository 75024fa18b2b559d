package stdlib

import (
	"math"

	"drawbook/core/lang/bind"
	"drawbook/core/lang/interp"
	"drawbook/core/lang/syntax"
	"drawbook/core/lib/builtins"
)

// counter is collections.Counter: a dict in which a missing key counts 0.
type counter struct{ *interp.Dict }

var counterType = &interp.Type{Name: "Counter", Module: "collections", Base: interp.DictType}

const aCounter = "from collections import Counter\nc = Counter(\"HTHHT\")\n"

func init() {
	counterType.New = bind.Pure("Counter(items=None, /, **counts)", "A dict of how often each item occurs.",
		"from collections import Counter\nCounter(\"HTHHT\")", func(c call) value {
			counts := &counter{c.NewDict()}
			counts.tally(c.Thread, syntax.Add, c.Arg("items"), c.Arg("counts"))
			return interp.Of(counts)
		}).WithQuick(func(t *thread, args []value) (value, bool) {
		if len(args) > 1 {
			return interp.None, false
		}
		counts := &counter{t.NewDict()}
		counts.tally(t, syntax.Add, args...)
		return interp.Of(counts), true
	})
	counterType.Methods(
		bind.Pure("most_common(n=None)", "The pairs of item and count, commonest first.", aCounter+"c.most_common(1)", func(c call) value {
			ranked := self[*counter](&c).ranked(c.Thread)
			return c.NewList(ranked[:min(max(c.IntOr("n", len(ranked)), 0), len(ranked))]...)
		}),
		bind.Pure("total()", "The sum of the counts.", aCounter+"c.total()", func(c call) value {
			total := interp.Int(0)
			for _, n := range self[*counter](&c).All() {
				total = c.Binary(syntax.Add, total, n)
			}
			return total
		}),
		tallyMethod("update", "Counts more items.", `"TT"`, syntax.Add),
		tallyMethod("subtract", "Takes items off the counts.", `"HH"`, syntax.Sub),
		bind.Pure("copy()", "A new counter with the same counts.", aCounter+"c.copy()", func(c call) value {
			twin := &counter{c.NewDict()}
			twin.Merge(c.Thread, c.Self())
			return interp.Of(twin)
		}),
		bind.Pure("elements()", "Each item, as often as it was counted.", aCounter+"list(c.elements())", func(c call) value {
			all := c.NewList()
			for item, n := range self[*counter](&c).All() {
				c.Update(syntax.Add, all, c.Binary(syntax.Mul, interp.NewTuple(item), n))
			}
			return interp.Of(c.Iterate(all))
		}),
	)
}

func tallyMethod(name, help, argument string, op syntax.Op) *interp.Builtin {
	return bind.Changes(name+"(items=None, /, **counts)", help, aCounter+"c."+name+"("+argument+")\nc", func(c call) value {
		self[*counter](&c).tally(c.Thread, op, c.Arg("items"), c.Arg("counts"))
		return interp.None
	})
}

func (c *counter) tally(t *thread, op syntax.Op, sources ...value) {
	for _, source := range sources {
		if _, isDict := interp.AsDict(source); !isDict && interp.IsMappingType(interp.TypeOf(source)) {
			source = t.Call(interp.Of(interp.DictType), source)
		}
		if counts, ok := interp.AsDict(source); ok {
			for item, n := range counts.All() {
				c.SetItem(t, item, t.Binary(op, c.GetItem(t, item), n))
			}
		} else if source.Given() {
			for item := range t.Each(source) {
				if n := c.Place(t, item, interp.Int(0)); op == syntax.Add && n.IsLike(interp.Int(0)) && n.Int() < math.MaxInt64 {
					n.SetBits(n.Bits() + 1)
				} else {
					c.SetItem(t, item, t.Binary(op, *n, interp.Int(1)))
				}
			}
		}
	}
}

func (c *counter) ranked(t *thread) []value {
	pairs := c.Picked(interp.Pairs)
	builtins.SortBy(t, pairs, c.Picked(interp.Values), true)
	return pairs
}

func (c *counter) Type() *interp.Type { return counterType }

func (c *counter) HasOneType() {}

func (c *counter) DiffersOnlyForMissingKeys() {}

func (c *counter) Repr(t *thread) string {
	if c.Len(t) == 0 {
		return "Counter()"
	}
	ranked := t.NewDict()
	ranked.Merge(t, interp.NewTuple(c.ranked(t)...))
	return t.ReprItems(c, "Counter(", []value{interp.Of(ranked)}, ")")
}

func (c *counter) GetItem(t *thread, item value) value {
	if n, ok := c.Get(t, item); ok {
		return n
	}
	return interp.Int(0)
}

func (c *counter) DeleteItem(t *thread, item value) { c.Remove(t, item) }

// Binary treats counters as multisets: only positive counts are kept.
func (c *counter) Binary(t *thread, op syntax.Op, other value, reflected bool) (value, bool) {
	right, ok := interp.As[*counter](other)
	if !ok {
		return c.Dict.Binary(t, op, other, reflected)
	}
	every := t.NewDict()
	every.Merge(t, interp.Of(c))
	every.Merge(t, other)
	result, allHold, differ := &counter{t.NewDict()}, true, false
	for item := range every.All() {
		n, m := c.GetItem(t, item), right.GetItem(t, item)
		switch op {
		case syntax.Add, syntax.Sub:
			n = t.Binary(op, n, m)
		case syntax.BitAnd, syntax.BitOr:
			if t.Holds(syntax.Less, n, m) == (op == syntax.BitOr) {
				n = m
			}
		default:
			if !op.IsComparison() {
				return interp.None, false
			}
			equal := t.Equal(n, m)
			allHold, differ = allHold && (equal || t.Holds(op, n, m)), differ || !equal
		}
		if t.Holds(syntax.Greater, n, interp.Int(0)) {
			result.SetItem(t, item, n)
		}
	}
	if op.IsComparison() {
		strict := op == syntax.Less || op == syntax.Greater || op == syntax.NotEqual
		return interp.Bool(allHold && (differ || !strict)), true
	}
	return interp.Of(result), true
}

func (c *counter) Update(t *thread, op syntax.Op, other value) (value, bool) {
	if _, isDict := interp.AsDict(other); !isDict {
		return interp.None, false
	}
	result, ok := c.Binary(t, op, t.Call(interp.Of(counterType), other), false)
	if ok {
		c.Clear(t)
		c.Merge(t, result)
	}
	return interp.Of(c), ok
}

// Unary keeps the counts that are positive, or that become so.
func (c *counter) Unary(t *thread, op syntax.Op) (value, bool) {
	empty := &counter{t.NewDict()}
	switch op {
	case syntax.Plus:
		return empty.Binary(t, syntax.Add, interp.Of(c), false)
	case syntax.Negate:
		return empty.Binary(t, syntax.Sub, interp.Of(c), false)
	}
	return interp.None, false
}
