"""Moving goods and improving the locomotive (A49 to A55, AR8 to AR10)."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import chain

from grandtour.core.batch import Batch
from grandtour.games.steam.game import Game, Turns
from grandtour.games.steam.goods import Colour, Cube
from grandtour.games.steam.hexes import Hex, hex_of
from grandtour.games.steam.journeys import Route, delivery, journeys, ways_out
from grandtour.games.steam.network import Leg
from grandtour.games.steam.news import Delivered
from grandtour.games.steam.state import BEST_LOCOMOTIVE, Phase, State, without
from grandtour.games.steam.steps import Action, Deliver, Move, Step, Word

_SKIP = Batch[Move]([Word.SKIP])
_SKIP_OR_IMPROVE = Batch[Move]([Word.SKIP, Word.IMPROVE])


def begin(game: Game, state: State) -> State:
    return state._replace(queue=state.led_by(Action.FIRST_MOVE) * 2)


def second_pass(state: State) -> bool:
    return len(state.queue) <= len(state.order)


def cubes(state: State) -> list[Cube]:
    """Each different cube in a city or on track."""
    on_track = [Cube(hex_of(load), Colour.RED) for load in state.loads]
    return [*dict.fromkeys(state.goods), *on_track]


def first_legs(state: State, origin: Hex) -> Sequence[Leg]:
    return ways_out(state.network, state.loads, origin)


def routes(state: State, cube: Cube, reach: int) -> Sequence[Route]:
    """Every way to deliver this cube over at most `reach` links."""
    return journeys(state.network, state.loads).routes(cube, reach)


def shortest(state: State, cube: Cube) -> int | None:
    """The fewest links over which this cube can be delivered, whatever the locomotive."""
    cities, legs = state.network.cities, state.network.legs
    # Going back over a track cube's own link is never a short cut, so it needs no care here.
    front, seen, links = [leg.to for leg in first_legs(state, cube.at)], {cube.at}, 1
    while front:
        if any(cities.get(stop) is cube.colour for stop in front):
            return links
        seen.update(front)
        front = list({leg.to for stop in front for leg in legs.get(stop, ())} - seen)
        links += 1
    return None


def deliverable(state: State) -> list[Cube]:
    """The cubes that the seat to move can deliver."""
    reach = state.mover.locomotive
    return [cube for cube in cubes(state) if (shortest(state, cube) or reach + 1) <= reach]


def route_of(state: State, move: Deliver) -> list[Leg]:
    """The legs of a delivery, as far as there are links to follow."""
    route: list[Leg] = []
    onward, legs = first_legs(state, move.origin), state.network.legs
    for way in move.ways:
        for leg in onward:
            if leg.way == way:
                break
        else:
            return route
        route.append(leg)
        onward = legs.get(leg.to, ())
    return route


def payouts(state: State, route: Sequence[Leg]) -> tuple[int, ...]:
    """The income that each seat gains (A54)."""
    gains = [0] * len(state.players)
    for leg in route:
        if leg.section.owner is not None:
            gains[leg.section.owner] += 1
    return tuple(gains)


def merit(state: State, route: Route) -> tuple[int, int, int]:
    """Sorts routes by most income for the mover, then least for the others."""
    gains = payouts(state, route)
    return -gains[state.queue[0]], sum(gains), len(route)


def deliveries(state: State, cube: Cube) -> list[Deliver]:
    """The mover's deliveries of this cube, the best first."""
    found = sorted(routes(state, cube, state.mover.locomotive), key=partial(merit, state))
    return [delivery(cube, route) for route in found]


def batches(game: Game, state: State) -> Iterator[Batch[Move]]:
    yield _SKIP if why_not_improve(state) else _SKIP_OR_IMPROVE
    reach, longest = state.mover.locomotive, max([each.locomotive for each in state.players])
    known = journeys(state.network, state.loads)
    linked, cities = state.network.legs, state.network.cities
    for cube in cubes(state):
        if cube.at in linked or cube.at not in cities:
            yield known.deliveries(cube, reach, longest)


def moves(game: Game, state: State) -> Iterator[Move]:
    return chain.from_iterable(batches(game, state))


def why_not_improve(state: State) -> str | None:
    if state.mover.locomotive == BEST_LOCOMOTIVE:
        return f"Your locomotive is already at level {BEST_LOCOMOTIVE}, the highest."
    return "You have already improved your locomotive this round." if state.mover.improved else None


def why_not_cube(state: State, cube: Cube) -> str | None:
    """Why the seat to move cannot deliver this cube by any route; None if they can."""
    if cube not in cubes(state):
        return f"There is no {cube.colour} cube to deliver there."
    links = shortest(state, cube)
    if links is None:
        return f"No finished track leads from there to a {cube.colour} city."
    return _why_too_far(state, links, f"The nearest {cube.colour} city is {links} links away")


def _why_too_far(state: State, links: int, fact: str) -> str | None:
    reach = state.mover.locomotive
    return f"{fact}, and your locomotive manages {reach}." if links > reach else None


def why_not(game: Game, state: State, move: Step) -> str | None:
    if move is Word.SKIP:
        return None
    if move is Word.IMPROVE:
        return why_not_improve(state)
    if not isinstance(move, Deliver):
        return "It is time to deliver a cube, improve your locomotive or skip."
    cube = Cube(move.origin, move.colour)
    if cube not in state.goods and cube not in cubes(state):
        return why_not_cube(state, cube)
    route = route_of(state, move)
    if len(route) < len(move.ways):
        return "No finished link leads that way."
    stops = [leg.to for leg in route]
    if len({move.origin, *stops}) <= len(stops):
        return "A cube cannot visit a city or town twice."
    if any(leg.section is route[0].section for leg in route[1:]):
        return "A cube cannot go back over the link that it started on."
    homes = [stop for stop in stops if state.network.cities.get(stop) is move.colour]
    if not homes:
        return f"A {move.colour} cube must end in a {move.colour} city."
    if homes[0] != stops[-1]:
        return f"The cube must stop in the first {move.colour} city that it enters."
    return _why_too_far(state, len(route), f"That route has {len(route)} links")


def apply(game: Game, state: State, move: Deliver | Word) -> State:
    if isinstance(move, Deliver):
        return _deliver(state, move)
    players = state.players
    if move is Word.IMPROVE:
        level = state.mover.locomotive + 1
        players = state.with_mover(state.mover._replace(locomotive=level, improved=True))
    return state._replace(players=players, queue=state.queue[1:])


def _deliver(state: State, move: Deliver) -> State:
    route = route_of(state, move)
    gains = payouts(state, route)
    goods, loads = state.goods, state.loads
    if move.origin in state.network.cities:
        goods = without(goods, Cube(move.origin, move.colour))
    else:
        loads = tuple(load for load in loads if hex_of(load) != move.origin)
    return state._replace(
        players=tuple(
            player._replace(income=player.income + gain) if gain else player
            for player, gain in zip(state.players, gains, strict=True)
        ),
        goods=goods,
        loads=loads,
        bag=state.bag_with(move.colour, 1),
        queue=state.queue[1:],
        news=(Delivered(tuple(leg.to for leg in route), gains),),
    )


STAGE = Turns(Phase.MOVE, begin, apply, moves, why_not, batches)
