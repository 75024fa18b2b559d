package syntax

import (
	"strconv"
	"strings"
)

// magic scans one of IPython's commands, if one starts here. Its token has the name, such as "%time", "%%html" or "!".
// The value is the rest of the line, or of the cell; but what a command times or captures is code, and is scanned as such.
func (s *scanner) magic() bool {
	last := token{kind: newline}
	if len(s.tokens) > 0 {
		last = s.tokens[len(s.tokens)-1]
	}
	startsLine := last.kind == newline || last.kind == indent || last.kind == dedent
	if !startsLine && (!last.is("=") || len(s.brackets) > 0) {
		return false
	}
	if startsLine && s.question() {
		return true
	}
	command := token{Pos: s.pos, kind: magic}
	command.text = s.magicName(startsLine)
	isCellMagic := strings.HasPrefix(command.text, "%%")
	switch {
	case command.text == "":
		return false
	case isCellMagic && len(s.tokens) > 0 && (len(s.tokens) > 2 || s.tokens[0].text != "%%capture"):
		panic(syntaxError(command.Pos, "`%s` belongs on the first line of a cell", command.text))
	case isTiming(command.text):
		command.value = s.timingOptions(command.text)
	case isCellMagic && command.text != "%%capture":
		command.value = s.takeWhile(func(rune) bool { return true })
	default:
		command.value = s.joinedLine()
	}
	s.tokens = append(s.tokens, command)
	return true
}

func (s *scanner) magicName(startsLine bool) string {
	rest := s.rest()
	switch name := strings.TrimLeft(rest, "%"); {
	case name != rest && startsName(rune(name[0])):
		return s.takeWhile(func(r rune) bool { return r == '%' }) + s.takeWhile(continuesName)
	case !startsLine:
		return ""
	case strings.HasPrefix(rest, "pip install "), strings.HasPrefix(rest, "conda install "):
		return "%" + s.takeWhile(continuesName)
	case !strings.HasPrefix(rest, "!=") && s.accept("!"):
		return "!"
	}
	return ""
}

func isTiming(name string) bool {
	name = strings.TrimLeft(name, "%")
	return name == "time" || name == "timeit"
}

// joinedLine takes the rest of a line, and each next one after a backslash.
func (s *scanner) joinedLine() (line string) {
	for {
		part, continues := strings.CutSuffix(s.takeWhile(func(r rune) bool { return r != '\n' }), `\`)
		line += part
		if !continues || s.rest() == "\n" {
			return strings.TrimSpace(line)
		}
		s.advance()
	}
}

// timingOptions reads the likes of `-n 100 -r3 -qo` after `%timeit`.
func (s *scanner) timingOptions(name string) (options []Keyword) {
	for strings.HasSuffix(name, "timeit") {
		s.takeWhile(isBlank)
		pos := s.pos
		if !s.accept("-") {
			break
		}
		for _, letter := range s.takeWhile(func(r rune) bool { return 'a' <= r && r <= 'z' }) {
			var value any = true
			if strings.ContainsRune("nrp", letter) {
				s.takeWhile(isBlank)
				value, _ = strconv.ParseInt(s.takeWhile(isDigit), 10, 64)
			} else if letter != 'q' && letter != 'o' {
				panic(unsupported(pos, "option `-"+string(letter)+"` of `%timeit`"))
			}
			options = append(options, Keyword{string(letter), &Literal{Pos: pos, Value: value}})
		}
	}
	return options
}

// question scans a line such as `np.mean?` as `help(np.mean)`.
func (s *scanner) question() bool {
	line, _, _ := strings.Cut(s.rest(), "\n")
	line = strings.TrimRightFunc(line, isBlank)
	if !strings.HasPrefix(line, "?") && !strings.HasSuffix(line, "?") {
		return false
	}
	subject := strings.Trim(line, "?")
	inName := func(r rune) bool { return r == '.' || continuesName(r) }
	if subject == "" || strings.TrimFunc(subject, inName) != "" {
		return false
	}
	isMark := func(r rune) bool { return r == '?' }
	s.emit(identifier, s.pos, "help")
	s.emit(symbol, s.pos, "(")
	s.takeWhile(isMark)
	for inName(s.peek()) {
		s.token()
	}
	s.emit(symbol, s.pos, ")")
	s.takeWhile(isMark)
	return true
}
