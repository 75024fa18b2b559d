"""Roots, minima and fits."""

from ._constraints import LinearConstraint, NonlinearConstraint
from ._linprog import linprog
from ._minimize import approx_fprime, fmin, minimize
from ._problem import Bounds
from ._result import OptimizeResult, OptimizeWarning
from ._roots import RootResults, bisect, brenth, brentq, fixed_point, newton, ridder, root_scalar
from ._scalar import bracket, brent, fminbound, golden, minimize_scalar
from ._squares import curve_fit, least_squares, leastsq
from ._systems import fsolve, root

__section__ = "SciPy: roots, minima and fits"
__all__ = [
    "Bounds",
    "LinearConstraint",
    "NonlinearConstraint",
    "OptimizeResult",
    "OptimizeWarning",
    "RootResults",
    "approx_fprime",
    "bisect",
    "bracket",
    "brent",
    "brenth",
    "brentq",
    "curve_fit",
    "fixed_point",
    "fmin",
    "fminbound",
    "fsolve",
    "golden",
    "least_squares",
    "leastsq",
    "linprog",
    "minimize",
    "minimize_scalar",
    "newton",
    "ridder",
    "root",
    "root_scalar",
]
__lacks__ = {
    "Use `minimize` with that method.": ["fmin_bfgs", "fmin_cg", "fmin_l_bfgs_b", "fmin_powell", "fmin_slsqp"],
    "Run `minimize` from several starts.": ["basinhopping", "brute", "differential_evolution", "dual_annealing", "shgo"],
    "Use `least_squares`.": ["lsq_linear", "nnls"],
    "Use `brentq`.": ["toms748"],
    "": ["check_grad", "isotonic_regression", "line_search", "linear_sum_assignment", "milp", "rosen", "rosen_der", "rosen_hess"],
}
