package csvfile

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"drawbook/core/fault"
	"drawbook/core/memory"
)

// isNumeric decides between numbers and text. It raises an error for a column
// of numbers with a few words in it, which could be either.
func (r *reader) isNumeric(s *survey) bool {
	forced := slices.Contains(r.Numbers, s.name)
	if s.words == 0 {
		if s.padded >= 0 && s.ownMark() == 0 && s.twoWays < 0 && !forced {
			r.note("The column %s is read as text, to keep the leading zero of %s. `numbers=[%[1]s]` reads it as numbers.",
				quote(s.name), quote(s.cell(s.padded)))
			return false
		}
		return true
	}
	if s.numbers == 0 && !forced {
		return false
	}
	first, allClasses := -1, true
	words, numbers := map[string]bool{}, map[string]bool{}
	few := max(3, s.numbers/20)
	for i := range s.len() {
		cell := s.cell(i)
		switch {
		case !math.IsNaN(s.withPoint[i]):
			if len(numbers) <= few {
				numbers[cell] = true
			}
		case !r.isGap(cell) && !isNumber(cell):
			if _, marked := unmark(cell); marked && !forced {
				return false
			}
			if first < 0 {
				first = i
			}
			if len(words) <= few {
				words[cell], allClasses = true, allClasses && isClass(cell)
			}
		}
	}
	mostlyNumbers := s.numbers >= s.words || len(numbers) > len(words)
	if forced || mostlyNumbers && len(words) <= few && !allClasses {
		panic(r.strayWord(s, first))
	}
	if mostlyNumbers {
		r.note("The column %s is read as text, because it holds labels like %s.", quote(s.name), quote(s.cell(first)))
	}
	return false
}

// isClass recognises the label of a range of numbers: 120+ or 18-24.
func isClass(cell string) bool {
	if low, open := strings.CutSuffix(cell, "+"); open {
		return isNumber(low)
	}
	low, high, _ := strings.Cut(strings.Replace(cell, "–", "-", 1), "-")
	return isNumber(low) && isNumber(high)
}

func (r *reader) strayWord(s *survey, at int) *fault.Error {
	cell, row := s.cell(at), r.row(at)
	err := refuse("line %d has %s in the column %s, which otherwise holds numbers", row.line, quote(cell), quote(s.name))
	if s.numbers == 0 {
		err = refuse("line %d has %s in the column %s, which is not a number", row.line, quote(cell), quote(s.name))
	}
	err = err.WithHint("Correct the cell, read it as a missing value with `missing=[%s]`, "+
		"or keep the column as text with `text=[%s]`.", quote(cell), quote(s.name))
	if !slices.ContainsFunc(row.cells, isNumber) && (at < 10 || cell == s.name) {
		err.Hint += fmt.Sprintf(" If the line holds units or other remarks, leave it out with %s; "+
			"if it holds the column names, add `header_line=%d`.", r.skipping(row.line), row.line)
	}
	return err
}

func parseBool(cell string) (value, ok bool) {
	value = strings.EqualFold(cell, "true")
	return value, value || strings.EqualFold(cell, "false")
}

func (r *reader) boolsOrTexts(s *survey) any {
	isOther := func(cell string) bool {
		_, ok := parseBool(cell)
		return !ok && !r.isGap(cell)
	}
	if s.find(isOther) >= 0 {
		return r.texts(s.rawColumn, false)
	}
	flags, numbers := memory.Make[bool](s.len()), memory.Make[float64](s.len())
	for i := range s.len() {
		cell := s.cell(i)
		value, ok := parseBool(cell)
		if flags[i] = value; value {
			numbers[i] = 1
		} else if !ok {
			numbers[i] = math.NaN()
		}
	}
	if s.missing == 0 {
		return flags
	}
	r.note("The column %s has missing values, so true and false are read as 1 and 0.", quote(s.name))
	return numbers
}

// texts converts a text column. With verbatim, NA is a word like any other.
func (r *reader) texts(column rawColumn, verbatim bool) []string {
	cells, blanked, word := memory.Make[string](column.len()), -1, ""
	for i := range cells {
		cell := column.cell(i)
		switch cells[i] = cell; {
		case cell == "":
		case cell[0] == textMark[0]:
			cells[i], _ = unmark(cell)
		case r.Missing != nil && slices.Contains(r.Missing, cell):
			cells[i] = ""
		case !verbatim && isMissing(cell):
			if cells[i] = ""; blanked < 0 {
				blanked, word = i, cell
			}
		}
	}
	if word == "NA" && !slices.ContainsFunc(cells, isNoCode) && slices.Max(cells) != "" {
		panic(refuse(`"NA" on line %d, in the column %s, could be a missing value or a code like the others`,
			r.lines[blanked], quote(column.name)).
			WithHint("Add `missing=[\"NA\"]` for the first or `text=[%s]` for the second.", quote(column.name)))
	}
	if word != "" {
		r.note("In the column %s, %s is read as missing. `text=[%[1]s]` keeps it as a word.", quote(column.name), quote(word))
	}
	if !verbatim {
		r.noteLookalikes(column.name, cells)
	}
	return cells
}

// isNoCode reports a value unlike the two capitals of Namibia or North America.
func isNoCode(cell string) bool {
	return cell != "" && (len(cell) != 2 || cell[0]-'A' >= 26 || cell[1]-'A' >= 26)
}

// noteLookalikes points out labels that would split one group in two.
func (r *reader) noteLookalikes(name string, cells []string) {
	const mostLabels = 200
	seen, spellings, previous := map[string]bool{}, map[string]string{}, ""
	for i, cell := range cells {
		if cell == previous || cell == "" || seen[cell] {
			continue
		}
		if seen[cell], previous = true, cell; len(seen) > mostLabels {
			return
		}
		key := strings.ToLower(strings.TrimSuffix(cell, "."))
		if other, clash := spellings[key]; clash {
			r.note("The column %s has both %s and, on line %d, %s. They count as different values.",
				quote(name), quote(other), r.lines[i], quote(cell))
			return
		}
		spellings[key] = cell
	}
}
