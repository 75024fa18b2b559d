"""Sorting, counting, duplicates and samples of rows."""

from typing import Any

import numpy as np
from _drawbook import fail, word

import pandas as pd

from ._arguments import as_labels, axis_number, is_integer, unsupported
from ._base import Labelled, conformed, new_series
from ._column import Column, numbers
from ._index import counting
from ._keys import duplicated, group_codes, is_monotonic, match, sort_order
from ._lookup import find, locate, takes_all


def draw_rows(size: int, n: int | None, frac: float | None, replace: bool, weights: Any, source: Any) -> Any:
    if n is not None and frac is not None:
        fail(ValueError, "`sample` takes `n` or `frac`, not both")
    if weights is not None:
        if (weights < 0).any() or not 0 < weights.sum() < np.inf:
            fail(ValueError, "weights cannot be negative or infinite, nor all 0")
        weights = weights / weights.sum()
    count = round(frac * size) if frac is not None else 1 if n is None else n
    if weights is not None and not replace and count * weights.max() > 1:
        fail(ValueError, "these weights are too uneven for a sample of this size without replacement", "Use `replace=True`.")
    return source.choice(size, size=count, replace=replace, p=weights)


def random_source(random_state: Any) -> Any:
    return np.random if random_state is None else np.random.RandomState(random_state) if is_integer(random_state) else random_state


def ranked(counts: Any, normalize: bool, sort: bool, ascending: bool) -> Any:
    """The result of `value_counts`, from a series of counts."""
    counts = (counts / counts.sum())._named("proportion") if normalize else counts._named("count")
    return counts.sort_values(ascending=ascending) if sort else counts


def with_sorted_levels(labels: Any) -> Any:
    """Sorting rows by their labels also sorts what each level remembers, unless the rows rise by that order too."""
    origins = labels._labels.origins
    if origins is None or all(origin.rises for origin in origins):
        return labels
    places = [numbers(match([origin.values()], [level])) for origin, level in zip(origins, labels._keys(), strict=True)]
    is_sorted = is_monotonic(places) and is_monotonic([level.decoded() for level in labels._keys()])
    return labels if is_sorted else labels._with_origins([origin.rising() for origin in origins])


class Ordering(Labelled):
    def _key_column(self, label: Any) -> Column:
        """A column, or a level of the index, by its name."""
        is_level = label is not None and label in self._index._names
        is_column = self.ndim == 2 and find(self._heading, label) is not None
        if is_level and is_column:
            fail(ValueError, f"{label!r} names both a column and a level of the index")
        if is_level:
            return self._index._keys()[self._index._level_number(label)]
        return self._own_column(label)

    def _own_column(self, label: Any) -> Column:
        if self.ndim == 1:
            fail(KeyError, repr(label), f"The levels of the index are {self._index._names}.")
        place = np.atleast_1d(locate(self._heading, label))
        if len(place) > 1:
            unsupported(f"a key such as {label!r}, which names several columns", "Rename them first.")
        return self._arrays[place[0]]

    def _subset(self, labels: Any) -> list[Column]:
        return self._arrays if labels is None else [self._own_column(label) for label in as_labels(labels)]

    def sort_values(
        self, by: Any = None, *, axis: Any = 0, ascending: Any = True, inplace: bool = False, kind: str = "quicksort",
        na_position: str = "last", ignore_index: bool = False, key: Any = None,
    ) -> Any:  # fmt: skip
        if (by is None) != (self.ndim == 1):
            fail(TypeError, "a frame is sorted `by` some of its columns, and a series by its own values")
        axis = axis_number(axis, self.ndim)
        source = self.T if axis else self
        keys = self._arrays if by is None else [source._key_column(label) for label in as_labels(by)]
        if key is not None:
            names = [self._heading] if by is None else as_labels(by)
            keys = [pd.Series(key(new_series(column, source._index, name)))._column for column, name in zip(keys, names, strict=True)]
        order = sort_order(keys, ascending, na_position)
        if self.ndim == 1 and not takes_all(order, len(order)):
            result = self._like([self._arrays[0].take(order).as_constructed()], self._index._take(order)._without_frequency())
            return self._deliver(result._renumbered(ignore_index), inplace)
        return self._deliver(self._in_order(order, axis, ignore_index), inplace)

    def _in_order(self, order: Any, axis: int, ignore_index: bool) -> Any:
        return self._take(order, axis, counting(len(order)) if ignore_index else None)

    def sort_index(
        self, *, axis: Any = 0, level: Any = None, ascending: Any = True, inplace: bool = False, kind: str = "quicksort",
        na_position: str = "last", sort_remaining: bool = True, ignore_index: bool = False, key: Any = None,
    ) -> Any:  # fmt: skip
        axis = axis_number(axis, self.ndim)
        labels = self._axis(axis)
        chosen = list(range(labels.nlevels)) if level is None else labels._level_numbers(level)
        rest = [k for k in range(labels.nlevels) if k not in chosen and sort_remaining and not isinstance(ascending, list)]
        keys = [labels._keys()[k] if key is None or k in rest else pd.Index(key(labels._pick_levels([k])))._column for k in chosen + rest]
        order = sort_order(keys, ascending, na_position)
        result = self._in_order(order, axis, ignore_index)
        is_unchanged = level is None and takes_all(order, len(order))
        return self._deliver(result if is_unchanged else result._with_axis(axis, with_sorted_levels(result._axis(axis))), inplace)

    def _extremes(self, n: int, columns: Any, keep: str, ascending: bool) -> Any:
        keys = self._subset(columns)
        if any(key.pool is not None for key in keys):
            fail(TypeError, "`nlargest` and `nsmallest` need numbers or times", "Use `.sort_values(...).head(n)`.")
        rows = np.arange(len(self))[:: -1 if word(keep, "`keep`", "first", "last", "all") == "last" else 1]
        order = rows[sort_order([key.take(rows) for key in keys], ascending)]
        if keep == "all" and 0 < n < len(order):
            codes = group_codes(keys)[0][order]
            n = np.flatnonzero(codes == codes[n - 1])[-1] + 1
        return self._take(order[: max(n, 0)])

    def nlargest(self, n: int = 5, columns: Any = None, keep: str = "first") -> Any:
        return self._extremes(n, columns, keep, False)

    def nsmallest(self, n: int = 5, columns: Any = None, keep: str = "first") -> Any:
        return self._extremes(n, columns, keep, True)

    def duplicated(self, subset: Any = None, keep: Any = "first") -> Any:
        return new_series(numbers(duplicated(self._subset(subset), keep)), self._index, self._heading if self.ndim == 1 else None)

    def drop_duplicates(self, subset: Any = None, *, keep: Any = "first", inplace: bool = False, ignore_index: bool = False) -> Any:
        return self._deliver(self._filter(~duplicated(self._subset(subset), keep))._renumbered(ignore_index), inplace)

    def sample(
        self, n: int | None = None, frac: float | None = None, replace: bool = False, weights: Any = None,
        random_state: Any = None, axis: Any = None, ignore_index: bool = False,
    ) -> Any:  # fmt: skip
        axis = axis_number(axis or 0, self.ndim)
        labels = self._axis(axis)
        if weights is not None:
            weights = self._key_column(weights) if isinstance(weights, str) else conformed(weights, labels)
            weights = pd.Series(weights).astype(float).fillna(0).to_numpy()
        return self._take(draw_rows(len(labels), n, frac, replace, weights, random_source(random_state)), axis)._renumbered(ignore_index)
