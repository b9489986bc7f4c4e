"""Buttons, icons and the bar that several screens share."""

from grandtour.draw.markup import Attribute, Content, Markup, classes, el
from grandtour.ui.state import Dialog

_GLYPHS = {
    "back": "M15 5l-7 7 7 7",
    "close": "M6 6l12 12M18 6L6 18",
    "link": "M10 14a4 4 0 0 0 5.7 0l3.5-3.5a4 4 0 0 0-5.7-5.7l-1 1"
    "M14 10a4 4 0 0 0-5.7 0l-3.5 3.5a4 4 0 0 0 5.7 5.7l1-1",
    "share": "M12 15V3M8 7l4-4 4 4M8 11H5v10h14V11h-3",
    "undo": "M9 5L4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
    "rules": "M12 6c-2-2-6-2-9-1v14c3-1 7-1 9 1c2-2 6-2 9-1V5c-3-1-7-1-9 1v14",
    "seats": "M9 11a3.5 3.5 0 1 0 0-7a3.5 3.5 0 0 0 0 7M2.5 20a6.5 6 0 0 1 13 0"
    "M16 4.5a3.5 3.5 0 0 1 0 6.3M18 14.5a6 6 0 0 1 3.5 5.5",
    "plus": "M12 5v14M5 12h14",
    "minus": "M5 12h14",
    "fit": "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
}


def glyph(name: str) -> Markup:
    return el(
        "svg", el("path", d=_GLYPHS[name]), viewBox="0 0 24 24", cls="glyph", aria_hidden="true"
    )


def action(name: str, *content: Content, cls: str = "", **attributes: Attribute) -> Markup:
    """A button for one of the reducer's actions."""
    return el(
        "button", content, type="button", cls=classes("button", cls), data_act=name, **attributes
    )


def tool(name: str, icon: str, label: str, argument: str | None = None) -> Markup:
    """A button in the bar."""
    return action(name, glyph(icon), el("span", label), cls="tool", data_arg=argument)


def rules_tool() -> Markup:
    return tool("dialog", "rules", "Rules", Dialog.RULES.value)


def bar(title: str, *tools: Content) -> Markup:
    return el(
        "header",
        el("a", glyph("back"), href="#", cls="button quiet", aria_label="All games"),
        el("h1", title),
        el("nav", tools, aria_label="Game"),
        cls="bar",
    )
