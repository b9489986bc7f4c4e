"""The track tiles, in every rotation, and the limited supply of them (A2 to A4)."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from functools import cache
from typing import Any, NamedTuple

from grandtour.games.steam.hexes import EDGES

CENTRE = 6
"""Stands for the town at one end of a spur."""

Segment = tuple[int, int]
"""Two edges, the lower first, or an edge and CENTRE."""

Stock = tuple[int, ...]
"""How much is left of each of the limits that `Tile.needs` refers to."""

Gone = frozenset[int]
"""The places in a Stock at which nothing is left."""


class Kind(StrEnum):
    SIMPLE = "simple"
    COEXISTING = "coexisting"
    CROSSING = "crossing"
    TOWN = "town"


@dataclass(frozen=True, eq=False, repr=False, slots=True)
class Tile:
    """A tile as it lies. There is one object for each, in TILES."""

    segments: tuple[Segment, ...]
    kind: Kind
    shape: str
    """What all its rotations are called, such as "gentle curve"."""
    name: str
    """Its notation, such as "n-s ne-sw" or "town n se"."""
    needs: tuple[int, ...]
    """The places in a Stock from which it takes one."""

    def __repr__(self) -> str:
        return f"<{self.name}>"

    def __reduce__(self) -> tuple[Any, ...]:
        return tile_with, (self.segments,)


class Shape(NamedTuple):
    """One kind of tile in the box."""

    name: str
    kind: Kind
    segments: tuple[Segment, ...]
    copies: int


def _spurs(*edges: int) -> tuple[Segment, ...]:
    return tuple((edge, CENTRE) for edge in edges)


SHAPES = (
    Shape("straight", Kind.SIMPLE, ((0, 3),), 48),
    Shape("gentle curve", Kind.SIMPLE, ((0, 2),), 55),
    Shape("sharp curve", Kind.SIMPLE, ((0, 1),), 7),
    Shape("crossing of two straights", Kind.CROSSING, ((0, 3), (1, 4)), 4),
    Shape("crossing of a straight and a curve", Kind.CROSSING, ((0, 3), (2, 4)), 4),
    Shape("crossing of two curves", Kind.CROSSING, ((0, 2), (1, 3)), 3),
    Shape("straight beside a sharp curve", Kind.COEXISTING, ((0, 3), (1, 2)), 1),
    Shape("pair of gentle curves", Kind.COEXISTING, ((0, 2), (3, 5)), 1),
    Shape("left-hand pair of curves", Kind.COEXISTING, ((0, 2), (4, 5)), 1),
    Shape("right-hand pair of curves", Kind.COEXISTING, ((0, 2), (3, 4)), 1),
    Shape("town with one exit", Kind.TOWN, _spurs(0), 3),
    Shape("star town", Kind.TOWN, _spurs(0, 2, 4), 2),
    Shape("fan town", Kind.TOWN, _spurs(0, 1, 2), 2),
    Shape("left-hand town", Kind.TOWN, _spurs(0, 3, 5), 2),
    Shape("right-hand town", Kind.TOWN, _spurs(0, 1, 3), 2),
)

# A4: a four-exit town takes any complex tile with its exits, so those tiles share a limit too.
_FOUR_EXITS = {(0, 1, 3, 4): (3, 7), (0, 2, 3, 4): (4, 8, 9), (0, 1, 2, 3): (5, 6)}
DISCS = len(SHAPES)
"""The town discs' place in a Stock."""

FULL_STOCK: Stock = (
    *(shape.copies for shape in SHAPES),
    8,
    *(sum(SHAPES[index].copies for index in shared) for shared in _FOUR_EXITS.values()),
)


def _ordered(segments: Iterable[Segment]) -> tuple[Segment, ...]:
    return tuple(sorted((min(ends), max(ends)) for ends in segments))


def _rotations(
    shape: str, kind: Kind, segments: tuple[Segment, ...], needs: tuple[int, ...]
) -> Iterable[Tile]:
    for turn in range(6):
        lie = _ordered(((a + turn) % 6, b if b == CENTRE else (b + turn) % 6) for a, b in segments)
        words = (EDGES[a] if b == CENTRE else f"{EDGES[a]}-{EDGES[b]}" for a, b in lie)
        name = " ".join(("town", *words) if kind is Kind.TOWN else words)
        yield Tile(lie, kind, shape, name, needs)


def _every_tile() -> Iterable[Tile]:
    shared = list(enumerate(_FOUR_EXITS.items(), DISCS + 1))
    for index, (name, kind, segments, _) in enumerate(SHAPES):
        limits = (limit for limit, (_, members) in shared if index in members)
        yield from _rotations(name, kind, segments, (index, *limits))
        if kind is Kind.SIMPLE:
            spurs = _spurs(*segments[0])
            yield from _rotations(f"town on a {name}", Kind.TOWN, spurs, (index, DISCS))
    for limit, (exits, _) in shared:
        yield from _rotations("town with four exits", Kind.TOWN, _spurs(*exits), (limit, DISCS))


_BY_SEGMENTS = {tile.segments: tile for tile in _every_tile()}

TILES = tuple(_BY_SEGMENTS[lie] for lie in sorted(_BY_SEGMENTS, key=lambda lie: (len(lie), lie)))
"""Links store a tile as its place here."""


def tile_with(segments: Iterable[Segment]) -> Tile | None:
    """The tile with these segments, if the game has one."""
    return _BY_SEGMENTS.get(_ordered(segments))


def used_up(stock: Stock) -> Gone:
    return frozenset([need for need, left in enumerate(stock) if not left])


@cache
def taken(tile: Tile, lifted: Tile | None) -> tuple[int, ...]:
    """The places in a Stock that a build draws on. The tile that is lifted can serve (A4)."""
    return tuple(need for need in tile.needs if not lifted or need not in lifted.needs)


def in_stock(gone: Gone, tile: Tile, lifted: Tile | None) -> bool:
    return gone.isdisjoint(taken(tile, lifted))


def exchange(stock: Stock, tile: Tile | None, lifted: Tile | None) -> Stock:
    left = list(stock)
    for need in lifted.needs if lifted else ():
        left[need] += 1
    for need in tile.needs if tile else ():
        left[need] -= 1
    return tuple(left)


def tiles_left(stock: Stock) -> dict[Tile, int]:
    """One rotation of each tile in the box, with how many more of it could be laid."""
    tiles = (_BY_SEGMENTS[shape.segments] for shape in SHAPES)
    return {tile: min(stock[need] for need in tile.needs) for tile in tiles}
