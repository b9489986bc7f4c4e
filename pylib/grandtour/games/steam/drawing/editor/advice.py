"""What is still wrong with a map, or would make a poor game of it."""

from collections.abc import Iterator, Sequence

from grandtour.draw.editor import Finding
from grandtour.games.steam.board import Chart, City, Terrain, Town
from grandtour.games.steam.drawing.editor.changes import column_name
from grandtour.games.steam.goods import COLOURS, PRINTED_COLUMNS
from grandtour.games.steam.hexes import Hex, hex_name, neighbours

_SPECIAL = {"argentina": Terrain.PAMPA, "riviera": Terrain.COAST}


def _some(words: Sequence[str]) -> str:
    return ", ".join(words[:5]) + (f" and {len(words) - 5} more" if words[5:] else "")


def _cut_off(chart: Chart, stops: Sequence[City | Town]) -> list[str]:
    """The stops outside the part of the map that has the most of them."""
    land = {at for at, kind in chart.terrain().items() if kind is not Terrain.WATER}
    ferries = [ends for link in chart.sea_links for ends in (link.ends, link.ends[::-1])]
    parts: list[list[Hex]] = []
    for stop in stops:
        part = [stop.at] if stop.at in land else []
        land.discard(stop.at)
        for at in part:
            onward = land.intersection([*neighbours(at), *(b for a, b in ferries if a == at)])
            land -= onward
            part += sorted(onward)
        parts.append(part)
    main = max(parts, key=lambda part: sum(stop.at in part for stop in stops), default=[])
    return [stop.name for stop in stops if stop.at not in main]


def findings(chart: Chart) -> Iterator[Finding]:
    stops: list[City | Town] = [*chart.cities, *chart.towns]
    if len(chart.cities) < 2:
        yield Finding("Place at least two cities. The built-in maps have twelve.", serious=True)
    else:
        yield from map(Finding, _of_goods(chart))
    if unnamed := [stop.name for stop in stops if stop.name == hex_name(stop.at)]:
        yield Finding(f"No name yet: {_some(unnamed)}.")
    names = [stop.name for stop in stops]
    if twice := [name for name in dict.fromkeys(names) if names.count(name) > 1]:
        yield Finding(f"More than one place has the name: {_some(twice)}.")
    if cut_off := _cut_off(chart, stops):
        yield Finding(f"No land or sea link leads from the rest of the map to {_some(cut_off)}.")
    cities = {city.at for city in chart.cities}
    if touching := [c.name for c in chart.cities if cities.intersection(neighbours(c.at))]:
        yield Finding(f"Cities that touch have no room for track between them: {_some(touching)}.")
    if not chart.towns:
        yield Finding("There are no towns, so Urbanization can do nothing.")
    wanted = _SPECIAL.get(chart.rule_set)
    if wanted and wanted not in chart.terrain().values():
        yield Finding(f"These rules need some {wanted} to make any difference.")


def _of_goods(chart: Chart) -> Iterator[str]:
    colours = [city.colour for city in chart.cities]
    columns = [city.column for city in chart.cities]
    # Black goods go to new cities, as on the printed boards.
    if unwanted := [str(colour) for colour in COLOURS[:4] if colour not in colours]:
        yield f"No city takes these goods: {_some(unwanted)}."
    if idle := [column_name(column) for column in PRINTED_COLUMNS if column not in columns]:
        yield f"These columns of the goods display feed no city: {_some(idle)}."
    if not any(city.cubes for city in chart.cities):
        yield "No city starts with a cube, so there is nothing to deliver at first."
