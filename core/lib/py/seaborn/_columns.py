"""Reads seaborn's variables from a DataFrame, a Table, a dict, or plain vectors."""

from typing import Any

import numpy as np
from _drawbook import fail, refuse


def is_a(value: object, *names: str) -> bool:
    """Goes by name, so that a figure of plain arrays does not load pandas."""
    return type(value).__name__ in names


class Column:
    """Numbers, or the codes of `levels`. A missing value is nan."""

    def __init__(self, values: Any, name: Any = None, levels: list[Any] | None = None, kind: str = "f") -> None:
        self.values, self.name, self.levels, self.kind = values, name, levels, kind

    def take(self, rows: Any) -> Column:
        return Column(self.values[rows], self.name, self.levels, self.kind)

    def levels_met(self, rows: Any) -> list[Any] | None:
        """Text in the order in which some rows first hold it. None for numbers, and for categories, which have an order of their own."""
        if self.kind != "text" or self.levels is None:
            return None
        codes = self.values[rows]
        found, first = np.unique(codes[~np.isnan(codes)], return_index=True)
        return [self.levels[code] for code in found[np.argsort(first)].astype(int).tolist()]

    def grouped(self, order: Any = None) -> Column:
        """As categories: in the order given, or else numbers rising, and text and dates as they first appear."""
        codes, levels = self.values, self.levels
        if levels is None:
            distinct = np.unique(codes[~np.isnan(codes)])
            codes = np.where(np.isnan(codes), np.nan, np.searchsorted(distinct, codes))
            levels = distinct.astype({"f": float, "b": bool}.get(self.kind, int)).tolist()
            if self.kind == "date":
                from matplotlib.dates import num2date

                levels = [str(moment)[:19].removesuffix(" 00:00:00") for moment in num2date(distinct)]
                order = [levels[int(code)] for code in dict.fromkeys(codes[~np.isnan(codes)].tolist())] if order is None else order
        if order is None:
            return Column(codes, self.name, levels)
        places = {level: place for place, level in enumerate(order)}
        places_as_text = {str(level): place for level, place in places.items()}
        moved = [places.get(level, places_as_text.get(str(level), np.nan)) for level in levels]
        return Column(np.array([*moved, np.nan])[np.where(np.isnan(codes), -1, codes).astype(int)], self.name, list(order))


def _coded(codes: Any, name: Any, levels: Any, kind: str = "f") -> Column:
    codes = np.asarray(codes)
    return Column(np.where(codes < 0, np.nan, codes), name, list(levels), kind)


def column_of(vector: Any, name: Any = None) -> Column:
    if hasattr(type(vector), "_days_since_1970"):  # one of pandas' own
        name, dtype = getattr(vector, "name", name), str(vector.dtype)
        if not dtype.startswith("period") and (days := vector._days_since_1970()) is not None:
            return Column(days, name, kind="date")
        if dtype.startswith("timedelta"):
            refuse("Drawbook's seaborn cannot put durations on an axis", "Use a number, such as `.dt.days`.")
        if dtype == "category":
            vector = vector.values
        elif vector.dtype.kind == "O":
            codes, levels = vector.factorize()
            if not all(isinstance(level, (int, float, np.number)) for level in levels):
                return _coded(codes, name, levels, "text")
            vector = vector.tolist()
    if is_a(vector, "Categorical"):
        return _coded(vector.codes, name, vector.categories)
    if not is_a(vector, "ndarray", "Series", "Index", "RangeIndex", "range"):
        vector = list(vector)
        if vector and not is_a(vector[0], "ndarray") and None in vector:
            gap = "" if any(isinstance(item, str) for item in vector) else np.nan
            vector = [gap if item is None else item for item in vector]
    values = np.asarray(vector)
    if values.ndim > 1 and values.size != max(values.shape):
        fail(ValueError, f"a variable must be 1-D, but this one has shape {values.shape}")
    values = values.ravel()
    if values.dtype.kind != "U":
        return Column(np.where(np.isfinite(values), values, np.nan), name, kind=values.dtype.kind)
    levels, first, codes = np.unique(values, return_index=True, return_inverse=True)
    met = Column(codes.astype(float), name, levels.tolist()).grouped([level for level in levels[np.argsort(first)].tolist() if level])
    return Column(met.values, name, met.levels, "text")


def holds_numbers(vector: Any) -> bool:
    is_time = str(getattr(vector, "dtype", "")).startswith(("datetime", "timedelta"))
    return not is_time and (column := column_of(vector)).levels is None and column.kind != "date"


def names_in(data: Any) -> list[Any]:
    return list(data if isinstance(data, dict) else data.columns)


def is_table(data: Any) -> bool:
    return isinstance(data, dict) or is_a(data, "DataFrame", "Table")


def _named(data: Any, role: str, name: Any) -> Any:
    if is_table(data) and name in names_in(data):
        return data[name]
    if is_a(data, "DataFrame") and name == data.index.name:
        return data.index
    fail(ValueError, f"`{role}` is {name!r}, but " + ("no `data` was given" if data is None else "`data` has no such column"))


def read_columns(data: Any, roles: dict[str, Any]) -> dict[str, Column]:
    names = {role: given for role, given in roles.items() if isinstance(given, (str, int, float))}
    vectors = {role: _named(data, role, given) if role in names else given for role, given in roles.items() if given is not None}
    series = {role: vector for role, vector in vectors.items() if is_a(vector, "Series")}
    if any(not vector.index.equals(next(iter(series.values())).index) for vector in series.values()):
        import pandas as pd

        vectors |= {role: line.rename(series[role].name) for role, line in pd.DataFrame(series).items()}
    columns = {role: column_of(vector, names.get(role)) for role, vector in vectors.items()}
    lengths = {role: len(column.values) for role, column in columns.items()}
    if len(set(lengths.values())) > 1:
        fail(ValueError, "the variables must have one length, but " + " and ".join(f"`{role}` has {n}" for role, n in lengths.items()))
    return columns


def read_wide(data: Any) -> dict[str, Column]:
    """Reads data that come without `x` and `y`, as "values" and their "index", and "columns" unless they are one vector."""
    if is_a(data, "dict") and data and all(np.isscalar(value) for value in data.values()):
        return {"values": column_of(data.values()), "index": column_of(data.keys())}
    if is_table(data):
        vectors = {name: data[name] for name in names_in(data)}
    elif is_a(data, "ndarray") and data.ndim == 2:
        vectors = dict(enumerate(data.T))
    elif isinstance(data, (list, tuple)) and data and is_a(data[0], "ndarray", "list", "tuple", "Series"):
        vectors = {(item.name if is_a(item, "Series") and item.name is not None else i): item for i, item in enumerate(data)}
    else:
        values = column_of([] if data is None else data)
        return {"values": values, "index": _index_of(data, len(values.values))}
    numeric = {name: column_of(vector) for name, vector in vectors.items() if holds_numbers(vector)}
    if not numeric:
        fail(ValueError, "`data` has no column of numbers", "Name the variables, as in `x=...`.")
    sizes = [len(column.values) for column in numeric.values()]
    indexes = [_index_of(vectors[name], size) for name, size in zip(numeric, sizes, strict=True)]
    return {
        "values": Column(np.concatenate([column.values for column in numeric.values()])),
        "index": Column(np.concatenate([index.values for index in indexes]), indexes[0].name, indexes[0].levels, indexes[0].kind),
        "columns": Column(np.repeat(np.arange(len(sizes)), sizes).astype(float), None, list(numeric)),
    }


def _index_of(vector: Any, size: int) -> Column:
    if is_a(vector, "Series") and not is_a(vector.index, "MultiIndex"):
        return column_of(vector.index)
    return Column(np.arange(size, dtype=float), kind="unread" if is_a(vector, "Series") else "i")


def split(keys: Any, rows: Any) -> list[tuple[Any, Any]]:
    """Each distinct key of some rows, rising, with its rows in their order."""
    rows = rows[np.argsort(keys[rows], kind="stable")]
    distinct, starts = np.unique(keys[rows], return_index=True)
    return list(zip(distinct.tolist(), np.split(rows, starts[1:]), strict=False))
