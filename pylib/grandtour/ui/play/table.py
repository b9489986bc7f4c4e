"""A match at one device: who may see and do what. `picking`, `undo` and `handover` change it."""

from __future__ import annotations

from collections.abc import Hashable, Mapping
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from functools import cached_property
from typing import Any, NamedTuple

from grandtour.core.match import Match
from grandtour.core.rules import Picks
from grandtour.core.undo import turn_start
from grandtour.draw.scene import Moves, Scene
from grandtour.rooms.position import Note
from grandtour.rooms.talk import Said
from grandtour.ui.computer.advice import Advice
from grandtour.ui.play.autoplay import Dice, run_on, run_to_choice
from grandtour.ui.play.history import History, last_moved
from grandtour.ui.play.seats import Seats

FAIR_DICE = Dice()


class Mode(Enum):
    ASK = auto()
    """The device does not know who is at it."""
    CLAIM = auto()
    """Someone has asked to play a far-away seat here, and must say that they are its player."""
    PASS = auto()
    """The seat to move is here, but must first have the device to itself."""
    TURN = auto()
    THINK = auto()
    SEND = auto()
    WAIT = auto()
    OVER = auto()


class InRoom(NamedTuple):
    """What a table must know of the room that its game is in."""

    may_move: bool
    hints: bool
    notes: tuple[Note, ...] = ()
    talk: tuple[Said, ...] = ()
    supposed: bool = False
    """Whether the position is only for the screen, so that nothing follows by itself."""
    sealed: frozenset[int] = frozenset()
    """The seats whose cards only another device can turn up."""
    open_length: int | None = None
    """The steps before the first sealed card, if there is one."""


@dataclass(frozen=True)
class Table:
    history: History
    seats: Seats | None = None
    dice: Dice = FAIR_DICE
    fresh_from: int = 0
    recap_from: int | None = None
    """After moves by link or by the computer, and until the next here: where the news begins."""
    to_send: bool = False

    holder: int | None = None
    """Who has said that they alone are looking at the screen."""
    reseated: bool = False
    """Whether the seats here have changed, and nobody has taken the device since."""
    claimed: int | None = None

    picked: Picks = ()
    settings: Mapping[str, str] = field(default_factory=dict)
    warning: str = ""
    advice: Advice = Advice()  # noqa: RUF009 (a named tuple is immutable)

    free_from: int = 0
    """Undo is free back to this many steps: the start of the latest turn played in."""
    routes: tuple[range, ...] = ()
    """The steps of each pick that made several moves, which one Undo takes back."""
    undone: tuple[History, ...] = ()
    """What Redo leads to, the nearest last."""

    room: InRoom | None = None
    shown_to: int | None = None
    """In a puzzle: the seat whose secrets show all along."""

    @classmethod
    def begin(cls, match: Match, here: frozenset[int], dice: Dice = FAIR_DICE) -> Table:
        return cls(History(match), Seats(here), dice, fresh_from=match.length).advanced(match)

    @classmethod
    def open(cls, match: Match, seats: Seats | None, dice: Dice = FAIR_DICE) -> Table:
        setup = match.setup
        if seats is None and not (setup.humans and (match.rules.has_secrets or setup.by_link)):
            seats = Seats(setup.humans, assumed=True)
        history = History(match)
        free_from = turn_start(history.decision.before).length if history.decision else 0
        fresh_from = match.length - len(history.recent)
        table = cls(history, None, dice, fresh_from, free_from=free_from)
        return table.seated(seats) if seats else table

    @property
    def match(self) -> Match:
        return self.history.match

    @cached_property
    def open_history(self) -> History:
        """As much as may leave the table in a link or a record."""
        length = self.room.open_length if self.room else None
        return self.history if length is None else self.history.at(length)

    @cached_property
    def here(self) -> frozenset[int]:
        """The seats of the people at this device."""
        return self.match.setup.humans & (self.seats.here if self.seats else frozenset())

    @property
    def all_here(self) -> bool:
        return self.room is None and self.here == self.match.setup.humans

    @property
    def gives_hints(self) -> bool:
        return self.room is None or self.room.hints

    @property
    def _plays(self) -> bool:
        """Someone who only watches adds no step, not even the computer's."""
        if self.room:
            return self.room.may_move
        return self.seats is not None and (bool(self.here) or self.all_here)

    @property
    def _shared(self) -> bool:
        """Whether more than one person may be looking."""
        return len(self.here) > 1 or self.reseated

    @cached_property
    def mode(self) -> Mode:
        mover = self.match.to_move
        if mover is None:
            return Mode.OVER
        if self.seats is None:
            return Mode.ASK
        if self.claimed is not None:
            return Mode.CLAIM
        if self.match.setup.level(mover) and self._plays:
            return Mode.THINK
        if self.room and not (self.room.may_move and mover in self.here):
            return Mode.WAIT
        if mover not in self.here:
            return Mode.SEND if self.to_send and self.here else Mode.WAIT
        watched = self._shared and self.holder != mover
        return Mode.PASS if watched and self.match.rules.private(self.match.state) else Mode.TURN

    @cached_property
    def viewer(self) -> int | None:
        """Whose secrets the screen may show."""
        if self.shown_to is not None:
            return self.shown_to
        if self.here and not self._shared and self.mode not in (Mode.CLAIM, Mode.OVER):
            return min(self.here)
        private = self.mode is Mode.TURN and self.match.rules.private(self.match.state)
        return self.match.to_move if private else None

    @cached_property
    def view(self) -> Any:
        return self.match.rules.view(self.match.state, self.viewer)

    @cached_property
    def offers(self) -> list[Mapping[str, Hashable | None]]:
        """What was on offer before each pick of the run, and what is now."""
        if self.mode is not Mode.TURN:
            return [{}]
        runs = (self.picked[:depth] for depth in range(len(self.picked) + 1))
        return [self.history.drawing.offer(self.view, run) for run in runs]

    @cached_property
    def scene(self) -> Scene[Any, Any]:
        history, advice = self.history, self.advice
        *earlier, offer = (
            {pick: None if isinstance(move, Moves) else move for pick, move in each.items()}
            for each in self.offers
        )
        return Scene(
            state=self.view,
            names=history.plain_names,
            viewer=self.viewer,
            to_move=self.match.to_move,
            beat=self.match.length,
            picked=self.picked,
            offer=offer,
            instead={pick: move for each in earlier for pick, move in each.items()},
            recent=history.recent,
            fresh=history.events_from(self.fresh_from),
            suggested=advice.suggested(self.picked),
            values=advice.values(history.drawing, self.view, self.picked, offer),
            exact=bool(advice.analysis and advice.analysis.exact),
            settings=self.settings,
        )

    def cleared(self) -> Table:
        """Without the move in the making, or the advice on it."""
        return replace(self, picked=(), settings={}, warning="", advice=Advice())

    def with_help(self) -> Table:
        return replace(self, seats=self.seats and self.seats._replace(helped=True))

    def at(self, match: Match) -> Table:
        # After a position that everyone may see, nobody has the device to themselves.
        kept = match.to_move == self.holder and match.rules.private(match.state)
        history = History(match, self.history)
        return replace(self.cleared(), history=history, holder=self.holder if kept else None)

    def advanced(self, match: Match) -> Table:
        """Take up a position that this device has made, and so must send."""
        match = self._run_on(match)
        seats = self.seats and self.seats._replace(made=match.length)
        return replace(self.at(match), seats=seats, to_send=True)

    def seated(self, seats: Seats) -> Table:
        match = self.match
        everyone = len(seats.here) == match.rules.players
        # A seat's moves after this device's last may be its orders', which are news to it too.
        ordered = any(order.seat in seats.here for order in match.setup.orders)
        made = ordered and 0 <= seats.made < match.length
        seen = self.history.moments[seats.made] if made else match
        table = replace(
            self.cleared(),
            seats=seats._replace(sent=min(seats.sent, match.length)),
            to_send=seats.made == match.length and (seats.sent < seats.made or seats.amended),
            recap_from=None if everyone or not seats.here else last_moved(seen, seats.here),
        )
        return table.after_due_steps()

    def after_due_steps(self) -> Table:
        ahead = self._run_on(self.match)
        return self if ahead is self.match else self.advanced(ahead)

    def _run_on(self, match: Match) -> Match:
        present = self.here | {seat for seat, _ in match.setup.bots}
        if not self._plays or (self.room and self.room.supposed):
            return match
        if self.room:
            return run_to_choice(match, present, self.dice, self.room.sealed)
        return run_on(match, present, self.dice)
