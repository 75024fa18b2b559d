package data

import (
	"slices"

	"drawbook/core/base/fault"
	"drawbook/core/lang/bind"
	"drawbook/core/lang/interp"
	"drawbook/core/lib/numpy"
	"drawbook/core/num/array"
	"drawbook/core/num/table"
)

const penguins = "t = read_csv(\"penguins.csv\")\n"

// orAll takes no names to mean every column.
func (d *Table) orAll(names []string) []string {
	if len(names) > 0 {
		return names
	}
	return d.Names()
}

// chosen reads *columns.
func (d *Table) chosen(c call) []string { return d.orAll(c.columnNames("columns")) }

// namesIn reads columns that are named in *rest, or by the keyword that pandas has for them.
func (c call) namesIn(rest, keyword string) []string {
	names := c.columnNames(rest)
	if c.Given(keyword) {
		names = append(names, c.columnNames(keyword)...)
	}
	return names
}

func (d *Table) take(t *thread, places *array.Array) value { return wrapTable(t, d.Take(places)) }

// The members refer back to the type, so they are added after it exists.
func init() {
	tableType.New = bind.Pure("Table(data=None, /, **columns)",
		"Makes a table from named columns, a dict of columns, or a list of rows that are dicts. None is a missing value.",
		`Table(name=["Ann", "Bo"], height=[1.68, None])`, newTable)
	tableType.Properties(tableProperties...).Methods(rowMethods()...).Methods(columnMethods()...).Methods(summaryMethods()...)
}

var tableProperties = []*interp.Builtin{
	property("columns", "The names of the columns, as a list.", penguins+"t.",
		func(t *thread, d *Table) value { return t.NewStringList(d.Names()) }),
	property("shape", "The numbers of rows and of columns.", penguins+"t.",
		func(t *thread, d *Table) value { return numpy.ShapeValue([]int{d.Len(t), len(d.Names())}) }),
	property("dtypes", `What each column holds: "int", "float", "bool" or "text".`, penguins+"t.",
		func(t *thread, d *Table) value {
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
		bind.Pure("head(n=5)", "The first `n` rows.", penguins+"t.head(3)", member(func(d *Table, c call) value {
			return d.take(c.Thread, array.Range(min(c.IntAtLeast("n", 0), d.Table.Len())))
		})),
		bind.Pure("tail(n=5)", "The last `n` rows.", penguins+"t.tail(3)", member(func(d *Table, c call) value {
			n := min(c.IntAtLeast("n", 0), d.Table.Len())
			return d.take(c.Thread, array.Add.Apply(array.Range(n), array.Scalar(int64(d.Table.Len()-n))))
		})),
		bind.Pure("sort(*columns, descending=False)",
			"A new table, sorted by the first column named, then the second, and so on; `descending` may be a list with a flag for each. "+
				"Missing values come last.", penguins+`t.sort("body_mass_g", descending=True).head(3)`, member(sortTable)),
		bind.Draws("sample(n=None, *, replace=False, rng=None)", "Draws `n` rows at random; without `n`, as many as the table has.",
			penguins+"t.sample(3)", member(sampleRows)),
		bind.Pure("isna(*columns)", "A mask of the rows that lack a value in one of these columns, or in any column.",
			penguins+`t[t.isna("body_mass_g")]`,
			member(func(d *Table, c call) value { return numpy.Wrap(c.Thread, d.Missing(d.chosen(c)...)) })),
		bind.Pure("dropna(*columns, subset=())",
			"A new table without the rows that lack a value in one of these columns, or in any column.",
			penguins+`len(t), len(t.dropna("sex"))`,
			member(func(d *Table, c call) value {
				return d.take(c.Thread, d.Complete(d.orAll(c.namesIn("columns", "subset"))...))
			})),
	}
}

func sortTable(d *Table, c call) value {
	by := d.chosen(c)
	var descending []bool
	for _, flag := range oneOrMany(c.Thread, c.Arg("descending")) {
		descending = append(descending, c.Truth(flag))
	}
	if len(descending) == 1 {
		descending = slices.Repeat(descending, len(by))
	} else if len(descending) != len(by) {
		panic(fault.New(fault.Value, "`descending` has %d flags for %s", len(descending), fault.Count(len(by), "column")))
	}
	return d.take(c.Thread, d.Order(by, descending))
}

func sampleRows(d *Table, c call) value {
	rows, replace := d.Table.Len(), c.Flag("replace")
	n := rows
	if c.Given("n") {
		n = c.IntAtLeast("n", 0)
	}
	if n > rows && (!replace || rows == 0) {
		panic(fault.New(fault.Value, "%d rows cannot be drawn from a table of %d", n, rows).
			WithHint("`replace=True` lets a row be drawn again."))
	}
	places, g := array.New(array.Int64, n), c.stream()
	if replace && n > 0 {
		g.FillBetween(places.Ints(), 0, int64(rows-1))
	} else if n > 0 {
		g.FillDistinct(places.Ints(), int64(rows))
	}
	return d.take(c.Thread, places)
}

func columnMethods() []*interp.Builtin {
	return []*interp.Builtin{
		bind.Pure("copy()", "A table that can be changed without changing this one.",
			penguins+"u = t.copy()\nu[0, \"year\"] = 1999\nt[0, \"year\"]",
			member(func(d *Table, c call) value { return wrapTable(c.Thread, d.Copy()) })),
		bind.Pure("drop(*names, columns=())", "A new table without these columns.",
			penguins+`t.drop("island", "year").columns`, member(dropColumns)),
		bind.Pure("rename(columns)", "A new table in which some columns have other names, given as a dict from old to new.",
			penguins+`t.rename({"body_mass_g": "mass"}).columns`, member(renameColumns)),
		bind.Pure("fillna(value, *columns)", "A new table with `value` in place of the missing values of these columns, or of all.",
			penguins+`t.fillna("unknown", "sex").value_counts("sex")`, member(fillMissing)),
		bind.Pure("bin(column, bins=None, *, quantiles=None, labels=None, right=False)",
			"The class of each row, as text. `bins` is a number of equal widths or a list of edges; `quantiles` is a number of "+
				"equally full classes. A class holds its left edge, or its right one with `right=True`.",
			penguins+"t[\"size\"] = t.bin(\"body_mass_g\", quantiles=3)\nt.value_counts(\"size\")", member(binColumn)),
		bind.Pure("to_dict()", "The columns as a dict of lists.", penguins+"t.head(1).to_dict()",
			member(func(d *Table, c call) value {
				return d.byColumn(c.Thread, func(column *array.Array) value { return numpy.ToList(c.Thread, column) })
			})),
		bind.Shows("to_csv(file=None, *, index=False)",
			"The table as CSV text, which `parse_csv` reads back; with a `file` name, it writes that file. "+
				"Text that a spreadsheet would take for a formula or a number starts with an apostrophe.",
			penguins+"print(t.head(2).to_csv())", member(toCSV)),
	}
}

func dropColumns(d *Table, c call) value {
	kept := d.View(d.Names())
	for _, name := range c.namesIn("names", "columns") {
		kept.Delete(name)
	}
	return wrapTable(c.Thread, kept.Copy())
}

func renameColumns(d *Table, c call) value {
	t := c.Thread
	changes, ok := interp.AsDict(c.Arg("columns"))
	if !ok {
		panic(interp.WrongType(c.What("columns"), "a dict from old names to new ones", c.Arg("columns")))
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

func fillMissing(d *Table, c call) value {
	filled := wrapTable(c.Thread, d.Copy())
	for _, name := range d.chosen(c) {
		if gaps := d.Missing(name); slices.Contains(gaps.Bools(), true) {
			filled.Object().(*Table).change(c.Thread, name, array.Pick(gaps), c.Arg("value"))
		}
	}
	return filled
}

func binColumn(d *Table, c call) value {
	name := c.Text("column")
	var edges []float64
	switch {
	case c.Given("bins") == c.Given("quantiles"):
		panic(fault.New(fault.Type, "`bin` needs either `bins` or `quantiles`"))
	case c.Given("quantiles"):
		edges = d.Edges(name, c.Int("quantiles"), true)
	case c.Arg("bins").IsNumber():
		edges = d.Edges(name, c.Int("bins"), false)
	default:
		edges = c.floats("bins")
	}
	return numpy.Wrap(c.Thread, d.Bin(name, edges, c.texts("labels"), c.Flag("right")))
}

func toCSV(d *Table, c call) value {
	if c.Flag("index") {
		panic(fault.New(fault.Unsupported, "a table has no index to write").WithHint("Add a column: `t[\"row\"] = range(len(t))`."))
	}
	if c.Given("file") {
		c.WriteFile(c.Text("file"), interp.String(offer(c.Thread, d.Table, c.Text("file"))))
		return interp.None
	}
	return interp.String(d.CSV())
}

func summaryMethods() []*interp.Builtin {
	return []*interp.Builtin{
		bind.Pure("describe()", "A row for each column of numbers: how many values it has and lacks, their mean, "+
			"standard deviation (with n - 1), extremes and quartiles.", penguins+"t.describe()",
			member(func(d *Table, c call) value { return wrapSummary(c.Thread, d.Describe()) })),
		bind.Pure("value_counts(*columns)", "How many rows have each value, or each combination of values, in the order of the values.",
			penguins+`t.value_counts("species", "island")`, member(func(d *Table, c call) value {
				groups := d.Group(d.chosen(c))
				return wrapSummary(c.Thread, groups.Keys.Add("count", groups.Sizes()))
			})),
		bind.Pure("crosstab(rows, columns)", "Counts the rows for each pair of values of two columns.",
			penguins+`t.crosstab("species", "island")`,
			member(func(d *Table, c call) value {
				return wrapSummary(c.Thread, d.Crosstab(c.Text("rows"), c.Text("columns")))
			})),
		bind.Pure("groupby(*columns)", "Splits the rows by the values of these columns, to summarise each group or to loop over "+
			"`key, rows`. Rows whose key is missing form the last group.",
			penguins+`t.groupby("species").mean("body_mass_g")`, member((*Table).groupBy)),
	}
}
