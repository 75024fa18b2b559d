package builtins

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"drawbook/core/base/fault"
	"drawbook/core/lang/bind"
	"drawbook/core/lang/interp"
)

var letterMethods = []*interp.Builtin{
	recaser("upper", "The text in capitals.", func(int, rune, bool) bool { return true }),
	recaser("lower", "The text in small letters.", func(int, rune, bool) bool { return false }),
	recaser("capitalize", "The text with only its first letter a capital.", func(i int, _ rune, _ bool) bool { return i == 0 }),
	recaser("title", "The text with a capital on each word.", func(_ int, _ rune, inWord bool) bool { return !inWord }),
	recaser("swapcase", "The text with capitals and small letters swapped.", func(_ int, r rune, _ bool) bool { return isLower(r) }),
	bind.Pure("casefold()", "The text in a form for comparing without regard to case.", `"Straße".casefold()`, func(c call) value {
		if isASCII(c.text()) {
			return interp.String(strings.ToLower(c.text()))
		}
		if i := strings.IndexFunc(c.text(), func(r rune) bool { return r == 'ı' || r == 'ẞ' || unicode.Is(unicode.Cherokee, r) }); i >= 0 {
			panic(unknownLetter([]rune(c.text()[i:])[0]))
		}
		capitals, _ := c.CallMethod(c.Self(), "upper").Text()
		return interp.String(strings.ToLower(capitals))
	}),
	bind.Pure("isprintable()", "Whether every character shows.", `"a\n".isprintable()`, func(c call) value {
		return interp.Bool(!strings.ContainsFunc(c.text(), func(r rune) bool { return !unicode.IsPrint(r) }))
	}),
	classifier("isalpha", "letters", unicode.IsLetter),
	classifier("isalnum", "letters and numerals", func(r rune) bool { return unicode.IsLetter(r) || unicode.IsNumber(r) }),
	classifier("isdecimal", "decimal digits", unicode.IsDigit),
	classifier("isdigit", "digits", digitUnless(unicode.No)),
	classifier("isnumeric", "numerals", digitUnless(unicode.N, unicode.Han)),
	classifier("isspace", "white space", isSpace),
	caseTest("islower", "small", isLower, isUpper),
	caseTest("isupper", "capitals", isUpper, isLower),
	bind.Pure("isascii()", "Whether every character is in ASCII.", `"abc".isascii()`, func(c call) value {
		return interp.Bool(isASCII(c.text()))
	}),
}

func isLower(r rune) bool {
	return 'a' <= r && r <= 'z' || r > unicode.MaxASCII && unicode.In(r, unicode.Ll, unicode.Other_Lowercase)
}

func isUpper(r rune) bool {
	return 'A' <= r && r <= 'Z' || r > unicode.MaxASCII && unicode.In(r, unicode.Lu, unicode.Other_Uppercase)
}

func isCased(r rune) bool {
	return isLower(r) || isUpper(r) || r > unicode.MaxASCII && unicode.IsTitle(r)
}

// irregular holds the letters that change length with their case, or have a
// third case for titles. Their tables would add to every download.
var irregular = &unicode.RangeTable{R16: []unicode.Range16{
	{Lo: 0x130, Hi: 0x130, Stride: 1}, {Lo: 0x149, Hi: 0x149, Stride: 1}, {Lo: 0x1c4, Hi: 0x1cc, Stride: 1},
	{Lo: 0x1f0, Hi: 0x1f3, Stride: 1}, {Lo: 0x390, Hi: 0x3b0, Stride: 0x20}, {Lo: 0x587, Hi: 0x587, Stride: 1},
	{Lo: 0x10d0, Hi: 0x10ff, Stride: 1}, {Lo: 0x1e96, Hi: 0x1e9a, Stride: 1}, {Lo: 0x1f50, Hi: 0x1fff, Stride: 1},
	{Lo: 0xfb00, Hi: 0xfb17, Stride: 1},
}}

func unknownLetter(r rune) *fault.Error {
	return fault.New(fault.Unsupported, "Drawbook lacks the Unicode rules that this method needs for `%c`", r)
}

var forASCII = map[string]func(string) string{"upper": strings.ToUpper, "lower": strings.ToLower}

func isASCII(text string) bool {
	var seen byte
	for i := range len(text) {
		seen |= text[i]
	}
	return seen <= unicode.MaxASCII
}

func recaser(name, help string, wantsCapital func(i int, r rune, inWord bool) bool) *interp.Builtin {
	whole := forASCII[name]
	return bind.Pure(name+"()", help, `"monte Carlo".`+name+"()", func(c call) value {
		text := c.text()
		if whole != nil && isASCII(text) {
			return interp.String(whole(text))
		}
		out, inWord := make([]byte, 0, len(text)), false
		for i, r := range text {
			switch capital := wantsCapital(i, r, inWord); {
			case r <= unicode.MaxASCII:
				if inWord = 'a' <= r|' ' && r|' ' <= 'z'; inWord && capital {
					r &^= ' '
				} else if inWord {
					r |= ' '
				}
				out = append(out, byte(r))
				continue
			case unicode.Is(irregular, r):
				panic(unknownLetter(r))
			case capital && r == 'ß' && (name == "title" || name == "capitalize"):
				out = append(out, "Ss"...)
			case capital && r == 'ß':
				out = append(out, "SS"...)
			case capital:
				out = utf8.AppendRune(out, unicode.ToUpper(r))
			case r == 'Σ' && endsWord(text[:i], text[i+len("Σ"):]):
				out = append(out, "ς"...)
			default:
				out = utf8.AppendRune(out, unicode.ToLower(r))
			}
			inWord = isCased(r)
		}
		return interp.StringOf(out)
	})
}

// endsWord is Unicode's condition Final_Sigma, which looks past accents and apostrophes.
func endsWord(before, after string) bool {
	isIgnored := func(r rune) bool {
		return strings.ContainsRune("'.:·‘’", r) || unicode.In(r, unicode.Mn, unicode.Me, unicode.Cf, unicode.Lm, unicode.Sk)
	}
	last, _ := utf8.DecodeLastRuneInString(strings.TrimRightFunc(before, isIgnored))
	first, _ := utf8.DecodeRuneInString(strings.TrimLeftFunc(after, isIgnored))
	return isCased(last) && !isCased(first)
}

// digitUnless refuses the ranges in which Go's tables do not say what counts as a numeral.
func digitUnless(unsure ...*unicode.RangeTable) func(rune) bool {
	return func(r rune) bool {
		if !unicode.IsDigit(r) && unicode.In(r, unsure...) {
			panic(unknownLetter(r))
		}
		return unicode.IsDigit(r)
	}
}

func classifier(name, what string, belongs func(rune) bool) *interp.Builtin {
	return bind.Pure(name+"()", "Whether the text is all "+what+", and not empty.", `"42".`+name+"()", func(c call) value {
		text := c.text()
		var passed [unicode.MaxASCII + 1]bool // each test is a call
		for _, r := range text {
			switch {
			case r <= unicode.MaxASCII && passed[r]:
			case !belongs(r):
				return interp.Bool(false)
			case r <= unicode.MaxASCII:
				passed[r] = true
			}
		}
		return interp.Bool(text != "")
	})
}

func caseTest(name, what string, wanted, other func(rune) bool) *interp.Builtin {
	unwanted := func(r rune) bool { return other(r) || r > unicode.MaxASCII && unicode.IsTitle(r) }
	return bind.Pure(name+"()", "Whether the text has letters, and all are "+what+".", `"HT".`+name+"()", func(c call) value {
		return interp.Bool(strings.ContainsFunc(c.text(), wanted) && !strings.ContainsFunc(c.text(), unwanted))
	})
}
