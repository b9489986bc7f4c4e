"""At a room's table: seats, requests and answers, invitations, and leaving for links."""

from collections.abc import Callable

from grandtour.rooms import talk
from grandtour.rooms.entries import Change, Kind, change_in
from grandtour.rooms.errors import damaged
from grandtour.rooms.member import Member
from grandtour.ui.actions import saving
from grandtour.ui.actions.kinds import Fields, Readers, fields, plain, taking
from grandtour.ui.actions.sending import show_qr
from grandtour.ui.saves.forks import compare
from grandtour.ui.setup_form import refuse_twins
from grandtour.ui.state import App, Dialog


def _changing(app: App, change: Callable[[Member], Member]) -> App:
    if (room := app.room) is None:
        return app
    visit = room.visit.with_member(change(room.visit.member), app.now)
    return app.with_room(room._replace(visit=visit))._replace(dialog=None)


def _choosing(app: App, choosing: bool) -> App:
    return app.with_room(app.room._replace(choosing_seat=choosing)) if app.room else app


def _named(member: Member, seat: int, name: str, now: int) -> Member:
    named = member.claiming(seat, name, now)
    if name.strip():
        names = named.match.names
        refuse_twins([each for each in names if each.casefold() == names[seat].casefold()])
    return named


def _type(app: App, text: str) -> App:
    return app.changed(typed=text) if app.room else app


def _take_seat(app: App, seat: int) -> App:
    name = app.playing.typed if app.playing else ""
    app = _changing(app, lambda member: _named(member, seat, name, app.now))
    return _choosing(_type(app, ""), False)


def _rename(app: App, given: Fields) -> App:
    def renamed(member: Member) -> Member:
        for seat in member.seats:
            if (name := given.get(f"name:{seat}")) not in (None, member.match.names[seat]):
                member = _named(member, seat, name or "", app.now)
        return member

    return _changing(app, renamed)


def _give_up(app: App, seat: int) -> App:
    app = _changing(app, lambda member: member.giving_up(seat))
    return _choosing(app, app.room is not None and not app.room.visit.member.seats)


def _change(text: str) -> Change:
    if (change := change_in(text)) is None:
        raise damaged("that is no request")
    return change


def _propose(app: App, change: Change) -> App:
    return app.changed(proposal=change)._replace(dialog=Dialog.PROPOSAL) if app.room else app


def _ask(app: App, change: Change) -> App:
    def asking(member: Member) -> Member:
        if change.kind is Kind.SEAT:
            return member.asking_for_seat(change.number, "", app.now)
        if change.kind is Kind.KEEP:
            lines = member.room.lines
            return member.asking(Change(Kind.KEEP), lines[change.number % len(lines)])
        return member.asking(change)

    return _choosing(_changing(app, asking), False)


def _answer(yes: bool) -> Callable[[App, str], App]:
    def answering(member: Member, request: str) -> Member:
        asked = member.question or member.agreed
        return member.answering(asked, yes) if asked and asked.id == request else member

    return lambda app, request: _changing(app, lambda member: answering(member, request))


def _say(app: App, text: str) -> App:
    return _changing(app, lambda member: talk.said(member, text))


def _nudge(app: App) -> App:
    return _changing(app, lambda member: talk.nudged(member, app.now)).saying(
        "You have nudged them."
    )


def _go_by_links(app: App) -> App:
    """The others are told, if they can be reached, and the room stays in My games."""
    if app.room is None:
        return app
    member = app.room.visit.member
    app = _changing(app, Member.leaving) if member.seats else app
    if later := compare(app.storage, member.match_by_links).later:
        return saving.open_saved(app, later.saved.key)
    return saving.begin(app, member.match_by_links, member.seats)


ACTIONS: Readers = {
    "type": taking(str, _type),
    "say": taking(fields, lambda app, given: _say(_type(app, ""), given["talk"])),
    "react": taking(str, _say),
    "nudge": plain(_nudge),
    "take-seat": taking(int, _take_seat),
    "watch-room": plain(lambda app: _choosing(app, False)),
    "give-up-seat": taking(int, _give_up),
    "names": taking(fields, _rename),
    "propose": taking(_change, _propose),
    "ask": taking(_change, _ask),
    "agree": taking(str, _answer(True)),
    "refuse": taking(str, _answer(False)),
    "invite": plain(lambda app: show_qr(app, Dialog.INVITE)),
    "private-link": plain(lambda app: show_qr(app, Dialog.PRIVATE_LINK)),
    "go-by-links": plain(_go_by_links),
    "come-back": plain(lambda app: _changing(app, lambda member: member.leaving(False))),
}
