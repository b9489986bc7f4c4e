"""The corner of the map: its title, or in the windmill game the two tracks."""

from collections.abc import Iterator

from grandtour.draw.marks import seat_mark
from grandtour.draw.markup import Markup, el, translate
from grandtour.games.australia.drawing.shapes import SIGNS, WINDMILL
from grandtour.games.australia.pieces import RANGER_TRACK, WINDMILL_TRACK
from grandtour.games.australia.state import Source

BOX = (22, 726, 580, 100)
_PITCH = 38


def _frame(*content: Markup | Iterator[Markup]) -> Markup:
    left, top, width, height = BOX
    frame = el("rect", width=width, height=height, rx=12, cls="au-frame")
    return el("g", frame, content, transform=translate(left, top), cls="au-inset")


_NOTICE = "an unofficial board of our own design"

TITLE = _frame(
    el("text", "Australia", x=290, y=48, cls="au-title"),
    el("text", _NOTICE, x=290, y=83, cls="au-subtitle"),
)
NOTICE = el("text", _NOTICE, x=350, y=716, cls="au-subtitle au-notice")
"""For when the tracks take the title's place."""


def tracks(
    value: int, counters: tuple[Source, ...], track: tuple[int, ...], old: int, due: str
) -> Markup:
    """The rangers after the first `old` are yet to be confirmed."""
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
        el("text", due, x=388, y=37, cls="au-due"),
        (_ranger_space(n, track, n >= old) for n in range(RANGER_TRACK)),
    )


def _ranger_space(n: int, track: tuple[int, ...], pending: bool) -> Markup:
    place = translate(136 + n * _PITCH, 72)
    if n >= len(track):
        return el("circle", r=16, transform=place, cls="au-space")
    return el(
        "g",
        el("circle", r=16, cls="au-held pending" if pending else "au-held"),
        seat_mark(track[n]),
        transform=place,
        cls=f"seat-{track[n]}",
    )
