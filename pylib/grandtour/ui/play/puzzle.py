"""A puzzle on the table. The worker judges each move, and plays what comes between them."""

from __future__ import annotations

import re
from collections.abc import Hashable
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import NamedTuple

from grandtour.api import load
from grandtour.bots.puzzles import AnyChallenge, Puzzle, Response
from grandtour.core.errors import GameError, quoted
from grandtour.core.match import Match
from grandtour.draw.scene import Moves
from grandtour.games import GAMES, about, challenge_of
from grandtour.ui.assets import puzzles_path
from grandtour.ui.play import picking
from grandtour.ui.play.history import History
from grandtour.ui.play.seats import Seats
from grandtour.ui.play.table import Table

PUZZLE = "puzzle-"
"""The fragment of a puzzle is this, then "today", or the game's name, "-" and the number."""
TODAY = f"{PUZZLE}today"

_DAY = 86_400_000
_STRIDE = 37
"""From one day's number to the next of that game. It shares no factor with their count."""


class PuzzleName(NamedTuple):
    game: str
    number: int

    @property
    def fragment(self) -> str:
        return f"{PUZZLE}{self.game}-{self.number}"

    @property
    def file(self) -> str:
        return puzzles_path(self.game)

    @classmethod
    def of_day(cls, now: int) -> PuzzleName:
        """By the date in UTC, so that it is the same for everyone. The games take turns."""
        games = [game for game in GAMES if about(game).puzzles]
        visit, turn = divmod(now // _DAY, len(games))
        return cls(games[turn], (visit + 11 * turn) * _STRIDE % about(games[turn]).puzzles + 1)

    @classmethod
    def read(cls, fragment: str, now: int) -> PuzzleName:
        if fragment.lower() == TODAY:
            return cls.of_day(now)
        found = re.fullmatch(rf"{PUZZLE}([a-z]+)-([0-9]{{1,6}})\W*", fragment.lower())
        if not found or found[1] not in GAMES or not about(found[1]).puzzles:
            raise GameError(f"There is no puzzle {quoted(fragment)}.")
        facts, number = about(found[1]), int(found[2])
        if not 1 <= number <= facts.puzzles:
            raise GameError(f"The puzzles of {facts.title} go from 1 to {facts.puzzles}.")
        return cls(found[1], number)


@dataclass(frozen=True)
class PuzzleWanted:
    """The screen while its file is on its way."""

    name: PuzzleName


class Stage(Enum):
    SOLVING = auto()
    CHECKING = auto()
    WRONG = auto()
    SOLVED = auto()


@dataclass(frozen=True)
class Solving:
    name: PuzzleName
    puzzle: Puzzle
    start: History
    challenge: AnyChallenge
    table: Table
    stage: Stage = Stage.SOLVING
    right: Hashable | None = None
    most: int = 0
    helped: bool = False
    """Whether a hint has been shown."""
    earlier: Solving | None = None
    """Before the last move."""
    stalled: str = ""

    @classmethod
    def of(cls, name: PuzzleName, puzzle: Puzzle) -> Solving:
        match = load(puzzle.link)
        challenge = challenge_of(name.game)(match.rules, match.state, puzzle.turns)
        rivals = {seat: "hard" for seat in range(match.rules.players) if seat != challenge.seat}
        start = History(match.with_setup(match.setup.with_bots(rivals)))
        table = Table(start, Seats(frozenset({challenge.seat})), fresh_from=match.length)
        right = match.rules.check(match.state, match.rules.parse(puzzle.answer[0].lower()))
        return cls(name, puzzle, start, challenge, table, right=right)

    def _at(self, match: Match, stage: Stage) -> Solving:
        since = (self.earlier or self).table.match.length if self.stage is Stage.CHECKING else None
        here = frozenset({self.challenge.seat} if stage is Stage.SOLVING else ())
        table = Table(
            History(match, self.table.history),
            Seats(here),
            fresh_from=self.table.match.length,
            recap_from=since,
            shown_to=self.challenge.seat,
        )
        return replace(self, table=table, stage=stage)

    def pick(self, pick: str) -> Solving:
        table = self.table
        move = next((offer[pick] for offer in reversed(table.offers) if pick in offer), None)
        if move is None:
            return replace(self, table=picking.pick(table, pick))
        if isinstance(move, Moves) and len(move.each) == 1:
            (move,) = move.each
        state = table.match.state
        several = isinstance(move, Moves) and "That is several moves. Make one at a time."
        if refusal := several or self.challenge.refusal(state, move):
            return replace(self, table=replace(table.cleared(), warning=refusal))
        after = table.match.take(move).supposing(self.challenge.after(state, move))
        return replace(
            self._at(after, Stage.CHECKING), earlier=replace(self, table=table.cleared())
        )

    def answered(self, response: Response) -> Solving:
        match, challenge = self.table.match, self.challenge
        for state, step in response.steps:
            match = match.supposing(state).take(step)
        stage = Stage.SOLVED if challenge.is_over(match.state) else Stage.SOLVING
        stage = Stage.WRONG if response.most < self.puzzle.target else stage
        return replace(self._at(match, stage), most=response.most, right=response.right)

    def hinted(self) -> Solving:
        if self.stage is not Stage.SOLVING:
            return self
        return replace(self, table=picking.suggest(self.table, self.right, ""), helped=True)

    def taken_back(self) -> Solving:
        return replace(self.earlier, helped=self.helped) if self.earlier else self
