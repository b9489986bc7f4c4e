"""A shape for each seat, so that players never differ by colour alone."""

from functools import cache

from grandtour.draw.markup import Markup, el, translate

# Each fits a circle of radius 10 about the origin.
_SHAPES = (
    "M-7.5,0a7.5,7.5 0 1 0 15,0a7.5,7.5 0 1 0 -15,0z",
    "M0,-9L8.6,6H-8.6z",
    "M-6.5,-6.5h13v13h-13z",
    "M0,-9.5L8,0L0,9.5L-8,0z",
    "M0,-10L2.8,-3.6L9.5,-3.1L4.4,1.5L5.9,8.1L0,4.7L-5.9,8.1L-4.4,1.5L-9.5,-3.1L-2.8,-3.6z",
    "M-3,-8.5h6v5.5h5.5v6h-5.5v5.5h-6v-5.5h-5.5v-6h5.5z",
)


def seat_mark(seat: int, x: float = 0, y: float = 0, radius: float = 10) -> Markup:
    """The seat's shape, in the colour that shows on the seat's own."""
    place = f"{translate(x, y)} scale({radius / 10:.3g})"
    return el("path", d=_SHAPES[seat], transform=place, cls=f"seat-mark seat-{seat}")


def icon(*shapes: Markup, cls: str = "icon") -> Markup:
    """Shapes within 16 of the origin, as a picture that sits in a line of text."""
    return el("svg", shapes, viewBox="-16 -16 32 32", cls=cls, aria_hidden="true")


@cache
def seat_badge(seat: int) -> Markup:
    disc = el("circle", r=15, cls=f"seat-disc seat-{seat}")
    return icon(disc, seat_mark(seat, radius=9), cls="badge")
