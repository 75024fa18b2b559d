"""How well models would predict new data."""

from typing import Any

import numpy as np
from _arviz import leave_one_out, stacking
from _drawbook import fail, note, refuse, word
from scipy.special import logsumexp, softmax

from ._data import InferenceData, all_rows, convert_to_inference_data, is_fit, rows_of
from ._settings import setting
from ._summaries import shaped_like, ess_mean

SCALES = {"log": (1, "elpd"), "negative_log": (-1, "-elpd"), "deviance": (-2, "deviance")}


class ELPDData:
    """An estimate of the expected log predictive density. Read its parts as attributes or by name."""

    def __init__(self, kind: str, parts: dict[str, Any]) -> None:
        self._kind, self._parts = kind, parts

    def __getitem__(self, name: str) -> Any:
        return self._parts[name]

    def __contains__(self, name: str) -> bool:
        return name in self._parts

    def __getattr__(self, name: str) -> Any:
        if name not in self._parts:
            fail(AttributeError, f"the estimate has no part `{name}`", f"It has {', '.join(self._parts)}.")
        return self._parts[name]

    def __repr__(self) -> str:
        label = f"{SCALES[self.scale][1]}_{self._kind}"
        lines = [
            f"Computed from {self.n_samples} posterior samples and {self.n_data_points} observations log-likelihood matrix.",
            "",
            f"{'':{len(label)}} Estimate       SE",
            f"{label} {self['elpd_' + self._kind]:8.2f}  {self.se:7.2f}",
            f"{'p_' + self._kind:{len(label)}} {self['p_' + self._kind]:8.2f}        -",
        ]
        if self.warning:
            lines += ["", "Some observations sway the fit so much that this estimate may be far off."]
        if "pareto_k" in self:
            k, good = self.pareto_k.values, self.good_k
            bands = {
                f"(-Inf, {good:.2f}]   (good)    ": k <= good,
                f"   ({good:.2f}, 1]   (bad)     ": (k > good) & (k <= 1),
                "   (1, Inf)   (very bad)": k > 1,
            }
            lines += ["------", "", "Pareto k diagnostic values:", f"{'Count':>30}   Pct."]
            lines += [f"{band}{within.sum():5d}  {100 * within.mean():5.1f}%" for band, within in bands.items()] + [""]
        return "\n".join([*lines, self.verdict] if "verdict" in self else lines)


def _log_likelihood(data: Any, idata: Any, var_name: str | None) -> Any:
    if is_fit(data):  # all that it observes, unless one is named
        terms, names = data.log_likelihood, [var_name]
        if var_name is None:
            names = terms.keys()
        var_name = names[0] if len(names) == 1 else "observed"
        values = terms[var_name] if len(names) == 1 else np.asarray(terms)
        shape = (idata.posterior.sizes["chain"], -1, *(values.shape[1:] or (1,)))
        idata = InferenceData(log_likelihood={var_name: values.reshape(shape)})
    if "log_likelihood" not in idata:
        fail(TypeError, "the fit has no log likelihood", "In the model's `with` block, call `pm.compute_log_likelihood(idata)`.")
    names = list(idata.log_likelihood)
    if var_name is None and len(names) > 1:
        fail(TypeError, f"the model observes {', '.join(names)}", "Choose one with `var_name=`.")
    array = idata.log_likelihood[var_name or names[0]]
    if np.isnan(array.values).any():
        fail(ValueError, f"the log likelihood of `{array.name}` holds NaN")
    return array


def _estimate(kind: str, array: Any, densities: Any, warning: bool, pointwise: Any, scale: Any, **more: Any) -> ELPDData:
    scale, rows = word(setting(scale, "stats.ic_scale"), "`scale`", *SCALES), rows_of(array)
    scaled = SCALES[scale][0] * densities
    parts = {
        f"elpd_{kind}": scaled.sum(),
        "se": np.sqrt(len(scaled) * scaled.var()),
        f"p_{kind}": (_fitted(rows) - densities).sum(),
        "n_samples": rows.shape[1],
        "n_data_points": len(rows),
        "warning": warning,
        "scale": scale,
    }
    if setting(pointwise, "stats.ic_pointwise"):
        parts |= {name: shaped_like(array, values).rename(name) for name, values in ({f"{kind}_i": scaled} | more).items()}
    return ELPDData(kind, parts)


def _fitted(rows: Any) -> Any:
    return logsumexp(rows, axis=1) - np.log(rows.shape[1])


def loo(data: Any, pointwise: Any = None, var_name: Any = None, reff: float | None = None, scale: Any = None) -> ELPDData:
    """Leave-one-out cross-validation from one fit, by Pareto-smoothed importance sampling.

    Example:
        import arviz as az
        mu = rng.normal(0, 0.3, size=(4, 500, 1))
        az.loo(az.from_dict({"mu": mu}, log_likelihood={"y": Normal(mu, 1).logpdf(rng.normal(size=10))}))
    """
    idata = convert_to_inference_data(data)
    array = _log_likelihood(data, idata, var_name)
    rows, chains = rows_of(array), array.sizes["chain"]
    if reff is None and chains > 1:
        reff = ess_mean(all_rows(idata["posterior"]), chains).mean() / rows.shape[1]
    densities, k = leave_one_out(rows, 1.0 if reff is None else reff).T
    good = min(1 - 1 / np.log10(rows.shape[1]), 0.7)
    if (k > good).any():
        note(f"For {(k > good).sum()} of {len(k)} observations Pareto's k is above {good:.2f}, so this estimate may be far off.")
    result = _estimate("loo", array, densities, bool((k > good).any()), pointwise, scale, pareto_k=k)
    result._parts["good_k"] = good
    if is_fit(data):
        result._parts["verdict"] = _loo_verdict(k, good, data.trusted)
    return result


def _loo_verdict(k: Any, good: float, trusted: bool) -> str:
    if not trusted:
        return "Do not trust this estimate: the fit itself is not trusted, and its `verdict` says why."
    swaying = np.flatnonzero(k > good)
    if len(swaying) == 0:
        return f"The estimate is reliable: no observation sways the fit too much (the largest Pareto k is {k.max():.2f})."
    worst = ", ".join(map(str, swaying[np.argsort(-k[swaying])][:5].tolist()))
    return (
        f"Do not trust this estimate: {len(swaying)} of {len(k)} observations sway the fit too much, above all at position {worst}. "
        "Check those values, try a law with heavier tails, or fit again without each of them."
    )


def _ranking_verdict(names: list[Any], gaps: Any, errors: Any, doubted: list[Any]) -> str:
    """A gap counts if it is over 4 on the log scale, and over twice its standard error."""
    close = [f"`{name}`" for name, gap, error in zip(names[1:], gaps[1:], errors[1:], strict=True) if gap <= max(4, 2 * error)]
    lead = f"by {gaps[1]:.1f} with a standard error of {errors[1]:.1f}"
    if close:
        verdict = f"`{names[0]}` leads, {lead}, but these data cannot tell it from {' or '.join(close)}."
    else:
        verdict = f"`{names[0]}` predicts best, {lead}."
    return verdict + (f" The estimate may be far off for {' and '.join([f'`{name}`' for name in doubted])}." if doubted else "")


def waic(data: Any, pointwise: Any = None, var_name: Any = None, scale: Any = None) -> ELPDData:
    """Watanabe's widely applicable information criterion.

    Example:
        import arviz as az
        mu = rng.normal(0, 0.3, size=(4, 500, 1))
        az.waic(az.from_dict({"mu": mu}, log_likelihood={"y": Normal(mu, 1).logpdf(rng.normal(size=10))}))
    """
    array = _log_likelihood(data, convert_to_inference_data(data), var_name)
    rows = rows_of(array)
    variances = rows.var(axis=1)
    if (variances > 0.4).any():
        note("The log likelihood of some observations varies by more than 0.4, so WAIC may be far off. `az.loo` copes better.")
    return _estimate("waic", array, _fitted(rows) - variances, bool((variances > 0.4).any()), pointwise, scale)


def compare(compare_dict: dict[str, Any], ic: Any = None, method: Any = None, *, scale: Any = None, var_name: Any = None) -> Any:
    """A DataFrame that ranks fits of the same data, with weights by `"stacking"` or `"pseudo-BMA"`.

    Example:
        import arviz as az
        y, mu = rng.normal(size=10), rng.normal(0, 0.3, size=(4, 500, 1))
        az.compare({sd: az.from_dict({"mu": mu}, log_likelihood={"y": Normal(mu, float(sd)).logpdf(y)}) for sd in "12"})
    """
    import pandas as pd

    method = setting(method, "stats.ic_compare_method").lower()
    if method not in ("stacking", "pseudo-bma"):
        refuse(f"the method `{method}` is missing", 'Use "stacking" or "pseudo-BMA".')
    for ready in [data for data in compare_dict.values() if isinstance(data, ELPDData)]:
        if (ic or ready._kind, scale or ready.scale) != (ready._kind, ready.scale) or ready._kind + "_i" not in ready:
            fail(ValueError, "the estimates must be pointwise, of one kind and on one scale")
        ic, scale = ready._kind, ready.scale
    ic, scale = word(setting(ic, "stats.information_criterion").lower(), "`ic`", "loo", "waic"), setting(scale, "stats.ic_scale")
    estimate = loo if ic == "loo" else waic
    found = {name: x if isinstance(x, ELPDData) else estimate(x, True, var_name, scale=scale) for name, x in compare_dict.items()}
    if len({x.n_data_points for x in found.values()}) != 1:
        fail(ValueError, "the models must be fitted to the same number of observations")
    sign = SCALES[scale][0]
    names = sorted(found, key=lambda name: -found[name]["elpd_" + ic] / sign)
    points = np.array([found[name][ic + "_i"].values.ravel() for name in names])
    behind = (points[0] - points) * np.sign(sign)
    columns: dict[str, Any] = {"rank": np.arange(len(names))}
    columns |= {part: [found[name][part] for name in names] for part in ("elpd_" + ic, "p_" + ic)}
    columns |= {
        "elpd_diff": behind.sum(axis=1),
        "weight": stacking(points.T / sign, len(names)) if method == "stacking" else softmax(points.sum(axis=1) / sign),
        "se": [found[name].se for name in names],
        "dse": np.sqrt(points.shape[1] * behind.var(axis=1)),
        "warning": [found[name].warning for name in names],
        "scale": [scale] * len(names),
    }
    if len(names) > 1 and all(map(is_fit, compare_dict.values())):
        doubted = [name for name in names if found[name].warning or not compare_dict[name].trusted]
        (note if doubted else print)(_ranking_verdict(names, columns["elpd_diff"] / abs(sign), columns["dse"] / abs(sign), doubted))
    return pd.DataFrame(columns, index=names)
