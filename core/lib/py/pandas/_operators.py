"""Arithmetic and comparisons, which line their two sides up by label, and NumPy's functions."""

from typing import Any

import numpy as np
from _drawbook import fail

import pandas as pd

from ._arguments import axis_number, is_list_like, unsupported
from ._arithmetic import ARITHMETIC, COMPARISONS, LOGIC, is_in, operate, unary
from ._base import Labelled, conformed, new_frame, new_series
from ._column import TIMES, Column, numbers, objects, repeated
from ._dtypes import put
from ._keys import same_values
from ._summaries import numbers_for
from ._vector import define_operators, members

_METHODS = {"amax": "max", "amin": "min", "around": "round"}
_OF_FLOATS = "arccos arcsin arctan cos cosh exp expm1 log log10 log1p log2 sin sinh sqrt tan tanh".split()


def _filled(left: Column, right: Any, value: Any) -> tuple[Column, Column]:
    """Fills where only one side is missing."""
    right = right if isinstance(right, Column) else repeated(right, len(left))
    a, b = left.isna(), right.isna()
    if not isinstance(value, str) and (left.kind == "str" and a.any() or right.kind == "str" and b.any()):
        fail(TypeError, f"Invalid value {value!r} for dtype 'str'", "Pick the columns of numbers first.")
    return put(left, np.flatnonzero(a & ~b), value, True), put(right, np.flatnonzero(b & ~a), value, True)


class Operators(Labelled):
    def _paired(self, other: Any, axis: Any = None, level: Any = None, join: str | None = "outer") -> tuple[Any, list[Any]]:
        """This, lined up with another operand, and that one's Column or single value for each column. Without `join`, labels must agree."""
        if not is_list_like(other):
            return self, [other.item() if isinstance(other, np.ndarray) else other] * len(self._arrays)
        across = self.ndim == 2 and axis_number(1 if axis is None else axis) == 1
        if not isinstance(other, Labelled):
            if self.ndim == 2 and not isinstance(other, dict) and len(other) and is_list_like(other[0]):
                other = pd.DataFrame(np.broadcast_to(other, self.shape), self._index, self._heading)
            else:
                labels = self._axis(across)
                other = new_series(conformed(other, labels), labels, getattr(other, "name", self._heading if self.ndim == 1 else None))
        axes = [(k, k) for k in range(self.ndim)] if other.ndim == self.ndim else [(across, 0)]
        left, right = self, other
        if not all(self._axis(mine).equals(other._axis(theirs)) for mine, theirs in axes):
            if join is None:
                fail(
                    ValueError,
                    f"Can only compare identically-labeled {type(self).__name__} objects",
                    "Use `.eq(...)`, or compare `.values`.",
                )
            left, right = self.align(other, join, None if other.ndim == self.ndim else int(across), level)
        if self.ndim == 1:
            left = left._named(self._heading if self._heading == other._heading else None)
        if other.ndim == self.ndim:
            return left, right._arrays
        return left, [right._column.item(k) for k in range(len(right))] if across else right._arrays * len(left._arrays)

    def _combine(self, name: str, other: Any, reflected: bool, fill_value: Any = None, **alignment: Any) -> Any:
        left, operands = self._paired(other, **alignment)
        if name in ("floordiv", "mod"):
            pairs = zip(left._arrays, operands, strict=True)
            if len({bool((b.data == 0).any()) for a, b in pairs if isinstance(b, Column) and a.kind == b.kind == "int"}) > 1:
                hint = "pandas' types then depend on how the frame is stored. Use `.astype(float)` first."
                unsupported(f"`{ARITHMETIC[name]}` by 0 in only some of a frame's columns of whole numbers", hint)
        results = []
        for a, b in zip(left._arrays, operands, strict=True):
            if fill_value is not None:
                a, b = _filled(a, b, fill_value)
            results.append(operate(name, b, a) if reflected else operate(name, a, b))
        by_objects = self.ndim == 2 and name in ARITHMETIC and isinstance(other, pd.Series) and other.dtype == "object"
        return left._like([column.as_objects() for column in results] if by_objects else results)

    def _operate(self, name: str, other: Any, reflected: bool) -> Any:
        if isinstance(other, Labelled) and other.ndim > self.ndim:
            return NotImplemented
        return self._combine(name, other, reflected, join=None if name in COMPARISONS else "outer")

    def __neg__(self) -> Any:
        return self._each(lambda column: unary("neg", column))

    def __pos__(self) -> Any:
        return self.copy()

    def __invert__(self) -> Any:
        return self._each(lambda column: unary("invert", column))

    def abs(self) -> Any:
        return self._each(lambda column: unary("abs", column))

    def round(self, decimals: Any = 0) -> Any:
        def rounded(column: Column, digits: Any) -> Column:
            return numbers(np.round(column.data, digits)) if column.kind in ("int", "float") and digits is not None else column

        if self.ndim == 1 and self._column.kind == "object":  # such as a row of a frame; a frame's own objects stay as they are
            return self._like([objects([round(item, decimals) for item in self._column.tolist()])])
        if isinstance(decimals, (dict, pd.Series)):
            return self._like([rounded(column, decimals.get(label)) for label, column in zip(self._heading, self._arrays, strict=True)])
        return self._each(lambda column: rounded(column, decimals))

    __abs__, __round__ = abs, round

    def isin(self, values: Any) -> Any:
        if self.ndim == 2 and isinstance(values, Labelled):
            return self._combine("eq", values, False, axis=0, join="left")
        if self.ndim == 2 and isinstance(values, dict):
            return self._like([numbers(is_in(a, members(values.get(k, [])))) for k, a in zip(self._heading, self._arrays, strict=True)])
        wanted = members(values)
        return self._each(lambda column: numbers(is_in(column, wanted)))

    def equals(self, other: Any) -> bool:
        if (
            not isinstance(other, Labelled)
            or other.ndim != self.ndim
            or not all(self._axis(k).equals(other._axis(k)) for k in range(self.ndim))
        ):
            return False
        return all(a.dtype_name == b.dtype_name and same_values(a, b) for a, b in zip(self._arrays, other._arrays, strict=True))

    def dot(self, other: Any) -> Any:
        inner = self._axis(self.ndim - 1)
        if isinstance(other, Labelled):
            if len(inner) != len(other) or not inner.equals(other._index) and not inner.isin(other._index).all():
                fail(ValueError, "a matrix product needs the same labels where its two sides meet")
            other = other.reindex(inner)
        result = self.to_numpy() @ np.asarray(other)
        columns = other._heading if isinstance(other, pd.DataFrame) else None
        if self.ndim == 1:
            return result if columns is None else pd.Series(result, columns, name=self._heading)
        return pd.Series(result, self._index) if result.ndim == 1 else pd.DataFrame(result, self._index, columns)

    __matmul__ = dot

    def __rmatmul__(self, other: Any) -> Any:
        result = self.T.dot(np.transpose(other))
        return result.T if self.ndim == 2 else result

    def _numpy_call(self, function: Any, operands: tuple[Any, ...], options: dict[str, Any]) -> Any:
        name: str = _METHODS.get(function.__name__) or function.__name__
        if name in pd._statistics.NUMPY_METHODS:
            if name in ("std", "var"):
                options = {"ddof": 0} | options
            if name == "clip":
                return self.clip(options.get("a_min", options.get("min")), options.get("a_max", options.get("max")))
            return getattr(self, name)(**({"axis": None} | options if name not in ("argsort", "round", "transpose") else options))
        if "out" in options:
            return function(*map(np.asarray, operands), **options)
        is_first = operands[0] is self
        left, others = self._paired(operands[is_first]) if len(operands) == 2 else (self, [None] * len(self._arrays))
        results = []
        for column, other in zip(left._arrays, others, strict=True):
            if column.kind in (*TIMES, "object") and name in ("abs", "absolute"):
                results.append(unary("abs", column))
                continue
            if column.kind == "object" and len(column) and name in _OF_FLOATS:
                fail(TypeError, f"`np.{name}` does not work on objects", "Use `.astype(float)` first.")
            parts = [column, other][: len(operands)][:: 1 if is_first else -1]
            values = [part if not isinstance(part, Column) else part.data if part.is_numeric else numbers_for(name, part) for part in parts]
            results.append(numbers(function(*values, **options)))
            if len(values) == 1 and column.dtype_name in ("bool", "int8") and results[-1].kind == "float":
                unsupported(f"`np.{name}` of {column.dtype_name}, which gives float16", "Use `.astype(float)` first.")
        return new_frame(results, left._index, left._heading) if self.ndim == 2 else left._like(results)


def _named_operator(name: str, reflected: bool) -> Any:
    def method(self: Any, other: Any, axis: Any = None, level: Any = None, fill_value: Any = None) -> Any:
        return self._combine(name, other, reflected, fill_value, axis=axis, level=level)

    return method


def _updating_operator(name: str) -> Any:
    def method(self: Any, other: Any) -> Any:
        result = self._combine(name, other, False, join="left")
        self._become(result._arrays, result._index, result._heading if self.ndim == 2 else self._heading)
        return self

    return method


def _define_methods() -> None:
    define_operators(Operators, ARITHMETIC | COMPARISONS | LOGIC)
    synonyms = {"div": "truediv", "divide": "truediv", "multiply": "mul", "subtract": "sub"}
    for method in [*ARITHMETIC, *COMPARISONS, *synonyms]:
        setattr(Operators, method, _named_operator(synonyms.get(method, method), False))
    for method in [*ARITHMETIC, "div"]:
        setattr(Operators, "r" + method, _named_operator(synonyms.get(method, method), True))
    for name in ARITHMETIC | LOGIC:
        setattr(Operators, f"__i{name}__", _updating_operator(name))


_define_methods()
