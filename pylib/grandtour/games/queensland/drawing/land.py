"""The empty board: its frame, letters and squares."""

from functools import lru_cache

from grandtour.draw.markup import Markup, el
from grandtour.games.queensland.board import FILES
from grandtour.games.queensland.drawing.geometry import SQUARE, frame, margin
from grandtour.games.queensland.drawing.pieces import tile
from grandtour.games.queensland.rules import Queensland


@lru_cache(maxsize=4)
def land(rules: Queensland) -> Markup:
    (x, y, width, height), room = frame(rules), margin(rules)
    below = rules.height * SQUARE + room * 0.42
    files = (el("text", FILES[n], x=(n + 0.5) * SQUARE, y=below) for n in range(rules.width))
    ranks = (
        el("text", rules.height - n, x=-room / 2, y=(n + 0.5) * SQUARE) for n in range(rules.height)
    )
    squares = (
        tile(rules, square, "q-light" if sum(divmod(square, rules.width)) % 2 else "q-dark")
        for square in range(len(rules.squares))
    )
    return el(
        "g",
        el("rect", x=x, y=y, width=width, height=height, rx=room / 2, cls="q-frame"),
        el("g", files, ranks, font_size=room / 2, cls="q-labels"),
        squares,
        aria_hidden="true",
    )
