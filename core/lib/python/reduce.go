package python

import (
	"math"

	"drawbook/core/fault"
	"drawbook/core/fmath"
	"drawbook/core/interp"
	"drawbook/core/syntax"
)

var reductions = []*interp.Builtin{
	declare("len(x, /)", "How many items something holds.", "len([3, 1, 4])",
		func(t *thread, args []value) value { return interp.Int(t.Len(args[0])) }),
	declare("sum(items, /, start=0)", "Adds the items up. True counts as 1.", "sum(x > 2 for x in [3, 1, 4])", sum),
	extreme("min", "smallest", syntax.Less),
	extreme("max", "largest", syntax.Greater),
	declare("any(items, /)", "Whether at least one item is true.", "any(x > 3 for x in [3, 1, 4])",
		func(t *thread, args []value) value { return interp.Bool(someIs(t, args[0], true)) }),
	declare("all(items, /)", "Whether every item is true.", "all(x > 3 for x in [3, 1, 4])",
		func(t *thread, args []value) value { return interp.Bool(!someIs(t, args[0], false)) }),
	declare("sorted(items, /, *, key=None, reverse=False)", "A new list of the items in rising order. Equal items keep their order.",
		`sorted(["pear", "fig"], key=len)`, func(t *thread, args []value) value {
			return t.NewList(Sorted(t, t.Items(args[0]), args[1], t.Truth(args[2]))...)
		}),
}

func someIs(t *thread, items value, truth bool) bool {
	for item := range t.Each(items) {
		if t.Truth(item) == truth {
			return true
		}
	}
	return false
}

func sum(t *thread, args []value) value {
	s := runningSum{total: args[1], compensating: true}
	if _, isText := s.total.Text(); isText {
		panic(fault.New(fault.Type, "`sum` does not join strings").WithHint("Write `\"\".join(items)`."))
	}
	if s.total.IsNumber() {
		for batch := range t.Drain(args[0]) {
			s.add(t, batch)
		}
	} else {
		for item := range t.Each(args[0]) {
			s.total = t.Binary(syntax.Add, s.total, item)
		}
	}
	s.settle()
	return s.total
}

// runningSum follows CPython: its own floats are added with Neumaier's
// compensation, until an item of another type comes by.
type runningSum struct {
	total        value
	lost         float64
	compensating bool
}

func (s *runningSum) add(t *thread, items []value) {
	for i := range items {
		item := &items[i]
		isPlain := item.Flavour() == interp.Python
		if count := s.total.Int() + item.Int(); s.total.Kind() == interp.IntKind && (item.Kind() == interp.BoolKind || item.Kind() == interp.IntKind) &&
			isPlain && (count^s.total.Int())&(count^item.Int()) >= 0 {
			s.total.SetBits(uint64(count)) // ints are the commonest items, and need no call
			continue
		}
		if s.compensating && isPlain && item.Kind() == interp.FloatKind && s.total.Kind() == interp.FloatKind && s.total.Flavour() == interp.Python {
			s.addFloat(item.Float())
			continue
		}
		s.compensating = s.compensating && isPlain && item.IsNumber() && s.total.Object() == nil
		if !s.compensating || s.total.Kind() != interp.FloatKind || s.total.Flavour() != interp.Python {
			s.settle()
			s.total = t.Binary(syntax.Add, s.total, *item)
			continue
		}
		s.addFloat(t.Float(*item, "each item"))
	}
}

func (s *runningSum) addFloat(b float64) {
	a := math.Float64frombits(s.total.Bits())
	if math.Abs(a) < math.Abs(b) {
		a, b = b, a
	}
	s.lost += a - (a + b) + b
	s.total.SetBits(math.Float64bits(a + b))
}

func (s *runningSum) settle() {
	if s.lost != 0 && fmath.IsFinite(s.lost) {
		s.total = interp.Float(s.total.Float() + s.lost)
	}
	s.lost = 0
}

func extreme(name, adjective string, beats syntax.Op) *interp.Builtin {
	b := declare(name+"(*items, key=None, default=...)", "The "+adjective+" of several values, or of the items of one.",
		name+"(3, 1, 4), "+name+"([-5, 2], key=abs)", func(t *thread, args []value) value {
			items := args[0]
			if given := interp.ItemsOf(items); len(given) == 1 {
				items = given[0]
			} else if len(given) == 0 || !args[2].IsAbsent() {
				panic(fault.New(fault.Type, "`%s` needs one collection, or several values and no `default`", name))
			}
			best, bestKey := args[2], interp.Absent
			for item := range t.Each(items) {
				key := item
				if args[1].Given() {
					key = t.Call(args[1], item)
				}
				if bestKey.IsAbsent() || t.Holds(beats, key, bestKey) {
					best, bestKey = item, key
				}
			}
			if best.IsAbsent() {
				panic(valueError("`%s` needs at least one item, and there are none", name).InPython("%s() iterable argument is empty", name))
			}
			return best
		})
	b.Quick = func(t *thread, args []value) (value, bool) {
		if len(args) != 2 {
			return interp.None, false
		}
		if t.Holds(beats, args[1], args[0]) {
			return args[1], true
		}
		return args[0], true
	}
	return b
}
