"""Buttons, icons and the bar that several screens share."""

from functools import cache

from grandtour.draw.markup import Attribute, Content, Markup, classes, el
from grandtour.ui.state import Dialog, Pace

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
    "forward": "M9 5l7 7-7 7",
    "first": "M18 5l-7 7 7 7M6 5v14",
    "last": "M6 5l7 7-7 7M18 5v14",
    "more": "M4 6h16M4 12h16M4 18h16",
    "hint": "M9 18h6M10 21h4M9 15c0-2-3-3-3-6a6 6 0 0 1 12 0c0 3-3 4-3 6z",
    "replay": "M4 5v5h5M4.5 10a8 8 0 1 1 .3 5M12 8v4l3 2",
    "orders": "M6 3h12v18H6zM9 8h6M9 12h6M9 16h3",
    "qr": "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h3v3h3v3M14 20h2",
    "download": "M12 4v11M8 11l4 4 4-4M5 20h14",
    "picture": "M3 5h18v14H3zM3 16l5-5 5 5 3-3 5 5M16 9h.1",
    "pencil": "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
    "bin": "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5",
    "plus": "M12 5v14M5 12h14",
    "minus": "M5 12h14",
    "grow": "M14 4h6v6M20 4l-6 6M10 20H4v-6M4 20l6-6",
    "shrink": "M20 10h-6V4M14 10l6-6M4 14h6v6M10 14l-6 6",
    "redo": "M15 5l5 5-5 5M20 10H10a5 5 0 0 0 0 10h3",
    "words": "M4 6h16M4 10h12M4 14h16M4 18h8",
    "talk": "M4 5h16v11h-9l-4 4v-4H4zM8 9h8M8 12.5h5",
    "sound": "M4 9h4l5-4v14l-5-4H4zM16.5 9a4 4 0 0 1 0 6M19 6a8 8 0 0 1 0 12",
    "muted": "M4 9h4l5-4v14l-5-4H4zM17 9.5l5 5M22 9.5l-5 5",
    "log": "M9 6h11M9 12h11M9 18h11M4 6h.5M4 12h.5M4 18h.5",
    "key": "M12 3a9 9 0 1 0 0 18a9 9 0 0 0 0-18M12 11v6M12 7.5v.1",
    "cards": "M10 4h10v14H10zM10 7.5L3.5 9.5l3.5 12 8-2.5",
    "goods": "M12 3l8 4.5v9L12 21l-8-4.5v-9zM4 7.5l8 4.5 8-4.5M12 12v9",
    "income": "M5 20v-6M12 20V9M19 20V4",
    "projects": "M6 21V4h13l-3 4.5 3 4.5H6",
    "scores": "M4 4v16h16M8 15l4-5 3 3 5-7",
    "panel": "M4 4h16v16H4zM4 10h16M10 10v10",
    "cup": "M7 4h10v5a5 5 0 0 1-10 0zM7 6H3.5c0 3 1 5 4 5M17 6h3.5c0 3-1 5-4 5M12 14v6M8 20h8",
    "fork": "M12 21v-8L6 5M12 13l6-8M5 10V4h5M19 10V4h-5",
    "bell": "M6 17v-6a6 6 0 0 1 12 0v6l2 2H4zM10 22h4",
    "stop": "M6 6h12v12H6z",
    "fit": "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
}


@cache
def glyph(name: str) -> Markup:
    return el(
        "svg", el("path", d=_GLYPHS[name]), viewBox="0 0 24 24", cls="glyph", aria_hidden="true"
    )


def tab_glyph(key: str) -> Markup:
    """A game's panel has a picture of its own if its title is one of the usual ones."""
    return glyph(key if key in _GLYPHS else "panel")


def action(name: str, *content: Content, cls: str = "", **attributes: Attribute) -> Markup:
    """A button for one of the reducer's actions."""
    return el(
        "button", content, type="button", cls=classes("button", cls), data_act=name, **attributes
    )


def opener(dialog: Dialog, *content: Content, cls: str = "") -> Markup:
    return action("dialog", *content, cls=cls, data_arg=dialog.value)


def tool(name: str, icon: str, label: str, argument: str | None = None) -> Markup:
    """A button in the bar."""
    return action(
        name, glyph(icon), el("span", label), cls="tool", data_arg=argument, id=f"tool-{icon}"
    )


def rules_tool() -> Markup:
    return tool("dialog", "rules", "Rules", Dialog.RULES.value)


def pace_switch(chosen: Pace) -> Markup:
    paces = (
        action(
            "pace",
            pace.name.capitalize(),
            data_arg=pace.name,
            aria_pressed=str(pace is chosen).lower(),
            cls="small",
        )
        for pace in Pace
    )
    label = el("span", "Pace", cls="note")
    return el("div", label, paces, cls="row paces", role="group", aria_label="The computer’s pace")


def sound_switch(muted: bool, key: str, *label: Content, cls: str = "") -> Markup:
    return action(
        "sound",
        glyph("muted" if muted else "sound"),
        label,
        cls=cls,
        id=key,
        role="switch",
        aria_checked=str(not muted).lower(),
        aria_label=None if label else "Sound and vibration",
        title=None if label else "Sound and vibration",
    )


def link_box(label: str, *more: Content, cls: str) -> Markup:
    return el(
        "form",
        el("label", label, for_="link-box"),
        # A text area, since a one-line box would run the lines of a record together.
        el(
            "textarea",
            id="link-box",
            name="link",
            rows=1,
            placeholder="Paste its link or record",
            autocapitalize="off",
            spellcheck="false",
        ),
        el("button", "Open", type="submit", cls="button"),
        more,
        data_submit="open",
        cls=f"link-box {cls}",
        id="link-form",
    )


def zoom_buttons() -> Markup:
    buttons = (
        el(
            "button",
            glyph(icon),
            type="button",
            cls="button",
            data_view=icon,
            aria_label=label,
            title=label,
        )
        for icon, label in (("plus", "Zoom in"), ("minus", "Zoom out"), ("fit", "Whole board"))
    )
    return el("div", buttons, cls="zoom")


@cache
def home_link() -> Markup:
    return el("a", glyph("back"), href="#", cls="button quiet leave", aria_label="All games")


def bar(title: str, *tools: Content) -> Markup:
    return el(
        "header",
        home_link(),
        el("h1", title, tabindex=-1),
        el("nav", tools, aria_label="Game"),
        cls="bar",
    )
