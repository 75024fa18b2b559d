package lesson

import (
	"fmt"
	"slices"
	"strings"
)

// Problem is a mistake in a lesson, at a line counted from 1.
type Problem struct {
	Line    int
	Message string
}

func (p Problem) Error() string { return fmt.Sprintf("line %d: %s", p.Line, p.Message) }

// Problems is every mistake that one pass over a lesson found.
type Problems []Problem

func (p Problems) Error() string { return p.In("lesson") }

// In lists the problems, one a line, as FILE:LINE: message.
func (p Problems) In(file string) string {
	lines := make([]string, len(p))
	for i, problem := range p {
		lines[i] = fmt.Sprintf("%s:%d: %s", file, problem.Line, problem.Message)
	}
	return strings.Join(lines, "\n")
}

func (p *Problems) add(line int, format string, args ...any) {
	*p = append(*p, Problem{line, fmt.Sprintf(format, args...)})
}

func (p Problems) err() error {
	if len(p) == 0 {
		return nil
	}
	return p.Sorted()
}

// Sorted puts the problems in the order of their lines, and drops repeats.
func (p Problems) Sorted() Problems {
	slices.SortStableFunc(p, func(a, b Problem) int { return a.Line - b.Line })
	return slices.Compact(p)
}
