"""Regions: the parts of a page that are sent to the browser, and patched, each by itself."""

import re
from collections.abc import Mapping

from grandtour.draw.markup import Markup, el

ROOT = "app"

# Text is escaped, so these cannot come from a player.
_OPEN, _CLOSE = "<!--(-->", "<!--)-->"
_BRACKET = re.compile(r"<!--([()])-->")
_START_TAG = re.compile(r'<([\w-]+)[^>]*? id="([\w-]+)"')


def region(element: Markup) -> Markup:
    """Make a region of an element that has an id. It may hold other regions."""
    return Markup(f"{_OPEN}{element}{_CLOSE}")


def whole(body: Markup) -> Markup:
    """As plain markup, with every region in its place."""
    return Markup(_BRACKET.sub("", body))


def split(body: Markup) -> dict[str, str]:
    """Each region's markup by its id, outer ones first, with an empty slot for each inner one.

    >>> split(el("p", region(el("b", "Hi", id="word"))))
    {'app': '<div id="app"><p><b id="word" data-slot></b></p></div>', 'word': '<b id="word">Hi</b>'}
    """
    regions: dict[str, list[str]] = {}
    unclosed = [list[str]()]
    pieces = _BRACKET.split(region(el("div", body, id=ROOT)))
    for bracket, text in zip(pieces[1::2], pieces[2::2], strict=True):
        if bracket == ")":
            unclosed.pop()
        else:
            start = _START_TAG.match(text)
            if not start or start[2] in regions:
                raise ValueError(f"A region needs an id of its own: {text[:80]}")
            tag, key = start.groups()
            unclosed[-1].append(f'<{tag} id="{key}" data-slot></{tag}>')
            unclosed.append(regions.setdefault(key, []))
        unclosed[-1].append(text)
    return {key: "".join(parts) for key, parts in regions.items()}


def changed(before: Mapping[str, str], after: Mapping[str, str]) -> list[str]:
    """The markup that a page which shows `before` lacks."""
    return [markup for key, markup in after.items() if before.get(key) != markup]
