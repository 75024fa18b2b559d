"""Missing values, and replacing and converting others."""

from typing import Any

import numpy as np
from _drawbook import fail, word

import pandas as pd

from ._arguments import UNSET, as_labels, axis_number, is_list_like, is_many, unsupported
from ._arithmetic import is_in, operate
from ._base import Labelled
from ._calendar import NO_TIME, UNITS
from ._column import TIMES, Column, concatenate, from_items, numbers
from ._dtypes import cast, dtype_of, put
from ._lookup import places_of
from ._scalars import is_missing
from ._summaries import one_group


def _replace_at(column: Column, marked: Any, values: Any) -> Column:
    places = np.flatnonzero(marked)
    return put(column, places, values.take(places) if isinstance(values, Column) else values, True)


def _replaced(column: Column, pairs: list[tuple[Any, Any]], regex: bool) -> Column:
    if regex:
        for pattern, new in pairs if column.kind in ("str", "object") else []:
            column = _replaced_pattern(column, pattern, new)
        return column
    result = column
    for old, new in pairs:
        marked = column.isna() if is_missing(old) else is_in(column, from_items([old]))
        if marked.any() and (column.kind != "bool" or isinstance(old, bool)):
            result = _replace_at(result.as_objects() if new is None and column.kind != "category" else result, marked, new)
    return result


def _replaced_pattern(column: Column, pattern: str, new: Any) -> Column:
    import re

    if isinstance(new, str):
        return cast(column.convert(lambda item: re.sub(pattern, new, item) if isinstance(item, str) else item), column.kind)
    return _replace_at(column, column.test(lambda item: isinstance(item, str) and re.search(pattern, item)), new)


def _pairs(to_replace: Any, value: Any) -> list[tuple[Any, Any]]:
    if value is UNSET:
        if not isinstance(to_replace, (dict, pd.Series)):
            fail(ValueError, "`replace` needs a new value, or a dict of them")
        return list(to_replace.items())
    old = as_labels(to_replace)
    new = list(value) if is_many(value) else [value] * len(old)
    if len(old) != len(new):
        fail(ValueError, f"there are {len(new)} replacements for {len(old)} values")
    return list(zip(old, new, strict=True))


def _interpolated(column: Column, x: Any, limit: int | None, direction: str) -> Column:
    if column.kind in TIMES:
        step, missing = UNITS[column.detail], column.isna()
        counts = _interpolated(numbers(column.data // step).masked(missing), x, limit, direction)
        return column.with_data(np.where(counts.isna(), NO_TIME, np.nan_to_num(counts.data).astype(int) * step))
    if not column.is_numeric:
        fail(TypeError, f"`interpolate` needs numbers, not {column.dtype_name}")
    known = np.flatnonzero(~column.isna())
    if len(known) in (0, len(column)):
        return column
    known = known[np.argsort(x[known])]
    beyond = np.ones(len(column), bool)
    for backwards in {"forward": [False], "backward": [True], "both": [False, True]}[direction]:
        beyond &= one_group(len(column)).fill(column, backwards, limit).isna()
    return numbers(np.where(beyond, np.nan, np.interp(x, x[known], column.data[known])))


class Cleaning(Labelled):
    def _by_column(self, settings: Any, change: Any) -> Any:
        """Changes the columns that a dict or a series has a setting for."""
        return self._like([change(a, settings[k]) if k in settings else a for k, a in zip(self._heading, self._arrays, strict=True)])

    def isna(self) -> Any:
        return self._each(lambda column: numbers(column.isna()))

    def notna(self) -> Any:
        return self._each(lambda column: numbers(~column.isna()))

    isnull, notnull = isna, notna

    def dropna(
        self, *, axis: Any = 0, how: str = "any", thresh: int | None = None, subset: Any = None,
        inplace: bool = False, ignore_index: bool = False,
    ) -> Any:  # fmt: skip
        axis = axis_number(axis, self.ndim)
        judged = self if subset is None else self._take(places_of(self._axis(1 - axis), as_labels(subset)), 1 - axis)
        present = [~column.isna() for column in judged._arrays]
        counts = np.array([marks.sum() for marks in present]) if axis else sum(present, np.zeros(len(self), int))
        if thresh is None:
            thresh = 1 if word(how, "`how`", "any", "all") == "all" else len(judged) if axis else len(present)
        return self._deliver(self._filter(counts >= thresh, axis)._renumbered(ignore_index), inplace)

    def fillna(self, value: Any, *, axis: Any = None, inplace: bool = False, limit: int | None = None) -> Any:
        def filled(column: Column, values: Any) -> Column:
            gaps = column.isna()
            return _replace_at(column, gaps if limit is None else gaps & (gaps.cumsum() <= limit), values)

        if axis_number(axis or 0, self.ndim):
            result = self.T.fillna(value, limit=limit).T
        elif self.ndim == 2 and isinstance(value, (dict, pd.Series)):
            result = self._by_column(value, lambda column, cell: self._series(column).fillna(cell, limit=limit)._column)
        elif is_list_like(value) and not isinstance(value, (dict, Labelled)):
            fail(TypeError, "`fillna` takes a single value, a dict or a series")
        else:
            result = self._like([filled(a, b) for a, b in zip(self._arrays, self._paired(value, join="left")[1], strict=True)])
        return self._deliver_self(result, inplace)

    def ffill(self, *, axis: Any = None, inplace: bool = False, limit: int | None = None) -> Any:
        return self._deliver_self(self._along(axis, lambda column: one_group(len(column)).fill(column, False, limit)), inplace)

    def bfill(self, *, axis: Any = None, inplace: bool = False, limit: int | None = None) -> Any:
        return self._deliver_self(self._along(axis, lambda column: one_group(len(column)).fill(column, True, limit)), inplace)

    def interpolate(
        self, method: str = "linear", *, limit: int | None = None, inplace: bool = False, limit_direction: str = "forward"
    ) -> Any:
        if method not in ("linear", "index", "values", "time"):
            unsupported(f"interpolation by {method!r}", 'It has "linear", "index" and "time".')
        labels = self._index._column
        if method != "linear" and labels.pool is not None:
            fail(TypeError, f"interpolation by {method!r} needs an index of numbers or dates")
        x = np.arange(len(self)) if method == "linear" else labels.data
        word(limit_direction, "`limit_direction`", "forward", "backward", "both")
        return self._deliver_self(self._each(lambda column: _interpolated(column, x, limit, limit_direction)), inplace)

    def _known_labels(self) -> Any:
        return self.dropna(how="all")._index

    def first_valid_index(self) -> Any:
        return next(iter(self._known_labels()[:1]), None)

    def last_valid_index(self) -> Any:
        return next(iter(self._known_labels()[-1:]), None)

    def _choose(self, cond: Any, other: Any, replaces: bool, axis: Any) -> Any:
        cond, other = (value(self) if callable(value) else value for value in (cond, other))
        arrays = []
        for column, test, values in zip(
            self._arrays, self._paired(cond, 0, join="left")[1], self._paired(other, axis, join="left")[1], strict=True
        ):
            if not isinstance(test, Column) or test.known().inferred().kind != "bool" and len(test.known()):
                fail(TypeError, "the condition must hold True or False for each value")
            holds = operate("eq", test, True).data
            arrays.append(_replace_at(column, holds | test.isna() if replaces else ~holds, values))
        return self._like(arrays)

    def where(self, cond: Any, other: Any = np.nan, *, inplace: bool = False, axis: Any = None) -> Any:
        return self._deliver_self(self._choose(cond, other, False, axis), inplace)

    def mask(self, cond: Any, other: Any = np.nan, *, inplace: bool = False, axis: Any = None) -> Any:
        return self._deliver_self(self._choose(cond, other, True, axis), inplace)

    def clip(self, lower: Any = None, upper: Any = None, *, axis: Any = None, inplace: bool = False) -> Any:
        if not any(is_list_like(bound) or is_missing(bound) for bound in (lower, upper)):
            lower, upper = min(lower, upper), max(lower, upper)
        arrays = self._arrays
        for test, bound in (("lt", lower), ("gt", upper)):
            if bound is not None:
                arrays = [
                    _replace_at(a, operate(test, a, b).data, b)
                    for a, b in zip(arrays, self._paired(bound, axis, join="left")[1], strict=True)
                ]
        return self._deliver_self(self._like(arrays), inplace)

    def replace(self, to_replace: Any = None, value: Any = UNSET, *, inplace: bool = False, regex: Any = False) -> Any:
        if not isinstance(regex, bool):
            to_replace, regex = regex, True
        is_dict = isinstance(to_replace, dict)
        if self.ndim == 2 and is_dict and (value is not UNSET or any(isinstance(inner, dict) for inner in to_replace.values())):
            settings = {k: _pairs(old, value[k] if isinstance(value, dict) else value) for k, old in to_replace.items()}
        elif self.ndim == 2 and isinstance(value, dict):
            settings = {k: _pairs(to_replace, new) for k, new in value.items()}
        else:
            return self._deliver_self(self._each(lambda column: _replaced(column, _pairs(to_replace, value), regex)), inplace)
        return self._deliver_self(self._by_column(settings, lambda column, pairs: _replaced(column, pairs, regex)), inplace)

    def astype(self, dtype: Any, copy: Any = None) -> Any:
        if self.ndim == 1 or not isinstance(dtype, (dict, pd.Series)):
            return self._each(lambda column: cast(column, dtype))
        if isinstance(dtype, pd.Series) and dtype._index.equals(self._heading):
            return self._like([cast(column, wanted) for column, wanted in zip(self._arrays, dtype, strict=True)])
        places_of(self._heading, list(dtype.keys()))
        return self._by_column(dtype, cast)

    def infer_objects(self) -> Any:
        return self._each(Column.inferred)

    def combine_first(self, other: Any) -> Any:
        if self.ndim == 2 and not (self._heading.is_unique and other._heading.is_unique):
            unsupported("`combine_first` where several columns have one name", "Rename them first.")
        if self._index.nlevels > 1 and not (self._index.is_unique and other._index.is_unique):
            unsupported("`combine_first` where labels of several levels repeat")
        left, right = self.align(other)
        if self.ndim == 2:
            order = self._heading.union(other._heading, False)
            left, right = left.reindex(columns=order), right.reindex(columns=order)
        pairs = zip(left._arrays, right._arrays, strict=True)
        filled = [b.masked(b.isna()) if a.isna().all() else _replace_at(a, a.isna(), b) for a, b in pairs]
        sources = (
            [[self._arrays[0], other._arrays[0]]] if self.ndim == 1 else [[x._own_column(k) for x in (self, other) if k in x] for k in left]
        )
        types = [concatenate([source.take(slice(0)) for source in both]) for both in sources]
        if self.ndim == 2:  # a column of the other frame that is all missing has no say in the type
            types = [both[0] if len(both) == 2 and both[1].isna().all() else t for both, t in zip(sources, types, strict=True)]
        return left._like([a if t.is_numeric and a.isna().any() else cast(a, dtype_of(t)) for a, t in zip(filled, types, strict=True)])

    def update(self, other: Any) -> None:
        other = other if isinstance(other, Labelled) else (pd.Series if self.ndim == 1 else pd.DataFrame)(other)
        arrays = []
        for column, values in zip(self._arrays, self._paired(other, join="left")[1], strict=True):
            places = np.flatnonzero(~values.isna())
            arrays.append(put(column, places, values.take(places)))
        self._deliver(self._like(arrays), True)
