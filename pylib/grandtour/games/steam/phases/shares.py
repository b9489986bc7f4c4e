"""The start of a round, and issuing shares (A14)."""

from grandtour.games.steam.game import Game, Turns
from grandtour.games.steam.news import RoundBegan
from grandtour.games.steam.state import MOST_SHARES, Phase, Player, State
from grandtour.games.steam.steps import Action, Issue, Step

SHARE_PRICE = 5

_ISSUES = tuple(map(Issue, range(MOST_SHARES)))


def begin(game: Game, state: State) -> State:
    players = tuple(
        Player(p.money, p.income, p.shares, p.locomotive, may_pass=p.action is Action.TURN_ORDER)
        for p in state.players
    )
    return state._replace(
        round=state.round + 1,
        queue=state.order,
        players=players,
        news=(*state.news, RoundBegan(state.round + 1)),
    )


def moves(game: Game, state: State) -> tuple[Issue, ...]:
    return _ISSUES[: MOST_SHARES - state.mover.shares + 1]


def why_not(game: Game, state: State, move: Step) -> str | None:
    if not isinstance(move, Issue):
        return "It is time to issue shares, or to issue none."
    if state.mover.shares + move.shares > MOST_SHARES:
        return f"You have {state.mover.shares} shares out, and the limit is {MOST_SHARES}."
    return None


def with_shares(player: Player, count: int) -> Player:
    return player._replace(money=player.money + SHARE_PRICE * count, shares=player.shares + count)


def apply(game: Game, state: State, move: Issue) -> State:
    players = state.with_mover(with_shares(state.mover, move.shares))
    return state._replace(players=players, queue=state.queue[1:])


STAGE = Turns(Phase.SHARES, begin, apply, moves, why_not)
