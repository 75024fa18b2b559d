package builtins

import (
	"math"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"drawbook/core/base/memory"
	"drawbook/core/base/pytext"
	"drawbook/core/lang/bind"
	"drawbook/core/lang/interp"
)

func init() {
	interp.StrType.New = bind.Pure(`str(x="", /)`, "A value as text, the way `print` writes it.", `"n = " + str(10)`,
		func(c call) value { return c.ToStr(c.Arg("x")) }).WithQuick(quickOfOne((*thread).ToStr))
	interp.StrType.Methods(stringMethods...).Methods(letterMethods...).Methods(formatMethod, formatMap, translate).Functions(makeTable)
	interp.StrType.Lacks = interp.Lacking("encode", "expandtabs", "isidentifier", "istitle")
}

// text returns the receiver of a string's method.
func (c *call) text() string {
	text, _ := c.Self().Text()
	return text
}

var stringMethods = []*interp.Builtin{
	bind.Pure("join(pieces, /)", "Joins strings, with this one between them.", `", ".join(["H", "T"])`,
		func(c call) value { return join(c.Thread, c.Self(), c.Arg("pieces")) }).WithQuick(quickOfTwo(join)),
	splitter("split", "start", false), splitter("rsplit", "end", true),
	bind.Pure("splitlines(keepends=False)", "The lines of the text.", `"a\nb".splitlines()`, splitLines),
	partitioner("partition", "first", false), partitioner("rpartition", "last", true),
	stripper("strip", "both ends", strings.TrimFunc),
	stripper("lstrip", "the start", strings.TrimLeftFunc),
	stripper("rstrip", "the end", strings.TrimRightFunc),
	remover("removeprefix", "start", strings.TrimPrefix), remover("removesuffix", "end", strings.TrimSuffix),
	matcher("startswith", "starts", strings.HasPrefix), matcher("endswith", "ends", strings.HasSuffix),
	finder("find", "first", strings.Index, false), finder("rfind", "last", strings.LastIndex, false),
	finder("index", "first", strings.Index, true), finder("rindex", "last", strings.LastIndex, true),
	bind.Pure("count(part, start=None, end=None, /)", "How often a part occurs, without overlaps.", `"HTHH".count("H")`,
		func(c call) value {
			if text, _, ok := c.window(); ok {
				return interp.Int(strings.Count(text, c.Text("part")))
			}
			return interp.Int(0)
		}).WithQuick(quickOfTexts(func(text, part string) value { return interp.Int(strings.Count(text, part)) })),
	bind.Pure("replace(old, new, /, count=-1)", "The text with one part swapped for another.", `"HTH".replace("H", "1")`,
		func(c call) value {
			text, old, replacement := c.text(), c.Text("old"), c.Text("new")
			memory.Reserve(strings.Count(text, old), len(replacement))
			return interp.String(strings.Replace(text, old, replacement, c.Int("count")))
		}),
	padder("ljust", "on the right", func(_, _ int) int { return 0 }),
	padder("rjust", "on the left", func(missing, _ int) int { return missing }),
	padder("center", "on both sides", func(missing, width int) int { return missing/2 + missing&width&1 }),
	bind.Pure("zfill(width, /)", "Pads a number with zeros on the left.", `"-7".zfill(4)`, func(c call) value {
		sign, text := "", c.text()
		if strings.HasPrefix(text, "-") || strings.HasPrefix(text, "+") {
			sign, text = text[:1], text[1:]
		}
		width := c.Int("width")
		memory.Reserve(max(width, 0), 1)
		return interp.String(sign + pytext.Spec{Fill: '0', Align: '>', Width: width - len(sign), Precision: -1}.Text(text))
	}),
}

func join(t *thread, separator, pieces value) value {
	if _, isList := interp.As[*interp.List](pieces); !isList { // as Python does, and a generator then need not pause
		pieces = t.List(pieces)
	}
	items, copied := interp.ItemsOf(pieces), false
	for i, piece := range items {
		if _, isPlain := interp.As[*interp.Str](piece); isPlain {
			continue
		}
		text, ok := piece.Text()
		if !ok {
			panic(interp.WrongType("each piece to join", "a string", piece).WithHint("Write `join(str(x) for x in items)`."))
		}
		if !copied {
			items, copied = memory.Clone(items), true
		}
		items[i] = interp.String(text)
	}
	between, _ := separator.Text()
	return interp.JoinStrings(items, between)
}

// isSpace also counts the four ASCII separators, as Python does.
func isSpace(r rune) bool {
	if r < utf8.RuneSelf {
		return '\t' <= r && r <= '\r' || 0x1c <= r && r <= ' '
	}
	return unicode.IsSpace(r)
}

func (c *call) separator() string {
	text := c.Text("sep")
	if text == "" {
		panic(valueError("the separator cannot be empty").WithHint("For the characters of a string, write `list(text)`."))
	}
	return text
}

func splitter(name, side string, fromEnd bool) *interp.Builtin {
	help := "Splits at each `sep`, or at runs of white space; `maxsplit` counts from the " + side + "."
	return bind.Pure(name+"(sep=None, maxsplit=-1)", help, `"a,b,c".`+name+`(",", 1)`, func(c call) value {
		text, sep, limit := c.text(), "", c.Int("maxsplit")
		if c.Given("sep") {
			sep = c.separator()
		}
		if !fromEnd {
			return c.NewStringList(split(text, sep, limit))
		}
		return c.NewStringList(splitFromEnd(text, sep, limit))
	})
}

func splitFromEnd(text, sep string, limit int) (parts []string) {
	for ; ; limit-- {
		start, size := strings.LastIndex(text, sep), len(sep)
		if sep == "" {
			text = strings.TrimRightFunc(text, isSpace)
			start = strings.LastIndexFunc(text, isSpace)
			_, size = utf8.DecodeRuneInString(text[max(start, 0):])
		}
		if start < 0 || limit == 0 {
			break
		}
		parts, text = memory.Append(parts, text[start+size:]), text[:start]
	}
	if sep != "" || text != "" {
		parts = append(parts, text)
	}
	slices.Reverse(parts)
	return parts
}

func split(text, sep string, limit int) (parts []string) {
	if limit < 0 {
		limit = math.MaxInt
	}
	if sep == "" {
		return splitWords(text, limit)
	}
	count := min(strings.Count(text, sep), limit) + 1
	memory.Reserve(count, 16)
	return strings.SplitN(text, sep, count)
}

func splitWords(text string, limit int) []string {
	words, start := make([]string, 0, 8), -1
	for i, r := range text {
		switch space := (r <= ' ' || r >= utf8.RuneSelf) && isSpace(r); {
		case space && start >= 0:
			words, start = memory.Append(words, text[start:i]), -1
		case !space && start < 0 && len(words) == limit:
			return append(words, text[i:])
		case !space && start < 0:
			start = i
		}
	}
	if start >= 0 {
		words = append(words, text[start:])
	}
	return words
}

func splitLines(c call) value {
	var lines []string
	text, keep := c.text(), c.Flag("keepends")
	for text != "" {
		end, next := len(text), len(text)
		if i := indexOfLineEnd(text); i >= 0 {
			_, size := utf8.DecodeRuneInString(text[i:])
			end, next = i, i+size
			if strings.HasPrefix(text[i:], "\r\n") {
				next++
			}
		}
		if keep {
			end = next
		}
		lines, text = memory.Append(lines, text[:end]), text[next:]
	}
	return c.NewStringList(lines)
}

func indexOfLineEnd(text string) int {
	for i, r := range text {
		if r < ' ' && ('\n' <= r && r <= '\r' || 0x1c <= r && r <= 0x1e) || r == 0x85 || r|1 == 0x2029 {
			return i
		}
	}
	return -1
}

func partitioner(name, which string, fromEnd bool) *interp.Builtin {
	help := "What stands before the " + which + " `sep`, that `sep`, and what stands after it."
	return bind.Pure(name+"(sep, /)", help, `"a=b=c".`+name+`("=")`, func(c call) value {
		text, sep := c.text(), c.separator()
		start := strings.Index(text, sep)
		if fromEnd {
			start = strings.LastIndex(text, sep)
		}
		if start < 0 {
			sep, start = "", len(text)
			if fromEnd {
				start = 0
			}
		}
		return interp.NewTuple(interp.String(text[:start]), interp.String(sep), interp.String(text[start+len(sep):]))
	})
}

func stripper(name, where string, trim func(string, func(rune) bool) string) *interp.Builtin {
	help := "Drops white space, or the given characters, from " + where + "."
	return bind.Pure(name+"(characters=None, /)", help, `"  a ".`+name+"()", func(c call) value {
		if !c.Given("characters") {
			return interp.String(trim(c.text(), isSpace))
		}
		characters := c.Text("characters")
		return interp.String(trim(c.text(), func(r rune) bool { return strings.ContainsRune(characters, r) }))
	})
}

func remover(name, where string, trim func(text, part string) string) *interp.Builtin {
	return bind.Pure(name+"(part, /)", "Drops a part from the "+where+", if it is there.", `"HTH".`+name+`("H")`,
		func(c call) value { return interp.String(trim(c.text(), c.Text("part"))) })
}

// window cuts the receiver to `start` and `end`. It reports false if they cross.
func (c *call) window() (text string, start int, ok bool) {
	from, to := c.Arg("start"), c.Arg("end")
	if from.IsNone() && to.IsNone() {
		return c.text(), 0, true
	}
	s := self[*interp.Str](c)
	start, stop, _ := (&interp.Slice{Start: from, Stop: to}).Bounds(c.Thread, s.Len(c.Thread))
	if start > stop || from.Kind() == interp.IntKind && from.Int() > int64(start) {
		return "", 0, false
	}
	return s.Cut(start, stop), start, true
}

func matcher(name, verb string, matches func(text, part string) bool) *interp.Builtin {
	help := "Whether the text " + verb + " with a part, or with one in a tuple of parts."
	return bind.Pure(name+"(part, start=None, end=None, /)", help, `"HHT".`+name+`("H")`, func(c call) value {
		text, _, ok := c.window()
		given, what := c.Named("part")
		parts := []value{given}
		if tuple, several := interp.As[*interp.Tuple](interp.Unwrap(given)); several {
			parts = tuple.Items
		}
		return interp.Bool(slices.ContainsFunc(parts, func(part value) bool { return matches(text, c.Thread.Text(part, what)) && ok }))
	}).WithQuick(quickOfTexts(func(text, part string) value { return interp.Bool(matches(text, part)) }))
}

func finder(name, which string, index func(text, part string) int, required bool) *interp.Builtin {
	help := "Where a part " + which + " occurs, or -1."
	if required {
		help = "Where a part " + which + " occurs; it must be there."
	}
	return bind.Pure(name+"(part, start=None, end=None, /)", help, `"HTTH".`+name+`("T")`, func(c call) value {
		text, start, ok := c.window()
		if i := index(text, c.Text("part")); ok && i >= 0 {
			return interp.Int(start + utf8.RuneCountInString(text[:i]))
		}
		if required {
			panic(valueError("%s is not in this string", c.Brief(c.Arg("part"))))
		}
		return interp.Int(-1)
	})
}

func padder(name, where string, onLeft func(missing, width int) int) *interp.Builtin {
	return bind.Pure(name+`(width, fill=" ", /)`, "Pads the text "+where+".", `"ab".`+name+`(6, ".")`, func(c call) value {
		text, width, fill := c.text(), max(c.Int("width"), 0), string(character(c.Thread, c.Arg("fill"), c.What("fill")))
		missing := max(width-utf8.RuneCountInString(text), 0)
		memory.Reserve(missing, len(fill))
		left := onLeft(missing, width)
		return interp.String(strings.Repeat(fill, left) + text + strings.Repeat(fill, missing-left))
	})
}
