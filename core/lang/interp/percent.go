package interp

import (
	"strings"
	"unicode/utf8"

	"drawbook/core/base/fault"
	"drawbook/core/base/pytext"
)

// interpolation is one use of the % operator on a string.
type interpolation struct {
	t      *Thread
	rest   string // the template that is left
	source Value
	values []Value // those not used yet
}

func (t *Thread) interpolate(template string, source Value) string {
	p := &interpolation{t, template, source, []Value{source}}
	if tuple, ok := Unwrap(source).Object().(*Tuple); ok {
		p.values = tuple.Items
	}
	var out TextBuilder
	for {
		text, rest, found := strings.Cut(p.rest, "%")
		out.Add(text)
		p.rest = rest
		if !found {
			break
		}
		out.Add(p.field())
	}
	if _, isDict := AsDict(source); len(p.values) > 0 && !isDict {
		panic(fault.New(fault.Type, "this string has fewer `%%` fields than there are values"))
	}
	return out.String()
}

func (p *interpolation) accept(prefix string) bool {
	rest, found := strings.CutPrefix(p.rest, prefix)
	p.rest = rest
	return found
}

func (p *interpolation) next() Value {
	if len(p.values) == 0 {
		panic(fault.New(fault.Type, "this string has more `%%` fields than there are values").
			WithHint("Put the values in brackets, and write `%%%%` for a percent sign."))
	}
	value := p.values[0]
	p.values = p.values[1:]
	return value
}

func (p *interpolation) count() int {
	if p.accept("*") {
		digits := p.t.Repr(p.t.Integer(p.next(), "a width"))
		if digits[0] == '-' {
			panic(fault.New(fault.Unsupported, "Drawbook has no negative `*` widths"))
		}
		return pytext.ReadCount(&digits)
	}
	return max(pytext.ReadCount(&p.rest), 0)
}

func (p *interpolation) field() string {
	if p.accept("%") {
		return "%"
	}
	if p.accept("(") {
		var key string
		key, p.rest, _ = strings.Cut(p.rest, ")")
		p.values = []Value{p.t.GetItem(p.source, String(key))}
	}
	rest := strings.TrimLeft(p.rest, "-+ #0")
	flags := p.rest[:len(p.rest)-len(rest)]
	p.rest = rest
	has := func(flag string) bool { return strings.Contains(flags, flag) }
	spec := pytext.Spec{Alternate: has("#"), Zero: has("0") && !has("-"), Width: p.count(), Precision: -1}
	if has("-") {
		spec.Align = '<'
	}
	if has("+") {
		spec.Sign = '+'
	} else if has(" ") {
		spec.Sign = ' '
	}
	if p.accept(".") {
		spec.Precision = p.count()
	}
	p.rest = strings.TrimLeft(p.rest, "hlL")
	verb, size := utf8.DecodeRuneInString(p.rest)
	if size == 0 || !strings.ContainsRune("srcdiuoxXeEfFgG", verb) {
		panic(fault.New(fault.Value, "a `%%` in this string starts no known field").WithHint("Write `%%%%` for a percent sign."))
	}
	spec.Verb, p.rest = verb, p.rest[size:]
	return p.write(spec, p.next())
}

func (p *interpolation) write(spec pytext.Spec, v Value) string {
	t, what := p.t, "the value for `%"+string(spec.Verb)+"`"
	plain := pytext.Spec{Width: spec.Width, Precision: spec.Precision, Align: '>'}
	if spec.Align != 0 {
		plain.Align = spec.Align
	}
	_, isText := v.Text()
	switch {
	case spec.Verb == 's' || spec.Verb == 'c' && isText:
		return plain.Text(t.Str(v))
	case spec.Verb == 'r':
		return plain.Text(t.Repr(v))
	case spec.WantsFloat():
		return spec.Float(t.Float(v, what))
	case spec.Precision >= 0:
		panic(fault.New(fault.Unsupported, "Drawbook has no precision for `%%%c`", spec.Verb).WithHint("Pad with zeros, as in `%%03d`."))
	case strings.ContainsRune("diu", spec.Verb):
		spec.Verb = 'd'
		if exact, ok := As[Exact](v); ok {
			v = TruncateRatio(exact.Ratio())
		} else if _, whole := t.Whole(v); !whole {
			v = Truncate(t.Float(v, what))
		}
	}
	return spec.Int(t.Integer(v, what).Big())
}
