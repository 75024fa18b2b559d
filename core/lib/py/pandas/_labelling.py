"""Changing the labels: renaming, dropping, reindexing, and moving between the index and the columns."""

from typing import Any

import numpy as np
from _drawbook import fail, word

import pandas as pd

from ._arguments import UNSET, as_labels, axis_number, is_list_like, is_many, unsupported
from ._base import Labelled, conformed, new_frame
from ._column import from_items, repeated
from ._dtypes import take_filled
from ._index import as_index, as_range, make_index
from ._keys import key_values
from ._lookup import align, locate, places_of, places_without


def _renamed(labels: Any, mapper: Any, level: Any, errors: str) -> Any:
    if not callable(mapper):
        if not isinstance(mapper, (dict, pd.Series)):
            fail(TypeError, "new labels come from a dict or a function", "To give them all, assign to `.columns` or `.index`.")
        if errors == "raise":
            places_of(labels, list(mapper.keys()))
    change = mapper if callable(mapper) else lambda label: mapper.get(label, label)
    chosen = range(labels.nlevels) if level is None else labels._level_numbers(level)
    if not callable(mapper) and any(level.kind == "float" for level in labels._keys()) and any(key != key for key in mapper.keys()):
        unsupported("renaming NaN among labels that are numbers", "Use `.fillna(...)` on the labels.")
    levels = [from_items([change(x) for x in old.tolist()]) if k in chosen and len(old) else old for k, old in enumerate(labels._keys())]
    return make_index(levels, labels._names)


def _nearby(labels: Any, wanted: Any, method: str) -> Any:
    forwards = word(method, "`method`", "ffill", "pad", "bfill", "backfill") in ("ffill", "pad")
    if not labels.is_monotonic_increasing:
        fail(ValueError, "filling from neighbours needs a sorted index", "Use `.sort_index()` first.")
    places = labels.searchsorted(wanted, "right" if forwards else "left") - forwards
    return np.where(places < len(labels), places, -1)


class Labelling(Labelled):
    def _by_axis(self, given: Any, axis: Any, index: Any, columns: Any, absent: Any = None) -> list[tuple[int, Any]]:
        """Reads an argument that comes with `axis=`, or as `index=` and `columns=`."""
        if given is not absent:
            return [(axis_number(axis or 0, self.ndim), given)]
        return [(k, value) for k, value in enumerate([index, columns][: self.ndim]) if value is not absent]

    def _gather(self, places: Any, axis: int, labels: Any, fill_value: Any = None) -> Any:
        """As `_take`, but the place -1 gives missing values, and None keeps all."""
        if places is None:
            return self._with_axis(axis, labels)
        if not axis:
            return self._like([take_filled(column, places, fill_value) for column in self._arrays], labels)
        blank = repeated(np.nan if fill_value is None else fill_value, len(self))
        return new_frame([blank if k < 0 else self._arrays[k] for k in places], self._index, labels)

    def rename(
        self, mapper: Any = None, *, index: Any = None, columns: Any = None, axis: Any = None,
        inplace: bool = False, level: Any = None, errors: str = "ignore",
    ) -> Any:  # fmt: skip
        given = index if mapper is None else mapper
        if self.ndim == 1 and not callable(given) and not isinstance(given, (dict, pd.Series)):
            return self._deliver_self(self._named(given), inplace)
        result = self.copy()
        for k, change in self._by_axis(mapper, axis, index, columns):
            result = result._with_axis(k, _renamed(self._axis(k), change, level, errors))
        return self._deliver(result, inplace)

    def rename_axis(self, mapper: Any = UNSET, *, index: Any = UNSET, columns: Any = UNSET, axis: Any = 0, inplace: bool = False) -> Any:
        result = self.copy()
        for k, names in self._by_axis(mapper, axis, index, columns, UNSET):
            old = self._axis(k)
            if isinstance(names, dict) or callable(names):
                names = [names(name) if callable(names) else names.get(name, name) for name in old._names]
            result = result._with_axis(k, old.set_names(names))
        return self._deliver(result, inplace)

    def set_axis(self, labels: Any, *, axis: Any = 0) -> Any:
        return self._with_axis(axis_number(axis, self.ndim), as_index(labels))

    def add_prefix(self, prefix: str, axis: Any = None) -> Any:
        return self.rename(lambda label: f"{prefix}{label}", axis=self.ndim - 1 if axis is None else axis)

    def add_suffix(self, suffix: str, axis: Any = None) -> Any:
        return self.rename(lambda label: f"{label}{suffix}", axis=self.ndim - 1 if axis is None else axis)

    def drop(
        self, labels: Any = None, *, axis: Any = 0, index: Any = None, columns: Any = None,
        level: Any = None, inplace: bool = False, errors: str = "raise",
    ) -> Any:  # fmt: skip
        if (labels is None) == (index is None and columns is None):
            fail(ValueError, "`drop` needs either labels, or `index=` or `columns=`")
        result = self.copy()
        for k, dropped in self._by_axis(labels, axis, index, columns):
            places = places_without(self._axis(k), dropped, level, errors)
            result = result._take(places, k, self._axis(k)._masked(places))
        return self._deliver(result, inplace)

    def reindex(
        self, labels: Any = None, *, index: Any = None, columns: Any = None, axis: Any = None,
        method: str | None = None, fill_value: Any = None,
    ) -> Any:  # fmt: skip
        result = self.copy()
        for k, given in self._by_axis(labels, axis, index, columns):
            old, new = self._axis(k), as_index(given)
            if not hasattr(given, "name") and old.nlevels == new.nlevels:
                new = new._named(old._names)
                new = as_range(new) if isinstance(old, pd.RangeIndex) else new
            places = None if old.equals(new) else old.get_indexer(new) if method is None else _nearby(old, new, method)
            if old.nlevels > 1 and not isinstance(given, pd.Index) and method is None and (places is None or (places >= 0).all()):
                new = old if places is None else old._take(places)
            result = result._gather(places, k, new, fill_value)
        return result

    def reindex_like(self, other: Any) -> Any:
        return self.reindex(index=other._index, columns=other._heading if self.ndim == 2 else None)

    def align(self, other: Any, join: str = "outer", axis: Any = None, level: Any = None, *, fill_value: Any = None) -> tuple[Any, Any]:
        word(join, "`join`", "outer", "inner", "left", "right")
        left, right = self, other
        for k in range(min(self.ndim, other.ndim)) if axis is None else [axis_number(axis)]:
            mine, theirs = min(k, self.ndim - 1), min(k, other.ndim - 1)
            labels, on_left, on_right = align(left._axis(mine), right._axis(theirs), join, level)
            left, right = left._gather(on_left, mine, labels, fill_value), right._gather(on_right, theirs, labels, fill_value)
        return left, right

    def _relabel(self, axis: Any, change: Any) -> Any:
        axis = axis_number(axis, self.ndim)
        return self._with_axis(axis, change(self._axis(axis)))

    def droplevel(self, level: Any, axis: Any = 0) -> Any:
        return self._relabel(axis, lambda labels: labels.droplevel(level))

    def swaplevel(self, i: Any = -2, j: Any = -1, axis: Any = 0) -> Any:
        return self._relabel(axis, lambda labels: labels.swaplevel(i, j))

    def reorder_levels(self, order: Any, axis: Any = 0) -> Any:
        return self._relabel(axis, lambda labels: labels.reorder_levels(order))

    def reset_index(self, level: Any = None, *, drop: bool = False, name: Any = UNSET, names: Any = None, inplace: bool = False) -> Any:
        index = self._index
        moved = range(index.nlevels) if level is None else sorted(index._level_numbers(level))
        if self.ndim == 1 and not drop and inplace:
            fail(TypeError, "a series cannot become a frame in place")
        result = (self.copy() if drop or self.ndim == 2 else self.to_frame(name))._with_axis(0, index._without_levels(moved))
        for k in reversed([] if drop else moved):
            label = index._names[k] if names is None else as_labels(names)[k]
            if label is None:
                label = "index" if index.nlevels == 1 and "index" not in result else f"level_{k}"
            result.insert(0, label, index._keys()[k].inferred() if len(index) else index._keys()[k])
        return self._deliver(result, inplace)

    def _set_index(self, keys: Any, drop: bool, append: bool) -> Any:
        levels, names, used = [], [], []
        for key in keys if isinstance(keys, list) else [keys]:
            if isinstance(key, pd.Index):
                levels += [conformed(level, self._index) for level in key._keys()]
                names += key._names
            elif is_many(key):
                levels.append(conformed(key._column if isinstance(key, pd.Series) else key, self._index))
                names.append(getattr(key, "name", None))
            else:
                place = locate(self._heading, key)
                if not isinstance(place, int):
                    unsupported(f"an index from {key!r}, which names several columns", "Rename them first.")
                levels.append(self._arrays[place])
                names.append(key)
                used.append(key)
        if append or len(levels) > 1:
            levels = [key_values(level, slice(None)).as_objects() if level.dtype_name == "object" else level for level in levels]
        index = keys._named(names) if isinstance(keys, pd.Index) else make_index(levels, names)
        index = self._index._beside(index) if append else as_range(index) if len(index) > 1 and not is_list_like(keys) else index
        return (self.drop(columns=used) if drop else self)._with_axis(0, index)
