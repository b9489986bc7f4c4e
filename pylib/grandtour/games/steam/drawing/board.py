"""The map with a game on it."""

from collections.abc import Iterator
from functools import lru_cache

from grandtour.draw.boxes import Box
from grandtour.draw.drawing import board_svg
from grandtour.draw.markup import Content, Markup, el
from grandtour.games.steam.argentina import Argentina
from grandtour.games.steam.board import Chart
from grandtour.games.steam.drawing import cubes, land, pieces, traces, weather
from grandtour.games.steam.drawing.geometry import (
    along,
    bounds,
    centre,
    course,
)
from grandtour.games.steam.drawing.labels import is_under_a_name, label
from grandtour.games.steam.drawing.pending import SteamScene
from grandtour.games.steam.drawing.pieces import placed
from grandtour.games.steam.game import Game
from grandtour.games.steam.hexes import Port, hex_of
from grandtour.games.steam.network import Network, Section
from grandtour.games.steam.phases import building
from grandtour.games.steam.state import State
from grandtour.games.steam.tiles import CENTRE, Kind


def draw_board(game: Game, scene: SteamScene, marks: Content, focus: Box | None = None) -> Markup:
    chart, state = game.chart, scene.state
    track, stops, names = _network(game, state.network, state.loads)
    return board_svg(
        bounds(chart),
        f"Map: {chart.title}",
        el("g", traces.building(scene), cls="decor"),
        track,
        el("g", traces.deliveries(chart, scene), cls="decor"),
        stops,
        el("g", isinstance(game, Argentina) and weather.fires(game, scene, state), cls="decor"),
        names,
        el("g", cubes.draw_cubes(state, traces.arrivals(scene)), cls="decor"),
        el("g", _fares(game, state), cls="decor"),
        el("g", traces.shipments(chart, scene), cls="decor"),
        land=land.ground(chart),
        marks=marks,
        cls="st-map",
        data_zoom=True,
        focus=focus,
    )


def _fares(game: Game, state: State) -> Iterator[Content]:
    for index in range(len(game.chart.sea_links)):
        if not building.sea_link(game, state, index):
            yield land.fare(game.chart, index)


@lru_cache(maxsize=8)
def _network(game: Game, network: Network, loads: tuple[Port, ...]) -> tuple[Markup, ...]:
    """The track, the stops and their names: three layers, which change only with a build."""
    chart = game.chart
    columns = {at: name for name, at in (*game.city_under.items(), *network.new_cities.items())}
    towns = [at for at in game.towns if at not in network.cities]
    busy = {at for at, tile in network.tiles.items() if tile.kind is not Kind.SIMPLE}
    busy.update(map(hex_of, loads))
    stops = (
        (placed(centre(at), pieces.TOWN) for at in towns),
        (placed(centre(at), pieces.city(c, columns.get(at))) for at, c in network.cities.items()),
    )
    names = (
        (
            _token(chart, section, tuple(piece.at in busy for piece in section.pieces))
            for section in network.sections
        ),
        (label(chart, at, at not in towns) for at in (*towns, *network.cities)),
    )
    track = (pieces.track(chart, section) for section in network.sections)
    return tuple(el("g", layer, cls="decor") for layer in (track, stops, names))


@lru_cache(maxsize=160)
def _token(chart: Chart, section: Section, busy: tuple[bool, ...]) -> Content:
    """The owner's mark: near the middle, on a hex that has nothing else on it if there is one."""
    if section.owner is None:
        return None
    curves = course(chart, section)
    if not busy:
        return placed(along(curves[0]), pieces.token(section.owner))
    spots = [
        along(curve, 0.75 if a == CENTRE else 0.25 if b == CENTRE or crowded else 0.5)
        for curve, (_, a, b), crowded in zip(curves, section.pieces, busy, strict=True)
    ]
    index = min(
        range(len(spots)),
        key=lambda n: (busy[n], is_under_a_name(chart, spots[n]), abs(2 * n + 1 - len(spots))),
    )
    return placed(spots[index], pieces.token(section.owner))
