"""What opens over a screen."""

from collections.abc import Callable

from grandtour.core.orders import AnyOrderKind, Order
from grandtour.core.rules import AnyRules
from grandtour.core.setup import default_name
from grandtour.core.standing_orders import standing_orders
from grandtour.draw.markup import Content, Markup, el
from grandtour.draw.words import YOU
from grandtour.games import about, drawing_for
from grandtour.ui.play.handover import ordering_seat
from grandtour.ui.play.links import LOCAL_NOTE
from grandtour.ui.play.table import Table
from grandtour.ui.play.undo import withdraws_a_secret
from grandtour.ui.saves.store import MAX_TITLE, Saved
from grandtour.ui.screens.fields import option_row, seat_row, switch, text_box
from grandtour.ui.screens.frames import dialog_form, frame, question
from grandtour.ui.screens.library import MAY_BE_CLEARED
from grandtour.ui.screens.panels import spare_tabs
from grandtour.ui.screens.qr import qr_code
from grandtour.ui.screens.room_dialogs import IN_ROOM
from grandtour.ui.screens.widgets import action, glyph, opener, pace_switch, sound_switch
from grandtour.ui.setup_form import BY_LINK, HERE
from grandtour.ui.state import LEARN, App, Dialog


def dialog(app: App) -> Content:
    table, form = app.practice.table if app.practice else app.table, app.form
    if app.dialog is Dialog.RULES and form:
        warning = f"{form.problem} So these are the rules with the usual options."
        return _rules(form.rules, "" if form.rules_are_as_chosen else warning)
    if app.dialog is Dialog.RENAME:
        return _rename(app.home.renaming) if app.home and app.home.renaming else None
    if app.dialog is Dialog.EMPTY_BIN:
        words = el("p", "The deleted games can then no longer be restored.")
        return question("Delete them for good?", words, "empty-bin", "Delete for good")
    if app.dialog is Dialog.EXPORT:
        words = el("p", "Whoever has the file can play your seats in them. Keep it to yourself.")
        return question("It holds the keys to your rooms", words, "export", "Export anyway")
    if app.room and table and app.dialog in IN_ROOM:
        return IN_ROOM[app.dialog](app, app.room.visit, table)
    return _AT_TABLE[app.dialog](app, table) if app.dialog in _AT_TABLE and table else None


def _rules(rules: AnyRules, warning: str = "") -> Markup:
    facts = rules.about
    lesson = el("a", "Learn by playing", href=f"#{LEARN}{facts.name}", cls="button small")
    return frame(
        f"How to play {facts.title}",
        warning and el("p", warning, cls="warning"),
        el("p", lesson),
        drawing_for(rules).rules_page(),
        el("p", facts.credit, " This edition is unofficial.", cls="note"),
        cls=f"manual game-{facts.name}",
    )


def _rename(saved: Saved) -> Markup:
    box = text_box(
        "title",
        saved.title,
        placeholder=about(saved.game).title,
        maxlength=MAX_TITLE,
        autofocus=True,
        aria_label="Name of the game",
    )
    return frame("Rename this game", dialog_form("rename", box))


def _on_or_off(on: bool) -> Markup:
    return el("b", "On" if on else "Off", cls="state", aria_hidden="true")


def _link_items(app: App) -> Content:
    return (
        action("copy-link", glyph("link"), "Copy link"),
        app.device.can_share and action("share", glyph("share"), "Share the link"),
        action("qr", glyph("qr"), "Show a QR code"),
    )


def _room_items(table: Table) -> Content:
    return (
        bool(table.here) and opener(Dialog.ALERTS, glyph("bell"), "Tell me of my turn"),
        bool(table.here) and action("private-link", glyph("qr"), "Play on another device"),
        opener(Dialog.LEAVE, glyph("link"), "Go on by links"),
    )


def _menu(app: App, table: Table) -> Markup:
    ordering, match = ordering_seat(table) is not None, table.match
    # Whether anyone has left an order is a secret too.
    orders = match.rules.order_kinds and not table.all_here
    secret = match.to_move is not None and (match.rules.has_secrets or orders)
    record = glyph("download"), "Download the record"
    items = (
        sound_switch(app.muted, "menu-sound", "Sound and vibration", _on_or_off(not app.muted)),
        table.room and action("invite", glyph("share"), "Invite friends"),
        opener(Dialog.SEATS, glyph("seats"), "Seats and computer players"),
        not table.room
        and match.to_move is not None
        and action("host", glyph("share"), "Invite friends to a room"),
        ordering and opener(Dialog.ORDERS, glyph("orders"), "Standing orders"),
        action("replay", glyph("replay"), "Replay", data_arg=table.match.length),
        spare_tabs(app, table),
        _room_items(table) if table.room else _link_items(app),
        opener(Dialog.RECORD, record) if secret else action("save-record", record),
        action("save-picture", glyph("picture"), "Save the board as a picture"),
    )
    return frame(
        "This game",
        el("div", items, cls="menu"),
        bool(table.match.setup.bots) and not table.room and pace_switch(app.pace),
        not app.storage_kept and el("p", MAY_BE_CLEARED, cls="note"),
    )


def _seats(_: App, table: Table) -> Markup:
    match = table.match
    rows = (
        seat_row(
            seat,
            table.history.drawing.badge(seat),
            name,
            default_name(seat),
            match.setup.level(seat) or (HERE if seat in table.here else BY_LINK),
        )
        for seat, name in enumerate(match.names)
    )
    note = "“Here” is this device. With nobody here, you just watch."
    return frame("Who plays where?", dialog_form("seats", rows, el("p", note, cls="note")))


def _orders(_: App, table: Table) -> Content:
    match, seat = table.match, ordering_seat(table)
    if seat is None:
        return None
    view = match.rules.view(match.state, seat)
    given = {order.kind: order for order in standing_orders(match, seat)}
    kinds = [
        _order(kind, round, given.get(kind))
        for kind in match.rules.order_kinds
        if (round := kind.next_round(match.rules, view, seat)) is not None
    ]
    note = (
        "An order moves for you while the link is with the others, who see only the move. "
        "If you have the link anyway, or the move has become illegal, you are asked as usual."
    )
    if table.room:
        note = (
            "An order moves for you as soon as your turn comes, and the others see only the move. "
            "If the move has become illegal, you are asked as usual."
        )
    name = table.history.names[seat]
    form = dialog_form("orders", kinds or el("p", "No decision is left that an order could make."))
    if len(table.here) > 1:
        form = el("details", el("summary", "They are secret. Is only ", name, " looking?"), form)
    return frame(("Standing orders for ", name), el("p", note, cls="note"), form)


def _order(kind: AnyOrderKind, round: int, order: Order | None) -> Markup:
    when = "never" if order is None else "always" if order.round is None else "next"
    times = (("never", "Ask me"), ("next", f"Round {round}"), ("always", "Every round"))
    settings = order.settings if order else {}
    return el(
        "fieldset",
        el("legend", kind.label),
        switch(f"{kind.name}:when", f"{kind.label}: when", when, times),
        (
            option_row(f"{kind.name}:{field.name}", field, settings.get(field.name, field.default))
            for field in kind.fields
        ),
        cls="order",
    )


def _take_back(_: App, table: Table) -> Content:
    history = table.history
    if (decision := history.decision) is None:
        return None
    yours = history.plain_names[decision.seat] == YOU
    move = "your last move" if yours else ("the last move of ", history.names[decision.seat])
    return frame(
        "Take back a move?",
        el("p", "This takes back ", move, "."),
        el(
            "p",
            "Something has been revealed or drawn since, and cannot be made unseen."
            if decision.learnt
            else "It was made in secret, and its player will choose again."
            if withdraws_a_secret(table)
            else "That turn is already over.",
            len(table.here) > 1 and " Does everyone agree?",
        ),
        el(
            "div",
            action("take-back", "Take it back", cls="primary"),
            action("close", "Keep it"),
            cls="row",
        ),
    )


def _record(_: App, __: Table) -> Markup:
    words = el("p", "It shows any hidden cards and standing orders, and the game is not over.")
    return question("The record holds secrets", words, "save-record", "Download it anyway")


def _branch(_: App, table: Table) -> Markup:
    words = el(
        "p",
        "Playing on in a copy can show cards that are still secret in this game.",
        len(table.here) > 1 and " Does everyone agree?",
    )
    return question("Play on from here?", words, "branch", "Play on in a copy")


def _link(app: App, table: Table) -> Markup:
    return frame(
        "Copy this link",
        el("p", "The browser would not copy it for you. ", app.device.local and LOCAL_NOTE),
        el(
            "textarea",
            app.shared_address,
            readonly=True,
            rows=5,
            autofocus=True,
            aria_label="Link",
        ),
    )


def _qr(app: App, table: Table) -> Markup:
    return frame(
        "Hand the game to a phone",
        qr_code(app.shared_address) if app.can_draw_qr else el("p", "Drawing the code…"),
        el("p", LOCAL_NOTE if app.device.local else "Point the phone’s camera at it.", cls="note"),
    )


_AT_TABLE: dict[Dialog, Callable[[App, Table], Content]] = {
    Dialog.RULES: lambda _, table: _rules(table.match.rules),
    Dialog.MENU: _menu,
    Dialog.SEATS: _seats,
    Dialog.ORDERS: _orders,
    Dialog.TAKE_BACK: _take_back,
    Dialog.BRANCH: _branch,
    Dialog.LINK: _link,
    Dialog.QR: _qr,
    Dialog.RECORD: _record,
}
