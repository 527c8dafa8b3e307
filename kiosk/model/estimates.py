"""Reading between the rows of a measured table."""

from bisect import bisect_left
from collections.abc import Sequence


def between(xs: Sequence[float], ys: Sequence[float], x: float) -> float:
    """On the line through the two nearest measurements, and never less than one."""
    high = min(max(1, bisect_left(xs, x)), len(xs) - 1)
    slope = (ys[high] - ys[high - 1]) / (xs[high] - xs[high - 1])
    return max(1, ys[high] + slope * (x - xs[high]))
