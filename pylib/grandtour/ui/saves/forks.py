"""How a match differs from the saved lines of its game: in its steps, and in who plays."""

import json
from collections.abc import Hashable, Iterator
from typing import NamedTuple
from zlib import crc32

from grandtour.core.errors import GameError
from grandtour.core.link import read_link
from grandtour.core.match import Match
from grandtour.core.setup import Setup
from grandtour.games import CATALOGUE
from grandtour.ui.saves import store
from grandtour.ui.saves.store import Saved
from grandtour.ui.storage import Storage


class Lineup(NamedTuple):
    """The part of a set-up that players may change in mid-game, orders aside."""

    names: tuple[str, ...]
    bots: tuple[tuple[int, str], ...]

    @classmethod
    def of(cls, setup: Setup) -> "Lineup":
        return cls(setup.names, setup.bots)

    @property
    def checksum(self) -> int:
        return crc32(json.dumps(self).encode())

    def put_in(self, setup: Setup) -> Setup:
        return setup._replace(names=self.names, bots=self.bots)


class Line(NamedTuple):
    saved: Saved
    steps: list[Hashable]
    common: int
    """How many first steps it shares with the match."""
    setup: Setup

    def has_outgrown(self, lineup: Lineup) -> bool:
        """Whether it had this line-up once, and has another now."""
        return lineup != Lineup.of(self.setup) and lineup.checksum in self.saved.lineups


class Comparison(NamedTuple):
    continued: Line | None = None
    """The line that the match is, or carries on."""
    later: Line | None = None
    """A line that carries the match on."""
    rival: Line | None = None
    """A line from which the match forks, unless the player has already chosen between them."""

    @property
    def nearest(self) -> Line | None:
        """The line from which the match takes its seats and its luck."""
        return self.continued or self.later or self.rival

    def same(self, match: Match) -> Line | None:
        """The line that has exactly the steps of the match."""
        return self.continued if self.continued and self.continued.common == match.length else None

    def holding(self, match: Match) -> Line | None:
        """A line that has all the steps of the match."""
        return self.same(match) or self.later


def same_game(one: Match, other: Match) -> bool:
    return (one.setup.id, one.rules) == (other.setup.id, other.rules)


def _lines(candidates: list[Saved], match: Match) -> Iterator[Line]:
    ours = match.steps() if candidates else []
    for saved in candidates:
        try:
            setup, steps = read_link(saved.link, CATALOGUE)
        except GameError:
            continue  # Damaged; opening it from the list of games says so.
        if setup.rules == match.rules:
            differing = (n for n, (a, b) in enumerate(zip(ours, steps, strict=False)) if a != b)
            common = next(differing, min(len(ours), len(steps)))
            yield Line(saved, steps, common, setup)


def compare(storage: Storage, match: Match, ignoring: str = "") -> Comparison:
    candidates = [saved for saved in store.lines_of(storage, match) if saved.key != ignoring]
    # Sorting is stable, so of lines that are equally near, the latest comes first.
    lines = sorted(_lines(candidates, match), key=lambda line: (-line.common, line.saved.aside))
    continued = next((line for line in lines if line.common == len(line.steps)), None)
    later = next((line for line in lines if len(line.steps) > line.common == match.length), None)
    forks = [line for line in lines if line.common < min(match.length, len(line.steps))]
    return Comparison(continued, later, None if later else _rival(continued, forks))


def _rival(continued: Line | None, forks: list[Line]) -> Line | None:
    in_play = [line for line in forks if not line.saved.aside]
    if in_play:
        return in_play[0]
    already_chosen = continued is not None and not continued.saved.aside
    return None if already_chosen or not forks else forks[0]
