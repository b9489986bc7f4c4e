"""Flat-topped hexes in columns, every second column half a hex lower. The same on every map."""

import re
from functools import cache, lru_cache

SIZE = 26
"""The most columns, and the most rows, that a map can have."""

Hex = int
"""`hex_at(column, row)`. Spare rows keep a step off the map from landing on another column."""

Port = int
"""A hex and a way out of it: `port(hex, way)`."""

EDGES = ("n", "ne", "se", "s", "sw", "nw")
COMPASS = ("north", "north-east", "south-east", "south", "south-west", "north-west")

SEA = len(EDGES)
"""A way is an edge, or SEA plus the index of one of the map's sea links."""

MOST_SEA_LINKS = 10
WAYS = (*EDGES, *(f"sea{number + 1}" for number in range(MOST_SEA_LINKS)))

_STEPS = ((-1, 31, 32, 1, -32, -33), (-1, 32, 33, 1, -31, -32))
_ACROSS = [[16 * step + (e + 3) % 6 - e for e, step in enumerate(steps)] for steps in _STEPS]


def hex_at(column: int, row: int) -> Hex:
    return column * 32 + row


def column_row(at: Hex) -> tuple[int, int]:
    return divmod(at, 32)


@cache
def hex_name(at: Hex) -> str:
    """A letter for the column and a number for the row, from a1 in the north-west."""
    column, row = column_row(at)
    return f"{chr(ord('a') + column)}{row + 1}"


@lru_cache(maxsize=1024)
def hex_named(name: str) -> Hex | None:
    if not re.fullmatch(r"[a-z][1-9][0-9]?", name) or int(name[1:]) > SIZE:
        return None
    return hex_at(ord(name[0]) - ord("a"), int(name[1:]) - 1)


def neighbour(at: Hex, edge: int) -> Hex:
    return at + _STEPS[at >> 5 & 1][edge]


def neighbours(at: Hex) -> list[Hex]:
    """Clockwise from the north. Some may be off the map."""
    return [at + step for step in _STEPS[at >> 5 & 1]]


def distance(a: Hex, b: Hex) -> int:
    (column_a, row_a), (column_b, row_b) = column_row(a), column_row(b)
    east = column_b - column_a
    south = row_b - column_b // 2 - (row_a - column_a // 2)
    return max(abs(east), abs(south), abs(east + south))


def port(at: Hex, way: int) -> Port:
    return at << 4 | way


def hex_of(end: Port) -> Hex:
    return end >> 4


def way_of(end: Port) -> int:
    return end & 15


def across(end: Port) -> Port:
    """The same edge, seen from the hex on its other side."""
    return end + _ACROSS[end >> 9 & 1][end & 15]
