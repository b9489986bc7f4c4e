"""What the map shows of the choice at hand: where to build, and which ways a cube can go."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache

from grandtour.draw.markup import Content, Markup, classes, el, points, translate
from grandtour.games.steam import picks
from grandtour.games.steam.chart import Chart
from grandtour.games.steam.drawing import land, pieces
from grandtour.games.steam.drawing.draft import Draft, View, is_open, target
from grandtour.games.steam.drawing.geometry import (
    along,
    bend,
    centre,
    course,
    hexagon,
    journey,
    path,
    sea_lanes,
    towards,
)
from grandtour.games.steam.drawing.phrases import whereabouts
from grandtour.games.steam.game import Game
from grandtour.games.steam.hexes import Hex, hex_of, port
from grandtour.games.steam.network import Leg, Section
from grandtour.games.steam.phases import building, moving
from grandtour.games.steam.sites import Side
from grandtour.games.steam.state import Phase, State
from grandtour.games.steam.steps import Build, Deliver, Urbanize
from grandtour.games.steam.tiles import CENTRE, tile_with

MOST_NUMBERS = 5
"""With more routes than this, their numbers would hide the map."""

_PLUS = "M-5,0h10M0,-5v10"


def _is_building(scene: View) -> bool:
    return bool(scene.offer) and scene.state.phase is Phase.BUILD


@lru_cache(maxsize=1024)
def _closed_site(at: Hex) -> Markup:
    return el("path", d=hexagon(centre(at)), data_why=picks.hex_pick(at), cls="st-reach")


@lru_cache(maxsize=1024)
def _site_name(game: Game, at: Hex) -> str:
    kind = "town" if at in game.towns else game.terrain[at]
    return f"Build at {whereabouts(game, at)} ({kind})"


def sites(game: Game, scene: View, draft: Draft) -> Iterator[Markup]:
    if not _is_building(scene):
        return
    state = scene.state
    urgent = {hex_of(s.facing) for s in state.network.unfinished if s.owner == scene.to_move}
    towns = set(building.towns_to_urbanize(game, state))
    for at in game.terrain:
        pick = picks.hex_pick(at)
        if not is_open(scene, pick):
            yield _closed_site(at)
            continue
        yield el(
            "path",
            d=hexagon(centre(at), 36),
            cls=classes(
                "st-site",
                "onward" if at in (towns or urgent) else bool(towns) and "later",
                at == draft.at and "chosen",
            ),
            **target(scene, pick, _site_name(game, at)),
        )


def sea_links(game: Game, scene: View, state: State) -> Iterator[Content]:
    for index, link in enumerate(game.chart.sea_links):
        pick, fare = f"sea:{index}", land.fare(game.chart, index)
        if building.sea_link(game, state, index):
            continue
        if not _is_building(scene):
            yield el("g", fare, cls="decor")
            continue
        x, y = along(sea_lanes(game.chart)[index])
        reach = el(
            "circle", cx=x, cy=y, r=34, cls="st-site" if is_open(scene, pick) else "st-reach"
        )
        yield el("g", reach, fare, **target(scene, pick, f"Buy {link.name} for ${link.price}"))


def pointers(game: Game, scene: View, draft: Draft) -> Iterator[Content]:
    """Over all else: the price of the tile on show, arrows that turn it, and routes' numbers."""
    if draft.cube:
        yield from _route_numbers(game.chart, scene, draft)
    elif draft.at is not None:
        yield from _arrows(game, scene, draft, draft.at)
        if isinstance(draft.move, Build):
            price = building.price(game, scene.state, draft.move)
            used = {edge for segment in draft.move.tile.segments for edge in segment}
            corner = min((0, 5, 1, 4, 2, 3), key=lambda n: len(used & {n, (n + 1) % 6}))
            spot = towards(centre(draft.at), corner + 0.5, 30)
            yield el("g", pieces.tag(spot, f"${price}", "price"), cls="decor")


def _way_in(game: Game, state: State, at: Hex) -> int | None:
    """The one edge by which the builder arrives. Their own track counts before a city."""
    sides = building.site_at(game, state, at).sides
    entries = [edge for edge in range(6) if sides[edge] is Side.SUPPORT]
    if len(entries) > 1:
        ends = [s.facing for s in state.network.unfinished if s.owner == state.queue[0]]
        entries = [edge for edge in entries if port(at, edge) in ends]
    return entries[0] if len(entries) == 1 else None


def _arrows(game: Game, scene: View, draft: Draft, at: Hex) -> Iterator[Content]:
    """A quicker way among the tiles: an arrow for each way out, or for each exit of a town."""
    state = scene.state
    by_tile = {move.tile: pick for pick, move in draft.options.items() if isinstance(move, Build)}
    shown = draft.move.tile if isinstance(draft.move, Build) else state.network.tiles.get(at)
    entry = _way_in(game, state, at)
    if at in game.towns:
        exits = {edge for edge, _ in shown.segments} if shown else {entry} - {None}
        for edge in range(6):
            tile = tile_with((each, CENTRE) for each in range(6) if each in exits ^ {edge})
            if tile in by_tile and not isinstance(draft.move, Urbanize):
                yield _arrow(scene, at, edge, by_tile[tile], "M-5,0h10" if edge in exits else _PLUS)
    elif entry is not None and at not in state.network.tiles:
        for edge in range(6):
            tile = tile_with([(entry, edge)])
            if tile in by_tile and tile is not shown:
                ghost = path([bend(centre(at), entry, edge)])
                yield not shown and el("path", d=ghost, cls="st-ghost decor")
                yield _arrow(scene, at, edge, by_tile[tile], "M-5.5,3L0,-4L5.5,3", 60 * edge)


def _arrow(scene: View, at: Hex, edge: int, pick: str, sign: str, angle: int = 0) -> Markup:
    return el(
        "g",
        el("circle", r=22, cls="st-reach"),
        el("circle", r=11.5),
        el("path", d=sign),
        transform=f"{translate(*towards(centre(at), edge, 51))} rotate({angle})",
        cls="st-arrow",
        **scene.shortcut(pick),
    )


def _routes(state: State, draft: Draft) -> dict[str, list[Leg]]:
    moves = draft.options.items()
    return {pick: moving.route_of(state, move) for pick, move in moves if isinstance(move, Deliver)}


def routes(chart: Chart, state: State, draft: Draft) -> Iterator[Content]:
    """Every route on offer, or the one that is chosen, picked out from the other track."""
    if draft.cube is None:
        return
    shown = [route for pick, route in _routes(state, draft).items() if draft.chosen in (None, pick)]
    courses = [f"M{points(journey(chart, draft.cube.at, route))}" for route in shown]
    d = "".join(courses)
    yield el("path", d=d, cls="st-glow")
    for goal in dict.fromkeys(route[-1].to for route in shown):
        yield el("path", d=hexagon(centre(goal), 50), cls="st-goal")
    for section in dict.fromkeys(leg.section for route in shown for leg in route):
        yield pieces.track(chart, section)
    if len(shown) == 1:
        yield el("path", d=d, cls="st-march")
        return
    # Routes share links, so style.css traces the one whose button has the pointer or the focus.
    for number, way in enumerate(courses, 1):
        yield el("path", d=way, cls=f"st-march st-tracer n{number}")


def _route_numbers(chart: Chart, scene: View, draft: Draft) -> Iterator[Markup]:
    """Each stands on the link that its route shares with the fewest others."""
    offered = _routes(scene.state, draft)
    if draft.chosen or not 1 < len(offered) <= MOST_NUMBERS:
        return
    users = Counter(leg.section for route in offered.values() for leg in route)
    tagged: Counter[Section] = Counter()
    for number, (pick, route) in enumerate(offered.items(), 1):
        section = min((leg.section for leg in route[::-1]), key=lambda s: users[s] + tagged[s])
        curves = course(chart, section)
        x, y = along(curves[len(curves) // 2], 0.5 * (len(curves) % 2))
        yield el(
            "g", pieces.tag((x, y - 28 * tagged[section]), number, "route"), **scene.shortcut(pick)
        )
        tagged[section] += 1
