"""Linear programmes."""

from typing import Any

import numpy as np
from _drawbook import fail, refuse
from _optimize import simplex

from ._problem import Bounds, method_named, settings
from ._result import OptimizeResult

_LACKING = """time_limit primal_feasibility_tolerance dual_feasibility_tolerance ipm_optimality_tolerance
    simplex_dual_edge_weight_strategy mip_rel_gap"""
_ENDINGS = {
    "converged": (0, "Optimization terminated successfully."), "steps": (1, "Iteration limit reached."),
    "infeasible": (2, "The problem is infeasible."), "unbounded": (3, "The problem is unbounded."),
}


def _finite(name: str, given: Any) -> Any:
    numbers = np.asarray(given, dtype=float)
    if not np.isfinite(numbers).all():
        fail(ValueError, f"`{name}` must not hold inf, nan or None")
    return numbers


def _flat(name: str, given: Any) -> Any:
    numbers = np.atleast_1d(_finite(name, given).squeeze())
    if numbers.ndim != 1:
        fail(ValueError, f"`{name}` must be a flat list of numbers, but its shape is {np.shape(given)}")
    return numbers


def _system(kind: str, rows: Any, sides: Any, count: int) -> tuple[Any, Any]:
    rows = np.zeros((0, count)) if rows is None else _finite(f"A_{kind}", rows)
    sides = _flat(f"b_{kind}", [] if sides is None else sides)
    if rows.shape != (len(sides), count):
        fail(ValueError, f"`A_{kind}` has shape {rows.shape}, but needs {(len(sides), count)}",
             f"Give it a row for each item of `b_{kind}`, and a column for each item of `c`.")
    return rows, sides


def _ranges(bounds: Any, count: int) -> tuple[Any, Any]:
    if isinstance(bounds, Bounds):
        fail(ValueError, "`linprog` takes pairs (least, greatest) for `bounds`, and not `Bounds`")
    pairs = np.atleast_2d(np.array((0, None) if bounds is None or len(bounds) == 0 else bounds, dtype=float))
    if pairs.shape not in ((1, 2), (count, 2)):
        fail(ValueError, f"`bounds` must be one pair (least, greatest), or one for each of the {count} variables")
    lower, upper = np.broadcast_to(pairs, (count, 2)).T
    return np.where(np.isnan(lower), -np.inf, lower), np.where(np.isnan(upper), np.inf, upper)


def linprog(c: Any, A_ub: Any = None, b_ub: Any = None, A_eq: Any = None, b_eq: Any = None, bounds: Any = (0, None),
            method: str = "highs", callback: Any = None, options: Any = None, x0: Any = None, integrality: Any = None) -> OptimizeResult:
    """Minimises `c @ x`, given `A_ub @ x <= b_ub` and `A_eq @ x == b_eq`. No item of `x` is below 0, unless `bounds` allows it.

    Example:
        from scipy.optimize import linprog
        linprog([-3, -4], A_ub=[[2, 5], [4, 2]], b_ub=[30, 20]).x
    """
    method = method_named(method, ["highs", "highs-ds", "highs-ipm"], "simplex interior-point")
    if callback is not None or x0 is not None or integrality is not None and np.any(integrality):
        refuse("Drawbook's `linprog` has no `callback`, `x0` or `integrality`")
    limits = settings(method, {"maxiter": 10**6, "disp": False, "presolve": True}, options, _LACKING)
    if limits["disp"]:
        refuse("the option `disp` of `linprog` is not available", "Print the result.")
    c = _flat("c", c)
    if not c.size:
        fail(ValueError, "`c` is empty")
    (A_ub, b_ub), (A_eq, b_eq) = _system("ub", A_ub, b_ub, c.size), _system("eq", A_eq, b_eq, c.size)
    lower, upper = _ranges(bounds, c.size)
    ending, steps, x, marginals = simplex(c, np.vstack([A_ub, A_eq]), np.concatenate([lower, np.full(b_ub.size, -np.inf), b_eq]),
                                          np.concatenate([upper, b_ub, b_eq]), limits["maxiter"])
    status, message = _ENDINGS[ending]
    parts: dict[str, Any] = dict.fromkeys(["ineqlin", "eqlin", "lower", "upper"], (None, None))
    if status == 0:
        own, of_ub, of_eq = np.split(marginals, [c.size, c.size + b_ub.size])
        parts = {"ineqlin": (b_ub - A_ub @ x, of_ub), "eqlin": (b_eq - A_eq @ x, of_eq),
                 "lower": (x - lower, np.maximum(own, 0)), "upper": (upper - x, np.minimum(own, 0))}
    return OptimizeResult(
        x=None if status else x, slack=parts["ineqlin"][0], con=parts["eqlin"][0],
        **{name: OptimizeResult(residual=residual, marginals=slopes) for name, (residual, slopes) in parts.items()},
        fun=None if status else float(c @ x), status=status, success=status == 0, message=message, nit=steps)
