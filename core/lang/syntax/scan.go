package syntax

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"drawbook/core/base/fault"
)

type tokenKind uint8

const (
	endOfCell tokenKind = iota
	newline
	indent
	dedent
	identifier
	symbol // an operator, a bracket or a keyword
	number
	text
	fstringStart
	fstringEnd
	fieldStart
	fieldEcho // the source of f"{x = }"
	fieldConversion
	fieldSpec
	fieldEnd
	magic // one of IPython's commands
)

type token struct {
	Pos
	kind  tokenKind
	text  string
	value any // of a number
}

var keywords = []string{
	"False", "None", "True", "and", "as", "assert", "async", "await", "break", "class", "continue", "def",
	"del", "elif", "else", "except", "finally", "for", "from", "global", "if", "import", "in", "is",
	"lambda", "nonlocal", "not", "or", "pass", "raise", "return", "try", "while", "with", "yield",
}

// IsKeyword reports whether Python reserves a word.
func IsKeyword(word string) bool {
	return word != "" && slices.Contains(keywordsByStart[word[0]], word)
}

// Longer symbols come first, so that the first match is the right one.
var symbols = []string{
	"**=", "//=", "<<=", ">>=", "...",
	"**", "//", "<<", ">>", "<=", ">=", "==", "!=", "+=", "-=", "*=", "/=", "%=", "@=", "&=", "|=", "^=", ":=", "->",
	"+", "-", "*", "/", "%", "@", "&", "|", "^", "~", "<", ">", "=", "(", ")", "[", "]", "{", "}", ",", ":", ";", ".",
}

var keywordsByStart, symbolsByStart = byStart(keywords), byStart(symbols)

func byStart(words []string) (sorted [256][]string) {
	for _, word := range words {
		sorted[word[0]] = append(sorted[word[0]], word)
	}
	return sorted
}

type scanner struct {
	source   string
	offset   int
	pos      Pos
	tokens   []token
	indents  []string
	brackets []token
}

func errorAt(pos Pos, kind fault.Kind, format string, args ...any) *fault.Error {
	err := fault.New(kind, format, args...)
	err.Line, err.Column = int(pos.Line), int(pos.Column)
	return err
}

func syntaxError(pos Pos, format string, args ...any) *fault.Error {
	return errorAt(pos, fault.Syntax, format, args...)
}

func unsupported(pos Pos, what string) *fault.Error {
	return errorAt(pos, fault.Unsupported, "Drawbook's Python has no %s", what)
}

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

func scan(source string) []token {
	source = lineEnds.Replace(strings.TrimPrefix(source, "\ufeff"))
	s := &scanner{source: source + "\n", pos: Pos{1, 1}, indents: []string{commonMargin(source)}}
	const bytesPerToken = 5 // a little under what the library's modules have
	s.tokens = make([]token, 0, min(len(source)/bytesPerToken, 1<<16))
	for s.offset < len(s.source) {
		s.line()
	}
	for range s.indents[1:] {
		s.emit(dedent, s.pos, "")
	}
	s.emit(endOfCell, s.pos, "")
	return s.tokens
}

func (s *scanner) rest() string { return s.source[s.offset:] }

// peek returns the next character, or -1 at the end.
func (s *scanner) peek() rune {
	if s.offset == len(s.source) {
		return -1
	}
	r, _ := utf8.DecodeRuneInString(s.rest())
	return r
}

func (s *scanner) advance() rune {
	r, size := utf8.DecodeRuneInString(s.rest())
	if r == utf8.RuneError && size == 1 {
		panic(syntaxError(s.pos, "this text is not UTF-8").WithHint("Save the file with the UTF-8 encoding."))
	}
	s.offset += size
	s.pos.Column++
	if r == '\n' {
		s.pos = Pos{s.pos.Line + 1, 1}
	}
	return r
}

// accept consumes prefix, which must be ASCII, if it comes next.
func (s *scanner) accept(prefix string) bool {
	if !strings.HasPrefix(s.rest(), prefix) {
		return false
	}
	for range len(prefix) {
		s.advance()
	}
	return true
}

func (s *scanner) takeWhile(wanted func(rune) bool) string {
	start := s.offset
	for s.offset < len(s.source) {
		if c := s.source[s.offset]; c < utf8.RuneSelf && c != '\n' { // most, and in need of no decoding
			if !wanted(rune(c)) {
				break
			}
			s.offset++
			s.pos.Column++
			continue
		}
		if !wanted(s.peek()) {
			break
		}
		s.advance()
	}
	return s.source[start:s.offset]
}

func (s *scanner) emit(kind tokenKind, pos Pos, text string) {
	s.tokens = append(s.tokens, token{Pos: pos, kind: kind, text: text})
}

func isBlank(r rune) bool { return r == ' ' || r == '\t' || r == '\f' }
func isDigit(r rune) bool { return '0' <= r && r <= '9' }

func startsName(r rune) bool {
	if r < utf8.RuneSelf {
		return r == '_' || 'a' <= r|0x20 && r|0x20 <= 'z'
	}
	return unicode.IsLetter(r) || unicode.Is(unicode.Nl, r)
}

func continuesName(r rune) bool {
	return startsName(r) || isDigit(r) || r >= utf8.RuneSelf && unicode.In(r, unicode.Nd, unicode.Mn, unicode.Mc, unicode.Pc)
}

// line scans one logical line.
func (s *scanner) line() {
	margin := s.takeWhile(isBlank)
	s.skipSpace()
	if s.accept("\n") {
		return
	}
	s.indentTo(margin)
	for {
		s.skipSpace()
		if s.peek() == -1 && len(s.brackets) > 0 {
			open := s.brackets[len(s.brackets)-1]
			panic(syntaxError(open.Pos, "this `%s` is never closed", open.text).WithHint("Add a `%s`.", closerOf(open.text)))
		}
		if s.peek() == -1 || s.peek() == '\n' {
			s.emit(newline, s.pos, "")
			s.accept("\n")
			return
		}
		if !s.magic() {
			s.token()
		}
	}
}

// skipSpace passes blanks, comments, and line ends that do not end a statement.
func (s *scanner) skipSpace() {
	for {
		s.takeWhile(isBlank)
		if s.peek() == '#' {
			s.takeWhile(func(r rune) bool { return r != '\n' })
		}
		joined := s.accept("\\\n") || len(s.brackets) > 0 && s.accept("\n")
		if !joined {
			return
		}
	}
}

func (s *scanner) indentTo(margin string) {
	current := s.indents[len(s.indents)-1]
	if margin != current && strings.HasPrefix(margin, current) {
		s.indents = append(s.indents, margin)
		s.emit(indent, s.pos, "")
		return
	}
	level := slices.Index(s.indents, margin)
	if level < 0 {
		err := errorAt(s.pos, fault.Indentation, "this line does not line up with any line above it")
		if strings.Contains(margin+current, "\t") {
			panic(err.WithHint("Tabs and spaces are mixed here. Indent with spaces only."))
		}
		panic(err.WithHint("Indent it as far as the other lines of its block."))
	}
	for range s.indents[level+1:] {
		s.emit(dedent, s.pos, "")
	}
	s.indents = s.indents[:level+1]
}

func (s *scanner) token() {
	pos, r := s.pos, s.peek()
	switch {
	case startsName(r):
		word := s.takeWhile(continuesName)
		switch {
		case (s.peek() == '"' || s.peek() == '\'') && isStringPrefix(word):
			s.string(pos, strings.ToLower(word))
		case IsKeyword(word):
			s.emit(symbol, pos, word)
		default:
			s.name(pos, word)
		}
	case isDigit(r) || r == '.' && isDigit(rune(s.source[s.offset+1])):
		s.number()
	case r == '"' || r == '\'':
		s.string(pos, "")
	default:
		s.symbol()
	}
}

// name emits an identifier in its NFKC form, so that ϕ and φ are one name (PEP 3131).
func (s *scanner) name(pos Pos, word string) {
	name := norm.NFKC.String(word)
	if name != word && IsKeyword(name) {
		panic(syntaxError(pos, "`%s` is written with special letters", word).WithHint("Type `%s` instead.", name))
	}
	s.emit(identifier, pos, name)
}

func (s *scanner) symbol() {
	pos, candidates := s.pos, symbolsByStart[s.source[s.offset]]
	index := slices.IndexFunc(candidates, s.accept)
	if index < 0 {
		panic(strayCharacter(pos, s.advance()))
	}
	s.emit(symbol, pos, candidates[index])
	switch found := s.tokens[len(s.tokens)-1]; found.text {
	case "(", "[", "{":
		s.open(found)
	case ")", "]", "}":
		if len(s.brackets) == 0 {
			panic(syntaxError(pos, "this `%s` closes nothing", found.text).WithHint("Remove it, or add the bracket that opens it."))
		}
		open := s.brackets[len(s.brackets)-1]
		if closerOf(open.text) != found.text {
			panic(syntaxError(pos, "this `%s` does not match the `%s` on line %d", found.text, open.text, open.Line).
				WithHint("That bracket needs a `%s` first.", closerOf(open.text)))
		}
		s.brackets = s.brackets[:len(s.brackets)-1]
	}
}

func (s *scanner) open(bracket token) {
	if len(s.brackets) == MaxNesting {
		panic(tooDeep(bracket.Pos))
	}
	s.brackets = append(s.brackets, bracket)
}

func closerOf(open string) string { return string(")]}"[strings.Index("([{", open)]) }
