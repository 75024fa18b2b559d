# %% walks
print(random_walk(5).shape, random_walk(5, 2).shape, random_walk(5, paths=3).shape, brownian_motion(5, 2, paths=3).shape)
print(random_walk(3, p=1, start=10), random_walk(2, step=Binomial(3, 1)))
brownian_motion(2, 2, start=[1, 0], duration=4, sigma=0, drift=[0, 1])
#> (6,) (6, 2) (6, 3) (6, 3, 2)
#> [10 11 12 13] [0. 3. 6.]
#> array([[1., 0.],
#>        [1., 2.],
#>        [1., 4.]])

# %% three ways to write one chain
a = MarkovChain([[0.9, 0.1], [0.5, 0.5]], ["sun", "rain"], rewards=[1, -2])
b = MarkovChain({"sun": {"sun": 0.9, "rain": 0.1}, "rain": {"rain": 0.5, "sun": 0.5}})
c = MarkovChain(edges=[("sun", "sun", 9), ("sun", "rain", 1), ("rain", "rain", 1)], directed=False)
print(np.array_equal(a.P, b.P), np.array_equal(a.P, c.P), c.states, c.rewards)
print(a.stationary(), round(a.long_run_reward(), 12), a.after(1, "rain"), a.after(1, [0.5, 0.5]))
print(a.path_rewards(["sun", "rain", "sun"]), round(a.hitting_time("sun", "rain"), 12))
a
#> True True ['sun', 'rain'] None
#> [0.83333333 0.16666667] 0.5 [0.5 0.5] [0.7 0.3]
#> [-2.  1.] 10.0
#> from  to sun  to rain
#> sun      0.9      0.1
#> rain     0.5      0.5
#> [Markov chain of 2 states]

# %% a periodic chain, with tuples for states
chain = MarkovChain(edges=[((0, 0), (0, 1), 1, 5), ((0, 1), (0, 0), 1, -1)])
path = chain.path(2, (0, 1))
print(path.tolist(), chain.path_rewards(path), chain.long_run_reward())
chain.stationary()
#> [[0, 1], [0, 0], [0, 1]] [-1.  5.] 2.0
#> Note: The chain has period 2. These are its long-run shares of time, but its law after n steps need not settle to them.
#> array([0.5, 0.5])

# %% a chain with two ends
chain = MarkovChain(weights=[[1, 0, 0], [1, 0, 3], [0, 0, 1]])
print(chain.classes(), chain.stationary(1), chain.hitting_probability(1, 2), chain.hitting_time(1, 2), chain.hitting_time(1, [0, 2]))
chain.stationary()
#> [{'states': [0], 'closed': True, 'period': 1}, {'states': [1], 'closed': False, 'period': 0}, {'states': [2], 'closed': True, 'period': 1}] [0.25 0.   0.75] 0.75 inf 1.0
#> 3:7: ValueError: the long run depends on the start: the chain has 2 closed classes of states, and never gets from 0 to 2 or back. Say where it begins, with `start=`. `classes()` lists the classes.

# %% a misspelt state
MarkovChain(edges=[("sunny", "sunny")]).path(3, "suny")
#> 1:41: KeyError: the chain has no state 'suny'. Did you mean `'sunny'`?

# %% rows that do not sum to 1
MarkovChain([[0.9, 0.5], [0.1, 0.5]])
#> 1:1: ValueError: the probabilities of leaving state 0 (row 0 of `P`) sum to 1.4, not 1. The columns sum to 1. Here a row is the state that is left, so pass the transpose, `P.T`.

# %% six boxes
white = np.arange(6) / 5
belief = bayes_update(np.ones(6) / 6, [])
print(belief.history.shape)
belief = bayes_update(belief, [white] * 18)
belief = bayes_update(bayes_update(belief, 1 - white), 1 - white)
print(round(belief.predict(white), 5), np.argmax(belief))
belief
#> (1, 6)
#> 0.79558 4
#> hypothesis  probability
#>          0            0
#>          1    2.277e-10
#>          2    3.357e-05
#>          3      0.02205
#>          4       0.9779
#>          5            0
#> [after 20 observations]

# %% likelihoods of the wrong shape
bayes_update([0.5, 0.5], [0.1, 0.2, 0.3])
#> 1:1: ValueError: `likelihoods` needs a value for each of the 2 hypotheses, but its shape is (3,)
