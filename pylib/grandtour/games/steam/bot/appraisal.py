"""For a review: the mover's chance of winning after its likely moves, and after given ones."""

from collections.abc import Sequence

from grandtour.bots.odds import best, shares
from grandtour.bots.strategy import Effort
from grandtour.games.steam.bot import bidding, choices, judge
from grandtour.games.steam.bot.building import build_values
from grandtour.games.steam.bot.hauling import Hauling, every_haul
from grandtour.games.steam.bot.skill import Skill
from grandtour.games.steam.game import Game
from grandtour.games.steam.phases import auction, building
from grandtour.games.steam.state import Phase, State
from grandtour.games.steam.steps import Bid, Build, Buy, Issue, Move, Urbanize


def chances(
    game: Game, state: State, also: Sequence[Move], skill: Skill, effort: Effort
) -> dict[Move, float]:
    seat, spread = state.queue[0], judge.spread(game, state, skill)
    if state.phase is Phase.MOVE:
        hauling = Hauling(game, state, skill)
        hauls = hauling.options(seat, hauling.start, 3 + skill.width)
        hauls += [haul for haul in every_haul(state, state.mover.locomotive) if haul.move in also]
        return {haul.move: shares(hauling.outcome(haul, effort), spread)[seat] for haul in hauls}
    scores, values = (
        judge.expected_scores(game, state, skill),
        _values(game, state, also, skill, effort),
    )
    own, top = scores.pop(seat), max(values.values())
    return {move: shares([own + n - top, *scores], spread)[0] for move, n in values.items()}


def _values(
    game: Game, state: State, also: Sequence[Move], skill: Skill, effort: Effort
) -> dict[Move, float]:
    if state.phase in (Phase.PRODUCTION, Phase.SPREAD):
        return dict.fromkeys(also, 0)  # They matter little, and have no value in points.
    if state.phase is Phase.AUCTION:
        bids = [move.amount for move in also if isinstance(move, Bid)]
        raises = max([1, *(amount - auction.highest_bid(state) for amount in bids)])
        return bidding.bid_values(game, state, skill, effort, raises)
    if state.phase is Phase.BUILD:
        skill = skill._replace(replies=False)
    values = choices.candidates(game, state, skill, effort)
    for move in also:
        if isinstance(move, Issue):
            values[move] = bidding.share_value(game, state, skill, effort, move.shares)
        elif isinstance(move, Build | Buy | Urbanize) and move != best(values):
            values[move] = _after_building(game, state, move, skill, effort)
    return values


def _after_building(
    game: Game, state: State, move: Build | Buy | Urbanize, skill: Skill, effort: Effort
) -> float:
    """A person's tile may begin a plan that the search had not come to."""
    seat, after = state.queue[0], building.apply(game, state, move)
    gained = judge.track_points(after, seat) - judge.track_points(state, seat)
    return gained + max(build_values(game, after, skill, effort).values())
