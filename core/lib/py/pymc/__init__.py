"""PyMC's models, on Drawbook's model compiler and samplers."""

from typing import TYPE_CHECKING, Any

import numpy as np
from arviz import compare, ess, hdi, loo, plot_autocorr, plot_forest, plot_posterior, plot_trace, rhat, summary, waic  # noqa: F401

from ._fitting import find_MAP, sample
from ._forward import draw, icdf, logccdf, logcdf, logp, sample_posterior_predictive, sample_prior_predictive  # noqa: F401
from ._steps import *  # noqa: F403
from .distributions import *  # noqa: F403
from .math import expand_packed_triangular, invlogit, invprobit, logit, logsumexp  # noqa: F401
from .model import Data, Deterministic, Model, Potential, modelcontext, set_data  # noqa: F401
from .stats import compute_deterministics, compute_log_likelihood, compute_log_prior  # noqa: F401

if TYPE_CHECKING:  # they load when first used
    from ._approximating import fit, sample_smc
    from ._diagram import model_to_graphviz
    from ._interventions import do, observe

__version__ = "5.28"
__section__ = "PyMC"
__all__ = [
    "Data", "Deterministic", "Model", "Potential", "compute_log_likelihood", "do", "draw", "find_MAP", "fit", "logcdf", "logp",
    "model_to_graphviz", "observe", "sample", "sample_posterior_predictive", "sample_prior_predictive", "sample_smc", "set_data",
]  # fmt: skip
__lazy__ = {
    **dict.fromkeys(["ADVI", "FullRankADVI", "adagrad", "adam", "callbacks", "fit", "sample_smc"], "_approximating"),
    **dict.fromkeys(["do", "observe"], "_interventions"),
    "model_to_graphviz": "_diagram",
}
__lacks__ = {
    "PyMC now calls it `pm.Data`.": ["MutableData", "ConstantData"],
    "PyMC now has `az.plot_trace`, `az.plot_forest` and `pm.sample_posterior_predictive`.": ["traceplot", "forestplot", "sample_ppc"],
    "Use `pm.sample` or `pm.fit`.": ["SVGD", "ASVGD"],
    'Write the model with `param` and `observe`, and use `infer(method="laplace")`.': ["find_hessian"],
    "Write its log density with `pm.CustomDist` or `pm.Potential`.": [
        "DiscreteWeibull", "EulerMaruyama", "GARCH11", "KroneckerNormal", "MatrixNormal", "MvGaussianRandomWalk",
        "OrderedMultinomial", "PolyaGamma", "SkewStudentT", "Wishart",
    ],
    "": ["ode", "Minibatch", "Simulator"],
}  # fmt: skip


def floatX(x: Any) -> Any:
    return x.astype(float) if hasattr(x, "astype") else np.asarray(x, float)


def intX(x: Any) -> Any:
    return x.astype(int) if hasattr(x, "astype") else np.asarray(x, int)
