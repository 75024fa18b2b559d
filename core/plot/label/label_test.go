package label

import (
	"strings"
	"testing"
)

func TestParse(t *testing.T) {
	for source, want := range map[string]string{
		`$\sigma^2$`:                     "σ<sup>2</sup>",
		`mean of $X_{n+1}$`:              "mean of <i>X</i><sub><i>n</i>+1</sub>",
		`$\mu = -1$`:                     "μ = −1",
		"$\theta \beta \nu \rho \alpha$": "θβνρα", // without the r prefix
		`$\frac{1}{\sqrt{n}}$`:           "1/√<i>n</i>",
		`$\frac{a+b}{2k}$`:               "(<i>a</i> + <i>b</i>)/(2<i>k</i>)",
		`$\bar{x}$`:                      "<i>x̄</i>",
		`$\mathrm{Var}(0,1)$ $10,000$`:   "Var(0, 1) 10,000",
		`$\log p$, $\text{a b}$`:         "log <i>p</i>, a b",
		`$\unknown$`:                     `\unknown`,
		`from $5 to $10`:                 "from $5 to $10",
		`$n = $10`:                       "<i>n</i> = 10",
		`cost in \$ and $`:               "cost in $ and $",
		`x_1^2`:                          "x_1^2",
		`<b a="1">&`:                     "&lt;b a=&quot;1&quot;&gt;&amp;",
		`$\text{<img>}<^{<}}$`:           "&lt;img&gt; &lt; <sup>&lt;</sup>",
		`$x^$`:                           "<i>x</i><sup></sup>",
	} {
		if got := strings.ReplaceAll(Parse(source).HTML, thinSpace, " "); got != want {
			t.Errorf("%q gives %q, want %q", source, got, want)
		}
	}
}

func FuzzOnlyOurTagsGetOut(f *testing.F) {
	f.Add(`$\hat{<b>}_{\frac{<}{"}}\<$<script>`)
	ours := strings.NewReplacer("<i>", "", "</i>", "", "<b>", "", "</b>", "", "<sup>", "", "</sup>", "", "<sub>", "", "</sub>", "")
	f.Fuzz(func(t *testing.T, source string) {
		if rest := ours.Replace(Parse(source).HTML); strings.ContainsAny(rest, `<>"`) {
			t.Errorf("%q gives %q", source, rest)
		}
	})
}
