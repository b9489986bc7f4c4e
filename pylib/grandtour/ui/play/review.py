"""A finished game under review: what the worker has found so far, and what the board shows."""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from grandtour.bots.review import Decision, Results, Review, Task, gathered, tasks
from grandtour.draw.scene import Scene
from grandtour.ui.play.history import History
from grandtour.ui.play.replay import Replay


@dataclass(frozen=True)
class Findings:
    whole: History
    seat: int
    results: Results = field(default_factory=dict)
    """For every seat that has been looked at."""
    stopped: bool = False

    @cached_property
    def tasks(self) -> list[Task]:
        return tasks(self.whole.moments, [self.seat])

    @cached_property
    def left(self) -> list[Task]:
        return [task for task in self.tasks if task not in self.results]

    @cached_property
    def review(self) -> Review:
        return gathered(self.whole.moments, [self.seat], self.results)

    @cached_property
    def named(self) -> list[Decision]:
        """The costliest decisions, and then the best."""
        found = self.review.seats[self.seat]
        return [*found.costliest, *filter(None, [found.best])]


@dataclass(frozen=True)
class Reviewing(Replay):
    """A replay that may stand just after a decision, or after the move that it is compared with."""

    decision: Decision | None = None
    other: bool = False

    @cached_property
    def history(self) -> History:
        if self.decision is None or not self.other:
            return self.whole.at(self.length + (self.decision is not None))
        before = self.whole.at(self.length).match.with_seed(0)
        return History(before.play(self.decision.other), self.whole)

    @cached_property
    def before(self) -> Scene[Any, Any]:
        """The moment of the decision, which names the turn and whose it is."""
        return Reviewing(self.whole, self.length).scene if self.decision else self.scene

    @cached_property
    def scene(self) -> Scene[Any, Any]:
        match = self.history.match
        seat = self.whole.moments[self.length].to_move if self.decision else match.to_move
        moved = self.history.events_from(self.length) if self.decision else []
        return Scene(
            state=match.rules.view(match.state, seat),
            names=self.history.plain_names,
            viewer=seat,
            to_move=match.to_move,
            beat=match.length,
            settings=self.settings,
            recent=moved or self.history.recent,
        )
