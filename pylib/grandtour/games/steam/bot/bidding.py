"""Shares, the auction and the actions, all priced by the build turns that they would allow."""

from functools import lru_cache
from statistics import fmean

from grandtour.bots.strategy import Effort
from grandtour.games.steam.bot.books import Books
from grandtour.games.steam.bot.market import Market
from grandtour.games.steam.bot.plans import Plan, worth
from grandtour.games.steam.bot.search import Rated, Search
from grandtour.games.steam.bot.skill import Skill
from grandtour.games.steam.game import Game
from grandtour.games.steam.phases import accounts, actions, auction, shares
from grandtour.games.steam.state import BEST_LOCOMOTIVE, Phase, Player, State, put
from grandtour.games.steam.steps import Action, Bid, Move, Word

_PLENTY = 30
_USUAL_TRACK = 6


class Preview:
    """The build turns that the seat to move could have, if nobody built before it."""

    def __init__(self, game: Game, state: State, skill: Skill) -> None:
        self._game, self._state, self._skill = game, state, skill
        usual_shares = min(3 + state.round, 10)
        self._books = Books(0, state.mover.income, usual_shares, 0, on_credit=True)
        self._plain = Search(game, state, skill, self._books)
        self.market: Market = self._plain.market
        self._plans: dict[Action | None, list[Plan]] = {}

    def plans(self, action: Action | None) -> list[Plan]:
        if action not in (Action.ENGINEER, Action.URBANIZATION):
            action = None
        if action not in self._plans:
            search, game, state = self._plain, self._game, self._state
            if action is not None:
                state = state._replace(
                    players=state.with_mover(state.mover._replace(action=action))
                )
                same_ground = game.closed(state) == game.closed(self._state)
                atlas = search.atlas if same_ground else None
                search = Search(game, state, self._skill, self._books, atlas)
            found = _best_for_the_money(search.plans(Effort()))
            self._plans[action] = found + (self.plans(None) if action is not None else [])
        return self._plans[action]

    def worth(self, action: Action | None, player: Player, paid: float = 0) -> float:
        """The final score to expect with this action, after paying so much for it."""
        money, level = player.money - paid, player.locomotive
        if action is Action.LOCOMOTIVE:
            level = min(level + 1, BEST_LOCOMOTIVE)
        books = Books(money, player.income, player.shares, 1.5 * self._skill.weights.risk)
        plans = (plan for plan in self.plans(action) if plan.cost <= max(money, 0))
        return max(worth(plan, self.market, books, level) for plan in plans) + self._bonus(action)

    def _bonus(self, action: Action | None) -> float:
        weights, left = self._skill.weights, self.market.facts.rounds_left
        match action:
            case Action.FIRST_BUILD:
                return weights.first_build * (0.3 + left / self._game.rounds)
            case Action.FIRST_MOVE:
                return weights.first_move * (0.5 + self._state.mover.locomotive / 3)
            case Action.TURN_ORDER:
                return weights.turn_order * bool(left)
            case Action.PRODUCTION:
                return weights.production * (left > 1 and None in self._state.display)
        return 0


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


def share_values(game: Game, state: State, skill: Skill, effort: Effort) -> dict[Move, float]:
    ahead, purse = preview(game, state, skill), skill.weights.purse
    values: dict[Move, float] = {}
    for issue in shares.moves(game, state):
        player = shares.with_shares(state.mover, issue.shares)
        values[issue] = ahead.worth(None, player)
        if not effort.late:
            prizes = (Action.LOCOMOTIVE, Action.URBANIZATION, Action.ENGINEER)
            won = fmean(ahead.worth(action, player, purse) for action in prizes)
            values[issue] = (values[issue] + 2 * won) / 3
        enough = accounts.forecast(player, _USUAL_TRACK).cash >= 0
        if enough and values[issue] < max(values.values()):
            break
    return values


def action_values(game: Game, state: State, skill: Skill, effort: Effort) -> dict[Move, float]:
    ahead = preview(game, state, skill)
    return {move: ahead.worth(move.action, state.mover) for move in actions.moves(game, state)}


def bid_values(game: Game, state: State, skill: Skill, effort: Effort) -> dict[Move, float]:
    """Each place in the order is taken to bring the next best action."""
    ahead, player, place = preview(game, state, skill), state.mover, len(state.queue)
    owed, least = auction.owed(state), auction.highest_bid(state) + 1
    ranked = sorted(Action, key=lambda action: -ahead.worth(action, player, owed))
    fallback = ranked[place - 1]
    values: dict[Move, float] = {Word.DROP: ahead.worth(fallback, player, owed)}
    if auction.why_not(game, state, Word.PASS) is None:
        values[Word.PASS] = values[Word.DROP] + 1
    if least <= player.money:
        paid = least if place <= 3 else 0.75 * least
        better = fmean(ahead.worth(action, player, paid) for action in ranked[: place - 1])
        same = ahead.worth(fallback, player, paid)
        bid = same + skill.weights.daring * (better - same)
        values[Bid(least)] = min(bid, values.get(Word.PASS, bid + 1) - 0.1)
    return values
