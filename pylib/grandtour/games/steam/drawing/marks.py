"""What the map shows of the choice at hand: where to build, and which ways a cube can go."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache

from grandtour.core.words import counted
from grandtour.draw.boxes import Box, box_round
from grandtour.draw.markup import Content, Markup, classes, el, points, translate
from grandtour.games.steam import picks
from grandtour.games.steam.argentina import downwind
from grandtour.games.steam.board import Chart
from grandtour.games.steam.drawing import land, pieces
from grandtour.games.steam.drawing.cubes import stack_shape, stacks
from grandtour.games.steam.drawing.geometry import (
    RADIUS,
    along,
    bend,
    bounds,
    centre,
    course,
    hexagon,
    journey,
    path,
    sea_lanes,
    towards,
)
from grandtour.games.steam.drawing.pending import Pending, SteamScene, is_open, target
from grandtour.games.steam.drawing.words import whereabouts
from grandtour.games.steam.game import Game
from grandtour.games.steam.goods import Cube
from grandtour.games.steam.hexes import Hex, hex_of, port
from grandtour.games.steam.network import Leg, Section
from grandtour.games.steam.phases import building, moving
from grandtour.games.steam.sites import Side
from grandtour.games.steam.state import Phase, State
from grandtour.games.steam.steps import Build, Buy, Deliver, Urbanize
from grandtour.games.steam.tiles import CENTRE, tile_with

MOST_NUMBERS = 5
"""With more routes than this, their numbers would hide the map."""

CLOSE_UP = 4.6 * RADIUS
"""What a phone shows around the hex that is being built on."""

_PLUS = "M-5,0h10M0,-5v10"


def draw_marks(game: Game, scene: SteamScene, pending: Pending) -> Markup:
    return el(
        "g",
        el("g", sites(game, scene, pending)),
        el("g", _built(game, scene.state, pending), cls="decor"),
        el("g", routes(game.chart, scene.state, pending), cls="decor"),
        el("g", _fires(game, scene)),
        el("g", _cubes(game, scene, pending)),
        el("g", sea_links(game, scene, scene.state)),
        el("g", pointers(game, scene, pending)),
        cls=classes(bool(scene.picked) and "drafting"),
    )


def _built(game: Game, state: State, pending: Pending) -> Iterator[Content]:
    if isinstance(move := pending.move, Urbanize):
        city = pieces.city(pieces.new_city_colour(move.letter), move.letter)
        yield pieces.placed(centre(move.at), city)
    elif isinstance(move, Build | Buy):
        sections = building.apply(game, state, move).network.sections
        yield (pieces.track(game.chart, s) for s in sections if s not in state.network.sections)


def _fires(game: Game, scene: SteamScene) -> Iterator[Markup]:
    state = scene.state
    for at in state.fire.hexes if scene.offer and state.phase is Phase.SPREAD else ():
        pick = picks.fire_pick(at)
        label = f"Spread the fire from {whereabouts(game, at)}"
        cls = "st-site onward" if pick in scene.offer else "st-reach"
        yield el("path", d=hexagon(centre(at), 36), cls=cls, **target(scene, pick, label))
        if pick in scene.offer:
            threatened = hexagon(centre(downwind(state, at)), 30)
            yield el("path", d=threatened, cls="st-reach", **scene.shortcut(pick))


def _cubes(game: Game, scene: SteamScene, pending: Pending) -> Iterator[Markup]:
    state = scene.state
    for cube, count, spot in stacks(state) if scene.offer and state.phase is Phase.MOVE else ():
        pick, cubes = picks.cube_pick(cube), counted(count, f"{cube.colour} cube")
        halo = el("rect", x=-12, y=-12, width=24, height=24, rx=5, cls="st-halo")
        yield el(
            "g",
            el("rect", x=-11, y=-24, width=22, height=48, cls="st-reach"),
            is_open(scene, pick) and (halo, stack_shape(cube.colour, count)),
            transform=translate(*spot),
            cls=classes("st-goods", cube == pending.cube and "chosen"),
            **target(scene, pick, f"{cubes} at {whereabouts(game, cube.at)}"),
        )


def _is_building(scene: SteamScene) -> bool:
    return bool(scene.offer) and scene.state.phase is Phase.BUILD


@lru_cache(maxsize=1024)
def _closed_site(at: Hex) -> Markup:
    return el("path", d=hexagon(centre(at)), data_why=picks.hex_pick(at), cls="st-reach")


@lru_cache(maxsize=1024)
def _site_name(game: Game, at: Hex) -> str:
    kind = "town" if at in game.towns else game.terrain[at]
    return f"Build at {whereabouts(game, at)} ({kind})"


def sites(game: Game, scene: SteamScene, pending: Pending) -> Iterator[Markup]:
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
                at == pending.at and "chosen",
            ),
            **target(scene, pick, _site_name(game, at)),
        )


def sea_links(game: Game, scene: SteamScene, state: State) -> Iterator[Content]:
    for index, link in enumerate(game.chart.sea_links):
        pick, fare = f"sea:{index}", land.fare(game.chart, index)
        if building.sea_link(game, state, index) or not _is_building(scene):
            continue
        x, y = along(sea_lanes(game.chart)[index])
        reach = el(
            "circle", cx=x, cy=y, r=34, cls="st-site" if is_open(scene, pick) else "st-reach"
        )
        yield el("g", reach, fare, **target(scene, pick, f"Buy {link.name} for ${link.price}"))


def pointers(game: Game, scene: SteamScene, pending: Pending) -> Iterator[Content]:
    """Over all else: the price of the tile on show, arrows that turn it, and routes' numbers."""
    if pending.cube:
        yield from _route_numbers(game.chart, scene, pending)
    elif pending.at is not None:
        yield from _arrows(game, scene, pending, pending.at)
        if isinstance(pending.move, Build):
            price = building.price(game, scene.state, pending.move)
            used = {edge for segment in pending.move.tile.segments for edge in segment}
            corner = min((0, 5, 1, 4, 2, 3), key=lambda n: len(used & {n, (n + 1) % 6}))
            spot = towards(centre(pending.at), corner + 0.5, 30)
            yield el("g", pieces.tag(spot, f"${price}", "price"), cls="decor")


def _way_in(game: Game, state: State, at: Hex) -> int | None:
    """The one edge by which the builder arrives. Their own track counts before a city."""
    sides = building.site_at(game, state, at).sides
    entries = [edge for edge in range(6) if sides[edge] is Side.SUPPORT]
    if len(entries) > 1:
        ends = [s.facing for s in state.network.unfinished if s.owner == state.queue[0]]
        entries = [edge for edge in entries if port(at, edge) in ends]
    return entries[0] if len(entries) == 1 else None


def _arrows(game: Game, scene: SteamScene, pending: Pending, at: Hex) -> Iterator[Content]:
    """A quicker way among the tiles: an arrow for each way out, or for each exit of a town."""
    state = scene.state
    by_tile = {move.tile: pick for pick, move in pending.options.items() if isinstance(move, Build)}
    shown = pending.move.tile if isinstance(pending.move, Build) else state.network.tiles.get(at)
    entry = _way_in(game, state, at)
    if at in game.towns:
        exits = {edge for edge, _ in shown.segments} if shown else {entry} - {None}
        for edge in range(6):
            tile = tile_with((each, CENTRE) for each in range(6) if each in exits ^ {edge})
            if tile in by_tile and not isinstance(pending.move, Urbanize):
                yield _arrow(scene, at, edge, by_tile[tile], "M-5,0h10" if edge in exits else _PLUS)
    elif entry is not None and at not in state.network.tiles:
        for edge in range(6):
            tile = tile_with([(entry, edge)])
            if tile in by_tile and tile is not shown:
                ghost = path([bend(centre(at), entry, edge)])
                yield not shown and el("path", d=ghost, cls="st-ghost decor")
                yield _arrow(scene, at, edge, by_tile[tile], "M-5.5,3L0,-4L5.5,3", 60 * edge)


def _arrow(scene: SteamScene, at: Hex, edge: int, pick: str, sign: str, angle: int = 0) -> Markup:
    return el(
        "g",
        el("circle", r=22, cls="st-reach"),
        el("circle", r=11.5),
        el("path", d=sign),
        transform=f"{translate(*towards(centre(at), edge, 51))} rotate({angle})",
        cls="st-arrow",
        **scene.shortcut(pick),
    )


def _routes(state: State, pending: Pending) -> dict[str, list[Leg]]:
    moves = pending.options.items()
    return {pick: moving.route_of(state, move) for pick, move in moves if isinstance(move, Deliver)}


def routes(chart: Chart, state: State, pending: Pending) -> Iterator[Content]:
    """Every route on offer, or the one that is chosen, picked out from the other track."""
    if pending.cube is None:
        return
    shown = [
        route for pick, route in _routes(state, pending).items() if pending.chosen in (None, pick)
    ]
    courses = [f"M{points(journey(chart, pending.cube.at, route))}" for route in shown]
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


def delivery(chart: Chart, state: State, move: Deliver) -> Iterator[Content]:
    """One delivery, picked out from the other track."""
    return routes(chart, state, Pending(cube=Cube(move.origin, move.colour), options={"": move}))


def _route_numbers(chart: Chart, scene: SteamScene, pending: Pending) -> Iterator[Markup]:
    """Each stands on the link that its route shares with the fewest others."""
    offered = _routes(scene.state, pending)
    if pending.chosen or not 1 < len(offered) <= MOST_NUMBERS:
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


def focus(game: Game, scene: SteamScene, pending: Pending) -> Box:
    """What the player needs to see now. A phone zooms to it."""
    state, hinted = scene.state, picks.picked_hex((scene.suggested or "",))
    if not scene.offer:
        return bounds(game.chart)
    if pending.cube:
        moves = (move for move in pending.options.values() if isinstance(move, Deliver))
        legs = (leg for move in moves for leg in moving.route_of(state, move))
        return _about([pending.cube.at, *(at for leg in legs for at in _hexes(leg.section))])
    if isinstance(pending.move, Buy):
        return box_round(sea_lanes(game.chart)[pending.move.sea_link], 3 * RADIUS)
    if (at := hinted if hinted is not None else pending.at) is not None:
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
