package site

import (
	"encoding/json"
	"errors"
	"path/filepath"
	"strings"
	"testing"

	"drawbook/web/site/assets"
	"drawbook/web/site/course/coursetest"
)

type object = map[string]any

func markdown(source string) object { return object{"cell_type": "markdown", "source": source} }
func code(source string) object     { return object{"cell_type": "code", "source": source} }

func with(cell object, key string, value any) object {
	cell[key] = value
	return cell
}

func ipynb(cells ...object) string {
	text, _ := json.Marshal(object{"nbformat": 4, "metadata": object{"kernelspec": object{"language": "python3"}}, "cells": cells})
	return string(text)
}

func wantIn(t *testing.T, text string, present bool, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if strings.Contains(text, part) != present {
			t.Errorf("the presence of %s should be %v", part, present)
		}
	}
}

func TestANotebookIsALesson(t *testing.T) {
	site, problems := build(t, map[string]string{
		"1-coins.ipynb": ipynb(
			markdown("<a id='Top'></a>\n\n# Two coins\n$\\newcommand{\\E}[1]{\\mathbb{E}[#1]}$\n```python\nlisted()"),
			markdown("## The Mean\n$ \\E{X} $ costs $5 or $6.\n"+
				"\\begin{eqnarray}a &=& b\\end{eqnarray}\n\n[up](#Top) [on](2-next.ipynb#The-End)"),
			with(markdown("![a dot](attachment:a%20b.png) ![far](https://example.org/far.png) "+
				"<img src=pic.png width='40px' onerror=evil()>"),
				"attachments", object{"a b.png": object{"image/png": []string{"QUJD\n", "REVG"}}}),
			markdown("<div onclick=evil()><table><tr><td colspan=2>$\\alpha$<script>evil()</script></div></article>\n\n"+
				"x<sup>2</sup> <b>open <a href='javascript:evil()'>a</a> [b](javascript:evil()) <iframe src=evil></iframe>"),
			with(code("%matplotlib inline\nimport sympy\nfrom IPython.display import Math\nMath(r'\\beta')"),
				"metadata", object{"tags": []string{"hide-input"}}),
			with(code("1 / 0"), "outputs", []object{{"output_type": "error"}}),
			code("print(6 * 7)")),
		"2-next.ipynb": ipynb(object{"cell_type": "raw", "source": "---\ntitle: Onward\n---"},
			markdown("## The End\n[file](3-twin.ipynb)")),
		"3-twin.md": "# Twin", "3-twin.ipynb": ipynb(code("secret")), "pic.png": "picture", "_draft.ipynb": "{",
		"handed in.ipynb": `{"nbformat": 4, "cells": [], "metadata": {"drawbook": {"drawbook": 1, "lesson": "3-twin"}}}`,
	})
	if problems != "" {
		t.Fatal(problems)
	}
	page := string(site["1-coins.html"])
	wantIn(t, page, true, "<title>Two coins ", `<pre class="listing"`, "𝔼", "costs $5 or $6.", "<mtable", `id="top"`, `href="#top"`,
		`href="2-next.html#the-end"`, `<img src="data:image/png;base64,QUJDREVG" alt="a dot">`,
		`<a href="https://example.org/far.png">[far]</a>`,
		`src="pic.png?v=`, `width="40"`, `<td colspan="2">`, "<mi>α</mi>", "</td></tr></table>", "x<sup>2</sup>", "</b></p>",
		"Show the code", "<mi>β</mi>", "ZeroDivisionError", "\n42\n</pre>")
	wantIn(t, page, false, "evil", "<iframe")
	wantIn(t, string(site["2-next.html"]), true, "<title>Onward ", `href="3-twin.ipynb?v=`)
	if strings.Count(page, "</article>") != 1 || site["handed in.html"] != nil || strings.Contains(string(site["3-twin.html"]), "secret") {
		t.Error("a notebook's HTML closed the article, or a notebook that is no lesson became a page")
	}
}

func TestANotebookWritesAModuleAndTheFileOfThatNameStaysPrivate(t *testing.T) {
	dir := coursetest.Folder(t, map[string]string{
		"a.ipynb": ipynb(code("%%writefile dice.py\nsides = 6"), code("%%file -a dice.py\nfaces = 7 * sides"),
			code("import dice\ndice.faces")),
		"dice.py": "faces = 'the answer'",
	})
	site, err := Build(dir, Options{Progress: func(string) {}})
	if errors.Is(err, assets.ErrNotStaged) {
		t.Skip(err)
	}
	wantIn(t, string(site["a.html"]), true, "Writing dice.py", "Appending to dice.py", "\n42")
	if _, problems := Check(dir, func(string) {}); err != nil || problems != nil || site["dice.py"] != nil {
		t.Errorf("building: %v; checking: %v; published: %q", err, problems, site["dice.py"])
	}
}

func TestCheckListsAllThatNotebooksLack(t *testing.T) {
	dir := coursetest.Folder(t, map[string]string{
		"a.ipynb": ipynb(markdown("text"),
			code("import sympy, idle\nfrom sklearn import svm\nx = sympy.S(1)\nsvm.SVC()\nnp.no_such(x)\n%debug"),
			code("print(x)\nsympy.S(2)"), code("try:\n    import optional\n    optional.f()\nexcept ImportError:\n    pass"),
			code("read_csv('absent.csv')"), code("def f():\n    import inner")),
		"b.ipynb": ipynb(code("1"), markdown("fine"), markdown("a\n$\\frac{1}$ ![](gone.png)")),
		"c.ipynb": ipynb(code("1"), code("\n1 / 0")),
	})
	_, err := Check(dir, func(string) {})
	if errors.Is(err, assets.ErrNotStaged) {
		t.Skip(err)
	}
	want := []string{
		"a.ipynb, code cell 1:3: NotSupported: Drawbook has no module `sympy`",
		"a.ipynb, code cell 1:4: NotSupported: Drawbook has no module `sklearn`",
		"a.ipynb, code cell 1:5: NotSupported: Drawbook has no `np.no_such`",
		"a.ipynb, code cell 1:6: NotSupported: Drawbook has no `%debug`",
		"a.ipynb, code cell 4:1: FileNotFoundError", "a.ipynb, code cell 5:2: NotSupported: Drawbook has no module `inner`",
		"b.ipynb, text cell 2:2: there is no file `gone.png`", "b.ipynb, text cell 2:2: cannot typeset",
		"c.ipynb, code cell 2:2:3: ZeroDivisionError",
	}
	got := strings.Split(strings.ReplaceAll(err.Error(), dir+string(filepath.Separator), ""), "\n")
	for i := range max(len(got), len(want)) {
		if len(got) != len(want) || !strings.HasPrefix(got[i], want[i]) {
			t.Fatalf("got\n%s", strings.Join(got, "\n"))
		}
	}
}

func TestAnExportWarnsOfANotebooksTextAndHoldsOnlyThePackagesThatItNeeds(t *testing.T) {
	dir := coursetest.Folder(t, map[string]string{
		"a.ipynb": ipynb(markdown("![lost](gone.png)"), code("import math, mine")), "mine.py": "def f():\n    import ipywidgets as w",
	})
	var warnings []error
	page, err := Export(filepath.Join(dir, "a.ipynb"), false,
		Options{Progress: func(string) {}, Warn: func(err error) { warnings = append(warnings, err) }})
	if errors.Is(err, assets.ErrNotStaged) {
		t.Skip(err)
	}
	if err != nil || len(warnings) != 1 {
		t.Fatal(err, warnings)
	}
	wantIn(t, string(page), true, "[lost]", `/ipywidgets":"data:`, `/IPython":"data:`, `/statistics":"data:`, `/scipy":""`, `/tqdm":""`)
}

func TestAnExportHoldsWhatARunNotebookImports(t *testing.T) {
	dir := coursetest.Folder(t, map[string]string{
		"a.ipynb": ipynb(code("%run _setup.ipynb")), "_setup.ipynb": ipynb(code("import math\nimport tqdm")),
	})
	page, err := Export(filepath.Join(dir, "a.ipynb"), false, Options{Progress: func(string) {}})
	if errors.Is(err, assets.ErrNotStaged) {
		t.Skip(err)
	}
	if err != nil {
		t.Fatal(err)
	}
	wantIn(t, string(page), true, `"_setup.ipynb":"data:`, `/IPython":"data:`, `/tqdm":"data:`, `/scipy":""`)
}
