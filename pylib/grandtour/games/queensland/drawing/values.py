"""The analysis on the board: each choice with the margin that it leads to."""

from collections.abc import Mapping

from grandtour.draw.markup import Markup, classes, el, translate
from grandtour.draw.words import signed

_HEIGHT = 34

ROOMY = 25
"""The most squares that a board may have, for a tag on every choice to leave it readable."""
_FEW = 4
_SHADES = 4


def _result(margin: int) -> str:
    return "win" if margin > 0 else "loss" if margin < 0 else "tie"


def value_in_words(value: float, exact: bool) -> str:
    margin = round(value)
    words = f"{_result(margin)} by {abs(margin)}" if margin else "tie"
    return f"a {words}" if exact else f"an estimated {words}"


def value_tint(value: float, exact: bool) -> str:
    """The classes that colour a square or a tag."""
    return classes(f"q-{_result(round(value))}", not exact and "q-estimate")


def best_few(values: Mapping[str, float]) -> list[str]:
    return sorted(values, key=lambda name: -values[name])[:_FEW]


def rank_tints(values: Mapping[str, float]) -> dict[str, str]:
    """For a large board: the best margin darkest, then ever paler, and the worst not at all."""
    best, *rest = sorted({round(value) for value in values.values()}, reverse=True) or [0]
    ranks = {best: 1} | {margin: 2 + n * _SHADES // len(rest) for n, margin in enumerate(rest)}
    return {
        name: f"q-rank-{ranks[round(value)]}"
        for name, value in values.items()
        if rest and round(value) != rest[-1] and ranks[round(value)] <= _SHADES
    }


def value_tag(
    value: float, exact: bool, best: bool, corner: tuple[float, float], zoom: float
) -> Markup:
    """The margin in figures, on a tag that hangs from a square's top right corner."""
    margin = round(value)
    text = signed(margin) + ("" if exact else "?")
    width = max(_HEIGHT, 16 * len(text) + 14)
    return el(
        "g",
        el("rect", x=-width, width=width, height=_HEIGHT, rx=10),
        el("text", text, x=-width / 2, y=_HEIGHT / 2),
        transform=f"{translate(*corner)} scale({zoom:.2g})",
        cls=classes("q-value", value_tint(value, exact), best and "best"),
    )
