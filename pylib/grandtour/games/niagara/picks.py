"""A canoe's move as a run of picks: the canoe, where it ends, and what it does on the way.

The first is left out when only one canoe can act, and the last when there is only one way there.
"""

from collections.abc import Sequence

from grandtour.games.niagara.board import COLOURS, FALLEN, PLACES
from grandtour.games.niagara.codes import PLANS, SEATS, SIMPLE_STEPS
from grandtour.games.niagara.notation import handling, theft, write
from grandtour.games.niagara.state import CANOES, State
from grandtour.games.niagara.steps import Paddle, When


def canoe_pick(canoe: int) -> str:
    return f"canoe {CANOES[canoe]}"


def place_pick(place: int) -> str:
    return f"to {PLACES[place]}"


def plan_pick(move: Paddle) -> str:
    first, last = handling(move, When.FIRST), handling(move, When.LAST)
    return " ".join(theft(move) or [*first, "paddle", *last])


def ending(state: State, move: Paddle) -> int:
    """The place at which the move leaves its canoe."""
    return state.canoes(state.seat)[move.canoe] if move.to is None else move.to


def paddle_picks(state: State, move: Paddle, legal: Sequence[Paddle]) -> tuple[str, ...]:
    """`legal` is every move of this move's canoe."""
    run = [canoe_pick(move.canoe)] if len(state.waiting) > 1 else []
    run.append(place_pick(ending(state, move)))
    if any(other.to == move.to and other != move for other in legal):
        run.append(plan_pick(move))
    return tuple(run)


def alphabet() -> list[str]:
    plans = (
        plan_pick(Paddle(0, None, unload, load, gem, victim))
        for unload, load, steals in PLANS
        for gem in range(len(COLOURS))
        for victim in (SEATS if steals else (None,))
    )
    return [
        *map(write, SIMPLE_STEPS),
        *map(canoe_pick, range(len(CANOES))),
        *map(place_pick, range(FALLEN)),
        *dict.fromkeys(plans),
    ]
