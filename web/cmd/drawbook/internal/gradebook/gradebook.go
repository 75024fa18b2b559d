// Package gradebook turns the table of marks into files that Moodle's and Canvas's gradebooks import.
//
// Both want one row for each student. Moodle abandons a whole import at the first student whom it does not know,
// so a row that is in doubt is left out and reported.
package gradebook

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"drawbook/core/lib/drawbook/checks"
	"drawbook/core/num/table/csvfile"
	"drawbook/web/site/outdir"
)

// The files that are written.
const (
	MoodleFile = "moodle.csv"
	CanvasFile = "canvas.csv"
)

// Options say what to write.
type Options struct {
	Assignment string  // heads the column of marks
	Roster     *Roster // if nil, ids go in as the students typed them, and there is a file for each platform
	Remark     func(sentence string)
}

// entry is one student's mark, with the cells that name them.
type entry struct {
	mark
	naming []string
}

// Files reads the table of marks, in which the teacher may have typed.
func Files(file string, content []byte, options Options) (outdir.Files, error) {
	marks, most, unmarked, err := readMarks(file, content)
	if err != nil {
		return nil, err
	}
	if unmarked != nil {
		options.Remark(fmt.Sprintf("The gradebook's marks are out of %s, without what is still to mark: %s. "+
			"Type those into %s, and run `drawbook gradebook`.", spell(most), strings.Join(unmarked, ", "), file))
	}
	entries, r, title := options.identify(marks), options.Roster, options.Assignment
	switch {
	case r == nil:
		return outdir.Files{MoodleFile: moodle(typedHeading(entries), title, entries), CanvasFile: canvasAsTyped(title, most, entries)}, nil
	case r.isCanvas:
		return outdir.Files{CanvasFile: canvas(r.pick(r.names), r.canvasTitle(title), most, entries)}, nil
	}
	return outdir.Files{MoodleFile: moodle(r.pick(r.names)[0], title, entries)}, nil
}

// identify keeps the marks that surely belong to one student.
func (o Options) identify(marks []mark) (entries []entry) {
	leaveOut := func(m mark, why string) { o.Remark(fmt.Sprintf("Not in the gradebook: %s, since %s.", m, why)) }
	byStudent, order := map[string][]entry{}, []string{}
	for _, m := range marks {
		naming, why := []string{m.student}, ""
		switch {
		case !m.isMarked:
			why = "it could not be marked"
		case m.student == "":
			why = "it has no student id"
		case o.Roster != nil:
			naming, why = o.Roster.find(m.student)
		case strings.HasPrefix(m.student, "'") || csvfile.MarkFormula(m.student) != m.student ||
			strings.Contains(m.student, pointsPossible):
			why = "that is no student id"
		}
		if why != "" {
			leaveOut(m, why)
			continue
		}
		key := checks.PlainID(strings.Join(naming, ","))
		if byStudent[key] == nil {
			order = append(order, key)
		}
		byStudent[key] = append(byStudent[key], entry{m, naming})
	}
	for _, key := range order {
		own := byStudent[key]
		if !slices.ContainsFunc(own, func(e entry) bool { return spell(e.points) != spell(own[0].points) }) {
			entries = append(entries, own[0])
			continue
		}
		for _, e := range own {
			leaveOut(e.mark, "another file of that student has another mark")
		}
	}
	return entries
}

// typedHeading is that of Moodle's own export, so that the teacher can tell what to map the ids to.
func typedHeading(entries []entry) string {
	if len(entries) > 0 && !slices.ContainsFunc(entries, func(e entry) bool { return !strings.Contains(e.student, "@") }) {
		return "Email address"
	}
	return "ID number"
}

func moodle(heading, title string, entries []entry) []byte {
	return write([]string{heading, title}, entries)
}

// canvasAsTyped leaves Canvas's own ID empty. Canvas then tries the SIS id, the login and the name, and asks about the rest.
func canvasAsTyped(title string, most float64, entries []entry) []byte {
	entries = slices.Clone(entries)
	for i, e := range entries {
		entries[i].naming = []string{e.student, "", e.student, e.student, ""}
	}
	return canvas([]string{"Student", "ID", "SIS User ID", "SIS Login ID", "Section"}, title, most, entries)
}

// computedColumn is what Canvas takes for one of its own totals, and passes over, wherever it stands in a heading.
var computedColumn = regexp.MustCompile(`(Current|Final|Override) (Score|Points|Grade)`)

func canvas(headings []string, title string, most float64, entries []entry) []byte {
	top := entry{mark{points: most}, make([]string, len(headings))}
	top.naming[0] = pointsPossible
	title = computedColumn.ReplaceAllStringFunc(title, strings.ToLower)
	return write(append(headings, title), append([]entry{top}, entries...))
}

var canvasID = regexp.MustCompile(` \(\d+\)$`)

// canvasTitle returns the heading of an assignment that is there already, which ends in its id.
func (r *Roster) canvasTitle(title string) string {
	for _, name := range r.names {
		if !slices.Contains(canvasNaming, name) && strings.EqualFold(canvasID.ReplaceAllString(name, ""), title) {
			return name
		}
	}
	return title
}

// write starts with a byte-order mark, which both platforms accept and Excel needs.
func write(headings []string, entries []entry) []byte {
	columns := make([]csvfile.Column, len(headings))
	for c, heading := range headings {
		cells := make([]string, len(entries))
		for i, e := range entries {
			cells[i] = spell(e.points)
			if c < len(e.naming) {
				cells[i] = e.naming[c]
			}
		}
		columns[c] = csvfile.Column{Name: heading, Values: cells}
	}
	return []byte("\ufeff" + csvfile.WritePlain(columns))
}
