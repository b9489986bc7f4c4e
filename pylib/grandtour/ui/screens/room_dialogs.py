"""The dialogs of a room."""

from collections.abc import Callable

from grandtour.draw.markup import Content, Markup, el
from grandtour.draw.words import possessive
from grandtour.rooms import seals
from grandtour.rooms.entries import Change, Kind
from grandtour.rooms.visit import Visit
from grandtour.ui.play.table import Table
from grandtour.ui.screens.alerts import alerts_dialog
from grandtour.ui.screens.fields import text_box
from grandtour.ui.screens.frames import dialog_form, frame, question
from grandtour.ui.screens.qr import qr_code
from grandtour.ui.screens.room import asking, seat_button
from grandtour.ui.screens.room_words import people
from grandtour.ui.screens.widgets import action, glyph
from grandtour.ui.state import App, Dialog

NO_PUBLIC_ADDRESS = (
    "This copy of Grand Tour has no public address. Friends paste this into their own copy."
)


def _address(app: App, label: str, may_share: bool) -> Content:
    local, address = app.device.local, app.shared_address
    code = qr_code(address) if app.can_draw_qr else el("div", cls="qr")
    share = may_share and app.device.can_share and not local
    return (
        el("p", NO_PUBLIC_ADDRESS, cls="warning") if local else code,
        el("textarea", address, readonly=True, rows=3, aria_label=label, cls="address"),
        el(
            "div",
            share and action("share", glyph("share"), "Share", cls="primary"),
            action("copy-link", glyph("link"), "Copy", cls="" if share else "primary"),
            action("close", "Done"),
            cls="row even",
        ),
    )


def _invite(app: App, _: Visit, __: Table) -> Markup:
    note = "One invitation does for everyone. Whoever has it can watch, or take a free seat."
    return frame("Invite friends", _address(app, "Invitation", True), el("p", note, cls="note"))


def _private_link(app: App, _: Visit, __: Table) -> Markup:
    words = "Open this on your other device. It is private: whoever has it can play your seat."
    return frame("Play on another device", el("p", words), _address(app, "Private link", False))


def _proposing(change: Change, label: str) -> Markup:
    return action("propose", label, cls="small", data_arg=str(change))


def _seat(app: App, visit: Visit, table: Table, seat: int) -> Markup:
    member, room, history = visit.member, visit.member.room, table.history
    name: Content = history.names[seat]
    to_computer = bool(member.seats) and any(room.owners[:seat] + room.owners[seat + 1 :])
    computer = to_computer and _proposing(Change(Kind.COMPUTER, seat), "Give to the computer")
    if seat in member.seats:
        label = f"Name of player {seat + 1}"
        name = text_box(f"name:{seat}", member.match.names[seat], aria_label=label, dir="auto")
        leave = action("give-up-seat", "Give up", cls="small", data_arg=seat)
        state, buttons = "you", [seat in member.provisional and leave, computer]
    elif level := room.setup.level(seat):
        state, buttons = f"{level} computer", [_proposing(Change(Kind.SEAT, seat), "Take over")]
    elif seat in room.free_seats:
        words = "Sit here too" if member.seats else "Sit here"
        state, buttons = "free", [seat_button(seat, words, cls="small"), computer]
    else:
        state = "here now" if seat in visit.seats_present(app.now) else "away"
        buttons = [_proposing(Change(Kind.SEAT, seat), "Ask for this seat"), computer]
    return el(
        "li",
        el("div", history.drawing.badge(seat), name, el("span", state, cls="note"), cls="seat-row"),
        el("div", buttons, cls="row"),
        id=f"room-seat-{seat}",
    )


def _seats(app: App, visit: Visit, table: Table) -> Markup:
    seats = (_seat(app, visit, table, seat) for seat in range(table.match.rules.players))
    rows = el("ul", seats, cls="room-seats")
    note = "A seat changes hands only if every other player agrees. Watchers have no say."
    body = dialog_form("names", rows) if visit.member.seats else rows
    return frame("Who plays where?", el("p", note, cls="note"), body)


def _proposal(app: App, visit: Visit, table: Table) -> Content:
    if app.playing is None or (change := app.playing.proposal) is None:
        return None
    member, names = visit.member, table.history.names
    others = change.voters(member.room.owners) - {member.key}
    if change.kind is Kind.BACK:
        title: Content = "Take back your last turn?"
        words = "It has been sent, and any later moves would go too. "
    elif change.kind is Kind.COMPUTER:
        title, words = ("Give ", possessive(names[change.number]), " seat to the computer?"), ""
    else:
        title = "Play ", possessive(names[change.number]), " seat on this device?"
        words = "That is for a seat whose device is lost, or that the computer has. "
    alone = "No other player has a say, so it happens at once. "
    consent = (people(member.room, others, names), " must agree. ") if others else alone
    note = el("p", words, consent, "It will show in the log.")
    return question(title, note, "ask", "Ask" if others else "Do it", str(change))


def _leave(_: App, visit: Visit, __: Table) -> Markup:
    member = visit.member
    words = el(
        "p",
        "This device gets the game as an ordinary one, and you send its link after each turn. "
        "The others are told, and the room stays in My games.",
    )
    if member.open_match.length == member.match.length:
        again = bool(seals.choosers(member.turn.tip)) and "Cards chosen so far are chosen again."
        return question(
            "Go on by links?", (words, again and el("p", again)), "go-by-links", "Go on by links"
        )
    warning = (
        "A link cannot hold a sealed card. Unless all agree to open them, "
        "this round starts again, and its moves so far are lost."
    )
    may_ask = bool(member.seats) and not member.room.position.shown
    buttons = (
        may_ask and asking(Change(Kind.SHOW), "Ask to open the cards", cls="primary"),
        action("go-by-links", "Start the round again"),
    )
    return frame(
        "Go on by links?", words, el("p", warning, cls="warning"), el("div", buttons, cls="row")
    )


IN_ROOM: dict[Dialog | None, Callable[[App, Visit, Table], Content]] = {
    Dialog.INVITE: _invite,
    Dialog.PRIVATE_LINK: _private_link,
    Dialog.SEATS: _seats,
    Dialog.PROPOSAL: _proposal,
    Dialog.ALERTS: lambda app, *_: alerts_dialog(app),
    Dialog.LEAVE: _leave,
}
