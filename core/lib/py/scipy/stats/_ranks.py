"""Where values stand in a sample: ranks, percentiles and the empirical cdf."""

import math
from typing import Any

import numpy as np
from _drawbook import fail, refuse, word
from _samples import moments, rank_rows, t_interval

from ._results import ConfidenceInterval, Record


def rankdata(a: Any, method: str = "average", *, axis: Any = None, nan_policy: str = "propagate") -> Any:
    """Ranks from 1. Ties get their "average", "min", "max", "dense" or "ordinal" rank.

    Example:
        from scipy import stats
        stats.rankdata([30, 10, 30, 20])
    """
    a = np.asarray(a)
    if a.dtype.kind in "Uiu":  # text, and integers that a float would merge
        a = np.searchsorted(np.unique(a), a)
    if axis is None:
        return rank_rows(np.ravel(a), method, nan_policy)
    return np.moveaxis(rank_rows(np.moveaxis(a, axis, -1), method, nan_policy), -1, axis)


def tiecorrect(rankvals: Any) -> Any:
    """The factor by which ties shrink the variance of ranks.

    Example:
        from scipy import stats
        stats.tiecorrect([1, 2.5, 2.5, 4])
    """
    n = len(rankvals)
    return rankdata(rankvals).var() * 12 / (n * n - 1) if n > 1 else 1.0


def percentileofscore(a: Any, score: Any, kind: str = "rank", nan_policy: str = "propagate") -> Any:
    """The percentage of `a` below a score. `kind` says how equal values count: "rank", "weak", "strict" or "mean".

    Example:
        from scipy import stats
        stats.percentileofscore([2, 4, 4, 5, 9], 5)
    """
    if np.ndim(a) != 1:
        fail(ValueError, f"`a` must be one-dimensional, but its shape is {np.shape(a)}")
    n = moments((a,), (None, nan_policy, False))[0]
    if nan_policy == "raise" and np.isnan(score).any():
        fail(ValueError, "`score` has missing values (nan)")
    if np.ndim(score) == 0:
        below, within = np.count_nonzero(np.less(a, score)), np.count_nonzero(np.less_equal(a, score))
    else:
        rising = np.sort(a)
        below, within = np.searchsorted(rising, score, "left"), np.searchsorted(rising, score, "right")
    twice = {"rank": below + within + (within > below), "weak": 2 * within, "strict": 2 * below, "mean": below + within}
    return np.where(np.isnan(score), np.nan, twice[word(kind, "`kind`", *twice)] * (50 / n))[()]


def scoreatpercentile(a: Any, per: Any, limit: Any = (), interpolation_method: str = "fraction", axis: Any = None) -> Any:
    """The value below which `per` percent of `a` lie, as `np.percentile` gives it.

    Example:
        from scipy import stats
        stats.scoreatpercentile([2, 4, 4, 5, 9], 90)
    """
    a = np.asarray(a, dtype=float)
    if limit:
        a = a[(limit[0] <= a) & (a <= limit[1])]
    if a.size == 0:
        return np.full(np.shape(per), np.nan)[()]
    if np.isnan(a).any():
        refuse("in Drawbook, `scoreatpercentile` takes no missing values (nan)", "Use `np.nanpercentile`.")
    method: Any = word(interpolation_method, "`interpolation_method`", "fraction", "lower", "higher").replace("fraction", "linear")
    return np.percentile(a, per, axis=axis, method=method)


class EmpiricalDistributionFunction(Record):
    quantiles: Any
    probabilities: Any

    def __init__(self, quantiles: Any, probabilities: Any, start: float, size: int | None) -> None:
        super().__init__(quantiles=quantiles, probabilities=probabilities)
        self._start, self._size = start, size

    def evaluate(self, x: Any) -> Any:
        heights = np.concatenate([[self._start], self.probabilities])
        return np.where(np.isnan(x), np.nan, heights[np.searchsorted(self.quantiles, x, "right")])

    def plot(self, ax: Any = None, **matplotlib_kwargs: Any) -> Any:
        import matplotlib.pyplot as plt

        margin = np.ptp(self.quantiles) / 20
        x = np.concatenate([[self.quantiles[0] - margin], self.quantiles, [self.quantiles[-1] + margin]])
        return (plt.gca() if ax is None else ax).step(x, self.evaluate(x), **{"where": "post", **matplotlib_kwargs})

    def confidence_interval(self, confidence_level: float = 0.95, *, method: str = "linear") -> Any:
        if self._size is None:
            fail(NotImplementedError, "the end of an interval has no interval of its own")
        # Without censoring, Greenwood's variance is the binomial one.
        surviving = self.probabilities if self._start else 1 - self.probabilities
        se = np.where(surviving > 0, np.sqrt(surviving * (1 - surviving) / self._size), np.nan)
        if word(method.lower(), "`method`", "linear", "log-log") == "linear":
            ends = t_interval(surviving, se, math.inf, confidence_level, "two-sided")
        else:
            hazard = -np.log(surviving)
            ends = np.exp(-np.exp(t_interval(np.log(hazard), se / (surviving * hazard), math.inf, confidence_level, "two-sided")))[::-1]
        ends = np.clip(ends, 0, 1)
        ends = ends if self._start else 1 - ends[::-1]
        return ConfidenceInterval(*(EmpiricalDistributionFunction(self.quantiles, end, self._start, None) for end in ends))


class ECDFResult(Record):
    pass


def ecdf(sample: Any) -> Any:
    """The empirical `cdf` and `sf`. Each has `quantiles`, `probabilities`, `evaluate`, `plot` and `confidence_interval`.

    Example:
        from scipy import stats
        stats.ecdf([2, 4, 4, 5, 9]).cdf.evaluate([4, 6])
    """
    sample = np.asarray(sample, dtype=float)
    if sample.ndim != 1 or np.isnan(sample).any():
        fail(ValueError, "`sample` must be one-dimensional, with no missing values (nan)")
    values, counts = np.unique(sample, return_counts=True)
    shares, size = np.cumsum(counts) / len(sample), len(sample)
    return ECDFResult(cdf=EmpiricalDistributionFunction(values, shares, 0, size),
                      sf=EmpiricalDistributionFunction(values, 1 - shares, 1, size))
