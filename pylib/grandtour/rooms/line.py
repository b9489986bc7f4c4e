"""A line: all that has happened in a room, in order, with the signatures that prove it."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from grandtour.core.match import Match
from grandtour.core.rules import CHANCE
from grandtour.core.setup import ID_BITS
from grandtour.core.standing_orders import due_order
from grandtour.rooms.entries import Change, Entries, Kind, Owners, change_in, entry_of, step_in
from grandtour.rooms.errors import UnsignedError, damaged
from grandtour.rooms.hashes import digest
from grandtour.rooms.statements import Orders, Signed, Statement

LEVEL = "normal"
"""Of a computer player that takes over a seat."""


class Note(NamedTuple):
    """An agreed change, for the log."""

    length: int
    change: Change
    holder: str
    """The key that lost a seat by it, if one did."""


class Position(NamedTuple):
    match: Match
    """With the names and orders of the opening. `Room.match` has the players' own."""
    owners: Owners
    last_owners: Owners
    """The same, but a seat that went to the computer keeps its key, and so its name."""
    runner: str
    """The key that makes the steps which are nobody's free choice, the computer's among them."""
    game: int = 0
    notes: tuple[Note, ...] = ()
    ended: Match | None = None
    """The game before this rematch."""

    @property
    def chooser(self) -> int | None:
        """The person's seat that has a choice to make, if one has."""
        return chooser(self.match)

    def after(self, change: Change) -> Position:
        owners, match = change.owners_after(self.owners), self.match
        last = self.last_owners
        last = last if change.kind is Kind.COMPUTER else change.owners_after(last)
        changed = self._replace(owners=owners, last_owners=last)
        if change.kind is Kind.CLAIM:
            if self.owners[change.number] or match.setup.level(change.number):
                raise damaged("it claims a seat that is not free")
            return changed
        if not any(owners):
            raise damaged("it leaves nobody to play")
        changed = changed._replace(match=_changed(match, change), runner=next(filter(None, owners)))
        if change.kind is Kind.REMATCH:
            return changed._replace(game=self.game + 1, notes=(), ended=match)
        length = changed.match.length
        notes = (note._replace(length=min(note.length, length)) for note in self.notes)
        return changed._replace(notes=(*notes, Note(length, change, change.holder(self.owners))))


def chooser(match: Match) -> int | None:
    free = match.to_move in match.setup.humans and match.rules.forced(match.state) is None
    return match.to_move if free else None


def _changed(match: Match, change: Change) -> Match:
    setup, bots = match.setup, dict(match.setup.bots)
    if change.kind is Kind.REMATCH:
        return Match(match.rematch().setup._replace(id=change.number % 2**ID_BITS))
    if change.kind is Kind.BACK:
        earlier = (before for before, _ in match.history() if before.length == change.number)
        if (moment := next(earlier, None)) is None or moment.to_move == CHANCE:
            raise damaged("it goes back to a moment that there was not")
        return moment.with_setup(setup)
    if change.kind is Kind.COMPUTER:
        bots.setdefault(change.number, LEVEL)
    elif change.kind is Kind.SEAT:
        bots.pop(change.number, None)
    return match.with_setup(setup.with_bots(bots))


class Line(NamedTuple):
    host: str
    entries: Entries
    position: Position
    signatures: Mapping[str, Statement] = {}
    """Each key's for the longest part of it, which stands for all its earlier ones."""
    orders: tuple[tuple[int, Statement], ...] = ()
    """By entry: standing orders that made a move for which their key has yet to sign."""

    @classmethod
    def opening(cls, match: Match, host: str) -> Line:
        nobody = ("",) * match.rules.players
        return cls(host, (), Position(match, nobody, nobody, host))

    @property
    def statements(self) -> list[Statement]:
        return [*self.signatures.values(), *(each for _, each in self.orders)]

    def signers(self, index: int) -> frozenset[str]:
        """The keys that have signed for this entry."""
        return frozenset(key for key, each in self.signatures.items() if each.body[0] > index)

    def extended(self, entries: Entries, statements: Iterable[Statement]) -> Line:
        """The line of these entries, which begin with ours. Only the new ones are checked."""
        statements = [*self.statements, *statements]
        signatures = signatures_for(entries, statements)
        signed = {key: each.body[0] for key, each in signatures.items()}
        position, fired = self.replay(entries, signed, statements)
        keys = {self.host, *(change.key for change in map(change_in, entries) if change)}
        orders = ((n, each) for n, each in (*self.orders, *fired) if signed.get(each.key, 0) <= n)
        kept = {key: each for key, each in signatures.items() if key in keys}
        return Line(self.host, entries, position, kept, tuple(orders))

    def replay(
        self, entries: Entries, signed: Mapping[str, int], statements: Iterable[Statement]
    ) -> tuple[Position, list[tuple[int, Statement]]]:
        """`signed` says for how many entries each key has signed. Also gives the orders used."""
        position, fired, change = self.position, [], None
        orders = [each for each in statements if isinstance(each.body, Orders)]
        for index in range(len(self.entries), len(entries)):
            signers = {key for key, length in signed.items() if length > index}
            if change := change_in(entries[index]):
                allowed = _agreed(change, position.owners, signers)
                position = position.after(change)
            else:
                position, allowed, order = _stepped(position, entries[index], signers, orders)
                fired += [(index, order)] if order else []
            if not allowed:
                raise UnsignedError(index)
        if position.match.to_move == CHANCE or (change and change.kind is Kind.CLAIM):
            raise damaged("a line stops in the middle of a move")
        return position, fired


def signature_of(key: str, entries: Entries) -> Statement:
    return Statement.of(key, Signed(len(entries), digest_of(entries)))


def digest_of(entries: Entries) -> str:
    return digest("line", " ".join(entries))


def signatures_for(entries: Entries, statements: Iterable[Statement]) -> dict[str, Statement]:
    found: dict[str, Statement] = {}
    for each in sorted(set(statements), key=lambda each: each.rank, reverse=True):
        body = each.body
        fits = isinstance(body, Signed) and each.key not in found and body.length <= len(entries)
        if fits and body[1] == digest_of(entries[: body[0]]):
            found[each.key] = each
    return found


def _agreed(change: Change, owners: Owners, signers: set[str]) -> bool:
    """No line ends with a claim, so whoever signs for what follows one signs for it too."""
    voters = change.voters(owners)
    return change.kind is Kind.CLAIM or (bool(voters) and voters | {change.key} - {""} <= signers)


def _stepped(
    position: Position, entry: str, signers: set[str], orders: list[Statement]
) -> tuple[Position, bool, Statement | None]:
    """Also gives whether the signers may make this step, and by which standing orders."""
    match, seat = position.match, position.chooser
    after = position._replace(match=match.take(step_in(match.rules, entry)))
    if entry_of(match.rules, after.match.step) != entry:
        raise damaged("a step is not written as it should be")
    runs = position.runner in signers
    if seat is None:
        return after, runs, None
    owner = position.owners[seat]
    if owner in signers:
        return after._replace(runner=owner), True, None
    for statement in (None, *(each for each in orders if each.key == owner)):
        body, setup = statement and statement.body, match.setup
        if isinstance(body, Orders) and body.game == position.game:
            setup = setup.with_orders(body.read(setup))
        if (due := due_order(match.with_setup(setup))) and due.move == after.match.step:
            return after, runs, statement
    return after, False, None
