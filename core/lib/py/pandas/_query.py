"""The expressions of `query` and `eval`: Python's, but `and`, `or` and `not` work row by row, and `&` and `|` bind as loosely."""

from typing import Any, NoReturn

import _frame
import numpy as np
from _drawbook import fail

import pandas as pd

from ._arguments import is_bool, is_list_like, unsupported
from ._arithmetic import ARITHMETIC, COMPARISONS, FUNCTIONS

_OPERATORS = {symbol: FUNCTIONS[name] for name, symbol in (ARITHMETIC | COMPARISONS).items()}
_CONSTANTS = {"True": True, "False": False, "None": None, "inf": np.inf}
_MATH = "abs arccos arcsin arctan arctan2 ceil cos cosh exp expm1 floor log log10 log1p sin sinh sqrt tan tanh".split()


def _token_length(text: str) -> int:
    first = text[0]
    if first in "'\"`":
        if first not in text[1:]:
            fail(SyntaxError, f"a {first} in the expression is never closed")
        return text.index(first, 1) + 1
    is_number = first.isdigit() or first == "." and text[1:2].isdigit()
    if not is_number and not first.isalpha() and first != "_":
        return 2 if text[:2] in _OPERATORS else 1
    end = 1
    while end < len(text) and (
        text[end].isalnum() or text[end] == "_" or is_number and (text[end] == "." or text[end - 1 : end + 1] in _EXPONENTS)
    ):
        end += 1
    return end


_EXPONENTS = ("e-", "e+", "E-", "E+")


def _compared(symbol: str, left: Any, right: Any) -> Any:
    if symbol in ("==", "!=") and isinstance(right, list):
        symbol = "in" if symbol == "==" else "not in"
    if not symbol.endswith("in"):
        return _OPERATORS[symbol](left, right)
    if not isinstance(left, pd.Series):
        left, right = right, left
    found = left.isin(right if is_list_like(right) else [right])
    return found if symbol == "in" else ~found


class _Reader:
    """Evaluates as it reads, by recursive descent."""

    def __init__(self, frame: Any, text: str, variables: dict[str, Any]) -> None:
        self.frame, self.variables, self.tokens = frame, variables, []
        while text := text.lstrip():
            length = _token_length(text)
            self.tokens.append(text[:length])
            text = text[length:]
        self.tokens.append("")

    def stuck(self) -> NoReturn:
        unsupported(f"{self.tokens[0]!r} at this place in an expression" if self.tokens[0] else "an expression that ends early")

    def take(self, *wanted: str) -> str:
        return self.tokens.pop(0) if self.tokens[0] in wanted else ""

    def either(self) -> Any:
        value = self.both()
        while self.take("or", "|"):
            value = value | self.both()
        return value

    def both(self) -> Any:
        value = self.negation()
        while self.take("and", "&"):
            value = value & self.negation()
        return value

    def negation(self) -> Any:
        if not self.take("not"):
            return self.comparison()
        value = self.negation()
        return not value if is_bool(value) else ~value

    def comparison(self) -> Any:
        left, result = self.chain(0), None
        while symbol := self.take(*COMPARISONS.values(), "in", "not"):
            symbol = symbol if symbol != "not" else "not " + (self.take("in") or self.stuck())
            right = self.chain(0)
            holds = _compared(symbol, left, right)
            left, result = right, holds if result is None else result & holds
        return left if result is None else result

    def chain(self, depth: int) -> Any:
        if depth == 2:
            return self.signed()
        value = self.chain(depth + 1)
        while symbol := self.take(*(("+", "-"), ("*", "/", "//", "%"))[depth]):
            value = _OPERATORS[symbol](value, self.chain(depth + 1))
        return value

    def signed(self) -> Any:
        if sign := self.take("-", "+", "~"):
            value = self.signed()
            return -value if sign == "-" else ~value if sign == "~" else value
        value = self.atom()
        while mark := self.take(".", "(", "["):
            if mark == ".":
                value = getattr(value, self.tokens.pop(0))
            else:
                items, named = self.items(")" if mark == "(" else "]")
                value = value(*items, **named) if mark == "(" else value[items[0] if len(items) == 1 else tuple(items)]
        return value ** self.signed() if self.take("**") else value

    def items(self, closer: str) -> tuple[list[Any], dict[str, Any]]:
        items, named = [], {}
        while not self.take(closer):
            if name := self.target():
                named[name] = self.either()
            else:
                items.append(self.either())
            if not self.take(",") and self.tokens[0] != closer:
                self.stuck()
        return items, named

    def target(self) -> str | None:
        if self.tokens[1:2] != ["="]:
            return None
        name, self.tokens = self.tokens[0], self.tokens[2:]
        return name.strip("`")

    def atom(self) -> Any:
        if opener := self.take("(", "["):
            items, _ = self.items(")" if opener == "(" else "]")
            return items[0] if opener == "(" and len(items) == 1 else items
        if self.take("@"):
            name = self.tokens.pop(0)
            return self.variables[name] if name in self.variables else _frame.callers_variable(name)
        token = self.tokens[0]
        if not token or not (token[0].isalnum() or token[0] in "_'\"`" or token[1:2].isdigit()) or "\\" in token:
            self.stuck()
        self.tokens.pop(0)
        if token[0] in "'\"":
            return token[1:-1]
        if token[0].isdigit() or token[0] == ".":
            return int(token) if token.replace("_", "").isdigit() else float(token)
        return self.named(token.strip("`"))

    def named(self, name: str) -> Any:
        frame = self.frame
        if name in _MATH and self.tokens[0] == "(":
            return getattr(np, name)
        if name in frame:
            if frame[name].ndim == 2:
                unsupported(f"{name!r} in an expression, since it names several columns", "Rename them first.")
            return frame[name]
        if name in (numbered := {str(label): label for label in frame._heading if not isinstance(label, str)}):
            return frame[numbered[name]]
        if name in frame._index._names or name == "index":
            return (frame._index if name not in frame._index._names else frame._index.get_level_values(name)).to_series(frame._index)
        if name not in _CONSTANTS:
            fail(
                NameError,
                f"name {name!r} is not defined",
                f"The columns are {frame._heading[:20].tolist()}. A variable is written `@{name}`.",
            )
        return _CONSTANTS[name]


def evaluate(frame: Any, text: str, variables: dict[str, Any]) -> tuple[str | None, Any]:
    """The name that is assigned, if any, and the value."""
    reader = _Reader(frame, text, variables)
    target, value = reader.target(), reader.either()
    return (target, value) if reader.tokens == [""] else reader.stuck()
