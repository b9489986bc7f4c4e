"""What a plan takes from the rivals: the hexes, towns and sea links that their best plans need."""

from grandtour.bots.strategy import Effort
from grandtour.games.steam.bot.books import PLENTY, Books
from grandtour.games.steam.bot.plans import Plan
from grandtour.games.steam.bot.search import Search
from grandtour.games.steam.bot.skill import Skill
from grandtour.games.steam.game import Game
from grandtour.games.steam.state import Player, State, Works

_DETOUR = 0.6
"""How much of a spoiled plan is really lost, since a rival can often cross or go round."""
_NEXT_ROUND = 0.5
"""The same for a rival who has built already, and whose plans may change."""
_MOST = 6


def _needs(game: Game, plan: Plan) -> set[object]:
    needs: set[object] = {*plan.tiles.keys() - game.towns.keys(), *plan.purchases}
    return needs | {plan.city.at, plan.city.letter} if plan.city else needs


class Blocking:
    def __init__(self, game: Game, state: State, skill: Skill, effort: Effort) -> None:
        self._game = game
        self._rivals: list[list[tuple[float, set[object]]]] = []
        """Each one's plans, best first, with what it costs the mover to leave them open."""
        quick, share = skill._replace(width=1, starts=0), _DETOUR / (len(state.order) - 1)
        for seat in state.order:
            waiting, player = seat in state.queue, state.players[seat]
            if seat == state.queue[0] or effort.late:
                continue
            own = state._replace(queue=(seat,), works=Works())
            books = Books(player.money, player.income, player.shares, skill.weights.risk)
            if not waiting:
                if state.round == game.rounds:
                    continue
                own = own._replace(players=own.with_mover(Player(PLENTY, *player[1:4])))
                books = books._replace(risk=0, on_credit=True)
            rated = Search(game, own, quick, books).plans(Effort())
            weight = share * (1 if waiting else _NEXT_ROUND)
            self._rivals.append(
                [(weight * min(_MOST, rated[0][0] - value), _needs(game, p)) for value, p in rated]
            )

    def worth(self, plan: Plan) -> float:
        taken = _needs(self._game, plan)
        return sum(
            next(loss for loss, needs in plans if needs.isdisjoint(taken)) for plans in self._rivals
        )
