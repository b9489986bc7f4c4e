"""All saved games as one file, and such a file put back on the shelf."""

import json
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from grandtour.api import load
from grandtour.core.errors import GameError
from grandtour.core.words import counted
from grandtour.ui.play.history import History
from grandtour.ui.play.table import Table
from grandtour.ui.saves.autosave import entry
from grandtour.ui.saves.forks import standing
from grandtour.ui.saves.store import VERSION, Saved, Store, from_data, parse_json, to_data

MOST_LINES = 50
MOST_CHARACTERS = 100_000
"""Of one match in one file. Each is compared with all the others, so the work grows as a square."""

Key = tuple[str, int]
"""A match's game and id."""

Lines = tuple[int, int]
"""How many lines of a match have come in, and the length of their links."""

_MARK = "grandtour saved games"


def export(shelf: Store) -> str:
    games = [to_data(each) for each in shelf.everything() if isinstance(each, Saved)]
    return json.dumps({"format": _MARK, "version": VERSION, "games": games}, indent=1) + "\n"


def is_export(text: str) -> bool:
    return text.lstrip().startswith("{") and _MARK in text


class Import(NamedTuple):
    """A file on its way to the shelf, which gains what it lacks and loses nothing."""

    games: list[Any]
    done: int = 0
    added: int = 0
    causes: tuple[str, ...] = ()
    lines: Mapping[Key, Lines] = {}

    @classmethod
    def of(cls, text: str) -> "Import":
        data = parse_json(text)
        games = data.get("games") if isinstance(data, dict) else None
        if not isinstance(games, list):
            raise GameError("This file of saved games is damaged or cut off. Nothing was imported.")
        return cls(games)

    @property
    def finished(self) -> bool:
        return self.done == len(self.games)

    def advance(self, shelf: Store, enough: Callable[[], bool]) -> "Import":
        """One game, and then more until it is `enough` for now."""
        done, added, causes, lines = self.done, self.added, [*self.causes], {**self.lines}
        while done < len(self.games) and (done == self.done or not enough()):
            try:
                added += _add(shelf, self.games[done], lines)
            except (GameError, OSError) as error:
                causes.append(f"Game {done + 1}: {error}".rstrip(".") + ".")
            done += 1
        return Import(self.games, done, added, tuple(causes), lines)

    @property
    def report(self) -> str:
        if not self.finished:
            return f"Importing: {self.done:,} of {len(self.games):,} games…"
        report = f"Imported {counted(self.added, 'game')}."
        if known := self.done - self.added - len(self.causes):
            report += f" Already here: {known}."
        if self.causes:
            report += f" Left out: {len(self.causes)}. {self.causes[0]}"
        return report


def restore(shelf: Store, text: str) -> tuple[str, bool]:
    """A whole file at once. Gives a report, and whether all is well."""
    done = Import.of(text).advance(shelf, lambda: False)
    return done.report, not done.causes


def _add(shelf: Store, data: Any, lines: dict[Key, Lines]) -> bool:
    saved = from_data("", data)
    match = load(saved.link)
    count, length = lines.get((match.game, match.setup.id), (0, 0))
    if count >= MOST_LINES:
        raise GameError(f"At most {MOST_LINES} lines of one match are imported from a file.")
    if length >= MOST_CHARACTERS:
        raise GameError("The file’s earlier lines of this match are too long to add another.")
    lines[match.game, match.setup.id] = count + 1, length + len(saved.link)
    found = standing(shelf, match)
    own = found.continued.saved if found.continued else None
    if found.later or found.same(match):
        return False
    if own:
        saved = saved._replace(title=own.title or saved.title, seating=own.seating or saved.seating)
    saved = saved._replace(key=own.key if own else shelf.free_key(match))
    shelf.write(entry(saved, Table(History(match), saved.seating)))
    return True
