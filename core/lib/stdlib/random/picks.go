package random

import (
	"slices"

	"drawbook/core/base/fault"
	"drawbook/core/base/fmath"
	"drawbook/core/base/memory"
	"drawbook/core/lang/interp"
	"drawbook/core/lang/intrinsic"
	"drawbook/core/lang/syntax"
	"drawbook/core/lib/numpy"
	"drawbook/core/num/array"
	"drawbook/core/num/rng/twister"
)

var pickMethods = []method{
	ofOne("choice(seq)", "One of the items.", `random.choice(["H", "T"])`,
		func(t *thread, m *twister.Twister, items, _ value) value {
			count := t.Len(items)
			if count == 0 {
				panic(noItems())
			}
			return t.GetItem(items, interp.Int(m.Below(int64(count))))
		}).lowers(intrinsic.Choice),
	{
		signature: "choices(population, weights=None, *, cum_weights=None, k=1)", help: "A list of `k` picks with replacement.",
		example: `random.choices("HT", weights=[3, 1], k=5)`, run: choices, quick: quickChoices, lowering: intrinsic.Choices,
	},
	{
		signature: "sample(population, k, *, counts=None)", example: "random.sample(range(1, 50), 6)", run: sample,
		help: "A list of `k` picks without replacement. `counts` says how often each item is there.",
	},
	ofOne("shuffle(x)", "Puts a list into random order, in place.", "cards = list(range(10))\nrandom.shuffle(cards)\ncards",
		func(t *thread, m *twister.Twister, x, _ value) value {
			if list, isList := interp.As[*interp.List](x); isList {
				list.Change(t)
				shuffle(m, list, list.Len(t))
				return interp.None
			}
			if a, isArray := numpy.AsArray(x); isArray && a.NDim() == 1 && a.Size() > 1 && a.Contiguous() && a.Kind() <= array.FloatKind {
				numpy.Change(t, a)
				shuffle(m, itemsOf(a), a.Size())
				return interp.None
			}
			for last := t.Len(x) - 1; last > 0; last-- {
				i, j := interp.Int(last), interp.Int(m.Below(int64(last+1)))
				picked, displaced := t.GetItem(x, j), t.GetItem(x, i)
				t.SetItem(x, i, picked)
				t.SetItem(x, j, displaced)
			}
			return interp.None
		}),
}

type swapper interface{ Swap(i, j int) }

type items[T any] []T

func (x items[T]) Swap(i, j int) { x[i], x[j] = x[j], x[i] }

func itemsOf(a *array.Array) swapper {
	switch a.Kind() {
	case array.BoolKind:
		return items[bool](a.Bools())
	case array.IntKind:
		return items[int64](a.Ints())
	}
	return items[float64](a.Floats())
}

func shuffle(m *twister.Twister, list swapper, count int) {
	var room [32]uint32
	for count > 1 {
		places := room[:min(count-1, len(room))]
		m.FillBelowFalling(places, uint32(count))
		for _, place := range places {
			count--
			list.Swap(count, int(place))
		}
	}
}

func noItems() *fault.Error {
	return fault.New(fault.Index, "there are no items to pick from").InPython("Cannot choose from an empty sequence")
}

// runningTotals reads one number for each of count items, and adds them up unless they already are.
func runningTotals(t *thread, v value, what string, count int, added bool) []value {
	if !interp.CanIterate(v) {
		panic(interp.WrongType(what, "a list", v).WithHint("For the number of picks, write `k=...`."))
	}
	totals := t.Items(v)
	if len(totals) != count {
		panic(fault.New(fault.Value, "%s has %s, but there are %s", what, fault.Count(len(totals), "value"), fault.Count(count, "item")))
	}
	for i := 1; i < count && !added; i++ {
		switch before, item := totals[i-1], totals[i]; {
		case before.IsLike(interp.Float(0)) && item.IsPlainNumber(): // the commonest need no call
			totals[i] = interp.Float(before.Float() + item.Float())
		case before.IsLike(interp.Int(0)) && item.IsLike(before) && uint64(before.Int()|item.Int()) < 1<<62:
			totals[i] = interp.Int(before.Int() + item.Int())
		default:
			totals[i] = t.Binary(syntax.Add, before, item)
		}
	}
	return totals
}

// passed counts the totals that are at most x, by bisection.
func passed(t *thread, totals []value, x value) value {
	low, high := 0, len(totals)
	for low < high {
		middle := (low + high) / 2
		total := totals[middle]
		if total.IsLike(interp.Int(0)) && x.IsLike(interp.Float(0)) && uint64(total.Int()) < 1<<53 {
			total = interp.Float(total.Float())
		}
		if t.Less(x, total) {
			high = middle
		} else {
			low = middle + 1
		}
	}
	return interp.Int(low)
}

func choices(c call, m *twister.Twister) value {
	return pickMany(c.Thread, m, c.Arg("population"), c.Arg("weights"), c.Arg("cum_weights"), c.Int("k"))
}

func quickChoices(t *thread, m *twister.Twister, args []value) (value, bool) {
	switch len(args) {
	case 1:
		return pickMany(t, m, args[0], interp.None, interp.None, 1), true
	case 2:
		return pickMany(t, m, args[0], args[1], interp.None, 1), true
	}
	return interp.None, false
}

func pickMany(t *thread, m *twister.Twister, population, weights, cumulative value, k int) value {
	count, picks := t.Len(population), memory.Make[value](max(k, 0))
	var totals []value
	switch {
	case count == 0 && len(picks) > 0:
		panic(noItems())
	case weights.Given() && cumulative.Given():
		panic(fault.New(fault.Type, "give `weights` or `cum_weights`, not both"))
	case weights.Given():
		totals = runningTotals(t, weights, "`weights`", count, false)
	case cumulative.Given():
		totals = runningTotals(t, cumulative, "`cum_weights`", count, true)
	}
	total := float64(count)
	if len(totals) > 0 {
		total = t.Float(totals[count-1], "each weight")
		if total <= 0 || !fmath.IsFinite(total) {
			panic(fault.New(fault.Value, "the weights must add up to a finite number above 0, not %g", total))
		}
	}
	for i := range picks {
		place := m.Float64() * total
		t.Step()
		if len(totals) == 0 {
			picks[i] = t.GetItem(population, interp.Int(int(place)))
		} else {
			picks[i] = t.GetItem(population, passed(t, totals[:count-1], interp.Float(place)))
		}
	}
	return t.NewList(picks...)
}

func sample(c call, m *twister.Twister) value {
	t, population := c.Thread, c.Arg("population")
	_, indexed := interp.As[interp.Indexable](population)
	_, isDict := interp.AsDict(population)
	if _, isArray := numpy.AsArray(population); isArray || isDict || !indexed {
		panic(interp.WrongType("`population`", "a list, a tuple, a string or a range", population).WithHint("Wrap it in `list(...)`."))
	}
	count, wanted := t.Len(population), c.IntAtLeast("k", 0)
	var totals []value
	if c.Given("counts") {
		totals = runningTotals(t, c.Arg("counts"), "`counts`", count, false)
		if count > 0 {
			totals, count = totals[:count-1], t.IntAtLeast(totals[count-1], "the sum of `counts`", 0)
		}
	}
	if wanted > count {
		panic(fault.New(fault.Value, "`k` asks for %d different items, but there are only %d", wanted, count).
			WithHint("`random.choices` allows repeats.").InPython("Sample larger than population or is negative"))
	}
	picks := distinctPlaces(m, count, wanted)
	for i, place := range picks {
		if totals != nil {
			place = passed(t, totals, place)
		}
		picks[i] = t.GetItem(population, place)
	}
	return t.NewList(picks...)
}

// distinctPlaces deals from a pool if there are few places for each pick, and otherwise
// draws again on a repeat. The two use the stream differently, so the boundary is CPython's.
func distinctPlaces(m *twister.Twister, count, wanted int) []value {
	places, room := memory.Make[value](wanted), 0
	for wanted > 5 && room < 3*wanted {
		room = max(4*room, 4)
	}
	if count <= room+21 {
		moved := memory.Make[int32](count) // how far from each place its item began
		for i := range places {
			last, j := count-1-i, int(m.Below(int64(count-i)))
			places[i], moved[j] = interp.Int(j+int(moved[j])), moved[last]+int32(last-j)
		}
		return places
	}
	if wanted <= 8 { // looking through so few beats a map
		for taken := 0; taken < wanted; {
			if j := m.Below(int64(count)); !slices.ContainsFunc(places[:taken], func(p value) bool { return p.Int() == j }) {
				places[taken], taken = interp.Int(j), taken+1
			}
		}
		return places
	}
	memory.Reserve(wanted, 24)
	for taken := make(map[int64]bool, wanted); len(taken) < wanted; {
		if j := m.Below(int64(count)); !taken[j] {
			places[len(taken)] = interp.Int(j)
			taken[j] = true
		}
	}
	return places
}
