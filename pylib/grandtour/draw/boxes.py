"""Points and upright boxes, in a board's own units."""

from collections.abc import Iterable

Point = tuple[float, float]

Box = tuple[float, float, float, float]
"""Left, top, width and height."""


def box_round(places: Iterable[Point], margin: float) -> Box:
    xs, ys = zip(*places, strict=True)
    left, top = min(xs) - margin, min(ys) - margin
    return left, top, max(xs) + margin - left, max(ys) + margin - top


def overlap(a: Box, b: Box) -> float:
    """The area that two boxes share.

    >>> overlap((0, 0, 4, 4), (2, 1, 9, 9)), overlap((0, 0, 1, 1), (2, 2, 1, 1))
    (6, 0)
    """
    width = min(a[0] + a[2], b[0] + b[2]) - max(a[0], b[0])
    if width <= 0:
        return 0
    return width * max(0, min(a[1] + a[3], b[1] + b[3]) - max(a[1], b[1]))
