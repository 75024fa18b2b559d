"""One variable against another, as dots or as a line of estimates."""

from typing import Any

import numpy as np
from _drawbook import fail, word
from _pyplot import set_keys

from ._columns import split
from ._estimates import Estimator, errorbar_of
from ._plot import OTHER, Plot, fill, lacking, line_key, oriented, styling

WIDE = {"x": "index", "y": "values", "hue": "columns"}
MARKERS = ["o", "X", "s", "P", "D", "^", "v", "*", "<", ">"]
_DASHES = ["-", "--", ":", "-."]


def _prepare(plot: Plot, style_order: Any) -> list[Any]:
    """Returns the levels of `style`."""
    if "x" not in plot or "y" not in plot:
        fail(ValueError, "this figure needs both `x` and `y`")
    plot.scale(None)
    if "style" not in plot:
        return [None]
    plot.columns["style"] = plot.columns["style"].grouped(style_order)
    return plot.columns["style"].levels or []


def _looks(given: Any, usual: list[str], otherwise: Any, levels: list[Any]) -> list[Any]:
    if isinstance(given, dict):
        return [given[level] for level in levels]
    choices = given if isinstance(given, list) else usual if given and levels != [None] else [otherwise]
    return [choices[i % len(choices)] for i in range(len(levels))]


def _parts(plot: Plot, role: str, rows: Any) -> list[tuple[Any, Any]]:
    return split(plot[role], rows) if role in plot else [(0, rows)]


def _add_keys(plot: Plot, role: str, looks: dict[Any, dict[str, Any]]) -> None:
    name, hue = plot.columns[role].name, plot.columns["hue"].name if "hue" in plot else None
    keys = [line_key(color="k", label=f"{level}" if name is None else f"{name} = {level}", **look) for level, look in looks.items()]
    set_keys(plot.panels[0][0], None if hue is None else str(hue), keys)


def _round_values(low: float, high: float) -> Any:
    unit = 10 ** np.floor(np.log10((high - low) / 5))
    step = next(digit * unit for digit in (1, 2, 5, 10) if high - low <= 5 * digit * unit)
    return step * np.arange(np.ceil(low / step), np.floor(high / step) + 1) + 0.0


def _areas(plot: Plot, sizes: Any, size_order: Any, size_norm: Any) -> tuple[Any, dict[Any, float]]:
    """The area of each row's dot, and a few for the legend."""
    column = plot.columns["size"]
    by_value, column = column.levels is None, column.grouped(size_order)
    levels = column.levels or []
    if isinstance(sizes, (dict, list)):
        areas = np.array([sizes[level] for level in levels] if isinstance(sizes, dict) else sizes)
    else:
        values = np.array(levels, dtype=float) if by_value else -np.arange(len(levels))
        low, high = size_norm or (values.min(), values.max())
        areas = np.interp(values, [low, high], sizes or (18, 72))
    plot.columns["size"] = column
    if by_value and len(levels) > 6:  # round values across the range
        keys = {f"{at:g}": np.interp(at, levels, areas) for at in _round_values(levels[0], levels[-1])}
    else:
        keys = {levels[i]: areas[i] for i in np.unique(np.linspace(0, len(levels) - 1, min(len(levels), 12)).astype(int))}
    return areas[np.nan_to_num(column.values).astype(int)], keys


def draw_scatter(
    plot: Plot, *, palette: Any = None, hue_order: Any = None, hue_norm: Any = None, color: Any = None, sizes: Any = None,
    size_order: Any = None, size_norm: Any = None, markers: Any = True, style_order: Any = None, legend: Any = "auto", **options: Any,
) -> None:  # fmt: skip
    styles = _prepare(plot, style_order)
    shapes = _looks(markers, MARKERS, options.pop("marker", "o"), styles)
    plot.paint(palette, hue_order, hue_norm, color)
    areas, size_keys = _areas(plot, sizes, size_order, size_norm) if "size" in plot else (options.pop("s", None), {})
    options.pop("s", None)
    values, by_value = options.pop("c", None), len(plot.keyed()) < len(plot.levels)
    if by_value:  # one mark, with a colour bar
        low, high = hue_norm or (plot.levels[0], plot.levels[-1])
        values = np.array([*plot.levels, np.nan])[np.nan_to_num(plot["hue"], nan=-1).astype(int)]
        options |= {"cmap": plot.ramp, "vmin": low, "vmax": high}
        plot.columns["shade"] = plot.columns.pop("hue")
    for ax, groups in plot.groups():
        for level, group in groups:
            for kind, rows in _parts(plot, "style", group):
                style = plot.style(level, options, legend) | {"marker": shapes[int(kind)]}
                for name, given in (("s", areas), ("c", values)):
                    style[name] = np.asarray(given)[rows] if given is not None and np.ndim(given) else given
                dots = ax.scatter(plot.back("x", plot["x"][rows]), plot.back("y", plot["y"][rows]), **style)
                if by_value and legend:
                    ax.figure.colorbar(dots, ax=ax, label=plot.columns["shade"].name)
    plot.legend(legend, line_key, marker="o", ls="")
    if legend and "style" in plot:
        _add_keys(plot, "style", {level: {"marker": shape, "ls": ""} for level, shape in zip(styles, shapes, strict=True)})
    if legend and size_keys:
        _add_keys(plot, "size", {level: {"marker": "o", "ls": "", "ms": area**0.5} for level, area in size_keys.items()})


def scatterplot(
    data: Any = None, *, x: Any = None, y: Any = None, hue: Any = None, size: Any = None, style: Any = None, ax: Any = None, **options: Any
) -> Any:
    """Draws a dot for each row, whose colour, size and shape may show more variables.

    Example:
        import seaborn as sns
        x = rng.normal(size=100)
        sns.scatterplot(x=x, y=x + rng.normal(size=100), hue=rng.choice(["a", "b"], 100))
    """
    plot = Plot(data, WIDE, x=x, y=y, hue=hue, size=size, style=style)
    ax = plot.on(ax)
    draw_scatter(plot, **options)
    return ax


def draw_line(
    plot: Plot, *, palette: Any = None, hue_order: Any = None, hue_norm: Any = None, color: Any = None, dashes: Any = True,
    markers: Any = None, style_order: Any = None, estimator: Any = "mean", errorbar: Any = ("ci", 95), n_boot: int = 1000,
    seed: Any = None, orient: str = "x", sort: bool = True, err_style: str | None = "band", err_kws: Any = None, legend: Any = "auto",
    ci: Any = "deprecated", **options: Any,
) -> None:  # fmt: skip
    lacking("lineplot", size="size" in plot, weights="weights" in plot)
    if "units" in plot and estimator is not None:
        fail(ValueError, "`units` draws a line for each unit, so it needs `estimator=None`")
    along, styles = word(orient, "`orient`", "x", "y"), _prepare(plot, style_order)
    across, estimate = OTHER[along], Estimator(estimator or "mean", errorbar_of(errorbar, ci), n_boot, seed)
    if isinstance(dashes, (dict, list)):
        styling({"dashes": dashes}, "dashes")
    strokes = _looks(bool(dashes), _DASHES, options.pop("linestyle", options.pop("ls", "-")), styles)
    shapes = _looks(markers, MARKERS, options.pop("marker", None), styles)
    plot.paint(palette, hue_order, hue_norm, options.pop("c", color))
    for ax, groups in plot.groups():
        lines = [(level, int(kind), rows) for level, group in groups for kind, part in _parts(plot, "style", group)
                 for _, rows in _parts(plot, "units", part)]  # fmt: skip
        for level, kind, rows in lines:
            if sort:
                rows = rows[np.lexsort((plot[across][rows], plot[along][rows]))]
            at, heights, ends = plot[along][rows], plot[across][rows], None
            if estimator is not None and len(np.unique(at)) < len(at):
                places = split(plot[along], rows)
                if not sort:
                    places.sort(key=lambda place: place[1][0])
                at = np.array([place for place, _ in places])
                heights, *ends = np.array([estimate(plot[across][members]) for _, members in places], dtype=float).T
            at, style = plot.back(along, at), plot.style(level, options, legend)
            ax.plot(*oriented(along, at, plot.back(across, heights)), ls=strokes[kind], marker=shapes[kind], **style)
            if ends is None or err_style is None or estimate.method is None:
                continue
            known = ~np.isnan(ends[0])
            low, high, look = plot.back(across, ends[0]), plot.back(across, ends[1]), {"color": style["color"], **(err_kws or {})}
            if word(err_style, "`err_style`", "band", "bars") == "band":
                fill(ax, along, at, low, high, where=known, **{"alpha": 0.2} | look)
            else:
                (ax.vlines if along == "x" else ax.hlines)(at[known], low[known], high[known], **look)
    plot.legend(legend, line_key)
    if legend and "style" in plot:
        _add_keys(plot, "style", {level: {"ls": strokes[i], "marker": shapes[i]} for i, level in enumerate(styles)})


def lineplot(
    data: Any = None, *, x: Any = None, y: Any = None, hue: Any = None, size: Any = None, style: Any = None, units: Any = None,
    weights: Any = None, ax: Any = None, **options: Any,
) -> Any:  # fmt: skip
    """Draws the mean of `y` at each `x`, with a band for its 95% bootstrap interval.

    Example:
        import seaborn as sns
        x = np.repeat(np.arange(10), 20)
        sns.lineplot(x=x, y=np.sqrt(x) + rng.normal(size=200))
    """
    plot = Plot(data, WIDE, x=x, y=y, hue=hue, size=size, style=style, units=units, weights=weights)
    ax = plot.on(ax)
    draw_line(plot, **options)
    return ax
