"""The rules for a player to read, worded for the variant on the table."""

from grandtour.draw.blocks import bullets, figure
from grandtour.draw.drawing import as_figure
from grandtour.draw.markup import Markup, el, join
from grandtour.draw.scene import Scene
from grandtour.games.queensland.drawing.board import draw_board
from grandtour.games.queensland.rules import SIDES, WAYS, Queensland

_EXAMPLE = "X..X/..O./O.O./X.XO"
_LINES = {
    "all": "the same rank, file or diagonal",
    "orthogonal": "the same rank or file (diagonals do not count in this game)",
    "diagonal": "the same diagonal (ranks and files do not count in this game)",
}
_RULINGS = (
    "The published game also seats more than two players. This edition is for two.",
    "The slide comes before the placement, so a new piece cannot slide in the turn that brings it.",
    "Where sliding is optional, a slide followed by a placement on the square just left is logged "
    "as a plain placement, since it gives the same board. Where sliding is mandatory, it is "
    "refused.",
    "Where sliding is mandatory, a player with no piece that can slide just places one.",
    "Three of your pieces in a row make two lines, not three. An empty square can count for both "
    "players at once.",
    "Scoring by gaps is the published rule. Scoring by pairs is a variant of this edition.",
    "Each player has 2 to 12 pieces, and few enough that a square is still empty at the end.",
    "In the analysis, a margin is the number of points by which you would win or lose if both "
    "sides played perfectly from there on.",
)


def rules_page(rules: Queensland) -> Markup:
    return join(
        el("h3", "The aim"),
        el(
            "p",
            f"Each of you has {rules.pieces} pieces to put on a board of {rules.width} by "
            f"{rules.height} squares. When the last is down, the board is scored, and the "
            f"{'lower' if rules.misere else 'higher'} score wins. Equal scores tie.",
        ),
        el("h3", "A turn"),
        el(
            "p",
            "This game begins from a set position, with "
            f"{SIDES[rules.turns_left(rules.start()) % 2]} to move. "
            if any(rules.start())
            else "X begins, on an empty board. ",
            "You take turns. Nobody passes, and nothing is captured.",
        ),
        el(
            "ol",
            rules.slide != "never" and el("li", _sliding(rules)),
            el("li", el("b", "Place"), " a new piece on an empty square."),
        ),
        el("h3", "Scoring"),
        el(
            "p",
            f"Two of your pieces make a line if they stand on {_LINES[rules.lines]}, "
            "with no piece of either player between them. ",
            "A line scores a point for each empty square in it. A square in several lines counts "
            "in each of them."
            if rules.scoring == "gaps"
            else "Each line scores one point, however long, even between neighbours.",
            " The scores during play show how things stand; only the final board counts.",
        ),
        _example(rules),
        el("h3", "Sides"),
        el(
            "p",
            "O has the last turn, which is often an advantage. For a fair contest play two games: "
            "a rematch swaps sides and adds up the scores.",
        ),
        el("h3", "Our rulings"),
        bullets(*_RULINGS),
    )


def _sliding(rules: Queensland) -> Markup:
    how = f"It goes any distance {WAYS[rules.mover]}, over empty squares only. "
    if rules.slide == "optional":
        return join(
            el("b", "Slide"),
            f" one of your pieces, if you wish. {how}",
            "Placing on the square that it left comes to the same as not sliding, "
            "and is logged that way.",
        )
    return join(
        el("b", "Slide"),
        f" one of your pieces. {how}",
        "You must slide if you can, and may not then place on the square that it left. "
        "If none of your pieces can slide, you only place.",
    )


def _example(rules: Queensland) -> Markup:
    example = Queensland(2, {"board": _EXAMPLE, "lines": rules.lines, "scoring": rules.scoring})
    x, o = example.scores(example.start())
    return figure(
        as_figure(draw_board(example, Scene(example.start(), ("X", "O")))),
        f"Each dot is a point. Here X has {x} and O has {o}.",
    )
