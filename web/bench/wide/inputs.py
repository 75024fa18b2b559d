# The survey's inputs, for a size n. A case gets those that it names.
# An input named like a receiver in the reference, alone or before an underscore, stands for it: table, table_ties.
import pandas as pd
from scipy import integrate
from scipy import interpolate
from scipy import linalg
from scipy import ndimage
from scipy import optimize
from scipy import signal
from scipy import spatial
from scipy import special
from scipy import stats
side = max(2, int(n ** 0.5))
cube = max(2, round(n ** (1 / 3)))
x = rng.normal(size=n)
y = x + rng.normal(size=n)
u = rng.uniform(0.01, 0.99, n)
pos = 0.5 + 5 * u
rising = np.sort(x)
falling = rising[::-1].copy()
same = np.full(n, 1.5)
ties = np.round(x)
wild = rng.standard_cauchy(n) ** 3
strided = rng.normal(size=2 * n)[::2]
gaps = np.where(u < 0.1, np.nan, x)
k = rng.integers(0, 10, n)
ids = rng.permutation(n)
mask = u < 0.5
p = u / u.sum()
xs = x.tolist()
us = u.tolist()
ks = k.tolist()
M = rng.normal(size=(side, side))
tall = rng.normal(size=(n // 2, 2))
wide = tall.T.copy()
tall_rows = tall.tolist()
A = rng.normal(size=(cube, cube))
S = A @ A.T + np.eye(cube)
P = abs(A) / abs(A).sum(axis=1, keepdims=True)
array = x.copy()
array_2d = M.copy()
words = ["w" + str(i) for i in ids.tolist()]
labels = ["group " + str(i) for i in ks]
str_long = ("Some words, and more.\n" * n)[:n]
str_accents = ("Été à Zürich, déjà.\n" * n)[:n]
str_same = "a" * n
str_digits = "1" * n
list_floats = list(xs)
dict_words = dict(zip(words, xs))
set_ids = set(ids.tolist())
table = Table(x=x, y=y, gaps=gaps, k=k, id=ids, label=labels, word=words)
series = pd.Series(gaps)
frame = pd.DataFrame(dict(x=x, y=y, gaps=gaps, k=k, id=ids, label=labels, word=words))
table_wide = Table({"c" + str(i): M[i] for i in range(side)})
groups = table[["label", "x", "gaps"]].groupby("label")
groups_many = table[["word", "x", "gaps"]].groupby("word")
csv = table.to_csv()
line = linear_fit(x, y)
chain = MarkovChain(P, rewards=A)
chain_ring = MarkovChain(edges=[(i, (i + 1) % side, 1, i) for i in range(side)], directed=False)
chains = rng.normal(size=(4, max(4, n // 4)))
sticky = np.cumsum(chains, axis=1)
bump = lambda x: np.exp(-x * x / 2)
kinked = lambda x: 1 - x * x if abs(x) < 1 else 0
banana = lambda a, b: -a ** 2 / 2 - 2 * (b - a ** 2) ** 2
ball = lambda v: -(v ** 2).sum() / 2
def regression(x, y):
    slope = derived("slope", 2 * param("half", Normal(0, 1)))
    observe(y, Normal(param("a", Flat()) + slope * x, param("s", HalfFlat())))
def proper(x, y):
    a = param("a", Normal(0, 1), size=2)
    observe(y, Normal(a[0] + a[1] * x, param("s", HalfNormal(1))))
def looped(x):
    mu = param("mu", Normal(0, 1))
    for v in x:
        observe(v, Normal(mu, 1))
def grouped(g, y):
    observe(y, Normal(param("a", Normal(0, param("tau", HalfNormal(1))), size=side)[g], 1))
def mixed(y):
    observe(y, Mixture([0.5, 0.5], Normal(param("mu", Normal(0, 3), size=2, ordered=True), 1)))
def imputed(x, y):
    observe(y, Normal(param("a", Normal(0, 1)) * impute("x", x, Normal(0, 1)), 1))
def factored(x):
    factor(-((x - param("mu", Normal(0, 1))) ** 2).sum() / 2)
fit = infer(proper, {"x": np.arange(20), "y": np.arange(20) % 7}, draws=max(4, n // 4), warmup=200, quiet=True, cores=1)
