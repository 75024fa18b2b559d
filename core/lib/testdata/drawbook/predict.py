# %% rows that depend on each other
def since_start(x, y):
    observe(y, Normal(param("b", Normal(0, 1)) * (x - x[0]), 1))
infer(since_start, {"x": [1, 2, 3, 4], "y": [0, 1, 2, 3]}, draws=10, quiet=True).predict(x=[10, 11])
#> 2:5: ValueError: each row of `y` depends on other rows, so its prediction would change with those asked for. Work out what rows share, such as `x[0]`, `x @ x` or a total, before the model, and pass it in as data. To go on with a series, give it from its fitted first row.

# %% a length that is both a shape and a number
def shares(x, y):
    n = len(x)
    observe(y, Normal(param("b", Normal(0, 1)) * np.ones(n) * x / n, 1))
infer(shares, {"x": [1, 2, 3, 4], "y": [0, 1, 2, 3]}, draws=10, quiet=True).predict(x=[10, 11])
#> 3:5: ValueError: each row of `y` depends on other rows, so its prediction would change with those asked for. Work out what rows share, such as `x[0]`, `x @ x` or a total, before the model, and pass it in as data. To go on with a series, give it from its fitted first row. If the `len` on line 2 is both a shape and a number, write it once for each use.

# %% censoring at several bounds
def lifetimes(seen, lost):
    law = Exponential(param("rate", Gamma(2, 1)))
    observe(seen, law)
    factor(law.logsf(lost))
fit = infer(lifetimes, {"seen": [0.2, 0.9, 1.4], "lost": [0.5, 2]}, draws=10, quiet=True)
print(fit.predict()["seen"].shape)
fit.plot_predictive()
#> Note: These are draws from the laws in `observe` alone. They leave out what the model's `factor` terms say about the data, such as censoring or truncation.
#> (40, 3)
#> 4:5: NotSupported: this `factor` is part of the likelihood, and Drawbook cannot simulate data from it. A plot without it could make a right model look wrong. Draw from the law in `observe` with `fit.predict()`, censor or select those draws as the data were, and plot them.

# %% a likelihood written as a factor is no part of the prior
def by_hand(y):
    factor(-((y - param("mu", Normal(0, 1))) ** 2) / 2)
prior_predictive(by_hand, {"y": [3.0, 4.0]})["mu"].shape
#> Note: The prior simulation leaves out the `factor` terms that are part of the likelihood.
#> (1000,)

# %% a factor that is too narrow to weigh draws by
def narrow(y):
    a = param("a", Normal(0, 1), size=3)
    factor(Normal(3, 1e-3).logpdf(a.sum()))
    observe(y, Normal(a[0], 1))
prior = prior_predictive(narrow, {"y": [50.0]}, draws=2000)
for draws, mean, var in (prior["a"].sum(axis=1), 3, 1e-6), (prior["a"][:, 1], 1, 2 / 3), (prior["y"], 1, 5 / 3):
    check_estimate(draws.mean(), mean, (var / 1000) ** 0.5)  # the draws are worth at least half their number
    check_estimate(draws.var(), var, var * (2 / 1000) ** 0.5)
prior["y"].shape
#> Note: The draws follow the `factor` terms that read no data, as part of the prior. If those are a likelihood, give the model their data as arguments.
#> (2000, 1)

# %% a factor of the prior counts, wide or narrow, beside one of the likelihood
def both(y, sd):
    mu = param("mu", Normal(0, 1))
    factor(Normal(2, width).logpdf(mu))
    factor(Normal(mu, sd).logpdf(y))
for width in 1, 1e-4:
    var = 1 / (1 + width**-2)
    check_estimate(prior_predictive(both, {"y": [-9.0], "sd": 1e-5})["mu"].mean(), 2 * var / width**2, (var / 500) ** 0.5)
#> Note: The prior simulation leaves out the `factor` terms that are part of the likelihood.
#> Note: The draws follow the `factor` terms that read no data, as part of the prior. If those are a likelihood, give the model their data as arguments.
