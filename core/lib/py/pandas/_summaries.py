"""Statistics of a whole column, and of each group of its rows."""

import math
from typing import Any

import _frame
import numpy as np
from _drawbook import fail, word

from ._arguments import is_number, unsupported
from ._calendar import NO_TIME, UNITS
from ._column import TIMES, Column, concatenate, from_items, numbers, objects, texts
from ._dtypes import refuse_dtypes
from ._keys import distinct, factorize, sortable
from ._scalars import NaT, is_missing


def _holds_numbers(column: Column) -> bool:
    return column.kind == "object" and column.known().inferred().is_numeric


def numbers_for(how: str, column: Column) -> Any:
    if column.kind == "object" and all(is_number(item) or is_missing(item) for item in column.tolist()):
        column = from_items([np.nan if is_missing(item) else item + 0 for item in column.tolist()] or [np.nan]).take(slice(len(column)))
    if (column.kind == "category" or column.holds_periods) and how in ("quantile", "median", "cut", "qcut"):
        unsupported(f"`{how}` of categories or periods", "Convert them with `.astype(...)`.")
    if not column.is_numeric:
        column.refuse_if_void(f"`{how}`")
        hint = "Pick the columns of numbers first, or add `numeric_only=True`. `pd.to_numeric` converts text."
        fail(TypeError, f"`{how}` needs numbers, but a column has the dtype {column.dtype_name}", hint)
    return column.data.astype(int) if column.kind == "bool" else column.data


def as_floats(how: str, column: Column) -> Any:
    """For the statistics that also take categories of numbers, times, and text that spells numbers."""
    column = column.decoded()
    words = [] if column.pool is None else [item for item in column.compact().pool if isinstance(item, str)]
    if (words or column.kind == "str") and all(_frame.parse_number(text) is not None or text == "nan" for text in words):
        column = column.as_objects().convert(float)
    return np.asarray(numbers_for(how, _unit_counts(column) if column.kind in TIMES and how == "corr" else column), float)


def _check_order(how: str, column: Column) -> None:
    if column.kind == "category" and not column.detail:
        fail(TypeError, f"`{how}` needs categories that have an order", "Give them one with `.cat.as_ordered()`.")


def truths(column: Column, if_missing: bool) -> Any:
    if column.kind == "bool":
        return column.data
    if column.kind in ("category", "datetime"):
        fail(TypeError, f"{column.dtype_name} is neither true nor false")
    return np.where(column.isna(), if_missing, column.data != 0 if column.pool is None else column.test(bool))


def _in_time(how: str, column: Column, results: Any) -> Column:
    """Turns a statistic of the counts of a column's unit back into a time."""
    if how not in ("mean", "median", "quantile", "std") and (how != "sum" or column.kind == "datetime"):
        fail(TypeError, f"{column.dtype_name} has no `{how}`")
    gaps = np.isnan(results)
    ticks = np.where(gaps, NO_TIME, np.where(gaps, 0, results).astype(int) * UNITS[column.detail])
    return Column("timedelta" if how == "std" else column.kind, ticks, None, column.detail)


def _unit_counts(column: Column) -> Column:
    return numbers(np.where(column.isna(), np.nan, column.data // UNITS[column.detail]))


def _shape(how: str, known: Any) -> float:
    """The sample skewness G1 or excess kurtosis G2 (Joanes and Gill, 1998)."""
    n = len(known)
    if n < (3 if how == "skew" else 4):
        return np.nan
    if known.min() == known.max():
        return np.float64(0)
    deviations = known - known.mean()
    spread = (deviations**2).mean()
    if how == "skew":
        return (deviations**3).mean() / spread**1.5 * (n * (n - 1)) ** 0.5 / (n - 2)
    return ((n + 1) * ((deviations**4).mean() / spread**2 - 3) + 6) * (n - 1) / ((n - 2) * (n - 3))


def check_quantile(q: Any) -> None:
    if not 0 <= q <= 1:
        fail(ValueError, f"a quantile must lie between 0 and 1, not {q}")


def extreme_place(how: str, column: Column, skipna: bool = True) -> int:
    known = np.flatnonzero(~column.isna())
    if not len(known) or not skipna and len(known) < len(column):
        fail(ValueError, f"there is no {'largest' if how == 'max' else 'smallest'} value, since values are missing")
    keys = sortable(column)[known]
    return known[keys.argmax() if how == "max" else keys.argmin()]


def summarise(how: str, column: Column, skipna: bool = True, **settings: Any) -> Any:
    missing = column.isna()
    count = len(column) - missing.sum()
    if how == "count":
        return count
    if how == "nunique":
        return len(factorize(column)[1]) if skipna else len(distinct(column))
    if how in ("any", "all"):
        return getattr(truths(column, how == "all" or not skipna), how)()
    is_void = not skipna and count < len(column) or count < settings.get("min_count", 0)
    if how in ("min", "max"):
        _check_order(how, column)
        if column.dtype_name == "object" and 0 < count < len(column) and (is_void or column.inferred().kind == "str"):
            unsupported(f"`{how}` of these objects, since some are missing", "Use `.dropna()` or `.astype(...)` first.")
        if is_void or not count:
            return NaT if column.kind in TIMES else np.nan
        if column.dtype_name == "object":  # which need not be hashable
            refuse_dtypes(column.pool if count > 1 else [], "an order")
            return (max if how == "max" else min)(column.known().tolist())
        return getattr(np, how)(column.known().data) if column.is_numeric else column.item(extreme_place(how, column))
    if column.kind in TIMES:
        return _in_time(how, column, np.array([summarise(how, _unit_counts(column), skipna, **settings)], float)).item(0)
    if how == "prod" and column.kind == "object" and not is_void:
        return math.prod(column.known().tolist())
    if how == "sum" and column.kind in ("str", "object"):
        items = column.known().tolist()
        is_text = column.kind == "str" or bool(items) and isinstance(items[0], str)
        return np.nan if is_void else "".join(items) if is_text else sum(items[1:], items[0]) if items else 0
    if how == "quantile" and column.kind == "bool" and count and settings.get("interpolation", "linear") == "linear":
        fail(TypeError, "there is nothing between True and False to be a quantile", "Use `.astype(int)` first.")
    values = numbers_for(how, column)
    return np.float64(np.nan) if is_void else _of_numbers(how, values, missing, int(count), settings)


def _of_numbers(how: str, values: Any, missing: Any, count: int, settings: dict[str, Any]) -> Any:
    def filled(items: Any, neutral: int) -> Any:
        return np.where(missing, neutral, items) if count < len(items) else items

    if how in ("sum", "prod"):
        return filled(values, 0).sum() if how == "sum" else filled(values, 1).prod()
    if how == "quantile":
        check_quantile(settings["q"])
    if count <= settings.get("ddof", 0):
        return np.float64(np.nan)
    if how == "median":
        return np.median(values[~missing])
    if how == "quantile":
        return np.quantile(values[~missing], settings["q"], method=settings.get("interpolation", "linear"))
    if how in ("skew", "kurt"):
        return _shape(how, values[~missing].astype(float))
    precision = values.dtype if values.dtype.kind == "f" else np.dtype(float)
    if how == "mean":
        return filled(values, 0).sum(dtype=precision) / count
    values = values.astype(float)
    variance = filled((filled(values, 0).sum() / count - values) ** 2, 0).sum() / (count - settings["ddof"])
    variance = variance.astype(precision)
    return variance if how == "var" else np.sqrt(variance) if how == "std" else np.sqrt(variance) / np.sqrt(count)


class Groups:
    """Rows in `count` groups. A row whose code is -1 is in none."""

    def __init__(self, codes: Any, count: int) -> None:
        self.codes, self.count = codes, count

    def sizes(self) -> Any:
        return _frame.sizes(self.codes, self.count)

    def only(self, kept: Any) -> Groups:
        return self if kept.all() else Groups(np.where(kept, self.codes, -1), self.count)

    def rows(self) -> list[Any]:
        order, starts = _frame.order(self.codes, self.count)
        return [order[starts[k] : starts[k + 1]] for k in range(self.count)]

    def positions(self, from_end: bool = False) -> Any:
        """Each row's place within its group."""
        places = _frame.scan(self.codes, self.count, np.ones(len(self.codes), int), "sum") - 1
        return _frame.take(self.sizes(), self.codes, 0) - 1 - places if from_end else places

    def extreme_places(self, how: str, column: Column) -> Any:
        if how in ("first", "last"):
            keys, how = np.arange(len(column)), "min" if how == "first" else "max"
        else:
            _check_order(how, column)
            keys = sortable(column)
        return _frame.reduce(self.only(~column.isna()).codes, self.count, keys, how)

    def summarise(self, how: str, column: Column, skipna: bool = True, **settings: Any) -> Column:
        result = self._summarise(how, column, skipna, settings)
        if not skipna and how not in ("nunique", "any", "all"):
            result = result.masked(self.only(column.isna()).sizes() > 0)
        if settings.get("min_count", 0) > 0:
            result = result.masked(self.only(~column.isna()).sizes() < settings["min_count"])
        return result

    def _summarise(self, how: str, column: Column, skipna: bool, settings: dict[str, Any]) -> Column:
        if how == "count":
            return numbers(self.only(~column.isna()).sizes())
        if how == "size":
            return numbers(self.sizes())
        if how == "nunique":
            codes, firsts = factorize(column)
            pairs = _frame.pair(self.codes, codes + (not skipna), len(firsts) + 1)
            return numbers(_frame.sizes(self.codes[_frame.factorize(pairs, -1, False)[1]], self.count))
        if how in ("any", "all"):
            holds = truths(column, how == "all" or not skipna)
            return numbers(self.only(holds).sizes() > 0 if how == "any" else self.only(~holds).sizes() == 0)
        if how in ("first", "last") and column.dtype_name == "object":
            return concatenate([column, objects([None])]).take(self.extreme_places(how, column) % (len(column) + 1))
        if how in ("min", "max", "first", "last"):
            places = self.extreme_places(how, column)
            return (numbers(column.data * 1.0) if column.kind == "bool" and (places < 0).any() else column).take_or_missing(places)
        if column.kind in TIMES:
            return _in_time(how, column, self._summarise(how, _unit_counts(column), skipna, settings).data)
        if (
            how in ("skew", "kurt")
            or how == "sum"
            and column.kind in ("str", "object")
            or settings.get("interpolation", "linear") != "linear"
        ):
            results = [summarise(how, column.take(rows), **settings) for rows in self.rows()]
            return texts(results) if column.kind == "str" else objects(results) if column.kind == "object" else from_items(results)
        values = numbers_for(how, column)
        results = self._of_numbers(how, values, settings)
        result = numbers(results.astype(values.dtype) if values.dtype.kind == "f" else results)
        return result.as_objects() if column.kind == "object" and how in ("mean", "median", "prod", "var") else result

    def _of_numbers(self, how: str, values: Any, settings: dict[str, Any]) -> Any:
        codes, count = self.codes, self.count
        if how in ("sum", "prod"):
            wide = values.astype(int) if values.dtype.kind == "i" and values.dtype != np.int64 else values
            results = _frame.reduce(codes, count, wide, how)[0] if how == "sum" else _frame.reduce(codes, count, wide, how)
            return results.astype(values.dtype) if wide is not values and (results.astype(values.dtype) == results).all() else results
        if how in ("median", "quantile"):
            check_quantile(settings.get("q", 0.5))
            return _frame.quantiles(codes, count, values, settings.get("q", 0.5))
        if how == "mean":
            sums, counts = _frame.reduce(codes, count, np.asarray(values, float), "sum")
            return sums / counts
        variances = _frame.variances(codes, count, values, settings.get("ddof", 1))
        if how == "sem":
            variances /= self.only(values == values).sizes()
        return variances if how == "var" else np.sqrt(variances)

    def scan(self, how: str, column: Column, skipna: bool = True) -> Column:
        missing = column.isna()
        if column.kind in TIMES and (how in ("min", "max") or (how, column.kind) == ("sum", "timedelta")):
            result = column.with_data(_frame.scan(self.only(~missing).codes, self.count, column.data, how))
        elif how in ("min", "max") and (column.kind == "str" or column.kind == "category" and column.detail or _holds_numbers(column)):
            codes, firsts = factorize(column, True)
            result = column.take(firsts).take_or_missing(_frame.scan(self.only(~missing).codes, self.count, codes, how))
        elif column.pool is not None and column.kind != "category" and not column.inferred().is_numeric:
            unsupported(f"`cum{how}` of text or objects")
        else:
            values = numbers_for("cum" + how, column)
            results = _frame.scan(self.codes, self.count, values, how)
            keeps_type = column.kind == "float" or column.is_numeric and how in ("min", "max")
            result = numbers(results.astype(column.data.dtype) if keeps_type else results)
            result = result.as_objects() if column.kind == "object" else result
        if not skipna:
            result = result.masked(_frame.scan(self.codes, self.count, missing.astype(int), "max") > 0)
        return result.masked(self.codes < 0)

    def shift(self, periods: int) -> Any:
        return _frame.shift(self.codes, self.count, periods)

    def fill(self, column: Column, backwards: bool, limit: int | None) -> Column:
        step = -1 if backwards else 1
        places = _frame.last_known(self.codes[::step], self.count, column.isna()[::step], len(column) if limit is None else limit)
        places = np.where(places < 0, -1, len(column) - 1 - places)[::-1] if backwards else places
        if column.kind == "object":  # a None or a NaT that is not filled stays one
            places = np.where((places < 0) & (self.codes >= 0), np.arange(len(column)), places)
        return column.take_or_missing(places)

    def rank(self, column: Column, method: str, ascending: bool, na_option: str, pct: bool) -> Column:
        word(method, "`method`", "average", "min", "max", "first", "dense")
        codes, firsts = factorize(column if column.detail else column.decoded(), True, True)
        keys = codes if ascending else len(firsts) - 1 - codes
        keys = np.where(codes < 0, -1 if word(na_option, "`na_option`", "keep", "top", "bottom") == "top" else len(firsts), keys)
        groups = self.only(codes >= 0) if na_option == "keep" else self
        ranks = numbers(_frame.ranks(groups.codes, self.count, keys, method))
        if not pct:
            return ranks
        return numbers(ranks.data / groups.summarise("max" if method == "dense" else "size", ranks).take_or_missing(groups.codes).data)


def one_group(size: int) -> Groups:
    return Groups(np.zeros(size, int), 1)


def accumulate(how: str, column: Column, skipna: bool) -> Column:
    """Unlike a group's, a whole column's running sum is NumPy's plain one."""
    if how != "sum" or column.kind != "float":
        return one_group(len(column)).scan(how, column, skipna)
    missing = column.isna() & skipna
    return numbers(np.where(missing, np.nan, np.cumsum(np.where(missing, 0, column.data))))


def covary(first: Column, second: Column, method: str, min_periods: int | None = None, ddof: int = 1) -> float:
    """The covariance, or a correlation, over the rows where neither is missing."""
    both = ~(first.isna() | second.isna())
    x, y = (as_floats("corr", column)[both] for column in (first, second))
    if len(x) < max(min_periods or 1, 1) or method == "cov" and len(x) <= ddof:
        return np.float64(np.nan)
    if method == "kendall":
        from scipy import stats

        return stats.kendalltau(x, y)[0]  # pyright: ignore
    if method == "spearman":
        x, y = (_frame.ranks(np.zeros(len(x), int), 1, values, "average") for values in (x, y))
    if method != "cov" and (x.min() == x.max() or y.min() == y.max()):
        return np.float64(np.nan)
    x, y = x - x.mean(), y - y.mean()
    return (x @ y) / (len(x) - ddof) if method == "cov" else np.clip((x @ y) / np.sqrt((x @ x) * (y @ y)), -1, 1)
