"""Functions of tensors. Each waits to call NumPy's until the values are known."""

from collections.abc import Callable, Sequence
from types import SimpleNamespace
from typing import Any

import numpy as np
from scipy import special as _special

from . import _linalg
from ._tensor import TensorVariable, apply, as_shape, as_tensor

linalg = slinalg = nlinalg = _linalg


def _later(function: Callable[..., Any]) -> Callable[..., Any]:
    return lambda *arguments: apply(function, *arguments)


def _method(name: str) -> Callable[..., Any]:
    return lambda x, *arguments, **options: getattr(as_tensor(x), name)(*arguments, **options)


as_tensor_variable = constant = as_tensor
abs, exp, expm1, log, log2, log10, log1p = map(_later, [np.abs, np.exp, np.expm1, np.log, np.log2, np.log10, np.log1p])
sqrt, square, sign, floor, ceil, power = map(_later, [np.sqrt, np.square, np.sign, np.floor, np.ceil, np.power])
sin, cos, tan, arcsin, arccos, arctan = map(_later, [np.sin, np.cos, np.tan, np.arcsin, np.arccos, np.arctan])
sinh, cosh, tanh, arcsinh, arccosh, arctanh = map(_later, [np.sinh, np.cosh, np.tanh, np.arcsinh, np.arccosh, np.arctanh])
maximum, minimum, logaddexp, clip, where = map(_later, [np.maximum, np.minimum, np.logaddexp, np.clip, np.where])
matmul, outer, zeros_like, ones_like, trace, kron = map(_later, [np.matmul, np.outer, np.zeros_like, np.ones_like, np.trace, np.kron])
lt, le, gt, ge = map(_later, [lambda x, y: x < y, lambda x, y: x <= y, lambda x, y: x > y, lambda x, y: x >= y])
eq, neq, and_, or_ = map(_later, [lambda x, y: x == y, lambda x, y: x != y, lambda x, y: x & y, lambda x, y: x | y])
sum, prod, mean, std, var, max, min, any, all = map(_method, ["sum", "prod", "mean", "std", "var", "max", "min", "any", "all"])
cumsum, cumprod, reshape, flatten, transpose, cast = map(_method, ["cumsum", "cumprod", "reshape", "flatten", "transpose", "astype"])
sigmoid, gammaln, erf, erfc = map(_later, [_special.expit, _special.gammaln, _special.erf, _special.erfc])
eye, arange, linspace = map(_later, [np.eye, np.arange, np.linspace])
dot, repeat, sort, squeeze, take, set_subtensor, inc_subtensor = map(_method, ["dot", "repeat", "sort", "squeeze", "take", "set", "inc"])
erfinv, erfcinv, gamma, i0, psi = map(_later, [_special.erfinv, _special.erfcinv, _special.gamma, _special.i0, _special.psi])
round, add, mul, isnan, arctan2, tril, triu = map(_later, [np.round, np.add, np.multiply, np.isnan, np.arctan2, np.tril, np.triu])
expit, pi, inf = sigmoid, np.pi, np.inf
sqr, sgn, pow, switch = square, sign, power, where


def softplus(x: Any) -> TensorVariable:
    return logaddexp(0.0, x)


def logsumexp(x: Any, axis: int | None = None, keepdims: bool = False) -> TensorVariable:
    x = as_tensor(x)
    total = apply(lambda x: _special.logsumexp(x, axis=axis), x)
    return total.reshape(x.sum(axis, keepdims=True).shape) if keepdims else total


def softmax(x: Any, axis: int | None = None) -> TensorVariable:
    return exp(as_tensor(x) - logsumexp(x, axis, keepdims=True))


def log_softmax(x: Any, axis: int | None = None) -> TensorVariable:
    return as_tensor(x) - logsumexp(x, axis, keepdims=True)


def log1mexp(x: Any) -> TensorVariable:
    return where(as_tensor(x) < -np.log(2), log1p(-exp(x)), log(-expm1(x)))


def diff(x: Any, n: int = 1, axis: int = -1) -> TensorVariable:
    return apply(lambda x: np.diff(x, n, axis=axis), x)


def tile(x: Any, reps: Any) -> TensorVariable:
    return apply(np.tile, x, as_shape(reps))


def broadcast_to(x: Any, shape: Any) -> TensorVariable:
    return as_tensor(x) + apply(lambda shape: np.zeros(shape, int), as_shape(shape))


def full(shape: Any, fill_value: Any) -> TensorVariable:
    return broadcast_to(fill_value, shape)


def full_like(x: Any, fill_value: Any) -> TensorVariable:
    return zeros_like(x) + fill_value


def expand_dims(x: Any, axis: int) -> TensorVariable:
    return as_tensor(x)[(slice(None),) * (axis % (as_tensor(x).ndim + 1)) + (None,)]


def shape_padleft(x: Any, n_ones: int = 1) -> TensorVariable:
    return as_tensor(x)[(None,) * n_ones + (...,)]


def shape_padright(x: Any, n_ones: int = 1) -> TensorVariable:
    return as_tensor(x)[(...,) + (None,) * n_ones]


def _at_least(axes: int) -> Callable[[Any], TensorVariable]:
    return lambda x: as_tensor(x) if as_tensor(x).ndim >= axes else shape_padleft(x, axes - as_tensor(x).ndim)


def _along(function: Callable[..., Any], usual: int | None) -> Callable[..., TensorVariable]:
    return lambda x, axis=usual: apply(lambda x: function(x, axis=axis), x)


atleast_1d, atleast_2d = _at_least(1), _at_least(2)
argmax, argmin, argsort = _along(np.argmax, None), _along(np.argmin, None), _along(np.argsort, -1)


def roll(x: Any, shift: int, axis: int | None = None) -> TensorVariable:
    return apply(lambda x: np.roll(x, shift, axis), x)


def einsum(subscripts: str, *operands: Any) -> TensorVariable:
    return apply(lambda *arrays: np.einsum(subscripts, *arrays), *operands)


def stack(tensors: Sequence[Any], axis: int = 0) -> TensorVariable:
    return apply(lambda *items: np.stack(items, axis=axis), *tensors)


def concatenate(tensors: Sequence[Any], axis: int = 0) -> TensorVariable:
    return apply(lambda *items: np.concatenate(items, axis=axis), *tensors)


def zeros(shape: Any, dtype: Any = None) -> TensorVariable:
    filled = apply(np.zeros, as_shape(shape))
    return filled if dtype is None else filled.astype(dtype)


def ones(shape: Any, dtype: Any = None) -> TensorVariable:
    filled = apply(np.ones, as_shape(shape))
    return filled if dtype is None else filled.astype(dtype)


def diag(x: Any) -> TensorVariable:
    x = as_tensor(x)
    return x * eye(x.shape[0]) if x.ndim == 1 else x[arange(x.shape.min()), arange(x.shape.min())]


# PyTensor also has these names in submodules.
extra_ops = SimpleNamespace(cumprod=cumprod, cumsum=cumsum, diff=diff, repeat=repeat)
special = SimpleNamespace(softmax=softmax, log_softmax=log_softmax)
