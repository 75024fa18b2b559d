"""Columns as keys: numbering, sorting and matching their rows."""

from typing import Any

import _frame
import numpy as np
from _drawbook import fail, word

import pandas as pd

from ._arguments import is_list_like, unsupported
from ._column import SUMMARIES, Column, concatenate, numbers
from ._scalars import is_missing


def _sort_order(items: list[Any], strict: bool) -> list[int]:
    pd._dtypes.refuse_dtypes(items if len(items) > 1 else [], "an order")
    key = items.__getitem__ if strict else lambda k: (isinstance(items[k], str), items[k])
    return sorted(range(len(items)), key=key)


def _hashable(column: Column) -> Any:
    """Data that are equal where the values are."""
    if column.kind != "object":
        return column.data
    used = column.compact()
    if any(isinstance(item, (list, dict, set)) for item in used.pool):
        unsupported("counting or matching lists", "Use `.explode()` for their items, or `.map(tuple)` to keep them whole.")
    seen: dict[Any, int] = {}
    codes = [-1 if is_missing(item) else seen.setdefault(item, len(seen)) for item in used.pool]
    return _frame.take(np.array(codes, int), used.data, -1)


def with_gaps_apart(column: Column) -> Column:
    """A stand-in in which None, NaN, NaT and NA are different values, as they are to `unique` and its kin."""
    if column.dtype_name != "object":
        return column
    codes, gaps = _hashable(column), np.flatnonzero(column.isna())
    if column.detail == SUMMARIES and len(gaps) > 1:
        unsupported("telling apart the missing values among summaries of several types", "Use `.dropna()` first.")
    codes[gaps] = [-1 - ["nan", "None", "NaT", "<NA>"].index(str(item)) for item in column.take(gaps).tolist()]
    return numbers(codes)


def factorize(column: Column, sort: bool = False, strict: bool = False) -> tuple[Any, Any]:
    """A code for each row, -1 if it is missing, and the first row of each code. Unless strict, numbers sort before text."""
    gap = None if column.is_numeric else column.gap
    if not sort or column.kind not in ("str", "object"):
        return _frame.factorize(_hashable(column), gap, sort)
    codes, firsts = _frame.factorize(_hashable(column), gap, False)
    distinct = column.take(firsts).tolist()
    rising = np.argsort(np.array(distinct)) if column.kind == "str" else np.array(_sort_order(distinct, strict), int)
    return _frame.take(inverse(rising, len(rising)), codes, -1), firsts[rising]


def inverse(places: Any, size: int) -> Any:
    """Where each of `size` places stands among these, or -1."""
    found = np.full(size, -1)
    found[places] = np.arange(len(places))
    return found


def sortable(column: Column) -> Any:
    """Numbers in the order of the values. Those for missing values mean nothing."""
    return factorize(column, True, True)[0] if column.kind in ("str", "object") else column.data


def _codes_with_missing(column: Column, sort: bool) -> tuple[Any, Any]:
    codes, firsts = factorize(column, sort)
    if not len(codes) or codes.min() >= 0:
        return codes, firsts
    return _frame.factorize(np.where(codes < 0, len(firsts), codes), None, sort)


def group_codes(columns: list[Column], sort: bool = False, dropna: bool = False) -> tuple[Any, Any]:
    """As `factorize`, for rows of several columns. Unless dropped, a missing value is a key, which sorts last."""
    number = factorize if dropna else _codes_with_missing
    codes, firsts = number(columns[0], sort)
    for column in columns[1:]:
        more, more_firsts = number(column, sort)
        codes, firsts = _frame.factorize(_frame.pair(codes, more, len(more_firsts)), -1, sort)
    return codes, firsts


def joint_codes(left: list[Column], right: list[Column], sort: bool = False) -> tuple[Any, Any, int]:
    """Codes for the rows of both sides that agree where the rows do, and how many there are."""
    codes, firsts = group_codes([concatenate([a, b]) for a, b in zip(left, right, strict=True)], sort)
    return codes[: len(left[0])], codes[len(left[0]) :], len(firsts)


def match(known: list[Column], wanted: list[Column]) -> Any:
    """For each wanted row, the place of the first known row that equals it, or -1."""
    codes, firsts = group_codes([concatenate([a, b]) for a, b in zip(known, wanted, strict=True)])
    size = len(known[0])
    return _frame.take(np.where(firsts < size, firsts, -1), codes[size:])


def _order_by(column: Column, ascending: bool, missing_first: bool) -> Any:
    keys, missing = sortable(column), column.isna()
    if not ascending:
        keys = -keys if column.kind == "float" else ~keys
    if not missing.any():
        return np.argsort(keys, kind="stable")
    known, gaps = np.flatnonzero(~missing), np.flatnonzero(missing)
    rising = _frame.take(known, np.argsort(_frame.take(keys, known), kind="stable"))
    return np.concatenate([gaps, rising] if missing_first else [rising, gaps])


def sort_order(columns: list[Column], ascending: Any = True, na_position: str = "last") -> Any:
    """Ties keep their order."""
    missing_first = word(na_position, "`na_position`", "first", "last") == "first"
    directions = list(ascending) if is_list_like(ascending) else [ascending] * len(columns)
    if len(directions) != len(columns):
        fail(ValueError, f"`ascending` has {len(directions)} values for {len(columns)} keys")
    try:
        order = _order_by(columns[-1], directions[-1], missing_first)
        for column, direction in zip(columns[-2::-1], directions[-2::-1], strict=True):
            order = _frame.take(order, _order_by(column.take(order), direction, missing_first))
    except TypeError:
        if len(columns) == 1:
            raise
        unsupported("sorting by several keys, where one mixes types that have no order in common", "Convert it with `.astype(...)`.")
    return order


def duplicated(columns: list[Column], keep: Any) -> Any:
    if keep not in ("first", "last", False):
        fail(ValueError, f'`keep` must be "first", "last" or False, not {keep!r}')
    if keep == "last":
        return duplicated([column.take(slice(None, None, -1)) for column in columns], "first")[::-1]
    codes, firsts = group_codes(columns if len(columns) > 1 else [with_gaps_apart(columns[0])])
    return _frame.take(firsts, codes) != np.arange(len(codes)) if keep else _frame.take(_frame.sizes(codes, len(firsts)), codes) > 1


def distinct(column: Column) -> Column:
    return column.take(group_codes([with_gaps_apart(column)])[1])


def key_values(column: Column, rows: Any) -> Column:
    """The labels of some rows. The first of equal objects, such as 2 and 2.0, stands for all, and they get a type if all have one."""
    if column.dtype_name != "object":
        return column.take(rows)
    codes, firsts = factorize(column)
    return column.take(firsts).inferred().take_or_missing(codes[rows])


def same_values(first: Column, second: Column) -> bool:
    if first is second or len(first) != len(second):
        return first is second
    if first.is_numeric and second.is_numeric:
        return bool(((first.data == second.data) | (first.isna() & second.isna())).all())
    left, right, _ = joint_codes([first], [second])
    return bool((left == right).all())


def is_monotonic(columns: list[Column], ascending: bool = True) -> bool:
    if any(column.isna().any() for column in columns):
        return False
    try:
        keys = sortable(columns[0]) if len(columns) == 1 else group_codes(columns, True)[0]
    except TypeError:
        return False
    return bool((keys[1:] >= keys[:-1] if ascending else keys[1:] <= keys[:-1]).all())
