package gradebook

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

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

// canvasNaming lists the columns by which Canvas knows a student, in the order that its import needs.
var canvasNaming = []string{
	"Student", "LastName", "FirstName", "ID", "SIS User ID", "SIS Login ID", "Integration ID", "Root Account", "Section",
}

// ReadRoster tells the platform by the columns.
func ReadRoster(file string, content []byte) (*Roster, error) {
	t, err := readTable(file, content)
	if err != nil {
		return nil, err
	}
	r := &Roster{table: t, isCanvas: t.column("ID") >= 0 && t.column("Section") >= 0}
	switch {
	case len(t.rows) == 0:
		err = errors.New("it lists no students")
	case r.isCanvas:
		err = r.readCanvas()
	default:
		err = r.readMoodle()
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", file, err)
	}
	return r, nil
}

func (r *Roster) readCanvas() error {
	id := r.column("ID")
	r.rows = slices.DeleteFunc(r.rows, func(row []string) bool { return row[id] == "" })
	for _, row := range r.rows {
		row[id] = zeroFraction.ReplaceAllString(row[id], "")
	}
	for _, name := range canvasNaming {
		if c := r.column(name); c >= 0 {
			r.names[c], r.naming = name, append(r.naming, c)
			if strings.HasPrefix(name, "SIS ") {
				r.searched = append(r.searched, c)
			}
		}
	}
	if r.naming[0] == id { // Canvas takes the first column for the names, however that is headed
		if id == 0 || slices.Contains(r.naming, 0) {
			return errors.New("this export of Canvas's has lost its column Student")
		}
		r.naming = slices.Insert(r.naming, 0, 0)
	}
	if r.searched == nil {
		return errors.New("this export of Canvas's has no SIS User ID or SIS Login ID to find students by")
	}
	return nil
}

var idHeading = regexp.MustCompile(`(?i)\b(id|idnumber|username)\b`)

// readMoodle knows the addresses by their form, since Moodle translates its headings. Ids stand between the two names and those.
func (r *Roster) readMoodle() error {
	const names = 2
	for c := range r.names {
		others := slices.DeleteFunc(slices.Clone(r.rows), func(row []string) bool { return strings.Contains(row[c], "@") })
		if 2*len(others) <= len(r.rows) && r.naming == nil {
			r.naming = []int{c}
		}
	}
	if r.naming == nil {
		return errors.New("this is not a gradebook exported from Canvas, with ID and Section, or from Moodle, with email addresses")
	}
	for c, name := range r.names {
		isMark := strings.HasSuffix(name, ")")
		if c == r.naming[0] || !isMark && (c >= names && c < r.naming[0] || idHeading.MatchString(name)) {
			r.searched = append(r.searched, c)
		}
	}
	return nil
}

var (
	zeroFraction = regexp.MustCompile(`[.,]00?$`)
	scientific   = regexp.MustCompile(`^\d[.,]\d+e\+?\d+$`)
)

// looseID does without what keyboards and spreadsheets add to an id or take from it: wide digits, marks between digits,
// leading zeros, ".0" and an exponent that has kept every digit.
func looseID(id string) string {
	id = checks.PlainID(norm.NFKC.String(id))
	if strings.Contains(id, "@") {
		return strings.TrimPrefix(strings.Trim(id, "<>.,;'\"\u200b"), "mailto:")
	}
	if n, err := number(id); err == nil && scientific.MatchString(id) {
		if digits := strconv.FormatFloat(n, 'f', -1, 64); len(digits) == strings.IndexByte(id, 'e')-1 {
			id = digits
		}
	}
	return strings.TrimLeft(strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return r
		}
		return -1
	}, zeroFraction.ReplaceAllString(id, "")), "0")
}

// find returns the row of the one student whom an id names, or why there is none.
func (r *Roster) find(student string) (row []string, why string) {
	for _, plain := range []func(string) string{checks.PlainID, looseID} {
		var found [][]string
		wanted := plain(student)
		for _, row := range r.rows {
			if wanted != "" && slices.ContainsFunc(r.searched, func(c int) bool { return plain(row[c]) == wanted }) {
				found = append(found, r.pick(row))
			}
		}
		switch found = slices.CompactFunc(found, slices.Equal); {
		case len(found) > 1:
			return nil, "the id fits several students of the roster"
		case len(found) == 1 && !r.isCanvas && !strings.Contains(found[0][0], "@"):
			return nil, "the roster has no email address for that id"
		case len(found) == 1:
			return found[0], ""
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
