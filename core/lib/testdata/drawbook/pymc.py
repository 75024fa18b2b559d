# %% Posteriors with exact answers, to five Monte Carlo errors
import arviz as az
import pymc as pm


def agrees(idata, name, exact):
    error = az.mcse(idata, var_names=name)[name].values
    return bool(np.all(abs(idata.posterior[name].mean(("chain", "draw")).values - exact) < 5 * error))


group, y = np.array([0, 0, 1, 1, 1]), np.array([1.0, 2.0, 5.0, 6.0, 7.0])
with pm.Model(coords={"group": ["a", "b"]}):
    p = pm.Beta("p", mu=0.5, nu=4)
    pm.Binomial("heads", 20, p, observed=7)
    mu = pm.Normal("mu", 0, tau=0.25, dims="group")
    pm.Normal("y", mu[pm.Data("which", group)], 1, observed=y)
    pm.Deterministic("gap", mu[1] - mu[0])
    rate = pm.Gamma("rate", 2, 1)
    pm.Censored("life", pm.Exponential.dist(rate), lower=None, upper=2, observed=[0.5, 1, 2, 2])
    shares = pm.Dirichlet("shares", np.ones(3))
    pm.Categorical("kind", shares, observed=[0, 0, 2])
    q = pm.Uniform("q")
    pm.Geometric("tries", q, observed=[1, 4])
    pm.Normal("pair", shape=2, transform=pm.distributions.transforms.ordered, initval=[-1, 1])
    pm.CustomDist("own", 3.0, logp=lambda value, centre: -((value - centre) ** 2))
    switch = pm.Bernoulli("switch", 0.5)
    pm.Potential("lean", pm.math.switch(switch, np.log(3), 0))
    idata = pm.sample(random_seed=1)
exact = {
    "p": 9 / 24, "mu": [3 / 2.25, 18 / 3.25], "gap": 18 / 3.25 - 3 / 2.25, "rate": 4 / 6.5, "shares": [3 / 6, 1 / 6, 2 / 6], "q": 3 / 7,
    "pair": np.array([-1, 1]) / np.sqrt(np.pi), "own": 3, "switch": 0.75,
}
print([name for name in exact if not agrees(idata, name, exact[name])], idata.posterior["switch"].dtype, idata.posterior["mu"].dims)
#> Note: The data never touch `pair`, so only the prior speaks for it. Use it in what is observed, or remove it.
#> [] int64 ('chain', 'draw', 'group')

# %% Unknowns that are built from others have their priors, when sampled and when drawn
import arviz as az
import pymc as pm

with pm.Model():
    _, corr, sds = pm.LKJCholeskyCov("cov", n=3, eta=2, sd_dist=pm.Exponential.dist([1, 2, 4]))
    own = pm.LKJCorr("own", n=2, eta=3)
    zero = pm.ZeroSumNormal("zero", 2, shape=4)
    sticks = pm.StickBreakingWeights("sticks", 1, 2)
    walk = pm.GaussianRandomWalk("walk", 1, 0.5, init_dist=pm.Normal.dist(), steps=2)
    lagged = pm.AR("lagged", [1, 0.5], 1, constant=True, init_dist=pm.Normal.dist(4, 1), steps=2)
    f = pm.gp.Latent(cov_func=pm.Uniform("height", 1, 3) * pm.gp.cov.ExpQuad(1, 1)).prior("f", np.array([[0.0], [1.0]]))
    angle, share, tilted = pm.VonMises("angle", 3, 2), pm.Kumaraswamy("share", 1, 3), pm.Interpolated("tilted", [0, 1], [0, 1])
    moments = [corr[0, 2] ** 2, sds[2], own[0] ** 2, zero[3] ** 2, sticks[1], walk[2], lagged[2], f[0] * f[1], pm.math.cos(angle - 3)]
    pm.Deterministic("moments", pm.math.stack([*moments, share, tilted]))
    fits = pm.sample(random_seed=1, compute_convergence_checks=False).posterior, pm.sample_prior_predictive(1000, random_seed=1).prior
exact = np.array([1 / 6, 1 / 4, 1 / 7, 3, 1 / 4, 2, 2.5, 2 * np.exp(-0.5), 0.6977747, 1 / 4, 2 / 3])
for draws in fits:
    print((abs(draws["moments"].mean(("chain", "draw")) - exact) < 5 * az.mcse(draws, var_names="moments")["moments"]).all().item())
#> True
#> True

# %% Missing values, other fits, and the sampler's record
import arviz as az
import pymc as pm

with pm.Model():
    pm.Normal("y", pm.Normal("mu"), 1, observed=[3, np.nan, 3])
    idata = pm.sample(random_seed=1)
    trace = pm.sample(50, chains=2, return_inferencedata=False, compute_convergence_checks=False)
print(abs(idata.posterior["y"].mean(("chain", "draw"))[1] - 2).item() < 5 * az.mcse(idata)["y_unobserved"].item())
stats = idata.sample_stats
print((stats.n_steps < 2**stats.tree_depth).all().item(), (stats.step_size.std("draw") < 1e-9).all().item(), list(stats))
print(trace["y"].shape, len(trace[10:]), trace["mu", ::5].shape)
with pm.Model():
    pm.Binomial("y", 20, pm.Uniform("p"), observed=2)
    runs = pm.sample_smc(500, chains=20, random_seed=1).sample_stats["log_marginal_likelihood"]
with pm.Model():
    pm.Normal("y", pm.Normal("mu"), 1, observed=2)
    draws = pm.fit(random_seed=1).sample(4000).posterior["mu"]
print(abs(runs.mean() + np.log(21)).item() < 5 * runs.std(ddof=1).item() / 20**0.5)
print(abs(draws.mean() - 1).item() < 5 * (0.5 / 4000) ** 0.5)
#> Note: `y` has 1 missing values, which are imputed as `y_unobserved`.
#> True
#> True True ['diverging', 'energy', 'lp', 'acceptance_rate', 'step_size', 'n_steps', 'tree_depth']
#> (100, 3) 40 (20,)
#> True
#> True

# %% Compound laws compile to the density that they report
import pymc as pm

x, k = np.array([-1.0, 0.2, 0.5, 1.5, 2.0]), np.array([0, 0, 2, 1, 2])
for make, data in [
    (lambda a: pm.ZeroInflatedPoisson.dist(pm.math.sigmoid(a * x), 2), k),
    (lambda a: pm.OrderedLogistic.dist(a * x, pm.math.stack([a - 1, 2])), k),
    (lambda a: pm.OrderedProbit.dist(a, [0, 1]), k),
    (lambda a: pm.Categorical.dist(pm.math.softmax(a * x[:, None] * np.arange(3), axis=1)), k),
    (lambda a: pm.NegativeBinomial.dist(pm.math.exp(a), 2), k),
    (lambda a: pm.Bernoulli.dist(pm.math.invlogit(a * x)), k > 1),
    (lambda a: pm.NormalMixture.dist([0.3, 0.7], a * np.array([1, 2]), 1), x),
    (lambda a: pm.TruncatedNormal.dist(a, 1, lower=-2), x),
    (lambda a: pm.MvNormal.dist(a, chol=np.eye(5) * pm.math.exp(a)), x),
]:
    with pm.Model():
        law = make(pm.Normal("a"))
        pm.Potential("term", pm.logp(law, data * 1))
        a = pm.find_MAP()["a"]
    height = [pm.logp(make(a + step), data * 1).sum().eval() - (a + step) ** 2 / 2 for step in (-1e-3, 0, 1e-3)]
    print(height[0] < height[1] > height[2], end=" ")
#> True True True True True True True True True ¶

# %% A mistake is reported on its line
import pymc as pm

with pm.Model():
    pm.Normal("a", 0, -1)
#> 4:8: ValueError: Normal's `sigma` must be a finite number above 0, but it is -1

# %%
import pymc as pm

with pm.Model():
    b = pm.Normal("b", shape=3)
    pm.Normal("y", b, 1, observed=[1, 2])
#> 5:8: ValueError: the parameters of this variable have the shape (3,), but its values have the shape (2,)

# %%
import pymc as pm

with pm.Model():
    if pm.Normal("b") > 0:
        pass
#> 4:23: TypeError: a model's variable has no value yet, so `if` cannot test it. Use `pm.math.switch(test, yes, no)`.

# %%
import pymc as pm

pm.Normal("b", 0, sd=1)
#> 3:4: TypeError: there is no model here. Put this line inside `with pm.Model():`, or `with model:`.

# %%
import pymc as pm

with pm.Model():
    old = pm.Normal("old")
with pm.Model():
    pm.Normal("new", old)
    pm.sample()
#> 7:8: ValueError: the model uses `old`, which belongs to another model. Make it in this model, with a name.

# %%
import pymc as pm

pm.Wishart
#> 3:4: NotSupported: Drawbook has no `pymc.Wishart`. Write its log density with `pm.CustomDist` or `pm.Potential`.

# %% A bound of `np.clip` may be None
import pytensor.tensor as pt

print(np.clip(pt.as_tensor_variable([1.0, 2.0]), None, 1.5).eval())
#> [1.  1.5]

# %%
import arviz as az

az.from_dict({"mu": [[1.0, 2.0]]})["mu"]
#> 3:35: KeyError: there is no group `mu`. Its draws are in `.posterior["mu"]`.

# %% A forest's thick line joins the quartiles, and a histogram takes its options
import arviz as az

(ax,) = az.plot_forest({"a": np.arange(9.0) ** 2}, hdi_prob=0.8)
print([line.get_xdata().tolist() for line in ax.get_lines()])
plt.close()
ax = az.plot_dist(np.array([0, 0, 0, 1]), hist_kwargs={"density": False})
print([float(bar.get_height()) for bar in ax.patches])
plt.close()
#> [[0.0, 49.0], [4.0, 36.0], [16.0]]
#> [3.0, 1.0]

# %% Ordered cutpoints predict from their prior, and draws of CAR have its precision
import pymc as pm

with pm.Model():
    cuts = pm.Normal("cuts", 0, 1.5, shape=2, transform=pm.distributions.transforms.ordered)
    pm.OrderedLogistic("y", 0, cuts, observed=[1])
    ratings = pm.sample_prior_predictive(4000, random_seed=1).prior_predictive["y"].values
grid = expit(Normal(0, 1.5).quantile((np.arange(500) + 0.5) / 500))
middle = np.abs(grid[:, None] - grid).mean()
print(abs(np.mean(ratings == 1) - middle) < 4.5 * np.sqrt(middle * (1 - middle) / 4000))
W = np.eye(3, k=1) + np.eye(3, k=-1)
cov = np.linalg.inv(2 * (np.diag(W.sum(axis=0)) - 0.8 * W))
drawn = pm.draw(pm.CAR.dist(np.zeros(3), W, 0.8, 2), 4000, random_seed=1)
print(np.all(abs(np.cov(drawn.T) - cov) < 4.5 * np.sqrt((cov**2 + np.outer(np.diag(cov), np.diag(cov))) / 4000)))
#> True
#> True
