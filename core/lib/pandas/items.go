package pandas

import (
	"math"

	"drawbook/core/base/memory"
	"drawbook/core/lang/interp"
	"drawbook/core/lib/numpy"
	"drawbook/core/num/array"
	"drawbook/core/num/frame"
)

// itemFunctions move between Python's values and the arrays of a column.
func itemFunctions() []*interp.Builtin {
	return []*interp.Builtin{
		pure("pack(items)", pack),
		pure("unpack(pool, codes, gap)", func(c call) value {
			pool, gap, codes := interp.ItemsOf(c.Arg("pool")), c.Arg("gap"), c.ints("codes")
			items := memory.Make[value](len(codes))
			for i, code := range codes {
				items[i] = gap
				if code >= 0 {
					items[i] = pool[code]
				}
			}
			return c.NewList(items...)
		}),
		pure("take(values, places, gap=None)", func(c call) value {
			var gap *array.Array
			if c.Given("gap") {
				gap = c.array("gap")
			}
			return numpy.Wrap(c.Thread, frame.Take(c.array("values"), c.ints("places"), gap))
		}),
		pure("even_step(places)", func(c call) value { return interp.Int(frame.EvenStep(c.ints("places"))) }),
		pure("frozen(values)", func(c call) value { return numpy.Wrap(c.Thread, c.array("values").Frozen()) }),
		pure("callers_variable(name)", func(c call) value { return c.CallersVariable(c.Text("name")) }),
		pure("new_memo()", func(call) value { return interp.Of(&memo{}) }),
		pure("recall(memo, make)", func(c call) value {
			kept, _ := interp.As[*memo](c.Arg("memo"))
			if !kept.isKnown {
				kept.value, kept.isKnown = c.Thread.Call(c.Arg("make")), true
			}
			return kept.value
		}),
	}
}

// memo keeps what follows from data that never change. Filling it is no change that a notebook must undo.
type memo struct {
	value   value
	isKnown bool
}

var memoType = interp.NewType("memo")

// Type implements interp.Object.
func (*memo) Type() *interp.Type { return memoType }

func isGap(item value) bool {
	return item.IsNone() || item.Kind() == interp.FloatKind && math.IsNaN(item.Float())
}

// pack gives (array, None) for bools or for numbers, (codes, pool) for text, and (None, None) for anything else.
// None and NaN are missing among numbers and text.
func pack(c call) value {
	items := c.List("items")
	var bools, ints, floats, texts, gaps int
	for _, item := range items {
		_, isText := item.Text()
		switch {
		case item.Kind() == interp.BoolKind:
			bools++
		case item.Kind() == interp.IntKind:
			ints++
		case item.Kind() == interp.FloatKind:
			floats++
		case isText:
			texts++
		}
		if item.IsNone() {
			gaps++
		}
	}
	switch count := len(items); {
	case count == gaps:
	case count == bools || count == ints:
		return interp.NewTuple(numpy.Wrap(c.Thread, c.array("items").Copy()), interp.None)
	case count == ints+floats+gaps:
		return interp.NewTuple(wrap(c, packFloats(c.Thread, items)), interp.None)
	case texts > 0:
		return packTexts(c, items)
	}
	return interp.NewTuple(interp.None, interp.None)
}

func packFloats(t *thread, items []value) []float64 {
	floats := memory.Make[float64](len(items))
	for i, item := range items {
		floats[i] = math.NaN()
		if !item.IsNone() {
			floats[i] = t.Float(item, "an item")
		}
	}
	return floats
}

func packTexts(c call, items []value) value {
	var pool frame.Pool
	codes := memory.Make[int64](len(items))
	for i, item := range items {
		text, isText := item.Text()
		switch {
		case isText:
			codes[i] = pool.Code(text)
		case isGap(item):
			codes[i] = -1
		default:
			return interp.NewTuple(interp.None, interp.None)
		}
	}
	return interp.NewTuple(wrap(c, codes), c.NewStringList(pool.Texts))
}
