"""What the page derives from a match, worked out once for each move and not for each click."""

from __future__ import annotations

from bisect import bisect_left
from functools import cached_property
from typing import Any

from grandtour.core.link import code_of, link_of_codes
from grandtour.core.match import Match
from grandtour.core.rules import CHANCE
from grandtour.core.setup import default_name
from grandtour.core.undo import Decision, last_decision, turn_start
from grandtour.core.words import in_a_row
from grandtour.draw.drawing import AnyDrawing
from grandtour.draw.markup import Markup, join
from grandtour.draw.scene import Event, event_between
from grandtour.draw.words import YOU, player_name
from grandtour.games import drawing_for

MOST_EVENTS = 120


class History:
    """`other` is of an earlier or later moment of the same line, and its work is reused."""

    def __init__(self, match: Match, other: History | None = None) -> None:
        self.match = match
        self.drawing: AnyDrawing = other.drawing if other else drawing_for(match.rules)
        self.plain_names = _shown_names(match, self.drawing)
        self.names = tuple(player_name(name, seat) for seat, name in enumerate(self.plain_names))
        known = other.moments if other else []
        new: list[Match] = []
        moment: Match | None = match
        while moment and not (moment.length < len(known) and known[moment.length] is moment):
            new.append(moment)
            moment = moment.before
        shared = match.length + 1 - len(new)
        self.moments: list[Match] = known[:shared] + new[::-1]
        """The match after each number of steps."""
        self._codes: list[str] = other._codes[: max(0, shared - 1)] if other else []
        told = other._told if other and other.names == self.names else {}
        self._told: dict[int, tuple[Markup, ...]] = {
            number: lines for number, lines in told.items() if number < shared
        }

    @cached_property
    def stops(self) -> list[int]:
        """The numbers of steps at which there is a position to show: one before each move."""
        return [moment.length for moment in self.moments if moment.to_move != CHANCE]

    def stop_at(self, length: int) -> int:
        """Which stop is the first at or after so many steps; also how many moves precede it."""
        return min(bisect_left(self.stops, length), len(self.stops) - 1)

    def at(self, length: int) -> History:
        moment = self.moments[self.stops[self.stop_at(length)]]
        return History(moment.with_setup(self.match.setup), self)

    def _event(self, number: int) -> Event[Any, Any]:
        return event_between(self.moments[number - 1], self.moments[number])

    def events_from(self, length: int) -> list[Event[Any, Any]]:
        first = max(length, self.match.length - MOST_EVENTS, 0) + 1
        return [self._event(number) for number in range(first, self.match.length + 1)]

    def lines(self, number: int) -> tuple[Markup, ...]:
        """What the log says of one step, counted from 1, as an onlooker saw it."""
        if number not in self._told:
            self._told[number] = tuple(
                map(join, self.drawing.tell(self._event(number), self.names))
            )
        return self._told[number]

    def news(self, since: int, most: int) -> list[Markup]:
        """The last lines of the log after so many steps, oldest first."""
        lines: list[Markup] = []
        for number in range(self.match.length, since, -1):
            if len(lines) >= most:
                break
            lines[:0] = self.lines(number)
        return lines[-most:]

    @cached_property
    def link(self) -> str:
        codes, rules = self._codes, self.match.rules
        codes += [code_of(rules, moment.step) for moment in self.moments[len(codes) + 1 :]]
        return link_of_codes(self.match.setup, codes)

    @cached_property
    def decision(self) -> Decision | None:
        return last_decision(self.match)

    @property
    def move_number(self) -> int:
        """The number of the move to come."""
        return len(self.stops)

    @property
    def status(self) -> str:
        match, names = self.match, self.plain_names
        if (mover := match.to_move) is not None:
            whose = "your turn" if names[mover] == YOU else f"{names[mover]} to play"
            return f"Move {self.move_number}: {whose}"
        if len(match.winners) == len(names):
            return "A tie"
        winners = ["you" if names[seat] == YOU else names[seat] for seat in match.winners]
        return f"Won by {in_a_row(winners) or 'nobody'}"

    @cached_property
    def recent(self) -> list[Event[Any, Any]]:
        """The steps since the seat to move had its previous turn; at the end, the last move."""
        mover = self.match.to_move
        if mover is None:
            everyone = frozenset(range(len(self.names)))
            return self.events_from(last_moved(self.match, everyone) - 1)
        return self.events_from(last_moved(turn_start(self.match), frozenset({mover})))


def _shown_names(match: Match, drawing: AnyDrawing) -> tuple[str, ...]:
    """Someone who plays the computer alone, and has given no name, is “You”."""
    alone = drawing.says_you and len(match.setup.humans) == 1
    # A rematch moves a name to another seat.
    usual = {default_name(seat) for seat in range(len(match.names))}
    return tuple(
        YOU if alone and seat in match.setup.humans and name in usual else name
        for seat, name in enumerate(match.names)
    )


def last_moved(match: Match, seats: frozenset[int]) -> int:
    """How many steps there were just after one of these seats last had a choice."""
    for before, after in match.history():
        if before.to_move in seats and match.rules.forced(before.state) is None:
            return after.length
    return 0
