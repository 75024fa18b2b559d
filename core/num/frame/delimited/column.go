package delimited

import (
	"errors"
	"math"
	"slices"
	"strconv"
	"strings"

	"drawbook/core/base/fmath"
	"drawbook/core/base/memory"
	"drawbook/core/num/array"
	"drawbook/core/num/frame"
)

// Notation says how numbers and missing values are written.
type Notation struct {
	Decimal, Thousands string
	Missing            []string
}

// Column is one place in a run of records.
type Column struct {
	Records         *Records
	Place, From, To int
}

// Texts numbers the distinct cells. A missing one gets -1.
func (c Column) Texts(missing []string) (codes []int64, texts []string) {
	var pool frame.Pool
	for _, word := range missing {
		pool.Code(word)
	}
	gaps := len(pool.Texts)
	codes = memory.Uncleared[int64](c.To - c.From)
	for i := range codes {
		codes[i] = max(pool.Code(c.Records.Cell(c.From+i, c.Place))-int64(gaps), -1)
	}
	for _, text := range pool.Texts[gaps:] {
		texts = memory.Append(texts, strings.Clone(text)) // or the whole file would stay in memory
	}
	return codes, texts
}

// Numbers gives ints if all cells are, and otherwise floats. It is nil if a cell is no number.
// It also reports whether floats stand for whole numbers because one needs over 64 bits.
func (c Column) Numbers(n Notation) (numbers *array.Array, tooLong bool) {
	var missingNumbers []float64
	for _, word := range n.Missing {
		if x, form := n.Parse(word); form != NoNumber {
			missingNumbers = append(missingNumbers, x.Float)
		}
	}
	var ints []int64
	var floats []float64
	hasHuge, hasFraction := false, false
	for i := range c.To - c.From {
		cell := c.Records.Cell(c.From+i, c.Place)
		x, form := n.Parse(cell)
		if form == NoNumber && !slices.Contains(n.Missing, cell) {
			return nil, false
		}
		if form == NoNumber || missingNumbers != nil && slices.Contains(missingNumbers, x.Float) {
			x.Float, form = math.NaN(), NoNumber
		}
		if floats == nil && form == Whole {
			if ints == nil {
				ints = memory.Uncleared[int64](c.To - c.From)
			}
			ints[i] = x.Int
			continue
		}
		if floats == nil {
			floats = memory.Uncleared[float64](c.To - c.From)
			for k, whole := range ints[:i] {
				floats[k] = float64(whole)
			}
		}
		floats[i], hasHuge, hasFraction = x.Float, hasHuge || form == Huge, hasFraction || form == Fraction
	}
	if floats == nil {
		return array.Of(ints), false
	}
	return array.Of(floats), hasHuge && !hasFraction
}

// Form is the kind of number that a text is.
type Form uint8

// Huge is a whole number beyond 64 bits.
const (
	NoNumber Form = iota
	Whole
	Huge
	Fraction
)

// Number has an Int only if it is Whole.
type Number struct {
	Int   int64
	Float float64
}

// Parse reads a number, which may have spaces around it.
func (n *Notation) Parse(cell string) (Number, Form) {
	const longest = 19 // with a decimal mark, so many characters fit 63 bits
	digits, sign := cell, int64(1)
	if cell != "" && cell[0] == '-' {
		digits, sign = cell[1:], -1
	}
	if digits == "" || len(digits) > longest {
		return n.parseSlowly(cell)
	}
	whole, scale := int64(0), int64(0) // the scale is 0 before the decimal mark
	for i := range len(digits) {
		switch c := digits[i]; {
		case c-'0' <= 9:
			whole, scale = whole*10+int64(c-'0'), scale*10
		case c == n.Decimal[0] && scale == 0 && len(digits) > 1:
			scale = 1
		default:
			return n.parseSlowly(cell)
		}
	}
	switch {
	case scale == 0 && len(digits) == longest:
		return n.parseSlowly(cell)
	case scale == 0:
		return Number{sign * whole, float64(sign * whole)}, Whole
	case whole <= 1<<53: // both are exact as floats, so one division rounds correctly
		return Number{Float: float64(sign) * float64(whole) / float64(scale)}, Fraction
	}
	return Number{Float: float64(sign) * fmath.OverPowerOfTen(whole, scale)}, Fraction
}

func (n *Notation) parseSlowly(cell string) (Number, Form) {
	cell = strings.TrimSpace(cell)
	if n.Thousands != "" && !strings.HasPrefix(cell, n.Thousands) {
		cell = strings.ReplaceAll(cell, n.Thousands, "")
	}
	isWhole := true
	for i := range len(cell) {
		c := cell[i]
		if c == '_' || c|0x20 == 'x' || c == '.' && n.Decimal[0] != '.' { // which strconv would take
			return Number{}, NoNumber
		}
		isWhole = isWhole && (c-'0' <= 9 || i == 0 && (c == '-' || c == '+'))
	}
	if n.Decimal[0] != '.' {
		cell = strings.Replace(cell, n.Decimal, ".", 1)
	}
	if cell == "" {
		return Number{}, NoNumber
	}
	x, err := strconv.ParseFloat(cell, 64)
	if x != x || err != nil && !errors.Is(err, strconv.ErrRange) {
		return Number{}, NoNumber
	}
	if !isWhole {
		return Number{Float: x}, Fraction
	}
	whole, err := strconv.ParseInt(cell, 10, 64)
	if err != nil {
		return Number{Float: x}, Huge
	}
	return Number{whole, x}, Whole
}
