package pandas

import (
	"math"
	"strings"

	"drawbook/core/base/fault"
	"drawbook/core/base/memory"
	"drawbook/core/lang/bind"
	"drawbook/core/lang/interp"
	"drawbook/core/lib/files"
	"drawbook/core/lib/numpy"
	"drawbook/core/num/frame/delimited"
	"drawbook/core/num/table"
	"drawbook/core/num/table/csvfile"
)

// textFunctions read and write files, and show tables.
func textFunctions() []*interp.Builtin {
	return []*interp.Builtin{
		pure("doubts(text, separator)", func(c call) value {
			doubts := csvfile.Doubts(c.Text("text"), c.character("separator"))
			var found []value
			for _, option := range []string{"sep", "skiprows", "decimal", "thousands", "skipfooter"} {
				if doubts[option] != "" {
					found = append(found, interp.NewTuple(interp.String(option), interp.String(doubts[option])))
				}
			}
			return c.NewList(found...)
		}),
		pure("split(text, separator, quote, comment, keeps_blank, skips_space, skips, most)", split),
		pure("without(records, rows)", func(c call) value { return interp.Of(&records{c.records().Without(c.ints("rows"))}) }),
		pure("record(records, row)", func(c call) value {
			from, row := c.records(), c.Int("row")
			cells := memory.Make[string](from.Width(row))
			for k := range cells {
				cells[k] = from.Cell(row, k)
			}
			return c.NewStringList(cells)
		}),
		pure("read_texts(records, place, first, end, missing)", func(c call) value {
			codes, texts := c.column().Texts(c.texts("missing"))
			return interp.NewTuple(wrap(c, codes), c.NewStringList(texts))
		}),
		pure("read_numbers(records, place, first, end, missing, decimal, thousands, as_floats)", func(c call) value {
			numbers, tooLong := c.column().Numbers(delimited.Notation{Decimal: c.Text("decimal"),
				Thousands: c.Text("thousands"), Missing: c.texts("missing")})
			if numbers == nil {
				return interp.None
			}
			if tooLong && !c.Flag("as_floats") {
				panic(fault.New(fault.Unsupported, "a column has whole numbers that do not fit Drawbook's 64 bits").
					WithHint("Read it with `dtype=str`, or with `dtype=float`."))
			}
			return numpy.Wrap(c.Thread, numbers)
		}),
		pure("parse_number(text)", func(c call) value {
			switch x, form := (&delimited.Notation{Decimal: "."}).Parse(c.Text("text")); form {
			case delimited.NoNumber:
				return interp.None
			case delimited.Whole:
				return interp.Int(x.Int)
			default:
				return interp.Float(x.Float)
			}
		}),
		pure("write_rows(columns, separator, line_end)", writeRows),
		pure("mark_formula(text)", func(c call) value { return interp.String(csvfile.MarkFormula(c.Text("text"))) }),
		bind.Shows("offer(name, content)", "", "", func(c call) value {
			files.OfferCSV(c.Thread, c.Text("name"), c.Text("content"))
			return interp.None
		}),
		bind.Shows("show_table(text, caption, headers, columns)", "", "", showTable),
	}
}

// character reads a text of one byte, or an empty one as 0.
func (c call) character(name string) byte {
	text := c.Text(name)
	if len(text) > 1 {
		panic(fault.New(fault.Unsupported, "the %s must be one plain character, not %q", name, text))
	}
	return (text + "\x00")[0]
}

type records struct{ *delimited.Records }

var recordsType = interp.NewType("records")

// Type implements interp.Object.
func (*records) Type() *interp.Type { return recordsType }

func (c call) records() *delimited.Records { return c.Arg("records").Object().(*records).Records }

func (c call) column() delimited.Column {
	c.Step()
	return delimited.Column{Records: c.records(), Place: c.Int("place"), From: c.Int("first"), To: c.Int("end")}
}

// split gives the records, the width of each, and the line where each starts.
func split(c call) value {
	dialect := delimited.Dialect{
		Separator: c.character("separator"), Quote: c.character("quote"), Comment: c.character("comment"),
		KeepsBlank: c.Flag("keeps_blank"), SkipsSpace: c.Flag("skips_space"), Most: c.IntOr("most", math.MaxInt32),
	}
	if skips := c.Arg("skips"); interp.CanCall(skips) {
		dialect.Skips = func(record int) bool { return c.Truth(c.Thread.Call(skips, interp.Int(record))) }
	} else if count := c.Int("skips"); count > 0 {
		dialect.Skips = func(record int) bool { return record < count }
	}
	found := delimited.Split(c.Text("text"), dialect)
	widths := memory.Make[int64](len(found.Lines))
	for row := range widths {
		widths[row] = int64(found.Width(row))
	}
	return interp.NewTuple(interp.Of(&records{found}), wrap(c, widths), wrap(c, found.Lines))
}

// writeRows joins columns of text, with quotes only where a cell needs them.
func writeRows(c call) value {
	var columns [][]value
	for _, column := range c.List("columns") {
		columns = append(columns, interp.ItemsOf(column))
	}
	separator, lineEnd := c.Text("separator"), c.Text("line_end")
	special := separator + "\"\n\r"
	var out interp.TextBuilder
	for row := 0; len(columns) > 0 && row < len(columns[0]); row++ {
		for k, column := range columns {
			cell := c.Str(column[row])
			if strings.ContainsAny(cell, special) || cell == "" && len(columns) == 1 {
				cell = `"` + strings.ReplaceAll(cell, `"`, `""`) + `"`
			}
			if k > 0 {
				out.Add(separator)
			}
			out.Add(cell)
		}
		out.Add(lineEnd)
		c.Step()
	}
	return interp.String(out.String())
}

// showTable takes each column as (name, is text, cells).
func showTable(c call) value {
	picture := table.NewPicture(c.Text("caption"), c.Int("headers"))
	for _, column := range c.List("columns") {
		parts := c.Unpack(column, 3)
		var cells []string
		for cell := range c.Each(parts[2]) {
			cells = append(cells, c.Str(cell))
		}
		picture.Add(c.Str(parts[0]), c.Truth(parts[1]), cells)
	}
	c.Emit(interp.Output{Kind: interp.Shown, Text: c.Text("text"), Rich: picture})
	return interp.None
}
