"""Summaries of columns and of rows, and their running forms."""

from typing import Any

import numpy as np
from _drawbook import fail, whole, word

import pandas as pd

from ._arguments import axis_number, is_list_like, unsupported
from ._arithmetic import operate
from ._base import Labelled, new_frame, new_series
from ._column import SUMMARIES, TIMES, Column, concatenate, from_items, numbers, objects, repeated
from ._dtypes import put, take_fitting
from ._index import as_index, counting, make_index
from ._summaries import Groups, accumulate, extreme_place, one_group, summarise

NUMPY_METHODS = "all any argmax argmin argsort clip cumprod cumsum max mean min prod round squeeze std sum transpose var".split()


def _percent_labels(shares: list[float]) -> list[str]:
    for digits in range(1, 16):
        labels = [f"{round(100 * share, digits):.15g}%" for share in shares]
        if len(set(labels)) == len(labels) and all(
            (label in ("0%", "100%")) == (q in (0, 1)) for label, q in zip(labels, shares, strict=True)
        ):
            return labels
    fail(ValueError, "the percentiles must all differ")


def _described(column: Column, shares: list[float]) -> Any:
    count = summarise("count", column)
    if column.kind not in ("int", "float", *TIMES):
        counts = pd.Series(column).value_counts()
        top = [counts.index[0], counts.iloc[0]] if count else [np.nan, np.nan]
        cells = [count, int((counts > 0).sum()), *top]
        labels = as_index(["count", "unique", "top", "freq"])
        return new_series(from_items(cells) if count else objects(cells), labels)
    spread = {} if column.kind == "datetime" else {"std": summarise("std", column, ddof=1)}
    quantiles = {label: summarise("quantile", column, q=q) for label, q in zip(_percent_labels(shares), shares, strict=True)}
    cells = {"count": count, "mean": summarise("mean", column), **spread, "min": summarise("min", column), **quantiles}
    return pd.Series(cells | {"max": summarise("max", column)}, dtype=float if column.is_numeric else object)


def _modes(column: Column, dropna: bool) -> Column:
    counts = pd.Series(column).value_counts(dropna=dropna)
    modes = counts._index._column.take(np.flatnonzero(counts.to_numpy() == max(counts.max(), 1)))
    return make_index([modes])._sorted_if_possible()._column


class Statistics(Labelled):
    def _by_row(self) -> tuple[Groups, Column]:
        """All values, and the row of each."""
        return Groups(np.tile(np.arange(len(self)), len(self._arrays)), len(self)), concatenate(self._arrays or [repeated(0.0, 0)])

    def _reduce(self, how: str, axis: Any, skipna: bool = True, numeric_only: bool = False, **settings: Any) -> Any:
        across = axis is not None and axis_number(axis, self.ndim)
        if self.ndim == 1:
            return summarise(how, self._arrays[0], skipna, **settings)
        frame = self._numeric(numeric_only)
        if axis is None:
            return summarise(how, frame._by_row()[1], skipna, **settings)
        kinds = {column.kind for column in frame._arrays}
        kinds |= {column.pool.kind for column in frame._arrays if column.kind == "category"}
        is_count = how in ("count", "nunique", "any", "all")
        has_objects = ("object" in kinds or "str" in kinds and len(kinds - {"category"}) > 1) and not is_count
        if not across:
            results = [summarise(how, column, skipna, **settings) for column in frame._arrays]
            if has_objects:
                return new_series(Column("object", np.arange(len(results)), results, SUMMARIES), frame._heading)
            column = from_items(results) if results else repeated(summarise(how, repeated(0.0, 0), **settings), 0)
            return new_series(column, frame._heading)
        rows, values = frame._by_row()
        if how in ("sum", "prod") and values.kind == "int":
            values = numbers(np.asarray(values.data, int))
        if how in ("sum", "mean") and values.kind == "float" and skipna and not settings.get("min_count"):  # in NumPy's order
            block = values.data.reshape(len(frame._arrays), len(self))
            column = numbers(np.nansum(block, axis=0) / ((block == block).sum(axis=0) if how == "mean" else 1))
        else:
            column = rows.summarise(how, values, skipna, **settings)
        mixes_bools = "bool" in kinds and len(kinds) > 1 and not is_count
        return new_series(column.as_objects() if mixes_bools else column, self._index)

    def sum(self, axis: Any = 0, *, skipna: bool = True, numeric_only: bool = False, min_count: int = 0) -> Any:
        return self._reduce("sum", axis, skipna, numeric_only, min_count=min_count)

    def prod(self, axis: Any = 0, *, skipna: bool = True, numeric_only: bool = False, min_count: int = 0) -> Any:
        return self._reduce("prod", axis, skipna, numeric_only, min_count=min_count)

    def count(self, axis: Any = 0, numeric_only: bool = False) -> Any:
        return self._reduce("count", axis, True, numeric_only)

    def nunique(self, axis: Any = 0, dropna: bool = True) -> Any:
        return self._reduce("nunique", axis, dropna)

    def any(self, axis: Any = 0, *, skipna: bool = True) -> Any:
        return self._reduce("any", axis, skipna)

    def all(self, axis: Any = 0, *, skipna: bool = True) -> Any:
        return self._reduce("all", axis, skipna)

    product = prod

    def quantile(self, q: Any = 0.5, axis: Any = 0, numeric_only: bool = False, interpolation: str = "linear") -> Any:
        word(interpolation, "`interpolation`", "linear", "lower", "higher", "midpoint", "nearest")
        if not is_list_like(q):
            result = self._reduce("quantile", axis, True, numeric_only, q=q, interpolation=interpolation)
            return result if self.ndim == 1 else result._named(q)
        results, labels = [self.quantile(share, axis, numeric_only, interpolation) for share in q], pd.Index(list(q), float)
        result = self._like([from_items(results)], labels) if self.ndim == 1 else pd.DataFrame(results, labels)
        pairs = zip(result._arrays, self._numeric(numeric_only)._arrays, strict=True)
        return result if axis_number(axis, self.ndim) else result._like([a.as_objects() if b.kind == "object" else a for a, b in pairs])

    def _label_of_extreme(self, how: str, axis: Any, skipna: bool, numeric_only: bool) -> Any:
        axis, frame = axis_number(axis, self.ndim), self._numeric(numeric_only)
        if self.ndim == 1:
            return self._index._item(extreme_place(how, self._arrays[0], skipna))
        if not axis:
            places = np.array([extreme_place(how, column, skipna) for column in frame._arrays], int)
        else:
            rows, values = frame._by_row()
            if values.inferred().kind == "object":
                unsupported(f"`idx{how}` along rows that hold several types", "Use `.infer_objects()`, or pick the numbers.")
            places = rows.extreme_places(how, values) // max(len(self), 1)
            if (places < 0).any() or not skipna and values.isna().any():
                fail(ValueError, f"a row has no `idx{how}`, since values are missing")
        return new_series(frame._axis(axis)._column.take(places).as_constructed(), frame._axis(1 - axis))

    def idxmax(self, axis: Any = 0, skipna: bool = True, numeric_only: bool = False) -> Any:
        return self._label_of_extreme("max", axis, skipna, numeric_only)

    def idxmin(self, axis: Any = 0, skipna: bool = True, numeric_only: bool = False) -> Any:
        return self._label_of_extreme("min", axis, skipna, numeric_only)

    def mode(self, *, numeric_only: bool = False, dropna: bool = True) -> Any:
        frame = self._numeric(numeric_only)
        modes = [_modes(column, dropna) for column in frame._arrays]
        rows = np.arange(max(map(len, modes), default=0))
        return frame._like([column.take_or_missing(np.where(rows < len(column), rows, -1)) for column in modes], counting(len(rows)))

    def describe(self, percentiles: Any = None, include: Any = None, exclude: Any = None) -> Any:
        shares = [0.25, 0.5, 0.75] if percentiles is None else sorted(float(q) for q in percentiles)
        if self.ndim == 1:
            return _described(self._arrays[0], shares)._named(self._heading)
        if not self._arrays:
            fail(ValueError, "a frame without columns cannot be described")
        frame = self
        if include is None and exclude is None:
            frame = self.select_dtypes(["number", "datetime"])
            frame = frame if frame._arrays else self
        elif not isinstance(include, str) or include != "all":
            frame = self.select_dtypes(include, exclude)
        parts = [_described(column, shares) for column in frame._arrays]
        rows = as_index(list(dict.fromkeys(label for part in sorted(parts, key=len) for label in part._index)))
        return new_frame([part.reindex(rows)._column for part in parts], rows, frame._heading)

    def rank(
        self, axis: Any = 0, method: str = "average", numeric_only: bool = False,
        na_option: str = "keep", ascending: bool = True, pct: bool = False,
    ) -> Any:  # fmt: skip
        source = self if self.ndim == 1 else self._numeric(numeric_only)._each(Column.decoded)  # a frame ranks categories by their values
        return source._along(axis, lambda a: one_group(len(a)).rank(a, method, ascending, na_option, pct))

    def shift(self, periods: int = 1, freq: Any = None, axis: Any = 0, fill_value: Any = None) -> Any:
        periods = whole(periods, "`periods`", -(2**62))
        if freq is not None:
            return self._with_axis(0, pd._dates.shifted(self._index, periods, freq))
        axis = axis_number(axis, self.ndim)
        places = one_group(len(self._axis(axis))).shift(periods)
        return self._gather(places, 1, self._heading, fill_value) if axis else self._each(lambda a: _shifted(a, places, fill_value))

    def diff(self, periods: int = 1, axis: Any = 0) -> Any:
        return self._along(axis, lambda column: difference(column, one_group(len(column)).shift(periods)))

    def pct_change(self, periods: int = 1, fill_method: None = None) -> Any:
        if fill_method is not None:
            fail(ValueError, "`fill_method` must be None", "Use `.ffill()` first.")
        if any(column.kind == "str" for column in self._arrays):
            unsupported("`pct_change` of text", "Pick the columns of numbers first.")
        return self / self.shift(periods) - 1


def _shifted(column: Column, places: Any, fill_value: Any) -> Column:
    shifted = take_fitting(column, places, fill_value)
    return put(shifted, np.flatnonzero(places < 0), None) if column.kind == "object" and fill_value is None else shifted


def difference(column: Column, earlier: Any) -> Column:
    if column.kind == "bool":
        return numbers(column.data != column.data[earlier]).masked(earlier < 0)
    if column.kind == "str":
        unsupported("`diff` of text", "Pick the columns of numbers first.")
    return operate("sub", column, column.take_or_missing(earlier))


def _plain_method(how: str) -> Any:
    def method(self: Any, axis: Any = 0, *, skipna: bool = True, numeric_only: bool = False) -> Any:
        return self._reduce(how, axis, skipna, numeric_only)

    return method


def _spread_method(how: str) -> Any:
    def method(self: Any, axis: Any = 0, *, skipna: bool = True, ddof: int = 1, numeric_only: bool = False) -> Any:
        return self._reduce(how, axis, skipna, numeric_only, ddof=ddof)

    return method


def _running_method(how: str) -> Any:
    def method(self: Any, axis: Any = 0, skipna: bool = True, numeric_only: bool = False) -> Any:
        return self._numeric(numeric_only)._along(axis, lambda column: accumulate(how, column, skipna))

    return method


def _define_methods() -> None:
    for name in ("mean", "median", "min", "max", "skew", "kurt", "kurtosis"):
        setattr(Statistics, name, _plain_method("kurt" if name == "kurtosis" else name))
    for name in ("var", "std", "sem"):
        setattr(Statistics, name, _spread_method(name))
    for name in ("sum", "prod", "min", "max"):
        setattr(Statistics, "cum" + name, _running_method(name))


_define_methods()
