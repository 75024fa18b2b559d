# %% after predictive-check
assert coal["disasters"].sum() == 191
# The rate's posterior is Gamma(192, 112.5).
check_estimate(steady["rate"].mean(), 192 / 112.5, mcse_mean(steady.chains("rate")))
average = statistics["mean"]
assert drop(copies).max() < drop(coal["disasters"])
assert 0.4 < np.mean(average(copies) >= average(coal["disasters"])) < 0.6
# %% after check-again
# With the rates integrated out, the switchpoint's posterior is known exactly.
before, years = np.cumsum(coal["disasters"])[:-1], np.arange(1, 112)
logs = sum(gammaln(n + 1) - (n + 1) * np.log(t + 0.5) for n, t in [(before, years), (191 - before, 112 - years)])
exact = np.exp(logs - logsumexp(logs)) @ (1851 + years)
check_estimate(changed["switch"].mean(), exact, mcse_mean(changed.chains("switch")))
for statistic in statistics.values():
    assert 0.05 < np.mean(statistic(better) >= statistic(coal["disasters"])) < 0.95
# %% after missing-neck
assert not troubled.trusted and troubled["tau"].min() > 10 * fit["tau"].min()
assert not careful.trusted
weight = 1 / schools["sigma"] ** 2
assert round(weight @ schools["y"] / weight.sum()) == 8
# posteriordb's reference draws: each mean, and its Monte Carlo error.
for chains, mean, error in [
    (fit.chains("mu"), 4.4105183, 0.033037471),
    (fit.chains("tau"), 3.6020595, 0.031861514),
    (fit.chains("theta")[:, :, 0], 6.1505023, 0.055737528),
    (1.0 * (fit.chains("tau") < 0.25666379), 0.05, math.sqrt(0.05 * 0.95 / 10_000)),
]:
    check_estimate(chains.mean(), mean, math.hypot(error, mcse_mean(chains)))
