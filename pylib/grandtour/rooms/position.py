"""Where a room stands after some of its line: the match, who has each seat, and the seals."""

from __future__ import annotations

from types import MappingProxyType
from typing import NamedTuple

from grandtour.core.match import Match
from grandtour.core.rules import CHANCE
from grandtour.core.setup import ID_BITS
from grandtour.rooms import seals
from grandtour.rooms.entries import Change, Kind, Owners
from grandtour.rooms.errors import FalseOpeningError, damaged
from grandtour.rooms.seals import Seal, Seals

LEVEL = "normal"
"""Of a computer player that takes over a seat."""


class Note(NamedTuple):
    """An agreed change, for the log."""

    length: int
    change: Change
    holder: str
    """The key that lost a seat by it, if one did."""
    card_lost: bool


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
    sealed: Seals = MappingProxyType({})
    era: int = 0
    """Counts take-backs and rematches, after which the same round gets other salts."""
    shown: bool = False
    """Whether it is agreed that the sealed cards be opened."""

    @property
    def chooser(self) -> int | None:
        """The person's seat that has a choice to make, if one has."""
        return chooser(self.match)

    @property
    def point(self) -> str:
        return seals.point_of(self.era, self.match)

    def with_seal(self, change: Change) -> Position:
        match = self.match
        if change.number not in seals.choosers(match)[:1] or not change.key:
            raise damaged("it seals a card out of turn")
        return self._replace(
            match=match.take(match.rules.moves(match.state)[0]),
            runner=self.owners[seals.collector(match)],
            sealed={**self.sealed, change.number: Seal(match.length, self.point, change.key)},
            shown=False,
        )

    def opened(self, seat: int, card: int, salt: str) -> Position:
        index, point, digest = self.sealed[seat]
        true = digest in ("", seals.seal_digest(point, seat, card, salt))
        if not true or card >= seals.cards_at(self.match, index):
            raise FalseOpeningError(seat)
        return self._replace(
            match=seals.with_card(self.match, index, card),
            runner=self.owners[seat] or self.runner,
            sealed={other: seal for other, seal in self.sealed.items() if other != seat},
        )

    def after(self, change: Change) -> Position:
        """A claim, or a change that is agreed."""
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
            return changed._replace(game=self.game + 1, notes=(), ended=match, era=self.era + 1)
        length, holder = changed.match.length, change.holder(self.owners)
        sealed = {seat: seal for seat, seal in self.sealed.items() if seal.length < length}
        if lost := bool(holder) and change.number in sealed:
            sealed[change.number] = sealed[change.number]._replace(digest="")
        notes = (note._replace(length=min(note.length, length)) for note in self.notes)
        return changed._replace(
            notes=(*notes, Note(length, change, holder, lost)),
            sealed=sealed,
            era=self.era + (change.kind is Kind.BACK),
            shown=self.shown or change.kind is Kind.SHOW,
        )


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
