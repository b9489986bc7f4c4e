"""Where new cubes should go: by Production, and by the spreading of fire."""

from grandtour.bots.strategy import Effort
from grandtour.games.steam import argentina
from grandtour.games.steam.bot.market import arrival, market_of
from grandtour.games.steam.bot.skill import Skill
from grandtour.games.steam.bot.traffic import NOTHING, OWN, kind_of
from grandtour.games.steam.game import Game
from grandtour.games.steam.goods import BOXES, BOXES_OF, Cube
from grandtour.games.steam.hexes import distance
from grandtour.games.steam.phases import growth
from grandtour.games.steam.state import State
from grandtour.games.steam.steps import Move, Place, Spread, Word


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
