"""Whole routes of track: the tiles that would take the builder from one end to another.

A route is laid from a city or from the builder's own track. It may use and turn unfinished track,
cross other track and pass through towns. It leaves all other track as it lies.
"""

from collections.abc import Callable, Collection, Iterable, Iterator
from functools import lru_cache
from itertools import permutations
from typing import NamedTuple

from grandtour.games.steam.game import Game
from grandtour.games.steam.hexes import Hex, Port, across, distance, hex_of, port, way_of
from grandtour.games.steam.network import Section
from grandtour.games.steam.phases.building.legal import purchases
from grandtour.games.steam.phases.building.prices import ground_price, price, tile_price
from grandtour.games.steam.phases.building.reach import site_at, tiles_to_lay
from grandtour.games.steam.phases.building.refusals import why_not
from grandtour.games.steam.phases.building.turn import apply
from grandtour.games.steam.sites import Side, Site, fitting, has_spur
from grandtour.games.steam.state import State
from grandtour.games.steam.steps import Build, Buy
from grandtour.games.steam.tiles import CENTRE, Stock, Tile, exchange

_BENDS = (0, 3, 1, 0, 1, 3)
"""How much a segment bends, by the difference between its edges."""


class TrackRoute(NamedTuple):
    steps: tuple[Build | Buy, ...]
    price: int
    hexes: tuple[Hex, ...]
    """The stops on it and the hexes that it builds on, in order."""
    stock: Stock
    """The tiles that it leaves."""
    allowed: int
    """How many tiles it may have in all."""
    entry: Port | None = None
    """Where it enters its last tile."""
    spare: int = 0
    """How many segments it lays and does not use, for want of a tile without them."""
    bends: int = 0
    sure: bool = True
    """False if it has spare segments, which may clash, or needs a tile that it lifts later."""
    finished: bool = False
    """Whether it ends at a stop."""
    ends: tuple[Hex, ...] = ()
    """What stands for its far end: the stop, an open end that it meets, its last tile."""

    def rank(self) -> tuple[int, ...]:
        """The best route has the lowest."""
        return self.price, len(self.steps), not self.finished, self.spare, self.bends


class _Choice(NamedTuple):
    """A tile that takes a route across a hex."""

    tile: Tile
    price: int
    spare: int


@lru_cache(maxsize=4000)
def _choices(site: Site, entry: int, ground: int) -> dict[int, list[_Choice]]:
    """The tiles that lead on from an edge, by the edge that they lead to. Either may be CENTRE."""
    sides = tuple(Side.SUPPORT if edge == entry else side for edge, side in enumerate(site.sides))
    old = set(site.tile.segments if site.tile else ())
    found: dict[int, list[_Choice]] = {}
    for tile in fitting(site._replace(sides=sides, reached=True)):
        new = [segment for segment in tile.segments if segment not in old]
        turned = {stays for stays, end in site.loose if _lacks(tile, stays, end)}
        used = [segment for segment in new if entry in segment]
        ways = {edge for segment in (new if site.town else used) for edge in segment} - {entry}
        for out in ways if used else ():
            if turned <= {entry, out}:
                needed = len({entry, out} - {CENTRE}) if site.town else 1
                choice = _Choice(tile, tile_price(tile, site.tile, ground), len(new) - needed)
                found.setdefault(out, []).append(choice)
    return {out: sorted(each, key=lambda choice: choice.spare) for out, each in found.items()}


def _lacks(tile: Tile, a: int, b: int) -> bool:
    return (min(a, b), max(a, b)) not in tile.segments


_exchange = lru_cache(maxsize=2000)(exchange)


class RouteFinder:
    """The routes that are open to the builder in one position."""

    def __init__(self, game: Game, state: State, closed: Collection[Hex] | None = None) -> None:
        """`closed` stands in for the hexes that the map's own rules close."""
        network, seat = state.network, state.queue[0]
        self._game, self._state, self._network = game, state, network
        self._money = state.mover.money
        self._closed = {*(game.closed(state) if closed is None else closed), *state.works.hexes}
        self._stubs = [stub for stub in network.unfinished if stub.owner in (seat, None)]
        self._stub_ends = {stub.pieces[-1].at for stub in self._stubs}
        self._sites: dict[Hex, tuple[Site, int, int]] = {}
        self.starts = [*network.cities, *(t for t in game.towns if has_spur(network, seat, t))]
        """The stops from which the builder may lay track."""
        self.open_ends = [stub for stub in self._stubs if stub.root in self.starts]
        """The unfinished track that the builder may extend."""

    def routes_from(self, at: Hex) -> Iterator[TrackRoute]:
        """From a stop, an open end, or a hex that either leads to. Sift them with `arranged`."""
        stubs = [stub for stub in self.open_ends if stub.pieces[-1].at == at]
        if at in self.starts:
            yield from self._purchases(at)
            yield from self._leave_stop(self._begin(at), None)
        elif stubs:
            for stub in stubs:
                yield from self._follow(self._begin(stub.root), stub, None)
        else:
            entries = [(city, gate) for city in self._network.cities for gate in self._gates(city)]
            for start, entry in [*((stub.root, stub.facing) for stub in self.open_ends), *entries]:
                if hex_of(entry) == at:
                    yield from self._enter(self._begin(start), entry, None)
        if at in self._game.towns and at not in self.starts:
            yield from self._towards(at)

    def arranged(self, route: TrackRoute) -> TrackRoute | None:
        """With its steps in an order in which they are legal, if there is one."""
        if route.sure:
            return route
        orders = permutations(route.steps) if min(route.stock) >= 0 else ()
        return next((route._replace(steps=each) for each in orders if self._is_legal(each)), None)

    def cheapest(
        self, routes: Iterable[TrackRoute], hexes: Callable[[TrackRoute], Iterable[Hex]]
    ) -> dict[Hex, TrackRoute]:
        """For each hex, the best legal route of those for which `hexes` names it."""
        best: dict[Hex, TrackRoute] = {}
        for route in sorted(routes, key=TrackRoute.rank):
            if (new := [at for at in hexes(route) if at not in best]) and (
                legal := self.arranged(route)
            ):
                best.update(dict.fromkeys(new, legal))
        return best

    def _is_legal(self, steps: Iterable[Build | Buy]) -> bool:
        state = self._state
        for step in steps:
            if why_not(self._game, state, step):
                return False
            state = apply(self._game, state, step)
        return True

    def _begin(self, stop: Hex) -> TrackRoute:
        allowed = tiles_to_lay(self._game, self._state)
        return TrackRoute((), 0, (stop,), self._network.stock, allowed)

    def _purchases(self, city: Hex) -> Iterator[TrackRoute]:
        for buy in purchases(self._game, self._state):
            ends = self._game.chart.sea_links[buy.sea_link].ends
            if city in ends:
                cost, other = price(self._game, self._state, buy), sum(ends) - city
                route = TrackRoute((buy,), cost, (city, other), self._network.stock, 1)
                yield route._replace(finished=True, ends=(other,))

    def _towards(self, town: Hex) -> Iterator[TrackRoute]:
        """A town that the builder has not reached is built towards, from the other end."""
        for start in sorted(self.starts, key=lambda start: distance(start, town)):
            begun = self._begin(start)
            ways = [(start, self._leave_stop(begun, town))]
            for stub in self._stubs:
                if stub.root == start != stub.pieces[-1].at:
                    ways.append((stub.pieces[-1].at, self._follow(begun, stub, town)))
            for end, routes in ways:
                yield from (route._replace(ends=(end,)) for route in routes if town in route.ends)

    # The search. Each part yields all routes that begin as `route` does, and may skip those that
    # cannot reach the `goal`.

    def _gates(self, city: Hex) -> list[Port]:
        gates = (across(port(city, edge)) for edge in range(6))
        return [gate for gate in gates if gate not in self._network.by_port]

    def _leave_stop(
        self, route: TrackRoute, goal: Hex | None, came_by: Section | None = None
    ) -> Iterator[TrackRoute]:
        stop = route.hexes[-1]
        for stub in self._stubs:
            if stub.root == stop and stub is not came_by:
                yield from self._follow(route, stub, goal)
        if stop in self._network.cities:
            for gate in self._gates(stop):
                yield from self._enter(route, gate, goal)
        elif not any(isinstance(step, Build) and step.at == stop for step in route.steps):
            yield from self._enter(route._replace(hexes=route.hexes[:-1]), port(stop, CENTRE), goal)

    def _follow(self, route: TrackRoute, stub: Section, goal: Hex | None) -> Iterator[TrackRoute]:
        yield from self._enter(route, stub.facing, goal)
        last = stub.pieces[-1]
        if last.entry != CENTRE:
            yield from self._enter(route, port(last.at, last.entry), goal)

    def _site(self, at: Hex) -> tuple[Site, int, int]:
        """A hex, the price of its ground, and how many tiles a route that uses it may have."""
        if at not in self._sites:
            game, state = self._game, self._state
            there = state._replace(works=state.works._replace(hexes=(*state.works.hexes, at)))
            site = site_at(game, state, at)
            self._sites[at] = site, ground_price(game, state, at), tiles_to_lay(game, there)
        return self._sites[at]

    def _is_near(self, at: Hex, goal: Hex, tiles: int) -> bool:
        # Unfinished track from a town can carry a route any distance for nothing.
        free = (s.pieces[-1].at for s in self._stubs if s.root not in self._network.cities)
        return distance(at, goal) < tiles or any(distance(at, end) <= tiles for end in free)

    def _enter(self, route: TrackRoute, entry: Port, goal: Hex | None) -> Iterator[TrackRoute]:
        at, edge, laid = hex_of(entry), way_of(entry), len(route.steps) + 1
        if laid > route.allowed or at in route.hexes or at in self._closed:
            return
        if at not in self._game.land or at in self._network.cities:
            return
        if goal is not None and not self._is_near(at, goal, route.allowed - laid + 1):
            return
        site, ground, allowed = self._site(at)
        allowed, hexes = min(allowed, route.allowed), (*route.hexes, at)
        for out, choices in _choices(site, edge, ground).items() if laid <= allowed else ():
            bends = route.bends + (0 if CENTRE in (edge, out) else _BENDS[edge - out])
            for tile, cost, spare in choices:
                stock = _exchange(route.stock, tile, site.tile)
                left = min([stock[need] for need in tile.needs])
                if left < laid - allowed or route.price + cost > self._money:
                    continue
                longer = TrackRoute(
                    (*route.steps, Build(at, tile)),
                    route.price + cost,
                    hexes,
                    stock,
                    allowed,
                    entry,
                    route.spare + spare,
                    bends,
                    route.sure and not spare and left >= 0,
                )
                yield from self._leave(longer, at, out, goal)
                if not spare and left >= allowed - laid:
                    break  # Spare segments help only where tiles are short.

    def _leave(
        self, route: TrackRoute, at: Hex, out: int, goal: Hex | None
    ) -> Iterator[TrackRoute]:
        if out == CENTRE:
            yield route._replace(finished=True, ends=(at,))
            yield from self._leave_stop(route, goal)
            return
        facing, cities = across(port(at, out)), self._network.cities
        beyond, met = hex_of(facing), self._network.by_port.get(facing)
        stop = met.root if met else beyond
        if beyond in route.hexes or stop in route.hexes:
            return
        # A tap on a town or an open end means to meet it, not to lay track past it.
        ends: tuple[Hex, ...] = () if at in self._game.towns or at in self._stub_ends else (at,)
        if not met and beyond not in cities:
            if ends:
                yield TrackRoute(*route[:-1], ends)
            yield from self._enter(route, facing, goal)
            return
        if joined := met or self._network.by_port.get(port(at, out)):
            ends += (joined.pieces[-1].at,)
        route = route._replace(hexes=(*route.hexes, stop))
        yield route._replace(finished=True, ends=(stop, *ends))
        if stop not in cities:
            yield from self._leave_stop(route, goal, met)
