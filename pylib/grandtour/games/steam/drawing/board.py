"""The map with a game on it."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache

from grandtour.core.words import counted
from grandtour.draw.boxes import Box, Point, box_round
from grandtour.draw.drawing import board_svg
from grandtour.draw.markup import Content, Markup, classes, el, join, translate
from grandtour.games.steam import picks
from grandtour.games.steam.argentina import Argentina
from grandtour.games.steam.chart import Chart
from grandtour.games.steam.drawing import land, pieces, previews, traces, weather
from grandtour.games.steam.drawing.draft import Draft, View, is_open, target
from grandtour.games.steam.drawing.geometry import (
    ORIGIN,
    RADIUS,
    along,
    bounds,
    centre,
    course,
    curve_of,
    sea_lanes,
)
from grandtour.games.steam.drawing.labels import is_under_a_name, label
from grandtour.games.steam.drawing.phrases import whereabouts
from grandtour.games.steam.drawing.pieces import placed
from grandtour.games.steam.game import Game
from grandtour.games.steam.goods import Colour, Cube
from grandtour.games.steam.hexes import Hex, Port, hex_of, way_of
from grandtour.games.steam.network import Network, Section
from grandtour.games.steam.phases import building, moving
from grandtour.games.steam.state import Phase, State
from grandtour.games.steam.steps import Build, Buy, Deliver, Urbanize
from grandtour.games.steam.tiles import CENTRE, Kind

CUBE_PITCH = 22
_LOAD_REACH = (-26, -26, 52, 52)
CLOSE_UP = 4.6 * RADIUS
"""What a phone shows around the hex that is being built on."""


def draw_board(game: Game, scene: View, draft: Draft) -> Markup:
    chart, state = game.chart, scene.state
    if isinstance(draft.move, Build | Buy | Urbanize):
        state = building.apply(game, state, draft.move)
    track, stops, names = _network(game, state.network, state.loads)
    return board_svg(
        bounds(chart),
        f"Map: {chart.title}",
        land.ground(chart),
        el("g", not draft.cube and traces.building(scene), cls="decor"),
        el("g", previews.sites(game, scene, draft)),
        el("g", track, cls="st-faded" if draft.cube else None),
        el("g", previews.routes(chart, state, draft), cls="decor"),
        el("g", not draft.cube and traces.deliveries(chart, scene), cls="decor"),
        stops,
        el("g", isinstance(game, Argentina) and weather.fires(game, scene, state)),
        names,
        el("g", _goods(game, scene, state, draft)),
        el("g", previews.sea_links(game, scene, state)),
        el("g", previews.pointers(game, scene, draft)),
        el("g", traces.shipments(chart, scene), cls="decor"),
        cls=classes("st-map", bool(scene.picked) and "drafting"),
        data_zoom=True,
        focus=_focus(game, scene, draft),
    )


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


def _cells(count: int) -> Iterator[tuple[Point, Box]]:
    """Where a city's stacks of cubes lie, and the share of the hex that answers for each."""
    rows = [(count, 4, -36, 72)] if count < 4 else [(count - 3, 18, 8, 28), (3, -3, -36, 44)]
    for length, y, top, height in rows:
        for n in range(length):
            x = (n - (length - 1) / 2) * CUBE_PITCH
            left = x - CUBE_PITCH / 2 if n else -RADIUS
            right = x + CUBE_PITCH / 2 if n < length - 1 else RADIUS
            yield (x, y), (left - x, top - y, right - left, height)


def _goods(game: Game, scene: View, state: State, draft: Draft) -> Iterator[Markup]:
    stacks: dict[Hex, Counter[Colour]] = {}
    for at, colour in state.goods:
        stacks.setdefault(at, Counter())[colour] += 1
    arrived = traces.arrivals(scene)
    for at, stack in stacks.items():
        cubes = (
            _cube(game, scene, draft, Cube(at, colour), count, *cell, arrived)
            for (colour, count), cell in zip(stack.items(), _cells(len(stack)), strict=True)
        )
        yield placed(centre(at), el("g", cubes, cls="st-stack" if len(stack) < 4 else None))
    for load in state.loads:
        at = hex_of(load)
        piece = next(
            p for p in state.network.by_port[load].pieces if p.at == at and way_of(load) in p[1:]
        )
        spot = along(curve_of(piece), 0.5 if len(state.network.tiles[at].segments) == 1 else 0.75)
        cube = _cube(game, scene, draft, Cube(at, Colour.RED), 1, ORIGIN, _LOAD_REACH, arrived)
        yield placed(spot, el("g", cube, cls="st-stack"))


def _cube(
    game: Game,
    scene: View,
    draft: Draft,
    cube: Cube,
    count: int,
    spot: Point,
    reach: Box,
    arrived: set[Cube],
) -> Markup:
    shape = _stack(cube.colour, count, cube in arrived)
    if not scene.offer or scene.state.phase is not Phase.MOVE:
        return placed(spot, shape, cls="decor")
    pick, (left, top, width, height) = picks.cube_pick(cube), reach
    ready, cubes = is_open(scene, pick), counted(count, f"{cube.colour} cube")
    return el(
        "g",
        el("rect", x=left, y=top, width=width, height=height, cls="st-reach"),
        ready and el("rect", x=-12, y=-12, width=24, height=24, rx=5, cls="st-halo"),
        shape,
        transform=translate(*spot),
        cls=classes("st-goods", not ready and "stuck", cube == draft.cube and "chosen"),
        **target(scene, pick, f"{cubes} at {whereabouts(game, cube.at)}"),
    )


@lru_cache(maxsize=128)
def _stack(colour: Colour, count: int, new: bool) -> Markup:
    number = el("circle", r=6), el("text", count, y=3.5)
    return join(
        pieces.cube(colour),
        count > 1 and placed((6, 10), number, cls="st-count"),
        new and el("path", d="M-8,-16l2,4l4,2l-4,2l-2,4l-2,-4l-4,-2l4,-2z", cls="st-spark"),
    )


def _focus(game: Game, scene: View, draft: Draft) -> Box:
    """What the player needs to see now. A phone zooms to it."""
    state, hinted = scene.state, picks.picked_hex((scene.suggested or "",))
    if not scene.offer:
        return bounds(game.chart)
    if draft.cube:
        moves = (move for move in draft.options.values() if isinstance(move, Deliver))
        legs = (leg for move in moves for leg in moving.route_of(state, move))
        return _about([draft.cube.at, *(at for leg in legs for at in _hexes(leg.section))])
    if isinstance(draft.move, Buy):
        return box_round(sea_lanes(game.chart)[draft.move.sea_link], 3 * RADIUS)
    if (at := hinted if hinted is not None else draft.at) is not None:
        return box_round([centre(at)], CLOSE_UP)
    if state.phase is Phase.MOVE and state.network.legs:
        return _about([*state.network.legs, *map(hex_of, state.loads)])
    if state.phase is Phase.SPREAD:
        return _about([at for group in state.fire.groups for at in group])
    if state.works.hexes and len(scene.offer) > 1 and not scene.suggested:
        last = state.works.hexes[-1]
        return box_round([centre(last)], 1.4 * CLOSE_UP)
    return bounds(game.chart)


def _hexes(section: Section) -> list[Hex]:
    ends = [at for at in (section.root, section.terminus) if at is not None]
    return ends + [piece.at for piece in section.pieces]


def _about(hexes: list[Hex]) -> Box:
    left, top, width, height = box_round(map(centre, hexes), 2 * RADIUS)
    x, y = left + width / 2, top + height / 2
    near = [(x - CLOSE_UP, y - CLOSE_UP), (x + CLOSE_UP, y + CLOSE_UP)]
    return box_round([(left, top), (left + width, top + height), *near], 0)
