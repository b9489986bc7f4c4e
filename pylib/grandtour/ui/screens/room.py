"""What the dock says in a room, where that is not an ordinary turn."""

from collections.abc import Iterator

from grandtour.core.words import counted
from grandtour.draw.markup import Content, Markup, el
from grandtour.draw.words import listed, possessive
from grandtour.rooms import seals
from grandtour.rooms.entries import Change, Kind, common_length
from grandtour.rooms.errors import TooNewError
from grandtour.rooms.member import Member
from grandtour.rooms.requests import Request
from grandtour.rooms.statements import Profile
from grandtour.rooms.talk import may_nudge
from grandtour.rooms.visit import Visit
from grandtour.ui.attention import unasked_server
from grandtour.ui.play.handover import ordering_seat
from grandtour.ui.play.history import History
from grandtour.ui.play.table import Mode, Table
from grandtour.ui.screens.fields import text_box
from grandtour.ui.screens.prompt import Card, card, headline_buttons, latest, plan_button
from grandtour.ui.screens.room_words import connection_words, people, request_words
from grandtour.ui.screens.widgets import action, glyph, opener
from grandtour.ui.sheets import LOG
from grandtour.ui.state import App, Dialog, OpenRoom


def invitation_address(app: App) -> str | None:
    return app.room and f"{app.device.address}#{app.room.visit.member.invitation.link()}"


def asking(change: Change, *label: Content, cls: str = "small") -> Markup:
    return action("ask", label, cls=cls, data_arg=str(change))


def seat_button(seat: int, *label: Content, cls: str = "") -> Markup:
    return action("take-seat", label, cls=cls, data_arg=seat, data_room="seat", data_seat=seat)


def _by_links(cls: str = "small") -> Markup:
    return opener(Dialog.LEAVE, "Go on by links", cls=cls)


def _note(*words: Content) -> Markup:
    return el("p", words, cls="note")


def room_card(app: App, room: OpenRoom, table: Table) -> Card | None:
    """None where the ordinary prompt will do."""
    visit, member = room.visit, room.visit.member
    if room.choosing_seat:
        return _seats(app, visit, table)
    if member.left:
        buttons = action("go-by-links", "Open that game"), action("come-back", "Come back")
        return card("ask", None, "You have gone on by links", None, el("div", buttons, cls="row"))
    if request := member.question or member.agreed:
        return _request(visit, request, table)
    if member.outgrown or visit.too_large:
        words = _note("Nothing is lost: it goes on by links. Send yours to the others.")
        button = action("go-by-links", "Go on by links", cls="primary")
        return card("ask", None, "This game has outgrown its room", None, words, button)
    if member.room.forked:
        return card("ask", None, *_fork_heading(member), _lines(member, True), _by_links())
    return _waiting(app, visit, table) if table.mode is Mode.WAIT else None


def _seats(app: App, visit: Visit, table: Table) -> Card:
    room, history = visit.member.room, table.history
    # Until a relay has given all that it has, a seat may only seem to be free.
    known = visit.ready or visit.member.key == room.opening.host
    seats = [
        seat_button(seat, history.drawing.badge(seat), history.names[seat], cls="free")
        for seat in room.free_seats
        if known
    ]
    name = text_box(
        "your-name",
        app.playing.typed if app.playing else "",
        placeholder="Your name, if you like",
        aria_label="Your name",
        data_input="type",
        dir="auto",
    )
    heading = "Take a seat" if seats else "Every seat is taken" if known else "Connecting…"
    return card(
        "ask lobby",
        None,
        heading,
        action("watch-room", "Just watch", cls="small"),
        seats and (name, el("div", seats, cls="row")),
        known and opener(Dialog.SEATS, "I have lost my seat’s device", cls="quiet small aside"),
    )


def _request(visit: Visit, request: Request, table: Table) -> Card:
    member, names = visit.member, table.history.names
    heading, words = request_words(member.room, request, names)
    lines = member.room.forked and _lines(member, False)
    if member.key in request.yes:
        awaited = "Waiting for ", people(member.room, request.awaited, names), " to agree. "
        withdraw = action("refuse", "Withdraw", cls="small", data_arg=request.id)
        return card("ask", None, heading, withdraw, lines, _note(awaited, connection_words(visit)))
    yes = "Rematch" if request.change.kind is Kind.REMATCH else "Agree"
    buttons = (
        action("agree", yes, cls="primary", data_arg=request.id),
        action("refuse", "No", data_arg=request.id),
    )
    return card("ask", None, heading, None, lines, _note(words), el("div", buttons, cls="row"))


def _parting(member: Member) -> int:
    """How many steps the two lines share."""
    one, other = (line.position.match.steps() for line in member.room.lines)
    return common_length(tuple(map(repr, one)), tuple(map(repr, other)))


def _fork_heading(member: Member) -> tuple[Content, Content]:
    move = History(member.match).stop_at(_parting(member) + 1)
    return f"This game went two ways at move {max(1, move)}", None


def _lines(member: Member, choosing: bool) -> Iterator[Markup]:
    parting, setup = _parting(member), member.room.setup
    for number, line in enumerate(member.room.lines):
        history = History(line.position.match.with_setup(setup))
        steps = range(parting + 1, history.match.length + 1)
        first = next((words for step in steps for words in history.lines(step)), "A secret choice.")
        words = _note(el("b", f"Line {number + 1}: "), first, f" {history.status}.")
        button = choosing and bool(member.seats) and asking(Change(Kind.KEEP, number), "This one")
        yield el("div", words, button, cls="choice")


def _whereabouts(app: App, visit: Visit, table: Table, seat: int) -> Content:
    member, names = visit.member, table.history.names
    room, choosing = member.room, seals.choosers(member.turn.tip)
    if choosing and member.turn.unsealed:
        ready = sorted(set(choosing) - set(member.turn.unsealed))
        return ready and ("Ready: ", listed(names[each] for each in ready), ".")
    if room.match.setup.level(seat) or room.awaited_seats != {seat}:
        runner = room.seats_of(room.position.runner)
        whose = possessive(names[min(runner)]) if runner else "The host’s"
        return whose, " device makes this move."
    if seat in room.free_seats:
        return "Nobody has taken that seat yet."
    here = seat in visit.seats_present(app.now)
    return names[seat], " is here." if here else " is away, and will find the game waiting."


def _waiting(app: App, visit: Visit, table: Table) -> Card:
    member, names = visit.member, table.history.names
    room, seat = member.room, table.match.to_move or 0
    moved = member.key in room.line.signatures and room.position.runner == member.key
    done = moved and "Your turn has been sent. "
    if seals.choosers(member.turn.tip) and member.seats:
        done = "Your card is sealed. "
    status = connection_words(visit) or (done, _whereabouts(app, visit, table, seat))
    talk = action("tab", glyph("talk"), "Talk", cls="stacked", data_arg=LOG)
    ordering, free = ordering_seat(table) is not None, bool(room.free_seats)
    buttons = (
        free and action("invite", glyph("share"), "Invite", cls="small"),
        free and not member.seats and opener(Dialog.SEATS, "Sit down", cls="small"),
        plan_button(app, table),
        ordering and opener(Dialog.ORDERS, glyph("orders"), "Orders", cls="small"),
        may_nudge(member, app.now) and action("nudge", glyph("bell"), "Nudge", cls="small"),
    )
    return card(
        "wait",
        seat,
        ("Waiting for ", listed(names[each] for each in member.turn.unsealed or [seat])),
        (bool(member.seats) and talk, headline_buttons(app, table)),
        el("p", status, cls="note", id="room-status", role="status"),
        any(buttons) and el("div", buttons, cls="row even"),
        latest(app, table),
    )


def _line(*content: Content) -> Markup:
    return el("div", content, cls="room-notice", id="fork", role="status")


def room_notice(app: App, room: OpenRoom) -> Content:
    """One line above the prompt: the most pressing thing that it does not say."""
    visit, member, table = room.visit, room.visit.member, app.table
    if table is None or room.choosing_seat or member.left:
        return None
    names, known = table.history.names, member.room
    if visit.too_new:
        return _line(el("p", str(TooNewError())))
    if visit.liar and visit.liar[1] == len(known.line.entries):
        words = " device turned up another card than the one that it sealed. That turn is refused."
        return _line(el("p", possessive(names[visit.liar[0]]), words))
    if asked := unasked_server(app.storage, visit):
        key, origin = asked
        host = origin.partition("://")[2]
        return _line(
            el("p", people(known, [key], names), f" is away. Notify them through {host}?"),
            action("allow-server", "Yes", cls="small", data_arg=origin),
            action("refuse-server", "No", cls="small", data_arg=origin),
        )
    return _seat_notice(visit, table)


def _seat_notice(visit: Visit, table: Table) -> Content:
    member, known, names = visit.member, visit.member.room, table.history.names
    if known.position.shown and known.position.sealed:
        opened = member.open_match.length == member.match.length
        words = el(
            "p", "The cards are open." if opened else "The cards open as their players return."
        )
        return _line(words, _by_links())
    if lost := _lost_seat(member):
        words = el("p", "The others agreed to give away ", possessive(names[lost[0]]), " seat.")
        return _line(words, asking(Change(Kind.SEAT, lost[0]), "Contest it"))
    if gone := [key for key in known.owners if (said := known.said(key, Profile)) and said.left]:
        return _line(el("p", "Gone on by links: ", people(known, gone, names), "."), _by_links())
    if table.mode is Mode.WAIT:
        return None
    if visit.trouble or (member.unsent and table.mode is Mode.OVER):
        return _line(el("p", connection_words(visit)))
    if known.free_seats and member.key == known.opening.host and not table.picked:
        free = counted(len(known.free_seats), "free seat")
        return _line(el("p", free), action("invite", "Invite friends", cls="small"))
    return None


def _lost_seat(member: Member) -> list[int]:
    notes = member.room.position.notes
    seats = (note.change.number for note in notes if note.holder == member.key)
    return [] if member.agreed else [seat for seat in seats if seat not in member.seats]
