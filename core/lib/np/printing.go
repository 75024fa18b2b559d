package np

import (
	"maps"
	"strings"
	"unicode/utf8"

	"drawbook/core/array"
	"drawbook/core/fault"
	"drawbook/core/interp"
)

const (
	printSettingsName = "np.printoptions"
	printParameters   = "(precision=None, threshold=None, edgeitems=None, linewidth=None, suppress=None, nanstr=None, infstr=None, formatter=None, sign=None, floatmode=None)"
)

// printSettings is what np.set_printoptions has set. It never changes once it is a value.
type printSettings struct {
	options    array.PrintOptions
	formatters map[string]interp.Value
}

func (s *printSettings) Type() *interp.Type { return recordType }

func currentPrintSettings(t *interp.Thread) printSettings {
	if settings, ok := interp.As[*printSettings](t.Hidden(printSettingsName)); ok {
		return *settings
	}
	return printSettings{options: array.DefaultPrintOptions()}
}

func printOptions(t *interp.Thread) array.PrintOptions { return currentPrintSettings(t).bound(t) }

// formatterNames lists the keys of `formatter=` that apply to each kind, strongest first.
var formatterNames = [...]string{"bool all", "int int_kind all", "float float_kind all", "complexfloat complex_kind all", "numpystr str_kind all"}

// bound returns the options, with the formatters ready to be called.
func (s printSettings) bound(t *interp.Thread) array.PrintOptions {
	s.options.Custom = func(a *array.Array) (texts []string) {
		for name := range strings.FieldsSeq(formatterNames[a.Kind()]) {
			if write := s.formatters[name]; write.Given() {
				for i := range a.Size() {
					texts = append(texts, t.Text(t.Call(write, itemAt(a, a.FlatOffset(i))), "the result of a formatter"))
				}
				break
			}
		}
		return texts
	}
	return s.options
}

// changed returns the settings with those that the call names replaced.
func (s printSettings) changed(c call) printSettings {
	o := &s.options
	for i, name := range c.names {
		if !c.given(i) {
			continue
		}
		switch strings.Trim(name, "`") {
		case "precision":
			o.Precision = min(c.count(i), 1100) // no float has more decimals
		case "threshold":
			o.Threshold = int(min(c.float(i), 1<<62))
		case "edgeitems":
			o.EdgeItems = min(c.count(i), 1<<60)
		case "linewidth", "max_line_width":
			o.LineWidth = int(min(c.float(i), 1<<62))
		case "suppress", "suppress_small":
			o.Suppress = c.flag(i)
		case "nanstr":
			o.NaN = c.Text(c.args[i], name)
		case "infstr":
			o.Inf = c.Text(c.args[i], name)
		case "sign":
			o.Sign = c.choice(i, "-", "+", " ")[0]
		case "floatmode":
			o.FloatMode = c.choice(i, "maxprec", "maxprec_equal", "fixed", "unique")
		case "formatter":
			s.formatters = maps.Collect(func(yield func(string, interp.Value) bool) {
				for key := range c.Each(c.args[i]) {
					yield(c.Text(key, "each key of `formatter`"), c.GetItem(c.args[i], key))
				}
			})
		}
	}
	return s
}

// newPrintSettings is what set_printoptions asks for; as in NumPy, it forgets earlier formatters.
func newPrintSettings(c call) interp.Value {
	return interp.Of(new(printSettings{options: currentPrintSettings(c.Thread).options}.changed(c)))
}

// printContext is the value of np.printoptions(...) or np.errstate(...), for a with statement.
type printContext struct{ inside, outside interp.Value }

var contextType = numpyType("context")

func (p *printContext) Type() *interp.Type { return contextType }

func switchPrintSettings(signature string, pick func(*printContext) interp.Value) *interp.Builtin {
	return &interp.Builtin{Signature: signature, Run: func(t *interp.Thread, args []interp.Value) interp.Value {
		if context, _ := interp.As[*printContext](args[0]); context.inside.Given() {
			t.SetHidden(printSettingsName, pick(context))
		}
		return interp.None
	}}
}

// checkErrorModes refuses the modes that would change what a cell computes.
func checkErrorModes(c call) {
	for i := range c.args {
		if c.given(i) {
			c.choice(i, "ignore", "warn")
		}
	}
}

func installPrinting(m *interp.Module) {
	contextType.Methods(
		switchPrintSettings("__enter__()", func(p *printContext) interp.Value { return p.inside }),
		switchPrintSettings("__exit__(*details)", func(p *printContext) interp.Value { return p.outside }),
	)
	const errorKinds = "all=None, divide=None, over=None, under=None, invalid=None)"
	m.Define(
		declare("set_printoptions"+printParameters, "Sets how arrays print, in this cell and the ones below.",
			"np.set_printoptions(precision=3, suppress=True)\nnp.array([1 / 3, 1e-9])", func(c call) interp.Value {
				c.SetHidden(printSettingsName, newPrintSettings(c))
				return interp.None
			}),
		declare("printoptions"+printParameters, "Sets how arrays print inside a `with` block.",
			"with np.printoptions(precision=2):\n    print(np.array([1 / 3]))", func(c call) interp.Value {
				return interp.Of(&printContext{newPrintSettings(c), c.Hidden(printSettingsName)})
			}),
		declare(`array2string(a, max_line_width=None, precision=None, suppress_small=None, separator=" ", prefix="", *, formatter=None, threshold=None, edgeitems=None, sign=None, floatmode=None, suffix="")`,
			"The text of an array, with print options of its own.", `np.array2string(np.array([1 / 3, 2]), precision=2, separator=", ")`,
			func(c call) interp.Value {
				width := func(i int) int { return utf8.RuneCountInString(c.Text(c.args[i], c.names[i])) }
				options := currentPrintSettings(c.Thread).changed(c).bound(c.Thread)
				return interp.String(options.Items(c.array(0), c.Text(c.args[4], c.names[4]), width(5), width(11)))
			}),
		declare("array_str(a, max_line_width=None, precision=None, suppress_small=None)", "The text that print shows for an array.",
			"np.array_str(np.array([1 / 3]), precision=2)", func(c call) interp.Value {
				return interp.String(currentPrintSettings(c.Thread).changed(c).bound(c.Thread).Str(c.array(0)))
			}),
		declare("errstate(*, "+errorKinds, "A `with` block in which NumPy does not warn of division by zero and the like. Drawbook never warns of them.",
			"with np.errstate(divide=\"ignore\"):\n    print(np.log(np.array([0, 1])))", func(c call) interp.Value {
				checkErrorModes(c)
				return interp.Of(&printContext{})
			}),
		declare("seterr("+errorKinds, "Turns NumPy's warnings of division by zero and the like off. Drawbook never warns of them.",
			"np.seterr(divide=\"ignore\")\nnp.log(0)", func(c call) interp.Value {
				checkErrorModes(c)
				return interp.Of(&formerErrorModes{})
			}),
	)
}

// formerErrorModes is what np.seterr returns. No modes are kept, so it can only be ignored.
type formerErrorModes struct{ _ byte }

func (*formerErrorModes) Type() *interp.Type { return recordType }

func (*formerErrorModes) Display(*interp.Thread) {}

func (*formerErrorModes) Repr(*interp.Thread) string {
	panic(fault.New(fault.Unsupported, "Drawbook does not keep the settings of `np.seterr`"))
}
