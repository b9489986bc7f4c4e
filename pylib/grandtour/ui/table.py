"""A match at one device: who may see and do what, and what picks and undo lead to."""

from __future__ import annotations

from collections.abc import Hashable, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import cached_property
from typing import Any

from grandtour.core.errors import IllegalMoveError
from grandtour.core.match import Match
from grandtour.core.rules import Picks
from grandtour.core.undo import turn_start
from grandtour.draw.scene import Scene
from grandtour.ui.seating import Seating
from grandtour.ui.story import MOST_EVENTS, Story, last_moved


class Mode(Enum):
    ASK = auto()
    """The device does not know who is at it."""
    PASS = auto()
    """The seat to move is here, but must first have the device to itself."""
    TURN = auto()
    SEND = auto()
    WAIT = auto()
    OVER = auto()


class Undo(Enum):
    NONE = auto()
    FREE = auto()
    CONFIRMED = auto()


@dataclass(frozen=True)
class Table:
    story: Story
    seating: Seating | None = None
    holder: int | None = None
    """Who has said that they alone are looking at the screen."""
    picked: Picks = ()
    hint: str = ""
    floor: int = 0
    """Undo is free back to this many steps: the start of the latest turn played in."""
    fresh_from: int = 0
    recap_from: int | None = None
    """After a link is opened and until the next move: where the news begins."""
    to_send: bool = False
    whole_log: bool = False

    @classmethod
    def begin(cls, match: Match, here: frozenset[int]) -> Table:
        table = cls(Story(match), Seating(here), fresh_from=match.length, to_send=True)
        return table._run_forced(match)

    @classmethod
    def open(cls, match: Match, seating: Seating | None) -> Table:
        if seating is None and not (match.rules.has_secrets or match.setup.by_link):
            seating = Seating(frozenset(range(match.rules.players)))
        story = Story(match)
        floor = turn_start(story.decision.before).length if story.decision else 0
        table = cls(story, floor=floor, fresh_from=match.length - len(story.recent))
        return table._seated(seating) if seating else table

    @property
    def match(self) -> Match:
        return self.story.match

    @property
    def here(self) -> frozenset[int]:
        return self.seating.here if self.seating else frozenset()

    @property
    def all_here(self) -> bool:
        return len(self.here) == self.match.rules.players

    @cached_property
    def mode(self) -> Mode:
        mover = self.match.to_move
        if mover is None:
            return Mode.OVER
        if self.seating is None:
            return Mode.ASK
        if mover not in self.here:
            return Mode.SEND if self.to_send and self.here else Mode.WAIT
        watched = len(self.here) > 1 and self.holder != mover
        return Mode.PASS if watched and self.match.rules.private(self.match.state) else Mode.TURN

    @cached_property
    def viewer(self) -> int | None:
        """Whose secrets the screen may show."""
        alone = len(self.here) == 1 or self.match.rules.private(self.match.state)
        return self.match.to_move if self.mode is Mode.TURN and alone else None

    @cached_property
    def _offers(self) -> list[Mapping[str, Hashable | None]]:
        """What was on offer before each pick of the run, and what is now."""
        if self.mode is not Mode.TURN:
            return [{}]
        rules = self.match.rules
        view = rules.view(self.match.state, self.viewer)
        return [rules.offer(view, self.picked[:depth]) for depth in range(len(self.picked) + 1)]

    @cached_property
    def scene(self) -> Scene[Any, Any]:
        match = self.match
        return Scene(
            state=match.rules.view(match.state, self.viewer),
            names=match.names,
            viewer=self.viewer,
            to_move=match.to_move,
            beat=match.length,
            picked=self.picked,
            offer=self._offers[-1],
            instead={pick: move for offer in self._offers[:-1] for pick, move in offer.items()},
            recent=self.story.recent,
            fresh=self.story.events_from(max(self.fresh_from, match.length - MOST_EVENTS)),
        )

    # Moving

    def pick(self, pick: str) -> Table:
        """A pick that is not on offer, such as a second click on a stale screen, does nothing."""
        for depth, offer in reversed(list(enumerate(self._offers))):
            if pick in offer:
                move = offer[pick]
                if move is None:
                    return replace(self, picked=(*self.picked[:depth], pick), hint="")
                return self._play(move)
        return self

    def unpick(self) -> Table:
        return replace(self, picked=self.picked[:-1], hint="")

    def explain(self, key: str) -> Table:
        return replace(self, hint=self.story.drawing.why_not(self.scene, key))

    def _play(self, move: Hashable) -> Table:
        match = self.match
        table = replace(
            self,
            floor=max(self.floor, turn_start(match).length),
            fresh_from=match.length,
            recap_from=None,
        )
        return table._run_forced(match.take(move).draw_chance())

    def _run_forced(self, match: Match) -> Table:
        """Play on through every step that leaves no choice."""
        while self.here and (ahead := _through_forced(match)) is not match:
            if match.to_move not in self.here and ahead.to_move == match.to_move:
                # That player needs the link anyway. Their device will take these steps, so
                # this one learns nothing from them and can still undo.
                break
            match = ahead
        return self if match is self.match else replace(self._at(match), to_send=True)

    def _at(self, match: Match) -> Table:
        # Once the device has lain in view of all, nobody is its holder.
        shared = match.to_move is None or not match.rules.private(match.state)
        holder = None if shared else self.holder
        return replace(self, story=Story(match, self.story), holder=holder, picked=(), hint="")

    # Undo

    @property
    def undo_kind(self) -> Undo:
        decision = self.story.decision
        if decision is None or self.seating is None or decision.seat not in self.here:
            return Undo.NONE
        if not decision.learnt and decision.before.length >= max(self.floor, self.seating.sent):
            return Undo.FREE
        return Undo.CONFIRMED if self.all_here else Undo.NONE

    def undo(self) -> Table:
        decision = self.story.decision
        if decision is None or self.undo_kind is Undo.NONE:
            return self
        return replace(
            self._at(decision.before),
            seating=Seating(self.here) if self.all_here else self.seating,
            floor=min(self.floor, turn_start(decision.before).length),
            fresh_from=decision.before.length,
            recap_from=None,
        )

    # Seats

    def _seated(self, seating: Seating) -> Table:
        match, decision = self.match, self.story.decision
        ours = decision is None or decision.seat in seating.here
        shared = len(seating.here) == match.rules.players
        table = replace(
            self,
            seating=seating._replace(sent=min(seating.sent, match.length)),
            to_send=ours and seating.sent < match.length,
            recap_from=None if shared or not seating.here else last_moved(match, seating.here),
            picked=(),
            hint="",
        )
        return table._run_forced(match)

    def seat(self, here: frozenset[int]) -> Table:
        """Say which seats this device plays."""
        # Moves made before the device knew its seats have been seen by others.
        sent = self.seating.sent if self.seating else self.match.length
        return replace(self, holder=None)._seated(Seating(here, sent))

    def take_over(self, seat: int) -> Table:
        """This seat's player says that they have the device."""
        table = self if seat in self.here else self.seat(self.here | {seat})
        return replace(table, holder=seat)

    def by_link(self) -> Table:
        """Mark the match so that other devices ask who is at them."""
        match = self.match.with_setup(self.match.setup._replace(by_link=True))
        return replace(self, story=Story(match, self.story))

    def sent(self) -> Table:
        if self.seating is None or self.all_here:
            return self
        return replace(self, seating=self.seating._replace(sent=self.match.length))

    def rematch(self, seed: int | None) -> Table:
        players = self.match.rules.players
        match = self.match.rematch(seed)
        if self.seating is None:
            return Table.open(match, None)
        return Table.begin(match, frozenset((seat - 1) % players for seat in self.here))


def _through_forced(match: Match) -> Match:
    """The match after the steps in which the seat to move has no choice."""
    seat = match.to_move
    with suppress(IllegalMoveError):  # The limit on steps; the next click will name it.
        while seat is not None and match.to_move == seat:
            step = match.rules.forced(match.state)
            if step is None:
                break
            match = match.take(step).draw_chance()
    return match
