package csvfile

import (
	"fmt"
	"strconv"
	"strings"

	"drawbook/core/base/fault"
)

// Doubts says where a reader that takes text to the letter, as pandas does, probably misses what it means.
// Each doubt is filed under the argument of pandas that settles it. Of a long text it reads the start and the last line.
func Doubts(text string, separator byte) map[string]string {
	const wholeBytes, sampleBytes = 128 << 10, 16 << 10
	isCut := len(text) > wholeBytes
	if isCut {
		last := strings.LastIndexByte(strings.TrimRight(text, "\r\n"), '\n') + 1
		text = text[:strings.LastIndexByte(text[:sampleBytes], '\n')+1] + text[last:min(len(text), last+sampleBytes)]
	}
	doubts, r := map[string]string{}, &reader{}
	_ = fault.Catch(func() { // a file that is refused for another cause raises no further doubt
		text = r.decode([]byte(text))
		rows, header := r.findLayout(text)
		if r.Separator != separator && r.Separator != noSeparator {
			doubts["sep"] = fmt.Sprintf("Its cells seem to be separated by %q. If so, add `sep=%[1]q`.", string(r.Separator))
		}
		if blank := strings.Count(text[:len(text)-len(strings.TrimLeft(text, " \n"))], "\n"); header.line > blank+1 {
			doubts["skiprows"] = fmt.Sprintf("Its column names seem to be on line %d. If so, add `skiprows=%d`.",
				header.line, header.line-1)
		}
		r.readRows(rows, header)
		r.doubtFooter(doubts, isCut, r.refuseFooter)
		columns := r.typeColumns()
		r.doubtCommas(doubts, columns)
		r.doubtFooter(doubts, isCut, func() { r.refuseSummary(columns) })
	})
	return doubts
}

func (r *reader) doubtFooter(doubts map[string]string, isCut bool, refuse func()) {
	err := fault.Catch(refuse)
	if err == nil || doubts["skipfooter"] != "" {
		return
	}
	cause := strings.ToUpper(err.Message[:1]) + err.Message[1:]
	if isCut {
		cause = "Its last line looks like totals or a footnote"
	}
	doubts["skipfooter"] = cause + ". It is read as data; `skipfooter=` and `skiprows=` leave lines out."
}

func (r *reader) doubtCommas(doubts map[string]string, columns []Column) {
	for c, column := range columns {
		if _, isText := column.Values.([]string); isText {
			continue
		}
		at := r.columns[c].find(func(cell string) bool { return strings.Contains(cell, ",") })
		if at < 0 {
			continue
		}
		cell, option := r.columns[c].cell(at), "thousands"
		ungrouped, _ := strconv.ParseFloat(strings.ReplaceAll(cell, ",", ""), 64)
		if floats, areFloats := column.Values.([]float64); areFloats && floats[at] != ungrouped {
			option = "decimal"
		}
		if strings.Trim(cell, "+-0123456789.,") == "" {
			doubts[option] = fmt.Sprintf("Numbers such as %s are read as text. To read them as numbers, add `%s=\",\"`.",
				quote(cell), option)
		}
	}
}
