package notebook

import (
	"fmt"
	"strings"
	"testing"
)

func TestCallOnPlainValues(t *testing.T) {
	chains := []any{[]float64{1, 3, 2, 5, 4, 7}, []float64{2, 1, 4, 3, 6, 5}}
	for _, c := range []struct {
		name string
		args []any
		want string
	}{
		{"np.mean", []any{[]float64{1, 2.5}}, "1.75"},
		{"np.transpose", []any{[]any{[]float64{1, 2}}}, "[[1] [2]]"},
		{"np.zeros", []any{[]float64{2, 1}}, "[[0] [0]]"},
		{"np.isnan", []any{[]float64{0.5}}, "[false]"},
		{"np.histogram", []any{[]float64{0, 1, 1}, 2.0}, "[[1 2] [0 0.5 1]]"},
		{"math.comb", []any{5.0, 2.0}, "10"},
		{"sorted", []any{map[string]any{"b": nil, "a": true}}, "[a b]"},
		{"parse_csv", []any{"x,name\n1,a\n2,b"}, "map[name:[a b] x:[1 2]]"},
		{"linear_fit", []any{[]float64{0, 1, 2, 3}, []float64{1, 4, 3, 6}}, "coef:[1.4 1.4]"},
		{"Normal", []any{1.0, 2.0}, "sigma"},
		{"rhat", []any{chains}, "1."},
		{"rhta", nil, "Did you mean `rhat`?"},
		{"np.mean", nil, "needs a value"},
	} {
		value, err := Call(c.name, c.args, Host{})
		got := fmt.Sprintf("%.6v", value)
		if err != nil {
			got = err.Error()
		} else if text, ok := value.(string); ok {
			got = text
		}
		if !strings.Contains(got, c.want) {
			t.Errorf("%s gave %s, want %s", c.name, got, c.want)
		}
	}
}
