"""Laws of ordered categories."""

from collections.abc import Callable
from typing import Any

import numpy as np
from pytensor import tensor as pt
from pytensor._tensor import apply, as_tensor

from ..math import invprobit
from ..model import Deterministic, modelcontext
from ._law import Law
from ._simple import categorical
from ._variable import Distribution, RandomVariable


def _between_cuts(below: Any) -> Any:
    edge = pt.zeros_like(below[..., :1])
    return pt.concatenate([below, edge + 1], axis=-1) - pt.concatenate([edge, below], axis=-1)


def _rising(cutpoints: Any) -> Any:
    """As in PyMC, draws from a prior take no notice of `ordered`. Sorted, they are those of the model that is fitted."""
    return apply(np.sort, cutpoints) if isinstance(cutpoints, RandomVariable) and cutpoints.ordered else as_tensor(cutpoints)


def ordered_logistic(eta: Any, cutpoints: Any) -> Law:
    def shapes(eta: Any, cutpoints: Any) -> Any:
        return np.broadcast_shapes(np.shape(eta), np.shape(cutpoints)[:-1]), ()

    return Law(OrderedLogistic, [as_tensor(eta), _rising(cutpoints)], shapes, True, (0, 1))


def logistic_chances(eta: Any, cutpoints: Any) -> Any:
    return _between_cuts(pt.sigmoid(cutpoints - eta[..., None]))


def ordered_probit(eta: Any, cutpoints: Any, sigma: Any = 1) -> Law:
    return categorical(_between_cuts(invprobit((_rising(cutpoints) - as_tensor(eta)[..., None]) / as_tensor(sigma)[..., None])))


class Ordinal(Distribution):
    """Also keeps the probability of each category, which `chances` works out from the law's inputs."""

    def __init__(self, family: str, law: Callable[..., Law], chances: Callable[..., Any]) -> None:
        super().__init__(family, law)
        self._chances = chances

    def __call__(self, name: str, *arguments: Any, compute_p: bool = True, **options: Any) -> RandomVariable:
        variable = super().__call__(name, *arguments, **options)
        if compute_p and isinstance(variable, RandomVariable):
            modelcontext().unasked.append(Deterministic(name + "_probs", self._chances(*variable.law.inputs)))
        return variable
