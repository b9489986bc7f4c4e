"""A room among the saved games. Its entry is an ordinary one, with the member added."""

from dataclasses import replace

from grandtour.core.errors import quoted
from grandtour.games import CATALOGUE, about
from grandtour.rooms.member import Member
from grandtour.rooms.stored import read_member, write_member
from grandtour.ui.play.history import History
from grandtour.ui.play.seats import Seats
from grandtour.ui.saves import store
from grandtour.ui.saves.autosave import entry
from grandtour.ui.saves.store import Saved
from grandtour.ui.storage import Storage


def find(storage: Storage, tag: str) -> Saved | None:
    saved = store.read(storage, store.room_key(tag))
    return saved if isinstance(saved, Saved) and saved.room else None


def waits_for(member: Member) -> bool:
    awaited = not member.unsent and not member.seats.isdisjoint(member.room.awaited_seats)
    playing = member.may_move and member.match.to_move is not None
    return (awaited or playing) and not member.left


def room_entry(old: Saved | None, member: Member, history: History, answered: bool) -> Saved:
    """`answered` is whether the player has taken a seat, or chosen to watch."""
    key, seats = store.room_key(member.invitation.tag), Seats(member.seats)
    saved = entry(old or Saved(key, ""), history, seats if answered else None, None)
    yours = waits_for(member)
    if member.left:
        status = "You have gone on by links"
    elif member.question or member.room.forked:
        status = "The others need your answer"
    elif yours:
        status = f"Your turn, at move {history.move_number}"
    else:
        status = saved.status + (". Your turn is not yet sent" if member.unsent else "")
    link = (
        saved.link if member.open_match.length == history.match.length else member.open_match.link()
    )
    return saved._replace(key=key, link=link, room=write_member(member), status=status, yours=yours)


def merged(storage: Storage, theirs: Saved) -> tuple[Saved, tuple[str, ...]]:
    """Another copy of a room joins this device's. Also says what could not be taken over."""
    member = read_member(theirs.room, CATALOGUE)
    ours, differences = find(storage, member.invitation.tag), tuple[str, ...]()
    if ours is None:
        saved = theirs._replace(connects=False)
    else:
        own = read_member(ours.room, CATALOGUE, member.room)
        if own.seats and member.seats and own.key != member.key:
            name = quoted(ours.title or about(ours.game).title)
            differences = (f"The room of {name} keeps this device’s seat, and not the file’s.",)
        kept = own.seats or not member.seats
        member = own if kept else read_member(theirs.room, CATALOGUE, own.room)
        # The player agreed to the relays that this device knows, and to no others.
        member = replace(member, invitation=own.invitation)
        saved = ours._replace(title=ours.title or theirs.title)
    answered = bool(saved.seats or member.seats)
    return room_entry(saved, member, History(member.match), answered), differences
