"""A contest's finished games in a file of JSON lines, from which it can be resumed."""

import json
from pathlib import Path

from grandtour.arena.contest import Contest, Result
from grandtour.core.errors import GameError


def terms(contest: Contest) -> dict[str, object]:
    return {
        "game": contest.rules.about.name,
        "options": dict(contest.rules.options),
        "levels": [entrant.level for entrant in contest.entrants],
        "seed": contest.seed,
        "work": contest.work,
    }


def resume(path: Path, contest: Contest) -> list[Result]:
    """The games already played. A last line that was cut off is removed."""
    if not path.exists():
        return []
    *lines, unfinished = path.read_bytes().split(b"\n")
    results = {}
    for number, line in enumerate(lines, 1):
        if not line.strip():
            continue
        try:
            fields = json.loads(line)
            same = fields.pop("contest") == terms(contest)
            result = Result(**fields)
        except (ValueError, TypeError, KeyError, AttributeError, RecursionError):
            raise GameError(f"Line {number} of {path} is not a game of the arena.") from None
        if not same:
            raise GameError(f"{path} holds games with other bots or settings. Name another file.")
        if not _sound(result, len(contest.entrants)):
            raise GameError(f"Line {number} of {path} is not a game of the arena.")
        results[result.number] = result
    if unfinished:
        if not unfinished.startswith(b'{"number"'[: len(unfinished)]):
            raise GameError(f"Line {len(lines) + 1} of {path} is not a game of the arena.")
        with path.open("r+b") as file:
            file.truncate(path.stat().st_size - len(unfinished))
    return list(results.values())


def _sound(result: Result, players: int) -> bool:
    """Whether the figures can be worked out from it."""
    number, _, *columns = result
    if type(number) is not int or number < 0:
        return False
    for column in columns:
        kinds = (int, type(None)) if column is result.scores else (int, float)
        if not isinstance(column, list) or len(column) != players:
            return False
        if not all(isinstance(value, kinds) for value in column):
            return False
    return sorted(result.seats) == list(range(players))


def append(path: Path, contest: Contest, result: Result) -> None:
    try:
        with path.open("a", encoding="utf-8", newline="\n") as file:
            print(json.dumps(result._asdict() | {"contest": terms(contest)}), file=file)
    except OSError as error:  # The error of a full disk names no file.
        raise OSError(f"Cannot write {path}: {error.strerror}.") from None
