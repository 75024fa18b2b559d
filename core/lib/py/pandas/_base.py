"""What a series and a frame are made of. The other files each add one family of methods."""

from typing import Any

import numpy as np
from _drawbook import fail

import pandas as pd

from ._arguments import axis_number, is_list_like, refuse_lacking
from ._column import Column, column_of, concatenate, repeated
from ._index import as_index
from ._lacking import METHODS
from ._lookup import find

store = object.__setattr__


def new_series(column: Column, index: Any, name: Any = None) -> Any:
    series = object.__new__(pd.Series)
    series._become([column], index, name)
    return series


def new_frame(arrays: list[Column], index: Any, columns: Any) -> Any:
    frame = object.__new__(pd.DataFrame)
    frame._become(arrays, index, columns)
    return frame


def in_one_type(arrays: list[Column]) -> Column:
    """A frame's columns, end to end. Text beside categories gives objects."""
    whole = concatenate(arrays)
    return whole.as_objects() if whole.kind == "str" and any(column.kind == "category" for column in arrays) else whole


def transposed(arrays: list[Column], rows: int) -> list[Column]:
    """A column for each row, all of one type."""
    if not arrays:
        return [column_of([])] * rows
    whole = in_one_type(arrays)
    return [whole.with_data(data) for data in whole.data.reshape(len(arrays), rows).T.copy()]


def conformed(value: Any, index: Any) -> Column:
    """A value for each label: a series is lined up, and a single value repeated."""
    if isinstance(value, dict):
        value = pd.Series(value)
    if isinstance(value, pd.Series):
        return value._column if value._index.equals(index) else value._column.take_or_missing(value._index.get_indexer(index))
    if not is_list_like(value) and not isinstance(value, Column):
        return repeated(value.item() if isinstance(value, np.ndarray) else value, len(index))
    column = column_of(value)
    if len(column) != len(index):
        fail(ValueError, f"Length of values ({len(column)}) does not match length of index ({len(index)})")
    return column


class Labelled:
    """Columns with labelled rows. A change replaces `_arrays`, so nothing that shares a column sees it."""

    __array_priority__ = 1000
    ndim: int
    _arrays: list[Column]
    _index: Any
    _heading: Any  # a series' name, or a frame's column labels

    def _become(self, arrays: list[Column], index: Any, heading: Any) -> None:
        store(self, "_arrays", arrays)
        store(self, "_index", index)
        store(self, "_heading", heading)

    def _like(self, arrays: list[Column], index: Any = None) -> Any:
        index = self._index if index is None else index
        return new_series(arrays[0], index, self._heading) if self.ndim == 1 else new_frame(arrays, index, self._heading)

    def _each(self, function: Any) -> Any:
        return self._like([function(column) for column in self._arrays])

    def _along(self, axis: Any, function: Any) -> Any:
        return self.T._each(function).T if axis_number(axis or 0, self.ndim) else self._each(function)

    def _deliver(self, result: Any, inplace: bool) -> Any:
        if not inplace:
            return result
        self._become(result._arrays, result._index, result._heading)
        return None

    def _deliver_self(self, result: Any, inplace: bool) -> Any:
        """For the methods that return their object even when they change it."""
        self._deliver(result, inplace)
        return self if inplace else result

    def _axis(self, axis: int) -> Any:
        return self._heading if axis else self._index

    def _with_axis(self, axis: int, labels: Any) -> Any:
        if len(labels) != len(self._axis(axis)):
            fail(ValueError, f"Length mismatch: the axis has {len(self._axis(axis))} labels, but {len(labels)} are given")
        return new_frame(self._arrays, self._index, labels) if axis else self._like(self._arrays, labels)

    def _set_axis(self, axis: int, labels: Any) -> None:
        self._deliver(self._with_axis(axis, as_index(labels)), True)

    def _hand_out(self, axis: int) -> Any:
        labels = as_index(self._axis(axis))
        labels._owner = (self, axis)
        return labels

    def _take(self, places: Any, axis: int = 0, labels: Any = None) -> Any:
        labels = self._axis(axis)._take(places) if labels is None else labels
        if not axis:
            return self._like([column.take(places) for column in self._arrays], labels)
        return new_frame(self._arrays[places] if isinstance(places, slice) else [self._arrays[k] for k in places], self._index, labels)

    def _filter(self, kept: Any, axis: int = 0) -> Any:
        places = np.flatnonzero(kept)
        return self._take(places, axis, self._index._masked(places) if self.ndim == 1 else None)

    def _renumbered(self, ignore_index: bool) -> Any:
        return self._like(self._arrays, pd.RangeIndex(len(self))) if ignore_index else self

    def _numeric(self, numeric_only: bool = True) -> Any:
        return self._filter([column.is_numeric for column in self._arrays], 1) if numeric_only and self.ndim == 2 else self

    def _has(self, name: str) -> bool:
        labels = self._axis(self.ndim - 1)
        return labels._keys()[0].decoded().kind in ("str", "object") and find(labels, name) is not None

    def __getattr__(self, name: str) -> Any:
        if not name.startswith("_") or name == "_merge":
            if self._has(name):
                return self[name]  # pyright: ignore
            refuse_lacking(type(self).__name__, name, METHODS)
        hint = f"Its columns are {self._heading[:20].tolist()}." if self.ndim == 2 and not name.startswith("_") else ""
        fail(AttributeError, f"'{type(self).__name__}' object has no attribute '{name}'", hint)

    def __setattr__(self, name: str, value: Any) -> None:
        if not name.startswith("_") and not hasattr(type(self), name) and self._has(name):
            self[name] = value  # pyright: ignore
        else:
            store(self, name, value)

    def __len__(self) -> int:
        return len(self._index)

    def __bool__(self) -> bool:
        hint = "Use `&` and `|` for `and` and `or`, or ask `.any()`, `.all()` or `.empty`."
        fail(ValueError, f"The truth value of a {type(self).__name__} is ambiguous", hint)

    def __contains__(self, key: Any) -> bool:
        return key in self._axis(self.ndim - 1)

    def __copy__(self) -> Any:
        return self.copy()

    def __deepcopy__(self, memo: Any) -> Any:
        return self.copy()

    @property
    def index(self) -> Any:
        return self._hand_out(0)

    @index.setter
    def index(self, labels: Any) -> None:
        self._set_axis(0, labels)

    @property
    def axes(self) -> list[Any]:
        return [self._hand_out(axis) for axis in range(self.ndim)]

    @property
    def shape(self) -> tuple[int, ...]:
        return (len(self), len(self._arrays))[: self.ndim]

    @property
    def size(self) -> int:
        return len(self) * len(self._arrays)

    @property
    def empty(self) -> bool:
        return self.size == 0

    def keys(self) -> Any:
        return self._hand_out(self.ndim - 1)

    def copy(self, deep: bool = True) -> Any:
        return self._like(self._arrays)

    def pipe(self, func: Any, *args: Any, **kwargs: Any) -> Any:
        return func[0](*args, **kwargs, **{func[1]: self}) if isinstance(func, tuple) else func(self, *args, **kwargs)
