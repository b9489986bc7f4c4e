"""What opens over a screen: the rules, the seats, taking back, and a link to copy by hand."""

from grandtour.core.rules import AnyRules
from grandtour.draw.markup import Content, Markup, el
from grandtour.games import drawing_for
from grandtour.ui.screens.widgets import action, glyph
from grandtour.ui.sharing import LOCAL_NOTE, address_of
from grandtour.ui.state import App, Device, Dialog
from grandtour.ui.table import Table


def dialog(app: App) -> Content:
    table, form = app.shown_table, app.shown_form
    if app.dialog is Dialog.RULES and form:
        return _rules(form.rules)
    if app.dialog is None or table is None:
        return None
    if app.dialog is Dialog.RULES:
        return _rules(table.match.rules)
    if app.dialog is Dialog.SEATS:
        return _seats(table)
    return _take_back(table) if app.dialog is Dialog.TAKE_BACK else _link(table, app.device)


def _frame(title: str, *body: Content, cls: str = "") -> Markup:
    close = action("close", glyph("close"), cls="quiet", aria_label="Close")
    return el(
        "dialog",
        el("header", el("h2", title, id="dialog-title"), close),
        el("div", body, cls="dialog-body prose", tabindex=0 if cls else None),
        id="dialog",
        cls=f"card {cls}",
        aria_labelledby="dialog-title",
    )


def _rules(rules: AnyRules) -> Markup:
    about = rules.about
    return _frame(
        f"How to play {about.title}",
        drawing_for(rules).rules_page(),
        el("p", about.credit, " This edition is unofficial.", cls="note"),
        cls=f"manual game-{about.name}",
    )


def _seats(table: Table) -> Markup:
    boxes = (
        el(
            "label",
            el("input", type="checkbox", name="seat", value=seat, checked=seat in table.here),
            table.story.drawing.badge(seat),
            name,
            cls="seat-box",
        )
        for seat, name in enumerate(table.story.names)
    )
    return _frame(
        "Who plays on this device?",
        el(
            "form",
            boxes,
            el("p", "The others play by link. Tick nobody to just watch.", cls="note"),
            el("button", "Done", type="submit", cls="button primary wide"),
            data_submit="seats",
        ),
    )


def _take_back(table: Table) -> Content:
    decision = table.story.decision
    return decision and _frame(
        "Take back a move?",
        el("p", "This takes back the last move of ", table.story.names[decision.seat], "."),
        el(
            "p",
            "Something has been revealed or drawn since, and a draw may come out differently. "
            if decision.learnt
            else "That turn is already over. ",
            "Does everyone agree?",
        ),
        el(
            "div",
            action("take-back", "Take it back", cls="primary"),
            action("close", "Keep it"),
            cls="row",
        ),
    )


def _link(table: Table, device: Device) -> Markup:
    return _frame(
        "Copy this link",
        el("p", "The browser would not copy it for you. ", device.local and LOCAL_NOTE),
        el(
            "textarea",
            address_of(table, device),
            readonly=True,
            rows=5,
            autofocus=True,
            aria_label="Link",
        ),
    )
