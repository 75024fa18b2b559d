package python

import (
	"math"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"drawbook/core/interp"
	"drawbook/core/memory"
	"drawbook/core/pytext"
)

func init() {
	interp.StrType.New = declare(`str(x="", /)`, "A value as text, the way `print` writes it.", `"n = " + str(10)`,
		func(t *thread, args []value) value { return interp.String(t.Str(args[0])) })
	interp.StrType.Methods(stringMethods...).Methods(letterMethods...).Methods(formatMethod).Lacks = interp.Lacking(
		"casefold encode expandtabs format_map isidentifier isprintable istitle maketrans translate")
}

func stringMethod(signature, help, example string, run func(t *thread, text string, args []value) value) *interp.Builtin {
	return declare(signature, help, example, func(t *thread, args []value) value {
		text, _ := args[0].Text()
		return run(t, text, args[1:])
	})
}

var stringMethods = []*interp.Builtin{
	stringMethod("join(pieces, /)", "Joins strings, with this one between them.", `", ".join(["H", "T"])`, join),
	splitter("split", "start", false), splitter("rsplit", "end", true),
	stringMethod("splitlines(keepends=False)", "The lines of the text.", `"a\nb".splitlines()`, splitLines),
	partitioner("partition", "first", false), partitioner("rpartition", "last", true),
	stripper("strip", "both ends", strings.TrimFunc),
	stripper("lstrip", "the start", strings.TrimLeftFunc),
	stripper("rstrip", "the end", strings.TrimRightFunc),
	remover("removeprefix", "start", strings.TrimPrefix), remover("removesuffix", "end", strings.TrimSuffix),
	matcher("startswith", "starts", strings.HasPrefix), matcher("endswith", "ends", strings.HasSuffix),
	finder("find", "first", strings.Index, false), finder("rfind", "last", strings.LastIndex, false),
	finder("index", "first", strings.Index, true), finder("rindex", "last", strings.LastIndex, true),
	declare("count(part, start=None, end=None, /)", "How often a part occurs, without overlaps.", `"HTHH".count("H")`,
		func(t *thread, args []value) value {
			if text, _, ok := window(t, args); ok {
				return interp.Int(strings.Count(text, t.Text(args[1], "`part`")))
			}
			return interp.Int(0)
		}),
	stringMethod("replace(old, new, /, count=-1)", "The text with one part swapped for another.", `"HTH".replace("H", "1")`,
		func(t *thread, text string, args []value) value {
			old, replacement := t.Text(args[0], "`old`"), t.Text(args[1], "`new`")
			memory.Reserve(strings.Count(text, old), len(replacement))
			return interp.String(strings.Replace(text, old, replacement, t.Int(args[2], "`count`")))
		}),
	padder("ljust", "on the right", func(_, _ int) int { return 0 }),
	padder("rjust", "on the left", func(missing, _ int) int { return missing }),
	padder("center", "on both sides", func(missing, width int) int { return missing/2 + missing&width&1 }),
	stringMethod("zfill(width, /)", "Pads a number with zeros on the left.", `"-7".zfill(4)`, func(t *thread, text string, args []value) value {
		sign := ""
		if strings.HasPrefix(text, "-") || strings.HasPrefix(text, "+") {
			sign, text = text[:1], text[1:]
		}
		width := t.Int(args[0], "`width`")
		memory.Reserve(max(width, 0), 1)
		return interp.String(sign + pytext.Spec{Fill: '0', Align: '>', Width: width - len(sign), Precision: -1}.Text(text))
	}),
}

func join(t *thread, separator string, args []value) value {
	var out interp.TextBuilder
	between := ""
	for piece := range t.Each(args[0]) {
		text, ok := piece.Text()
		if !ok {
			panic(interp.WrongType("each piece to join", "a string", piece).WithHint("Write `join(str(x) for x in items)`."))
		}
		out.Add(between)
		out.Add(text)
		between = separator
	}
	return interp.String(out.String())
}

// isSpace also counts the four ASCII separators, as Python does.
func isSpace(r rune) bool { return unicode.IsSpace(r) || 0x1c <= r && r <= 0x1f }

func separator(t *thread, v value) string {
	text := t.Text(v, "`sep`")
	if text == "" {
		panic(valueError("the separator cannot be empty").WithHint("For the characters of a string, write `list(text)`."))
	}
	return text
}

func mirror(text string) string {
	runes := []rune(text)
	slices.Reverse(runes)
	return string(runes)
}

func splitter(name, side string, fromEnd bool) *interp.Builtin {
	help := "Splits at each `sep`, or at runs of white space; `maxsplit` counts from the " + side + "."
	return stringMethod(name+"(sep=None, maxsplit=-1)", help, `"a,b,c".`+name+`(",", 1)`, func(t *thread, text string, args []value) value {
		sep, limit := "", t.Int(args[1], "`maxsplit`")
		if args[0].Given() {
			sep = separator(t, args[0])
		}
		if !fromEnd {
			return t.NewStringList(split(text, sep, limit))
		}
		parts := split(mirror(text), mirror(sep), limit)
		for i, part := range parts {
			parts[i] = mirror(part)
		}
		slices.Reverse(parts)
		return t.NewStringList(parts)
	})
}

func split(text, sep string, limit int) (parts []string) {
	if limit < 0 {
		limit = math.MaxInt
	}
	for ; limit > 0; limit-- {
		end := strings.Index(text, sep)
		if sep == "" {
			text = strings.TrimLeftFunc(text, isSpace)
			end = strings.IndexFunc(text, isSpace)
		}
		if end < 0 {
			break
		}
		parts, text = memory.Append(parts, text[:end]), text[end+len(sep):]
	}
	if sep == "" {
		if text = strings.TrimLeftFunc(text, isSpace); text == "" {
			return parts
		}
	}
	return append(parts, text)
}

func splitLines(t *thread, text string, args []value) value {
	var lines []string
	for keep := t.Truth(args[0]); text != ""; {
		end, next := len(text), len(text)
		if i := strings.IndexAny(text, "\n\r\v\f\x1c\x1d\x1e\u0085\u2028\u2029"); i >= 0 {
			_, size := utf8.DecodeRuneInString(text[i:])
			if end, next = i, i+size; strings.HasPrefix(text[i:], "\r\n") {
				next++
			}
		}
		if keep {
			end = next
		}
		lines, text = memory.Append(lines, text[:end]), text[next:]
	}
	return t.NewStringList(lines)
}

func partitioner(name, which string, fromEnd bool) *interp.Builtin {
	help := "What stands before the " + which + " `sep`, that `sep`, and what stands after it."
	return stringMethod(name+"(sep, /)", help, `"a=b=c".`+name+`("=")`, func(t *thread, text string, args []value) value {
		sep := separator(t, args[0])
		start := strings.Index(text, sep)
		if fromEnd {
			start = strings.LastIndex(text, sep)
		}
		if start < 0 {
			if sep, start = "", len(text); fromEnd {
				start = 0
			}
		}
		return interp.NewTuple(interp.String(text[:start]), interp.String(sep), interp.String(text[start+len(sep):]))
	})
}

func stripper(name, where string, trim func(string, func(rune) bool) string) *interp.Builtin {
	help := "Drops white space, or the given characters, from " + where + "."
	return stringMethod(name+"(characters=None, /)", help, `"  a ".`+name+"()", func(t *thread, text string, args []value) value {
		if !args[0].Given() {
			return interp.String(trim(text, isSpace))
		}
		characters := t.Text(args[0], "`characters`")
		return interp.String(trim(text, func(r rune) bool { return strings.ContainsRune(characters, r) }))
	})
}

func remover(name, where string, trim func(text, part string) string) *interp.Builtin {
	return stringMethod(name+"(part, /)", "Drops a part from the "+where+", if it is there.", `"HTH".`+name+`("H")`,
		func(t *thread, text string, args []value) value {
			return interp.String(trim(text, t.Text(args[0], "`part`")))
		})
}

// window cuts args[0] to the start and end in args[2] and args[3]. It reports false if they cross.
func window(t *thread, args []value) (text string, start int, ok bool) {
	s := receiver[*interp.Str](args)
	start, stop, _ := (&interp.Slice{Start: args[2], Stop: args[3]}).Bounds(t, s.Len(t))
	if start > stop || args[2].Kind() == interp.IntKind && args[2].Int() > int64(start) {
		return "", 0, false
	}
	return s.Cut(start, stop), start, true
}

func matcher(name, verb string, matches func(text, part string) bool) *interp.Builtin {
	help := "Whether the text " + verb + " with a part, or with one in a tuple of parts."
	return declare(name+"(part, start=None, end=None, /)", help, `"HHT".`+name+`("H")`, func(t *thread, args []value) value {
		text, _, ok := window(t, args)
		parts := args[1:2]
		if tuple, several := interp.As[*interp.Tuple](args[1]); several {
			parts = tuple.Items
		}
		return interp.Bool(slices.ContainsFunc(parts, func(part value) bool { return matches(text, t.Text(part, "`part`")) && ok }))
	})
}

func finder(name, which string, index func(text, part string) int, required bool) *interp.Builtin {
	help := "Where a part " + which + " occurs, or -1."
	if required {
		help = "Where a part " + which + " occurs; it must be there."
	}
	return declare(name+"(part, start=None, end=None, /)", help, `"HTTH".`+name+`("T")`, func(t *thread, args []value) value {
		text, start, ok := window(t, args)
		if i := index(text, t.Text(args[1], "`part`")); ok && i >= 0 {
			return interp.Int(start + utf8.RuneCountInString(text[:i]))
		}
		if required {
			panic(valueError("%s is not in this string", t.Brief(args[1])))
		}
		return interp.Int(-1)
	})
}

func padder(name, where string, onLeft func(missing, width int) int) *interp.Builtin {
	return stringMethod(name+`(width, fill=" ", /)`, "Pads the text "+where+".", `"ab".`+name+`(6, ".")`, func(t *thread, text string, args []value) value {
		width, fill := max(t.Int(args[0], "`width`"), 0), string(character(t, args[1], "`fill`"))
		missing := max(width-utf8.RuneCountInString(text), 0)
		memory.Reserve(missing, len(fill))
		left := onLeft(missing, width)
		return interp.String(strings.Repeat(fill, left) + text + strings.Repeat(fill, missing-left))
	})
}
