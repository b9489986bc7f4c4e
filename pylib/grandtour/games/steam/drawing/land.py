"""A bare map, drawn from its chart alone: ground, water, stops and names."""

from collections.abc import Iterator, Mapping
from functools import lru_cache

from grandtour.draw.boxes import Point
from grandtour.draw.drawing import board_svg, shown_from
from grandtour.draw.markup import Content, Markup, el, join, points
from grandtour.games.steam.board import Chart, Terrain
from grandtour.games.steam.drawing import labels, pieces
from grandtour.games.steam.drawing.geometry import (
    along,
    bend,
    bounds,
    centre,
    hexagon,
    path,
    sea_lanes,
    side,
)
from grandtour.games.steam.hexes import Hex, neighbour, neighbours
from grandtour.games.steam.tiles import CENTRE

# Each is a class and a path that begins at the middle of a hex.
_SCENERY = {
    Terrain.MOUNTAIN: (
        ("st-peak", "m-29,15l14,-24l7,10l11,-22l13,23l4,-6l10,19z"),
        ("st-shade", "m3,-21l13,23l4,-6l10,19h-23l-7,-19zm-18,12l7,10l-5,14l-4,-13z"),
        ("st-snow", "m3,-21l6.5,11.5l-4.5,-2l-2.5,4l-2.5,-4l-3,2.5z"),
    ),
    Terrain.PAMPA: (
        ("st-grass", "m-14,-4l-4,-7m6,7v-10m2,10l4,-7m18,9l-4,-7m6,7v-10m2,10l4,-7"),
        ("st-grass", "m-5,19l-4,-7m6,7v-10m2,10l4,-7"),
    ),
    Terrain.COAST: (
        ("st-parasol", "m-9,-3a10,10 0 0 1 19,-5z"),
        ("st-dune", "m0,-6l4,15m-20,2q8,-4 16,-1t17,-1m-25,9q7,-3 15,0"),
    ),
}
_COPSE = "m-7,-9l6,14h-5v3h-2v-3h-5zm11,7l5,12h-4v3h-2v-3h-4z"
_WAVE = "m-12,0q4,-5 8,0q4,-5 8,0q4,-5 8,0"


def _scatter(at: Hex, kinds: int) -> int:
    """A number that looks random, and is always the same for one hex."""
    return (at * at * 2654435761 >> 13) % kinds


def _stamps(hexes: list[Hex], shape: str, cls: str, stray: int = 0) -> Content:
    def spot(at: Hex) -> Point:
        x, y = centre(at)
        return x + stray * (_scatter(at, 7) - 3), y + stray * (_scatter(at, 11) - 6) / 2

    d = "".join(f"M{points([spot(at)])}{shape}" for at in hexes)
    return d and el("path", d=d, cls=cls)


def scenery(terrain: Terrain) -> Content:
    """What marks one hex of this terrain, about the origin."""
    if terrain is Terrain.RIVER:
        return el("path", d="M-30,-17C0,-15 0,15 30,17", cls="st-stream")
    return [_stamps([0], shape, cls) for cls, shape in _SCENERY.get(terrain, ())]


def _area(hexes: list[Hex], cls: str) -> Content:
    return bool(hexes) and el("path", d="".join(hexagon(centre(at)) for at in hexes), cls=cls)


def _river_edges(terrain: Mapping[Hex, Terrain], stops: set[Hex]) -> dict[Hex, list[int]]:
    """The edges by which water leaves each hex. A chart says only which hexes have a river."""
    edges: dict[Hex, list[int]] = {at: [] for at, t in terrain.items() if t is Terrain.RIVER}
    basin = {at: at for at in edges}

    def connect(at: Hex, edge: int) -> None:
        edges[at].append(edge)
        edges.setdefault(neighbour(at, edge), []).append((edge + 3) % 6)

    pairs = [(at, e) for at in basin for e in (1, 2, 3) if neighbour(at, e) in basin]
    # Hexes with few river neighbours go first, so that a tight bend is followed and not cut.
    crowd = {at: sum(other in basin for other in neighbours(at)) for at in basin}
    for at, edge in sorted(pairs, key=lambda pair: crowd[pair[0]] + crowd[neighbour(*pair)]):
        ours, theirs = basin[at], basin[neighbour(at, edge)]
        if ours != theirs:
            basin = {each: ours if name == theirs else name for each, name in basin.items()}
            connect(at, edge)

    def pull(at: Hex, edge: int) -> int:
        beyond = neighbour(at, edge)
        if any((edge - used) % 6 in (0, 1, 5) for used in edges[at]):
            return 0
        mouth = terrain.get(beyond) in (Terrain.WATER, Terrain.COAST)
        return 3 if beyond in stops else 2 if mouth else beyond not in terrain

    for at in basin:
        for _ in range(2 - len(edges[at])):
            strength, edge = max((pull(at, edge), edge) for edge in range(6))
            if strength:
                connect(at, edge)
    return {at: ways for at, ways in edges.items() if at in basin or at in stops}


def _rivers(terrain: Mapping[Hex, Terrain], stops: set[Hex]) -> Iterator[str]:
    for at, edges in _river_edges(terrain, stops).items():
        first, *others = edges or [0]
        for edge in others or [CENTRE]:
            a, b, c, d = bend(centre(at), first, edge)
            sway = 7 if _scatter(at, 2) else -7
            yield path([(a, (b[0] + sway, b[1] + sway), (c[0] - sway, c[1] - sway), d)])


@lru_cache(maxsize=16)
def ground(chart: Chart, hex_names: bool = False) -> Markup:
    """All that lies under the track."""
    terrain = chart.terrain()
    stops = {city.at for city in chart.cities} | {town.at for town in chart.towns}
    of = {kind: [at for at, each in terrain.items() if each is kind] for kind in Terrain}
    land = [at for at in terrain if terrain[at] is not Terrain.WATER]
    edges = [(at, edge, terrain.get(neighbour(at, edge))) for at in terrain for edge in range(6)]
    border = "".join(side(at, edge) for at, edge, beyond in edges if beyond is None)
    shore = "".join(
        side(at, edge)
        for at, edge, beyond in edges
        if beyond is Terrain.WATER and terrain[at] is not Terrain.WATER
    )
    rivers = "".join(_rivers(terrain, stops))
    woods = [at for at in of[Terrain.PLAIN] if at not in stops and not _scatter(at, 5)]
    return el(
        "g",
        _area(of[Terrain.WATER], "st-water"),
        _stamps([at for at in of[Terrain.WATER] if _scatter(at, 3)], _WAVE, "st-wave", 3),
        shore and [el("path", d=shore, cls=cls) for cls in ("st-shallows wide", "st-shallows")],
        (_area(of[kind], f"st-{kind}") for kind in Terrain if kind is not Terrain.WATER),
        _area([at for at in land if not _scatter(at, 3)], "st-dapple"),
        _stamps(woods, _COPSE, "st-copse", 3),
        (
            _stamps([at for at in of[kind] if at not in stops], shape, cls)
            for kind, layers in _SCENERY.items()
            for cls, shape in layers
        ),
        _area(land, "st-grid"),
        rivers and [el("path", d=rivers, cls=cls) for cls in ("st-bank", "st-stream")],
        shore and el("path", d=shore, cls="st-shore"),
        border and el("path", d=border, cls="st-border"),
        (el("path", d=path([lane]), cls="st-lane") for lane in sea_lanes(chart)),
        hex_names and labels.hex_names(chart, [at for at in land if at not in stops]),
        cls="decor",
    )


def fare(chart: Chart, index: int) -> Markup:
    tag = pieces.tag(along(sea_lanes(chart)[index]), f"${chart.sea_links[index].price}")
    return el("g", tag, **shown_from(labels.FARES_FROM))


def draw_map(chart: Chart) -> Markup:
    """The map with no game on it, lettered for a picture of about 330 by 400 pixels."""
    *_, width, height = bounds(chart)
    stops = join(
        (pieces.placed(centre(town.at), pieces.TOWN) for town in chart.towns),
        (pieces.placed(centre(c.at), pieces.city(c.colour, c.column)) for c in chart.cities),
        labels.names_at(chart, min(330 / width, 400 / height)),
    )
    return board_svg(bounds(chart), f"Map: {chart.title}", ground(chart), stops, cls="st-map")
