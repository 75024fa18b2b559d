package lesson

import (
	"cmp"
	"errors"
	"fmt"
	"reflect"
	"strings"
	"testing"
)

// marks shows what the lesson asked for in place of real cells and maths.
type marks struct{}

func (marks) Cell(cell *Cell) (string, error) {
	return "«" + cmp.Or(cell.Expression, cell.Source) + "»", nil
}

func (marks) Maths(tex string, _ bool) (string, error) {
	if strings.Contains(tex, `\bad`) {
		return "", errors.New("bad maths")
	}
	return "⟦" + tex + "⟧", nil
}

func (marks) Link(destination string, image bool) (string, error) {
	if destination == "gone.md" {
		return "", errors.New("no such file")
	}
	return fmt.Sprintf("%t/%s", image, destination), nil
}

func parse(t *testing.T, source string) *Lesson {
	t.Helper()
	l, err := Parse([]byte(strings.ReplaceAll(source, "'''", "```")))
	if err != nil {
		t.Fatal(err)
	}
	return l
}

func render(t *testing.T, source string) *Page {
	t.Helper()
	page, err := parse(t, source).Render(marks{})
	if err != nil {
		t.Fatal(err)
	}
	return page
}

func TestProse(t *testing.T) {
	const display = `<span class="formula scrolls" tabindex="0">`
	for source, want := range map[string]string{
		`$a_1 * b_2 * c$ and \(x\)`:      "<p>⟦a_1 * b_2 * c⟧ and ⟦x⟧</p>",
		"$a +\nb$":                       "<p>⟦a +\nb⟧</p>",
		`It costs $5, or $10 for two.`:   "<p>It costs $5, or $10 for two.</p>",
		`From $5-$10.`:                   "<p>From $5-$10.</p>",
		`Pay $5 to win $x$.`:             `<p>Pay $5 to win <span class="unbroken">⟦x⟧.</span></p>`,
		"Pay $5 for `a$b`.":              "<p>Pay $5 for <code>a$b</code>.</p>",
		`\$x\$ and $\$5$`:                `<p>$x$ and ⟦\$5⟧</p>`,
		`$\text{if $A_{1}$ or $B$} x$`:   `<p>⟦\text{if $A_{1}$ or $B$} x⟧</p>`,
		`$\text{a}$ b $\text{c}$`:        `<p>⟦\text{a}⟧ b ⟦\text{c}⟧</p>`,
		`See \[1\].`:                     "<p>See [1].</p>",
		`$$x$$`:                          "<p>" + display + "⟦x⟧</span></p>",
		"so\n$$\na\n- b\n=\nc\n$$\nthen": "<p>so</p>\n" + display + "⟦a\n- b\n=\nc⟧</span>\n<p>then</p>",
		"$$ a\nb $$ then":                display + "⟦a\nb⟧</span>\n<p>then</p>",
		"so $$\na\n$$\nthen":             "<p>so " + display + "⟦a⟧</span>\nthen</p>",
		"\\[\na \\\\[2pt] b\n\\]":        display + `⟦a \\[2pt] b⟧</span>`,
		"> $$\n> a\n> $$":                "<blockquote>\n" + display + "⟦a⟧</span>\n</blockquote>",
		"a\n\\begin{align*}\nx \\\\\n- y\n\\end{align*}": "<p>a</p>\n" + display + "⟦\\begin{align*}\nx \\\\\n- y\n\\end{align*}⟧</span>",
		`\begin{equation}x\end{equation}`:                "<p>" + display + `⟦\begin{equation}x\end{equation}⟧</span></p>`,
		"See https://a.example/b_c.":                     `<p>See <a href="https://a.example/b_c">https://a.example/b_c</a>.</p>`,
		`<script>alert(1)</script>`:                      "<p>&lt;script&gt;alert(1)&lt;/script&gt;</p>",
		"<div>\n'''python\n1\n'''":                       "<p>&lt;div&gt;</p>\n«1»",
		"a <!-- the answer --> b":                        "<p>a  b</p>",
		"<!-- x --> b":                                   "<p> b</p>",
		"<!-- x -->\nb":                                  "<p>b</p>",
		"<!--\n\n'''python\n1\n'''\n--> b":               "<p>b</p>",
		"[a](b.md) ![c](<d e.png>)":                      `<p><a href="false/b.md">a</a> <img src="true/d%20e.png" alt="c"></p>`,
		"'''text\n<b>\n'''":                              "<pre class=\"listing\" tabindex=\"0\"><code>&lt;b&gt;\n</code></pre>",
		"---\n\nA rule\n\n---\n":                         "<hr>\n<p>A rule</p>\n<hr>",
		"> [!TIP]\n> Look.": "<div class=\"callout tip\" role=\"note\"><p class=\"callout-title\">Tip</p>\n" +
			"<p>Look.</p>\n</div>",
		"> [!note]- On $x$\n>\n" +
			"> '''py\n> 1\n> '''": "<details class=\"callout note\"><summary class=\"callout-title\">On ⟦x⟧</summary>\n«1»\n</details>",
	} {
		if got := strings.TrimSpace(render(t, source).Body); got != want {
			t.Errorf("%q\n got %q\nwant %q", source, got, want)
		}
	}
}

func TestTablesAndFootnotes(t *testing.T) {
	body := render(t, "| $P(A|B)$ | price |\n|---|--:|\n| $|x|$ | $5[^a] |\n\n[^a]: In $t$.").Body
	for _, want := range []string{"<th>⟦P(A|B)⟧</th>", "<td>⟦|x|⟧</td>", `right">$5<sup`, "⟦t⟧."} {
		if !strings.Contains(body, want) {
			t.Errorf("no %q in %s", want, body)
		}
	}
}

func TestCaptionsHoldOnlyCodeAndMaths(t *testing.T) {
	l := parse(t, "'''python\n#| fig-cap: 1. <b> 2*x*y `a$` for $p$ or $5\n1\n'''")
	if _, err := l.Render(marks{}); err != nil || l.Cells[0].CaptionHTML != "1. &lt;b&gt; 2*x*y <code>a$</code> for ⟦p⟧ or $5" {
		t.Errorf("got %q, %v", l.Cells[0].CaptionHTML, err)
	}
}

func TestStrayMarkup(t *testing.T) {
	source := "![a](my pic.png)\n\nSo\n:::\n\n![b](b.png)\n{width=50%}\n\n`[a](b c.md)` [d](<e f.md>) x[i](a b) a ::: b"
	var lines []int
	for _, problem := range parse(t, source).StrayMarkup() {
		lines = append(lines, problem.Line)
	}
	if !reflect.DeepEqual(lines, []int{1, 4, 7}) {
		t.Errorf("got the lines %v", lines)
	}
}

func TestTitle(t *testing.T) {
	for source, want := range map[string]string{
		"---\ntitle: Walks\nformat: html\n---\nText": "Walks",
		"---\ntitle: 1984\n...\n# 1984\nText":        "1984",
		"---\n---\n# Bayes's *rule*\nText":           "Bayes’s rule",
		"Text":                                       "",
	} {
		if got := parse(t, source).Title; got != want {
			t.Errorf("%q has the title %q, want %q", source, got, want)
		}
		if body := render(t, source).Body; body != "<p>Text</p>\n" {
			t.Errorf("%q has the body %q", source, body)
		}
	}
}

func TestOutline(t *testing.T) {
	page := render(t, "Text\n# Café $x$\n## Inner\n# [Again](a)\n# Again")
	want := []Heading{{"café-x", "Café ⟦x⟧"}, {"again", "Again"}, {"again-1", "Again"}}
	if !reflect.DeepEqual(page.Outline, want) || !strings.Contains(page.Body, `<h3 id="inner" data-starts-slide="">`) {
		t.Errorf("got %v in %s", page.Outline, page.Body)
	}
}

const sample = `---
title: Sample
---

'''{python}
#| label: first
# | echo: false
#| fig-cap: Heads: 3 # of 10

x = 1
'''

- In a list:

  '''python
  if x:
      y = 2
  '''

'''python
#| eval: false
listing
'''
`

func TestCells(t *testing.T) {
	cells := parse(t, sample).Cells
	want := []*Cell{
		{Options: Options{Points: 1, Label: "first", Eval: true, Caption: "Heads: 3 # of 10"}, ID: "first", Source: "x = 1", Line: 10},
		// The id is the start of `printf 'if x:\n    y = 2\n' | sha256sum`. Changing it changes every lesson's draws.
		{Options: Options{Points: 1, Eval: true, Echo: true}, ID: "_5d46cfea8c", Source: "if x:\n    y = 2", Line: 16, Margin: 2},
	}
	if !reflect.DeepEqual(cells, want) {
		t.Errorf("got %+v and %+v", cells[0], cells[1:])
	}
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	clean := parse(t, sample)
	for name, source := range map[string]string{
		"CRLF":            strings.ReplaceAll(sample, "\n", "\r\n"),
		"CR":              strings.ReplaceAll(sample, "\n", "\r"),
		"byte-order mark": "\ufeff" + sample,
		"trailing spaces": strings.ReplaceAll(sample, "\n", "  \n"),
		"no-break space":  strings.Replace(sample, "title: ", "title:\u00a0", 1),
		"no last newline": strings.TrimSpace(sample),
	} {
		l := parse(t, source)
		if l.Title != clean.Title || len(l.Cells) != len(clean.Cells) {
			t.Fatalf("%s: the title is %q, with %d cells", name, l.Title, len(l.Cells))
		}
		for i, cell := range l.Cells {
			if want := clean.Cells[i]; cell.ID != want.ID || cell.Line != want.Line || !reflect.DeepEqual(cell.Options, want.Options) {
				t.Errorf("%s: got %+v, want %+v", name, cell, want)
			}
		}
	}
}

func TestIDsIgnorePosition(t *testing.T) {
	const a, b = "'''python\na\n'''\n", "'''python\nb\n'''\n"
	alone, moved := parse(t, a).Cells, parse(t, b+a+a).Cells
	if moved[1].ID != alone[0].ID || moved[0].ID == moved[1].ID || moved[2].ID == moved[1].ID {
		t.Errorf("alone: %s; moved: %s %s %s", alone[0].ID, moved[0].ID, moved[1].ID, moved[2].ID)
	}
}

func TestProblems(t *testing.T) {
	for source, want := range map[string]string{
		"\n'''python\n#| lable: a\n'''": "f.md:3: there is no cell option `lable`; did you mean `label`?",
		"'''python\n#| colour: a\n'''": "f.md:2: there is no cell option `colour`; " +
			"the options are caption, check, code-fold, echo,",
		"'''python\n#| output: asis\n'''":                        "f.md:2: there is no `output: asis`",
		"'''python\n#| setup: true\n#| exercise: a\nx\n'''":      "f.md:4: no cell starts the exercise `a`",
		"a\n\n::: solution\n::: hint\n:::":                       "f.md:3: this block is never closed",
		"- ::: solution\n\nThe answer\n:::":                      "f.md:1: this block is never closed",
		"'''python\n#| eval: maybe\n'''":                         "f.md:2: `eval` must be true or false, not `maybe`",
		"'''python\n#| eval\n'''":                                "f.md:2: `eval` is not an option",
		"'''python\n#| eval: true\n#| eval: false\n'''":          "f.md:3: the option `eval` is given twice",
		"'''python\n#| label: a b\n'''":                          "f.md:2: the label `a b` must",
		"'''python\nx = 1\n#| eval: false\n'''":                  "f.md:3: options go at the top",
		"'''{python, echo=FALSE}\n'''":                           "f.md:1: `echo=FALSE` cannot follow the language",
		"'''py\n#| label: a\n'''\n'''py\n#| label: a\n'''":       "f.md:4: the label `a` is already used by the cell on line 1",
		"---\nauthor: A\ntitle: Walks: part one\n---":            "f.md:3: in the front matter, mapping values are not allowed",
		"---\ntitle: [a]\n---":                                   "f.md:2: in the front matter, the value is of the wrong kind",
		"ok\ncaf\xe9":                                            "f.md:2: this text is not UTF-8",
		"> [!NOPE]":                                              "f.md:1: there is no call-out `NOPE`",
		"a\n\n$$\nx\n\n'''python\n1\n'''":                        "f.md:3: this `$$` is never closed",
		"a\nb $\\bad$\n\n$$\n\\bad\n$$\n\n| a |\n|-|\n|$\\bad$|": "f.md:2: bad maths\nf.md:4: bad maths\nf.md:10: bad maths",
		"a\nb [c](gone.md)":                                      "f.md:2: no such file",
	} {
		l, err := Parse([]byte(strings.ReplaceAll(source, "'''", "```")))
		if err == nil {
			_, err = l.Render(marks{})
		}
		problems, _ := errors.AsType[Problems](err)
		if got := problems.In("f.md"); !strings.HasPrefix(got, want) {
			t.Errorf("%q\n got %q\nwant %q", source, got, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add(strings.ReplaceAll(sample, "'''", "```"))
	f.Add("> [!TIP]- $a$\n> $$\n> b $$ c\n\n|$a|b$|\n|-|\n<!-- d\n--> \\(e\\)[^f]\n\n[^f]: g")
	f.Add(strings.ReplaceAll(quarto, "'''", "```"))
	f.Add("![a](b){width=5% fig-alt='c'} @fig-d $\\text{$e$}$\n```python\n#| label: fig-d\n```")
	f.Add("## A {#b .c}\n\n$a `{python} x:.2f`$ `{python} y`[^a]\n\n. . .\n\n[^a]: `{python} z`")
	f.Add("---\nauthor: [a, {name: {given: b}}]\ndate: 2027-01-31\nneeds: c\n---\n::: {.notes}\n:::: {.fragment}\nd\n::::\n:::")
	f.Fuzz(func(t *testing.T, source string) {
		l, err := Parse([]byte(source))
		if err != nil {
			return
		}
		for _, cell := range l.Cells {
			if cell.Line < 1 || cell.Line > len(l.lineStarts)+1 || cell.ID == "" {
				t.Errorf("bad cell %+v", cell)
			}
		}
		_, _ = l.StrayMarkup(), l.ShownText()
		if len(source)%2 == 0 {
			l.WithholdAnswers()
		}
		_, _ = l.Render(marks{})
	})
}
