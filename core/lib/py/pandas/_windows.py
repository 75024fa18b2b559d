"""Summaries of the rows near each row."""

import math
from typing import Any

import _frame
import numpy as np
from _drawbook import fail, whole, word

import pandas as pd

from ._applying import call, name_of_function
from ._arguments import is_integer, is_many, unsupported
from ._column import TIMES, Column, numbers
from ._keys import is_monotonic
from ._scalars import NaT
from ._summaries import as_floats, check_quantile


def _floats(column: Column) -> Any:
    if column.kind == "category" and column.pool.kind in TIMES or column.kind == "object" and NaT in column.compact().pool:
        unsupported("a window of times that are held as categories or objects")
    return as_floats("a window", column)


def _finite(column: Column) -> Any:
    """Windows treat an infinite value as missing."""
    values = _floats(column)
    return np.where(np.isinf(values), np.nan, values)


class _Window:
    _owner: Any
    _on: Any = None

    def agg(self, func: Any) -> Any:
        if isinstance(func, dict):
            return pd.concat({label: self[label].agg(function) for label, function in func.items()}, axis=1)
        if not is_many(func):
            return call(func, self, (), {}) if isinstance(func, str) else self.apply(func)
        if self._owner.ndim == 2:
            return self.agg(dict.fromkeys(self._owner, func))
        return pd.concat({name_of_function(function): self.agg(function) for function in func}, axis=1)

    aggregate = agg

    def _labelled_by_time(self) -> Any:
        """Within groups, columns that are picked have the one named by `on=` as their index."""
        if self._on is not None and self._owner.ndim == 2:
            self._owner, self._on = self._owner.set_index(self._on), None
        return self

    def __getitem__(self, key: Any) -> Any:
        from copy import copy

        picked = copy(self)
        keeps_times = is_many(key) and self._on is not None and self._on in self._owner and self._on not in key
        picked._owner = self._owner[[*key, self._on] if keeps_times else key]
        return picked

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):
            fail(AttributeError, f"a window has no `{name}`")
        if self._owner.ndim == 2 and name in self._owner:
            return self[name]
        unsupported(f"`{name}` of this kind of window")


class Rolling(_Window):
    def __init__(
        self, owner: Any, window: Any, min_periods: int | None, center: bool = False, on: Any = None, closed: str | None = None
    ) -> None:
        closed = word(closed or "right", "`closed`", "right", "left", "both", "neither")
        has_start, has_end = closed in ("left", "both"), closed in ("right", "both")
        self._owner, self._on, size = owner.copy(), on, len(owner)
        if is_integer(window):
            window = whole(window, "`window`", 0)
            ahead = (window + 1) // 2 if center else 1
            starts, ends = _frame.offsets(size, ahead - window - has_start), _frame.offsets(size, ahead - (not has_end))
            starts = np.minimum(starts, ends) if window < 1 else starts
            self._least = window if min_periods is None else min_periods
            if self._least > window:
                fail(ValueError, f"`min_periods` is {min_periods}, but the window has only {window} rows")
        else:
            times = owner._index._column if on is None else owner._key_column(on)
            if times.kind == "datetime" and not is_monotonic([times]) and is_monotonic([times], False):
                unsupported("a window of time over falling dates", "Sort them first.")
            if times.kind != "datetime" or not is_monotonic([times]):
                fail(ValueError, f"a window of {window!r} needs rising dates, in the index or named by `on=`")
            if center:
                unsupported("`center=` for a window of time")
            length = pd.Timedelta(window if not isinstance(window, str) or window[0].isdigit() else "1" + window)._ticks
            starts = np.searchsorted(times.data, times.data - length, side="left" if has_start else "right")
            ends = np.arange(1, size + 1) if has_end else np.searchsorted(times.data, times.data)
            starts, self._least = np.minimum(starts, ends), 1 if min_periods is None else min_periods
        self._starts, self._ends = starts, ends

    def _counts(self, marks: Any) -> Any:
        running = np.append(0, marks.cumsum())
        return running[self._ends] - running[self._starts]

    def _each(self, compute: Any, numeric_only: bool = False) -> Any:
        owner = self._owner._numeric(numeric_only)
        kept = owner[self._on]._column if self._on is not None and owner.ndim == 2 and self._on in owner else None
        return owner._each(lambda column: column if column is kept else numbers(compute(column)))

    def _slide(self, how: str, setting: float, numeric_only: bool) -> Any:
        def compute(column: Column) -> Any:
            return _frame.slide(self._starts, self._ends, self._least, _floats(column), how, setting)

        return self._each(compute, numeric_only)

    def count(self) -> Any:
        return self._each(lambda column: np.where(self._ends - self._starts < self._least, np.nan, self._counts(~column.isna())))

    def sum(self, numeric_only: bool = False) -> Any:
        return self._slide("sum", 0, numeric_only)

    def mean(self, numeric_only: bool = False) -> Any:
        return self._slide("mean", 0, numeric_only)

    def min(self, numeric_only: bool = False) -> Any:
        return self._slide("min", 0, numeric_only)

    def max(self, numeric_only: bool = False) -> Any:
        return self._slide("max", 0, numeric_only)

    def var(self, ddof: int = 1, numeric_only: bool = False) -> Any:
        return self._slide("var", ddof, numeric_only)

    def std(self, ddof: int = 1, numeric_only: bool = False) -> Any:
        return self._slide("std", ddof, numeric_only)

    def median(self, numeric_only: bool = False) -> Any:
        return self._slide("quantile", 0.5, numeric_only)

    def quantile(self, q: float, *, numeric_only: bool = False) -> Any:
        check_quantile(q)
        return self._slide("quantile", q, numeric_only)

    def _paired(self, other: Any, ddof: int) -> list[Any]:
        """The covariance with another series and the two variances, over the rows where both have a value."""
        if not isinstance(other, pd.Series) or self._owner.ndim == 2 or not other._index.equals(self._owner._index):
            unsupported("`cov` and `corr` of a window, unless of two series with the same labels")
        if any(side._column.inferred().kind in ("str", "object") for side in (self._owner, other)):
            unsupported("`cov` and `corr` of a window of text or objects", "Use `pd.to_numeric` first.")
        x, y = (_finite(side._column) for side in (self._owner, other))
        x, y = x + 0 * y, y + 0 * x
        scale = 2.0 ** np.round(np.log2((np.nanstd(x) or 1) / (np.nanstd(y) or 1)))  # or the smaller side would be lost in the sums
        window, variances = self[:], []
        for values in (x + scale * y, x - scale * y, x, y):
            window._owner = pd.Series(values, other._index, name=other.name if other.name == self._owner.name else None)
            variances.append(window.var(ddof))
        return [(variances[0] - variances[1]) / (4 * scale), *variances[2:]]

    def cov(self, other: Any = None, *, ddof: int = 1) -> Any:
        return self._paired(other, ddof)[0]

    def corr(self, other: Any = None, *, ddof: int = 1) -> Any:
        covariance, first, second = self._paired(other, ddof)
        if ((first == 0) & (self._owner != 0) | (second == 0) & (other != 0)).any():  # pandas gives NaN or ±inf, by its rounding
            unsupported("`corr` of a window in which a series is constant", "Divide the windows' `cov` by the product of their `std`.")
        return (covariance / (first * second) ** 0.5).where(first * second > 0)

    def apply(self, func: Any, raw: bool = False, *, args: tuple[Any, ...] = (), kwargs: dict[str, Any] | None = None) -> Any:
        def compute(column: Column) -> Any:
            values = _finite(column)
            source = values if raw else pd.Series(values, self._owner._index).iloc
            spans = zip(self._starts.tolist(), self._ends.tolist(), self._counts(values == values) >= self._least, strict=True)
            return np.array([func(source[start:end], *args, **kwargs or {}) if enough else np.nan for start, end, enough in spans], float)

        return self._each(compute)


class Decaying(_Window):
    def __init__(self, owner: Any, decay: dict[str, Any], min_periods: int, adjust: bool) -> None:
        given = [(name, value) for name, value in decay.items() if value is not None]
        if len(given) != 1:
            fail(ValueError, "`ewm` needs exactly one of `com`, `span`, `halflife` and `alpha`")
        name, x = given[0]
        alpha = 1 / (1 + x) if name == "com" else 2 / (x + 1) if name == "span" else x if name == "alpha" else -math.expm1(-math.log(2) / x)
        if not 0 < alpha <= 1:
            fail(ValueError, f"`{name}` cannot be {x}")
        self._owner, self._alpha, self._least, self._adjust = owner.copy(), alpha, min_periods, adjust

    def _part(self, which: int, numeric_only: bool) -> Any:
        def compute(column: Column) -> Column:
            values = _finite(column)
            return numbers(
                np.where((values == values).cumsum() < self._least, np.nan, _frame.decayed(values, self._alpha, self._adjust)[which])
            )

        return self._owner._numeric(numeric_only)._each(compute)

    def mean(self, numeric_only: bool = False) -> Any:
        return self._part(0, numeric_only)

    def var(self, *, numeric_only: bool = False) -> Any:
        return self._part(1, numeric_only)

    def std(self, *, numeric_only: bool = False) -> Any:
        return self._part(1, numeric_only) ** 0.5
