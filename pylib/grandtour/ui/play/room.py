"""A table whose game is in a room: it shows what the member has, and gives it what is played."""

from dataclasses import replace

from grandtour.core.match import Match
from grandtour.rooms import seals
from grandtour.rooms.member import Member
from grandtour.rooms.talk import talk_of
from grandtour.ui.play.autoplay import Dice
from grandtour.ui.play.history import History, last_moved
from grandtour.ui.play.seats import Seats
from grandtour.ui.play.table import InRoom, Table


def table_of(member: Member) -> Table:
    table = Table.open(member.match, None, Dice(member.luck))
    return shown(replace(table, free_from=0, recap_from=_recap_from(member)), member)


def _recap_from(member: Member) -> int | None:
    return last_moved(member.match, member.seats) if member.seats else None


def _same_steps(one: Match, other: Match) -> bool:
    if (one.length, one.step) != (other.length, other.step):
        return False
    return one.before is other.before or one.steps() == other.steps()


def shown(table: Table, member: Member, muted: bool = False) -> Table:
    """Unless the steps are new, the move in the making stays as it is."""
    match, position = member.match, member.line.position
    if match.setup.id != table.match.setup.id:
        return table_of(member)
    if not _same_steps(table.match, match):
        table = replace(
            table.at(match),
            fresh_from=min(table.match.length, match.length),
            recap_from=_recap_from(member),
            free_from=0,
            routes=(),
            undone=(),
        )
    elif match.to_move != table.match.to_move:
        table = table.at(match)
    elif match.state != table.match.state:
        table = replace(table, history=History(match, table.history))
    elif match.setup != table.match.setup:
        table = replace(table, history=History(table.match.with_setup(match.setup), table.history))
    open_length = member.open_match.length
    room = InRoom(
        member.may_move,
        member.room.opening.hints,
        position.notes,
        () if muted else talk_of(member.room),
        supposed=bool(seals.choosers(member.turn.tip)),
        sealed=member.turn.others_sealed,
        open_length=open_length if open_length < match.length else None,
    )
    seats = Seats(member.seats, sent=position.match.length)
    if (room, seats) != (table.room, table.seats):
        stopped = table.room and table.room.may_move and not room.may_move
        table = replace(table.cleared() if stopped else table, room=room, seats=seats)
    return table.after_due_steps()


def played(member: Member, table: Table) -> Member:
    """With what has been done at the table since it showed this member."""
    match, known = table.match, member.match
    if not _same_steps(match, known):
        member = member.playing(match)
    if match.setup.orders != known.setup.orders:
        member = member.ordering(match.setup.orders)
    return member
