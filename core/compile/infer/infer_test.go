package infer_test

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"drawbook/core/book/notebook"
	"drawbook/core/book/prelude"
	"drawbook/core/compile/model"
	"drawbook/core/lang/interp"
)

func read(t *testing.T, path ...string) string {
	t.Helper()
	text, err := os.ReadFile(filepath.Join(path...))
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func run(t *testing.T, host notebook.Host, source string) *notebook.Result {
	t.Helper()
	result := notebook.New(prelude.Library(),
		host).Run([]notebook.Cell{{ID: "expect", Source: read(t, "testdata/expect.py")}, {ID: "test", Source: source}}, "")[1]
	if result.Error != nil {
		t.Fatalf("line %d: %v", result.Error.Line, result.Error)
	}
	return result
}

func TestExactAnswers(t *testing.T) {
	paths, _ := filepath.Glob("testdata/exact/*.py")
	if len(paths) == 0 {
		t.Fatal("no cases")
	}
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) { run(t, notebook.Host{}, read(t, path)) })
	}
}

// lender runs tasks where it stands, and loses the first.
type lender struct{ tasks int }

func (*lender) Cores() int { return 4 }

func (l *lender) Run(tasks [][]byte, _ int, progress func(task, steps int)) [][]byte {
	time.Sleep(300 * time.Millisecond) // long enough to be worth a report
	results := make([][]byte, len(tasks))
	for i := 1; i < len(tasks); i++ {
		results[i], _ = model.RunTask(tasks[i], func(steps int) { progress(i, steps) })
		if results[i] != nil {
			l.tasks++
		}
	}
	return results
}

func TestHelpersChangeNoDraw(t *testing.T) {
	helpers, reports := &lender{}, 0
	host := notebook.Host{Helpers: helpers, Progress: func(_ string, outputs []interp.Output) {
		if outputs[len(outputs)-1].Kind == interp.Status {
			reports++
		}
	}}
	run(t, host, `
y = rng.normal(size=20)
def model():
    k = param("k", DiscreteUniform(3, 4))
    observe(y, StudentT(k, param("mu", Normal(0, 1)), param("sigma", Gamma(2, 1))))
    factor(np.linalg.slogdet(np.eye(2) + np.outer(y[:2], y[:2]) * param("w", Gamma(2, 1)))[1])

fits = [infer(model, warmup=150, draws=150, seed=1, cores=cores, quiet=True) for cores in [1, 4]]
assert np.all(fits[0].draws == fits[1].draws) and fits[0].verdict == fits[1].verdict
`)
	if helpers.tasks != 3 || reports == 0 {
		t.Errorf("the helpers ran %d chains, and there were %d reports of progress", helpers.tasks, reports)
	}
}

// Compiled code polls its host now and then, which a short chain never reaches.
func TestHelpersFinishLongChains(t *testing.T) {
	helpers := &lender{}
	run(t, notebook.Host{Helpers: helpers}, "mcmc(lambda x: -x**4, 0, warmup=0, draws=100, thin=1000, cores=4, quiet=True)")
	if helpers.tasks != 3 {
		t.Errorf("the helpers finished %d chains of 3", helpers.tasks)
	}
}

// SciPy objects to the NaN of a factor that does not exist. Here that is so for x below 0, which leaves a half normal.
func TestAPointThatALibraryObjectsToIsRejected(t *testing.T) {
	run(t, notebook.Host{}, `
from scipy import linalg
def model():
    x = param("x", Normal(0, 1))
    factor(0 * linalg.cho_solve(linalg.cho_factor(x * np.eye(2)), [1, 1]))

draws = infer(model, method="slice", seed=1, quiet=True).chains("x")
assert draws.min() > 0 and abs(draws.mean() - np.sqrt(2 / np.pi)) < 5 * mcse_mean(draws)
`)
}
