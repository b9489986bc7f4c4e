"""Choosing actions (A21, A25)."""

from grandtour.games.steam.game import Game, Turns
from grandtour.games.steam.state import BEST_LOCOMOTIVE, Phase, State
from grandtour.games.steam.steps import Action, Choose, Step

_CHOICES = tuple(map(Choose, Action))


def begin(game: Game, state: State) -> State:
    return state._replace(queue=state.order)


def moves(game: Game, state: State) -> list[Choose]:
    taken = [player.action for player in state.players]
    return [choice for choice in _CHOICES if choice.action not in taken]


def why_not(game: Game, state: State, move: Step) -> str | None:
    if not isinstance(move, Choose):
        return "It is time to choose an action."
    if state.holder(move.action) is not None:
        return f"{move.action.title} is already taken this round."
    return None


def apply(game: Game, state: State, move: Choose) -> State:
    level = state.mover.locomotive
    if move.action is Action.LOCOMOTIVE:
        level = min(level + 1, BEST_LOCOMOTIVE)
    player = state.mover._replace(action=move.action, locomotive=level)
    return state._replace(players=state.with_mover(player), queue=state.queue[1:])


STAGE = Turns(Phase.ACTIONS, begin, apply, moves, why_not)
