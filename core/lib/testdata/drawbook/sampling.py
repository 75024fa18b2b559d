# %% a density with `if`, with arrays, or only with arrays
def branching(x):
    if x < 0:
        return 2 + x
    return 2 - x

def masked(x):
    y = 2 + x
    y[x > 0] = 2 - x[x > 0]
    return y

for f in branching, masked, lambda x: 2 - np.abs(x), Triangular(-2, 2, 0), Triangular(-2, 2, 0).pdf:
    d = from_density(f, -2, 2)
    print(np.round([d.pdf(0), d.cdf(1), d.quantile(0.125), d.var() * 3], 11))
d
#> [ 0.5    0.875 -1.     2.   ]
#> [ 0.5    0.875 -1.     2.   ]
#> [ 0.5    0.875 -1.     2.   ]
#> [ 0.5    0.875 -1.     2.   ]
#> [ 0.5    0.875 -1.     2.   ]
#> from_density(lo=-2, hi=2)

# %% constants, bools and unnormalised densities
print(round(from_density(lambda x: 3, 0, 2).integral, 11), round(from_density(lambda x: 1 < x < 2, 0, 5).mean(), 11))
round(from_density(lambda x: math.exp(-x * x / 2)).sf(9) / Normal().sf(9), 9)
#> 6.0 1.5
#> 1.0

# %% Python's overflow in a far tail does no harm
round(from_density(lambda x: math.exp(x) / (1 + math.exp(x)) ** 2).var() * 3 / math.pi**2, 9)
#> 1.0

# %% nor does it hide a heavy tail
d = from_density(lambda x: 1 / (1 + x**2), 0)
d.mean(), round(d.sf(1e200) / HalfCauchy().sf(1e200), 7)
#> (inf, 1.0)

# %% a pole that raises
round(from_density(lambda x: 1 / math.sqrt(abs(x - 1)), 0, 2).integral, 7)
#> 4.0

# %% a log likelihood that sums over data
data = np.linspace(90, 110, 2000)
d = from_density(lambda mu: Normal(mu, 5).logpdf(data).sum(), log=True)
round(d.mean(), 7), round(d.var() * 2000, 5)
#> (100.0, 25.0)

# %% an array result that mixes the points up is not trusted
round(from_density(lambda x: x / np.max(x), 1, 3).mean(), 9)
#> 2.0

# %% the table outlives the function
k = 1
d = from_density(lambda x: x**k, 0, 1)
k = 5
round(d.pdf(0.5), 9), round(Truncated(d, 0.5).cdf(0.75), 9)
#> (1.0, 0.416666667)

# %% accept/reject
run = accept_reject(lambda x: (2 - abs(x)) / 4, (-2, 2), 0.5, 10_000)
print(abs(run.rate - 0.5) < 5 * 0.5 * (0.5 / 10_000) ** 0.5, run.draws.shape, len(run.heights) == run.tries)
print((run.proposals[run.accepted] == run.draws).all())
ball = accept_reject(lambda x: x @ x <= 1, ([-1, -1], [1, 1]), 1, 500)
print(ball.draws.shape, ((ball.draws**2).sum(axis=1) <= 1).all())
accept_reject(lambda k: [1, 0, 1][k], DiscreteUniform(0, 2), 3, 50).draws.dtype
#> True (10000,) True
#> True
#> (500, 2) True
#> dtype('int64')

# %% importance sampling of a rare event
w = importance_sample(Normal(), Normal(5, 1), 1, rng=np.random.default_rng(1))
print(w)
w = importance_sample(lambda x: Normal().pdf(x) * (x > 5), Normal(5, 1), 100_000)
print(abs(w.integral / Normal().sf(5) - 1) < 5 / w.ess**0.5, abs(w.mean() - Truncated(Normal(), 5).mean()) < 5 * w.se())
w = importance_sample(Dirichlet([2, 2]), Dirichlet([1, 1]), 100)
w.mean().shape, w.resample(3).shape, round(w.mean(lambda x: x[0] + x[1]), 9)
#> 1 weighted draw with an effective size of 1.0
#> True True
#> ((2,), (3, 2), 1.0)

# %% weights that collapse
w = importance_sample(Normal(0, 1e-6), Normal(), 200)
#> Note: A few of the 200 draws carry nearly all the weight (effective size 1.0), so estimates and their errors cannot be trusted. Use a proposal that is closer to the density and has heavier tails.

# %% designs
x = latin_hypercube(2000, [Normal(50, 1), Beta(10, 2)], rank_correlation=0.8)
ranks = x.argsort(axis=0).argsort(axis=0)
print(x.shape, round(np.corrcoef(ranks.T)[0, 1], 2), (np.floor(Beta(10, 2).cdf(x[:, 1]) * 2000) == ranks[:, 1]).all())
print(np.sort(latin_hypercube(4, 1, jitter=False)[:, 0]), np.sort(latin_hypercube(6, DiscreteUniform(1, 6))[:, 0]))
halton(3, 2, scramble=False).round(3), halton(5, Normal([0, 1, 2], 1)).shape
#> (2000, 2) 0.8 True
#> [0.125 0.375 0.625 0.875] [1 2 3 4 5 6]
#> (array([[0.5  , 0.333],
#>        [0.25 , 0.667],
#>        [0.75 , 0.111]]), (5, 3))

# %%
from_density(lambda x: math.sqrt(x), -1, 1)
#> 1:29: ValueError: `math.sqrt` is not defined at -0.496. That was at x = -0.496. Narrow the range, or return 0 there.

# %%
from_density(lambda x: np.log(x), 0, 2)
#> 1:1: ValueError: a density cannot be negative, but at x = 6.938893904e-18 it is -39.5094. Check the formula and the range. If the function gives the log of the density, add `log=True`.

# %%
from_density(lambda x: 1 / x, 0, 1)
#> 1:1: ValueError: the density has no finite integral: it grows too fast near x = 0. Check the formula, or narrow the range with `lo` and `hi`.

# %%
from_density(lambda x: x * undefined, 0, 1)
#> 1:28: NameError: `undefined` is not defined. Give it a value first, here or in a cell above.

# %%
def forgets(x):
    if x < 0.5:
        return x
from_density(forgets, 0, 1)
#> 4:1: TypeError: the density's result must be a number, not None. A function without `return` gives None, and so do methods such as `sort` and `append`.

# %%
from_density(0.5, 0, 1)
#> 1:1: TypeError: `density` must be a function, not a float. Give its name without `()`, or write `lambda x: ...`.

# %%
accept_reject(lambda x: (2 - abs(x)) / 4, (-2, 2), 0.4, 100)
#> 1:1: ValueError: the envelope is too low: at x = 0 the density is 0.5, but the envelope is only 0.4. `bound` must be at least 0.5, or the draws would follow the wrong law.

# %%
accept_reject(Cauchy(), Normal(), 100, 100)
#> 1:1: ValueError: the envelope is too low: at x = -7.86681 the density is 0.00506164, but the envelope is only 1.45339e-12. No sensible `bound` may be enough. Use a proposal with heavier tails, or one that has a pole where the density has.

# %%
accept_reject(Normal(), Exponential(), 100, 100)
#> 1:1: ValueError: `proposal` only covers 0 to inf, but `density` goes from -inf to inf. Use a wider proposal. If you want only that part, say so with `Truncated`.

# %%
accept_reject(Normal(), (0, np.inf), 1, 100)
#> 1:1: ValueError: a range `(lo, hi)` as `proposal` needs finite ends with `lo` below `hi`, but they are 0 and inf. For an infinite range, propose from a distribution such as `Cauchy(0, 1)`.

# %%
latin_hypercube(100, 2, rank_correlation=1.5)
#> 1:1: ValueError: `rank_correlation` must be above -1 and below 1, but it is 1.5

# %%
latin_hypercube(100, 3, rank_correlation=-0.9)
#> 1:1: ValueError: `rank_correlation` must be positive definite, but it is not: row 2 is left a variance of -15.2. Variances must be above 0, and correlations between -1 and 1 and consistent with each other.

# %%
latin_hypercube(100, 3, rank_correlation=np.eye(2))
#> 1:1: ValueError: `rank_correlation` must be a number or a 3 by 3 matrix, for two or more coordinates, but its shape is (2, 2)

# %%
halton(0, 2)
#> 1:1: ValueError: `n` must be at least 1, but it is 0

# %% what a cell cannot catch is not hidden by the trial with an array
def density(x):
    if np.ndim(x) > 0:
        np.zeros(10**12)
    return 1
from_density(density, 0, 1)
#> 3:12: LimitError: an array of shape (1000000000000,) is too large: the limit is 1073741824 items, and 1 GiB in all. Use fewer values, or work through them in batches.

# %% nor by the check with one number
def density(x):
    if np.ndim(x) == 0:
        Table(a=[1]).sort_values("a")
    return 1 + 0 * x
from_density(density, 0, 1)
#> 3:22: NotSupported: in Drawbook, a table has no `sort_values`. Write `t.sort("x", descending=True)`.

# %% a spike between the survey's points is found from the numbers in the function; each holds half of the mass
from scipy import stats
def spike(x, at): return np.exp(-(((x - at) / 1e-8) ** 2) / 2) / (1e-8 * math.sqrt(2 * math.pi))
centres, law = np.array([0.71234567]), Mixture([0.5, 0.5], [Uniform(0, 1), Normal(0.41234567, 1e-8)])
frozen = stats.norm(0.61234567, 1e-8)
def around(at): return lambda x: 1 + spike(x, at)
for f in (
    lambda x: 1 + spike(x, 0.31234567), lambda x: 1 + spike(x, np.pi / 4), lambda x: 1 + spike(x, centres[0]), around(1 / 7),
    lambda x: 1 + (1e7 if 0.5123451 < x < 0.5123452 else 0), lambda x: 1 + 3 * spike(3 * x, 1), lambda x: 2 * law.pdf(x),
    lambda x: 1 + frozen.pdf(x),
):
    print(round(from_density(f, 0, 1).integral, 5), end=" ")
print(round(from_density(law.logpdf, 0, 1, log=True).cdf(0.5), 5), round(from_density(lambda x: spike(x, -7.1234567)).mean(), 7))
#> 2.0 2.0 2.0 2.0 2.0 2.0 2.0 2.0 0.75 -7.1234567
