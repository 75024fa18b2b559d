"""Which rows form a group, and the groups' labels."""

from typing import Any

import _frame
import numpy as np
from _drawbook import fail

import pandas as pd

from ._applying import mapped
from ._arguments import is_many
from ._base import conformed
from ._column import Column, numbers
from ._index import make_index, product
from ._keys import group_codes, inverse, is_monotonic, key_values, match, sort_order
from ._origins import Origin, origin_of
from ._summaries import Groups


class Grouper:
    def __init__(
        self, key: Any = None, level: Any = None, freq: Any = None, closed: str | None = None, label: str | None = None,
        origin: Any = "start_day",
    ) -> None:  # fmt: skip
        self.key, self.level, self.freq, self.closed, self.label, self.origin = key, level, freq, closed, label, origin


class Grouping(Groups):
    def __init__(self, codes: Any, labels: Any, used: list[Any], by_list: bool, is_sorted: bool = True) -> None:
        super().__init__(codes, len(labels))
        self.labels = labels
        self.used = used  # the columns that serve as keys
        self.by_list = by_list  # so that each key is a tuple
        self.is_sorted = is_sorted
        self.keys: list[Column] = []  # for every row, also one in no group

    def by_first_rows(self) -> Any:
        """The groups in order of their keys, where each key's values count as they first appear."""
        levels = self.labels._keys()
        return sort_order([numbers(match([key], [level])) for key, level in zip(self.keys or levels, levels, strict=True)])


def _key(owner: Any, key: Any) -> tuple[Column, Any, bool]:
    """Its values, its name, and whether it is one of the owner's columns."""
    index = owner._index
    if isinstance(key, Grouper):
        return _key(owner, index.get_level_values(key.level or 0) if key.key is None else key.key)
    if callable(key) or isinstance(key, dict):
        return mapped(index._column, key, None), index.name, False
    if is_many(key):
        name = getattr(key, "name", None)
        return (
            conformed(key, index),
            name,
            owner.ndim == 2 and isinstance(key, pd.Series) and name in owner and owner[name]._arrays[0] is key._column,
        )
    return owner._key_column(key), key, owner.ndim == 2 and key in owner


def in_time_order(owner: Any, by: Any) -> Any:
    """Where periods of time are the only key, rows count in the order of their times, as for `first` and `last`."""
    if not isinstance(by, Grouper) or by.freq is None:
        return owner
    times = _key(owner, by)[0]
    return owner if times.kind != "datetime" or is_monotonic([times]) else owner._take(sort_order([times], True, "first"))


def grouping_of(owner: Any, by: Any, level: Any = None, sort: bool = True, observed: bool = True, dropna: bool = True) -> Grouping:
    if by is None and level is None:
        fail(TypeError, "`groupby` needs `by` or `level`")
    by_list = isinstance(by, list) or isinstance(level, list)
    if by is None:
        by = [Grouper(level=k) for k in owner._index._level_numbers(level)]
    elif not isinstance(by, list) or len(by) == len(owner) and not any(_could_be_key(owner, key) for key in by):
        by, by_list = [by], False
    if not by:
        fail(ValueError, "`groupby` needs at least one key")
    columns, names, are_own = (list(part) for part in zip(*(_key(owner, key) for key in by), strict=True))
    used = [name for name, is_own in zip(names, are_own, strict=True) if is_own]
    for k, key in enumerate(by):
        if isinstance(key, Grouper) and key.freq is not None:
            codes, labels = pd._dates.periods_of(columns[k], key.freq, key.closed, key.label, key.origin)
            if len(by) == 1:
                return Grouping(codes, labels._named(names), used, by_list)
            columns[k] = labels._column.take_or_missing(codes)
    if observed or all(column.kind != "category" for column in columns):
        codes, firsts = group_codes(columns, sort, dropna)
        levels = [key_values(column, firsts) for column in columns]
        if level is not None and owner._index.nlevels == 1 and len(firsts) == len(owner):
            return Grouping(codes, owner._index._take(firsts), used, by_list, sort)  # which stays a range, or keeps its frequency
        origins = [Origin(column, sort, not dropna) for column in columns] if len(columns) > 1 else None
        grouping = Grouping(codes, make_index(levels, names, None, origins), used, by_list, sort)
        grouping.keys = columns
        return grouping
    labels = _with_unused(columns, sort, dropna)._named(names)
    codes = match(labels._keys(), columns)
    if sort:
        order = sort_order(labels._keys())
    else:
        seen = codes[_frame.factorize(codes, -1, False)[1]]
        order = np.concatenate([seen, np.setdiff1d(np.arange(len(labels)), seen)])
    return Grouping(_frame.take(inverse(order, len(order)), codes, -1), labels._take(order), used, by_list, sort)


def _with_unused(columns: list[Column], sort: bool, dropna: bool) -> Any:
    """Every combination of categories, beside each combination of the other keys that occurs."""
    plain = [column for column in columns if column.kind != "category"]
    rows = group_codes(plain, sort, dropna)[1] if plain else np.zeros(1, int)
    categories = [_all_values(column, sort, dropna) for column in columns if column.kind == "category"]
    rows, *crossed = product([numbers(rows), *categories])._keys()
    levels = [crossed.pop(0) if column.kind == "category" else key_values(column, rows.data) for column in columns]
    origins = [origin_of(column) if column.kind == "category" and dropna else Origin(column, sort, not dropna) for column in columns]
    return make_index(levels, None, None, origins if len(columns) > 1 else None)


def _could_be_key(owner: Any, key: Any) -> bool:
    return is_many(key) or callable(key) or isinstance(key, Grouper) or key in owner._index._names or owner.ndim == 2 and key in owner


def _all_values(column: Column, sort: bool, dropna: bool) -> Column:
    codes = np.arange(len(column.pool))
    values = column.with_data(np.concatenate([codes, column.data] if sort else [column.data, codes]))
    return values.take(group_codes([values], False, dropna)[1])
