package main

import (
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"drawbook/web/site"
	"drawbook/web/site/assets"
	"drawbook/web/site/course/coursetest"
)

// startsFile names a file that each marker makes one byte longer.
const startsFile = "DRAWBOOK_TEST_STARTS"

// TestMain lets `grade` start this test program as its marker.
func TestMain(m *testing.M) {
	if len(os.Args) == 2 && os.Args[1] == markerVerb {
		if log, err := os.OpenFile(os.Getenv(startsFile), os.O_APPEND|os.O_CREATE|os.O_WRONLY, 0o644); err == nil {
			_, _ = log.WriteString("1")
		}
		main()
	}
	os.Exit(m.Run())
}

// drawbook runs a command line, and returns all that it printed.
func drawbook(t *testing.T, status int, args ...string) string {
	t.Helper()
	var out strings.Builder
	if got := execute(args, &out, &out); got != status {
		t.Fatalf("drawbook %q ended with %d, want %d:\n%s", args, got, status, &out)
	}
	return out.String()
}

func read(t *testing.T, path ...string) string {
	t.Helper()
	text, err := os.ReadFile(filepath.Join(path...))
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func wantAll(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("want %q in:\n%.3000s", part, text)
		}
	}
}

func needAssets(t *testing.T) {
	if _, err := assets.Load(); err != nil {
		t.Skip("the page's files are not staged; ./build.sh test does that")
	}
}

func TestEveryCommandHasHelp(t *testing.T) {
	for _, c := range commands {
		wantAll(t, drawbook(t, succeeded, "--help"), c.summary)
		wantAll(t, drawbook(t, succeeded, c.name, "--help"), "Usage: drawbook "+c.name)
		wantAll(t, drawbook(t, misused, c.name), "a path is missing")
	}
	wantAll(t, drawbook(t, succeeded, "--version"), "drawbook ")
	wantAll(t, drawbook(t, misused, "biuld"), "did you mean `build`?")
}

func TestAPathOfTheWrongKindIsRefused(t *testing.T) {
	dir := coursetest.Folder(t, map[string]string{"a.rmd": "{}"})
	file := filepath.Join(dir, "a.rmd")
	wantAll(t, drawbook(t, failed, "export", file, "-o", filepath.Join(dir, "a.html")), "a lesson is a Markdown file")
	wantAll(t, drawbook(t, failed, "new", file), "not a directory")
}

func TestRunPlacesAnErrorInItsFile(t *testing.T) {
	dir := coursetest.Folder(t,
		map[string]string{"a.py": "print(1)\nx = 1 / 0\n", "é b.md": "Text\n\n'''python\n#| label: a\nprint(2)\n[][0]\n'''"})
	wantAll(t, drawbook(t, failed, "run", filepath.Join(dir, "a.py")), "1\n", "a.py:2:7: ZeroDivisionError")
	wantAll(t, drawbook(t, failed, "run", filepath.Join(dir, "é b.md")), "2\n", "é b.md:6:3: IndexError")
}

func TestRunSavesFigures(t *testing.T) {
	dir := coursetest.Folder(t,
		map[string]string{"a.py": "plt.plot([1, 2])\nplt.title('<first>')\nplt.show()\nplt.hist([1])", "b.py": "plt.plot([1, 2])"})
	for _, script := range []string{"a.py", "b.py"} {
		drawbook(t, succeeded, "run", filepath.Join(dir, script), "--figures", filepath.Join(dir, "out"))
	}
	wantAll(t, read(t, dir, "out", "a-1.svg"), "<svg", "&lt;first&gt;")
	wantAll(t, read(t, dir, "out", "a-2.svg")+read(t, dir, "out", "b-1.svg"), "</svg>")
}

func TestRunSavesWrittenFiles(t *testing.T) {
	dir := coursetest.Folder(t, map[string]string{"a.py": `
import csv, pandas as pd
with open("../up/rows.csv", "w", newline="") as file:
    csv.writer(file).writerows([["=1+1", -2.5, 'say "a",-b'], ["@x,y", "-", "é"]])
np.savetxt("plain.csv", [[-1, 2]], fmt="%d", delimiter=",")
open("evil.bat", "w").write("echo")
pd.DataFrame({"x": ["=a"]}).to_csv("out/frame.tsv", sep="\t", index=False)
Table(x=[1]).to_csv("table.csv")
plt.plot([1, 2])
plt.title("first")
plt.savefig("line")
plt.title("second")
plt.gcf().savefig("line2.svg")
import os, matplotlib.animation as films
films.FuncAnimation(plt.gcf(), lambda i: plt.title(i), frames=4).save("film.gif", fps=2)
assert os.path.isdir("in") and os.path.exists("in/deep") and not os.path.isfile("in") and not os.path.isdir("in/deep/a")
`, "in/deep/a": ""})
	wantAll(t, drawbook(t, succeeded, "run", filepath.Join(dir, "a.py")), "--files DIR` saves `rows.csv`, `plain.csv`")
	drawbook(t, succeeded, "run", filepath.Join(dir, "a.py"), "--files", filepath.Join(dir, "out"))
	for name, want := range map[string]string{
		"rows.csv":  "\ufeff'=1+1,-2.5,\"say \"\"a\"\",-b\"\r\n\"'@x,y\",'-,é\r\n",
		"plain.csv": "-1,2\n", "evil.bat.txt": "echo", "frame.tsv": "x\n'=a\n", "table.csv": "x\n1\n",
	} {
		if got := read(t, dir, "out", name); got != want {
			t.Errorf("%s holds %q, not %q", name, got, want)
		}
	}
	wantAll(t, read(t, dir, "out", "line.svg"), "<svg", ">first<")
	wantAll(t, read(t, dir, "out", "line2.svg"), "<svg", ">second<")
	wantAll(t, read(t, dir, "out", "film.gif.svg"), `"discrete"`, `keyTimes="0;0;0.25" dur="2s"`, `keyTimes="0;0.75;1"`)
}

func TestOnlyFilesThatThePageNeedsArePublished(t *testing.T) {
	needAssets(t)
	dir := coursetest.Folder(t, map[string]string{"open.csv": "x\n1", "secret.csv": "x\n1",
		"1-a.md": "Read open.csv.\n'''python\n#| exercise: e\nt = ___\n'''\n" +
			"'''python\n#| exercise: e\n#| solution: true\nt = read_csv('open.csv')\n'''\n" +
			"'''python\n#| exercise: e\n#| check: true\n#| hidden: true\nassert len(t) == len(read_csv('secret.csv'))\n'''"})
	built, err := site.Build(dir, site.Options{Progress: func(string) {}, WithholdAnswers: true})
	if err != nil || built["open.csv"] == nil || built["secret.csv"] != nil {
		t.Errorf("open: %q, secret: %q, error: %v", built["open.csv"], built["secret.csv"], err)
	}
}

func TestANewCourseChecksAndBuilds(t *testing.T) {
	needAssets(t)
	dir := coursetest.Folder(t, map[string]string{"README.md": "mine", "docs/CNAME": "mine"})
	wantAll(t, drawbook(t, succeeded, "new", dir), "build . -o docs", "Deploy from a branch")
	wantAll(t, drawbook(t, failed, "new", dir), "nothing was written")
	wantAll(t, drawbook(t, succeeded, "check", dir), "No problems")
	drawbook(t, succeeded, "build", dir, "-o", filepath.Join(dir, "docs"))
	if strings.Contains(read(t, dir, "docs", "reference-tables.html"), `class="error"`) {
		t.Error("the reference's examples fail without Drawbook's own data")
	}
	const solution = "</summary><pre class=\"listing\""
	wantAll(t, read(t, dir, "docs", "01-first-steps.html"), solution, "data-right")
	drawbook(t, succeeded, "build", dir, "-o", filepath.Join(dir, "docs"), "--no-solutions")
	if page := read(t, dir, "docs", "01-first-steps.html"); strings.Contains(page, solution) || strings.Contains(page, "data-right") {
		t.Error("--no-solutions left an answer in the page")
	}
	if read(t, dir, "README.md")+read(t, dir, "docs", "CNAME")+read(t, dir, "docs", ".nojekyll") != "minemine" {
		t.Error("a file of the teacher's was changed")
	}

	full := t.TempDir()
	drawbook(t, succeeded, "new", "--full", full)
	wantAll(t, read(t, full, "course.yaml")+read(t, full, "data", "penguins.csv"), "title:", "Adelie")
}

func TestCheckNamesEveryProblem(t *testing.T) {
	needAssets(t)
	exercise := "'''python\n#| exercise: e\n#| forbid: maen\nx = 1\n'''\n\n'''python\n#| exercise: e\n#| solution: true\nx = 2\n'''\n\n" +
		"'''python\n#| exercise: e\n#| check: true\nassert x == 1\n'''"
	dir := coursetest.Folder(t, map[string]string{
		"1-links.md":    "Fine.\n\n[gone](nowhere.md)\n\n$\\frac{1$",
		"6-anchor.md":   "## Here\n\n[a](#here)\n\n[b](#there)",
		"2-exercise.md": exercise,
		"3-control.md":  "'''python\nn = slider('n', 0, 9, value=1)\n1 / n\n'''",
		"4-cell.md":     "\n'''python\nundefined\n'''",
		"5-option.md":   "'''python\n#| ecko: false\n1\n'''",
	})
	wantAll(t, drawbook(t, failed, "check", dir),
		"1-links.md:3: there is no file", "1-links.md:5: ", "6-anchor.md:5: `#there`",
		"2-exercise.md:4: this code passes", "2-exercise.md:10: the solution of `e` fails",
		"Did you mean `mean`?", "3-control.md:3: with `n` at \"0\"", "4-cell.md:3:1: NameError", "5-option.md:2: ")
}

func TestServeShowsProblemsAndRecovers(t *testing.T) {
	needAssets(t)
	dir := coursetest.Folder(t, map[string]string{"1-a.md": "'''python\n'<b>' + 1\n'''"})
	server, err := site.NewServer(dir, site.Options{Progress: func(string) {}}, io.Discard)
	if err != nil {
		t.Fatal(err)
	}
	before := get(server, "/.drawbook/stamp")
	wantAll(t, get(server, "/1-a.html"), "1-a.md:2:7: TypeError", `data-stamp="`+before)
	coursetest.Write(t, filepath.Join(dir, "1-a.md"), "'''python\n6 * 7 * 1001\n'''")
	if get(server, "/.drawbook/stamp") == before {
		t.Error("saving a file would not reload the page")
	}
	wantAll(t, get(server, "/1-a.html"), "42042", `data-stamp="`+get(server, "/.drawbook/stamp"))
}

func TestServeRunsOnlyTheLessonThatChanged(t *testing.T) {
	needAssets(t)
	dir := coursetest.Folder(t,
		map[string]string{"1-a.md": "One", "2-b.md": "'''python\nread_csv('x.csv')['x'][0] * 1001\n'''", "x.csv": "x\n11"})
	var ran []string
	server, err := site.NewServer(dir, site.Options{Progress: func(file string) { ran = append(ran, filepath.Base(file)) }}, io.Discard)
	if err != nil {
		t.Fatal(err)
	}
	ran = nil
	coursetest.Write(t, filepath.Join(dir, "1-a.md"), "Changed")
	wantAll(t, get(server, "/1-a.html")+get(server, "/2-b.html")+get(server, "/x.csv"), "Changed", "11011", "x\n11")
	if slices.Contains(ran, "2-b.md") {
		t.Errorf("it ran %v", ran)
	}
	coursetest.Write(t, filepath.Join(dir, "x.csv"), "x\n123")
	wantAll(t, get(server, "/2-b.html"), "123123")
}

func get(server http.Handler, address string) string {
	response := httptest.NewRecorder()
	server.ServeHTTP(response, httptest.NewRequest(http.MethodGet, address, nil))
	return response.Body.String()
}
