"""The names of types in numba's signatures. Drawbook finds types from values, and computes with 64 bits."""

import re
from typing import Any

import numpy as np
from _drawbook import note

__all__ = ["b1", "bool_", "boolean", "double", "f4", "f8", "float32", "float64", "i4", "i8", "int32", "int64", "intp", "void"]


class Signature:
    def __init__(self, result: Any, params: tuple[Any, ...]) -> None:
        self.result, self.params = result, params

    def __repr__(self) -> str:
        return f"{self.params} -> {self.result}"


class Type:
    def __init__(self, name: str, cast: Any) -> None:
        self.name, self.cast = name, cast

    def __repr__(self) -> str:
        return self.name

    def __getitem__(self, axes: Any) -> Any:
        return Type(f"array({self.name})", None)

    def __call__(self, *params: Any) -> Any:
        if len(params) == 1 and not isinstance(params[0], Type):
            check_types(self)
            return self.cast(params[0])
        return Signature(self, params)


def check_types(signatures: Any) -> None:
    if any(narrow in str(signatures) for narrow in ("32", "16", "f4", "i4", "int8")):
        note("Drawbook computes with 64 bits where these types ask numba for fewer.")


def only_signature(given: Any) -> Signature | None:
    """Among several, numba takes the one that fits, so there is nothing to convert."""
    given = given[0] if isinstance(given, list) and len(given) == 1 else given
    if isinstance(given, str) and "(" in given:
        result, _, params = given.partition("(")
        params = re.sub(r"\[.*?\]", "[]", params).rstrip(") ,")
        return Signature(_named(result), tuple([_named(name) for name in params.split(",") if name]))
    return Signature(void, given) if isinstance(given, tuple) else given if isinstance(given, Signature) else None


def _named(name: str) -> Type:
    kinds = {"f4": f4, "f8": f8, "double": f8, "i4": i4, "i8": i8, "intp": i8, "b1": b1, "boolean": b1}
    return {**kinds, **{kind.name: kind for kind in kinds.values()}}.get(name.strip(), void)


float64 = double = f8 = Type("float64", float)
float32 = f4 = Type("float32", lambda x: float(np.float32(x)))
int64 = intp = i8 = Type("int64", int)
int32 = i4 = Type("int32", lambda x: (int(x) + 2**31) % 2**32 - 2**31)
boolean = bool_ = b1 = Type("bool", bool)
void = Type("none", None)
