"""Shares, the auction and the actions, all priced by the build turns that they would allow."""

from functools import lru_cache
from statistics import fmean

from grandtour.bots.strategy import Effort
from grandtour.core.tuples import put
from grandtour.games.steam.bot.books import Books
from grandtour.games.steam.bot.plans import Plan, worth
from grandtour.games.steam.bot.search import Rated, Search
from grandtour.games.steam.bot.skill import Skill
from grandtour.games.steam.game import Game
from grandtour.games.steam.phases import accounts, actions, auction, shares
from grandtour.games.steam.state import BEST_LOCOMOTIVE, Phase, Player, State
from grandtour.games.steam.steps import Action, Bid, Move, Word

_PRIZES = (Action.LOCOMOTIVE, Action.URBANIZATION, Action.ENGINEER)
_PLENTY = 30
_USUAL_TRACK = 6


class Preview:
    """The build turns that the seat to move could have, if nobody built before it."""

    def __init__(self, game: Game, state: State, skill: Skill) -> None:
        self._game, self._state, self._skill = game, state, skill
        usual_shares = min(3 + state.round, 10)
        self._books = Books(0, state.mover.income, usual_shares, 0, on_credit=True)
        self._plain = Search(game, state, skill, self._books)
        self._plans: dict[Action | None, list[Plan]] = {}

    def worth(self, action: Action | None, player: Player, paid: float, effort: Effort) -> float:
        """The final score to expect with this action, after paying so much for it."""
        money, level = player.money - paid, player.locomotive
        if action is Action.LOCOMOTIVE:
            level = min(level + 1, BEST_LOCOMOTIVE)
        books = Books(money, player.income, player.shares, 1.5 * self._skill.weights.risk)
        plans = self._plans_with(None, effort)
        if action in (Action.ENGINEER, Action.URBANIZATION):
            plans = plans + self._plans_with(action, effort)
        affordable = (plan for plan in plans if plan.cost <= max(money, 0))
        best = max(worth(plan, self._plain.market, books, level) for plan in affordable)
        return best + self._bonus(action)

    def _plans_with(self, action: Action | None, effort: Effort) -> list[Plan]:
        if action in self._plans:
            return self._plans[action]
        search, game, state = self._plain, self._game, self._state
        if effort.late:
            return [search.bare]
        if action is not None:
            state = state._replace(players=state.with_mover(state.mover._replace(action=action)))
            atlas = search.atlas if game.closed(state) == game.closed(self._state) else None
            search = Search(game, state, self._skill, self._books, atlas)
        # Never cut short, since it is kept. One search is a small part of a turn.
        self._plans[action] = _best_for_the_money(search.plans(Effort()))
        return self._plans[action]

    def _bonus(self, action: Action | None) -> float:
        if action is None:
            return 0
        if is_idle(self._game, self._state, action):
            return -0.01
        weights, to_come = self._skill.weights, 1 - self._state.round / self._game.rounds
        bonuses = {
            Action.FIRST_MOVE: weights.first_move * (0.5 + self._state.mover.locomotive / 3),
            Action.FIRST_BUILD: weights.first_build * (0.3 + to_come),
            Action.ENGINEER: weights.engineer * to_come,
            Action.LOCOMOTIVE: weights.locomotive * to_come,
            Action.URBANIZATION: weights.urbanization * to_come,
            Action.PRODUCTION: weights.production,
            Action.TURN_ORDER: weights.turn_order,
        }
        return bonuses[action]


def is_idle(game: Game, state: State, action: Action) -> bool:
    """Whether the action could do nothing at all for the seat to move."""
    last = state.round == game.rounds
    idle = {
        Action.LOCOMOTIVE: state.mover.locomotive == BEST_LOCOMOTIVE,
        Action.URBANIZATION: not state.network.spare_cities
        or all(town in state.network.cities for town in game.towns),
        Action.PRODUCTION: last or None not in state.display,
        Action.TURN_ORDER: last,
    }
    return idle.get(action, False)


def _best_for_the_money(rated: list[Rated]) -> list[Plan]:
    plans: list[Plan] = []
    for _, plan in rated:
        if not plans or plan.cost < plans[-1].cost:
            plans.append(plan)
    return plans


_preview = lru_cache(maxsize=12)(Preview)


def preview(game: Game, state: State, skill: Skill) -> Preview:
    """It leaves out all that changes before the building starts, so that one serves a round."""
    seat = state.queue[0]
    players = tuple(
        Player(locomotive=max(1, each.locomotive - (each.action is Action.LOCOMOTIVE)))
        for each in state.players
    )
    mover = Player(_PLENTY, state.mover.income, locomotive=state.mover.locomotive)
    state = state._replace(
        phase=Phase.BUILD,
        queue=(seat,),
        players=put(players, seat, mover),
        order=tuple(sorted(state.order)),
        dropped=(),
        news=(),
    )
    return _preview(
        game, state, skill._replace(width=(skill.width + 1) // 2, starts=skill.starts // 3)
    )


def share_value(game: Game, state: State, skill: Skill, effort: Effort, count: int) -> float:
    """It may win one of the best actions for the usual price, or get nothing of use."""
    ahead, player = preview(game, state, skill), shares.with_shares(state.mover, count)
    won = fmean(ahead.worth(action, player, skill.weights.purse, effort) for action in _PRIZES)
    return (ahead.worth(None, player, 0, effort) + 2 * won) / 3


def share_values(game: Game, state: State, skill: Skill, effort: Effort) -> dict[Move, float]:
    values: dict[Move, float] = {}
    for issue in shares.moves(game, state):
        values[issue] = share_value(game, state, skill, effort, issue.shares)
        player = shares.with_shares(state.mover, issue.shares)
        enough = accounts.forecast(player, _USUAL_TRACK).cash >= 0
        if enough and values[issue] < max(values.values()):
            break
    return values


def action_values(game: Game, state: State, skill: Skill, effort: Effort) -> dict[Move, float]:
    ahead, choices = preview(game, state, skill), actions.moves(game, state)
    return {move: ahead.worth(move.action, state.mover, 0, effort) for move in choices}


def wish_list(game: Game, state: State, skill: Skill, effort: Effort) -> list[Action]:
    """Best first. Each place in the order is taken to bring the next of them."""
    ahead, owed = preview(game, state, skill), auction.owed(state)
    return sorted(Action, key=lambda action: -ahead.worth(action, state.mover, owed, effort))


def bid_values(
    game: Game, state: State, skill: Skill, effort: Effort, raises: int = 1
) -> dict[Move, float]:
    ahead, player, place = preview(game, state, skill), state.mover, len(state.queue)
    *better, fallback = wish_list(game, state, skill, effort)[:place]
    stay = ahead.worth(fallback, player, auction.owed(state), effort)
    values: dict[Move, float] = {Word.DROP: stay}
    for amount in range(auction.highest_bid(state) + 1, player.money + 1)[:raises]:
        paid = amount if place <= 3 else 0.75 * amount  # A18
        hoped = fmean(ahead.worth(action, player, paid, effort) for action in better)
        same = ahead.worth(fallback, player, paid, effort)
        values[Bid(amount)] = same + skill.weights.daring * (hoped - same)
    if auction.why_not(game, state, Word.PASS) is None:
        values[Word.PASS] = max(values.values()) + 0.1
    return values
