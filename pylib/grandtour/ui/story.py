"""What the page derives from a match, worked out once for each move and not for each click."""

from __future__ import annotations

from functools import cached_property
from itertools import takewhile
from typing import Any

from grandtour.core.match import Match
from grandtour.core.rules import CHANCE
from grandtour.core.undo import Decision, last_decision, turn_start
from grandtour.draw.drawing import AnyDrawing
from grandtour.draw.markup import Markup, join
from grandtour.draw.scene import Event, event_between
from grandtour.draw.words import player_name
from grandtour.games import drawing_for

MOST_EVENTS = 120


class Story:
    """`earlier` is the story of another moment of the same game, whose log is reused."""

    def __init__(self, match: Match, earlier: Story | None = None) -> None:
        self.match = match
        self.drawing: AnyDrawing = earlier.drawing if earlier else drawing_for(match.rules)
        self.names = tuple(player_name(name, seat) for seat, name in enumerate(match.names))
        told = earlier.log[: match.length] if earlier else ()
        self.log: tuple[tuple[Markup, ...], ...] = told + tuple(
            tuple(map(join, self.drawing.tell(event, self.names)))
            for event in self.events_from(len(told))
        )
        """The lines that tell each step, as an onlooker saw it."""

    def events_from(self, length: int) -> list[Event[Any, Any]]:
        steps = takewhile(lambda pair: pair[0].length >= length, self.match.history())
        return [event_between(*pair) for pair in steps][::-1]

    @cached_property
    def link(self) -> str:
        return self.match.link()

    @cached_property
    def decision(self) -> Decision | None:
        return last_decision(self.match)

    @cached_property
    def move_number(self) -> int:
        """The number of the move to come."""
        return 1 + sum(before.to_move != CHANCE for before, _ in self.match.history())

    @cached_property
    def recent(self) -> list[Event[Any, Any]]:
        """The steps since the seat to move had its previous turn; at the end, the last move."""
        mover = self.match.to_move
        if mover is None:
            start = self.decision.before.length if self.decision else 0
        else:
            start = last_moved(turn_start(self.match), frozenset({mover}))
        return self.events_from(max(start, self.match.length - MOST_EVENTS))


def last_moved(match: Match, seats: frozenset[int]) -> int:
    """How many steps there were just after one of these seats last had a choice."""
    for before, after in match.history():
        if before.to_move in seats and match.rules.forced(before.state) is None:
            return after.length
    return 0
