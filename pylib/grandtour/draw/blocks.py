"""Blocks of HTML that rules pages, panels and controls have in common."""

from collections.abc import Iterable

from grandtour.draw.markup import Content, Markup, classes, el


def figure(picture: Markup, caption: str, cls: str | None = None) -> Markup:
    return el("figure", picture, el("figcaption", caption), cls=cls)


def bullets(*items: Content) -> Markup:
    return el("ul", (el("li", item) for item in items))


def headed_item(head: str, *words: Content) -> Markup:
    """An item of a list, which starts in bold."""
    return el("li", el("b", head), " ", words)


def table(heads: Iterable[Content], rows: Iterable[Iterable[Content]], cls: str = "") -> Markup:
    """Of figures. The first cell of each row is its heading."""

    def row(first: Content, *rest: Content) -> Markup:
        return el("tr", el("th", first, scope="row"), (el("td", cell) for cell in rest))

    head = el("thead", el("tr", (el("th", each, scope="col") for each in heads)))
    body = el("tbody", (row(*cells) for cells in rows))
    return el("table", head, body, cls=classes("figures", cls))


def unseen(*words: Content) -> Markup:
    """For screen readers alone."""
    return el("span", words, cls="unseen")
