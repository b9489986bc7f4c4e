"""Changes to a chart. Each leaves one that can be written and read again, or says why not."""

import re
from collections.abc import Callable
from typing import Any

from grandtour.core.errors import GameError, quoted
from grandtour.games.steam.board import OFF_MAP, SYMBOLS, Chart, City, SeaLink, Terrain, Town
from grandtour.games.steam.goods import COLOURS, PRINTED_COLUMNS
from grandtour.games.steam.hexes import MOST_SEA_LINKS, SIZE, Hex, column_row, hex_at, hex_name
from grandtour.games.steam.mapfile import LONGEST_NAME, MOST_CITIES, MOST_CUBES, MOST_TOWNS

UNTITLED = "My map"
BLANK = Chart("", "standard", False, tuple(range(6)), ("." * 14,) * 10, (), (), ())

SIDES = {"north": (0, 1), "south": (0, 1), "west": (2, 0), "east": (1, 0)}
"""The columns and rows of one step. One column in the west would shift the others' stagger."""

_FIRM = [symbol for symbol, kind in SYMBOLS.items() if kind not in (Terrain.WATER, Terrain.PAMPA)]
_NOT_TEXT = re.compile(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")


def symbol_at(chart: Chart, at: Hex) -> str:
    column, row = column_row(at)
    return chart.rows[row][column]


def stop_at(chart: Chart, at: Hex) -> City | Town | None:
    stops: list[City | Town] = [*chart.cities, *chart.towns]
    return next((stop for stop in stops if stop.at == at), None)


def renamed(chart: Chart, rename: Callable[[str, str], str]) -> Chart:
    """Put each name through a function, which is also given the stand-in for a missing one."""
    return chart._replace(
        title=rename(chart.title, UNTITLED),
        cities=tuple(c._replace(name=rename(c.name, hex_name(c.at))) for c in chart.cities),
        towns=tuple(t._replace(name=rename(t.name, hex_name(t.at))) for t in chart.towns),
        sea_links=tuple(s._replace(name=rename(s.name, "Ferry")) for s in chart.sea_links),
    )


def column_name(column: str) -> str:
    """As a printed board shows it: by its die."""
    return f"{'Light' if column[0] == 'L' else 'Dark'} {column[1]}"


def typed(text: str) -> str:
    return _NOT_TEXT.sub(" ", text)[:LONGEST_NAME]


def paint(chart: Chart, at: Hex, symbol: str) -> Chart:
    """A stop keeps firm ground, so that a sweep of the brush cannot lose it."""
    if symbol not in _FIRM and stop_at(chart, at):
        return chart
    column, row = column_row(at)
    rows = list(chart.rows)
    rows[row] = rows[row][:column] + symbol + rows[row][column + 1 :]
    return chart._replace(rows=tuple(rows))


def _firm(chart: Chart, at: Hex) -> Chart:
    return chart if symbol_at(chart, at) in _FIRM else paint(chart, at, _FIRM[0])


def _room_for(count: int, most: int, what: str) -> None:
    if count >= most:
        raise GameError(f"A map may have at most {most} {what}.")


def spare_cubes(chart: Chart) -> int:
    return MOST_CUBES - sum(city.cubes for city in chart.cities)


def add_city(chart: Chart, at: Hex) -> Chart:
    """With the rarest colour and the first free column. It takes over a town's name."""
    _room_for(len(chart.cities), MOST_CITIES, "cities")
    town = stop_at(chart, at)
    colour = min(COLOURS[:4], key=[city.colour for city in chart.cities].count)
    taken = [city.column for city in chart.cities]
    column = next((each for each in PRINTED_COLUMNS if each not in taken), None)
    city = City(at, town.name if town else "", colour, column, min(2, spare_cubes(chart)))
    return _firm(remove(chart, at), at)._replace(cities=(*chart.cities, city))


def add_town(chart: Chart, at: Hex) -> Chart:
    _room_for(len(chart.towns), MOST_TOWNS, "towns")
    return _firm(chart, at)._replace(towns=(*chart.towns, Town(at, "")))


def add_link(chart: Chart, first: Hex, second: Hex) -> Chart:
    _room_for(len(chart.sea_links), MOST_SEA_LINKS, "sea links")
    return chart._replace(sea_links=(*chart.sea_links, SeaLink((first, second), 4, "")))


def change_stop(chart: Chart, at: Hex, **fields: Any) -> Chart:
    return chart._replace(
        cities=tuple(c._replace(**fields) if c.at == at else c for c in chart.cities),
        towns=tuple(t._replace(**fields) if t.at == at else t for t in chart.towns),
    )


def change_link(chart: Chart, index: int, **fields: Any) -> Chart:
    links = (s._replace(**fields) if n == index else s for n, s in enumerate(chart.sea_links))
    return chart._replace(sea_links=tuple(links))


def give_column(chart: Chart, city: City, column: str | None) -> Chart:
    """A city that had this column gets the other's in exchange."""
    for other in chart.cities:
        if column and other.column == column:
            chart = change_stop(chart, other.at, column=city.column)
    return change_stop(chart, city.at, column=column)


def _relocate(chart: Chart, to: Callable[[Hex], Hex | None]) -> Chart:
    """A stop that goes nowhere is removed, with its sea links."""
    return chart._replace(
        cities=tuple(c._replace(at=at) for c in chart.cities if (at := to(c.at)) is not None),
        towns=tuple(t._replace(at=at) for t in chart.towns if (at := to(t.at)) is not None),
        sea_links=tuple(
            link._replace(ends=(a, b))
            for link in chart.sea_links
            if (a := to(link.ends[0])) is not None and (b := to(link.ends[1])) is not None
        ),
    )


def remove(chart: Chart, at: Hex) -> Chart:
    return _relocate(chart, lambda each: None if each == at else each)


def move(chart: Chart, start: Hex, end: Hex) -> Chart:
    """Two stops change places."""
    return _relocate(_firm(chart, end), lambda at: {start: end, end: start}.get(at, at))


def can_resize(chart: Chart, side: str, change: int) -> bool:
    east, south = SIDES[side]
    sizes = len(chart.rows[0]) + change * east, len(chart.rows) + change * south
    return all(1 <= size <= SIZE for size in sizes)


def resize(chart: Chart, side: str, change: int) -> Chart:
    """New hexes go on with the sea or the void beside them. No stop is cut off unseen."""
    if not can_resize(chart, side, change):
        raise GameError(f"A map has from 1 to {SIZE} columns, and as many rows.")
    east, south = (change * step for step in SIDES[side])
    left, top = (east, south) if side in ("north", "west") else (0, 0)
    old_width, old_height = len(chart.rows[0]), len(chart.rows)
    width, height = old_width + east, old_height + south

    def symbol(column: int, row: int) -> str:
        near = min(max(column, 0), old_width - 1), min(max(row, 0), old_height - 1)
        found = symbol_at(chart, hex_at(*near))
        goes_on = found == OFF_MAP or SYMBOLS[found] is Terrain.WATER
        return found if goes_on or near == (column, row) else _FIRM[0]

    def shifted(at: Hex) -> Hex | None:
        column, row = column_row(at)
        inside = 0 <= column + left < width and 0 <= row + top < height
        return hex_at(column + left, row + top) if inside else None

    stops: list[City | Town] = [*chart.cities, *chart.towns]
    if lost := next((stop for stop in stops if shifted(stop.at) is None), None):
        name = lost.name or hex_name(lost.at)
        raise GameError(f"{quoted(name)} stands on that edge: move or remove it first.")
    rows = ("".join(symbol(c - left, r - top) for c in range(width)) for r in range(height))
    return _relocate(chart, shifted)._replace(rows=tuple(rows))
