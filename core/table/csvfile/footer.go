package csvfile

import (
	"slices"
	"strings"

	"drawbook/core/fault"
)

// Totals, means and footnotes would pass for data, so a row that looks like one is refused
// until the cell says whether to keep it. Summaries are sought among this many last rows.
const footerRows = 8

func (r *reader) isSuspect(at int) bool {
	return (r.Skip == nil || len(r.Skip) > 0) && !slices.Contains(r.Keep, int(r.lines[at]))
}

// refuseFooter goes by words alone: a last row called Total, or remarks after a blank row.
func (r *reader) refuseFooter() {
	last := len(r.lines) - 1
	if last < 1 {
		return
	}
	row := r.row(last)
	if label := row.first(); r.isSuspect(last) && isTotal(row.cells[label]) && r.columns[label].find(isTotal) == last &&
		slices.ContainsFunc(row.cells, isNumber) {
		panic(r.notData("a row of totals", r.summaryRows(last)))
	}
	if r.lastGap == 0 || len(r.columns) == 1 || !r.isSuspect(r.lastGap) {
		return
	}
	var remarks []int
	for at := r.lastGap; at <= last; at++ {
		if row = r.row(at); row.extent() > 1 || isNumber(row.cells[0]) || isMissing(row.cells[0]) {
			return
		}
		remarks = append(remarks, at)
	}
	panic(r.notData("a footnote", remarks))
}

// refuseSummary goes by arithmetic: a row whose numbers are the sums or the means of the others.
func (r *reader) refuseSummary(columns []Column) {
	count := len(r.lines)
	if count < 3 {
		return
	}
	if top := r.row(0); r.isSuspect(0) && isTotal(top.cells[top.first()]) {
		below := newTallies(columns)
		below.add(1, count)
		if sums, _ := below.compare(0); sums.all >= 2 {
			panic(r.notData("a row of totals", []int{0}))
		}
	}
	above, added := newTallies(columns), 0
	for at := max(2, count-footerRows); at < count; at++ {
		above.add(added, at)
		added = at
		row := r.row(at)
		label := row.cells[row.first()]
		if !r.isSuspect(at) || strings.HasPrefix(label, textMark) {
			continue
		}
		sums, means := above.compare(at)
		named, apart := namesSummary(label), at == r.lastGap || r.hasNewGap(row, at)
		// The less else sets the row apart, the less chance may explain its numbers.
		if named && sums.all >= 2 || apart && sums.clear >= 3 || sums.plain >= 6 {
			panic(r.notData("the totals of the rows above", r.summaryRows(at)))
		}
		if named && means.all >= 3 || apart && means.clear >= 3 {
			panic(r.notData("the means of the rows above", r.summaryRows(at)))
		}
	}
}

// hasNewGap reports an empty cell in a column that is full above it.
func (r *reader) hasNewGap(row record, at int) bool {
	for c, cell := range row.cells {
		if cell == "" && r.columns[c].find(func(cell string) bool { return cell == "" }) == at {
			return true
		}
	}
	return false
}

// summaryRows lists a row that sums up others, and after it those that are labelled as if they did too.
func (r *reader) summaryRows(first int) []int {
	rows := []int{first}
	for at := 0; at < len(r.lines) && len(rows) < 50; at++ {
		row := r.row(at)
		label := row.cells[row.first()]
		if at > first && namesSummary(label) || at < first && strings.HasSuffix(strings.ToLower(label), "total") {
			rows = append(rows, at)
		}
	}
	return rows
}

// notData words the error for some rows, of which the first is the one that was recognised.
func (r *reader) notData(what string, rows []int) *fault.Error {
	lines := make([]int, len(rows))
	for i, at := range rows {
		lines[i] = int(r.lines[at])
	}
	row, others := r.row(rows[0]), ""
	if len(rows) > 1 {
		others = " and the lines like it"
	}
	return refuse("line %d starts with %s and looks like %s, not data", row.line, quote(row.cells[row.first()]), what).
		WithHint("Leave it%s out with %s, or keep it with %s.", others, r.skipping(lines...), linesArgument("keep_lines", r.Keep, lines))
}

const totalWords = "|total|totals|grand total|sum|summe|gesamt|totaal|totale|"

func isTotal(cell string) bool {
	return len(cell) < 16 && oneOf(strings.ToLower(strings.TrimSuffix(cell, ":")), totalWords)
}

// namesSummary reports a label such as "Total plants", "Class average" or "St. dev.".
func namesSummary(label string) bool {
	const statistics = "|subtotal|all|overall|mean|average|avg|median|sd|std|stdev|dev|deviation|variance|min|max|count|n|"
	words := strings.FieldsFunc(strings.ToLower(label), func(c rune) bool { return c < 'a' })
	return slices.ContainsFunc(words, func(word string) bool { return oneOf(word, totalWords) || oneOf(word, statistics) })
}
