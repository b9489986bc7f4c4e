"""The pieces' artwork, each about the origin."""

from functools import cache

from grandtour.draw.boxes import Point
from grandtour.draw.drawing import shown_from
from grandtour.draw.marks import icon, seat_mark
from grandtour.draw.markup import Attribute, Content, Markup, el, join, translate
from grandtour.games.australia.drawing.geometry import BASE_RADIUS
from grandtour.games.australia.state import Source

FARTHEST = 0.28
"""In pixels for each unit of the board. Further out, pieces stop growing and show no figures."""

TERRAIN = (
    "m-9,1q2.2,-4 4.5,0t4.5,0t4.5,0t4.5,0",
    "m0,7v-6m0,0c-8,1 -7,-9 0,-9c7,0 8,10 0,9",
    "m-9,4q6,-11 12,0m-2,-3q4,-5 8,3",
    "m-8,5l5,-11l4,7l3,-4l4,8",
    "m-9,4h3l2,-8h8l2,8h3",
    "m0,5v-10m-2,10l-5,-7m9,7l5,-7",
)
"""A sign for each colour, on its regions and its cards: waves, trees, dunes, peaks, mesas, grass.

Each is a relative path from its centre.
"""

LEAF = el("path", d="M-8,8C-11,-3 -2,-9 8,-8C9,2 3,10 -5,7L3,-3L-7,9z", cls="au-leaf")
GEAR = el("g", el("circle", r=4.6), el("circle", r=7.4, pathLength=16, cls="teeth"), cls="au-gear")
RANGER = el(
    "path",
    d="M-4,-8l1,-5h6l1,5h6v2.5h-5.5a4.6,4.6 0 1 1 -9,0h-5.5v-2.5zM-9,13c0,-8 4,-11 9,-11s9,3 9,11z",
    cls="au-ranger",
)
TENT = el("path", d="M0,-7L7,4.5H2L0,0L-2,4.5H-7z", cls="au-sign")
BOAT = el("path", d="M-10,4h20l-4,5h-12zM1,-11L8,2H1zM-1,-7V2H-7z", cls="au-sign")
STAR = "M0,-11l3.2,7l7.3,.7l-5.5,5l1.6,7.3l-6.6,-3.8l-6.6,3.8l1.6,-7.3l-5.5,-5l7.3,-.7z"
TICK = "M-8,0l6,6l11,-12"
_PLANE = (
    "M0,-19c3,0 4,4 4,8l14,1c4,1 4,7 0,8l-14.5,2l-1.5,11l6,2v4l-8,1l-8,-1v-4l6,-2l-1.5,-11"
    "l-14.5,-2c-4,-1 -4,-7 0,-8l14,-1c0,-4 1,-8 4,-8z"
)
WHEEL = el(
    "g",
    el("circle", r=14, cls="halo"),
    el("circle", r=9, pathLength=10, cls="blades"),
    el("circle", r=2.4, cls="hub"),
    cls="au-windmill",
)
_TOWER = "M-9,24L0,-8L9,24M-7,17h14l-11.5,-9h9M0,-8h18"
WINDMILL = el(
    "g",
    el("path", d=_TOWER, cls="tower halo"),
    el("path", d=_TOWER, cls="tower"),
    el("path", d="M15,-8l10,-6v12z", cls="vane"),
    el("g", WHEEL, transform="translate(0,-8)"),
    cls="au-windmill",
)

SIGNS = {
    Source.NATURE: LEAF,
    Source.INDUSTRY: GEAR,
    Source.WINDMILL: el("g", WHEEL, transform="scale(.7)"),
}


def growth(scale: float) -> float:
    """How much style.css enlarges a piece when the map is seen small."""
    return max(1, 0.49 / scale)


def placed(place: Point, *content: Content, **attributes: Attribute) -> Markup:
    """Something that grows as `growth` says."""
    return el("g", el("g", content, cls="au-piece"), transform=translate(*place), **attributes)


def figure(number: int, cls: str) -> Markup:
    return el("text", number, y=8, cls=f"au-figure {cls}", **shown_from(FARTHEST))


def sign(source: Source) -> Markup:
    """For a line of text."""
    return icon(el("g", SIGNS[source], transform="scale(1.5)"))


def terrain(colour: int) -> Markup:
    return icon(el("path", d=f"M0,0{TERRAIN[colour]}", transform="scale(1.5)", cls="au-terrain"))


@cache
def plane(seat: int) -> Markup:
    body = el("path", d=_PLANE, cls="au-plane")
    shadow = el("path", d=_PLANE, transform="translate(4,1)", cls="au-shadow")
    return el(
        "g",
        shadow,
        body,
        seat_mark(seat, 0, -6, 5),
        transform="rotate(35)",
        cls=f"seat-{seat}",
    )


@cache
def base_piece(ship: bool, owner: int, rangers: int) -> Markup:
    if not rangers:
        return join(el("circle", r=15 if ship else 10.5, cls="au-base"), BOAT if ship else TENT)
    return el(
        "g",
        ship and el("path", d="M-27,9h54l-10,16h-34z", cls="au-hull"),
        el("circle", r=BASE_RADIUS, cls="au-held"),
        figure(rangers, "au-count"),
        el("circle", cx=-14, cy=-13, r=7.5, cls="au-held small"),
        seat_mark(owner, -14, -13, 5.5),
        cls=f"seat-{owner}",
    )
