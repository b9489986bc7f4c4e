"""Shares, the auction and the actions, all priced by the build turns that they would allow."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cache
from statistics import fmean

from grandtour.bots.odds import shares as shares_of
from grandtour.bots.strategy import Effort
from grandtour.games.steam.bot.preview import preview
from grandtour.games.steam.bot.skill import Skill
from grandtour.games.steam.game import Game
from grandtour.games.steam.phases import accounts, actions, auction, shares
from grandtour.games.steam.state import State
from grandtour.games.steam.steps import Action, Bid, Move, Word

Wishes = Mapping[Action, float]
"""What each action is worth to one seat."""

_PRIZES = (Action.LOCOMOTIVE, Action.URBANIZATION, Action.ENGINEER)
_USUAL_TRACK = 6
_WHIM = 1.2
"""A rival is a third as likely to choose an action that seems so many points worse."""
_DENIAL = 0.5
"""The share of a rival's loss that counts, when an action is taken before they can."""


def share_value(game: Game, state: State, skill: Skill, effort: Effort, count: int) -> float:
    """It may win one of the best actions for the usual price, or get nothing of use."""
    ahead, player = preview(game, state, skill), shares.with_shares(state.mover, count)
    won = sorted(ahead.worth(each, player, skill.weights.purse, 0.3, effort) for each in _PRIZES)
    return (ahead.worth(None, player, 0, 1, effort) + won[-2] + fmean(won)) / 3


def share_values(game: Game, state: State, skill: Skill, effort: Effort) -> dict[Move, float]:
    values: dict[Move, float] = {}
    for issue in shares.moves(game, state):
        values[issue] = share_value(game, state, skill, effort, issue.shares)
        player = shares.with_shares(state.mover, issue.shares)
        enough = accounts.forecast(player, _USUAL_TRACK).cash >= 0
        if enough and values[issue] < max(values.values()):
            break
    return values


def wishes(game: Game, state: State, seat: int, skill: Skill, effort: Effort) -> Wishes:
    own = state._replace(queue=(seat,))
    if seat != state.queue[0]:
        skill = skill._replace(width=1, starts=0)
    ahead, player = preview(game, own, skill), own.mover
    return {action: ahead.worth(action, player, player.bid, 0.5, effort) for action in Action}


def action_values(game: Game, state: State, skill: Skill, effort: Effort) -> dict[Move, float]:
    ahead, choices = preview(game, state, skill), actions.moves(game, state)
    place = state.order.index(state.queue[0]) / (len(state.order) - 1)
    return {move: ahead.worth(move.action, state.mover, 0, place, effort) for move in choices}


def action_leads(game: Game, state: State, skill: Skill, effort: Effort) -> dict[Move, float]:
    """Less what is left for those who choose later."""
    values = action_values(game, state, skill, effort)
    later = [wishes(game, state, seat, skill, effort) for seat in state.queue[1:] if skill.replies]
    for move in actions.moves(game, state):
        left = [each.action for each in actions.moves(game, state) if each != move]
        for wish in later:
            left.remove(chosen := max(left, key=wish.__getitem__))
            values[move] -= _DENIAL * wish[chosen] / (len(state.order) - 1)
    return values


def _taken(rivals: Sequence[Wishes]) -> list[dict[frozenset[Action], float]]:
    """For each place in the order, the chance that just these actions have gone before it."""
    found: list[dict[frozenset[Action], float]] = [{frozenset(): 1}]
    odds = [shares_of([*wish.values()], _WHIM) for wish in rivals]
    liking = dict(zip(Action, map(fmean, zip(*odds, strict=True)), strict=True))
    for _ in rivals:
        after: dict[frozenset[Action], float] = defaultdict(float)
        for gone, chance in found[-1].items():
            left = {action: liking[action] + 1e-6 for action in Action if action not in gone}
            for action, like in left.items():
                after[gone | {action}] += chance * like / sum(left.values())
        found.append(after)
    return found


def bid_values(
    game: Game, state: State, skill: Skill, effort: Effort, raises: int = 1
) -> dict[Move, float]:
    ahead, player, last = preview(game, state, skill), state.mover, len(state.queue) - 1
    own = wishes(game, state, state.queue[0], skill, effort)
    others = state.queue[1:]
    taken = _taken(
        [wishes(game, state, s, skill, effort) if skill.replies else own for s in others]
    )

    def placed(place: int, paid: float) -> float:
        @cache
        def worth(action: Action) -> float:
            return ahead.worth(action, player, paid, place / (len(state.order) - 1), effort)

        liked = sorted(Action, key=own.__getitem__, reverse=True)
        return sum(
            chance * worth(next(action for action in liked if action not in gone))
            for gone, chance in taken[place].items()
        )

    values: dict[Move, float] = {Word.DROP: placed(last, auction.owed(state))}
    for amount in range(auction.highest_bid(state) + 1, player.money + 1)[:raises]:
        # The seat may gain one place, or all, or none if the others bid on. A18 sets the prices.
        one_up = placed(last - 1, amount if last <= 2 else (amount + 1) // 2)
        hoped = one_up if last == 1 else max(one_up, (one_up + placed(0, amount)) / 2)
        same = placed(last, amount if last == 1 else (amount + 1) // 2 * bool(state.dropped))
        values[Bid(amount)] = same + skill.weights.daring * (hoped - same)
    if auction.why_not(game, state, Word.PASS) is None:
        values[Word.PASS] = max(values.values()) + 0.1
    return values
