"""A move in words, for a hint."""

from grandtour.bots.odds import best
from grandtour.core.tuples import put
from grandtour.games.niagara.board import COLOURS, DEPTH, DOCK, FALLEN, PLACES, SITE
from grandtour.games.niagara.bot.flows import ends_of
from grandtour.games.niagara.bot.judge import Judge
from grandtour.games.niagara.bot.search import usual_moves
from grandtour.games.niagara.current import shifts
from grandtour.games.niagara.scoring import goals_met
from grandtour.games.niagara.state import CARDS_IN, CLOUD, FULL_HAND, Phase, State, add_gem
from grandtour.games.niagara.steps import Buy, Choose, Paddle, Plain, Shift, Step
from grandtour.games.niagara.turn import move_canoe, reveal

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
        others = tuple(view.canoes(view.seat)[c] for c in view.waiting if c != move.canoe)
        return f"{deed[0].upper()}{deed[1:]}.{_outlook(view, move)}{_peril(view, others)}"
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
        words = "Play the cloud, which moves no canoe, and keep your numbers for later rounds."
        return words + _peril(view, view.canoes(seat))
    state, deeds = reveal(view._replace(cards=put(view.cards, seat, card))), []
    while state.phase is Phase.PADDLE and state.waiting:
        move = best(judge.values(state, usual_moves(judge, state)))
        if not isinstance(move, Paddle):
            break
        deeds.append(_deed(judge, state, move))
        state = move_canoe(state, move)
    if not deeds:
        return f"Play the {card}. You have no canoe to move, but it may still set the flow."
    plan = deeds[0]
    if len(deeds) > 1:
        plan += " with each canoe" if deeds[1] == plan else f", and with the other canoe {deeds[1]}"
    higher = any(card < other < CLOUD for other in CARDS_IN[view.hands[seat]])
    saving = " and keep your higher cards for bringing gems home" * (card <= 3 and higher)
    peril = _peril(view, state.canoes(seat), card)
    return f"Play the {card}{saving}. As things stand, it lets you {plan}.{peril}"


def _deed(judge: Judge, state: State, move: Paddle) -> str:
    start, cargo = state.canoes(state.seat)[move.canoe], state.cargo[2 * state.seat + move.canoe]
    held = _held_after(cargo, move)
    end = PLACES[start if move.to is None else move.to]
    if move.to == DOCK and held is not None:
        wins = _completes(judge, state, state.seat, held)
        verb = "land" if move.gem is None else "load and land"
        return f"{verb} {_a_gem(held)}" + (", which completes your set" if wins else "")
    if move.victim is not None and held is not None:
        drop = "" if cargo is None else f"put down your {COLOURS[cargo]} gem and "
        foils = _completes(judge, state, move.victim, held)
        return f"{drop}steal {_a_gem(held)} on space {end}" + " that a rival would win with" * foils
    where = "the dock" if move.to == DOCK else f"space {end}"
    if move.gem is not None:
        verb = "load" if cargo is None else f"swap your {COLOURS[cargo]} gem for"
        return f"{verb} {_a_gem(move.gem)} and end on {where}"
    if cargo is not None:
        if move.unload:
            return f"put down your {COLOURS[cargo]} gem and end on {where}, free for another"
        return f"carry your {COLOURS[cargo]} gem to {where}"
    return f"{'launch' if start == DOCK else 'paddle'} to {where}"


def _held_after(cargo: int | None, move: Paddle) -> int | None:
    """The gem that a canoe ends its move with, or lands."""
    return move.gem if move.unload or cargo is None else cargo


def _completes(judge: Judge, state: State, seat: int, gem: int) -> bool:
    return bool(goals_met(add_gem(state.collected, seat, gem)[seat], judge.rules.alike))


def _peril(view: State, places: tuple[int, ...], card: int = CLOUD) -> str:
    """A warning, if a canoe at one of these places may fall in this round."""
    for place in places:
        if place != FALLEN and FALLEN in ends_of(view, place, card):
            return f" Mind that a canoe left on {PLACES[place]} may go over the falls."
    return ""


def _outlook(view: State, move: Paddle) -> str:
    """Why the move is good, or what it risks, as a sentence to follow its description."""
    held = _held_after(view.cargo[2 * view.seat + move.canoe], move)
    if move.to == DOCK:
        if held is not None:
            return " A landed gem cannot be stolen."
        return " The current cannot take a canoe there."
    ends = ends_of(view, view.canoes(view.seat)[move.canoe] if move.to is None else move.to)
    if FALLEN in ends:
        return f" The flow {'could still' if len(ends) > 1 else 'will'} take it over the falls."
    end = best(ends)
    drift = f" The flow {'should' if len(ends) > 1 else 'will'} leave it on space {PLACES[end]}"
    site = SITE[end]
    if held is not None:
        cards = CARDS_IN[view.hands[view.seat] or FULL_HAND]
        if lands := [card for card in cards if DEPTH[end] <= card < CLOUD]:
            return f"{drift}, from where your {lands[0]} can land the gem."
        return f"{drift}, and cannot take it over the falls."
    if site is not None and any(view.sites[site]):
        return f"{drift}, beside gems to load in the next round."
    return f"{drift}, safe from the falls and a short way from the gems."


def _shift(view: State, by: int) -> str:
    if len(shifts(view.weather)) == 1:
        return "The weather is at the end of its track, so it can go only one way."
    afloat = [canoe // 2 for canoe, at in enumerate(view.places) if at not in (DOCK, FALLEN)]
    if by < 0:
        whose = "your canoes drift" if view.seat in afloat else "the canoes that you launch drift"
        return f"Calm the weather, so that {whose} less."
    if any(seat != view.seat for seat in afloat):
        return "Worsen the weather: a faster river carries your rivals further from the dock."
    return "Worsen the weather: a faster river carries empty canoes down to the gems."
