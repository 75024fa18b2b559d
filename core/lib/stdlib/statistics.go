package stdlib

import (
	"math/big"

	"drawbook/core/fault"
	"drawbook/core/fmath"
	"drawbook/core/interp"
	"drawbook/core/lib/python"
	"drawbook/core/memory"
	"drawbook/core/syntax"
)

func installStatistics(l *interp.Library) {
	m := l.Import("statistics", "statistics")
	m.Lacks = interp.Instead(map[string]string{
		"correlation covariance": "Use `np.corrcoef(x, y)[0, 1]` or `np.cov(x, y)[0, 1]`.",
		"linear_regression":      "Use `linear_fit(x, y)`.",
		"geometric_mean":         "Use `np.exp(np.mean(np.log(x)))`.",
		"StatisticsError":        "Catch `ValueError`.",
	})
	m.DefineType(normalDistType)
	define := func(name, more, help string, least int, run func(t *thread, items, args []value) value) {
		m.Define(declare(name+"(data"+more+")", help, "import statistics\nstatistics."+name+"([2, 4, 4, 5, 9])", func(t *thread, args []value) value {
			items := t.Items(args[0])
			if len(items) < least {
				panic(fault.New(fault.Value, "`%s` needs at least %s", name, fault.Count(least, "value")))
			}
			return run(t, items, args[1:])
		}))
	}
	define("mean", "", "The mean, rounded only once.", 1, func(t *thread, items, _ []value) value {
		sums := sumExactly(t, items)
		return sums.typed(t, sums.first.Quo(sums.first, big.NewRat(int64(len(items)), 1)))
	})
	define("fmean", "", "The mean, always as a float.", 1, func(t *thread, items, _ []value) value {
		return interp.Float(exactSum(t, []value{interp.NewTuple(items...)}).Float() / float64(len(items)))
	})
	define("median", "", "The middle value, or the mean of the middle two.", 1, func(t *thread, items, _ []value) value {
		sorted, middle := python.Sorted(t, items, interp.None, false), len(items)/2
		if len(items)%2 == 1 {
			return sorted[middle]
		}
		return t.Binary(syntax.Div, t.Binary(syntax.Add, sorted[middle-1], sorted[middle]), interp.Int(2))
	})
	define("mode", "", "The commonest value; of several, the first.", 1, func(t *thread, items, _ []value) value { return modes(t, items)[0] })
	define("multimode", "", "A list of the commonest values.", 0, func(t *thread, items, _ []value) value { return t.NewList(modes(t, items)...) })
	define("quantiles", `, *, n=4, method="exclusive"`, "The points that cut the data into `n` equally likely parts.", 1, quantiles)
	for lost, kind := range []struct{ prefix, centre, help string }{{"p", "mu", "of a population, which divides by n."}, {"", "xbar", "of a sample, which divides by n - 1."}} {
		define(kind.prefix+"variance", ", "+kind.centre+"=None", "The variance "+kind.help, lost+1, func(t *thread, items, args []value) value {
			sums, spread := variance(t, items, args[0], lost)
			return sums.typed(t, spread)
		})
		define(kind.prefix+"stdev", ", "+kind.centre+"=None", "The root of the variance "+kind.help, lost+1, func(t *thread, items, args []value) value {
			_, spread := variance(t, items, args[0], lost)
			return nearestRoot(t, spread)
		})
	}
}

// exactSums holds the sum of some numbers and of their squares, and what types were among them.
type exactSums struct {
	first, second    *big.Rat
	floats, fraction bool
}

func sumExactly(t *thread, items []value) exactSums {
	sums := exactSums{first: new(big.Rat), second: new(big.Rat)}
	// Binary floats that are wide enough to be exact spare each term a common divisor.
	var first, second, term, square big.Float
	for _, wide := range []*big.Float{&first, &second, &term, &square} {
		wide.SetPrec(2 * exactPrecision)
	}
	for _, item := range items {
		t.Step()
		switch x := item.Object(); {
		case item.Flavour() != interp.Python && interp.TypeOf(item) != interp.Float64Type:
			panic(fault.New(fault.Unsupported, "`statistics` does not take NumPy's %s, for which Python cuts the answer short or fails", interp.TypeOf(item).Name).
				WithHint("Use `np.mean(x)` and `np.std(x, ddof=1)`, or pass `x.tolist()`."))
		case item.Kind() == interp.FloatKind && !fmath.IsFinite(item.Float()):
			panic(fault.New(fault.Unsupported, "`statistics` does not take %s", t.Repr(item)).WithHint("Use `np.nanmean` and its kin."))
		case item.Kind() == interp.FloatKind:
			term.SetFloat64(item.Float())
			sums.floats = true
		case x == nil && item.Given():
			term.SetInt64(item.Int())
		case ratio(item) != nil:
			exact := ratio(item)
			sums.first.Add(sums.first, exact)
			sums.second.Add(sums.second, new(big.Rat).Mul(exact, exact))
			sums.fraction = sums.fraction || x.Type() == fractionType
			continue
		default:
			panic(interp.WrongType("each value", "a number", item))
		}
		first.Add(&first, &term)
		second.Add(&second, square.Mul(&term, &term))
	}
	for total, part := range map[*big.Rat]*big.Float{sums.first: &first, sums.second: &second} {
		exact, _ := part.Rat(nil)
		total.Add(total, exact)
	}
	return sums
}

// typed gives a result the type of the data, where it fits.
func (s exactSums) typed(t *thread, x *big.Rat) value {
	switch {
	case !s.floats && s.fraction:
		return fractionOf(x)
	case !s.floats && x.IsInt():
		return interp.BigInt(x.Num())
	}
	return interp.Float(t.Float(fractionOf(x), "the result"))
}

// variance divides by the count less lost. centre may be None.
func variance(t *thread, items []value, centre value, lost int) (exactSums, *big.Rat) {
	for i := 0; centre.Given() && i < len(items); i++ {
		deviation := t.Binary(syntax.Sub, items[i], centre)
		items[i] = t.Binary(syntax.Mul, deviation, deviation)
	}
	sums := sumExactly(t, items)
	squares := sums.first
	if !centre.Given() {
		squares.Sub(sums.second, squares.Quo(squares.Mul(squares, squares), big.NewRat(int64(len(items)), 1)))
	}
	return sums, squares.Quo(squares, big.NewRat(int64(len(items)-lost), 1))
}

// nearestRoot rounds once: a root of over 60 bits, made odd if it is inexact, rounds like the true one.
func nearestRoot(t *thread, x *big.Rat) value {
	shift := uint(max(130+x.Denom().BitLen()-x.Num().BitLen(), 0) / 2)
	scaled, remainder := new(big.Int).QuoRem(new(big.Int).Lsh(x.Num(), 2*shift), x.Denom(), new(big.Int))
	root := new(big.Int).Sqrt(scaled)
	if remainder.Sign() != 0 || new(big.Int).Mul(root, root).Cmp(scaled) != 0 {
		root.SetBit(root, 0, 1)
	}
	return t.Binary(syntax.Div, interp.BigInt(root), interp.BigInt(new(big.Int).Lsh(big.NewInt(1), shift)))
}

func modes(t *thread, items []value) (commonest []value) {
	counts, most := &counter{t.NewDict()}, int64(0)
	counts.tally(t, syntax.Add, interp.NewTuple(items...))
	for item, n := range counts.All() {
		if n.Int() > most {
			commonest, most = nil, n.Int()
		}
		if n.Int() == most {
			commonest = append(commonest, item)
		}
	}
	return commonest
}

// quantiles are Hyndman and Fan's types 6 (exclusive) and 7.
func quantiles(t *thread, items, args []value) value {
	parts, sorted, cuts := t.IntAtLeast(args[0], "`n`", 1), python.Sorted(t, items, interp.None, false), t.NewList()
	memory.Reserve(parts, 32)
	inclusive := t.Word(args[1], "`method`", "exclusive", "inclusive") == "inclusive"
	for i := 1; i < parts; i++ {
		place := i*(len(items)+1) - parts // from the first item, in steps of 1/parts
		if inclusive {
			place = i * (len(items) - 1)
		}
		cut := sorted[0]
		if below := min(max(place/parts, 0), len(items)-2); below >= 0 {
			past := place - below*parts
			cut = t.Binary(syntax.Add, t.Binary(syntax.Mul, sorted[below], interp.Int(parts-past)), t.Binary(syntax.Mul, sorted[below+1], interp.Int(past)))
			cut = t.Binary(syntax.Div, cut, interp.Int(parts))
		}
		cuts.Object().(*interp.List).Append(t, cut)
	}
	return cuts
}
