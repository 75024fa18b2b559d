package lower_test

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"drawbook/core/book/prelude"
	"drawbook/core/lang/interp"
)

// The interpreter is the reference. `total` weighs each item differently, and its slope by `one` is its compiled value.
// A difference of the fourth order, in a direction that moves every coordinate, errs by about step⁴ from curvature, and
// 1e-14/step from rounding.
const checker = `
def check(f):
    for v in np.array([[0.3, -1.2, 2.5, 0.7], [-0.4, 0.9, 0.1, 1.6]]):
        items = f(v)
        shape = np.shape(items)
        weights = np.cos(np.arange(np.prod(shape, dtype=int))).reshape(shape)
        def total(v):
            result = f(v)
            assert np.shape(result) == shape, "the shape differs"
            return np.sum(weights * result)
        if v[0] > 0:
            slopes = grad(lambda u: total(u[:4]) * u[4])
        got, value = slopes(np.append(v, 1)), np.sum(weights * items)
        assert abs(got[4] - value) <= 1e-10 * (1 + abs(value)), f"the value is {got[4]}, not {value}"
        step, direction = 1e-4, np.sin(5 * v + 1)
        across = lambda h: total(v + h * direction) - total(v - h * direction)
        slope, want = got[:4] @ direction, (8 * across(step) - across(2 * step)) / (12 * step)
        assert abs(slope - want) <= 1e-7 * (1 + abs(want)), f"the slope is {slope}, not {want}"
`

func TestExpressionsCompileAndDifferentiate(t *testing.T) { checkEach(t, "testdata/expressions.py") }

func TestLongLoopsStayLoops(t *testing.T) { checkEach(t, "testdata/long_loops.py") }

func TestRowsThatRepeat(t *testing.T) { checkEach(t, "testdata/rows.py") }

func checkEach(t *testing.T, file string) {
	source, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	setup, expressions, _ := strings.Cut(string(source), "# ----\n")
	session := interp.NewSession(prelude.Library())
	if err := session.NewThread(interp.Host{}).Run(setup + checker).Error; err != nil {
		t.Fatal(err)
	}
	for expression := range strings.Lines(expressions) {
		if err := session.NewThread(interp.Host{}).Run(fmt.Sprintf("check(lambda v: %s)", expression)).Error; err != nil {
			t.Errorf("%s%v", expression, err)
		}
	}
}

// The references are closed forms.
func TestGradientsOfMatricesAtTheirEdges(t *testing.T) {
	const source = `
def near(got, want): np.testing.assert_allclose(got, want, rtol=1e-12, atol=1e-12)
A = np.array([[2.0, 0.5, 0.1], [0.5, 1.0, 0.3], [0.1, 0.3, 1.5]])
inverse = np.linalg.inv(A)

# A singular matrix has its cofactors as the slopes of its determinant.
near(grad(np.linalg.det)(np.array([[1.0, 2.0], [2.0, 4.0]])), [[4, -2], [-2, 1]])

# A factor that does not exist is NaN, and harmless if it goes unused.
near(grad(lambda x: np.where(x > 9, np.linalg.cholesky(-x * A), x * x).sum())(2.0), 36)

# The second derivative of log det (A + x I) is minus the trace of the squared inverse.
for log_det in [
    lambda m: np.linalg.slogdet(m)[1],
    lambda m: np.log(np.linalg.det(m)),
    lambda m: 2 * np.log(np.diag(np.linalg.cholesky(m))).sum(),
    lambda m: np.log(np.linalg.eigvalsh(m)).sum(),
]:
    near(grad(grad(lambda x: log_det(A + x * np.eye(3))))(0.0), -np.trace(inverse @ inverse))
near(grad(grad(lambda x: np.linalg.solve(A + x * np.eye(3), A[0] + 1).sum()))(0.0), 2 * (inverse @ inverse @ inverse @ (A[0] + 1)).sum())
`
	if err := interp.NewSession(prelude.Library()).NewThread(interp.Host{}).Run(source).Error; err != nil {
		t.Errorf("line %d: %v", err.Line, err)
	}
}
