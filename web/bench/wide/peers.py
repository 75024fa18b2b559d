# Drawbook's own names in SciPy's terms. A case that names anything else of ours has no peer.
import math, time
from types import SimpleNamespace

import numpy as np
from scipy import special, stats

rng = np.random.default_rng(1)
np.seterr(all="ignore")
expit, logit, gammaln, logsumexp = special.expit, special.logit, special.gammaln, special.logsumexp
ranks, pearson, spearman, ecdf = stats.rankdata, stats.pearsonr, stats.spearmanr, lambda x: stats.ecdf(x).cdf.evaluate
ks_test = lambda x, y: stats.kstest(x, getattr(y, "cdf", y))
correlation_test = lambda x, y, method="pearson": globals()[method](x, y)
chi_squared_test = lambda counts: stats.chisquare(counts) if np.ndim(counts) == 1 else stats.chi2_contingency(counts)


class Law(SimpleNamespace):
    def __rmul__(self, scale):
        raise NameError("SciPy's laws have no arithmetic")


def law(family, *shapes, **placing):
    # Freezing a SciPy law builds its help text, which takes longer than most of these calls.
    names = dict(cdf="cdf", sf="sf", logcdf="logcdf", logsf="logsf", quantile="ppf", upper_quantile="isf")
    names |= dict(mean="mean", var="var", std="std", median="median")
    names |= dict(pdf="pmf", logpdf="logpmf") if hasattr(family, "pmf") else dict(pdf="pdf", logpdf="logpdf")
    bind = lambda name: lambda *x: getattr(family, name)(*x, *shapes, **placing)
    sample = lambda n=None: family.rvs(*shapes, **placing, size=n, random_state=rng)
    return Law(sample=sample, **{ours: bind(theirs) for ours, theirs in names.items()})


Uniform = lambda a, b: law(stats.uniform, a, b - a)
Normal = lambda mu, sigma: law(stats.norm, mu, sigma)
Exponential = lambda rate: law(stats.expon, scale=1 / rate)
Gamma = lambda shape: law(stats.gamma, shape)
Beta = lambda a, b: law(stats.beta, a, b)
Triangular = lambda a, b, mode: law(stats.triang, (mode - a) / (b - a), a, b - a)
StudentT = lambda df: law(stats.t, df)
Cauchy = lambda loc, scale: law(stats.cauchy, loc, scale)
LogNormal = lambda mu, sigma: law(stats.lognorm, sigma, scale=np.exp(mu))
Laplace = lambda loc, scale: law(stats.laplace, loc, scale)
Logistic = lambda loc, scale: law(stats.logistic, loc, scale)
Weibull = lambda shape: law(stats.weibull_min, shape)
Pareto = lambda xm, alpha: law(stats.pareto, alpha, scale=xm)
ChiSquared = lambda df: law(stats.chi2, df)
HalfNormal = lambda sigma: law(stats.halfnorm, scale=sigma)
HalfCauchy = lambda scale: law(stats.halfcauchy, scale=scale)
InverseGamma = lambda shape: law(stats.invgamma, shape)
SkewNormal = lambda loc, scale, alpha: law(stats.skewnorm, alpha, loc, scale)
Bernoulli = lambda p: law(stats.bernoulli, p)
Binomial = lambda n, p: law(stats.binom, n, p)
Poisson = lambda rate: law(stats.poisson, rate)
Geometric = lambda p: law(stats.geom, p, -1)
NegativeBinomial = lambda r=None, p=None, mu=None, alpha=None: law(stats.nbinom, r or alpha, p or alpha / (alpha + mu))
DiscreteUniform = lambda lo, hi: law(stats.randint, lo, hi + 1)
