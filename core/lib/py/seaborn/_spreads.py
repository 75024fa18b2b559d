"""The spread of the values in each category."""

from typing import Any

import numpy as np
from _drawbook import word
from _pyplot import box

from ._categories import WIDE, Categories
from ._density import Smoother
from ._plot import Plot, fill, line_key, oriented, styling


def draw_box(plot: Plot, *, dodge: Any = "auto", width: float = 0.8, gap: float = 0, **options: Any) -> None:
    layout = Categories(plot, options, width, dodge)
    shape = {"widths": 0.9 * layout.width * (1 - gap), "vert": layout.along == "x", "logarithmic": plot.log[layout.across]}
    for ax, groups in layout.groups:
        for level, parts in groups:
            for place, rows in parts:
                box(ax, layout.values(rows), place + layout.shift(level), **shape | plot.style(level, options, layout.legend))
    layout.finish()


def boxplot(data: Any = None, *, x: Any = None, y: Any = None, hue: Any = None, ax: Any = None, **options: Any) -> Any:
    """Draws the median, the quartiles and the outliers of each category.

    Example:
        import seaborn as sns
        sns.boxplot(x=np.repeat(["a", "b", "c"], 30), y=rng.exponential(size=90))
    """
    plot = Plot(data, WIDE, x=x, y=y, hue=hue)
    ax = plot.on(ax)
    draw_box(plot, **options)
    return ax


def _draw_inner(layout: Categories, ax: Any, inner: str, values: Any, at: float, grid: Any, left: Any, right: Any) -> None:
    stems, rungs = oriented(layout.along, ax.vlines, ax.hlines)
    quartiles = np.percentile(values, [25, 50, 75])

    def back(data: Any) -> Any:
        return layout.plot.back(layout.across, data)

    if inner == "box":
        near = values[np.abs(values - (quartiles[0] + quartiles[2]) / 2) <= 2 * (quartiles[2] - quartiles[0])]
        stems(at, back(near.min()), back(near.max()), color="k", lw=1)
        stems(at, back(quartiles[0]), back(quartiles[2]), color="k", lw=4.5)
        ax.scatter(*oriented(layout.along, at, back(quartiles[1])), color="w", s=9, zorder=3)
    elif inner.startswith("point"):
        ax.scatter(*oriented(layout.along, np.full(len(values), at), back(values)), color="k", s=5)
    else:
        marked, dashes = (quartiles, "--") if inner.startswith("quart") else (values, "-")
        rungs(back(marked), np.interp(marked, grid, left), np.interp(marked, grid, right), color="k", lw=0.8, ls=dashes)


def draw_violin(
    plot: Plot, *, inner: str | None = "box", split: bool = False, width: float = 0.8, dodge: Any = "auto", gap: float = 0, cut: float = 2,
    gridsize: int = 100, bw_method: Any = "scott", bw_adjust: float = 1, density_norm: str = "area", common_norm: bool = False,
    **options: Any,
) -> None:  # fmt: skip
    norm = word(options.pop("scale", density_norm), "`density_norm`", "area", "count", "width")
    if inner is not None:
        word(inner, "`inner`", "box", "quart", "quartile", "quartiles", "stick", "sticks", "point", "points")
    smoother = Smoother(options.pop("bw", bw_method), bw_adjust, gridsize, cut)
    styling(options, "inner_kws", "linewidth", "fill")
    layout, violins = Categories(plot, options, width, dodge), []
    peaks, counts = {}, {}  # the greatest among the violins that share a scale
    for ax, groups in layout.groups:
        for level, parts in groups:
            for place, rows in parts:
                kde, peers = smoother.fit(plot, layout.across, rows), None if common_norm else (ax, level)
                grid = None if kde is None else smoother.grid(kde)
                density = np.zeros(1) if kde is None else kde(grid)
                peaks[peers], counts[peers] = max(peaks.get(peers, 0), density.max()), max(counts.get(peers, 0), len(rows))
                violins.append((ax, level, place, rows, peers, grid, density))
    for ax, level, place, rows, peers, grid, density in violins:
        at, half, style = place + layout.shift(level), layout.width * (1 - gap) / 2, plot.style(level, options, layout.legend)
        if grid is None:
            ax.plot(*oriented(layout.along, [at - half, at + half], plot.back(layout.across, layout.values(rows[[0, 0]]))), **style)
            continue
        span = half * density / (peaks[peers] if norm == "area" else density.max()) * (len(rows) / counts[peers] if norm == "count" else 1)
        left, right = at - span, at + span
        if split:
            way = 1 if (level if "hue" in plot else place) % 2 else -1
            spine = at - way * half
            left, right, at = np.full(len(span), spine), spine + 2 * way * span, spine + way * half / 10
        fill(ax, layout.across, plot.back(layout.across, grid), left, right, **{"alpha": 0.55, "_rimmed": True} | style)
        if inner is not None:
            _draw_inner(layout, ax, inner, layout.values(rows), at, grid, left, right)
    layout.finish()


def violinplot(data: Any = None, *, x: Any = None, y: Any = None, hue: Any = None, ax: Any = None, **options: Any) -> Any:
    """Draws the smoothed density of each category, with a small box plot inside.

    Example:
        import seaborn as sns
        sns.violinplot(x=np.repeat(["a", "b", "c"], 50), y=rng.gamma(3, size=150))
    """
    plot = Plot(data, WIDE, x=x, y=y, hue=hue)
    ax = plot.on(ax)
    draw_violin(plot, **options)
    return ax


def draw_strip(plot: Plot, *, jitter: Any = True, dodge: bool = False, size: float = 5, **options: Any) -> None:
    layout, diameter = Categories(plot, options, dodge=dodge), options.pop("s", size)
    reach = (0.1 if jitter is True else float(jitter)) * layout.width / layout.whole_width
    for ax, groups in layout.groups:
        for level, parts in groups:
            rows = np.concatenate([rows for _, rows in parts])
            # seaborn draws from this stream too, one number for each dot that has company.
            shifts = [np.random.uniform(-reach, reach, len(part)) if reach and len(part) > 1 else np.zeros(len(part)) for _, part in parts]
            at = plot[layout.along][rows] + layout.shift(level) + np.concatenate(shifts)
            values = plot.back(layout.across, layout.values(rows))
            ax.scatter(*oriented(layout.along, at, values), s=diameter**2 * 0.8, **plot.style(level, options, layout.legend))
    layout.finish(key=line_key, marker="o", ls="")


def stripplot(data: Any = None, *, x: Any = None, y: Any = None, hue: Any = None, ax: Any = None, **options: Any) -> Any:
    """Draws every value of each category as a dot, moved a little sideways at random.

    Example:
        import seaborn as sns
        sns.stripplot(x=np.repeat(["a", "b", "c"], 30), y=rng.exponential(size=90))
    """
    plot = Plot(data, WIDE, x=x, y=y, hue=hue)
    ax = plot.on(ax)
    draw_strip(plot, **options)
    return ax
