"""One key's part in a room: its seats, its turn in the making, and what it asks and answers."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import count, takewhile
from typing import TypeVar

from grandtour.core.match import Match
from grandtour.core.orders import Order
from grandtour.core.rules import CHANCE
from grandtour.core.setup import clean_name
from grandtour.core.undo import turn_start
from grandtour.rooms.entries import Change, Entries, Kind, begins, change_in, entry_of
from grandtour.rooms.errors import RoomError, UnsignedError
from grandtour.rooms.hashes import derive
from grandtour.rooms.invitation import Invitation
from grandtour.rooms.line import Line, chooser, digest_of, signature_of
from grandtour.rooms.message import MAX_GAME
from grandtour.rooms.requests import Request
from grandtour.rooms.room import Room
from grandtour.rooms.statements import (
    MOST_REFUSALS,
    Hold,
    Orders,
    Personal,
    Profile,
    Refusals,
    Statement,
)

P = TypeVar("P", bound=Personal)


def moments_after(length: int, match: Match) -> list[Match]:
    """The match after each of its later steps, in order."""
    later = takewhile(lambda pair: pair[1].length > length, match.history())
    return [after for _, after in later][::-1]


@dataclass(frozen=True)
class Member:
    invitation: Invitation
    secret: str
    key: str
    room: Room
    offer: Line | None = None
    """The room's line with a turn that has been signed, but that no relay is known to have."""
    draft: Match | None = None
    """The match with steps that have not been signed, and can still be undone."""

    @property
    def line(self) -> Line:
        return self.offer or self.room.line

    @cached_property
    def match(self) -> Match:
        """As this device sees it."""
        return (self.draft or self.line.position.match).with_setup(self.room.setup)

    @cached_property
    def seats(self) -> frozenset[int]:
        signed = (seat for seat, key in enumerate(self.line.position.owners) if key == self.key)
        return self.room.seats_of(self.key).union(signed)

    @property
    def luck(self) -> int:
        """The same on each device that has the key, so that neither can roll again."""
        position = self.room.position
        return int(derive(self.secret, "luck", position.game)[:13], 16)

    @property
    def left(self) -> bool:
        profile = self.room.said(self.key, Profile)
        return profile is not None and profile.left

    @property
    def question(self) -> Request | None:
        """A request that waits for this key's answer. A turn on its way will make it lapse."""
        waiting = (each for each in self.room.requests if self.key in each.awaited)
        return None if self.unsent and not self.agreed else next(waiting, None)

    @property
    def agreed(self) -> Request | None:
        """A request that this key has made or agreed to. A yes cannot be taken back."""
        return next((each for each in self.room.requests if self.key in each.yes), None)

    @property
    def may_move(self) -> bool:
        """Only one key at a time adds steps, so that honest devices never fork."""
        if self.room.forked or self.question or self.agreed or self.left or self.outgrown:
            return False
        seat = chooser(self.match)
        runs = self.draft is not None or self.line.position.runner == self.key
        return runs if seat is None else seat in self.seats

    # The turn

    def playing(self, match: Match) -> Member:
        """With this match on the table, which carries on the line."""
        return replace(
            self, draft=match if match.length > self.line.position.match.length else None
        )

    @cached_property
    def finished(self) -> Match | None:
        """As much of the draft as is whole turns: up to where another seat has a choice."""
        draft, start = self.draft, self.line.position.match
        if draft is None or draft.to_move is None or chooser(draft) not in (None, *self.seats):
            return draft
        movers, last, actor = set[int | None](), None, start.to_move
        for moment in moments_after(start.length, draft):
            movers.add(actor)
            actor = moment.to_move
            if actor in self.seats and movers - {CHANCE, actor} and chooser(moment) is not None:
                movers, last = set(), moment
        return last

    @property
    def unsent(self) -> bool:
        return bool(self.offer or self.finished)

    def _claims(self, line: Line) -> Iterator[str]:
        """Those that are not yet in the line."""
        position = line.position
        for seat, key in enumerate(self.room.owners):
            if key and not position.owners[seat] and not position.match.setup.level(seat):
                yield str(Change(Kind.CLAIM, seat, key))

    @cached_property
    def _finished_entries(self) -> Entries:
        line = self.line
        moments = moments_after(line.position.match.length, self.finished) if self.finished else []
        steps = (entry_of(moment.rules, moment.step) for moment in moments)
        return (*line.entries, *self._claims(line), *steps)

    @property
    def outgrown(self) -> bool:
        """Whether the finished turn would take the game past what a room can hold."""
        return self.finished is not None and not self._fits(self._finished_entries)

    def _fits(self, entries: Entries) -> bool:
        return len(self.room.opening.link) + len(" ".join(entries)) <= MAX_GAME

    def signed(self) -> Member:
        """With the finished turns as the offer."""
        if not (self.finished and self.draft) or self.outgrown or self.agreed:
            return self
        entries = self._finished_entries
        try:
            offer = self.line.extended(
                entries, [signature_of(self.key, entries), *self.room.personal.values()]
            )
        except UnsignedError as error:  # A standing order has been changed since it moved.
            length = self.finished.length - (len(entries) - error.index)
            moments = moments_after(self.line.position.match.length, self.draft)
            shorter = next((moment for moment in moments if moment.length == length), None)
            return replace(self, draft=shorter).signed()
        return replace(self, offer=offer).playing(self.draft)

    def in_room(self, room: Room) -> Member:
        """After news. Steps that the room has overtaken are dropped, and a lost claim withdrawn."""
        kept = self.offer and not room.forked and begins(room.line.entries, self.offer.entries[:-1])
        member = replace(self, room=room, offer=self.offer if kept else None, draft=None)
        old, new = self.line, member.line
        changes = filter(None, map(change_in, new.entries[len(old.entries) :]))
        steady = begins(old.entries, new.entries) and all(c.kind is Kind.CLAIM for c in changes)
        if self.draft and steady and self.seats <= member.seats and not room.forked:
            theirs = moments_after(old.position.match.length, new.position.match)
            ours = moments_after(old.position.match.length, self.draft)
            if [each.step for each in ours[: len(theirs)]] == [each.step for each in theirs]:
                member = member.playing(self.draft)
        return member._with_claims({}) if len(member.seats) < len(self.seats) else member

    # Statements

    def _saying(self, kind: type[P], *fields: object) -> Member:
        last = self.room.said(self.key, kind)
        body = kind(last.serial + 1 if last else 0, *fields)  # type: ignore[arg-type]
        return replace(self, room=self.room.with_statement(Statement.of(self.key, body)))

    def _with_claims(self, new: dict[int, tuple[str, int] | None], left: bool = False) -> Member:
        room = self.room
        # A seat that has gone to the computer keeps its name.
        named = {seat for seat, _ in room.setup.bots if room.position.last_owners[seat] == self.key}
        old = {s: each for s, each in room.claims(self.key).items() if s in self.seats | named}
        claims = tuple((seat, *each) for seat, each in sorted({**old, **new}.items()) if each)
        return self._saying(Profile, room.position.game, claims, left)

    def claiming(self, seat: int, name: str, now: int) -> Member:
        """Also renames a seat that is already this key's."""
        if seat not in (*self.room.free_seats, *self.seats):
            raise RoomError("Somebody else has just taken that seat.")
        name = clean_name(name, seat) if name.strip() else ""
        _, time = self.room.claims(self.key).get(seat, ("", now))
        return self._with_claims({seat: (name, time if seat in self.seats else now)})

    @property
    def provisional(self) -> frozenset[int]:
        """The seats that can still be given up."""
        owners = self.line.position.owners
        return frozenset(seat for seat in self.seats if not (owners[seat] or self.draft))

    def giving_up(self, seat: int) -> Member:
        return self._with_claims({seat: None}) if seat in self.provisional else self

    def leaving(self, left: bool = True) -> Member:
        return self._with_claims({}, left)

    def ordering(self, orders: Iterable[Order]) -> Member:
        own = self.room.setup.with_orders(each for each in orders if each.seat in self.seats)
        return self._saying(Orders, *Orders.of(0, self.room.position.game, own)[1:])

    def holding(self, visit: str) -> Member:
        return self._saying(Hold, visit)

    # Requests

    @cached_property
    def last_turn(self) -> int | None:
        """The number of steps before this key's latest turn, which a take-back would return to."""
        if self.offer or self.draft or not self.seats:
            return None
        match = self.room.position.match
        moment = next((each for each, _ in match.history() if chooser(each) in self.seats), None)
        if moment is None:
            return None
        start = turn_start(moment)
        turn = (start, *moments_after(start.length, moment))
        return next((each.length for each in turn if chooser(each) is not None), moment.length)

    def asking(self, change: Change, line: Line | None = None) -> Member:
        line = line or self.room.line
        if self.unsent:
            raise RoomError("Your turn is still on its way. Ask when it has been sent.")
        claims, draws = tuple(self._claims(line)), tuple[str, ...]()
        if change.kind is Kind.REMATCH:
            # It follows from the line, so that all who ask for it ask for the same.
            match = line.position.match.rematch(int(digest_of(line.entries), 16))
            change = change._replace(number=match.setup.id)
            draws = tuple(entry_of(match.rules, step) for step in match.steps())
        tails = ((*claims, str(change._replace(attempt=n)), *draws) for n in count())
        request = next(r for t in tails if not self.room.refuser(r := Request.of(line, t)))
        if not self._fits(request.entries):
            raise RoomError("This room is full. Go on by links, or open a new room.")
        return self.answering(request, True)

    def asking_for_seat(self, seat: int, name: str, now: int) -> Member:
        name = clean_name(name or self.room.setup.names[seat], seat)
        asked = self.asking(Change(Kind.SEAT, seat, self.key))
        return asked._with_claims({seat: (name, now)})

    def answering(self, request: Request, yes: bool) -> Member:
        if yes:
            signature = signature_of(self.key, request.entries)
            return self.in_room(self.room.with_request(request.base, request.tail, signature))
        earlier = self.room.said(self.key, Refusals)
        refused = (*(earlier.requests if earlier else ()), request.id)
        return self._saying(Refusals, refused[-MOST_REFUSALS:])
