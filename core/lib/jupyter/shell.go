package jupyter

import (
	"regexp"
	"slices"
	"strings"

	"drawbook/core/base/fault"
	"drawbook/core/lang/bind"
	"drawbook/core/lang/interp"
	"drawbook/core/lib/files"
)

// shell is what `get_ipython()` returns. The parser turns each command into a call of one of its methods.
type shell struct{ class *interp.Type }

func (s *shell) Type() *interp.Type { return s.class }

// Libraries tell a notebook from a terminal by this name.
var theShell = interp.Of(&shell{interp.NewType("ZMQInteractiveShell").Methods(
	bind.Shows("run_line_magic(magic_name, line)", "", "", func(c call) value {
		lineMagic(c.Thread, c.Text("magic_name"), c.Text("line"))
		return interp.None
	}),
	bind.Shows("magic(line, /)", "", "", func(c call) value {
		name, line, _ := strings.Cut(strings.TrimPrefix(c.Text("line"), "%"), " ")
		lineMagic(c.Thread, name, line)
		return interp.None
	}),
	bind.Shows("run_cell_magic(magic_name, line, cell)", "", "", cellMagic),
	bind.Shows("system(cmd)", "", "", func(c call) value {
		system(c.Thread, c.Text("cmd"))
		return interp.None
	}),
	bind.Shows("_capture(line)", "", "", func(c call) value {
		return c.CallMethod(c.Import("IPython._commands"), "CellCapture", c.Arg("line"))
	}),
	bind.Shows("_display(value)", "", "", func(c call) value {
		c.Display(c.Arg("value"))
		return interp.None
	}),
	bind.Shows("_show_in_prose(value, in_maths=False)", "", "", showInProse),
	startClock, stopClock, timeit,
)})

// showInProse shows the value of `{python} expression` as `print` would, unless it is Markdown or maths.
func showInProse(c call) value {
	v := c.Arg("value")
	if name := interp.TypeOf(v).Name; name == "Markdown" || name == "Math" || name == "Latex" {
		c.Display(v)
		return interp.None
	}
	text := c.Str(v)
	if c.Flag("in_maths") {
		text = signOfNumber.ReplaceAllString(text, "$1−$2")
	}
	c.Emit(interp.Output{Kind: interp.Shown, Text: text})
	return interp.None
}

// signOfNumber is the hyphen of -3 and of 1e-05, but not that of a date or a word.
var signOfNumber = regexp.MustCompile(`(^|[\s(\[,]|[\d.][eE])-(\d|inf\b)`)

// settings are the commands that only set Jupyter up, and change no value.
var settings = []string{
	"aimport", "autoreload", "autosave", "colors", "config", "load_ext", "matplotlib", "pprint", "precision", "reload_ext", "watermark",
	"xmode",
}

func lineMagic(t *thread, name, line string) {
	switch {
	case name == "matplotlib" && strings.HasPrefix(line, "inline"), name == "config" && strings.HasPrefix(line, "InlineBackend"):
		// Figures are in the page anyway, and sharp at any size.
	case name == "pip", name == "conda", name == "mamba", name == "uv":
		system(t, name+" "+line)
	case slices.Contains(settings, name):
		t.Note("`" + strings.TrimSpace("%"+name+" "+line) + "` sets Jupyter up, and does nothing here.")
	case name == "pylab":
		panic(noCommand("%pylab").WithHint("Write `plt.` before a drawing function and `np.` before the rest."))
	case name == "run":
		t.CallMethod(t.Import("IPython._commands"), "run", interp.String(line))
	default:
		panic(noCommand("%" + name))
	}
}

func noCommand(name string) *fault.Error {
	return fault.New(fault.Unsupported, "Drawbook has no `%s`", name)
}

// shownBy names the class of IPython.display that shows the body of a cell.
var shownBy = map[string]string{"html": "HTML", "HTML": "HTML", "latex": "Latex", "markdown": "Markdown"}

func cellMagic(c call) value {
	name := c.Text("magic_name")
	switch {
	case shownBy[name] != "":
		return c.CallMethod(c.Import("IPython.display"), shownBy[name], c.Arg("cell"))
	case name == "file", name == "writefile":
		writeFile(c.Thread, c.Text("line"), c.Text("cell"))
		return interp.None
	}
	panic(noCommand("%%" + name))
}

var writeFileLine = regexp.MustCompile(`^(?:(-a|--append) +)?(?:"([^"]+)"|'([^']+)'|([^-"'\s]\S*))(?: +(-a|--append))?$`)

// writeFile looks at the notebook's own file only to append to it, since a site publishes each file that a cell reads.
func writeFile(t *thread, line, body string) {
	parts := writeFileLine.FindStringSubmatch(line)
	if parts == nil {
		panic(fault.New(fault.Value, "`%%%%writefile` takes a file's name, and `-a` to append").
			WithHint("Put quotes around a name with spaces."))
	}
	name, appends := parts[2]+parts[3]+parts[4], parts[1]+parts[5] != ""
	if strings.ContainsAny(name, "${") {
		panic(fault.New(fault.Unsupported, "Drawbook does not put variables into a command").WithHint("Write the file with `open`."))
	}
	if !strings.HasSuffix(body, "\n") {
		body += "\n"
	}
	doing := "Writing"
	if appends && !t.Catch(fault.FileNotFound, func() { body = string(t.ReadFile(name)) + body }) {
		doing = "Appending to"
	} else if t.WrittenFile(name).Given() {
		doing = "Overwriting"
	}
	files.Write(t, name, interp.String(body))
	t.Print(doing + " " + name + "\n")
}

// system passes a line that installs packages, and one that downloads a file which is here already.
func system(t *thread, line string) {
	words := strings.Fields(strings.NewReplacer(`"`, "", "'", "").Replace(line))
	has := func(wanted ...string) bool {
		return slices.ContainsFunc(words, func(word string) bool { return slices.Contains(wanted, word) })
	}
	address := slices.IndexFunc(words, interp.IsWebAddress)
	switch {
	case has("pip", "pip3", "conda", "mamba") && has("install"):
		t.Note("Nothing is installed here: Drawbook's libraries are ready, and another is refused where it is used.")
	case has("wget", "curl") && address >= 0 && !has("|", "&&", ";"):
		name := interp.DownloadName(words[address])
		for i, word := range words[:len(words)-1] {
			if word == ">" || word == "-o" && has("curl") || word == "-O" && has("wget") {
				name = words[i+1]
			}
		}
		t.ReadDownload(words[address], name)
	default:
		panic(fault.New(fault.Unsupported, "Drawbook has no shell to run a line that starts with `!`").
			WithHint("Remove it. For the opposite of x, write `not x`."))
	}
}
