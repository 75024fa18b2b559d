"""Figures of series and frames, drawn by pyplot."""

from _pandas_plots import Plotter, boxplot, hist_frame, hist_series, scatter_matrix  # noqa: F401

__lacks__ = {"": ["andrews_curves", "autocorrelation_plot", "bootstrap_plot", "lag_plot", "parallel_coordinates", "radviz", "table"]}
