"""Income, expenses, bankruptcy and income reduction (A56 to A60)."""

from typing import NamedTuple

from grandtour.games.steam.game import Game, Routine
from grandtour.games.steam.news import Eliminated, News, Reduced, Settled
from grandtour.games.steam.state import Phase, Player, State

REDUCTIONS = ((0, 0), (11, 2), (21, 4), (31, 6), (41, 8), (50, 10))
"""Each band's lowest income, and what it loses. The last band starts early (A60)."""


class Forecast(NamedTuple):
    """How a player would come out of this round's accounts with no further delivery."""

    cash: int
    """Left after expenses. Below 0, it is the income that would be lost."""
    income: int
    """Left after expenses, and before the reduction."""

    @property
    def bankrupt(self) -> bool:
        return self.income < 0


def forecast(player: Player, spending: int = 0) -> Forecast:
    cash = player.money - spending + player.income - player.expenses
    return Forecast(cash, player.income + min(cash, 0))


def reduction(income: int) -> int:
    return max((loss for least, loss in REDUCTIONS if income >= least), default=0)


def settle(game: Game, state: State) -> State:
    players, network = list(state.players), state.network
    news: list[News] = []
    for seat in state.order:
        player = players[seat]
        cash, income = forecast(player)
        news.append(Settled(seat, player.income, player.expenses, player.income - income))
        players[seat] = player._replace(money=max(cash, 0), income=income)
        if income < 0:
            players[seat] = players[seat]._replace(action=None)
            network = network.without_owner(s for s in network.sections if s.owner == seat)
            news.append(Eliminated(seat))
    order = tuple(seat for seat in state.order if not players[seat].eliminated)
    over = len(order) < 2  # A59
    for seat in () if over else order:
        if loss := reduction(players[seat].income):
            players[seat] = players[seat]._replace(income=players[seat].income - loss)
            news.append(Reduced(seat, loss))
    return state._replace(
        phase=Phase.OVER if over else state.phase,
        players=tuple(players),
        network=network,
        order=order,
        news=(*state.news, *news),
    )


STAGE = Routine(Phase.ACCOUNTS, settle)
