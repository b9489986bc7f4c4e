"""All that a device knows of a room, and how a message adds to it."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import islice
from typing import TypeVar

from grandtour.core.load import load
from grandtour.core.match import Match
from grandtour.core.orders import Order
from grandtour.core.rules import Catalogue
from grandtour.core.setup import Setup, clean_name
from grandtour.rooms import seals
from grandtour.rooms.entries import Entries, Owners, begins
from grandtour.rooms.errors import damaged
from grandtour.rooms.forks import Verdict, verdict
from grandtour.rooms.line import Line
from grandtour.rooms.message import MOST_REQUESTS, Message, Opening
from grandtour.rooms.position import Position
from grandtour.rooms.requests import Request
from grandtour.rooms.statements import (
    Orders,
    Personal,
    Profile,
    Refusals,
    Sealed,
    Signed,
    Statement,
)

SEAL = re.compile("[0-9a-f]{32}")

MOST_UNSEATED, UNSEATED_BYTES = 6, 400
"""Keys whose short profiles are kept though they have no seat, such as one that has given it up."""

P = TypeVar("P", bound=Personal)


@dataclass(frozen=True)
class Room:
    opening: Opening
    start: Line
    lines: tuple[Line, ...]
    """One, or at a fork the one that this device had and then the other."""
    requests: tuple[Request, ...] = ()
    personal: Mapping[tuple[str, type], Statement] = field(default_factory=dict)

    @classmethod
    def of(cls, opening: Opening, games: Catalogue) -> Room:
        start = Line.opening(load(opening.link, games, 0), opening.host)
        return cls(opening, start, (start,))

    @property
    def line(self) -> Line:
        return self.lines[0]

    @property
    def position(self) -> Position:
        return self.line.position

    @property
    def forked(self) -> bool:
        return len(self.lines) > 1

    def said(self, key: str, kind: type[P]) -> P | None:
        statement = self.personal.get((key, kind))
        body = statement and statement.body
        return body if isinstance(body, kind) else None

    def claims(self, key: str) -> dict[int, tuple[str, int]]:
        """By seat in the present game: the name, and the time of the claim."""
        if (profile := self.said(key, Profile)) is None:
            return {}
        players, moved = len(self.position.owners), self.position.game - profile.game
        return {
            (seat - moved) % players: (name, time)
            for seat, name, time in profile.claims
            if seat < players
        }

    @cached_property
    def owners(self) -> Owners:
        """With the claims that are not yet in the line, of which the earliest has the seat."""
        owners, humans = list(self.position.owners), self.position.match.setup.humans
        claims = (
            (time, key, seat)
            for key, kind in self.personal
            if kind is Profile
            for seat, (_, time) in self.claims(key).items()
        )
        for _, key, seat in sorted(claims):
            if seat in humans and not owners[seat]:
                owners[seat] = key
        return tuple(owners)

    def seats_of(self, key: str) -> frozenset[int]:
        return frozenset(seat for seat, owner in enumerate(self.owners) if owner == key)

    @property
    def free_seats(self) -> list[int]:
        return [seat for seat in sorted(self.setup.humans) if not self.owners[seat]]

    @cached_property
    def setup(self) -> Setup:
        """With the names and standing orders that the seats' owners have given."""
        setup, names = self.position.match.setup, []
        for seat, name in enumerate(setup.names):
            key = self.owners[seat] or self.position.last_owners[seat]
            names.append(clean_name(self.claims(key).get(seat, ("",))[0] or name, seat))
        orders = (order for seat in setup.humans for order in self._orders(seat))
        return setup.with_orders(orders)._replace(names=tuple(names))

    def _orders(self, seat: int) -> Iterator[Order]:
        setup, given = self.position.match.setup, self.said(self.owners[seat], Orders)
        orders = given.read(setup) if given and given.game == self.position.game else setup.orders
        return (order for order in orders if order.seat == seat)

    @cached_property
    def match(self) -> Match:
        return self.position.match.with_setup(self.setup)

    def seals(self, point: str) -> dict[int, str]:
        """By seat: the digests that have been given for this round of choosing."""
        given = ((key, self.said(key, Sealed)) for key in set(self.owners))
        return {
            seat: digest
            for key, said in sorted(given)
            if said and said.point == point
            for seat, digest in said.digests
            if seat in self.seats_of(key) and SEAL.fullmatch(digest)
        }

    @cached_property
    def awaited_seats(self) -> frozenset[int]:
        """Those without whose devices the game cannot go on."""
        position, match = self.position, self.position.match
        if self.requests or self.forked:
            keys = self.requests[0].awaited if self.requests else frozenset(self.owners) - {""}
            return frozenset(seat for seat, key in enumerate(self.owners) if key in keys)
        if choosers := seals.choosers(match):
            missing = frozenset(choosers).difference(self.seals(position.point))
            return missing or frozenset([seals.collector(match)])
        seat = seals.opener(match, position.sealed)
        seat = seat if seat in match.setup.humans else position.chooser
        if seat is None:
            return frozenset() if match.to_move is None else self.seats_of(position.runner)
        return frozenset([seat])

    def refuser(self, request: Request) -> str:
        """The key that has said no, or withdrawn its yes, if one has."""
        refusals = (
            (key, self.said(key, Refusals)) for key in sorted({*request.voters, *request.yes})
        )
        return next((key for key, said in refusals if said and request.id in said.requests), "")

    @cached_property
    def statements(self) -> tuple[Statement, ...]:
        found = {
            *self.personal.values(),
            *(each for line in self.lines for each in line.statements),
            *(each for request in self.requests for each in request.yes.values()),
        }
        return tuple(sorted(found))

    def message(self, here: bool = False, waited: int = 0) -> Message:
        lines = tuple(line.entries for line in self.lines)
        requests = tuple((lines.index(each.base), each.tail) for each in self.requests)
        return Message(self.opening, lines, requests, self.statements, here, waited)

    def merged(self, message: Message) -> Room:
        """Raises a GameError if any of the message is false, and then none of it counts."""
        if message.opening != self.opening:
            raise damaged("it is of another game")
        room, statements = self._with_personal(message.statements), message.statements
        for entries in message.lines:
            room = room._with_entries(entries, statements)
        for number, tail in message.requests:
            room = room._with_request(message.lines[number], tail, statements)
        return room._tidied()

    def with_statement(self, statement: Statement) -> Room:
        return self._with_personal([statement])._tidied()

    def with_line(self, line: Line) -> Room:
        return self._with_line(line)._tidied()

    def with_request(self, base: Entries, tail: Entries, yes: Statement) -> Room:
        return self._with_request(base, tail, [yes])._tidied()

    def _with_personal(self, statements: Iterable[Statement]) -> Room:
        personal = dict(self.personal)
        for each in statements:
            if not isinstance(each.body, Signed):
                place = each.key, type(each.body)
                personal[place] = max(personal.get(place, each), each, key=lambda s: s.rank)
        return replace(self, personal=personal)

    def _with_entries(self, entries: Entries, statements: Sequence[Statement]) -> Room:
        if any(begins(entries, line.entries[:-1]) for line in self.lines if line.entries):
            return self
        base = next((line for line in self.lines if begins(line.entries, entries)), self.start)
        return self._with_line(base.extended(entries, statements))

    def _with_line(self, new: Line) -> Room:
        held = [new if begins(line.entries, new.entries) else line for line in self.lines]
        own = held[0]
        for line in (*held[1:], new):
            own = line if verdict(own, line) is Verdict.THEIRS else own
        rivals = (line for line in (new, *held) if verdict(own, line) is Verdict.FORK)
        return replace(self, lines=(own, *islice(rivals, 1)))

    def _with_request(self, base: Entries, tail: Entries, statements: Sequence[Statement]) -> Room:
        if (line := next((each for each in self.lines if each.entries == base), None)) is None:
            return self
        known = next((each for each in self.requests if each[:2] == (base, tail)), None)
        request = (known or Request.of(line, tail)).signed(statements)
        if not request.awaited:
            return self._with_line(line.extended(request.entries, request.yes.values()))
        others = (each for each in self.requests if each is not known)
        return replace(self, requests=(*others, request))

    def _tidied(self) -> Room:
        """Without the requests that have lapsed or been refused, and with few strangers' words."""
        bases, seated = [line.entries for line in self.lines], frozenset(self.owners)
        live = (each for each in self.requests if each.base in bases and not self.refuser(each))
        # A seat is asked for only by the key that would have it.
        asked = (each for each in live if each.yes and each.change.key in ("", *each.yes))
        requests = sorted(asked, key=lambda each: (seated.isdisjoint(each.yes), each.entries))
        requests = requests[:MOST_REQUESTS]
        owners = (line.position.last_owners for line in self.lines)
        known = seated.union([self.opening.host], *owners)
        unseated = sorted({key for key, _ in self.personal} - known)[:MOST_UNSEATED]
        unseated += [request.change.key for request in requests]
        personal = {
            (key, kind): each
            for (key, kind), each in self.personal.items()
            if key in known
            or (
                key in unseated
                and kind in (Profile, Refusals)
                and len(each.text.encode()) <= UNSEATED_BYTES
            )
        }
        return replace(self, requests=tuple(requests), personal=personal)
