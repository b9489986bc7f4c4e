"""The cubes on the map: in cities, on track, and still to come from the goods display."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from grandtour.draw.boxes import Point, box_round
from grandtour.draw.drawing import shown_from
from grandtour.draw.markup import Markup, el, join
from grandtour.games.steam.drawing import pieces
from grandtour.games.steam.drawing.geometry import ORIGIN, along, centre, curve_of
from grandtour.games.steam.drawing.pieces import placed
from grandtour.games.steam.game import Game
from grandtour.games.steam.goods import BOXES_OF, Colour, Cube
from grandtour.games.steam.hexes import Hex, Port, hex_of, way_of
from grandtour.games.steam.state import State

_MOST_LOOSE = 6
"""A city with more cubes than this piles them up by colour."""

_SIZES = (1.3, 1.3, 1.1, 1, 0.88, 0.88)
_PITCH, _COMING_PITCH = 21, 12


class Stack(NamedTuple):
    """The cubes of one colour in one place, and where the first of them lies."""

    cube: Cube
    cubes: int
    spot: Point


def stacks(state: State) -> Iterator[Stack]:
    for at in state.network.cities:
        colours, (x, y) = state.cubes_in(at), centre(at)
        piles = _piles(colours)
        size, spots = _arrangement(len(piles))
        for colour, count in Counter(colours).items():
            dx, dy = spots[[each for each, _ in piles].index(colour)]
            yield Stack(Cube(at, colour), count, (x + size * dx, y + size * dy))
    for load in state.loads:
        yield Stack(Cube(hex_of(load), Colour.RED), 1, load_spot(state, load))


def load_spot(state: State, load: Port) -> Point:
    at, network = hex_of(load), state.network
    piece = next(p for p in network.by_port[load].pieces if p.at == at and way_of(load) in p[1:])
    return along(curve_of(piece), 0.5 if len(network.tiles[at].segments) == 1 else 0.75)


def _piles(colours: Sequence[Colour]) -> list[tuple[Colour, int]]:
    if len(colours) > _MOST_LOOSE:
        return list(Counter(colours).items())
    return [(colour, 1) for colour in colours]


def _arrangement(count: int) -> tuple[float, list[Point]]:
    """How much so many piles are enlarged, and where each lies before that."""
    rows = [(count, 0.0)] if count < 4 else [(count - count // 2, -12.5), (count // 2, 8.5)]
    spots = [((n - (length - 1) / 2) * _PITCH, y) for length, y in rows for n in range(length)]
    return _SIZES[count - 1], spots


@lru_cache(maxsize=256)
def city_with(colour: Colour, cubes: tuple[Colour, ...], new: tuple[Colour, ...] = ()) -> Markup:
    """A city, with its cubes on a tray so that none is lost against the city's own colour."""
    if not cubes:
        return pieces.city(colour, None)
    piles = _piles(cubes)
    size, spots = _arrangement(len(piles))
    left, top, width, height = box_round(spots, _PITCH / 2 + 1.5)
    unmarked, shapes = list(new), []
    for (each, count), spot in zip(piles, spots, strict=True):
        if fresh := each in unmarked:
            unmarked.remove(each)
        shapes.append(placed(spot, stack_shape(each, count, fresh)))
    tray = el("rect", x=left, y=top, width=width, height=height, rx=4, cls="st-tray")
    return join(
        pieces.city_hex(colour),
        placed((0, 26.5), pieces.goods_mark(colour)),
        placed(ORIGIN, tray, shapes, scale=size),
    )


@lru_cache(maxsize=128)
def stack_shape(colour: Colour, count: int, new: bool = False) -> Markup:
    number = el("circle", r=7), el("text", count, dy="0.36em")
    return join(
        pieces.cube(colour),
        count > 1 and placed((6, 6), el("g", number, **shown_from(1)), cls="st-count"),
        new and el("path", d="M-8,-15l2,4l4,2l-4,2l-2,4l-2,-4l-4,-2l4,-2z", cls="st-spark"),
    )


def columns_by_city(game: Game, state: State) -> dict[Hex, str]:
    return {at: name for name, at in (*game.city_under.items(), *state.network.new_cities.items())}


def coming(state: State, column: str | None) -> tuple[Colour, ...]:
    """What a column of the goods display still holds, the next to arrive first."""
    boxes = (state.display[box] for box in (BOXES_OF[column] if column else ()))
    return tuple(colour for colour in boxes if colour is not None)


@lru_cache(maxsize=128)
def coming_tab(column: str, colours: tuple[Colour, ...]) -> Markup:
    """The die that feeds a city, and the cubes that it will bring. It stands on the origin."""
    width = _COMING_PITCH * len(colours) + 17
    left = -width / 2
    return el(
        "g",
        el("rect", x=left, y=-15, width=width, height=15, rx=3, cls="st-tab"),
        placed((left + 7.5, -7.5), pieces.die(column)),
        (
            placed((left + 21.5 + n * _COMING_PITCH, -7.5), pieces.flat_cube(colour), scale=0.52)
            for n, colour in enumerate(colours)
        ),
    )


def draw_city(state: State, at: Hex, column: str | None, arrived: Sequence[Cube]) -> Markup:
    new = tuple(colour for city, colour in arrived if city == at)
    to_come = coming(state, column)
    return _city(at, state.network.cities[at], tuple(state.cubes_in(at)), new, column, to_come)


@lru_cache(maxsize=64)
def _city(
    at: Hex,
    colour: Colour,
    cubes: tuple[Colour, ...],
    new: tuple[Colour, ...],
    column: str | None,
    to_come: tuple[Colour, ...],
) -> Markup:
    tab = placed((0, -25), coming_tab(column, to_come), scale=1.25) if column and to_come else None
    return placed(centre(at), el("g", city_with(colour, cubes, new), tab, cls="st-grown"))


def draw_loads(state: State) -> Iterator[Markup]:
    for load in state.loads:
        tray = el("rect", x=-12, y=-12, width=24, height=24, rx=4, cls="st-tray")
        yield placed(load_spot(state, load), el("g", tray, pieces.cube(Colour.RED), cls="st-grown"))
