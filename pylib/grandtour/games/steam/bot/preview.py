"""What an action, a place in the order and some money are worth, by the build turn they allow."""

from functools import lru_cache

from grandtour.bots.strategy import Effort
from grandtour.core.tuples import put
from grandtour.games.steam.bot.books import PLENTY, Books
from grandtour.games.steam.bot.inputs import Moment, Projection, Stage
from grandtour.games.steam.bot.judge import worth
from grandtour.games.steam.bot.plans import project
from grandtour.games.steam.bot.search import Rated, Search
from grandtour.games.steam.bot.skill import Skill
from grandtour.games.steam.game import Game
from grandtour.games.steam.state import BEST_LOCOMOTIVE, Phase, Player, State
from grandtour.games.steam.steps import Action


class Preview:
    """The build turns that the seat to move could have, if nobody built before it."""

    def __init__(self, game: Game, state: State, skill: Skill) -> None:
        self._game, self._state, self._skill = game, state, skill
        usual_shares = min(3 + state.round, 10)
        self._books = Books(0, state.mover.income, usual_shares, 0, on_credit=True)
        self._plain = Search(game, state, skill, self._books)
        self._plans: dict[Action | None, list[Rated]] = {}
        self._best: dict[tuple[Action | None, Books, int], Projection] = {}

    def outlook(
        self, action: Action | None, player: Player, paid: float, place: float, effort: Effort
    ) -> tuple[Projection, Moment]:
        """With this action and this place in the order, after paying so much for them."""
        money, level = player.money - paid, player.locomotive
        if action is Action.LOCOMOTIVE:
            level = min(level + 1, BEST_LOCOMOTIVE)
        books = Books(money, player.income, player.shares, 1.5 * self._skill.weights.risk)
        builder = action if action in (Action.ENGINEER, Action.URBANIZATION) else None
        if effort.late and builder not in self._plans:
            best = project(self._plain.bare, self._plain.market, books, level)
        else:
            best = self._best_with(builder, books, level)
        # The judge has not met a seat with no action, so the least of them stands in.
        moment = Moment(Stage.PLANNED, Action.PRODUCTION if action is None else action, place)
        return best._replace(score=best.score + self._bonus(action)), moment

    def worth(
        self, action: Action | None, player: Player, paid: float, place: float, effort: Effort
    ) -> float:
        idle = action is not None and is_idle(self._game, self._state, action)
        return (
            worth(*self.outlook(None if idle else action, player, paid, place, effort)) - idle / 2
        )

    def _best_with(self, action: Action | None, books: Books, level: int) -> Projection:
        if (action, books, level) not in self._best:
            plans = self._plans_with(None) + (self._plans_with(action) if action else [])
            found = [
                (correction, project(plan, self._plain.market, books, level))
                for correction, plan in plans
                if plan.cost <= max(books.money, 0)
            ]
            self._best[action, books, level] = max(found, key=lambda f: f[0] + f[1].score)[1]
        return self._best[action, books, level]

    def _plans_with(self, action: Action | None) -> list[Rated]:
        """The best for each price, with what the judge adds to its projection."""
        if action not in self._plans:
            search, game, state = self._plain, self._game, self._state
            if action is not None:
                mover = state.mover._replace(action=action)
                state = state._replace(players=state.with_mover(mover))
                atlas = search.atlas if game.closed(state) == game.closed(self._state) else None
                search = Search(game, state, self._skill, self._books, atlas)
                search.moment = self._plain.moment
            # Never cut short, since it is kept. One search is a small part of a turn.
            self._plans[action] = [
                (value - search.project(plan).score, plan)
                for value, plan in _best_for_the_money(search.plans(Effort()))
            ]
        return self._plans[action]

    def _bonus(self, action: Action | None) -> float:
        if action is None:
            return 0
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


def _best_for_the_money(rated: list[Rated]) -> list[Rated]:
    plans: list[Rated] = []
    for value, plan in rated:
        if not plans or plan.cost < plans[-1][1].cost:
            plans.append((value, plan))
    return plans


_preview = lru_cache(maxsize=16)(Preview)


def preview(game: Game, state: State, skill: Skill) -> Preview:
    """It leaves out all that changes before the building starts, so that one serves a round."""
    seat = state.queue[0]
    players = tuple(
        Player(locomotive=max(1, each.locomotive - (each.action is Action.LOCOMOTIVE)))
        for each in state.players
    )
    mover = Player(PLENTY, state.mover.income, locomotive=state.mover.locomotive)
    state = state._replace(
        phase=Phase.BUILD,
        queue=(seat,),
        players=put(players, seat, mover),
        order=tuple(sorted(state.order)),
        dropped=(),
        news=(),
    )
    return _preview(
        game, state, skill._replace(width=(skill.width + 2) // 3, starts=skill.starts // 5)
    )
