"""Steps as bits in a link. See docs/australia.md."""

from collections.abc import Callable

from grandtour.core.bits import BitReader, BitWriter
from grandtour.games.australia.board import BASES, NOWHERE, REGIONS
from grandtour.games.australia.pieces import CARDS, COLOURS, COUNTERS, KINDS, MOST_WITHDRAWN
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

_VALUES = tuple(COUNTERS)
_PLACED = (0, *KINDS)


def pack(step: Step, out: BitWriter) -> None:
    out.one_of(type(step), _TYPES)
    match step:
        case Fly(region) | WindmillAt(region):
            out.below(region, len(REGIONS))
        case Play(card, base, rangers, track):
            out.one_of(card, CARDS)
            out.one_of(rangers, _PLACED)
            if rangers:
                out.below(base, len(BASES))
            out.one_of(track, _PLACED)
        case Withdraw(bases):
            out.below(len(bases) - 1, MOST_WITHDRAWN)
            for base in bases:
                out.below(base, len(BASES))
        case PaidMove(origin, target):
            out.below(origin, len(BASES))
            out.below(target, len(BASES))
        case Draw(kind):
            out.one_of(kind, KINDS)
        case Dealt(colour):
            out.below(colour, len(COLOURS))
        case TurnedUp(value):
            out.one_of(value, _VALUES)


def unpack(bits: BitReader) -> Step:
    return _READERS[bits.one_of(_TYPES)](bits)


def _read_play(bits: BitReader) -> Play:
    card, rangers = bits.one_of(CARDS), bits.one_of(_PLACED)
    base = bits.below(len(BASES)) if rangers else NOWHERE
    return Play(card, base, rangers, bits.one_of(_PLACED))


def _read_withdrawal(bits: BitReader) -> Withdraw:
    count = 1 + bits.below(MOST_WITHDRAWN)
    return Withdraw(tuple(sorted(bits.below(len(BASES)) for _ in range(count))))


_READERS: dict[type[Step], Callable[[BitReader], Step]] = {
    Fly: lambda bits: Fly(bits.below(len(REGIONS))),
    Play: _read_play,
    Draw: lambda bits: Draw(bits.one_of(KINDS)),
    Dealt: lambda bits: Dealt(bits.below(len(COLOURS))),
    TurnedUp: lambda bits: TurnedUp(bits.one_of(_VALUES)),
    EndTurn: lambda bits: EndTurn(),
    Withdraw: _read_withdrawal,
    PaidMove: lambda bits: PaidMove(bits.below(len(BASES)), bits.below(len(BASES))),
    WindmillAt: lambda bits: WindmillAt(bits.below(len(REGIONS))),
}
_TYPES = tuple(_READERS)
