"""Another way to `capture_output`."""

from .capture import capture_output

__all__ = ["capture_output"]
