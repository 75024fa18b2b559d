package lesson

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"
)

var valueTags = regexp.MustCompile(`<span data-value="[^"]*" data-source="[^"]*">(«[^»]*»)</span>`)

func TestValuesAndBlocks(t *testing.T) {
	const note = `<div class="callout note" role="note"><p class="callout-title">`
	for source, want := range map[string]string{
		"A `{python} x` b `{{python}} x` `{python}`":      "<p>A «x» b <code>{{python}} x</code> <code>{python}</code></p>",
		"`{python} x +\ny`":                               "<p>«x + y»</p>",
		"$p = `{python} x`$ so":                           `<p>⟦p = {\text{«x»}}⟧ so</p>`,
		"$`{python} a`-$`{python} b`":                     "<p>$«a»-$«b»</p>",
		"::: {.callout-note}\nA\n:::":                     note + "Note</p>\n<p>A</p>\n</div>",
		":::{.callout-note}\n## On *it*\nA\n:::":          note + "On <em>it</em></p>\n<p>A</p>\n</div>",
		"::: {.callout-note title=\"<b> } $x$\"}\n:::":    note + "&lt;b&gt; } ⟦x⟧</p>\n</div>",
		"::: note :::\n- A\n  :::\nB":                     note + "Note</p>\n<ul>\n<li>A</li>\n</ul>\n</div>\n<p>B</p>",
		":::: a\n::: b\n'''text\n:::\n'''\n:::\n::::":     "<pre class=\"listing\" tabindex=\"0\"><code>:::\n</code></pre>",
		"::: {.hint exercise=\"a\"}\nA\n:::":              "<details class=\"hint\"><summary>Hint</summary><p>A</p>\n</details>",
		"::: notes\nA\n:::\n\n. . .":                      "<div class=\"notes\" hidden><p>A</p>\n</div>\n<div class=\"pause\"></div>",
		"::: {.content-visible when-format=html}\nA\n:::": "<p>A</p>",
		"::: {.content-hidden when-format=pdf}\nA\n:::":   "<p>A</p>",
		"::: {.content-visible when-profile=key}\nA\n:::": "",
		"::: content-hidden\nA\n:::":                      "",
		"## A {#sec-b .smaller}\n## Sets {1, 2}":          "<h2 id=\"sec-b\">A</h2>\n<h2 id=\"sets-1-2\">Sets {1, 2}</h2>",
	} {
		if got := valueTags.ReplaceAllString(strings.TrimSpace(render(t, source).Body), "$1"); got != want {
			t.Errorf("%q\n got %q\nwant %q", source, got, want)
		}
	}
}

const quarto = `
'''{pyodide}
#| setup: true
#| exercise:
#|   - e
prepared
'''

'''{python}
#| include: false
#| warning: false
#| autorun: true
#| fig-width: 4.5
#| fig-alt: |
#|   Two lines,
#|   so: one text
#| fig-cap: Of ´{python} caption´
first
'''

´{python} prose´[^a] and[^b]

'''{pyodide}
#| exercise: e
#| hint: Try ´{python} hint´
starter
'''

:::: {.solution exercise="e"}
::: {.callout-tip}
SECRET ´{python} SECRET´[^c]
:::
'''python
SECRET
'''
::::

::: {.callout-note collapse="true"}
## Solution
SECRET
:::

::: notes
SECRET
:::

'''question
#| exercise: q
´{python} prompt´
::: solution
SECRET
:::
'''

[^b]: ´{python} second´
[^a]: ´{python} footnote´
[^c]: SECRET
`

func TestImageAttributes(t *testing.T) {
	for source, want := range map[string]string{
		`![a](b.png){#fig-b .wide width=50% height=9} c`:        `alt="a" style="width:50%"> c`,
		`![a](b.png){ height="2.5in" fig-align='left' }`:        `alt="a" style="max-height:2.5in"></p>`,
		`![a](b.png){width=300 fig-alt="<b> & }"}`:              `alt="&lt;b&gt; &amp; }" style="width:300px"></p>`,
		`![a](b.png){width="1px;position:fixed" onerror="f()"}`: `alt="a"></p>`,
		`![a](b.png){1, 2} {width=3}`:                           `alt="a">{1, 2} {width=3}</p>`,
	} {
		if got := render(t, source).Body; !strings.Contains(got, want) {
			t.Errorf("%s gives %s", source, got)
		}
	}
}

func TestCrossReferencesAndDocumentOptions(t *testing.T) {
	cell := func(options string) string {
		return "'''python\n#| " + strings.ReplaceAll(options, "; ", "\n#| ") + "\nx\n'''\n"
	}
	l := parse(t, "---\nsubtitle: Under\nexecute:\n  echo: false\n  warning: false\n---\n"+
		"See @fig-b_2, (@tbl-a)\nand a@fig-a.\n\n@fig-none\n\n{{< pagebreak >}}\n"+
		cell("label: fig-a; echo: true; warning: true")+cell("label: tbl-a")+cell("label: fig-b_2; fig-cap: Waits")+cell("exercise: e"))
	strays := l.StrayMarkup()
	page, err := l.Render(marks{})
	const want = "See <a href=\"false/#cell:fig-b_2\">Figure\u00a02</a>, (<a href=\"false/#cell:tbl-a\">Table\u00a01</a>)\nand a@fig-a."
	if err != nil || !strings.Contains(page.Body, want) || len(strays) != 2 || l.Description != "Under" {
		t.Errorf("got %s, %v, %v", page.Body, strays, err)
	}
	var got []string
	for _, c := range l.Cells {
		got = append(got, fmt.Sprintf("%t %t %s", c.Echo, c.NoNotes, c.CaptionHTML))
	}
	cells := []string{"true false Figure\u00a01", "false true Table\u00a01", "false true Figure\u00a02: Waits", "true true "}
	if !slices.Equal(got, cells) {
		t.Errorf("got the cells %q", got)
	}
}

func TestQuartoDocument(t *testing.T) {
	source := strings.ReplaceAll(quarto, "´", "`")
	l := parse(t, source)
	var order []string
	for _, cell := range l.Cells {
		html, _ := marks{}.Cell(cell)
		order = append(order, strings.Trim(html, "«»"))
	}
	if got := strings.Join(order, " "); got != "first caption prose footnote second prepared starter hint SECRET prompt" {
		t.Errorf("the order is %s", got)
	}
	if first := l.Cells[0]; !first.Unseen || !first.NoNotes || first.NoOutput || first.Width != 4.5 ||
		first.Alt != "Two lines, so: one text" {
		t.Errorf("got %+v", first)
	}
	if !l.Cells[5].Unseen {
		t.Error("the setup shows")
	}
	if count := strings.Count(render(t, source).Body, "SECRET"); count != 8 {
		t.Errorf("the page has %d secrets", count)
	}
	l.WithholdAnswers()
	if page, err := l.Render(marks{}); err != nil || strings.Contains(page.Body, "SECRET") {
		t.Errorf("%v in %s", err, page.Body)
	}
}

func TestABlockSpansANotebooksCells(t *testing.T) {
	l, err := ParseNotebook([]NotebookCell{
		{Type: "markdown", Source: "::: solution"}, {Type: "code", Source: "SECRET"}, {Type: "markdown", Source: ":::\nA `{python} x`"},
	})
	if err != nil {
		t.Fatal(err)
	}
	l.WithholdAnswers()
	if page, _ := l.Render(marks{}); valueTags.ReplaceAllString(page.Body, "$1") != "<p>A «x»</p>\n" {
		t.Errorf("got %s", page.Body)
	}
}
