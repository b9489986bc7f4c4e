"""The set-up screen, made from a game's own description of its options."""

from collections.abc import Iterable
from typing import Any

from grandtour.core.options import Choice, Flag, Number, Option, Value
from grandtour.core.setup import default_name
from grandtour.draw.markup import Content, Markup, classes, el
from grandtour.games import drawing_for
from grandtour.ui.assets import cover_path
from grandtour.ui.form import Form
from grandtour.ui.screens.widgets import bar, rules_tool


def setup(form: Form) -> Markup:
    about, drawing = form.kind.about, drawing_for(form.rules)
    intro = el(
        "section",
        el("img", src=cover_path(form.game), alt="", width=480, height=280),
        el("p", about.blurb, cls="lead"),
        el("p", about.credit, " This edition is unofficial.", cls="note"),
        cls="intro",
    )
    fields = el(
        "form",
        _presets(form),
        el(
            "fieldset",
            el("legend", "Players"),
            len(about.players) > 1
            and _switch(
                "players", "Number of players", form.players, ((n, n) for n in about.players)
            ),
            (_seat(form, seat, drawing.badge(seat)) for seat in range(form.players)),
        ),
        _variants(form),
        el("div", drawing.setup_notes(), cls="note prose"),
        el(
            "div",
            el("p", form.problem, cls="warning", role="alert", hidden=not form.problem),
            el(
                "button",
                "Start game",
                type="submit",
                cls="button primary",
                disabled=bool(form.problem),
            ),
            cls="start",
        ),
        data_submit="start",
        data_edit=True,
        cls="card",
    )
    return el(
        "div",
        bar(about.title, rules_tool()),
        el("main", intro, fields, cls="setup"),
        id=f"setup-{form.game}",
        cls=f"game-{form.game}",
    )


def _radio(name: str, value: Value, checked: bool, *label: Content) -> Markup:
    button = el("input", type="radio", name=name, value=str(value), checked=checked)
    return el("label", button, el("span", label))


def _switch(name: str, label: str, value: Value, values: Iterable[tuple[Value, Content]]) -> Markup:
    radios = (_radio(name, each, each == value, text) for each, text in values)
    return el("div", radios, cls="switch", role="radiogroup", aria_label=label)


def _presets(form: Form) -> Content:
    radios = [
        _radio("preset", n, form.follows(preset), el("b", preset.label), el("small", preset.about))
        for n, preset in enumerate(form.kind.presets)
    ]
    return radios and el("fieldset", el("legend", "Game"), el("div", radios, cls="presets"))


def _seat(form: Form, seat: int, badge: Markup) -> Markup:
    return el(
        "div",
        badge,
        el(
            "input",
            type="text",
            name=f"name:{seat}",
            value=form.names[seat],
            placeholder=default_name(seat),
            aria_label=f"Name of player {seat + 1}",
            autocomplete="off",
            dir="auto",
        ),
        _switch(
            f"where:{seat}",
            f"Where player {seat + 1} plays",
            "link" if seat in form.remote else "here",
            [("here", "Here"), ("link", "By link")],
        ),
        cls="seat-row",
    )


def _variants(form: Form) -> Content:
    """The options, unless the presets already offer all that there is to choose."""
    declared, presets = form.kind.declared, form.kind.presets
    only = declared[0] if len(declared) == 1 else None
    if isinstance(only, Choice) and len(presets) == len(only.values):
        return None
    changed = f" · {len(form.chosen)} changed" if form.chosen else ""
    return bool(declared) and el(
        "details",
        el("summary", "Variants", el("span", changed, cls="note")),
        (_option(form, option) for option in declared),
        id="variants",
    )


def _option(form: Form, option: Option[Any]) -> Markup:
    name, value = f"option:{option.name}", form.values[option.name]
    live = option.matters(form.values)
    if isinstance(option, Flag):
        control = el(
            "input", type="checkbox", id=name, name=name, checked=value is True, disabled=not live
        )
    elif isinstance(option, Number | Choice):
        listing: Option[Any] = option
        entries = (
            el("option", listing.show(each), value=str(each), selected=each == value)
            for each in option.values
        )
        control = el("select", entries, id=name, name=name, disabled=not live)
    else:
        control = el(
            "input",
            type="text",
            id=name,
            name=name,
            value=str(value),
            spellcheck="false",
            autocomplete="off",
        )
    label = el("label", option.label, option.about and el("small", option.about), for_=name)
    return el("div", label, control, cls=classes("option", not live and "moot"))
