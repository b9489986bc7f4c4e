"""The player's record: results against the computer, and puzzles solved.

Each has a key of its own, apart from the saved games, so that it outlasts them and merges easily.
"""

import json
import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from grandtour.core.setup import LEVELS
from grandtour.core.text import read_json
from grandtour.ui.play.puzzle import PuzzleName
from grandtour.ui.play.table import Table
from grandtour.ui.storage import Storage

MOST_RESULTS = 20_000
"""From one file."""

_PREFIX = "grandtour.result."
_NAME = re.compile(r"[a-z]{1,30}\.(?:[0-9a-f]{8}|puzzle-[0-9]{1,6})")


class Result(NamedTuple):
    level: str
    """The weakest rival's; empty for a puzzle."""
    won: bool
    score: int | None
    helped: bool
    """By hints or take-backs, or by not being played from the start with these seats."""


def _result(data: Any) -> Result | None:
    if not isinstance(data, dict) or not data.keys() >= {*Result._fields}:
        return None
    found = Result(*(data[name] for name in Result._fields))
    sound = found.level in ("", *LEVELS) and type(found.won) is type(found.helped) is bool
    scored = found.score is None or (type(found.score) is int and abs(found.score) < 10**6)
    return found if sound and scored else None


def _read(storage: Storage, name: str) -> Result | None:
    return _result(read_json(storage.texts.get(_PREFIX + name, "")))


def _write(storage: Storage, results: dict[str, Result]) -> Storage:
    texts = {_PREFIX + name: json.dumps(each._asdict()) for name, each in results.items()}
    return storage.with_texts(texts) if texts else storage


def _all(storage: Storage, game: str = "") -> Iterator[tuple[str, Result]]:
    for key in storage.under(_PREFIX + (game and f"{game}.")):
        if found := _read(storage, name := key.removeprefix(_PREFIX)):
            yield name, found


def with_game(storage: Storage, table: Table) -> Storage:
    """If one person has just finished it at this device, against the computer alone."""
    match, seats = table.match, table.seats
    ended_here = match.to_move is None and seats and seats.made == match.length
    if not (seats and ended_here and len(table.here) == 1 and table.all_here and match.setup.bots):
        return storage
    (seat,), name = table.here, f"{match.game}.{match.setup.id:08x}"
    level = min((level for _, level in match.setup.bots), key=LEVELS.index)
    won = seat in match.winners and len(match.winners) < match.rules.players
    result = Result(level, won, match.scores[seat], seats.helped or seats.assumed)
    if (known := _read(storage, name)) is None:
        return _write(storage, {name: result})
    # Only a win can replace a game's first result, and then as a second try.
    better = result.won and not known.won
    return _write(storage, {name: result._replace(helped=True)}) if better else storage


def with_puzzle(storage: Storage, puzzle: PuzzleName, helped: bool) -> Storage:
    name = f"{puzzle.game}.puzzle-{puzzle.number}"
    return (
        storage if _read(storage, name) else _write(storage, {name: Result("", True, None, helped)})
    )


class Tally(NamedTuple):
    played: int
    won: int
    won_with_help: int


class Standing(NamedTuple):
    """In one game."""

    games: list[Result]
    solved: frozenset[int]

    def against(self, level: str) -> Tally:
        games = [each for each in self.games if each.level == level]
        helped = [each.helped for each in games if each.won]
        return Tally(len(games), helped.count(False), helped.count(True))

    @property
    def best(self) -> Result | None:
        scored = (each for each in self.games if each.score is not None)
        return max(scored, key=lambda each: (each.score, not each.helped), default=None)

    @property
    def next_level(self) -> str:
        """The one above the highest that has been beaten without help."""
        beaten = [n for n, level in enumerate(LEVELS) if self.against(level).won]
        return LEVELS[min(max(beaten, default=-1) + 1, len(LEVELS) - 1)]

    def next_puzzle(self, count: int, after: int = 0) -> int:
        """The first that is unsolved, going round."""
        numbers = [(after + n) % count + 1 for n in range(count)]
        return next((number for number in numbers if number not in self.solved), numbers[0])


def standing(storage: Storage, game: str) -> Standing:
    found = dict(_all(storage, game))
    numbers = (name.partition(".puzzle-")[2] for name in found if _NAME.fullmatch(name))
    return Standing(
        [each for each in found.values() if each.level], frozenset(map(int, filter(None, numbers)))
    )


def to_data(storage: Storage) -> dict[str, Any]:
    return {name: each._asdict() for name, each in _all(storage)}


def merged(storage: Storage, data: Any) -> tuple[Storage, int]:
    """With the sound results of an export that the device lacks, and how many those are."""
    items = data.items() if isinstance(data, dict) else ()
    found = ((name, _result(each)) for name, each in items if _NAME.fullmatch(name))
    new = {name: each for name, each in found if each and _read(storage, name) is None}
    return _write(storage, new), len(new)
