# %% help comes from a docstring
import statistics
help(statistics.quantiles)
help(statistics.NormalDist)
def f(a, /, b=[], *rest, c=-1, **more): pass
help(f)
#> quantiles(data, *, n=4, method='exclusive')
#>
#> The points that cut the data into `n` equally likely parts.
#>
#> Example:
#> import statistics
#> statistics.quantiles([2, 4, 4, 5, 9])
#> NormalDist(mu=0.0, sigma=1.0)
#>
#> A normal law with `pdf`, `cdf` and `inv_cdf`. `Normal` does more.
#>
#> Example:
#> from statistics import NormalDist
#> NormalDist().inv_cdf(0.975)
#> f(a, /, b=..., *rest, c=-1, **more)
#>
#> It has no docstring.

# %% what a module lacks is refused, with advice
import statistics
try: statistics.kde
except AttributeError: pass
#> 2:17: NotSupported: Drawbook has no `statistics.kde`. Use `scipy.stats.gaussian_kde`.

# %% a misspelt name
from dataclasses import dataclas
dataclas
#> 2:1: NotSupported: Drawbook has no `dataclasses.dataclas`. Did you mean `dataclass`?

# %% a misspelt name in the part that is not Go
from collections import OrderdDict
OrderdDict()
#> 2:1: NotSupported: Drawbook has no `collections.OrderdDict`. Did you mean `OrderedDict`?

# %% what a class of a module lacks
import statistics
statistics.NormalDist().zscore(1)
#> 2:25: NotSupported: in Drawbook, a NormalDist has no `zscore`. Use `Normal(mu, sigma)`.

# %% a module that is not imported
statistics.mean([1])
#> 1:1: NameError: `statistics` is not defined. Write `import statistics` first.

# %% errors keep their hints
from dataclasses import dataclass
@dataclass
class Urn:
    balls: list = []
#> 2:1: ValueError: the default of `balls` can change, and every object would share it. Write, say, `field(default_factory=list)`.

# %% a frozen field, and another attribute
from dataclasses import dataclass
@dataclass(frozen=True)
class Card:
    rank: int
c = Card(1)
try: c.rank = 2
except AttributeError as error: print(error)
c.note = 2
#> `rank` is a field of a frozen dataclass, so it can only be read
#> 8:3: FrozenInstanceError: this dataclass is frozen, so its objects cannot gain or lose `note`

# %% an array cannot be extended
class Draws(np.ndarray): pass
#> 1:1: NotSupported: in Drawbook, a class cannot extend `ndarray`. Keep an array in an attribute instead.

# %% a model sees a change to a function's attribute
def f(x): return f.k * x
f.k = 2
print(grad(f)(1.0))
f.k = 3
print(grad(f)(1.0))
#> 2.0
#> 3.0

# %% a differentiated function can summarise its data
import statistics as st
data = [1.0, 2.0, 2.0, 7.0]
def slope(summary): return grad(lambda x: x * summary(data))(1.0)
print([slope(f) for f in (st.mean, st.fmean, st.median, st.mode, st.variance, st.pvariance)])
print(slope(lambda x: st.quantiles(x)[0]), slope(lambda x: st.multimode(x)[0]), slope(lambda x: st.NormalDist(3).inv_cdf(0.5)))
#> [3.0, 3.0, 2.0, 2.0, 7.333333333333333, 5.5]
#> 1.25 2.0 3.0

# %% a kind of dict is no more an array than a dict is
class Pmf(dict): pass
np.mean(Pmf({1: 2}))
#> 2:4: NotSupported: arrays hold only numbers or text (no `dtype=object`), and `a` is or holds a dict. Turn it into a list first, with `list(...)` or square brackets.

# %% a differentiated function can sort its data by a key
import operator
rows = [("a", 3.0), ("b", 2.0)] * 40
grad(lambda x: x * sorted(rows, key=operator.itemgetter(1))[0][1])(1.0)
#> 2.0

# %%
from scipy.stats import qmc
print("halton_points" in dir(qmc), "Halton" in dir(qmc))
qmc.halton_points
#> False True
#> 3:5: NotSupported: Drawbook has no `scipy.stats.qmc.halton_points`
