package syntax

import (
	"math/big"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"drawbook/core/base/fault"
	"drawbook/core/base/pytext"
)

func (s *scanner) number() {
	pos, start := s.pos, s.offset
	digits := func() { s.takeWhile(func(r rune) bool { return isDigit(r) || r == '_' }) }
	isFloat := false
	if rest := s.rest(); rest[0] == '0' && strings.ContainsRune("xXoObB", rune(rest[1])) {
		s.takeWhile(continuesName)
	} else {
		digits()
		isFloat = s.accept(".")
		if isFloat {
			digits()
		}
		if s.atExponent() {
			isFloat = true
			s.advance()
			_ = s.accept("+") || s.accept("-")
			digits()
		}
	}
	literal := s.source[start:s.offset]
	imaginary := s.accept("j") || s.accept("J")
	s.refuseSuffix(pos, s.source[start:s.offset])
	value := numberValue(pos, literal, isFloat || imaginary)
	if imaginary {
		value = complex(0, value.(float64))
	}
	s.tokens = append(s.tokens, token{Pos: pos, kind: number, text: s.source[start:s.offset], value: value})
}

func (s *scanner) atExponent() bool {
	rest := s.rest()
	if rest[0] != 'e' && rest[0] != 'E' {
		return false
	}
	return isDigit(rune(rest[1])) || (rest[1] == '+' || rest[1] == '-') && isDigit(rune(rest[2]))
}

// refuseSuffix explains 2x. A keyword may touch a number, as in Python.
func (s *scanner) refuseSuffix(pos Pos, literal string) {
	rest := s.rest()
	suffix := rest[:strings.IndexFunc(rest, func(r rune) bool { return !continuesName(r) })]
	if suffix != "" && !slices.Contains(keywords, suffix) {
		panic(syntaxError(pos, "`%s%s` is neither a number nor a name", literal, suffix).
			WithHint("To multiply, write `%s * %s`. A name cannot start with a digit.", literal, suffix))
	}
}

func numberValue(pos Pos, literal string, isFloat bool) any {
	if len(literal) > pytext.MaxDigits {
		panic(errorAt(pos, fault.Limit, "this number has more than %d digits", pytext.MaxDigits))
	}
	if isFloat {
		// Out of range is no error: Python reads 1e999 as inf.
		if value, err := strconv.ParseFloat(literal, 64); err == nil || value != 0 {
			return value
		}
	} else if bare := strings.TrimLeft(literal, "0_"); literal[0] == '0' && bare != "" && isDigit(rune(bare[0])) {
		panic(syntaxError(pos, "a whole number cannot start with 0").
			WithHint("Write `%s`. Large numbers take `_` between thousands, not commas.", bare))
	} else if value, ok := new(big.Int).SetString(literal, 0); ok {
		if value.IsInt64() {
			return value.Int64()
		}
		return value
	}
	panic(syntaxError(pos, "`%s` is not a valid number", literal))
}

func isStringPrefix(word string) bool {
	return slices.Contains([]string{"r", "f", "u", "b", "t", "rf", "fr", "rb", "br", "rt", "tr"}, strings.ToLower(word))
}

// quoting describes the string literal being scanned.
type quoting struct {
	start          Pos
	quote          string
	raw, formatted bool
}

func (s *scanner) string(pos Pos, prefix string) {
	if strings.ContainsAny(prefix, "bt") {
		panic(unsupported(pos, "bytes or template strings"))
	}
	q := quoting{start: pos, quote: s.rest()[:1], raw: strings.Contains(prefix, "r"), formatted: strings.Contains(prefix, "f")}
	if triple := strings.Repeat(q.quote, 3); s.accept(triple) {
		q.quote = triple
	} else {
		s.advance()
	}
	if q.formatted {
		s.emit(fstringStart, pos, "")
	}
	s.stringBody(q, false)
	if q.formatted {
		s.emit(fstringEnd, s.pos, "")
	}
}

func isPlainInString(r rune) bool {
	return r != '"' && r != '\'' && r != '\\' && r != '{' && r != '}' && r != '\n'
}

// stringBody scans to the closing quote or, in a format spec, up to its "}".
func (s *scanner) stringBody(q quoting, inSpec bool) {
	var body strings.Builder
	flush := func() {
		s.emit(text, q.start, body.String())
		body.Reset()
	}
	for {
		switch r := s.peek(); {
		case inSpec && (r == '}' || strings.HasPrefix(s.rest(), q.quote)), !inSpec && s.accept(q.quote):
			flush()
			return
		case r == -1 || r == '\n' && len(q.quote) == 1:
			panic(syntaxError(q.start, "this string is never closed").WithHint("End it with `%s`.", q.quote))
		case r == '\\':
			s.escape(q, &body)
		case !q.formatted || r != '{' && r != '}':
			body.WriteRune(s.advance())
			body.WriteString(s.takeWhile(isPlainInString))
		case !inSpec && (s.accept("{{") || s.accept("}}")):
			body.WriteRune(r)
		case r == '}':
			panic(syntaxError(s.pos, "this `}` closes nothing").WithHint("Write `}}` for a brace in an f-string."))
		default:
			flush()
			s.field(q)
		}
	}
}

func (s *scanner) escape(q quoting, body *strings.Builder) {
	pos := s.pos
	s.advance()
	r := s.peek()
	switch simple := strings.IndexRune(`\'"abfnrtv`, r); {
	case q.formatted && (r == '{' || r == '}'):
		body.WriteByte('\\')
	case q.raw || simple < 0 && !strings.ContainsRune("\n01234567xuUN", r):
		body.WriteByte('\\')
		body.WriteRune(s.advance())
	case simple >= 0:
		s.advance()
		body.WriteByte("\\'\"\a\b\f\n\r\t\v"[simple])
	case r == '\n':
		s.advance()
	case r == 'N':
		panic(unsupported(pos, "`\\N{...}` escapes"))
	default:
		body.WriteRune(s.numericEscape(pos))
	}
}

func (s *scanner) numericEscape(pos Pos) rune {
	base, most, digits := 8, 3, "01234567"
	if width := strings.IndexRune("xuU", s.peek()); width >= 0 {
		s.advance()
		base, most, digits = 16, 2<<width, "0123456789abcdefABCDEF"
	}
	count := 0
	found := s.takeWhile(func(r rune) bool { count++; return count <= most && strings.ContainsRune(digits, r) })
	code, err := strconv.ParseInt(found, base, 32)
	if err != nil || base == 16 && len(found) < most || !utf8.ValidRune(rune(code)) {
		panic(syntaxError(pos, "this backslash does not start a valid character code").
			WithHint("To keep a backslash, double it or put `r` before the string."))
	}
	return rune(code)
}

// field scans {expression=!conversion:spec} in an f-string.
func (s *scanner) field(q quoting) {
	open := token{Pos: s.pos, kind: fieldStart, text: "{"}
	s.advance()
	s.tokens = append(s.tokens, open)
	s.open(open)
	start, depth := s.offset, len(s.brackets)
	for s.skipSpace(); s.peek() != -1 && (len(s.brackets) > depth || !s.atFieldSuffix(q)); s.skipSpace() {
		s.token()
	}
	if s.accept("=") {
		s.takeWhile(isBlank)
		s.emit(fieldEcho, s.pos, s.source[start:s.offset])
	}
	pos := s.pos
	if s.accept("!") {
		s.emit(fieldConversion, pos, s.takeWhile(continuesName))
	}
	if s.accept(":") {
		s.emit(fieldSpec, s.pos, "")
		s.stringBody(q, true)
	}
	s.emit(fieldEnd, s.pos, "}")
	if !s.accept("}") {
		panic(syntaxError(open.Pos, "this `{` in the f-string is never closed").WithHint("Add a `}`, or write `{{` for a brace."))
	}
	s.brackets = s.brackets[:depth-1]
}

func (s *scanner) atFieldSuffix(q quoting) bool {
	rest := s.rest()
	if after, quoted := strings.CutPrefix(rest, q.quote); quoted && len(q.quote) == 1 {
		// A quote that nothing on its line closes is the f-string's own end.
		line, _, _ := strings.Cut(after, "\n")
		return !strings.Contains(line, q.quote)
	}
	return rest[0] == '}' || rest[0] == ':' || (rest[0] == '!' || rest[0] == '=') && rest[1] != '='
}
