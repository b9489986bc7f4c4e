"""A change that waits for the players' consent. To sign the line that it would make is a yes."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from grandtour.core.rules import CHANCE
from grandtour.rooms.entries import IN_A_TURN, Change, Entries, Kind, change_in
from grandtour.rooms.errors import damaged
from grandtour.rooms.line import Line, digest_of, signatures_for
from grandtour.rooms.statements import Signed, Statement


class Request(NamedTuple):
    base: Entries
    tail: Entries
    """Claims that are not yet in the line, the change, and the draws that set up a rematch."""
    change: Change
    voters: frozenset[str]
    holder: str
    """The key that would lose a seat. It may ask, but has no vote."""
    yes: Mapping[str, Statement] = {}

    @classmethod
    def of(cls, line: Line, tail: Entries) -> Request:
        owners, changes = line.position.owners, [change_in(entry) for entry in tail]
        at = next((n for n, each in enumerate(changes) if not each or each.kind != Kind.CLAIM), 0)
        if not tail or (change := changes[at]) is None or any(changes[at + 1 :]):
            raise damaged("a request asks for no change, or for several")
        if change.kind in IN_A_TURN:
            raise damaged("a request holds a move")
        for claim in filter(None, changes[:at]):
            owners = claim.owners_after(owners)
        entries = line.entries + tail
        everyone = dict.fromkeys(filter(None, (*owners, change.key)), len(entries))
        match = line.replay(entries, everyone, ())[0].match
        drawn = (before.to_move == CHANCE for before, _ in match.history())
        if not all(next(drawn) for _ in tail[at + 1 :]):
            raise damaged("a request holds a move")
        voters = change.voters(owners) | {change.key} - {""}
        return cls(line.entries, tail, change, voters, change.holder(owners))

    @property
    def entries(self) -> Entries:
        return self.base + self.tail

    @property
    def id(self) -> str:
        return digest_of(self.entries)

    @property
    def awaited(self) -> frozenset[str]:
        return self.voters.difference(self.yes)

    def signed(self, statements: Iterable[Statement]) -> Request:
        whole = Signed(len(self.entries), self.id)
        found = (each for each in (*self.yes.values(), *statements) if each.body == whole)
        yes = signatures_for(self.entries, found)
        counted = {key: each for key, each in yes.items() if key in (*self.voters, self.holder)}
        return self._replace(yes=counted)
