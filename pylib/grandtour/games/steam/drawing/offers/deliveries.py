"""Delivering: a cube and then its destination, or a line of the list and then Deliver."""

from collections.abc import Mapping
from functools import lru_cache
from itertools import takewhile
from typing import NamedTuple

from grandtour.core.rules import Picks
from grandtour.games.steam import picks
from grandtour.games.steam.drawing.offers.track import to_pick
from grandtour.games.steam.goods import Cube
from grandtour.games.steam.hexes import Hex, hex_name
from grandtour.games.steam.journeys import Route, delivery
from grandtour.games.steam.phases import moving
from grandtour.games.steam.rules import Steam
from grandtour.games.steam.state import State
from grandtour.games.steam.steps import Move


class Trip(NamedTuple):
    """A cube, and a route by which it can be delivered."""

    cube: Cube
    route: Route

    @property
    def goal(self) -> Hex:
        return self.route[-1].to


class PendingDelivery(NamedTuple):
    offer: Mapping[str, Move | None]
    listed: Mapping[str, Trip]
    """The lines of the list, by their picks."""
    cube: Cube | None = None
    shown: tuple[Trip, ...] = ()
    """On the map: the chosen route, or else the best to each destination."""
    chosen: str | None = None
    """The line of the list that has been picked."""


@lru_cache(maxsize=2)
def best_trips(state: State) -> dict[str, Trip]:
    """For each cube and destination the best route, and the best of those first."""
    found: dict[tuple[Cube, Hex], Trip] = {}
    trips = (
        Trip(cube, route)
        for cube in moving.deliverable(state)
        for route in moving.routes(state, cube, state.mover.locomotive)
    )
    for trip in sorted(trips, key=lambda trip: moving.merit(state, trip.route)):
        found.setdefault((trip.cube, trip.goal), trip)
    return {f"trip:{hex_name(c.at)}:{c.colour}:{hex_name(at)}": t for (c, at), t in found.items()}


def _page(state: State, cube: Cube, number: int) -> dict[str, Trip]:
    first = number * picks.ROUTES_A_PAGE
    moves = moving.deliveries(state, cube)[first : first + picks.ROUTES_A_PAGE]
    return {f"route:{n}": Trip(cube, tuple(moving.route_of(state, m))) for n, m in enumerate(moves)}


@lru_cache(maxsize=8)
def pending_delivery(rules: Steam, state: State, picked: Picks) -> PendingDelivery:
    listed = best_trips(state)
    if not picked:
        return PendingDelivery({**rules.offer(state, ()), **dict.fromkeys(listed)}, listed)
    if cube := picks.picked_cube(picked):
        listed = _page(state, cube, len([*takewhile(picks.MORE.__eq__, picked[1:])]))
    if trip := listed.get(picked[-1]):
        offer = dict.fromkeys((picks.CONFIRM, to_pick(trip.goal)), delivery(*trip))
        return PendingDelivery(offer, listed, trip.cube, (trip,), picked[-1])
    shown = tuple(trip for trip in best_trips(state).values() if trip.cube == cube)
    goals = {to_pick(trip.goal): delivery(*trip) for trip in shown}
    return PendingDelivery({**goals, **rules.offer(state, picked)}, listed, cube, shown)


def run(rules: Steam, state: State, move: Move) -> Picks:
    for trip in best_trips(state).values():
        if delivery(*trip) == move:
            return picks.cube_pick(trip.cube), to_pick(trip.goal)
    return rules.picks(state, move)
