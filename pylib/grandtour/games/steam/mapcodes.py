"""A map as bits, for links. A released code never changes.

Every count has a small bound, so a few bits cannot stand for a great deal of work.
"""

from grandtour.core.bits import BitReader, BitWriter, too_new
from grandtour.games.steam.board import Chart, City, SeaLink, Town
from grandtour.games.steam.goods import COLOURS, PRINTED_COLUMNS
from grandtour.games.steam.hexes import MOST_SEA_LINKS, SIZE, Hex, column_row, hex_at
from grandtour.games.steam.rule_sets import RULE_SETS

_SYMBOLS = ".r^pc~-"
_COLUMNS = (*PRINTED_COLUMNS, None)
_CITIES, _TOWNS, _CUBES = 32, 64, 8
"""Each is above the limit, which is for the reader of map files to enforce."""


def pack(chart: Chart, out: BitWriter) -> None:
    width, height = len(chart.rows[0]), len(chart.rows)

    def place(at: Hex) -> None:
        column, row = column_row(at)
        out.below(row * width + column, width * height)

    out.number(list(RULE_SETS).index(chart.rule_set))
    out.text(chart.title)
    for edge in chart.wind:
        out.below(edge, 6)
    out.below(width - 1, SIZE)
    out.below(height - 1, SIZE)
    previous = _SYMBOLS[0]
    for symbol in "".join(chart.rows):
        out.flag(symbol != previous)
        if symbol != previous:
            out.one_of(symbol, _SYMBOLS.replace(previous, ""))
        previous = symbol
    out.below(len(chart.cities), _CITIES)
    for city in chart.cities:
        place(city.at)
        out.text(city.name)
        out.one_of(city.colour, COLOURS)
        out.one_of(city.column, _COLUMNS)
        out.below(city.cubes, _CUBES)
    out.below(len(chart.towns), _TOWNS)
    for town in chart.towns:
        place(town.at)
        out.text(town.name)
    out.below(len(chart.sea_links), MOST_SEA_LINKS + 1)
    for link in chart.sea_links:
        place(link.ends[0])
        place(link.ends[1])
        out.number(link.price)
        out.text(link.name)


def unpack(bits: BitReader) -> Chart:
    """The chart is not yet checked."""
    if (rule_set := bits.number()) >= len(RULE_SETS):
        raise too_new("its map has a new rule set")
    title, wind = bits.text(), tuple(bits.below(6) for _ in range(6))
    width, height = bits.below(SIZE) + 1, bits.below(SIZE) + 1

    def place() -> Hex:
        row, column = divmod(bits.below(width * height), width)
        return hex_at(column, row)

    symbol, symbols = _SYMBOLS[0], ""
    for _ in range(width * height):
        if bits.flag():
            symbol = bits.one_of(_SYMBOLS.replace(symbol, ""))
        symbols += symbol
    rows = tuple(symbols[start : start + width] for start in range(0, len(symbols), width))
    cities = tuple(
        City(place(), bits.text(), bits.one_of(COLOURS), bits.one_of(_COLUMNS), bits.below(_CUBES))
        for _ in range(bits.below(_CITIES))
    )
    towns = tuple(Town(place(), bits.text()) for _ in range(bits.below(_TOWNS)))
    links = tuple(
        SeaLink((place(), place()), bits.number(), bits.text())
        for _ in range(bits.below(MOST_SEA_LINKS + 1))
    )
    return Chart(title, list(RULE_SETS)[rule_set], False, wind, rows, cities, towns, links)
