"""Writes map files, in the standard form that records and the editor's downloads have."""

from string import ascii_lowercase

from grandtour.games.steam.board import OFF_MAP, SYMBOLS, Chart
from grandtour.games.steam.hexes import EDGES, hex_name

_KEY = "   ".join(f"{symbol} {terrain}" for symbol, terrain in SYMBOLS.items())


def write_map(chart: Chart) -> str:
    cities = [
        f"{hex_name(at):4} {colour!s:7} {column or '-':3} {cubes}  {name}"
        for at, name, colour, column, cubes in chart.cities
    ]
    towns = [f"{hex_name(at):4} {name}" for at, name in chart.towns]
    links = [
        f"{hex_name(first):4} {hex_name(second):4} ${price}  {name}"
        for (first, second), price, name in chart.sea_links
    ]
    lines = [
        f"title: {chart.title}",
        f"rules: {chart.rule_set}",
        f"wind: {' '.join(EDGES[edge] for edge in chart.wind)}",
        "",
        "[terrain]",
        f"# {_KEY}   {OFF_MAP} no hex",
        f"    {' '.join(ascii_lowercase[: len(chart.rows[0])])}",
        *(f"{number:2}  {' '.join(row)}" for number, row in enumerate(chart.rows, 1)),
        *_listing("cities", "Hex, colour, column of the goods display, cubes, name.", cities),
        *_listing("towns", "Hex, name.", towns),
        *_listing("sea links", "The hexes of two cities, price, name.", links),
    ]
    return "\n".join(lines) + "\n"


def _listing(heading: str, note: str, lines: list[str]) -> list[str]:
    return lines and ["", f"[{heading}]", f"# {note}", *lines]
