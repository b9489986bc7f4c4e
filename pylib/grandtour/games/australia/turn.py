"""What each step does, and how the turn goes on after it."""

from collections.abc import Callable, Iterable
from typing import Any

from grandtour.core.tuples import put
from grandtour.games.australia.board import BASES, NOWHERE
from grandtour.games.australia.legal import fee, movable
from grandtour.games.australia.pieces import (
    ACTIONS,
    DISCARD_DOLLARS,
    HAND,
    MOVE_PRICE,
    WINDMILL_COUNTERS,
    Card,
)
from grandtour.games.australia.scoring import score_projects, score_windmill
from grandtour.games.australia.state import (
    FACE_DOWN,
    Phase,
    State,
    Variant,
    last_turns,
    with_rangers,
)
from grandtour.games.australia.steps import (
    Dealt,
    Draw,
    EndTurn,
    Fly,
    PaidMove,
    Play,
    Step,
    TurnedUp,
    WindmillAt,
    Withdraw,
)


def apply(state: State, variant: Variant, step: Step) -> State:
    if state.awards:
        state = state._replace(awards=())
    return _EFFECTS[type(step)](state, variant, step)


def takings(state: State, variant: Variant, play: Play) -> int:
    """The dollars that a card brings, less its fee (U16, U18, U19)."""
    if play.rangers or play.track:
        return play.card.dollars - fee(state, play.card)
    return play.card.dollars + DISCARD_DOLLARS * variant.discard_bonus


def _fly(state: State, variant: Variant, step: Fly) -> State:
    planes = put(state.planes, state.seat, step.region)
    if state.values[step.region] == FACE_DOWN:
        return state._replace(planes=planes, actions=state.actions - 1, phase=Phase.TURN_UP)
    return _go_on(state._replace(planes=planes, actions=state.actions - 1), variant)


def _turn_up(state: State, variant: Variant, step: TurnedUp) -> State:
    region = state.planes[state.seat]
    state = state._replace(values=put(state.values, region, step.value), phase=Phase.ACT)
    if variant.windmill and step.value in WINDMILL_COUNTERS:  # U37
        state = state._replace(windmill=region, windmill_value=state.windmill_value + 1)
    return _go_on(score_projects(state, (region,)), variant)


def _play(state: State, variant: Variant, step: Play) -> State:
    seat = state.seat
    hand = list(state.hands[seat])
    hand.remove(step.card)
    state = state._replace(
        hands=put(state.hands, seat, tuple(hand)),
        played=(*state.played, step.card),
        money=put(state.money, seat, state.money[seat] + takings(state, variant, step)),
        supply=put(state.supply, seat, state.supply[seat] - step.track),
        track=state.track + (seat,) * step.track,
        actions=state.actions - 1,
        phase=Phase.DRAW if any(state.piles) else state.phase,
    )
    if step.base != NOWHERE:
        state = with_rangers(state, seat, [(step.base, step.rangers)])
        state = score_projects(state, BASES[step.base].regions)
    return state if any(state.piles) else _go_on(state, variant)


def _draw(state: State, variant: Variant, step: Draw) -> State:
    return state._replace(phase=Phase.DEAL, dealing=step.kind)


def _deal(state: State, variant: Variant, step: Dealt) -> State:
    seat, pile = state.seat, state.dealing - 1
    hand = tuple(sorted((*state.hands[seat], Card(state.dealing, step.colour))))
    state = state._replace(
        hands=put(state.hands, seat, hand),
        piles=put(state.piles, pile, state.piles[pile] - 1),
        dealing=0,
        phase=Phase.ACT,
    )
    if state.played:
        return _go_on(state, variant)
    seat = (seat + 1) % len(state.hands)  # U10
    ready = len(state.hands[seat]) == HAND
    return state._replace(seat=seat, phase=Phase.ACT if ready else Phase.DRAW)


def _withdraw(state: State, variant: Variant, step: Withdraw) -> State:
    state = with_rangers(state, state.seat, [(base, -1) for base in step.bases])
    state = score_projects(state, _regions_of(step.bases))
    return _go_on(state._replace(actions=state.actions - 1), variant)


def _paid_move(state: State, variant: Variant, step: PaidMove) -> State:
    money = put(state.money, state.seat, state.money[state.seat] - MOVE_PRICE)
    state = with_rangers(state, state.owners[step.origin], [(step.origin, -1), (step.target, 1)])
    state = score_projects(state._replace(money=money), _regions_of((step.origin, step.target)))
    return _go_on(state, variant)


def _regions_of(bases: Iterable[int]) -> list[int]:
    return sorted({region for base in bases for region in BASES[base].regions})


def _set_windmill(state: State, variant: Variant, step: WindmillAt) -> State:
    return state._replace(windmill=step.region, phase=Phase.DRAW)


def _go_on(state: State, variant: Variant) -> State:
    """The turn ends by itself unless there is an action or a paid move left (U22)."""
    return state if state.actions or movable(state, variant) else _end_turn(state, variant)


def _end_turn(state: State, variant: Variant, step: EndTurn | None = None) -> State:
    seat = (state.seat + 1) % len(state.hands)
    if last_turns(state) and not (variant.finish_round and seat):
        state = state._replace(phase=Phase.OVER)
        return score_windmill(state) if variant.windmill else state  # U47
    return state._replace(seat=seat, actions=ACTIONS)


_EFFECTS: dict[type[Step], Callable[[State, Variant, Any], State]] = {
    Fly: _fly,
    TurnedUp: _turn_up,
    Play: _play,
    Draw: _draw,
    Dealt: _deal,
    Withdraw: _withdraw,
    PaidMove: _paid_move,
    EndTurn: _end_turn,
    WindmillAt: _set_windmill,
}
