package gradebook

import (
	"fmt"
	"slices"
	"strings"

	"drawbook/core/lib/drawbook/checks"
)

// Roster is a class, from a gradebook that Moodle or Canvas exported.
type Roster struct {
	table
	isCanvas bool
	// The columns that name a student to the platform, and those among which a typed id is looked for.
	naming, searched []int
}

// pointsPossible labels the row of Canvas's that holds no student.
const pointsPossible = "Points Possible"

// ReadRoster tells the platform by the columns. Moodle translates its headings, so its addresses are known by their form.
func ReadRoster(file string, content []byte) (*Roster, error) {
	t, err := readTable(file, content)
	if err != nil {
		return nil, err
	}
	r := &Roster{table: t}
	id, section := slices.Index(t.names, "ID"), slices.Index(t.names, "Section")
	if r.isCanvas = id > 0 && section > id; r.isCanvas {
		r.rows = slices.DeleteFunc(r.rows, func(row []string) bool { return row[id] == "" })
		for c, name := range t.names[:section+1] {
			r.naming = append(r.naming, c)
			if strings.HasPrefix(name, "SIS ") {
				r.searched = append(r.searched, c)
			}
		}
		if r.searched == nil {
			return nil, fmt.Errorf("%s: this export of Canvas's has no SIS User ID or SIS Login ID to find students by", file)
		}
		return r, nil
	}
	const names = 2 // the first name and the last
	for c := range t.names {
		if len(t.rows) > 0 && !slices.ContainsFunc(t.rows, func(row []string) bool { return !strings.Contains(row[c], "@") }) {
			r.naming = []int{c}
			for searched := min(names, c); searched <= c; searched++ {
				r.searched = append(r.searched, searched)
			}
			return r, nil
		}
	}
	return nil, fmt.Errorf("%s: this is not a gradebook exported from Canvas, with ID and Section, "+
		"or from Moodle, with email addresses", file)
}

// find returns the row of the one student whom an id names, or why there is none.
func (r *Roster) find(student string) (row []string, why string) {
	// A spreadsheet drops the leading zeros of a number, and pandas may add ".0". The second try does without both.
	withoutZeros := func(id string) string { return strings.TrimSuffix(strings.TrimLeft(checks.PlainID(id), "0"), ".0") }
	for _, plain := range []func(string) string{checks.PlainID, withoutZeros} {
		var found [][]string
		for _, row := range r.rows {
			if slices.ContainsFunc(r.searched, func(c int) bool { return plain(row[c]) != "" && plain(row[c]) == plain(student) }) {
				found = append(found, row)
			}
		}
		if len(found) > 1 {
			return nil, "the id fits several students of the roster"
		}
		if len(found) == 1 {
			return r.pick(found[0]), ""
		}
	}
	return nil, "the roster has no such id"
}

func (r *Roster) pick(row []string) (cells []string) {
	for _, c := range r.naming {
		cells = append(cells, row[c])
	}
	return cells
}
