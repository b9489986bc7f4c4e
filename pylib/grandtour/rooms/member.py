"""One key's part in a room: its seats, its turn in the making, and what it asks and answers."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import count
from typing import TypeVar

from grandtour.core.match import Match
from grandtour.core.orders import Order
from grandtour.core.setup import clean_name
from grandtour.core.undo import turn_start
from grandtour.rooms import seals, turns
from grandtour.rooms.entries import IN_A_TURN, Change, Entries, Kind, begins, change_in, entry_of
from grandtour.rooms.errors import RoomError, UnsignedError
from grandtour.rooms.hashes import derive
from grandtour.rooms.invitation import Invitation
from grandtour.rooms.line import Line, digest_of, signature_of
from grandtour.rooms.message import MAX_GAME
from grandtour.rooms.position import chooser
from grandtour.rooms.requests import Request
from grandtour.rooms.room import Room
from grandtour.rooms.statements import (
    MOST_REFUSALS,
    Hold,
    Orders,
    Personal,
    Profile,
    Refusals,
    Sealed,
    Shown,
    Statement,
)
from grandtour.rooms.turns import Turn, moments_after

P = TypeVar("P", bound=Personal)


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
    since: int = 0
    """When the room's line last changed, by this device's clock."""

    @property
    def line(self) -> Line:
        return self.offer or self.room.line

    @cached_property
    def base(self) -> Match:
        """The line's match, with the sealed cards that this device knows in their places."""
        return turns.known_match(self.room, self.line.position, self.key, self.secret)

    @cached_property
    def turn(self) -> Turn:
        return Turn(self.room, self.line.position, self.seats, self.secret, self.base, self.draft)

    @cached_property
    def match(self) -> Match:
        """As this device sees it. While cards are chosen, it is only for the screen."""
        return self.turn.shown.with_setup(self.room.setup)

    @cached_property
    def open_match(self) -> Match:
        """As far as an ordinary link may go: up to the first card that is still sealed."""
        shown = turns.shown_cards(self.room, self.line.position)
        unopened = [seal.length for seat, seal in self.turn.sealed.items() if seat not in shown]
        tip = self.turn.tip
        return seals.moment_at(tip, min(unopened, default=tip.length)).with_setup(self.room.setup)

    @property
    def match_by_links(self) -> Match:
        """A round that has a sealed card starts again, since some of its cards have been seen."""
        match = self.open_match
        while self.open_match.length < self.match.length and match.before:
            if not match.rules.choosers(match.before.state):
                break
            match = match.before
        return match.with_setup(self.room.setup)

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
        """A request that this key has made or agreed to."""
        return next((each for each in self.room.requests if self.key in each.yes), None)

    @property
    def may_move(self) -> bool:
        """Only one key at a time adds steps, so that honest devices never fork."""
        if self.room.forked or self.question or self.agreed or self.left or self.outgrown:
            return False
        runs = self.draft is not None or self.line.position.runner == self.key
        return self.turn.is_ours(runs)

    # The turn

    def playing(self, match: Match) -> Member:
        """With this match on the table, which carries on `self.match`."""
        tip = self.turn.tip
        if (seat := self.turn.choosing) is not None and match.length > tip.length:
            return self._sealing(seat, seals.moment_at(match, tip.length + 1).step)
        return self._drafting(match)

    def _drafting(self, match: Match) -> Member:
        return replace(self, draft=match if match.length > self.base.length else None)

    def _sealing(self, seat: int, step: Hashable) -> Member:
        point, card = self.turn.point, seals.cards_of(self.turn.tip, seat).index(step)
        digest = seals.seal_digest(point, seat, card, seals.salt_of(self.secret, point, seat))
        given = {**self.room.seals(point), seat: digest}
        own = tuple((each, given[each]) for each in sorted(self.seats.intersection(given)))
        return self.saying(Sealed, point, own)

    def collected(self) -> Member:
        """If all have sealed and this key is the first to open: with their cards in the draft."""
        free = not (self.room.forked or self.question or self.agreed or self.left)
        match = self.turn.collected() if free else self.turn.tip
        return self if match is self.turn.tip else self._drafting(match)

    @property
    def finished(self) -> Match | None:
        return self.turn.finished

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
        return (*self.line.entries, *self._claims(self.line), *self.turn.finished_entries)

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
        except UnsignedError as error:  # A standing order or a seal has been changed since.
            steps = (each for each in entries[error.index :] if not each.startswith("open:"))
            length = self.finished.length - sum(1 for _ in steps)
            return self._drafting(seals.moment_at(self.draft, length)).signed()
        return replace(self, offer=offer)._drafting(self.draft)

    def in_room(self, room: Room) -> Member:
        """After news. Steps that the room has overtaken are dropped, and a lost claim withdrawn."""
        kept = self.offer and not room.forked and begins(room.line.entries, self.offer.entries[:-1])
        member = replace(self, room=room, offer=self.offer if kept else None, draft=None)
        old, new = self.line.entries, member.line.entries
        changes = filter(None, map(change_in, new[len(old) :]))
        steady = begins(old, new) and all(change.kind in IN_A_TURN for change in changes)
        if self.draft and steady and self.seats <= member.seats and not room.forked:
            theirs = member.base.steps()
            if self.draft.steps()[: len(theirs)] == theirs:
                member = member._drafting(self.draft)
        if len(member.seats) < len(self.seats):
            member = member._with_claims({})
        return member._showing() if room.position.shown else member

    def _showing(self) -> Member:
        position, cards = self.room.position, []
        for seat in sorted(self.seats.intersection(position.sealed)):
            index, point, digest = position.sealed[seat]
            card = seals.own_card(
                self.secret, point, seat, digest, seals.cards_at(self.base, index)
            )
            cards.append((seat, card, seals.salt_of(self.secret, point, seat)))
        shown = turns.shown_cards(self.room, position)
        return self if all(s in shown for s, _, _ in cards) else self.saying(Shown, tuple(cards))

    # Statements

    def saying(self, kind: type[P], *fields: object) -> Member:
        last = self.room.said(self.key, kind)
        body = kind(last.serial + 1 if last else 0, *fields)  # type: ignore[arg-type]
        return replace(self, room=self.room.with_statement(Statement.of(self.key, body)))

    def _with_claims(self, new: dict[int, tuple[str, int] | None], left: bool = False) -> Member:
        room = self.room
        # A seat that has gone to the computer keeps its name.
        named = {seat for seat, _ in room.setup.bots if room.position.last_owners[seat] == self.key}
        old = {s: each for s, each in room.claims(self.key).items() if s in self.seats | named}
        claims = tuple((seat, *each) for seat, each in sorted({**old, **new}.items()) if each)
        return self.saying(Profile, room.position.game, claims, left)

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
        return self.saying(Orders, *Orders.of(0, self.room.position.game, own)[1:])

    def holding(self, visit: str) -> Member:
        return self.saying(Hold, visit)

    # Requests

    @cached_property
    def last_turn(self) -> int | None:
        """The number of steps before this key's latest turn, which a take-back would return to."""
        if self.offer or self.draft or not self.seats:
            return None
        match = self.room.position.match
        # A sealed card cannot be changed.
        moments = (each for each, _ in match.history() if not seals.choosers(each))
        moment = next((each for each in moments if chooser(each) in self.seats), None)
        if moment is None:
            return None
        start = turn_start(moment)
        turn = (
            each
            for each in (start, *moments_after(start.length, moment))
            if not seals.choosers(each)
        )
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
        return self.saying(Refusals, refused[-MOST_REFUSALS:])
