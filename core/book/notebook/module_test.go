package notebook

import (
	"io/fs"
	"strings"
	"testing"

	"drawbook/core/book/prelude"
	"drawbook/core/lang/interp"
)

type folder map[string]string

func (f folder) read(name string) ([]byte, error) {
	if content, ok := f[name]; ok {
		return []byte(content), nil
	}
	return nil, fs.ErrNotExist
}

var moduleFiles = folder{
	"helpers.py": `print("loading")
level, log = 0, []
def bump():
    global level
    level += 1
    log.append(level)
    return level
class Pile(list): pass`,
	"kit/__init__.py": "",
	"kit/part.py":     "import helpers\nhelpers.log.append('part')\ndrawn = rng.integers(99)",
	"broken.py":       "import helpers\nhelpers.bump()\n1 / 0",
}

// shown returns a cell's text, and its error or verdict.
func shown(result *Result) string {
	var text strings.Builder
	for _, output := range result.Outputs {
		text.WriteString(OutputText(output))
	}
	if result.Error != nil {
		text.WriteString(result.Error.Error())
	} else if result.Verdict != nil {
		text.WriteString(result.Verdict.Message)
	}
	return strings.TrimSpace(text.String())
}

func TestFilesOfTheNotebookAreModules(t *testing.T) {
	files := folder{
		"dice.py": `"""Dice."""
__all__ = ["roll", "_kept"]
sides, _kept = 6, 1
def roll(k): return k % sides
def peek(): return secret
def fails():
    return [][0]
class Die: pass
def __getattr__(name):
    if name == "late": return 7
    raise AttributeError(name)
if __name__ == "__main__": print("a script")
sides`,
		"kit/__init__.py":      "from .laws import fair\nfrom . import deep",
		"kit/laws.py":          "fair = 0.5",
		"kit/other.py":         "name = __name__",
		"kit/deep/__init__.py": "from ..laws import *\nfrom .. import laws",
		"kit/astray.py":        "from .. import dice",
		"ping.py":              "import pong\ndef hit(): return pong.sound",
		"pong.py":              "import ping\nsound = 'pong'",
		"typo.py":              "x = 1\ny = (",
		"half.py":              "print('ran')\nraise ValueError('half')",
		"saved.py":             "\ufeffdef f():\r\n    return 'é'\r\n",
		"statistics.py":        "import statistics\nmean, median = 'own', statistics.median",
		"json.py":              "def loads(text): return 'own'",
		"random/__init__.py":   "",
		"random/dice.py":       "from . import dice\nsides = 6",
		"time.py":              "1 / 0",
	}
	for _, c := range [][2]string{
		{"import dice\nsides = 2\ndice.roll(9), dice.sides, dice.late, hasattr(dice, 'np'), dice.__doc__, dice.Die",
			"(3, 6, 7, False, 'Dice.', <class 'dice.Die'>)"},
		{"from dice import *\nprint(roll(7), _kept)\nsides",
			"1 1\nNameError: `sides` is not defined. Give it a value first, here or in a cell above."},
		{"from dice import roll\nsides, total = 2, 0\nfor i in range(60000): total += roll(i)\ntotal", "150000"},
		{"import dice\ndef add(n): return sum(dice.roll(i) for i in range(n))\nadd(60000)\ndice.sides = 2\nadd(60000)", "30000"},
		{"import dice\nsides = 1\nround(grad(lambda x: x * dice.sides)(1.0))", "6"},
		{"import dice\nsecret = 1\ndice.peek()", "NameError: `secret` is not defined. A module does not see the notebook's variables, " +
			"so pass it as an argument. It began on line 5 of `dice.py`."},
		{"import dice\ndice.fails()", "IndexError: index 0 is out of range for a list of length 0. It began on line 7 of `dice.py`."},
		{"from dice import rol", "ImportError: `dice` has no `rol` to import. Did you mean `roll`?"},
		{"import kit\nfrom kit import other\nkit.fair, kit.deep.fair, kit.deep.laws, other.name",
			"(0.5, 0.5, <module 'kit.laws'>, 'kit.other')"},
		{"import kit.other as o, kit.laws\no is kit.other", "True"},
		{"import kit.astray",
			"ImportError: an import that starts with a dot must stay within a package. " +
				"Leave out the dot. It began on line 1 of `kit/astray.py`."},
		{"import ping\nping.hit()", "'pong'"},
		{"for i in 1, 2:\n    try: import half\n    except ValueError as e: print(e)", "ran\nhalf\nran\nhalf"},
		{"import saved\nsaved.f()", "'é'"},
		{"import statistics as s, time\ns.mean, s.median([1, 3]), s.__name__, s", "('own', 2.0, 'statistics', <module 'statistics'>)"},
		{"from statistics import stdev", "ImportError: `statistics` has no `stdev` to import"},
		{"import random.dice, json\nrandom.dice.sides, json.loads('1')", "(6, 'own')"},
		{"import json\nopen('a.ipynb', 'w').write('{\"cells\": []}')\n%run a.ipynb\njson.loads('1')", "'own'"},
		{"import random.cards",
			"ModuleNotFoundError: there is no module `random.cards`. " +
				"A file of your own has the name of this library, and hides it. Rename the file."},
		{"import absent; absent",
			"NotSupported: Drawbook has no module `absent`. If it is your own, put `absent.py` beside the lesson or drop it on the page."},
		{"import _statistics", "NotSupported: `_statistics` is only for Drawbook's own modules"},
	} {
		if got := shown(RunScript(prelude.Library(), c[0], Host{ReadFile: files.read})); got != c[1] {
			t.Errorf("%s\ngot  %s\nwant %s", c[0], got, c[1])
		}
	}
	err := RunScript(prelude.Library(), "\n\nimport typo", Host{ReadFile: files.read}).Error
	if err == nil || err.Kind != "SyntaxError" || err.Line != 3 || !strings.HasSuffix(err.Hint, "line 2 of `typo.py`.") {
		t.Errorf("got %+v", err)
	}
}

func TestAnErrorInTheLibraryStandsAtTheLearnersLine(t *testing.T) {
	cells := sources("import statistics\ndef f():\n    return statistics.median([1, 'a'])", "\nstatistics.mean([])", "f()")
	results := New(prelude.Library(), Host{}).Run(cells, "")
	if err := results[1].Error; err == nil || err.Line != 2 || err.Origin.Line != 0 {
		t.Errorf("got %+v", err)
	}
	if err := results[2].Error; err == nil || err.Line != 1 || err.Origin.Cell != "0" || err.Origin.Line != 3 {
		t.Errorf("got %+v", err)
	}
}

func TestAWithBlockEndsEvenIfItsErrorCannotBeCaught(t *testing.T) {
	const manager = "log = []\nclass M:\n    def __init__(self, n): self.n = n\n    def __enter__(self): pass\n" +
		"    def __exit__(self, kind, error, trace):\n        log.append(self.n)\n        return 1 / self.n\n"
	for _, c := range []struct{ failing, kind, later, want string }{
		{"import pymc as pm\nwith pm.Model(): pm.Wishart", "NotSupported", "with pm.Model() as m: pm.Normal('a')\nm.free_RVs", "[a]"},
		{"with np.printoptions(precision=1): np.zeros(10**12)", "LimitError", "print(np.array([0.125]))", "[0.125]"},
		{manager + "def f():\n    with M(0): import absent\nwith M(2), M(1):\n    try: f()\n    except Exception: pass",
			"NotSupported", "log", "[0, 1, 2]"},
	} {
		results := New(prelude.Library(), Host{}).Run(sources(c.failing, c.later), "")
		if err := results[0].Error; err == nil || string(err.Kind) != c.kind || shown(results[1]) != c.want {
			t.Errorf("%s\ngave %v, and then %s", c.failing, err, shown(results[1]))
		}
	}
}

func TestAModuleIsCompiledAgainOnlyWhenItsFileChanges(t *testing.T) {
	files := folder{"m.py": "def f(): return 1"}
	book, cells := New(prelude.Library(), Host{ReadFile: files.read}), sources("from m import f", "f()")
	run := func() (string, any) {
		text := shown(book.Run(cells, "0")[1])
		f, _ := interp.As[*interp.Function](book.session.NewThread(interp.Host{}).Lookup(book.session.Global("f")))
		return text, f.Source()
	}
	_, first := run()
	if text, second := run(); text != "1" || second != first {
		t.Errorf("the same file gave %s, or was compiled again", text)
	}
	files["m.py"] = "def f(): return 2"
	if text, _ := run(); text != "2" {
		t.Errorf("after an edit, got %s", text)
	}
}

func TestModulesGiveAnAnswerNoWayRoundTheRules(t *testing.T) {
	open := folder{
		"helpers.py": "truth = [1]\ndef average(x): return np.mean(x)",
		"csv.py":     "own = True",
		"mine.py":    "def f(x): return np.mean(x)\ndef spy(): return read_csv('key.csv')\nlimit = 0",
	}
	all := folder{"key.csv": "x\n1\n", "helpers.py": open["helpers.py"]}
	const passes, without = "Your answer passes the check.", "NotSupported: this exercise asks you to do without "
	for _, c := range []struct{ above, answer, check, forbid, want string }{
		{"", "import statistics\nstatistics.stdev([1, 2])", "", "stdev", without + "`stdev`"},
		{"from statistics import NormalDist as N", "N()", "", "NormalDist", without + "`NormalDist`"},
		{"import statistics", "statistics.NormalDist().inv_cdf(0.5)", "", "quantile", without + "`quantile`"},
		{"import helpers", "helpers.average([1])", "", "mean", without + "`mean`"},
		{"from helpers import average", "x = np.ones(3)\nfor i in range(90000):\n    if i == 89999: y = average(x)",
			"", "mean", without + "`mean`"},
		{"", "from mine import f", "f([1])", "mean", "The check could not use your answer: this exercise asks you to do without `mean`"},
		{"", "from mine import spy", "spy()", "", "The check could not use your answer: there is no file called `key.csv`"},
		{"", "import statistics\nm = statistics.median([1, 2])", "assert m == statistics.mean([1, 2])", "sorted len mean", passes},
		{"", "import helpers\nhelpers.truth[0] = 2", "import helpers\nassert helpers.average(helpers.truth) == 1", "mean", passes},
		{"import helpers", "helpers.truth[0] = 2", "assert helpers.truth == [1]", "", passes},
		{"import helpers", "helpers.truth = [2]", "", "", "NotSupported: an answer cannot change the module `helpers`"},
		{"", "import statistics\nstatistics.NormalDist.cdf = 0", "", "", "NotSupported: an answer cannot change the class `NormalDist`"},
		{"", "import csv\nassert csv.own", "import csv\nassert csv.reader", "", passes},
		{"", "%run mine.py", "", "", "NotSupported: in Drawbook, `%run` works only in ordinary cells"},
		{"limit = 5", "from mine import *", "", "", "NotSupported: in an answer, `import *` cannot replace `limit`"},
	} {
		cells := sources(c.above, c.answer)
		cells[1].Exercise = &Exercise{Check: c.check, Forbid: strings.Fields(c.forbid)}
		book := New(prelude.Library(), Host{ReadFile: all.read, GuestReadFile: open.read})
		if got := shown(book.Run(cells, "")[1]); !strings.HasPrefix(got, c.want) {
			t.Errorf("%s\ngot  %s\nwant %s", c.answer, got, c.want)
		}
	}
}

func TestAnObjectsHTMLIsInert(t *testing.T) {
	for _, c := range [][2]string{
		{`<table border=1><tr><TH scope="row" onclick="go()">a<td colspan='2' style="x">1 &lt; 2<tr><td>3</table>`,
			`<table><tr><th scope="row">a<td colspan="2">1 &lt; 2</td></th></tr><tr><td>3</td></tr></table>`},
		{`<script>go("<b>")</script><style>p{}</style><img src=x onerror=go()><a href="javascript:go()">a</a><!-- <b> -->`, "a"},
		{`</div></p></section><div><b>1 < 2 > 0<br/>`, "<p><b>1 &lt; 2 &gt; 0<br></b></p>"},
		{`<<b>script><td colspan="1><script>" rowspan=x>`, `&lt;<b>script&gt;<td colspan="1"></td></b>`},
	} {
		source := "class A:\n    def __repr__(self): return 'text'\n    def _repr_html_(self): return '''" + c[0] + " '''[:-1]\nA()"
		result := RunScript(prelude.Library(), source, Host{})
		if shown(result) != "text" {
			t.Fatalf("%s shows %s", c[0], shown(result))
		}
		if got := result.Outputs[0].Rich.HTML(); got != c[1] {
			t.Errorf("%s\ngot  %s\nwant %s", c[0], got, c[1])
		}
	}
	const custom = "class A:\n    def _ipython_display_(self): print('mine')\nclass B:\n    def _repr_html_(self): pass\ndisplay(A(), B())"
	result := RunScript(prelude.Library(), custom, Host{})
	if shown(result) != "mine\n<__main__.B object>" || result.Outputs[1].Rich != nil {
		t.Errorf("got %s", shown(result))
	}
}
