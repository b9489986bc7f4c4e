"""A line: all that has happened in a room, in order, with the signatures that prove it."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from grandtour.core.match import Match
from grandtour.core.rules import CHANCE
from grandtour.core.standing_orders import due_order
from grandtour.rooms import seals
from grandtour.rooms.entries import Change, Entries, Kind, change_in, entry_of, step_in
from grandtour.rooms.errors import UnsignedError, damaged
from grandtour.rooms.hashes import digest
from grandtour.rooms.position import Position
from grandtour.rooms.statements import Orders, Sealed, Signed, Statement


class Line(NamedTuple):
    host: str
    entries: Entries
    position: Position
    signatures: Mapping[str, Statement] = {}
    """Each key's for the longest part of it, which stands for all its earlier ones."""
    proofs: tuple[tuple[int, Statement], ...] = ()
    """By entry: the order or seal by which one key made it for another, until that one signs."""

    @classmethod
    def opening(cls, match: Match, host: str) -> Line:
        nobody = ("",) * match.rules.players
        return cls(host, (), Position(match, nobody, nobody, host))

    @property
    def statements(self) -> list[Statement]:
        return [*self.signatures.values(), *(each for _, each in self.proofs)]

    def signers(self, index: int) -> frozenset[str]:
        """The keys that have signed for this entry."""
        return frozenset(key for key, each in self.signatures.items() if each.body[0] > index)

    def extended(self, entries: Entries, statements: Iterable[Statement]) -> Line:
        """The line of these entries, which begin with ours. Only the new ones are checked."""
        statements = [*self.statements, *statements]
        signatures = signatures_for(entries, statements)
        signed = {key: each.body[0] for key, each in signatures.items()}
        position, used = self.replay(entries, signed, statements)
        changes = filter(None, map(change_in, entries[len(self.entries) :]))
        keys = {self.host, *self.signatures, *self.position.owners, *(each.key for each in changes)}
        proofs = ((n, each) for n, each in (*self.proofs, *used) if signed.get(each.key, 0) <= n)
        kept = {key: each for key, each in signatures.items() if key in keys}
        return Line(self.host, entries, position, kept, tuple(proofs))

    def replay(
        self, entries: Entries, signed: Mapping[str, int], statements: Iterable[Statement]
    ) -> tuple[Position, list[tuple[int, Statement]]]:
        """`signed` says for how many entries each key has signed. Also gives the proofs used."""
        position, used, change, statements = self.position, [], None, list(statements)
        for index in range(len(self.entries), len(entries)):
            signers = {key for key, length in signed.items() if length > index}
            if change := change_in(entries[index]):
                made = _changed(position, change, signers, statements)
            else:
                made = _stepped(position, entries[index], signers, statements)
            if made is None:
                raise UnsignedError(index)
            position, proof = made
            used += [(index, proof)] if proof else []
        if position.match.to_move == CHANCE or (change and change.kind in (Kind.CLAIM, Kind.OPEN)):
            raise damaged("a line stops in the middle of a move")
        return position, used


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


Made = tuple[Position, Statement | None] | None
"""After an entry, with any proof that it needed. None if the signers may not make it."""


def _changed(
    position: Position, change: Change, signers: set[str], statements: list[Statement]
) -> Made:
    if change.kind is Kind.CLAIM:  # No line ends with one, so what follows vouches for it.
        return position.after(change), None
    if change.kind is Kind.SEAL:
        return _sealed(position, change, signers, statements)
    if change.kind is Kind.OPEN:
        if (seat := seals.opener(position.match, position.sealed)) is None:
            raise damaged("it opens a card out of turn")
        allowed = (position.owners[seat] or position.runner) in signers
        return (position.opened(seat, change.number, change.key), None) if allowed else None
    voters = change.voters(position.owners)
    agreed = voters and voters | {change.key} - {""} <= signers
    return (position.after(change), None) if agreed else None


def _sealed(
    position: Position, change: Change, signers: set[str], statements: list[Statement]
) -> Made:
    after, wanted = position.with_seal(change), (change.number, change.key)
    owner = position.owners[change.number]
    if after.runner not in signers:
        return None
    if owner in signers:
        return after, None
    for each in statements:
        body = each.body
        if each.key == owner and isinstance(body, Sealed) and wanted in body.digests:
            return (after, each) if body.point == position.point else None
    return None


def _stepped(
    position: Position, entry: str, signers: set[str], statements: list[Statement]
) -> Made:
    match, seat = position.match, position.chooser
    if seals.choosers(match) or seals.opener(match, position.sealed) is not None:
        raise damaged("it plays a card that should be sealed, or is")
    after = position._replace(match=match.take(step_in(match.rules, entry)))
    if entry_of(match.rules, after.match.step) != entry:
        raise damaged("a step is not written as it should be")
    owner = "" if seat is None else position.owners[seat]
    if owner in signers:
        return after._replace(runner=owner), None
    if position.runner not in signers:
        return None
    if seat is None:
        return after, None
    for statement in (None, *(each for each in statements if each.key == owner)):
        body, setup = statement and statement.body, match.setup
        if isinstance(body, Orders) and body.game == position.game:
            setup = setup.with_orders(body.read(setup))
        if (due := due_order(match.with_setup(setup))) and due.move == after.match.step:
            return after, statement
    return None
