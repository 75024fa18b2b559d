"""Finding rows and columns by label and by position, and lining up two axes."""

from typing import Any, NoReturn

import _frame
import numpy as np
from _drawbook import fail

import pandas as pd

from ._arguments import as_labels, is_bool, is_integer, is_list_like, is_many, is_number, unsupported
from ._arithmetic import operate
from ._calendar import named_span
from ._column import TIMES, Column, column_of, concatenate, from_items
from ._index import Index, as_index, common_names, make_index
from ._keys import is_monotonic, joint_codes, match
from ._scalars import Interval, as_time, is_missing
from ._vector import checked_place, checked_places

ALL = slice(None)


def is_all(key: Any) -> bool:
    return isinstance(key, slice) and key.start is None and key.stop is None and key.step is None


def _absent(index: Any, key: Any) -> NoReturn:
    hint = f"The labels are {index[:12].tolist()}{' and more' if len(index) > 12 else ''}."
    if is_integer(key) and index._keys()[0].kind != "int":
        hint += " `.iloc` picks by position."
    fail(KeyError, repr(key), hint)


def _level_mask(level: Column, key: Any) -> Any:
    if is_missing(key):
        return level.isna()
    if level.holds_periods and not isinstance(key, pd.Period):
        if not isinstance(key, str):
            return operate("eq", level, key.to_period(level.period_name) if isinstance(key, pd.Timestamp) else None).data
        level = pd._periods.to_moments(level)
    if level.kind == "datetime" and isinstance(key, str):
        try:
            start, end = named_span(key)
        except ValueError:
            return np.zeros(len(level), bool)
        return (level.data >= start) & (level.data < end)
    if is_number(key) and str(level.decoded().detail).startswith("interval"):
        return level.decoded().test(lambda item: isinstance(item, Interval) and key in item)
    return operate("eq", level, key).data


def _names_period(level: Column, key: Any) -> bool:
    """Whether a text such as "2024-03" is coarser than the dates."""
    if level.holds_periods and isinstance(key, str):
        return pd.Period(key).end_time > pd.Period(key, level.period_name).end_time
    if level.kind != "datetime" or not isinstance(key, str):
        return False
    start, end = named_span(key)
    return end - start > 86_400_000_000 or bool((level.known().data % (end - start)).any())


def _spans_no_date(level: Column, key: Any) -> bool:
    """Whether a text that matches no date still picks rows, none of them. Outside sorted dates, pandas takes it for absent."""
    try:
        if level.kind != "datetime" or not isinstance(key, str) or not _names_period(level, key):
            return False
    except ValueError:
        return False
    start, end = named_span(key)
    return not is_monotonic([level]) or len(level) > 0 and level.data[0] < end and start <= level.data[-1]


def find(index: Any, key: Any) -> Any:
    """The place of a label. If it repeats or is only part of a label, an array of places; if it is absent, None."""
    labels = index._labels
    span = labels.span
    if span is not None:
        if type(key) is not int:
            return find(index, int(key)) if is_number(key) and not is_bool(key) and key % 1 == 0 else None
        return (key - span.start) // span.step if key in span else None
    levels = labels.levels
    parts = key if isinstance(key, tuple) and len(levels) > 1 else (key,)
    if len(parts) > len(levels) or is_bool(key) != (levels[0].kind == "bool") and levels[0].is_numeric and len(levels) == 1:
        return None
    is_time = len(levels) == 1 and type(key) is TIMES.get(levels[0].kind)
    if is_time or len(parts) == len(levels) and all(level.kind not in TIMES for level in levels):
        places = index._places()
        if len(places) == labels.size and (place := places.get(as_time(key)._ticks if is_time else key)) is not None:
            return place
    mask = _level_mask(levels[0], parts[0])
    for level, part in zip(levels[1:], parts[1:], strict=False):
        mask = mask & _level_mask(level, part)
    found = np.flatnonzero(mask)
    is_one = len(found) == 1 and len(parts) == len(levels) and (len(levels) == 1 or index.is_unique)
    if is_one and not _names_period(levels[0], key):
        return int(found[0])
    return found if len(found) or len(levels) == 1 and _spans_no_date(levels[0], key) else None


def locate(index: Any, key: Any) -> Any:
    found = find(index, key)
    return _absent(index, key) if found is None else found


def _bound(index: Any, key: Any, is_end: bool) -> int:
    """Where a slice that includes a label starts or ends."""
    level = index._keys()[0]
    if index.nlevels > 1 and not is_monotonic(index._keys()[: len(key) if isinstance(key, tuple) else 1]):
        unsupported("a slice of labels with several levels, unless they are sorted", "Use `.sort_index()` first.")
    if level.holds_periods and isinstance(key, str):
        key = pd.Period(pd.Timestamp._of(named_span(key)[is_end] - is_end), level.period_name)
    if level.kind == "datetime" and isinstance(key, str) and is_monotonic([level]):
        return int(np.searchsorted(level.data, named_span(key)[is_end]))
    found = find(index, key)
    if found is not None:
        if not isinstance(found, int) and found[-1] - found[0] >= len(found):
            fail(KeyError, f"a slice cannot end at {key!r}, which occurs in several places", "Use `.sort_index()` first.")
        return (found if isinstance(found, int) else int(found[-1 if is_end else 0])) + is_end
    if isinstance(key, tuple):
        level = index._column
    for ascending, test in ((True, "lt"), (False, "gt")):
        if is_monotonic([level], ascending):
            return int(operate(test, level, key).data.sum())
    _absent(index, key)


def label_slice(index: Any, key: slice) -> slice:
    if is_bool(key.start) or is_bool(key.stop):
        fail(TypeError, "a slice of labels cannot start or end at True or False", "Pick them with a list.")
    backwards = key.step is not None and key.step < 0
    low, high = (key.stop, key.start) if backwards else (key.start, key.stop)
    start = 0 if low is None else _bound(index, low, False)
    end = len(index) if high is None else _bound(index, high, True)
    if not backwards:
        return slice(start, end, key.step)
    return slice(end - 1, start - 1 if start else None, key.step) if end else slice(0)


def _goes_by_value(index: Any, key: slice) -> bool:
    are_texts = all(end is None or isinstance(end, str) for end in (key.start, key.stop)) and (key.start or key.stop)
    return bool(are_texts) and isinstance(index, pd.DatetimeIndex) and not index.is_monotonic_increasing


def _between_dates(dates: Column, key: slice) -> Any:
    """Among dates that do not rise, texts pick by value, and each end must be there to the microsecond."""
    kept = ~dates.isna()
    for text, is_end in ((key.start, False), (key.stop, True)):
        if text is not None:
            bound = named_span(text)[is_end] - is_end
            if not (dates.data == bound).any():
                fail(KeyError, f"a slice cannot end at {text!r}, since the dates do not rise", "Use `.sort_index()` first.")
            kept &= dates.data <= bound if is_end else dates.data >= bound
    return np.flatnonzero(kept)[:: key.step]


def mask_of(index: Any, key: Any) -> Any:
    """The key as an array of bools, if it is a mask."""
    if isinstance(key, pd.DataFrame) or isinstance(key, Index) and key.nlevels > 1:
        return None
    column = column_of(key)
    if column.kind == "object" and len(column) and all(is_bool(item) or is_missing(item) for item in column.tolist()):
        if column.isna().any():
            fail(ValueError, "a mask cannot have missing values", "Use `.fillna(False)`.")
        column = column.inferred()
    if column.kind != "bool":
        return None
    if isinstance(key, pd.Series) and not key._index.equals(index):
        places = key._index.get_indexer(index)
        if (places < 0).any():
            fail(IndexError, "the mask lacks some labels of the rows that it is to pick from")
        return column.data[places]
    if len(column) != len(index):
        fail(ValueError, f"the mask has {len(column)} values for {len(index)} rows")
    return column.data


def places_of(index: Any, labels: Any) -> Any:
    """Every place of each of some labels, which must all be there."""
    wanted = as_index(labels)
    if wanted.nlevels < index.nlevels:
        index = index._pick_levels(range(wanted.nlevels))
    known, asked, count = joint_codes(*index._comparable(wanted))
    rows, places = _frame.join(asked, known, count, True)
    if (places < 0).any():
        _absent(index, wanted[rows[places < 0]].tolist())
    return places


def _by_levels(index: Any, key: tuple[Any, ...]) -> Any:
    """A label, a list or a slice for each level."""
    mask, ranks = np.ones(len(index), bool), []
    for k, part in enumerate(key):
        level = index._keys()[k]
        if isinstance(part, slice):
            if part.step is not None:
                unsupported("a step in a slice of one level")
            for test, bound in (("ge", part.start), ("le", part.stop)):
                mask &= True if bound is None else operate(test, level, bound).data
        elif not is_many(part):
            mask &= _level_mask(level, part)
        elif (given := mask_of(index, part)) is not None:
            mask &= given
        else:
            places_of(index._pick_levels([k]), part)
            ranks.append(match([column_of(part)], [level]))
            mask &= ranks[-1] >= 0
    places = np.flatnonzero(mask)
    if not len(places):
        _absent(index, key)
    is_ordered = all((np.diff(match([index._keys()[k]], [column_of(part)])) >= 0).all() for k, part in enumerate(key) if is_many(part))
    return places if is_ordered else places[np.lexsort([rank[places] for rank in reversed(ranks)])]


def by_label(index: Any, key: Any) -> tuple[Any, Any]:
    """A place and None; or a slice or an array of places, and their labels."""
    if isinstance(key, slice):
        places = ALL if is_all(key) else _between_dates(index._column, key) if _goes_by_value(index, key) else label_slice(index, key)
    elif isinstance(key, (set, dict)):
        fail(TypeError, "a set or a dict cannot pick rows or columns", "Use a list.")
    elif is_many(key):
        key = key if hasattr(key, "dtype") else list(key)
        mask = mask_of(index, key)
        places = places_of(index, key) if mask is None else np.flatnonzero(mask)
        if mask is None and isinstance(key, Index) and key.nlevels == index.nlevels == 1 and key.name is not None:
            index = index._named(key._names)
        index = index._without_frequency() if mask is None else index
    elif isinstance(key, tuple) and index.nlevels > 1 and any(isinstance(part, slice) or is_many(part) for part in key):
        places = _by_levels(index, key)
    else:
        places = locate(index, key)
        if isinstance(places, int):
            return places, None
        depth = len(key) if isinstance(key, tuple) else 1
        if depth < index.nlevels and not _names_period(index._keys()[0], key):
            return places, index._take(places)._without_levels(range(depth))
    return places, index if places is ALL else index._take(places)


def by_position(index: Any, key: Any) -> tuple[Any, Any]:
    if not isinstance(key, slice) and not is_list_like(key):
        return checked_place(key, len(index)), None
    places = key if isinstance(key, slice) else checked_places(key, len(index))
    return places, index._take(places)


def as_places(places: Any, size: int) -> Any:
    return column_of(range(size)[places]).data if isinstance(places, slice) else np.atleast_1d(places)


def places_without(index: Any, labels: Any, level: Any, errors: str) -> Any:
    labels = as_index(labels if isinstance(labels, (Index, np.ndarray)) else as_labels(labels))
    if level is not None or labels.nlevels < index.nlevels:
        index = index._pick_levels(range(labels.nlevels) if level is None else [index._level_number(level)])
    if errors != "ignore":
        places_of(index, labels)
    known, dropped = index._comparable(labels)
    return np.flatnonzero(match(dropped, known) < 0)


def join_rows(left: list[Column], right: list[Column], how: str, sort: bool) -> tuple[Any, Any]:
    """The places on each side of the rows whose keys agree, and -1 for a row without a partner."""
    sort = sort or how == "outer"
    a, b, count = joint_codes(left, right, sort)
    if how == "right":
        on_right, on_left = _frame.join(b, a, count, True)
    else:
        on_left, on_right = _frame.join(a, b, count, how != "inner")
    if how == "outer":
        alone = np.flatnonzero(_frame.take(_frame.sizes(a, count), b) == 0)
        on_left, on_right = np.concatenate([on_left, np.full(len(alone), -1)]), np.concatenate([on_right, alone])
    if sort:
        order, _ = _frame.order(np.maximum(_frame.take(a, on_left, -1), _frame.take(b, on_right, -1)), count)
        return _frame.take(on_left, order), _frame.take(on_right, order)
    return on_left, on_right


def takes_all(places: Any, size: int) -> bool:
    """Whether these are all the rows in their order, so that a column can be shared and need not be copied."""
    return len(places) == size > 0 and places[0] == 0 and _frame.even_step(places) == 1


def either(left: Column, right: Column, on_left: Any, on_right: Any) -> Column:
    """A key of joined rows, from whichever side has it."""
    if takes_all(on_left, len(left)):
        return left
    if not len(on_left) or on_left.min() >= 0:
        return left.take(on_left)
    if on_left.max() < 0:
        return right.take(on_right)
    return concatenate([left, right]).take(np.where(on_left < 0, on_right + len(left), on_left))


def align(left: Any, right: Any, how: str = "outer", level: Any = None) -> tuple[Any, Any, Any]:
    """The joint index, and the places of its labels on each side, or None if they are as they were."""
    if left.equals(right):
        return (left if left._names == right._names else left._named(common_names([left, right]))), None, None
    if left.nlevels < right.nlevels:
        index, on_right, on_left = align(right, left, {"left": "right", "right": "left"}.get(how, how), level)
        return index, on_left, on_right
    if left.nlevels > right.nlevels:
        if level is None and None in left._names and None in right._names:
            unsupported("lining up indexes by a level that has no name", "Name the levels, or give `level=`.")
        if level is None and any(name is None or name not in left._names for name in right._names):
            fail(ValueError, "indexes with different levels line up only by the levels' names", "Name them, or give `level=`.")
        places = right.get_indexer(left._pick_levels(left._level_numbers(right._names if level is None else level)))
        kept = np.flatnonzero(places >= 0)
        return (left, None, places) if how in ("outer", "left") else (left._take(kept), kept, places[kept])
    if left.nlevels > 1 and left._names != right._names and set(left._names) == set(right._names) and None not in left._names:
        right = right.reorder_levels(left._names)
    if how == "outer" and left.is_unique and right.is_unique:
        index = left.union(right, True)
        return index, left.get_indexer(index), right.get_indexer(index)
    on_left, on_right = join_rows(left._keys(), right._keys(), how, False)
    if how != "outer":
        return (right._take(on_right) if how == "right" else left._take(on_left)), on_left, on_right
    levels = [either(a, b, on_left, on_right) for a, b in zip(left._keys(), right._keys(), strict=True)]
    return make_index(levels, common_names([left, right])), on_left, on_right


def joint_index(indexes: list[Any], how: str = "outer", sort: bool | None = None) -> Any:
    """Sorted, unless all are the same or `sort` is False."""
    joint = indexes[0]
    for index in indexes[1:]:
        joint = joint.union(index, sort) if how == "outer" else joint if joint.equals(index) else joint.intersection(index)
    return joint._sorted_if_possible() if sort else joint


def labels_index(labels: list[Any]) -> Any:
    """For the keys of a dict, or the names of series."""
    if labels and all(isinstance(label, tuple) for label in labels):
        return as_index(labels)
    return make_index([from_items(labels)]) if labels else pd.RangeIndex(0)
