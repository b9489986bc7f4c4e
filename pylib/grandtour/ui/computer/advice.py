"""What the coach has said of the position on the table."""

from collections.abc import Hashable, Mapping
from typing import Any, NamedTuple

from grandtour.bots.strategy import Analysis
from grandtour.core.rules import Picks
from grandtour.draw.drawing import AnyDrawing


class Advice(NamedTuple):
    wanted: bool = False
    """Whether a hint has been asked for and has not come yet."""
    run: Picks = ()
    """The picks of the suggested move."""
    reason: str = ""
    analysis: Analysis[Any] | None = None

    def suggested(self, picked: Picks) -> str | None:
        """The next pick of the run, or the one at which the player left it."""
        return next((pick for n, pick in enumerate(self.run) if picked[n : n + 1] != (pick,)), None)

    def words(self, picked: Picks) -> str:
        """The reason, unless the player is making another move, which it would seem to describe."""
        return self.reason if self.run[: len(picked)] == picked else ""

    def values(
        self, drawing: AnyDrawing, view: Any, picked: Picks, offer: Mapping[str, Hashable | None]
    ) -> dict[str, float]:
        """For each pick on offer, the best value of a move that it leads to."""
        if self.analysis is None or not offer:
            return {}
        known, depth = self.analysis.values, len(picked)
        best = {pick: known[move] for pick, move in offer.items() if move in known}
        for move, value in known.items():
            run = drawing.picks(view, move)
            if run[:depth] == picked and len(run) > depth + 1:
                best[run[depth]] = max(value, best.get(run[depth], value))
        return best
