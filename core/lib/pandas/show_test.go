package pandas_test

import (
	"encoding/base64"
	"strings"
	"testing"

	"drawbook/core/book/prelude"
	"drawbook/core/lang/interp"
)

func TestAFrameIsATableWhoseTextStaysText(t *testing.T) {
	const source = `import pandas as pd
pd.DataFrame({"<k>": ["a", "a"], "n": [1, 2], "<b>x": ["<script>1</script>", "&amp;"]}).set_index(["<k>", "n"])`
	outcome := interp.NewSession(prelude.Library()).NewThread(interp.Host{}).Run(source)
	if outcome.Error != nil || len(outcome.Outputs) != 1 {
		t.Fatalf("got %+v", outcome)
	}
	html := strings.ReplaceAll(outcome.Outputs[0].Rich.HTML(), ` style="text-align:left"`, "")
	for _, want := range []string{
		`<caption>2 rows × 1 column</caption>`,
		`<th scope="col">&lt;k&gt;</th><th scope="col">n</th><th scope="col">&lt;b&gt;x</th>`,
		`<th scope="row">a</th><th scope="row">1</th><td>&lt;script&gt;1&lt;/script&gt;</td>`,
		`<th scope="row">a</th><th scope="row">2</th><td>&amp;amp;</td>`,
	} {
		if !strings.Contains(html, want) {
			t.Errorf("%s\nlacks %s", html, want)
		}
	}
}

func TestASavedFileHoldsNoFormula(t *testing.T) {
	const source = `import pandas as pd
pd.DataFrame({"=name": ["=1+1", "plain"], "n": [-1, 2]}, index=["@a", "b"]).to_csv("out.csv")`
	outcome := interp.NewSession(prelude.Library()).NewThread(interp.Host{}).Run(source)
	if outcome.Error != nil || len(outcome.Outputs) != 1 {
		t.Fatalf("got %+v", outcome)
	}
	want := base64.StdEncoding.EncodeToString([]byte(",'=name,n\n'@a,'=1+1,-1\nb,plain,2\n"))
	if html := outcome.Outputs[0].Rich.HTML(); !strings.Contains(html, want) {
		t.Errorf("%s\nlacks %s", html, want)
	}
}
