"""The choice of map, and the option that holds a map of the players' own."""

import re

from grandtour.core.bits import BitReader, BitWriter, damaged
from grandtour.core.options import Choice, File, Preset
from grandtour.core.text import plain
from grandtour.games.steam import mapcodes
from grandtour.games.steam.mapfile import (
    MOST_CHARACTERS,
    MapError,
    built_in_text,
    read_draft,
    read_map,
)
from grandtour.games.steam.mapwriter import write_map


class OwnMap(File):
    def template(self, name: str) -> str:
        return built_in_text(name)

    def recognises(self, text: str) -> bool:
        return bool(re.search(r"\[ ?(terrain|cities) ?\]", plain(text[:MOST_CHARACTERS])))

    def tidy(self, text: str) -> str:
        return write_map(read_map(text))

    def show(self, value: str) -> str:
        return read_draft(value).title if value else "none"

    def pack_file(self, text: str, out: BitWriter) -> None:
        mapcodes.pack(read_map(text), out)

    def unpack_file(self, bits: BitReader) -> str:
        chart = mapcodes.unpack(bits)
        text = write_map(chart)
        try:
            same = read_map(text) == chart
        except MapError as error:
            raise MapError(error.cause) from None  # A link has no lines to point at.
        if not same:
            raise damaged("its map has a name that no file could hold")
        return text


MAP = Choice(
    "map",
    "Map",
    "argentina",
    "The layouts of Argentina and the French Riviera are our own design, not the printed boards.",
    {"argentina": "Argentina", "riviera": "French Riviera", "rust-belt": "Rust Belt"},
)

MAP_FILE = OwnMap("map_file", "Map file", "Your own map. It travels in the game’s link.", MAP)

DECLARED = (MAP, MAP_FILE)

PRESETS = (
    Preset("Argentina", "Ferries, and fire on the pampa", {"map": "argentina"}),
    Preset("French Riviera", "Only the Engineer builds on the coast", {"map": "riviera"}),
    Preset("Rust Belt", "The base game, with no added rules", {"map": "rust-belt"}),
)
