package site

import (
	"errors"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"drawbook/core/work"
	"drawbook/web/assets"
)

// makeFolder writes files, in which three apostrophes stand for a fence.
func makeFolder(t *testing.T, files map[string]string) string {
	t.Helper()
	dir := t.TempDir()
	for name, text := range files {
		file := filepath.Join(dir, name)
		err := errors.Join(os.MkdirAll(filepath.Dir(file), 0o755), os.WriteFile(file, []byte(strings.ReplaceAll(text, "'''", "```")), 0o644))
		if err != nil {
			t.Fatal(err)
		}
	}
	return dir
}

func build(t *testing.T, files map[string]string) (Site, string) {
	t.Helper()
	dir := makeFolder(t, files)
	site, err := Build(dir, Options{Progress: func(string) {}})
	if errors.Is(err, assets.ErrNotStaged) {
		t.Skip(err)
	}
	if err != nil {
		return nil, strings.ReplaceAll(err.Error(), dir+string(filepath.Separator), "")
	}
	return site, ""
}

func TestBuild(t *testing.T) {
	site, problems := build(t, map[string]string{
		"course.yaml":   "title: A & B\nparts:\n  - {title: Later, starts-at: 10}\n  - {title: Empty, starts-at: 99}",
		"2 café #1.md":  "$\\gdef\\E{\\mathbb{E}}$ $\\E$ ![a](<my pic.png>) [next](10-ten.md#end) [data](data/a.csv)",
		"10-ten.md":     "# Ten\n'''python\nif 1 < 2: print(len(read_csv(\"b.csv\")))\n'''",
		"_draft.md":     "$\\broken$",
		"my pic.png":    "picture",
		"data/a.csv":    "x\n1",
		"data/.private": "secret",
		"b.csv":         "x\n1\n2",
		"marks.csv":     "secret",
	})
	if problems != "" {
		t.Fatal(problems)
	}
	for name, wanted := range map[string][]string{
		"2 café #1.html": {"<title>Café #1 · A &amp; B</title>", "𝔼", `src="my%20pic.png?v=`, `href="10-ten.html#end"`, `rel="next" href="10-ten.html"`},
		"10-ten.html":    {"Lesson 10 · Later", `<span class="keyword">if</span> <span class="number">1</span> &lt; `, "\n2\n</pre>"},
		"index.html":     {`class="start" href="2%20caf%C3%A9%20%231.html"`},
		"offline.json":   {`"b.csv?v=`, `"data/a.csv?v=`, `"notebook.html?v=`},
	} {
		for _, want := range wanted {
			if !strings.Contains(string(site[name]), want) {
				t.Errorf("%s lacks %s", name, want)
			}
		}
	}
	for name, content := range site {
		if string(content) == "secret" || strings.HasPrefix(name, "_draft") {
			t.Errorf("%s was published", name)
		}
	}
}

func TestBuildProblems(t *testing.T) {
	for want, files := range map[string]map[string]string{
		"a.md:4:12: ZeroDivisionError":                       {"a.md": "> '''python\n> #| label: a\n> x = 1\n> y = 1 + x/0\n> '''"},
		"a.md:2: cannot typeset `\\frac{1}`":                 {"a.md": "\n$\\frac{1}$"},
		"b.md:1: cannot typeset `\\E`":                       {"a.md": "$\\gdef\\E{E}$", "b.md": "$\\E$"},
		"a.md:1: there is no file `b.md`":                    {"a.md": "[b](b.md)"},
		"a.md:1: the image `//host.invalid/a.png` is on ano": {"a.md": "![](//host.invalid/a.png)"},
		"a.md:1: `../b.png` is outside the course's folder":  {"a.md": "![](../b.png)"},
		"`../b.csv` is outside the course's folder":          {"a.md": "'''python\nread_csv(\"../b.csv\")\n'''"},
		"FileNotFoundError: there is no file called `b.csv`": {"a.md": "'''python\nread_csv(\"b.csv\")\n'''"},
		"notebook.md: the site already has a page":           {"notebook.md": ""},
		"course.yaml:2: there is no setting `lessons`":       {"a.md": "", "course.yaml": "title: A\nlessons: []"},
		"there is no lesson here":                            {"README.md": ""},
	} {
		if _, got := build(t, files); !strings.Contains(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func contents(t *testing.T, dir string) map[string]string {
	t.Helper()
	found := map[string]string{}
	err := folder(dir).walk(".", func(name string, _ os.DirEntry) error {
		content, err := folder(dir).read(name)
		found[name] = string(content)
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return found
}

func TestWriteTouchesOnlyItsOwnFiles(t *testing.T) {
	dir := makeFolder(t, map[string]string{"CNAME": "mine", "same.csv": "1"})
	write := func(files map[string]string) error {
		site := Site{}
		for name, text := range files {
			site[name] = []byte(text)
		}
		return site.Write(dir)
	}
	err := errors.Join(
		write(map[string]string{"a.html": "1", "old/b.js": "1", "adopted.html": "1", "same.csv": "1"}),
		os.WriteFile(filepath.Join(dir, "adopted.html"), []byte("mine"), 0o644),
		write(map[string]string{"a.html": "2"}),
	)
	want := map[string]string{"CNAME": "mine", "same.csv": "1", "adopted.html": "mine", "a.html": "2"}
	if got := contents(t, dir); err != nil || !maps.Equal(got, want) {
		t.Fatalf("got %v, %v", got, err)
	}

	err = write(map[string]string{"a.html": "3", "CNAME": "ours"})
	if err == nil || !strings.Contains(err.Error(), "CNAME: Drawbook did not write this file") || !maps.Equal(contents(t, dir), want) {
		t.Errorf("got %v, %v", contents(t, dir), err)
	}
}

func TestRun(t *testing.T) {
	saved := &work.Work{Files: map[string][]byte{"a.csv": []byte("x\n7")}, Cells: []work.Cell{
		{ID: "a", Source: "n = slider('n', 1, 9)\nprint(n, read_csv('a.csv')['x'][0])", Controls: map[string]string{"n": "4"}},
		{ID: "b", Source: "n = ___", Exercise: true},
		{ID: "c", Source: "print(n)\n[][0]"},
	}}
	dir := makeFolder(t, map[string]string{
		"data/a.csv": "x\n5",
		"long.py":    "print(read_csv('a.csv')['x'][0], end='')\nend = time.perf_counter() + 0.1\nwhile time.perf_counter() < end: pass\nprint('!')\n6",
		"a.md":       "'''python\ndef f():\n    return 1 / 0\n'''\n'''python\n#| error: true\n[][0]\n'''\n'''python\nprint(2)\nf()\n'''\n'''python\nprint(3)\n'''",
		"saved.md":   saved.Markdown(),
	})
	for file, want := range map[string][]string{
		"long.py":  {"5!", "6"},
		"a.md":     {"IndexError", "2", "a.md:11:1: ZeroDivisionError", "a.md:3:14: it began here"},
		"saved.md": {"4 7", "4", "saved.md:19:3: IndexError"},
	} {
		var out, remarks strings.Builder
		if err := Run(filepath.Join(dir, file), 0, "", &out, &remarks); err != nil {
			out.WriteString(strings.ReplaceAll(err.Error(), dir+string(filepath.Separator), ""))
		}
		if got := strings.Split(strings.TrimSpace(out.String()), "\n"); !slices.EqualFunc(got, want, strings.HasPrefix) {
			t.Errorf("%s: got %q, want %q", file, got, want)
		}
	}
}
