"""What moves are worth: the likely ones, for a player, and all of them, for the coach."""

from grandtour.bots.strategy import Effort
from grandtour.games.steam.bot import bidding, goods, hauling, judge
from grandtour.games.steam.bot.building import build_values
from grandtour.games.steam.bot.skill import Skill
from grandtour.games.steam.game import Game
from grandtour.games.steam.phases import building, shares
from grandtour.games.steam.state import Phase, State
from grandtour.games.steam.steps import Build, Buy, Move, Urbanize, Word

_CANDIDATES = {
    Phase.SHARES: bidding.share_values,
    Phase.AUCTION: bidding.bid_values,
    Phase.ACTIONS: bidding.action_leads,
    Phase.BUILD: build_values,
    Phase.MOVE: hauling.delivery_values,
    Phase.PRODUCTION: goods.production_values,
    Phase.SPREAD: goods.spread_values,
}

_DOLLAR = 0.75
"""In points, roughly: a share costs 3 of them, and leaves $4 in its first round."""


def candidates(game: Game, state: State, skill: Skill, effort: Effort) -> dict[Move, float]:
    return _CANDIDATES[state.phase](game, state, skill, effort)


def values(game: Game, state: State, skill: Skill, effort: Effort) -> dict[Move, float]:
    """The final score to expect. Placing cubes and spreading fire have scales of their own."""
    found: dict[Move, float]
    match state.phase:
        case Phase.SHARES:
            found = {
                issue: bidding.share_value(game, state, skill, effort, issue.shares)
                for issue in shares.moves(game, state)
            }
        case Phase.AUCTION:
            found = bidding.bid_values(game, state, skill, effort, raises=state.mover.money)
        case Phase.ACTIONS:
            found = bidding.action_values(game, state, skill, effort)
        case Phase.BUILD:
            found = _every_build(game, state, skill, effort)
        case Phase.MOVE:
            return hauling.final_scores(game, state, skill, effort)
        case _:
            return candidates(game, state, skill, effort)
    track = judge.track_points(state, state.queue[0])
    return {move: value + track for move, value in found.items()}


def _every_build(game: Game, state: State, skill: Skill, effort: Effort) -> dict[Move, float]:
    """A tile that begins none of the plans counts as money thrown away."""
    found = build_values(game, state, skill._replace(replies=False), effort)
    for move in building.moves(game, state):
        if isinstance(move, Build | Buy | Urbanize):
            found.setdefault(move, found[Word.DONE] - _DOLLAR * building.price(game, state, move))
    return found
