"""A member as it is kept on its device, and in an export. See docs/protocol.md."""

from dataclasses import replace

from grandtour.core.errors import GameError, LinkError
from grandtour.core.rules import CHANCE, Catalogue
from grandtour.core.text import read_json
from grandtour.rooms.entries import entry_of, step_in
from grandtour.rooms.errors import TooNewError, damaged
from grandtour.rooms.invitation import Invitation, read_invitation
from grandtour.rooms.member import Member
from grandtour.rooms.message import KEY, Message, message_from
from grandtour.rooms.room import Room
from grandtour.rooms.shapes import checked
from grandtour.rooms.statements import to_json
from grandtour.rooms.turns import moments_after

VERSION = 1


def write_member(member: Member) -> str:
    room, offer, draft = member.room, member.offer, member.draft
    moments = moments_after(member.line.position.match.length, draft) if draft else []
    return to_json(
        {
            "version": VERSION,
            "link": member.invitation.link(member.secret),
            "key": member.key,
            "since": member.since,
            "room": room.message().to_data(),
            "offer": offer and room.with_line(offer).message().to_data(),
            "draft": " ".join(entry_of(moment.rules, moment.step) for moment in moments),
        }
    )


def secret_in(text: str) -> str:
    """Without replaying the game. Empty if it cannot be read."""
    data = read_json(text)
    try:
        return read_invitation(checked(data["link"], str, "its key"))[1]
    except (GameError, LookupError, TypeError):
        return ""


def room_of(invitation: Invitation, message: Message, games: Catalogue) -> Room:
    if message.opening.digest != invitation.opening:
        raise damaged("it is of another game")
    try:
        room = Room.of(message.opening, games)
    except LinkError:  # The host's page wrote this link, and the invitation vouches for it.
        raise TooNewError from None
    return room.merged(message)


def read_member(text: str, games: Catalogue, known: Room | None = None) -> Member:
    """What is `known` of the room is kept, and need not be checked again."""
    data = read_json(text)
    version = data.get("version") if isinstance(data, dict) else None
    if type(version) is int and version > VERSION:
        raise TooNewError
    if version != VERSION:
        raise damaged("it cannot be read")
    fields = [data.get(name) for name in ("link", "key", "draft", "since")]
    link, key, draft, since = checked(fields, (str, str, str, int), "its key")
    (invitation, secret), message = read_invitation(link), message_from(data.get("room"))
    if not (secret and KEY.fullmatch(key)):
        raise damaged("its key cannot be read")
    room = known.merged(message) if known else room_of(invitation, message, games)
    member = Member(invitation, secret, key, room, since=since)
    last = message_from(data["offer"]) if data.get("offer") else message
    if last is not message:
        line = room.merged(last).line
        member = replace(member, offer=line).in_room(room) if line.entries else member
    if last.lines != (member.line.entries,):
        return member
    match = member.base
    for entry in draft.split():
        match = match.take(step_in(match.rules, entry))
    return replace(member, draft=match) if draft.split() and match.to_move != CHANCE else member
