"""The log's lines, and where on the board each happened."""

from collections.abc import Iterator, Sequence

from grandtour.core.words import counted
from grandtour.draw.boxes import Box
from grandtour.draw.markup import Content, Markup, el, join
from grandtour.draw.scene import Event
from grandtour.draw.words import does, listed, possessive, signed
from grandtour.games.niagara.board import DOCK, FALLEN, PLACES
from grandtour.games.niagara.current import flow_of
from grandtour.games.niagara.drawing.geometry import BOXES, FLOW_SIGN, WEATHER_SIGN
from grandtour.games.niagara.drawing.pieces import gem_word
from grandtour.games.niagara.state import CARDS, CLOUD, Phase, State
from grandtour.games.niagara.steps import Buy, Choose, Paddle, Plain, Shift, Step, When

_PLAIN = {
    Plain.STAY: "left a canoe on the dock",
    Plain.PASS: "bought no canoe back",
    Plain.RESCUE: "had no canoe and no gem, and got a canoe back free",
}


def tell(event: Event[State, Step], names: Sequence[Markup]) -> Iterator[Content]:
    step, after = event.step, event.after
    deed: Content
    if step is Plain.FLOW:
        yield from _flow(event, names)
        return
    if isinstance(step, Choose):
        if after.phase is Phase.REVEAL:
            yield "Everyone has chosen a card."
        return
    if isinstance(step, Paddle):
        deed = listed(_paddling(event, step, names))
    elif isinstance(step, Shift):
        deed = f"moved the weather {'up' if step.by > 0 else 'down'} to {signed(after.weather)}"
    elif isinstance(step, Buy):
        deed = ("paid ", gem_word(step.gem), " for a canoe")
    elif step is Plain.REVEAL:
        card = after.cards[event.seat]
        idle = card != CLOUD and not after.waiting
        deed = ("played ", el("b", "the cloud" if card == CLOUD else card))
        deed = (deed, idle and ", with no canoe to move")
    else:
        deed = _PLAIN[step]
    yield join(names[event.seat], " ", deed, ".")


def places(event: Event[State, Step]) -> list[Box]:
    step, before, after = event.step, event.before.places, event.after.places
    if isinstance(step, Paddle):
        canoe = 2 * event.seat + step.canoe
        return [BOXES[place] for place in sorted({before[canoe], after[canoe]})]
    if isinstance(step, Shift):
        return [WEATHER_SIGN]
    if isinstance(step, Choose) or step is Plain.REVEAL:
        return [FLOW_SIGN]
    if step is Plain.FLOW:
        reached = {new for old, new in zip(before, after, strict=True) if old != new}
        return [BOXES[place] for place in sorted(reached)] or [FLOW_SIGN]
    return [BOXES[FALLEN if step is Plain.PASS else DOCK]]


def _paddling(event: Event[State, Step], move: Paddle, names: Sequence[Markup]) -> list[Content]:
    canoe = 2 * event.seat + move.canoe
    start, end = event.before.places[canoe], event.after.places[canoe]
    cargo = event.before.cargo[canoe]

    def handling(when: When) -> Iterator[Content]:
        if move.unload is when and cargo is not None:
            yield "unloaded ", gem_word(cargo)
        if move.load is when and move.gem is not None:
            yield "loaded ", gem_word(move.gem)

    deeds = list(handling(When.FIRST))
    if end == start:
        deeds[-1] = (deeds[-1], f" on {PLACES[start]}")
    elif end == DOCK:
        landed = move.gem if move.load else None if move.unload else cargo
        deeds.append("landed empty" if landed is None else ("brought ", gem_word(landed), " home"))
    elif start == DOCK:
        deeds.append(f"launched a canoe to {PLACES[end]}")
    else:
        way = "up" if end < start else "down"
        deeds.append(f"paddled {way} from {PLACES[start]} to {PLACES[end]}")
    deeds += handling(When.LAST)
    if move.victim is not None and move.gem is not None:
        deeds.append(("stole ", possessive(names[move.victim]), " ", gem_word(move.gem), " gem"))
    return deeds


def _flow(event: Event[State, Step], names: Sequence[Markup]) -> Iterator[Content]:
    before, after = event.before, event.after
    flow, lowest = flow_of(before), min(before.cards)
    cards = "only clouds" if lowest == CLOUD else f"lowest card {lowest}"
    ran = f"The river ran {counted(flow, 'space')}" if flow else "The river stood still"
    yield join(el("b", ran), f": {cards}, weather {signed(before.weather)}.")
    for canoe, gem in enumerate(before.cargo):
        if before.places[canoe] != after.places[canoe] == FALLEN:
            cargo = gem is not None and (", and its ", gem_word(gem), " gem went back to its site")
            yield join(names[canoe // 2], " lost a canoe over the falls", cargo, ".")
    if after.phase is not Phase.OVER:
        fresh = before.round % len(CARDS) == 0 and " Everyone has all seven cards again."
        ring = (does(names[after.ring], "has", "have"), " the life ring.")
        yield join(el("b", f"Round {after.round}. "), ring, fresh)
