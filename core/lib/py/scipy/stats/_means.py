"""Tests of means and of variances."""

from typing import Any

import numpy as np
from _drawbook import fail
from _samples import (
    anova,
    bartlett_test,
    difference_error,
    fligner_test,
    levene_test,
    one_mean,
    pair_errors,
    range_pvalue,
    range_quantile,
    t_interval,
    t_pvalue,
    two_means,
)

from ._arguments import differences, groups, permuted_pvalue
from ._results import ConfidenceInterval, as_counts, having, result_type

Ttest_indResult = result_type("Ttest_indResult")
F_onewayResult = result_type("F_onewayResult")
LeveneResult = result_type("LeveneResult")
BartlettResult = result_type("BartlettResult")
FlignerResult = result_type("FlignerResult")


class TtestResult(result_type("TtestResult", extras="df")):
    def confidence_interval(self, confidence_level: float = 0.95) -> Any:
        return ConfidenceInterval(*t_interval(self._estimate, self._se, self.df, confidence_level, self._alternative))


def _t_test(estimate: Any, null: Any, se: Any, df: Any, alternative: str, pvalue: Any = None) -> Any:
    t = (estimate - null) / se
    result = TtestResult(t, t_pvalue(t, df, alternative) if pvalue is None else pvalue)
    return having(result, df=df, _estimate=estimate, _se=se, _alternative=alternative)


def ttest_1samp(a: Any, popmean: Any, axis: Any = 0, nan_policy: str = "propagate", alternative: str = "two-sided",
                *, keepdims: bool = False) -> Any:
    """Student's test that the mean is `popmean`. The result has `statistic`, `pvalue`, `df` and `confidence_interval()`.

    Example:
        from scipy import stats
        stats.ttest_1samp([2, 4, 4, 5, 9], 3)
    """
    if np.ndim(popmean):
        popmean = np.array(popmean, ndmin=np.ndim(a))
        if (popmean.size if axis is None else popmean.shape[axis]) != 1:
            fail(ValueError, f"`popmean` must have one value along `axis`, but its shape is {popmean.shape}")
        popmean = popmean if keepdims else np.squeeze(popmean, axis)
    mean, se, df = one_mean((a,), (axis, nan_policy, keepdims))
    return _t_test(mean, popmean, se, as_counts(df), alternative)


def ttest_rel(a: Any, b: Any, axis: Any = 0, nan_policy: str = "propagate", alternative: str = "two-sided",
              *, keepdims: bool = False) -> Any:
    """The paired t test that the mean of `a - b` is 0.

    Example:
        from scipy import stats
        stats.ttest_rel([2, 4, 4, 5, 9], [1, 4, 2, 4, 6])
    """
    return ttest_1samp(differences(a, b), 0, axis, nan_policy, alternative, keepdims=keepdims)


def ttest_ind(a: Any, b: Any, *, axis: Any = 0, equal_var: bool = True, nan_policy: str = "propagate", alternative: str = "two-sided",
              trim: float = 0, method: Any = None, keepdims: bool = False) -> Any:
    """The t test that two independent samples have one mean: Student's, Welch's with `equal_var=False`, or Yuen's with `trim`.

    Example:
        from scipy import stats
        stats.ttest_ind([2, 4, 4, 5, 9], [1, 4, 2, 2], equal_var=False)
    """
    if not 0 <= trim < 0.5:
        fail(ValueError, f"`trim` must be at least 0 and below 0.5, not {trim}")
    over, pvalue = (axis, nan_policy, keepdims), None
    gap, se, df = two_means((a, b), over, equal_var, trim)
    if method is not None:
        def statistic(x: Any, y: Any, axis: int) -> Any:
            return np.divide(*two_means((x, y), (axis, "propagate", False), equal_var, trim)[:2])

        pvalue = permuted_pvalue(method, (a, b), over, statistic, "independent", alternative)
    return _t_test(gap, 0, se, df, alternative, pvalue)


def ttest_ind_from_stats(mean1: Any, std1: Any, nobs1: Any, mean2: Any, std2: Any, nobs2: Any, equal_var: bool = True,
                         alternative: str = "two-sided") -> Any:
    """`ttest_ind` from each sample's mean, standard deviation (with `ddof=1`) and size.

    Example:
        from scipy import stats
        stats.ttest_ind_from_stats(15, 9, 13, 12, 6, 11)
    """
    se, df = difference_error(std1, nobs1, std2, nobs2, equal_var)
    t = (np.asarray(mean1) - np.asarray(mean2)) / se
    return Ttest_indResult(t, t_pvalue(t, df, alternative))


def f_oneway(*samples: Any, axis: Any = 0, equal_var: bool = True, nan_policy: str = "propagate", keepdims: bool = False) -> Any:
    """One-way analysis of variance (ANOVA): the test that all samples have one mean. With `equal_var=False` it is Welch's.

    Example:
        from scipy import stats
        stats.f_oneway([2, 4, 4], [5, 9, 7], [1, 4, 2])
    """
    return F_onewayResult(*anova(groups(samples, kind=TypeError), (axis, nan_policy, keepdims), equal_var))


class TukeyHSDResult:
    def __init__(self, statistic: Any, se: Any, df: Any) -> None:
        self.statistic, self._unit, self._df, self._level = statistic, se / np.sqrt(2), df, 0.95
        self.pvalue = range_pvalue(abs(statistic) / self._unit, len(statistic), df)

    def confidence_interval(self, confidence_level: float = 0.95) -> Any:
        if not 0 < confidence_level < 1:
            fail(ValueError, f"`confidence_level` must be between 0 and 1, not {confidence_level}")
        self._level = confidence_level
        distinct = np.unique(self._df)
        reach = range_quantile(confidence_level, len(self.statistic), distinct)[np.searchsorted(distinct, self._df)] * self._unit
        return ConfidenceInterval(self.statistic - reach, self.statistic + reach)

    def __repr__(self) -> str:
        columns, count = (self.statistic, self.pvalue, *self.confidence_interval(self._level)), len(self.statistic)
        rows = [f" ({i} - {j}) {''.join(f'{column[i, j]:10.3f}' for column in columns)}\n"
                for i in range(count) for j in range(count) if i != j]
        return (f"Pairwise Group Comparisons ({self._level:.1%} Confidence Interval)\n"
                f"Comparison  Statistic  p-value  Lower CI  Upper CI\n{''.join(rows)}")


def tukey_hsd(*samples: Any, equal_var: bool = True) -> Any:
    """Compares every pair of means, with p-values and intervals that allow for how many pairs there are.
    With `equal_var=False` it is Games and Howell's test.

    Example:
        from scipy import stats
        print(stats.tukey_hsd([2, 4, 4], [5, 9, 7], [1, 4, 2]))
    """
    if any(np.ndim(sample) != 1 or len(sample) < 2 or np.isinf(sample).any() for sample in groups(samples)):
        fail(ValueError, "each sample must be one-dimensional, with at least 2 values, all finite")
    means = np.array([np.mean(sample) for sample in samples])
    return TukeyHSDResult(np.subtract.outer(means, means), *pair_errors(samples, equal_var))


def levene(*samples: Any, center: str = "median", proportiontocut: float = 0.05, axis: Any = 0, nan_policy: str = "propagate",
           keepdims: bool = False) -> Any:
    """Tests that the samples have one variance, by their distances from each one's "median", "mean" or "trimmed" mean.

    Example:
        from scipy import stats
        stats.levene([2, 4, 4, 5, 9], [1, 4, 2, 2])
    """
    return LeveneResult(*levene_test(groups(samples), (axis, nan_policy, keepdims), center, proportiontocut))


def fligner(*samples: Any, center: str = "median", proportiontocut: float = 0.05, axis: Any = 0, nan_policy: str = "propagate",
            keepdims: bool = False) -> Any:
    """Like `levene`, but on the ranks of the distances.

    Example:
        from scipy import stats
        stats.fligner([2, 4, 4, 5, 9], [1, 4, 2, 2])
    """
    return FlignerResult(*fligner_test(groups(samples), (axis, nan_policy, keepdims), center, proportiontocut))


def bartlett(*samples: Any, axis: Any = 0, nan_policy: str = "propagate", keepdims: bool = False) -> Any:
    """Tests that normal samples have one variance. It misleads if they are not normal.

    Example:
        from scipy import stats
        stats.bartlett([2, 4, 4, 5, 9], [1, 4, 2, 2])
    """
    return BartlettResult(*bartlett_test(groups(samples), (axis, nan_policy, keepdims)))
