"""Building: two ends and then Build, or a hex and then its tile, exits or new city.

A route's run is `hex:` for one end, `to:` for the other, and then perhaps more of `to:` to carry it
on, `via:` to bend it, and `tile:` to turn its last tile.
"""

from collections import deque
from collections.abc import Hashable, Mapping, Sequence
from functools import lru_cache, reduce
from types import MappingProxyType
from typing import NamedTuple

from grandtour.core.rules import Picks
from grandtour.draw.scene import Moves
from grandtour.games.steam import picks
from grandtour.games.steam.game import Game
from grandtour.games.steam.hexes import Hex, distance, hex_name, hex_named, hex_of, way_of
from grandtour.games.steam.phases import building
from grandtour.games.steam.phases.building.route_finder import RouteFinder, TrackRoute
from grandtour.games.steam.rules import Steam
from grandtour.games.steam.state import State
from grandtour.games.steam.steps import Build, Buy, Move, Urbanize
from grandtour.games.steam.tiles import Segment, Tile

Steps = tuple[Build | Buy | Urbanize, ...]
Offer = dict[str, Move | Moves | None]


class PendingTrack(NamedTuple):
    offer: Offer
    start: Hex | None = None
    """The hex that was picked first."""
    steps: Steps = ()
    """What Build would now do."""
    route: TrackRoute | None = None
    ends: Mapping[Hex, TrackRoute] = MappingProxyType({})
    """The route that a tap on each hex would make, by ending there."""
    bends: Mapping[Hex, TrackRoute] = MappingProxyType({})
    """The same, by passing through."""
    site: Hex | None = None
    """The hex whose tile can be chosen: the only one, or the last of a route."""
    before: Steps = ()
    """The steps up to that tile."""
    tiles: Sequence[Build] = ()
    """The choice there."""


def to_pick(at: Hex) -> str:
    return f"to:{hex_name(at)}"


def via_pick(at: Hex) -> str:
    return f"via:{hex_name(at)}"


def lay_pick(tile: Tile) -> str:
    """Builds at once, with these exits at the town."""
    return picks.tile_pick(tile).replace("tile:", "lay:")


@lru_cache(maxsize=16)
def after(game: Game, state: State, steps: Steps) -> State:
    return reduce(lambda state, step: building.apply(game, state, step), steps, state)


finder_for = lru_cache(maxsize=2)(RouteFinder)


@lru_cache(maxsize=2)
def _routes_from(game: Game, state: State, start: Hex) -> list[TrackRoute]:
    return list(finder_for(game, state).routes_from(start))


def _together(steps: Steps) -> Move | Moves:
    return Moves(steps) if len(steps) > 1 else steps[0]


@lru_cache(maxsize=16)
def pending_track(rules: Steam, state: State, picked: Picks) -> PendingTrack:
    if not picked:
        return _unpicked(rules, state)
    if len(picked) > 1 and picked[1].startswith("to:"):
        return _route(rules, state, picked)
    game, start = rules.game, picks.picked_hex(picked)
    offer: Offer = dict(rules.offer(state, picked))
    if start is not None and len(picked) == 1:
        return _started(game, state, start, offer)
    move = next(iter(rules.runs(state, picked).values()))
    assert isinstance(move, Build | Buy | Urbanize)
    earlier = PendingTrack({}) if start is None else pending_track(rules, state, picked[:1])
    return earlier._replace(offer=offer, steps=(move,))


def _unpicked(rules: Steam, state: State) -> PendingTrack:
    game, offer = rules.game, rules.offer(state, ())
    finder = finder_for(game, state)
    ends = (*game.cities, *game.towns, *(stub.pieces[-1].at for stub in finder.open_ends))
    starts = (
        picks.hex_pick(at)
        for at in ends
        if picks.hex_pick(at) not in offer and any(map(finder.arranged, finder.routes_from(at)))
    )
    return PendingTrack({**dict.fromkeys(starts), **offer})


def _started(game: Game, state: State, start: Hex, offer: Offer) -> PendingTrack:
    # While a new city is due, a tap on another town is a change of mind.
    routes = _routes_from(game, state, start) * (
        start not in building.towns_to_urbanize(game, state)
    )
    ends = finder_for(game, state).cheapest(routes, lambda route: route.ends)
    ends.pop(start, None)
    tiles = [build for build in building.builds_on(game, state, start) if not build.carrier]
    offer.update(dict.fromkeys(map(to_pick, ends)))
    if start in game.towns:
        offer.update((lay_pick(build.tile), build) for build in tiles)
    return PendingTrack(offer, start, ends=ends, site=start if tiles else None, tiles=tiles)


def _route(rules: Steam, state: State, picked: Picks) -> PendingTrack:
    game, earlier = rules.game, pending_track(rules, state, picked[:-1])
    kind, _, name = picked[-1].partition(":")
    if kind == "tile":
        last = next(build for build in earlier.tiles if picks.tile_pick(build.tile) == picked[-1])
        steps = (*earlier.before, last)
        return earlier._replace(offer={picks.CONFIRM: _together(steps)}, steps=steps)

    tapped, start, finder = hex_named(name), earlier.start, finder_for(game, state)
    assert tapped is not None
    assert start is not None
    route = (earlier.ends if kind == "to" else earlier.bends)[tapped]
    end = hex_named(next(pick for pick in picked[::-1] if pick.startswith("to:"))[3:])
    passed = {hex_named(pick.partition(":")[2]) for pick in picked[1:]} - {end}
    routes = [each for each in _routes_from(game, state, start) if passed.issubset(each.hexes)]
    stops = {*game.cities, *game.towns}

    # From an empty hex a route goes on to anywhere. From a town it goes on only to a stop, since a
    # tap on a hex near a finished route bends it.
    onward = (each for each in routes if end in each.hexes[:-1] and end not in state.network.cities)
    ends = finder.cheapest(
        onward, lambda each: set(each.ends if end not in stops else stops.intersection(each.ends))
    )
    bendable = end in stops or end not in route.hexes
    alike = (each for each in routes if end in each.ends) if bendable else ()
    bends = finder.cheapest(alike, lambda each: [s.at for s in each.steps if isinstance(s, Build)])
    ends = {at: each for at, each in ends.items() if at not in route.hexes}
    bends = {at: each for at, each in bends.items() if at not in (*route.hexes, *ends)}

    offer: Offer = {picks.CONFIRM: _together(route.steps)}
    offer.update(dict.fromkeys([*map(to_pick, ends), *map(via_pick, bends)]))
    before, tiles = route.steps[:-1], _last_tiles(game, state, route, end)
    for build in tiles:
        if build.at in game.towns:
            offer[lay_pick(build.tile)] = _together((*before, build))
        else:
            offer[picks.tile_pick(build.tile)] = None
    site = tiles[0].at if tiles else None
    return PendingTrack(offer, start, route.steps, route, ends, bends, site, before, tiles)


def _last_tiles(game: Game, state: State, route: TrackRoute, end: Hex | None) -> list[Build]:
    """The other ways in which a route could end, if it ends with a town's tile or in the open."""
    last = route.steps[-1]
    if not isinstance(last, Build) or route.entry is None or last.at != hex_of(route.entry):
        return []
    entry, town = way_of(route.entry), last.at in game.towns
    if last.at != (route.hexes[-1] if town else end):
        return []
    builds = building.builds_on(game, after(game, state, route.steps[:-1]), last.at)
    joined = [b for b in builds if not b.carrier and any(entry in s for s in b.tile.segments)]

    def others(build: Build) -> list[Segment]:
        return [segment for segment in build.tile.segments if entry not in segment]

    return joined if town else [build for build in joined if others(build) == others(last)]


def run_of_route(rules: Steam, state: State, steps: Sequence[Hashable]) -> Picks | None:
    """The fewest picks that lay just these tiles as one route, if any do."""
    hexes = [step.at for step in steps if isinstance(step, Build)]
    tiles = {picks.tile_pick(step.tile) for step in steps if isinstance(step, Build)}
    runs: deque[Picks] = deque([()])

    def gap(pick: str) -> int:
        at = hex_named(pick.partition(":")[2])
        return 2 * (pick not in tiles) if at is None else min(distance(at, each) for each in hexes)

    while runs:
        picked = runs.popleft()
        for pick, move in pending_track(rules, state, picked).offer.items():
            if isinstance(move, Moves) and set(move.each) == set(steps):
                return *picked, pick
            # The two ends may lie beside the tiles. All else that helps is on them.
            if move is None and gap(pick) <= (not pick.startswith("via:")):
                runs.append((*picked, pick))
    return None
