"""A move in words, for a hint."""

from grandtour.games.niagara import paddling
from grandtour.games.niagara.bot.judge import Judge, still_to_show, with_gem
from grandtour.games.niagara.bot.reach import flow_odds
from grandtour.games.niagara.river import COLOURS, DOCK, DRIFT, FALLEN, PLACES
from grandtour.games.niagara.rounds import reveal
from grandtour.games.niagara.state import CLOUD, Phase, State, put
from grandtour.games.niagara.steps import Buy, Choose, Paddle, Plain, Shift, Step
from grandtour.games.niagara.winning import goals_met

_PLAIN = {
    Plain.REVEAL: "Turn up your card.",
    Plain.FLOW: "Everyone has moved, so the river runs.",
    Plain.STAY: "Leave this canoe on the dock, where the current cannot take it.",
    Plain.PASS: "Keep your gems: each is a step towards winning, and you can buy in a later round.",
    Plain.RESCUE: "With no canoe and no gem, you get one canoe back for nothing.",
}


def reason(judge: Judge, view: State, move: Step) -> str:
    if isinstance(move, Choose):
        return _card(judge, view, move.card)
    if isinstance(move, Paddle):
        deed = _deed(judge, view, move)
        return f"{deed[0].upper()}{deed[1:]}.{_outlook(view, move)}"
    if isinstance(move, Shift):
        return _shift(view, move.by)
    if isinstance(move, Buy):
        stranded = view.canoes(view.seat) == (FALLEN, FALLEN)
        why = "without one you can fetch nothing" if stranded else "every card then moves two"
        return f"Pay {_a_gem(move.gem)} for a canoe: {why}."
    return _PLAIN[move]


def _a_gem(colour: int) -> str:
    return f"{'an' if COLOURS[colour][0] in 'aeiou' else 'a'} {COLOURS[colour]} gem"


def _card(judge: Judge, view: State, card: int) -> str:
    seat = view.seat
    if card == CLOUD:
        if all(place in (DOCK, FALLEN) for place in view.canoes(seat)):
            return "Play the cloud now, while you have no canoe on the river to drift."
        return "Play the cloud, which moves no canoe, and keep your numbers for later rounds."
    state, deeds = reveal(view._replace(cards=put(view.cards, seat, card))), []
    while state.phase is Phase.PADDLE and state.waiting:
        values = judge.values(state)
        move = max(values, key=values.__getitem__)
        if not isinstance(move, Paddle):
            break
        deeds.append(_deed(judge, state, move))
        state = paddling.paddle(state, move)
    if not deeds:
        return f"Play the {card}. You have no canoe to move, but it may still set the flow."
    plan = ", and with the other canoe ".join(deeds)
    return f"Play the {card}. As things stand, it lets you {plan}."


def _held(state: State, move: Paddle) -> int | None:
    cargo = state.cargo[2 * state.seat + move.canoe]
    return move.gem if move.unload or cargo is None else cargo


def _deed(judge: Judge, state: State, move: Paddle) -> str:
    start, held = state.canoes(state.seat)[move.canoe], _held(state, move)
    cargo = state.cargo[2 * state.seat + move.canoe]
    end = PLACES[start if move.to is None else move.to]
    if move.to == DOCK and held is not None:
        wins = goals_met(with_gem(state.collected[state.seat], held), judge.alike)
        verb = "land" if move.gem is None else "load and land"
        return f"{verb} {_a_gem(held)}" + (", which completes your set" if wins else "")
    if move.victim is not None and held is not None:
        return f"steal {_a_gem(held)} on space {end}"
    where = "the dock" if move.to == DOCK else f"space {end}"
    if move.gem is not None:
        verb = "load" if cargo is None else f"swap your {COLOURS[cargo]} gem for"
        return f"{verb} {_a_gem(move.gem)} and end on {where}"
    if cargo is not None:
        if move.unload:
            return f"put down your {COLOURS[cargo]} gem and end on {where}"
        return f"carry your {COLOURS[cargo]} gem to {where}"
    return f"{'launch' if start == DOCK else 'paddle'} to {where}"


def _outlook(view: State, move: Paddle) -> str:
    """What comes of the move, as a sentence to follow its description."""
    if move.to == DOCK:
        if _held(view, move) is not None:
            return " A landed gem cannot be stolen."
        return " The current cannot take a canoe there."
    place = view.canoes(view.seat)[move.canoe] if move.to is None else move.to
    lowest, hands = still_to_show(view, view.seat)
    flows = flow_odds(lowest, view.weather, hands)
    ends = sorted({DRIFT[view.arm][flow][place] for flow in flows})
    if ends == [FALLEN]:
        return " The flow will then take it over the falls."
    if FALLEN in ends:
        return " A strong flow could still take it over the falls."
    if len(ends) == 1:
        return f" After the flow it will be on space {PLACES[ends[0]]}."
    return f" The flow can take it no further than space {PLACES[ends[-1]]}."


def _shift(view: State, by: int) -> str:
    afloat = [canoe // 2 for canoe, at in enumerate(view.places) if at not in (DOCK, FALLEN)]
    if by < 0:
        whose = "your canoes drift" if view.seat in afloat else "the canoes that you launch drift"
        return f"Calm the weather, so that {whose} less."
    if any(seat != view.seat for seat in afloat):
        return "Worsen the weather: a faster river carries your rivals further from the dock."
    return "Worsen the weather: a faster river carries empty canoes down to the gems."
