"""Reading and setting values through `[]`, `loc` and `iloc`."""

from typing import Any

import numpy as np
from _drawbook import fail

import pandas as pd

from ._arguments import as_labels, axis_number, is_float, is_integer, is_list_like, is_many, unsupported
from ._base import Labelled, conformed, new_frame, new_series
from ._column import Column, column_of, concatenate, from_items, repeated
from ._dtypes import cast, put
from ._index import as_index
from ._lookup import ALL, as_places, by_label, by_position, find, is_all, mask_of, places_of


def _read(owner: Any, rows: tuple[Any, Any], columns: tuple[Any, Any] | None) -> Any:
    places, labels = rows
    if columns is None or columns[1] is None:
        column = owner._arrays[0 if columns is None else columns[0]]
        if labels is None:
            return column.item(places)
        return new_series(
            column if places is ALL else column.take(places), labels, owner._heading if columns is None else owner._heading[columns[0]]
        )
    if columns[0] is not ALL:
        owner = owner._take(columns[0], 1, columns[1])
    if labels is not None:
        return owner._take(places, 0, labels)
    cells = [column.take(slice(places, places + 1)) for column in owner._arrays]
    return new_series(concatenate(cells) if cells else repeated(0.0, 0), owner._heading, owner._index._item(places))


def _cell_values(value: Any, rows: tuple[Any, Any], labels: Any, aligns: bool) -> list[Any]:
    """For each of some columns, a single value or a Column."""
    width, row_labels = len(labels), rows[1]
    if isinstance(value, pd.DataFrame):
        value = value.reindex(index=row_labels, columns=labels) if aligns else value
        return [conformed(column, row_labels) for column in _one_each(value._arrays, width)]
    if not is_list_like(value):
        return [value] * width
    if isinstance(value, (pd.Series, dict)) and aligns:
        return conformed(value, labels).tolist() if row_labels is None else [conformed(value, row_labels)] * width
    items = list(value)
    if items and is_list_like(items[0]):
        return [conformed(column, row_labels) for column in _one_each(pd.DataFrame(value)._arrays, width)]
    if width == 1 and row_labels is not None and len(items) == len(row_labels):
        return [column_of(value)]
    return _one_each(items, width)


def _one_each(values: list[Any], width: int) -> list[Any]:
    if len(values) != width:
        fail(ValueError, f"there are {len(values)} values for {width} columns")
    return values


def _write(owner: Any, rows: tuple[Any, Any], columns: tuple[Any, Any] | None, value: Any, aligns: bool) -> list[Column]:
    if columns is not None and columns[1] is not None:
        targets, values = as_places(columns[0], len(owner._arrays)), _cell_values(value, rows, columns[1], aligns)
    else:
        if rows[1] is not None and is_list_like(value):
            value = value if aligns and isinstance(value, (pd.Series, dict)) else column_of(value)
            value = value if isinstance(value, Column) and len(value) == 1 else conformed(value, rows[1])
        targets, values = [0 if columns is None else columns[0]], [value]
    arrays, places = list(owner._arrays), as_places(rows[0], len(owner))
    for k, cells in zip(targets, values, strict=True):
        if arrays[k].kind == "int" and is_float(cells) and cells != cells:
            if rows[0] is ALL and columns:
                fail(TypeError, f"Invalid value 'nan' for dtype '{arrays[k].dtype_name}'", "Replace the column: `df[name] = np.nan`.")
            arrays[k] = cast(arrays[k], float)  # also where no row is picked
        arrays[k] = put(arrays[k], places, cells)
    return arrays


def _is_new(index: Any, key: Any) -> bool:
    parts = key if isinstance(key, tuple) else (key,)
    return not any(isinstance(part, slice) or is_list_like(part) for part in parts) and find(index, key) is None


def _with_row(owner: Any, label: Any, value: Any) -> Any:
    index = owner._index.insert(len(owner), label)
    cells = [value] if owner.ndim == 1 else _cell_values(value, (0, None), owner._heading, True)
    row = from_items(cells)  # a row of ints and floats is all floats
    cells, arrays = row.tolist() if row.is_numeric else cells, []
    for column, cell in zip(owner._arrays, cells, strict=True):
        added = from_items([cell])
        if not len(column):
            arrays.append(added)
        elif added.isna()[0] and column.kind != "object" and not (owner.ndim == 2 and column.kind == "datetime" and is_float(cell)):
            arrays.append(column.take_or_missing(np.append(np.arange(len(column)), -1)))
        else:
            arrays.append(concatenate([column, added]).as_constructed() if owner.ndim == 1 else concatenate([column, added]))
    return owner._like(arrays, index)


class _Indexer:
    def __init__(self, owner: Any, pick: Any) -> None:
        self._owner, self._pick = owner, pick

    def __call__(self, axis: Any = None) -> Any:
        unsupported("`loc(axis=...)`", "Give both axes, as in `df.loc[rows, :]`.")

    def _keys(self, key: Any) -> list[Any]:
        """One for each axis."""
        owner = self._owner
        keys = [key, ALL][: owner.ndim]
        if isinstance(key, tuple) and not self._is_row_label(key):
            if len(key) > owner.ndim:
                fail(IndexError, f"there are {len(key)} keys for {'one axis' if owner.ndim == 1 else 'two axes'}")
            keys = [*key, ALL][: owner.ndim]
        return [ALL if part is Ellipsis else part(owner) if callable(part) else part for part in keys]

    def _is_row_label(self, key: Any) -> bool:
        owner = self._owner
        if self._pick is not by_label or owner.ndim == 1:
            return self._pick is by_label and (owner._index.nlevels > 1 or len(key) > 1 and key in owner._index)
        if owner._index.nlevels == 1:
            return False
        if len(key) > 2:
            return True
        if any(isinstance(part, slice) or is_list_like(part) for part in key):
            return False
        return find(owner._index, key) is not None or key[len(key) - 1] not in owner._heading

    def _picks(self, owner: Any, keys: list[Any]) -> tuple[Any, Any]:
        return self._pick(owner._index, keys[0]), self._pick(owner._heading, keys[1]) if owner.ndim == 2 else None

    def __getitem__(self, key: Any) -> Any:
        owner, keys = self._owner, self._keys(key)
        result = _read(owner, *self._picks(owner, keys))
        if owner.ndim == 1 and owner._index.nlevels > 1 and isinstance(keys[0], tuple) and hasattr(result, "_index"):
            fixed = [k for k, part in enumerate(keys[0]) if not isinstance(part, slice) and not is_many(part)]
            if fixed and len(fixed) < len(keys[0]):
                return result.droplevel(fixed)
        return result

    def __setitem__(self, key: Any, value: Any) -> None:
        owner, keys = self._owner, self._keys(key)
        if owner.ndim == 2 and keys[0] is key and isinstance(key, tuple) and len(key) == 2 and find(owner._index, key) is None:
            unsupported(f"a new column {key[1]!r} by `.loc` under two levels", f"For a new row, write `df.loc[{key!r}, :] = ...`.")
        result = self._grown(owner, keys, value) if self._pick is by_label else None
        if result is None:
            result = owner._like(_write(owner, *self._picks(owner, keys), value, self._pick is by_label or isinstance(value, dict)))
        owner._deliver(result, True)

    def _grown(self, owner: Any, keys: list[Any], value: Any) -> Any:
        """The result of setting a value under a label that is not there yet, or None if all are."""
        is_whole_row = owner.ndim == 1 or is_all(keys[1])
        if _is_new(owner._index, keys[0]):
            if is_whole_row:
                return _with_row(owner, keys[0], value)
            places = np.append(np.arange(len(owner)), -1)
            grown = owner._like([a.take_or_missing(places) for a in owner._arrays], owner._index.insert(len(owner), keys[0]))
            grown.loc[keys[0], keys[1]] = value
            return grown
        if is_whole_row or isinstance(keys[1], slice) or is_many(keys[1]) and mask_of(owner._heading, keys[1]) is not None:
            return None
        added = [label for label in as_labels(keys[1]) if _is_new(owner._heading, label)]
        if not added:
            return None
        grown = owner.copy()
        if is_all(keys[0]):
            grown[keys[1]] = value
            return grown
        sample = value._arrays[0] if isinstance(value, Labelled) else from_items(list(value) if is_list_like(value) else [value])
        for label in added:
            grown[label] = sample.take_or_missing(np.full(len(owner), -1))
        grown.loc[keys[0], keys[1]] = value
        return grown


def _is_positional(key: slice) -> bool:
    return all(bound is None or is_integer(bound) for bound in (key.start, key.stop))


class Indexing(Labelled):
    @property
    def loc(self) -> Any:
        return _Indexer(self, by_label)

    @property
    def iloc(self) -> Any:
        return _Indexer(self, by_position)

    at, iat = loc, iloc

    def _rows_by(self, key: Any) -> Any:
        """The indexer that `[key]` stands for, unless the key names columns."""
        if isinstance(key, slice):
            return self.iloc if _is_positional(key) else self.loc
        return self.loc if self.ndim == 1 or is_many(key) and mask_of(self._index, key) is not None else None

    def __getitem__(self, key: Any) -> Any:
        if isinstance(key, (str, int)):
            place = find(self._axis(self.ndim - 1), key)
            if isinstance(place, int):
                return self._arrays[0].item(place) if self.ndim == 1 else new_series(self._arrays[place], self._index, key)
        key = key(self) if callable(key) else key
        if isinstance(key, pd.DataFrame):
            return self.where(key)
        if self.ndim == 1 and isinstance(key, tuple) and any(part is None for part in key):
            fail(ValueError, "a series has only one axis", "Use `.to_numpy()[:, None]`.")
        if self.ndim == 1 and self._index._labels.freq is not None and is_many(key) and (mask := mask_of(self._index, key)) is not None:
            return self._filter(mask)
        rows = self._rows_by(key)
        if rows is not None:
            return rows[key]
        result = _read(self, (ALL, self._index), by_label(self._heading, key))
        if result.ndim == 2 and not is_many(key) and self._heading.nlevels > 1 and result._heading.tolist() == [""]:
            return new_series(result._arrays[0], self._index, key)
        return result

    def __setitem__(self, key: Any, value: Any) -> None:
        key = key(self) if callable(key) else key
        if isinstance(key, pd.DataFrame):
            self.mask(key, value, inplace=True)
        elif (rows := self._rows_by(key)) is not None:
            rows[key] = value
        elif is_many(key):
            labels = as_index(list(key))
            if isinstance(value, pd.DataFrame):
                values = [new_series(column, value._index) for column in _one_each(value._arrays, len(labels))]
            elif not len(self) and isinstance(value, np.ndarray) and value.ndim == 2:
                values = _one_each(list(value.T), len(labels))
            else:
                values = _cell_values(value, (ALL, self._index), labels, False)
            result = self.copy()
            for label, cells in zip(labels, values, strict=True):
                result[label] = cells
            self._deliver(result, True)
        else:
            self._deliver(self._with_column(key, value, find(self._heading, key), len(self._arrays)), True)

    def _with_column(self, label: Any, value: Any, replaced: Any, place: int) -> Any:
        if isinstance(value, pd.DataFrame):
            value = new_series(_one_each(value._arrays, 1)[0], value._index)
        elif isinstance(value, np.ndarray) and value.shape[1:] == (1,):
            value = value[:, 0]
        frame = self
        if not len(self) and is_list_like(value):
            value = value if isinstance(value, pd.Series) else pd.Series(value)
            frame = (
                self.reindex(value._index._named(self._index._names) if self._index.name is not None else value._index)
                if len(value)
                else self
            )
        column, arrays = conformed(value, frame._index), list(frame._arrays)
        if replaced is None:
            arrays.insert(place, column)
            return new_frame(arrays, frame._index, frame._heading.insert(place, label))
        for k in np.atleast_1d(replaced):
            arrays[k] = column
        return frame._like(arrays)

    def __delitem__(self, key: Any) -> None:
        self.drop(key, axis=self.ndim - 1, inplace=True)

    def pop(self, item: Any) -> Any:
        value = self[item]
        del self[item]
        return value

    def get(self, key: Any, default: Any = None) -> Any:
        try:
            return self[key]
        except KeyError:
            return default

    def head(self, n: int = 5) -> Any:
        return self._take(slice(n))

    def tail(self, n: int = 5) -> Any:
        return self._take(slice(-n, None) if n else slice(0))

    def take(self, indices: Any, axis: Any = 0) -> Any:
        axis = axis_number(axis, self.ndim)
        return self._take(by_position(self._axis(axis), indices)[0], axis)

    def xs(self, key: Any, axis: Any = 0, level: Any = None, drop_level: bool = True) -> Any:
        axis = axis_number(axis, self.ndim)
        if level is None and drop_level:
            return self[key] if axis or self.ndim == 1 else self.loc[key, :]
        labels = self._axis(axis)
        levels = labels._level_numbers(range(len(key) if isinstance(key, tuple) else 1) if level is None else level)
        result = self._take(places_of(labels._pick_levels(levels), [key]), axis)
        return result.droplevel(levels, axis) if drop_level else result

    def filter(self, items: Any = None, like: str | None = None, regex: str | None = None, axis: Any = None) -> Any:
        axis = self.ndim - 1 if axis is None else axis_number(axis, self.ndim)
        labels = self._axis(axis)
        if sum(option is not None for option in (items, like, regex)) != 1:
            fail(TypeError, "`filter` needs exactly one of `items`, `like` and `regex`")
        if items is not None:
            return self._take(places_of(labels, [item for item in items if item in labels]), axis)
        return self._filter(labels.astype(str).str.contains(like or regex or "", regex=like is None), axis)

    def squeeze(self, axis: Any = None) -> Any:
        axes = range(self.ndim) if axis is None else [axis_number(axis, self.ndim)]
        return self.iloc[tuple(0 if k in axes and size == 1 else ALL for k, size in enumerate(self.shape))]
