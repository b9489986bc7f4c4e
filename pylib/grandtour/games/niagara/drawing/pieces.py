"""The pieces, each drawn about the origin: gems, canoes, cards, the life ring and the weather."""

from functools import cache

from grandtour.draw.blocks import unseen
from grandtour.draw.boxes import Box
from grandtour.draw.marks import icon, seat_mark
from grandtour.draw.markup import Attribute, Content, Markup, classes, el, join, translate
from grandtour.games.niagara.board import COLOURS
from grandtour.games.niagara.state import CLOUD, HIDDEN, UNCHOSEN

# An outline and a lit facet for each colour: hexagon, brilliant, step cut, drop and heart.
_CUTS = (
    ("M0,-12L10.4,-6V6L0,12L-10.4,6V-6z", "M0,-7L6,-3.5V3.5L0,7L-6,3.5V-3.5z"),
    ("M-6.5,-9H6.5L12,-2.5L0,12L-12,-2.5z", "M-11,-2.5H11L0,11L4,-2.5L0,-8.5L-4,-2.5L0,11z"),
    ("M-5,-11H5L9,-7V7L5,11H-5L-9,7V-7z", "M-4,-6.5H4V6.5H-4z"),
    ("M0,-13C4,-7 9.5,-2 9.5,3A9.5,9 0 0 1 -9.5,3C-9.5,-2 -4,-7 0,-13z", "M0,-6L5,3L0,8L-5,3z"),
    ("M0,11.5C-19,-1 -8,-16 0,-6C8,-16 19,-1 0,11.5z", "M0,6L-6.5,-2L-4.5,-6L0,-2L4.5,-6L6.5,-2z"),
)
HULL = "M0,-34C20,-18 20,18 0,34C-20,18 -20,-18 0,-34z"
_CLOUD = "M-8,7a5.5,5.5 0 0 1 -.5,-11a7.5,7.5 0 0 1 14.5,-1.2a6.2,6.2 0 0 1 2,12.2z"
_RAYS = "M0,-14v4M0,14v-4M-14,0h4M14,0h-4M-10,-10l3,3M10,10l-3,-3M-10,10l3,-3M10,-10l-3,3"


def rect(box: Box, radius: float, **attributes: Attribute) -> Markup:
    x, y, width, height = box
    return el("rect", x=x, y=y, width=width, height=height, rx=radius, **attributes)


def at(x: float, y: float, *content: Content, scale: float = 1) -> Markup:
    size = "" if scale == 1 else f" scale({scale:.3g})"
    return el("g", content, transform=translate(x, y) + size)


@cache
def gem(colour: int) -> Markup:
    outline, facet = _CUTS[colour]
    return el(
        "g", el("path", d=outline), el("path", d=facet, cls="facet"), cls=f"n-gem {COLOURS[colour]}"
    )


@cache
def gem_icon(colour: int) -> Markup:
    return icon(at(0, 0, gem(colour), scale=1.2))


def gem_word(colour: int) -> Markup:
    """The gem's picture and its name, for a line of text."""
    return el("span", gem_icon(colour), COLOURS[colour], cls="n-word")


def gem_picture(colour: int) -> Markup:
    """Where a line has no room for the name, which is then for screen readers alone."""
    return join(gem_icon(colour), unseen(COLOURS[colour]))


@cache
def hull(seat: int) -> Markup:
    """An empty canoe, 30 wide and 68 long."""
    return el(
        "g",
        el("path", d="M2,-31C22,-15 22,21 2,37C-18,21 -18,-15 2,-31z", cls="shadow"),
        el("path", d=HULL, cls="hull"),
        el("path", d="M-10.5,-3H10.5C10.5,10 7,20 0,27C-7,20 -10.5,10 -10.5,-3z", cls="hold"),
        seat_mark(seat, 0, -14, 8),
        cls=f"n-canoe seat-{seat}",
    )


@cache
def cargo(colour: int) -> Markup:
    """A gem where it lies in a canoe."""
    return at(0, 9, gem(colour), scale=1.15)


def cloud() -> Markup:
    return el("path", d=_CLOUD, cls="n-cloud")


def card_face(card: int) -> Content:
    """What a card says, in a line of text."""
    return icon(at(0, 0, cloud(), scale=1.1)) if card == CLOUD else str(card)


@cache
def paddle_card(seat: int, card: int, secret: bool = False) -> Markup:
    """A card on the table, 20 by 32: a dotted outline until it is chosen.

    A `secret` one lies face down, and is seen by its owner alone.
    """
    face: Content = seat_mark(seat, radius=6.5)
    if card not in (UNCHOSEN, HIDDEN):
        value = at(0, 5, cloud(), scale=0.65) if card == CLOUD else el("text", card, y=11)
        paper = not secret and el("rect", x=-8.5, y=-5, width=17, height=19.5, rx=2, cls="face")
        face = paper, value, seat_mark(seat, 0, -10.5, 4.5)
    back = el("rect", x=-10, y=-16, width=20, height=32, rx=3.5, cls="back" if card else "space")
    return el("g", back, face, cls=classes(f"n-card seat-{seat}", secret and "secret"))


@cache
def life_ring() -> Markup:
    rings = (el("circle", r=10, cls=part, pathLength=8) for part in ("edge", "float", "bands"))
    return el("g", rings, cls="n-ring")


@cache
def sky(weather: int) -> Markup:
    """Sun, sun and cloud, rain or storm."""
    sun = el("g", el("circle", r=7), el("path", d=_RAYS), cls="n-sun")
    if weather < 0:
        return sun
    if weather == 0:
        return join(at(5, -5, sun, scale=0.7), at(-1, 3, cloud(), scale=0.9))
    if weather == 1:
        fall = el("path", d="M-6,6l-2,6M1,6l-2,6M8,6l-2,6", cls="n-rain")
    else:
        fall = el("path", d="M1,0l-6,9h4l-2,8l9,-11h-4l3,-6z", cls="n-bolt")
    return join(at(0, -4, cloud()), fall)


@cache
def steal_mark() -> Markup:
    """A robber's mask."""
    mask = "M-11,-4Q-6,-7 0,-4Q6,-7 11,-4Q12,5 5,5Q2,5 0,2Q-2,5 -5,5Q-12,5 -11,-4z"
    eyes = (el("ellipse", cx=x, cy=-0.5, rx=2.8, ry=1.9, cls="eye") for x in (-5.5, 5.5))
    return el("g", el("circle", r=14), el("path", d=mask), eyes, cls="n-steal")


@cache
def handled(colour: int, loads: bool) -> Markup:
    """A gem that is loaded, with a plus, or unloaded, with a minus."""
    sign = el("circle", r=6.5), el("path", d="M-3.5,0h7M0,-3.5v7" if loads else "M-3.5,0h7")
    badge = el("g", sign, cls=classes("n-handled", loads and "loads"))
    return join(at(-2, 1, gem(colour)), at(9, -8, badge))


def waves() -> Markup:
    crest = "q3.5,-5 7,0t7,0t7,0t7,0"
    return el("path", d=f"M-14,-7{crest}M-14,1{crest}M-14,9{crest}", cls="n-waves")
