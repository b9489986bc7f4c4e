"""Shapes that the marks of several phases share."""

from collections.abc import Iterable, Mapping

from grandtour.draw.boxes import Box, Point, box_round
from grandtour.draw.markup import Attribute, Markup, classes, el, translate
from grandtour.games.steam.drawing.geometry import ORIGIN, RADIUS, centre, hexagon
from grandtour.games.steam.hexes import Hex
from grandtour.games.steam.state import State

CLOSE_UP = 3.5 * RADIUS
"""The least that is shown on each side of a choice."""


def about(hexes: Iterable[Hex]) -> Box:
    left, top, width, height = box_round(map(centre, hexes), 1.5 * RADIUS)
    x, y = left + width / 2, top + height / 2
    near = [(x - CLOSE_UP, y - CLOSE_UP), (x + CLOSE_UP, y + CLOSE_UP)]
    return box_round([(left, top), (left + width, top + height), *near], 0)


def ring(
    state: State,
    at: Hex,
    control: Mapping[str, Attribute],
    cls: str = "",
    spot: Point | None = None,
) -> Markup:
    """A stop or an open end, as a target that stays as wide as a finger on a small map."""
    if at in state.network.cities:
        spot, outline = None, el("path", d=hexagon(ORIGIN, 43), cls="st-ring st-grown")
    else:
        outline = el("circle", r=24, cls="st-ring")
    return el(
        "g",
        el("circle", r=34, cls="st-reach st-finger"),
        outline,
        transform=translate(*spot or centre(at)),
        cls=classes("st-end", cls),
        **control,
    )
