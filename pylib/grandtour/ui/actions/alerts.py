"""Telling this player of a turn, a nudge or a message, and absent players of their turns."""

from dataclasses import replace

from grandtour.core.errors import GameError
from grandtour.rooms.hashes import derive
from grandtour.rooms.member import Member
from grandtour.rooms.ntfy import reference_of, topic_address
from grandtour.rooms.statements import Notify, Nudge
from grandtour.rooms.stored import secret_in
from grandtour.rooms.talk import NUDGE_GAP, talk_of
from grandtour.ui import effects
from grandtour.ui.actions.kinds import Fields, Readers, fields, plain, taking
from grandtour.ui.attention import (
    NOTIFY_KEY,
    SERVER_KEY,
    TOPIC_KEY,
    TOPIC_OFF_KEY,
    own_topic,
    targets,
)
from grandtour.ui.saves import store
from grandtour.ui.saves.rooms import waits_for
from grandtour.ui.saves.store import Saved
from grandtour.ui.state import TALK_MUTED_KEY, App, OpenRoom

TURN = "turn."
"""The fragment that a notice leads to is this, then its reference."""


def room_referred_to(app: App, reference: str) -> Saved:
    for saved in store.everything(app.storage):
        secret = isinstance(saved, Saved) and saved.room and secret_in(saved.room)
        if secret and isinstance(saved, Saved) and reference_of(secret) == reference:
            return saved
    raise GameError(
        "That notice is for a game that this browser does not have. Try the one you play in."
    )


def _with_topic(app: App, room: OpenRoom) -> OpenRoom:
    member = room.visit.member
    member = member.saying(Notify, own_topic(app.storage), reference_of(member.secret))
    return room._replace(visit=room.visit.with_news(member, app.now))


def asking_to_be_told(app: App, room: OpenRoom) -> OpenRoom:
    """Another device's topic is left alone, or the two would change it back and forth."""
    member, wanted = room.visit.member, own_topic(app.storage)
    said = member.room.said(member.key, Notify)
    given = said.address if said else ""
    ours = given in ("", app.storage.texts.get(TOPIC_KEY))
    return _with_topic(app, room) if member.seats and ours and given != wanted else room


def alerted(app: App, tag: str, was: Member) -> App:
    app = _telling_others(app, app.rooms[tag])
    room = app.rooms[tag]
    member, at_table = room.visit.member, room is app.room
    if member.room is was.room:
        return app
    names, title = member.match.names, member.match.rules.about.title
    if at_table and TALK_MUTED_KEY not in app.storage.texts:
        heard = {each[:2] for each in talk_of(was.room)}
        new = [s for s in talk_of(member.room) if s[:2] not in heard and s.seat not in member.seats]
        app = app.saying(f"{names[new[-1].seat]}: {new[-1].text}") if new else app
    if not waits_for(member):
        return app
    nudgers = (
        seat
        for seat, key in enumerate(member.room.owners)
        if key != member.key and member.room.said(key, Nudge) != was.room.said(key, Nudge)
    )
    nudger = next(nudgers, None) if app.now - room.nudged_at >= NUDGE_GAP else None
    if nudger is not None:
        app = app.with_room(room._replace(nudged_at=app.now))
        app = app.saying(f"{names[nudger]} is waiting for you in {title}.")
    elif waits_for(was):
        return app
    if (nudger is not None or not at_table) and not app.muted:  # The table has its own bell.
        app = app.doing(effects.PlaySounds(("turn",)))
    if not app.visible and NOTIFY_KEY in app.storage.texts:
        app = app.doing(effects.Notify(f"Your turn in {title}", TURN + reference_of(member.secret)))
    return app


def _telling_others(app: App, room: OpenRoom) -> App:
    if not room.visit.to_tell:
        return app
    unasked = set()
    for key, target in targets(room.visit):
        answer = app.storage.texts.get(SERVER_KEY + target.origin)
        if answer is None:
            unasked.add(key)
        elif answer == "yes":
            click = "" if app.device.local else f"{app.device.address}#{TURN}{target.reference}"
            text = f"It is your turn. ({target.reference})"
            app = app.doing(effects.PostNotice(target.address, text, click))
    return app.with_room(room._replace(visit=replace(room.visit, to_tell=frozenset(unasked))))


def _storing(app: App, key: str, text: str | None) -> App:
    return app._replace(storage=app.storage.with_texts({key: text}))


def _switch(app: App, key: str) -> App:
    return _storing(app, key, None if key in app.storage.texts else "yes")


def _switch_notifications(app: App) -> App:
    on = NOTIFY_KEY in app.storage.texts
    return _switch(app, NOTIFY_KEY) if on else app.doing(effects.AskToNotify())


def permitted(app: App, granted: bool) -> App:
    if granted:
        return _storing(app, NOTIFY_KEY, "yes")
    return app.saying("The browser does not allow this site’s notifications.", error=True)


def _start_topic(app: App, given: Fields) -> App:
    if app.room is None:
        return app
    topic = derive(app.room.visit.member.secret, "topic", app.now)[:24]
    address = topic_address(given["server"], f"grandtour-{topic}")
    earlier = app.storage.texts.get(TOPIC_KEY, "")
    if earlier.rpartition("/")[0] == address.rpartition("/")[0]:  # It may still be subscribed to.
        address = earlier
    app = _storing(_storing(app, TOPIC_KEY, address), TOPIC_OFF_KEY, None)
    for room in app.rooms.values():
        app = app.with_room(_with_topic(app, room)) if room.visit.member.seats else app
    return app


ACTIONS: Readers = {
    "notifications": plain(_switch_notifications),
    "start-topic": taking(fields, _start_topic),
    "stop-topic": plain(lambda app: _storing(app, TOPIC_OFF_KEY, "yes")),
    "allow-server": taking(str, lambda app, origin: _storing(app, SERVER_KEY + origin, "yes")),
    "refuse-server": taking(str, lambda app, origin: _storing(app, SERVER_KEY + origin, "no")),
    "forget-server": taking(str, lambda app, origin: _storing(app, SERVER_KEY + origin, None)),
    "mute-talk": plain(lambda app: _switch(app, TALK_MUTED_KEY)),
}
