# %% default_rng gives NumPy's digits
g = np.random.default_rng(947507683)
print(g.random(), g.random(2).tolist(), g.uniform(-3, 7), g.uniform([0, 10], 20, size=(2, 2)).tolist())
print(g.normal(), g.normal(170, 10, 2).tolist(), g.normal([1, 2], [[1], [5]]).tolist(), g.standard_normal(2).tolist())
print(g.exponential(), g.exponential(2.5, 2).tolist(), g.exponential([1, 2]).tolist(), g.standard_exponential())
print(g.normal(size=200_000)[-1], g.exponential(size=200_000)[-1], g.random(3, dtype=np.float32))
#> 0.5504394220304877 [0.18440082375845734, 0.005302623203620849] 1.799381429262903 [[4.254596917585021, 16.40741341015455], [16.605246310866814, 13.699280562124514]]
#> -0.18424826637244626 [169.71278602747967, 165.7930054921242] [[0.5522284675767126, 0.4783751790858821], [6.8245213899045165, 1.1712891926842772]] [-0.9713878691818904, -0.5300954464309846]
#> 0.4712859928005706 [0.8516303255717179, 0.5515548424101442] [1.9738807620408068, 1.262187777626392] 0.5089021982839641
#> 0.05286974741683966 0.9102666126683866 [0.34415084 0.27942526 0.7840495 ]

# %% integers, with half words kept between calls
g = np.random.default_rng(7)
print(g.integers(6), g.random(), g.integers(1, 7), g.integers(1, 7, 21), g.integers(0, 1, 3), g.integers(1, 6, endpoint=True))
print(g.integers(2**32), g.integers(2**32 + 1), g.integers(-5, 2**62, 2), g.integers(2**63), g.integers(-2**63, 2**63))
print(g.integers([1, 10, 100], 1000), g.integers(0, [[5], [2**40]], size=(2, 2)), g.integers(9, size=3, dtype=np.int32).dtype)
print(g.integers(3 * 2**30, size=1001).sum(), g.integers(1e3), g.integers(0, 0, size=0), g.random())
#> 5 0.8972138009695755 4 [4 5 6 2 1 2 2 6 6 1 3 5 1 5 1 3 5 2 3 2 5] [0 0 0] 2
#> 4253992338 2167018271 [4590934738454890714 3655507890177885015] 5738590506739472347 9019722706530957678
#> [445 471 293] [[           4            0]
#>  [673494417371  48314748701]] int32
#> 1657293380838 459 [] 0.4909358471108334

# %% every kind of seed
from numpy.random import default_rng, Generator, PCG64, SFC64
for seed in [0, True, 2**32, 2**64, 3**200, [1, 2, 3], (2**40, 0, 5, 6, 7), np.arange(3), np.int64(5), []]:
    print(default_rng(seed).random())
bits = PCG64(1)
print(Generator(bits).random(), default_rng(bits).random(), Generator(SFC64(1)).normal())
g = default_rng(1)
print(default_rng(g) is g, isinstance(g, Generator))
print([child.random() for child in g.spawn(2)], g.spawn(1)[0].spawn(2)[1].random(), g.random())
#> 0.6369616873214543
#> 0.5118216247002567
#> 0.8897387912781343
#> 0.4492388188116676
#> 0.6407218739948345
#> 0.6704722626516632
#> 0.324738459169714
#> 0.8817035384837327
#> 0.8050029237453802
#> 0.6369616873214543
#> 0.5118216247002567 0.9504636963259353 1.114125387673394
#> True True
#> [0.6990345474368357, 0.4757645185899906] 0.7841864822233349 0.5118216247002567

# %% choice with replacement
g = np.random.default_rng(3)
print(g.choice(10), g.choice([-1, 1], 8), g.choice([1, 2.5]), g.choice(["a", "bb"], (2, 2)), g.choice(range(5, 9)))
print(g.choice(3, p=[0.2, 0.3, 0.5]), g.choice(4, 1000, p=[0.1, 0, 0.6, 0.3]).sum(), g.choice(np.arange(4.0)))
print(g.choice([[1, 2], [3, 4], [5, 6]]), g.choice([[1, 2, 3], [4, 5, 6]], 2, axis=1))
print(g.choice([{"a": 1}, {"b": 2}, None]), g.choice([], 0), g.choice((True, False)))
#> 8 [-1 -1 -1 -1  1  1  1 -1] 1.0 [['a' 'a']
#>  ['bb' 'a']] 6
#> 2 2090 0.0
#> [5 6] [[2 2]
#>  [5 5]]
#> {'a': 1} [] True

# %% types and shapes
g = np.random.default_rng(1)
for x in [g.random(), g.normal(np.array(1.0)), g.integers(3), g.poisson(), g.binomial(n=3, p=0.5), g.choice(3), g.choice([1, 2]),
          g.choice(3, p=[0, 1, 0]), np.random.randint(3), np.random.rand(), np.random.randn(), g.geometric(0.5)]:
    print(type(x).__name__, end=" ")
for x in [g.random(()), g.normal([1]), g.poisson(2, (2, 0)), g.binomial([1, 2], [[0.5], [0.1]]), g.dirichlet([1, 1], (4, 3)),
          g.multinomial([5, 6], [[0.5, 0.5]]), g.multinomial(3, [1.0], 2), g.multivariate_normal([0, 0], np.eye(2)),
          g.multivariate_normal([0], [[1]], (2, 3)), g.multivariate_hypergeometric([2, 3], 4, 5), np.random.rand(2, 3),
          np.random.randint(2, size=3, dtype=bool), g.permutation(0), g.permuted(np.ones((2, 3)), axis=0), np.random.sample(2)]:
    print(x.shape, x.dtype)
#> float float int64 int int int int64 int int float float int () float64
#> (1,) float64
#> (2, 0) int64
#> (2, 2) int64
#> (4, 3, 2) float64
#> (2, 2) int64
#> (2, 1) int64
#> (2,) float64
#> (2, 3, 1) float64
#> (5, 2) int64
#> (2, 3) float64
#> (3,) bool
#> (0,) int64
#> (2, 3) float64
#> (2,) float64

# %% out
g = np.random.default_rng(1)
x = np.zeros((2, 2))
print(g.standard_normal(out=x) is x, x)
#> True [[ 0.34558419  0.82161814]
#>  [ 0.33043708 -1.30315723]]

# %% shuffles keep what they should
g = np.random.default_rng(1)
m = np.arange(60).reshape(20, 3)
rows = g.permutation(m)
print(sorted(rows.tolist()) == m.tolist(), (rows == m).all())
lanes = g.permuted(m, axis=0)
print((np.sort(lanes, axis=0) == m).all(), (np.diff(lanes) == 1).all(), sorted(g.permuted(m).ravel()) == list(range(60)))
print(g.shuffle(m[:, 1]), (m[:, 0] == np.arange(0, 60, 3)).all(), (m[:, 1] == m[:, 0] + 1).all())
cards = list(range(52))
np.random.shuffle(cards)
print(sorted(cards) == list(range(52)), cards == list(range(52)), sorted(g.choice(9, 9, replace=False).tolist()))
print(len(set(g.choice(10**15, 5, replace=False).tolist())), sorted(g.choice(4, 2, replace=False, p=[0, 0.5, 0, 0.5]).tolist()))
#> True False
#> True False True
#> None True False
#> True False [0, 1, 2, 3, 4, 5, 6, 7, 8]
#> 5 [1, 3]

# %% each method has NumPy's law: its mean is within five standard errors
g = np.random.default_rng(1)
for name, parameters, mean in [
    ("lognormal", (1, 0.5), math.exp(1.125)), ("gamma", (2.5, 2), 5), ("standard_gamma", (0.3,), 0.3), ("beta", (2, 6), 0.25),
    ("chisquare", (3,), 3), ("noncentral_chisquare", (3, 5), 8), ("f", (3, 10), 1.25), ("noncentral_f", (3, 10, 6), 3.75),
    ("rayleigh", (2,), math.sqrt(2 * math.pi)), ("triangular", (0, 1, 5), 2), ("vonmises", (0.5, 50), 0.5), ("wald", (3, 7), 3),
    ("laplace", (3, 2), 3), ("logistic", (3, 2), 3), ("gumbel", (1, 2), 2.1544313), ("standard_t", (5,), 0), ("weibull", (0.5,), 2),
    ("pareto", (5,), 0.25), ("power", (3,), 0.75), ("poisson", (604800,), 604800), ("binomial", (10**18, 1e-17), 10),
    ("geometric", (0.2,), 5), ("negative_binomial", (3, 0.2), 12), ("hypergeometric", (4, 48, 13), 1),
    ("zipf", (6,), 1.0192508), ("logseries", (0.5,), 1 / math.log(2)),
]:
    draw = getattr(g, name)
    x = draw(*parameters, size=20_000)
    print(name, abs(x.mean() - mean) < 5 * x.std() / math.sqrt(x.size))
#> lognormal True
#> gamma True
#> standard_gamma True
#> beta True
#> chisquare True
#> noncentral_chisquare True
#> f True
#> noncentral_f True
#> rayleigh True
#> triangular True
#> vonmises True
#> wald True
#> laplace True
#> logistic True
#> gumbel True
#> standard_t True
#> weibull True
#> pareto True
#> power True
#> poisson True
#> binomial True
#> geometric True
#> negative_binomial True
#> hypergeometric True
#> zipf True
#> logseries True

# %% multivariate normals, singular ones too
g = np.random.default_rng(1)
cov = np.array([[4, -1.2, 0], [-1.2, 1, 0], [0, 0, 0]])
x = g.multivariate_normal([1, 2, 3], cov, 40_000)
error = np.sqrt((np.outer(np.diag(cov), np.diag(cov)) + cov**2) / len(x))
print((abs(np.cov(x.T) - cov) <= 5 * error).all(), (abs(x.mean(axis=0) - [1, 2, 3]) <= 5 * np.sqrt(np.diag(cov) / len(x))).all())
x = g.multivariate_normal([0, 0], [[1, 1], [1, 1]], 100)
print(abs(x[:, 0] - x[:, 1]).max() < 1e-5)
s = np.linspace(0, 1, 100)
print(abs(np.diff(g.multivariate_normal(0 * s, np.exp(-(s[:, None] - s) ** 2)))).max() < 0.1)
#> True True
#> True
#> True

# %% the legacy stream repeats
np.random.seed(5)
first = np.random.rand(3)
np.random.seed(5)
print([np.random.random(), np.random.rand(), np.random.uniform()] == first.tolist(), (np.random.RandomState(5).rand(3) == first).all())
#> True True

# %% errors have NumPy's kinds
g = np.random.default_rng(1)
for call in [
    lambda: g.normal(0, -1), lambda: g.normal([1, 2], size=3), lambda: g.random(1e3), lambda: g.random(-1), lambda: g.integers(3, 3),
    lambda: g.uniform(1, 0), lambda: g.uniform(-1e308, 1e308), lambda: g.choice([1, 2], p=[0.5, 0.6]), lambda: g.choice(2, 3, False),
    lambda: g.choice([]), lambda: g.choice("abc"), lambda: g.binomial(-1, 0.5), lambda: g.poisson(1e19), lambda: g.shuffle((1, 2)),
    lambda: np.random.default_rng(-1), lambda: np.random.default_rng(1.5), lambda: np.random.default_rng("a"),
    lambda: g.integers(2**31, 2**32, dtype=np.int32), lambda: g.integers(3, dtype=float), lambda: g.hypergeometric(1, 1, 3),
]:
    try:
        print(call())
    except Exception as error:
        print(type(error).__name__, end=" ")
print()
#> ValueError ValueError TypeError ValueError ValueError ValueError OverflowError ValueError ValueError ValueError ValueError ValueError ValueError TypeError ValueError TypeError TypeError ValueError TypeError ValueError ¶
