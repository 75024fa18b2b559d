// Package csvfile reads delimited text as people really save it into typed
// columns, and writes columns back.
//
// Reading has four steps: bytes to text, the layout (separator and header), the
// rows, and each column's type. A step that cannot tell what the file means
// raises an error that names the line and the option that settles it. Whatever
// is left out or reinterpreted is listed in the notes.
package csvfile

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"drawbook/core/base/fault"
)

// MaxBytes is the size of the largest file that Read accepts.
const MaxBytes = 100 << 20

// MaxColumns is the width of the widest table that Read accepts.
const MaxColumns = 20_000

// Column is one named column. Values is a []float64 (NaN where missing), an
// []int64, a []bool or a []string ("" where missing).
type Column struct {
	Name   string
	Values any
}

// Options settle what a file leaves open. The zero value works everything out.
type Options struct {
	Encoding   string
	Separator  byte
	Decimal    byte
	HeaderLine int                 // counted from 1, as editors and messages do
	Names      []string            // for a file without a header; with HeaderLine, they replace it
	Skip       []int               // lines to leave out; when empty but not nil, no row is suspected of being a footer
	Keep       []int               // lines that are data, whatever they look like
	Missing    []string            // more spellings of a missing value
	MissingIn  map[string][]string // the same, for single columns
	Text       []string            // columns to keep as typed
	Numbers    []string            // columns that must be numbers
}

// reader carries one file through the steps.
type reader struct {
	Options
	skipped   map[int]bool
	columns   []rawColumn
	lines     []int32 // where each row starts
	lastGap   int     // the row that follows the last blank one
	notes     []string
	spellings []spelling
}

// Read parses a whole file. It raises a *fault.Error.
func Read(data []byte, options Options) (columns []Column, notes []string) {
	r := &reader{Options: options, skipped: map[int]bool{}}
	for _, line := range options.Skip {
		r.skipped[line] = true
	}
	text := r.decode(data)
	r.readRows(r.findLayout(text))
	r.checkNamed("missing", slices.Sorted(maps.Keys(r.MissingIn)))
	for c := range r.columns {
		r.columns[c].codes = slices.Concat(r.Missing, r.MissingIn[r.columns[c].name])
	}
	r.refuseFooter()
	r.checkNamed("text", r.Text)
	r.checkNamed("numbers", r.Numbers)
	columns = r.typeColumns()
	r.refuseSummary(columns)
	r.noteSpellings()
	return columns, r.notes
}

// ReadText is Read for a file whose cells are wanted as text. No row below the header is left out but blank ones.
func ReadText(data []byte) (names []string, rows [][]string) {
	r := &reader{}
	r.readRows(r.findLayout(r.decode(data)))
	rows = make([][]string, len(r.lines))
	for _, column := range r.columns {
		names = append(names, column.name)
		for i := range rows {
			rows[i] = append(rows[i], trim(column.cell(i)))
		}
	}
	return names, rows
}

func (r *reader) checkNamed(option string, wanted []string) {
	names := make([]string, len(r.columns))
	for i, column := range r.columns {
		names[i] = column.name
	}
	for _, name := range wanted {
		if !slices.Contains(names, name) {
			panic(fault.New(fault.Key, "`%s` names the column %s, which the file lacks", option, quote(name)).
				Suggest(name, names))
		}
	}
}

// skipping words the argument that leaves out some lines, besides those that are left out already.
func (r *reader) skipping(lines ...int) string { return linesArgument("skip_lines", r.Skip, lines) }

func linesArgument(name string, given, more []int) string {
	lines := slices.Compact(slices.Sorted(slices.Values(slices.Concat(given, more))))
	return fmt.Sprintf("`%s=%s`", name, strings.ReplaceAll(fmt.Sprint(lines), " ", ", "))
}

func (r *reader) note(format string, args ...any) {
	const most = 12
	if len(r.notes) < most {
		r.notes = append(r.notes, fmt.Sprintf(format, args...))
	} else if len(r.notes) == most {
		r.notes = append(r.notes, "There are more notes like these.")
	}
}

func refuse(format string, args ...any) *fault.Error { return fault.New(fault.Value, format, args...) }

// quote shows a cell in a message, as a string that can be typed into a cell.
func quote(cell string) string {
	const longest = 60
	if runes := []rune(cell[:min(len(cell), 4*longest+4)]); len(runes) > longest {
		cell = string(runes[:longest]) + "…"
	}
	return fmt.Sprintf("%q", cell)
}

func oneOf(word, words string) bool {
	return !strings.Contains(word, "|") && strings.Contains(words, "|"+word+"|")
}
