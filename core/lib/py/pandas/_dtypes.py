"""The types of columns, and conversion between them."""

from typing import Any

import _frame
import numpy as np
from _drawbook import fail

import pandas as pd

from . import _calendar as calendar
from ._arguments import is_list_like, unsupported
from ._calendar import NO_TIME
from ._column import TIMES, Column, column_of, concatenate, from_items, numbers, objects, repeated, same_categories, texts
from ._keys import duplicated, factorize, match
from ._scalars import Timedelta, Timestamp, is_missing


class Dtype:
    """A type that NumPy lacks here."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.kind = "M" if name.startswith("datetime") else "m" if name.startswith("timedelta") else "O"

    def __eq__(self, other: Any) -> bool:
        return self.name == name_of(other) or self.name == "str" and other == "string"

    def __hash__(self) -> int:
        return hash(self.name)

    def __str__(self) -> str:
        return self.name

    def __repr__(self) -> str:
        if self.kind != "O":
            return f"dtype('<{self.kind}8{self.name[self.name.index('[') :]}')"
        return {"object": "dtype('O')", "str": "<StringDtype(storage='python', na_value=nan)>"}.get(self.name, self.name)


class CategoricalDtype(Dtype):
    def __init__(self, categories: Any = None, ordered: bool = False) -> None:
        super().__init__("category")
        self._pool, self.ordered = None if categories is None else column_of(categories), bool(ordered)

    def _key(self) -> tuple[Any, bool]:
        return None if self._pool is None else (tuple if self.ordered else frozenset)(self._pool.tolist()), self.ordered

    def __eq__(self, other: Any) -> bool:
        return self._key() == other._key() if isinstance(other, CategoricalDtype) else super().__eq__(other)

    def __hash__(self) -> int:
        return hash((self._pool is None or len(self._pool), self.ordered))

    @property
    def categories(self) -> Any:
        return None if self._pool is None else pd.Index(self._pool)

    def __repr__(self) -> str:
        if self._pool is None:
            return f"CategoricalDtype(categories=None, ordered={self.ordered}, categories_dtype=None)"
        shown = self.categories._listing("CategoricalDtype").rstrip(", \n")
        return f"CategoricalDtype(categories={shown}, ordered={self.ordered}, categories_dtype={self._pool.dtype_name})"


def name_of(dtype: Any) -> str:
    if isinstance(dtype, Dtype):
        return dtype.name
    if dtype is str or dtype is object:
        return dtype.__name__
    if isinstance(dtype, str):
        return {"O": "object", "int": "int64", "float": "float64", "<M8[us]": "datetime64[us]"}.get(dtype, dtype)
    return str(np.dtype(dtype)) if isinstance(dtype, (type, np.dtype)) else repr(dtype)


def refuse_dtypes(items: list[Any], what: str) -> None:
    """NumPy's dtypes have a length and a partial order, which pandas' answer would follow."""
    if any(isinstance(item, (np.dtype, Dtype)) for item in items):
        unsupported(f"{what} of dtypes", "Use `.astype(str)` first.")


def dtype_of(column: Column) -> Any:
    if column.kind == "category":
        return CategoricalDtype(column.pool, column.detail)
    return column.data.dtype if column.is_numeric else Dtype(column.dtype_name)


def categorize(column: Column, categories: Column | None = None, ordered: bool = False) -> Column:
    if categories is None and column.kind == "category":
        return Column("category", column.data, column.pool, ordered)
    if categories is None:
        try:
            codes, firsts = factorize(column, True)
        except TypeError:  # objects that have no order keep that of the rows
            if ordered:
                raise
            codes, firsts = factorize(column)
        return Column("category", codes, column.take(firsts).inferred(), ordered)
    categories = categories.decoded()
    if categories.isna().any() or duplicated([categories], "first").any():
        fail(ValueError, "categories must all differ, and none can be missing")
    return Column("category", match([categories], [column]), categories, ordered)


def to_texts(column: Column) -> Column:
    if column.kind in ("str", "object"):
        return column if column.kind == "str" else texts([None if is_missing(item) else str(item) for item in column.tolist()])
    if column.kind == "category":
        return to_texts(column.pool).take_or_missing(column.data)
    if column.kind == "float":  # 0.0 and -0.0 are one key
        return texts(column.data.astype(str).tolist()).masked(column.isna())
    codes, firsts = factorize(column)
    write = {"datetime": calendar.moment_texts, "timedelta": calendar.duration_texts}.get(column.kind)
    values = column.data[firsts]
    return texts(write(values) if write else values.astype(str).tolist()).take_or_missing(codes)


def to_times(column: Column, kind: str, unit: str | None = None) -> Column:
    if column.kind != kind:
        column = column.decoded()
        if column.holds_periods:
            unsupported("this conversion of periods", "Use `.dt.to_timestamp()`.")
        if column.is_numeric and not column.isna().all():
            unsupported(f"`astype` from numbers to {kind}64", f'Use `pd.to_{kind}(..., unit="D")`.')
        column = column.as_objects().convert(Timestamp if kind == "datetime" else Timedelta)
        if column.kind != kind:
            column = Column(kind, np.full(len(column), NO_TIME), None, "s")
    if unit is None:
        return column
    step = calendar.unit_length(unit)
    return Column(kind, np.where(column.isna(), NO_TIME, column.data // step * step), None, unit)


def _to_numbers(column: Column, dtype: Any) -> Column:
    if column.holds_periods or column.kind == "category" and dtype.kind == "b" and column.isna().any():
        unsupported(f"`astype({dtype})` of periods, or of categories with missing values")
    column = column.decoded()
    if column.kind in TIMES:
        if dtype.kind == "b":
            return numbers(column.data != 0)
        if dtype != np.int64:
            fail(TypeError, f"{column.dtype_name} cannot be converted to {dtype}")
        return numbers(np.where(column.isna(), NO_TIME, column.data // calendar.UNITS[column.detail]))
    if not column.is_numeric:
        if dtype.kind == "b":
            return numbers(column.test(bool, True))
        if dtype.kind != "f" and column.isna().any():
            fail(ValueError, "a missing value cannot be converted to an integer", "Use `.dropna()` or `.fillna(...)` first.")
        used = column.compact()
        convert = float if dtype.kind == "f" else int
        values = np.array([np.nan if is_missing(item) else convert(item) for item in used.pool], convert)
        column = numbers(values).take_or_missing(used.data)
    if column.kind == "float" and dtype.kind in "iu" and not np.isfinite(column.data).all():
        fail(ValueError, "missing or infinite values cannot be converted to integers", "Use `.dropna()` or `.fillna(...)` first.")
    return numbers(column.data.astype(dtype))


def cast(column: Column, dtype: Any) -> Column:
    name = name_of(dtype)
    if isinstance(dtype, CategoricalDtype):
        return categorize(column, dtype._pool, dtype.ordered)
    if name == column.dtype_name:
        return column
    if name in ("category", "str", "object"):
        return {"category": categorize, "str": to_texts, "object": Column.as_objects}[name](column)
    if name.startswith("period[") and column.kind == "datetime":
        return pd._periods.to_periods(column, name[len("period[") : -1])
    if name.startswith(("datetime64[", "timedelta64[")):
        return to_times(column, name[: name.index("64")], name[name.index("[") + 1 : -1])
    if name.startswith(("Int", "UInt", "Float", "boolean", "string", "period", "interval")):
        unsupported(f"the dtype {name!r}", 'Use "float64" for numbers with missing values, and "str" for text.')
    return _to_numbers(column, np.dtype(dtype))


def column_as(values: Any, dtype: Any) -> Column:
    """For a constructor, which loses no fraction and turns no int into a float on the way to text."""
    if dtype is None:
        return column_of(values)
    as_given = isinstance(values, (list, tuple)) and name_of(dtype) in ("object", "str")
    column = objects(list(values)) if as_given else column_of(values)
    converted = cast(column, dtype)
    if column.kind == "float" and converted.kind == "int" and (converted.data != column.data).any():
        fail(ValueError, f"these floats are not all whole, so they cannot be {converted.dtype_name}", "Use `.astype(int)` to cut them.")
    return converted


def _fitted(values: Column, target: Column) -> Column | None:
    """The values in the target's type, if it holds them without loss."""
    kind = target.kind
    if target.holds_periods and values.isna().all():
        return target.with_data(np.full(len(values), -1))
    if kind == "object":
        return values.inferred() if target.holds_periods else values if values.kind == kind else values.as_objects()
    if kind == "category":
        if values.kind == kind and same_categories(values, target):
            return values
        codes = match([target.pool], [values])
        return None if ((codes < 0) & ~values.isna()).any() else target.with_data(codes)
    values = values.decoded()
    if kind != "bool" and values.isna().all() and (kind in TIMES or values.kind not in TIMES):
        return target.take_or_missing(np.full(len(values), -1))
    values = values.inferred()
    if kind in ("int", "float") and values.kind in ("int", "float"):
        if kind == "int" and not np.isfinite(values.data).all():
            return None
        converted = values.data.astype(target.data.dtype)
        return numbers(converted) if kind == "float" or (converted == values.data).all() else None
    if kind in TIMES and values.kind == "str":
        try:
            return to_times(values, kind)
        except ValueError:
            return None
    return values if values.kind == kind else None


def put(column: Column, places: Any, values: Any, widen: bool = False) -> Column:
    """A copy with a Column of values, or one value, at some places. Only with `widen` may the type change to hold them."""
    if not len(places):
        return column
    if not isinstance(values, Column):
        values = objects([values]) if column.kind == "object" or is_list_like(values) else repeated(values, 1)
    fitted = _fitted(values, column)
    if fitted is None:
        if column.kind == "category":
            fail(TypeError, "a categorical column takes only its own categories", "Add one with `.cat.add_categories(...)`.")
        if not widen:
            hint = "Convert the column first, as with `.astype(float)` or `.astype(object)`."
            fail(TypeError, f"Invalid value {values.tolist()[0]!r} for dtype '{column.dtype_name}'", hint)
        fitted = values
    both = concatenate([column, fitted])
    data = both.data[: len(column)]  # of a new array
    data[places] = both.data[len(column) :]
    return both.with_data(data)


def take_fitting(column: Column, places: Any, fill_value: Any) -> Column:
    """As `take_filled`, where only numbers may change their type to hold the value."""
    taken = take_filled(column, places, fill_value)
    if taken.kind != column.kind and not column.is_numeric:
        fail(TypeError, f"Invalid value {fill_value!r} for dtype '{column.dtype_name}'")
    return taken


def take_filled(column: Column, places: Any, fill_value: Any) -> Column:
    """The place -1 gives `fill_value`."""
    if is_missing(fill_value) or not (places < 0).any():
        return column.take_or_missing(places)
    filler = from_items([fill_value])
    both = concatenate([column, _fitted(filler, column) or filler])
    return both.with_data(_frame.take(both.data, places, both.data[-1]))
