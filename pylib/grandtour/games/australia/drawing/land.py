"""The parts of the map that never change."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from math import dist

from grandtour.draw.boxes import Point, box_round
from grandtour.draw.drawing import shown_from
from grandtour.draw.markup import Markup, el, points
from grandtour.games.australia.board import REGIONS
from grandtour.games.australia.drawing import geometry
from grandtour.games.australia.drawing.geometry import (
    ISLANDS,
    MAINLAND,
    PLACES,
    REEF,
    SPOTS,
    inside,
    outline,
)
from grandtour.games.australia.drawing.shapes import TERRAIN
from grandtour.games.australia.pieces import COLOURS


def _path(lines: Iterable[Sequence[Point]], end: str = "") -> str:
    return "".join(f"M{points(line)}{end}" for line in lines)


@cache
def region_path(region: int) -> str:
    return _path([outline(region)], "z")


def _under_land() -> Markup:
    """Waves, shallows, the reef, the islands and the borders at sea."""
    shores = _path([MAINLAND, *ISLANDS], "z")
    seas = [at for at, region in enumerate(REGIONS) if not region.state]
    # Each sea draws the border on one side: from the coast to its first ship, and out to the rim.
    borders = [[PLACES[REGIONS[sea].bases[-1]], *outline(sea)[:2]] for sea in seas]
    waves = [(x + y % 120 * 0.8, y) for y in range(-110, 950, 60) for x in range(-100, 1100, 96)]
    return el(
        "g",
        el("path", d=_scatter(waves, TERRAIN[0]), cls="au-waves"),
        (el("path", d=shores, stroke_width=width, cls="au-shallows") for width in (54, 30, 12)),
        el("path", d=_path([REEF]), cls="au-reef"),
        el("path", d=_path(ISLANDS, "z"), cls="au-island"),
        el("path", d=_path(borders), cls="au-sea-border"),
    )


def _scatter(places: Iterable[Point], sign: str) -> str:
    return "".join(f"M{x:.0f},{y:.0f}{sign}" for x, y in places)


def _terrain(region: int) -> str:
    """The colour's sign, strewn over the region but clear of its edges and its counters."""
    polygon = outline(region)
    left, top, width, height = map(int, box_round(polygon, 0))
    grid = [
        (x + row % 2 * 18 + (x * 7 + y * 3) % 9, y + (x * 5 + y) % 9)
        for row, y in enumerate(range(top + 6, top + height, 27))
        for x in range(left, left + width, 37)
    ]
    places = [
        (x, y)
        for x, y in grid
        if min(dist((x, y), spot) for spot in SPOTS[region][:2]) > 40
        and all(inside(p, polygon) for p in ((x - 12, y + 8), (x + 12, y + 8), (x, y - 12)))
    ]
    return _scatter(places, TERRAIN[REGIONS[region].colour])


def _over_land() -> Markup:
    """Terrain, the borders on land, and the coast."""
    ashore = [at for at, region in enumerate(REGIONS) if region.state]
    borders: dict[bool, list[list[Point]]] = {False: [], True: []}
    for region in ashore:
        for start, end in geometry.stretches(region):
            one, other = geometry.states_beside(start, end)
            if start < end and one and other:
                borders[one != other].append(geometry.line_between(start, end))
    return el(
        "g",
        el("path", d="".join(map(_terrain, ashore)), cls="au-terrain faint"),
        el("path", d=_path(borders[False] + borders[True]), cls="au-border"),
        el("path", d=_path(borders[True]), cls="au-state-border"),
        el("path", d=_path([MAINLAND], "z"), cls="au-coast"),
    )


def _areas(ashore: bool) -> Iterator[Markup]:
    for at, region in enumerate(REGIONS):
        if bool(region.state) == ashore:
            yield el("path", d=region_path(at), cls=f"au-area au-{COLOURS[region.colour]}")


@cache
def land() -> Markup:
    notice = el(
        "text",
        "An unofficial board of our own design",
        x=62,
        y=834,
        cls="au-notice",
        **shown_from(0.8),
    )
    return el("g", _areas(False), _under_land(), _areas(True), _over_land(), notice, cls="decor")
