package csvfile

import (
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	"golang.org/x/text/unicode/norm"

	"drawbook/core/fault"
	"drawbook/core/memory"
)

// decode returns the file's text with "\n" line ends and composed accents, so
// that labels which look equal are equal.
func (r *reader) decode(data []byte) string {
	if len(data) > MaxBytes {
		panic(fault.New(fault.Limit, "the file has %d MiB, and the limit is %d MiB", (len(data)-1)>>20+1, MaxBytes>>20).
			WithHint("Save fewer rows or columns."))
	}
	memory.Reserve(len(data), 3)
	decoded, _, err := transform.Bytes(unicode.BOMOverride(r.encodingOf(data).NewDecoder()), data)
	fault.Check(err)
	text := norm.NFC.String(string(decoded))
	if strings.Contains(text, "\r") {
		text = strings.ReplaceAll(strings.ReplaceAll(text, "\r\n", "\n"), "\r", "\n")
	}
	return text
}

// encodingOf names the encoding of a file without a byte-order mark. Excel
// saves plain "CSV" in Windows-1252 in the Americas and western Europe.
func (r *reader) encodingOf(data []byte) encoding.Encoding {
	switch strings.NewReplacer("-", "", "_", "", "windows", "cp").Replace(strings.ToLower(r.Encoding)) {
	case "", "utf8", "utf8sig", "ascii":
		if utf8.Valid(data) {
			return encoding.Nop
		}
		return charmap.Windows1252
	case "cp1252", "latin1", "iso88591":
		return charmap.Windows1252
	case "cp1250":
		return charmap.Windows1250
	case "cp1251":
		return charmap.Windows1251
	case "macroman":
		return charmap.Macintosh
	case "utf16", "utf16le":
		return unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	}
	panic(fault.New(fault.Unsupported, "the encoding %s is not available", quote(r.Encoding)).
		WithHint(`Use "utf-8", "utf-16", "cp1250", "cp1251", "cp1252" or "mac-roman", or save the file as CSV UTF-8.`))
}
