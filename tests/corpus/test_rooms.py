"""Frozen invitations, messages and stored rooms must go on opening. Nothing is ever taken out."""

import json
from pathlib import Path

import pytest

from grandtour.games import CATALOGUE
from grandtour.rooms.invitation import read_invitation
from grandtour.rooms.message import read_message
from grandtour.rooms.stored import read_member, room_of

LINES = Path(__file__).with_name("rooms-1.jsonl").read_text("utf-8").splitlines()


@pytest.mark.parametrize("frozen", map(json.loads, LINES), ids=lambda frozen: frozen["name"])
def test_a_frozen_room_opens_as_it_did(frozen):
    invitation, secret = read_invitation(frozen["private"])
    assert read_invitation(frozen["invitation"]) == (invitation, "")
    assert (invitation.tag, invitation.cipher) == (frozen["tag"], frozen["cipher"])
    member = read_member(frozen["stored"], CATALOGUE)
    assert (member.secret, member.luck) == (secret, frozen["luck"])
    assert (member.match.link(), member.open_match.link()) == (frozen["shown"], frozen["open"])
    for room in (member.room, room_of(invitation, read_message(frozen["message"]), CATALOGUE)):
        assert (room.match.link(), list(room.owners)) == (frozen["sent"], frozen["owners"])
        assert [request.id for request in room.requests] == frozen["requests"]
        assert len(room.lines) == frozen["lines"]
