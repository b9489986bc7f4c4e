"""The auction for the player order (A15 to A20). The queue holds all who are still in it."""

from functools import cache

from grandtour.games.steam.game import Game, Turns
from grandtour.games.steam.news import Placed
from grandtour.games.steam.state import Phase, State
from grandtour.games.steam.steps import Bid, Move, Step, Word

_bid = cache(Bid)


def begin(game: Game, state: State) -> State:
    return state._replace(queue=state.order)


def highest_bid(state: State) -> int:
    return max(player.bid for player in state.players)


def owed(state: State, seat: int | None = None) -> int:
    """What this seat, or else the one to move, would pay on leaving the auction now (A18)."""
    if not state.dropped:
        return 0
    bid = (state.mover if seat is None else state.players[seat]).bid
    return bid if len(state.queue) <= 2 else (bid + 1) // 2


def _why_not_pass(state: State) -> str | None:
    if not state.mover.may_pass:
        return "Only the player who chose Turn Order last round may pass, and only once."
    if len(state.queue) == 2:
        return "You cannot pass when only two players are left in the auction."
    return None


def moves(game: Game, state: State) -> list[Move]:
    words = [Word.DROP] if _why_not_pass(state) else [Word.DROP, Word.PASS]
    return [*words, *map(_bid, range(highest_bid(state) + 1, state.mover.money + 1))]


def why_not(game: Game, state: State, move: Step) -> str | None:
    if move is Word.DROP:
        return None
    if move is Word.PASS:
        return _why_not_pass(state)
    if not isinstance(move, Bid):
        return "It is time to bid or to drop out of the auction."
    if move.amount <= highest_bid(state):
        return f"Bid more than ${highest_bid(state)}."
    if move.amount > state.mover.money:
        return f"You have only ${state.mover.money}."
    return None


def apply(game: Game, state: State, move: Bid | Word) -> State:
    if isinstance(move, Bid):
        state = _next(
            state._replace(players=state.with_mover(state.mover._replace(bid=move.amount)))
        )
    elif move is Word.PASS:
        state = _next(
            state._replace(players=state.with_mover(state.mover._replace(may_pass=False)))
        )
    else:
        state = _take_place(state)
    if len(state.queue) == 1:
        state = _take_place(state)
        return state._replace(order=state.dropped, dropped=())
    return _next(state) if 0 < state.mover.bid == highest_bid(state) else state  # A20


def _next(state: State) -> State:
    return state._replace(queue=state.queue[1:] + state.queue[:1])


def _take_place(state: State) -> State:
    seat, player, paid = state.queue[0], state.mover, owed(state)
    return state._replace(
        players=state.with_mover(player._replace(money=player.money - paid, bid=0, may_pass=False)),
        queue=state.queue[1:],
        dropped=(seat, *state.dropped),
        news=(*state.news, Placed(seat, len(state.queue), paid)),
    )


STAGE = Turns(Phase.AUCTION, begin, apply, moves, why_not)
