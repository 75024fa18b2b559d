package csvfile

import (
	"slices"
	"strings"

	"drawbook/core/fault"
	"drawbook/core/memory"
)

// readRows fills the raw columns with every row below the header.
func (r *reader) readRows(s scanner, header record) {
	names := r.Names
	if names == nil {
		for _, cell := range header.cells[:header.extent()] {
			names = append(names, cleanName(cell))
		}
	}
	width := len(names)
	if width == 0 {
		panic(refuse("`names` is empty").WithHint("Give one name for each column."))
	}
	// A row takes a line, and at least a byte for each cell.
	most := min(strings.Count(s.text, "\n"), len(s.text)/width) + 1
	memory.Reserve(most*width, 4+8)
	r.lines = memory.Make[int32](most)
	r.columns = make([]rawColumn, width)
	for c, name := range names {
		r.columns[c] = rawColumn{name: name, ends: memory.Make[int32](most + 1)}
	}
	texts := make([][]byte, width)
	rows, lastGap := r.fill(s, header.line, texts)
	r.lines = r.lines[:rows]
	for c := range r.columns {
		r.columns[c].text, r.columns[c].ends = string(texts[c]), r.columns[c].ends[:rows+1]
	}
	r.nameColumns()
	if r.Skip == nil && rows > 1 {
		r.refuseFooter(lastGap)
	}
}

// fill adds each cell to its column's text. It returns
// the number of rows, and the row that follows the last blank one.
func (r *reader) fill(s scanner, headerLine int, texts [][]byte) (rows, lastGap int) {
	columns, width := r.columns, len(r.columns)
	var pending, blanks int
	for row, ok := s.next(nil); ok; row, ok = s.next(row.cells) {
		if row.line <= headerLine || len(r.skipped) > 0 && r.skipped[row.line] {
			continue
		}
		if first := row.cells[0]; (first == "" || first[0] == '`') && row.blank() {
			pending++
			continue
		}
		if len(row.cells) != width && (len(row.cells) < width || row.extent() > width) {
			panic(r.ragged(row, rows))
		}
		if s.line > row.line {
			r.note("Lines %d to %d are one row, because a quoted cell runs across them.", row.line, s.line)
		}
		if pending > 0 && rows > 0 {
			blanks, lastGap = blanks+pending, rows
		}
		for c, cell := range row.cells[:width] {
			texts[c] = append(texts[c], cell...)
			columns[c].ends[rows+1] = int32(len(texts[c]))
		}
		r.lines[rows] = int32(row.line)
		rows, pending = rows+1, 0
	}
	if s.err != nil {
		panic(s.err)
	}
	if blanks > 0 {
		r.note("Left out: %s. A row whose values are all missing needs an NA.", fault.Count(blanks, "blank row"))
	}
	return rows, lastGap
}

func (r *reader) ragged(row record, rowsAbove int) *fault.Error {
	width, count := len(r.columns), len(row.cells)
	fix := "Add the cells that it lacks"
	if count > width {
		count, fix = row.extent(), "Put quotes around any value that holds "+quote(string(r.Separator))
	}
	err := refuse("line %d has %s, but the table has %s", row.line, fault.Count(count, "cell"), fault.Count(width, "column")).
		WithHint("%s, or leave the line out with `skip_lines=[%d]`.", fix, row.line)
	if rowsAbove < 10 {
		err.Hint += " If the layout was misread, give `sep=` or the line of the column names as `header_line=`."
	}
	return err
}

// refuseFooter stops at totals or footnotes, which would pass for data.
func (r *reader) refuseFooter(lastGap int) {
	last := len(r.lines) - 1
	row := r.row(last)
	label := slices.IndexFunc(row.cells, func(cell string) bool { return cell != "" })
	if isTotal(row.cells[label]) && r.columns[label].find(isTotal) == last &&
		slices.ContainsFunc(row.cells, isNumber) {
		panic(footerError(row, "a row of totals", label))
	}
	if lastGap == 0 || len(r.columns) == 1 {
		return
	}
	for at := lastGap; at <= last; at++ {
		if row = r.row(at); row.extent() > 1 || isNumber(row.cells[0]) || isMissing(row.cells[0]) {
			return
		}
	}
	panic(footerError(r.row(lastGap), "a footnote", 0))
}

func footerError(row record, what string, label int) *fault.Error {
	return refuse("line %d starts with %s and looks like %s, not data", row.line, quote(row.cells[label]), what).
		WithHint("Leave it out with `skip_lines=[%d]`, or keep it with `skip_lines=[]`.", row.line)
}

func isTotal(cell string) bool {
	return len(cell) < 16 &&
		oneOf(strings.ToLower(strings.TrimSuffix(cell, ":")), "|total|totals|grand total|sum|summe|gesamt|totaal|totale|")
}

func (r *reader) row(at int) record {
	row := record{line: int(r.lines[at])}
	for _, column := range r.columns {
		row.cells = append(row.cells, column.cell(at))
	}
	return row
}
