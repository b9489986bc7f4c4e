"""HTML and SVG as text. Anything that is not Markup is escaped, so users' text stays text."""

from collections.abc import Iterable
from typing import TypeAlias


class Markup(str):
    """Text that is already safe to put in a page. Adding to it or formatting it undoes that."""

    __slots__ = ()


Content: TypeAlias = "str | int | Iterable[Content] | None"
"""None and False stand for nothing, so that `condition and el(...)` works."""

Attribute = str | float | None

EMPTY = Markup()

_VOID = frozenset(("br", "hr", "img", "input"))


def escape(text: str) -> str:
    return (
        text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;").replace('"', "&quot;")
    )


def _text(content: Content) -> str:
    if isinstance(content, str):
        return content if isinstance(content, Markup) else escape(content)
    if content is None or content is False:
        return ""
    if isinstance(content, int):
        return str(content)
    return "".join([_text(part) for part in content])


def join(*content: Content) -> Markup:
    return Markup(_text(content))


def el(tag: str, /, *content: Content, **attributes: Attribute) -> Markup:
    """An element. `cls` is `class`, `_` in a name is `-`, and None or False leaves one out.

    >>> el("b", "A & B", cls="name", data_seat=0, hidden=False)
    '<b class="name" data-seat="0">A &amp; B</b>'
    """
    start = tag
    for key, value in attributes.items():
        if value is None or value is False:
            continue
        name = "class" if key == "cls" else key.rstrip("_").replace("_", "-")
        if value is True:
            start += f' {name}=""'
        elif isinstance(value, str):
            start += f' {name}="{escape(value)}"'
        else:
            start += f' {name}="{round(value, 2)}"'
    return Markup(f"<{start}>" if tag in _VOID else f"<{start}>{_text(content)}</{tag}>")


def classes(*names: str | bool | None) -> str:
    """Class names, leaving out those of the form `condition and "name"` that do not apply."""
    return " ".join(name for name in names if isinstance(name, str) and name)


def points(corners: Iterable[tuple[float, float]]) -> str:
    return " ".join(f"{round(x, 1):g},{round(y, 1):g}" for x, y in corners)


def translate(x: float, y: float) -> str:
    return f"translate({points([(x, y)])})"
