"""Numba's decorators. Loops compile here without them, so they only give a function numba's view of globals and of draws."""

from collections.abc import Callable
from typing import Any

import numpy as np
from _drawbook import define, refuse
from _jupyter import jitted, parameters_of

from ._streams import stand_in
from .types import *  # noqa: F403
from .types import Signature, check_types, only_signature

__section__ = "Jupyter"
__all__ = ["boolean", "float32", "float64", "int32", "int64", "jit", "njit", "prange", "vectorize", "void"]  # noqa: F405
__lacks__ = {
    "Write the loop in a function with `njit`.": ["guvectorize", "stencil", "cfunc"],
    "Use `jit` or `njit`.": ["autojit", "generated_jit"],
    "": ["cuda", "typeof", "objmode", "set_num_threads", "get_num_threads"],
}

prange = range

# These choose how to compile, and leave the result as it is.
_TUNING = ["boundscheck", "cache", "debug", "fastmath", "inline", "looplift", "nogil", "nopython", "parallel", "target"]

def _decorator(given: Any, options: dict[str, Any], wrap: Callable[[Any, Any], Any]) -> Any:
    for name, value in options.items():
        if name not in _TUNING and (name, value) != ("error_model", "python") and name != "forceobj":
            refuse(f"Drawbook's numba has no `{name}={value!r}`")
    if callable(given):
        return wrap(given, None)
    check_types(given)
    return lambda function: wrap(function, given)


def _compile(function: Any, signatures: Any = None) -> Any:
    if hasattr(function, "py_func") or type(function) is type(len):
        return function
    compiled, signature = jitted(function, stand_in), only_signature(signatures)
    if signature is not None:
        compiled = _converting(compiled, signature)
    compiled.py_func = function
    return compiled


def _converting(function: Any, signature: Signature) -> Any:
    """Converts the numbers that go in and come out. It is written as a learner would, so that loops compile it."""
    names, casts = parameters_of(function)[0], [kind.cast for kind in (*signature.params, signature.result)]
    if len(names) != len(signature.params) or not any(casts):
        return function
    args = ", ".join(f"_{i}({name})" if casts[i] else name for i, name in enumerate(names))
    result = f"_{len(names)}(_function({args}))" if casts[-1] else f"_function({args})"
    outer = ", ".join(f"_{i}" for i in range(len(casts)))
    converting = define(f"def make(_function, {outer}):\n def converting({', '.join(names)}): return {result}\n return converting")(
        function, *casts
    )
    converting.__name__, converting.__doc__ = function.__name__, function.__doc__
    return converting


def jit(signature_or_function: Any = None, **options: Any) -> Any:
    """Marks a function as numba's. It keeps the globals that it first sees, and its `np.random` is a stream apart.

    Example:
        from numba import njit
        @njit
        def hits(n):
            return sum(np.random.random() < 0.3 for _ in range(n))
        hits(100_000)
    """
    return _decorator(signature_or_function, options, (lambda function, _: function) if options.get("forceobj") else _compile)


njit = jit


def _ufunc(function: Any, signatures: Any) -> Any:
    compiled = _compile(function)
    listed = signatures if isinstance(signatures, list) else [signatures]
    floats_only = signatures is not None and all(str(s.result if isinstance(s, Signature) else s).startswith("f") for s in listed)

    def each(args: Any) -> Any:
        arrays = np.broadcast_arrays(*args)
        results = [compiled(*items) for items in zip(*[a.ravel() for a in arrays])]  # noqa: B905
        return np.array(results, dtype=float if floats_only else None).reshape(arrays[0].shape)[()]

    def ufunc(*args: Any) -> Any:
        for arg in args:
            if not isinstance(arg, (int, float)):
                return each(args)
        return float(compiled(*args)) if floats_only else compiled(*args)

    ufunc.__name__, ufunc.__doc__ = function.__name__, function.__doc__
    return ufunc


def vectorize(ftylist_or_function: Any = None, **options: Any) -> Any:
    """Turns a function of numbers into one that also works on each item of arrays, in a compiled loop.

    Example:
        from numba import vectorize
        @vectorize
        def ramp(x, slope):
            return slope * x if x > 0 else 0.0
        ramp(np.linspace(-1, 1, 5), 2.0)
    """
    return _decorator(ftylist_or_function, options, _ufunc)
