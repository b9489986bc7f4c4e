"""A match at one device: who may see and do what, and what picks and undo lead to."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from functools import cached_property
from typing import Any

from grandtour.core.match import Match
from grandtour.core.orders import Order
from grandtour.core.rules import CHANCE, Picks
from grandtour.core.setup import Setup
from grandtour.core.undo import turn_start
from grandtour.draw.scene import Moves, Scene
from grandtour.ui.computer.advice import Advice
from grandtour.ui.play.autoplay import Dice, due_order, run_on
from grandtour.ui.play.history import History, last_moved
from grandtour.ui.play.seats import Seats

FAIR_DICE = Dice()


class Mode(Enum):
    ASK = auto()
    """The device does not know who is at it."""
    PASS = auto()
    """The seat to move is here, but must first have the device to itself."""
    TURN = auto()
    THINK = auto()
    SEND = auto()
    WAIT = auto()
    OVER = auto()


class Undo(Enum):
    NONE = auto()
    FREE = auto()
    CONFIRMED = auto()


@dataclass(frozen=True)
class Table:
    history: History
    seating: Seats | None = None
    dice: Dice = FAIR_DICE
    holder: int | None = None
    """Who has said that they alone are looking at the screen."""
    picked: Picks = ()
    warning: str = ""
    advice: Advice = Advice()  # noqa: RUF009 (a named tuple is immutable)
    floor: int = 0
    """Undo is free back to this many steps: the start of the latest turn played in."""
    fresh_from: int = 0
    recap_from: int | None = None
    """After moves by link or by the computer, and until the next here: where the news begins."""
    to_send: bool = False
    settings: Mapping[str, str] = field(default_factory=dict)
    routes: tuple[range, ...] = ()

    @classmethod
    def begin(cls, match: Match, here: frozenset[int], dice: Dice = FAIR_DICE) -> Table:
        return cls(History(match), Seats(here), dice, fresh_from=match.length)._advance(match)

    @classmethod
    def open(cls, match: Match, seating: Seats | None, dice: Dice = FAIR_DICE) -> Table:
        setup = match.setup
        if seating is None and not (setup.humans and (match.rules.has_secrets or setup.by_link)):
            seating = Seats(setup.humans, assumed=True)
        history = History(match)
        floor = turn_start(history.decision.before).length if history.decision else 0
        table = cls(history, None, dice, floor=floor, fresh_from=match.length - len(history.recent))
        return table._seated(seating) if seating else table

    @property
    def match(self) -> Match:
        return self.history.match

    @cached_property
    def here(self) -> frozenset[int]:
        """The seats of the people at this device."""
        return self.match.setup.humans & (self.seating.here if self.seating else frozenset())

    @property
    def all_here(self) -> bool:
        return self.here == self.match.setup.humans

    @property
    def _plays(self) -> bool:
        """Someone who only watches adds no step, not even the computer's."""
        return self.seating is not None and (bool(self.here) or self.all_here)

    @cached_property
    def mode(self) -> Mode:
        mover = self.match.to_move
        if mover is None:
            return Mode.OVER
        if self.seating is None:
            return Mode.ASK
        if self.match.setup.level(mover) and self._plays:
            return Mode.THINK
        if mover not in self.here:
            return Mode.SEND if self.to_send and self.here else Mode.WAIT
        watched = len(self.here) > 1 and self.holder != mover
        return Mode.PASS if watched and self.match.rules.private(self.match.state) else Mode.TURN

    @cached_property
    def viewer(self) -> int | None:
        """Whose secrets the screen may show."""
        if len(self.here) == 1 and self.mode in (Mode.TURN, Mode.THINK):
            return min(self.here)
        private = self.mode is Mode.TURN and self.match.rules.private(self.match.state)
        return self.match.to_move if private else None

    @cached_property
    def _view(self) -> Any:
        return self.match.rules.view(self.match.state, self.viewer)

    @cached_property
    def offers(self) -> list[Mapping[str, Hashable | None]]:
        """What was on offer before each pick of the run, and what is now."""
        if self.mode is not Mode.TURN:
            return [{}]
        runs = (self.picked[:depth] for depth in range(len(self.picked) + 1))
        return [self.history.drawing.offer(self._view, run) for run in runs]

    @cached_property
    def scene(self) -> Scene[Any, Any]:
        match = self.match
        *earlier, offer = (
            {pick: None if isinstance(move, Moves) else move for pick, move in each.items()}
            for each in self.offers
        )
        return Scene(
            state=self._view,
            names=match.names,
            viewer=self.viewer,
            to_move=match.to_move,
            beat=match.length,
            picked=self.picked,
            offer=offer,
            instead={pick: move for each in earlier for pick, move in each.items()},
            recent=self.history.recent,
            fresh=self.history.events_from(self.fresh_from),
            suggested=self.advice.suggested(self.picked),
            values=self.advice.values(match.rules, self._view, self.picked, offer),
            settings=self.settings,
            exact=bool(self.advice.analysis and self.advice.analysis.exact),
        )

    # Moving

    def pick(self, pick: str) -> Table:
        """A pick that is not on offer, such as a second click on a stale screen, does nothing."""
        for depth, offer in reversed(list(enumerate(self.offers))):
            if pick in offer:
                move = offer[pick]
                if move is None:
                    return replace(self, picked=(*self.picked[:depth], pick), warning="")
                return self._play(move)
        return self

    def unpick(self) -> Table:
        return replace(self, picked=self.picked[:-1], warning="")

    def explain(self, key: str) -> Table:
        return replace(self, warning=self.history.drawing.why_not(self.scene, key))

    def suggest(self, move: Hashable, reason: str) -> Table:
        """Make all of the move but its last pick, so that the board previews it."""
        run = self.history.drawing.picks(self._view, move)
        advice = self.advice._replace(wanted=False, run=run, reason=reason)
        return replace(self, picked=run[:-1], settings={}, warning="", advice=advice)

    def _play(self, move: Hashable) -> Table:
        match = self.match
        if (due := due_order(match)) and due.refusal:
            kept = (order for order in match.setup.orders if order != due.order)
            match = match.with_setup(match.setup.with_orders(kept))
        floor = max(self.floor, turn_start(match).length)
        table = replace(self, floor=floor, fresh_from=match.length, recap_from=None, settings={})
        after = match
        for each in move.each if isinstance(move, Moves) else (move,):
            after = self.dice.roll(after.take(each))
        routes = [route for route in self.routes if route.stop <= match.length]
        if isinstance(move, Moves):
            routes.append(range(match.length, after.length))
        table = replace(table, routes=tuple(routes))._advance(after)
        # Whole turns, even a whole round, may have run by themselves.
        steps = table.history.moments[match.length + 1 : -1]
        others = any(step.to_move not in (*self.here, CHANCE) for step in steps)
        return replace(table, recap_from=match.length + 1) if others else table

    def bot_plays(self, move: Hashable) -> Table:
        match = self.match
        since = last_moved(match, self.here) if self.recap_from is None else self.recap_from
        table = replace(self, fresh_from=match.length, recap_from=since if self.here else None)
        return table._advance(self.dice.roll(match.take(move)))

    def _run_on(self, match: Match) -> Match:
        present = self.here | {seat for seat, _ in match.setup.bots}
        return run_on(match, present, self.dice) if self._plays else match

    def _advance(self, match: Match) -> Table:
        """Take up a position that this device has made, and so must send."""
        match = self._run_on(match)
        seating = self.seating and self.seating._replace(made=match.length)
        return replace(self._at(match), seating=seating, to_send=True)

    def _settled(self) -> Table:
        ahead = self._run_on(self.match)
        return self if ahead is self.match else self._advance(ahead)

    def _at(self, match: Match) -> Table:
        # Once the device has lain in view of all, nobody is its holder.
        shared = match.to_move != self.holder or not match.rules.private(match.state)
        return replace(
            self,
            history=History(match, self.history),
            holder=None if shared else self.holder,
            picked=(),
            warning="",
            advice=Advice(),
        )

    # Undo

    @property
    def undo_kind(self) -> Undo:
        decision = self.history.decision
        if decision is None or self.seating is None or decision.seat not in self.here:
            return Undo.NONE
        # Trying out the computer's replies would be unfair to a friend who cannot see it done.
        learnt = decision.learnt or (decision.answered and not self.all_here)
        if not learnt and decision.before.length >= max(self.floor, self.seating.sent):
            return Undo.FREE
        return Undo.CONFIRMED if self.all_here else Undo.NONE

    def undo(self) -> Table:
        decision = self.history.decision
        if decision is None or self.seating is None or self.undo_kind is Undo.NONE:
            return self
        table = self.put_down() if self.undo_kind is Undo.CONFIRMED else self
        first = next((r.start for r in self.routes if decision.before.length in r), None)
        if first is not None:
            decision = decision._replace(before=self.history.moments[first])
        known = self.dice.known if self.dice.knows(self.match) else self.match.steps()
        return replace(
            table._at(decision.before.with_setup(self.match.setup)),
            dice=self.dice._replace(known=known),
            seating=self.seating._replace(sent=-1) if self.all_here else self.seating,
            floor=min(self.floor, turn_start(decision.before).length),
            fresh_from=decision.before.length,
            recap_from=None,
        )

    # Seats

    def _seated(self, seating: Seats) -> Table:
        match = self.match
        shared = len(seating.here) == match.rules.players
        # A seat's moves after this device's last may be its orders', which are news to it too.
        ordered = any(order.seat in seating.here for order in match.setup.orders)
        seen = (
            self.history.moments[seating.made]
            if ordered and 0 <= seating.made < match.length
            else match
        )
        return replace(
            self,
            seating=seating._replace(sent=min(seating.sent, match.length)),
            to_send=seating.made == match.length
            and (seating.sent < seating.made or seating.amended),
            recap_from=None if shared or not seating.here else last_moved(seen, seating.here),
            picked=(),
            warning="",
            advice=Advice(),
        )._settled()

    def seat(self, here: frozenset[int]) -> Table:
        """Say which seats this device plays."""
        # Moves made before the device knew its seats have been seen by others.
        seating = self.seating or Seats(here, sent=self.match.length)
        return self.put_down()._seated(seating._replace(here=here, assumed=False))

    def take_over(self, seat: int) -> Table:
        """This seat's player says that they have the device."""
        table = self if seat in self.here else self.seat(self.here | {seat})
        return replace(table, holder=seat)

    def put_down(self) -> Table:
        """Others may be looking now, so the next secret needs a hand-over."""
        if self.holder is None:
            return self
        return replace(self, holder=None, picked=(), warning="", advice=Advice())

    def with_setup(self, setup: Setup) -> Table:
        """Other names, bots or orders make another link, which the others have yet to get."""
        if setup == self.match.setup:
            return self
        seating = self.seating and self.seating._replace(amended=True)
        history = History(self.match.with_setup(setup), self.history)
        table = replace(self, history=history, seating=seating)
        return table._advance(table.match)

    def leave_orders(self, seat: int, orders: Iterable[Order]) -> Table:
        setup = self.match.setup
        others = (order for order in setup.orders if order.seat != seat)
        return self.with_setup(setup.with_orders([*others, *orders]))

    @property
    def ordering_seat(self) -> int | None:
        """Who may leave standing orders now: the last to move here, until a newer link comes."""
        match = self.match
        if not self.here or self.all_here or not match.rules.order_kinds:
            return None
        made_here = self.seating is not None and self.seating.made == match.length
        if self.mode not in (Mode.TURN, Mode.SEND) and not (self.mode is Mode.WAIT and made_here):
            return None
        movers = (moment.to_move for moment in reversed(self.history.moments))
        return next((seat for seat in movers if seat in self.here), min(self.here))

    def sent(self) -> Table:
        if self.seating is None or self.all_here:
            return self
        return replace(self, seating=self.seating._replace(sent=self.match.length, amended=False))
