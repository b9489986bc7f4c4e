"""Opening a room, joining one, and coming back to one. No relay is contacted before "connect"."""

from contextlib import suppress
from dataclasses import replace

from grandtour.core.errors import GameError
from grandtour.core.match import Match
from grandtour.games import CATALOGUE
from grandtour.rooms.errors import RoomError
from grandtour.rooms.hashes import SHORT
from grandtour.rooms.invitation import Invitation, read_relays
from grandtour.rooms.member import Member
from grandtour.rooms.message import MAX_GAME, Opening
from grandtour.rooms.room import Room
from grandtour.rooms.stored import read_member
from grandtour.rooms.visit import Visit
from grandtour.ui import effects
from grandtour.ui.actions.kinds import Readers, field, plain, taking
from grandtour.ui.actions.sending import show_qr
from grandtour.ui.events import KeyMade, Probed
from grandtour.ui.lobby import Lobby
from grandtour.ui.play.room import table_of
from grandtour.ui.saves import rooms, store
from grandtour.ui.saves.forks import compare
from grandtour.ui.saves.store import Saved
from grandtour.ui.state import App, Dialog, OpenRoom, Playing

MOST_WATCHED = 10
"""Rooms for whose news the home screen looks. Each has a connection to each of its relays."""

REMATCH_DAYS = 2
"""For so long, it looks at a finished room too."""

CHOOSING_A_SEAT = 2_500
"""Milliseconds."""

LONGEST_OPENING = MAX_GAME * 2 // 3


def new_visit(app: App, member: Member, made_key: bool = False) -> Visit:
    return Visit(member, f"{app.device.luck:x}.{app.now:x}", made_key)


def enter(app: App, room: OpenRoom) -> App:
    member = room.visit.member
    if app.playing and app.playing.room == member.invitation.tag:
        return app.with_room(room)
    playing = Playing(table_of(member), room=member.invitation.tag)
    return app.with_room(room).on(playing).doing(effects.ScrollUp())


def _reopened(app: App, saved: Saved) -> OpenRoom:
    member = read_member(saved.room, CATALOGUE)
    if room := app.rooms.get(member.invitation.tag):
        return room
    choosing = not (saved.seats or member.seats)
    return OpenRoom(new_visit(app, member), choosing, 0, (member, choosing), saved.room)


# Hosting


def offer_room(app: App, match: Match, here: frozenset[int] = frozenset()) -> App:
    match = match.with_setup(match.setup._replace(bookmark=None, by_link=True))
    if len(match.link()) > LONGEST_OPENING:
        raise RoomError(
            f"This game is too long for a room, whose link may have {LONGEST_OPENING:,} "
            "characters. It can still be played by links."
        )
    if not match.setup.humans:
        raise RoomError("A room needs a seat for a person, and the computer has them all.")
    return app.on(Lobby(", ".join(app.device.relays), match, here))


def _host(app: App) -> App:
    if (form := app.form) and not form.problem:
        match = form.begin(app.seed)
        everyone = form.here == match.setup.humans
        return offer_room(app, match, frozenset(sorted(form.here)[:1]) if everyone else form.here)
    if (table := app.table) and not table.room:
        alone = len(table.here) == 1 or not table.all_here
        return offer_room(app, table.match, table.here if alone else frozenset())
    return app


def _edit(app: App, entered: tuple[str, str]) -> App:
    name, value = entered
    if app.lobby is None or app.lobby.connecting:
        return app
    return app.changed(hints=value == "true") if name == "hints" else app.changed(relays=value)


def _opened(app: App, lobby: Lobby, match: Match, key: KeyMade, probed: Probed) -> App:
    relays = tuple(url for url, cause in zip(*probed, strict=True) if not cause)
    if not relays:
        return app.changed(connecting=False)
    opening = Opening(match.link(), lobby.hints, key.key)
    invitation = Invitation(key.spare[:SHORT], opening.digest, relays)
    member = Member(invitation, key.secret, key.key, Room.of(opening, CATALOGUE))
    for seat in lobby.here:
        member = member.claiming(seat, "", app.now)
    if earlier := compare(app.storage, match).same(match):  # The room holds all of it.
        kept = rooms.room_entry(earlier.saved, member, table_of(member).history, bool(lobby.here))
        storage = store.delete(app.storage, earlier.saved.key, app.now)
        app = app._replace(storage=store.write(storage, kept))
    visit = replace(new_visit(app, member, True), opening_at=app.now + CHOOSING_A_SEAT)
    app = enter(app, OpenRoom(visit, choosing_seat=not lobby.here))
    return show_qr(app, Dialog.INVITE) if lobby.here else app


# Joining


def join(app: App, invitation: Invitation, seat_secret: str) -> App:
    if saved := rooms.find(app.storage, invitation.tag):
        room = _reopened(app, saved)
        member, invitation = room.visit.member, room.visit.member.invitation
        if seat_secret in ("", member.secret):
            if saved.connects:
                return enter(app, room)
        elif member.seats:
            raise RoomError(
                "This browser already has another seat in that room. "
                "Open the private link in another browser, or delete the room here first."
            )
    return app.on(
        Lobby(", ".join(invitation.relays), invitation=invitation, seat_secret=seat_secret)
    )


def resume(app: App, saved: Saved) -> App:
    invitation = read_member(saved.room, CATALOGUE).invitation
    if saved.key != store.room_key(invitation.tag):  # Restored from the bin, after joining again.
        merged, differences = rooms.merged(app.storage, saved)
        storage = app.storage if differences else app.storage.with_texts({saved.key: None})
        app = app._replace(storage=store.write(storage, merged))
        app = app._replace(rooms={t: r for t, r in app.rooms.items() if t != invitation.tag})
    return join(app, invitation, "")


def _connect(app: App) -> App:
    if (lobby := app.lobby) is None or lobby.connecting:
        return app
    app = app.changed(connecting=True, key=None, probed=None, trouble="")
    if lobby.invitation is None:
        return app.doing(effects.Probe(read_relays(lobby.relays))).doing(effects.MakeKey(""))
    saved = rooms.find(app.storage, lobby.invitation.tag)
    if saved and not lobby.seat_secret:
        return _agreed(app, saved, _reopened(app, saved))
    return app.doing(effects.MakeKey(lobby.seat_secret))


def _agreed(app: App, saved: Saved, room: OpenRoom) -> App:
    storage = store.write(app.storage, saved._replace(connects=True))
    return enter(app._replace(storage=storage), room)


def prepared(app: App) -> App:
    """A key has been made, or the relays have been tried."""
    if (lobby := app.lobby) is None or not lobby.connecting or (key := lobby.key) is None:
        return app
    if lobby.match and lobby.probed:
        return _opened(app, lobby, lobby.match, key, lobby.probed)
    if (invitation := lobby.invitation) is None:
        return app
    if saved := rooms.find(app.storage, invitation.tag):
        room = _reopened(app, saved)
        if lobby.seat_secret and key.key != room.visit.member.key:
            member = Member(invitation, key.secret, key.key, room.visit.member.room)
            room = OpenRoom(new_visit(app, member), text=saved.room)
        return _agreed(app, saved, room)
    return app.doing(effects.Listen(invitation.tag, invitation.cipher, invitation.relays))


def arrived(app: App, lobby: Lobby, member: Member) -> App:
    """The first message has brought the room itself."""
    visit = replace(new_visit(app, member, not lobby.seat_secret), ready=lobby.ready)
    over = member.match.to_move is None
    return enter(app, OpenRoom(visit, not (member.seats or over or lobby.seat_secret), None))


# News on the home screen


def unchecked_room(app: App) -> Saved | None:
    if (home := app.home) is None:
        return None
    recent = app.now - REMATCH_DAYS * 86_400_000
    games = (each for each in home.games or () if isinstance(each, Saved))
    live = [each for each in games if each.connects and (each.time > recent or not each.over)]
    return next((each for each in live[:MOST_WATCHED] if each.key not in home.looked_at), None)


def look_for_news(app: App) -> App | None:
    """One room at a time, since each replays its game."""
    if app.home is None or (saved := unchecked_room(app)) is None:
        return None
    app = app.changed(looked_at=app.home.looked_at | {saved.key})
    if not any(store.room_key(tag) == saved.key for tag in app.rooms):
        with suppress(GameError):  # Opening it will name the cause.
            room = _reopened(app, saved)
            if store.room_key(room.visit.member.invitation.tag) == saved.key:
                return app.with_room(room)
    return app


ACTIONS: Readers = {
    "host": plain(_host),
    "edit-lobby": taking(field, _edit),
    "connect": plain(_connect),
}
