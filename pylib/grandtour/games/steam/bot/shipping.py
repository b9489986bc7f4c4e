"""Deliveries and the locomotive, and where new cubes should go."""

from collections.abc import Iterable, Iterator
from functools import cache
from typing import NamedTuple

from grandtour.bots.strategy import Effort
from grandtour.games.steam import argentina
from grandtour.games.steam.bot.books import Books, final_score
from grandtour.games.steam.bot.market import arrival, market_of
from grandtour.games.steam.bot.skill import Skill
from grandtour.games.steam.bot.traffic import NOTHING, OWN, Kind, kind_of
from grandtour.games.steam.game import Game
from grandtour.games.steam.goods import BOXES, BOXES_OF, Cube
from grandtour.games.steam.hexes import Hex, distance
from grandtour.games.steam.journeys import delivery
from grandtour.games.steam.network import Leg
from grandtour.games.steam.phases import growth, moving
from grandtour.games.steam.state import BEST_LOCOMOTIVE, State
from grandtour.games.steam.steps import Deliver, Move, Place, Spread, Word

_MOST_GIVEN = 2


class Haul(NamedTuple):
    gain: int
    others: int
    """The income that it gives away."""
    move: Deliver


def best_deliveries(state: State) -> list[Haul]:
    """The best route for each cube, best first. Long rides on others' track are left out."""
    seat, reach = state.queue[0], state.mover.locomotive
    cities, legs = state.network.cities, state.network.legs
    colours: dict[Hex, int] = {}
    for at, colour in moving.cubes(state):
        colours[at] = colours.get(at, 0) | 1 << colour
    best: dict[Cube, Haul] = {}

    def go(
        route: tuple[Leg, ...], stops: tuple[Hex, ...], left: int, gain: int, others: int
    ) -> None:
        here, owner = stops[-1], route[-1].section.owner
        gain, others = gain + (owner == seat), others + (owner not in (seat, None))
        if others > _MOST_GIVEN:
            return
        if here in cities and left >> cities[here] & 1:
            left ^= 1 << cities[here]
            cube = Cube(stops[0], cities[here])
            old = best.get(cube)
            if old is None or (gain, -others) > (old.gain, -old.others):
                best[cube] = Haul(gain, others, delivery(cube, route))
        for leg in legs.get(here, ()) if left and len(route) < reach else ():
            if leg.to not in stops and leg.section is not route[0].section:
                go((*route, leg), (*stops, leg.to), left, gain, others)

    for origin, left in colours.items():
        for leg in moving.first_legs(state, origin):
            go((leg,), (origin, leg.to), left, 0, 0)
    return sorted(best.values(), key=lambda haul: (-haul.gain, haul.others))


def delivery_values(game: Game, state: State, skill: Skill, effort: Effort) -> dict[Move, float]:
    hauls = [haul for haul in best_deliveries(state) if haul.gain]
    return haul_values(game, state, skill, hauls[: 3 + 2 * skill.width])


def every_haul(state: State) -> Iterator[Haul]:
    for cube in moving.cubes(state):
        for route in moving.routes(state, cube, state.mover.locomotive):
            gains = moving.payouts(state, route)
            gain = gains[state.queue[0]]
            yield Haul(gain, sum(gains) - gain, delivery(cube, route))


def haul_values(game: Game, state: State, skill: Skill, hauls: Iterable[Haul]) -> dict[Move, float]:
    market, links = market_of(game, state, skill)
    traffic, player, weights = market.traffic(links), state.mover, skill.weights
    more = 0 if moving.second_pass(state) else 1

    @cache
    def after(gain: int, level: int, taken: Kind | None) -> float:
        books = Books(player.money, player.income + gain, player.shares, weights.risk)
        ways = [(level, more)]
        if more and level == player.locomotive < BEST_LOCOMOTIVE:
            ways.append((level + 1, 0))
        timetables = (
            market.timetable(traffic, traffic, *way, {} if taken is None else {taken: 1})
            for way in ways
        )
        return max(final_score(books, each, weights) for each in timetables)

    level = player.locomotive
    # Waiting is never better than doing the same thing now.
    values: dict[Move, float] = {Word.SKIP: after(0, level, None) - 0.001}
    if moving.why_not_improve(state) is None:
        values[Word.IMPROVE] = after(0, level + 1, None)
    spite = weights.spite * 3 / (len(state.order) - 1)
    for gain, others, move in hauls:
        kind = kind_of(move.origin, move.colour)
        denied = 0.3 * market.coveted.get(kind, 0)
        values[move] = after(gain, level, kind) + spite * (denied - others)
    return values


def production_values(game: Game, state: State, skill: Skill, effort: Effort) -> dict[Move, float]:
    """A cube is worth its best delivery, times the chance that it arrives in time."""
    values: dict[Move, float] = {Word.DONE: 0}
    dice = game.players * min(2, game.rounds - state.round)
    for colour in dict.fromkeys(state.drawn):
        everywhere = tuple(sorted(Cube(at, colour) for at in state.network.cities))
        market, links = market_of(game, state._replace(goods=everywhere), skill)
        pays = market.traffic(links).pays
        for box, (column, _) in enumerate(BOXES):
            if state.display[box] is None:
                city = growth.city_fed_by(game, state, column)
                above = sum(state.display[b] is not None for b in BOXES_OF[column] if b < box)
                pay = NOTHING if city is None else pays.get(kind_of(city, colour), NOTHING)
                reach = min(state.mover.locomotive + 1, len(pay) - 1)
                values[Place(colour, box)] = pay[reach] / OWN * arrival(dice, above)
    return values


def spread_values(game: Game, state: State, skill: Skill, effort: Effort) -> dict[Move, float]:
    """A fire is a cube for whoever builds over it, so the nearer to one's own stops the better."""
    market, links = market_of(game, state, skill)
    own = market.traffic(links).own
    return {
        Spread(source): -min(
            (distance(argentina.downwind(state, source), at) for at in own), default=0
        )
        for group in state.fire.groups
        for source in group
    }
