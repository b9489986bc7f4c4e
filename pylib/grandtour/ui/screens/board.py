"""The window through which a board is seen, at the table and in the editor."""

from collections.abc import Sequence

from grandtour.draw.boxes import Box
from grandtour.draw.drawing import layers_of
from grandtour.draw.markup import Markup, el
from grandtour.ui.screens.regions import region


def zooms(board: Markup) -> bool:
    return ' data-zoom="' in board[: board.index(">")]


def board_window(board: Markup, places: Sequence[Box] = ()) -> Markup:
    """It fills its parent. `places` are ringed and brought into view."""
    start, layers = layers_of(board)
    groups = (
        region(el("g", content, id=f"board-{name}", data_layer=name))
        for name, content in layers.items()
    )
    rings = el("g", map(_ring, places), id="board-places", data_layer="places")
    svg = (start, groups, region(rings), Markup("</svg>"))
    return region(el("div", svg, id="board-window", data_board_window=True))


def _ring(place: Box) -> Markup:
    """Twice over, so that a pale edge sets it off from any ground."""
    x, y, width, height = place
    outline = el("rect", x=x, y=y, width=width, height=height, rx=min(width, height) / 3)
    return el("g", outline, outline)
