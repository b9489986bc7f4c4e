"""The parts of forms: switches, a game's options, and a seat."""

from collections.abc import Iterable
from typing import Any

from grandtour.core.options import Choice, Flag, Number, Option, Value
from grandtour.core.setup import LEVELS
from grandtour.draw.markup import Attribute, Content, Markup, classes, el
from grandtour.ui.setup_form import BY_LINK, HERE

Entries = Iterable[tuple[Value, Content]]


def radio(
    name: str, value: Value, checked: bool, *label: Content, cls: str | None = None
) -> Markup:
    button = el("input", type="radio", name=name, value=str(value), checked=checked)
    return el("label", button, el("span", label, cls="face"), cls=cls)


def switch(name: str, label: str, value: Value | None, entries: Entries) -> Markup:
    radios = (radio(name, each, each == value, text) for each, text in entries)
    return el("div", radios, cls="switch", role="radiogroup", aria_label=label)


def select(name: str, value: Value, entries: Entries, **attributes: Attribute) -> Markup:
    listed = (el("option", text, value=str(each), selected=each == value) for each, text in entries)
    return el("select", listed, id=name, name=name, **attributes)


def text_box(name: str, value: str, **attributes: Attribute) -> Markup:
    return el(
        "input", type="text", id=name, name=name, value=value, autocomplete="off", **attributes
    )


def file_button(words: str) -> Markup:
    return el("label", words, el("input", type="file", cls="unseen"), cls="button small file")


def seat_row(seat: int, badge: Markup, name: str, usual_name: str, where: str) -> Markup:
    places = [(HERE, "Here"), (BY_LINK, "By link"), *((n, f"{n.capitalize()} bot") for n in LEVELS)]
    return el(
        "div",
        badge,
        text_box(
            f"name:{seat}",
            name,
            placeholder=usual_name,
            aria_label=f"Name of player {seat + 1}",
            dir="auto",
        ),
        select(f"where:{seat}", where, places, aria_label=f"How player {seat + 1} plays"),
        cls="seat-row",
    )


def option_row(name: str, option: Option[Any], value: Value, live: bool = True) -> Markup:
    if isinstance(option, Flag):
        control = el(
            "input", type="checkbox", id=name, name=name, checked=value is True, disabled=not live
        )
    elif isinstance(option, Number | Choice):
        listing: Option[Any] = option
        entries = ((each, listing.show(each)) for each in option.values)
        control = select(name, value, entries, disabled=not live)
    else:
        control = text_box(name, str(value), spellcheck="false")
    label = el("label", option.label, option.about and el("small", option.about), for_=name)
    return el("div", label, control, cls=classes("option", not live and "moot"))
