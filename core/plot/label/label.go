// Package label sets the text of a figure. Between dollar signs it reads the
// part of TeX that labels use: Greek letters, symbols, accents, subscripts and
// superscripts. Everything stays text, and only this package's own tags reach
// the page.
package label

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// Em is the size in pixels of tick labels and annotations.
const Em = 12

// Text is one label in three forms.
type Text struct {
	HTML  string
	Plain string  // for screen readers and terminals
	Width float64 // pixels at size Em; an estimate that errs on the wide side
}

func (t *Text) add(more Text) {
	t.HTML, t.Plain, t.Width = t.HTML+more.HTML, t.Plain+more.Plain, t.Width+more.Width
}

func (t Text) within(tag string) Text {
	t.HTML = "<" + tag + ">" + t.HTML + "</" + tag + ">"
	return t
}

// A label longer than this many bytes is cut: it is a mistake, such as a
// printed array, and would bury the figure.
const longest = 400

// Parse reads a label.
func Parse(source string) Text {
	if len(source) > longest {
		source = strings.ToValidUTF8(source[:longest], "") + "…"
	}
	const escapedDollar = "\x00"
	parts := strings.Split(strings.ReplaceAll(source, `\$`, escapedDollar), "$")
	var text Text
	for i := 0; i < len(parts); i++ {
		text.add(Literal(strings.ReplaceAll(parts[i], escapedDollar, "$")))
		switch {
		case i+2 < len(parts) && parts[i+1] != "" && (!startsWithDigit(parts[i+1]) || !startsWithDigit(parts[i+2])): // not "$5 to $10"
			i++
			text.add(parseMath(strings.ReplaceAll(parts[i], escapedDollar, `\$`)))
		case i+1 < len(parts):
			text.add(Literal("$"))
		}
	}
	return text
}

// Fraction is a formula in the parts that stand around a fraction's rule.
type Fraction struct{ Before, Above, Below, After Text }

// AroundFraction splits a label that is one formula at a fraction that is too long to read on one line.
func AroundFraction(source string) (parts Fraction, isLong bool) {
	formula, _ := strings.CutPrefix(source, "$")
	before, rest, found := strings.Cut(formula, `\frac`)
	if !found || formula == source || len(source) > longest || strings.Count(formula, "$") != 1 || strings.Contains(before, "$") ||
		strings.Count(before, "{") != strings.Count(before, "}") {
		return parts, false
	}
	rest, words, _ := strings.Cut(rest, "$")
	p := &mathParser{rest: unescaper.Replace(rest)}
	parts.Before, parts.Above, parts.Below = parseMath(before), p.atom(), p.atom()
	parts.After = parseMath(p.rest)
	parts.After.add(Literal(words))
	return parts, parts.Above.Width+parts.Below.Width > 8*Em
}

func startsWithDigit(s string) bool { return s != "" && s[0] >= '0' && s[0] <= '9' }

var escaper = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;", `"`, "&quot;", "'", "&#39;")

// Escape makes text safe in HTML content and attributes.
func Escape(text string) string { return escaper.Replace(text) }

// Literal is text that is shown as it is.
func Literal(text string) Text {
	text = strings.Map(printable, text)
	widest, width := 0.0, 0.0
	for _, r := range text {
		width += advance(r)
		if r == '\n' {
			width = 0
		}
		widest = max(widest, width)
	}
	return Text{HTML: Escape(text), Plain: text, Width: widest * Em}
}

// printable replaces what XML forbids.
func printable(r rune) rune {
	if r < ' ' && r != '\n' {
		return ' '
	}
	return r
}

// Folded breaks plain text at the space that makes it narrowest.
func (t Text) Folded() Text {
	best := t
	for i := 0; i < len(t.Plain) && t.HTML == Escape(t.Plain); i++ {
		if t.Plain[i] != ' ' {
			continue
		}
		if folded := Literal(t.Plain[:i] + "\n" + t.Plain[i+1:]); folded.Width < best.Width {
			best = folded
		}
	}
	return best
}

// advance is a character's width in ems in a wide sans-serif with tabular figures.
func advance(r rune) float64 {
	switch {
	case unicode.Is(unicode.Mn, r):
		return 0
	case strings.ContainsRune(" \u2009.,:;'|!ijlI", r):
		return 0.32
	case strings.ContainsRune("frt()[]/", r):
		return 0.42
	case strings.ContainsRune("mwMW%@…", r):
		return 1
	case r >= 0x2e80: // East Asian scripts and emoji
		return 1.2
	case unicode.IsUpper(r) || r >= utf8.RuneSelf && !unicode.IsLetter(r):
		return 0.75
	case unicode.IsLower(r):
		return 0.61
	default:
		return 0.65
	}
}
