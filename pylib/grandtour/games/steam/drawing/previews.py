"""What the map shows of the choice at hand: where to build, and which ways a cube can go."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache

from grandtour.draw.markup import Content, Markup, classes, el, points, translate
from grandtour.games.steam import picks
from grandtour.games.steam.chart import Chart
from grandtour.games.steam.drawing import land, pieces
from grandtour.games.steam.drawing.draft import Draft, View, is_open, shortcut, target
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
from grandtour.games.steam.network import Leg
from grandtour.games.steam.phases import building, moving
from grandtour.games.steam.sites import Side
from grandtour.games.steam.state import Phase, State
from grandtour.games.steam.steps import Build, Deliver
from grandtour.games.steam.tiles import Kind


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
    ends = {hex_of(s.facing) for s in state.network.unfinished if s.owner == scene.to_move}
    for at in game.terrain:
        pick = picks.hex_pick(at)
        if not is_open(scene, pick):
            yield _closed_site(at)
            continue
        yield el(
            "path",
            d=hexagon(centre(at), 36),
            cls=classes("st-site", at in ends and "onward", at == draft.at and "chosen"),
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
        yield from _route_numbers(game.chart, scene.state, draft)
    elif draft.at is not None:
        yield from _arrows(game, scene.state, draft, draft.at)
        if isinstance(draft.move, Build):
            price = building.price(game, scene.state, draft.move)
            used = {edge for segment in draft.move.tile.segments for edge in segment}
            corner = min((0, 5, 1, 4, 2, 3), key=lambda n: len(used & {n, (n + 1) % 6}))
            spot = towards(centre(draft.at), corner + 0.5, 30)
            yield el("g", pieces.tag(spot, f"${price}", "price"), cls="decor")


def _arrows(game: Game, state: State, draft: Draft, at: Hex) -> Iterator[Content]:
    """Where simple track can come in by one edge only, an arrow for each way out."""
    if at in game.towns or at in state.network.tiles:
        return
    sides = building.site_at(game, state, at).sides
    entries = [edge for edge in range(6) if sides[edge] is Side.SUPPORT]
    if len(entries) > 1:  # The end of one's own track counts before a city.
        ends = (s.facing for s in state.network.unfinished if s.owner == state.queue[0])
        entries = [edge for end in ends for edge in entries if end == port(at, edge)]
    if len(entries) != 1:
        return
    for pick, move in draft.options.items():
        if not isinstance(move, Build) or move.tile.kind is not Kind.SIMPLE:
            continue
        if entries[0] in move.tile.segments[0] and pick != draft.chosen:
            out = sum(move.tile.segments[0]) - entries[0]
            if not draft.chosen:
                yield el("path", d=path([bend(centre(at), entries[0], out)]), cls="st-ghost decor")
            yield el(
                "g",
                el("circle", r=24, cls="st-reach"),
                el("circle", r=12),
                el("path", d="M-5.5,3L0,-4L5.5,3"),
                transform=f"{translate(*towards(centre(at), out, 50))} rotate({60 * out})",
                cls="st-arrow",
                **shortcut(pick),
            )


def _routes(state: State, draft: Draft) -> dict[str, list[Leg]]:
    moves = draft.options.items()
    return {pick: moving.route_of(state, move) for pick, move in moves if isinstance(move, Deliver)}


def routes(chart: Chart, state: State, draft: Draft) -> Iterator[Content]:
    """Every route on offer, or the one that is chosen, picked out from the other track."""
    if draft.cube is None:
        return
    shown = [route for pick, route in _routes(state, draft).items() if draft.chosen in (None, pick)]
    d = "".join(f"M{points(journey(chart, draft.cube.at, route))}" for route in shown)
    yield el("path", d=d, cls="st-glow")
    for goal in dict.fromkeys(route[-1].to for route in shown):
        yield el("path", d=hexagon(centre(goal), 50), cls="st-goal")
    for section in dict.fromkeys(leg.section for route in shown for leg in route):
        yield pieces.track(chart, section)
    yield len(shown) == 1 and el("path", d=d, cls="st-march")


def _route_numbers(chart: Chart, state: State, draft: Draft) -> Iterator[Markup]:
    """Each stands on the link that its route shares with the fewest others."""
    offered = _routes(state, draft)
    users = Counter(leg.section for route in offered.values() for leg in route)
    tagged: Counter[int] = Counter()
    for number, (pick, route) in enumerate(offered.items(), 1):
        if len(offered) == 1 or draft.chosen not in (None, pick):
            continue
        section = min(
            (leg.section for leg in route[::-1]), key=lambda s: users[s] + tagged[s.start]
        )
        curves = course(chart, section)
        x, y = along(curves[len(curves) // 2], 0.5 * (len(curves) % 2))
        spot = x, y - 22 - 26 * tagged[section.start]
        tagged[section.start] += 1
        yield el("g", pieces.tag(spot, number, "route"), **shortcut(pick))
