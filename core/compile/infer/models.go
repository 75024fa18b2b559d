package infer

import (
	"slices"

	"drawbook/core/compile/model"
	"drawbook/core/lang/bind"
	"drawbook/core/lang/interp"
	"drawbook/core/lib/numpy"
)

func statements() []*interp.Builtin {
	statement := func(s model.Statement, signature, help, example string) *interp.Builtin {
		return bind.Draws(signature, help, example, func(args arguments) value { return s.Run(&args.Call) }).Lowers(s)
	}
	flat := func(name, help string, law *model.Flat) *interp.Builtin {
		example := "def level():\n    s = param(\"s\", " + name + "())\n    observe([4.1, 5.3, 4.8], Normal(s, 1))\n\ninfer(level)"
		return bind.Pure(name+"()", help, example, func(arguments) value { return interp.Of(law) })
	}
	return []*interp.Builtin{
		statement(model.Param, "param(name, prior, size=None, *, ordered=False, levels=None)",
			"In a model, declares an unknown with a prior and returns its value. The prior's support sets its bounds. "+
				"`size` makes it an array, and `ordered` keeps a vector rising. "+
				"`levels` takes a column, and gives an element for each distinct value, which `a[column]` then picks.", fitExample+"fit"),
		statement(model.Impute, "impute(name, data, law)",
			"In a model, says that a predictor came from `law`, makes each `nan` in it an unknown, and returns it with those filled in.",
			"def line(x, y):\n    x = impute(\"x\", x, Normal(0, 1))\n    observe(y, Normal(param(\"b\", Normal(2, 1)) * x, 0.5))\n\n"+
				"infer(line, {\"x\": [-1, 0.5, np.nan, 1], \"y\": [-2.1, 0.8, 1.5, 2.2]})"),
		statement(model.Observe, "observe(data, law, name=None)",
			"In a model, says that `data` came from `law`. `name` labels its predictions.", fitExample+"fit[\"mu\"].mean()"),
		statement(model.Factor, "factor(log_density)", "In a model, adds any term to the log density. An array is summed.",
			"def ring():\n    x = param(\"x\", Flat(), size=2)\n    factor(-8 * (np.sqrt(x @ x) - 2) ** 2)\n\ninfer(ring).plot_pairs()"),
		statement(model.Derived, "derived(name, value, *, levels=None)",
			"In a model, keeps the draws of a value that depends on the parameters, and returns it. `levels` labels its first axis.",
			"def coin():\n    p = param(\"p\", Beta(1, 1))\n    derived(\"odds\", p / (1 - p))\n"+
				"    observe(7, Binomial(20, p))\n\ninfer(coin)"),
		flat("Flat", "An improper prior that is constant over all numbers. The data must pin the parameter down.", &model.Flat{}),
		flat("HalfFlat", "An improper prior that is constant over the positive numbers.", &model.Flat{Positive: true}),
	}
}

func modelFunctions() []*interp.Builtin {
	return []*interp.Builtin{
		bind.Draws("infer(model, data=None, method=None, *, start=None, "+planArguments,
			"Draws from the posterior of a model, a function that uses `param` and `observe`, and returns a fit. "+
				"`data` is a dict or table of its arguments. "+
				"The methods are those of `mcmc`, the approximations laplace, advi and pathfinder, and smc, which gives the evidence.",
			fitExample+"fit", runInfer),
		bind.Draws("prior_predictive(model, data=None, *, draws=1000, seed=None)",
			"Simulates a model from its priors. Returns a dict of its parameters, "+
				"derived values and observations, each with a row for each draw.",
			modelExample+"prior_predictive(heights, data={\"y\": np.zeros(5)})[\"y\"].std()", priorPredictive),
		bind.Draws("posterior_mode(model, data=None, *, start=None, seed=None)",
			"Finds the parameters with the highest posterior density, "+
				"after a search for its peaks. Returns a dict of them and the derived values.",
			modelExample+"posterior_mode(heights, data={\"y\": [168, 175, 181]})", posteriorMode),
	}
}

// readCall pairs a model with its data: all of a dict, or the columns of a table that it asks for.
func readCall(t *thread, function, data value) *model.Call {
	requireFunction(function, "`model`")
	call := &model.Call{Function: function}
	if columns, isTable := interp.As[interface{ ColumnNames() []string }](data); isTable {
		for _, name := range requiredNames(function) {
			if slices.Contains(columns.ColumnNames(), name) {
				call = call.With(name, t.GetItem(data, interp.String(name)))
			}
		}
	} else if columns, isFrame := t.Special(data, "_model_columns", t.NewStringList(requiredNames(function))); isFrame {
		call = withData(t, call, columns)
	} else if data.Given() {
		call = withData(t, call, data)
	}
	return call.Frozen(t)
}

func withData(t *thread, call *model.Call, data value) *model.Call {
	given, ok := interp.AsDict(data)
	if !ok {
		panic(interp.WrongType("`data`", "a dict of the model's arguments", data).WithHint("For example, `data={\"y\": y}`."))
	}
	for name, v := range given.All() {
		_, standsForArray := interp.TypeOf(v).Member("__array__")
		if _, isFrame := interp.TypeOf(v).Member("_model_columns"); isFrame {
			v = t.CallMethod(v, "copy")
		} else if _, isArray := numpy.AsArray(v); isArray || standsForArray || isNumberList(v) {
			v = numpy.Wrap(t, numpy.ToArray(t, v, "the data").Copy()) // so that predictions use the data that were fitted
		}
		call = call.With(t.Text(name, "each key of `data`"), v)
	}
	return call
}

// isNumberList reports whether v is a list of numbers, or of equally long such lists.
func isNumberList(v value) bool {
	itemsOf := func(v value) []value {
		if list, ok := interp.As[*interp.List](v); ok {
			return list.Items()
		}
		return nil
	}
	areNumbers := func(items []value) bool {
		return len(items) > 0 && !slices.ContainsFunc(items, func(v value) bool { return v.Object() != nil || !v.Given() })
	}
	rows := itemsOf(v)
	return areNumbers(rows) || len(rows) > 0 && !slices.ContainsFunc(rows, func(row value) bool {
		return !areNumbers(itemsOf(row)) || len(itemsOf(row)) != len(itemsOf(rows[0]))
	})
}

func readStartValues(t *thread, start value) model.Values {
	if !start.Given() {
		return nil
	}
	given, ok := interp.AsDict(start)
	if !ok {
		panic(interp.WrongType("`start`", "a dict of parameter values", start))
	}
	var values model.Values
	for name, v := range given.All() {
		values = append(values, model.Named{Name: t.Text(name, "each key of `start`"), Array: numpy.Numbers(t, v, "each value of `start`")})
	}
	return values
}

func posteriorMode(args arguments) value {
	t := args.Thread
	m := model.Compile(t, readCall(t, args.Arg("model"), args.Arg("data")))
	seed := args.Arg("seed")
	if !seed.Given() {
		seed = interp.Int(0) // the answer should not change with "New sample"
	}
	values, endless := m.Mode(readSeed(t, seed), readStartValues(t, args.Arg("start")))
	if endless != "" {
		t.Note("This is the highest peak, but elsewhere the density keeps rising as `" + endless + "` goes to an extreme.")
	}
	return dictOf(t, values)
}

func dictOf(t *thread, values model.Values) value {
	result := t.NewDict()
	for _, v := range values {
		result.SetItem(t, interp.String(v.Name), numpy.Result(t, v.Array))
	}
	return interp.Of(result)
}
