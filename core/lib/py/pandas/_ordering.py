"""Sorting, counting, duplicates and samples of rows."""

from typing import Any

import _frame
import numpy as np
from _drawbook import fail, word

import pandas as pd

from ._arguments import as_labels, axis_number, is_integer, unsupported
from ._base import Labelled, conformed, new_series
from ._column import Column, numbers
from ._index import counting, make_index
from ._keys import distinct, duplicated, group_codes, sort_order, with_gaps_apart
from ._lookup import find, locate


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


class Ordering(Labelled):
    def _key_column(self, label: Any) -> Column:
        """A column, or a level of the index, by its name."""
        is_level = label is not None and label in self._index._names
        is_column = self.ndim == 2 and find(self._heading, label) is not None
        if is_level and is_column:
            fail(ValueError, f"{label!r} names both a column and a level of the index")
        if is_level:
            return self._index._keys()[self._index._level_number(label)]
        if self.ndim == 1:
            fail(KeyError, repr(label), f"The levels of the index are {self._index._names}.")
        place = np.atleast_1d(locate(self._heading, label))
        if len(place) > 1:
            unsupported(f"a key such as {label!r}, which names several columns", "Rename them first.")
        return self._arrays[place[0]]

    def _subset(self, labels: Any) -> list[Column]:
        return self._arrays if labels is None else [self._key_column(label) for label in as_labels(labels)]

    def sort_values(
        self, by: Any = None, *, axis: Any = 0, ascending: Any = True, inplace: bool = False, kind: str = "quicksort",
        na_position: str = "last", ignore_index: bool = False, key: Any = None,
    ) -> Any:  # fmt: skip
        if (by is None) != (self.ndim == 1):
            fail(TypeError, "a frame is sorted `by` some of its columns, and a series by its own values")
        axis = axis_number(axis, self.ndim)
        source = self.T if axis else self
        keys = source._subset(by)
        if key is not None:
            names = [self._heading] if by is None else as_labels(by)
            keys = [pd.Series(key(new_series(column, source._index, name)))._column for column, name in zip(keys, names, strict=True)]
        return self._deliver(self._in_order(sort_order(keys, ascending, na_position), axis, ignore_index), inplace)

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
        return self._deliver(self._in_order(sort_order(keys, ascending, na_position), axis, ignore_index), inplace)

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

    def _count_values(self, keys: list[Column], names: list[Any], normalize: bool, sort: bool, ascending: bool, dropna: bool) -> Any:
        if len(keys) == 1 and keys[0].kind == "category":
            count = len(keys[0].pool)
            has_gap = not dropna and bool(keys[0].isna().any())
            codes, levels = keys[0].data % (count + 1), [keys[0].with_data(np.append(np.arange(count), -1)[: count + has_gap])]
            counts = _frame.sizes(codes, count + 1)[: count + has_gap]
        else:
            codes, firsts = group_codes(keys if dropna or self.ndim == 2 else [with_gaps_apart(keys[0])], False, dropna)
            counts, levels = _frame.sizes(codes, len(firsts)), [key.take(firsts) for key in keys]
            levels = [level.inferred() if self.ndim == 2 and len(level) else level for level in levels]
        labels = make_index(levels, names, None, [distinct(key) for key in keys] if len(keys) > 1 else None)
        result = new_series(numbers(counts / counts.sum() if normalize else counts), labels, "proportion" if normalize else "count")
        return result.sort_values(ascending=ascending) if sort else result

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
