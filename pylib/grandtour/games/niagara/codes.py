"""Steps as the bits that links hold. See docs/niagara.md."""

from grandtour.core.bits import BitReader, BitWriter, damaged
from grandtour.games.niagara import ABOUT
from grandtour.games.niagara.board import COLOURS, FALLEN
from grandtour.games.niagara.state import CANOES, CARDS
from grandtour.games.niagara.steps import Buy, Choose, Paddle, Plain, Shift, Step, When

SEATS = range(ABOUT.players[-1])

# Links store positions in these four: never reorder them.
_KINDS = ("card", "reveal", "paddle", "other")
_OTHERS: tuple[Step, ...] = (
    *(Plain.FLOW, Plain.STAY, Plain.PASS, Shift(1), Shift(-1), Plain.RESCUE),
    *map(Buy, range(len(COLOURS))),
)
_DESTINATIONS = (*range(FALLEN), None)
PLANS = (  # When it unloads, when it loads, and whether it steals; the commonest come first.
    (When.NEVER, When.NEVER, False),
    (When.NEVER, When.FIRST, False),
    (When.NEVER, When.LAST, False),
    (When.NEVER, When.NEVER, True),
    (When.FIRST, When.NEVER, False),
    (When.LAST, When.NEVER, False),
    (When.FIRST, When.LAST, False),
    (When.FIRST, When.FIRST, False),
    (When.LAST, When.LAST, False),
    (When.FIRST, When.NEVER, True),
)

SIMPLE_STEPS: tuple[Step, ...] = (*map(Choose, CARDS), Plain.REVEAL, *_OTHERS)
"""Every step that moves no canoe."""


def pack(step: Step, out: BitWriter) -> None:
    if isinstance(step, Choose):
        out.one_of("card", _KINDS)
        out.one_of(step.card, CARDS)
    elif step is Plain.REVEAL:
        out.one_of("reveal", _KINDS)
    elif isinstance(step, Paddle):
        out.one_of("paddle", _KINDS)
        out.below(step.canoe, len(CANOES))
        out.one_of(step.to, _DESTINATIONS)
        out.number(PLANS.index((step.unload, step.load, step.victim is not None)))
        if step.gem is not None:
            out.below(step.gem, len(COLOURS))
        if step.victim is not None:
            out.one_of(step.victim, SEATS)
    else:
        out.one_of("other", _KINDS)
        out.one_of(step, _OTHERS)


def unpack(bits: BitReader) -> Step:
    kind = bits.one_of(_KINDS)
    if kind == "card":
        return Choose(bits.one_of(CARDS))
    if kind != "paddle":
        return Plain.REVEAL if kind == "reveal" else bits.one_of(_OTHERS)
    canoe, to, plan = bits.below(len(CANOES)), bits.one_of(_DESTINATIONS), bits.number()
    if plan >= len(PLANS):
        raise damaged("it holds an impossible move of a canoe")
    unload, load, steals = PLANS[plan]
    gem = bits.below(len(COLOURS)) if load or steals else None
    return Paddle(canoe, to, unload, load, gem, bits.one_of(SEATS) if steals else None)
