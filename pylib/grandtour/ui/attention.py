"""What the player has chosen about being told of turns, and what calls for attention now."""

from collections.abc import Iterator

from grandtour.rooms.ntfy import Target, target_of
from grandtour.rooms.visit import Visit
from grandtour.ui.effects import Attention
from grandtour.ui.saves.rooms import waits_for
from grandtour.ui.state import App
from grandtour.ui.storage import Storage

NOTIFY_KEY = "grandtour.notify"
TOPIC_KEY = "grandtour.topic"
TOPIC_OFF_KEY = "grandtour.topic-off"
SERVER_KEY = "grandtour.server."
"""Then a server's origin. It holds "yes" if notices may be posted there, or else "no"."""


def turns_waiting(app: App) -> int:
    return sum(waits_for(room.visit.member) for room in app.rooms.values())


def attention(app: App) -> Attention:
    """A game is live while somebody else is at its table."""
    visit = app.room.visit if app.room else None
    playing = visit is not None and visit.member.match.to_move is not None
    live = playing and visit is not None and bool(visit.seats_present(app.now) - visit.member.seats)
    return Attention(turns_waiting(app), live and app.visible)


def own_topic(storage: Storage) -> str:
    return "" if TOPIC_OFF_KEY in storage.texts else storage.texts.get(TOPIC_KEY, "")


def targets(visit: Visit) -> Iterator[tuple[str, Target]]:
    """The keys that are still to be told of their turn, if they have asked to be."""
    room = visit.member.room
    for key in sorted(visit.to_tell):
        if room.seats_of(key) & room.awaited_seats and (target := target_of(room, key)):
            yield key, target


def unasked_server(storage: Storage, visit: Visit) -> tuple[str, str] | None:
    """A key to tell, and its server, if the player has yet to say whether it may be contacted."""
    unasked = (each for each in targets(visit) if SERVER_KEY + each[1].origin not in storage.texts)
    return next(((key, target.origin) for key, target in unasked), None)
