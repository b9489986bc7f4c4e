"""What the rooms' worker says."""

from dataclasses import replace

from grandtour.core.errors import GameError
from grandtour.games import CATALOGUE
from grandtour.rooms.errors import TooNewError
from grandtour.rooms.member import Member
from grandtour.rooms.message import read_message
from grandtour.rooms.stored import room_of
from grandtour.ui import events
from grandtour.ui.actions import lobby
from grandtour.ui.state import App

WORKER_RETRY = 15_000


def answered(app: App, event: events.FromRelays) -> App:
    match event:
        case events.KeyMade():
            return lobby.prepared(app.changed(key=event)) if app.lobby else app
        case events.Probed():
            return lobby.prepared(app.changed(probed=event)) if app.lobby else app
        case events.RelaysFailed(cause):
            return _failed(app, cause)
        case events.NoticeFailed(cause):
            return app.saying(f"The turn is sent, but its notification is not: {cause}.", True)
    if (room := app.rooms.get(event.tag)) is None:
        return _in_lobby(app, event)
    match event:
        case events.RelaysChanged(_, ready, trouble):
            visit = room.visit.connected(ready, trouble, app.now)
        case events.Heard(_, author, text, age):
            visit = room.visit.heard(author, text, age, app.now)
        case events.Posted(_, number, refusal):
            visit = room.visit.answered(number, refusal, app.now)
    return app.with_room(room._replace(visit=visit))


def _failed(app: App, cause: str) -> App:
    for room in app.rooms.values():
        visit = room.visit.connected(False, cause, app.now)
        app = app.with_room(room._replace(visit=visit, listen_at=app.now + WORKER_RETRY))
    if app.lobby:
        return app.changed(connecting=False).saying(f"Could not connect. {cause}", error=True)
    return app


def _in_lobby(app: App, event: events.RelaysChanged | events.Heard | events.Posted) -> App:
    waiting = app.lobby
    if not (waiting and waiting.key and waiting.invitation and waiting.invitation.tag == event.tag):
        return app
    if isinstance(event, events.RelaysChanged):
        return app._replace(screen=replace(waiting, ready=event.ready, trouble=event.trouble))
    if not isinstance(event, events.Heard):
        return app
    try:
        room = room_of(waiting.invitation, read_message(event.text), CATALOGUE)
    except TooNewError as error:
        return app.changed(too_new=str(error))
    except GameError:
        return app
    member = Member(waiting.invitation, waiting.key.secret, waiting.key.key, room)
    return answered(lobby.arrived(app, waiting, member), event)
