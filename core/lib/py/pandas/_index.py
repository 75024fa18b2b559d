"""The labels of an axis."""

from typing import Any

import _frame
import numpy as np
from _drawbook import fail

import pandas as pd

from ._arguments import as_labels, is_list_like, is_many, refuse_lacking
from ._calendar import Frequency
from ._cells import cells_of, ends, listing, padded, plain, quoted_cells
from ._column import TIMES, Column, column_of, concatenate, from_items, numbers, objects
from ._dtypes import column_as, to_times
from ._keys import duplicated, group_codes, is_monotonic, match, same_values
from ._origins import Origin, origin_of
from ._scalars import as_time
from ._vector import Categories, Vector, array_of

_LACKING = {
    "": """array asof asof_locs as_unit get_indexer_for get_indexer_non_unique groupby infer_objects inferred_freq inferred_type isocalendar
        join memory_usage nbytes putmask ravel reindex remove_unused_levels set_codes set_levels slice_indexer slice_locs sortlevel
        tz tz_convert tz_localize view""".split()
}


class Labels:
    """What indexes share and never change: a column for each level, or a range."""

    def __init__(self, levels: list[Column] | None, span: range | None = None, freq: Frequency | None = None) -> None:
        self._levels, self.span, self.freq = levels, span, freq
        self.size = len(levels[0]) if levels else len(span or ())
        self.places, self.made = _frame.new_memo(), _frame.new_memo()
        self.origins: list[Origin] | None = None  # only in a MultiIndex

    @property
    def levels(self) -> list[Column]:
        return self._levels or _frame.recall(self.made, lambda: [column_of(self.span)])


def _index(labels: Labels, names: list[Any]) -> Any:
    if labels.span is not None:
        cls = RangeIndex
    elif labels.origins is not None:
        cls = MultiIndex
    else:
        level = labels.levels[0]
        cls = _CLASSES.get(level.detail.partition("[")[0] if level.kind == "object" and level.detail else level.kind, Index)
    index = object.__new__(cls)
    index._labels, index._names, index._owner = labels, names, None
    return index


def make_index(levels: list[Column], names: list[Any] | None = None, freq: Frequency | None = None, origins: Any = None) -> Any:
    """With `origins`, even a single level makes a MultiIndex."""
    labels = Labels(levels, None, freq)
    if origins or len(levels) > 1:
        labels.origins = origins or [origin_of(level) for level in levels]
    return _index(labels, names or [None] * len(levels))


def counting(size: int) -> Any:
    return _index(Labels(None, range(size)), [None])


def from_tuples(rows: list[Any], names: list[Any] | None = None) -> Any:
    depth = max(map(len, rows)) if rows else len(names or ())
    return make_index([from_items([row[k] if k < len(row) else np.nan for row in rows]) for k in range(depth)], names)


def as_index(values: Any) -> Any:
    """An index that nothing else can rename."""
    if isinstance(values, Index):
        return values._named(values._names)
    if isinstance(values, range):
        return _index(Labels(None, values), [None])
    if isinstance(values, list) and values and all(is_many(item) for item in values):
        return MultiIndex.from_arrays(values)
    column = column_of(values)
    if column.kind == "object" and len(column) and all(isinstance(item, tuple) and len(item) > 1 for item in column.tolist()):
        return from_tuples(column.tolist())
    return make_index([column], [values.name if isinstance(values, pd.Series) else None])


def common_names(indexes: list[Any]) -> list[Any]:
    first = indexes[0]._names
    return [name if all(index._names[k : k + 1] == [name] for index in indexes) else None for k, name in enumerate(first)]


def append_all(indexes: list[Any]) -> Any:
    names = common_names(indexes)
    filled = [index for index in indexes if len(index)] or indexes[:1]
    if len(filled) == 1 and filled[0].nlevels == len(names):
        return filled[0]._named(names)
    if any(index.nlevels != len(names) for index in filled):
        return make_index([concatenate([index._column for index in filled])])
    origins = filled[0]._labels.origins if all(index._labels.origins is filled[0]._labels.origins for index in filled) else None
    joined = make_index([concatenate([index._keys()[k] for index in filled]) for k in range(len(names))], names, None, origins)
    return as_range(joined) if all(isinstance(index, RangeIndex) for index in filled) else joined


def _read_as(words: Column, level: Column) -> Column:
    try:
        if level.holds_periods:
            return words.convert(lambda text: pd.Period(text, level.period_name))
        return to_times(words, level.kind) if level.kind in TIMES else words
    except ValueError:  # other labels, which match no date
        return words


def as_range(index: Any) -> Any:
    """Whole numbers in even steps as a range."""
    level = index._keys()[0]
    step = index.nlevels == 1 and level.dtype_name == "int64" and _frame.even_step(level.data)
    if not step:
        return index
    start = int(level.data[0]) if len(level) else 0
    return _index(Labels(None, range(start, start + step * len(level), step)), index._names)


def product(levels: list[Column], names: list[Any] | None = None) -> Any:
    places = np.unravel_index(np.arange(int(np.prod([len(level) for level in levels]))), [max(len(level), 1) for level in levels])
    return make_index([level.take(rows) for level, rows in zip(levels, places, strict=True)], names)


class Index(Vector):
    """The labels of rows or of columns.

    Example:
        import pandas as pd
        pd.Series([0.4, 0.6], index=pd.Index(["fair", "bent"], name="coin"))
    """

    _labels: Labels
    _names: list[Any]
    _owner: Any  # the series or frame that handed this out, and the axis, which a new name must reach

    def __new__(cls, data: Any = (), dtype: Any = None, copy: Any = None, name: Any = None) -> Any:
        index = as_index(data)
        if dtype is not None:
            index = make_index([column_as(data, dtype)], index._names)
        return index if name is None else index.set_names(name)

    @property
    def _column(self) -> Column:
        return self._labels.levels[0]

    def _keys(self) -> list[Column]:
        return self._labels.levels

    def _named(self, names: list[Any]) -> Any:
        return _index(self._labels, names)

    def _like(self, column: Column) -> Any:
        return make_index([column], [self.name])

    def _take(self, places: Any) -> Any:
        labels, freq = self._labels, self._labels.freq
        if labels.span is not None:
            span = labels.span
            if isinstance(places, slice):
                return _index(Labels(None, span[places]), self._names)
            return as_range(
                make_index([numbers(places * span.step + span.start if span != range(len(span)) else places.copy())], self._names)
            )
        if freq is not None:
            step = (places.step or 1) if isinstance(places, slice) else _frame.even_step(places)
            freq = freq.times(step) if step else None
        return make_index([level.take(places) for level in labels.levels], self._names, freq, labels.origins)

    def _masked(self, places: Any) -> Any:
        """As `_take`, for the operations that keep a frequency only if they leave no gap."""
        taken = self._take(places)
        return taken if taken._labels.freq in (None, self._labels.freq) else taken._without_frequency()

    def _without_frequency(self) -> Any:
        return self if self._labels.freq is None else make_index(self._keys(), self._names)

    def _origins(self) -> list[Origin]:
        """A plain index that becomes a level keeps its order."""
        return self._labels.origins or [Origin(self._column, False, True)]

    def _with_origins(self, origins: list[Origin]) -> Any:
        return make_index(self._keys(), self._names, None, origins) if self._labels.origins else self

    def _pick_levels(self, numbers: Any) -> Any:
        levels, origins = self._keys(), self._origins()
        picked = [origins[k] for k in numbers] if len(numbers) > 1 else None
        return make_index([levels[k] for k in numbers], [self._names[k] for k in numbers], None, picked)

    def _without_levels(self, numbers: Any) -> Any:
        kept = [k for k in range(self.nlevels) if k not in numbers]
        return self._pick_levels(kept) if kept else counting(len(self))

    def _beside(self, inner: Any, origins: list[Origin] | None = None) -> Any:
        """These levels, and then those of another index of the same length."""
        return make_index(self._keys() + inner._keys(), self._names + inner._names, None, origins)

    def _level_number(self, level: Any) -> int:
        if level in self._names:
            return self._names.index(level)
        if not isinstance(level, int) or not -self.nlevels <= level < self.nlevels:
            fail(IndexError if isinstance(level, int) else KeyError, f"there is no level {level!r}", f"The levels are {self._names}.")
        return level % self.nlevels

    def _level_numbers(self, levels: Any) -> list[int]:
        return [self._level_number(level) for level in (levels if is_list_like(levels) else [levels])]

    def _places(self) -> dict[Any, int]:
        """The last place of each label. Times go by their ticks."""

        def find_all() -> dict[Any, int]:
            labels = self._column.data if self.nlevels == 1 and self._column.kind in TIMES else self
            return dict(zip(labels.tolist(), range(len(self)), strict=True))

        return _frame.recall(self._labels.places, find_all)

    def _comparable(self, other: Any) -> tuple[list[Column], list[Column]]:
        if self.nlevels != other.nlevels:
            return [self._column], [other._column]
        pairs = zip(self._keys(), other._keys(), strict=True)
        return self._keys(), [_read_as(b, a) if b.kind == "str" else b for a, b in pairs]

    def __len__(self) -> int:
        return self._labels.size

    def __contains__(self, key: Any) -> bool:
        return pd._lookup.find(self, key) is not None

    def __setitem__(self, key: Any, value: Any) -> None:
        fail(TypeError, "an index cannot be changed", "Use `.rename(...)`, or assign a whole new one.")

    def __getattr__(self, name: str) -> Any:
        refuse_lacking("Index", name, _LACKING)
        fail(AttributeError, f"this index has no attribute `{name}`")

    def _numpy_call(self, function: Any, operands: tuple[Any, ...], options: dict[str, Any]) -> Any:
        result = function(*(np.asarray(operand) if isinstance(operand, Index) else operand for operand in operands), **options)
        return self._like(numbers(result)) if np.shape(result) == self.shape and result.dtype != bool else result

    @property
    def names(self) -> list[Any]:
        return list(self._names)

    @names.setter
    def names(self, names: Any) -> None:
        self._names = self.set_names(list(names))._names
        if self._owner is not None:
            owner, axis = self._owner
            if owner._axis(axis)._labels is self._labels:
                owner._set_axis(axis, self)

    @property
    def name(self) -> Any:
        return self._names[0] if len(self._names) == 1 else None

    @name.setter
    def name(self, name: Any) -> None:
        self.names = [name]

    @property
    def nlevels(self) -> int:
        return len(self._names)

    @property
    def empty(self) -> bool:
        return len(self) == 0

    @property
    def is_unique(self) -> bool:
        return self._labels.span is not None or len(group_codes(self._keys())[1]) == len(self)

    @property
    def has_duplicates(self) -> bool:
        return not self.is_unique

    @property
    def is_monotonic_increasing(self) -> bool:
        return is_monotonic(self._keys())

    @property
    def is_monotonic_decreasing(self) -> bool:
        return is_monotonic(self._keys(), False)

    def set_names(self, names: Any, *, level: Any = None, inplace: bool = False) -> Any:
        names = list(names) if is_many(names) or isinstance(names, tuple) and self.nlevels > 1 else [names]
        numbers = range(self.nlevels) if level is None else self._level_numbers(level)
        if len(names) != len(numbers):
            fail(ValueError, f"there are {len(names)} names for {len(numbers)} levels")
        given = dict(zip(numbers, names, strict=True))
        renamed = self._named([given.get(k, name) for k, name in enumerate(self._names)])
        if not inplace:
            return renamed
        self.names = renamed._names

    rename = set_names

    def equals(self, other: Any) -> bool:
        if not isinstance(other, Index) or len(self) != len(other) or self.nlevels != other.nlevels:
            return False
        mine, theirs = self._labels, other._labels
        if mine.span is not None and theirs.span is not None:
            return mine.span == theirs.span
        return mine is theirs or all(same_values(a, b) for a, b in zip(mine.levels, theirs.levels, strict=True))

    def get_loc(self, key: Any) -> Any:
        found = pd._lookup.locate(self, key)
        if isinstance(found, int):
            return found
        return slice(int(found[0]), int(found[-1]) + 1) if _frame.even_step(found) == 1 else np.isin(np.arange(len(self)), found)

    def get_indexer(self, target: Any) -> Any:
        if not self.is_unique:
            fail(ValueError, "rows cannot be matched by labels that repeat", "`.reset_index(drop=True)` numbers them afresh.")
        return match(*self._comparable(as_index(target)))

    def get_level_values(self, level: Any) -> Any:
        return self._pick_levels([self._level_number(level)])

    def droplevel(self, level: Any = 0) -> Any:
        numbers = self._level_numbers(level)
        if len(numbers) >= self.nlevels:
            fail(ValueError, "at least one level must be left")
        return self._without_levels(numbers)

    def isin(self, values: Any, level: Any = None) -> Any:
        return Vector.isin(self if level is None else self.get_level_values(level), values)

    def duplicated(self, keep: Any = "first") -> Any:
        return duplicated(self._keys(), keep)

    def drop_duplicates(self, *, keep: Any = "first") -> Any:
        return self._take(np.flatnonzero(~self.duplicated(keep)))

    def unique(self, level: Any = None) -> Any:
        return (self if level is None else self.get_level_values(level)).drop_duplicates()

    def append(self, other: Any) -> Any:
        return append_all([self, *(other if isinstance(other, (list, tuple)) else [other])])

    def _among(self, other: Any) -> Any:
        return match(*other._comparable(self)) >= 0

    def _sorted_if_possible(self) -> Any:
        try:
            return self._take(np.argsort(group_codes(self._keys(), True)[0], kind="stable"))
        except TypeError:
            return self

    def union(self, other: Any, sort: bool | None = None) -> Any:
        other = other if isinstance(other, Index) else as_index(other)._named(self._names)
        if not sort and (not len(self) or not len(other) or self.equals(other)):
            return (self if len(self) else other)._named(common_names([self, other]))
        joined = self.append(other[~other._among(self)])
        joined = joined if sort is False else joined._sorted_if_possible()
        if isinstance(self, RangeIndex) and isinstance(other, RangeIndex):
            return as_range(joined)
        freq = self._labels.freq
        if freq is not None and freq == other._labels.freq and joined.equals(pd.date_range(joined[0], periods=len(joined), freq=freq)):
            return make_index(joined._keys(), joined._names, freq)
        return joined

    def intersection(self, other: Any, sort: bool = False) -> Any:
        names = common_names([self, other]) if isinstance(other, Index) else self._names
        shared = self[self._among(as_index(other))].unique()._named(names)
        return shared._sorted_if_possible() if sort else shared

    def difference(self, other: Any, sort: bool | None = None) -> Any:
        rest = self[~self._among(as_index(other))].unique()
        return rest if sort is False else rest._sorted_if_possible()

    def symmetric_difference(self, other: Any) -> Any:
        return self.difference(other).union(as_index(other).difference(self))

    def drop(self, labels: Any, errors: str = "raise") -> Any:
        return self._take(pd._lookup.places_without(self, labels, None, errors))

    def delete(self, loc: Any) -> Any:
        return self._take(np.delete(np.arange(len(self)), loc))

    def insert(self, loc: int, item: Any) -> Any:
        if self.nlevels > 1:
            parts = item if isinstance(item, tuple) else (item,)
            blanks = [level.take_or_missing(np.array([-1])) if level.kind in TIMES else from_items([""]) for level in self._keys()]
            added = make_index([from_items([part]) for part in parts] + blanks[len(parts) :], self._names)
        else:
            kind = self._column.kind
            single = from_items([item])
            is_date = kind in TIMES and single.kind == "str" and any(letter.isdigit() for letter in item)
            added = self._like(to_times(single, kind) if is_date else single)
        joined = self.append(added)
        if self.nlevels > 1:  # each level takes a new value last
            pairs = zip(self._origins(), added._keys(), strict=True)
            joined = joined._with_origins([Origin(concatenate([origin.values(), new]), False, origin.counts_gap) for origin, new in pairs])
        if loc != len(self):
            joined = joined._take(np.insert(np.arange(len(self)), loc, len(self)))
        return as_range(joined) if isinstance(self, RangeIndex) else joined

    def map(self, mapper: Any, na_action: str | None = None) -> Any:
        mapped = as_index(pd.Series(self._column).map(mapper, na_action))
        return mapped._named(self._names) if mapped.nlevels == self.nlevels else mapped

    def where(self, cond: Any, other: Any = np.nan) -> Any:
        other = pd.Series(column_of(other)) if is_list_like(other) else other
        return self._like(pd.Series(self._column).where(np.asarray(cond), other)._column)

    def to_series(self, index: Any = None, name: Any = None) -> Any:
        return pd.Series(self._column, self if index is None else index, name=self.name if name is None else name)

    def to_frame(self, index: bool = True, name: Any = None) -> Any:
        names = [k if known is None else known for k, known in enumerate(self._names)] if name is None else as_labels(name)
        return pd.DataFrame(dict(zip(names, map(array_of, self._keys()), strict=True)), self if index else None)

    def to_flat_index(self) -> Any:
        return self._like(self._column)

    def _listing(self, title: str) -> str:
        shown, is_cut = self._shown()
        column = shown._column
        return listing(quoted_cells(column), is_cut, len(title) + 2, column.kind != "category" and column.inferred().kind != "str")

    def _details(self) -> list[str]:
        return [f"dtype='{self._column.dtype_name}'"] + ([] if self.name is None else [f"name={plain(self.name, True)}"])

    def __repr__(self) -> str:
        title = type(self).__name__
        values = self._listing(title)
        details = self._details() + ([f"length={len(self)}"] if self._shown()[1] else [])
        if self._column.kind in TIMES:
            details.append(f"freq={self._labels.freq and self._labels.freq.freqstr!r}")
        is_wide = len(self) > 2 and len(values) + len(title) + 3 > (pd.get_option("display.width") or 80)
        is_long = is_wide or self._labels.origins and len(self)
        return f"{title}({values},{'\n' + ' ' * (len(title) + 1) if is_long else ' '}{', '.join(details)})"

    @property
    def str(self) -> Any:
        return pd._strings.Strings(self)


class RangeIndex(Index):
    def __new__(cls, start: Any = 0, stop: int | None = None, step: int = 1, name: Any = None) -> Any:
        span = start if isinstance(start, range) else range(0, start, step) if stop is None else range(start, stop, step)
        return _index(Labels(None, span), [name])

    def _item(self, place: int) -> Any:
        return (self._labels.span or ())[place]

    def __getattr__(self, name: str) -> Any:
        return getattr(self._labels.span, name) if name in ("start", "stop", "step") else super().__getattr__(name)

    def _operate(self, name: str, other: Any, reflected: bool) -> Any:
        result = super()._operate(name, other, reflected)
        return as_range(result) if name in ("add", "sub", "mul") and isinstance(other, int) else result

    def __repr__(self) -> str:
        return f"RangeIndex({', '.join([f'start={self.start}, stop={self.stop}, step={self.step}', *self._details()[1:]])})"


class MultiIndex(Index):
    """Labels with several levels. Make one with `from_product`, `from_tuples`, `from_arrays` or `set_index`.

    Example:
        import pandas as pd
        pd.MultiIndex.from_product([["fair", "bent"], [0, 1]], names=["coin", "heads"])
    """

    def __new__(cls, levels: Any, codes: Any, names: Any = None) -> Any:
        return cls.from_arrays([as_index(level).take(rows) for level, rows in zip(levels, codes, strict=True)], names=names)

    @staticmethod
    def from_arrays(arrays: Any, *, names: Any = None) -> Any:
        levels = [column_of(values) for values in arrays]
        if len({len(level) for level in levels}) != 1:
            fail(ValueError, "the levels must all have the same length")
        return make_index(levels).set_names(names or [getattr(values, "name", None) for values in arrays])

    @staticmethod
    def from_tuples(tuples: Any, *, names: Any = None) -> Any:
        return from_tuples(list(tuples), names and list(names))

    @staticmethod
    def from_product(iterables: Any, *, names: Any = None) -> Any:
        return product([column_of(values) for values in iterables]).set_names(
            names or [getattr(values, "name", None) for values in iterables]
        )

    @staticmethod
    def from_frame(df: Any, *, names: Any = None) -> Any:
        return make_index(list(df._arrays)).set_names(names or df.columns.tolist())

    @property
    def _column(self) -> Column:
        return objects(self.tolist())

    def _item(self, place: int) -> Any:
        return tuple(level.item(place) for level in self._keys())

    def tolist(self) -> list[Any]:
        return list(zip(*(level.tolist() for level in self._keys()), strict=True))

    @property
    def levels(self) -> list[Any]:
        return [make_index([origin.values()], [name]) for origin, name in zip(self._origins(), self._names, strict=True)]

    @property
    def codes(self) -> list[Any]:
        return [match([origin.values()], [level]) for origin, level in zip(self._origins(), self._keys(), strict=True)]

    def reorder_levels(self, order: Any) -> Any:
        numbers = self._level_numbers(order)
        if sorted(numbers) != list(range(self.nlevels)):
            fail(ValueError, f"the order must name each of the {self.nlevels} levels once")
        return self._pick_levels(numbers)

    def swaplevel(self, i: Any = -2, j: Any = -1) -> Any:
        i, j = self._level_numbers([i, j])
        return self._pick_levels([j if k == i else i if k == j else k for k in range(self.nlevels)])

    def _listing(self, title: str) -> str:
        shown, is_cut = self._shown()
        levels = [padded(quoted_cells(level), str.rjust) for level in shown._keys()]
        rows, kept = list(zip(*levels, strict=True)), len(levels)

        def written(row: tuple[str, ...]) -> str:
            return f"({', '.join(row[:kept])}{', ...' if kept < len(row) else ',' if kept == 1 else ''})"

        while rows and kept > 1 and len(written(rows[0])) >= (pd.get_option("display.width") or 80) - len(title) - 3:
            kept -= 1
        return listing([written(row) for row in rows], is_cut, len(title) + 2, False, True)

    def _details(self) -> list[str]:
        return [f"names={plain(self._names, True)}"] if any(name is not None for name in self._names) else []


class CategoricalIndex(Index, Categories):
    def __new__(cls, data: Any = (), categories: Any = None, ordered: bool | None = None, name: Any = None) -> Any:
        return Index(pd.Categorical(data, categories, ordered), name=getattr(data, "name", None) if name is None else name)

    @property
    def codes(self) -> Any:
        return self.values.codes

    def _details(self) -> list[str]:
        pool = self._column.pool
        words = [cell.strip() for cell in cells_of(pool)] if pool.kind == "float" else quoted_cells(pool)
        if len(words) > 8:
            words = [*(words[k] for k in ends(len(words), 4)[:4]), "...", *words[-4:]]
        return [f"categories=[{', '.join(words)}]", f"ordered={self.ordered}", *super()._details()]


class IntervalIndex(Index):
    @staticmethod
    def from_breaks(breaks: Any, closed: str = "right", name: Any = None) -> Any:
        edges = column_of(breaks).tolist()
        return Index([pd.Interval(left, right, closed) for left, right in zip(edges, edges[1:], strict=False)], name=name)

    def __getattr__(self, name: str) -> Any:
        if name in ("left", "right", "mid", "length"):
            return Index([getattr(interval, name) for interval in self])
        return self[0].closed if name == "closed" else super().__getattr__(name)


class _TimeIndex(Index):
    @property
    def freq(self) -> Frequency | None:
        return self._labels.freq

    @property
    def freqstr(self) -> str | None:
        return self._labels.freq and self._labels.freq.freqstr

    def _operate(self, name: str, other: Any, reflected: bool) -> Any:
        result, freq = super()._operate(name, other, reflected), self._labels.freq
        keeps_step = freq is not None and freq.length and name in ("add", "sub")
        is_fixed = isinstance(as_time(other), pd.Timedelta) or isinstance(other, Frequency) and other.length
        return make_index(result._keys(), self._names, freq) if keeps_step and is_fixed else result

    def __getattr__(self, name: str) -> Any:
        refuse_lacking("Index", name, _LACKING)
        return getattr(pd._dates.Times(self), name)

    def mean(self) -> Any:
        return self.to_series().mean()


class DatetimeIndex(_TimeIndex):
    def to_pydatetime(self) -> Any:
        return array_of(objects([moment.to_pydatetime() for moment in self]))

    def __new__(cls, data: Any = (), name: Any = None) -> Any:
        return Index(pd.to_datetime(as_index(data)), name=name)


class TimedeltaIndex(_TimeIndex):
    def __new__(cls, data: Any = (), name: Any = None) -> Any:
        return Index(pd.to_timedelta(as_index(data)), name=name)


class PeriodIndex(Index):
    def __new__(cls, data: Any = (), freq: Any = None, name: Any = None) -> Any:
        index = as_index(data)
        times = index._column.decoded()
        periods = pd._periods.to_periods(times, freq) if times.kind == "datetime" else times.as_objects() if times.pool is None else times
        return make_index([periods.convert(lambda item: pd.Period(item, freq))], [index.name if name is None else name])

    @property
    def freqstr(self) -> str:
        return self._column.period_name

    def __getattr__(self, name: str) -> Any:
        refuse_lacking("Index", name, _LACKING)
        return getattr(pd._periods.Periods(self), name)


_CLASSES = {
    "category": CategoricalIndex, "datetime": DatetimeIndex, "timedelta": TimedeltaIndex, "interval": IntervalIndex, "period": PeriodIndex,
}  # fmt: skip
