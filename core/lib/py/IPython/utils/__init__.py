"""IPython's tools."""
