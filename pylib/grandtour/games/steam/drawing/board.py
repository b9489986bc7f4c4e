"""The map with a game on it, in layers: land, pieces and marks."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from grandtour.draw.boxes import Box, box_round, overlap
from grandtour.draw.drawing import board_svg
from grandtour.draw.markup import Content, Markup, el, join
from grandtour.draw.scene import Event
from grandtour.games.steam.board import Chart
from grandtour.games.steam.drawing import cubes, labels, land, pieces, traces, weather
from grandtour.games.steam.drawing.geometry import along, bounds, centre, course
from grandtour.games.steam.drawing.pending import SteamScene
from grandtour.games.steam.drawing.pieces import placed
from grandtour.games.steam.game import Game
from grandtour.games.steam.hexes import Port, hex_of
from grandtour.games.steam.network import Network, Section
from grandtour.games.steam.phases import building
from grandtour.games.steam.state import State
from grandtour.games.steam.steps import Step
from grandtour.games.steam.tiles import CENTRE, Kind


def draw_board(game: Game, scene: SteamScene, marks: Content, focus: Box | None = None) -> Markup:
    chart = game.chart
    return board_svg(
        frame(chart),
        f"Map: {chart.title}",
        el("g", _pieces(game, scene.state, scene.recent), cls="decor"),
        land=land.ground(chart, hex_names=True),
        marks=(marks, el("g", traces.shipments(chart, scene), cls="decor")),
        cls="st-map",
        data_zoom=True,
        focus=focus,
    )


@lru_cache(maxsize=16)
def frame(chart: Chart) -> Box:
    return weather.with_dial(chart) if weather.has_fire(chart) else bounds(chart)


def _pieces(game: Game, state: State, recent: Sequence[Event[State, Step]]) -> Iterator[Content]:
    chart, network = game.chart, state.network
    columns, arrived = cubes.columns_by_city(game, state), traces.arrivals(recent)
    yield el("g", traces.building(recent), traces.deliveries(chart, recent))
    yield _railways(game, network, state.loads)
    if weather.has_fire(chart):
        yield el("g", weather.dial(chart, state.fire), weather.fires(state, recent))
    yield el("g", (cubes.draw_city(state, at, columns.get(at), arrived) for at in network.cities))
    yield _names(chart, network)
    yield el("g", cubes.draw_loads(state))
    unsold = (n for n in range(len(chart.sea_links)) if not building.sea_link(game, state, n))
    yield el("g", (land.fare(chart, index) for index in unsold))


@lru_cache(maxsize=4)
def _names(chart: Chart, network: Network) -> Markup:
    return labels.names(chart, frozenset(network.new_cities.values()))


@lru_cache(maxsize=4)
def _railways(game: Game, network: Network, loads: tuple[Port, ...]) -> Markup:
    """Track, towns and owners' marks, which change only with a build."""
    chart = game.chart
    busy = {at for at, tile in network.tiles.items() if tile.kind is not Kind.SIMPLE}
    busy.update(map(hex_of, loads))
    track = (el("g", pieces.track(chart, s), data_owner=s.owner) for s in network.sections)
    towns = (placed(centre(at), pieces.TOWN) for at in game.towns if at not in network.cities)
    tokens = (
        _token(chart, section, tuple(piece.at in busy for piece in section.pieces))
        for section in network.sections
    )
    return join(el("g", track), el("g", towns), el("g", tokens))


@lru_cache(maxsize=160)
def _token(chart: Chart, section: Section, busy: tuple[bool, ...]) -> Content:
    """The owner's mark: near the middle, on a hex that has nothing else on it if there is one."""
    if section.owner is None:
        return None
    curves = course(chart, section)
    spots = [
        along(curve, 0.75 if a == CENTRE else 0.25 if b == CENTRE or crowded else 0.5)
        for curve, (_, a, b), crowded in zip(curves, section.pieces, busy, strict=False)
    ]
    names = labels.covered(chart, 0.4)
    hidden = [any(overlap(box_round([spot], 6), name) for name in names) for spot in spots]
    index = min(
        range(len(spots)),
        key=lambda n: (busy[n], hidden[n], abs(2 * n + 1 - len(spots))),
        default=None,
    )
    spot = along(curves[0]) if index is None else spots[index]
    return el("g", placed(spot, pieces.token(section.owner)), data_owner=section.owner)
