package builtins

import (
	"cmp"
	"unicode"
	"unicode/utf16"
	"unicode/utf8"

	"drawbook/core/base/fault"
	"drawbook/core/lang/bind"
	"drawbook/core/lang/interp"
)

var textFunctions = []*interp.Builtin{
	bind.Shows(`print(*values, sep=" ", end="\n", file=None, flush=False)`,
		"Writes values on one line.", `print("mean:", 3.5)`, printValues),
	bind.Shows("display(*values)", "Shows values as a cell shows its last line.", "display([1, 2], 3)", func(c call) value {
		for _, v := range c.List("values") {
			c.Display(v)
		}
		return interp.None
	}),
	bind.Shows("help(function, /)", "Shows how to call a function.", "help(round)", help),
	bind.Pure("repr(x, /)", "A value written as it would be typed.", `repr("a")`,
		func(c call) value { return interp.String(c.Repr(c.Arg("x"))) }),
	bind.Pure(`format(x, spec="", /)`, "A value written in a format, as in an f-string.", `format(0.256, ".1%")`,
		func(c call) value { return interp.String(c.Format(c.Arg("x"), c.Text("spec"))) }),
	bind.Pure("chr(n, /)", "The character with a Unicode number.", "chr(960)",
		func(c call) value { return interp.String(characterOf(c.Int("n"))) }),
	bind.Pure("ord(character, /)", "The Unicode number of a character.", `ord("a")`, func(c call) value {
		return interp.Int(int(character(c.Thread, c.Arg("character"), "the argument of `ord`")))
	}),
}

var open = bind.Shows(`open(file, mode="r", buffering=-1, encoding=None, errors=None, newline=None)`,
	"Opens one of the page's files as text. A file that a cell writes is kept for the cells below, and is not saved.",
	"with open(\"penguins.csv\") as file:\n    print(file.readline())", func(c call) value {
		return c.CallMethod(interp.Of(c.ImportSource("io")), "_open",
			c.Arg("file"), c.Arg("mode"), c.Arg("encoding"), c.Arg("errors"), c.Arg("newline"))
	})

func characterOf(n int) string {
	if n < 0 || n > unicode.MaxRune {
		panic(valueError("no character has the number %d", n))
	}
	if utf16.IsSurrogate(rune(n)) {
		panic(fault.New(fault.Unsupported, "Drawbook's strings cannot hold half of a surrogate pair"))
	}
	return string(rune(n))
}

func character(t *thread, v value, what string) rune {
	text := t.Text(v, what)
	if t.Len(v) != 1 {
		panic(fault.New(fault.Type, "%s must be one character, not %s", what, t.Brief(v)))
	}
	first, _ := utf8.DecodeRuneInString(text)
	return first
}

func (c *call) textOr(name, fallback string) string {
	if c.Given(name) {
		return c.Text(name)
	}
	return fallback
}

func printValues(c call) value {
	separator, end := c.textOr("sep", " "), c.textOr("end", "\n")
	var line interp.TextBuilder
	for i, v := range interp.ItemsOf(c.Arg("values")) {
		if i > 0 {
			line.Add(separator)
		}
		line.Add(c.Str(v))
	}
	line.Add(end)
	if c.Given("file") {
		c.CallMethod(c.Arg("file"), "write", interp.String(line.String()))
	} else {
		c.Print(line.String())
	}
	return interp.None
}

func help(c call) value {
	t, subject := c.Thread, c.Arg("function")
	method, isMethod := interp.As[*interp.BoundMethod](subject)
	if isMethod {
		subject = method.Function
	}
	if typ, ok := interp.As[*interp.Type](subject); ok && typ.New != nil {
		subject = interp.Of(typ.New)
	}
	described, _ := interp.As[*interp.Builtin](subject)
	switch subject.Object().(type) {
	case *interp.Function, *interp.Type:
		described = t.Documentation(subject, t.Str(t.GetAttribute(subject, "__name__")), isMethod)
	}
	if described == nil {
		t.Print("This is " + interp.Describe(subject) + ". It has " + t.Repr(dir(t, c.Arg("function"))) + "\n")
		return interp.None
	}
	t.Print(described.Signature + "\n\n" + cmp.Or(described.Help, "It has no docstring.") + "\n")
	if described.Example != "" {
		t.Print("\nExample:\n" + described.Example + "\n")
	}
	return interp.None
}
