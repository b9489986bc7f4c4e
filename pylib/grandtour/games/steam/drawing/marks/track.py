"""Building on the map: the ends to choose, and the track that would be laid."""

from collections.abc import Iterator
from functools import lru_cache

from grandtour.draw.boxes import Box, box_round
from grandtour.draw.markup import Content, Markup, classes, el, translate
from grandtour.games.steam import picks
from grandtour.games.steam.drawing import pieces
from grandtour.games.steam.drawing.board import frame
from grandtour.games.steam.drawing.geometry import (
    ORIGIN,
    RADIUS,
    along,
    bend,
    centre,
    hexagon,
    path,
    sea_lanes,
    towards,
)
from grandtour.games.steam.drawing.marks.shapes import about, ring
from grandtour.games.steam.drawing.offers.exits import exits_of
from grandtour.games.steam.drawing.offers.track import (
    PendingTrack,
    after,
    finder_for,
    to_pick,
    via_pick,
)
from grandtour.games.steam.drawing.pending import SteamScene, is_open, target
from grandtour.games.steam.drawing.words import whereabouts
from grandtour.games.steam.game import Game
from grandtour.games.steam.hexes import Hex, hex_named, neighbour
from grandtour.games.steam.phases import building
from grandtour.games.steam.sites import Side
from grandtour.games.steam.steps import Build, Buy, Urbanize
from grandtour.games.steam.tiles import CENTRE


def marks(game: Game, scene: SteamScene, pending: PendingTrack) -> Iterator[Content]:
    # Whatever is tapped second is the other end, unless the first tap has led to no route.
    routing = bool(pending.route or (pending.ends and not pending.steps))
    yield el("g", _unmarked(game, "to" if routing else "hex"))
    yield el("g", _sea_links(game, scene))
    yield el("g", _far_ends(game, scene, pending) if routing else _first_ends(game, scene, pending))
    yield el("g", _arrows(game, scene, pending))
    yield el("g", _preview(game, scene, pending), cls="decor")
    yield el("g", _prices(game, scene, pending), cls="decor")


@lru_cache(maxsize=4)
def _unmarked(game: Game, kind: str) -> Markup:
    """Every hex, under the targets: a tap that reaches it is told why it does nothing."""
    keys = {at: picks.hex_pick(at).replace("hex", kind, 1) for at in game.terrain}
    hexes = (el("path", d=hexagon(centre(at)), data_why=key) for at, key in keys.items())
    return el("g", hexes, cls="st-reach")


@lru_cache(maxsize=1024)
def _name(game: Game, at: Hex, is_city: bool) -> str:
    kind = "city" if is_city else "town" if at in game.towns else game.terrain[at]
    return f"{whereabouts(game, at)} ({kind})"


def _open_ends(game: Game, scene: SteamScene) -> set[Hex]:
    return {stub.pieces[-1].at for stub in finder_for(game, scene.state).open_ends}


def _first_ends(game: Game, scene: SteamScene, pending: PendingTrack) -> Iterator[Content]:
    state, open_ends = scene.state, _open_ends(game, scene)
    due = building.towns_to_urbanize(game, state)
    urgent = due or [stub.pieces[-1].at for stub in building.lapsing(state)]
    starts = (*finder_for(game, state).starts, *open_ends)
    rings = []
    for at in game.land:
        if not is_open(scene, pick := picks.hex_pick(at)):
            continue
        control = target(scene, pick, f"Build at {_name(game, at, at in state.network.cities)}")
        if at in game.towns or at in starts:
            faint = scene.picked or at not in (due or starts)
            cls = "chosen" if at == pending.start else "faint" if faint else ""
            rings.append(ring(state, at, control, classes(cls, at in urgent and "urgent")))
        else:
            cls = "st-site chosen" if at == pending.start else "st-site faint"
            yield el("path", d=hexagon(centre(at), 38), cls=cls, **control)
    yield rings


def _far_ends(game: Game, scene: SteamScene, pending: PendingTrack) -> Iterator[Content]:
    state, stops = scene.state, {*game.cities, *game.towns, *_open_ends(game, scene)}
    built = {step.at for step in pending.steps if isinstance(step, Build)}
    last = next((pick for pick in scene.picked[::-1] if pick.startswith("to:")), None)
    rings = []
    for at in game.land:
        pick = to_pick(at)
        if at in pending.bends:
            label = f"Bend through {_name(game, at, False)}, ${pending.bends[at].price}"
            area = el("path", d=hexagon(centre(at)), cls="st-reach")
            dot = pieces.placed(centre(at), el("circle", r=9, cls="st-dot"))
            yield el("g", area, dot, cls="st-bend", **target(scene, via_pick(at), label))
        elif at == pending.start:
            rings.append(ring(state, at, {"data_act": "unpick"}, "chosen"))
        elif is_open(scene, pick):
            price = f", ${pending.ends[at].price}" if at in pending.ends else ""
            name = _name(game, at, at in state.network.cities)
            control = target(scene, pick, f"Track to {name}{price}")
            faint = not price or (pending.route and pending.route.finished)
            if at in stops and at not in built - game.towns.keys():
                cls = "chosen" if pick == last else "faint" if faint else ""
                rings.append(ring(state, at, control, cls))
            else:
                cls = "st-site faint" if faint else "st-site"
                yield el("path", d=hexagon(centre(at), 38), cls=cls, **control)
    yield rings


def _sea_links(game: Game, scene: SteamScene) -> Iterator[Content]:
    for index, link in enumerate(game.chart.sea_links):
        if not building.sea_link(game, scene.state, index):
            pick, (x, y) = f"sea:{index}", along(sea_lanes(game.chart)[index])
            cls = "st-site" if pick in scene.offer else "st-reach"
            control = target(scene, pick, f"Buy {link.name} for ${link.price}")
            yield el("circle", cx=x, cy=y, r=34, cls=cls, **control)


def _arrows(game: Game, scene: SteamScene, pending: PendingTrack) -> Iterator[Content]:
    """Where the track cannot be carried on to a hex, a tap there points the last tile at it."""
    at, state = pending.site, after(game, scene.state, pending.before)
    if at is None or at in game.towns or at in state.network.tiles:
        return
    sides = building.site_at(game, state, at).sides
    simple = [build.tile for build in pending.tiles if len(build.tile.segments) == 1]
    shared = set(range(6)).intersection(*(tile.segments[0] for tile in simple))
    entry = max(shared, key=lambda edge: sides[edge] is Side.SUPPORT, default=None)
    for tile in simple if entry is not None else ():
        edge = sum(tile.segments[0]) - (entry or 0)
        beyond = neighbour(at, edge)
        if beyond in pending.ends or Build(at, tile) in pending.steps:
            continue
        yield el(
            "g",
            el("circle", r=24, cls="st-reach"),
            el("circle", r=11.5),
            el("path", d="M-5.5,3L0,-4L5.5,3"),
            transform=f"{translate(*towards(centre(at), edge, 54))} rotate({60 * edge})",
            cls="st-arrow",
            **scene.shortcut(picks.tile_pick(tile)),
        )


def _preview(game: Game, scene: SteamScene, pending: PendingTrack) -> Iterator[Content]:
    state, exits = scene.state, exits_of(game, scene, pending)
    steps = pending.before if exits else pending.steps
    if steps and isinstance(city := steps[0], Urbanize):
        shape = pieces.city(pieces.new_city_colour(city.letter), city.letter)
        yield pieces.placed(centre(city.at), shape)
        return
    network = after(game, state, steps).network
    curves = [sea_lanes(game.chart)[step.sea_link] for step in steps if isinstance(step, Buy)]
    towns = [step.at for step in steps if isinstance(step, Build) and step.at in game.towns]
    for step in steps:
        if isinstance(step, Build):
            lifted = state.network.tiles.get(step.at)
            new = (s for s in step.tile.segments if not lifted or s not in lifted.segments)
            curves += (bend(centre(step.at), *segment) for segment in new)
            if lifted and not set(lifted.segments) <= set(step.tile.segments):
                yield _covered(game, step, network.owners(step.at))
    if exits:
        laid = state.network.tiles.get(exits.town)
        added = (e for e in sorted(exits.chosen) if not laid or (e, CENTRE) not in laid.segments)
        curves += (bend(centre(exits.town), edge, CENTRE) for edge in added)
        towns.append(exits.town)
    if d := "".join(path([curve]) for curve in curves):
        yield el("path", d=d, cls="st-glow"), pieces.rails(d, scene.to_move)
    yield (pieces.placed(centre(town), pieces.TOWN) for town in towns)


def _covered(game: Game, build: Build, owners: list[int | None]) -> Markup:
    """A tile that turns track, drawn whole over the one that it replaces."""
    ground = el("path", d=hexagon(ORIGIN, 39), cls=f"st-{game.terrain[build.at]}")
    return pieces.placed(centre(build.at), ground, pieces.tile_shape(build.tile, tuple(owners)))


def _prices(game: Game, scene: SteamScene, pending: PendingTrack) -> Iterator[Content]:
    """What each link would cost, and then what the track on show does."""
    exits = exits_of(game, scene, pending)
    steps = (*pending.before, exits.build) if exits and exits.build else pending.steps
    if pending.route or pending.steps:
        last = next((step for step in steps[::-1] if isinstance(step, Build)), None)
        if last and (not exits or exits.build):
            price = scene.state.mover.money - after(game, scene.state, steps).mover.money
            used = {edge for segment in last.tile.segments for edge in segment}
            corner = min((0, 5, 1, 4, 2, 3), key=lambda n: len(used & {n, (n + 1) % 6}))
            yield pieces.tag(towards(centre(last.at), corner + 0.5, 36), f"${price}", "strong")
        return
    for at, route in pending.ends.items():
        if at in game.cities or at in game.towns:
            yield pieces.tag(towards(centre(at), 0, 36), f"${route.price}")


def focus(game: Game, scene: SteamScene, pending: PendingTrack) -> Box:
    hinted = hex_named((scene.suggested or "").partition(":")[2])
    if pending.route:
        return about((*pending.route.hexes, *pending.bends))
    if pending.start is not None:
        stops = (at for at in pending.ends if at in game.cities or at in game.towns)
        return about((pending.start, *(() if pending.steps else stops), *filter(None, [hinted])))
    if pending.steps and isinstance(buy := pending.steps[0], Buy):
        return box_round(sea_lanes(game.chart)[buy.sea_link], 3 * RADIUS)
    if hinted is not None:
        return about([hinted])
    if scene.state.works.hexes:
        return about(scene.state.works.hexes[-1:])
    return frame(game.chart)
