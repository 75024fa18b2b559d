package gradebook

import (
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"drawbook/core/base/fault"
	"drawbook/core/num/table/csvfile"
)

// NotMarked starts the problem of a file that could not be marked at all.
const NotMarked = "not marked: "

// PartTitle heads the column of an exercise or a question in the table of marks.
func PartTitle(id string, most float64, byHand bool) string {
	if byHand {
		return fmt.Sprintf("%s (%g, to mark)", id, most)
	}
	return fmt.Sprintf("%s (%g)", id, most)
}

var partTitle = regexp.MustCompile(`(?i)^(.+) \(([\d.e+-]+)(, to mark)?\)$`)

// mark is one row of the table.
type mark struct {
	student, file string
	points        float64
	isMarked      bool
}

// table is a CSV file's cells, as text.
type table struct {
	names []string
	rows  [][]string
}

func readTable(file string, content []byte) (t table, err error) {
	if raised := fault.Catch(func() { t.names, t.rows = csvfile.ReadText(content) }); raised != nil {
		return t, fmt.Errorf("%s: %s", file, raised.Message)
	}
	return t, nil
}

// column returns the place of a heading, whatever its capitals, or -1.
func (t table) column(name string) int {
	return slices.IndexFunc(t.names, func(heading string) bool { return strings.EqualFold(heading, name) })
}

// cell is empty for a column that the table lacks.
func (t table) cell(row []string, name string) string {
	if i := t.column(name); i >= 0 {
		return row[i]
	}
	return ""
}

// number reads a mark as a spreadsheet in any country saves it. An empty cell is 0.
func number(cell string) (float64, error) {
	if cell == "" {
		return 0, nil
	}
	return strconv.ParseFloat(strings.Replace(cell, ",", ".", 1), 64)
}

// readMarks adds up each row. A column to mark counts once anything is typed in it; the others are returned as unmarked.
func readMarks(file string, content []byte) (marks []mark, most float64, unmarked []string, err error) {
	t, err := readTable(file, content)
	if err != nil {
		return nil, 0, nil, err
	}
	if t.column("student") < 0 || t.column("file") < 0 && t.column("ID") >= 0 || !slices.ContainsFunc(t.names, partTitle.MatchString) {
		return nil, 0, nil, fmt.Errorf("%s: this is not the table that `drawbook grade` writes; it has no `student` or no marks", file)
	}
	for _, row := range t.rows {
		marks = append(marks, mark{student: t.cell(row, "student"), file: t.cell(row, "file"),
			isMarked: !strings.HasPrefix(t.cell(row, "problems"), NotMarked)})
	}
	checked := make([]float64, len(marks))
	for c, name := range t.names {
		title := partTitle.FindStringSubmatch(name)
		if title == nil {
			continue
		}
		worth, _ := number(title[2])
		byHand := title[3] != ""
		if byHand && !slices.ContainsFunc(t.rows, func(row []string) bool { return row[c] != "" }) {
			if worth > 0 {
				unmarked = append(unmarked, title[1])
			}
			continue
		}
		most += worth
		for i, row := range t.rows {
			points, err := number(row[c])
			if err != nil || !(points >= 0 && points <= worth) || row[c] == "" && marks[i].isMarked {
				return nil, 0, nil, fmt.Errorf("%s: %s has %q under `%s`; type a mark from 0 to %g",
					file, marks[i], row[c], title[1], worth)
			}
			marks[i].points += points
			marks[i].isMarked = marks[i].isMarked || points > 0 // the teacher has marked it after all
			if !byHand {
				checked[i] += points
			}
		}
	}
	for i, row := range t.rows {
		// Otherwise a mark that was changed only there would be lost.
		typed := t.cell(row, "total")
		if total, _ := number(typed); typed != "" && !isNear(total, checked[i]) && !isNear(total, marks[i].points) {
			return nil, 0, nil, fmt.Errorf("%s: %s has a `total` of %s, but marks that add up to %s; make them agree, or empty the total",
				file, marks[i], typed, spell(marks[i].points))
		}
	}
	return marks, most, unmarked, nil
}

func (m mark) String() string { return fmt.Sprintf("%.60q (%.80q)", m.student, m.file) }

// isNear allows for a spreadsheet that saves a number as it shows it, with two decimals.
func isNear(a, b float64) bool { return math.Abs(a-b) < 0.006 }

// spell keeps the five decimals that Moodle stores, and never writes an exponent.
func spell(points float64) string {
	return strconv.FormatFloat(math.Round(points*1e5)/1e5, 'f', -1, 64)
}
