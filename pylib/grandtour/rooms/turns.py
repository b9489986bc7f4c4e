"""A turn in the making: whose it is, when it is finished, and the entries that it will be."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import takewhile

from grandtour.core.match import Match
from grandtour.core.rules import CHANCE
from grandtour.rooms import hashes, seals
from grandtour.rooms.entries import Change, Entries, Kind, entry_of
from grandtour.rooms.position import Position, chooser
from grandtour.rooms.room import Room
from grandtour.rooms.seals import Seal, Seals
from grandtour.rooms.statements import Shown


def moments_after(length: int, match: Match) -> list[Match]:
    """The match after each of its later steps, in order."""
    later = takewhile(lambda pair: pair[1].length > length, match.history())
    return [after for _, after in later][::-1]


def shown_cards(room: Room, position: Position) -> dict[int, int]:
    """By seat: the sealed cards that have been truly opened by consent."""
    cards = {}
    for seat, (index, point, digest) in position.sealed.items() if position.shown else ():
        said = room.said(position.owners[seat], Shown)
        if not position.owners[seat]:  # It went to the computer, and all draw alike for it.
            drawn = int(hashes.digest("draw", room.opening, point, seat), 16)
            cards[seat] = drawn % seals.cards_at(position.match, index)
        for owner, card, salt in said.cards if said else ():
            true = digest in ("", seals.seal_digest(point, seat, card, salt))
            if owner == seat and true and card < seals.cards_at(position.match, index):
                cards[seat] = card
    return cards


def known_match(room: Room, position: Position, key: str, secret: str) -> Match:
    """A card that went to the computer with its seat is drawn by whichever device plays it."""
    match, shown = position.match, shown_cards(room, position)
    for seat, (index, point, digest) in position.sealed.items():
        card = shown.get(seat)
        if card is None and position.owners[seat] in (key, ""):
            card = seals.own_card(secret, point, seat, digest, seals.cards_at(match, index))
        match = match if card is None else seals.with_card(match, index, card)
    return match


@dataclass(frozen=True)
class Turn:
    room: Room
    position: Position
    seats: frozenset[int]
    secret: str
    base: Match
    draft: Match | None

    @property
    def tip(self) -> Match:
        return self.draft or self.base

    @property
    def point(self) -> str:
        return seals.point_of(self.position.era, self.tip)

    def _steps(self, match: Match) -> Iterator[tuple[Entries, Seals]]:
        """For each step after the base: its entries, and the seals after it."""
        before, sealed = self.base, dict(self.position.sealed)
        for after in moments_after(before.length, match):
            entries, seat = (entry_of(match.rules, after.step),), before.to_move or 0
            if seals.choosers(before):
                point = seals.point_of(self.position.era, before)
                digest = self.room.seals(point).get(seat, "0")
                if seat in self.seats:
                    card = seals.cards_of(before, seat).index(after.step)
                    digest = seals.seal_digest(point, seat, card, self._salt(point, seat))
                sealed[seat] = Seal(before.length, point, digest)
                yield (str(Change(Kind.SEAL, seat, digest)),), sealed
            elif seals.opener(before, sealed) is not None:
                index, point, _ = sealed.pop(seat)
                chosen = seals.moment_at(before, index + 1)
                card = seals.cards_of(seals.moment_at(before, index), seat).index(chosen.step)
                yield (str(Change(Kind.OPEN, card, self._salt(point, seat))), *entries), sealed
            else:
                yield entries, sealed
            before = after

    def _salt(self, point: str, seat: int) -> str:
        return seals.salt_of(self.secret, point, seat)

    @cached_property
    def sealed(self) -> Seals:
        """At the tip."""
        steps = list(self._steps(self.tip)) if self.tip.rules.has_secrets else []
        return steps[-1][1] if steps else self.position.sealed

    @property
    def others_sealed(self) -> frozenset[int]:
        """The seats whose cards only another device can turn up."""
        return self.tip.setup.humans.intersection(self.sealed) - self.seats

    @cached_property
    def unsealed(self) -> list[int]:
        """The seats that have yet to choose, if all are choosing."""
        choosers = seals.choosers(self.tip)
        given = self.room.seals(self.point) if choosers else {}
        return [seat for seat in choosers if seat not in given]

    @property
    def choosing(self) -> int | None:
        """The next of this device's seats to choose a card."""
        return next((seat for seat in self.unsealed if seat in self.seats), None)

    def _card(self, match: Match, seat: int) -> object:
        """The true one for a seat of ours, and a stand-in for any other."""
        cards, digest = seals.cards_of(match, seat), self.room.seals(self.point)[seat]
        own = seat in self.seats
        return cards[own and seals.own_card(self.secret, self.point, seat, digest, len(cards))]

    @property
    def shown(self) -> Match:
        tip = self.tip
        if not (choosers := seals.choosers(tip)):
            return tip
        made = {seat: self._card(tip, seat) for seat in choosers if seat not in self.unsealed}
        waited = (self.choosing, *self.unsealed, seals.collector(tip))
        seat = next(each for each in waited if each is not None)
        return tip.supposing(tip.rules.with_choices(tip.state, made, seat))

    def collected(self) -> Match:
        match = self.tip
        if seals.choosers(match) and not self.unsealed and seals.collector(match) in self.seats:
            while choosers := seals.choosers(match):
                match = match.take(self._card(match, choosers[0]))
        return match

    @cached_property
    def _decider(self) -> int | None:
        """The person's seat on which the tip waits, unless all are choosing."""
        seat = seals.opener(self.tip, self.sealed)
        return seat if seat in self.tip.setup.humans else chooser(self.tip)

    def is_ours(self, runs: bool) -> bool:
        if seals.choosers(self.tip):
            return self.choosing is not None
        return runs if self._decider is None else self._decider in self.seats

    @cached_property
    def finished(self) -> Match | None:
        """As much of the draft as is whole turns: up to where another seat has a choice."""
        draft = self.draft
        if draft is None or draft.to_move is None or self._decider not in (None, *self.seats):
            return draft
        if seals.choosers(draft):
            return draft
        movers, last, actor = set[int | None](), None, self.base.to_move
        for moment in moments_after(self.base.length, draft):
            movers.add(actor)
            actor = moment.to_move
            passed = actor in self.seats and movers - {CHANCE, actor}
            if passed and chooser(moment) is not None and not seals.choosers(moment):
                movers, last = set(), moment
        return last

    @property
    def finished_entries(self) -> Iterator[str]:
        for entries, _ in self._steps(self.finished or self.base):
            yield from entries
