"""Calling a cell's own functions on values, columns and rows."""

from collections import Counter, OrderedDict, defaultdict
from typing import Any

import numpy as np
from _drawbook import fail

import pandas as pd

from ._arguments import axis_number, is_float, is_list_like, is_many, unsupported
from ._base import Labelled, new_series, transposed
from ._column import Column, from_items, objects, repeated
from ._dtypes import take_filled
from ._index import make_index
from ._lookup import places_of
from ._scalars import is_missing


def name_of_function(function: Any) -> str:
    return function if isinstance(function, str) else getattr(function, "__name__", type(function).__name__)


def call(function: Any, target: Any, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
    """Calls a function, or a method by its name."""
    if not isinstance(function, str):
        return function(target, *args, **kwargs)
    method = getattr(target, function) if hasattr(target, function) or not hasattr(np, function) else None
    return getattr(np, function)(target, *args, **kwargs) if method is None else method(*args, **kwargs) if callable(method) else method


def is_ufunc(function: Any) -> bool:
    name = name_of_function(function)
    return name in _ELEMENTWISE and function is getattr(np, name)


_ELEMENTWISE = "abs absolute ceil cos exp expm1 floor isfinite isnan log log10 log1p log2 sign sin sqrt square tan tanh".split()


def mapped(column: Column, mapper: Any, na_action: str | None) -> Column:
    if na_action not in (None, "ignore"):
        fail(ValueError, f'`na_action` must be "ignore" or None, not {na_action!r}')
    if column.kind == "category":
        pool = mapped(column.pool, mapper, None)
        if callable(mapper) and na_action is None and column.isna().any():
            gap = mapper(np.nan)
            if is_float(gap) and gap != gap and pd.Index(pool).is_unique:  # pandas' type then depends on which NaN it is
                unsupported("mapping categories by a function that gives NaN for a missing one", 'Use `.map(f, na_action="ignore")`.')
            return take_filled(pool, column.data, gap).as_constructed()
        if pd.Index(pool).is_unique and not pool.isna().any():
            return Column("category", column.data, pool, column.detail)
        return (repeated(np.nan, len(pool)) if pool.isna().all() else pool).take_or_missing(column.data)
    if isinstance(mapper, dict):
        has_default = (
            isinstance(mapper, (Counter, defaultdict)) or type(mapper) not in (dict, OrderedDict) and hasattr(mapper, "__missing__")
        )
        mapper = (lambda key, table=mapper: table[key]) if has_default else pd.Series(mapper or {0: np.nan})
    if isinstance(mapper, pd.Series):
        return mapper._column.take_or_missing(mapper._index.get_indexer(make_index([column]) if mapper._index.nlevels == 1 else column))
    if not len(column):
        return column
    if na_action is None:
        return from_items([mapper(item) for item in column.tolist()])
    return from_items([item if is_missing(item) else mapper(item) for item in column.tolist()])


def _assembled(results: list[Any], labels: Any, across: bool, expand: bool, inner: Any) -> Any:
    """The results for the columns or rows with some labels, as a series or a frame."""
    if not results or not (isinstance(results[0], pd.Series) or expand and is_list_like(results[0])):
        return new_series(from_items(results), labels)
    if across:
        return pd.DataFrame(results, labels)
    frame = pd.DataFrame(dict(enumerate(results)))._with_axis(1, labels)
    return frame._with_axis(0, inner) if not isinstance(results[0], pd.Series) and len(frame) == len(inner) else frame


class Applying(Labelled):
    def _series(self, column: Column, name: Any = None) -> Any:
        return new_series(column, self._index, name)

    def _lines(self, axis: int) -> list[Any]:
        """Each column, or each row, as a series."""
        arrays = transposed(self._arrays, len(self)) if axis else self._arrays
        return [new_series(column, self._axis(axis), label) for column, label in zip(arrays, self._axis(1 - axis), strict=True)]

    def map(self, func: Any, na_action: str | None = None, **kwargs: Any) -> Any:
        mapper = (lambda value: func(value, **kwargs)) if kwargs else func
        return self._each(lambda column: mapped(column, mapper, na_action))

    def _apply_to_values(self, func: Any, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
        if not callable(func) or is_ufunc(func):
            return self.agg(func, 0, *args, **kwargs)
        column = mapped(self._arrays[0], (lambda value: func(value, *args, **kwargs)) if args or kwargs else func, None)
        if column.kind == "object" and len(column) and isinstance(column.item(0), pd.Series):
            return pd.DataFrame(column.tolist(), self._index)
        return self._like([column])

    def _apply_to_lines(
        self, func: Any, axis: int, raw: bool, result_type: str | None, args: tuple[Any, ...], kwargs: dict[str, Any]
    ) -> Any:
        if not callable(func):
            return self.agg(func, axis, *args, **kwargs)
        if result_type not in (None, "expand", "reduce"):
            unsupported(f"`result_type={result_type!r}`")
        results = [func(line.to_numpy() if raw else line, *args, **kwargs) for line in self._lines(axis)]
        if raw and axis and results and np.shape(results[0]) == (len(self._arrays),):
            return pd.DataFrame(results, self._index, self._heading)
        expands = result_type == "expand" or result_type is None and not axis and not (results and isinstance(results[0], dict))
        return _assembled(results, self._axis(1 - axis), bool(axis), expands, self._axis(axis))

    def agg(self, func: Any = None, axis: Any = 0, *args: Any, **kwargs: Any) -> Any:
        if axis_number(axis, self.ndim):
            return self.T.agg(func, 0, *args, **kwargs).T
        if func is None:
            if self.ndim == 1:
                return self.agg(kwargs)
            cells: dict[Any, dict[str, Any]] = {}
            for name, (label, function) in kwargs.items():
                cells.setdefault(label, {})[name] = self[label].agg(function)  # pyright: ignore
            return pd.DataFrame(cells, list(kwargs))
        if not is_many(func):
            return self.apply(func, args=args, **kwargs) if self.ndim == 2 and callable(func) else call(func, self, args, kwargs)
        if self.ndim == 1:
            labels, functions = (list(func), list(func.values())) if isinstance(func, dict) else ([name_of_function(f) for f in func], func)
            results = [self.agg(function, 0, *args, **kwargs) for function in functions]
            return (
                pd.concat(results, axis=1, keys=labels)
                if isinstance(results[0], pd.Series)
                else pd.Series(results, labels, name=self._heading)
            )
        if isinstance(func, dict):
            frame = self._take(places_of(self._heading, list(func)), 1)
            has_lists = any(map(is_many, func.values()))
            plans = [[plan] if has_lists and not is_many(plan) else plan for plan in func.values()]
        else:
            frame, plans = self, [func] * len(self._arrays)
        results = [line.agg(plan, 0, *args, **kwargs) for line, plan in zip(frame._lines(0), plans, strict=True)]
        return pd.concat(results, axis=1, keys=frame._heading) if isinstance(results[0], Labelled) else pd.Series(results, frame._heading)

    aggregate = agg

    def transform(self, func: Any, axis: Any = 0, *args: Any, **kwargs: Any) -> Any:
        if self.ndim == 1 and callable(func):
            try:
                result = self.apply(func, args, **kwargs)
            except TypeError, AttributeError:
                result = func(self, *args, **kwargs)
        else:
            result = self.agg(func, axis, *args, **kwargs)
        if not isinstance(result, Labelled) or not result._index.equals(self._index):
            fail(ValueError, "`transform` needs a function that gives a value for each row", "`agg` takes summaries.")
        return result

    def _explode(self, place: int, ignore_index: bool) -> Any:
        cells = [(list(cell) or [np.nan]) if is_list_like(cell) else [cell] for cell in self._arrays[place].tolist()]
        result = self._take(np.repeat(np.arange(len(self)), np.array([len(items) for items in cells], int)))
        if self._arrays[place].kind == "object":
            items = [item for items in cells for item in items]
            column = from_items(items)
            result._arrays[place] = column if column.kind == "str" else objects(items)
        return result._renumbered(ignore_index)
