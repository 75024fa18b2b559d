package interp

import (
	"slices"
	"strconv"
	"strings"

	"drawbook/core/base/fault"
	"drawbook/core/base/memory"
	"drawbook/core/base/pytext"
)

// Repr is repr(v). NumPy's scalars are written as plain numbers.
func (t *Thread) Repr(v Value) string {
	switch v.Kind() {
	case NoneKind:
		return "None"
	case BoolKind:
		return [2]string{"False", "True"}[v.bits]
	case IntKind:
		return strconv.FormatInt(v.Int(), 10)
	case FloatKind:
		if v.Flavour() > NumPy {
			return t.Library().Scalars.Text(v)
		}
		return pytext.Float(v.Float())
	}
	if representer, ok := v.Object().(Representer); ok {
		return representer.Repr(t)
	}
	return anonymous(v)
}

// anonymous leaves out the address that Python shows, since every run must print the same.
func anonymous(v Value) string { return "<" + TypeOf(v).qualifiedName() + " object>" }

// Str is str(v).
func (t *Thread) Str(v Value) string {
	if stringer, ok := v.Object().(Stringer); ok {
		return stringer.Str(t)
	}
	return t.Repr(v)
}

// ToStr is Str as a value.
func (t *Thread) ToStr(v Value) Value {
	if v.has(IntKind) {
		var room [longestInside]byte
		return StringOf(strconv.AppendInt(room[:0], v.Int(), 10))
	} else if is[*Str](v) {
		return v
	}
	return String(t.Str(v))
}

// Brief is repr(v), cut to fit in a message.
func (t *Thread) Brief(v Value) string {
	const longest = 60
	text := t.Repr(v)
	if runes := []rune(text[:min(len(text), 4*longest+4)]); len(runes) > longest {
		return string(runes[:longest]) + "..."
	}
	return text
}

// Format is format(v, spec).
func (t *Thread) Format(v Value, spec string) string {
	if instance, ok := v.Object().(*Instance); ok && instance.has("__format__") {
		return t.Text(t.CallMethod(v, "__format__", String(spec)), "the result of `__format__`")
	}
	if spec != "" {
		v = Unwrap(v)
	}
	switch {
	case spec == "" && v.Flavour() > NumPy: // NumPy formats a narrow float as the float64 that it equals
		return pytext.Float(v.Float())
	case spec == "":
		return t.Str(v)
	case v.IsNumber():
		parsed := pytext.ParseSpec(spec)
		if v.Kind() == FloatKind || parsed.WantsFloat() {
			return parsed.Float(toFloat(v))
		}
		return parsed.Int(v.Big())
	}
	if formatter, ok := v.Object().(Formatter); ok {
		return formatter.Format(t, spec)
	}
	err := fault.New(fault.Type, "the format `%s` does not fit %s", spec, Describe(v))
	if CanIterate(v) {
		panic(err.WithHint("Format its items one at a time, or round them with `np.round(x, 2)`."))
	}
	panic(adviseOn(v, err))
}

// ReprItems writes the items of a container between two brackets.
func (t *Thread) ReprItems(container Object, opener string, items []Value, closer string) string {
	return t.reprParts(container, opener, closer, func(add func(string)) {
		for _, item := range items {
			add(t.Repr(item))
		}
	})
}

// ReprOnce returns what write does, or "..." where an object is met again inside itself.
func (t *Thread) ReprOnce(object Object, write func() string) string {
	if slices.Contains(t.showing, object) {
		return "..."
	}
	return t.reprParts(object, "", "", func(add func(string)) { add(write()) })
}

func (t *Thread) reprParts(container Object, opener, closer string, parts func(add func(string))) string {
	if slices.Contains(t.showing, container) {
		return opener + "..." + strings.TrimPrefix(closer, ",")
	}
	t.Nest()
	t.showing = append(t.showing, container)
	var out TextBuilder
	out.Add(opener)
	separator := ""
	parts(func(part string) {
		out.Add(separator)
		out.Add(part)
		separator = ", "
	})
	out.Add(closer)
	t.showing = t.showing[:len(t.showing)-1]
	t.Unnest()
	return out.String()
}

// TextBuilder joins text within the memory budget.
type TextBuilder struct{ text strings.Builder }

// Add appends piece.
func (b *TextBuilder) Add(piece string) {
	if b.text.Cap()-b.text.Len() < len(piece) {
		memory.Reserve(2*b.text.Cap()+len(piece), 1)
		b.text.Grow(len(piece))
	}
	b.text.WriteString(piece)
}

func (b *TextBuilder) String() string { return b.text.String() }

// Convert applies the !r or !s of a format field; 0 leaves v as it is.
func (t *Thread) Convert(v Value, conversion byte) Value {
	switch conversion {
	case 'r':
		return String(t.Repr(v))
	case 's':
		return String(t.Str(v))
	}
	return v
}
