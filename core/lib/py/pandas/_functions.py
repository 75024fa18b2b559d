"""Functions of any one-dimensional values: classes, codes and conversion."""

import math
from typing import Any

import _frame
import numpy as np
from _drawbook import fail, whole, word

import pandas as pd

from ._arguments import is_bool, is_list_like, is_number, unsupported
from ._base import Labelled
from ._column import TIMES, Column, column_of, from_items, numbers
from ._dtypes import cast, categorize
from ._keys import distinct
from ._keys import factorize as number_values
from ._scalars import Interval, is_missing
from ._summaries import numbers_for
from ._vector import own_array


def in_form_of(given: Any, column: Column) -> Any:
    """A series for a series, an index for an index, and otherwise an array."""
    return (
        given._like([column]) if isinstance(given, pd.Series) else given._like(column) if isinstance(given, pd.Index) else own_array(column)
    )


def isna(obj: Any) -> Any:
    if isinstance(obj, Labelled):
        return obj.isna()
    if isinstance(obj, np.ndarray):
        return obj != obj
    return column_of(obj).isna() if isinstance(obj, list) or hasattr(obj, "_column") else is_missing(obj)


def notna(obj: Any) -> Any:
    missing = isna(obj)
    return not missing if isinstance(missing, bool) else ~missing


def unique(values: Any) -> Any:
    return values.unique() if isinstance(values, pd.Index) else own_array(distinct(column_of(values)))


def factorize(values: Any, sort: bool = False) -> tuple[Any, Any]:
    """A code for each value, -1 if it is missing, and the distinct values.

    Example:
        import pandas as pd
        pd.factorize(pd.Series(["north", "south", "north"]))
    """
    if isinstance(values, (pd.Series, pd.Index)):
        return values.factorize(sort)
    column = column_of(values)
    codes, firsts = number_values(column, sort)
    return codes, column.take(firsts).to_numpy() if isinstance(values, np.ndarray) else own_array(column.take(firsts))


def to_numeric(arg: Any, errors: str = "raise", downcast: str | None = None) -> Any:
    """Reads text as numbers. With `errors="coerce"`, what is no number becomes missing.

    Example:
        import pandas as pd
        pd.to_numeric(pd.Series(["1.5", "?", "3"]), errors="coerce")
    """
    coerces = word(errors, "`errors`", "raise", "coerce") == "coerce"
    if downcast is not None:
        unsupported("`downcast=`", "Use `.astype(...)`.")

    def read(item: Any) -> Any:
        number = _frame.parse_number(item) if isinstance(item, str) else item if is_number(item) else None
        if number is None and not coerces and item != "":
            fail(ValueError, f"Unable to parse {item!r} as a number", 'With `errors="coerce"` it becomes missing.')
        return np.nan if number is None else number

    if not is_list_like(arg):
        return np.nan if is_missing(arg) else read(arg)
    column = column_of(arg).decoded()
    if column.kind in TIMES:
        column = cast(column, int)
    elif not column.is_numeric:
        column = column.convert(read)
        if column.kind == "object" and not column.isna().any():  # True and False beside other numbers
            column = column.convert(lambda number: number + 0)
    return in_form_of(arg, column if column.is_numeric else cast(column, float))


def _rounded_edges(edges: list[Any], precision: int) -> tuple[list[Any], int]:
    """To `precision` digits, or as many more as tell them apart. Below 1, zeros after the point do not count."""

    def rounded(x: Any, digits: int) -> Any:
        if x == 0 or not math.isfinite(x):
            return x
        return np.round(x, digits if abs(x) >= 1 else digits - 1 - math.floor(math.log10(abs(x)))).item()

    for digits in range(precision, 20):
        shown = [rounded(x, digits) for x in edges]
        if len(set(shown)) == len(shown):
            return shown, digits
    return edges, precision


def _classes(x: Any, edges: Any, right: bool, labels: Any, precision: int, lowest: bool, duplicates: str, ordered: bool) -> tuple[Any, Any]:
    if len(np.unique(edges)) < len(edges):
        if word(duplicates, "`duplicates`", "raise", "drop") == "raise":
            fail(ValueError, f"Bin edges must be unique: {edges.tolist()}", 'Drop the repeats with `duplicates="drop"`.')
        edges = np.unique(edges)
    column = column_of(x)
    if column.kind == "object" and any(is_bool(item) or is_missing(item) for item in column.tolist()):
        unsupported("`cut` of objects among which are True, False or missing values", "Convert them with `.astype(float)`.")
    values = numbers_for("cut", column)
    codes = np.searchsorted(edges, values, side="left" if right else "right") - 1
    if lowest:
        codes[values == edges[0]] = 0
    codes[(codes >= len(edges) - 1) | (values != values)] = -1
    if labels is False:
        return in_form_of(x, numbers(codes).masked(codes < 0)), edges
    if labels is None:
        shown, digits = _rounded_edges(edges.tolist(), precision)
        if right and lowest:
            shown = [float(shown[0] - 10**-digits), *map(float, shown[1:])]
        labels = [Interval(low, high, "right" if right else "left") for low, high in zip(shown, shown[1:], strict=False)]
    pool = column_of(labels) if len(edges) > 1 else Column("object", np.arange(0), [], f"interval[float64, {'right' if right else 'left'}]")
    if len(pool) != len(edges) - 1:
        fail(ValueError, f"there are {len(pool)} labels for {len(edges) - 1} bins")
    is_distinct = len(distinct(pool)) == len(pool)
    if ordered and not is_distinct:
        fail(ValueError, "labels can repeat only with `ordered=False`")
    return in_form_of(x, categorize(pool, pool if is_distinct else None, ordered).take_or_missing(codes)), edges


def cut(
    x: Any, bins: Any, right: bool = True, labels: Any = None, retbins: bool = False, precision: int = 3,
    include_lowest: bool = False, duplicates: str = "raise", ordered: bool = True,
) -> Any:  # fmt: skip
    """Puts numbers into classes, given their edges or how many of equal width there are.

    Example:
        import pandas as pd
        pd.cut(pd.Series([4, 17, 35, 70]), [0, 18, 65, 100]).value_counts(sort=False)
    """
    if column_of(x).kind in TIMES or isinstance(bins, pd.IntervalIndex):
        unsupported("`cut` of times, or by an IntervalIndex")
    if is_list_like(bins):
        edges = numbers_for("cut", from_items(list(bins)))
        if (np.diff(edges) < 0).any():
            fail(ValueError, "the edges of bins must rise")
    else:
        known = numbers_for("cut", column_of(x).known())
        if not len(known) or not np.isfinite(known).all():
            fail(ValueError, "bins of equal width need some values, all finite")
        low, high = float(known.min()), float(known.max())
        margin = 0.001 * (abs(low) or 1) if low == high else 0
        edges = np.linspace(low - margin, high + margin, whole(bins, "`bins`", 1) + 1)
        edges[0 if right else -1] += 0.001 * (low - high if right else high - low)
    result = _classes(x, edges, right, labels, precision, include_lowest, duplicates, ordered)
    return result if retbins else result[0]


def qcut(x: Any, q: Any, labels: Any = None, retbins: bool = False, precision: int = 3, duplicates: str = "raise") -> Any:
    """Puts numbers into classes between quantiles.

    Example:
        import pandas as pd
        pd.qcut(pd.Series([4, 17, 35, 70]), 2, labels=["young", "old"])
    """
    if column_of(x).kind in TIMES:
        unsupported("`qcut` of times")
    shares = q
    if not is_list_like(q):
        shares = np.linspace(0, 1, whole(q, "`q`", 1) + 1)
        shares = np.where(q * shares != np.arange(q + 1), np.nextafter(shares, 1), shares)  # a share that is no float rounds up
    edges = pd.Series(numbers_for("qcut", column_of(x))).quantile(shares).to_numpy(float)
    result = _classes(x, edges, True, labels, precision, True, duplicates, True)
    return result if retbins else result[0]
