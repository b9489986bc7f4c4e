"""The option that holds a map of the players' own."""

import re

from grandtour.core.bits import BitReader, BitWriter, damaged
from grandtour.core.options import File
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
