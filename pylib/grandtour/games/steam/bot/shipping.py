"""Deliveries and the locomotive, and where new cubes should go."""

from grandtour.bots.strategy import Effort
from grandtour.games.steam import argentina
from grandtour.games.steam.bot.books import Books, final_score
from grandtour.games.steam.bot.market import arrival, market_of
from grandtour.games.steam.bot.skill import Skill
from grandtour.games.steam.bot.traffic import NOTHING, OWN, Kind, kind_of
from grandtour.games.steam.game import Game
from grandtour.games.steam.goods import BOXES, BOXES_OF, Cube
from grandtour.games.steam.hexes import distance
from grandtour.games.steam.phases import growth, moving
from grandtour.games.steam.state import State
from grandtour.games.steam.steps import Move, Place, Spread, Word


def delivery_values(game: Game, state: State, skill: Skill, effort: Effort) -> dict[Move, float]:
    market, links = market_of(game, state, skill)
    traffic, player, weights = market.traffic(links), state.mover, skill.weights
    more = 0 if moving.second_pass(state) else 1

    def after(gain: int, level: int, taken: Kind | None, may_improve: bool) -> float:
        books = Books(player.money, player.income + gain, player.shares, weights.risk)
        ways = [(level, more)]
        if more and may_improve and level < skill.locomotive:
            ways.append((level + 1, 0))
        timetables = (
            market.timetable(traffic, traffic, *way, {} if taken is None else {taken: 1})
            for way in ways
        )
        return max(final_score(books, each, weights) for each in timetables)

    level = player.locomotive
    # Waiting is never better than doing the same thing now.
    values: dict[Move, float] = {Word.SKIP: after(0, level, None, True) - 0.1}
    if level < skill.locomotive and moving.why_not_improve(state) is None:
        values[Word.IMPROVE] = after(0, level + 1, None, False)
    spite = weights.spite * 3 / (len(state.order) - 1)
    for cube in moving.cubes(state):
        kind, known = kind_of(*cube), {}
        denied = 0.3 * spite * market.coveted.get(kind, 0)
        for route in moving.routes(state, cube, level):
            gains = moving.payouts(state, route)
            gain = gains[state.queue[0]]
            if gain not in known:
                known[gain] = after(gain, level, kind, True)
            values[moving.delivery(cube, route)] = (
                known[gain] + denied - spite * (sum(gains) - gain)
            )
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
