package lib_test

import (
	"strconv"
	"strings"
	"testing"

	"drawbook/core/book/notebook"
	"drawbook/core/book/prelude"
	"drawbook/core/lib/drawbook/controls"
)

const readerImports = "import csv, datetime, io, json, re, textwrap\nfrom IPython.display import HTML, Markdown\nimport ipywidgets\n" +
	"frame = pd.DataFrame({'a': [1, 2], 'b c': ['x', None]})"

// readers each parse the text `a`, some under the direction of `b`. A sample of both follows the code.
var readers = [][3]string{
	{"re.findall(a, b), re.split(a, b)", `(?i)(?P<x>a+?|[^\dc-f]{2,3})(?=b)(?<!c)\1$`, "aAb ab"},
	{"re.sub('(?P<x>a)(b)?', a, b)", `\1\g<x>\n\g<2>`, "ab a"},
	{"json.dumps(json.loads(a), indent=1, sort_keys=True)", `{"a": [1e3, -0, NaN, "\ud83d\ude00\n"], "b": {"c": null}}`},
	{"list(csv.reader(io.StringIO(a), delimiter=b[:1], escapechar=b[1:2] or None))", "a;\"b\"\"\nc\"\\;\r\n", `;\`},
	{"pd.read_csv(io.StringIO(a))", "a,b,a,\n1,\"x,\ny\",NA,1e400\n\n-0,True,2,3\n"},
	{"pd.read_csv(io.StringIO(a), sep=b, comment='#', index_col=0, parse_dates=True, thousands=',')",
		"d  n\n2020-01-31  1,000 # c\n", `\s+`},
	{"pd.read_csv(io.StringIO(a), header=None, skiprows=1, decimal=',', sep=';', dtype=b, usecols=[0])", "x\n1,5;2\n;\n", "float"},
	{"np.loadtxt(io.StringIO(a), delimiter=b or None)", "# c\n1,2\n3,nan\n", ","},
	{"np.genfromtxt(io.StringIO(a), delimiter=b or None, skip_header=1)", "x,y\n1,\n3,z\n", ","},
	{"frame.query(a)", "1 < a <= 2 and `b c` in ['x'] | ~(a == @frame.a.max())"},
	{"frame.eval(a)", "c = -a ** 2 // (a + 1.5)"},
	{"pd.to_datetime([a], format=b or None)", "31/01/2020 23:59", "%d/%m/%Y %H:%M"},
	{"pd.to_datetime(a), pd.Timestamp(a)", "January 31, 2020 11:59:01.5 PM"},
	{"pd.to_timedelta(a)", "1 days 02:03:04.5"},
	{"pd.date_range(a, periods=3, freq=b)", "2020-02-29", "2W-MON"},
	{"pd.to_numeric([a, b], errors='coerce')", "1e-3", " 0x1 "},
	{"pd.Series([b, None]).str.extract(a), pd.Series([b]).str.replace(a, b, regex=True)", `(\w)(\d)?`, "a1"},
	{"datetime.datetime.strptime(a, b)", "Mon 31 Jan 20 1 PM 031", "%a %d %b %y %I %p %j"},
	{"datetime.datetime.fromisoformat(a).strftime(b)", "2020-01-31T23:59:01.123456", "%A %B %U %f %%"},
	{"format(1234.5, a), format(-7, a), format(1j, a)", "*^+12,"},
	{"a.format(1.5, 'x', k=[2])", "{0:>{k[0]}.1%} {1!r} {{"},
	{"a % (1.5, 'x')", "%-+08.3e %5.1s %%"},
	{"open(b, 'w').write(a)", "=1,\"-a\"\"b\";-2,5\r\n\"@", "../é.csv"},
	{"open(b, 'w').write(a); get_ipython().run_line_magic('run', b)", `{"cells": [{"cell_type": "code", "source": ["1"]}]}`, "a.ipynb"},
	{"import numba; numba.njit(a)(lambda x, y: y)([1], 2)", "int32(f8[:, ::1], f4)"},
	{"complex(a)", "(1e3-infj)"},
	{"Fraction(a)", "-1_0/3"},
	{"np.einsum(a, np.eye(2), np.ones((2, 2)))", "ki,ij->jk"},
	{"np.dtype(a)", "<U3"},
	{"textwrap.dedent(a)", "  a long-winded\n\ttext"},
	{"display(HTML(a), Markdown(a))", "<table><td colspan=2>a<script>b</script><!-- c"},
	{"plt.plot([1, 2], a, color=b or None, label=a)", "o--", "#0af8"},
	{"plt.title(a); plt.gca().xaxis.set_major_formatter(b)", `$\frac{\hat\mu_{1}^2}{\sqrt n}$`, "{x:.0%}"},
}

// FuzzTexts gives any text to each parser that a cell can reach.
func FuzzTexts(f *testing.F) {
	for i, reader := range readers {
		f.Add(uint8(i), reader[1], reader[2])
	}
	cells := newFuzzed()
	f.Fuzz(func(t *testing.T, which uint8, a, b string) {
		literal := func(text string) string { return strconv.QuoteToASCII(strings.ToValidUTF8(text, "?")) }
		reader := readers[int(which)%len(readers)]
		source := "a, b = " + literal(a) + ", " + literal(b) + "\n" + reader[0]
		err := cells.run(t, readerImports, notebook.Cell{Source: source})
		if err != nil && a == reader[1] && b == reader[2] {
			t.Errorf("the sample should be read, so that changes to it get far:\n%s\n%v", source, err)
		}
	})
}

// FuzzMagics covers the lines that Jupyter reads before Python does.
func FuzzMagics(f *testing.F) {
	for _, line := range []string{
		"%time x = 1", "%%timeit -n 1 -r 1\n1", "%%capture out\nprint(1)", "%%writefile -a 'a b'\nc", "%precision 3", "!ls", "np.mean?",
		"%%capture --no-stdout\n%%time\n1", "open('a b.py', 'w').write('x = 1')\n%run -i 'a b'",
	} {
		f.Add(line)
	}
	cells := newFuzzed()
	f.Fuzz(func(t *testing.T, source string) { _ = cells.run(t, "", notebook.Cell{Source: source}) })
}

// FuzzSettings covers what a page, a link or a hand-in says that a control is set to.
func FuzzSettings(f *testing.F) {
	const source = `x, y = pick("pick", (0, 0))
xs, ys = handles("handles", [1, 2], [3, 4])
tiles("tiles", [["a", "b"]])
plt.plot(xs, ys), plt.plot([x], [y])
ipywidgets.interact(lambda n, word, on: print(n, word, on), n=(1, 9), word=["a", "b"], on=True)`
	cells := newFuzzed()
	for _, output := range notebook.RunScript(prelude.Library(), fuzzImports+readerImports+"\n"+source, host).Outputs {
		if control, ok := output.Rich.(*controls.Control); ok {
			for label, setting := range control.Settings(control.Extremes[0]) {
				f.Add(label, setting)
			}
		}
	}
	f.Fuzz(func(t *testing.T, label, setting string) {
		if err := cells.run(t, readerImports, notebook.Cell{Source: source, Controls: map[string]string{label: setting}}); err != nil {
			t.Errorf("a setting that does not fit should count as not made, but %q gives %v", setting, err)
		}
	})
}
