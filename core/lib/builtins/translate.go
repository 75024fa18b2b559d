package builtins

import (
	"unicode/utf8"

	"drawbook/core/base/memory"
	"drawbook/core/lang/bind"
	"drawbook/core/lang/interp"
)

const aTranslation = `"HTH".translate(str.maketrans("HT", "10"))`

var makeTable = bind.Pure(`maketrans(old, new=None, dropped="", /)`, "A table for `translate`, from a dict or from two rows of characters.",
	aTranslation, func(c call) value {
		table := c.NewDict()
		put := func(key, replacement value) {
			if key.Kind() != interp.IntKind {
				key = interp.Int(int(character(c.Thread, key, "each key")))
			}
			table.SetItem(c.Thread, key, replacement)
		}
		if given, isDict := interp.AsDict(c.Arg("old")); isDict && !c.Given("new") {
			for key, replacement := range given.All() {
				put(key, replacement)
			}
			return interp.Of(table)
		}
		from, to := []rune(c.Text("old")), []rune(c.Text("new"))
		if len(from) != len(to) {
			panic(valueError("`old` has %d characters, but `new` has %d", len(from), len(to)))
		}
		for i, r := range from {
			put(interp.Int(int(r)), interp.Int(int(to[i])))
		}
		for _, r := range c.Text("dropped") {
			put(interp.Int(int(r)), interp.None)
		}
		return interp.Of(table)
	})

var translate = bind.Pure("translate(table, /)", "The text with characters swapped or dropped, by a table from `str.maketrans`.",
	aTranslation, func(c call) value {
		var out []byte
		var known [utf8.RuneSelf]*string // a table is asked once for each ASCII character, as in CPython
		for _, r := range c.text() {
			if r >= utf8.RuneSelf {
				out = appendWithin(out, translated(c, r))
				continue
			}
			if known[r] == nil {
				known[r] = new(translated(c, r))
			}
			if text := *known[r]; len(text) == 1 && len(out) < cap(out) {
				out = append(out, text[0])
			} else {
				out = appendWithin(out, text)
			}
		}
		return interp.StringOf(out)
	})

func appendWithin(to []byte, text string) []byte { return append(memory.Grow(to, len(text)), text...) }

func translated(c call, r rune) string {
	found := interp.Int(int(r))
	if plain, isPlain := interp.As[*interp.Dict](c.Arg("table")); !isPlain || plain.Contains(c.Thread, found) {
		c.Catch("LookupError", func() { found = c.GetItem(c.Arg("table"), found) })
	}
	switch {
	case found.Kind() == interp.IntKind:
		return characterOf(int(found.Int()))
	case found.IsNone():
		return ""
	}
	return c.Thread.Text(found, "each value of the table")
}
