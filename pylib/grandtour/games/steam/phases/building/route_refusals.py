"""Why no route of track joins two hexes, in words for the player who tried it."""

from collections.abc import Collection
from dataclasses import replace

from grandtour.core.words import counted
from grandtour.games.steam.game import Game
from grandtour.games.steam.hexes import Hex, distance
from grandtour.games.steam.phases.building.legal import builds_by_hex
from grandtour.games.steam.phases.building.reach import tiles_to_lay
from grandtour.games.steam.phases.building.refusals import why_not_hex
from grandtour.games.steam.phases.building.route_finder import RouteFinder, TrackRoute
from grandtour.games.steam.state import State
from grandtour.games.steam.tiles import FULL_STOCK

_PLENTY = 99


def why_no_start(game: Game, state: State, at: Hex) -> str | None:
    """Why neither a route nor a tile can begin on this hex."""
    if at not in state.network.cities:
        return why_not_hex(game, state, at)
    if next(builds_by_hex(game, state), None):
        return "Every way out of this city is taken, blocked or too dear."
    if tiles_to_lay(game, state):
        return f"You can lay no tile with ${state.mover.money}."
    return f"You have laid all {state.works.laid} of your tiles for this turn."


def why_no_route(game: Game, state: State, start: Hex, end: Hex) -> str:
    """Lifts one limit after another, and names the one that was in the way."""

    def route(state: State, closed: Collection[Hex] | None = None) -> TrackRoute | None:
        finder = RouteFinder(game, state, closed)
        routes = (each for each in finder.routes_from(start) if end in each.ends)
        return finder.cheapest(routes, lambda _: (end,)).get(end)

    cities, closed = state.network.cities, game.closed(state)
    if end not in cities and (end not in game.land or end in (*closed, *state.works.hexes)):
        return why_not_hex(game, state, end) or ""
    rich = state._replace(players=state.with_mover(state.mover._replace(money=_PLENTY)))
    if found := route(rich):
        return f"The cheapest track there costs ${found.price}, and you have ${state.mover.money}."
    if route(rich._replace(network=replace(state.network, stock=FULL_STOCK))):
        return "The tiles that this track needs have run out."
    if closed and (found := route(rich, ())):
        return next(closed[at] for at in found.hexes if at in closed and at not in cities)
    finder, left = RouteFinder(game, state), tiles_to_lay(game, state)
    if {start, end} <= game.towns.keys() - finder.starts:
        return "Your track reaches neither town. Start from a city or from your own track."
    if any({start, end} == {stub.root, stub.pieces[-1].at} for stub in finder.open_ends):
        return "Track cannot return to the stop that it left."
    # Every hex on the way takes a tile, but for a city and the tile of an open end.
    bare = (*cities, *(stub.pieces[-1].at for stub in finder.open_ends if stub.root != start))
    needed = distance(start, end) + 1 - (start in bare) - (end in bare)
    if not needed:
        return "These two lie side by side, with no room for a tile."
    if needed > left:
        return (
            f"That is at least {counted(needed, 'tile')} of new track, and you have {left} left. "
            "You can stop on the way."
        )
    return f"No way there fits in {counted(left, 'tile')}: water, track or a rule is in the way."
