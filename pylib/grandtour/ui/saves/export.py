"""All saved games as one file, and such a file merged into the saved games."""

import json
import re
from collections.abc import Mapping
from typing import Any, NamedTuple

from grandtour.api import load
from grandtour.core.errors import GameError, quoted
from grandtour.core.match import Match
from grandtour.core.text import read_json
from grandtour.core.words import counted
from grandtour.games import about
from grandtour.ui.play.history import History
from grandtour.ui.saves import results, rooms, store
from grandtour.ui.saves.autosave import entry
from grandtour.ui.saves.forks import Line, Lineup, compare
from grandtour.ui.saves.store import Saved
from grandtour.ui.storage import Storage

MOST_GAMES = 50_000
"""In one file: about twice as many as a browser's storage can hold."""

MOST_LINES = 50
MOST_CHARACTERS = 100_000
"""Of one match in one file. Each is compared with all the others, so the work grows as a square."""

SLICE = 3000
"""Characters of links to import at a time, so that the page goes on answering."""

_MOST_VALUES = 30 * MOST_GAMES
_MARK = "grandtour saved games"
_STRING = re.compile(r'"(?:[^"\\]++|\\.)*+"?')
_TOO_MANY = f"This file is too long: the limit is {MOST_GAMES:,} games. Nothing was imported."


def export(storage: Storage) -> str:
    """What this version cannot read goes along as it was stored."""
    found = store.everything(storage)
    data: dict[str, Any] = {"format": _MARK, "version": store.VERSION}
    data["games"] = [store.to_data(each) for each in found if isinstance(each, Saved)]
    if unreadable := [storage.texts[each.key] for each in found if not isinstance(each, Saved)]:
        data["unreadable"] = unreadable
    if record := results.to_data(storage):
        data["results"] = record
    return json.dumps(data, indent=1) + "\n"


def is_export(text: str) -> bool:
    return text.lstrip().startswith("{") and _MARK in text


def _holds_too_much(text: str) -> bool:
    """Found without parsing, which would take hundreds of megabytes."""
    return text.count(",") > _MOST_VALUES and _STRING.sub("", text).count(",") > _MOST_VALUES


class Import(NamedTuple):
    """A file on its way into storage, which gains what it lacks and loses nothing."""

    games: list[Any]
    done: int = 0
    added: frozenset[str] = frozenset()
    """The keys of the lines that are new, or have gained something."""
    left_out: int = 0
    first_cause: str = ""
    differences: tuple[str, ...] = ()
    """Where both copies of a game said something, and the device's was kept."""
    lines: Mapping[tuple[str, int], tuple[int, int]] = {}
    """For a match's game and id: how many lines have come in, and the length of their links."""
    record: Any = None
    """The file's results, until they have been merged."""
    new_results: int = 0

    @classmethod
    def of(cls, text: str) -> "Import":
        if _holds_too_much(text):
            raise GameError(_TOO_MANY)
        data = read_json(text)
        games = data.get("games") if isinstance(data, dict) else None
        if not isinstance(games, list):
            raise GameError("This file of saved games is damaged or cut off. Nothing was imported.")
        unread = data["unreadable"] if isinstance(data.get("unreadable"), list) else []
        if len(games) + len(unread) > MOST_GAMES:
            raise GameError(_TOO_MANY)
        record = data.get("results")
        if isinstance(record, dict) and len(record) > results.MOST_RESULTS:
            limit = f"{results.MOST_RESULTS:,} results"
            raise GameError(f"This file is too long: the limit is {limit}. Nothing was imported.")
        games += [read_json(each) for each in unread if isinstance(each, str)]
        return cls(games, record=record)

    @property
    def finished(self) -> bool:
        return self.done == len(self.games)

    def advance(self, storage: Storage) -> tuple[Storage, "Import"]:
        """One slice."""
        file, work = self, 0
        if self.record:
            storage, count = results.merged(storage, self.record)
            file = self._replace(record=None, new_results=count)
        while not file.finished and work < SLICE:
            data, file, work = file.games[file.done], file._replace(done=file.done + 1), work + 1
            try:
                saved = store.from_data("", data)
                work += len(saved.link) + len(saved.room) + 100
                storage, file = file._add(storage, saved)
            except GameError as error:
                cause = file.first_cause or f"Game {file.done}: {error}"
                file = file._replace(left_out=file.left_out + 1, first_cause=cause)
        return storage, file

    def _add(self, storage: Storage, saved: Saved) -> tuple[Storage, "Import"]:
        if saved.room:
            return self._add_room(storage, saved)
        match = load(saved.link)
        file = self._counting(match, saved)
        found = compare(storage, match)
        own = found.holding(match) or found.continued
        if own:
            merged, differences = _merged(own, saved, match)
            file = file._replace(differences=(*file.differences, *differences))
            if merged == own.saved:
                return storage, file
        else:
            saved = saved._replace(key=store.free_key(storage, match))
            merged = entry(saved, History(match), saved.seats, None)
        return store.write(storage, merged), file._replace(added=file.added | {merged.key})

    def _add_room(self, storage: Storage, saved: Saved) -> tuple[Storage, "Import"]:
        merged, difference = rooms.merged(storage, saved)
        file = self._replace(differences=self.differences + difference)
        if store.read(storage, merged.key) == merged:
            return storage, file
        return store.write(storage, merged), file._replace(added=file.added | {merged.key})

    def _counting(self, match: Match, saved: Saved) -> "Import":
        key = match.game, match.setup.id
        count, length = self.lines.get(key, (0, 0))
        if count >= MOST_LINES:
            raise GameError(f"At most {MOST_LINES} lines of one match are imported from a file.")
        if length >= MOST_CHARACTERS:
            raise GameError("The file’s earlier lines of this match are too long to add another.")
        return self._replace(lines={**self.lines, key: (count + 1, length + len(saved.link))})

    @property
    def report(self) -> str:
        if not self.finished:
            return f"Importing: {self.done:,} of {len(self.games):,} games…"
        parts = [f"Imported {counted(len(self.added), 'game')}."]
        if self.new_results:
            parts.append(f"Your record gained {counted(self.new_results, 'result')}.")
        if known := self.done - len(self.added) - self.left_out:
            parts.append(f"Already here: {known}.")
        if self.left_out:
            parts.append(f"Left out: {self.left_out}. {self.first_cause}")
        parts += self.differences[:3]
        if len(self.differences) > 3:
            parts.append(f"And {counted(len(self.differences) - 3, 'more difference')}.")
        return " ".join(parts)


def _merged(own: Line, theirs: Saved, match: Match) -> tuple[Saved, list[str]]:
    """Two copies of one line: the longer one's moves, and whatever only one of them says."""
    ours, differences = own.saved, []
    name = quoted(ours.title or theirs.title or about(match.game).title)
    if ours.title and theirs.title and ours.title != theirs.title:
        differences.append(f"{name} is called {quoted(theirs.title)} in the file.")
    seats = ours.seats or theirs.seats
    if ours.seats and theirs.seats and ours.seats.here != theirs.seats.here:
        differences.append(f"{name} keeps this device’s seats, and not the file’s.")
    elif theirs.seats and not ours.seats and len(own.steps) > match.length:
        seats = theirs.seats._replace(sent=len(own.steps))  # The later moves came from elsewhere.
    merged = ours._replace(title=ours.title or theirs.title, seats=seats)

    lineup, our_lineup = Lineup.of(match.setup), Lineup.of(own.setup)
    # A copy at which nobody has sat has only been opened from a link.
    newer = our_lineup.checksum in theirs.lineups or (theirs.seats and not ours.seats)
    if match.length > len(own.steps) or (match.length == len(own.steps) and newer):
        if lineup != our_lineup:
            differences.append(f"{name} now has the file’s players, not {_players(our_lineup)}.")
        merged = entry(merged, History(match), seats, our_lineup)
        merged = merged._replace(time=max(ours.time, theirs.time)) if merged != ours else ours
    elif lineup != our_lineup:
        differences.append(f"{name} keeps its players; the file has {_players(lineup)}.")
    return merged, differences


def _players(lineup: Lineup) -> str:
    levels = dict(lineup.bots)
    return ", ".join(
        f"{name} ({levels[seat]} computer)" if seat in levels else name
        for seat, name in enumerate(lineup.names)
    )
