"""HTML and SVG as text. Anything that is not Markup is escaped, so users' text stays text."""

from collections.abc import Iterable
from functools import lru_cache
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


def _text(parts: Iterable[Content]) -> str:
    texts: list[str] = []
    for part in parts:
        if type(part) is Markup:
            texts.append(part)
        elif isinstance(part, str):
            texts.append(escape(part))
        elif part is not None and part is not False:
            texts.append(str(part) if isinstance(part, int) else _text(part))
    return "".join(texts)


def join(*content: Content) -> Markup:
    return Markup(_text(content))


def el(tag: str, /, *content: Content, **attributes: Attribute) -> Markup:
    """An element. `cls` is `class`, `_` in a name is `-`, and None or False leaves one out.

    >>> el("b", "A & B", cls="name", data_seat=0, hidden=False)
    '<b class="name" data-seat="0">A &amp; B</b>'
    """
    start = _start_tag(tag, **attributes)
    if tag in _VOID:
        return Markup(start)
    return Markup(f"{start}{_text(content) if content else ''}</{tag}>")


# A click changes few of a page's tags.
@lru_cache(maxsize=1024, typed=True)
def _start_tag(tag: str, /, **attributes: Attribute) -> str:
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
    return f"<{start}>"


def classes(*names: str | bool | None) -> str:
    """Class names, leaving out those of the form `condition and "name"` that do not apply."""
    return " ".join([name for name in names if name and name is not True])


def points(corners: Iterable[tuple[float, float]]) -> str:
    return " ".join(f"{round(x, 1):g},{round(y, 1):g}" for x, y in corners)


@lru_cache(maxsize=512)
def translate(x: float, y: float) -> str:
    return f"translate({points([(x, y)])})"
