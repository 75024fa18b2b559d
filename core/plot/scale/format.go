package scale

import (
	"math"
	"strconv"
	"strings"

	"drawbook/core/plot/label"
)

// decimal is digits × 10^power. Ticks are built from integers so that no label
// reads 0.30000000000000004.
type decimal struct{ digits, power int }

func (d decimal) value() float64 {
	value, _ := strconv.ParseFloat(strconv.Itoa(d.digits)+"e"+strconv.Itoa(d.power), 64) // overflow gives infinity
	return value
}

// label writes the number in the form that suits the largest on its axis.
func (d decimal) label(largest float64) label.Text {
	if d.digits == 0 {
		return label.Literal("0")
	}
	if largest >= 1e7 && d.power >= 4 || largest < 1e-4 {
		return scientific(d.value())
	}
	return label.Literal(fixed(d.value(), max(-d.power, 0), largest >= 1e4))
}

func (d decimal) logLabel(plain bool) label.Text {
	if plain {
		return label.Literal(fixed(d.value(), max(-d.power, 0), true))
	}
	if d.digits == 1 {
		return label.Parse("$10^{" + strconv.Itoa(d.power) + "}$")
	}
	return scientific(d.value())
}

func scientific(value float64) label.Text {
	mantissa, exponent, _ := strings.Cut(strconv.FormatFloat(value, 'e', -1, 64), "e")
	power, _ := strconv.Atoi(exponent)
	return label.Parse(strings.Replace(mantissa, "-", "−", 1) + "×$10^{" + strconv.Itoa(power) + "}$")
}

// fixed writes a number with a true minus sign. Grouping is optional for the sake of years.
func fixed(value float64, places int, grouped bool) string {
	text := strconv.FormatFloat(math.Abs(value), 'f', places, 64)
	whole, _, _ := strings.Cut(text, ".")
	for i := len(whole) - 3; grouped && i > 0; i -= 3 {
		text = text[:i] + "," + text[i:]
	}
	if value < 0 {
		return "−" + text
	}
	return text
}

// Number writes a value to at most so many significant digits, though a whole
// part is never rounded away.
func Number(value float64, digits int) label.Text {
	size := math.Abs(value)
	if math.IsNaN(value) || math.IsInf(value, 0) {
		return label.Literal(strconv.FormatFloat(value, 'g', -1, 64))
	}
	rounded, err := strconv.ParseFloat(strconv.FormatFloat(value, 'e', digits-1, 64), 64)
	if err != nil {
		rounded = value
	}
	switch {
	case size >= 1e9 || size < 1e-4 && size > 0:
		return scientific(rounded)
	case size >= (decimal{1, digits}).value():
		rounded = math.Round(value)
	}
	return label.Literal(fixed(rounded, -1, size >= 1e4))
}

// Count writes a count with its noun, as in "1 point" and "2,000 points".
func Count(count int, noun string) string {
	if count != 1 {
		noun += "s"
	}
	return fixed(float64(count), 0, true) + " " + noun
}
