"""Linear algebra on tensors."""

from collections.abc import Callable
from typing import Any

import numpy as np
import scipy.linalg

from ._tensor import TensorVariable, as_tensor


def _applied(function: Callable[..., Any], like: Callable[..., Any], *operands: Any) -> TensorVariable:
    """The example of an unknown matrix may be singular, so only its shape is used."""
    tensors = [as_tensor(operand) for operand in operands]
    return TensorVariable(function, tensors, like if any(tensor.is_random for tensor in tensors) else None)


def _identity(a: Any) -> Any:
    return np.linalg.inv(np.zeros(np.shape(a)) + np.eye(np.shape(a)[-1]))  # which also checks that it is square


def _solution(a: Any, b: Any) -> Any:
    return np.linalg.solve(_identity(a), b)


def cholesky(x: Any, lower: bool = True) -> TensorVariable:
    factor = _applied(np.linalg.cholesky, _identity, x)
    return factor if lower else factor.T


def inv(x: Any) -> TensorVariable:
    return _applied(np.linalg.inv, _identity, x)


def det(x: Any) -> TensorVariable:
    return _applied(np.linalg.det, lambda a: np.linalg.det(_identity(a)), x)


def slogdet(x: Any) -> tuple[TensorVariable, TensorVariable]:
    sign, size = (lambda a: np.linalg.slogdet(a)[0]), (lambda a: np.linalg.slogdet(a)[1])
    return _applied(sign, lambda a: sign(_identity(a)), x), _applied(size, lambda a: size(_identity(a)), x)


def solve(a: Any, b: Any) -> TensorVariable:
    return _applied(np.linalg.solve, _solution, a, b)


def solve_triangular(a: Any, b: Any, *, lower: bool = False) -> TensorVariable:
    return _applied(lambda a, b: scipy.linalg.solve_triangular(a, b, lower=lower), _solution, a, b)


def expm(x: Any) -> TensorVariable:
    return _applied(scipy.linalg.expm, _identity, x)


def norm(x: Any, *, axis: int | None = None, keepdims: bool = False) -> TensorVariable:
    return (as_tensor(x) ** 2).sum(axis, keepdims) ** 0.5


matrix_inverse = inv
