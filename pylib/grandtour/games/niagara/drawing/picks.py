"""A canoe's move at the table: the rules' picks, which only preview it, and then `confirm`.

Choosing a place previews the likeliest way there, so most moves need no pick for their plan.
"""

from collections.abc import Mapping
from functools import lru_cache
from typing import Final, NamedTuple

from grandtour.core.rules import Picks
from grandtour.draw.scene import Scene
from grandtour.games.niagara.legal import canoe_moves
from grandtour.games.niagara.picks import canoe_pick, ending, place_pick, plan_pick
from grandtour.games.niagara.state import State
from grandtour.games.niagara.steps import Paddle, Step

CONFIRM: Final = "confirm"


class Pending(NamedTuple):
    """As much of a canoe's move as has been picked."""

    canoe: int | None
    """Which of the mover's two."""
    ends: Mapping[int, list[Paddle]]
    """That canoe's moves by where they end, the likeliest first."""
    move: Paddle | None
    """The one that `confirm` would make."""


_NOTHING = Pending(None, {}, None)


def cargo_after(state: State, move: Paddle) -> int | None:
    """The gem with which the canoe arrives."""
    kept = None if move.unload else state.cargo[2 * state.seat + move.canoe]
    return kept if move.gem is None else move.gem


@lru_cache(maxsize=8)
def pending_after(state: State, picked: Picks) -> Pending:
    waiting = state.waiting
    canoe = next((c for c in waiting if len(waiting) == 1 or canoe_pick(c) in picked), None)
    if canoe is None:
        return _NOTHING

    def order(move: Paddle) -> tuple[int, bool, bool, bool]:
        empty = cargo_after(state, move) is None
        return ending(state, move), empty, bool(move.unload), move.victim is None

    ends: dict[int, list[Paddle]] = {}
    for move in sorted(canoe_moves(state, canoe), key=order):
        ends.setdefault(ending(state, move), []).append(move)
    for place, moves in ends.items():
        if place_pick(place) in picked:
            named = (move for move in moves if plan_pick(move) in picked)
            return Pending(canoe, ends, next(named, moves[0]))
    return Pending(canoe, ends, None)


def pending(scene: Scene[State, Step]) -> Pending:
    return pending_after(scene.state, scene.picked) if scene.offer else _NOTHING


def offer(state: State, picked: Picks) -> dict[str, Step | None] | None:
    """What may follow a chosen place; None before one is chosen."""
    _, ends, move = pending_after(state, picked)
    if move is None:
        return None
    moves = ends[ending(state, move)]
    plans = moves if len(moves) > 1 and plan_pick(move) not in picked else ()
    return {**dict.fromkeys(map(plan_pick, plans)), CONFIRM: move}
