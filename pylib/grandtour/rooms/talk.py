"""What players say to each other beside the game: table talk, and nudges."""

from typing import NamedTuple

from grandtour.core.limits import MAX_NUMBER
from grandtour.rooms.errors import RoomError
from grandtour.rooms.member import Member
from grandtour.rooms.room import Room
from grandtour.rooms.statements import MAX_STATEMENT, MOST_TALK, Nudge, Talk, to_json

MAX_TALK = 140
"""Characters in one message."""

NUDGE_AFTER, NUDGE_GAP = 60_000, 600_000
"""Milliseconds: how long a seat must have been waited for, and between one key's nudges."""


class Said(NamedTuple):
    number: int
    seat: int
    length: int
    """How many steps the match had."""
    text: str


def _tidy(text: str) -> str:
    """One line, without what could reorder or hide the words around it."""
    kept = (char if char.isprintable() or char == "\u200d" else " " for char in text)
    return " ".join("".join(kept).split())


def talk_of(room: Room) -> tuple[Said, ...]:
    """In the present game, in order. Only players have a voice."""
    found, position = [], room.position
    for key in set(room.owners) - {""}:
        said = room.said(key, Talk)
        for game, length, number, text in said.lines if said else ():
            if game == position.game:
                where = min(length, position.match.length)
                found.append(Said(number, room.owners.index(key), where, _tidy(text)[:MAX_TALK]))
    return tuple(sorted(found))


def said(member: Member, text: str) -> Member:
    room, text = member.room, _tidy(text)
    if len(text) > MAX_TALK:
        raise RoomError(f"A message may have {MAX_TALK} characters, and this has {len(text)}.")
    if not (text and member.seats):
        return member
    earlier = room.said(member.key, Talk)
    number = 1 + max(
        (n for n, seat, *_ in talk_of(room) if n < MAX_NUMBER or seat in member.seats), default=0
    )
    new = room.position.game, member.line.position.match.length, number, text
    lines = (*(earlier.lines if earlier else ()), new)[-MOST_TALK:]
    while len(to_json(lines).encode()) > MAX_STATEMENT - 40:
        lines = lines[1:]
    return member.saying(Talk, lines)


def may_nudge(member: Member, now: int) -> bool:
    """A nudge goes to every seat that is being waited for."""
    room, last = member.room, member.room.said(member.key, Nudge)
    others = any(room.owners[seat] for seat in room.awaited_seats - member.seats)
    rested = last is None or abs(now - last.time) >= NUDGE_GAP
    return bool(member.seats) and others and rested and now - member.since >= NUDGE_AFTER


def nudged(member: Member, now: int) -> Member:
    return member.saying(Nudge, now) if may_nudge(member, now) else member
