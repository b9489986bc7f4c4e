"""How a match relates to the saved lines of its game: the same, newer, older, or a fork."""

from collections.abc import Hashable, Iterator
from typing import NamedTuple

from grandtour.core.errors import GameError
from grandtour.core.link import read_link
from grandtour.core.match import Match
from grandtour.core.setup import Setup
from grandtour.games import CATALOGUE
from grandtour.ui.saves.store import Saved, Store


class Line(NamedTuple):
    saved: Saved
    steps: list[Hashable]
    common: int
    """How many first steps it shares with the match."""
    setup: Setup


class Standing(NamedTuple):
    continued: Line | None = None
    """The line that the match is, or carries on."""
    later: Line | None = None
    """A line that carries the match on."""
    rival: Line | None = None
    """A line from which the match forks, unless the player has already chosen between them."""

    @property
    def kin(self) -> Saved | None:
        """The line from which the match takes its seats and its luck."""
        nearest = self.continued or self.later or self.rival
        return nearest.saved if nearest else None

    def same(self, match: Match) -> Line | None:
        """The line that has exactly the steps of the match."""
        return self.continued if self.continued and self.continued.common == match.length else None

    @property
    def behind(self) -> bool:
        """Whether all of the match is already saved, as the beginning of a longer line."""
        return self.later is not None and (
            self.continued is None or self.continued.common < self.later.common
        )


def _lines(shelf: Store, match: Match) -> Iterator[Line]:
    ours = match.steps()
    for saved in shelf.lines_of(match):
        try:
            setup, steps = read_link(saved.link, CATALOGUE)
        except GameError:
            continue  # Damaged; the list of games says so.
        if setup.rules == match.rules:
            differing = (n for n, (a, b) in enumerate(zip(ours, steps, strict=False)) if a != b)
            common = next(differing, min(len(ours), len(steps)))
            yield Line(saved, steps, common, setup)


def standing(shelf: Store, match: Match) -> Standing:
    # Sorting is stable, so of lines that are equally near, the latest comes first.
    lines = sorted(_lines(shelf, match), key=lambda line: (-line.common, line.saved.aside))
    continued = next((line for line in lines if line.common == len(line.steps)), None)
    later = next((line for line in lines if len(line.steps) > line.common == match.length), None)
    forks = [line for line in lines if line.common < min(match.length, len(line.steps))]
    chosen = continued and not continued.saved.aside and all(line.saved.aside for line in forks)
    rival = None if later or chosen else min(forks, key=lambda line: line.saved.aside, default=None)
    return Standing(continued, later, rival)
