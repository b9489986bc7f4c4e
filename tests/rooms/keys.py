"""What stands in for the worker's keys and signatures, which e2e/test_rooms.py tests for real."""

import json
from hashlib import sha256

import grandtour
from grandtour.games import CATALOGUE
from grandtour.rooms import seals
from grandtour.rooms.invitation import Invitation
from grandtour.rooms.member import Member
from grandtour.rooms.message import Opening, read_message
from grandtour.rooms.room import Room
from grandtour.ui.play.autoplay import Dice, run_to_choice

RELAYS = ("wss://relay.example",)


def secret_of(name):
    return sha256(f"secret {name}".encode()).hexdigest()


def key_of(secret):
    return sha256(secret.encode()).hexdigest()


def signed(text, secret):
    message, own = json.loads(text), key_of(secret)
    message["statements"] = [
        [key, said, signature or "5" * 128]
        for key, said, signature in message["statements"]
        if signature or key == own
    ]
    return json.dumps(message, ensure_ascii=False, separators=(",", ":"))


def members(match, count, hints=False):
    """The first is the host. None has a seat yet."""
    secrets = [secret_of(n) for n in range(count)]
    opening = Opening(match.link(), hints, key_of(secrets[0]))
    invitation, room = Invitation("7" * 32, opening.digest, RELAYS), Room.of(opening, CATALOGUE)
    return [Member(invitation, secret, key_of(secret), room) for secret in secrets]


def sent(member):
    member = member.signed()
    return member.in_room(member.room.with_line(member.offer)) if member.offer else member


def told(member, *others):
    for other in others:
        message = read_message(signed(str(other.room.message()), other.secret))
        member = member.in_room(member.room.merged(message))
    return member


def moved(member, *moves):
    """With these moves and what follows by itself, still unsigned."""
    for move in moves:
        member = run_on(member)
        step = member.match.rules.parse(move) if isinstance(move, str) else move
        member = member.playing(Dice(member.luck).roll(member.match.take(step)))
        member = run_on(member, moving=member.draft is not None)
    return member


def run_on(member, moving=False):
    """What the table does by itself."""
    member = member.collected()
    if not (moving or member.may_move) or seals.choosers(member.turn.tip):
        return member
    sealed = member.turn.others_sealed
    match = run_to_choice(member.match, member.seats, Dice(member.luck), sealed)
    return member if match is member.match else run_on(member.playing(match))


class Group(list):
    """Members who all hear of whatever one of them does."""

    @classmethod
    def seated(cls, match=None, watchers=1):
        match = match or grandtour.new("queensland", seed=1)
        humans = sorted(match.setup.humans)
        group = cls(members(match, len(humans) + watchers))
        for number, seat in enumerate(humans):
            group.put(number, group[number].claiming(seat, "", number))
        return group

    def put(self, number, member):
        self[number] = sent(member)
        self[:] = [told(each, self[number]) for each in self]
        return self

    def play(self, *moves):
        for move in moves:
            number = next(n for n, member in enumerate(self) if member.may_move)
            self.put(number, moved(self[number], move))
        return self

    def agree(self, *numbers):
        for number in numbers:
            self.put(number, self[number].answering(self[number].question, True))
        return self

    @property
    def match(self):
        assert len({member.match.link() for member in self}) == 1
        return self[0].match
