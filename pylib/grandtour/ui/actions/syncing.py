"""After every event: keeps each open room, its table, its saved copy and its relays in step."""

from contextlib import suppress
from dataclasses import replace

from grandtour.core.errors import GameError
from grandtour.games import CATALOGUE
from grandtour.rooms.entries import begins
from grandtour.rooms.member import Member
from grandtour.rooms.stored import read_member
from grandtour.ui import effects
from grandtour.ui.actions import alerts
from grandtour.ui.play.history import History
from grandtour.ui.play.room import played, shown
from grandtour.ui.play.table import Mode
from grandtour.ui.saves import autosave, rooms, store
from grandtour.ui.saves.forks import compare, same_game
from grandtour.ui.saves.store import Saved
from grandtour.ui.state import TALK_MUTED_KEY, App, Dialog, OpenRoom

MINUTE = 60_000

LOST_CLAIM = "Somebody else took that seat just before you. Choose another, or watch."
OVERTAKEN = "The game went on before your turn was sent, so that turn does not count."
LAPSED = "That request has lapsed."


def synced(before: App, app: App) -> App:
    waited = before.lobby and before.lobby.key and before.lobby.invitation
    if waited and waited.tag not in app.rooms and not (app.lobby and app.lobby.key):
        app = app.doing(effects.StopListening(waited.tag))
    if not app.rooms:
        return app
    if app.room and app.room is before.room and app.table and app.table is not before.table:
        app = _with_member(app, app.room, played(app.room.visit.member, app.table))
    for tag in app.rooms:
        app = _synced_room(app, tag, before.rooms.get(tag))
    times = [room.listen_at or room.visit.next_time(app.now) for room in app.rooms.values()]
    if app.room and app.visible:  # The seats show for how many minutes they have been waited for.
        times.append(app.now + MINUTE - (app.now - app.room.visit.member.since) % MINUTE)
    soonest = min(filter(None, times), default=None)
    return app.doing(effects.WakeAfter(soonest - app.now + 1)) if soonest else app


def _with_member(app: App, room: OpenRoom, member: Member) -> App:
    return app.with_room(room._replace(visit=room.visit.with_member(member, app.now)))


def _synced_room(app: App, tag: str, earlier: OpenRoom | None) -> App:
    room, saved = app.rooms[tag], rooms.find(app.storage, tag)
    at_table = room is app.room
    if room.text and saved is None and not at_table:  # It has been deleted.
        others = {other: each for other, each in app.rooms.items() if other != tag}
        return app._replace(rooms=others).doing(effects.StopListening(tag))
    if saved and saved.room != room.text:
        room = _after_other_tab(room, saved, app.now)
    if room.listen_at is not None and room.listen_at <= app.now:
        invitation = room.visit.member.invitation
        app = app.doing(effects.Listen(tag, invitation.cipher, invitation.relays))
        room = room._replace(listen_at=None)
    room = room._replace(visit=room.visit.attended(at_table and app.visible, app.now))
    room = alerts.asking_to_be_told(app, room)
    app = _shown(app.with_room(room)) if at_table else app.with_room(room)
    room = app.rooms[tag]
    visit, post = room.visit.advanced(app.now)
    app = app.with_room(room._replace(visit=visit))
    if post:
        app = app.doing(effects.Publish(tag, post.number, visit.member.secret, post.text))
    if earlier:
        app = alerts.alerted(_told(app, tag, earlier.visit.member), tag, earlier.visit.member)
    return _saved(_shown(app) if at_table else app, tag, saved)


def _after_other_tab(room: OpenRoom, saved: Saved, now: int) -> OpenRoom:
    """What is stored counts, except against a turn that this tab has signed."""
    own = room.visit.member
    with suppress(GameError):
        stored = read_member(saved.room, CATALOGUE, own.room)
        unseated = stored.key != own.key and own.seats and not stored.seats
        if unseated or (own.offer and not begins(own.offer.entries, stored.line.entries)):
            stored = own.in_room(stored.room)
        choosing = room.choosing_seat and not (saved.seats or stored.seats)
        visit = room.visit.with_news(stored, now)
        return room._replace(visit=visit, choosing_seat=choosing, text=saved.room)
    return room._replace(written=None, text=saved.room)


def _shown(app: App) -> App:
    """The table shows the member, and makes any steps that are this device's to make."""
    if not (app.room and app.table):
        return app
    room, earlier, muted = app.room, app.table, TALK_MUTED_KEY in app.storage.texts
    member, table = room.visit.member.collected(), earlier
    while (after := played(member, table := shown(table, member, muted)).collected()) is not member:
        member = after
    app = app if member is room.visit.member else _with_member(app, room, member)
    if table is earlier:
        return app
    if table.match.length != earlier.match.length and app.dialog is Dialog.PROPOSAL:
        app = app._replace(dialog=None)
    going_on = app.replay and same_game(table.match, earlier.match)
    # A review is of one ending, and must not hide what the room asks.
    if app.findings and (table.match.length != earlier.match.length or member.question):
        going_on = False
    replay = replace(app.replay, whole=table.history) if app.replay and going_on else None
    trial = app.trial if table.mode is Mode.WAIT else None
    return app.changed(table=table, replay=replay, trial=trial)


def _told(app: App, tag: str, was: Member) -> App:
    """Says what the news has undone."""
    room = app.rooms[tag]
    member = room.visit.member
    if member.room is was.room:
        return app
    if member.room.position.game > was.room.position.game:
        return _with_ended_game(app, member)
    others_have = (member.room.owners[seat] for seat in was.seats - member.seats)
    if any(others_have) and member.room.position.notes == was.room.position.notes:
        app = app.with_room(room._replace(choosing_seat=not member.seats))
        return app.saying(LOST_CLAIM, error=True)
    if was.unsent and not member.room.forked and not _carries_on(member, was):
        return app.saying(OVERTAKEN, error=True)
    asked = was.agreed
    if not asked or member.agreed or begins(asked.entries, member.room.line.entries):
        return app
    if (refuser := member.room.refuser(asked)) == member.key:
        return app
    seats = member.room.seats_of(refuser) if refuser else None
    return app.saying(f"{member.match.names[min(seats)]} said no." if seats else LAPSED, True)


def _carries_on(member: Member, was: Member) -> bool:
    length = (was.finished or was.line.position.match).length
    if member.room.setup.orders != was.room.setup.orders:
        return True
    # Earlier steps may have been stand-ins for cards that have been opened since.
    unsent = slice(was.room.match.length, length)
    old, new = (
        [(m.to_move, m.rules.public_step(m.state, after.step)) for m, after in each.history()][::-1]
        for each in (was.match, member.match)
    )
    return old[unsent] == new[unsent]


def _with_ended_game(app: App, member: Member) -> App:
    """A rematch takes the room's table, so the game before it becomes an ordinary saved one."""
    ended = member.room.position.ended
    if ended is None or (found := compare(app.storage, ended)).holding(ended):
        return app
    names = member.match.names
    ended = ended.with_setup(ended.setup._replace(names=(names[-1], *names[:-1])))
    old = (
        found.continued.saved if found.continued else Saved(store.free_key(app.storage, ended), "")
    )
    saved = autosave.entry(old._replace(time=app.now - 1), History(ended), None, None)
    return app._replace(storage=store.write(app.storage, saved))


def _saved(app: App, tag: str, old: Saved | None) -> App:
    room = app.rooms[tag]
    member, written = room.visit.member, room.written
    if old and written and written[0] is member and written[1] == room.choosing_seat:
        return app
    history = app.table.history if app.table and room is app.room else History(member.match)
    saved = rooms.room_entry(old, member, history, not room.choosing_seat)._replace(connects=True)
    if saved != old:
        saved = saved if old and old.link == saved.link else saved._replace(time=app.now)
        app = app._replace(storage=store.write(app.storage, saved))
    return app.with_room(room._replace(written=(member, room.choosing_seat), text=saved.room))
