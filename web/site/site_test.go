package site

import (
	"errors"
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"drawbook/web/site/assets"
	"drawbook/web/site/course/coursetest"
	"drawbook/web/site/outdir"
)

func build(t *testing.T, files map[string]string) (outdir.Files, string) {
	t.Helper()
	dir := coursetest.Folder(t, files)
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
		"2 café #1.html": {"<title>Café #1 · A &amp; B</title>", "𝔼", `src="my%20pic.png?v=`,
			`href="10-ten.html#end"`, `rel="next" href="10-ten.html"`},
		"10-ten.html": {`Lesson 10<span data-track=""> · Later`,
			`<span class="keyword">if</span> <span class="number">1</span> &lt; `, "\n2\n</pre>"},
		"notebook.html": {`"identity":"dff4ec67bd72f843cab64951"`},
		"index.html":    {`class="start" href="2%20caf%C3%A9%20%231.html"`},
		"offline.json":  {`"b.csv?v=`, `"data/a.csv?v=`, `"notebook.html?v=`},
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

func TestAPageWithoutANumberLeadsOnAlongItsFirstTrack(t *testing.T) {
	site, problems := build(t, map[string]string{
		"course.yaml": "tracks:\n  - {title: A, lessons: [1]}\n  - {title: B, lessons: [primer, 2]}\n  - {title: C, lessons: [primer, 1]}",
		"primer.md":   "# Primer",
		"1-one.md":    "# One",
		"2-two.md":    "# Two",
	})
	_, withoutTrack, _ := strings.Cut(string(site["primer.html"]), `aria-label="Previous and next" data-track="">`)
	withoutTrack, _, _ = strings.Cut(withoutTrack, "</nav>")
	if !strings.Contains(withoutTrack, `rel="next" href="2-two.html"`) {
		t.Errorf("got %q %s", withoutTrack, problems)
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

func TestAccentsMatchHoweverTheyAreStored(t *testing.T) {
	const lesson = "![](@.png) [b](@.md)\n'''python\nlen(read_csv('@.csv')) + len(read_csv('@/@.csv'))\n'''"
	for stored, typed := range map[string]string{"e\u0301": "é", "é": "e\u0301"} {
		site, problems := build(t, map[string]string{
			"a.md": strings.ReplaceAll(lesson, "@", typed), stored + ".md": "", stored + ".png": "picture",
			"data/" + stored + ".csv": "x\n1", stored + "/" + stored + ".csv": "x\n1\n2",
		})
		if problems != "" {
			t.Fatal(problems)
		}
		for _, want := range []string{`"é.csv":"data/%C3%A9.csv?v=`, `"é/é.csv":"%C3%A9/%C3%A9.csv?v=`, `src="%C3%A9.png?v=`} {
			if !strings.Contains(string(site["a.html"]), want) {
				t.Errorf("with files named %+q, the page lacks %s", stored, want)
			}
		}
		if site["data/é.csv"] == nil || site["é/é.csv"] == nil || site["é.png"] == nil {
			t.Errorf("files named %+q are not published where the page looks for them", stored)
		}
	}
}

func TestAModuleThatOnlyAnExerciseImportsIsPublished(t *testing.T) {
	const fence = "'''python\n#| exercise: "
	files := map[string]string{
		"1.md": fence + "a\ndef f():\n    from helpers import g\n    return ___\n'''\n" +
			"Begin with `import math, told`.\n" + fence + "b\nx = ___\nread_csv('late.csv')\n'''\n" +
			fence + "b\n#| solution: true\nimport told, tol\nx = told.load()\n'''\n",
		"helpers.py": "from deeper import g", "deeper.py": "g = 1", "told.py": "def load(): return read_csv('loaded.csv')",
		"tol.py": "secret = 1", "loaded.csv": "x\n1", "late.csv": "x\n2",
	}
	dir, options := coursetest.Folder(t, files), Options{Progress: func(string) {}, WithholdAnswers: true}
	site, err := Build(dir, options)
	if errors.Is(err, assets.ErrNotStaged) {
		t.Skip(err)
	}
	exported, exportErr := Export(filepath.Join(dir, "1.md"), false, options)
	if err := errors.Join(err, exportErr); err != nil {
		t.Fatal(err)
	}
	for name, content := range files {
		want := name != "1.md" && name != "tol.py"
		isExported := strings.Contains(string(exported), `"`+name+`":"`+dataURL(name, []byte(content)))
		if (site[name] != nil) != want || isExported != want {
			t.Errorf("%s is published: %t, and exported: %t", name, site[name] != nil, isExported)
		}
	}
}

func TestNoFileOrBlockGivesAnAnswerAway(t *testing.T) {
	const fence = "'''python\n#| exercise: e\n"
	dir := coursetest.Folder(t, map[string]string{
		"1.md": "Read named.csv. <!-- key.csv -->\n" + fence + "x = ___\n'''\n" +
			fence + "#| solution: true\nread_csv('named.csv'), read_csv('worked.csv'), read_csv('beside.csv')\nx = 1\n'''\n" +
			fence + "#| check: true\n#| hidden: true\nfor name in 'key', 'shared':\n" +
			"    assert x == read_csv(name + '.csv')['x'][0]\n'''\n" +
			"Before.\n::: { .solution exercise=\"e\" }\n::: {.callout-tip}\nThe trick.\n:::\n'''python\ntrick = 1 / 0\n'''\n:::\nAfter.",
		"2.md":         "'''python\nread_csv('shared' + '.csv')\n'''",
		"data/key.csv": "x\n1", "data/shared.csv": "x\n1", "data/named.csv": "x\n1", "data/worked.csv": "x\n1", "beside.csv": "x\n1",
	})
	for _, withhold := range []bool{false, true} {
		site, err := Build(dir, Options{Progress: func(string) {}, WithholdAnswers: withhold})
		if errors.Is(err, assets.ErrNotStaged) {
			t.Skip(err)
		} else if err != nil {
			t.Fatal(err)
		}
		pages := string(site["1.html"]) + string(site["2.html"]) + string(site["notebook.html"]) + string(site["offline.json"])
		for file, published := range map[string]bool{
			"data/key.csv": false, "data/shared.csv": true, "data/named.csv": true, "data/worked.csv": !withhold, "beside.csv": !withhold,
		} {
			if (site[file] != nil) != published || strings.Contains(pages, file) != published {
				t.Errorf("withholding is %t, and %s should be published: %t", withhold, file, published)
			}
		}
		if strings.Contains(pages, "trick") == withhold || strings.Contains(pages, ":::") || !strings.Contains(pages, "<p>After.") {
			t.Errorf("withholding is %t, and the block of the solution is wrong", withhold)
		}
	}
}

func TestAKeyIsWithheldWhicheverFunctionReadsIt(t *testing.T) {
	const fence = "'''python\n#| exercise: e\n"
	files := map[string]string{}
	for name, read := range map[string]string{"a": "np.loadtxt(%q)", "b": "np.genfromtxt(%q)", "c": "int(open(%q).read())"} {
		own, key := name+"-own.txt", name+"-key.txt"
		files[name+".md"] = fence + "x = ___\n" + fmt.Sprintf(read, own) + "\n'''\n" +
			fence + "#| check: true\n#| hidden: true\nx == " + fmt.Sprintf(read, key) + "\n'''"
		files[own], files["data/"+key] = "1", "2"
	}
	site, problems := build(t, files)
	for _, name := range []string{"a", "b", "c"} {
		if site[name+"-own.txt"] == nil || site["data/"+name+"-key.txt"] != nil {
			t.Errorf("of the files of %s.md, only the starter's should be published. %s", name, problems)
		}
	}
}
