"""Steps as bits, for links. A released code never changes."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from grandtour.core.bits import BitReader, BitWriter, too_new
from grandtour.games.steam import steps
from grandtour.games.steam.goods import BOXES, COLOURS, LETTERS
from grandtour.games.steam.hexes import MOST_SEA_LINKS, SEA, SIZE, Hex, column_row, hex_at
from grandtour.games.steam.steps import Step, Word
from grandtour.games.steam.tiles import TILES, Kind


class _Field(NamedTuple):
    pack: Callable[[BitWriter, Any], None]
    unpack: Callable[[BitReader], Any]


def _one_of(values: Sequence[Any]) -> _Field:
    places = {value: place for place, value in enumerate(values)}
    return _Field(
        lambda out, value: out.below(places[value], len(values)), lambda bits: bits.one_of(values)
    )


def _up_to_six(field: _Field) -> _Field:
    def pack(out: BitWriter, values: Sequence[Any]) -> None:
        out.below(len(values) - 1, 6)
        for value in values:
            field.pack(out, value)

    return _Field(pack, lambda bits: tuple(field.unpack(bits) for _ in range(bits.below(6) + 1)))


def _pack_hex(out: BitWriter, at: Hex) -> None:
    for part in column_row(at):
        out.below(part, SIZE)


def _pack_way(out: BitWriter, way: int) -> None:
    out.below(min(way, SEA), SEA + 1)
    if way >= SEA:
        out.below(way - SEA, MOST_SEA_LINKS)


def _unpack_way(bits: BitReader) -> int:
    way = bits.below(SEA + 1)
    return way if way < SEA else SEA + bits.below(MOST_SEA_LINKS)


_NUMBER = _Field(BitWriter.number, BitReader.number)
_HEX = _Field(_pack_hex, lambda bits: hex_at(bits.below(SIZE), bits.below(SIZE)))
_COLOUR = _one_of(COLOURS)
_TILE = _one_of(TILES)

# Each kind of step with its prefix and its fields, in the order of the class's own.
# The prefixes that begin 111111 are free for new kinds.
_CODES: dict[Any, tuple[str, tuple[_Field, ...]]] = {
    steps.Build: ("00", (_HEX, _TILE)),
    steps.Draw: ("010", (_COLOUR,)),
    steps.Deliver: (
        "011",
        (_HEX, _COLOUR, _up_to_six(_Field(_pack_way, _unpack_way))),
    ),
    steps.Issue: ("1000", (_NUMBER,)),
    steps.Bid: ("1001", (_NUMBER,)),
    steps.Choose: ("1010", (_one_of(tuple(steps.Action)),)),
    Word.DROP: ("1011", ()),
    Word.DONE: ("1100", ()),
    steps.Roll: ("11010", (_up_to_six(_one_of(range(1, 7))),)),
    Word.IMPROVE: ("11011", ()),
    Word.SKIP: ("11100", ()),
    steps.Place: ("111010", (_COLOUR, _one_of(range(len(BOXES))))),
    steps.Urbanize: ("111011", (_HEX, _one_of(LETTERS))),
    steps.Spread: ("111100", (_HEX,)),
    Word.PASS: ("1111010", ()),
    steps.Buy: ("1111011", (_one_of(range(MOST_SEA_LINKS)),)),
    steps.Ignite: ("1111100", (_HEX,)),
    steps.Order: ("1111101", (_up_to_six(_one_of(range(6))),)),
}
_KINDS = {prefix: kind for kind, (prefix, _) in _CODES.items()}
_LONGEST = max(map(len, _KINDS))
_COMPLEX = (Kind.COEXISTING, Kind.CROSSING)


def pack(step: Step, out: BitWriter) -> None:
    prefix, fields = _CODES[step if isinstance(step, Word) else type(step)]
    out.bits(int(prefix, 2), len(prefix))
    if not isinstance(step, Word):
        for field, name in zip(fields, step.__match_args__, strict=False):
            field.pack(out, getattr(step, name))
    if isinstance(step, steps.Build) and step.tile.kind in _COMPLEX:
        out.bits(step.carrier, 1)


def unpack(bits: BitReader) -> Step:
    prefix = ""
    while prefix not in _KINDS:
        if len(prefix) == _LONGEST:
            raise too_new("it has a new kind of step")
        prefix += "01"[bits.bits(1)]
    kind = _KINDS[prefix]
    if isinstance(kind, Word):
        return kind
    values = [field.unpack(bits) for field in _CODES[kind][1]]
    if kind is steps.Build and values[1].kind in _COMPLEX:
        values.append(bits.bits(1))
    step: Step = kind(*values)
    return step
