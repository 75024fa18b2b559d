"""What indexes and arrays share: one column of values, without labels."""

from typing import Any

import numpy as np
from _drawbook import fail

import pandas as pd

from ._arguments import UNSET, is_integer, is_list_like
from ._arithmetic import ARITHMETIC, COMPARISONS, is_in, operate, unary
from ._calendar import DAY, NO_TIME, UNITS, moment_texts
from ._cells import categories_line, ends, listing, padded, quoted_cells, short_list
from ._column import TIMES, Column, column_of, from_items, numbers
from ._dtypes import cast, categorize, column_as, dtype_of, put
from ._keys import distinct, factorize, is_monotonic, match, sort_order
from ._options import settings
from ._summaries import extreme_place, summarise


def checked_places(key: Any, size: int) -> Any:
    """Places from a mask or from whole numbers, which may count from the end."""
    column = column_of(key).inferred()
    if column.kind == "bool":
        if len(column) != size:
            fail(IndexError, f"the mask has {len(column)} values for {size} rows")
        return np.flatnonzero(column.data)
    if not len(column):
        return np.zeros(0, int)
    if column.kind != "int":
        fail(IndexError, f"positions must be whole numbers, not {column.dtype_name}", "`.loc` picks by label.")
    places = column.data.astype(int)
    if places.min() < -size or places.max() >= size:
        fail(IndexError, f"a position is out of range for a length of {size}")
    return np.where(places < 0, places + size, places)


def checked_place(key: Any, size: int) -> int:
    if not is_integer(key):
        fail(TypeError, f"a position must be a whole number, not {key!r}", "`.loc` picks by label.")
    if not -size <= key < size:
        fail(IndexError, f"position {key} is out of range for a length of {size}")
    return int(key) % size


def members(values: Any) -> Column:
    if not is_list_like(values):
        fail(TypeError, f"`isin` needs a list of values, not {values!r}")
    if isinstance(values, (list, tuple, set, frozenset, dict)):
        return column_as(list(values), object) if any(item is None for item in values) else from_items(list(values))
    return column_of(values)


def array_of(column: Column, form: Any = None) -> Any:
    """NumPy's array for numbers, and otherwise pandas' own."""
    if column.is_numeric:
        return column.to_numpy()
    array = object.__new__(Categorical if column.kind == "category" else form or Array)
    array._values = column
    return array


def own_array(column: Column) -> Any:
    return column.data.copy() if column.is_numeric else array_of(column)


class Values:
    """Whatever has one `_column`: a series too."""

    __array_priority__ = 1000
    ndim = 1

    @property
    def _column(self) -> Column:
        raise NotImplementedError

    def __iter__(self) -> Any:
        return iter(self.tolist())

    def __array__(self, dtype: Any = None, copy: Any = None) -> Any:
        return self.to_numpy(dtype, bool(copy))

    def _days_since_1970(self) -> Any:
        """Where dates lie on a figure's axis."""
        column = self._column
        if column.holds_periods:
            column = pd._periods.to_moments(column)
        elif column.kind == "object" and len(column.pool) and all(hasattr(item, "toordinal") for item in column.pool):
            column = pd.to_datetime(self)._column
        return np.where(column.isna(), np.nan, column.data / DAY) if column.kind == "datetime" else None

    @property
    def dtype(self) -> Any:
        return dtype_of(self._column)

    @property
    def values(self) -> Any:
        column = self._column
        return array_of(column, NumPyTimes) if column.kind in TIMES else array_of(column.as_objects() if column.holds_periods else column)

    @property
    def hasnans(self) -> bool:
        return bool(self._column.isna().any())

    @property
    def is_unique(self) -> bool:
        return self.nunique(False) == len(self._column)

    @property
    def is_monotonic_increasing(self) -> bool:
        return is_monotonic([self._column])

    @property
    def is_monotonic_decreasing(self) -> bool:
        return is_monotonic([self._column], False)

    def tolist(self) -> list[Any]:
        return self._column.tolist()

    def to_list(self) -> list[Any]:
        return self.tolist()

    def to_numpy(self, dtype: Any = None, copy: bool = False, na_value: Any = UNSET) -> Any:
        column = self._column
        if na_value is not UNSET:
            column = put(column.decoded(), np.flatnonzero(column.isna()), na_value, True)
        values = (column if dtype is None else cast(column, dtype)).to_numpy()
        return values.copy() if copy or dtype is not None else values

    def item(self) -> Any:
        if len(self._column) != 1:
            fail(ValueError, f"`item` needs exactly one value, but there are {len(self._column)}")
        return self.tolist()[0]

    def nunique(self, dropna: bool = True) -> int:
        return summarise("nunique", self._column, dropna)

    def argmax(self, axis: Any = None, skipna: bool = True) -> int:
        return extreme_place("max", self._column, skipna)

    def argmin(self, axis: Any = None, skipna: bool = True) -> int:
        return extreme_place("min", self._column, skipna)

    def searchsorted(self, value: Any, side: str = "left") -> Any:
        if self._column.kind not in TIMES:
            return np.searchsorted(self.to_numpy(), value, side=side)
        found = np.searchsorted(self._column.data, cast(column_of(value if is_list_like(value) else [value]), self.dtype).data, side=side)
        return found if is_list_like(value) else found[0]

    def factorize(self, sort: bool = False) -> tuple[Any, Any]:
        codes, firsts = factorize(self._column, sort)
        return codes, pd._index.make_index([self._column.take(firsts)])


class Vector(Values):
    def _like(self, column: Column) -> Any:
        return array_of(column)

    def _take(self, places: Any) -> Any:
        return self._like(self._column.take(places))

    def _keys(self) -> list[Column]:
        return [self._column]

    def _item(self, place: int) -> Any:
        return self._column.item(place)

    def __len__(self) -> int:
        return len(self._column)

    def __bool__(self) -> bool:
        fail(ValueError, "several values are neither true nor false", "Use `len(...)`, `.any()` or `.all()`.")

    def __getitem__(self, key: Any) -> Any:
        if isinstance(key, slice):
            return self._take(key)
        if isinstance(key, tuple):
            fail(ValueError, "this has only one axis", "Use `.to_numpy()` first.")
        return self._take(checked_places(key, len(self))) if is_list_like(key) else self._item(checked_place(key, len(self)))

    def _operate(self, name: str, other: Any, reflected: bool) -> Any:
        if hasattr(other, "_arrays"):
            return NotImplemented
        if is_list_like(other):
            other = column_of(other)
            if len(other) != len(self):
                fail(ValueError, f"the two sides have {len(self)} and {len(other)} values")
        result = operate(name, other, self._column) if reflected else operate(name, self._column, other)
        return result.data if name in COMPARISONS else self._like(result)

    def __neg__(self) -> Any:
        return self._like(unary("neg", self._column))

    def __abs__(self) -> Any:
        return self._like(unary("abs", self._column))

    @property
    def size(self) -> int:
        return len(self)

    @property
    def shape(self) -> tuple[int]:
        return (len(self),)

    def take(self, indices: Any) -> Any:
        return self._take(checked_places(indices, len(self)))

    def copy(self, deep: bool = True) -> Any:
        return self._take(slice(None))

    def astype(self, dtype: Any) -> Any:
        return self._like(cast(self._column, dtype))

    def isna(self) -> Any:
        return self._column.isna()

    def notna(self) -> Any:
        return ~self._column.isna()

    isnull, notnull = isna, notna

    def dropna(self) -> Any:
        return self._take(np.flatnonzero(self.notna()))

    def fillna(self, value: Any) -> Any:
        return self._like(put(self._column, np.flatnonzero(self.isna()), value, True))

    def isin(self, values: Any) -> Any:
        return is_in(self._column, members(values))

    def unique(self) -> Any:
        return self._like(distinct(self._column))

    def argsort(self) -> Any:
        return sort_order(self._keys())

    def sort_values(self, *, ascending: bool = True, na_position: str = "last") -> Any:
        return self._take(sort_order(self._keys(), ascending, na_position))

    def repeat(self, repeats: Any) -> Any:
        return self._take(np.repeat(np.arange(len(self)), repeats))

    def min(self) -> Any:
        return summarise("min", self._column)

    def max(self) -> Any:
        return summarise("max", self._column)

    def any(self) -> Any:
        return summarise("any", self._column)

    def all(self) -> Any:
        return summarise("all", self._column)

    def map(self, mapper: Any, na_action: str | None = None) -> Any:
        return self._like(pd.Series(self._column).map(mapper, na_action)._column)

    def value_counts(self, **options: Any) -> Any:
        return pd.Series(self._column, name=getattr(self, "name", None)).value_counts(**options)

    def _shown(self) -> tuple[Any, bool]:
        most = settings["display.max_seq_items"] or len(self)
        is_cut = len(self) > most
        return self._take(np.array(ends(len(self), min(most // 2, 10)), int)) if is_cut else self, is_cut


def define_operators(cls: type, names: Any) -> None:
    """Sends `a + b` and its like to the class's `_operate`."""

    def method(name: str, reflected: bool) -> Any:
        return lambda self, other: self._operate(name, other, reflected)

    for name in names:
        setattr(cls, f"__{name}__", method(name, False))
        if name not in COMPARISONS:
            setattr(cls, f"__r{name}__", method(name, True))


define_operators(Vector, ARITHMETIC | COMPARISONS)


class Array(Vector):
    """Text, times or objects, where pandas gives an array of its own or one that NumPy lacks here."""

    _values: Column
    __lacks__ = {"Use `.to_numpy()` first.": ["reshape", "flatten", "ravel", "T", "sum", "mean", "sort"]}

    @property
    def _column(self) -> Column:
        return self._values

    def __setitem__(self, key: Any, value: Any) -> None:
        fail(ValueError, "these values are read-only", "Change the series, or a list from `.tolist()`.")

    def _words(self) -> list[str]:
        return [repr(item) for item in self.tolist()]

    def _text(self, mark: str, indent: int) -> str:
        """As NumPy lays objects out."""
        words = self._words()
        lines = [""]
        for word in [*words[:3], "...", *words[-3:]] if len(words) > 1000 else words:
            if lines[-1] and indent + len(lines[-1]) + len(word) > 75 - len(mark):
                lines.append("")
            lines[-1] += word + mark
        return "[" + ("\n" + " " * indent).join(line.rstrip() for line in lines).removesuffix(",") + "]"

    def __str__(self) -> str:
        return self._text(" ", 1) if self._values.kind == "object" and not self._values.holds_periods else repr(self)

    def __repr__(self) -> str:
        kind = "period" if self._values.holds_periods else self._values.kind
        if kind == "object":
            return f"array({self._text(', ', 7)}, dtype=object)"
        shown, is_cut = self._shown()
        words = quoted_cells(shown._values) if kind == "str" else [f"'{item}'" for item in shown]
        title = {"str": "String", "datetime": "Datetime", "timedelta": "Timedelta", "period": "Period"}[kind]
        return f"<{title}Array>\n{listing(words, is_cut, 1, True)}\nLength: {len(self)}, dtype: {self.dtype}"


class NumPyTimes(Array):
    """`.values` of dates or durations, which NumPy lacks here. They print as in NumPy, but an item is pandas' own."""

    def _like(self, column: Column) -> Any:
        return array_of(column, NumPyTimes if column.kind in TIMES else None)

    def _words(self) -> list[str]:
        column = self._values
        if column.kind == "timedelta":
            words = ["'NaT'" if tick == NO_TIME else str(tick // UNITS[column.detail]) for tick in column.data.tolist()]
        else:
            words = [f"'{text.replace(' ', 'T')}'" for text in moment_texts(column.data, {"s": 0, "ms": 3, "us": 6}[column.detail])]
        return padded(words, str.rjust)

    def __str__(self) -> str:
        return self._text(" ", 1)

    def __repr__(self) -> str:
        text, dtype = f"array({self._text(', ', 7)},", f"dtype='{self.dtype}')"
        return text + ("\n      " if len(text.rpartition("\n")[2]) + len(dtype) >= 75 else " ") + dtype


class Categories:
    """The methods of categoricals, for a class that has `_column` and `_like`."""

    _column: Any
    _like: Any

    @property
    def categories(self) -> Any:
        return pd.Index(self._column.pool)

    @property
    def ordered(self) -> bool:
        return self._column.detail

    @property
    def codes(self) -> Any:
        count = len(self._column.pool)
        return self._like(numbers(self._column.data.astype("int8" if count < 127 else "int16" if count < 32767 else "int32")))

    def set_categories(self, new_categories: Any, ordered: bool | None = None) -> Any:
        return self._like(categorize(self._column, column_of(new_categories), self.ordered if ordered is None else ordered))

    def reorder_categories(self, new_categories: Any, ordered: bool | None = None) -> Any:
        if len(new_categories) != len(self.categories) or set(new_categories) != set(self.categories):
            fail(ValueError, f"the new order must list the same categories: {self.categories.tolist()}")
        return self.set_categories(new_categories, ordered)

    def rename_categories(self, new_categories: Any) -> Any:
        old = self.categories.tolist()
        if isinstance(new_categories, dict):
            new_categories = [new_categories.get(name, name) for name in old]
        pool = column_of([new_categories(name) for name in old] if callable(new_categories) else new_categories)
        if len(distinct(pool)) != len(old) or len(pool) != len(old):
            fail(ValueError, f"{len(old)} different names are needed, one for each category")
        return self._like(Column("category", self._column.data, pool, self.ordered))

    def add_categories(self, new_categories: Any) -> Any:
        return self.set_categories([*self.categories, *(new_categories if is_list_like(new_categories) else [new_categories])])

    def remove_categories(self, removals: Any) -> Any:
        return self.set_categories(self.categories.drop(removals))

    def remove_unused_categories(self) -> Any:
        return self.set_categories(self.categories[match([self._column], [self._column.pool]) >= 0])

    def as_ordered(self) -> Any:
        return self._like(categorize(self._column, None, True))

    def as_unordered(self) -> Any:
        return self._like(categorize(self._column, None, False))


class Categorical(Array, Categories):
    """Values from a fixed list of categories, each with its code.

    Example:
        import pandas as pd
        pd.Categorical(["low", "high", "low"], categories=["low", "high"]).codes
    """

    def __init__(self, values: Any, categories: Any = None, ordered: bool | None = None, dtype: Any = None) -> None:
        column = column_of(values)
        if dtype is not None:
            self._values = cast(column, dtype)
            return
        if ordered is None:
            ordered = column.kind == "category" and column.detail
        self._values = categorize(column, None if categories is None else column_of(categories), bool(ordered))

    @classmethod
    def from_codes(cls, codes: Any, categories: Any, ordered: bool = False) -> Any:
        codes, empty = cast(column_of(codes), int).data, cls([], categories, ordered)._values
        if len(codes) and (codes.min() < -1 or codes.max() >= len(empty.pool)):
            fail(ValueError, f"codes must lie between -1 and {len(empty.pool) - 1}")
        return array_of(empty.with_data(codes))

    def value_counts(self, dropna: bool = True) -> Any:  # pyright: ignore
        return pd.Series(self._values).value_counts(sort=False, dropna=dropna)

    def __repr__(self) -> str:
        column = self._values
        between = "\n" if len(column) else ", "
        length = f"Length: {len(column)}\n" if len(column) > 10 else ""
        return f"[{', '.join(short_list(column, 10, 5))}]{between}{length}{categories_line(column)}"
