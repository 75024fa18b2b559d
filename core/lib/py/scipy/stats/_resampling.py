"""Intervals and tests by simulation."""

import math
from typing import Any

import numpy as np
from _drawbook import fail, note, whole, word
from _samples import bootstrap_draws, bootstrap_ends, each_lane, jackknife_acceleration, null_draws, resampled_pvalue, takes_axis

from ._law import generator
from ._results import ConfidenceInterval, Record


class BootstrapResult(Record):
    pass


class PermutationTestResult(Record):
    pass


class MonteCarloTestResult(Record):
    pass


def _stream(rng: Any, random_state: Any) -> Any:
    """A number seeds a Generator as `rng`, and a RandomState as `random_state`. None stands for np.random's own stream."""
    if rng is not None and random_state is not None:
        fail(TypeError, "give `rng` or `random_state`, not both")
    source = generator(random_state) if rng is None else np.random.default_rng(rng)
    return None if source is np.random else source


def _along_last(statistic: Any, vectorized: bool | None) -> Any:
    if takes_axis(statistic) if vectorized is None else vectorized:
        return lambda *samples: statistic(*samples, axis=-1)
    return lambda *samples: each_lane(statistic, samples)


def _samples_in(data: Any, axis: int, paired: bool, least: int = 2) -> list[Any]:
    """With their values along the last axis, and broadcast along the others."""
    samples = [np.asarray(sample) for sample in data]
    if not samples or any(sample.ndim == 0 for sample in samples):
        fail(ValueError, "`data` must be a sequence of samples", "For one sample, write `(x,)`.")
    ndim = max(sample.ndim for sample in samples)
    samples = [np.moveaxis(np.array(sample, ndmin=ndim), axis, -1) for sample in samples]
    sizes = [sample.shape[-1] for sample in samples]
    if min(sizes) < least:
        fail(ValueError, f"each sample needs at least {least} values along `axis`, but they have {sizes}")
    if paired and min(sizes) != max(sizes):
        fail(ValueError, f"paired samples need equal lengths, but these have {sizes}")
    leading = np.broadcast_shapes(*(sample.shape[:-1] for sample in samples))
    return [np.broadcast_to(sample, (*leading, sample.shape[-1])).copy() for sample in samples]


def _count(value: Any, what: str, least: int = 1) -> Any:
    return whole(int(value) if isinstance(value, float) and value.is_integer() else value, what, least)


def _batch(batch: Any) -> Any:
    return None if batch is None else _count(batch, "`batch`")


def bootstrap(data: Any, statistic: Any, *, n_resamples: int = 9999, batch: Any = None, vectorized: bool | None = None,
              paired: bool = False, axis: int = 0, confidence_level: float = 0.95, alternative: str = "two-sided", method: str = "BCa",
              bootstrap_result: Any = None, rng: Any = None, random_state: Any = None) -> Any:
    """Resamples each sample in `data` with replacement, for a statistic's `confidence_interval`, `standard_error` and
    `bootstrap_distribution`. `method` is "BCa", "percentile" or "basic".

    Example:
        from scipy import stats
        stats.bootstrap(([2, 3, 5, 7, 11, 13, 17],), np.mean).confidence_interval
    """
    samples, measure, batch = _samples_in(data, axis, paired), _along_last(statistic, vectorized), _batch(batch)
    method = word(method.lower(), "`method`", "bca", "percentile", "basic")
    alternative = word(alternative, "`alternative`", "two-sided", "less", "greater")
    if not 0 <= confidence_level <= 1:
        fail(ValueError, f"`confidence_level` must be from 0 to 1, not {confidence_level}", "For a 95% interval, write 0.95.")
    parts = [] if bootstrap_result is None else [bootstrap_result.bootstrap_distribution]
    count = _count(n_resamples, "`n_resamples`", 0 if parts else 1)
    if count:
        parts.append(bootstrap_draws(samples, measure, paired, count, batch, _stream(rng, random_state)))
    draws = np.concatenate(parts, axis=-1)
    estimate = None if method == "percentile" else measure(*(sample.copy() for sample in samples))
    acceleration = jackknife_acceleration(samples, measure, paired, batch) if method == "bca" else None
    if any(part is not None and np.size(part) * draws.shape[-1] != draws.size for part in (estimate, acceleration)):
        fail(ValueError, "the result of `statistic` must have one shape, whatever the sample and its size")
    low, high = bootstrap_ends(draws, estimate, acceleration, (1 - confidence_level) / (2 if alternative == "two-sided" else 1))
    if method == "basic":
        low, high = 2 * np.asarray(estimate) - high, 2 * np.asarray(estimate) - low
    if method == "bca" and np.isnan([low, high]).any():
        note('The BCa interval is nan: the statistic is nan, or varies too little. Try `method="percentile"`.')
    unbounded = np.full(np.shape(low), np.inf)[()]
    interval = ConfidenceInterval(-unbounded if alternative == "less" else low, unbounded if alternative == "greater" else high)
    return BootstrapResult(confidence_interval=interval, bootstrap_distribution=draws, standard_error=draws.std(axis=-1, ddof=1))


def permutation_test(data: Any, statistic: Any, *, permutation_type: str = "independent", vectorized: bool | None = None,
                     n_resamples: Any = 9999, batch: Any = None, alternative: str = "two-sided", axis: int = 0, rng: Any = None,
                     random_state: Any = None) -> Any:
    """How often rearranged data give so extreme a statistic. It moves values between "independent" samples, changes their
    "pairings", or swaps them within pairs ("samples"). It is exact if there are at most `n_resamples` arrangements.

    Example:
        from scipy import stats
        stats.permutation_test(([12, 15, 17, 20], [9, 10, 13, 11, 8]), lambda x, y: x.mean() - y.mean()).pvalue
    """
    kind = word(permutation_type, "`permutation_type`", "independent", "pairings", "samples")
    samples, measure = _samples_in(data, axis, kind != "independent"), _along_last(statistic, vectorized)
    if kind == "independent" and len(samples) < 2:
        fail(ValueError, "`data` needs at least 2 independent samples")
    observed = np.asarray(measure(*(sample.copy() for sample in samples)))[()]
    signs = kind == "samples" and len(samples) == 1  # each value may swap with its negative
    count = n_resamples if n_resamples == math.inf else _count(n_resamples, "`n_resamples`")
    draws, exact = null_draws([samples[0], -samples[0]] if signs else samples, (lambda x, _: measure(x)) if signs else measure,
                              kind, count, _batch(batch), _stream(rng, random_state))
    return PermutationTestResult(statistic=observed, pvalue=resampled_pvalue(draws, observed, exact, alternative), null_distribution=draws)


def monte_carlo_test(data: Any, rvs: Any, statistic: Any, *, vectorized: bool | None = None, n_resamples: int = 9999, batch: Any = None,
                     alternative: str = "two-sided", axis: int = 0) -> Any:
    """How often samples drawn by `rvs(size=...)` give so extreme a statistic as `data`.

    Example:
        from scipy import stats
        stats.monte_carlo_test([0.3, 1.9, 0.8, 1.1], rng.normal, np.mean).pvalue
    """
    data, makers = (data, rvs) if isinstance(rvs, (list, tuple)) else ((data,), (rvs,))
    samples, measure, count = _samples_in(data, axis, False, 1), _along_last(statistic, vectorized), _count(n_resamples, "`n_resamples`")
    if len(makers) != len(samples):
        fail(ValueError, f"`data` has {len(samples)} samples, but `rvs` has {len(makers)} functions")
    sizes = [sample.shape[-1] for sample in samples]
    batch = _batch(batch) or (count if len(sizes) > 1 else max(1, 2**20 // sizes[0]))
    observed = np.asarray(measure(*samples))[()]
    draws = np.concatenate([measure(*(make(size=(min(batch, count - done), size)) for make, size in zip(makers, sizes, strict=True)))
                            for done in range(0, count, batch)], axis=-1)
    return MonteCarloTestResult(statistic=observed, pvalue=resampled_pvalue(draws, observed, False, alternative), null_distribution=draws)


class _Method(Record):
    def settings(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in self._shown.split()}


class PermutationMethod(_Method):
    """As a test's `method`, has its p-value come from `permutation_test`.

    Example:
        from scipy import stats
        stats.ttest_ind([12, 15, 17, 20], [9, 10, 13], method=stats.PermutationMethod())
    """

    def __init__(self, n_resamples: Any = 9999, batch: Any = None, random_state: Any = None, *, rng: Any = None) -> None:
        super().__init__(n_resamples=n_resamples, batch=batch, random_state=random_state, rng=rng)


class BootstrapMethod(_Method):
    """As the `method` of a correlation's interval, has it come from `bootstrap`.

    Example:
        from scipy import stats
        stats.pearsonr(rng.random(20), rng.random(20)).confidence_interval(method=stats.BootstrapMethod(999))
    """

    def __init__(self, n_resamples: int = 9999, batch: Any = None, random_state: Any = None, method: str = "BCa",
                 *, rng: Any = None) -> None:
        super().__init__(n_resamples=n_resamples, batch=batch, random_state=random_state, method=method, rng=rng)
