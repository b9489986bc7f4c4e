"""The windmill game's two tracks, in a corner of the map."""

from grandtour.draw.drawing import shown_from
from grandtour.draw.marks import seat_mark
from grandtour.draw.markup import Markup, classes, el, translate
from grandtour.games.australia.drawing.shapes import SIGNS, WINDMILL
from grandtour.games.australia.pieces import RANGER_TRACK, WINDMILL_TRACK
from grandtour.games.australia.state import Phase, Source, State, last_turns

BOX = (56, 724, 552, 96)
_LEFT, _PITCH = BOX[0] + 128, 36


def projects_to_go(state: State) -> int:
    return WINDMILL_TRACK - len(state.counters)


def due(state: State) -> str:
    """When the windmill next scores, in few enough words for the map."""
    if state.phase is Phase.OVER:
        return "all scored"
    return "at the end" if last_turns(state) else f"{projects_to_go(state)} to go"


def tracks(value: int, counters: tuple[Source, ...], track: tuple[int, ...], when: str) -> Markup:
    left, top, width, height = BOX
    return el(
        "g",
        el("rect", x=left, y=top, width=width, height=height, rx=12, cls="au-frame"),
        el("g", WINDMILL, transform=f"{translate(left + 34, top + 46)} scale(1.45)"),
        el("text", value, x=left + 82, y=top + 80, cls="au-value", **shown_from(0.28)),
        (
            el(
                "g",
                el("rect", x=-16, y=-16, width=32, height=32, rx=7, cls="au-space"),
                n < len(counters) and el("g", SIGNS[counters[n]], transform="scale(1.3)"),
                transform=translate(_LEFT + n * _PITCH, top + 27),
            )
            for n in range(WINDMILL_TRACK)
        ),
        el("text", when, x=left + 455, y=top + 37, cls="au-due", **shown_from(0.34)),
        (el("circle", r=16, transform=_space(n), cls="au-space") for n in range(RANGER_TRACK)),
        (ranger(n, seat) for n, seat in enumerate(track)),
    )


def _space(number: int) -> str:
    return translate(_LEFT + number * _PITCH, BOX[1] + 69)


def ranger(space: int, seat: int, pending: bool = False) -> Markup:
    disc = el("circle", r=16, cls=classes("au-held", pending and "pending"))
    return el(
        "g", disc, seat_mark(seat), transform=_space(space), cls=f"seat-{seat}", data_owner=seat
    )
