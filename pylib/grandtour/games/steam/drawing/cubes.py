"""The cubes on the map."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from grandtour.draw.boxes import Point
from grandtour.draw.markup import Markup, el, join
from grandtour.games.steam.drawing import pieces
from grandtour.games.steam.drawing.geometry import along, centre, curve_of
from grandtour.games.steam.drawing.pieces import placed
from grandtour.games.steam.goods import Colour, Cube
from grandtour.games.steam.hexes import Hex, hex_of, way_of
from grandtour.games.steam.state import State

CUBE_PITCH = 22


class Stack(NamedTuple):
    """The cubes of one colour in one place."""

    cube: Cube
    cubes: int
    spot: Point


def stacks(state: State) -> Iterator[Stack]:
    by_city: dict[Hex, Counter[Colour]] = {}
    for at, colour in state.goods:
        by_city.setdefault(at, Counter())[colour] += 1
    for at, colours in by_city.items():
        x, y = centre(at)
        for (colour, count), (dx, dy) in zip(colours.items(), _cells(len(colours)), strict=True):
            yield Stack(Cube(at, colour), count, (x + dx, y + dy))
    for load in state.loads:
        at = hex_of(load)
        piece = next(
            p for p in state.network.by_port[load].pieces if p.at == at and way_of(load) in p[1:]
        )
        spot = along(curve_of(piece), 0.5 if len(state.network.tiles[at].segments) == 1 else 0.75)
        yield Stack(Cube(at, Colour.RED), 1, spot)


def _cells(count: int) -> Iterator[Point]:
    for length, y in [(count, 4)] if count < 4 else [(count - 3, 18), (3, -3)]:
        for n in range(length):
            yield (n - (length - 1) / 2) * CUBE_PITCH, y


def draw_cubes(state: State, arrived: set[Cube]) -> Iterator[Markup]:
    for cube, count, spot in stacks(state):
        yield placed(spot, stack_shape(cube.colour, count, cube in arrived))


@lru_cache(maxsize=128)
def stack_shape(colour: Colour, count: int, new: bool = False) -> Markup:
    number = el("circle", r=6), el("text", count, y=3.5)
    return join(
        pieces.cube(colour),
        count > 1 and placed((6, 10), number, cls="st-count"),
        new and el("path", d="M-8,-16l2,4l4,2l-4,2l-2,4l-2,-4l-4,-2l4,-2z", cls="st-spark"),
    )
