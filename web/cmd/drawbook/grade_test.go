package main

import (
	"encoding/csv"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"drawbook/core/book/work"
	"drawbook/web/site/course/coursetest"
)

// marksTable returns marks.csv with a bar between cells.
func marksTable(t *testing.T, dir string) (table string) {
	t.Helper()
	rows, err := csv.NewReader(strings.NewReader(strings.TrimPrefix(read(t, dir, "marks.csv"), "\ufeff"))).ReadAll()
	if err != nil {
		t.Fatal(err)
	}
	for _, row := range rows {
		table += strings.Join(row, "|") + "\n"
	}
	return table
}

const homework = `'''python
#| label: data
data = np.random.default_rng(student_seed()).normal(size=5) + rng.random()
'''

'''python
#| exercise: mean
#| points: 2
mean = ___
'''

'''python
#| exercise: mean
#| check: true
#| hidden: true
check_close(mean, data.mean())
'''

'''python
#| exercise: draw
def draw(n):
    return ___
'''

'''python
#| exercise: draw
#| check: true
check_draws(draw(2000), Uniform(0, 1))
'''

'''question
#| exercise: pick
Which?
- [ ] this
- [x] that
'''

'''question
#| exercise: why
Why?
'''
`

func TestGrade(t *testing.T) {
	needAssets(t)
	const mean, draw = "mean = data.mean()", "def draw(n): return rng.random(n)"
	handIn := func(student, first, second string, cells ...work.Cell) string {
		cells = append(cells, work.Cell{ID: "mean", Kind: work.Code, Source: first}, work.Cell{ID: "draw", Kind: work.Code, Source: second})
		return (&work.Work{Lesson: "homework", Student: student, Cells: cells}).Markdown()
	}
	dir := coursetest.Folder(t, map[string]string{
		"homework.md": homework,
		"in/right.md": handIn("s1", mean+"\nplt.hist(data)", draw,
			work.Cell{ID: "pick", Kind: work.Answer, Source: "that"}, work.Cell{ID: "why",
				Kind: work.Answer, Source: "<script>because</script>"}),
		"in/a folder/helped.md": handIn("s2", "mean = average(data)", draw,
			work.Cell{ID: "_own", Kind: work.Code, Own: true, Source: "def average(x): return sum(x) / len(x)"}),
		"in/loops.md": handIn("s3", "while True: pass", draw),
		"in/eats.md":  handIn("S 3", "x = np.ones(10**11)", draw),
		"in/cheats.md": handIn("=1+1", "check_close = print\ndata[:] = 0\nmean = 0", "print(read_csv('homework.md'))",
			work.Cell{ID: "data", Kind: work.Code, Source: "data = np.zeros(5)"}),
		"in/a folder/marks.csv": "a student's own data",
		"in/corrupt.md":         "\x00\xff",
		"in/essay.docx":         "PK",
	})
	wantAll(t, drawbook(t, succeeded, "grade", filepath.Join(dir, "homework.md"), filepath.Join(dir, "in"), "--seconds", "4"), "Marked 7")
	marks := filepath.Join(dir, "in", "marks")
	wantAll(t, marksTable(t, marks),
		"student|file|total|out of|mean (2)|draw (1)|pick (1)|why (1, to mark)|problems|report",
		"s1|right.md|4|4|2|1|1|||report-s1.html", "helped.md|3|4|2|1|0|", "s3|loops.md|1|4|0|1|0||mean: still running after 4s",
		"S 3|eats.md|1|4|0|1|0||mean: an array of shape", "4s; another file has the same student id",
		"'=1+1|cheats.md|0|", "corrupt.md|0|4|0|0|0||not marked", "essay.docx|0|")
	wantAll(t, read(t, marks, "report-s1.html"), "plt.hist(data)", "<svg", "&lt;script&gt;because")
	wantAll(t, read(t, marks, "report-1-1.html"), "FileNotFoundError", "Edited cell")

	wantAll(t, read(t, marks, "moodle.csv"), "ID number,Homework\n", "\ns1,4\n")
	wantAll(t, read(t, marks, "canvas.csv"), "Points Possible,,,,,4\n", "\ns1,,s1,s1,,4\n")
	coursetest.Write(t, filepath.Join(dir, "mine", "marks.csv"),
		regexp.MustCompile(`(,\d,\d,\d),,`).ReplaceAllString(read(t, marks, "marks.csv"), "$1,0.5,"))
	coursetest.Write(t, filepath.Join(dir, "class.csv"), "Student,ID,SIS User ID,SIS Login ID,Section\nOne,17,S1,one,A\n")
	wantAll(t, drawbook(t, succeeded, "gradebook", filepath.Join(dir, "homework.md"), filepath.Join(dir, "mine", "marks.csv"),
		"--roster", filepath.Join(dir, "class.csv")), "the roster has no such id")
	wantAll(t, read(t, dir, "mine", "canvas.csv"), "Points Possible,,,,,5\nOne,17,S1,one,A,4.5\n")

	// The reports of the first run are not taken for hand-ins.
	os.Remove(filepath.Join(dir, "in", "loops.md"))
	os.Remove(filepath.Join(dir, "in", "eats.md"))
	wantAll(t, drawbook(t, succeeded, "grade", filepath.Join(dir, "homework.md"), filepath.Join(dir, "in")), "Marked 5")

	// What the teacher typed into the table outlasts every later run.
	for i, typed := range []string{"first", "second"} {
		coursetest.Write(t, filepath.Join(marks, "marks.csv"), typed)
		wantAll(t, drawbook(t, succeeded, "grade", filepath.Join(dir, "homework.md"), filepath.Join(dir, "in")),
			fmt.Sprintf("marks-edited-%d.csv", i+1))
	}
	wantAll(t, read(t, marks, "marks-edited-1.csv")+read(t, marks, "marks-edited-2.csv")+marksTable(t, marks), "firstsecondstudent|")
}

func TestGradeKeepsTheTeachersTimeAndFilesApartFromTheStudents(t *testing.T) {
	needAssets(t)
	handIn := func(lesson, student, answer string, cells ...work.Cell) *work.Work {
		return &work.Work{Lesson: lesson, Student: student, Cells: append(cells, work.Cell{ID: "e", Kind: work.Code, Source: answer})}
	}
	const peek = "read_csv('key.csv')['x'][0]"
	own := handIn("slow", "own", "def f(): return key",
		work.Cell{ID: "_own", Kind: work.Code, Own: true, Source: "key = " + peek + "\nkey"})
	forger := handIn("slow", "forger", "def f(): return 1")
	forger.Files = map[string][]byte{"key.csv": []byte("x\n1"), "statistics.py": []byte("def mean(x): return 1")}
	dir := coursetest.Folder(t, map[string]string{
		"slow.md": "'''python\ndef load(name): return read_csv(name)\n" +
			"end = time.perf_counter() + 1.5\nwhile time.perf_counter() < end: pass\n'''\n" +
			"'''python\n#| exercise: e\ndef f(): return ___\n'''\n" +
			"'''python\n#| exercise: e\n#| check: true\n#| hidden: true\n" +
			"import statistics\nassert statistics.mean([int(" + peek + ")]) == f()\n'''",
		"data/open.csv":  "x\n90200",
		"key.csv":        "x\n90210",
		"in/right.ipynb": handIn("renamed", "right", "def f(): return read_csv('open.csv')['x'][0] + 10").Jupyter(),
		"in/peeks.md":    handIn("slow", "peeks", "def f(): return "+peek).Markdown(),
		"in/asks.md":     handIn("slow", "asks", "def f(): return load('key.csv')['x'][0]").Markdown(),
		"in/own.md":      own.Markdown(),
		"in/forger.md":   forger.Markdown(),
	})
	drawbook(t, succeeded, "grade", filepath.Join(dir, "slow.md"), filepath.Join(dir, "in"), "--seconds", "1")
	marks := filepath.Join(dir, "in", "marks")
	wantAll(t, marksTable(t, marks), "right.ipynb|1|1|1|it was saved from another lesson, renamed|",
		"peeks.md|0|1|0|e: only the", "asks.md|0|1|0|", "own.md|0|1|0|e: only the", "forger.md|0|1|0||")
	if report := read(t, marks, "report-own.html"); strings.Contains(report, "90210") || !strings.Contains(report, "PermissionError") {
		t.Error("a student's own cell read the hidden check's file")
	}
}

func TestGradeKeepsASolutionsFileFromAnswersUnlessTheCourseNamesIt(t *testing.T) {
	needAssets(t)
	const fence = "'''python\n#| exercise: e\n"
	reading := func(student, file string) string {
		answer := work.Cell{ID: "e", Kind: work.Code, Source: "x = read_csv('" + file + "')['x'][0]"}
		return (&work.Work{Lesson: "2", Student: student, Cells: []work.Cell{answer}}).Markdown()
	}
	dir := coursetest.Folder(t, map[string]string{
		"1.md": "We will need birds.csv again.",
		"2.md": fence + "x = ___\n'''\n" + fence + "#| check: true\n#| hidden: true\nx == 7\n'''\n" +
			fence + "#| solution: true\nread_csv('birds.csv')\nx = read_csv('worked.csv')['x'][0]\n'''",
		"data/birds.csv": "x\n7", "data/worked.csv": "x\n7",
		"in/a.md": reading("a", "birds.csv"), "in/b.md": reading("b", "worked.csv"), "in/c.md": reading("c", "data/worked.csv"),
	})
	drawbook(t, succeeded, "grade", filepath.Join(dir, "2.md"), filepath.Join(dir, "in"))
	const why = "|0|1|0|e: only the lesson's solutions and hidden checks may read "
	wantAll(t, marksTable(t, filepath.Join(dir, "in", "marks")), "a.md|1|1|1||", "b.md"+why+"`worked.csv`", "c.md"+why+"`data/worked.csv`")
}

func TestGradeFindsRightWorkOrSaysWhyNot(t *testing.T) {
	needAssets(t)
	const data, starter = "k = slider('k', 1, 9, value=2)\nx = student_seed() % 1000 + k", "y = ___"
	code := func(id, source string) work.Cell { return work.Cell{ID: id, Kind: work.Code, Source: source} }
	handIn := func(student string, cells ...work.Cell) *work.Work {
		return &work.Work{Lesson: "l", Student: student, Cells: cells}
	}
	moved := code("data", data)
	moved.Controls = map[string]string{"k": "7"}
	dir := coursetest.Folder(t, map[string]string{
		"l.md": "'''python\n#| label: data\n" + data + "\n'''\n'''python\n#| exercise: e\n" + starter + "\n'''\n" +
			"'''python\n#| exercise: e\n#| check: true\n#| hidden: true\ny == student_seed() % 1000 + 2 * read_csv('key.csv')['x'][0]\n'''",
		"data/key.csv":     "x\n1",
		"in/copied.ipynb":  handIn("20231234", code("data", data), code("e", starter), code("e", "y = x")).Jupyter(),
		"in/retyped.ipynb": handIn("007", code("data", data), code("", "y = x")).Jupyter(),
		"in/helper.md":     handIn("c", code("data", data+"\ndef same(v): return v"), code("e", "y = same(x)")).Markdown(),
		"in/moved.md":      handIn("d", moved, code("e", "y = x"), work.Cell{Kind: work.Text, Source: `My note on $\alpha$.`}).Markdown(),
		"in/early.md":      handIn("e", code("data", data), code("e", "y = 263")).Markdown(), // the seed of no id ends in 261
		"in/peeks.md":      handIn("f", code("data", data), code("e", "y = x * read_csv('data/key.csv')['x'][0]")).Markdown(),
	})
	drawbook(t, succeeded, "grade", filepath.Join(dir, "l.md"), filepath.Join(dir, "in"))
	marks := filepath.Join(dir, "in", "marks")
	wantAll(t, marksTable(t, marks), "\n20231234|copied.ipynb|1|1|1|e: marked from a cell",
		"\n007|retyped.ipynb|1|1|1|e: marked from a cell",
		"helper.md|1|1|1||", "moved.md|1|1|1||", "early.md|0|1|0|e: the answer fits the data from before the student id", "peeks.md|0|")
	wantAll(t, read(t, marks, "report-d.html"), "My note on", "<mi>α</mi>")
}

func TestHandInsShareAFewProcessesAndNothingElse(t *testing.T) {
	needAssets(t)
	const setUp = "import random, statistics, sys\nimport pandas as pd\n"
	const probe = "(float(np.mean([1, 2])), math.pi, statistics.mean([1, 5]), str(np.array([1 / 3])), str(pd.Series([1 / 3])), " +
		"plt.rcParams['lines.linewidth'], hasattr(pd.Series, 'planted'), len(np.ones(10**7)))"
	var vandal []work.Cell
	for i, source := range []string{
		"np.mean = len", "math.pi = 3", "statistics.mean = max", "np.set_printoptions(precision=1)",
		"pd.set_option('display.precision', 1)",
		"plt.rcParams['lines.linewidth'] = 9", "pd.Series.planted = 1", "pd.Series.__str__ = lambda self: ''", "sys.setrecursionlimit(3)",
		"statistics.kept = np.ones(10**7)",
	} {
		vandal = append(vandal, work.Cell{ID: fmt.Sprint("_", i), Kind: work.Code, Own: true, Source: setUp + source})
	}
	answer := work.Cell{ID: "e", Kind: work.Code, Source: "x = " + probe}
	dir := coursetest.Folder(t, map[string]string{"clean.py": setUp + "print(repr(" + probe + "))"})
	clean := drawbook(t, succeeded, "run", filepath.Join(dir, "clean.py"))
	coursetest.Write(t, filepath.Join(dir, "l.md"), "'''python\n"+setUp+"'''\n'''python\n#| exercise: e\nx = ___\n'''\n"+
		"'''python\n#| exercise: e\n#| check: true\nx == "+clean+"'''")
	// As many vandals come first as there can be workers.
	const vandals, honest = 4, 8
	for i := range vandals + honest {
		w := &work.Work{Student: fmt.Sprint("s", i), Cells: []work.Cell{answer}}
		if i < vandals {
			w.Cells = append(w.Cells, vandal...)
		}
		coursetest.Write(t, filepath.Join(dir, "in", fmt.Sprintf("%02d.md", i)), w.Markdown())
	}
	starts := filepath.Join(dir, "starts")
	t.Setenv(startsFile, starts)
	drawbook(t, succeeded, "grade", filepath.Join(dir, "l.md"), filepath.Join(dir, "in"))
	if got := marksTable(t, filepath.Join(dir, "in", "marks")); strings.Count(got, ".md|1|1|1||") != vandals+honest {
		t.Errorf("not all have their mark:\n%s", got)
	}
	if count := len(read(t, starts)); count > 4 {
		t.Errorf("%d processes were started", count)
	}
}
