# %% Every law, in each of its forms
# Record with PYTENSOR_FLAGS=cast_policy=numpy+floatX, or PyMC works out some constants in 32 bits.
import numpy as np
import pymc as pm


def show(name, x, *args, **parameters):
    law = getattr(pm, name).dist(*args, **parameters)
    print(name, *parameters, *[f"{value:.10g}" for value in np.ravel(pm.logp(law, x).eval())])


x = np.array([0.3, 0.8, 2.5])
show("Normal", x, 1.0, 2.0)
show("Normal", x, mu=1.0, tau=4.0)
show("Normal", x)
show("HalfNormal", [-1, 0.3], 2.0)
show("HalfNormal", x, tau=0.25)
show("LogNormal", x, 1.0, 2.0)
show("LogNormal", x, mu=1.0, tau=4.0)
show("SkewNormal", x, alpha=-2.0, mu=1.0, sigma=3.0)
show("SkewNormal", x, alpha=2.0, tau=0.25)
show("StudentT", x, 3.0, mu=1.0, sigma=2.0)
show("StudentT", x, 3.0, lam=4.0)
show("HalfStudentT", x, 3.0, 2.0)
show("HalfStudentT", x, 3.0, lam=4.0)
show("Uniform", x, 0.5, 3.0)
show("Triangular", x, lower=0.0, upper=3.0, c=0.5)
show("Beta", x, 2.0, 3.0)
show("Beta", x, mu=0.25, sigma=0.125)
show("Beta", x, mu=0.25, nu=8.0)
show("Exponential", x, 2.0)
show("Exponential", x, scale=2.0)
show("Gamma", x, 2.0, 4.0)
show("Gamma", x, mu=3.0, sigma=2.0)
show("InverseGamma", x, 2.0, 4.0)
show("InverseGamma", x, alpha=2.0)
show("InverseGamma", x, mu=3.0, sigma=2.0)
show("ChiSquared", x, 4.0)
show("Cauchy", x, 1.0, 2.0)
show("HalfCauchy", x, 2.0)
show("Laplace", x, 1.0, 2.0)
show("Logistic", x, 1.0, 2.0)
show("Weibull", x, 1.5, 2.0)
show("Pareto", x, 3.0, 0.5)
show("TruncatedNormal", x, 1.0, 2.0, lower=0.5)
show("TruncatedNormal", x, 1.0, 2.0, lower=0.0, upper=1.0)
#> Normal -1.673335714 -1.617085714 -1.893335714
#> Normal mu tau -1.205791353 -0.3057913526 -4.725791353
#> Normal -0.9639385332 -1.238938533 -4.043938533
#> HalfNormal -inf -0.9301885332
#> HalfNormal tau -0.9301885332 -0.9989385332 -1.700188533
#> LogNormal -1.015299925 -1.575952181 -2.529252351
#> LogNormal mu tau -8.736810793 -2.994808096 -1.156096568
#> SkewNormal alpha mu sigma -1.73783142 -1.918959641 -3.290425286
#> SkewNormal alpha tau -1.411598695 -1.237012235 -1.706417559
#> StudentT mu sigma -1.774079379 -1.70069161 -2.037736544
#> StudentT lam -0.5343990397 -1.541713308 -4.774926112
#> HalfStudentT -1.015832879 -1.104808327 -1.83940571
#> HalfStudentT lam 0.1587481409 -0.8485661277 -4.081778932
#> Uniform -inf -0.9162907319 -0.9162907319
#> Triangular lower upper c -0.9162907319 -0.5332984796 -2.014903021
#> Beta 0.5675839576 -0.9571127264 -inf
#> Beta mu sigma 0.9031652354 -6.462915093 -inf
#> Beta mu nu 0.7503220943 -4.532663495 -inf
#> Exponential 0.09314718056 -0.9068528194 -4.306852819
#> Exponential scale -0.8431471806 -1.093147181 -1.943147181
#> Gamma 0.3686159179 -0.6505548291 -6.311120546
#> Gamma mu sigma -2.502122383 -1.651085817 -1.501792963
#> InverseGamma -6.948826198 -1.557980624 -1.576283473
#> InverseGamma alpha 0.2785850796 -0.5805693461 -3.148872196
#> InverseGamma mu sigma -18.61521374 -3.452067322 -1.146597308
#> ChiSquared -2.740267165 -2.009437912 -1.720003629
#> Cauchy -1.953435407 -1.847827397 -2.284164169
#> HalfCauchy -1.166980495 -1.293149891 -2.08571323
#> Laplace -1.736294361 -1.486294361 -2.136294361
#> Logistic -2.109911491 -2.081940501 -2.216889193
#> Weibull -1.294336815 -0.9988096512 -1.573652783
#> Pareto -inf -0.08825504775 -4.645992181
#> TruncatedNormal lower -inf -1.104101638 -1.380351638
#> TruncatedNormal lower upper -0.02027219951 0.03597780049 -inf

# %% Counts
import numpy as np
import pymc as pm


def show(name, x, *args, **parameters):
    law = getattr(pm, name).dist(*args, **parameters)
    print(name, *parameters, *[f"{value:.10g}" for value in np.ravel(pm.logp(law, x).eval())])


k = np.array([0, 1, 3])
show("Bernoulli", k, 0.3)
show("Bernoulli", k, logit_p=0.3)
show("Binomial", k, 5, 0.3)
show("Binomial", k, n=5, logit_p=0.3)
show("Poisson", k, 2.3)
show("NegativeBinomial", k, 2.3, 1.7)
show("NegativeBinomial", k, p=0.3, n=4)
show("Geometric", k, 0.3)
show("DiscreteUniform", k, 1, 3)
show("Categorical", k, [0.1, 0.2, 0.3, 0.4])
show("Categorical", k, logit_p=[0.1, 0.2, 0.3, 0.4])
show("ZeroInflatedPoisson", k, [0.3, 0.6, 0.9], 2.3)
show("ZeroInflatedBinomial", k, 0.3, 5, 0.4)
show("ZeroInflatedNegativeBinomial", k, 0.3, 2.3, 1.7)
show("OrderedLogistic", k, [0.1, 0.2, 0.3], [-1.1, 0.1, 1.2])
show("OrderedProbit", k, 0.3, [-1.1, 0.1, 1.2], sigma=1.3)
show("Truncated", k, pm.Poisson.dist(2.3), 1, 4)
show("Censored", k, pm.Poisson.dist(2.3), 0, 3)
#> Bernoulli -0.3566749439 -1.203972804 -inf
#> Bernoulli logit_p -0.8543552445 -0.5543552445 -inf
#> Binomial -1.78337472 -1.021234668 -2.022683208
#> Binomial n logit_p -4.271776222 -2.36233831 -1.069191129
#> Poisson -2.3 -1.467090877 -1.5930321
#> NegativeBinomial -1.454632387 -1.477389374 -2.074334727
#> NegativeBinomial p n -4.815891217 -3.7862718 -2.890183776
#> Geometric -inf -1.203972804 -1.917322692
#> DiscreteUniform -inf -1.098612289 -1.098612289
#> Categorical -2.302585093 -1.609437912 -0.9162907319
#> Categorical logit_p -1.542535529 -1.442535529 -1.242535529
#> ZeroInflatedPoisson -0.3146043764 -1.977916501 -1.698392616
#> ZeroInflatedBinomial -0.3238924944 -2.554128119 -2.671911154
#> ZeroInflatedNegativeBinomial -0.261305215 -2.681362179 -3.278307531
#> OrderedLogistic -1.463282467 -1.343787532 -1.241153875
#> OrderedProbit sigma -1.960718033 -1.210298756 -1.409063378
#> Truncated -inf -1.263738234 -1.389679457
#> Censored -2.3 -1.467090877 -0.9064365094

# %% Vectors, and laws made of laws
import numpy as np
import pymc as pm


def show(name, x, *args, **parameters):
    law = getattr(pm, name).dist(*args, **parameters)
    print(name, *parameters, *[f"{value:.10g}" for value in np.ravel(pm.logp(law, x).eval())])


x, cov = np.array([0.3, 0.8, 2.5]), np.array([[2.1, 0.6], [0.6, 1.1]])
show("Dirichlet", [[0.2, 0.8], [0.6, 0.4]], [2.1, 3.1])
show("MvNormal", [[0.2, 0.8], [0.6, 0.4]], [1.1, 0.1], cov)
show("MvNormal", [0.2, 0.8], tau=cov)
show("MvNormal", [0.2, 0.8], mu=1.1, chol=np.linalg.cholesky(cov))
show("NormalMixture", x, [0.3, 0.7], [0.1, 2.1], sigma=1.3)
show("Mixture", x, [0.3, 0.7], [pm.Normal.dist(0.1, 1.1), pm.Gamma.dist(2.1, 1.1)])
show("Mixture", x, [0.3, 0.7], pm.Exponential.dist([0.1, 1.1]))
show("Truncated", x, pm.Gamma.dist(2.1, 1.1), upper=1.1)
show("Censored", [0.3, 0.8, 2.1, 3.1], pm.Normal.dist(1.1, 1.3), lower=0.3, upper=2.1)
show("CustomDist", x, 1.1, logp=lambda value, rate: pm.math.log(rate) - rate * value)
print(f"{pm.logcdf(pm.Gamma.dist(mu=3.1, sigma=1.1), 2.1).eval():.10g}")
#> Dirichlet 0.411844179 0.1647086174
#> MvNormal -2.857945599 -2.336919958
#> MvNormal tau -1.99396238
#> MvNormal mu chol -2.365637907
#> NormalMixture sigma -1.75245087 -1.560974688 -1.506735911
#> Mixture -1.334599409 -1.038401812 -1.876060587
#> Mixture -0.5401091639 -1.058210545 -2.622949094
#> Truncated upper -0.3339439262 0.1949682522 -inf
#> Censored lower upper -1.312485043 -1.207930017 -1.510144025 -inf
#> CustomDist logp -0.2346898202 -0.7846898202 -2.65468982
#> -1.704986996

# %% Shapes and labels
import numpy as np
import pymc as pm

with pm.Model(coords={"site": ["north", "south", "east"], "term": ["a", "b"]}) as model:
    x = pm.Data("x", np.arange(4.0), dims="row")
    site = pm.Data("site_of", [0, 2, 1, 2], dims="row")
    b = pm.Normal("b", [[0], [10], [20]], 0.01, dims=("site", "term"))
    w = pm.Dirichlet("w", np.ones(2), shape=(3, 2))
    n = pm.Poisson("n", 3, size=2)
    mu = pm.Deterministic("mu", b[site, 0] + x * b[..., 1].mean(), dims="row")
    y = pm.Normal("y", mu, 0.01, observed=np.ones(4), dims="row")
    twice = pm.Deterministic("twice", 2 * y)
    prior = pm.sample_prior_predictive(5, random_seed=1)
print(model.free_RVs, model.observed_RVs, prior.groups())
for group in prior.groups():
    for name in sorted(prior[group]):
        print(group, name, prior[group][name].dims, prior[group][name].shape, prior[group][name].dtype.kind)
print(prior.prior["b"].mean(("chain", "draw")).sel(site="east").values.round(), prior.prior_predictive["y"].values[0, 0, 1:].round())
#> [b, w, n] [y] ['prior', 'prior_predictive', 'observed_data', 'constant_data']
#> prior b ('chain', 'draw', 'site', 'term') (1, 5, 3, 2) f
#> prior mu ('chain', 'draw', 'row') (1, 5, 4) f
#> prior n ('chain', 'draw', 'n_dim_0') (1, 5, 2) i
#> prior twice ('chain', 'draw', 'twice_dim_0') (1, 5, 4) f
#> prior w ('chain', 'draw', 'w_dim_0', 'w_dim_1') (1, 5, 3, 2) f
#> prior_predictive y ('chain', 'draw', 'row') (1, 5, 4) f
#> observed_data y ('row',) (4,) f
#> constant_data site_of ('row',) (4,) i
#> constant_data x ('row',) (4,) f
#> [20. 20.] [30. 30. 50.]

# %% Predictions take what was fitted, and follow new data
import arviz as az
import numpy as np
import pymc as pm

with pm.Model():
    x = pm.Data("x", [1.0, 2.0])
    a = pm.Normal("a", 100, 0.001)
    b = pm.Normal("b", a, 0.001)
    mu = pm.Deterministic("mu", a + b * x)
    pm.Normal("y", mu, 0.001, observed=[3.0, 5.5], shape=x.shape)
    pm.Deterministic("twice", 2 * pm.modelcontext(None)["y"])
    fit = az.from_dict({"a": [[1.0, 2.0]], "b": [[2.0, 3.0]]}, constant_data={"x": [1.0, 2.0]})
    print(pm.compute_log_likelihood(fit, progressbar=False).log_likelihood["y"].values.round(4).tolist())
    again = pm.sample_posterior_predictive(fit, progressbar=False).posterior_predictive
    print(sorted(again), again["y"].values.round().tolist())
    for names in (["a", "b"], ["b", "mu"], ["mu"]):
        print(pm.sample_posterior_predictive(fit, var_names=names, progressbar=False).posterior_predictive[names[-1]].values.round().tolist())
    pm.set_data({"x": [10.0, 20.0, 30.0]})
    new = pm.sample_posterior_predictive(fit, var_names=["mu", "y"], predictions=True, progressbar=False)
    print(new.groups(), new.predictions["mu"].values.tolist(), new.predictions["y"].values.round().tolist())
#> [[[5.9888, -124994.0112], [-1999994.0112, -3124994.0112]]]
#> ['twice', 'y'] [[[3.0, 5.0], [5.0, 8.0]]]
#> [[100.0, 100.0]]
#> [[[2.0, 3.0], [4.0, 6.0]]]
#> [[[3.0, 5.0], [5.0, 8.0]]]
#> ['predictions', 'predictions_constant_data'] [[[21.0, 41.0, 61.0], [32.0, 62.0, 92.0]]] [[[21.0, 41.0, 61.0], [32.0, 62.0, 92.0]]]

# %% Tensors
import numpy as np
import pymc as pm
import pytensor.tensor as pt

a = pt.as_tensor_variable(np.array([[0.1, 0.7], [1.3, -0.4], [0.2, 0.9]]))
v = np.array([1.1, -2.1])
for t in [
    v * a, 2**a, a @ v, pm.math.dot(a, v), a.T[1, ::-1], a[[2, 0]][:, None, 1], a.sum(axis=0), a.mean(), a.std(), abs(-a).max(axis=1),
    pm.math.switch(a > 0.5, a, 0), pm.math.invlogit(a), pm.math.invprobit(a[0]), pm.math.logit(a[0]), pm.math.softmax(a, axis=1),
    pm.math.logsumexp(a, axis=0, keepdims=False), pm.math.logsumexp(a, axis=0), pt.cumsum(a[0]), pt.concatenate([pt.zeros(1), a[0]]), pt.stack([a[0, 0], 2]),
    a.reshape((2, 3)), pt.diag(a[0]), pt.diag(a), pt.clip(a, 0, 1), a.shape, pm.math.log1pexp(a[1]), pt.eq(a[0], 0.7), a[:1].squeeze(),
]:
    print(np.round(t.eval() * 1, 9).tolist())
#> [[0.11, -1.47], [1.43, 0.84], [0.22, -1.89]]
#> [[1.071773463, 1.624504793], [2.462288827, 0.757858283], [1.148698355, 1.866065983]]
#> [-1.36, 2.27, -1.67]
#> [-1.36, 2.27, -1.67]
#> [0.9, -0.4, 0.7]
#> [[0.9], [0.7]]
#> [1.6, 1.2]
#> 0.466666667
#> 0.561743318
#> [0.7, 1.3, 0.9]
#> [[0.0, 0.7], [1.3, 0.0], [0.0, 0.9]]
#> [[0.524979187, 0.668187772], [0.785834983, 0.40131234], [0.549833997, 0.710949503]]
#> [0.539827837, 0.758036348]
#> [-2.197224577, 0.84729786]
#> [[0.354343694, 0.645656306], [0.845534735, 0.154465265], [0.331812228, 0.668187772]]
#> [1.791070956, 1.637767973]
#> [1.791070956, 1.637767973]
#> [0.1, 0.8]
#> [0.0, 0.1, 0.7]
#> [0.1, 2.0]
#> [[0.1, 0.7, 1.3], [-0.4, 0.2, 0.9]]
#> [[0.1, 0.0], [0.0, 0.7]]
#> [0.1, -0.4]
#> [[0.1, 0.7], [1.0, 0.0], [0.2, 0.9]]
#> [3, 2]
#> [1.541008454, 0.513015252]
#> [0, 1]
#> [0.1, 0.7]

# %% The rarer laws
import numpy as np
import pymc as pm


def show(name, x, *args, **parameters):
    law = getattr(pm, name).dist(*args, **parameters)
    print(name, *parameters, *[f"{value:.10g}" for value in np.ravel(pm.logp(law, x).eval())])


x, k = np.array([0.3, 0.8, 2.5]), np.array([0, 1, 3])
show("Gumbel", x, 1.1, 2.1)
show("Moyal", x, 1.1, 2.1)
show("ExGaussian", x, 1.1, 2.1, nu=0.7)
show("Wald", x, 1.1, 2.1)
show("Wald", x, mu=1.1, phi=2.1, alpha=0.5)
show("Wald", x, lam=1.1, phi=2.1)
show("Rice", x, 1.1, 2.1)
show("Rice", x, b=1.1, sigma=2.1)
show("AsymmetricLaplace", x, 1.3, 0.6, 2.1)
show("AsymmetricLaplace", x, mu=0.6, b=2.1, q=0.2)
show("LogitNormal", x, 0.4, 1.3)
show("VonMises", [-3.1, 0.8, 3.3], 1.4, 1.3)
show("Kumaraswamy", x, 2.1, 3.1)
show("Interpolated", x, np.array([0.0, 0.5, 1.0, 2.0]), np.array([1.0, 3.0, 2.0, 0.5]))
show("HyperGeometric", k, 10, 4, 5)
show("DiracDelta", k, 1)
show("BetaBinomial", k, 1.3, 2.1, 5)
show("HurdlePoisson", k, 0.3, 2.3)
show("HurdleNegativeBinomial", k, 0.3, 2.3, 1.7)
show("HurdleGamma", k * 1.0, 0.3, 2.3, 1.7)
show("HurdleLogNormal", k * 1.0, 0.3, 0.4, 1.7)
#> Gumbel -1.824662869 -1.752645197 -1.92202113
#> Moyal -2.20223864 -2.166229804 -2.250917771
#> ExGaussian nu -1.926615033 -1.800993002 -1.767135026
#> Wald -0.5932503238 -0.3108785008 -2.602736537
#> Wald mu phi alpha -inf -0.7307192008 -1.926626451
#> Wald lam phi 0.5999787935 -0.72770448 -5.377083177
#> Rice -2.833840394 -1.906838773 -1.31844049
#> Rice b sigma -3.296887608 -2.341152987 -1.491248456
#> AsymmetricLaplace -0.469854969 -0.5312395844 -5.172239584
#> AsymmetricLaplace mu b q -1.434353387 -0.3843533871 -2.169353387
#> LogitNormal -0.08093669217 0.3634749481 -inf
#> VonMises -2.496682592 -1.149711753 -inf
#> Kumaraswamy 0.374344699 -0.4367766754 -inf
#> Interpolated -0.4643056081 -0.3772942311 -inf
#> HyperGeometric -3.737669618 -1.435084525 -1.435084525
#> DiracDelta -inf 0 -inf
#> BetaBinomial -1.527701176 -1.46418777 -1.784436512
#> HurdlePoisson -0.3566749439 -2.56541552 -2.691356744
#> HurdleNegativeBinomial -0.3566749439 -2.415459627 -3.01240498
#> HurdleGamma -0.3566749439 -1.837717282 -3.809521307
#> HurdleLogNormal -0.3566749439 -2.681221249 -3.836591173

# %% Counts of kinds, correlations and series
import numpy as np
import pymc as pm


def show(name, x, *args, **parameters):
    law = getattr(pm, name).dist(*args, **parameters)
    print(name, *parameters, *[f"{value:.10g}" for value in np.ravel(pm.logp(law, x).eval())])


cov, series = np.array([[2.1, 0.6], [0.6, 1.1]]), np.array([[0.3, 0.8, 2.5, 1.9], [0.1, -0.2, 0.4, 0.3]])
show("Multinomial", [[1, 2, 2], [0, 5, 0], [1, 1, 1]], 5, [0.2, 0.3, 0.5])
show("DirichletMultinomial", [[1, 2, 2], [1, 1, 1]], 5, [0.2, 1.3, 2.5])
show("MvStudentT", series[:, :2], 3.1, mu=[1.1, 0.1], scale=cov)
show("MvStudentT", series[:, :2], 3.1, chol=np.linalg.cholesky(cov))
show("ZeroSumNormal", [0.5, -0.75, 0.25], 1.3, shape=(3,))
show("StickBreakingWeights", [0.2, 0.3, 0.4, 0.1], 2.1, 3)
show("LKJCorr", [0.2, -0.3, 0.4], 3, 2.1)
show("LKJCorr", [0.2, -0.3, 0.4, 0.1, 0.0, 0.3], 4, 1)
show("LKJCorr", [0.2, -0.3, 0.4], 3, 1)
show("LKJCholeskyCov", [1.2, -0.3, 0.4, 0.5, 0.2, 0.9], 2.1, 3, pm.Exponential.dist(1.1, shape=3), compute_corr=False)
show("GaussianRandomWalk", series, [0.1, 0.7], 1.3, init_dist=pm.Normal.dist(0, 2.1), steps=3)
show("RandomWalk", series[0], innovation_dist=pm.Laplace.dist(0, 1.3), init_dist=pm.Normal.dist(0, 2.1), steps=3)
show("AR", series, [0.4, -0.2], [1.3, 0.7], init_dist=pm.Normal.dist(0, 2.1), steps=2)
show("AR", series[0], [0.7, 0.4], tau=1.3, constant=True, init_dist=pm.Normal.dist(0, 2.1), steps=3)
#> Multinomial -2.002480501 -6.019864022 -inf
#> DirichletMultinomial -3.756756877 -inf
#> MvStudentT mu scale -3.025875894 -2.536333286
#> MvStudentT chol -2.617658085 -2.221502558
#> ZeroSumNormal shape -2.621481335
#> StickBreakingWeights 0.6092591638
#> LKJCorr 0.09145556897
#> LKJCorr 2.459358808
#> LKJCorr 1.596312591
#> LKJCholeskyCov compute_corr -3.021580782
#> GaussianRandomWalk init_dist steps -6.164692495 -5.694083738
#> RandomWalk innovation_dist init_dist steps -6.691460448
#> AR init_dist steps -7.584046868 -4.717253991
#> AR tau constant init_dist steps -5.484369162

# %% Gaussian processes
import numpy as np
import pymc as pm


def show(*tensors):
    print(*[f"{value:.9g}" for t in tensors for value in np.ravel(t.eval() if hasattr(t, "eval") else t)])


cov, X, new = pm.gp.cov, np.array([[0.1, 1.3], [0.9, 0.2], [2.1, 0.7]]), np.array([[0.4, 0.5], [1.7, 1.1]])
for kernel in [
    cov.ExpQuad(2, ls=[0.7, 1.9]), cov.Matern52(2, 1.3), cov.Matern32(2, ls_inv=0.7), cov.Matern12(2, 1.3), cov.Exponential(2, 1.3),
    cov.RatQuad(2, alpha=1.7, ls=1.3), cov.Periodic(2, period=1.7, ls=1.3), cov.Cosine(2, 1.3, active_dims=[1]), cov.Linear(2, c=0.3),
    cov.Polynomial(2, c=0.3, d=2, offset=1.1), 1.7 * cov.ExpQuad(2, 1.3) ** 2 + cov.Constant(0.3) * cov.Linear(2, c=0.3) + cov.WhiteNoise(0.3),
]:
    show(kernel(X)[1], kernel(X, new)[2], kernel(X, diag=True)[0])
with pm.Model():
    gp = pm.gp.Marginal(mean_func=pm.gp.mean.Linear(np.array([0.3, 0.1]), 0.2), cov_func=1.7 * cov.ExpQuad(2, 1.3))
    y = gp.marginal_likelihood("y", X, np.array([0.4, 1.1, 0.2]), sigma=0.3)
    show(pm.logp(y, [0.4, 1.1, 0.2]), *gp.predict(new), *gp.predict(new, diag=True, pred_noise=True))
    show(pm.logp(gp.conditional("f", new), [0.5, 0.6]))
#> 0.440144916 1 0.222236357 0.0521036769 0.830750333 1
#> 0.497670966 1 0.523994109 0.359739853 0.86495963 1
#> 0.509220464 1 0.532664294 0.385993433 0.849096011 1
#> 0.351246521 0.999999 0.367879441 0.268015361 0.647172351 1
#> 0.592660545 0.9999995 0.60653066 0.517702 0.80447023 1
#> 0.622195881 1 0.645126095 0.496338922 0.91198452 1
#> 0.588360546 1 0.686037238 0.962127647 0.764479815 1
#> 0.568064747 1 -0.748510748 0.568064747 -0.354604887 1
#> -0.22 0.37 1.04 0.26 2.84 1.04
#> 0.7744 2.1609 4.5796 1.8496 15.5236 4.5796
#> 0.502902447 1.901 0.93739505 0.378262088 2.25874586 2.102
#> -3.87035586 0.887152714 0.320168509 0.144844717 0.00149454394 0.00149454394 0.27278953 0.887152714 0.320168509 0.234843717 0.36278853
#> -0.887344594

# %% Loops and matrices
import numpy as np
import pymc as pm
import pytensor
import pytensor.tensor as pt

a, v = pt.as_tensor_variable(np.array([[2.1, 0.6], [0.6, 1.1]])), pt.as_tensor_variable(np.array([0.7, -0.4, 1.3]))
walk, _ = pytensor.scan(lambda x, last, rho: rho * last + x, sequences=v, outputs_info=a[0, 0], non_sequences=a[0, 1])
sums, _ = pytensor.scan(lambda older, old: older + old, outputs_info={"initial": a[0], "taps": [-2, -1]}, n_steps=3)
for t in [
    walk, sums, pt.linalg.cholesky(a), pt.linalg.inv(a), pt.linalg.det(a), pt.linalg.solve(a, v[:2]), pm.math.logdet(a), pt.sort(v),
    pt.set_subtensor(v[1], 5), pt.inc_subtensor(v[1:], 1), pt.repeat(v, 2), pt.tile(v, 2), pt.diff(v), v.dimshuffle("x", 0), pt.tril(a),
    pm.expand_packed_triangular(2, v), pm.math.probit(v[0]), pm.math.log1mexp(v[1]), pm.math.logdiffexp(v[2], v[0]),
]:
    print(np.round(t.eval() * 1, 9).tolist())
#> [1.96, 0.776, 1.7656]
#> [2.7, 3.3, 6.0]
#> [[1.449137675, 0.0], [0.414039336, 0.963624112]]
#> [[0.564102564, -0.307692308], [-0.307692308, 1.076923077]]
#> 1.95
#> [0.517948718, -0.646153846]
#> 0.667829373
#> [-0.4, 0.7, 1.3]
#> [0.7, 5.0, 1.3]
#> [0.7, 0.6, 2.3]
#> [0.7, 0.7, -0.4, -0.4, 1.3, 1.3]
#> [0.7, -0.4, 1.3, 0.7, -0.4, 1.3]
#> [-1.1, 1.7]
#> [[0.7, -0.4, 1.3]]
#> [[2.1, 0.0], [0.6, 1.1]]
#> [[0.7, 0.0], [-0.4, 1.3]]
#> 0.524400513
#> -1.109632932
#> 0.504129632

# %% Setting and observing
import arviz as az
import numpy as np
import pymc as pm

with pm.Model(coords={"site": ["n", "s"]}) as model:
    x = pm.Normal("x", 1, 0.001, dims="site")
    z = pm.Normal("z", 10 * x, 0.001, dims="site")
    y = pm.CustomDist("y", z + x, logp=lambda value, mu: -((value - mu) ** 2), random=lambda mu, rng, size: mu, dims="site")
    pm.Deterministic("total", y.sum())
for changed in [model, pm.do(model, {"z": [3.0, 4.0]}), pm.do(model, {z: 2 * x}), pm.observe(model, {"y": [1.0, 2.0]})]:
    print([sorted(v.name for v in kind) for kind in (changed.free_RVs, changed.observed_RVs, changed.deterministics, changed.data_vars)])
    print(pm.draw(changed["total"]).round())
fixed = pm.do(pm.observe(model, {"y": [1.0, 2.0]}), {"z": [3.0, 4.0]})
pm.set_data({"z": [5.0, 6.0]}, model=fixed)
fit = az.from_dict({"x": [[[1.0, 1.001]]]}, dims={"x": ["site"]}, coords={"site": ["n", "s"]})
print(pm.compute_log_likelihood(fit, model=fixed, progressbar=False).log_likelihood["y"].values.round(6).tolist())
print(pm.stats.compute_log_prior(fit, model=fixed, progressbar=False).log_prior["x"].values.round(6).tolist())
print(pm.icdf(pm.Gamma.dist(2.1, 1.1), 0.3).eval().round(6), pm.logccdf(pm.Normal.dist(0.3, 1.1), 9.0).eval().round(6))
#> [['x', 'y', 'z'], [], ['total'], []]
#> 22.0
#> [['x', 'y'], [], ['total'], ['z']]
#> 9.0
#> [['x', 'y'], [], ['total', 'z'], []]
#> 6.0
#> [['x', 'z'], ['y'], ['total'], []]
#> 22.0
#> [[[-25.0, -25.010001]]]
#> [[[5.988817, 5.488817]]]
#> 1.069774 -34.279204

# %% Maps, and a matrix exponential
import numpy as np
import pymc as pm
import pytensor.tensor as pt

W, x = np.array([[0, 1, 1, 0], [1, 0, 1, 0], [1, 1, 0, 1], [0, 0, 1, 0]]), np.array([0.3, -0.8, 0.1, 0.45])
for law in [pm.CAR.dist(np.arange(4) / 4, W, 0.6, 1.7), pm.CAR.dist(np.zeros(4), W * 1.5, -0.3, 2.5), pm.ICAR.dist(W, 1.3, 0.1)]:
    print(f"{np.ravel(pm.logp(law, x).eval())[0]:.9g}")
print(pt.linalg.expm(pt.as_tensor_variable(W / 2) - pt.ones((4, 4), dtype="int64")).eval().round(8))
#> -1.56280104
#> -1.10547015
#> -0.656170361
#> [[ 0.59348657 -0.01304409 -0.11786375 -0.37984021]
#>  [-0.01304409  0.59348657 -0.11786375 -0.37984021]
#>  [-0.11786375 -0.11786375  0.45811839 -0.06982618]
#>  [-0.37984021 -0.37984021 -0.06982618  0.74634381]]
