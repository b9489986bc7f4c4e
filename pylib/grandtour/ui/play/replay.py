"""Looking back through a game, without changing it."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from grandtour.draw.scene import Scene
from grandtour.ui.play.history import History
from grandtour.ui.play.table import Table


@dataclass(frozen=True)
class Replay:
    whole: History
    length: int
    stepped_from: int | None = None
    """Where a single step forward began; a jump is not animated."""
    settings: Mapping[str, str] = field(default_factory=dict)

    @property
    def stop(self) -> int:
        return self.whole.stop_at(self.length)

    @cached_property
    def history(self) -> History:
        return self.whole.at(self.length)

    def go(self, stop: int) -> Replay:
        stops = self.whole.stops
        stop = max(0, min(stop, len(stops) - 1))
        return Replay(self.whole, stops[stop], stops[self.stop] if stop == self.stop + 1 else None)

    @cached_property
    def scene(self) -> Scene[Any, Any]:
        match = self.history.match
        viewer = match.to_move if self.whole.match.to_move is None else None
        return Scene(
            state=match.rules.view(match.state, viewer),
            names=self.history.plain_names,
            viewer=viewer,
            to_move=match.to_move,
            beat=match.length,
            settings=self.settings,
            recent=self.history.recent,
            fresh=() if self.stepped_from is None else self.history.events_from(self.stepped_from),
        )


def shows_secrets(table: Table) -> bool:
    """Whether playing on in a copy of this game would reveal what is still secret in it."""
    return table.match.rules.has_secrets and table.match.to_move is not None


def can_branch(table: Table) -> bool:
    """Friends who are far away cannot be asked."""
    return table.all_here or not shows_secrets(table)
