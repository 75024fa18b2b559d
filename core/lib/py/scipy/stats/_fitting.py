"""Fitting a continuous law by maximum likelihood."""

import itertools
from typing import Any

import numpy as np
from _drawbook import fail, refuse

from ._continuous import lomax

_TRIAL_SHAPES = (1, 0.5, 2, 5, 20, 0.1, -0.2, -2)


def fit(law: Any, data: Any, guesses: tuple[Any, ...], options: dict[str, Any]) -> tuple[Any, ...]:
    data = np.asarray(data, dtype=float).ravel()
    if not data.size or not np.isfinite(data).all():
        fail(ValueError, "`fit` needs at least one value, and all must be finite")
    if len(guesses) > law.numargs:
        fail(TypeError, f"`{law.name}` has {law.numargs} shapes to guess", "Give `loc=` and `scale=` by name.")
    if options.pop("method", "mle").lower() != "mle" or options.pop("optimizer", None) is not None:
        refuse("Drawbook fits only by maximum likelihood, with its own optimiser", "`fit_loc_scale` matches the mean and the variance.")
    fixed = [_fixed(options, f"f{k}", f"f{name}", f"fix_{name}") for k, name in enumerate(law._names)]
    fixed += [options.pop("floc", None), options.pop("fscale", None)]
    guessed = [*guesses, *[None] * (law.numargs - len(guesses)), options.pop("loc", None), options.pop("scale", None)]
    if options:
        fail(TypeError, f"`fit` has no argument `{next(iter(options))}`")
    if all(value is not None for value in fixed):
        fail(ValueError, "every parameter is fixed, so there is nothing to fit")
    closed = _CLOSED_FORMS.get(repr(law))
    if found := closed and closed(data, *fixed):
        data = np.array([data.min(), data.max()])  # these laws cover all that lies between
    else:
        found = _searched(law, data, fixed, guessed)
    if np.any(data != found[-2]):  # else the scale is 0
        scales = found[-1] * np.array([[1 - 1e-14], [1 + 1e-14]])  # an extreme value may lie on an end, but for rounding
        _check_covers(np.all(law.logpdf(data, *found[:-1], scales).max(axis=0) > -np.inf))
    return tuple([np.float64(value) if given is None else given for value, given in zip(found, fixed, strict=True)])


def _fixed(options: dict[str, Any], *names: str) -> Any:
    values = [value for value in [options.pop(name, None) for name in names] if value is not None]
    if len(values) > 1:
        fail(ValueError, f"one shape is fixed twice, among `{'`, `'.join(names)}`")
    return values[0] if values else None


def _check_covers(covered: Any) -> None:
    if not covered:
        fail(ValueError, "some of the data lie outside the distribution's support", "Check the fixed parameters, such as `floc`.")


def _either(given: Any, otherwise: Any) -> Any:
    return otherwise if given is None else given


def _normal(data: Any, loc: Any, scale: Any) -> Any:
    loc = _either(loc, data.mean())
    return loc, _either(scale, np.sqrt(np.mean((data - loc) ** 2)))


def _exponential(data: Any, loc: Any, scale: Any) -> Any:
    loc = _either(loc, data.min())
    return loc, _either(scale, data.mean() - loc)


def _laplace(data: Any, loc: Any, scale: Any) -> Any:
    loc = _either(loc, np.median(data))
    return loc, _either(scale, np.abs(data - loc).mean())


def _uniform(data: Any, loc: Any, scale: Any) -> Any:
    loc = _either(loc, data.min() if scale is None else (data.min() + data.max() - scale) / 2)
    return loc, _either(scale, data.max() - loc)


def _half_normal(data: Any, loc: Any, scale: Any) -> Any:
    return _normal(data, _either(loc, data.min()), scale)


def _log_normal(data: Any, s: Any, loc: Any, scale: Any) -> Any:
    if loc is None:
        return None
    _check_covers(data.min() > loc)
    centre, s = _normal(np.log(data - loc), None if scale is None else np.log(scale), s)
    return s, loc, np.exp(centre)


def _pareto(data: Any, b: Any, loc: Any, scale: Any) -> Any:
    if loc is None:  # the support starts at the least value, and Lomax's law is left
        b, _, scale = (b, 0, scale) if b is not None and scale is not None else lomax.fit(data, fc=b, floc=data.min(), fscale=scale)
        return b, data.min() - scale, scale
    _check_covers(data.min() > loc)
    scale = _either(scale, data.min() - loc)
    return _either(b, 1 / np.log((data - loc) / scale).mean()), loc, scale


def _gamma(data: Any, a: Any, loc: Any, scale: Any) -> Any:
    from scipy import optimize, special

    if loc is None or scale is not None:
        return None
    _check_covers(data.min() > loc)
    mean = data.mean() - loc
    gap = np.log(mean) - np.log(data - loc).mean()
    if a is None:  # log(a) - digamma(a) lies between 1/2a and 1/a
        a = optimize.brentq(lambda a: np.log(a) - special.digamma(a) - gap, 0.4 / gap, 1.1 / gap)
    return a, loc, mean / a


_CLOSED_FORMS = {
    f"<scipy.stats.{name}>": form
    for name, form in (("norm", _normal), ("expon", _exponential), ("laplace", _laplace), ("uniform", _uniform),
                       ("halfnorm", _half_normal), ("lognorm", _log_normal), ("pareto", _pareto), ("gamma", _gamma))
}


def _placed(law: Any, shapes: tuple[Any, ...], marks: Any, loc: Any, scale: Any) -> list[Any]:
    """The shapes with a `loc` and a `scale` that match the data's quartiles, as far as the support then covers the data."""
    least, low, middle, high, most = marks
    start, lower, median, upper, end = law.ppf([0, 0.25, 0.5, 0.75, 1], *shapes)
    margin = 0.02 * (most - least) or 1
    if scale is None and loc is None:
        scale = max((high - low or margin) / (upper - lower), (most - least + 2 * margin) / (end - start))
    elif scale is None:
        scale = max(np.abs(marks[1:4] - loc).sum() / np.abs([lower, median, upper]).sum(), 1.02 * (most - loc) / end if end > 0 else 0)
    if loc is None:
        loc = max(min(middle - scale * median, least - margin - scale * start), most + margin - scale * end)
    return [*shapes, loc, scale]


def _searched(law: Any, data: Any, fixed: list[Any], guessed: list[Any]) -> Any:
    from scipy import optimize

    def cost(theta: Any) -> Any:
        """A value outside the support costs much, but not so much as to hide the way back."""
        logs = law.logpdf(data, *theta)
        return np.inf if np.isnan(logs[0]) else -np.where(np.isfinite(logs), logs, -1e5).mean()

    *shapes, loc, scale = [_either(given, guess) for given, guess in zip(fixed, guessed, strict=True)]
    marks = np.quantile(data, [0, 0.25, 0.5, 0.75, 1])
    trials = itertools.product(*[_TRIAL_SHAPES if shape is None else [shape] for shape in shapes])
    theta = np.array(min([_placed(law, trial, marks, loc, scale) for trial in trials], key=cost), dtype=float)
    free = np.array([given is None for given in fixed])
    if cost(theta) == np.inf:
        fail(ValueError, "`fit` found no valid parameters to start from", "Check the fixed ones, or give a guess for each shape.")

    def moved(origin: Any, point: Any) -> Any:
        """The search starts at ones, and its first steps of 5% are made a fifth of each parameter's size."""
        step = np.zeros(len(origin))
        step[free] = 4 * (point - 1)
        sizes = np.append(np.maximum(np.abs(origin[:-2]), 0.1), origin[-1])
        return np.append(origin[:-1] + sizes * step[:-1], origin[-1] * np.exp(step[-1]))

    for _ in range(2):  # a simplex can collapse short of the minimum
        found = optimize.minimize(lambda point, origin=theta: cost(moved(origin, point)), np.ones(free.sum()), method="Nelder-Mead",
                                        options={"xatol": 1e-8, "fatol": 1e-13, "maxiter": 300 * int(free.sum())})
        theta = moved(theta, found.x)
    return theta.tolist()
