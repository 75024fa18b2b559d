package pandas

import (
	"drawbook/core/base/memory"
	"drawbook/core/lang/interp"
	"drawbook/core/num/array"
	"drawbook/core/num/frame"
)

func groupFunctions() []*interp.Builtin {
	return []*interp.Builtin{
		pure("factorize(values, gap, sort)", factorize),
		pure("pair(first, second, count)",
			func(c call) value { return wrap(c, frame.Pair(c.ints("first"), c.ints("second"), c.Int("count"))) }),
		pure("sizes(codes, count)", func(c call) value { return wrap(c, c.groups().Sizes()) }),
		pure("order(codes, count)", func(c call) value {
			order, starts := c.groups().Order()
			return wrapBoth(c, order, starts)
		}),
		pure("join(left, codes, count, keeps_all)", func(c call) value {
			left, right := c.groups().Join(c.ints("left"), c.Flag("keeps_all"))
			return wrapBoth(c, left, right)
		}),
		pure("shift(codes, count, steps)", func(c call) value { return wrap(c, c.groups().Shift(c.Int("steps"))) }),
		pure("last_known(codes, count, missing, limit)", func(c call) value {
			return wrap(c, c.groups().LastKnown(c.array("missing").Bools(), c.Int("limit")))
		}),
		pure("reduce(codes, count, values, how)", byKind(reduce[int64], reduce[float64])),
		pure("scan(codes, count, values, how)", byKind(scan[int64], scan[float64])),
		pure("variances(codes, count, values, ddof)", func(c call) value {
			return wrap(c, c.groups().Variances(c.floats("values"), c.Float("ddof")))
		}),
		pure("quantiles(codes, count, values, q)",
			func(c call) value { return wrap(c, c.groups().Quantiles(c.floats("values"), c.Float("q"))) }),
		pure("ranks(codes, count, keys, ties)", func(c call) value { return wrap(c, c.groups().Ranks(c.array("keys"), c.Text("ties"))) }),
		pure("offsets(count, offset)", func(c call) value { return wrap(c, frame.Offsets(c.Int("count"), int64(c.Int("offset")))) }),
		pure("slide(starts, ends, least, values, how, setting)", func(c call) value {
			windows := frame.Windows{Starts: c.ints("starts"), Ends: c.ints("ends"), Least: c.Int("least")}
			if c.Text("how") == "quantile" {
				return wrap(c, windows.Quantiles(c.floats("values"), c.Float("setting"), c.Step))
			}
			return wrap(c, windows.Summarise(c.floats("values"), c.Text("how"), c.Float("setting")))
		}),
		pure("decayed(values, alpha, adjusted)", func(c call) value {
			means, variances := frame.Decayed(c.floats("values"), c.Float("alpha"), c.Flag("adjusted"))
			return wrapBoth(c, means, variances)
		}),
	}
}

func factorize(c call) value {
	var gap *int64
	if c.Given("gap") {
		gap = &c.ints("gap")[0]
	}
	values := c.array("values")
	codes := frame.Factorize(values, gap)
	if c.Flag("sort") {
		codes = codes.Sorted(values)
	}
	return wrapBoth(c, codes.Of, codes.Firsts)
}

func byKind(onInts func(call, []int64) value, onFloats func(call, []float64) value) func(call) value {
	return func(c call) value {
		if c.array("values").Kind() == array.FloatKind {
			return onFloats(c, c.floats("values"))
		}
		return onInts(c, c.ints("values"))
	}
}

func reduce[T frame.Number](c call, values []T) value {
	switch c.Text("how") {
	case "sum":
		sums, counts := frame.Sums(c.groups(), values)
		return wrapBoth(c, sums, counts)
	case "prod":
		return wrap(c, frame.Products(c.groups(), values))
	}
	return wrap(c, frame.Extremes(c.groups(), values, c.Text("how") == "max"))
}

func scan[T frame.Number](c call, values []T) value {
	return wrap(c, frame.Scan(c.groups(), values, c.Text("how")))
}

func calendarFunctions() []*interp.Builtin {
	return []*interp.Builtin{
		pure("dates(moments)", func(c call) value {
			fields := frame.Dates(c.ints("moments"))
			return interp.NewTuple(wrap(c, fields[0]), wrap(c, fields[1]), wrap(c, fields[2]), wrap(c, fields[3]))
		}),
		pure("write_moments(moments, digits)", func(c call) value {
			moments, digits := c.ints("moments"), c.Int("digits")
			memory.Reserve(len(moments), 32)
			texts := memory.Make[string](len(moments))
			for i, moment := range moments {
				texts[i] = frame.MomentText(moment, digits)
			}
			return c.NewStringList(texts)
		}),
		pure("month_starts(months)", func(c call) value { return wrap(c, frame.MonthStarts(c.ints("months"))) }),
		pure("parse_moments(texts, formats)", func(c call) value {
			return wrap(c, frame.ParseMoments(c.texts("texts"), c.texts("formats"), c.Step))
		}),
	}
}
