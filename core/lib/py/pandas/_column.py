"""A column of values of one type. It never changes, so frames share their columns freely: that is copy-on-write."""

from typing import Any

import _frame
import numpy as np
from _drawbook import fail

from ._arguments import is_list_like, is_number, unsupported
from ._calendar import NO_TIME
from ._scalars import NA, Interval, NaT, Timedelta, Timestamp, as_time, finer, is_missing

NUMERIC = ("bool", "int", "float")
TIMES = {"datetime": Timestamp, "timedelta": Timedelta}
SUMMARIES = ""  # the detail of objects that summarise a frame. In pandas, each NaN among those may equal no other.
_NUMPY_KINDS = {"b": "bool", "i": "int", "u": "int", "f": "float"}


class Column:
    """
    kind                 data                   pool                detail
    bool, int, float     the values
    str                  codes, -1 if missing   the distinct texts
    object               codes, -1 for NaN      any values          for intervals and periods, the name of their dtype
    category             codes, -1 if missing   a Column            whether they are ordered
    datetime, timedelta  microseconds                               the unit that the dtype names
    """

    def __init__(self, kind: str, data: Any, pool: Any = None, detail: Any = None) -> None:
        self.kind, self.data, self.pool, self.detail = kind, data, pool, detail

    def __len__(self) -> int:
        return len(self.data)

    @property
    def is_numeric(self) -> bool:
        return self.kind in NUMERIC

    @property
    def holds_periods(self) -> bool:
        return self.kind == "object" and str(self.detail).startswith("period")

    @property
    def period_name(self) -> str:
        return self.detail[len("period[") : -1]

    @property
    def gap(self) -> Any:
        """What stands in `data` for a missing value."""
        return -1 if self.pool is not None else NO_TIME if self.kind in TIMES else np.nan

    @property
    def dtype_name(self) -> str:
        if self.kind in TIMES:
            return f"{self.kind}64[{self.detail}]"
        return str(self.data.dtype) if self.kind in NUMERIC else self.kind == "object" and self.detail or self.kind

    def with_data(self, data: Any) -> Column:
        return Column(self.kind, data, self.pool, self.detail)

    def take(self, places: Any) -> Column:
        """By a slice, or by places that are all in range."""
        return self.with_data(self.data[places] if isinstance(places, slice) else _frame.take(self.data, places))

    def take_or_missing(self, places: Any) -> Column:
        """The place -1 gives a missing value, for which ints become floats and bools objects."""
        column = self
        if self.kind in ("bool", "int"):
            if not len(places) or places.min() >= 0:
                return self.take(places)
            column = self.as_objects() if self.kind == "bool" else numbers(self.data.astype(float))
        return column.with_data(_frame.take(column.data, places, column.gap))

    def masked(self, missing: Any) -> Column:
        return self.take_or_missing(np.where(missing, -1, np.arange(len(self)))) if missing.any() else self

    def compact(self) -> Column:
        """The same values, with none in the pool that no row uses."""
        codes, firsts = _frame.factorize(self.data, -1, False)
        return Column(self.kind, codes, _frame.unpack(self.pool, _frame.take(self.data, firsts), None), self.detail)

    def isna(self) -> Any:
        if self.kind == "float":
            return np.isnan(self.data)
        if self.kind in NUMERIC:
            return np.zeros(len(self), bool)
        if self.kind == "object":
            return self.test(is_missing, True)
        return self.data == self.gap

    def refuse_if_void(self, what: str) -> None:
        """With no value to work on, pandas lets some operations through that the type lacks."""
        if self.pool is not None and self.isna().all():
            unsupported(f"{what} of a column of {self.dtype_name} in which every value is missing", "Use `.astype(float)` first.")

    def known(self) -> Column:
        missing = self.isna()
        return self.with_data(self.data[~missing]) if missing.any() else self

    def test(self, holds: Any, if_missing: bool = False) -> Any:
        """Asks once about each distinct text or object."""
        used = self.compact()
        return _frame.take(np.array([bool(holds(item)) for item in used.pool], bool), used.data, if_missing)

    def convert(self, function: Any) -> Column:
        """Calls a function once for each distinct text or object that is not missing."""
        used = self.compact()
        return from_items([item if is_missing(item) else function(item) for item in used.pool]).take_or_missing(used.data)

    def item(self, place: int) -> Any:
        value = self.data[place]
        if self.kind in NUMERIC:
            return value
        if self.kind in TIMES:
            return TIMES[self.kind]._of(value, self.detail)
        if value < 0:
            return self.pool.take_or_missing(np.array([-1])).item(0) if self.kind == "category" else NaT if self.holds_periods else np.nan
        return self.pool.item(value) if self.kind == "category" else self.pool[value]

    def tolist(self) -> list[Any]:
        if self.kind in NUMERIC:
            return self.data.tolist()
        if self.kind in TIMES:
            return [TIMES[self.kind]._of(tick, self.detail) for tick in self.data.tolist()]
        if self.kind == "category":
            return self.decoded().tolist() if self.pool.kind in TIMES else _frame.unpack(self.pool.tolist(), self.data, np.nan)
        return _frame.unpack(self.pool, self.data, NaT if self.holds_periods else np.nan)

    def decoded(self) -> Column:
        return self.pool.take_or_missing(self.data) if self.kind == "category" else self

    def as_objects(self) -> Column:
        is_pooled = self.kind in ("str", "object") and not self.holds_periods
        return Column("object", self.data, self.pool) if is_pooled else objects(self.tolist())

    def inferred(self) -> Column:
        """Objects as a type of their own, if they have one."""
        return from_items(self.tolist()) if self.kind == "object" and not self.holds_periods else self

    def as_constructed(self) -> Column:
        """Where pandas builds a result from an array of objects, text and times get their own types, but numbers do not."""
        inferred = self.inferred()
        return self if inferred.is_numeric else inferred

    def to_numpy(self) -> Any:
        column = self.decoded().inferred()
        if column.kind in NUMERIC:
            return _frame.frozen(column.data)
        if not len(column):
            return np.array([])
        if column.kind in TIMES:
            unsupported("NumPy arrays of dates and durations", "Use a field such as `.dt.year`, or divide a duration by a `pd.Timedelta`.")
        if column.kind == "object" or column.isna().any():
            unsupported("NumPy arrays of objects, such as text beside numbers or missing values", "Use `.tolist()`, or pick the numbers.")
        used = column.compact()
        return np.array(used.pool)[used.data]


def numbers(data: Any) -> Column:
    """Takes over an array that nothing else will change."""
    kind = _NUMPY_KINDS.get(data.dtype.kind)
    if kind is None:
        unsupported(f"columns of {data.dtype}")
    return Column(kind, data)


def objects(items: list[Any]) -> Column:
    return Column("object", np.arange(len(items)), items)


def texts(items: list[Any]) -> Column:
    """Takes strings and missing values."""
    codes, pool = _frame.pack(items)
    return Column("str", np.full(len(items), -1), []) if pool is None else Column("str", codes, pool)


def from_items(items: list[Any]) -> Column:
    data, pool = _frame.pack(items)
    if data is not None:
        return numbers(data) if pool is None else Column("str", data, pool)
    known = [item for item in items if not is_missing(item)]
    if known and all(isinstance(item, str) for item in known):
        return texts([None if is_missing(item) else str(item) for item in items])
    if items and all(isinstance(item, (np.number, float)) or type(item) is int and abs(item) < 2**63 for item in items):
        return numbers(np.array(items))
    if known and all(isinstance(item, Interval) and item.closed == known[0].closed for item in known):
        ends = from_items([end for item in known for end in (item.left, item.right)])
        return Column("object", np.arange(len(items)), items, f"interval[{ends.dtype_name}, {known[0].closed}]")
    if known and all(hasattr(type(item), "_is_period") and item.freq.name == known[0].freq.name for item in known):
        return Column("object", np.arange(len(items)), items, f"period[{known[0].freqstr}]")
    return _from_times(items, known) or objects(items)


def _from_times(items: list[Any], known: list[Any]) -> Column | None:
    if not known:
        is_time = any(hasattr(item, "_ticks") for item in items) and not any(item is NA for item in items)
        return Column("datetime", np.full(len(items), NO_TIME), None, "s") if is_time else None
    first = as_time(known[0])
    if first is None or any(type(as_time(item)) is not type(first) for item in known):
        return None
    times, unit = [as_time(item) for item in items], "s"
    for name in {time.unit for time in times if time is not None}:
        unit = finer(unit, name)
    ticks = np.array([NO_TIME if time is None else time._ticks for time in times])
    return Column("datetime" if isinstance(first, Timestamp) else "timedelta", ticks, None, unit)


def repeated(value: Any, count: int) -> Column:
    return numbers(np.full(count, value)) if is_number(value) and abs(float(value)) < 2**63 else _repeated_item(value, count)


def _repeated_item(value: Any, count: int) -> Column:
    return from_items([value]).take(np.zeros(count, int))


def column_of(values: Any) -> Column:
    """Any one-dimensional values, without their labels."""
    if isinstance(values, Column):
        return values
    if hasattr(type(values), "_column"):
        return values._column
    if isinstance(values, range):
        return numbers(np.arange(values.start, values.stop, values.step))
    if isinstance(values, (set, frozenset)):
        fail(TypeError, "a set has no order, so it cannot be a column", "Use `sorted(...)`.")
    if not isinstance(values, np.ndarray) and hasattr(type(values), "__array__"):
        values = np.asarray(values)
    if not is_list_like(values):
        fail(TypeError, f"a list or an array is needed here, not {values!r}")
    if not isinstance(values, np.ndarray):
        return from_items(list(values))
    if values.ndim != 1:
        fail(ValueError, f"a column must be one-dimensional, but this has the shape {values.shape}")
    return texts(values.tolist()) if values.dtype.kind == "U" else numbers(values.copy())


def same_categories(first: Column, second: Column) -> bool:
    return first.detail == second.detail and (first.pool is second.pool or first.pool.tolist() == second.pool.tolist())


def concatenate(columns: list[Column]) -> Column:
    """End to end, in the type that holds them all."""
    first = columns[0]
    if len(columns) == 1:
        return first
    if all(column.kind == "category" and same_categories(first, column) for column in columns):
        return first.with_data(np.concatenate([column.data for column in columns]))
    given, columns = columns, [column.decoded() for column in columns]
    first, kinds = columns[0], {column.kind for column in columns}
    if kinds <= {"int", "float"} or kinds == {"bool"}:
        return numbers(np.concatenate([column.data for column in columns]))
    if len(kinds) == 1 and first.kind in TIMES:
        unit = first.detail
        for column in columns:
            unit = finer(unit, column.detail)
        return Column(first.kind, np.concatenate([column.data for column in columns]), None, unit)
    if kinds != {"str"} and (kinds != {"object"} or any(column.detail != first.detail for column in columns)):
        columns = [column.as_objects() for column in given]
    return _pooled(columns)


def _pooled(columns: list[Column]) -> Column:
    first = columns[0]
    if all(column.pool is first.pool for column in columns):
        return first.with_data(np.concatenate([column.data for column in columns]))
    pool: list[Any] = []
    parts = []
    for column in columns:
        used = column.compact() if len(column.pool) > len(column) else column
        parts.append(np.where(used.data < 0, -1, used.data + len(pool)) if pool else used.data)
        pool += used.pool
    if first.kind == "str":
        return texts(pool).take_or_missing(np.concatenate(parts))
    return Column("object", np.concatenate(parts), pool, first.detail)
