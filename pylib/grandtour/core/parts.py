"""A link's optional, tagged parts. See docs/formats.md."""

from collections import defaultdict
from enum import IntEnum

from grandtour.core.bits import BitReader, BitWriter, too_new
from grandtour.core.orders import Order, make_order
from grandtour.core.setup import LEVELS, Setup, clean_series


class Part(IntEnum):
    """Never reuse a number."""

    SERIES = 0
    BY_LINK = 1
    BOTS = 2
    ORDERS = 3
    BOOKMARK = 4


def write_parts(setup: Setup) -> list[tuple[Part, bytes]]:
    parts = defaultdict[Part, BitWriter](BitWriter)
    if setup.series:
        parts[Part.SERIES].number(setup.series.games)
        for total in setup.series.totals:
            parts[Part.SERIES].signed(total)
    if setup.by_link:
        parts[Part.BY_LINK] = BitWriter()
    if setup.bots:
        for seat in range(len(setup.names)):
            parts[Part.BOTS].number((None, *LEVELS).index(setup.level(seat)))
    if setup.orders:
        parts[Part.ORDERS].number(len(setup.orders))
        for order in setup.orders:
            _write_order(setup, order, parts[Part.ORDERS])
    if setup.bookmark is not None:
        parts[Part.BOOKMARK].number(setup.bookmark)
    return [(tag, out.to_bytes()) for tag, out in sorted(parts.items())]


def read_part(setup: Setup, tag: int, part: BitReader) -> Setup:
    if tag == Part.SERIES:
        games, totals = part.number(), [part.signed() for _ in setup.names]
        return setup._replace(series=clean_series(games, totals, len(totals)))
    if tag == Part.BY_LINK:
        return setup._replace(by_link=True)
    if tag == Part.BOTS:
        codes = [part.number() for _ in setup.names]
        if max(codes) > len(LEVELS):
            raise too_new("it has a new kind of computer player")
        return setup.with_bots({seat: LEVELS[code - 1] for seat, code in enumerate(codes) if code})
    if tag == Part.ORDERS:
        count = part.number()
        if count > len(setup.names) * len(setup.rules.order_kinds):
            raise too_new("it has more standing orders than this version allows")
        return setup.with_orders(_read_order(setup, part) for _ in range(count))
    if tag == Part.BOOKMARK:
        return setup._replace(bookmark=part.number())
    # Skipping it would drop the part from the next link, and lose it for the other players.
    raise too_new("it has a part that this version does not know")


def _write_order(setup: Setup, order: Order, out: BitWriter) -> None:
    out.below(order.seat, len(setup.names))
    out.number(setup.rules.order_kinds.index(order.kind))
    out.flag(order.round is not None)
    if order.round is not None:
        out.number(order.round)
    out.number(len(order.values))
    for field, value in zip(order.kind.fields, order.values, strict=True):
        field.pack(value, out)


def _read_order(setup: Setup, bits: BitReader) -> Order:
    seat, code, kinds = bits.below(len(setup.names)), bits.number(), setup.rules.order_kinds
    if code >= len(kinds):
        raise too_new("it has a new kind of standing order")
    round = bits.number() if bits.flag() else None
    count, fields = bits.number(), kinds[code].fields
    if count > len(fields):
        raise too_new("a standing order has new settings")
    return make_order(seat, kinds[code], {f.name: f.unpack(bits) for f in fields[:count]}, round)
