"""Cubes, the new cities and the layout of the goods display (A1, A5, A6)."""

from enum import IntEnum
from typing import NamedTuple

from grandtour.games.steam.hexes import Hex


class Worded(IntEnum):
    """A small number that is written as its name."""

    def __str__(self) -> str:
        return self.name.lower().replace("_", "-")


class Colour(Worded):
    RED = 0
    BLUE = 1
    PURPLE = 2
    YELLOW = 3
    BLACK = 4


COLOURS = tuple(Colour)
FULL_BAG = (20, 20, 20, 20, 16)


class Cube(NamedTuple):
    at: Hex
    colour: Colour


LETTERS = "ABCDEFGH"
NEW_CITY_COLOURS = tuple(
    Colour[name] for name in ("RED", "BLUE", "BLACK", "BLACK", "YELLOW", "PURPLE", "BLACK", "BLACK")
)

PRINTED_COLUMNS = tuple(f"{half}{die}" for half in "LD" for die in range(1, 7))
COLUMNS = (*PRINTED_COLUMNS, *LETTERS)

BOXES = (
    *((column, row) for row in range(3) for column in PRINTED_COLUMNS),
    *((column, row) for row in range(2) for column in LETTERS),
)
"""Each box's column and row (0 is the top), in the order in which they are filled (AR4)."""

BOXES_OF = {
    column: tuple(box for box, (name, _) in enumerate(BOXES) if name == column)
    for column in COLUMNS
}
"""Each column's boxes, top first."""

NEW_CITY_UNDER = dict(zip(PRINTED_COLUMNS[2:10], LETTERS, strict=True))
"""The new city's column that answers to the same die as a printed one."""


def box_name(box: int) -> str:
    column, row = BOXES[box]
    return f"{column.lower()}-{row + 1}"
