"""A town's exits, which are switched on and off one by one, and need not yet make a legal tile."""

from typing import NamedTuple

from grandtour.draw.markup import Attribute
from grandtour.games.steam.drawing.offers.track import PendingTrack, after
from grandtour.games.steam.drawing.pending import SteamScene, suggested
from grandtour.games.steam.game import Game
from grandtour.games.steam.hexes import EDGES, Hex
from grandtour.games.steam.phases import building
from grandtour.games.steam.sites import has_spur
from grandtour.games.steam.steps import Build
from grandtour.games.steam.tiles import CENTRE, Tile, tile_with


class Exits(NamedTuple):
    town: Hex
    chosen: frozenset[int]
    free: frozenset[int]
    """Those that can be switched."""
    build: Build | None
    """If the chosen ones make a legal tile."""


def _edges(tile: Tile | None) -> frozenset[int]:
    return frozenset(edge for edge, _ in tile.segments) if tile else frozenset()


def _setting(scene: SteamScene) -> str:
    return " ".join(("exits", *scene.picked))


def switch(scene: SteamScene, chosen: frozenset[int]) -> dict[str, Attribute]:
    return scene.setter(_setting(scene), "+".join(EDGES[edge] for edge in sorted(chosen)))


def first(pending: PendingTrack) -> frozenset[int]:
    """A town starts on the fewest exits that can be built."""
    return min((_edges(build.tile) for build in pending.tiles), key=len)


def exits_of(game: Game, scene: SteamScene, pending: PendingTrack) -> Exits | None:
    """None unless a town's tile is being chosen. Where a new city could go, that must be asked."""
    town, state = pending.site, scene.state
    if town is None or town not in game.towns or (pending.steps and not pending.route):
        return None
    named = scene.settings.get(_setting(scene), suggested(scene, "lay"))
    if named is None and not pending.route and town in building.towns_to_urbanize(game, state):
        return None
    by_exits = {_edges(build.tile): build for build in pending.tiles}
    laid = _edges(state.network.tiles.get(town))
    if named is not None:
        chosen = frozenset(EDGES.index(name) for name in named.split("+") if name in EDGES)
    elif pending.route:
        chosen = next(edges for edges, build in by_exits.items() if build == pending.steps[-1])
    elif pending.ends and has_spur(state.network, state.queue[0], town):
        chosen = laid  # It may have been picked as the end of a route.
    else:
        chosen = first(pending)
    needed = frozenset.intersection(*by_exits) & chosen
    return Exits(town, chosen, frozenset().union(*by_exits) - needed, by_exits.get(chosen))


def why_not(game: Game, scene: SteamScene, pending: PendingTrack, exits: Exits) -> str:
    state = after(game, scene.state, pending.before)
    if exits.chosen == _edges(state.network.tiles.get(exits.town)):
        return "Choose an exit to add."
    if not (tile := tile_with((edge, CENTRE) for edge in exits.chosen)):
        return "A town has at most four exits."
    return building.why_not(game, state, Build(exits.town, tile)) or ""
