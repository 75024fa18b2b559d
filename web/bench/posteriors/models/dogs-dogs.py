# A dog's chance of a shock depends on how many it has had, and how many it has avoided.
def model(n_trials, y):
    beta = param("beta", Normal(0, 100), size=3)
    shocks = np.cumsum(y, axis=1) - y
    observe(y, Bernoulli(logit=beta[0] + beta[1] * (np.arange(n_trials) - shocks) + beta[2] * shocks))
