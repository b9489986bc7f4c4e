"""The analysis on the board: each choice with the margin that it leads to."""

from grandtour.draw.markup import Markup, classes, el, translate

_HEIGHT = 34


def _result(margin: int) -> str:
    return "win" if margin > 0 else "loss" if margin < 0 else "tie"


def value_in_words(value: float, exact: bool) -> str:
    margin = round(value)
    words = f"{_result(margin)} by {abs(margin)}" if margin else "tie"
    return f"a {words}" if exact else f"an estimated {words}"


def value_tint(value: float, exact: bool) -> str:
    """The classes that colour a square or a tag."""
    return classes(f"q-{_result(round(value))}", not exact and "q-estimate")


def value_tag(
    value: float, exact: bool, best: bool, corner: tuple[float, float], zoom: float
) -> Markup:
    """The margin in figures, on a tag that hangs from a square's top right corner."""
    margin = round(value)
    text = (f"{margin:+}".replace("-", "−") if margin else "0") + ("" if exact else "?")
    width = max(_HEIGHT, 17 * len(text) + 16)
    return el(
        "g",
        el("rect", x=-width, width=width, height=_HEIGHT, rx=10),
        el("text", text, x=-width / 2, y=_HEIGHT / 2),
        transform=f"{translate(*corner)} scale({zoom:.2g})",
        cls=classes("q-value", value_tint(value, exact), best and "best"),
    )
