package data

import (
	"slices"

	"drawbook/core/array"
	"drawbook/core/fault"
	"drawbook/core/interp"
	"drawbook/core/lib/np"
	"drawbook/core/lib/random"
	"drawbook/core/table"
)

const penguins = "t = read_csv(\"penguins.csv\")\n"

var pandasMethods = interp.Instead(map[string]string{
	"loc iloc at iat":             "Write `t[rows]`, `t[\"x\"]` or `t[rows, \"x\"]`. Rows are a mask, a slice or numbers from 0.",
	"sort_values":                 "Write `t.sort(\"x\", descending=True)`.",
	"nlargest nsmallest":          "Write `t.sort(\"x\", descending=True).head(10)`.",
	"query filter where":          "Use a mask, as in `t[(t[\"x\"] > 0) & (t[\"y\"] == \"a\")]`.",
	"assign insert apply":         "Set a column, as in `t[\"z\"] = t[\"x\"] * t[\"y\"]`.",
	"values to_numpy":             "Write `np.array(t[[\"x\", \"y\"]])`.",
	"index reset_index set_index": "A table has no index: its rows count from 0.",
	"iterrows itertuples":         "Write `for row in t`; each row is a dict.",
	"keys":                        "The names are `t.columns`.",
	"info":                        "Use `t.describe()` and `t.dtypes`.",
	"isnull notna notnull":        "Use `t.isna(\"x\")`, or `~t.isna(\"x\")`.",
	"corr":                        "Write `pearson(t[\"x\"], t[\"y\"])`.",
	"plot hist":                   "Pass columns to `plt`, as in `plt.hist(t[\"x\"])`.",
	"group group_by pivot_table":  "Write `t.groupby(\"g\").mean(\"x\")`, or `t.crosstab(\"a\", \"b\")` for counts.",
	"drop_duplicates unique":      "`t.value_counts(\"x\")` lists the distinct values.",
	"merge join":                  "Look values up in a dict, as in `t[\"y\"] = [lookup[key] for key in t[\"x\"]]`.",
	"mean median std var sum min max count quantile agg": "Use `t.describe()`, or a column, as in `np.nanmean(t[\"x\"])`.",
})

// chosen reads names of columns; none means all.
func (d *Table) chosen(t *thread, v value) []string {
	if picked := names(t, v, "a column's name"); len(picked) > 0 {
		return picked
	}
	return d.Names()
}

func (d *Table) take(t *thread, places *array.Array) value { return wrapTable(t, d.Take(places)) }

// The members refer back to the type, so they are added after it exists.
func init() {
	tableType.New = declare("Table(data=None, /, **columns)",
		"Makes a table from named columns, a dict of columns, or a list of rows that are dicts. None is a missing value.",
		`Table(name=["Ann", "Bo"], height=[1.68, None])`, newTable)
	tableType.Properties(tableProperties...).Methods(rowMethods()...).Methods(columnMethods()...).Methods(summaryMethods()...)
}

var tableProperties = []*interp.Builtin{
	interp.DeclareMember("columns", "The names of the columns, as a list.", penguins+"t.columns",
		func(t *thread, d *Table, _ []value) value { return t.NewStringList(d.Names()) }),
	interp.DeclareMember("shape", "The numbers of rows and of columns.", penguins+"t.shape",
		func(t *thread, d *Table, _ []value) value { return np.ShapeValue([]int{d.Len(t), len(d.Names())}) }),
	interp.DeclareMember("dtypes", `What each column holds: "int", "float", "bool" or "text".`, penguins+"t.dtypes",
		func(t *thread, d *Table, _ []value) value {
			kinds := map[array.Kind]string{array.IntKind: "int", array.FloatKind: "float", array.BoolKind: "bool", array.StrKind: "text"}
			return d.byColumn(t, func(column *array.Array) value { return interp.String(kinds[column.Kind()]) })
		}),
}

func (d *Table) byColumn(t *thread, of func(*array.Array) value) value {
	dict := t.NewDict()
	for _, name := range d.Names() {
		dict.SetItem(t, interp.String(name), of(d.Column(name)))
	}
	return interp.Of(dict)
}

func rowMethods() []*interp.Builtin {
	return []*interp.Builtin{
		interp.DeclareMember("head(n=5)", "The first `n` rows.", penguins+"t.head(3)", func(t *thread, d *Table, args []value) value {
			return d.take(t, array.Range(min(t.IntAtLeast(args[0], "`n`", 0), d.Len(t))))
		}),
		interp.DeclareMember("tail(n=5)", "The last `n` rows.", penguins+"t.tail(3)", func(t *thread, d *Table, args []value) value {
			n := min(t.IntAtLeast(args[0], "`n`", 0), d.Len(t))
			return d.take(t, array.Add.Apply(array.Range(n), array.Scalar(int64(d.Len(t)-n))))
		}),
		interp.DeclareMember("sort(*columns, descending=False)",
			"A new table, sorted by the first column named, then the second, and so on; `descending` may be a list with a flag for each. "+
				"Missing values come last.", penguins+`t.sort("body_mass_g", descending=True).head(3)`, sortTable),
		interp.DeclareMember("sample(n=None, *, replace=False, rng=None)", "Draws `n` rows at random; without `n`, as many as the table has.",
			penguins+"t.sample(3)", sampleRows),
		interp.DeclareMember("isna(*columns)", "A mask of the rows that lack a value in one of these columns, or in any column.",
			penguins+`t[t.isna("body_mass_g")]`, func(t *thread, d *Table, args []value) value {
				return np.Wrap(t, d.Missing(d.chosen(t, args[0])...))
			}),
		interp.DeclareMember("dropna(*columns, subset=())", "A new table without the rows that lack a value in one of these columns, or in any column.",
			penguins+`len(t), len(t.dropna("sex"))`, func(t *thread, d *Table, args []value) value {
				both := t.NewList(append(t.Items(args[0]), orEmpty(args[1]))...)
				return d.take(t, d.Complete(d.chosen(t, both)...))
			}),
	}
}

func orEmpty(v value) value {
	if v.Given() {
		return v
	}
	return interp.NewTuple()
}

func sortTable(t *thread, d *Table, args []value) value {
	by := d.chosen(t, args[0])
	var descending []bool
	for _, flag := range oneOrMany(t, args[1]) {
		descending = append(descending, t.Truth(flag))
	}
	if len(descending) == 1 {
		descending = slices.Repeat(descending, len(by))
	} else if len(descending) != len(by) {
		panic(fault.New(fault.Value, "`descending` has %d flags for %s", len(descending), fault.Count(len(by), "column")))
	}
	return d.take(t, d.Order(by, descending))
}

func sampleRows(t *thread, d *Table, args []value) value {
	rows, replace := d.Len(t), t.Truth(args[1])
	n := rows
	if args[0].Given() {
		n = t.IntAtLeast(args[0], "`n`", 0)
	}
	if n > rows && (!replace || rows == 0) {
		panic(fault.New(fault.Value, "%d rows cannot be drawn from a table of %d", n, rows).
			WithHint("`replace=True` lets a row be drawn again."))
	}
	places, g := array.New(array.Int64, n), random.Stream(t, args[2])
	if replace && n > 0 {
		g.FillBetween(places.Ints(), 0, int64(rows-1))
	} else if n > 0 {
		g.FillDistinct(places.Ints(), int64(rows))
	}
	return d.take(t, places)
}

func columnMethods() []*interp.Builtin {
	return []*interp.Builtin{
		interp.DeclareMember("copy()", "A table that can be changed without changing this one.",
			penguins+"u = t.copy()\nu[0, \"year\"] = 1999\nt[0, \"year\"]",
			func(t *thread, d *Table, _ []value) value { return wrapTable(t, d.Copy()) }),
		interp.DeclareMember("drop(*names, columns=())", "A new table without these columns.", penguins+`t.drop("island", "year").columns`,
			func(t *thread, d *Table, args []value) value {
				kept := d.View(d.Names())
				for _, name := range append(names(t, args[0], "a column's name"), names(t, orEmpty(args[1]), "a column's name")...) {
					kept.Delete(name)
				}
				return wrapTable(t, kept.Copy())
			}),
		interp.DeclareMember("rename(columns)", "A new table in which some columns have other names, given as a dict from old to new.",
			penguins+`t.rename({"body_mass_g": "mass"}).columns`, renameColumns),
		interp.DeclareMember("fillna(value, *columns)", "A new table with `value` in place of the missing values of these columns, or of all.",
			penguins+`t.fillna("unknown", "sex").value_counts("sex")`, func(t *thread, d *Table, args []value) value {
				filled := wrapTable(t, d.Copy())
				for _, name := range d.chosen(t, args[1]) {
					if gaps := d.Missing(name); slices.Contains(gaps.Bools(), true) {
						filled.Object().(*Table).change(t, name, array.Pick(gaps), args[0])
					}
				}
				return filled
			}),
		interp.DeclareMember("bin(column, bins=None, *, quantiles=None, labels=None, right=False)",
			"The class of each row, as text. `bins` is a number of equal widths or a list of edges; `quantiles` is a number of "+
				"equally full classes. A class holds its left edge, or its right one with `right=True`.",
			penguins+"t[\"size\"] = t.bin(\"body_mass_g\", quantiles=3)\nt.value_counts(\"size\")", binColumn),
		interp.DeclareMember("to_dict()", "The columns as a dict of lists.", penguins+"t.head(1).to_dict()",
			func(t *thread, d *Table, _ []value) value {
				return d.byColumn(t, func(column *array.Array) value { return np.ToList(t, column) })
			}),
		interp.DeclareMember("to_csv(file=None, *, index=False)", "The table as CSV text, which `parse_csv` reads back; with a `file` name, a link that saves it. "+
			"Text that a spreadsheet would take for a formula or a number starts with an apostrophe.",
			penguins+"print(t.head(2).to_csv())", func(t *thread, d *Table, args []value) value {
				if t.Truth(args[1]) {
					panic(fault.New(fault.Unsupported, "a table has no index to write").WithHint("Add a column: `t[\"row\"] = range(len(t))`."))
				}
				if args[0].Given() {
					return offer(t, d.Table, t.Text(args[0], "`file`"))
				}
				return interp.String(d.CSV())
			}),
	}
}

func renameColumns(t *thread, d *Table, args []value) value {
	changes, ok := interp.AsDict(args[0])
	if !ok {
		panic(interp.WrongType("`columns`", "a dict from old names to new ones", args[0]))
	}
	for old := range changes.All() {
		d.Column(t.Text(old, "a column's name"))
	}
	renamed := &table.Table{}
	for _, name := range d.Names() {
		column := d.Column(name).Copy()
		if other, found := changes.Get(t, interp.String(name)); found {
			name = t.Text(other, "a column's name")
		}
		renamed.Add(name, column)
	}
	return wrapTable(t, renamed)
}

func binColumn(t *thread, d *Table, args []value) value {
	name, bins, quantiles := t.Text(args[0], "`column`"), args[1], args[2]
	var edges []float64
	switch {
	case bins.Given() == quantiles.Given():
		panic(fault.New(fault.Type, "`bin` needs either `bins` or `quantiles`"))
	case quantiles.Given():
		edges = d.Edges(name, t.Int(quantiles, "`quantiles`"), true)
	case bins.IsNumber():
		edges = d.Edges(name, t.Int(bins, "`bins`"), false)
	default:
		edges = np.Floats(t, bins, "`bins`")
	}
	var labels []string
	if args[3].Given() {
		labels = names(t, args[3], "each of `labels`")
	}
	return np.Wrap(t, d.Bin(name, edges, labels, t.Truth(args[4])))
}

func summaryMethods() []*interp.Builtin {
	return []*interp.Builtin{
		interp.DeclareMember("describe()", "A row for each column of numbers: how many values it has and lacks, their mean, "+
			"standard deviation (with n - 1), extremes and quartiles.", penguins+"t.describe()",
			func(t *thread, d *Table, _ []value) value { return wrapSummary(t, d.Describe()) }),
		interp.DeclareMember("value_counts(*columns)", "How many rows have each value, or each combination of values, in the order of the values.",
			penguins+`t.value_counts("species", "island")`, func(t *thread, d *Table, args []value) value {
				groups := d.Group(d.chosen(t, args[0]))
				return wrapSummary(t, groups.Keys.Add("count", groups.Sizes()))
			}),
		interp.DeclareMember("crosstab(rows, columns)", "Counts the rows for each pair of values of two columns.",
			penguins+`t.crosstab("species", "island")`, func(t *thread, d *Table, args []value) value {
				return wrapSummary(t, d.Crosstab(t.Text(args[0], "`rows`"), t.Text(args[1], "`columns`")))
			}),
		interp.DeclareMember("groupby(*columns)", "Splits the rows by the values of these columns, to summarise each group or to loop over "+
			"`key, rows`. Rows whose key is missing form the last group.",
			penguins+`t.groupby("species").mean("body_mass_g")`, newGroups),
	}
}
