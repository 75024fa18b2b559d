package pandas_test

import (
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"testing"

	"drawbook/core/base/fault"
	"drawbook/core/book/notebook"
	"drawbook/core/book/prelude"
	"drawbook/core/lang/interp"
)

var (
	python = flag.String("python", "", "compare random chains of methods with the pandas of this CPython")
	seed   = flag.Int("seed", 1, "of the chains")
	chains = flag.Int("chains", 1000, "how many to compare")
)

// TestChains passes if each chain prints what pandas prints, fails where pandas fails, or is refused.
func TestChains(t *testing.T) {
	if *python == "" {
		t.Skip("give -python")
	}
	generator := exec.CommandContext(t.Context(), *python, "testdata/chains.py", strconv.Itoa(*seed), strconv.Itoa(*chains))
	generator.Stderr = os.Stderr
	generated, err := generator.Output()
	if err != nil {
		t.Fatal(err)
	}
	var cases [][]form
	if err = json.Unmarshal(generated, &cases); err != nil {
		t.Fatal(err)
	}
	session, counts := interp.NewSession(prelude.Library()), map[string]int{}
	for _, forms := range cases {
		verdict, detail := forms[0].judge(session)
		if verdict == "differ" && len(forms) > 1 {
			if second, _ := forms[1].judge(session); second == "agree" {
				verdict = "agree with " + forms[1].Proviso
			}
		}
		counts[verdict]++
		switch verdict {
		case "refused":
			t.Log("refused: " + detail)
		case "differ":
			t.Error(detail)
		}
	}
	t.Log(counts)
	if counts["agree"] < len(cases)/2 {
		t.Errorf("too few chains ran to their end: %v", counts)
	}
}

// form is a chain with pandas' answer. A second form has a proviso, which chains.py explains.
type form struct{ Source, Printed, Error, Proviso string }

func (f form) judge(session *interp.Session) (verdict, detail string) {
	outcome := session.NewThread(interp.Host{}).Run(f.Source)
	var printed strings.Builder
	for _, output := range outcome.Outputs {
		if output.Kind == interp.Printed {
			printed.WriteString(notebook.OutputText(output))
		}
	}
	switch failed := outcome.Error != nil; {
	case failed && outcome.Error.Kind == fault.Unsupported:
		return "refused", outcome.Error.Message
	case failed && f.Error != "":
		return "both fail", ""
	case !failed && f.Error == "" && printed.String() == f.Printed:
		return "agree", ""
	}
	return "differ", fmt.Sprintf("%s\n--- pandas\n%s%s\n--- Drawbook\n%s%+v",
		f.Source, f.Printed, f.Error, printed.String(), outcome.Error)
}
