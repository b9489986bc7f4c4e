"""The analysis on the board: each choice with the margin that it leads to."""

from collections.abc import Iterator, Mapping

from grandtour.draw.markup import Markup, classes, el, translate
from grandtour.draw.scene import Scene
from grandtour.draw.words import signed
from grandtour.games.queensland.board import squares_in
from grandtour.games.queensland.drawing.geometry import box_of
from grandtour.games.queensland.rules import Board, Queensland, Turn

_HEIGHT = 34

_ROOMY = 25
"""The most squares that a board may have, for a tag on every choice to leave it readable."""
_FEW = 4
_SHADES = 4


def _result(margin: int) -> str:
    return "win" if margin > 0 else "loss" if margin < 0 else "tie"


def value_in_words(value: float, exact: bool) -> str:
    margin = round(value)
    words = f"{_result(margin)} by {abs(margin)}" if margin else "tie"
    return f"a {words}" if exact else f"an estimated {words}"


def _value_tint(value: float, exact: bool) -> str:
    """The classes that colour a square or a tag."""
    return classes(f"q-{_result(round(value))}", not exact and "q-estimate")


def _rank_tints(values: Mapping[str, float]) -> dict[str, str]:
    """For a large board: the best margin darkest, then ever paler, and the worst not at all."""
    best, *rest = sorted({round(value) for value in values.values()}, reverse=True) or [0]
    ranks = {best: 1} | {margin: 2 + n * _SHADES // len(rest) for n, margin in enumerate(rest)}
    return {
        name: f"q-rank-{ranks[round(value)]}"
        for name, value in values.items()
        if rest and round(value) != rest[-1] and ranks[round(value)] <= _SHADES
    }


def tints(rules: Queensland, scene: Scene[Board, Turn]) -> dict[str, str]:
    """The classes that colour each choice's square."""
    if len(rules.squares) > _ROOMY:
        return _rank_tints(scene.values)
    return {name: _value_tint(value, scene.exact) for name, value in scene.values.items()}


def _numbered(rules: Queensland, scene: Scene[Board, Turn], board: Board) -> list[str]:
    """On a large board: the best few, and exact margins that cover no piece and no line."""
    values = scene.values
    if len(rules.squares) <= _ROOMY or not values:
        return list(values)
    gaps = [link.gap for seat in (0, 1) for link in rules.links(board, seat)]
    busy = {*squares_in(board[0] | board[1]), *(at for gap in gaps for at in gap)}
    best = sorted(values, key=lambda name: -values[name])[:_FEW]
    return [
        name
        for name in values
        if name in best or (scene.exact and rules.squares.index(name) not in busy)
    ]


def tags(rules: Queensland, scene: Scene[Board, Turn], board: Board) -> Iterator[Markup]:
    """Margins in figures, each hanging from its square's top right corner.

    The best stand out, unless all are equal. The styles keep a tag legible at any size.
    """
    margins = {round(value) for value in scene.values.values()}
    for name in _numbered(rules, scene, board):
        value, (x, y, side, _) = scene.values[name], box_of(rules, rules.squares.index(name))
        text = signed(round(value)) + ("" if scene.exact else "?")
        width = max(_HEIGHT, 16 * len(text) + 12)
        best = len(margins) > 1 and round(value) == max(margins)
        tag = el(
            "g",
            el("rect", x=-width, width=width, height=_HEIGHT, rx=10),
            el("text", text, x=-width / 2, y=_HEIGHT / 2),
            cls=classes("q-value", _value_tint(value, scene.exact), best and "best"),
        )
        yield el("g", tag, transform=translate(x + side - 3, y + 3))
