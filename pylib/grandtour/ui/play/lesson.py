"""A guided first game: a record in which comments speak to the learner.

`#> words` asks the learner for the step that follows, and `#: words` waits for Next.
`#>>> words` asks for three steps that the drawing offers as one `Moves`.
"""

from __future__ import annotations

import re
from collections.abc import Hashable
from dataclasses import dataclass, replace
from importlib import resources
from typing import NamedTuple

from grandtour.api import load
from grandtour.core.record import read_record
from grandtour.draw.scene import Moves
from grandtour.games import CATALOGUE
from grandtour.ui.play import picking
from grandtour.ui.play.history import History
from grandtour.ui.play.seats import Seats
from grandtour.ui.play.table import Table

ASTRAY = "That is allowed, but this lesson follows the one that is marked."


class Note(NamedTuple):
    length: int
    """How many steps come before it."""
    words: str
    asks: int
    """How many steps the learner is to make, with one run of picks."""


def _steps(history: History, note: Note) -> tuple[Hashable, ...]:
    return tuple(moment.step for moment in history.moments[note.length + 1 :][: note.asks])


@dataclass(frozen=True)
class Lesson:
    whole: History
    notes: tuple[Note, ...]
    number: int
    table: Table

    @classmethod
    def of(cls, game: str) -> Lesson:
        text = resources.files(f"grandtour.games.{game}").joinpath("lesson.txt").read_text("utf-8")
        lines = [line for line, _ in read_record(text, CATALOGUE)[1]]
        notes = tuple(
            Note(sum(step < number for step in lines), mark[2].strip(), mark[1].count(">"))
            for number, line in enumerate(text.splitlines(), 1)
            if (mark := re.match(r"#(>+|:)(.*)", line))
        )
        whole = History(load(text, seed=0))
        return cls(whole, notes, 0, Table(whole)).go(0)

    @property
    def note(self) -> Note:
        return self.notes[self.number]

    @property
    def finished(self) -> bool:
        return self.number == len(self.notes) - 1

    def go(self, number: int) -> Lesson:
        number = max(0, min(number, len(self.notes) - 1))
        note, since = self.notes[number], self.table.match.length
        history = self.whole.at(note.length)
        table = Table(history, Seats(frozenset()), fresh_from=since)
        if note.asks and history.match.to_move is not None:
            table = replace(table, seats=Seats(frozenset({history.match.to_move})))
            steps = _steps(self.whole, note)
            move = Moves(steps) if note.asks > 1 else steps[0]
            table = replace(picking.suggest(table, move, ""), picked=())
        return replace(self, number=number, table=table)

    def pick(self, pick: str) -> Lesson:
        if not self.note.asks:
            return self.go(self.number + 1)
        table, length = picking.pick(self.table, pick), self.table.match.length
        if table.match.length == length:
            # A pick that leaves the marked move would leave the words pointing at nothing.
            if table.picked == table.advice.run[: len(table.picked)]:
                return replace(self, table=table)
        elif _steps(table.history, self.note) == _steps(self.whole, self.note):
            return self.go(self.number + 1)
        return replace(self, table=replace(self.table, warning=ASTRAY))
