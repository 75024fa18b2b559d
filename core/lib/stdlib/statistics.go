package stdlib

import (
	"math"
	"math/big"

	"drawbook/core/base/fault"
	"drawbook/core/base/fmath"
	"drawbook/core/lang/bind"
	"drawbook/core/lang/interp"
	"drawbook/core/lang/syntax"
	"drawbook/core/lib/numpy"
)

// installStatistics adds the arithmetic of core/lib/py/statistics.py.
func installStatistics(l *interp.Library) {
	l.DefinePrivate("_statistics",
		bind.Pure("exact_mean(values, /)", "", "", func(c call) value {
			items := c.List("values")
			sums := sumExactly(c.Thread, items, false)
			return sums.typed(c.Thread, sums.first.Quo(sums.first, big.NewRat(int64(len(items)), 1)))
		}),
		bind.Pure("exact_quotient_of_sums(above, below, /)", "", "", func(c call) value {
			above, below := sumExactly(c.Thread, c.List("above"), false), sumExactly(c.Thread, c.List("below"), false)
			if below.first.Sign() == 0 {
				panic(fault.New(fault.Value, "the reciprocals add up to 0"))
			}
			return below.typed(c.Thread, above.first.Quo(above.first, below.first))
		}),
		bind.Pure("precise_dot(x, y, /)", "", "", func(c call) value {
			return interp.Float(fmath.PreciseDot(numpy.Floats(c.Thread, c.Arg("x"), "`x`"), numpy.Floats(c.Thread, c.Arg("y"), "`y`")))
		}),
		bind.Pure("exact_spread(values, centre, lost, /)", "", "", func(c call) value {
			sums, spread := variance(c.Thread, c.List("values"), c.Arg("centre"), c.Int("lost"))
			return sums.typed(c.Thread, spread)
		}),
		bind.Pure("exact_root_of_spread(values, centre, lost, /)", "", "", func(c call) value {
			_, spread := variance(c.Thread, c.List("values"), c.Arg("centre"), c.Int("lost"))
			return nearestRoot(c.Thread, spread)
		}),
	)
}

// exactSums holds the sum of some numbers and of their squares, and what types were among them.
type exactSums struct {
	first, second    *big.Rat
	floats, fraction bool
}

// sumExactly gives a right sum of squares only if it is asked for squares.
func sumExactly(t *thread, items []value, squares bool) exactSums {
	sums := exactSums{first: new(big.Rat), second: new(big.Rat)}
	var first, second exactTotal
	addRatio := func(exact *big.Rat) {
		sums.first.Add(sums.first, exact)
		sums.second.Add(sums.second, new(big.Rat).Mul(exact, exact))
	}
	addFloat := func(x float64) {
		// Two halves of 26 bits have exact products, within this range.
		if size := math.Abs(x); size > 0x1p400 || size < 0x1p-400 && x != 0 {
			addRatio(new(big.Rat).SetFloat64(x))
			return
		}
		first.add(x)
		if squares {
			spread := float64(x * (1<<27 + 1))
			upper := spread - (spread - x)
			lower := x - upper
			second.add(float64(upper * upper))
			second.add(float64(2 * upper * lower))
			second.add(float64(lower * lower))
		}
	}
	for _, item := range items {
		t.Step()
		item = interp.Unwrap(item)
		switch x := item.Object(); {
		case item.Flavour() != interp.Python && interp.TypeOf(item) != interp.Float64Type:
			panic(fault.New(fault.Unsupported, "`statistics` does not take NumPy's %s, for which Python cuts the answer short or fails",
				interp.TypeOf(item).Name).WithHint("Use `np.mean(x)` and `np.std(x, ddof=1)`, or pass `x.tolist()`."))
		case item.Kind() == interp.FloatKind && !fmath.IsFinite(item.Float()):
			panic(fault.New(fault.Unsupported, "`statistics` does not take %s", t.Repr(item)).WithHint("Use `np.nanmean` and its kin."))
		case item.Kind() == interp.FloatKind:
			addFloat(item.Float())
			sums.floats = true
		case x == nil && item.Given() && math.Abs(item.Float()) < 0x1p53:
			addFloat(item.Float())
		case x == nil && item.Given():
			addRatio(big.NewRat(item.Int(), 1))
		default:
			exact, ok := asFraction(item)
			if !ok {
				panic(interp.WrongType("each value", "a number", item))
			}
			addRatio(exact.Ratio())
			sums.fraction = sums.fraction || x.Type() == fractionType
		}
	}
	for total, part := range map[*big.Rat]*big.Float{sums.first: first.value(), sums.second: second.value()} {
		exact, _ := part.Rat(nil)
		total.Add(total, exact)
	}
	return sums
}

// typed gives a result the type of the data, where it fits.
func (s exactSums) typed(t *thread, x *big.Rat) value {
	switch {
	case !s.floats && s.fraction:
		return fractionOf(x).value()
	case !s.floats && x.IsInt():
		return interp.BigInt(x.Num())
	}
	return fractionOf(x).rounded(t)
}

// variance divides by the count less lost. centre may be None.
func variance(t *thread, items []value, centre value, lost int) (exactSums, *big.Rat) {
	for i := 0; centre.Given() && i < len(items); i++ {
		deviation := t.Binary(syntax.Sub, items[i], centre)
		items[i] = t.Binary(syntax.Mul, deviation, deviation)
	}
	sums := sumExactly(t, items, !centre.Given())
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
