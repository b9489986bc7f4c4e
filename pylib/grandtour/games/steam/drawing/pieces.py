"""The game's pieces as shapes: cubes, track, cities, towns, fire, and small pictures of them."""

from functools import cache, lru_cache

from grandtour.draw.boxes import Point
from grandtour.draw.marks import icon, seat_mark
from grandtour.draw.markup import Content, Markup, el, join, translate
from grandtour.games.steam.board import Chart, Terrain
from grandtour.games.steam.drawing.geometry import (
    ORIGIN,
    bend,
    centre,
    course,
    hexagon,
    path,
    towards,
)
from grandtour.games.steam.goods import LETTERS, NEW_CITY_COLOURS, NEW_CITY_UNDER, Colour
from grandtour.games.steam.network import Section
from grandtour.games.steam.steps import Action
from grandtour.games.steam.tiles import Kind, Tile

# None is a seat's shape, since seats and goods share colours.
_MARKS = {
    Colour.RED: ("heart", "M0,6C-9,0-6.5,-6-3,-5.5Q-1,-5.3 0,-3Q1,-5.3 3,-5.5C6.5,-6 9,0 0,6z"),
    Colour.BLUE: ("drop", "M0,-7Q4.8,-1 4.8,1.8a4.8,4.8 0 0 1-9.6,0Q-4.8,-1 0,-7z"),
    Colour.PURPLE: ("moon", "M1,-6.2A6.3,6.3 0 1 0 6.2,2.2A5.2,5.2 0 0 1 1,-6.2z"),
    Colour.YELLOW: ("bolt", "M2.5,-7.5L-5,1.3H-0.8L-2.5,7.5L5,-1.5H0.8z"),
    Colour.BLACK: ("ring", "M-6,0a6,6 0 1 0 12,0a6,6 0 1 0-12,0M-3,0a3,3 0 1 1 6,0a3,3 0 1 1-6,0"),
}

_ENGINE = (
    "M-14,-10h12v3h-1v4h8v-4l-2,-4h8l-2,4v4h3v8l3,5h-6v-3h-22v-14h-1zM-10,-7v4h4v-4z"
    "M-12,8a4,4 0 0 1 8,0a4,4 0 0 1-8,0M-2,9a3,3 0 0 1 6,0a3,3 0 0 1-6,0"
)
_SIGNS: dict[Action | str, str] = {
    "income": "M0,-13L12,1H5V12H-5V1H-12z",
    "shares": "M-10,-13h20v26h-20zM-6,-8v3h12v-3zM-6,-2v3h12v-3zM1,4v5h5v-5z",
    "locomotive": _ENGINE,
    Action.FIRST_MOVE: "M-14,-7h14v14h-14zM3,-10L15,0L3,10z",
    Action.FIRST_BUILD: "M-8,-14h3v28h-3zM5,-14h3v28h-3zM-12,-10h24v3h-24zM-12,-1h24v3h-24z"
    "M-12,8h24v3h-24z",
    Action.ENGINEER: "M-11,4Q-11,-7-4,-9v7h1v-9h6v9h1v-7Q11,-7 11,4zM-14,6h28v4h-28z",
    Action.LOCOMOTIVE: _ENGINE,
    Action.URBANIZATION: "M-14,12V-2h7V12zM-5,12V-8l5,-6l5,6V12zM7,12V-5h7V12z",
    Action.PRODUCTION: "M-13,12V-13h5V0l10,-6V0l11,-6V12z",
    Action.TURN_ORDER: "M-10,-13h20v4L2,0l8,9v4h-20v-4L-2,0l-8,-9z",
}

_FLAME = "M1,-24C3,-14 15,-9 15,4A15,14 0 0 1-15,4Q-15,-4-9,-11Q-8,-5-5,-5Q-7,-16 1,-24z"
FLAME = join(
    el("circle", r=27, cls="st-embers"),
    el("path", d=_FLAME, cls="st-flame"),
    el("path", d="M0,-4Q8,4 7,10A7,6 0 0 1-7,10Q-7,3 0,-4z", cls="st-flame-heart"),
)


def placed(point: Point, *content: Content, scale: float = 1, cls: str | None = None) -> Markup:
    size = "" if scale == 1 else f" scale({scale:g})"
    return el("g", content, transform=translate(*point) + size, cls=cls)


@cache
def sign(name: Action | str) -> Markup:
    return icon(el("path", d=_SIGNS[name]), cls="icon st-sign")


def mark_name(colour: Colour) -> str:
    return _MARKS[colour][0]


@cache
def goods_mark(colour: Colour, transform: str | None = None) -> Markup:
    return el("path", d=_MARKS[colour][1], transform=transform, cls=f"st-mark st-{colour}")


@cache
def cube(colour: Colour) -> Markup:
    """Seen from above and to the right: nothing else on the map is drawn as a solid."""
    return join(
        el("path", d="M-9.5,-6l3.5,-3.5H9.5V6L6,9.5H-9.5z", cls=f"st-cube st-{colour}"),
        el("path", d="M-9.5,-6l3.5,-3.5H9.5L6,-6z", cls="st-cube-top"),
        el("path", d="M6,-6l3.5,-3.5V6L6,9.5z", cls="st-cube-side"),
        goods_mark(colour, "translate(-1.75,1.75) scale(0.88)"),
    )


@cache
def flat_cube(colour: Colour) -> Markup:
    """For one that is not yet on the map."""
    square = el("rect", x=-10, y=-10, width=20, height=20, rx=3, cls=f"st-flat st-{colour}")
    return join(square, goods_mark(colour, "scale(1.15)"))


@cache
def cube_icon(colour: Colour) -> Markup:
    return icon(placed(ORIGIN, cube(colour), scale=1.55))


def goods(colour: Colour) -> Markup:
    """A cube in a sentence."""
    return el("span", cube_icon(colour), f" {colour}", cls="st-whole")


@cache
def die_of(column: str) -> tuple[bool, str]:
    """Whether a column of the display is in the dark half, and the face that it answers to."""
    printed = next((p for p, letter in NEW_CITY_UNDER.items() if letter == column), column)
    return printed[0] == "D", printed[1]


@cache
def die_face(face: int, dark: bool = False) -> Markup:
    """In pips, which stay legible at sizes at which a digit would not."""
    pairs = ((-3.4, 3.4), (3.4, 3.4), (3.4, 0))[: face // 2]
    pips = [(0.0, 0.0)] * (face % 2) + [(n * x, n * y) for x, y in pairs for n in (1, -1)]
    body = el("rect", x=-7, y=-7, width=14, height=14, rx=3)
    dots = el("path", d="".join(f"M{x:g},{y:g}h0" for x, y in pips))
    return el("g", body, dots, cls="st-die dark" if dark else "st-die")


def die(column: str) -> Markup:
    dark, face = die_of(column)
    return die_face(int(face), dark)


@cache
def city_hex(colour: Colour) -> Markup:
    """Its pale rim keeps track of the same colour from running into it."""
    rim = el("path", d=hexagon(ORIGIN, 42), cls="st-city-rim")
    return join(rim, el("path", d=hexagon(ORIGIN, 38.5), cls=f"st-city st-{colour}"))


@cache
def city(colour: Colour, column: str | None) -> Markup:
    """With no cubes in it."""
    mark = goods_mark(colour, "translate(0,7) scale(2.2)" if column else "scale(2.2)")
    return join(city_hex(colour), mark, column and placed((0, -21), die(column), scale=1.3))


def new_city_colour(letter: str) -> Colour:
    return NEW_CITY_COLOURS[LETTERS.index(letter)]


@cache
def city_icon(colour: Colour) -> Markup:
    return icon(placed(ORIGIN, city_hex(colour), scale=0.38), goods_mark(colour, "scale(1.2)"))


TOWN = join(el("circle", r=11.5, cls="st-town"), el("circle", r=4, cls="st-town-heart"))


@lru_cache(maxsize=256)
def rails(d: str, owner: int | None) -> Markup:
    layers = (el("path", d=d, cls=layer) for layer in ("st-bed", "st-rail", "st-ties"))
    return el("g", layers, cls="st-track unowned" if owner is None else f"st-track seat-{owner}")


@lru_cache(maxsize=160)
def track(chart: Chart, section: Section) -> Markup:
    line = rails(path(course(chart, section)), section.owner)
    if not section.pieces:
        return el("g", line, cls="st-ferry")
    if section.end is not None:
        return line
    at, _, edge = section.pieces[-1]
    place = f"{translate(*towards(centre(at), edge, 32))} rotate({60 * edge})"
    return join(line, el("path", d="M-11,-2.5h22v5h-22z", transform=place, cls="st-buffer"))


@cache
def token(seat: int) -> Markup:
    return join(el("circle", r=11, cls=f"st-token seat-{seat}"), seat_mark(seat, radius=7.5))


def tag(point: Point, words: Content, cls: str = "") -> Markup:
    """A short label that keeps its size on the screen."""
    plate = el("rect", x=-15, y=-10, width=30, height=20, rx=10)
    return placed(point, el("g", plate, el("text", words, y=4.5), cls=f"st-tag {cls}".strip()))


@lru_cache(maxsize=512)
def tile_shape(tile: Tile, owners: tuple[int | None, ...] = ()) -> Markup:
    lines = zip(tile.segments, owners or (None,) * len(tile.segments), strict=True)
    laid = (rails(path([bend(ORIGIN, *segment)]), owner) for segment, owner in lines)
    return join(laid, tile.kind is Kind.TOWN and TOWN)


def hex_icon(*content: Content, terrain: Terrain = Terrain.PLAIN) -> Markup:
    ground = el("path", d=hexagon(ORIGIN), cls=f"st-{terrain} st-tile")
    return el("svg", ground, content, viewBox="-42 -37 84 74", cls="st-hex", aria_hidden="true")
