"""Laws of a value for each place on a map, where W says which places are neighbours. As in PyMC, constants are left out."""

from typing import Any

import numpy as np
from _drawbook import fail, refuse
from pytensor import tensor as pt
from pytensor._tensor import as_tensor

from ._law import Law, WrittenOut


def _adjacency(W: Any) -> Any:
    W = as_tensor(W)
    if W.is_random:
        refuse("`W` must be data")
    W = W.eval()
    if np.ndim(W) != 2 or len(W) != W.shape[1] or not np.allclose(W, W.T):
        fail(ValueError, "`W` must be a symmetric matrix, with a row and a column for each place")
    return W


def conditional_autoregression(mu: Any, W: Any, alpha: Any, tau: Any) -> Law:
    W, alpha, tau = _adjacency(W), as_tensor(alpha), as_tensor(tau)
    degrees, (first, second) = W.sum(axis=0), np.nonzero(W)
    if not np.all(degrees > 0):
        fail(ValueError, f"every place needs a neighbour in `W`, and place {np.argmin(degrees)} has none")
    if alpha.ndim or tau.ndim:
        refuse("`CAR` takes one `alpha` and one `tau`")
    eigenvalues = np.linalg.eigvalsh(W / np.sqrt(np.outer(degrees, degrees)))

    def draw(stream: Any, shape: tuple[int, ...], mu: Any, alpha: Any, tau: Any) -> Any:
        return mu + stream.normal(size=shape) @ np.linalg.inv(np.linalg.cholesky(tau * (np.diag(degrees) - alpha * W)))

    def formula(x: Any, mu: Any, alpha: Any, tau: Any) -> Any:
        gap = x - mu
        squares = (gap**2 * degrees).sum(-1) - alpha * (gap[..., first] * gap[..., second] * W[first, second]).sum(-1)
        density = (len(W) * pt.log(tau) + pt.log1p(-alpha * eigenvalues).sum() - tau * squares) / 2
        return pt.where((abs(alpha) < 1) & (tau > 0), density, -np.inf)

    return WrittenOut(draw, formula, [pt.zeros(len(W)) + mu, alpha, tau], lambda mu, alpha, tau: (mu.shape[:-1], mu.shape[-1:]))


def intrinsic_autoregression(W: Any, sigma: Any = 1, zero_sum_stdev: Any = 0.001) -> Law:
    W, sigma = _adjacency(W), as_tensor(sigma)
    if not np.all((W == 0) | (W == 1)):
        fail(ValueError, "`W` must hold only 0 and 1")
    if sigma.ndim:
        refuse("`ICAR` takes one `sigma`")
    first, second = np.nonzero(np.tril(W))

    def draw(stream: Any, shape: tuple[int, ...], sigma: Any, spread: Any) -> Any:
        refuse("`ICAR` cannot be drawn from, as in PyMC", "Its draws come only from a fit.")

    def formula(x: Any, sigma: Any, spread: Any) -> Any:
        differences = pt.square((x[..., first] - x[..., second]) / sigma).sum(-1)
        density = -(differences + pt.square(x.sum(-1) / spread)) / 2 - pt.log(spread * (2 * np.pi) ** 0.5)
        return pt.where(sigma > 0, density, -np.inf)

    return WrittenOut(draw, formula, [sigma, as_tensor(zero_sum_stdev) * len(W)], lambda sigma, spread: ((), (len(W),)))
