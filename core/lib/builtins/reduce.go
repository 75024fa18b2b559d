package builtins

import (
	"math"

	"drawbook/core/base/fault"
	"drawbook/core/base/fmath"
	"drawbook/core/lang/bind"
	"drawbook/core/lang/interp"
	"drawbook/core/lang/intrinsic"
	"drawbook/core/lang/syntax"
)

var reductions = []*interp.Builtin{
	bind.Pure("len(x, /)", "How many items something holds.", "len([3, 1, 4])",
		func(c call) value { return interp.Int(c.Len(c.Arg("x"))) }).Lowers(intrinsic.Len).WithQuick(quickLen),
	bind.Pure("sum(items, /, start=0)", "Adds the items up. True counts as 1.", "sum(x > 2 for x in [3, 1, 4])",
		func(c call) value { return sum(c.Thread, c.Arg("items"), c.Arg("start")) }).Lowers(intrinsic.Sum).WithQuick(quickSum),
	extreme("min", "smallest", syntax.Less).Lowers(intrinsic.Min),
	extreme("max", "largest", syntax.Greater).Lowers(intrinsic.Max),
	quantifier("any", "at least one item is", true).Lowers(intrinsic.Any),
	quantifier("all", "every item is", false).Lowers(intrinsic.All),
	bind.Pure("sorted(items, /, *, key=None, reverse=False)", "A new list of the items in rising order. Equal items keep their order.",
		`sorted(["pear", "fig"], key=len)`,
		func(c call) value { return Sorted(c.Thread, c.Arg("items"), c.Arg("key"), c.Flag("reverse")) }).
		WithQuick(quickOfOne(func(t *thread, items value) value { return Sorted(t, items, interp.None, false) })),
}

// quantifier declares a function whose answer is settled by an item that has the given truth.
func quantifier(name, subject string, settles bool) *interp.Builtin {
	answer := func(t *thread, items value) value { return interp.Bool(t.SomeIs(items, settles) == settles) }
	return bind.Pure(name+"(items, /)", "Whether "+subject+" true.", name+"(x > 3 for x in [3, 1, 4])",
		func(c call) value { return answer(c.Thread, c.Arg("items")) }).WithQuick(quickOfOne(answer))
}

func sum(t *thread, items, start value) value {
	s := runningSum{total: start, compensating: true}
	if _, isText := s.total.Text(); isText {
		panic(fault.New(fault.Type, "`sum` does not join strings").WithHint("Write `\"\".join(items)`."))
	}
	if numbers, isPacked := interp.PackedOf(items); isPacked && start == interp.Int(0) && s.addPacked(numbers) {
		return s.total
	}
	if s.total.IsNumber() {
		for batch := range t.Drain(items) {
			s.add(t, batch)
		}
	} else {
		for item := range t.Each(items) {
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

// addPacked reports false, and adds nothing, unless the numbers are Python's and their sum needs no wider type.
func (s *runningSum) addPacked(numbers *interp.Packed) bool {
	if numbers.Like().Flavour() != interp.Python || len(numbers.Words) == 0 {
		return false
	}
	if numbers.Like().Kind() == interp.FloatKind {
		var total, lost float64
		for _, word := range numbers.Words {
			total, lost = addCompensated(total, lost, math.Float64frombits(word))
		}
		s.total, s.lost = interp.Float(total), lost
		s.settle()
		return true
	}
	var total, overflow int64
	for _, word := range numbers.Words {
		next := total + int64(word)
		total, overflow = next, overflow|(next^total)&(next^int64(word))
	}
	if overflow >= 0 {
		s.total = interp.Int(total)
	}
	return overflow >= 0
}

func (s *runningSum) add(t *thread, items []value) {
	for i := 0; i < len(items); i++ {
		// Runs of ints and of floats are the commonest, and need no call.
		if s.total.IsLike(interp.Int(0)) {
			total := s.total.Int()
			for ; i < len(items) && (items[i].IsLike(interp.Int(0)) || items[i].IsLike(interp.Bool(false))); i++ {
				next := total + items[i].Int()
				if (next^total)&(next^items[i].Int()) < 0 {
					break
				}
				total = next
			}
			s.total.SetBits(uint64(total))
		} else if s.compensating && s.isPlainFloat() {
			total, lost := s.total.Float(), s.lost
			for ; i < len(items) && items[i].IsLike(interp.Float(0)); i++ {
				total, lost = addCompensated(total, lost, math.Float64frombits(items[i].Bits()))
			}
			s.total, s.lost = interp.Float(total), lost
		}
		if i < len(items) {
			s.addOne(t, items[i])
		}
	}
}

func (s *runningSum) addOne(t *thread, item value) {
	s.compensating = s.compensating && item.Flavour() == interp.Python && item.IsNumber() && s.total.Object() == nil
	if !s.compensating || !s.isPlainFloat() {
		s.settle()
		s.total = t.Binary(syntax.Add, s.total, item)
		return
	}
	total, lost := addCompensated(s.total.Float(), s.lost, t.Float(item, "each item"))
	s.total, s.lost = interp.Float(total), lost
}

func (s *runningSum) isPlainFloat() bool { return s.total.IsLike(interp.Float(0)) }

func addCompensated(total, lost, x float64) (newTotal, newLost float64) {
	if math.Abs(total) < math.Abs(x) {
		total, x = x, total
	}
	return total + x, lost + (total - (total + x) + x)
}

func (s *runningSum) settle() {
	if s.lost != 0 && fmath.IsFinite(s.lost) {
		s.total = interp.Float(s.total.Float() + s.lost)
	}
	s.lost = 0
}

func extreme(name, adjective string, beats syntax.Op) *interp.Builtin {
	return bind.Pure(name+"(*items, key=None, default=...)", "The "+adjective+" of several values, or of the items of one.",
		name+"(3, 1, 4), "+name+"([-5, 2], key=abs)", func(c call) value {
			items, fallback := c.Arg("items"), c.Arg("default")
			if given := interp.ItemsOf(items); len(given) == 1 {
				items = given[0]
			} else if len(given) == 0 || !fallback.IsAbsent() {
				panic(fault.New(fault.Type, "`%s` needs one collection, or several values and no `default`", name))
			}
			best := bestOf(c.Thread, items, beats, c.Arg("key"), fallback)
			if best.IsAbsent() {
				panic(noItems(name))
			}
			return best
		}).WithQuick(quickExtreme(name, beats))
}

// bestOf returns the first item that no other beats, or fallback if there are none. keyOf may be None.
func bestOf(t *thread, items value, beats syntax.Op, keyOf, fallback value) value {
	best, bestKey := fallback, interp.Absent
	if keyOf.Given() {
		for item := range t.Each(items) {
			if key := t.Call(keyOf, item); bestKey.IsAbsent() || t.Holds(beats, key, bestKey) {
				best, bestKey = item, key
			}
		}
		return best
	}
	for batch := range t.Drain(items) {
		for _, item := range batch {
			var wins bool
			switch {
			case item.IsLike(interp.Float(0)) && bestKey.IsLike(interp.Float(0)): // the commonest need no call
				wins = beats == syntax.Less && item.Float() < bestKey.Float() || beats == syntax.Greater && item.Float() > bestKey.Float()
			case item.IsLike(interp.Int(0)) && bestKey.IsLike(interp.Int(0)):
				wins = beats == syntax.Less && item.Int() < bestKey.Int() || beats == syntax.Greater && item.Int() > bestKey.Int()
			default:
				wins = bestKey.IsAbsent() || t.Holds(beats, item, bestKey)
			}
			if wins {
				best, bestKey = item, item
			}
		}
	}
	return best
}

func noItems(caller string) *fault.Error {
	return valueError("`%s` needs at least one item, and there are none", caller).InPython("%s() iterable argument is empty", caller)
}
