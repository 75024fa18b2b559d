package data

import (
	"fmt"
	"slices"

	"drawbook/core/array"
	"drawbook/core/fault"
	"drawbook/core/interp"
	"drawbook/core/lib/np"
	"drawbook/core/lib/random"
	"drawbook/core/markov"
	"drawbook/core/memory"
	"drawbook/core/rng"
	"drawbook/core/table"
)

type chain struct {
	*markov.Chain
	*states
	column *array.Array // of the states, once a path has needed it
}

var chainType = &interp.Type{Name: "MarkovChain", Base: interp.ObjectType, Noun: "a Markov chain", Lacks: interp.Instead(map[string]string{
	"simulate sample walk run": "Use `path(steps)`.",
})}

func (c *chain) Type() *interp.Type { return chainType }

func (c *chain) picture(t *thread) *table.Picture {
	labels, p := make([]string, c.Len()), array.Of(c.P, c.Len(), c.Len())
	for i, state := range c.values {
		labels[i] = t.Str(state)
	}
	moves := new(table.Table).Add("from", array.Of(labels))
	for j, label := range labels {
		if label = "to " + label; moves.Has(label) {
			label = "to " + c.Names[j] // 1 and "1" print alike
		}
		moves.Set(label, p.T().Row(j))
	}
	return moves.Show().WithoutNumbering().WithCaption("Markov chain of " + fault.Count(c.Len(), "state"))
}

func (c *chain) Repr(t *thread) string { return c.picture(t).Text() }

func (c *chain) Display(t *thread) { show(t, c.picture(t)) }

// isState tells one state from a list of states or of probabilities.
func isState(v value) bool {
	_, isText := v.Text()
	_, isTuple := interp.As[*interp.Tuple](v)
	return isText || isTuple || !interp.CanIterate(v)
}

// law reads a state, or a probability for each, as the law of the first state.
func (c *chain) law(t *thread, start value) []float64 {
	if !start.Given() {
		return nil
	}
	if isState(start) {
		law := make([]float64, c.Len())
		law[c.place(t, start)] = 1
		return law
	}
	law := np.Floats(t, start, "`start`")
	if len(law) != c.Len() {
		panic(fault.New(fault.Value, "`start` has %d probabilities, but the chain has %d states", len(law), c.Len()))
	}
	fault.Check(markov.CheckLaw("start", law))
	return law
}

func (c *chain) neededLaw(t *thread, start value) []float64 {
	if !start.Given() {
		panic(interp.WrongType("`start`", "a state, or a probability for each", start))
	}
	return c.law(t, start)
}

func (c *chain) path(t *thread, args []value) value {
	steps, g, start := t.IntAtLeast(args[0], "`steps`", 0), random.Stream(t, args[2]), 0
	if args[1].Given() && isState(args[1]) {
		start = c.place(t, args[1])
	} else if args[1].Given() {
		start = g.Categorical(rng.NewCategories(c.law(t, args[1])))
	}
	if c.column == nil {
		c.column = toColumn(t, t.NewList(c.values...))
	}
	return np.Wrap(t, array.Take(c.column, array.Of(c.Path(g, start, steps)), 0))
}

func (c *chain) pathRewards(t *thread, args []value) value {
	visited := np.ToArray(t, args[0], "`path`")
	if visited.NDim() == 0 {
		panic(interp.WrongType("`path`", "a list of states", args[0]))
	}
	places := memory.Make[int64](visited.Shape()[0])
	for i := range places {
		state := np.Item(t, visited, i)
		if visited.NDim() > 1 {
			state = interp.NewTuple(t.Items(state)...)
		}
		places[i] = int64(c.place(t, state))
	}
	return fresh(t, fault.Must(c.PathRewards(places)))
}

func (c *chain) hit(t *thread, args []value) (chance, steps float64) {
	targets := []value{args[1]}
	if !isState(args[1]) {
		targets = t.Items(args[1])
	}
	places := make([]int, len(targets))
	for k, target := range targets {
		places[k] = c.place(t, target)
	}
	chance, steps, err := c.Hit(c.neededLaw(t, args[0]), places)
	fault.Check(err)
	return chance, steps
}

func (c *chain) stationary(t *thread, args []value) value {
	law := fault.Must(c.Stationary(c.law(t, args[0])))
	for _, class := range c.ClosedClasses() {
		if class.Period > 1 && slices.ContainsFunc(class.States, func(state int) bool { return law[state] > 0 }) {
			t.Note(fmt.Sprintf("The chain has period %d. These are its long-run shares of time, "+
				"but its law after n steps need not settle to them.", class.Period))
		}
	}
	return fresh(t, law)
}

func (c *chain) classes(t *thread, _ []value) value {
	var rows []value
	for _, class := range c.Classes() {
		var members []value
		for _, state := range class.States {
			members = append(members, c.values[state])
		}
		row := t.NewDict()
		row.SetItem(t, interp.String("states"), t.NewList(members...))
		row.SetItem(t, interp.String("closed"), interp.Bool(class.Closed))
		row.SetItem(t, interp.String("period"), interp.Int(class.Period))
		rows = append(rows, interp.Of(row))
	}
	return t.NewList(rows...)
}

func init() {
	const (
		weather = `MarkovChain([[0.9, 0.1], [0.5, 0.5]], ["sun", "rain"], rewards=[1, -2])`
		aChain  = "chain = " + weather + "\nchain."
	)
	method := func(signature, help, example string, run func(*chain, *thread, []value) value) *interp.Builtin {
		return interp.DeclareMember(signature, help, aChain+example, func(t *thread, c *chain, args []value) value { return run(c, t, args) })
	}
	chainType.New = declare("MarkovChain(P=None, states=None, *, weights=None, edges=None, directed=True, rewards=None)",
		"A finite Markov chain, from probabilities `P[from][to]` (an array or a dict of dicts), from `weights` in any scale, or from `edges` "+
			"`(from, to, weight)` or `(from, to, weight, reward)`. `rewards` has one value for each move, or for arriving in each state.",
		weather, newChain)
	chainType.Properties(
		method("states", "The states, in the order of the rows of `P`.", "states",
			func(c *chain, t *thread, _ []value) value { return t.NewList(slices.Clone(c.values)...) }),
		method("P", "The probability of moving from each row's state to each column's.", "P",
			func(c *chain, t *thread, _ []value) value { return lent(t, c.P, c.Len(), c.Len()) }),
		method("rewards", "The reward of each move, laid out like `P`; None if there are none.", "rewards",
			func(c *chain, t *thread, _ []value) value {
				if c.Rewards == nil {
					return interp.None
				}
				return lent(t, c.Rewards, c.Len(), c.Len())
			}),
	).Methods(
		method("path(steps, start=None, *, rng=None)", "Runs the chain, and gives the start and the state after each step. "+
			"`start` is a state or a probability for each; by default it is the first state.", `path(7, "rain")`, (*chain).path),
		method("path_rewards(path)", "The reward of each step of a path.", `path_rewards(["sun", "sun", "rain"])`, (*chain).pathRewards),
		method("after(steps, start)", "The exact probability of each state, so many steps after `start`.", `after(2, "rain")`,
			func(c *chain, t *thread, args []value) value {
				return fresh(t, fault.Must(c.After(c.neededLaw(t, args[1]), t.IntAtLeast(args[0], "`steps`", 0))))
			}),
		method("stationary(start=None)", "The exact long-run share of time in each state. It needs `start` only if the chain "+
			"has several closed classes.", "stationary()", (*chain).stationary),
		method("long_run_reward(start=None)", "The exact limit of the mean reward per step. With several closed classes it needs `start`, "+
			"and averages over where the chain ends up.", "long_run_reward()", func(c *chain, t *thread, args []value) value {
			return interp.Float(fault.Must(c.LongRunReward(c.law(t, args[0]))))
		}),
		method("classes()", "The sets of states that can all reach one another: whether each is closed (never left), and its period.",
			"classes()", (*chain).classes),
		method("hitting_probability(start, target)", "The chance of ever being in `target`, a state or a list of them.",
			`hitting_probability("sun", "rain")`, func(c *chain, t *thread, args []value) value {
				chance, _ := c.hit(t, args)
				return interp.Float(chance)
			}),
		method("hitting_time(start, target)", "The expected number of steps until the chain is in `target`; infinite if it may never be.",
			`hitting_time("sun", "rain")`, func(c *chain, t *thread, args []value) value {
				_, steps := c.hit(t, args)
				return interp.Float(steps)
			}),
	)
}
