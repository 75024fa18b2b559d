# What a model compiles in place of the library's function of the same name, when its arguments vary. Each definition
# stands alone. It lists the parameters that it handles, which take the library's defaults.

from typing import Any

import numpy as np
from scipy.special import gammaln


def ptp(a: Any, axis: Any, keepdims: bool) -> Any:
    return np.max(a, axis=axis, keepdims=keepdims) - np.min(a, axis=axis, keepdims=keepdims)


def nansum(a: Any, axis: Any, keepdims: bool) -> Any:
    return np.sum(np.where(np.isnan(a), 0, a), axis=axis, keepdims=keepdims)


def nanmean(a: Any, axis: Any, keepdims: bool) -> Any:
    return np.nansum(a, axis=axis, keepdims=keepdims) / np.sum(~np.isnan(a), axis=axis, keepdims=keepdims)


def ediff1d(ary: Any) -> Any:
    return np.diff(np.ravel(ary))


def correlate(a: Any, v: Any, mode: str) -> Any:
    if len(v) > len(a):
        return np.convolve(v, np.flip(a), mode)[::-1]
    return np.convolve(a, np.flip(v), mode)


def vander(x: Any, N: int | None, increasing: bool) -> Any:
    powers = np.arange(len(x) if N is None else N)
    return np.asarray(x)[:, None] ** (powers if increasing else powers[::-1])


def cov(m: Any, y: Any, rowvar: bool, bias: bool, ddof: int | None) -> Any:
    rows = np.vstack([np.asarray(part) if rowvar else np.transpose(part) for part in ([m] if y is None else [m, y])])
    centred = rows - rows.mean(axis=1, keepdims=True)
    return np.squeeze(centred @ centred.T / (rows.shape[1] - (int(not bias) if ddof is None else ddof)))


def corrcoef(x: Any, y: Any, rowvar: bool) -> Any:
    covariances = np.atleast_2d(np.cov(x, y, rowvar))
    sds = np.sqrt(np.diag(covariances))
    return np.squeeze(covariances / sds / sds[:, None])


def pinv(a: Any) -> Any:
    # The normal equations square the condition number, so a matrix that is nearly short of full rank gives NaN.
    a = np.asarray(a)
    rows = a.T if a.shape[0] >= a.shape[1] else a
    lengths = np.linalg.norm(rows, axis=1, keepdims=True)
    units = rows / lengths
    inverse = np.linalg.inv(units @ units.T)
    result = inverse @ units / lengths * np.where(np.abs(inverse).max() < 1e10, 1, np.nan)
    return result if a.shape[0] >= a.shape[1] else result.T


def lstsq(a: Any, b: Any) -> Any:
    a = np.asarray(a)
    inverse, is_tall = np.linalg.pinv(a), a.shape[0] > a.shape[1]
    x, rank = inverse @ b, np.rint(np.sum(inverse * a.T)).astype(int)
    squares = np.atleast_1d(np.sum((a @ x - b) ** 2, axis=0)) if is_tall else np.zeros(0)
    return x, squares, rank, np.sqrt(np.maximum(np.linalg.eigvalsh(a.T @ a if is_tall else a @ a.T)[::-1], 0))


def exponential(A: Any) -> Any:
    # Scaling and squaring. Below a norm of 1/4, twelve terms of the series are exact to rounding.
    most_halvings, one = 48, np.eye(len(A))
    norm = np.abs(A).sum(axis=0).max()
    halvings = np.ceil(np.log2(np.maximum(4 * norm, 1)))
    small, result = A * np.where(halvings <= most_halvings, np.exp2(-halvings), np.nan), one
    for k in range(12, 0, -1):
        result = one + small @ result / k
    for k in range(most_halvings):
        if k < halvings:
            result = result @ result
    return result


def student_log_density(x: Any, shape: Any, df: Any) -> Any:
    half, lower = len(shape) / 2, np.linalg.cholesky(shape)
    squares = np.sum((x @ np.linalg.inv(lower).T) ** 2, axis=-1)
    # Beyond this df the two logs of gamma cancel, and their difference is its first term.
    gain = np.where(df < 1e7, gammaln(df / 2 + half) - gammaln(df / 2) - half * np.log(df / 2), half * (half - 1) / df)
    return gain - half * np.log(2 * np.pi) - np.log(np.diag(lower)).sum() - (df / 2 + half) * np.log1p(squares / df)


def wishart_log_density(x: Any, df: Any, scale: Any, inverse: bool) -> Any:
    side = len(scale)
    own, given = np.linalg.cholesky(x.reshape(-1, side, side)), np.linalg.cholesky(scale)
    ratio = np.linalg.solve(own, given) if inverse else np.linalg.solve(given, own)
    logs = df * np.log(np.diagonal(ratio, 0, 1, 2) / np.sqrt(2)) - (side + 1) * np.log(np.diagonal(own, 0, 1, 2))
    constant = gammaln((df - np.arange(side)) / 2).sum() + side * (side - 1) / 4 * np.log(np.pi)
    return np.where(df > side - 1, logs.sum(axis=1) - np.sum(ratio**2, axis=(1, 2)) / 2 - constant, np.nan)
