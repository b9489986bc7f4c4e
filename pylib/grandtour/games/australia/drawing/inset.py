"""The corner of the map: the key, or in the windmill game the two tracks."""

from collections.abc import Iterator
from functools import cache

from grandtour.draw.marks import seat_mark
from grandtour.draw.markup import Markup, el, translate
from grandtour.games.australia.drawing.shapes import GEAR, LEAF, SIGNS, WINDMILL, base_piece
from grandtour.games.australia.pieces import RANGER_TRACK, WINDMILL_TRACK
from grandtour.games.australia.state import NOBODY, Source

BOX = (22, 726, 580, 100)
_PITCH = 38


def _frame(*content: Markup | Iterator[Markup]) -> Markup:
    left, top, width, height = BOX
    frame = el("rect", width=width, height=height, rx=12, cls="au-frame")
    return el("g", frame, content, transform=translate(left, top), cls="au-inset")


@cache
def key() -> Markup:
    entries = (
        (LEAF, "bases held, of all its bases"),
        (GEAR, "rangers there, of the exact number"),
        (el("g", base_piece(True, NOBODY, 0), transform="scale(.7)"), "a ship scores double"),
    )
    return _frame(
        el("text", "Australia", x=110, y=54, cls="au-title"),
        el("text", "an unofficial board of our own", x=110, y=76, cls="au-subtitle"),
        (
            el("g", shape, el("text", words, x=20, y=6), transform=translate(244, 23 + 27 * row))
            for row, (shape, words) in enumerate(entries)
        ),
    )


def tracks(value: int, counters: tuple[Source, ...], track: tuple[int, ...], old: int) -> Markup:
    """The rangers after the first `old` are yet to be confirmed."""
    left = WINDMILL_TRACK - len(counters)
    return _frame(
        el("g", WINDMILL, transform="translate(36,50) scale(1.45)"),
        el("text", value, x=88, y=82, cls="au-title"),
        (
            el(
                "g",
                el("rect", x=-16, y=-16, width=32, height=32, rx=7, cls="au-space"),
                n < len(counters) and el("g", SIGNS[counters[n]], transform="scale(1.3)"),
                transform=translate(136 + n * _PITCH, 28),
            )
            for n in range(WINDMILL_TRACK)
        ),
        el("text", f"scores in {left} more", x=394, y=35, cls="au-due"),
        (_ranger_space(n, track, n >= old) for n in range(RANGER_TRACK)),
    )


def _ranger_space(n: int, track: tuple[int, ...], pending: bool) -> Markup:
    place = translate(136 + n * _PITCH, 72)
    if n >= len(track):
        number = el("text", n + 1, y=5, cls="au-subtitle")
        return el("g", el("circle", r=16, cls="au-space"), number, transform=place)
    return el(
        "g",
        el("circle", r=16, cls="au-held pending" if pending else "au-held"),
        seat_mark(track[n]),
        transform=place,
        cls=f"seat-{track[n]}",
    )
