"""A map as a plain value."""

from enum import StrEnum
from typing import NamedTuple

from grandtour.games.steam.goods import Colour
from grandtour.games.steam.hexes import Hex, hex_at


class Terrain(StrEnum):
    PLAIN = "plain"
    RIVER = "river"
    MOUNTAIN = "mountain"
    PAMPA = "pampa"
    COAST = "coast"
    WATER = "water"


OFF_MAP = "-"
SYMBOLS = dict(zip(".r^pc~", Terrain, strict=True))


class City(NamedTuple):
    at: Hex
    name: str
    colour: Colour
    column: str | None
    """Its column of the goods display, such as "L1"."""
    cubes: int
    """How many it starts with."""


class Town(NamedTuple):
    at: Hex
    name: str


class SeaLink(NamedTuple):
    """A printed link between two cities, bought whole (AR6)."""

    ends: tuple[Hex, Hex]
    price: int
    name: str


class Chart(NamedTuple):
    title: str
    rule_set: str
    own_design: bool
    """Whether this is a built-in map whose layout is ours, and not that of the printed board."""
    wind: tuple[int, ...]
    """The edge towards which fire moves, for each face of the die."""
    rows: tuple[str, ...]
    """One of SYMBOLS, or OFF_MAP, for each hex. All rows are equally long."""
    cities: tuple[City, ...]
    towns: tuple[Town, ...]
    sea_links: tuple[SeaLink, ...]

    def terrain(self) -> dict[Hex, Terrain]:
        """Every hex on the map, column by column, with water and the ground under stops."""
        return {
            hex_at(column, row): SYMBOLS[symbol]
            for column, symbols in enumerate(zip(*self.rows, strict=True))
            for row, symbol in enumerate(symbols)
            if symbol != OFF_MAP
        }
