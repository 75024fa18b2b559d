"""Operators on a column and another, or a single value."""

import operator
from typing import Any

import _frame
import numpy as np
from _drawbook import fail

import pandas as pd

from ._arguments import is_number, unsupported
from ._calendar import NO_TIME, UNITS, Offset
from ._column import TIMES, Column, from_items, numbers, objects, repeated, same_categories, texts
from ._dtypes import refuse_dtypes, to_times
from ._keys import joint_codes, match
from ._scalars import NaT, finer, is_missing

COMPARISONS = {"eq": "==", "ne": "!=", "lt": "<", "le": "<=", "gt": ">", "ge": ">="}
ARITHMETIC = {"add": "+", "sub": "-", "mul": "*", "truediv": "/", "floordiv": "//", "mod": "%", "pow": "**"}
LOGIC = {"and": "&", "or": "|", "xor": "^"}
_SYMBOLS = COMPARISONS | ARITHMETIC | LOGIC
FUNCTIONS = {name: getattr(operator, name + "_" if name in ("and", "or") else name) for name in _SYMBOLS}


def operate(name: str, left: Any, right: Any) -> Column:
    """At least one side is a Column."""
    a, b = _numbers_in(left), _numbers_in(right)
    if a is not None and b is not None and name not in LOGIC:
        return numbers(_on_numbers(name, a, b))
    if isinstance(left, Offset) or isinstance(right, Offset):
        return _moved(name, left, right)
    size = len(left if isinstance(left, Column) else right)
    if name in LOGIC:
        return _logic(name, _spread(left, size), _spread(right, size))
    if name in COMPARISONS:
        return numbers(_compare(name, left, right))
    keeps_objects = all(side.kind == "object" for side in (left, right) if isinstance(side, Column))
    left, right = _spread(left, size), _spread(right, size)
    kinds = {left.kind, right.kind}
    if "category" in kinds:
        _refuse(name, left, right)
    if kinds & set(TIMES) and "object" not in kinds:
        return _on_times(name, left, right)
    if "str" in kinds and "object" not in kinds and (name, kinds) not in (("add", {"str"}), ("mul", {"str", "int"})):
        _refuse(name, left, right)
    function, gaps = FUNCTIONS[name], (left.isna() | right.isna()).tolist()
    results = [np.nan if gap else function(x, y) for x, y, gap in zip(left.tolist(), right.tolist(), gaps, strict=True)]
    return texts(results) if "str" in kinds and not keeps_objects else from_items(results) if left.holds_periods else objects(results)


def _moved(name: str, left: Any, right: Any) -> Column:
    times, offset = (left, right) if isinstance(left, Column) else (right, left)
    if times.kind != "datetime" or name != "add" and (name != "sub" or times is right):
        unsupported(f"`{_SYMBOLS[name]}` between {times.dtype_name} and an offset", "An offset moves dates.")
    offset = offset if name == "add" else -offset
    missing = times.isna()
    return times.with_data(np.where(missing, NO_TIME, offset.moved(np.where(missing, 0, times.data))))


def _numbers_in(operand: Any) -> Any:
    if isinstance(operand, Column):
        return operand.data if operand.is_numeric else None
    return operand if is_number(operand) else None


def _spread(operand: Any, size: int) -> Column:
    return operand if isinstance(operand, Column) else repeated(operand, size)


def _refuse(name: str, left: Column, right: Column) -> Any:
    if {left.kind, right.kind} == {"str", "timedelta"}:
        unsupported(f"`{_SYMBOLS[name]}` between text and durations", "Use `pd.to_datetime` or `pd.to_timedelta` first.")
    if "str" in (left.kind, right.kind) and (left.isna() | right.isna()).all():
        unsupported(f"`{_SYMBOLS[name]}` on a column of text where every row has a missing value", "Pick the columns of numbers first.")
    hint = "`pd.to_numeric` turns text into numbers, and `.astype(str)` numbers into text." if "str" in (left.kind, right.kind) else ""
    fail(TypeError, f"`{_SYMBOLS[name]}` does not work between {left.dtype_name} and {right.dtype_name}", hint)


def _on_numbers(name: str, a: Any, b: Any) -> Any:
    if name in ("floordiv", "mod") and np.any(b == 0):
        if np.asarray(b).dtype == bool:
            unsupported(f"`{_SYMBOLS[name]}` by False", "Use `.astype(float)` first.")
        a = a * 1.0  # so that it gives inf or NaN
    return FUNCTIONS[name](a, b)


def _logic(name: str, left: Column, right: Column) -> Column:
    if left.kind == right.kind == "int":
        return numbers(FUNCTIONS[name](left.data, right.data))
    if not {left.kind, right.kind} <= {"bool", "int", "object"}:
        fail(TypeError, f"`{_SYMBOLS[name]}` needs True and False", "Put each comparison in brackets: `(x > 0) & (x < 1)`.")
    a, b = (side.data != 0 if side.is_numeric else side.test(bool) & ~side.isna() for side in (left, right))
    return numbers(FUNCTIONS[name](a, b) & ~left.isna())


def _compare(name: str, left: Column, right: Any) -> Any:
    function, is_single = FUNCTIONS[name], not isinstance(right, Column)
    if is_single and is_missing(right):
        return np.full(len(left), name == "ne")
    if is_single and left.holds_periods and isinstance(right, str):
        right = pd.Period(right, left.period_name)
    if is_single and left.kind in ("str", "object"):
        return left.test(lambda item: name == "ne" if is_missing(item) else function(item, right), name == "ne")
    other = repeated(right, 1) if is_single else right
    if left.dtype_name == other.dtype_name == "object" and name not in ("eq", "ne"):  # whose rows may each have another type
        refuse_dtypes(left.pool, "an order")
        pairs = zip(left.tolist(), other.tolist(), strict=True)
        return np.array([not is_missing(x) and not is_missing(y) and function(x, y) for x, y in pairs], bool)
    a, b = _comparable(name, left, other, is_single)
    return np.where(left.isna() | other.isna(), name == "ne", function(a, b))


def _comparable(name: str, left: Column, right: Column, is_single: bool) -> tuple[Any, Any]:
    """Numbers that compare as the values do."""
    orders = name not in ("eq", "ne")
    if left.kind == "category" and (is_single or right.kind == "category"):
        if orders and not left.detail:
            fail(TypeError, "categories without an order can only be equal or not", "Give them one with `.cat.as_ordered()`.")
        if not is_single and not same_categories(left, right) and (orders or set(left.pool.tolist()) != set(right.pool.tolist())):
            fail(TypeError, "categoricals can only be compared if their categories are the same")
        codes = match([left.pool], [right])
        if orders and is_single and codes[0] < 0:
            fail(TypeError, f"{right.item(0)!r} is not one of the categories")
        return left.data, codes
    if orders and "category" in (left.kind, right.kind):
        _refuse(name, left, right)
    left, right = left.decoded().inferred(), right.decoded().inferred()
    if left.kind in TIMES and right.kind == "str":
        try:
            right = to_times(right, left.kind)
        except ValueError:  # text that is no date equals none
            if orders:
                raise
    if left.is_numeric and right.is_numeric or left.kind == right.kind and left.kind in TIMES:
        return left.data, right.data
    if orders and left.kind != right.kind and "object" not in (left.kind, right.kind):
        _refuse(name, left, right)
    return joint_codes([left], [right], orders)[:2]


_TIME_RESULTS = {
    ("add", "datetime", "timedelta"): "datetime",
    ("add", "timedelta", "datetime"): "datetime",
    ("sub", "datetime", "timedelta"): "datetime",
    ("sub", "datetime", "datetime"): "timedelta",
    **{(name, "timedelta", "timedelta"): "timedelta" for name in ("add", "sub", "mod")},
    **{(name, "timedelta", "timedelta"): "number" for name in ("truediv", "floordiv")},
    **{(name, "timedelta", "number"): "timedelta" for name in ("mul", "truediv", "floordiv")},
    ("mul", "number", "timedelta"): "timedelta",
}


def _on_times(name: str, left: Column, right: Column) -> Column:
    kinds = ["number" if side.is_numeric else side.kind for side in (left, right)]
    kind = _TIME_RESULTS.get((name, kinds[0], kinds[1])) or _refuse(name, left, right)
    unit = finer(left.detail or "s", right.detail or "s")
    a, b = (side.data if side.is_numeric else side.data // UNITS[unit] for side in (left, right))
    result, missing = _on_numbers(name, a, b), left.isna() | right.isna()
    if kind == "number":
        return numbers(result).masked(missing)
    missing |= ~np.isfinite(result)
    return Column(kind, np.where(missing, NO_TIME, np.where(missing, 0, result).astype(int) * UNITS[unit]), None, unit)


def unary(name: str, column: Column) -> Column:
    function = {"neg": operator.neg, "abs": abs, "invert": operator.invert}["invert" if (name, column.kind) == ("neg", "bool") else name]
    if column.is_numeric or column.kind == "timedelta" and name != "invert":
        return column.with_data(function(column.data))  # NO_TIME is its own negative
    if column.kind != "object":
        column.refuse_if_void("the sign or size")
        fail(TypeError, f"this needs numbers, not {column.dtype_name}")
    return objects([function(item) for item in column.tolist()])


def is_in(column: Column, values: Column) -> Any:
    if column.kind in TIMES and values.kind == "str":
        return np.zeros(len(column), bool)
    if column.kind == "category":
        if str(column.pool.detail).startswith("interval") and any(is_number(value) for value in values.tolist()):
            unsupported("`isin` of intervals among numbers", "Give intervals, or compare the numbers themselves.")
        return _frame.take(is_in(column.pool, values), column.data, bool(values.isna().any()))
    found = match([values], [column]) >= 0
    if column.kind == "float" and values.kind == "object" and not any(x is not None and x is not NaT and x != x for x in values.tolist()):
        return found & ~column.isna()
    return found
