"""Reads map files. docs/maps.md describes the format."""

import pkgutil
import re
from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from string import ascii_lowercase

from grandtour.core.errors import quoted
from grandtour.core.options import FileError
from grandtour.core.text import plain
from grandtour.games.steam.board import OFF_MAP, SYMBOLS, Chart, City, SeaLink, Terrain, Town
from grandtour.games.steam.goods import BOXES, COLOURS, FULL_BAG, PRINTED_COLUMNS
from grandtour.games.steam.hexes import (
    EDGES,
    MOST_SEA_LINKS,
    SIZE,
    Hex,
    column_row,
    hex_name,
    hex_named,
)
from grandtour.games.steam.rule_sets import RULE_SETS

MOST_CHARACTERS = 20_000
MOST_CITIES = 20
MOST_TOWNS = 40
LONGEST_NAME = 40
MOST_CUBES = sum(FULL_BAG) - len(BOXES)
"""In all cities together: what the bag holds once the display is full."""

_SETTINGS = ("title", "rules", "own design", "wind")
_MARGIN = " >|\ufeff\u200b"
"""What mail, and copying out of a record, put before a line."""
_NOTE = re.compile(r"#|```|[-=_*,; ]*$")
_PRICE_GAP = re.compile(r"^(\w+[ ,;]+\w+[ ,;]+\$) ")
_SHEET_ROW = re.compile(r'"|\w+[,;\t]')
_QUOTED_CELL = re.compile(r'(?<![^,;\t])"((?:[^"]|"")*+)"(?![^,;\t])')


class MapError(FileError):
    noun = "map"


def built_in_text(name: str) -> str:
    data = pkgutil.get_data("grandtour.games.steam", f"maps/{name}.txt")
    assert data is not None
    return data.decode()


@cache
def built_in(name: str) -> Chart:
    return read_map(built_in_text(name))


@lru_cache(maxsize=8)
def read_map(text: str) -> Chart:
    chart = read_draft(text)
    if len(chart.cities) < 2:
        raise MapError("A map needs at least two [cities].")
    return chart


def read_draft(text: str) -> Chart:
    """A map that may still lack its cities."""
    if len(text) > MOST_CHARACTERS:
        raise MapError(f"A map file may have at most {MOST_CHARACTERS:,} characters.")
    reader = _Reader()
    for number, line in enumerate(re.split(r"\r\n?|\n", text), 1):
        line = " ".join(_unquoted(line).split()).lstrip(_MARGIN).rstrip("\0\x1a")
        if not _NOTE.match(plain(line)):
            try:
                reader.read(line)
            except MapError as error:
                raise MapError(error.cause, number) from None
    return reader.finish()


def _unquoted(line: str) -> str:
    """Without the quotes that a spreadsheet puts round cells. Other lines keep theirs."""
    if not _SHEET_ROW.match(line):
        return line
    return _QUOTED_CELL.sub(lambda cell: cell[1].replace('""', '"'), line)


class _Reader:
    def __init__(self) -> None:
        self.chart = Chart("", "standard", False, tuple(range(6)), (), (), (), ())
        self.given: set[str] = set()
        self.part: Callable[[str], None] = self.setting

    def read(self, line: str) -> None:
        heading = _bare(line)
        parts = {
            "[terrain]": self.row,
            "[cities]": self.city,
            "[towns]": self.town,
            "[sea links]": self.sea_link,
        }
        if self.given and (meant := f"[{heading.rstrip(':')}]") in parts:
            raise MapError(f"A heading needs its brackets: write {meant}.")
        if self.part != self.setting and (name := heading.partition(":")[0]) in _SETTINGS:
            raise MapError(f"The setting “{name}” belongs at the top, above [terrain].")
        if not heading.startswith("["):
            return self.part(line)
        self.part = parts[
            _one_of(re.sub(r"(?<=\[) | (?=\])", "", heading), list(parts), "a heading")
        ]
        if self.part != self.row and not self.chart.rows:
            raise MapError(f"[terrain] and its rows must come before {quoted(heading)}.")
        return None

    def finish(self) -> Chart:
        if not self.chart.title:
            raise MapError("A map needs a title: begin the file with a line like “title: Wales”.")
        if not self.chart.rows:
            raise MapError("A map needs its [terrain] and at least two [cities].")
        return self.chart

    def setting(self, line: str) -> None:
        name, *values = re.split(r" ?[:\uff1a] ?", line, maxsplit=1)
        if not self.given and not values and plain(name).partition(" ")[0] not in _SETTINGS:
            return  # A heading of the writer's own, or a message's greeting.
        if not values:
            raise MapError("Expected a setting like “title: Wales” or a heading like [terrain].")
        name = _one_of(name, _SETTINGS, "a setting")
        if name in self.given:
            raise MapError(f"The setting “{name}” is given twice.")
        self.given.add(name)
        chart, value = self.chart, _bare(values[0]).strip("\"'“”.")
        if name == "title":
            self.chart = chart._replace(title=_name(values[0]))
        elif name == "rules":
            self.chart = chart._replace(rule_set=_one_of(value, list(RULE_SETS), "a rule set"))
        elif name == "own design":
            answer = _one_of(value, ("yes", "no"), "an answer")
            self.chart = chart._replace(own_design=answer == "yes")
        else:
            winds = [_one_of(word, EDGES, "a direction") for word in _words(value)]
            if len(winds) != 6:
                raise MapError(f"The wind needs six directions, one a die face, not {len(winds)}.")
            self.chart = chart._replace(wind=tuple(map(EDGES.index, winds)))

    def row(self, line: str) -> None:
        rows, packed = self.chart.rows, "".join(_words(_bare(line))).replace("…", "...")
        if ascii_lowercase.startswith(packed):
            return  # The letters over the columns are there for the reader.
        if re.match(r"[a-z][0-9]+[ ,;]", plain(line)):
            raise MapError("This is no row of the grid. Is a heading like [cities] missing above?")
        symbols = packed.lstrip("0123456789")
        if len(rows) == SIZE or len(symbols) > SIZE:
            raise MapError(f"A map may have at most {SIZE} rows and {SIZE} columns.")
        if packed.removesuffix(symbols).lstrip("0") != str(len(rows) + 1) or not symbols:
            raise MapError(f"Expected row {len(rows) + 1}: its number, then a symbol for each hex.")
        for symbol in symbols:
            if symbol not in SYMBOLS and symbol != OFF_MAP:
                _one_of(symbol, [*SYMBOLS, OFF_MAP], "a terrain symbol")
        if rows and len(symbols) != len(rows[0]):
            raise MapError(
                f"This row has {len(symbols)} hexes, but the first has {len(rows[0])}. "
                f"Write {OFF_MAP} where there is no hex."
            )
        self.chart = self.chart._replace(rows=(*rows, symbols))

    def city(self, line: str) -> None:
        at, colour, column, cubes, name = _fields(line, "h6 red L1 2 Chicago")
        colours = [str(each) for each in COLOURS]
        place, colour = self.free_hex(at), _one_of(colour, colours, "a colour")
        column = _one_of(column, [*PRINTED_COLUMNS, "-"], "a column of the goods display")
        city = City(
            place,
            _name(name),
            COLOURS[colours.index(colour)],
            None if column == "-" else column,
            _number(cubes, range(7), "The number of starting cubes"),
        )
        for other in self.chart.cities:
            if other.column == column:
                raise MapError(f"Column {column} already belongs to {quoted(other.name)}.")
        cities = (*self.chart.cities, city)
        _at_most(len(cities), MOST_CITIES, "cities")
        _at_most(sum(each.cubes for each in cities), MOST_CUBES, "starting cubes")
        self.chart = self.chart._replace(cities=cities)

    def town(self, line: str) -> None:
        at, name = _fields(line, "m6 Toledo")
        towns = (*self.chart.towns, Town(self.free_hex(at), _name(name)))
        _at_most(len(towns), MOST_TOWNS, "towns")
        self.chart = self.chart._replace(towns=towns)

    def sea_link(self, line: str) -> None:
        first, second, price, name = _fields(_PRICE_GAP.sub(r"\1", line), "m13 o9 $4 Ferry")
        ends = _hex(first), _hex(second)
        for end in ends:
            if all(city.at != end for city in self.chart.cities):
                raise MapError(
                    f"No city is listed above on {hex_name(end)}. Sea links join cities."
                )
        if ends[0] == ends[1]:
            raise MapError("A sea link joins two different cities.")
        cost = _number(plain(price).strip("$").removesuffix(".00"), range(1, 100), "The price")
        links = (*self.chart.sea_links, SeaLink(ends, cost, _name(name)))
        _at_most(len(links), MOST_SEA_LINKS, "sea links")
        self.chart = self.chart._replace(sea_links=links)

    def free_hex(self, word: str) -> Hex:
        """The hex with this name, if a stop can stand there."""
        at, rows = _hex(word), self.chart.rows
        column, row = column_row(at)
        if row >= len(rows) or column >= len(rows[0]) or rows[row][column] == OFF_MAP:
            raise MapError(f"{hex_name(at)} is off the map.")
        if (terrain := SYMBOLS[rows[row][column]]) in (Terrain.WATER, Terrain.PAMPA):
            raise MapError(f"{hex_name(at)} is {terrain}, where no city or town can stand.")
        stops: list[City | Town] = [*self.chart.cities, *self.chart.towns]
        for stop in stops:
            if stop.at == at:
                raise MapError(f"{hex_name(at)} is already taken by {quoted(stop.name)}.")
        return at


def _bare(text: str) -> str:
    """Text that holds no name, without its note or the empty cells of a spreadsheet."""
    return plain(text).partition("#")[0].strip(" ,;")


def _words(text: str) -> list[str]:
    return re.findall("[^ ,;]+", text)


def _fields(line: str, example: str) -> list[str]:
    """As many fields as the example has. The last, a name, may have spaces."""
    gaps = example.count(" ")
    fields = re.split(r" ?[,;] ?| ", line, maxsplit=gaps)
    if len(fields) <= gaps:
        raise MapError(f"Something is missing. A line here looks like “{example}”.")
    return fields


def _one_of(word: str, known: Sequence[str], what: str) -> str:
    for each in known:
        if each.lower() == plain(word):
            return each
    raise MapError(f"{quoted(word)} is not {what}. Use one of: {', '.join(known)}")


def _hex(word: str) -> Hex:
    at = hex_named(plain(word))
    if at is None:
        raise MapError(f"{quoted(word)} is not a hex. Give its column and row, like h6.")
    return at


def _number(word: str, allowed: range, what: str) -> int:
    if plain(word) not in map(str, allowed):
        raise MapError(f"{what} must be from {allowed[0]} to {allowed[-1]}, not {quoted(word)}.")
    return int(plain(word))


def tidy_name(text: str) -> str:
    """With single spaces, and without the separators and quotes that a spreadsheet adds."""
    name = " ".join(text.split()).strip(" ,;")
    return name.strip('" ,;') if re.fullmatch('"[^"]*"', name) else name


def _name(text: str) -> str:
    text = tidy_name(text)
    if not 0 < len(text) <= LONGEST_NAME:
        raise MapError(f"A name has 1 to {LONGEST_NAME} characters, and this has {len(text)}.")
    if re.search(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]", text):
        raise MapError(f"The name {quoted(text)} holds a control character.")
    return text


def _at_most(count: int, most: int, what: str) -> None:
    if count > most:
        raise MapError(f"A map may have at most {most} {what}.")
