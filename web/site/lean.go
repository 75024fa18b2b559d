package site

import (
	"strings"
	"unicode/utf8"

	"drawbook/core/lang/syntax"
)

// word is a token with its text.
type word struct {
	syntax.Token
	text string
}

// lean returns a module of the library without what only its maintainers read: comments, the types in signatures,
// spare spaces, and the docstrings that `help` cannot reach. It then packs about an eighth smaller.
func lean(path, source string) string {
	isPrivate := strings.Contains("/"+path, "/_") && !strings.HasSuffix(path, "/__init__.py")
	var out strings.Builder
	hidesDoc := isPrivate
	for _, words := range statements(source) {
		depth := int(words[0].Column-1) / 4
		switch first := words[0]; {
		case hidesDoc && len(words) == 1 && strings.HasPrefix(first.text, `"""`) && !strings.Contains(first.text, "Example:"):
			words[0].text = `""`
		case first.Symbol == "def":
			words = withoutTypes(words)
		}
		defines := words[0].Symbol == "def" || words[0].Symbol == "class"
		hidesDoc = defines && (words[1].Name[0] == '_' && !strings.HasSuffix(words[1].Name, "__") || isPrivate && depth == 0)
		out.WriteString(strings.Repeat("\t", depth))
		for i, w := range words {
			if i > 0 && !isPunctuation(words[i-1]) && !isPunctuation(w) {
				out.WriteByte(' ')
			}
			out.WriteString(w.text)
		}
		out.WriteByte('\n')
	}
	return out.String()
}

func isPunctuation(w word) bool { return w.Symbol != "" && !syntax.IsKeyword(w.Symbol) }

// statements splits source into its logical lines.
func statements(source string) (all [][]word) {
	tokens, lines := syntax.Tokens(source), strings.SplitAfter(source, "\n")
	starts := make([]int, len(lines)+1)
	for i, line := range lines {
		starts[i+1] = starts[i] + len(line)
	}
	offset := func(pos syntax.Pos) int {
		at := starts[pos.Line-1]
		for range pos.Column - 1 {
			_, size := utf8.DecodeRuneInString(source[at:])
			at += size
		}
		return at
	}
	var words []word
	for i, token := range tokens {
		switch text := token.Symbol + token.Name; text {
		case "\n":
			all, words = append(all, words), nil
		case "": // a literal reaches to the next token
			words = append(words, word{token, strings.TrimRight(source[offset(token.Pos):offset(tokens[i+1].Pos)], " ")})
		default:
			words = append(words, word{token, text})
		}
	}
	return all
}

// withoutTypes drops the annotations from a `def`. They are never evaluated.
func withoutTypes(words []word) (kept []word) {
	depth, inType, inDefault, inResult := 0, false, false, false
	for i, w := range words {
		switch w.Symbol {
		case "(", "[", "{":
			depth++
		case ")", "]", "}":
			depth--
			inType = inType && depth > 0
		case ",", "=":
			if depth == 1 {
				inType, inDefault = false, w.Symbol == "="
			}
		case "->":
			inResult = true
		case ":":
			if depth == 0 {
				return append(kept, words[i:]...)
			}
			inType = inType || depth == 1 && !inDefault
		}
		if !inType && !inResult {
			kept = append(kept, w)
		}
	}
	return kept
}
