"""Why a step that is not among the legal moves is not."""

from grandtour.games.niagara.board import COLOURS, DEPTH, DOCK, FALLEN, PLACES, route
from grandtour.games.niagara.legal import site_for, steps_left
from grandtour.games.niagara.state import CANOES, Phase, State, card_name
from grandtour.games.niagara.steps import Buy, Choose, Paddle, Plain, Shift, Step, When

_DUE = {
    Phase.CHOOSE: "Choose a paddle card now.",
    Phase.REVEAL: "Your turn begins with “reveal”, which turns up your card.",
    Phase.PADDLE: "You played a number, so a canoe must act now.",
    Phase.CLOUD: "You played the cloud, so you must change the weather and move no canoe.",
    Phase.FLOW: "Everyone has had a turn, so the river must “flow” now.",
    Phase.BUY: "Buy back a canoe now, or pass.",
}


def why_not(state: State, step: Step) -> str:
    phase = state.phase
    if phase is Phase.CHOOSE and isinstance(step, Choose):
        return f"You have used your {card_name(step.card)}; it comes back when all seven are used."
    if phase is Phase.CLOUD and isinstance(step, Shift):
        return f"The weather is at the end of its track, {state.weather:+}."
    if phase is Phase.PADDLE and isinstance(step, Paddle):
        return why_idle(state, step.canoe) or _why_not_paddle(state, step)
    if phase is Phase.BUY and not any(state.collected[state.seat]):
        return "With no canoe and no gem, you get a canoe back free: “rescue”."
    if phase is Phase.BUY and isinstance(step, Buy):
        return f"You have collected no {COLOURS[step.gem]} gem to pay with."
    if phase is Phase.BUY and step is Plain.RESCUE:
        return "A canoe is free only to a player with no canoe and no gem."
    return _DUE[phase]


def why_idle(state: State, canoe: int) -> str | None:
    """Why this canoe of the mover's cannot act now, or None if it can."""
    if canoe in state.waiting:
        return None
    if state.canoes(state.seat)[canoe] == FALLEN:
        return f"Canoe {CANOES[canoe].upper()} has gone over the falls."
    return f"Canoe {CANOES[canoe].upper()} has had its move in this turn."


def _why_not_paddle(state: State, move: Paddle) -> str:
    own = 2 * state.seat + move.canoe
    start, cargo = state.places[own], state.cargo[own]
    return (
        _why_not_steps(start, move, state.cards[state.seat])
        or _why_not_handling(state, start, cargo, move)
        or _why_not_steal(state, start, cargo, move)
    )


def _why_not_steps(start: int, move: Paddle, card: int) -> str | None:
    to = start if move.to is None else move.to
    if to == start and (move.to is not None or not (move.unload or move.load)):
        return "A canoe must spend its points, and cannot turn about to end where it began."
    if route(start, to) is None:
        return "A canoe cannot cross to the other arm: all its steps in a turn go the same way."
    steps, left = abs(DEPTH[to] - DEPTH[start]), steps_left(card, move.unload, move.load)
    if steps == left or (to == DOCK and steps < left):
        return None
    return (
        f"That comes to {card - left + steps}, and your card is a {card}. "
        "A canoe spends its points exactly: 1 for a step, 2 to load, 2 to unload."
    )


def _why_not_handling(state: State, start: int, cargo: int | None, move: Paddle) -> str | None:
    if move.unload and cargo is None:
        return "The canoe has no gem to unload, and may not unload one that it has just loaded."
    if move.load and cargo is not None and not When.NEVER < move.unload <= move.load:
        return "A canoe carries one gem: it must unload before it loads."
    if any(when and site_for(start, move, when) is None for when in (move.unload, move.load)):
        return "Gems are loaded and unloaded only at the sites, from space 3 down."
    site = site_for(start, move, move.load)
    if not move.load or site is None or move.gem is None:
        return None
    if move.unload is move.load and move.gem == cargo:
        return "A canoe that unloads and loads at one site must take another colour."
    return f"There is no {COLOURS[move.gem]} gem at the {COLOURS[site]} site."


def _why_not_steal(state: State, start: int, cargo: int | None, move: Paddle) -> str:
    if move.to is None or move.gem is None or not DOCK < move.to < start:
        return "A canoe steals only where it stops on the river after paddling upstream."
    if cargo is not None and move.unload is not When.FIRST:
        return "A canoe must arrive empty to steal."
    if move.victim == state.seat:
        return "You cannot steal from your own canoe."
    return f"That player has no canoe with a {COLOURS[move.gem]} gem on {PLACES[move.to]}."
