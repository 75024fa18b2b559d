package lesson

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"
)

// As in Pandoc, a `---` with a blank line after it is a rule, not front matter.
var frontMatter = regexp.MustCompile(`\A\s*---[ \t]*\n((?:[ \t]*\S.*\n)(?:.*\n)*?)??(?:---|\.\.\.)[ \t]*\n`)

// FrontMatter returns where a file's YAML lies, and where the text after it starts. All are 0 if there is none.
func FrontMatter(source []byte) (start, end, body int) {
	match := frontMatter.FindSubmatchIndex(source)
	if match == nil {
		return 0, 0, 0
	}
	return max(match[2], 0), max(match[3], 0), match[1]
}

// takeFrontMatter reads the YAML header and blanks it, so that later lines keep their numbers.
// Keys meant for other tools, such as Quarto's `format`, are passed over.
func (l *Lesson) takeFrontMatter(problems *Problems) {
	start, end, body := FrontMatter(l.source)
	var header struct {
		Title, Description, Identity    string
		Needs                           names
		Author, Authors, Date, Subtitle words
		Execute                         any
		Minutes                         int
	}
	if err := yaml.Unmarshal(PlainSpaces(l.source[start:end]), &header); err != nil {
		problem := YAMLProblem(err)
		problems.add(l.lineAt(start)+problem.Line-1, "in the front matter, %s", problem.Message)
	}
	l.Title, l.Description = strings.TrimSpace(header.Title), cmp.Or(strings.TrimSpace(header.Description), string(header.Subtitle))
	l.Identity, l.Needs, l.Minutes = header.Identity, header.Needs, header.Minutes
	l.Author, l.Date = string(cmp.Or(header.Author, header.Authors)), string(header.Date)
	defaults, _ := header.Execute.(map[string]any)
	l.foldsCode, l.hidesNotes = defaults["echo"] == false, defaults["warning"] == false
	if l.Minutes < 0 {
		problems.add(l.lineAt(start), "in the front matter, `minutes` cannot be negative")
	}
	for line := range bytes.Lines(l.source[:body]) {
		copy(line, bytes.Repeat([]byte{' '}, len(line)-1))
	}
}

// PlainSpaces replaces the no-break spaces that pasted text brings, which YAML does not take for spaces.
func PlainSpaces(text []byte) []byte { return bytes.ReplaceAll(text, []byte("\u00a0"), []byte(" ")) }

// names is a list, which needs no brackets if it has one item.
type names []string

// UnmarshalYAML implements yaml.Unmarshaler.
func (n *names) UnmarshalYAML(node *yaml.Node) error {
	if node.Kind == yaml.ScalarNode {
		*n = names{node.Value}
		return nil
	}
	return node.Decode((*[]string)(n))
}

// words is a setting as it was typed. Quarto's lists of authors, and its authors with an affiliation, give their names.
type words string

// UnmarshalYAML implements yaml.Unmarshaler.
func (w *words) UnmarshalYAML(node *yaml.Node) error {
	var found []words
	var person struct{ Name, Given, Family words }
	var err error
	separator := ", "
	switch node.Kind {
	case yaml.SequenceNode:
		err = node.Decode(&found)
	case yaml.MappingNode:
		err = node.Decode(&person)
		found, separator = []words{person.Name, person.Given, person.Family}, " "
	default:
		found = []words{words(strings.TrimSpace(node.Value))}
	}
	for _, part := range found {
		if *w != "" && part != "" {
			*w += words(separator)
		}
		*w += part
	}
	return err
}

var (
	yamlLine     = regexp.MustCompile(`^(?:yaml: )?(?:line (\d+): )?(.*)`)
	yamlBadKey   = regexp.MustCompile(`^field (\S+) not found`)
	yamlBadValue = regexp.MustCompile("^cannot unmarshal !!\\w+( `.*`)?")
)

// YAMLProblem words an error from the YAML library for an author.
func YAMLProblem(err error) Problem {
	text := err.Error()
	if mismatch, ok := errors.AsType[*yaml.TypeError](err); ok {
		text = mismatch.Errors[0]
	}
	parts := yamlLine.FindStringSubmatch(text)
	line, _ := strconv.Atoi(parts[1])
	message := parts[2] + "; put text that holds `: ` or starts with a symbol in quotes"
	if key := yamlBadKey.FindStringSubmatch(parts[2]); key != nil {
		message = fmt.Sprintf("there is no setting `%s`", key[1])
	} else if value := yamlBadValue.FindStringSubmatch(parts[2]); value != nil {
		message = "the value" + value[1] + " is of the wrong kind; write each setting as `key: value`"
	}
	return Problem{max(line, 1), message}
}
