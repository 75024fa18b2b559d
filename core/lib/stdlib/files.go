package stdlib

import (
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"drawbook/core/base/fault"
	"drawbook/core/base/memory"
	"drawbook/core/lang/bind"
	"drawbook/core/lang/interp"
	"drawbook/core/lib/files"
)

func installFiles(l *interp.Library) {
	l.DefinePrivate("_files",
		bind.Pure("read_text(name, encoding, /)", "", "", readText),
		bind.Pure("kind_of(name, /)", "", "", func(c call) value {
			kind := "file"
			look := func() {
				if c.Catch(interp.IsFolder, func() { c.ReadFile(c.Text("name")) }) {
					kind = "folder"
				}
			}
			if c.Catch(fault.FileNotFound, look) {
				kind = ""
			}
			return interp.String(kind)
		}),
		bind.Pure("written_text(name, /)", "", "", func(c call) value { return c.WrittenFile(c.Text("name")) }),
		bind.Changes("write_text(name, content, /)", "", "", func(c call) value {
			files.Write(c.Thread, c.Text("name"), c.Arg("content"))
			return interp.None
		}),
	)
}

func readText(c call) value {
	name, stated := c.Text("name"), c.Text("encoding")
	content := c.ReadFile(name)
	memory.Reserve(len(content), 3)
	if svg, isFigure := files.Figure(string(content)); isFigure && strings.HasSuffix(name, ".svg") {
		return interp.String(svg)
	}
	text, _, err := transform.Bytes(decoder(stated), content)
	if err != nil || !utf8.Valid(text) {
		panic(fault.New("UnicodeDecodeError", "`%s` is not text in UTF-8", name).
			WithHint(`If Excel saved it, try ` + "`" + `encoding="cp1252"` + "`."))
	}
	return interp.String(string(text))
}

// decoder goes by a byte-order mark if no encoding is named, where Python's choice depends on the computer.
func decoder(name string) transform.Transformer {
	switch strings.NewReplacer("-", "", "_", "", "windows", "cp").Replace(strings.ToLower(name)) {
	case "", "utf8sig":
		return unicode.BOMOverride(transform.Nop)
	case "utf8":
		return transform.Nop
	case "utf16":
		return unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewDecoder()
	case "latin1", "iso88591":
		return charmap.ISO8859_1.NewDecoder()
	case "cp1252":
		return charmap.Windows1252.NewDecoder()
	}
	panic(fault.New(fault.Unsupported, "Drawbook's `open` has no encoding `%s`", name).
		WithHint(`It has "utf-8", "utf-8-sig", "utf-16", "latin-1" and "cp1252".`))
}
