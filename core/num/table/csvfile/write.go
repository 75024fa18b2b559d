package csvfile

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"drawbook/core/base/fault"
	"drawbook/core/base/memory"
)

// textMark is the apostrophe by which spreadsheets know text. It goes before
// any text that they, or Read, would take for something else.
const textMark = "'"

// Write returns comma-separated text that Read turns back into the same values,
// and in which a spreadsheet finds no formula.
func Write(columns []Column) string { return write(columns, markTexts) }

// WritePlain is Write for a gradebook or another program that matches text as it stands. It marks only formulas.
func WritePlain(columns []Column) string {
	return write(columns, func(texts []string) []string { return spellEach(texts, MarkFormula) })
}

// MarkFormula keeps a spreadsheet from running text.
func MarkFormula(text string) string {
	if isFormula(trim(text)) {
		return textMark + text
	}
	return text
}

// MarkFormulas is MarkFormula for each cell of a file but its numbers. A spreadsheet may split at any of the separators.
func MarkFormulas(text string) string {
	var marked strings.Builder
	for text != "" {
		start, end := 0, 0
		if text[0] == '"' { // a doubled quote closes the cell and opens it again
			for start = 1; end < len(text) && text[end] == '"'; {
				end += 2 + strings.IndexByte(text[end+1:], '"')
			}
		}
		if next := strings.IndexAny(text[end:], ",;\t\r\n"); next >= 0 {
			end += next
		} else {
			end = len(text)
		}
		cell := trim(text[start:end])
		if marked.WriteString(text[:start]); isFormula(cell) {
			if _, err := strconv.ParseFloat(strings.Replace(strings.TrimSuffix(cell, `"`), ",", ".", 1), 64); err != nil {
				marked.WriteString(textMark)
			}
		}
		end = min(end+1, len(text))
		marked.WriteString(text[start:end])
		text = text[end:]
	}
	return marked.String()
}

func write(columns []Column, mark func(texts []string) []string) string {
	if len(columns) == 0 {
		return ""
	}
	cells, size := make([][]string, len(columns)), 0
	header := make([]string, len(columns))
	for c, column := range columns {
		header[c], cells[c] = column.Name, spell(column.Values, mark)
		if needsMark(column.Name) && !isTotal(column.Name) {
			header[c] = textMark + column.Name
		}
		for _, cell := range cells[c] {
			size += len(cell) + 1
		}
	}
	memory.Reserve(size, 2)
	out := appendRow(make([]byte, 0, size), header)
	row := record{cells: make([]string, len(columns))}
	for i := range cells[0] {
		for c := range cells {
			row.cells[c] = cells[c][i]
		}
		if row.extent() == 0 {
			row.cells[0] = "N/A" // or the row would pass for a blank one
		}
		out = appendRow(out, row.cells)
	}
	return string(out)
}

// appendRow quotes for every separator that a reader might assume, which
// encoding/csv cannot be told to do.
func appendRow(out []byte, cells []string) []byte {
	for _, cell := range cells {
		if strings.ContainsAny(cell, ",;\t|\"\n\r") || trim(cell) != cell {
			cell = `"` + strings.ReplaceAll(cell, `"`, `""`) + `"`
		}
		out = append(append(out, cell...), ',')
	}
	out[len(out)-1] = '\n'
	return out
}

func spell(values any, mark func(texts []string) []string) []string {
	switch values := values.(type) {
	case []float64:
		return spellEach(values, FormatFloat)
	case []int64:
		return spellEach(values, func(value int64) string { return strconv.FormatInt(value, 10) })
	case []bool:
		return spellEach(values, func(value bool) string { return strings.ToUpper(strconv.FormatBool(value)) })
	}
	return mark(values.([]string))
}

// markTexts spares the marks that this column makes needless. Among labels like
// 120+, a plain 43 or None stays text for Read and loses nothing in a
// spreadsheet; and only the last row can pass for totals.
func markTexts(texts []string) []string {
	labels := slices.ContainsFunc(texts, func(text string) bool { return text != "" && !needsMark(text) }) && readsAsText(texts)
	cells := memory.Make[string](len(texts))
	for i, text := range texts {
		cells[i] = text
		if !needsMark(text) {
			continue
		}
		plainNumber := countDigits(text) > 0 && FormatFloat(parseNumber(text).withPoint) == text
		if spared := labels && (plainNumber || isMissingNumber(text) || isTotal(text) && i < len(texts)-1); !spared {
			cells[i] = textMark + text
		}
	}
	return cells
}

func spellEach[T any](values []T, spell func(T) string) []string {
	cells := memory.Make[string](len(values))
	for i, value := range values {
		cells[i] = spell(value)
	}
	return cells
}

// FormatFloat writes the shortest digits that read back as value; NaN is empty.
func FormatFloat(value float64) string {
	switch size := math.Abs(value); {
	case math.IsNaN(value):
		return ""
	case math.IsInf(value, 1):
		return "inf"
	case math.IsInf(value, -1):
		return "-inf"
	case size != 0 && (size < 1e-4 || size >= 1e15):
		return strconv.FormatFloat(value, 'e', -1, 64)
	}
	return strconv.FormatFloat(value, 'f', -1, 64)
}

func readsAsText(texts []string) (text bool) {
	r := &reader{lines: memory.Make[int32](len(texts))}
	return fault.Catch(func() { text = !r.isNumeric(r.count(newRawColumn("", texts))) }) == nil && text
}

// needsMark reports text that would not survive as it is: a formula, a number,
// a missing value, or stray spaces that are meant.
func needsMark(text string) bool {
	text = strings.TrimLeft(text, textMark)
	if text == "" {
		return false
	}
	_, isBool := parseBool(text)
	digits, _ := cutUnit(text)
	return isFormula(text) || isBool || trim(text) != text || isNumber(text) || isNumber(digits) ||
		isMissing(text) || isMissingNumber(text) || isTotal(text)
}

func isFormula(text string) bool {
	_, found := cutAnyPrefix(text, "=", "+", "-", "@", "＝", "＋", "－", "＠", "```", "sep=")
	return found
}

// unmark removes the mark that Write adds; other apostrophes stay.
func unmark(cell string) (string, bool) {
	if text, found := strings.CutPrefix(cell, textMark); found && needsMark(text) {
		return text, true
	}
	return cell, false
}
