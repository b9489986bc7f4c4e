"""Invitations, messages and stored rooms. Signatures are the worker's, so all count as sound."""

import json
from dataclasses import replace
from functools import lru_cache
from random import Random

from grandtour import GameError, Match
from grandtour.core.rules import CHANCE
from grandtour.games import CATALOGUE
from grandtour.rooms.entries import Change, Kind
from grandtour.rooms.invitation import WELL_KNOWN, Invitation, read_invitation
from grandtour.rooms.line import signature_of
from grandtour.rooms.member import Member
from grandtour.rooms.message import Opening, read_message
from grandtour.rooms.room import Room
from grandtour.rooms.statements import Statement
from grandtour.rooms.stored import read_member, room_of, write_member
from grandtour.rooms.visit import Visit
from grandtour.ui.actions.lobby import enter
from grandtour.ui.events import Woken
from grandtour.ui.reducer import handle
from grandtour.ui.screens import render
from grandtour.ui.state import App, Dialog, OpenRoom
from tools.fuzz.case import Case
from tools.fuzz.damage import garble, spoil_json
from tools.fuzz.specimens import moments

_KEYS = ("a" * 64, "b" * 64, "c" * 64)


@lru_cache(maxsize=8)
def _host(match: Match) -> Member:
    """It has every seat, and has played the match up to its last whole turn."""
    match = match.with_setup(match.setup._replace(bots=(), orders=(), bookmark=None))
    first = next(each for each in [*moments(match), match] if each.to_move != CHANCE)
    opening = Opening(first.with_setup(match.setup).link(), False, _KEYS[0])
    invitation = Invitation("1" * 32, opening.digest, (WELL_KNOWN[0], "ws://127.0.0.1:1/a"))
    member = Member(invitation, "2" * 64, _KEYS[0], Room.of(opening, CATALOGUE))
    for seat in range(match.rules.players):
        member = member.claiming(seat, "", 0)
    member = replace(member, draft=match if match.length > first.length else None).signed()
    member = member.in_room(member.room.with_line(member.line)).ordering(()).holding("visit")
    return replace(member, draft=None)


def _drawn(member: Member, rng: Random) -> Match:
    """The page must be able to show whatever it has accepted, and to store it."""
    app = enter(App(), OpenRoom(Visit(member, "visit", ready=True), rng.random() < 0.2))
    app = handle(app._replace(dialog=rng.choice((None, Dialog.SEATS))), Woken(), 1)[0]
    assert "<img src=x" not in render(app).markup.encode().decode(), "text became markup"
    try:
        assert read_member(write_member(member), CATALOGUE).match == member.match
    except GameError as error:
        raise AssertionError(f"it cannot be read back: {error}") from None
    return member.open_match


def _sound(match: Match) -> None:
    match.rules.audit(match.state)


def _hostile(host: Member, rng: Random) -> str:
    """What a player with a program of their own could sign."""
    message = host.room.message()
    entries, players = list(message.lines[0]), host.match.rules.players
    for _ in range(rng.randrange(3)):
        number = rng.choice((rng.randrange(players + 1), rng.randrange(len(entries) + 2)))
        change = str(Change(rng.choice(list(Kind)), number, rng.choice(("", "d" * 32, *_KEYS))))
        at = rng.choice((len(entries), rng.randrange(len(entries) + 1)))
        entry = rng.choice((change, change, garble(change, rng), f"{rng.getrandbits(12):x}"))
        entries[at : rng.choice((at, at + 1, len(entries)))] = entry.split()
    cut = len(entries) - rng.choice((0, 0, 1))
    lines = [tuple(entries[:cut]), *message.lines][: rng.choice((1, 2))]
    signed = [signature_of(key, tuple(entries)) for key in rng.sample(_KEYS, rng.randint(1, 3))]
    spoilt = rng.choice(message.statements)
    other = Statement(rng.choice(_KEYS), rng.choice((spoilt.text, spoil_json(spoilt.text, rng))))
    statements = (*message.statements, *signed, other)
    requests = ((0, tuple(entries[cut:])),) if entries[cut:] else ()
    return str(message._replace(lines=tuple(lines), requests=requests, statements=statements))


def message(match: Match, rng: Random) -> Case:
    host, hostile = _host(match), rng.random() < 0.6
    given = _hostile(host, rng) if hostile else spoil_json(str(host.room.message()), rng)
    known, key = rng.random() < 0.5, rng.choice(_KEYS)

    def parse() -> Match:
        read = read_message(given)
        room = host.room.merged(read) if known else room_of(host.invitation, read, CATALOGUE)
        return _drawn(replace(host, key=key).in_room(room), Random(given.encode(errors="replace")))

    def unforged(found: Match) -> None:
        assert found.steps() == host.match.steps()[: found.length], "its moves have changed"

    return Case(given, parse, _sound if hostile else unforged)


def stored_room(match: Match, rng: Random) -> Case:
    text = write_member(_host(match))
    given = spoil_json(text, rng) if rng.random() < 0.85 else json.dumps(json.loads(text), indent=1)
    return Case(given, lambda: _drawn(read_member(given, CATALOGUE), Random(0)), _sound)


def invitation(match: Match, rng: Random) -> Case:
    host = _host(match)
    secret = rng.choice(("", host.secret))
    given = garble(f"Come and play: https://example.org/#{host.invitation.link(secret)} !", rng)

    def parse() -> Match:
        assert read_invitation(given) == (host.invitation, secret), "it is another room"
        return match

    return Case(given, parse, _sound)
