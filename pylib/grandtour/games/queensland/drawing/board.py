"""The board: the empty squares, the position, and the marks of a turn."""

from grandtour.draw.drawing import board_svg
from grandtour.draw.markup import Markup, el
from grandtour.draw.scene import Scene
from grandtour.games.queensland.drawing.geometry import frame
from grandtour.games.queensland.drawing.land import land
from grandtour.games.queensland.drawing.marks import marks
from grandtour.games.queensland.drawing.pieces import position
from grandtour.games.queensland.rules import Board, Queensland, Turn


def draw_board(rules: Queensland, scene: Scene[Board, Turn]) -> Markup:
    return board_svg(
        frame(rules),
        f"Queensland board, {rules.width} by {rules.height}",
        el("g", position(rules, scene), cls="decor"),
        land=land(rules),
        marks=marks(rules, scene),
    )
